#include "runner/grade_program.h"

#include "runner/unforked_heap.h"
#include "solvers/core/generate.h"

/* Making a test and its sandbox takes about as long as a quick program does. So while the runs are
 * this brief, a few go on side by side. Longer ones have the machine to
 * themselves. */
enum { BRIEF_MS = 50, MOST_AT_ONCE = 3 };

typedef struct {
    Memory memory;
    Job job;
    Trial trial;
    bool started;
} TestRun;

static bool start_test(TestRun *run, const Grade *grade, const Program *program, int number,
                       Message *why) {
    run->memory.heap = &unforked_heap;
    void *instance = generate_test(grade->problem, number, grade->seed, &run->memory, grade->fault);
    run->job = (Job){grade->problem, instance, &run->memory};
    run->started = instance ? trial_start(&run->trial, program, &run->job, why)
                            : message_set(why, "%s", grade->fault->detail);
    return run->started && (job_start(&run->job, LEVEL_SERVICE, grade->fault) ||
                            message_set(why, "%s", grade->fault->detail));
}

static bool finish_test(TestRun *run, Grade *grade, Program *program, int number, RunReport *report,
                        Message *why) {
    grade_open_made_test(grade, number, &run->job);
    run->started = false;
    if (!trial_finish(&run->trial, program, checker_sink(&grade->checker), why)) {
        return false;
    }
    *report = run->trial.report;
    grade->results[number].run = report;
    if (report->failure) {
        grade_fail_test(grade, number, report->failure, report->message);
    } else if (!grade_close_test(grade)) {
        return message_set(why, "%s", grade->fault->detail);
    }
    memory_release(&run->memory);
    return true;
}

static bool run_tests(Grade *grade, Program *program, Runs *runs, Progress *progress,
                      Message *why) {
    TestRun slots[MOST_AT_ONCE] = {0};
    bool may_overlap = !program->options.one_at_a_time && !program->options.no_sandbox;
    bool going = true;
    for (int number = 1, next = 1; number <= TEST_COUNT && going; number++) {
        int at_once = may_overlap && (number == 1 || runs->tests[number - 1].cpu_ms < BRIEF_MS)
                          ? MOST_AT_ONCE
                          : 1;
        progress(grade, number);
        for (; going && next < number + at_once && next <= TEST_COUNT; next++) {
            going = start_test(&slots[next % MOST_AT_ONCE], grade, program, next, why);
        }
        going = going && finish_test(&slots[number % MOST_AT_ONCE], grade, program, number,
                                     &runs->tests[number], why);
    }
    for (TestRun *slot = slots; slot < slots + COUNT_OF(slots); slot++) {
        if (slot->started) {
            trial_cancel(&slot->trial);
        }
        memory_release(&slot->memory);
    }
    return going;
}

bool grade_program(Grade *grade, Program *program, Runs *runs, Progress *progress, Message *why) {
    grade->language = program->from_source ? language_names[program->language->id] : NULL;
    grade->compiler_output = program->compile_error ? &program->compiler_output : NULL;
    for (int number = 1; number <= TEST_COUNT && program->compile_error; number++) {
        grade_fail_test(grade, number, FAILURE_COMPILE_ERROR, "the program does not compile");
    }
    return (program->compile_error || run_tests(grade, program, runs, progress, why)) &&
           (grade_finish(grade) || message_set(why, "%s", grade->fault->detail));
}
