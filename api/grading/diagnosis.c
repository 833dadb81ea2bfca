#include "api/grading/diagnosis.h"

#include "api/grading/split_digest.h"

/* The literal solver's steps for one output. It is enough for every cause on the largest contest
 * input of delivery and siege, and on reactor's group `small`. */
#define STEP_BUDGET UINT64_C(300000000)

/* One output under examination. */
typedef struct {
    Diagnosis *diagnosis;
    Solver *solver;
    const Judged *judged;
    int test;
    Fault *fault;
    SplitDigest right;
    uint64_t steps_left;
} Examination;

static bool is_reproduced(const Examination *examination, const SplitDigest *digest) {
    return digest_equal(digest->before, examination->right.before) &&
           digest_equal(digest->after, examination->judged->remainder.digest);
}

static void conclude(const Examination *examination, size_t number, bool reproduced) {
    const LiteralSolver *literal = examination->solver->problem->literal;
    const Judged *judged = examination->judged;
    Suspect *suspect = &examination->diagnosis->suspects[number];
    suspect->ruled_out |= !reproduced;
    /* A crash prints nothing too, so an empty output speaks for no cause. */
    bool empty = judged->verdict.index == 0 && judged->remainder.digest.count == 0;
    if (suspect->ruled_out || judged->verdict.finding == FINDING_ACCEPTED || empty ||
        examination->test > TEST_COUNT ||
        (suspect->explains && suspect->test < examination->test)) {
        return;
    }
    suspect->explains = true;
    suspect->test = examination->test;
    suspect->minute = number < literal->cause_count && literal->parting_minute
                          ? literal->parting_minute(examination->solver->instance, number)
                          : -1;
}

/* Rules out the general causes that would print another number of values than the output has, or
 * spell them in another way. Returns whether any is left. */
static bool sift_general_causes(const Examination *examination, size_t answer_length) {
    const Remainder *remainder = &examination->judged->remainder;
    Suspect *suspects =
        examination->diagnosis->suspects + examination->solver->problem->literal->cause_count;
    size_t length = examination->right.split + remainder->digest.count;
    bool any = false;
    for (size_t cause = 0; cause < GENERAL_CAUSES; cause++) {
        unsigned spelling = cause == GENERAL_AS_LIST       ? SPELLED_AS_LIST
                            : cause == GENERAL_AS_DECIMALS ? SPELLED_AS_DECIMALS
                                                           : 0;
        suspects[cause].ruled_out |=
            remainder->spelling != spelling || general_cause_length(cause, answer_length) != length;
        any |= !suspects[cause].ruled_out;
    }
    return any;
}

/* Pulls the right answer once, and passes it through every general cause that is still possible. If
 * none is, it pulls only the values before the first difference, which the other causes need. */
static bool try_general_causes(Examination *examination) {
    Solver *solver = examination->solver;
    size_t first = solver->problem->literal->cause_count;
    const Suspect *suspects = examination->diagnosis->suspects + first;
    size_t length = solver->problem->answer_length(solver->instance);
    size_t needed = sift_general_causes(examination, length) ? length : examination->right.split;
    SplitDigest digests[GENERAL_ANOTHER_ORDER];
    for (size_t cause = 0; cause < COUNT_OF(digests); cause++) {
        digests[cause] = split_digest_start(examination->right.split);
    }
    if (!solver_restart(solver, examination->fault)) {
        return false;
    }
    const int64_t *values = NULL;
    for (size_t index = 0, count = 0; index < needed && (count = solver_next(solver, &values)) > 0;
         index += count) {
        for (size_t i = 0; i < count; i++) {
            examination->right.sink.put(&examination->right.sink, values[i]);
        }
        for (size_t cause = 0; cause < COUNT_OF(digests); cause++) {
            for (size_t i = 0; i < count && !suspects[cause].ruled_out; i++) {
                general_cause_print(cause, values[i], index + i, length, &digests[cause].sink);
            }
        }
    }
    for (size_t cause = 0; cause < COUNT_OF(digests); cause++) {
        conclude(examination, first + cause, is_reproduced(examination, &digests[cause]));
    }
    bool same = is_reproduced(examination, &examination->right);
    conclude(examination, first + GENERAL_AS_LIST, same);
    conclude(examination, first + GENERAL_AS_DECIMALS, same);
    conclude(examination, first + GENERAL_ANOTHER_ORDER,
             examination->right.after.in_any_order ==
                 examination->judged->remainder.digest.in_any_order);
    return work_is_wanted(solver->memory, examination->fault);
}

static bool afford(Examination *examination, uint64_t steps) {
    bool affordable = steps <= examination->steps_left;
    examination->steps_left -= affordable ? steps : 0;
    return affordable;
}

/* Where one value is much cheaper than all, most causes are ruled out by the first wrong one. */
static bool try_literal_cause(Examination *examination, size_t cause) {
    const Solver *solver = examination->solver;
    const Remainder *remainder = &examination->judged->remainder;
    uint64_t all_values = solver->problem->literal->cost(solver->instance, false);
    uint64_t one_value = solver->problem->literal->cost(solver->instance, true);
    size_t split = examination->right.split;
    if (all_values <= STEP_BUDGET && one_value < all_values / 4 && afford(examination, one_value)) {
        SplitDigest probe = split_digest_start(split);
        probe.sink.only = split;
        probe.most_after = remainder->digest.count;
        if (!solver_run_literal(solver, cause, &probe.sink, examination->fault)) {
            return false;
        }
        if (probe.before.count != split || probe.after.count != remainder->digest.count ||
            probe.at_split != remainder->first) {
            conclude(examination, cause, false);
            return true;
        }
    }
    if (!afford(examination, all_values)) {
        examination->diagnosis->suspects[cause].skipped = true;
        return true;
    }
    SplitDigest digest = split_digest_start(split);
    digest.most_after = remainder->digest.count;
    if (!solver_run_literal(solver, cause, &digest.sink, examination->fault)) {
        return false;
    }
    conclude(examination, cause, is_reproduced(examination, &digest));
    return true;
}

static bool is_worth_examining(const Diagnosis *diagnosis, const Solver *solver) {
    const LiteralSolver *literal = solver->problem->literal;
    bool affordable = literal->cost(solver->instance, false) <= STEP_BUDGET;
    for (size_t i = affordable ? 0 : literal->cause_count;
         i < literal->cause_count + GENERAL_CAUSES; i++) {
        if (!diagnosis->suspects[i].ruled_out) {
            return true;
        }
    }
    return false;
}

bool diagnosis_add(Diagnosis *diagnosis, Solver *solver, const Judged *judged, int test,
                   Fault *fault) {
    Examination examination = {diagnosis,  solver, judged,
                               test,       fault,  split_digest_start(judged->verdict.index),
                               STEP_BUDGET};
    if (is_worth_examining(diagnosis, solver) && !try_general_causes(&examination)) {
        return false;
    }
    solver_stop(solver); /* the literal solver takes its place in memory */
    for (size_t cause = 0; cause < solver->problem->literal->cause_count; cause++) {
        /* A literal solver prints plain integers. */
        diagnosis->suspects[cause].ruled_out |= judged->remainder.spelling != 0;
        if (!diagnosis->suspects[cause].ruled_out && !try_literal_cause(&examination, cause)) {
            return false;
        }
    }
    return true;
}

bool diagnose_one(Diagnosis *diagnosis, Solver *solver, const Judged *judged, Fault *fault) {
    *diagnosis = (Diagnosis){.problem = solver->problem};
    return judged->verdict.finding == FINDING_ACCEPTED ||
           diagnosis_add(diagnosis, solver, judged, 0, fault);
}

void judged_start(Judged *judged, Checker *checker, const Solver *solver) {
    remainder_start(&judged->remainder,
                    literal_longest_output(solver->problem->answer_length(solver->instance)));
    checker_start(checker, solver);
    checker->remainder = &judged->remainder.sink;
}

void judged_finish(Judged *judged, Checker *checker) {
    judged->verdict = *checker_finish(checker);
    remainder_finish(&judged->remainder);
    if (checker->decoder.encoding == ENCODING_NOT_TEXT) {
        judged->remainder.spelling |= SPELLED_AS_JUNK;
    }
}

const Cause *diagnosis_cause(const Diagnosis *diagnosis, size_t number) {
    const Suspect *suspect = &diagnosis->suspects[number];
    return suspect->explains && !suspect->ruled_out ? cause_numbered(diagnosis->problem, number)
                                                    : NULL;
}

bool diagnosis_has_causes(const Diagnosis *diagnosis) {
    for (size_t i = 0; i < MAX_SUSPECTS; i++) {
        if (diagnosis_cause(diagnosis, i)) {
            return true;
        }
    }
    return false;
}

bool diagnosis_skipped_some(const Diagnosis *diagnosis) {
    for (size_t i = 0; i < MAX_SUSPECTS; i++) {
        if (diagnosis->suspects[i].skipped && !diagnosis->suspects[i].ruled_out) {
            return true;
        }
    }
    return false;
}
