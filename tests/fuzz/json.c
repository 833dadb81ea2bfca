/* The JSON reader through to the solvers, against jansson reading the whole body. */
#include "tests/fuzz/fuzz.h"

static const char *run(Trial trial) {
    Answer answer;
    trial.question.target = format("/%s", trial.problem->name);
    const char *fault = disagreement_in_pieces(trial.question, &answer);
    return fault ? fault : disagreement_with_jansson(trial.problem, trial.question.body, answer);
}
