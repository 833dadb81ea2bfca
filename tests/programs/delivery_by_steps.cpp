// Right, but too slow: the robot goes one unit at a time.
#include <cstdio>
#include <unordered_map>
#include <vector>

int main() {
    int n = 0, m = 0;
    std::scanf("%d %d", &n, &m);
    std::unordered_map<long long, int> person_at;
    std::vector<long long> deadlines(n), passes(n), results(n, -1);
    const long long row = 4000000007;
    for (int i = 0; i < n; i++) {
        long long x = 0, y = 0;
        std::scanf("%lld %lld %lld", &x, &y, &deadlines[i]);
        person_at[y * row + x] = i;
    }
    long long place = 0, time = 0;
    for (int served = 0; m > 0; m--) {
        char way = 0;
        int distance = 0;
        std::scanf(" %c %d", &way, &distance);
        for (; distance > 0; distance--) {
            place += way == 'N' ? row : way == 'S' ? -row : way == 'E' ? 1 : -1;
            time++;
            auto found = person_at.find(place);
            if (found != person_at.end() && found->second == served) {
                long long late = time - deadlines[served];
                results[served] = late > 0 ? (passes[served] + 1) * late : passes[served];
                served++;
            } else if (found != person_at.end()) {
                passes[found->second]++;
            }
        }
    }
    for (long long result : results) {
        std::printf("%lld\n", result);
    }
}
