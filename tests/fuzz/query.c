/* Paths, queries and headers, and the generators behind them. The body's lines are the target, and
 * the headers Accept and Content-Type. */
#include "tests/fuzz/fuzz.h"

static const char *run(FuzzCase fuzz) {
    char *rest = (char *)format("%.*s", (int)fuzz.question.body.size, fuzz.question.body.data);
    Question question = {.target = format("/%s%s", fuzz.problem->name, strsep(&rest, "\n")),
                         .piece = 9};
    question.accept = strsep(&rest, "\n");
    question.content_type = rest;
    bool is_test = strstr(question.target, "/tests/");
    bool generates = is_test || strstr(question.target, "/generate");
    bool reads = generates || strstr(question.target, "/tests") ||
                 strstr(question.target, "/statement") || strstr(question.target, "/practice") ||
                 strstr(question.target, "/output-name");
    if (!reads) {
        question.body = bytes_of(fuzz.problem->samples[0]);
    } else if (strstr(question.target, "=max") ||
               (is_test && strtol(strstr(question.target, "/tests/") + 7, NULL, 10) > 7)) {
        return NULL; /* too slow here, and made by the same code */
    }
    Answer answer;
    const char *fault = disagreement_in_pieces(question, &answer);
    if (fault || !generates || answer.status != 200) {
        return fault;
    }
    Answer validity = post(format("/%s/validate", fuzz.problem->name), answer.body.data);
    return strcmp(member(validity.body, "valid"), "true") == 0 ? NULL : validity.body.data;
}
