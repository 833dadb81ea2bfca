// A plain, sound solution that makes a great deal of garbage.
package course.week1;

import java.util.*;

public class Delivery {
    static class Reach {
        long ahead, aside;
        int person;
    }

    static long[] garbage;

    public static void main(String[] words) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), served = 0;
        long[][] people = new long[n][];
        long[] passes = new long[n], results = new long[n];
        Arrays.fill(results, -1);
        for (int i = 0; i < n; i++) people[i] = new long[] {in.nextLong(), in.nextLong(), in.nextLong()};
        long x = 0, y = 0, time = 0;
        for (int move = 0; move < m; move++) {
            String direction = in.next();
            long distance = in.nextLong();
            int dx = direction.equals("E") ? 1 : direction.equals("W") ? -1 : 0;
            int dy = direction.equals("N") ? 1 : direction.equals("S") ? -1 : 0;
            garbage = new long[10000];
            List<Reach> all = new ArrayList<>();
            for (int i = served; i < n; i++) {
                Reach reach = new Reach();
                reach.ahead = (people[i][0] - x) * dx + (people[i][1] - y) * dy;
                reach.aside = (people[i][0] - x) * dy + (people[i][1] - y) * dx;
                reach.person = i;
                all.add(reach);
            }
            all.removeIf(reach -> reach.aside != 0 || reach.ahead <= 0 || reach.ahead > distance);
            all.sort(Comparator.comparingLong(reach -> reach.ahead));
            for (Reach reach : all) {
                if (reach.person != served) {
                    passes[reach.person]++;
                    continue;
                }
                long late = time + reach.ahead - people[served][2];
                results[served] = late > 0 ? (passes[served] + 1) * late : passes[served];
                served++;
            }
            x += dx * distance;
            y += dy * distance;
            time += distance;
        }
        for (long result : results) System.out.println(result);
    }
}
