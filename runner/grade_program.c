#include "runner/grade_program.h"

static bool unless_fault(const Grade *grade, bool going, Message *why) {
    return going || message_set(why, "%s", grade->fault->detail);
}

static bool run_test(Grade *grade, Program *program, int number, RunReport *report, Message *why) {
    Trial trial;
    if (!unless_fault(grade, grade_open_test(grade, number), why) ||
        !trial_run(&trial, program, &grade->job, checker_sink(&grade->checker), why)) {
        return false;
    }
    *report = trial.report;
    grade->results[number].run = report;
    if (report->failure) {
        grade_fail_test(grade, number, report->failure, report->message);
        return true;
    }
    return unless_fault(grade, grade_close_test(grade), why);
}

bool grade_program(Grade *grade, Program *program, Runs *runs, Progress *progress, Message *why) {
    grade->language = program->from_source ? language_names[program->language->id] : NULL;
    grade->compiler_output = program->compile_error ? &program->compiler_output : NULL;
    for (int number = 1; number <= TEST_COUNT; number++) {
        progress(grade, number);
        if (program->compile_error) {
            grade_fail_test(grade, number, FAILURE_COMPILE_ERROR, "the program does not compile");
        } else if (!run_test(grade, program, number, &runs->tests[number], why)) {
            return false;
        }
    }
    return unless_fault(grade, grade_finish(grade), why);
}
