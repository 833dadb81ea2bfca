// A solution as most students write one, for the benchmark.
import java.util.*;

public class Delivery {
    static long unitsTo(long x, long y, int dx, int dy, long distance) {
        long ahead = x * dx + y * dy, aside = x * dy + y * dx;
        return aside == 0 && ahead >= 1 && ahead <= distance ? ahead : 0;
    }

    public static void main(String[] words) {
        Scanner in = new Scanner(System.in);
        int count = in.nextInt(), moves = in.nextInt(), served = 0;
        long[] xs = new long[count], ys = new long[count], deadlines = new long[count];
        long[] passes = new long[count], results = new long[count];
        Arrays.fill(results, -1);
        for (int i = 0; i < count; i++) {
            xs[i] = in.nextLong();
            ys[i] = in.nextLong();
            deadlines[i] = in.nextLong();
        }
        long x = 0, y = 0, time = 0;
        while (moves-- > 0) {
            char direction = in.next().charAt(0);
            long distance = in.nextLong();
            int dx = direction == 'E' ? 1 : direction == 'W' ? -1 : 0;
            int dy = direction == 'N' ? 1 : direction == 'S' ? -1 : 0;
            for (long gone = 0; served < count; served++) {
                long units = unitsTo(xs[served] - x, ys[served] - y, dx, dy, distance);
                if (units <= gone) break;
                gone = units;
                long lateness = time + gone - deadlines[served];
                results[served] = lateness > 0 ? (passes[served] + 1) * lateness : passes[served];
            }
            for (int i = served; i < count; i++) {
                if (unitsTo(xs[i] - x, ys[i] - y, dx, dy, distance) > 0) passes[i]++;
            }
            x += dx * distance;
            y += dy * distance;
            time += distance;
        }
        for (long result : results) System.out.println(result);
    }
}
