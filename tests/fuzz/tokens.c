/* The default output validator. A | stands between the answer and the output. */
#include "tests/support/tokens.h"
#include "tests/fuzz/fuzz.h"

static const char *run(FuzzCase fuzz) {
    static const char *const arguments[] = {"", "case_sensitive space_change_sensitive",
                                            "float_tolerance 0.1", "float_relative_tolerance 0.5"};
    const char *chosen = arguments[fuzz.variant % COUNT_OF(arguments)];
    char *output = (char *)format("%.*s", (int)fuzz.question.body.size, fuzz.question.body.data);
    const char *answer = strsep(&output, "|");
    bool agree =
        !output || tokens_match(chosen, bytes_of(answer), bytes_of(output), fuzz.question.piece) ==
                       tokens_match_plainly(chosen, answer, output);
    return agree ? NULL : "the two validators differ";
}
