// A canvas over a plane, with zoom and pan by mouse, touch and keyboard.
import { button, el } from "../dom.js";
import { followGestures } from "./gestures.js";
import { traceHexagon } from "./hexagons.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

const MARGIN = 36;
const LARGEST_SCALE = 300;
const FONT = "system-ui, sans-serif";

/** @param {Box} box */
const middleOf = ({ left, top, right, bottom }) => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

/**
 * The point of the box that is nearest to this one.
 * @param {Point} point
 * @param {Box} box
 */
const keptIn = ({ x, y }, { left, top, right, bottom }) => ({
  x: Math.min(Math.max(x, left), right),
  y: Math.min(Math.max(y, top), bottom),
});

/**
 * @param {Point} a
 * @param {Point} b
 */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {Record<string, [number, number] | undefined>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * @typedef {object} Content
 * @property {string} label
 * @property {Box} box the part of the plane to fit
 * @property {Box} [whole] how far one may zoom out, if that is further
 * @property {Box} [home] where there is most to see, if that is more than `box`
 * @property {Point[]} [landmarks] zooming in keeps one of these in view
 * @property {(context: CanvasRenderingContext2D) => void} paint
 * @property {(at: Point) => void} clicked given a point of the canvas
 */

export class Viewport {
  width = 0;
  height = 0;
  /** @type {Point | undefined} What the zoom buttons and keys close in on, until the view is moved. */
  focus;
  /** @type {Point | undefined} The point that was last revealed, which is the focus again after a fit. */
  #revealed;
  /** @type {number | undefined} Unless it is set, the box is fitted. */
  #scale;
  #centre = { x: 0, y: 0 };
  #pending = false;
  #content;

  /**
   * @param {Content} content
   * @param {AbortSignal} closed
   */
  constructor(content, closed) {
    this.#content = content;
    const canvas = (this.canvas = el("canvas", {
      tabindex: "0",
      role: "img",
      "aria-label": content.label,
    }));
    this.controls = el(
      "div",
      { class: "controls" },
      button("+", () => this.zoomBy(2), "Zoom in"),
      button("−", () => this.zoomBy(1 / 2), "Zoom out"),
      button("Fit", () => this.fit()),
    );
    this.element = el("div", { class: "viewport" }, canvas, this.controls);

    canvas.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (["+", "=", "-"].includes(key) && !ctrlKey && !metaKey)
        this.zoomBy(key === "-" ? 1 / 2 : 2);
    });
    followGestures(this, content.clicked);
    const observer = new ResizeObserver(() => this.redraw());
    observer.observe(canvas);
    closed.addEventListener("abort", () => observer.disconnect());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.redraw(), {
      signal: closed,
    });
    this.fit();
  }

  /** CSS pixels for each unit of the plane. */
  get scale() {
    return this.#scale ?? this.#scaleToFit(this.#content.box);
  }

  /** @param {Box} box */
  #scaleToFit({ left, top, right, bottom }) {
    const across = Math.max(this.width - 2 * MARGIN, 1) / Math.max(right - left, 1);
    return Math.min(across, Math.max(this.height - 2 * MARGIN, 1) / Math.max(bottom - top, 1));
  }

  /**
   * @param {Point} point
   * @param {number} room that the point needs around it, in pixels
   */
  #shows(point, room = MARGIN) {
    const { x, y } = this.toScreen(point);
    return Math.min(x, y, this.width - x, this.height - y) >= room - 1;
  }

  #measure() {
    this.width = this.canvas.clientWidth;
    this.height = this.canvas.clientHeight;
  }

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
    const { box, whole = box, home = whole } = this.#content;
    const atHome =
      distance(keptIn(this.#centre, home), this.#centre) * this.scale < this.width + this.height &&
      2 * this.scale > this.#scaleToFit(home);
    const wanted = this.toPlane({ x: this.width / 2 + right, y: this.height / 2 + down });
    const kept = keptIn(wanted, atHome ? home : whole);
    // A little may show beyond the edge, but the picture cannot be dragged out of reach.
    const slack = { x: this.width / 4 / this.scale, y: this.height / 4 / this.scale };
    this.#centre = keptIn(wanted, {
      left: kept.x - slack.x,
      right: kept.x + slack.x,
      top: kept.y - slack.y,
      bottom: kept.y + slack.y,
    });
    this.focus = undefined;
    this.redraw();
  }

  /**
   * Returns whether the scale changed.
   * @param {number} factor
   * @param {Point} [around] a point of the canvas that stays where it is
   */
  zoomBy(factor, around) {
    const { box, whole = box, landmarks = [] } = this.#content;
    const least = this.#scaleToFit(whole);
    const before = this.scale;
    const scale = Math.min(Math.max(before * factor, least), Math.max(LARGEST_SCALE, before));
    if (scale === before) return false;
    const fixed = around && this.toPlane(around);
    this.#scale = scale;
    if (scale === least) {
      this.#centre = middleOf(whole);
    } else if (around && fixed) {
      const drifted = this.toScreen(fixed);
      this.pan(drifted.x - around.x, drifted.y - around.y);
    } else if (factor > 1 && this.focus) {
      this.#centre = this.focus;
    } else if (
      factor > 1 &&
      landmarks.length > 0 &&
      !landmarks.some((point) => this.#shows(point))
    ) {
      this.#centre = landmarks.reduce((a, b) =>
        distance(a, this.#centre) <= distance(b, this.#centre) ? a : b,
      );
    }
    this.redraw();
    return true;
  }

  /**
   * @param {Point} point becomes the focus, and is brought into view
   * @param {number} [leastScale] to zoom in to
   * @param {number} [room] that the point needs around it, in pixels
   */
  reveal(point, leastScale = 0, room = MARGIN) {
    this.#measure();
    this.focus = this.#revealed = point;
    if (!this.#shows(point, room) || leastScale > this.scale) this.#centre = point;
    if (leastScale > this.scale) this.#scale = leastScale;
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
   * Rings a point with a circle or a hexagon.
   * @param {CanvasRenderingContext2D} context
   * @param {Point} point on the plane
   * @param {{ radius: number, colour: string, hexagon?: boolean }} style
   */
  ring(context, point, { radius, colour, hexagon }) {
    const { x, y } = this.toScreen(point);
    context.beginPath();
    if (hexagon) traceHexagon(context, { x, y }, radius);
    else context.arc(x, y, radius, 0, 2 * Math.PI);
    for (const [width, name] of /** @type {const} */ ([
      [7, "well"],
      [3, colour],
    ])) {
      context.lineWidth = width;
      context.strokeStyle = this.colour(name);
      context.stroke();
    }
  }

  /**
   * Writes sentences on a red strip along the bottom. Each has a line if one line cannot hold all.
   * @param {CanvasRenderingContext2D} context
   * @param {string[]} sentences
   */
  banner(context, sentences) {
    const LINE = 20;
    context.font = `bold 13px ${FONT}`;
    const whole = sentences.join(". ");
    const lines = context.measureText(whole).width < this.width - 10 ? [whole] : sentences;
    const top = this.height - LINE * lines.length;
    context.fillStyle = this.colour("bad");
    context.fillRect(0, top, this.width, LINE * lines.length);
    context.fillStyle = this.colour("on-accent");
    lines.forEach((line, index) =>
      context.fillText(line, this.width / 2, top + LINE * (index + 0.55), this.width),
    );
  }

  redraw() {
    if (this.#pending) return;
    this.#pending = true;
    requestAnimationFrame(() => {
      this.#pending = false;
      const context = this.canvas.getContext("2d");
      this.#measure();
      if (!context || this.width === 0) return;
      this.canvas.width = this.width * devicePixelRatio;
      this.canvas.height = this.height * devicePixelRatio;
      // While all of it is in view, a finger that moves up or down scrolls the page.
      this.canvas.classList.toggle("zoomed", this.scale > this.#scaleToFit(this.#content.box));
      context.scale(devicePixelRatio, devicePixelRatio);
      context.textAlign = "center";
      context.textBaseline = "middle";
      context.lineJoin = "round";
      this.#content.paint(context);
    });
  }

  /** @param {Box} [box] by default the one that it opens with */
  fit(box) {
    this.#scale = box && this.#scaleToFit(box);
    this.#centre = middleOf(box ?? this.#content.box);
    this.focus = this.#revealed;
    this.redraw();
  }
}
