// Opens the sheets as modal dialogs. With scripts off, the same buttons open them as pop-overs.

const changed = () => dispatchEvent(new Event("controls-changed"));

addEventListener("click", (event) => {
  const button = event.target.closest("[popovertarget]");
  if (!button) return;
  event.preventDefault();
  // One may have been opened as a pop-over before this script arrived.
  document.querySelector(":popover-open")?.hidePopover();
  document.querySelector("dialog[open]")?.close();
  if (button.popoverTargetAction !== "hide") button.popoverTargetElement.showModal();
  changed();
});

// Escape, and a phone's Back gesture, close a dialog too.
addEventListener("cancel", changed, true);
