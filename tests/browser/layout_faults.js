// Everything that is wrong with the table's layout, as sentences.
() => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  // A settlement may scroll within its sheet, and one button shows only while it has the focus.
  const isShown = (one) =>
    one.checkVisibility({ opacityProperty: true }) && !one.matches(".on-focus") && !(one.matches(".payment") && !inside(box(one), box(one.closest(".sheet-body"))));
  const box = (one) => one.getBoundingClientRect();
  const name = (one) => one.id || one.dataset.card || `${one.getAttribute("class")} "${one.textContent.slice(0, 20)}"`;
  const inside = (inner, outer) =>
    inner.left >= outer.left - 1 && inner.right <= outer.right + 1 && inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("the page scrolls");

  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  for (const one of all("button, [data-card] img, .seat, .lines, .mat, .sheet, .stakes")) {
    if (!inside(box(one), screen)) faults.push(`${name(one)} is off the screen`);
  }

  for (const button of all("button")) {
    const { width, height } = box(button);
    if (width < (button.closest(".hand") ? 39.9 : 43.9) || height < 43.9) faults.push(`${name(button)} is ${width} by ${height}`);
  }

  for (const one of all("button, .hand [data-card], .mat [data-card], .asked, .note, .name")) {
    const { left, top, width, height } = box(one);
    if (height && !one.contains(document.elementFromPoint(left + width / 2, top + height / 2))) faults.push(`${name(one)} is covered`);
  }

  const parts = {
    ".mat": "img",
    ".pile": "img, small, .who, .total",
    ".seat": ".who, .dealer, .stones, .plate, .status, img",
    ".standing-now": ":scope > :not(.unseen)",
    ".prompt": "p, button",
  };
  for (const [whole, selector] of Object.entries(parts)) {
    for (const container of all(whole)) {
      for (const part of container.querySelectorAll(selector)) {
        if (box(part).width && !inside(box(part), box(container))) faults.push(`${name(part)} sticks out of ${name(container)}`);
      }
    }
  }

  for (const selector of [".mat img, .hand img", ".bar > *, .seat, .pile, .mat, .sheet, .stakes, .lines, .hand", ".kind .fan > :last-child img, .kind small"]) {
    const group = all(selector);
    group.forEach((one, index) => {
      for (const other of group.slice(index + 1)) {
        if (overlap(box(one), box(other))) faults.push(`${name(one)} overlaps ${name(other)}`);
      }
    });
  }
  return faults;
}
