// The benchmark's inputs, as JSON requests, at any multiple of the contest's largest size.
import { generate } from "../support/server.mjs";

let state = 1;
const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
const repeat = (length, make) => Array.from({ length }, (_, index) => make(index));

export function reactor(scale, size = Math.round(800 * Math.sqrt(scale))) {
  const activations = repeat(300000 * scale, () => {
    const centre = [below(size), below(size), below(size)];
    centre[below(3)] = 0;
    const [x, y, z] = centre;
    return { x, y, z, radius: 1 + below(Math.round(size * 1.5)), energy: 1 + below(5000) };
  });
  return { size, activations };
}

/** The robot circles, and passes every person on each lap. */
function delivery(scale, directions, place) {
  const count = 300 * scale;
  const spot = (index) => place(1 + ((index * 7919) % 99999), index);
  return {
    people: repeat(count, (index) => ({ ...spot(index), deadline: 1 + below(1e9) })),
    moves: repeat(10000 * scale, (index) => ({
      direction: directions[index % directions.length],
      distance: 100000,
    })),
  };
}

export const deliveryOnOneLine = (scale) => delivery(scale, "EW", (x) => ({ x, y: 0 }));

export const deliveryOnASquare = (scale) =>
  delivery(scale, "ENWS", (along, index) => {
    const side = index & 2 ? 100000 : 0;
    return index & 1 ? { x: along, y: side } : { x: side, y: along };
  });

export function siege(scale) {
  const request = JSON.parse(generate("siege", "max", 1, "--json"));
  return { ...request, commands: repeat(scale, () => request.commands).flat() };
}

export function asText(request) {
  const members = Object.values(request);
  const header = members.filter((member) => typeof member[0] !== "string");
  const line = (row) =>
    typeof row === "string"
      ? row
      : Object.values(row)
          .map((value) => ({ remove: 1, add: 2 })[value] ?? value)
          .join(" ");
  const rows = members.filter(Array.isArray).flat().map(line);
  return `${header.map((member) => member.length ?? member).join(" ")}\n${rows.join("\n")}\n`;
}

/** As Python's json.dumps(request, sort_keys=True) writes it. */
export const asPython = (request) =>
  JSON.stringify(request, ["activations", "energy", "radius", "size", "x", "y", "z"]).replace(
    /[:,]/g,
    "$& ",
  );

export function withShuffledKeys({ size, activations }) {
  const shuffled = (record) =>
    Object.entries(record)
      .map((member) => [below(1000), member])
      .sort(([a], [b]) => a - b)
      .map(([, member]) => member);
  return JSON.stringify({
    size,
    activations: activations.map((record) => Object.fromEntries(shuffled(record))),
  });
}
