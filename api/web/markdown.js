// Renders the Markdown that the statements use: headings, paragraphs, lists, tables and code.
import { el } from "./dom.js";

/** @param {string} text */
const inline = (text) =>
  text
    .split(/(`[^`]+`|\*[^*]+\*)/)
    .map((piece, index) =>
      index % 2 === 0 ? piece : el(piece[0] === "`" ? "code" : "em", {}, piece.slice(1, -1)),
    );

/** @param {string[]} lines */
function table([head, , ...rows]) {
  const row = (/** @type {string} */ line, /** @type {"th" | "td"} */ tag) =>
    el(
      "tr",
      {},
      ...line
        .split("|")
        .slice(1, -1)
        .map((cell) => el(tag, {}, ...inline(cell.trim()))),
    );
  return el(
    "div",
    { class: "wide" },
    el("table", {}, row(head, "th"), ...rows.map((line) => row(line, "td"))),
  );
}

/** @param {string} text */
function block(text) {
  const marker = /^(?:-|\d+\.) /m;
  if (text.startsWith("#"))
    return el(text.startsWith("##") ? "h4" : "h3", {}, text.replace(/^#+ /, ""));
  if (text.startsWith("|")) return table(text.split("\n"));
  if (text.search(marker) !== 0) return el("p", {}, ...inline(text));
  const items = text.split(marker).slice(1);
  return el(
    text[0] === "-" ? "ul" : "ol",
    {},
    ...items.map((item) => el("li", {}, ...inline(item))),
  );
}

/** @param {string} markdown */
export const renderMarkdown = (markdown) =>
  markdown.split(/^```.*\n/m).flatMap((part, index) =>
    index % 2 === 1
      ? [/** @type {HTMLElement} */ (el("pre", { tabindex: "0" }, part))]
      : part
          .split("\n\n")
          .map((text) => text.trim())
          .filter(Boolean)
          .map(block),
  );
