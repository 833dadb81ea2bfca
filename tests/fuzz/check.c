/* Check and diagnose requests, multipart and JSON, through to the verdict. */
#include "tests/fuzz/fuzz.h"

static const char *run(FuzzCase fuzz) {
    Answer answer;
    fuzz.question.target =
        format("/%s/%s", fuzz.problem->name, fuzz.variant & 2 ? "diagnose" : "check");
    fuzz.question.content_type = fuzz.variant & 1 ? "multipart/form-data; boundary=b" : NULL;
    const char *fault = disagreement_in_pieces(fuzz.question, &answer);
    if (!fault && answer.status == 200 && strcmp(member(answer.body, "message"), "(absent)") == 0) {
        return "a verdict is not JSON";
    }
    return fault;
}
