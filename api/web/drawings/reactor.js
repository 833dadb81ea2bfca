// The heat map of the reactor, with its axes, and the activations that reach a chosen module.
import { button, el, grouped, recordTable } from "../dom.js";
import { legend, paintAxes, paintEnergies, paintModules, readableScale } from "./heat_map.js";
import { HEIGHT, Layout, cellAt, centreOf } from "./hexagons.js";
import { ARROWS, Viewport } from "./viewport.js";

/** @typedef {{ activation: number, x: number, y: number, z: number, radius: number, energy: number, steps: number }} Activation */
/** @typedef {{ x: number, y: number, z: number, energy: number, activations: Activation[] }} Module */
/** @typedef {{ size: number, axes: import("./heat_map.js").Axis[], columns: import("./hexagons.js").Column[], module?: Module }} Explanation */

const PAGE = 200;
const LONG_STEP = 20;

/** @param {Module} module */
function activationList({ x, y, z, energy, activations }) {
  const heading = el(
    "p",
    {},
    `Activations that reach (${x}, ${y}, ${z}): ${grouped(activations.length)}.`,
  );
  const pages = Math.ceil(activations.length / PAGE);
  const number = el("input", { type: "number", min: "1", max: `${pages}`, "aria-label": "Page" });
  const table = el("div");
  /** @param {number} wanted from 1 */
  function showPage(wanted) {
    const page = Math.min(Math.max(Math.floor(wanted) || 1, 1), pages);
    const rows = activations
      .slice((page - 1) * PAGE, page * PAGE)
      .map(({ activation, x, y, z, radius, steps, energy }) => [
        activation,
        energy,
        `(${x}, ${y}, ${z})`,
        radius,
        steps,
      ]);
    number.value = `${page}`;
    table.replaceChildren(
      recordTable("Activations", ["No.", "Energy", "Centre", "Radius", "Steps"], rows, [
        "Total",
        energy,
        "",
        "",
        "",
      ]),
    );
  }
  showPage(1);
  number.addEventListener("change", () => showPage(number.valueAsNumber));
  const pager = el(
    "div",
    { class: "controls" },
    button("‹", () => showPage(number.valueAsNumber - 1), "Previous page"),
    "Page",
    number,
    `of ${grouped(pages)}`,
    button("›", () => showPage(number.valueAsNumber + 1), "Next page"),
  );
  return [heading, ...(pages > 0 ? [table] : []), ...(pages > 1 ? [pager] : [])];
}

/**
 * The module that an arrow key leads to, up to this many steps away, or -1 if there is none.
 * @param {Layout} layout
 * @param {import("./hexagons.js").Cell} from
 * @param {[number, number]} arrow
 * @param {number} most
 */
function moduleTowards(layout, { u, h }, [right, down], most) {
  for (let steps = most; steps > 0; steps--) {
    const next = u + right * steps;
    // Sideways, zigzag so as to stay level; at the rim, take the other neighbour if there is one.
    const level = h + down * steps + Math.ceil(next / 2) - Math.ceil(u / 2);
    const heights = right && steps === 1 ? [level, h, h + right] : [level];
    const found = heights.map((h) => layout.indexOf({ u: next, h })).find((index) => index >= 0);
    if (found !== undefined) return found;
  }
  return -1;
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
  const digits = `${most}`.length;
  const layout = new Layout(explanation.columns);
  let chosen = -1;
  /** @type {import("./pictures.js").Mistake | undefined} */
  let mistake;
  /** @type {import("./viewport.js").Point | undefined} Where the mouse is. */
  let pointer;

  /** @param {CanvasRenderingContext2D} context */
  function paint(context) {
    const shadeOf = (/** @type {number} */ energy) =>
      Math.floor(((energy - least) * 255) / (most - least || 1));
    const map = { view, layout, energies: answer, shadeOf };
    showHovered();
    paintModules(context, map);
    paintAxes(context, view, explanation);
    const outline = { radius: Math.max(view.scale, 8), hexagon: true };
    if (chosen >= 0)
      view.ring(context, centreOf(layout.moduleAt(chosen)), { ...outline, colour: "ink" });
    paintEnergies(context, map, digits);
    if (mistake) {
      view.ring(context, centreOf(layout.moduleAt(mistake.index)), { ...outline, colour: "bad" });
      // Beside the module, it would cover a part of a neighbour's number.
      view.banner(context, [
        "Ringed in red",
        `Yours: ${mistake.yours}`,
        `Right: ${answer[mistake.index]}`,
      ]);
    }
  }

  const under = (/** @type {import("./viewport.js").Point} */ at) =>
    layout.indexOf(cellAt(view.toPlane(at)));
  const right = 1.5 * explanation.size - 0.5;
  const bottom = HEIGHT * (explanation.size - 0.5);
  const label =
    "Heat map of the reactor. Arrow keys choose a module, Enter explains it, plus and minus zoom.";
  const box = { left: -right, right, top: -bottom, bottom };
  const view = new Viewport({ label, box, paint, clicked: (at) => explain(under(at)) }, closed);
  const readout = el("p", { class: "readout", role: "status" }, "Choose a module");
  const hovered = el("span", { class: "hint hovered" });
  const details = el("div", { class: "stack" });
  view.controls.append(hovered);

  /** @param {number} index */
  const describe = (index) =>
    `Module (${layout.moduleAt(index).coordinates.join(", ")}): energy ${grouped(answer[index])}`;

  function showHovered() {
    const index = pointer ? under(pointer) : -1;
    hovered.textContent = index < 0 ? "" : describe(index);
  }

  /** @param {number} index */
  function choose(index) {
    if (index < 0) return;
    if (index !== chosen) details.replaceChildren();
    chosen = index;
    readout.textContent = `${describe(index)}, value ${grouped(index + 1)} of the output`;
    view.reveal(centreOf(layout.moduleAt(index)));
  }

  /** @param {number} index */
  function explain(index) {
    if (index < 0) return;
    choose(index);
    ask(`module=${layout.moduleAt(index).coordinates}`, ({ module }) => {
      if (module && chosen === index) details.replaceChildren(...activationList(module));
    });
  }

  view.canvas.addEventListener("pointermove", ({ offsetX: x, offsetY: y, pointerType }) => {
    pointer = pointerType === "mouse" ? { x, y } : undefined;
    showHovered();
  });
  view.canvas.addEventListener("pointerleave", () => {
    pointer = undefined;
    showHovered();
  });
  view.canvas.addEventListener("keydown", (event) => {
    if (event.key === "Enter") explain(chosen);
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    choose(
      chosen < 0
        ? layout.indexOf({ u: 0, h: 0 })
        : moduleTowards(layout, layout.moduleAt(chosen), arrow, event.shiftKey ? LONG_STEP : 1),
    );
  });
  const hint = el(
    "p",
    { class: "hint" },
    "Click a module for the activations that reach it. On the map, arrow keys move (further with Shift) and Enter asks.",
  );

  return {
    parts: [view.element, readout, details, legend(least, most), hint],
    mark(found) {
      mistake = found;
      view.redraw();
      if (!found) return;
      explain(found.index);
      view.reveal(centreOf(layout.moduleAt(found.index)), readableScale(digits));
    },
  };
}
