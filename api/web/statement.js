// Turns a statement's HTML, which the server renders from its own Markdown, into elements.
import { el } from "./dom.js";

// The page's content security policy lets no string become HTML, except through a policy.
/** @type {{ createHTML: (html: string) => string } | undefined} */
const policy = Reflect.get(window, "trustedTypes")?.createPolicy("statement", {
  createHTML: (/** @type {string} */ html) => html,
});

/** Marks a block that is wider than the page, so that the style sheet can say so. */
const widths = new ResizeObserver((changes) => {
  for (const { target } of changes)
    requestAnimationFrame(() =>
      target.classList.toggle("cut", target.scrollWidth > target.clientWidth),
    );
});

/** @param {Element} block */
function fitIntoPage(block) {
  if (block.matches("h1, h2"))
    return el(block.matches("h1") ? "h3" : "h4", {}, ...block.childNodes);
  if (block.matches("pre")) block.setAttribute("tabindex", "0");
  return block.matches("table") ? el("div", { class: "wide" }, block) : block;
}

/** @param {string} html */
export function statementElements(html) {
  const { body } = new DOMParser().parseFromString(policy?.createHTML(html) ?? html, "text/html");
  const blocks = [...body.children].map(fitIntoPage);
  widths.disconnect();
  for (const block of blocks) if (block.matches("pre, .wide")) widths.observe(block);
  return blocks;
}
