// Paints delivery's route and people on a viewport.

/** @typedef {import("./viewport.js").Point} Point */
/** @typedef {import("./viewport.js").Viewport} Viewport */

const MOST_LARGE = 60;
const MOST_ARROWS = 150;

/**
 * North is up, while the canvas counts downwards.
 * @param {Point} point
 */
export const onPlane = ({ x, y }) => ({ x, y: -y });

/**
 * The stretches of the route that are on the canvas, cut to it, each once however often it is travelled.
 * @param {Viewport} view
 * @param {Point[]} stops
 */
function visibleStretches(view, stops) {
  const within = (/** @type {number} */ value, /** @type {number} */ most) =>
    Math.round(Math.min(Math.max(value, -9), most + 9));
  const points = stops
    .map((stop) => view.toScreen(onPlane(stop)))
    .map(({ x, y }) => ({ x: within(x, view.width), y: within(y, view.height) }));
  /** @type {Map<string, [Point, Point]>} */
  const stretches = new Map();
  for (let i = 1; i < points.length; i++) {
    const [from, to] = [points[i - 1], points[i]];
    stretches.set([from.x, from.y, to.x, to.y].join(), [from, to]);
  }
  return [...stretches.values()];
}

/**
 * An arrow stands short of the middle, so that those of a stretch travelled both ways stay apart.
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} view
 * @param {Point[]} stops
 * @param {string} colour
 */
export function paintRoute(context, view, stops, colour) {
  const stretches = visibleStretches(view, stops);
  context.beginPath();
  for (const [from, to] of stretches) {
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (length < 30 || stretches.length > MOST_ARROWS) continue;
    const [dx, dy] = [(7 * (to.x - from.x)) / length, (7 * (to.y - from.y)) / length];
    const tip = { x: from.x + 0.42 * (to.x - from.x), y: from.y + 0.42 * (to.y - from.y) };
    context.moveTo(tip.x - dx - dy, tip.y - dy + dx);
    context.lineTo(tip.x, tip.y);
    context.lineTo(tip.x - dx + dy, tip.y - dy - dx);
  }
  context.strokeStyle = view.colour(colour);
  context.lineWidth = 2;
  context.lineCap = "round";
  context.stroke();
}

/**
 * A number goes in the first corner where it meets no sign and no other number, or else is left out.
 * In a crowd, only the chosen person has a number. Returns how many people are on the canvas.
 * @template {Point & { person: number }} Person
 * @param {CanvasRenderingContext2D} context
 * @param {Viewport} view
 * @param {Person[]} people
 * @param {(person: Person) => { sign: string, colour: string }} stateOf
 * @param {Person | undefined} chosen
 */
export function paintPeople(context, view, people, stateOf, chosen) {
  const visible = people
    .map((person) => ({ person, ...view.toScreen(onPlane(person)) }))
    .filter(({ x, y }) => x > 0 && y > 0 && x < view.width && y < view.height);
  const few = visible.length <= MOST_LARGE;
  for (const { person, x, y } of visible) {
    const { sign, colour } = stateOf(person);
    view.label(context, sign, { x, y }, colour, few ? 18 : 11);
  }
  const taken = visible.map(({ x, y }) => ({ x, y, reach: 7 }));
  const numbered = visible.filter(({ person }) => few || person === chosen);
  numbered.sort((a, b) => Number(b.person === chosen) - Number(a.person === chosen));
  for (const { person, x, y } of numbered) {
    const reach = 3 + 4.5 * `${person.person}`.length;
    const corners = [
      [1, -1],
      [-1, -1],
      [1, 1],
      [-1, 1],
    ].map(([right, down]) => ({ x: x + right * (reach + 6), y: y + down * 15, reach }));
    const place =
      corners.find((box) =>
        taken.every(
          (other) =>
            Math.abs(box.x - other.x) >= reach + other.reach || Math.abs(box.y - other.y) >= 14.5,
        ),
      ) ??
      (person === chosen && corners[0]);
    if (!place) continue;
    taken.push(place);
    view.label(context, `${person.person}`, place, "ink");
  }
  return visible.length;
}
