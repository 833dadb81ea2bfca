/* Grade requests, multipart and JSON, through to the score. */
#include "tests/fuzz/fuzz.h"

static const char *run(Trial trial) {
    Answer answer;
    trial.question.target = format("/%s/grade", trial.problem->name);
    trial.question.content_type = trial.variant & 1 ? "multipart/form-data; boundary=b" : NULL;
    const char *fault = disagreement_in_pieces(trial.question, &answer);
    if (!fault && answer.status == 200 && strcmp(member(answer.body, "tests/19/test"), "20") != 0) {
        return "a grade lacks a test";
    }
    return fault;
}
