#include "runner/grade_program.h"

#include <sys/stat.h>

#include "runner/diagnostics.h"
#include "runner/find_lines.h"
#include "runner/memory_file.h"

/* Each time-out on a scored test costs the limit that it has passed. Once the time-outs have cost
 * this much, a time-out also ends the tests of its group whose input is at least half as large. */
#define TIME_OUT_BUDGET (60 * SECOND)

/* The public tests carry no points. So they end after this many time-outs, or once their runs have
 * worked and slept for this long. */
enum { MOST_PUBLIC_TIME_OUTS = 2 };
#define PUBLIC_TIME_BUDGET (30 * SECOND)

/* A test with its input in a file. */
typedef struct {
    Memory memory;
    OpenTest open;
    int input;
    size_t input_size;
    int number; /* 0 while there is no test */
} ReadyTest;

/* The runs on one range of tests. */
typedef struct {
    Grade *grade;
    Program *program;
    bool stops_at_a_pass, has_passed;
    int time_outs;
    int64_t time_used, time_out_cost;
    /* The tests of this group are skipped if their input is at least half as large as this size. */
    const Group *ended_group;
    size_t timed_out_size;
} Runner;

static bool prepare_test(Grade *grade, int number, ReadyTest *test) {
    test->number = number;
    if (!grade_open_test(grade, number, &test->memory, &test->open)) {
        return false;
    }
    test->input = input_file_of(test->open.test, grade->fault);
    struct stat status = {0};
    fstat(test->input, &status);
    test->input_size = (size_t)status.st_size;
    return test->input >= 0;
}

static void drop_test(ReadyTest *test) {
    close_if_open(&test->input);
    memory_release(&test->memory);
    test->number = 0;
}

static bool is_skipped(const Runner *runner, int number, const ReadyTest *test) {
    const Group *group = runner->ended_group;
    return group && number <= group->last && 2 * test->input_size >= runner->timed_out_size;
}

static void note_time_out(Runner *runner, int number, const ReadyTest *test, const RunResult *run) {
    const TestPlan *plan = &runner->grade->suite->plan;
    runner->time_outs++;
    runner->time_out_cost += run->end == RUN_OVER_SLEEP ? SLEEP_LIMIT : run->limits.cpu_time;
    if (runner->time_out_cost >= TIME_OUT_BUDGET && !is_public(plan, number)) {
        runner->ended_group = group_containing(plan, number);
        runner->timed_out_size = test->input_size;
    }
}

static bool finish_test(Runner *runner, int number, ReadyTest *test) {
    Grade *grade = runner->grade;
    RunResult *run = memory_take(grade->memory, 1, sizeof *run, grade->fault);
    if (!run || !program_wait(runner->program, run, &test->open.sink, grade->fault)) {
        return false;
    }
    test->open.details->run = run;
    if (run->cpu_time > grade->slowest_time) {
        grade->slowest_time = run->cpu_time;
    }
    runner->time_used += run->cpu_time + run->sleep_time;
    if (!run_succeeded(run)) {
        grade->report.tests[number].verdict = run_verdict(run);
    }
    if (grade->report.tests[number].verdict == VERDICT_TIME_LIMIT) {
        note_time_out(runner, number, test, run);
    }
    bool closed = grade_close_test(grade, number, &test->open);
    runner->has_passed |= grade->report.tests[number].verdict == VERDICT_ACCEPTED;
    return closed;
}

static bool is_ruled_out(const Grade *grade, int number) {
    const TestSuite *suite = grade->suite;
    return suite->stops_before && suite->stops_before(suite, grade->report.tests, number);
}

/* The test's twin if that has been run, or else 0. */
static int finished_twin(const Grade *grade, int number) {
    int twin = grade->suite->twins ? grade->suite->twins[number] : 0;
    const TestVerdict *test = &grade->report.tests[twin];
    return twin && test->verdict != VERDICT_MISSING && !test->skipped ? twin : 0;
}

/* While the program runs on one test, the next test is made. `next` is NULL for the last test. */
static bool run_test(Runner *runner, int number, ReadyTest *test, ReadyTest *next) {
    Grade *grade = runner->grade;
    if (is_ruled_out(grade, number)) {
        grade->report.tests[number] = (TestVerdict){VERDICT_MISSING, .skipped = true};
        return true;
    }
    if (finished_twin(grade, number)) {
        grade_copy_test(grade, number, finished_twin(grade, number));
        return true;
    }
    if (!test->number && !prepare_test(grade, number, test)) {
        return false;
    }
    bool skipped = is_skipped(runner, number, test);
    if (!skipped && !program_start(runner->program, test->input, grade->fault)) {
        return false;
    }
    if (next && !finished_twin(grade, number + 1) && !prepare_test(grade, number + 1, next)) {
        return false;
    }
    if (skipped) {
        grade->report.tests[number] = (TestVerdict){VERDICT_TIME_LIMIT, .skipped = true};
        return true;
    }
    return finish_test(runner, number, test);
}

static bool has_had_enough(const Runner *runner, int number) {
    const TestPlan *plan = &runner->grade->suite->plan;
    if (!is_public(plan, number)) {
        return false;
    }
    if (runner->time_outs >= MOST_PUBLIC_TIME_OUTS ||
        (runner->stops_at_a_pass && runner->has_passed)) {
        return true;
    }
    return !plan->public_tests_count &&
           runner->time_used >= scaled_time(&runner->program->options, PUBLIC_TIME_BUDGET);
}

/* Each range gets a new sandbox. So a run on a public test, whose output the student sees, never
 * shares a sandbox with a run on a scored test. */
static bool run_range(Runner *runner, int first, int last, Progress *progress) {
    Grade *grade = runner->grade;
    ReadyTest tests[2] = {{.input = -1}, {.input = -1}};
    bool going = true;
    for (int number = first; number <= last && going && !has_had_enough(runner, number); number++) {
        if (progress) {
            grade_score(grade);
            progress(grade, number);
        }
        going = run_test(runner, number, &tests[number % 2],
                         number < last ? &tests[(number + 1) % 2] : NULL);
        drop_test(&tests[number % 2]);
    }
    supervisor_stop(&runner->program->supervisor);
    drop_test(&tests[0]);
    drop_test(&tests[1]);
    return going;
}

bool run_public_tests(Grade *grade, Program *program, Progress *progress) {
    const TestPlan *plan = &grade->suite->plan;
    if (!run_range(&(Runner){grade, program}, plan->scored_count + 1, last_test(plan), progress)) {
        return false;
    }
    grade->uses_files = seems_to_use_files(grade, program);
    return true;
}

bool passes_a_public_test(Program *program, bool *passes, Fault *fault) {
    const TestPlan *plan = &program->suite->plan;
    Memory memory = {0};
    Runner runner = {grade_create(program->suite, FOR_STUDENT, &memory, fault), program,
                     .stops_at_a_pass = true};
    bool ran = runner.grade && run_range(&runner, plan->scored_count + 1, last_test(plan), NULL);
    *passes = runner.has_passed;
    memory_release(&memory);
    return ran;
}

static bool fails_a_public_test(const Grade *grade) {
    const TestPlan *plan = &grade->suite->plan;
    for (int number = plan->scored_count + 1; number <= last_test(plan); number++) {
        if (grade->report.tests[number].verdict != VERDICT_ACCEPTED) {
            return true;
        }
    }
    return false;
}

/* Unless the public tests count, they serve only the hints, so a right program need not be run on
 * them. */
static bool run_tests(Grade *grade, Program *program, bool may_keep_files, Progress *progress) {
    bool public_first = may_keep_files || grade->suite->plan.public_tests_count;
    bool wants_lines = !program->options.is_trusted;
    if (public_first && !run_public_tests(grade, program, progress)) {
        return false;
    }
    if (wants_lines && may_keep_files && fails_a_public_test(grade)) {
        find_lines(grade, program);
    }
    if (!run_range(&(Runner){grade, program}, 1, grade->suite->plan.scored_count, progress)) {
        return false;
    }
    if (passed_every_test(&grade->report)) {
        grade->findings = (Findings){0};
        return true;
    }
    if (!public_first && !run_public_tests(grade, program, progress)) {
        return false;
    }
    if (wants_lines && !may_keep_files) {
        find_lines(grade, program);
    }
    return true;
}

static void give_compile_error(Grade *grade, const Program *program) {
    const TestPlan *plan = &grade->suite->plan;
    grade->report.compiler_output = &program->compiler_output;
    grade->report.error_place = place_of_error(&program->project, &program->compiler_output);
    grade->report.similar_test = (SimilarTest){0};
    grade->findings = (Findings){0};
    for (int number = 1; number <= last_test(plan); number++) {
        grade->report.tests[number] =
            (TestVerdict){is_public(plan, number) ? VERDICT_MISSING : VERDICT_COMPILE_ERROR};
        grade->details[number] = NULL;
    }
}

bool grade_program(Grade *grade, Program *program, bool may_keep_files, Progress *progress) {
    grade->report.language = program->from_source ? language_names[program->language] : NULL;
    grade->report.files = program->files_used;
    grade->report.passed_over = program->passed_over;
    grade->time_factor = program->options.time_factor > 0 ? program->options.time_factor : 1;
    if (!program->compile_error && !run_tests(grade, program, may_keep_files, progress)) {
        return false;
    }
    /* With stand-ins in its source, a program may have failed only because solverd could not read
     * the source. So the student is told just that, and nothing about the outputs. */
    if (program->compile_error || (program->has_stand_ins && !passed_every_test(&grade->report))) {
        give_compile_error(grade, program);
    }
    return grade_finish(grade);
}
