/* The JSON reader through to the solvers, against jansson reading the whole body. */
#include "tests/fuzz/fuzz.h"

static const char *run(FuzzCase fuzz) {
    Answer answer;
    fuzz.question.target = format("/%s", fuzz.problem->name);
    const char *fault = disagreement_in_pieces(fuzz.question, &answer);
    return fault ? fault : disagreement_with_jansson(fuzz.problem, fuzz.question.body, answer);
}
