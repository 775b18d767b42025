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

// A game is dated by the player's own calendar.
function dateForm({ target: form }) {
  const now = new Date();
  const local = new Date(now - now.getTimezoneOffset() * 60_000);
  if (form.elements.day) form.elements.day.value = local.toISOString().slice(0, 10);
}
addEventListener("submit", dateForm, true);
