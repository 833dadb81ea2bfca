// A plain, sound solution: every move looks at everyone who is still waiting.
const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const [n, m] = lines[0].split(" ").map(Number);
const people = lines.slice(1, 1 + n).map((line, index) => {
  const [x, y, deadline] = line.split(" ").map(Number);
  return { x, y, deadline, index, passes: 0, result: -1 };
});
const steps = { N: [0, 1], S: [0, -1], E: [1, 0], W: [-1, 0] };
let [x, y, time, served] = [0, 0, 0, 0];
for (const line of lines.slice(1 + n, 1 + n + m)) {
  const [dx, dy] = steps[line[0]];
  const distance = Number(line.slice(2));
  const reached = people
    .slice(served)
    .map((person) => ({ person, ahead: (person.x - x) * dx + (person.y - y) * dy }))
    .filter(({ person }) => (dx ? person.y === y : person.x === x))
    .filter(({ ahead }) => ahead > 0 && ahead <= distance)
    .sort((a, b) => a.ahead - b.ahead);
  for (const { person, ahead } of reached) {
    if (person.index === served) {
      const late = time + ahead - person.deadline;
      person.result = late > 0 ? (person.passes + 1) * late : person.passes;
      served++;
    } else person.passes++;
  }
  [x, y, time] = [x + dx * distance, y + dy * distance, time + distance];
}
for (const { result } of people) console.log(String(result));
process.exit(0);
