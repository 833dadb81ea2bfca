// A plain, sound solution, by the method of reactor.py. It uses iostream as it comes.
#include <algorithm>
#include <iostream>
#include <vector>

using Table = std::vector<std::vector<long long>>;

static int rim;

static void edge(Table &table, int line, int first, int last, int energy) {
    first = std::max(first, -rim);
    last = std::min(last, rim);
    if (first <= last && line <= rim) {
        table[first + rim][std::max(line, -rim) + rim] += energy;
        table[last + rim + 1][std::max(line, -rim) + rim] -= energy;
    }
}

int main() {
    int n = 0, m = 0;
    std::cin >> n >> m;
    rim = n - 1;
    std::vector<long long> by_row(2 * n), by_diagonal(2 * n);
    Table rows(2 * n + 1, by_row), diagonals = rows;
    for (int x = 0, y = 0, z = 0, r = 0, k = 0; m > 0 && std::cin >> x >> y >> z >> r >> k; m--) {
        int u = x - z, h = x - y;
        edge(rows, h - r + 1, u - r + 1, u, k);
        edge(diagonals, h - r + 1 - u, u + 1, u + r - 1, k);
        edge(diagonals, h + r - u, u - r + 1, u, -k);
        edge(rows, h + r, u + 1, u + r - 1, -k);
    }
    for (int u = -rim; u < n; u++) {
        int top = std::max(u, 0) - rim;
        long long energy = 0;
        for (int line = 0; line < 2 * n; line++) {
            by_row[line] += rows[u + rim][line];
            by_diagonal[line] += diagonals[u + rim][line];
            energy += (line < top + rim ? by_row[line] : 0) +
                      (line < top - u + rim ? by_diagonal[line] : 0);
        }
        for (int h = top; h < std::min(u, 0) + n; h++) {
            energy += by_row[h + rim] + by_diagonal[h - u + rim];
            std::cout << energy << " ";
        }
    }
    std::cout << std::endl;
}
