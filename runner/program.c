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
    return program;
}

void program_destroy(Program *program) {
    if (program) {
        series_end(&program->series);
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

Setup program_setup(const Program *program, const Words *command, Limits limits) {
    bool no_sandbox = program->options.no_sandbox;
    return (Setup){.command = command,
                   .environment = &program->environment,
                   .limits = limits,
                   .sandbox = no_sandbox ? NULL : &program->sandbox,
                   .in_new_folder = no_sandbox && program->from_source,
                   .file_name = program->file >= 0 ? program->language->program_name : NULL,
                   .file = program->file};
}
