/* The text reader through to the solvers, for solving, validating and explaining. */
#include "tests/fuzz/fuzz.h"

static const char *run(FuzzCase fuzz) {
    const char *name = fuzz.problem->name;
    Question question = fuzz.question;
    Answer solved;
    Answer other;
    question.target = format("/%s", name);
    question.accept = fuzz.variant & 2 ? "text/plain" : NULL;
    const char *fault = disagreement_in_pieces(question, &solved);
    if (fault) {
        return fault;
    }
    bool validating = fuzz.variant & 1;
    const TestGroup *group =
        group_of_test(fuzz.problem->tests, 1 + (int)(fuzz.variant >> 2) % TEST_COUNT);
    question.target = validating ? format("/%s/validate?group=%s", name, group->name)
                                 : format("/%s/explain", name);
    fault = disagreement_in_pieces(question, &other);
    if (!fault && validating && strstr(other.body.data, "{\"valid\": true") &&
        solved.status != 200) {
        return "a valid input cannot be solved";
    }
    return !fault && !validating && other.status != solved.status ? "explain and solve disagree"
                                                                  : fault;
}
