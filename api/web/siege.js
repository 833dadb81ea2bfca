// The camp, a minute at a time, with what happened and the damage so far.
import { button, el, grouped } from "./dom.js";

/** @typedef {{ minute: number, events: { text: string, damage: number }[], total: number, camp: string[] }} Minute */
/** @typedef {{ start: Minute, minutes: Minute[], total: number }} Explanation */

/**
 * @param {string} symbol a cell in the explanation's notation
 * @param {boolean} changed
 */
function cell(symbol, changed) {
  const letter = "ABCDEFGHI".indexOf(symbol) + 1;
  const kind = letter || Number(symbol);
  const sort = symbol === "#" ? "wall" : letter ? "formation" : kind ? "soldier" : "empty";
  const title = kind ? `${sort} of kind ${kind}` : sort;
  const element = el(
    "td",
    { class: changed ? `${sort} changed` : sort, title },
    sort === "empty" ? "" : symbol,
  );
  if (kind) element.style.setProperty("--hue", `${(kind * 160 + 50) % 360}`);
  return element;
}

/**
 * @param {string[]} camp
 * @param {string[]} before
 */
function campRows(camp, before) {
  const columns = [...camp[0]].map((_, column) => el("th", { scope: "col" }, `${column + 1}`));
  const rows = camp.map((symbols, row) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, `${row + 1}`),
      ...[...symbols].map((symbol, column) => cell(symbol, symbol !== before[row][column])),
    ),
  );
  return [el("tr", {}, el("th"), ...columns), ...rows];
}

/** @param {Minute} minute */
function eventItems({ events }) {
  if (events.length === 0) return [el("li", {}, "Nothing happens.")];
  return events.map(({ text, damage }) =>
    el("li", {}, text, damage ? el("strong", {}, ` +${damage}`) : ""),
  );
}

/**
 * @param {import("./pictures.js").Scene<Explanation>} scene
 * @returns {import("./pictures.js").Picture}
 */
export function drawSiege({ explanation: { start, minutes, total }, closed }) {
  const story = [start, ...minutes];
  const last = minutes.length;
  let shown = 0;

  const body = el("tbody");
  const camp = el("table", { class: "camp" }, el("caption", {}, "↑ front"), body);
  const slider = el("input", { type: "range", min: "0", max: `${last}`, "aria-label": "Minute" });
  const readout = el("p", { class: "readout" });
  const meter = el("meter", { max: `${total || 1}`, "aria-label": "Damage so far" });
  const events = el("ul");
  const wrong = el("p", { class: "notice bad wrong", hidden: "" });

  /** @param {number} minute */
  function show(minute) {
    shown = Math.min(Math.max(minute, 0), last);
    const now = story[shown];
    body.replaceChildren(...campRows(now.camp, story[Math.max(shown - 1, 0)].camp));
    events.replaceChildren(...eventItems(now));
    slider.value = `${shown}`;
    meter.value = now.total;
    readout.textContent = `Minute ${shown} of ${last}: damage ${grouped(now.total)} of ${grouped(total)}`;
  }

  slider.addEventListener("input", () => show(slider.valueAsNumber));
  document.addEventListener(
    "keydown",
    (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const typing =
        event.target instanceof Element && event.target.matches("input, textarea, select");
      if (step && !typing && !event.altKey && !event.metaKey) show(shown + step);
    },
    { signal: closed },
  );
  const controls = el(
    "div",
    { class: "controls" },
    button("«", () => show(0), "First minute"),
    button("‹ Back", () => show(shown - 1)),
    slider,
    button("Next ›", () => show(shown + 1)),
    button("»", () => show(last), "Last minute"),
  );
  const key = el(
    "p",
    { class: "hint" },
    "A digit is an idle soldier of that kind, A to I a charging formation of kind 1 to 9, and # a wall. ",
    "Dashed cells changed in this minute. The ← and → keys step through the game.",
  );
  const account = el("div", { role: "status" }, readout, meter, wrong, events);
  show(0);

  return {
    parts: [controls, el("div", { class: "battle" }, camp, account), key],
    mark(mistake) {
      wrong.hidden = !mistake;
      if (!mistake) return;
      wrong.textContent = `Wrong: the output says ${mistake.found}, but the total is ${mistake.expected}.`;
      show(last);
    },
  };
}
