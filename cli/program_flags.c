#include "cli/program_flags.h"

#include <signal.h>
#include <unistd.h>

#include "api/base/quote.h"
#include "cli/files.h"
#include "cli/progress.h"
#include "runner/command.h"
#include "runner/compile.h"

bool parse_program_options(const Problem *problem, const Flag *flags, ProgramOptions *options) {
    *options = (ProgramOptions){problem, flags[FLAG_NO_SANDBOX].value != NULL};
    const char *memory = flags[FLAG_MEMORY_LIMIT].value;
    return (!flags[FLAG_LANGUAGE].value || flags[FLAG_SOURCE].value ||
            complain("--language goes only with --source")) &&
           parse_duration(&flags[FLAG_TIME_LIMIT], &options->time_limit) &&
           (!memory || parse_bytes("--memory-limit", memory, MEBIBYTE, &options->memory_limit));
}

static bool compile_file(Program *program, const char *path, const char *name, Message *why) {
    const Language *language = name ? language_named(name) : language_of_file(path);
    if (!language && name) {
        return message_set(why, "--language is %s; it must be one of %s",
                           quote(bytes_of(name)).text, language_list().text);
    }
    if (!language) {
        return message_set(
            why,
            "cannot tell the language of %s: its name must end in one of %s. Name it with "
            "--language, or run any other language as a command after --",
            escape(bytes_of(path)).text, language_extensions().text);
    }
    SourceFile file;
    progress_show("compiling");
    return read_source_file(path, &file, why) &&
           program_compile(program, language, (Bytes){file.text, file.size}, why);
}

static void exit_at_signal(int number) {
    _exit(128 + number);
}

/* The kernel spares process 1 any signal that it has no handler for. */
static void heed_signals_as_process_1(void) {
    static const int numbers[] = {SIGTERM, SIGINT, SIGQUIT, SIGHUP};
    for (size_t i = 0; i < COUNT_OF(numbers) && getpid() == 1; i++) {
        if (signal(numbers[i], exit_at_signal) == SIG_IGN) {
            signal(numbers[i], SIG_IGN);
        }
    }
}

Program *open_program(const ProgramOptions *options, const Flag *flags, char *const *command) {
    heed_signals_as_process_1();
    const char *source = flags[FLAG_SOURCE].value;
    Message why;
    Program *program = program_create(options, &why);
    if (program && (source ? compile_file(program, source, flags[FLAG_LANGUAGE].value, &why)
                           : program_use_command(program, command, &why))) {
        return program;
    }
    program_destroy(program);
    complain("%s", why.text);
    return NULL;
}

void show_grade_progress(const Grade *grade, int number) {
    if (is_practice(number)) {
        progress_show("practice input %s", test_name(number).text);
    } else {
        progress_show("test %d of %d, %d points so far", number, TEST_COUNT,
                      grade_score(grade, 1, TEST_COUNT));
    }
}
