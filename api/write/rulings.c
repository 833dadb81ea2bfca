#include "api/write/rulings.h"

#include "api/base/digest.h"

typedef struct {
    ValueSink sink;
    Digest digest;
} DigestSink;

static void put_value(ValueSink *sink, int64_t value) {
    digest_add(&CONTAINER_OF(sink, DigestSink, sink)->digest, value);
}

static bool solve_with(const Solver *solver, size_t cause, DigestSink *output, Fault *fault) {
    Checkpoint checkpoint = memory_checkpoint(solver->memory);
    bool solved = work_is_wanted(solver->memory, fault) &&
                  solver->problem->literal->solve(solver->instance, one_cause(cause), &output->sink,
                                                  solver->memory, fault);
    memory_rewind(solver->memory, checkpoint);
    return solved;
}

bool explain_rulings(const Solver *solver, Explanation *explanation, Fault *fault) {
    const LiteralSolver *literal = solver->problem->literal;
    DigestSink right = {{put_value, NO_INDEX}};
    bool listing = false;
    for (size_t i = 0; i < literal->cause_count; i++) {
        const Cause *cause = &literal->causes[i];
        if (cause->kind != CAUSE_RULING) {
            continue;
        }
        DigestSink other = {{put_value, NO_INDEX}};
        if ((!listing && !solve_with(solver, NO_CAUSE, &right, fault)) ||
            !solve_with(solver, i, &other, fault)) {
            return false;
        }
        if (!listing) {
            explanation_list(explanation, "rulings");
            listing = true;
        }
        if (!digest_equal(other.digest, right.digest)) {
            explanation_text(explanation, NULL, cause->id);
            explanation_line(explanation,
                             "The answer rests on a ruling. It would differ with the reading %s.",
                             cause->id);
        }
    }
    if (listing) {
        explanation_end(explanation);
    }
    return true;
}
