import type { Page } from "@playwright/test";

/**
 * One line for each word that is broken in the middle, text that is clipped, control that something covers,
 * and for sideways scroll. While a dialog is open, only the dialog is looked at.
 */
export const layoutFaults = (page: Page): Promise<string[]> => page.evaluate(findFaults);

/** One frame notices a new size, and text is fitted to it in the next. */
export const untilFitted = (page: Page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

function findFaults() {
  const faults = new Set<string>();
  const root = [...document.querySelectorAll("[role=dialog], dialog[open]")].pop() ?? document.body;
  const nameOf = (element) => (element.ariaLabel ?? element.textContent).trim().slice(0, 40) || element.localName;
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  // What is only read aloud, or shown only on focus, is kept in a box of one pixel or clipped away.
  const isTuckedAway = (element) => {
    const { overflowX, clip } = getComputedStyle(element);
    return clip === "rect(0px, 0px, 0px, 0px)" || (element.offsetWidth <= 1 && overflowX !== "visible");
  };
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !lineage(element).some(isTuckedAway);

  function rectsOf(node, start, end) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  /** Text that can be scrolled to is not clipped. A line's box is taller than its letters, so its middle is judged. */
  function isClipped(element, { left, right, top, bottom }) {
    for (const ancestor of lineage(element)) {
      const { overflowX, overflowY, position } = getComputedStyle(ancestor);
      if (/auto|scroll/.test(overflowX + overflowY) || ancestor === document.body) break;
      const box = ancestor.getBoundingClientRect();
      const middle = (top + bottom) / 2;
      if (overflowX !== "visible" && (left < box.left - 1 || right > box.right + 1)) return true;
      // A log drops its oldest lines on purpose.
      if (ancestor.role === "log") break;
      if (overflowY !== "visible" && (middle < box.top || middle > box.bottom)) return true;
      if (position === "fixed") break;
    }
    return false;
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const element = node.parentElement;
    if (element.closest("svg, textarea") || !isShown(element)) continue;
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{M}\p{N}]+/gu)) {
      const rects = rectsOf(node, index, index + word.length);
      if (rects.some(({ top, height }) => top - rects[0].top > height / 2)) faults.add(`broken word: ${word}`);
      // A name gives up the start that it shares with another, and at last its end, on purpose.
      if (!element.closest(".name") && rects.some((rect) => isClipped(element, rect)))
        faults.add(`clipped: ${nameOf(element)}`);
    }
  }

  // Each control is scrolled to first, since a footer that sticks may lie over it only until then.
  const scrolled = [...document.querySelectorAll("*")].map((each) => [each, each.scrollLeft, each.scrollTop]);
  for (const control of root.querySelectorAll("button, a[href], input, select, textarea, summary")) {
    const target = control.closest("label") ?? control;
    if (!isShown(target) || getComputedStyle(target).pointerEvents === "none") continue;
    target.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const { x, y, width, height } = target.getBoundingClientRect();
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!onTop) faults.add(`out of reach: ${nameOf(target)}`);
    else if (!target.contains(onTop)) faults.add(`covered: ${nameOf(target)}, by ${nameOf(onTop)}`);
  }
  for (const [element, left, top] of scrolled) element.scrollTo({ left, top, behavior: "instant" });

  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add(`sideways scroll: ${scrollWidth - clientWidth} px`);
  return [...faults];
}
