#include "api/builtin/diagnosis.h"

#include "api/builtin/remainder.h"

/* The literal solver may take this many steps for one output. That is enough for every cause on the
 * largest contest input of delivery and siege, and on reactor's group `small`. */
#define STEP_BUDGET UINT64_C(300000000)

_Static_assert((int)MAX_SUSPECTS <= (int)MOST_EXACT_CAUSES, "every cause must fit in the list");

/* One output under examination. */
typedef struct {
    Diagnosis *diagnosis;
    Solver *solver;
    const Judgement *judgement;
    int test;
    Fault *fault;
    Digest printed; /* all of the output's values */
    uint64_t steps_left;
} Examination;

static void conclude(const Examination *examination, size_t cause, bool reproduced) {
    const LiteralSolver *literal = examination->solver->problem->literal;
    Suspect *suspect = &examination->diagnosis->suspects[cause];
    suspect->ruled_out |= !reproduced;
    /* A program that crashes prints nothing too, so an empty output speaks for no cause. */
    bool speaks_for_cause = examination->judgement->verdict != VERDICT_ACCEPTED &&
                            examination->printed.count > 0 && examination->test != PRACTICE_INPUT;
    bool has_lower_test = suspect->explains && suspect->test < examination->test;
    if (suspect->ruled_out || !speaks_for_cause || has_lower_test) {
        return;
    }
    suspect->explains = true;
    suspect->test = examination->test;
    suspect->minute = cause < literal->cause_count && literal->parting_minute
                          ? literal->parting_minute(examination->solver->instance, cause)
                          : -1;
}

/* Rules out the general causes that would print another number of values than the output has, or
 * would spell the values in another way. Returns whether any general cause is left. */
static bool sift_general_causes(const Examination *examination, size_t answer_length) {
    const Remainder *remainder = &examination->judgement->remainder;
    Suspect *suspects =
        examination->diagnosis->suspects + examination->solver->problem->literal->cause_count;
    bool any = false;
    for (size_t cause = 0; cause < GENERAL_CAUSES; cause++) {
        unsigned extras = cause == GENERAL_AS_LIST       ? HAS_LIST_PUNCTUATION
                          : cause == GENERAL_AS_DECIMALS ? HAS_DECIMALS
                                                         : 0;
        suspects[cause].ruled_out |=
            remainder->extras != extras ||
            general_cause_length(cause, answer_length) != remainder->digest.count;
        any |= !suspects[cause].ruled_out;
    }
    return any;
}

/* The general causes use the fast solver's answer, so they work on an input of any size. The same
 * pass over the answer completes `printed`, since the checker does not digest the right values that
 * an output starts with. */
static bool try_general_causes(Examination *examination) {
    Solver *solver = examination->solver;
    size_t first = solver->problem->literal->cause_count;
    const Suspect *suspects = examination->diagnosis->suspects + first;
    size_t length = solver->problem->answer_length(solver->instance);
    size_t right_values = examination->judgement->right_values;
    size_t needed = sift_general_causes(examination, length) ? length : right_values;
    if (!solver_restart(solver, examination->fault)) {
        return false;
    }
    Digest right = {0};
    Digest right_start = {0};
    Digest predicted[GENERAL_ANOTHER_ORDER] = {{0}};
    const int64_t *values = NULL;
    for (size_t count = 0; right.count < needed && (count = solver_next(solver, &values)) > 0;) {
        for (size_t cause = 0; cause < COUNT_OF(predicted); cause++) {
            for (size_t i = 0; i < count && !suspects[cause].ruled_out; i++) {
                general_cause_print(cause, values[i], right.count + i, length, &predicted[cause]);
            }
        }
        for (size_t i = 0; i < count; i++) {
            digest_add(&right, values[i]);
            right_start = right.count == right_values ? right : right_start;
        }
    }
    Digest printed = digest_join(right_start, examination->judgement->remainder.digest);
    examination->printed = printed;
    for (size_t cause = 0; cause < COUNT_OF(predicted); cause++) {
        conclude(examination, first + cause, digest_equal(predicted[cause], printed));
    }
    conclude(examination, first + GENERAL_AS_LIST, digest_equal(right, printed));
    conclude(examination, first + GENERAL_AS_DECIMALS, digest_equal(right, printed));
    conclude(examination, first + GENERAL_ANOTHER_ORDER,
             right.in_any_order == printed.in_any_order);
    return work_is_wanted(solver->memory, examination->fault);
}

static bool afford(Examination *examination, uint64_t steps) {
    bool affordable = steps <= examination->steps_left;
    examination->steps_left -= affordable ? steps : 0;
    return affordable;
}

static bool predict_for(const Examination *examination, size_t cause, Prediction *prediction) {
    const Solver *solver = examination->solver;
    return work_is_wanted(solver->memory, examination->fault) &&
           predict(solver->problem, solver->instance, one_cause(cause), solver->memory, prediction,
                   examination->fault);
}

/* In some problems one value is much cheaper to work out than all of them. The output's first wrong
 * value then rules out most causes, before their whole output is predicted. */
static bool try_own_cause(Examination *examination, size_t cause) {
    const Solver *solver = examination->solver;
    const Judgement *judgement = examination->judgement;
    uint64_t all_values = solver->problem->literal->cost(solver->instance, false);
    uint64_t one_value = solver->problem->literal->cost(solver->instance, true);
    size_t length = examination->printed.count;
    if (all_values <= STEP_BUDGET && one_value < all_values / 4 && afford(examination, one_value)) {
        Prediction probe = {.only = judgement->right_values, .most_values = length};
        if (!predict_for(examination, cause, &probe)) {
            return false;
        }
        if (probe.digest.count != length || probe.value != judgement->remainder.first_value) {
            conclude(examination, cause, false);
            return true;
        }
    }
    if (!afford(examination, all_values)) {
        examination->diagnosis->suspects[cause].skipped = true;
        return true;
    }
    Prediction whole = {.only = NO_INDEX, .most_values = length};
    if (!predict_for(examination, cause, &whole)) {
        return false;
    }
    conclude(examination, cause, digest_equal(whole.digest, examination->printed));
    return true;
}

static bool any_possible_from(const Diagnosis *diagnosis, size_t first) {
    for (size_t i = first; i < diagnosis->problem->literal->cause_count + GENERAL_CAUSES; i++) {
        if (!diagnosis->suspects[i].ruled_out) {
            return true;
        }
    }
    return false;
}

bool diagnosis_can_change(const Diagnosis *diagnosis) {
    return any_possible_from(diagnosis, 0);
}

/* Whether any cause is still possible and can be tried on the solver's input. */
static bool is_worth_examining(const Diagnosis *diagnosis, const Solver *solver) {
    const LiteralSolver *literal = solver->problem->literal;
    bool affordable = literal->cost(solver->instance, false) <= STEP_BUDGET;
    return any_possible_from(diagnosis, affordable ? 0 : literal->cause_count);
}

bool diagnosis_add(Diagnosis *diagnosis, Solver *solver, const Judgement *judgement, int test,
                   Fault *fault) {
    Examination examination = {diagnosis, solver, judgement,
                               test,      fault,  .steps_left = STEP_BUDGET};
    if (is_worth_examining(diagnosis, solver) && !try_general_causes(&examination)) {
        return false;
    }
    solver_stop(solver); /* the literal solver takes the fast solver's place in memory */
    for (size_t cause = 0; cause < solver->problem->literal->cause_count; cause++) {
        /* The literal solver prints only plain integers. */
        diagnosis->suspects[cause].ruled_out |= judgement->remainder.extras != 0;
        if (!diagnosis->suspects[cause].ruled_out && !try_own_cause(&examination, cause)) {
            return false;
        }
    }
    return true;
}

static bool is_listed(const Suspect *suspect) {
    return suspect->explains && !suspect->ruled_out;
}

bool diagnosis_has_causes(const Diagnosis *diagnosis) {
    for (size_t i = 0; i < MAX_SUSPECTS; i++) {
        if (is_listed(&diagnosis->suspects[i])) {
            return true;
        }
    }
    return false;
}

void diagnosis_list(const Diagnosis *diagnosis, ExactCauses *causes) {
    *causes = (ExactCauses){0};
    for (size_t i = 0; i < MAX_SUSPECTS; i++) {
        const Suspect *suspect = &diagnosis->suspects[i];
        causes->too_large |= suspect->skipped && !suspect->ruled_out;
        if (is_listed(suspect)) {
            const Cause *cause = cause_numbered(diagnosis->problem, i);
            causes->list[causes->count++] =
                (ExactCause){cause->id,     cause_kind_name(cause), cause->summary,
                             suspect->test, suspect->minute,        !suspect->skipped};
        }
    }
}

bool diagnose_output(Solver *solver, const Judgement *judgement, ExactCauses *causes,
                     Fault *fault) {
    Diagnosis diagnosis = {solver->problem};
    if (judgement->verdict != VERDICT_ACCEPTED &&
        !diagnosis_add(&diagnosis, solver, judgement, NO_TEST, fault)) {
        return false;
    }
    diagnosis_list(&diagnosis, causes);
    return true;
}
