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

/** @param {string} id */
export const part = (id) => byId(id, HTMLElement);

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
 * @param {string} title
 * @param {string} text
 */
export const textBlock = (title, text) =>
  el(
    "div",
    {},
    el("p", { class: "hint" }, title),
    el("pre", { tabindex: "0" }, text || "(nothing)"),
  );

/**
 * Scrolls so that as much of an element shows as can, from its top.
 * @param {HTMLElement} element
 */
export function scrollToShow(element) {
  const { top, bottom } = element.getBoundingClientRect();
  if (top < 0 || (bottom > innerHeight && top > 20)) element.scrollIntoView();
}

/**
 * Brings a section into view, and the keyboard's focus with it, unless the student is typing.
 * @param {string} id
 */
export function showSection(id) {
  if (!document.activeElement?.matches("textarea, input")) part(id).focus({ preventScroll: true });
  scrollToShow(part(id));
}

/**
 * Makes the many buttons of a group one stop for Tab. The arrow keys move among them.
 * @template {HTMLElement} Group
 * @param {Group} group
 */
export function asOneTabStop(group) {
  const buttons = [...group.querySelectorAll("button")];
  /** @param {EventTarget | null} stop */
  const setStop = (stop) => buttons.forEach((each) => (each.tabIndex = each === stop ? 0 : -1));
  setStop(buttons[0]);
  group.addEventListener("focusin", ({ target }) => target !== group && setStop(target));
  group.addEventListener("keydown", (event) => {
    const at = buttons.findIndex((each) => each === event.target);
    const places = {
      ArrowLeft: at - 1,
      ArrowUp: at - 1,
      ArrowRight: at + 1,
      ArrowDown: at + 1,
      Home: 0,
      End: buttons.length - 1,
    };
    const next = buttons[Reflect.get(places, event.key)];
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
  return group;
}

/** @param {number} number */
export const grouped = (number) => number.toLocaleString("en");

/**
 * A table in a box that scrolls.
 * @param {string} label
 * @param {string[]} titles
 * @param {(Child | number)[][]} rows
 * @param {(string | number)[]} [total] a last row that stays in view
 */
export function recordTable(label, titles, rows, total) {
  /** @param {(Child | number)[]} cells */
  const row = (cells) =>
    el(
      "tr",
      {},
      ...cells.map((cell, index) =>
        el("td", { "data-title": titles[index] }, typeof cell === "number" ? `${cell}` : cell),
      ),
    );
  const head = el("tr", {}, ...titles.map((title) => el("th", { scope: "col" }, title)));
  const table = el(
    "table",
    { class: "records" },
    el("thead", {}, head),
    el("tbody", {}, ...rows.map(row)),
  );
  if (total) table.append(el("tfoot", {}, row(total)));
  return el("div", { class: "scroller", tabindex: "0", role: "group", "aria-label": label }, table);
}
