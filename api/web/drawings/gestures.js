// Turns drags, pinches and the wheel into pans and zooms of a viewport.

/** @typedef {import("./viewport.js").Point} Point */

/** A pointer that moves less than this many pixels is clicking. */
const SLACK = 6;

/** @param {Point[]} points one or two */
function spanOf([first, second = first]) {
  return {
    x: (first.x + second.x) / 2,
    y: (first.y + second.y) / 2,
    distance: Math.hypot(first.x - second.x, first.y - second.y),
  };
}

/**
 * @param {import("./viewport.js").Viewport} view
 * @param {(at: Point) => void} clicked
 */
export function followGestures(view, clicked) {
  const { canvas } = view;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let moved = false;
  /** @param {MouseEvent} event */
  function placeOf({ clientX, clientY }) {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  canvas.addEventListener("pointerdown", (event) => {
    moved = pointers.size > 0;
    pointers.set(event.pointerId, placeOf(event));
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    const [last, now] = [pointers.get(event.pointerId), placeOf(event)];
    if (!last || (!moved && Math.hypot(now.x - last.x, now.y - last.y) < SLACK)) return;
    moved = true;
    const before = spanOf([...pointers.values()]);
    pointers.set(event.pointerId, now);
    const after = spanOf([...pointers.values()]);
    view.pan(before.x - after.x, before.y - after.y);
    if (before.distance > 0 && after.distance > 0)
      view.zoomBy(after.distance / before.distance, after);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(type, ({ pointerId }) => pointers.delete(pointerId));
  }
  canvas.addEventListener("click", (event) => moved || clicked(placeOf(event)));
  canvas.addEventListener(
    "wheel",
    (event) => {
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // With nothing left to zoom, the wheel scrolls the page.
      if (view.zoomBy(2 ** (-pixels / 200), placeOf(event))) event.preventDefault();
    },
    { passive: false },
  );
}
