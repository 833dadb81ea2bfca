#include "runner/grade_program.h"

#include "runner/file_use.h"
#include "runner/unforked_heap.h"

/* Making a test and its sandbox takes about as long as a quick program does. So while the runs are
 * this brief, a few go on side by side. Longer ones have the machine to
 * themselves. */
enum { BRIEF_MS = 50, MOST_AT_ONCE = 3, MOST_PRACTICE_HANGS = 2 };

typedef struct {
    Memory memory;
    Job job;
    Trial trial;
    bool started;
} TestRun;

static bool start_test(TestRun *run, const Grade *grade, const Program *program, int number,
                       Message *why) {
    run->memory.heap = &unforked_heap;
    run->started = (grade_make_job(grade, number, &run->memory, &run->job) ||
                    message_set(why, "%s", grade->fault->detail)) &&
                   trial_start(&run->trial, program, &run->job, why);
    return run->started;
}

static bool finish_test(TestRun *run, Grade *grade, Program *program, int number, RunReport *report,
                        Message *why) {
    if (!grade_open_made_test(grade, number, &run->job)) {
        return message_set(why, "%s", grade->fault->detail);
    }
    run->started = false;
    if (!trial_finish(&run->trial, program, &grade->sink, why)) {
        return false;
    }
    *report = run->trial.report;
    grade->results[number].run = report;
    if (report->failure) {
        *grade->results[number].output = run->trial.output;
        grade_fail_test(grade, number, report->failure, report->message);
    } else if (!grade_close_test(grade)) {
        return message_set(why, "%s", grade->fault->detail);
    }
    memory_release(&run->memory);
    return true;
}

/* The practice set ends early for a program that hangs on it, since each such run takes long. */
static bool run_inputs(Grade *grade, Program *program, int first, int last, Runs *runs,
                       Progress *progress, Message *why) {
    TestRun slots[MOST_AT_ONCE] = {0};
    bool may_overlap = !program->options.one_at_a_time && !program->options.no_sandbox;
    bool going = true;
    int hangs = 0;
    for (int number = first, next = first; number <= last && going && hangs < MOST_PRACTICE_HANGS;
         number++) {
        bool brief =
            number == first || is_practice(number) || runs->tests[number - 1].cpu_ms < BRIEF_MS;
        progress(grade, number);
        for (; going && next < number + (may_overlap && brief ? MOST_AT_ONCE : 1) && next <= last;
             next++) {
            going = start_test(&slots[next % MOST_AT_ONCE], grade, program, next, why);
        }
        going = going && finish_test(&slots[number % MOST_AT_ONCE], grade, program, number,
                                     &runs->tests[number], why);
        hangs += is_practice(number) && grade->results[number].failure == FAILURE_TIME_LIMIT;
    }
    for (TestRun *slot = slots; slot < slots + COUNT_OF(slots); slot++) {
        if (slot->started) {
            trial_cancel(&slot->trial);
        }
        memory_release(&slot->memory);
    }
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
