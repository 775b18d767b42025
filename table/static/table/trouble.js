// htmx ignores a failed request in silence. This says what happened, and offers to send it again.

const LOST = "The connection was lost.";
const FAULT = "The server had trouble.";
const UNSURE = "That may or may not have arrived. Trying again is safe: it cannot count twice.";
const TOKEN = "csrfmiddlewaretoken";
const trouble = document.getElementById("trouble");
let retry;
let source;

function show(shown) {
  if (trouble.hidden !== shown) return;
  trouble.hidden = !shown;
  dispatchEvent(new Event("controls-changed"));
}

function cause(xhr, request) {
  if (xhr.getResponseHeader("Content-Type")?.startsWith("text/plain")) return xhr.responseText;
  const what = xhr.status ? FAULT : LOST;
  return request.verb === "post" ? `${what} ${UNSURE}` : what;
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
    if (xhr.status === 403) await renewToken(request);
    // The visitor may have gone on typing since.
    if (request.elt.querySelector("textarea")) return request.elt.requestSubmit();
    const { triggeringEvent: event, formData: values } = request;
    await htmx.ajax(request.verb, request.path, { source, event, target, values });
  };
  document.querySelector("dialog[open]")?.close(); // or it would cover the message
  trouble.querySelector("p").textContent = cause(xhr, request);
  show(true);
  trouble.querySelector("[data-retry]").focus();
}

for (const failure of ["sendError", "responseError", "timeout"]) {
  addEventListener(`htmx:${failure}`, report);
}
addEventListener("htmx:beforeRequest", ({ detail }) => {
  if (!detail.elt.matches("[data-quiet]")) show(false);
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
  document.getElementById("prompt")?.focus();
});
