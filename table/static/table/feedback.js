// Stops a long message before it is sent: one too large for the server to read would be lost.
// The maxlength attribute would instead cut a pasted message short, in silence.
addEventListener("input", ({ target: box }) => {
  if (!box.dataset.longest) return;
  const over = [...box.value.trim()].length - box.dataset.longest;
  box.setCustomValidity(over > 0 ? `That is ${over} characters too long.` : "");
});
