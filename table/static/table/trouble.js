// htmx ignores a failed request in silence. This says what happened, and offers to send it again.

const LOST = "The connection was lost. Your hand is saved as it was.";
const FAULT = "The server had trouble. Your hand is saved as it was.";
const trouble = document.getElementById("trouble");
let retry;

function report({ detail: { xhr, requestConfig: request, target } }) {
  const explained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  trouble.querySelector("p").textContent = !xhr.status ? LOST : explained ? xhr.responseText : FAULT;
  // A move names its turn, so sending it twice cannot play it twice.
  retry = () =>
    xhr.status === 403
      ? location.reload()
      : htmx.ajax(request.verb, request.path, { source: request.elt, target, values: request.formData });
  trouble.hidden = false;
  trouble.querySelector("[data-retry]").focus();
}

for (const failure of ["sendError", "responseError", "timeout"]) {
  addEventListener(`htmx:${failure}`, report);
}
addEventListener("htmx:beforeRequest", () => (trouble.hidden = true));
trouble.querySelector("[data-retry]").addEventListener("click", () => retry());
trouble.querySelector("[data-dismiss]").addEventListener("click", () => (trouble.hidden = true));
