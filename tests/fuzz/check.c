/* Check and diagnose requests, multipart and JSON, through to the verdict. */
#include "tests/fuzz/fuzz.h"

static const char *run(Trial trial) {
    Answer answer;
    trial.question.target =
        format("/%s/%s", trial.problem->name, trial.variant & 2 ? "diagnose" : "check");
    trial.question.content_type = trial.variant & 1 ? "multipart/form-data; boundary=b" : NULL;
    const char *fault = disagreement_in_pieces(trial.question, &answer);
    if (!fault && answer.status == 200 && strcmp(member(answer.body, "message"), "(absent)") == 0) {
        return "a verdict is not JSON";
    }
    return fault;
}
