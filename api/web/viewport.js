// A canvas over a plane, with zoom and pan by mouse, touch and keyboard.
import { button, el } from "./dom.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

const MARGIN = 36;
const FONT = "system-ui, sans-serif";

/** @type {Record<string, [number, number] | undefined>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class Viewport {
  /** CSS pixels for each unit of the plane. */
  scale = 1;
  width = 0;
  height = 0;
  /** Whether the pointer has panned since it was pressed, so that its release is no click. */
  dragged = false;
  #zoom = 1;
  #centre = { x: 0, y: 0 };
  #pending = false;
  #box;
  #paint;

  /**
   * @param {string} label
   * @param {Box} box the part of the plane to fit
   * @param {(context: CanvasRenderingContext2D) => void} paint
   * @param {AbortSignal} closed
   */
  constructor(label, box, paint, closed) {
    this.#box = box;
    this.#paint = paint;
    const canvas = (this.canvas = el("canvas", {
      tabindex: "0",
      role: "img",
      "aria-label": label,
    }));
    const controls = el(
      "div",
      { class: "controls" },
      button("+", () => this.#zoomBy(2), "Zoom in"),
      button("−", () => this.#zoomBy(1 / 2), "Zoom out"),
      button("Fit", () => this.#fit()),
    );
    this.element = el("div", { class: "viewport" }, canvas, controls);

    canvas.addEventListener("keydown", ({ key }) => {
      if (key === "+" || key === "=" || key === "-") this.#zoomBy(key === "-" ? 1 / 2 : 2);
    });
    this.#followDrags();
    const observer = new ResizeObserver(() => this.redraw());
    observer.observe(canvas);
    closed.addEventListener("abort", () => observer.disconnect());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.redraw(), {
      signal: closed,
    });
    this.#fit();
  }

  /** @type {Point | undefined} What zooming in closes in on. */
  focus;

  /** @param {Point} point */
  toScreen({ x, y }) {
    return {
      x: (x - this.#centre.x) * this.scale + this.width / 2,
      y: (y - this.#centre.y) * this.scale + this.height / 2,
    };
  }

  /** @param {Point} point */
  toPlane({ x, y }) {
    return {
      x: (x - this.width / 2) / this.scale + this.#centre.x,
      y: (y - this.height / 2) / this.scale + this.#centre.y,
    };
  }

  /**
   * Moves the view by this many pixels.
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.#centre = this.toPlane({ x: this.width / 2 + right, y: this.height / 2 + down });
    this.redraw();
  }

  /** @param {Point} point becomes the focus, and is brought into view */
  reveal(point) {
    const { x, y } = this.toScreen((this.focus = point));
    const outside = x < 0 || y < 0 || x > this.width || y > this.height;
    if (outside && this.width > 0) this.#centre = point;
    this.redraw();
  }

  /** @param {string} name of a colour in the style sheet */
  colour(name) {
    return getComputedStyle(this.canvas).getPropertyValue(`--${name}`);
  }

  /**
   * Writes text that can be read over anything.
   * @param {CanvasRenderingContext2D} context
   * @param {string} text
   * @param {Point} at
   * @param {string} colour
   * @param {number} [size]
   */
  label(context, text, at, colour, size = 13) {
    context.font = `bold ${size}px ${FONT}`;
    context.lineWidth = 4;
    context.strokeStyle = this.colour("well");
    context.strokeText(text, at.x, at.y);
    context.fillStyle = this.colour(colour);
    context.fillText(text, at.x, at.y);
  }

  /**
   * Rings a point, with a caption if there is one.
   * @param {CanvasRenderingContext2D} context
   * @param {Point} point on the plane
   * @param {{ radius: number, colour: string, caption?: string }} style
   */
  ring(context, point, { radius, colour, caption }) {
    const { x, y } = this.toScreen(point);
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    for (const [width, name] of /** @type {const} */ ([
      [7, "well"],
      [3, colour],
    ])) {
      context.lineWidth = width;
      context.strokeStyle = this.colour(name);
      context.stroke();
    }
    if (!caption || x < 0 || x > this.width) return;
    context.font = `bold 13px ${FONT}`;
    const width = context.measureText(caption).width + 10;
    const left = Math.min(Math.max(x - width / 2, 0), this.width - width);
    const top = y + radius + 24 < this.height ? y + radius + 4 : y - radius - 24;
    context.fillStyle = this.colour(colour);
    context.fillRect(left, top, width, 20);
    context.fillStyle = this.colour("on-accent");
    context.fillText(caption, left + width / 2, top + 11);
  }

  redraw() {
    if (this.#pending) return;
    this.#pending = true;
    requestAnimationFrame(() => {
      this.#pending = false;
      const context = this.canvas.getContext("2d");
      this.width = this.canvas.clientWidth;
      this.height = this.canvas.clientHeight;
      if (!context || this.width === 0) return;
      this.canvas.width = this.width * devicePixelRatio;
      this.canvas.height = this.height * devicePixelRatio;
      const { left, top, right, bottom } = this.#box;
      const across = (this.width - 2 * MARGIN) / Math.max(right - left, 1);
      const down = (this.height - 2 * MARGIN) / Math.max(bottom - top, 1);
      this.scale = Math.min(across, down) * this.#zoom;
      context.scale(devicePixelRatio, devicePixelRatio);
      context.textAlign = "center";
      context.textBaseline = "middle";
      context.lineJoin = "round";
      this.#paint(context);
    });
  }

  #fit() {
    const { left, top, right, bottom } = this.#box;
    this.#zoom = 1;
    this.#centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
    this.redraw();
  }

  /** @param {number} factor */
  #zoomBy(factor) {
    if (factor > 1 && this.scale > 200) return;
    this.#zoom *= factor;
    if (this.#zoom <= 1) return this.#fit();
    if (factor > 1 && this.focus) this.#centre = this.focus;
    this.redraw();
  }

  #followDrags() {
    let last = { x: 0, y: 0 };
    this.canvas.addEventListener("pointerdown", ({ x, y }) => {
      last = { x, y };
      this.dragged = false;
    });
    this.canvas.addEventListener("pointermove", ({ x, y, buttons }) => {
      if (!buttons || (!this.dragged && Math.hypot(x - last.x, y - last.y) < 5)) return;
      this.pan(last.x - x, last.y - y);
      last = { x, y };
      this.dragged = true;
      this.focus = undefined;
    });
  }
}
