/* Grade requests, multipart and JSON, through to the score. */
#include "tests/fuzz/fuzz.h"

static const char *run(FuzzCase fuzz) {
    Answer answer;
    fuzz.question.target = format("/%s/grade", fuzz.problem->name);
    fuzz.question.content_type = fuzz.variant & 1 ? "multipart/form-data; boundary=b" : NULL;
    const char *fault = disagreement_in_pieces(fuzz.question, &answer);
    if (!fault && answer.status == 200 && strcmp(member(answer.body, "tests/19/test"), "20") != 0) {
        return "a grade lacks a test";
    }
    return fault;
}
