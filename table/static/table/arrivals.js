// Putting what a poll has brought on the page, with no open sheet closed and no focus lost.

const twinIn = (table, element) => table.querySelector(`#${element.id}`);
const words = (element) => element.textContent.replace(/\s+/g, " ").trim();
const lastBrought = new WeakMap(); // each part's markup as it was sent, whatever a script has done since

// Something by which to find the focused control again, once it has been drawn afresh.
function focusedIn(part) {
  const control = document.activeElement;
  if (!part.contains(control)) return null;
  const marks = ["id", "popovertarget", "form", "value", "href"].filter((name) => control.hasAttribute(name));
  const selector = marks.map((name) => `[${name}="${CSS.escape(control.getAttribute(name))}"]`).join("");
  return control.localName + selector;
}

export function patch(table, fresh) {
  for (const part of table.querySelectorAll("[data-live]")) {
    const markup = twinIn(fresh, part)?.innerHTML;
    if (markup === undefined || markup === (lastBrought.get(part) ?? part.innerHTML)) continue;
    lastBrought.set(part, markup);
    const [focused, controlsBefore] = [focusedIn(part), controls(part)];
    part.innerHTML = markup;
    htmx.process(part);
    if (focused) (part.querySelector(focused) ?? part.querySelector("button, a") ?? twinIn(table, { id: "prompt" })).focus();
    if (part.checkVisibility() && controls(part) !== controlsBefore) dispatchEvent(new Event("controls-changed"));
    if (part.matches(".talk, #absence")) dispatchEvent(new CustomEvent("announce", { detail: words(part) }));
  }
}

const controls = (part) => [...part.querySelectorAll("button, a")].map(words).join();

// The element itself stays, since a dialog that leaves the page stops being modal.
export function putUp(table, fresh) {
  const open = table.querySelector(":scope > dialog[open]"); // one inside the form goes with its turn
  const focused = open ? null : focusedIn(table);
  const kept = [...fresh.querySelectorAll(":scope > [hx-preserve]")].map((mark) => twinIn(table, mark));
  for (const mark of fresh.querySelectorAll(":scope > * [hx-preserve]")) mark.replaceWith(twinIn(table, mark) ?? "");
  if (open && !kept.includes(open)) {
    kept.push(open);
    // Unless it keeps itself up to date, it is brought so when it closes.
    const twin = twinIn(fresh, open);
    open.onclose = () => {
      if (!twin?.querySelector("[data-live]")) open.replaceWith(...(twin ? [twin] : []));
      htmx.process(table);
      if (document.activeElement === document.body) table.querySelector("#prompt").focus();
    };
  }
  for (const dialog of kept) twinIn(fresh, dialog)?.remove();
  for (const child of [...table.children]) if (!kept.includes(child)) child.remove();
  table.prepend(...fresh.children);
  for (const name of table.getAttributeNames()) table.removeAttribute(name);
  for (const { name, value } of fresh.attributes) table.setAttribute(name, value);
  htmx.process(table);
  table.dispatchEvent(new CustomEvent("table-arrived", { bubbles: true, detail: { focused } }));
}

const NEWS_MS = 5000;
let company = {};
let newsTimer;

// `people` has each guest's name under their id, so that a change of name is no arrival.
export function tellWhoCameAndWent({ dataset: { poll, people = "{}" } }) {
  const before = company;
  company = { poll, names: JSON.parse(people) };
  if (!poll || poll !== before.poll) return;
  const onlyIn = (one, other) => Object.keys(one.names).filter((id) => !(id in other.names)).map((id) => one.names[id]);
  const news = [
    ...onlyIn(before, company).map((name) => `${name} has left the table.`),
    ...onlyIn(company, before).map((name) => `${name} has joined the table.`),
  ];
  if (!news.length) return;
  const line = document.getElementById("comings");
  line.textContent = news.join(" ");
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => line.replaceChildren(), NEWS_MS);
}

// Whether a finger is down. Nothing may be replaced under one, or its tap would be lost.
export let pressed = false;
addEventListener("pointerdown", () => (pressed = true), true);
for (const end of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
  addEventListener(end, () => setTimeout(() => (pressed = false), 50));
}
