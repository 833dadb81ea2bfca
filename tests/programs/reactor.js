// A plain, sound solution, by the method of reactor.py. It ends with process.exit.
const data = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [n, m] = data;
const rim = n - 1;
const table = () => Array.from({ length: 2 * n + 1 }, () => new Array(2 * n).fill(0));
const [rows, diagonals] = [table(), table()];
function edge(table, line, first, last, energy) {
  [first, last, line] = [Math.max(first, -rim), Math.min(last, rim), Math.max(line, -rim)];
  if (first > last || line > rim) return;
  table[first + rim][line + rim] += energy;
  table[last + rim + 1][line + rim] -= energy;
}
for (let i = 0; i < m; i++) {
  const [x, y, z, r, k] = data.slice(2 + 5 * i, 7 + 5 * i);
  const [u, h] = [x - z, x - y];
  edge(rows, h - r + 1, u - r + 1, u, k);
  edge(diagonals, h - r + 1 - u, u + 1, u + r - 1, k);
  edge(diagonals, h + r - u, u - r + 1, u, -k);
  edge(rows, h + r, u + 1, u + r - 1, -k);
}
const energies = [];
const [byRow, byDiagonal] = [new Array(2 * n).fill(0), new Array(2 * n).fill(0)];
for (let u = -rim; u < n; u++) {
  const top = Math.max(u, 0) - rim;
  let energy = 0;
  for (let line = 0; line < 2 * n; line++) {
    byRow[line] += rows[u + rim][line];
    byDiagonal[line] += diagonals[u + rim][line];
    if (line < top + rim) energy += byRow[line];
    if (line < top - u + rim) energy += byDiagonal[line];
  }
  for (let h = top; h < Math.min(u, 0) + n; h++)
    energies.push((energy += byRow[h + rim] + byDiagonal[h - u + rim]));
}
console.log(energies.join(" "));
process.exit(0);
