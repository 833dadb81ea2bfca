#include "runner/trial.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>

#include "api/base/clock.h"
#include "api/write/instance.h"
#include "runner/memory_file.h"

static Failure describe_failure(const Program *program, const RunResult *result, Message *text) {
    const Limits *limits = &program->limits;
    const char *heap_is_full = program->language ? program->language->out_of_memory : NULL;
    bool crashed = run_crashed(result);
    switch (crashed && heap_is_full && excerpt_contains(&result->errors, heap_is_full)
                ? RUN_OVER_MEMORY
                : result->end) {
    case RUN_OVER_TIME:
        message_set(text, "time limit: more than %g s of CPU time", (double)limits->time / SECOND);
        return FAILURE_TIME_LIMIT;
    case RUN_OVER_CLOCK:
        message_set(text, "time limit: still not done after %g s of working and sleeping",
                    (double)clock_limit(limits) / SECOND);
        return FAILURE_TIME_LIMIT;
    case RUN_OVER_MEMORY:
        message_set(text, "memory limit: more than %g MiB", (double)limits->memory / MEBIBYTE);
        return FAILURE_MEMORY_LIMIT;
    case RUN_OVER_OUTPUT:
        message_set(text, "output limit: more than %zu MiB printed", limits->output / MEBIBYTE);
        return FAILURE_OUTPUT_LIMIT;
    case RUN_OVER_PROCESSES:
        message_set(text, "stopped: it started hundreds of processes");
        return FAILURE_RUNTIME_ERROR;
    case RUN_SIGNALLED:
        message_set(text, "crash: killed by signal %d (%s)", result->code, strsignal(result->code));
        return FAILURE_RUNTIME_ERROR;
    default:
        message_set(text, "crash: exit code %d", result->code);
        return crashed ? FAILURE_RUNTIME_ERROR : NO_FAILURE;
    }
}

static void write_report(RunReport *report, const Program *program, const RunResult *result) {
    Message text;
    *report = (RunReport){.failure = describe_failure(program, result, &text),
                          .signal = result->end == RUN_SIGNALLED ? result->code : 0,
                          .exit_code = result->end == RUN_EXITED ? result->code : 0,
                          .asleep = result->end == RUN_OVER_CLOCK,
                          .read_input = result->read_input,
                          .cpu_ms = result->usage.time / MILLISECOND,
                          .memory_kib = (int64_t)(result->usage.memory / 1024),
                          .errors = result->errors};
    snprintf(report->message, sizeof report->message, "%.*s", (int)sizeof report->message - 1,
             text.text);
}

/* What a shell, the loader or an interpreter says when it cannot find what it should run. If a
 * command's first run ends so, the command is at fault and not the student. */
static bool check_command_started(const Program *program, const RunResult *result, Message *why) {
    static const struct {
        int exit_code;
        const char *words;
    } signs[] = {{127, "not found"},
                 {127, "No such file"},
                 {126, "Permission denied"},
                 {2, "can't open file"},
                 {2, "cannot open"},
                 {1, "Could not find or load main class"},
                 {1, "Unable to access jarfile"},
                 {1, "Cannot find module '/"}};
    for (size_t i = 0; i < COUNT_OF(signs) && !program->from_source && !program->has_run; i++) {
        if (result->end == RUN_EXITED && result->code == signs[i].exit_code &&
            excerpt_contains(&result->errors, signs[i].words)) {
            return message_set(why, "the command did not start:\n%s%s",
                               excerpt_both_ends(&result->errors, 5, 2).text,
                               program->options.no_sandbox
                                   ? ""
                                   : "In the sandbox, a command sees only the files and programs "
                                     "that are words of it. Add\n"
                                     "what is missing as a word, or use --no-sandbox for a program "
                                     "that you trust.");
        }
    }
    return true;
}

bool trial_open(Trial *trial, const Solver *solver, Message *why) {
    Fault fault = {0};
    Checkpoint checkpoint = memory_checkpoint(solver->memory);
    Stream *stream =
        instance_stream(solver->problem, solver->instance, FORMAT_TEXT, solver->memory, &fault);
    RunFiles *files = &trial->files;
    files->input = stream ? memory_file_of_stream(stream) : -1;
    files->output = files->input >= 0 ? memory_file_create(bytes_of("")) : -1;
    bool opened = files->output >= 0 || message_set(why, "cannot hold a test's input: %s",
                                                    stream ? strerror(errno) : fault.detail);
    memory_rewind(solver->memory, checkpoint);
    return opened;
}

bool trial_start(const Trial *trial, Program *program, Message *why) {
    program->series.setup = program_setup(program, &program->command, program->limits);
    return run_start(&program->series, trial->files, why);
}

bool trial_finish(Trial *trial, Program *program, Sink *output, Message *why) {
    RunResult result;
    if (!run_finish(&program->series, &result, why) ||
        !check_command_started(program, &result, why)) {
        return false;
    }
    program->has_run = true;
    write_report(&trial->report, program, &result);
    excerpt_start(&trial->output);
    return (memory_file_read(trial->files.output, &trial->output.sink) &&
            (trial->report.failure || memory_file_read(trial->files.output, output))) ||
           message_set(why, "cannot read the program's output: %s", strerror(errno));
}

void trial_close(Trial *trial) {
    close_if_open(&trial->files.input);
    close_if_open(&trial->files.output);
}
