// The heat map of the reactor, with its axes, and the activations that reach a chosen module.
import { el, grouped, recordTable } from "./dom.js";
import { HEIGHT, Layout, cellAt, centreOf } from "./hexagons.js";
import { ARROWS, Viewport } from "./viewport.js";

/** @typedef {import("./hexagons.js").Cell & { name: string }} Axis */
/** @typedef {{ activation: number, x: number, y: number, z: number, radius: number, energy: number, steps: number }} Activation */
/** @typedef {{ x: number, y: number, z: number, activations: Activation[] }} Module */
/** @typedef {{ size: number, axes: Axis[], columns: import("./hexagons.js").Column[], module?: Module }} Explanation */

/** @typedef {{ view: Viewport, layout: Layout, energies: ArrayLike<number>, shadeOf: (energy: number) => number }} HeatMap */

const MOST_LISTED = 200;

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
    for (let corner = 0; corner < 6; corner++) {
      const angle = (corner * Math.PI) / 3;
      context.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    }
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
function paintEnergies(context, map, digits) {
  const size = Math.min(18, map.view.scale, (2.5 * map.view.scale) / digits);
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
 * @param {Explanation} explanation
 */
function paintAxes(context, view, { axes, size }) {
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
function legend(least, most) {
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

/** @param {Module} module */
function activationList({ x, y, z, activations }) {
  const count = activations.length;
  const more = count > MOST_LISTED ? ` The first ${MOST_LISTED} are listed.` : "";
  const heading = el(
    "p",
    {},
    `Activations that reach (${x}, ${y}, ${z}): ${grouped(count)}.${more}`,
  );
  const rows = activations
    .slice(0, MOST_LISTED)
    .map(({ activation, x, y, z, radius, steps, energy }) => [
      activation,
      `(${x}, ${y}, ${z})`,
      radius,
      steps,
      energy,
    ]);
  const titles = ["Activation", "Centre", "Radius", "Steps away", "Energy"];
  return count ? [heading, recordTable("Activations", titles, rows)] : [heading];
}

/**
 * @param {import("./pictures.js").Scene<Explanation>} scene
 * @returns {import("./pictures.js").Picture}
 */
export function drawReactor({ explanation, answer, ask, closed }) {
  let [least, most] = [Infinity, 0];
  for (const energy of answer) {
    least = Math.min(least, energy);
    most = Math.max(most, energy);
  }
  const layout = new Layout(explanation.columns);
  let pointed = -1;
  let wrong = -1;

  /** @param {CanvasRenderingContext2D} context */
  function paint(context) {
    const shadeOf = (/** @type {number} */ energy) =>
      Math.floor(((energy - least) * 255) / (most - least || 1));
    const map = { view, layout, energies: answer, shadeOf };
    (view.scale < 5 ? paintPixels : paintHexagons)(context, map);
    paintAxes(context, view, explanation);
    paintEnergies(context, map, `${most}`.length);
    const radius = Math.max(0.8 * view.scale, 7);
    if (pointed >= 0)
      view.ring(context, centreOf(layout.moduleAt(pointed)), { radius, colour: "ink" });
    if (wrong >= 0) {
      const module = layout.moduleAt(wrong);
      const caption = `Wrong: (${module.coordinates.join(", ")})`;
      view.ring(context, centreOf(module), { radius: radius + 5, colour: "bad", caption });
    }
  }

  const right = 1.5 * explanation.size - 0.5;
  const bottom = HEIGHT * (explanation.size - 0.5);
  const label =
    "Heat map of the reactor. Arrow keys choose a module, Enter explains it, plus and minus zoom.";
  const view = new Viewport(label, { left: -right, right, top: -bottom, bottom }, paint, closed);
  const readout = el("p", { class: "readout", role: "status" }, "Point at a module");
  const details = el("div");

  /** @param {number} index */
  function point(index) {
    if (index < 0 || index === pointed) return;
    pointed = index;
    const { coordinates } = layout.moduleAt(index);
    readout.textContent = `Module (${coordinates.join(", ")}): energy ${grouped(answer[index])}, at index ${index}`;
    view.redraw();
  }

  /** @param {number} index */
  function choose(index) {
    if (index < 0) return;
    point(index);
    view.reveal(centreOf(layout.moduleAt(index)));
  }

  /** @param {number} index */
  function explain(index) {
    if (index < 0) return;
    choose(index);
    ask(`module=${layout.moduleAt(index).coordinates}`, ({ module }) => {
      if (module) details.replaceChildren(...activationList(module));
    });
  }

  /** @param {MouseEvent} event */
  const under = ({ offsetX: x, offsetY: y }) => layout.indexOf(cellAt(view.toPlane({ x, y })));
  view.canvas.addEventListener("pointermove", (event) => point(under(event)));
  view.canvas.addEventListener("click", (event) => explain(view.dragged ? -1 : under(event)));
  view.canvas.addEventListener("keydown", (event) => {
    if (event.key === "Enter") explain(pointed);
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const { u, h } = pointed < 0 ? { u: 0, h: 0 } : layout.moduleAt(pointed);
    const steps = pointed < 0 ? 0 : event.shiftKey ? 20 : 1;
    const next = u + arrow[0] * steps;
    // Sideways, zigzag so as to stay level; at the rim, take the other neighbour if there is one.
    const level = h + arrow[1] * steps + Math.ceil(next / 2) - Math.ceil(u / 2);
    const heights = arrow[0] ? [level, h, h + arrow[0]] : [level];
    choose(heights.map((h) => layout.indexOf({ u: next, h })).find((index) => index >= 0) ?? -1);
  });
  const hint = el(
    "p",
    { class: "hint" },
    "Click a module for the activations that reach it. On the map, arrow keys move (further with Shift) and Enter asks.",
  );

  return {
    parts: [view.element, legend(least, most), readout, hint, details],
    mark(mistake) {
      wrong = mistake?.index ?? -1;
      explain(wrong);
      view.redraw();
    },
  };
}
