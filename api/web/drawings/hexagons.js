// Lays the reactor's answer out as hexagons, by the columns that the explanation gives.

/** @typedef {import("./viewport.js").Point} Point */
/** @typedef {{ u: number, h: number }} Cell */
/** @typedef {{ count: number, x: number, y: number, z: number, dx: number, dy: number, dz: number }} Run */
/** @typedef {{ u: number, top: number, index: number, count: number, runs: Run[] }} Column */

/** The height of a flat-topped hexagon whose side is 1. */
export const HEIGHT = Math.sqrt(3);

/** @param {Cell} cell */
export const centreOf = ({ u, h }) => ({ x: 1.5 * u, y: HEIGHT * (h - u / 2) });

/**
 * The cell with the nearest centre, which is in one of the two columns on either side.
 * @param {Point} point
 * @returns {Cell}
 */
export function cellAt({ x, y }) {
  const u = Math.floor(x / 1.5);
  const across = x - 1.5 * u;
  const left = y / HEIGHT + u / 2;
  const right = left + 0.5;
  const toLeft = across ** 2 + 3 * (left - Math.round(left)) ** 2;
  const toRight = (1.5 - across) ** 2 + 3 * (right - Math.round(right)) ** 2;
  return toLeft < toRight ? { u, h: Math.round(left) } : { u: u + 1, h: Math.round(right) };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point} centre on the canvas
 * @param {number} radius
 */
export function traceHexagon(context, { x, y }, radius) {
  for (let corner = 0; corner < 6; corner++) {
    const angle = (corner * Math.PI) / 3;
    context.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
  }
  context.closePath();
}

export class Layout {
  /** @param {Column[]} columns */
  constructor(columns) {
    this.columns = columns;
  }

  /**
   * Its place in the answer, or -1 outside the reactor.
   * @param {Cell} cell
   */
  indexOf({ u, h }) {
    const number = u - this.columns[0].u;
    if (number < 0 || number >= this.columns.length) return -1;
    const { top, count, index } = this.columns[number];
    return h >= top && h < top + count ? index + h - top : -1;
  }

  /**
   * @param {number} index in the answer
   * @returns {Cell & { coordinates: number[] }}
   */
  moduleAt(index) {
    const column =
      this.columns.find((column) => index < column.index + column.count) ?? this.columns[0];
    const cell = { u: column.u, h: column.top + index - column.index };
    let steps = index - column.index;
    for (const { count, x, y, z, dx, dy, dz } of column.runs) {
      if (steps < count)
        return { ...cell, coordinates: [x + steps * dx, y + steps * dy, z + steps * dz] };
      steps -= count;
    }
    throw new RangeError(`The reactor has no module ${index}`);
  }
}
