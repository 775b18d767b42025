// Lists what a careful designer would object to in the page as it stands.
({ mayScroll }) => {
  const faults = [];
  const root = document.documentElement;
  const atTable = document.querySelector(".baize #table");
  const scope = document.querySelector("dialog[open] > .panel");
  const shown = (selector) =>
    [...(scope ?? document).querySelectorAll(selector)].filter((one) => one.checkVisibility({ visibilityProperty: true }));
  const name = (one) => `${one.className || one.id} "${one.ariaLabel ?? one.textContent.trim().slice(0, 24)}"`;

  if (root.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (!mayScroll && atTable && root.scrollHeight > innerHeight) faults.push("the table scrolls");
  if (scope && scope.scrollWidth > scope.clientWidth) faults.push("the sheet scrolls sideways");
  if (!mayScroll && scope && scope.scrollHeight > scope.clientHeight) faults.push("the sheet scrolls");

  // A chart's links are narrow, and the table below it has each of them at full size.
  for (const one of shown("a:not(.chart a), button, summary, label:has(input)")) {
    const box = one.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.9) faults.push(`${name(one)} is too small to tap`);
    if (one.scrollWidth > one.clientWidth + 1) faults.push(`${name(one)} overflows`);
  }
  for (const one of shown("td").filter((cell) => /^[+−]?[\d.]+%?$/.test(cell.innerHTML))) {
    const figure = document.createRange();
    figure.selectNodeContents(one);
    if (figure.getClientRects().length > 1) faults.push(`the figure ${one.textContent} is broken across lines`);
  }
  if (!atTable) return faults;

  const parts = shown(
    "a, button:not(.hand *), .hand .card, .play .card, .upcard > *, .seat > *, .bid, .score, .pile," +
      ".moment, .result, .finale, #record, .guide, .recap, .why, #prompt, #cause",
  ).map((one) => [one, one.getBoundingClientRect()]);
  for (const [at, [one, a]] of parts.entries()) {
    const scrolledInside = mayScroll && one.parentElement.closest(".sheet, .finale");
    const outOfReach = a.top + scrollY < 0 || a.bottom + scrollY > root.scrollHeight + 0.5;
    if (a.left < 0 || a.right > innerWidth + 0.5 || (outOfReach && !scrolledInside))
      faults.push(`${name(one)} is off the screen`);
    if (one.matches(".play .card, .upcard .card") && a.width < 36) faults.push(`${name(one)} is tiny`);
    for (const [other, b] of parts.slice(at + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1 && !one.contains(other)) faults.push(`${name(one)} overlaps ${name(other)}`);
    }
  }
  return faults;
}
