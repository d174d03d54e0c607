const MARGIN = 8;

/** Puts a fixed element below its anchor, or above where there is more room, and within the window, once it is `filled`. */
export async function placeNear(element: HTMLElement, anchor: Element, filled?: Promise<void>): Promise<void> {
  // The library is fetched when first needed. Meanwhile the element must not show in the wrong place.
  element.style.opacity = "0";
  const library = Promise.all([import("@floating-ui/dom"), filled]).finally(() => (element.style.opacity = ""));
  const [{ computePosition, flip, offset, shift, size }] = await library;
  const { x, y } = await computePosition(anchor, element, {
    strategy: "fixed",
    placement: "bottom-start",
    middleware: [
      offset(MARGIN / 2),
      flip({ padding: MARGIN, flipAlignment: false, crossAxis: false }),
      shift({ padding: MARGIN }),
      size({
        padding: MARGIN,
        apply: ({ availableHeight }) => void (element.style.maxHeight = `${availableHeight}px`),
      }),
    ],
  });
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
}
