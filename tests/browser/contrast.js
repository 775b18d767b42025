// Lists text and focus rings that are too faint. Unlike axe, it judges what lies on the felt's
// gradient too, by taking the gradient at its lightest.
() => {
  const paint = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
  const pen = paint.getContext("2d", { willReadFrequently: true });

  function luminance(layers) {
    for (const colour of layers) {
      pen.fillStyle = colour;
      pen.fillRect(0, 0, 1, 1);
    }
    const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map((one) => linear(one / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }

  function behind(element) {
    if (!element) return ["white"];
    const style = getComputedStyle(element);
    const lit = style.backgroundImage.includes("gradient") && style.getPropertyValue("--baize-lit");
    return [...behind(element.parentElement), lit || style.backgroundColor];
  }

  function opacity(element) {
    return element ? getComputedStyle(element).opacity * opacity(element.parentElement) : 1;
  }

  function contrast(colour, element) {
    const ink = `color-mix(in srgb, ${colour} ${100 * opacity(element)}%, transparent)`;
    const both = [luminance(behind(element)), luminance([...behind(element), ink])];
    return (Math.max(...both) + 0.05) / (Math.min(...both) + 0.05);
  }

  const faults = [];
  const scope = document.querySelector("dialog[open]") ?? document.body;
  for (const one of scope.querySelectorAll(":not(.unseen, .unseen *, svg *)")) {
    const text = [...one.childNodes].find((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (!text || !one.checkVisibility({ visibilityProperty: true })) continue;
    const ratio = contrast(getComputedStyle(one).color, one);
    if (ratio < 4.5) faults.push(`"${text.data.trim().slice(0, 30)}" has contrast ${ratio.toFixed(1)}`);
  }
  const focused = document.querySelector(":is(a, button, summary):focus-visible");
  if (focused && contrast(getComputedStyle(focused).outlineColor, focused.parentElement) < 3)
    faults.push(`the focus on "${focused.textContent.trim()}" is faint`);
  return faults;
}
