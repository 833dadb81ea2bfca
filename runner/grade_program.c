#include "runner/grade_program.h"

#include "runner/file_use.h"

enum { MOST_PRACTICE_HANGS = 2 };

typedef struct {
    Memory memory;
    Solver solver;
    Trial trial;
} TestRun;

#define NO_TEST ((TestRun){.trial.files = {-1, -1}})

static bool prepare_test(TestRun *run, const Grade *grade, int number, Message *why) {
    return (grade_make_solver(grade, number, &run->memory, &run->solver) ||
            message_set(why, "%s", grade->fault->detail)) &&
           trial_open(&run->trial, &run->solver, why);
}

static void drop_test(TestRun *run) {
    trial_close(&run->trial);
    memory_release(&run->memory);
}

static bool finish_test(TestRun *run, Grade *grade, Program *program, int number, RunReport *report,
                        Message *why) {
    if (!grade_open_made_test(grade, number, &run->solver)) {
        return message_set(why, "%s", grade->fault->detail);
    }
    if (!trial_finish(&run->trial, program, &grade->sink, why)) {
        return false;
    }
    *report = run->trial.report;
    grade->results[number].run = report;
    if (report->failure) {
        *grade->results[number].output = run->trial.output;
        grade_fail_test(grade, number, report->failure, report->message);
        return true;
    }
    return grade_close_test(grade) || message_set(why, "%s", grade->fault->detail);
}

/* Each input is made while the program runs on the one before. They are a series of their own, so a
 * practice run, whose output a student sees, never has the sandbox of a scored test. The practice
 * set ends early for a program that hangs on it, since each such run takes long. */
static bool run_inputs(Grade *grade, Program *program, int first, int last, Runs *runs,
                       Progress *progress, Message *why) {
    TestRun slots[2] = {NO_TEST, NO_TEST};
    bool going = prepare_test(&slots[first % 2], grade, first, why);
    int hangs = 0;
    for (int number = first; number <= last && going && hangs < MOST_PRACTICE_HANGS; number++) {
        TestRun *run = &slots[number % 2];
        progress(grade, number);
        going =
            trial_start(&run->trial, program, why) &&
            (number == last || prepare_test(&slots[(number + 1) % 2], grade, number + 1, why)) &&
            finish_test(run, grade, program, number, &runs->tests[number], why);
        drop_test(run);
        hangs += is_practice(number) && grade->results[number].failure == FAILURE_TIME_LIMIT;
    }
    series_end(&program->series);
    drop_test(&slots[0]);
    drop_test(&slots[1]);
    return going;
}

bool grade_practice(Grade *grade, Program *program, Runs *runs, Progress *progress, Message *why) {
    int last = TEST_COUNT + practice_count(grade->problem);
    return run_inputs(grade, program, TEST_COUNT + 1, last, runs, progress, why) &&
           find_file_use(grade, program, why);
}

/* Without a sandbox, a program could keep a test in a file and print it on a practice input. So
 * for a student's report, the practice set then comes first. */
static bool run_all(Grade *grade, Program *program, Runs *runs, Progress *progress, Message *why) {
    bool practice_first = program->options.no_sandbox && grade->audience != FOR_TEACHER;
    return (!practice_first || grade_practice(grade, program, runs, progress, why)) &&
           run_inputs(grade, program, 1, TEST_COUNT, runs, progress, why) &&
           (practice_first || grade_score(grade, 1, TEST_COUNT) == TEST_COUNT * TEST_POINTS ||
            grade_practice(grade, program, runs, progress, why));
}

bool grade_program(Grade *grade, Program *program, Runs *runs, Progress *progress, Message *why) {
    grade->language = program->from_source ? language_names[program->language->id] : NULL;
    grade->compiler_output = program->compile_error ? &program->compiler_output : NULL;
    for (int number = 1; number <= TEST_COUNT && program->compile_error; number++) {
        grade_fail_test(grade, number, FAILURE_COMPILE_ERROR, "the program does not compile");
    }
    return (program->compile_error || run_all(grade, program, runs, progress, why)) &&
           (grade_finish(grade) || message_set(why, "%s", grade->fault->detail));
}
