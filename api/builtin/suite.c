#include "api/builtin/suite.h"

#include <stdio.h>
#include <stdlib.h>

#include "api/builtin/checker.h"
#include "api/builtin/mistakes.h"
#include "api/builtin/practice.h"
#include "api/builtin/test_cache.h"
#include "api/grading/habits.h"
#include "api/read/builder.h"
#include "api/write/answer.h"
#include "api/write/instance.h"

/* A scored test is small enough for hints if the literal solver takes at most this many steps. */
enum { SMALL_COST = 100000 };

typedef struct {
    TestCase test;
    Checker checker;
} BuiltinTest;

static Stream *input_of(TestCase *test, Fault *fault) {
    const Solver *solver = &CONTAINER_OF(test, BuiltinTest, test)->checker.solver;
    return instance_stream(solver->problem, solver->instance, FORMAT_TEXT, solver->memory, fault);
}

static Stream *answer_of(TestCase *test, Fault *fault) {
    const Solver *solver = &CONTAINER_OF(test, BuiltinTest, test)->checker.solver;
    return answer_stream(solver, FORMAT_TEXT, solver->memory, fault);
}

static bool judge(TestCase *test, Judgement *judgement, Fault *fault) {
    Checker *checker = &CONTAINER_OF(test, BuiltinTest, test)->checker;
    const Solver *solver = &checker->solver;
    *judgement = *checker_finish(checker);
    judgement->input_is_small =
        solver->problem->literal->cost(solver->instance, false) <= SMALL_COST;
    return work_is_wanted(solver->memory, fault);
}

TestCase *builtin_test(const Solver *solver, Fault *fault) {
    BuiltinTest *builtin = memory_take(solver->memory, 1, sizeof *builtin, fault);
    if (!builtin) {
        return NULL;
    }
    checker_start(&builtin->checker, solver, WITH_REMAINDER);
    builtin->test = (TestCase){input_of, answer_of, checker_sink(&builtin->checker), judge};
    return &builtin->test;
}

static const BuiltinSuite *builtin_of(const TestSuite *suite) {
    return CONTAINER_OF((TestSuite *)suite, BuiltinSuite, suite);
}

/* Makes the input of the test with this number, and starts the input's solver. */
static bool start_solver(const BuiltinSuite *builtin, int number, Memory *memory, Solver *solver,
                         Fault *fault) {
    if (number > TEST_COUNT) {
        return practice_start(builtin->problem, number - TEST_COUNT, memory, solver, fault);
    }
    if (!work_is_wanted(memory, fault)) {
        return false;
    }
    void *instance = cached_test(builtin->problem, number, builtin->seed, memory, fault);
    *solver = (Solver){builtin->problem, instance, memory};
    return instance && solver_start(solver, LEVEL_SERVICE, fault);
}

static TestCase *open_test(const TestSuite *suite, int number, Memory *memory, Fault *fault) {
    Solver solver;
    return start_solver(builtin_of(suite), number, memory, &solver, fault)
               ? builtin_test(&solver, fault)
               : NULL;
}

static TestCase *open_similar_test(const TestSuite *suite, int number, Memory *memory,
                                   Fault *fault) {
    BuiltinSuite public_suite = {.problem = builtin_of(suite)->problem, .seed = PUBLIC_SEED};
    return open_test(&public_suite.suite, number, memory, fault);
}

static void describe_similar_test(const TestSuite *suite, SimilarTest *similar) {
    snprintf(similar->command, sizeof similar->command,
             "solverd generate %s --test %d --seed " PUBLIC_SEED_NAME, suite->plan.problem,
             similar->number);
    snprintf(similar->path, sizeof similar->path, "/%s/tests/%d?seed=" PUBLIC_SEED_NAME,
             suite->plan.problem, similar->number);
}

static bool diagnose_test(const BuiltinSuite *builtin, const Evidence *evidence, int number,
                          Memory *memory, Diagnosis *diagnosis, Fault *fault) {
    size_t bytes = builtin->suite.bytes_to_find_causes;
    Checkpoint checkpoint = memory_checkpoint(memory);
    Solver solver;
    bool diagnosed = memory_expect(memory, (MemoryNeed){0, bytes, bytes}, fault) &&
                     start_solver(builtin, number, memory, &solver, fault) &&
                     diagnosis_add(diagnosis, &solver, &evidence->details[number]->judgement,
                                   number > TEST_COUNT ? PRACTICE_INPUT : number, fault);
    memory_rewind(memory, checkpoint);
    return diagnosed;
}

/* A cause must reproduce the right outputs too. Those outputs come second, so that they cost
 * nothing when no cause explains the wrong outputs. */
bool builtin_diagnose(const BuiltinSuite *builtin, const Evidence *evidence, Memory *memory,
                      Diagnosis *diagnosis, Fault *fault) {
    for (int number = 1; number <= last_test(evidence->plan); number++) {
        if (is_wrong_output(evidence->tests[number].verdict) && diagnosis_can_change(diagnosis) &&
            !diagnose_test(builtin, evidence, number, memory, diagnosis, fault)) {
            return false;
        }
    }
    for (int number = last_test(evidence->plan); number >= 1; number--) {
        if (evidence->tests[number].verdict == VERDICT_ACCEPTED &&
            diagnosis_has_causes(diagnosis) &&
            !diagnose_test(builtin, evidence, number, memory, diagnosis, fault)) {
            return false;
        }
    }
    return true;
}

static bool find_causes(const TestSuite *suite, const Evidence *evidence, Memory *memory,
                        ExactCauses *causes, Fault *fault) {
    Diagnosis diagnosis = {builtin_of(suite)->problem};
    bool diagnosed = builtin_diagnose(builtin_of(suite), evidence, memory, &diagnosis, fault);
    diagnosis_list(&diagnosis, causes);
    return diagnosed;
}

/* Fills `numbers` with the tests that hints are drawn from, and returns their count. The tests are
 * the judged practice inputs, and as many small scored tests as fit beside the practice set.
 * Returns 0 if the outputs for all these tests are right. */
static int choose_small_tests(const Evidence *evidence, int numbers[MOST_SMALL_INPUTS]) {
    int count = 0;
    bool any_wrong = false;
    for (int number = 1; number <= last_test(evidence->plan); number++) {
        const TestDetails *details = evidence->details[number];
        if (!details || !is_judged_output(evidence->tests[number].verdict)) {
            continue;
        }
        if (number > TEST_COUNT || (details->judgement.input_is_small &&
                                    count + evidence->plan->public_count < MOST_SMALL_INPUTS)) {
            numbers[count++] = number;
            any_wrong |= evidence->tests[number].verdict != VERDICT_ACCEPTED;
        }
    }
    return any_wrong ? count : 0;
}

static Comparison *compare(const BuiltinSuite *builtin, const Evidence *evidence,
                           const int *numbers, int count, Memory *memory, Fault *fault) {
    Comparison *comparison = memory_take(memory, 1, sizeof *comparison, fault);
    if (!comparison) {
        return NULL;
    }
    comparison->problem = builtin->problem;
    comparison->input_count = count;
    comparison->memory = memory;
    comparison->fault = fault;
    for (int i = 0; i < count; i++) {
        Solver solver;
        if (!start_solver(builtin, numbers[i], memory, &solver, fault)) {
            return NULL;
        }
        solver_stop(&solver);
        comparison->inputs[i] =
            (SmallInput){solver.instance, &evidence->details[numbers[i]]->output};
    }
    return comparison_make(comparison) ? comparison : NULL;
}

static Hint *draft_with_evidence(Hints *hints, InputSet inputs, const int *numbers) {
    Hint *draft = hints_draft(hints);
    while (inputs) {
        draft->evidence[numbers[set_take(&inputs)]] = true;
    }
    return draft;
}

static void add_mistake(const Problem *problem, const Mistake *mistake, const int *numbers,
                        Hints *hints) {
    Hint *draft = draft_with_evidence(hints, mistake->evidence, numbers);
    for (size_t i = 0; i < mistake->alternative_count; i++) {
        hint_add_alternative(draft, cause_numbered(problem, mistake->alternatives[i])->id);
    }
    const Cause *cause = cause_numbered(problem, mistake->cause);
    hints_keep(hints, cause->id, cause_kind_name(cause), SUMMARY_START "%s", cause->summary);
}

/* A mistake that shows only on large tests has an exact cause, but no hint from the small inputs.
 * The first exact cause then becomes the hint. Only a full report has exact causes. */
static void add_exact_cause(const Evidence *evidence, const ExactCauses *causes, Hints *hints) {
    if (causes->count == 0) {
        return;
    }
    const ExactCause *cause = &causes->list[0];
    Hint *draft = hints_draft(hints);
    int outputs = 0;
    for (int number = 1; number <= last_test(evidence->plan); number++) {
        Verdict verdict = evidence->tests[number].verdict;
        outputs += verdict != VERDICT_MISSING;
        draft->evidence[number] =
            cause->tried_on_all ? is_wrong_output(verdict) : number == cause->test;
    }
    for (size_t i = 1; i < causes->count; i++) {
        hint_add_alternative(draft, causes->list[i].id);
    }
    if (outputs >= LEAST_INPUTS) {
        hints_keep(hints, cause->id, cause->kind, SUMMARY_START "%s", cause->summary);
    }
}

static bool find_mistakes(const TestSuite *suite, const Evidence *evidence,
                          const ExactCauses *causes, Memory *memory, Hints *hints, Fault *fault) {
    const BuiltinSuite *builtin = builtin_of(suite);
    int numbers[MOST_SMALL_INPUTS] = {0};
    int count = choose_small_tests(evidence, numbers);
    Comparison *comparison = compare(builtin, evidence, numbers, count, memory, fault);
    Mistakes mistakes;
    if (!comparison || !mistakes_find(comparison, &mistakes)) {
        return false;
    }
    draft_with_evidence(hints, mistakes.with_extra_text, numbers);
    keep_extra_text(hints);
    for (size_t i = 0; i < mistakes.count; i++) {
        add_mistake(builtin->problem, &mistakes.list[i], numbers, hints);
    }
    if (mistakes.count == 0 && !comparison->wrong) {
        add_exact_cause(evidence, causes, hints);
    }
    return true;
}

const TestSuite *builtin_suite_start(BuiltinSuite *builtin, const Problem *problem, Seed seed,
                                     const char *seed_label) {
    const TestSet *set = problem->tests;
    ReadOptions to_open = {problem, LEVEL_CONTEST, ANY_LENGTH};
    ReadOptions to_diagnose = {problem, LEVEL_CONTEST, ANY_LENGTH, .to_diagnose = true};
    *builtin = (BuiltinSuite){.problem = problem, .seed = seed};
    builtin->suite = (TestSuite){
        .plan = {problem->name, TEST_COUNT, practice_count(problem), builtin->groups,
                 set->group_count, TEST_COUNT * TEST_POINTS, .has_no_secret = seed == PUBLIC_SEED},
        .other_allowance = {set->time_limit_ms, set->memory_limit_mib},
        .output_limit = (size_t)output_limit_mib(problem) * MEBIBYTE,
        .seed_label = builtin->seed_label,
        .version = builtin->version,
        .bytes_to_open = builder_need(&to_open).usual + sizeof(BuiltinTest),
        .bytes_to_find_causes = builder_need(&to_diagnose).usual,
        .recipe = builtin->recipe,
        .shared_file = test_cache_file(),
        .open_test = open_test,
        .open_similar_test = open_similar_test,
        .describe_similar_test = describe_similar_test,
        .find_causes = find_causes,
        .find_mistakes = find_mistakes};
    memcpy(builtin->suite.allowances, set->allowances, sizeof set->allowances);
    for (size_t i = 0; i < set->group_count; i++) {
        const TestGroup *group = &set->groups[i];
        builtin->groups[i] = (Group){group->name,         group->first,   group->last,
                                     group_points(group), group->summary, group->rulings};
    }
    snprintf(builtin->seed_label, sizeof builtin->seed_label, "%.39s",
             seed_label            ? seed_label
             : seed == PUBLIC_SEED ? PUBLIC_SEED_NAME
                                   : seed_text(seed).text);
    snprintf(builtin->version, sizeof builtin->version, "%.16s %s", problem->name,
             seed_text(seed).text);
    stpcpy(stpcpy(stpcpy(builtin->recipe, builtin->version), " "), builtin->seed_label);
    return &builtin->suite;
}

const TestSuite *builtin_suite_reopen(const char *recipe, int shared_file, Memory *memory,
                                      Fault *fault) {
    BuiltinSuite *builtin = memory_take(memory, 1, sizeof *builtin, fault);
    if (!builtin) {
        return NULL;
    }
    test_cache_adopt(shared_file);
    Message copy = message("%s", recipe);
    char *rest = copy.text;
    const Problem *problem = problem_named(strsep(&rest, " "));
    Seed seed = 0;
    (void)!seed_of_digits(bytes_of(strsep(&rest, " ")), &seed);
    return builtin_suite_start(builtin, problem, seed, rest);
}
