// A key works the control that names it in aria-keyshortcuts. Where several do, as the suits of the
// second round, it moves the focus among them, and Enter chooses.

addEventListener("keydown", (event) => {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  const busy = event.target.closest("textarea, input") || document.querySelector("dialog[open]");
  if (modified || busy || event.repeat || !/^[a-z0-9]$/i.test(event.key)) return;
  const named = document.querySelectorAll(`[aria-keyshortcuts="${event.key.toUpperCase()}"]`);
  const controls = [...named].filter((control) => control.checkVisibility({ visibilityProperty: true }));
  if (!controls.length) return;
  event.preventDefault();
  if (controls.length === 1) controls[0].click();
  else controls[(controls.indexOf(document.activeElement) + 1) % controls.length].focus();
});
