// Paints the reactor's modules by their energy.
import { el, grouped } from "../dom.js";
import { HEIGHT, cellAt, centreOf, traceHexagon } from "./hexagons.js";

/** @typedef {import("./viewport.js").Viewport} Viewport */
/** @typedef {import("./hexagons.js").Cell & { name: string }} Axis */
/** @typedef {{ view: Viewport, layout: import("./hexagons.js").Layout, energies: ArrayLike<number>, shadeOf: (energy: number) => number }} HeatMap */

/** A number's font size times its digits may be this many times a hexagon's side. */
const DIGIT_ROOM = 2.1;

/**
 * The scale at which numbers of this many digits can be read.
 * @param {number} digits
 */
export const readableScale = (digits) => Math.max(16, (13 * digits) / DIGIT_ROOM);

/** From dark to light, so that it reads without its hues too. */
const STOPS = [
  [38, 30, 104],
  [128, 40, 130],
  [212, 72, 92],
  [248, 150, 60],
  [252, 240, 160],
];
const SHADES = Array.from({ length: 256 }, (_, shade) => {
  const position = (shade / 256) * (STOPS.length - 1);
  const [from, to] = STOPS.slice(Math.floor(position));
  return from.map((channel, i) => Math.round(channel + (to[i] - channel) * (position % 1)));
});

/**
 * For modules too small to outline: colours each pixel, so the time does not grow with the reactor.
 * @param {CanvasRenderingContext2D} context
 * @param {HeatMap} map
 */
function paintPixels(context, { view, layout, energies, shadeOf }) {
  const image = context.createImageData(view.canvas.width, view.canvas.height);
  const corner = view.toPlane({ x: 0, y: 0 });
  const step = 1 / (view.scale * devicePixelRatio);
  const { data, width, height } = image;
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++, at += 4) {
      const index = layout.indexOf(
        cellAt({ x: corner.x + column * step, y: corner.y + row * step }),
      );
      if (index < 0) continue;
      const shade = SHADES[shadeOf(energies[index])];
      data[at] = shade[0];
      data[at + 1] = shade[1];
      data[at + 2] = shade[2];
      data[at + 3] = 255;
    }
  }
  context.putImageData(image, 0, 0);
}

/**
 * Calls `visit` for each module on the canvas.
 * @param {HeatMap} map
 * @param {(at: import("./viewport.js").Point, energy: number) => void} visit
 */
function forEachVisible({ view, layout, energies }, visit) {
  const first = view.toPlane({ x: 0, y: 0 });
  const last = view.toPlane({ x: view.width, y: view.height });
  for (let u = Math.floor(first.x / 1.5); u <= Math.ceil(last.x / 1.5); u++) {
    for (
      let h = Math.floor(first.y / HEIGHT + u / 2);
      h <= Math.ceil(last.y / HEIGHT + u / 2);
      h++
    ) {
      const index = layout.indexOf({ u, h });
      if (index >= 0) visit(view.toScreen(centreOf({ u, h })), energies[index]);
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {HeatMap} map
 */
function paintHexagons(context, map) {
  const radius = map.view.scale - 0.6;
  forEachVisible(map, ({ x, y }, energy) => {
    context.beginPath();
    traceHexagon(context, { x, y }, radius);
    context.fillStyle = `rgb(${SHADES[map.shadeOf(energy)]})`;
    context.fill();
  });
}

/**
 * Writes the energies on the modules, if they fit.
 * @param {CanvasRenderingContext2D} context
 * @param {HeatMap} map
 * @param {number} digits
 */
export function paintEnergies(context, map, digits) {
  const size = Math.min(18, map.view.scale, (DIGIT_ROOM * map.view.scale) / digits);
  if (size < 9) return;
  context.font = `bold ${size}px system-ui, sans-serif`;
  forEachVisible(map, ({ x, y }, energy) => {
    context.fillStyle = map.shadeOf(energy) > 130 ? "#000" : "#fff";
    context.fillText(`${energy}`, x, y);
  });
}

/**
 * Dashes the axes from the centre to the rim, between the modules' centres so as to hide no number.
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} view
 * @param {{ axes: Axis[], size: number }} explanation
 */
export function paintAxes(context, view, { axes, size }) {
  const step = HEIGHT * view.scale;
  for (const { name, u, h } of axes) {
    const along = (/** @type {number} */ steps) =>
      view.toScreen(centreOf({ u: u * steps, h: h * steps }));
    const [origin, tip] = [along(0), along(size - 0.5 + 12 / step)];
    const dash = Math.max(step, 10);
    context.beginPath();
    context.moveTo(origin.x, origin.y);
    context.lineTo(tip.x, tip.y);
    context.setLineDash([0.4 * dash, 0.6 * dash]);
    context.lineDashOffset = 0.7 * dash;
    for (const [width, colour] of /** @type {const} */ ([
      [4, "well"],
      [2, "ink"],
    ])) {
      context.lineWidth = width;
      context.strokeStyle = view.colour(colour);
      context.stroke();
    }
    context.setLineDash([]);
    view.label(context, name, along(size - 0.5 + 24 / step), "ink", 17);
  }
}

/**
 * @param {number} least
 * @param {number} most
 */
export function legend(least, most) {
  const ramp = el("span", { class: "ramp" });
  ramp.style.background = `linear-gradient(to right, ${STOPS.map((stop) => `rgb(${stop})`)})`;
  return el(
    "div",
    { class: "legend" },
    el("span", {}, `Energy ${grouped(least)}`),
    ramp,
    el("span", {}, grouped(most)),
  );
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {HeatMap} map
 */
export function paintModules(context, map) {
  (map.view.scale < 5 ? paintPixels : paintHexagons)(context, map);
}
