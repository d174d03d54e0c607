const MARGIN = 8;

/** Puts a fixed element below its anchor, or above where there is more room, and within the window. */
export function placeNear(element: HTMLElement, anchor: Element): void {
  const { left, top, bottom } = anchor.getBoundingClientRect();
  const below = innerHeight - bottom >= Math.min(top, element.scrollHeight + 2 * MARGIN);
  Object.assign(element.style, {
    top: below ? `${bottom + MARGIN / 2}px` : "auto",
    bottom: below ? "auto" : `${innerHeight - top + MARGIN / 2}px`,
    maxHeight: `${(below ? innerHeight - bottom : top) - 2 * MARGIN}px`,
    left: "0",
  });
  element.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - element.offsetWidth - MARGIN))}px`;
}
