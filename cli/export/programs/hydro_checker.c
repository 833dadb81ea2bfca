/* Hydro's checker. Like solverd, it lets any white space separate the values. Hydro's own
 * comparison would also require the answer's line breaks.
 *
 *     checker INPUT OUTPUT ANSWER
 *
 * It answers on stderr as a testlib checker does, and needs nothing but libc. */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>

enum { ACCEPTED, WRONG_ANSWER, FAILED = 3 };

typedef enum { UTF_8, UTF_16_LE, UTF_16_BE } Encoding;

typedef struct {
    FILE *file;
    Encoding encoding;
} Text;

/* Opens a file behind its byte order mark, if it has one. */
static Text text_open(const char *path) {
    Text text = {fopen(path, "rb"), UTF_8};
    if (text.file) {
        int first = getc(text.file);
        int second = getc(text.file);
        if (first == 0xff && second == 0xfe) {
            text.encoding = UTF_16_LE;
        } else if (first == 0xfe && second == 0xff) {
            text.encoding = UTF_16_BE;
        } else if (first != 0xef || second != 0xbb || getc(text.file) != 0xbf) {
            rewind(text.file);
        }
    }
    return text;
}

/* An answer is ASCII, so all other characters may as well be one. */
static int next_character(const Text *text) {
    int first = getc(text->file);
    if (text->encoding == UTF_8 || first == EOF) {
        return first;
    }
    int second = getc(text->file);
    int high = text->encoding == UTF_16_BE ? first : second;
    int low = text->encoding == UTF_16_BE ? second : first;
    return high == 0 && low != EOF ? low : '?';
}

static int first_of_value(const Text *text) {
    int c = next_character(text);
    while (isspace(c)) {
        c = next_character(text);
    }
    return c;
}

static bool ends_value(int c) {
    return c == EOF || isspace(c);
}

static bool have_same_values(const Text *output, const Text *answer) {
    for (;;) {
        int found = first_of_value(output);
        int expected = first_of_value(answer);
        if (found == EOF && expected == EOF) {
            return true;
        }
        while (!ends_value(found) || !ends_value(expected)) {
            if (found != expected) {
                return false;
            }
            found = next_character(output);
            expected = next_character(answer);
        }
    }
}

int main(int argc, char **argv) {
    Text output = text_open(argc > 3 ? argv[2] : "");
    Text answer = text_open(argc > 3 ? argv[3] : "");
    /* Hydro takes a failure for its own only if stderr is empty. */
    if (!output.file || !answer.file) {
        return FAILED;
    }
    bool same = have_same_values(&output, &answer);
    if (ferror(output.file) || ferror(answer.file)) {
        return FAILED;
    }
    fputs(same ? "ok all values are right\n" : "wrong answer the values differ\n", stderr);
    return same ? ACCEPTED : WRONG_ANSWER;
}
