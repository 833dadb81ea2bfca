#include "api/grading/hints.h"

#include "api/grading/habits.h"
#include "api/grading/mistakes.h"
#include "api/grading/test_cache.h"

/* A hint can carry several bits, and a program can choose which mistakes to show. So a student's
 * hints never see the details of a scored test. */
static bool gather(const Grade *grade, Memory *memory, Evidence *evidence) {
    *evidence = (Evidence){grade->problem, grade->results[1].run != NULL, grade->uses_files};
    for (int number = 1; number <= LAST_NUMBER; number++) {
        const TestOutcome *result = &grade->results[number];
        if (!result->opened) {
            continue;
        }
        evidence->given |= set_of(number);
        *(result_passed(result) ? &evidence->accepted : &evidence->failed[result->failure]) |=
            set_of(number);
        if (is_practice(number) || grade->audience == FOR_TEACHER) {
            evidence->outputs[number] = result->output;
            evidence->runs[number] = result->run;
        }
    }
    for (int number = 1; number <= LAST_NUMBER && evidence->failed[NO_FAILURE]; number++) {
        const TestOutcome *result = &grade->results[number];
        Solver solver;
        if (!evidence->outputs[number] || !result->small || result->failure) {
            continue;
        }
        evidence->instances[number] =
            !is_practice(number)
                ? cached_test(grade->problem, number, grade->seed, memory, grade->fault)
            : practice_start(grade->problem, number - TEST_COUNT, memory, &solver, grade->fault)
                ? solver.instance
                : NULL;
        if (!evidence->instances[number]) {
            return false;
        }
    }
    return true;
}

static bool add(Hints *hints, Hint hint) {
    bool adding = hint.evidence && hints->count < MAX_HINTS;
    if (adding) {
        hints->list[hints->count++] = hint;
    }
    return adding;
}

/* For a mistake that shows only on large tests. */
static void add_exact_cause(const Grade *grade, const Evidence *evidence, Hints *hints) {
    Hint hint = {0};
    for (size_t i = 0; i < MAX_SUSPECTS && set_size(evidence->given) >= 3; i++) {
        const Cause *cause = diagnosis_cause(&grade->diagnosis, i);
        const Suspect *suspect = &grade->diagnosis.suspects[i];
        if (cause && !hint.id) {
            hint = hint_of_cause(cause, suspect->skipped ? set_of(suspect->test)
                                                         : evidence->failed[NO_FAILURE]);
        } else if (cause && hint.alternative_count < MAX_ALTERNATIVES) {
            hint.alternatives[hint.alternative_count++] = cause->id;
        }
    }
    add(hints, hint);
}

static bool differ_only_in_spaces(Bytes output, Bytes answer) {
    while ((answer = bytes_trim(answer)).size > 0 && (output = bytes_trim(output)).size > 0 &&
           output.data[0] == answer.data[0]) {
        answer = bytes_after(answer, 1);
        output = bytes_after(output, 1);
    }
    return answer.size == 0 && bytes_trim(output).size == 0;
}

/* Values with nothing between them cannot be read, so only the right answers are looked for. */
static bool find_run_together(const Evidence *evidence, Memory *memory, NumberSet *found,
                              Fault *fault) {
    for (int number = TEST_COUNT + 1; number <= LAST_NUMBER; number++) {
        char text[EXCERPT_SIZE + EXCERPT_END_SIZE];
        Bytes answer;
        Checkpoint checkpoint = memory_checkpoint(memory);
        if (!(evidence->failed[NO_FAILURE] & set_of(number))) {
            continue;
        }
        if (!practice_answer(evidence->problem, number - TEST_COUNT, memory, &answer, fault)) {
            return false;
        }
        *found |= differ_only_in_spaces(excerpt_join(evidence->outputs[number], text), answer)
                      ? set_of(number)
                      : 0;
        memory_rewind(memory, checkpoint);
    }
    return true;
}

/* A failure hides the rest if it is what most runs end in. */
static void add_failures(const Evidence *evidence, bool hiding, Hints *hints) {
    static const Failure failures[] = {FAILURE_RUNTIME_ERROR, FAILURE_TIME_LIMIT,
                                       FAILURE_MEMORY_LIMIT, FAILURE_OUTPUT_LIMIT};
    for (size_t i = 0; i < COUNT_OF(failures); i++) {
        if ((2 * set_size(evidence->failed[failures[i]]) > set_size(evidence->given)) == hiding) {
            add(hints, habit_of_failure(evidence, failures[i]));
        }
    }
}

static bool list_hints(const Grade *grade, const Evidence *evidence, Memory *memory, Hints *hints) {
    Mistakes mistakes;
    if (add(hints, habit_wrong_seed(evidence)) || add(hints, habit_uses_files(evidence))) {
        return true;
    }
    add_failures(evidence, true, hints);
    NumberSet run_together = 0;
    if (!find_run_together(evidence, memory, &run_together, grade->fault)) {
        return false;
    }
    if (!add(hints, habit_no_output(evidence)) && !add(hints, habit_no_spaces(run_together))) {
        if (!mistakes_find(evidence, memory, &mistakes, grade->fault)) {
            return false;
        }
        add(hints, habit_extra_text(mistakes.with_extra_text));
        for (size_t i = 0; i < mistakes.count; i++) {
            add(hints, mistakes.list[i]);
        }
        if (mistakes.count == 0 && mistakes.wrong_values == 0 && grade->audience == FOR_TEACHER) {
            add_exact_cause(grade, evidence, hints);
        }
    }
    add_failures(evidence, false, hints);
    return true;
}

static bool choose_example(const Grade *grade, const Evidence *evidence, Memory *memory,
                           Hints *hints) {
    NumberSet wrong = evidence->given & ~evidence->accepted & ~SCORED_TESTS;
    NumberSet showing = hints->count > 0 ? hints->list[0].evidence & wrong : 0;
    if (!wrong) {
        return true;
    }
    Example *example = &hints->example;
    example->number = set_lowest(showing ? showing : wrong);
    example->input = practice_input(grade->problem, example->number - TEST_COUNT);
    const TestOutcome *result = &grade->results[example->number];
    example->failure = failure_names[result->failure];
    if (result->output) {
        example->output = excerpt_both_ends(result->output, 20, 10);
    }
    if (result->run && result->failure) {
        example->errors = run_errors(result->run);
    }
    Bytes answer;
    return practice_answer(grade->problem, example->number - TEST_COUNT, memory, &answer,
                           grade->fault) &&
           snprintf(example->answer, sizeof example->answer, "%.*s", (int)answer.size,
                    answer.data) >= 0;
}

/* The small inputs and the search are held outside the request's claim. They are under 2 MiB, and
 * are freed before anything can wait. Only the cancellation is passed on. */
typedef struct {
    MemoryLimiter limiter;
    const Memory *request;
} Unlimited;

static bool expect_any(MemoryLimiter *limiter, MemoryNeed need, Fault *fault) {
    (void)need;
    return work_is_wanted(CONTAINER_OF(limiter, Unlimited, limiter)->request, fault);
}

static bool is_wanted(MemoryLimiter *limiter, Fault *fault) {
    return expect_any(limiter, (MemoryNeed){0}, fault);
}

static bool grow_freely(MemoryLimiter *limiter, size_t total, Fault *fault) {
    (void)total;
    return is_wanted(limiter, fault);
}

bool grade_find_hints(Grade *grade) {
    Unlimited unlimited = {{expect_any, grow_freely, is_wanted}, grade->memory};
    Memory memory = {&unlimited.limiter};
    Evidence evidence;
    bool found = gather(grade, &memory, &evidence) &&
                 list_hints(grade, &evidence, &memory, &grade->hints) &&
                 choose_example(grade, &evidence, &memory, &grade->hints);
    memory_release(&memory);
    return found;
}
