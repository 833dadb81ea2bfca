// What a problem's drawing is given, and the drawing for each problem. A drawing holds no rules:
// it shows what the explanation says.
import { drawDelivery } from "./delivery.js";
import { drawReactor } from "./reactor.js";
import { drawSiege } from "./siege.js";

/**
 * @template Explanation
 * @typedef {object} Scene
 * @property {Explanation} explanation
 * @property {ArrayLike<number> & Iterable<number>} answer
 * @property {(query: string, use: (more: Explanation) => void) => void} ask for another explanation
 * @property {AbortSignal} closed when the drawing is taken off the page
 */

/**
 * @typedef {object} Mistake
 * @property {number} index of the first value of the answer that the output does not have right
 * @property {string} yours the output's value there, or what is wrong with it
 * @property {import("../store.js").Cause[]} causes
 */

/**
 * @typedef {object} Picture
 * @property {HTMLElement[]} parts
 * @property {(mistake: Mistake | undefined) => void} mark
 * @property {(minute: number) => void} [showMinute]
 */

/** @type {Record<string, ((scene: Scene<never>) => Picture) | undefined>} */
export const pictures = { delivery: drawDelivery, siege: drawSiege, reactor: drawReactor };
