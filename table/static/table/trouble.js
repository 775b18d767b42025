// htmx ignores a failed request in silence. This says what happened, and offers to send it again.

const LOST = "The connection was lost.";
const BACK = "You are back online.";
const FAULT = "The server had trouble.";
const UNSURE = "That may or may not have arrived. Trying again is safe: it cannot count twice.";
const FROM_A_PROXY = [502, 503, 504]; // that cannot reach the server behind it
const TOKEN = "csrfmiddlewaretoken";
const trouble = document.getElementById("trouble");
const message = trouble.querySelector("p");
let retry;
let source;

const isOurs = (xhr) => xhr.getResponseHeader("Euchre-Reply") !== null;

function show(shown) {
  if (trouble.hidden !== shown) return;
  trouble.hidden = !shown;
  dispatchEvent(new Event("controls-changed"));
}

function cause(xhr, request) {
  if (isOurs(xhr) && xhr.getResponseHeader("Content-Type")?.startsWith("text/plain")) return xhr.responseText;
  const what = isOurs(xhr) || FROM_A_PROXY.includes(xhr.status) ? FAULT : LOST;
  return request.verb === "post" ? `${what} ${request.elt.dataset.unsure ?? UNSURE}` : what;
}

// A form that was refused would be refused again, until it has the token of a fresh one.
async function renewToken(request) {
  const html = await (await fetch(trouble.dataset.freshForm)).text();
  const { value } = new DOMParser().parseFromString(html, "text/html").getElementsByName(TOKEN)[0];
  for (const field of document.getElementsByName(TOKEN)) field.defaultValue = value;
  request.formData.set(TOKEN, value);
}

function report({ detail: { xhr, requestConfig: request, target } }) {
  if (request.elt.matches("[data-quiet]")) return;
  source = request.elt;
  retry = async () => {
    if (xhr.status === 403 && isOurs(xhr)) await renewToken(request);
    // The visitor may have gone on choosing or typing since.
    if (!source.dispatchEvent(new Event("try-again", { cancelable: true }))) return;
    if (request.elt.querySelector("textarea")) return request.elt.requestSubmit();
    const { triggeringEvent: event, formData: values } = request;
    await htmx.ajax(request.verb, request.path, { source, event, target, values });
  };
  document.querySelector("dialog[open]")?.close(); // or it would cover the message
  message.textContent = cause(xhr, request);
  show(true);
  trouble.querySelector("[data-retry]").focus();
}

for (const failure of ["sendError", "responseError", "timeout"]) {
  addEventListener(`htmx:${failure}`, report);
}
// A Wi-Fi sign-in page answers in the server's place, and must not be put up as if it were the table.
addEventListener("htmx:beforeOnLoad", (event) => {
  if (isOurs(event.detail.xhr)) return;
  event.preventDefault();
  report(event);
});
addEventListener("htmx:beforeRequest", ({ detail }) => {
  if (!detail.elt.matches("[data-quiet]")) show(false);
});
addEventListener("online", () => {
  message.textContent = message.textContent.replace(LOST, BACK);
});
// Friends have played on, so there is nothing left to send again.
addEventListener("table-arrived", () => {
  if (!source?.isConnected) show(false);
});
trouble.querySelector("[data-retry]").addEventListener("click", () => {
  retry().catch(() => show(true));
});
trouble.querySelector("[data-dismiss]").addEventListener("click", () => {
  show(false);
  source.dispatchEvent(new Event("given-up"));
  document.getElementById("prompt")?.focus();
});
