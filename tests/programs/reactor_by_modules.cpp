// Right, but too slow: each activation visits every module that it reaches.
#include <algorithm>
#include <cstdio>

static int energies[1599][1599];

int main() {
    int n = 0, m = 0;
    std::scanf("%d %d", &n, &m);
    int rim = n - 1;
    for (int x = 0, y = 0, z = 0, r = 0, k = 0; m > 0; m--) {
        std::scanf("%d %d %d %d %d", &x, &y, &z, &r, &k);
        for (int u = std::max(x - z - r + 1, -rim); u <= std::min(x - z + r - 1, rim); u++) {
            int top = std::max(x - y - r + 1 + std::max(u - x + z, 0), -rim);
            int bottom = std::min(x - y + r - 1 + std::min(u - x + z, 0), rim);
            for (int h = top; h <= bottom; h++) {
                energies[u + rim][h + rim] += k;
            }
        }
    }
    for (int u = -rim; u <= rim; u++) {
        for (int h = std::max(u, 0) - rim; h <= std::min(u, 0) + rim; h++) {
            std::printf("%d ", energies[u + rim][h + rim]);
        }
    }
}
