// The map of the route and the people, at a time chosen with a slider.
import { button, el, grouped, recordTable } from "./dom.js";
import { ARROWS, Viewport } from "./viewport.js";

/** @typedef {import("./viewport.js").Point} Point */
/** @typedef {Point & { time: number }} Stop */
/** @typedef {Point & { person: number, deadline: number, served_at: number | null, lateness: number | null, passes: number, result: number }} Person */
/** @typedef {{ route: Stop[], people: Person[] }} Explanation */

const MOST_LABELS = 60;
const STATES = {
  waiting: { sign: "○", colour: "ink", words: "waiting" },
  onTime: { sign: "●", colour: "good", words: "served on time" },
  late: { sign: "▲", colour: "late", words: "served late" },
  never: { sign: "✕", colour: "ink", words: "never served" },
};

/**
 * North is up, while the canvas counts downwards.
 * @param {Point} point
 */
const onPlane = ({ x, y }) => ({ x, y: -y });

/** @param {Point[]} points */
function boxAround(points) {
  const box = { left: 0, top: 0, right: 0, bottom: 0 };
  for (const { x, y } of points.map(onPlane)) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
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
 * Draws each stretch once, however often it is travelled.
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} view
 * @param {Stop[]} stops
 * @param {string} colour
 * @param {number} width
 */
function strokeRoute(context, view, stops, colour, width) {
  const drawn = new Set();
  const points = stops.map((stop) => view.toScreen(onPlane(stop)));
  context.beginPath();
  for (let i = 1; i < points.length; i++) {
    const [from, to] = [points[i - 1], points[i]];
    const key = [from.x, from.y, to.x, to.y].map(Math.round).join();
    if (drawn.has(key)) continue;
    drawn.add(key);
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
  }
  context.strokeStyle = view.colour(colour);
  context.lineWidth = width;
  context.lineCap = "square";
  context.stroke();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} view
 * @param {Person[]} people
 * @param {(person: Person) => { sign: string, colour: string }} stateOf
 */
function paintPeople(context, view, people, stateOf) {
  const visible = people
    .map((person) => ({ person, ...view.toScreen(onPlane(person)) }))
    .filter(({ x, y }) => x > 0 && y > 0 && x < view.width && y < view.height);
  for (const { person, x, y } of visible) {
    const { sign, colour } = stateOf(person);
    view.label(context, sign, { x, y }, colour, visible.length <= MOST_LABELS ? 20 : 12);
  }
  for (const { person, x, y } of visible.length <= MOST_LABELS ? visible : []) {
    view.label(context, `${person.person}`, { x: x + 15, y: y - 15 }, "ink");
  }
}

/** @param {Person[]} people */
function peopleTable(people) {
  const titles = ["Person", "Place", "Deadline", "Served at", "Passes", "Late by", "Result"];
  const rows = people.map(({ person, x, y, deadline, served_at, passes, lateness, result }) => [
    person,
    `(${x}, ${y})`,
    deadline,
    served_at ?? "never",
    passes,
    lateness ?? "–",
    result,
  ]);
  return recordTable("People", titles, rows);
}

function legend() {
  const entries = Object.values(STATES).map(({ sign, colour, words }) => {
    const symbol = el("span", {}, sign);
    symbol.style.color = `var(--${colour})`;
    return el("span", {}, symbol, ` ${words}`);
  });
  return el("div", { class: "legend" }, ...entries, el("span", {}, "↑ north"));
}

/**
 * @param {import("./pictures.js").Scene<Explanation>} scene
 * @returns {import("./pictures.js").Picture}
 */
export function drawDelivery({ explanation: { route, people }, closed }) {
  const end = route[route.length - 1].time;
  const services = people.flatMap(({ served_at }) => served_at ?? []);
  let time = end;
  let travelled = route;
  /** @type {import("./pictures.js").Mistake | undefined} */
  let mistake;

  /** @param {Person} person */
  function stateOf({ served_at, lateness }) {
    if (served_at === null) return time === end ? STATES.never : STATES.waiting;
    return served_at > time ? STATES.waiting : lateness ? STATES.late : STATES.onTime;
  }

  /** @param {CanvasRenderingContext2D} context */
  function paint(context) {
    strokeRoute(context, view, route, "line", 2);
    strokeRoute(context, view, travelled, "accent", 3);
    const origin = view.toScreen({ x: 0, y: 0 });
    view.label(context, "■", origin, "accent");
    view.label(context, "start", { x: origin.x, y: origin.y - 15 }, "accent");
    view.ring(context, onPlane(travelled[travelled.length - 1]), {
      radius: 11,
      colour: "accent",
      caption: mistake && time === people[mistake.index].served_at ? undefined : "robot",
    });
    paintPeople(context, view, people, stateOf);
    if (mistake) {
      const caption = `Wrong: person ${mistake.index + 1}`;
      view.ring(context, onPlane(people[mistake.index]), { radius: 28, colour: "bad", caption });
    }
  }

  const label = "Map of the route. Arrow keys move it; plus and minus zoom.";
  const view = new Viewport(label, boxAround([...route, ...people]), paint, closed);
  const slider = el("input", { type: "range", min: "0", max: `${end}`, "aria-label": "Time" });
  const readout = el("p", { class: "readout", role: "status" });
  const table = peopleTable(people);

  /** @param {number} chosen */
  function show(chosen) {
    time = chosen;
    travelled = routeUntil(route, time);
    const robot = travelled[travelled.length - 1];
    const served = services.filter((at) => at <= time).length;
    slider.value = `${time}`;
    readout.textContent = `Time ${grouped(time)}: the robot is at (${robot.x}, ${robot.y}) and has served ${served} of ${people.length}`;
    view.reveal(onPlane(robot));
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
    button("Previous service", () => show(services.filter((at) => at < time).pop() ?? 0)),
    slider,
    button("Next service", () => show(services.find((at) => at > time) ?? end)),
  );
  show(end);

  return {
    parts: [view.element, legend(), controls, readout, table],
    mark(found) {
      mistake = found;
      table.querySelector(".wrong")?.removeAttribute("class");
      view.redraw();
      if (!found) return;
      const row = table.querySelectorAll("tr")[found.index + 1];
      row.className = "wrong";
      table.scrollTop = row.offsetTop - 2 * row.offsetHeight;
      show(people[found.index].served_at ?? end);
      view.reveal(onPlane(people[found.index]));
    },
  };
}
