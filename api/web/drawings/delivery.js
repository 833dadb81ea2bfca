// The map of the route and the people, at a time chosen with a slider.
import { asOneTabStop, button, el, grouped, recordTable } from "../dom.js";
import { onPlane, paintPeople, paintRoute } from "./route.js";
import { ARROWS, Viewport, distance } from "./viewport.js";

/** @typedef {import("./viewport.js").Point} Point */
/** @typedef {Point & { time: number }} Stop */
/** @typedef {Point & { person: number, deadline: number, served_at: number | null, lateness: number | null, passes: number, result: number, working?: string }} Person */
/** @typedef {{ route: Stop[], people: Person[], pass_times?: number[] }} Explanation */

/** How many pixels apart a chosen person and their nearest neighbour are drawn, at least. */
const ELBOW_ROOM = 36;
const STATES = {
  waiting: { sign: "○", colour: "ink", words: "waiting" },
  onTime: { sign: "●", colour: "good", words: "served on time" },
  late: { sign: "▲", colour: "late", words: "served late" },
  never: { sign: "✕", colour: "ink", words: "never served" },
};

/**
 * The radius of the ring around a person, which leaves room for the person's number.
 * @param {Person} person
 */
const ringOf = ({ person }) => 26 + 8 * `${person}`.length;

/** @param {Point[]} points */
function boxAround(points) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points.map(onPlane)) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

/** @param {import("./viewport.js").Box} box */
const spanOf = ({ left, right, top, bottom }) => Math.max(right - left, bottom - top);

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/**
 * The people but for those who stand far from most, and would shrink the rest to a dot.
 * @param {Person[]} people
 * @param {Stop[]} route
 */
function bulkOf(people, route) {
  const box = boxAround(route);
  const { left, right, top, bottom } = box;
  const room = Math.max(spanOf(box), 10);
  const near = people.filter(
    ({ x, y }) => x >= left - room && x <= right + room && -y >= top - room && -y <= bottom + room,
  );
  if (near.length < 4) return near;
  const middle = { x: median(near.map(({ x }) => x)), y: median(near.map(({ y }) => y)) };
  const usual = median(near.map((person) => distance(person, middle)));
  return near.filter((person) => distance(person, middle) <= 6 * usual);
}

/**
 * The stops up to this time, ending where the robot is.
 * @param {Stop[]} route
 * @param {number} time
 */
function routeUntil(route, time) {
  const next = route.findIndex((stop) => stop.time > time);
  if (next < 0) return route;
  const [from, to] = [route[next - 1], route[next]];
  const x = from.x + Math.sign(to.x - from.x) * (time - from.time);
  const y = from.y + Math.sign(to.y - from.y) * (time - from.time);
  return [...route.slice(0, next), { x, y, time }];
}

/**
 * The result comes second, where a narrow screen shows it too.
 * @param {Person[]} people
 * @param {(person: Person) => void} choose
 */
function peopleTable(people, choose) {
  const titles = ["Person", "Result", "Place", "Deadline", "Served at", "Passes"];
  const rows = people.map((each) => [
    el("button", { "aria-label": `Show person ${each.person}` }, `${each.person}`),
    workingOf(each),
    `(${each.x}, ${each.y})`,
    each.deadline,
    each.served_at ?? "never",
    each.passes,
  ]);
  const table = asOneTabStop(recordTable("People", titles, rows));
  table.addEventListener("click", ({ target }) => {
    const row = target instanceof Element ? target.closest("tbody tr") : null;
    if (row instanceof HTMLTableRowElement) choose(people[row.sectionRowIndex]);
  });
  return table;
}

/** @param {Person} person */
const workingOf = ({ result, working }) =>
  working ? `${result} = ${working.replace("*", "×")}` : `${result}`;

/**
 * Puts the explanation's figures into words.
 * @param {Person} person
 * @param {Person[]} people
 */
function reasonOf({ person, deadline, served_at: served, lateness, passes }, people) {
  const passed = `${passes} pass${passes === 1 ? "" : "es"}`;
  if (lateness)
    return `They are served at time ${served}, ${lateness} past their deadline of ${deadline}, after ${passed}.`;
  if (served !== null)
    return `They are served at time ${served}, in time for their deadline of ${deadline}, so the result is their ${passed}.`;
  const blocker = people.find(({ served_at }) => served_at === null)?.person;
  if (blocker !== person)
    return `They are never served, since person ${blocker} comes first and is still waiting at the end.`;
  return `They are never served, since the robot never comes to them${passes ? ` after person ${person - 1} is served` : ""}.`;
}

/**
 * @param {Person} person
 * @param {Person[]} people
 * @param {number[]} passes their times
 * @param {(time: number) => void} show
 */
function visitSteps(person, people, passes, show) {
  const { served_at: served } = person;
  const steps = passes.map((time, index) => ({
    time,
    words: `Pass ${index + 1}, at time ${time}`,
  }));
  if (served !== null) steps.push({ time: served, words: `Served at time ${served}` });
  const heading = el(
    "p",
    {},
    el("strong", {}, `Person ${person.person}: ${workingOf(person)}. `),
    reasonOf(person, people),
  );
  const buttons = steps.map(({ time, words }) => button(words, () => show(time)));
  return [
    heading,
    asOneTabStop(
      el("div", { class: "controls steps", role: "group", "aria-label": "Visits" }, ...buttons),
    ),
  ];
}

function legend() {
  const entries = Object.values(STATES).map(({ sign, colour, words }) => {
    const symbol = el("span", {}, sign);
    symbol.style.color = `var(--${colour})`;
    return el("span", {}, symbol, ` ${words}`);
  });
  return el(
    "div",
    { class: "legend" },
    ...entries,
    el("span", {}, "■ start"),
    el("span", {}, "◯ the robot, in blue"),
    el("span", {}, "↑ north"),
  );
}

/**
 * @param {import("./pictures.js").Scene<Explanation>} scene
 * @returns {import("./pictures.js").Picture}
 */
export function drawDelivery({ explanation: { route, people }, ask, closed }) {
  const end = route[route.length - 1].time;
  const services = people.flatMap(({ served_at }) => served_at ?? []);
  let time = end;
  let travelled = route;
  /** @type {import("./pictures.js").Mistake | undefined} */
  let mistake;
  /** @type {Person | undefined} */
  let chosen;

  /** @param {Person} person */
  function stateOf({ served_at, lateness }) {
    if (served_at === null) return time === end ? STATES.never : STATES.waiting;
    return served_at > time ? STATES.waiting : lateness ? STATES.late : STATES.onTime;
  }

  /** @param {CanvasRenderingContext2D} context */
  function paint(context) {
    paintRoute(context, view, route, "line");
    paintRoute(context, view, travelled, "accent");
    view.label(context, "■", view.toScreen({ x: 0, y: 0 }), "accent");
    view.ring(context, onPlane(travelled[travelled.length - 1]), { radius: 11, colour: "accent" });
    const wrong = mistake && people[mistake.index];
    if (chosen) view.ring(context, onPlane(chosen), { radius: ringOf(chosen), colour: "ink" });
    if (wrong) view.ring(context, onPlane(wrong), { radius: ringOf(wrong), colour: "bad" });
    const outside = people.length - paintPeople(context, view, people, stateOf, chosen);
    if (wrong)
      view.banner(context, [
        `Person ${wrong.person}`,
        `Yours: ${mistake?.yours}`,
        `Right: ${wrong.result}`,
      ]);
    inView.textContent = outside
      ? `${outside} of ${people.length} people ${outside === 1 ? "is" : "are"} outside the view.`
      : "Everyone is in view.";
  }

  /** @param {Point} at on the canvas */
  function clicked(at) {
    const distances = people.map(onPlane).map((point) => distance(view.toScreen(point), at));
    const nearest = Math.min(...distances);
    if (nearest < ELBOW_ROOM / 2) choose(people[distances.indexOf(nearest)]);
  }

  const label = "Map of the route. Arrow keys move it; plus and minus zoom.";
  const bulk = bulkOf(people, route);
  const home = boxAround([...route, ...bulk]);
  // It opens on the whole route if the people fill a fair part of it, and otherwise on them.
  const box =
    bulk.length < 2 || spanOf(home) < 2.5 * spanOf(boxAround(bulk)) ? home : boxAround(bulk);
  const whole = boxAround([...route, ...people]);
  const view = new Viewport(
    {
      label,
      box,
      home,
      whole,
      landmarks: people.map(onPlane),
      paint,
      clicked,
    },
    closed,
  );
  const slider = el("input", { type: "range", min: "0", max: `${end}`, "aria-label": "Time" });
  const readout = el("p", { class: "readout", role: "status" });
  const inView = el("span", { class: "hint" });
  const everyone = el(
    "p",
    {},
    button("Show everyone", () => view.fit(whole)),
    " ",
    inView,
  );
  const details = el("div", { class: "stack" });
  const table = peopleTable(people, (person) => {
    choose(person);
    view.element.scrollIntoView({ block: "nearest" });
  });
  view.controls.append(button("Whole route", () => view.fit(home)));

  /** @param {number} when */
  function setTime(when) {
    time = when;
    travelled = routeUntil(route, time);
    const robot = travelled[travelled.length - 1];
    const served = services.filter((at) => at <= time).length;
    slider.value = `${time}`;
    readout.textContent = `Time ${grouped(time)}: the robot is at (${robot.x}, ${robot.y}) and has served ${served} of ${people.length}`;
    return robot;
  }

  /** @param {number} when */
  const show = (when) => view.reveal(onPlane(setTime(when)));

  /** @param {number} when */
  function showStep(when) {
    show(when);
    view.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Person} person */
  function choose(person) {
    chosen = person;
    setTime(person.served_at ?? end);
    const nearest = Math.min(...people.map((other) => distance(other, person) || Infinity));
    view.reveal(onPlane(person), ELBOW_ROOM / nearest, ringOf(person));
    details.replaceChildren(...visitSteps(person, people, [], showStep));
    ask(
      `person=${person.person}`,
      ({ pass_times: passes = [] }) =>
        chosen === person &&
        details.replaceChildren(...visitSteps(person, people, passes, showStep)),
    );
  }

  /**
   * @param {Person | undefined} person who is served next, going forwards or backwards
   * @param {number} otherwise the time to show if there is nobody
   */
  function showService(person, otherwise) {
    if (person) return choose(person);
    chosen = undefined;
    details.replaceChildren();
    show(otherwise);
  }

  slider.addEventListener("input", () => show(slider.valueAsNumber));
  view.canvas.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    view.pan(40 * arrow[0], 40 * arrow[1]);
  });
  const controls = el(
    "div",
    { class: "controls" },
    button("Previous service", () =>
      showService(people.filter(({ served_at }) => (served_at ?? end) < time).pop(), 0),
    ),
    slider,
    button("Next service", () =>
      showService(
        people.find(({ served_at }) => (served_at ?? 0) > time),
        end,
      ),
    ),
  );
  setTime(end);

  return {
    parts: [view.element, everyone, controls, readout, details, table, legend()],
    mark(found) {
      mistake = found;
      table.querySelector(".wrong")?.removeAttribute("class");
      view.redraw();
      if (!found) return;
      const row = table.querySelectorAll("tr")[found.index + 1];
      row.className = "wrong";
      table.scrollTop = row.offsetTop - 2 * row.offsetHeight;
      choose(people[found.index]);
    },
  };
}
