// Builds elements. Strings only ever become text nodes, so no input is taken for markup.

/** @typedef {Node | string} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @template {HTMLElement} Type
 * @param {string} id
 * @param {new () => Type} type
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page lacks #${id}`);
  return element;
}

/**
 * @param {string} text
 * @param {() => void} action
 * @param {string} [label] for a text that is only a symbol
 */
export function button(text, action, label) {
  const element = el("button", label ? { "aria-label": label, title: label } : {}, text);
  element.addEventListener("click", action);
  return element;
}

/**
 * A table in a box that scrolls.
 * @param {string} label
 * @param {string[]} titles
 * @param {(string | number)[][]} rows
 */
export function recordTable(label, titles, rows) {
  const head = el("tr", {}, ...titles.map((title) => el("th", { scope: "col" }, title)));
  const body = el("tbody");
  for (const row of rows) body.append(el("tr", {}, ...row.map((cell) => el("td", {}, `${cell}`))));
  const table = el("table", { class: "records" }, el("thead", {}, head), body);
  return el("div", { class: "scroller", tabindex: "0", role: "group", "aria-label": label }, table);
}

/** @param {number} number */
export const grouped = (number) => number.toLocaleString("en");

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
