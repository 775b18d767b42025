// Keeps a night's page, or a watched table, up to date. It asks for the page again with its stamp.
//
// The parts marked data-live are patched. A new scene, such as a new round, needs the whole page,
// which waits while something is being typed.

import { patch, pressed } from "./arrivals.js";

const page = document.querySelector("[data-follow]");
const notice = document.getElementById("out-of-touch");
const MOST_WAITS_FOR_A_SEAT = 3;
let waitsForASeat = 0;
let failures = 0;
let asking = false;
let timer;

const typing = () => [...page.querySelectorAll("[type=text], textarea")].some((one) => one.value !== one.defaultValue);

async function ask() {
  const { follow, stamp, scene, leadsTo } = page.dataset;
  const reply = await fetch(`${follow}?${new URLSearchParams({ stamp })}`, { signal: AbortSignal.timeout(8000) });
  if (!reply.headers.has("Euchre-Reply")) throw new Error("Something else answered, such as a sign-in page.");
  if (reply.status === 404 || reply.redirected) return location.replace(follow);
  if (!reply.ok) throw new Error(reply.statusText);
  if (reply.status === 204) return;
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("[data-follow]");
  if (pressed) return;
  const sameScene = fresh.dataset.scene === scene;
  if (fresh.dataset.leadsTo && !(leadsTo && sameScene)) return location.assign(fresh.dataset.leadsTo);
  // A round's tables open just after it begins, and a page that loads with its seat ready leads nowhere.
  if (!sameScene && fresh.querySelector("#take-seat") && waitsForASeat++ < MOST_WAITS_FOR_A_SEAT) return;
  if (!sameScene && !typing()) return location.replace(follow);
  patch(page, fresh);
  if (sameScene) page.dataset.stamp = fresh.dataset.stamp;
}

async function poll() {
  clearTimeout(timer);
  if (document.hidden || asking) return;
  asking = true;
  failures = await ask().then(() => 0, () => failures + 1);
  asking = false;
  notice.hidden = failures < 2;
  timer = setTimeout(poll, 1000 * page.dataset.seconds);
}

document.addEventListener("visibilitychange", poll);
for (const news of ["online", "htmx:afterSwap"]) addEventListener(news, poll);
timer = setTimeout(poll, 1000 * page.dataset.seconds);
