/* Reactor, in O(n^2 + m).
 *
 * Module (x, y, z) stands in column u = x - z, at height h = x - y counted downwards. In each
 * column a hexagon is a range of heights: +k at its top and -k just below its bottom, in a
 * difference array.
 *
 * From one column to the next, each of those two marks follows a row (h stays the same) or a
 * diagonal (h - u stays the same). So a mark is itself a range of columns on one line, and a second
 * difference array, across the columns, records where it starts and ends. */
#include <stdio.h>

enum { MAX_SIZE = 800, LINES = 2 * MAX_SIZE };

/* By column and then line, both counted from 0. The last of each takes what lies beyond.
 * Unsigned sums may wrap on the way, and still end right, since an answer is at most 1.5 * 10^9. */
static unsigned rows[LINES][LINES], diagonals[LINES][LINES];
static int size;

/* The input is up to 8 MB, which scanf would be slow to read. */
static int read_character(void) {
    static char buffer[1 << 16];
    static size_t at, end;
    if (at == end) {
        at = 0;
        end = fread(buffer, 1, sizeof buffer, stdin);
    }
    return at < end ? buffer[at++] : EOF;
}

static int read_number(void) {
    int c = read_character();
    while (c != EOF && c < '0') {
        c = read_character();
    }
    int number = 0;
    for (; c >= '0'; c = read_character()) {
        number = number * 10 + (c - '0');
    }
    return number;
}

static char *write_number(char *at, unsigned number) {
    char digits[10];
    int count = 0;
    do {
        digits[count++] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    while (count > 0) {
        *at++ = digits[--count];
    }
    return at;
}

/* What lies before the reactor counts from its first column or line. */
static int slot(int position) {
    int index = position + size - 1;
    return index < 0 ? 0 : index > 2 * size - 1 ? 2 * size - 1 : index;
}

/* Puts a mark on a line, in the columns from `first` up to but not including `end`. */
static void mark(unsigned lines[LINES][LINES], int line, int first, int end, unsigned energy) {
    lines[slot(first)][slot(line)] += energy;
    lines[slot(end)][slot(line)] -= energy;
}

static void activate(int u, int h, int reach, unsigned energy) {
    mark(rows, h - reach, u - reach, u, energy);
    mark(diagonals, h - u + reach + 1, u - reach, u, -energy);
    mark(diagonals, h - u - reach, u, u + reach + 1, energy);
    mark(rows, h + reach + 1, u, u + reach + 1, -energy);
}

static void print_column(int u) {
    /* All the marks so far on each line, and then their sums down the column. */
    static unsigned on_row[LINES], on_diagonal[LINES], above_row[LINES], above_diagonal[LINES];
    static char text[LINES * sizeof "1500000000"];
    for (int line = 0; line < 2 * size - 1; line++) {
        on_row[line] += rows[slot(u)][line];
        on_diagonal[line] += diagonals[slot(u)][line];
        above_row[line] = on_row[line] + (line ? above_row[line - 1] : 0);
        above_diagonal[line] = on_diagonal[line] + (line ? above_diagonal[line - 1] : 0);
    }
    char *at = text;
    for (int h = (u > 0 ? u : 0) + 1 - size; h < (u < 0 ? u : 0) + size; h++) {
        at = write_number(at, above_row[slot(h)] + above_diagonal[slot(h - u)]);
        *at++ = ' ';
    }
    if (u == size - 1) {
        at[-1] = '\n';
    }
    fwrite(text, 1, (size_t)(at - text), stdout);
}

int main(void) {
    size = read_number();
    for (int count = read_number(); count > 0; count--) {
        int x = read_number();
        int y = read_number();
        int z = read_number();
        int radius = read_number();
        unsigned energy = (unsigned)read_number();
        /* From anywhere in the reactor, 2 * size covers all of it. */
        activate(x - z, x - y, (radius < 2 * size ? radius : 2 * size) - 1, energy);
    }
    for (int u = 1 - size; u < size; u++) {
        print_column(u);
    }
    return 0;
}
