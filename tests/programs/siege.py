"""A plain, sound solution. Each column is three lists: walls, formations and idle soldiers."""

n, m = map(int, input().split())
attack, charge = {}, {}
for _ in range(n):
    kind, power, minutes = map(int, input().split())
    attack[kind], charge[kind] = power, minutes
lines = [input().strip() for _ in range(10)]
walls = [0] * 10
formations = [[] for _ in range(10)]
idle = [[int(line[c]) for line in lines if line[c] != "0"] for c in range(10)]
damage = 0


def front(c):
    return walls[c] + 3 * len(formations[c])


def kind_at(c, r):
    return idle[c][r - front(c)] if 0 <= r - front(c) < len(idle[c]) else 0


def runs(kinds):
    start = 0
    for end in range(1, 11):
        if end == 10 or kinds[end] != kinds[start]:
            if kinds[start] and end - start >= 3:
                yield start, end
            start = end


def settle(minute):
    global damage
    while True:
        grid = [[kind_at(c, r) for r in range(10)] for c in range(10)]
        used = set()
        for r in range(10):
            for start, end in runs([grid[c][r] for c in range(10)]):
                damage += 100
                for c in range(start, end):
                    used.add((c, r))
                    walls[c] += 1
        for c in range(10):
            for start, end in runs(grid[c]):
                for r in range(start, end - 2, 3):
                    damage += 100
                    used.update([(c, r), (c, r + 1), (c, r + 2)])
                    formations[c].append((grid[c][r], minute + charge[grid[c][r]]))
        if not used:
            return
        for c in range(10):
            left = [grid[c][r] for r in range(10) if grid[c][r] and (c, r) not in used]
            idle[c] = left[: 10 - front(c)]


def launch(minute):
    global damage
    due = [kind for column in formations for kind, at in column if at == minute]
    damage += len(due) * sum(attack[kind] for kind in due)
    for c in range(10):
        formations[c] = [formation for formation in formations[c] if formation[1] != minute]
    settle(minute)


for minute in range(1, m + 1):
    launch(minute)
    op, x, y = map(int, input().split())
    c = x - 1
    if op == 2 and front(c) + len(idle[c]) < 10:
        idle[c].append(y)
    elif op == 1 and y <= walls[c]:
        walls[c] -= 1
    elif op == 1 and kind_at(c, y - 1):
        del idle[c][y - 1 - front(c)]
    settle(minute)
minute = m
while any(formations):
    minute += 1
    launch(minute)
print(damage)
