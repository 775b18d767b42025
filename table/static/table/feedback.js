// Stops a long message before it is sent: one too large for the server to read would be lost.
// The maxlength attribute would instead cut a pasted message short, in silence.
addEventListener("input", ({ target: box }) => {
  if (!box.dataset.longest) return;
  const over = [...box.value.trim()].length - box.dataset.longest;
  box.setCustomValidity(over > 0 ? `That is ${over} ${over === 1 ? "character" : "characters"} too long.` : "");
});

// The thanks were for the last message, and must not seem to be for the next.
for (const begun of ["input", "invalid", "htmx:beforeRequest"]) {
  addEventListener(begun, ({ target }) => {
    if (target.closest(".feedback")) document.getElementById("thanks")?.remove();
  }, true);
}
