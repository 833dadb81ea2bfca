"""A plain, sound solution. Each edge of a hexagon is a range in a difference table."""

import sys

data = sys.stdin.read().split()
n, m = int(data[0]), int(data[1])
rim = n - 1
# Going down a column, a hexagon starts on one edge and ends on another. Those run along a row h or a
# diagonal h - u, where u is the column.
rows = [[0] * (2 * n) for _ in range(2 * n + 1)]
diagonals = [[0] * (2 * n) for _ in range(2 * n + 1)]


def edge(table, line, first, last, energy):
    first, last = max(first, -rim), min(last, rim)
    if first <= last and line <= rim:
        line = max(line, -rim)
        table[first + rim][line + rim] += energy
        table[last + rim + 1][line + rim] -= energy


for i in range(m):
    x, y, z, r, k = map(int, data[2 + 5 * i : 7 + 5 * i])
    u, h = x - z, x - y
    edge(rows, h - r + 1, u - r + 1, u, k)
    edge(diagonals, h - r + 1 - u, u + 1, u + r - 1, k)
    edge(diagonals, h + r - u, u - r + 1, u, -k)
    edge(rows, h + r, u + 1, u + r - 1, -k)

energies = []
by_row = [0] * (2 * n)
by_diagonal = [0] * (2 * n)
for u in range(-rim, n):
    for line in range(2 * n):
        by_row[line] += rows[u + rim][line]
        by_diagonal[line] += diagonals[u + rim][line]
    top = max(u, 0) - rim
    energy = sum(by_row[: top + rim]) + sum(by_diagonal[: top - u + rim])
    for h in range(top, min(u, 0) + n):
        energy += by_row[h + rim] + by_diagonal[h - u + rim]
        energies.append(energy)
print(" ".join(map(str, energies)))
