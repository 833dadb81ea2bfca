#include "api/grading/grade.h"

#include <stdio.h>

#include "api/grading/hints.h"
#include "api/grading/test_cache.h"
#include "api/read/builder.h"

/* The most steps of the literal solver for a scored test that hints look at, and the most that is
 * read of an output for their sake. */
enum { SMALL_COST = 100000, LONGEST_FOR_HINTS = 16 * 1024 };

static bool take_output(Sink *sink, Bytes bytes) {
    Grade *grade = CONTAINER_OF(sink, Grade, sink);
    const TestOutcome *result = &grade->results[grade->number];
    size_t wanted = result->small ? LONGEST_FOR_HINTS : EXCERPT_SIZE;
    size_t kept = result->output->total;
    if (kept < wanted) {
        sink_write(&grade->decoder.sink, bytes_first(bytes, wanted - kept + 4));
    }
    return sink_write(checker_sink(&grade->checker), bytes) ||
           (result->output->total < wanted && grade->decoder.encoding != ENCODING_NOT_TEXT);
}

void grade_start(Grade *grade, const Problem *problem, uint64_t seed, Memory *memory,
                 Fault *fault) {
    *grade = (Grade){.problem = problem,
                     .seed = seed,
                     .memory = memory,
                     .fault = fault,
                     .diagnosis = {.problem = problem},
                     .sink = {take_output}};
    for (int number = 1; number <= TEST_COUNT; number++) {
        Verdict *verdict = &grade->results[number].verdict;
        snprintf(verdict->message, sizeof verdict->message, "no output was given for this test");
    }
}

size_t test_bytes(const Problem *problem) {
    ReadOptions any_test = {problem, LEVEL_CONTEST, ANY_LENGTH, .to_diagnose = true};
    return builder_need(&any_test).usual;
}

bool grade_make_solver(const Grade *grade, int number, Memory *memory, Solver *solver) {
    if (is_practice(number)) {
        return practice_start(grade->problem, number - TEST_COUNT, memory, solver, grade->fault);
    }
    size_t bytes = test_bytes(grade->problem);
    if (!work_is_wanted(memory, grade->fault) ||
        !memory_expect(memory, (MemoryNeed){0, bytes, bytes}, grade->fault)) {
        return false;
    }
    *solver =
        (Solver){grade->problem,
                 cached_test(grade->problem, number, grade->seed, memory, grade->fault), memory};
    return solver->instance && solver_start(solver, LEVEL_SERVICE, grade->fault);
}

/* It expects the excerpts of all outputs from the start, so that the need never rises. */
bool grade_announce_test(Grade *grade, int number, size_t more_bytes) {
    TestOutcome *result = &grade->results[number];
    ReadOptions to_solve = {grade->problem, LEVEL_CONTEST, ANY_LENGTH};
    size_t bytes = size_max(test_bytes(grade->problem), builder_need(&to_solve).usual + more_bytes);
    for (int other = 1; other <= LAST_NUMBER; other++) {
        bytes += grade->results[other].output ? 0 : sizeof(Excerpt);
    }
    grade->number = number;
    result->opened = true;
    if (!memory_expect(grade->memory, (MemoryNeed){0, bytes, bytes}, grade->fault) ||
        !(result->output = memory_take(grade->memory, 1, sizeof(Excerpt), grade->fault))) {
        return false;
    }
    excerpt_start(result->output);
    decoder_start(&grade->decoder, &result->output->sink, NULL);
    grade->before_test = memory_checkpoint(grade->memory);
    return true;
}

static bool start_judging(Grade *grade) {
    grade->results[grade->number].small =
        is_practice(grade->number) ||
        grade->problem->literal->cost(grade->solver.instance, false) <= SMALL_COST;
    judged_start(&grade->judged, &grade->checker, &grade->solver);
    return true;
}

bool grade_make_test(Grade *grade) {
    return grade_make_solver(grade, grade->number, grade->memory, &grade->solver) &&
           start_judging(grade);
}

bool grade_open_test(Grade *grade, int number) {
    return grade_announce_test(grade, number, 0) && grade_make_test(grade);
}

bool grade_open_made_test(Grade *grade, int number, const Solver *solver) {
    grade->solver = *solver;
    return grade_announce_test(grade, number, 0) && start_judging(grade);
}

bool result_passed(const TestOutcome *result) {
    return result->opened && !result->failure && result->verdict.finding == FINDING_ACCEPTED;
}

bool grade_close_test(Grade *grade) {
    TestOutcome *result = &grade->results[grade->number];
    judged_finish(&grade->judged, &grade->checker);
    (void)!decoder_finish(&grade->decoder);
    result->verdict = result->failure ? result->verdict : grade->judged.verdict;
    bool going = result_passed(result) || result->failure || grade->audience != FOR_TEACHER ||
                 diagnosis_add(&grade->diagnosis, &grade->solver, &grade->judged, grade->number,
                               grade->fault);
    memory_rewind(grade->memory, grade->before_test);
    return going;
}

void grade_fail_test(Grade *grade, int number, Failure failure, const char *message) {
    TestOutcome *result = &grade->results[number];
    result->opened = true;
    result->failure = failure;
    result->verdict = (Verdict){0};
    snprintf(result->verdict.message, sizeof result->verdict.message, "%s", message);
}

/* A cause must reproduce the right outputs too. They wait until here, so that a submission with no
 * likely cause, such as a right one, costs nothing more. */
bool grade_finish(Grade *grade) {
    for (int number = LAST_NUMBER; number >= 1; number--) {
        if (!result_passed(&grade->results[number]) || !diagnosis_has_causes(&grade->diagnosis)) {
            continue;
        }
        Checkpoint checkpoint = memory_checkpoint(grade->memory);
        Judged right = {.verdict = grade->results[number].verdict};
        if (!grade_make_solver(grade, number, grade->memory, &grade->solver) ||
            !diagnosis_add(&grade->diagnosis, &grade->solver, &right, number, grade->fault)) {
            return false;
        }
        memory_rewind(grade->memory, checkpoint);
    }
    return grade_find_hints(grade);
}

int grade_score(const Grade *grade, int first, int last) {
    int score = 0;
    for (int number = first; number <= last; number++) {
        score += result_passed(&grade->results[number]) ? TEST_POINTS : 0;
    }
    return score;
}

const char *result_verdict(const TestOutcome *result) {
    return !result->opened   ? "missing"
           : result->failure ? failure_names[result->failure]
                             : verdict_name(&result->verdict);
}

void grade_for_student(const Grade *grade, StudentReport *report) {
    const TestSet *set = grade->problem->tests;
    *report = (StudentReport){grade->problem->name,
                              grade->language,
                              grade_score(grade, 1, TEST_COUNT),
                              TEST_COUNT * TEST_POINTS,
                              .group_count = set->group_count,
                              .compile_error = grade->compiler_output != NULL,
                              .hints = grade->hints};
    for (size_t i = 0; i < set->group_count; i++) {
        const TestGroup *group = &set->groups[i];
        report->groups[i] =
            (GroupMark){group->name, group->first, group->last,
                        grade_score(grade, group->first, group->last), group_points(group)};
        for (int number = group->first; number <= group->last; number++) {
            report->tests[number] = (TestMark){group->name, result_verdict(&grade->results[number]),
                                               grade_score(grade, number, number), TEST_POINTS};
        }
    }
    for (int number = TEST_COUNT + 1; number <= LAST_NUMBER; number++) {
        report->practised |= grade->results[number].opened;
    }
    if (grade->compiler_output) {
        report->compiler_output = excerpt_first_lines(grade->compiler_output, SIZE_MAX);
    }
}
