#include "runner/program.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>

#include "runner/machine.h"
#include "runner/memory_file.h"
#include "runner/nobody.h"

/* The allowances are about three times what a plain solution needs. */
enum { TOLERATED_SLOWNESS = 3 };

bool program_open(Program *program, const TestSuite *suite, const RunOptions *options,
                  Fault *fault) {
    *program =
        (Program){suite, *options, .sandbox = {.filter = -1, .secret_paths = options->secret_paths},
                  .bundle = -1, .files = {-1, -1}};
    return options->no_sandbox || sandbox_open(&program->sandbox, fault);
}

void program_close(Program *program) {
    supervisor_stop(&program->supervisor);
    sandbox_close(&program->sandbox);
    close_if_open(&program->bundle);
    close_if_open(&program->files.output);
    free(program->arguments.argz);
    free(program->environment.argz);
}

int64_t scaled_time(const RunOptions *options, int64_t time) {
    return options->time_factor > 0 ? (int64_t)((double)time * options->time_factor) : time;
}

void program_set_language(Program *program, LanguageId language) {
    const RunOptions *options = &program->options;
    Allowance allowance = language != NO_LANGUAGE ? program->suite->allowances[language]
                                                  : program->suite->other_allowance;
    int64_t time = options->time_limit ? options->time_limit : allowance.time_ms * MILLISECOND;
    size_t memory =
        options->memory_limit ? options->memory_limit : (size_t)allowance.memory_mib * MEBIBYTE;
    program->language = language;
    program->limits = (Limits){scaled_time(options, time), memory, program->suite->output_limit};
}

/* Without the two counts of threads, NumPy starts a thread for each of the machine's cores. */
void program_set_environment(Program *program, const char *folders) {
    LIST_ADD(&program->environment, string_print("PATH=%s/usr/local/bin:/usr/bin:/bin", folders),
             "ONLINE_JUDGE=true", "OMP_NUM_THREADS=1", "OPENBLAS_NUM_THREADS=1");
    if (program->options.no_sandbox) {
        LIST_ADD(&program->environment, "HOME=.", "TMPDIR=.");
    } else {
        LIST_ADD(&program->environment, "HOME=" TEMPORARY_FOLDER);
    }
}

void hide_process_unless_sandboxed(const RunOptions *options) {
    if (options->no_sandbox) {
        prctl(PR_SET_DUMPABLE, 0);
    }
}

bool runs_as_nobody(const RunOptions *options) {
    return options->no_sandbox && !options->is_trusted && can_become_nobody();
}

Command program_command(const Program *program, char *const *arguments, Limits limits) {
    bool no_sandbox = program->options.no_sandbox;
    return (Command){.arguments = arguments,
                     .environment = list_vector(&program->environment),
                     .limits = limits,
                     .sandbox = no_sandbox ? NULL : &program->sandbox,
                     .in_new_folder = no_sandbox && program->from_source,
                     .as_nobody = runs_as_nobody(&program->options),
                     .few_processes = program->options.few_processes,
                     .has_bundle = program->bundle >= 0,
                     .bundle = program->bundle};
}

bool check_machine_speed(const RunOptions *options, Fault *fault) {
    static double slowness;
    if (options->time_factor > 0) {
        return true;
    }
    if (slowness == 0) {
        slowness = measure_slowness();
    }
    if (slowness <= TOLERATED_SLOWNESS) {
        return true;
    }
    return fault_set(fault, FAULT_CANNOT_RUN,
                     "the program ran out of time, but this machine is %.1f times as slow as the "
                     "one that the limits were made on. Grade it again with --time-factor %d",
                     slowness, (int)slowness + 1);
}

int input_file_of(TestCase *test, Fault *fault) {
    Stream *input = test->input(test, fault);
    int file = input ? memory_file_of_stream(input) : -1;
    if (input && file < 0) {
        fault_set(fault, FAULT_CANNOT_RUN, "cannot hold a test's input: %s", strerror(errno));
    }
    if (fault->kind != FAULT_NONE) {
        close_if_open(&file);
    }
    return file;
}

bool program_start(Program *program, int input, Fault *fault) {
    return program_start_briefly(program, input, INT64_MAX, fault);
}

bool program_start_briefly(Program *program, int input, int64_t cpu_time, Fault *fault) {
    if (!program->supervisor.command.arguments) {
        program->supervisor.command =
            program_command(program, list_vector(&program->arguments), program->limits);
    }
    program->supervisor.command.limits.cpu_time =
        cpu_time < program->limits.cpu_time ? cpu_time : program->limits.cpu_time;
    close_if_open(&program->files.output);
    program->files = (RunFiles){input, memory_file_create(bytes_of(""))};
    if (program->files.output < 0) {
        return fault_set(fault, FAULT_CANNOT_RUN, "cannot prepare a run: %s", strerror(errno));
    }
    return run_start(&program->supervisor, program->files, fault);
}

/* A shell, the loader or an interpreter says one of these things when it cannot find what it should
 * run. If a command's first run ends so, the command is at fault and the student is not. */
static bool check_command_started(const Program *program, const RunResult *result, Fault *fault) {
    static const struct {
        int exit_code;
        const char *text;
    } signs[] = {{127, "not found"},
                 {127, "No such file"},
                 {126, "Permission denied"},
                 {2, "can't open file"},
                 {2, "cannot open"},
                 {1, "Could not find or load main class"},
                 {1, "Unable to access jarfile"},
                 {1, "Cannot find module '/"}};
    if (program->from_source || program->has_run || result->end != RUN_EXITED) {
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        if (result->code == signs[i].exit_code &&
            excerpt_contains(&result->errors, signs[i].text)) {
            return fault_set(
                fault, FAULT_CANNOT_RUN, "the command did not start:\n%.700s%s",
                excerpt_both_ends(&result->errors, 5, 2).text,
                program->options.no_sandbox
                    ? ""
                    : "In the sandbox, a command sees only the files and programs that its "
                      "arguments name. Add what is\n"
                      "missing as an argument, or use --no-sandbox for a program that you trust.");
        }
    }
    return true;
}

/* Such a signal may have come from outside, for example from an administrator. A program that sends
 * the signal to itself does so again in a second run. */
static bool may_have_been_killed(const RunResult *result) {
    return result->end == RUN_SIGNALLED && (result->code == SIGKILL || result->code == SIGTERM);
}

bool program_wait(Program *program, RunResult *result, Sink *output, Fault *fault) {
    if (!run_wait(&program->supervisor, result, fault) ||
        !check_command_started(program, result, fault)) {
        return false;
    }
    program->has_run = true;
    if (may_have_been_killed(result) &&
        (!program_start_briefly(program, program->files.input, result->limits.cpu_time, fault) ||
         !run_wait(&program->supervisor, result, fault))) {
        return false;
    }
    if (result->end == RUN_OVER_CPU_TIME && !program->options.time_limit &&
        !check_machine_speed(&program->options, fault)) {
        return false;
    }
    const char *heap_is_full =
        program->language != NO_LANGUAGE ? languages[program->language].out_of_memory : NULL;
    if (heap_is_full && run_crashed(result) && excerpt_contains(&result->errors, heap_is_full)) {
        result->end = RUN_OVER_MEMORY;
    }
    if (!memory_file_read(program->files.output, output)) {
        return fault_set(fault, FAULT_CANNOT_RUN, "cannot read the program's output: %s",
                         strerror(errno));
    }
    return true;
}
