// Copy and Share, for a link that is meant for another device, or a day's result.

document.documentElement.classList.toggle("can-share", "share" in navigator);

async function copy(line, button) {
  // A home network's plain HTTP has no clipboard object, but the older way works there.
  getSelection().selectAllChildren(line);
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(line.textContent).then(() => true, () => false)
    : document.execCommand("copy");
  button.textContent = copied ? "Copied" : "Selected: now copy it";
  setTimeout(() => (button.textContent = "Copy"), 4000);
}

addEventListener("click", ({ target }) => {
  const { copy: copied, share: shared, text } = target.dataset;
  if (copied) copy(document.getElementById(copied), target);
  // Closing the phone's sheet without choosing is reported as an error.
  if (shared) navigator.share({ text, url: document.getElementById(shared).href }).catch(() => {});
});
