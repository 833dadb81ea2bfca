#include "runner/program.h"

#include <stdlib.h>

#include "api/base/clock.h"
#include "runner/memory_file.h"

Program *program_create(const ProgramOptions *options, Message *why) {
    Program *program = calloc(1, sizeof *program);
    if (!program) {
        message_set(why, "the machine has no memory left to run a program");
        return NULL;
    }
    program->options = *options;
    program->file = program->sandbox.filter = -1;
    if (!options->no_sandbox && !sandbox_open(&program->sandbox, why)) {
        program_destroy(program);
        return NULL;
    }
    program->isolation = options->no_sandbox ? AS_CALLER : program->sandbox.isolation;
    return program;
}

void program_destroy(Program *program) {
    if (program) {
        sandbox_close(&program->sandbox);
        close_if_open(&program->file);
        free(program);
    }
}

void program_set_language(Program *program, const Language *language) {
    const ProgramOptions *options = &program->options;
    const TestSet *set = options->problem->tests;
    Allowance allowance = language ? set->allowances[language->id]
                                   : (Allowance){set->time_limit_ms, set->memory_limit_mib};
    program->language = language;
    program->limits = (Limits){
        options->time_limit ? options->time_limit : allowance.time_ms * MILLISECOND,
        options->memory_limit ? options->memory_limit : (size_t)allowance.memory_mib * MEBIBYTE,
        (size_t)output_limit_mib(options->problem) * MEBIBYTE};
}

/* Without the last two, NumPy starts a thread for each of the machine's cores. */
void program_set_environment(Program *program, const char *folders) {
    words_print(&program->environment, "PATH=%s/usr/local/bin:/usr/bin:/bin", folders);
    WORDS_ADD(&program->environment, program->options.no_sandbox ? "HOME=." : "HOME=/tmp",
              "OMP_NUM_THREADS=1", "OPENBLAS_NUM_THREADS=1");
    if (program->options.no_sandbox) {
        WORDS_ADD(&program->environment, "TMPDIR=.");
    }
}

bool program_start(const Program *program, const Words *command, const Limits *limits, int input,
                   int output, Running *running, Message *why) {
    const char *file_name = program->file >= 0 ? program->language->program_name : NULL;
    bool sandboxed = !program->options.no_sandbox;
    Words words;
    words_clear(&words);
    if (sandboxed) {
        sandbox_add_words(&program->sandbox, file_name, &words);
    }
    words_append(&words, command);
    if (words.overflowed || program->environment.overflowed) {
        return message_set(why, "the command or the environment is too long");
    }
    Run run = {words.list, program->environment.list, program->isolation, *limits,  input,
               output,     program->sandbox.filter,   program->file,      file_name};
    return run_start(&run, running, why);
}

bool program_finish(const Program *program, Running *running, RunResult *result, Message *why) {
    return run_finish(running, result, why) ||
           (!program->options.no_sandbox && strstr(why->text, "bwrap") && sandbox_refuse(why));
}

bool program_run_command(const Program *program, const Words *command, const Limits *limits,
                         int input, int output, RunResult *result, Message *why) {
    Running running;
    return program_start(program, command, limits, input, output, &running, why) &&
           program_finish(program, &running, result, why);
}
