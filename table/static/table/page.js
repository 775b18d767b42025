// What every page needs in order to stay true.

// WebKit brings a page back as it was left, whatever its headers say. Only typed text is worth that.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && !document.querySelector("textarea")?.value) location.reload();
});

// A practice hand, a replay or the refusal of a form names the address that a reload should ask for.
function keepAddress() {
  const address = document.querySelector("[data-address]")?.dataset.address;
  if (address) history.replaceState(null, "", address);
}
addEventListener("htmx:afterSwap", keepAddress);
keepAddress();

// Word that friends are waiting, or a computer's reason, moves what lies around it.
addEventListener("htmx:afterSwap", ({ detail }) => {
  if (detail.requestConfig.elt.matches("#waiting, .surprise")) dispatchEvent(new Event("controls-changed"));
});

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

// A game is dated by the player's own calendar.
function dateForm({ target: form }) {
  if (form.elements.day?.value === "today") form.elements.day.value = today();
}
addEventListener("submit", dateForm, true);

// The server knows only UTC's day. A page that names another than the player's is asked for again.
function keepToToday() {
  const shown = document.querySelector("[data-today]")?.dataset.today;
  const address = new URL(location);
  // A day that was sent and not taken is a wrong clock's, and asking again would not help.
  if (!shown || document.hidden || [shown, address.searchParams.get("today")].includes(today())) return;
  address.searchParams.set("today", today());
  location.replace(address);
}
document.addEventListener("visibilitychange", keepToToday); // a tab may be left open overnight
keepToToday();

addEventListener("click", ({ target }) => target.closest("[data-print]") && print());
addEventListener("click", ({ target }) => target.closest("[data-reload]") && location.reload());

// Browsers allow this only over HTTPS, or on the server's own machine. It waits for the page's own needs.
addEventListener("load", () => navigator.serviceWorker?.register(document.body.dataset.worker).catch(() => {}));
