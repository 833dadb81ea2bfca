"""A plain, sound solution: every move looks at everyone who is still waiting."""

n, m = map(int, input().split())
people = [tuple(map(int, input().split())) for _ in range(n)]
steps = {"N": (0, 1), "S": (0, -1), "E": (1, 0), "W": (-1, 0)}
passes = [0] * n
results = [-1] * n
x = y = time = served = 0
for _ in range(m):
    direction, distance = input().split()
    distance = int(distance)
    dx, dy = steps[direction]
    reached = []
    for i in range(served, n):
        px, py, deadline = people[i]
        ahead = (px - x) * dx + (py - y) * dy
        aside = (px - x) * dy + (py - y) * dx
        if aside == 0 and 0 < ahead <= distance:
            reached.append((ahead, i))
    for ahead, i in sorted(reached):
        if i == served:
            late = time + ahead - people[i][2]
            results[i] = (passes[i] + 1) * late if late > 0 else passes[i]
            served += 1
        else:
            passes[i] += 1
    x += dx * distance
    y += dy * distance
    time += distance
for result in results:
    print(result)
