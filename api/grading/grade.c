#include "api/grading/grade.h"

#include <stdio.h>

#include "api/read/builder.h"
#include "solvers/core/generate.h"

void grade_start(Grade *grade, const Problem *problem, uint64_t seed, Memory *memory,
                 Fault *fault) {
    *grade = (Grade){.problem = problem,
                     .seed = seed,
                     .memory = memory,
                     .fault = fault,
                     .diagnosis = {.problem = problem}};
    for (int number = 1; number <= TEST_COUNT; number++) {
        Verdict *verdict = &grade->results[number].verdict;
        snprintf(verdict->message, sizeof verdict->message, "no output was given for this test");
    }
}

static bool start_job(Grade *grade, int number) {
    ReadOptions any_test = {grade->problem, LEVEL_CONTEST, ANY_LENGTH, .to_diagnose = true};
    size_t bytes = builder_need(&any_test).usual;
    grade->before_test = memory_mark(grade->memory);
    if (!work_is_wanted(grade->memory, grade->fault) ||
        !memory_expect(grade->memory, (MemoryNeed){0, bytes, bytes}, grade->fault)) {
        return false;
    }
    void *instance =
        generate_test(grade->problem, number, grade->seed, grade->memory, grade->fault);
    grade->job = (Job){grade->problem, instance, grade->memory};
    return instance && job_start(&grade->job, LEVEL_SERVICE, grade->fault);
}

bool grade_open_test(Grade *grade, int number) {
    grade->number = number;
    grade->results[number].opened = true;
    if (!start_job(grade, number)) {
        return false;
    }
    judged_start(&grade->judged, &grade->checker, &grade->job);
    return true;
}

void grade_open_made_test(Grade *grade, int number, const Job *job) {
    grade->number = number;
    grade->results[number].opened = true;
    grade->before_test = memory_mark(grade->memory);
    grade->job = *job;
    judged_start(&grade->judged, &grade->checker, &grade->job);
}

static bool passed(const TestResult *result) {
    return result->opened && !result->failure && result->verdict.finding == FINDING_ACCEPTED;
}

bool grade_close_test(Grade *grade) {
    TestResult *result = &grade->results[grade->number];
    judged_finish(&grade->judged, &grade->checker);
    result->verdict = grade->judged.verdict;
    bool going = passed(result) || diagnosis_add(&grade->diagnosis, &grade->job, &grade->judged,
                                                 grade->number, grade->fault);
    memory_rewind(grade->memory, grade->before_test);
    return going;
}

void grade_fail_test(Grade *grade, int number, Failure failure, const char *message) {
    TestResult *result = &grade->results[number];
    if (result->opened) {
        memory_rewind(grade->memory, grade->before_test);
    }
    result->opened = true;
    result->failure = failure;
    snprintf(result->verdict.message, sizeof result->verdict.message, "%s", message);
}

/* A cause must reproduce the right outputs too. They wait until here, so that a submission with no
 * likely cause, such as a right one, costs nothing more. */
bool grade_finish(Grade *grade) {
    for (int number = 1; number <= TEST_COUNT; number++) {
        if (!passed(&grade->results[number]) || !diagnosis_has_causes(&grade->diagnosis)) {
            continue;
        }
        Judged right = {.verdict = grade->results[number].verdict};
        if (!start_job(grade, number) ||
            !diagnosis_add(&grade->diagnosis, &grade->job, &right, number, grade->fault)) {
            return false;
        }
        memory_rewind(grade->memory, grade->before_test);
    }
    return true;
}

int grade_score(const Grade *grade, int first, int last) {
    int score = 0;
    for (int number = first; number <= last; number++) {
        score += passed(&grade->results[number]) ? TEST_POINTS : 0;
    }
    return score;
}

const char *result_verdict(const TestResult *result) {
    return !result->opened   ? "missing"
           : result->failure ? failure_names[result->failure]
                             : verdict_name(&result->verdict);
}
