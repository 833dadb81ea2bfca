// The game a minute at a time, and within a minute a board at a time, under a timeline of the damage.
import { campRows } from "./camp.js";
import { button, el, grouped } from "../dom.js";
import { timeline } from "./timeline.js";

/** @typedef {import("./camp.js").Area & { text: string, damage: number, board?: string[], formations?: import("./camp.js").Formation[] }} Event */
/** @typedef {{ minute: number, events: Event[], total: number, camp: string[], formations: import("./camp.js").Formation[] }} Minute */
/** @typedef {{ typed_camp: string[], start: Minute, minutes: Minute[], total: number }} Explanation */
/** @typedef {import("./camp.js").Board & { title: string, events: Event[] }} Step */

/**
 * One step for each board that the minute's events speak of, and one for its end.
 * @param {Minute} minute
 * @param {import("./camp.js").Board} before
 * @returns {Step[]}
 */
function stepsOf(minute, before) {
  /** @type {Step[]} */
  const steps = minute.minute === 0 ? [{ ...before, title: "As typed", events: [] }] : [];
  for (const event of minute.events) {
    if (event.board || steps.length === 0) {
      const board = event.board
        ? { camp: event.board, formations: event.formations ?? [] }
        : before;
      steps.push({ ...board, title: `Step ${steps.length + 1}`, events: [] });
    }
    steps[steps.length - 1].events.push(event);
  }
  return [...steps, { ...minute, title: "End", events: [] }];
}

/**
 * @param {Minute} minute
 * @param {Step} step
 * @param {boolean} gapsClosed
 */
function eventItems({ events }, step, gapsClosed) {
  const items = events.map((event) =>
    el(
      "li",
      step.events.includes(event) ? { class: "current" } : {},
      event.text,
      event.damage ? el("strong", {}, ` +${event.damage}`) : "",
    ),
  );
  if (gapsClosed) items.unshift(el("li", {}, "The soldiers move forward and close the gaps."));
  return items.length ? items : [el("li", {}, "Nothing happens.")];
}

/** @param {number} minute */
const partingWords = (minute) => `A game with that mistake first differs in minute ${minute}.`;

/**
 * Where to look for a wrong total, and what to say about it.
 * @param {Minute[]} story
 * @param {import("./pictures.js").Mistake} mistake
 */
function leadOf(story, { yours, causes }) {
  const parting = causes.find(({ minute }) => minute !== undefined)?.minute;
  const equal = story.findIndex(({ total }) => `${total}` === yours);
  return {
    parting,
    equal,
    words:
      parting !== undefined
        ? partingWords(parting)
        : equal >= 0
          ? `Your ${yours} is the running total after minute ${equal}.`
          : /^-?\d/.test(yours)
            ? `No minute's running total is ${yours}, so no one minute stands out.`
            : `Your total is ${yours}.`,
  };
}

/**
 * @param {import("./pictures.js").Scene<Explanation>} scene
 * @returns {import("./pictures.js").Picture}
 */
export function drawSiege({ explanation: { typed_camp: typed, start, minutes, total }, closed }) {
  const story = [start, ...minutes];
  const last = minutes.length;
  let shown = 0;

  const body = el("tbody");
  const caption = el("caption");
  const camp = el("table", { class: "camp" }, caption, body);
  const readout = el("p", { class: "readout" });
  const stepButtons = el("div", {
    class: "controls",
    role: "group",
    "aria-label": "Boards of this minute",
  });
  const events = el("ul");
  const battle = el(
    "div",
    { class: "battle" },
    camp,
    el("div", { role: "status" }, stepButtons, events),
  );
  const lead = el("p", { class: "wrong", hidden: "" });
  const damages = story.map(({ total }, minute) => total - (story[minute - 1]?.total ?? 0));
  const line = timeline(damages, show, closed);

  /** @param {number} minute */
  function show(minute) {
    shown = Math.min(Math.max(minute, 0), last);
    const now = story[shown];
    const before = story[shown - 1] ?? { camp: typed, formations: [] };
    const gapsClosed =
      shown === 0 &&
      `${now.events.length ? (now.events[0].board ?? typed) : now.camp}` !== `${typed}`;
    const steps = stepsOf(now, before);
    const buttons = steps.map((step, index) => button(step.title, () => showStep(index)));
    /** @param {number} index */
    function showStep(index) {
      // If the page grew shorter at its end, it would scroll, and move the buttons under the finger.
      battle.style.minHeight = `${battle.offsetHeight}px`;
      const step = steps[index];
      const atEnd = index === steps.length - 1;
      body.replaceChildren(...campRows(step, atEnd ? before : step, step.events));
      caption.textContent = `↑ front, ${atEnd ? "at the end of the minute" : step.events.length ? "just before the events in bold" : "as typed"}`;
      events.replaceChildren(...eventItems(now, step, gapsClosed));
      buttons.forEach((each, at) => each.setAttribute("aria-pressed", `${at === index}`));
    }
    const hadFocus = stepButtons.contains(document.activeElement);
    stepButtons.replaceChildren(...buttons);
    if (hadFocus) buttons[buttons.length - 1].focus();
    showStep(steps.length - 1);
    line.point(shown);
    readout.textContent = `Minute ${shown} of ${last}: damage ${grouped(now.total)} of ${grouped(total)}`;
  }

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
    button("Next ›", () => show(shown + 1)),
    button("»", () => show(last), "Last minute"),
  );
  const key = el(
    "p",
    { class: "hint" },
    "A digit is an idle soldier of that kind, and # a wall. A to I is a charging formation of kind 1 to 9, ",
    "with the minute in which it is due. Dashed cells changed in this minute. The ← and → keys step through the game.",
  );
  show(0);

  return {
    parts: [lead, line.element, controls, readout, battle, key],
    showMinute(minute) {
      lead.replaceChildren(partingWords(minute));
      line.flag(minute);
      show(minute);
    },
    mark(mistake) {
      const { parting, equal = -1, words = "" } = mistake ? leadOf(story, mistake) : {};
      const minute = parting ?? equal;
      const alsoEqual = parting !== undefined && equal >= 0;
      lead.hidden = !mistake;
      lead.replaceChildren(
        words,
        " ",
        alsoEqual ? button(`Your total is minute ${equal}'s`, () => show(equal)) : "",
      );
      line.flag(minute);
      if (minute >= 0) show(minute);
    },
  };
}
