// A plain, sound solution, by the method of reactor.py. It reads with a Scanner.
import java.util.Scanner;

class Solution {
    static int rim;

    static void edge(long[][] table, int line, int first, int last, int energy) {
        first = Math.max(first, -rim);
        last = Math.min(last, rim);
        if (first > last || line > rim) return;
        table[first + rim][Math.max(line, -rim) + rim] += energy;
        table[last + rim + 1][Math.max(line, -rim) + rim] -= energy;
    }

    public static void main(String[] words) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        rim = n - 1;
        long[][] rows = new long[2 * n + 1][2 * n], diagonals = new long[2 * n + 1][2 * n];
        for (int i = 0; i < m; i++) {
            int x = in.nextInt(), y = in.nextInt(), z = in.nextInt(), r = in.nextInt(), k = in.nextInt();
            int u = x - z, h = x - y;
            edge(rows, h - r + 1, u - r + 1, u, k);
            edge(diagonals, h - r + 1 - u, u + 1, u + r - 1, k);
            edge(diagonals, h + r - u, u - r + 1, u, -k);
            edge(rows, h + r, u + 1, u + r - 1, -k);
        }
        StringBuilder out = new StringBuilder();
        long[] byRow = new long[2 * n], byDiagonal = new long[2 * n];
        for (int u = -rim; u < n; u++) {
            int top = Math.max(u, 0) - rim;
            long energy = 0;
            for (int line = 0; line < 2 * n; line++) {
                byRow[line] += rows[u + rim][line];
                byDiagonal[line] += diagonals[u + rim][line];
                if (line < top + rim) energy += byRow[line];
                if (line < top - u + rim) energy += byDiagonal[line];
            }
            for (int h = top; h < Math.min(u, 0) + n; h++) {
                energy += byRow[h + rim] + byDiagonal[h - u + rim];
                out.append(energy + " ");
            }
        }
        System.out.println(out.toString().trim());
    }
}
