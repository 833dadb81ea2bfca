#include "cli/program_flags.h"

#include <signal.h>
#include <unistd.h>

#include "api/base/quote.h"
#include "cli/progress.h"
#include "cli/source_files.h"
#include "runner/machine.h"

static void exit_at_signal(int number) {
    _exit(128 + number);
}

/* The kernel spares process 1 any signal for which it has no handler. */
static void heed_signals_as_process_1(void) {
    static const int numbers[] = {SIGTERM, SIGINT, SIGQUIT, SIGHUP};
    for (size_t i = 0; i < COUNT_OF(numbers) && getpid() == 1; i++) {
        if (signal(numbers[i], exit_at_signal) == SIG_IGN) {
            signal(numbers[i], SIG_IGN);
        }
    }
}

bool parse_run_options(const Flag *flags, RunOptions *options, Fault *fault) {
    *options = (RunOptions){.no_sandbox = flags[FLAG_NO_SANDBOX].value != NULL,
                            .few_processes = count_fitting_jobs(1, count_free_tasks()) == 0};
    hide_process_unless_sandboxed(options);
    heed_signals_as_process_1();
    if (flags[FLAG_LANGUAGE].value && !flags[FLAG_SOURCE].value) {
        return fault_set(fault, FAULT_USAGE, "--language goes only with --source");
    }
    const char *memory = flags[FLAG_MEMORY_LIMIT].value;
    if (memory && !parse_bytes("--memory-limit", memory, MEBIBYTE, &options->memory_limit, fault)) {
        return false;
    }
    return parse_duration(&flags[FLAG_TIME_LIMIT], &options->time_limit, fault) &&
           parse_factor("--time-factor", flags[FLAG_TIME_FACTOR].value, &options->time_factor,
                        fault);
}

bool read_submission(const Flag *flags, char *const *command, Memory *memory,
                     Submission *submission, Fault *fault) {
    const Flag *source = &flags[FLAG_SOURCE];
    const char *name = flags[FLAG_LANGUAGE].value;
    *submission = (Submission){
        {memory, fault}, name ? language_named(name) : NO_LANGUAGE, source->value ? NULL : command};
    if (name && submission->language == NO_LANGUAGE) {
        return fault_set(fault, FAULT_USAGE, "--language is %s; it must be one of %s",
                         quote(bytes_of(name)).text, language_list().text);
    }
    if (!source->value) {
        return true;
    }
    progress_show("compiling");
    return read_sources(&submission->files, source->values, source->count, submission->language);
}

void show_grade_progress(const Grade *grade, int number) {
    const TestPlan *plan = &grade->suite->plan;
    if (is_public(plan, number)) {
        progress_show("practice input %s", test_name(plan, number).text);
    } else {
        progress_show("test %d of %d, %g points so far", number, plan->scored_count,
                      grade->report.score);
    }
}
