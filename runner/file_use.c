#include "runner/file_use.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "runner/memory_file.h"

/* Whether the program does the same on every practice input, and so seems not to read them. */
static bool ignores_its_input(const Grade *grade) {
    const TestOutcome *first = &grade->results[TEST_COUNT + 1];
    for (const TestOutcome *other = first; other <= &grade->results[LAST_NUMBER] && other->run;
         other++) {
        if (other->failure != first->failure || other->output->total != first->output->total ||
            memcmp(other->output->start, first->output->start, EXCERPT_SIZE) != 0) {
            return false;
        }
    }
    return first->run && (!first->failure || first->failure == FAILURE_RUNTIME_ERROR);
}

static bool misses_a_file(const RunReport *run) {
    return excerpt_contains(&run->errors, "No such file") ||
           excerpt_contains(&run->errors, "ENOENT") ||
           excerpt_contains(&run->errors, "NoSuchFileException");
}

/* C and C++ go on in silence when a file is missing, so their compiled program has to tell. */
static bool can_open_files(const Program *program) {
    static const char *const names[] = {"freopen", "fopen", "fstream"};
    int opened = program->from_source ? -1 : open(program->command.list[0], O_RDONLY | O_CLOEXEC);
    int file = program->from_source ? program->file : opened;
    struct stat status = {0};
    size_t size = fstat(file, &status) == 0 ? (size_t)status.st_size : 0;
    void *code = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
    bool found = false;
    if (code != MAP_FAILED) {
        /* Any interpreter or shell has fopen, but a student's own program has little else. */
        for (size_t i = 0; i < (program->from_source ? COUNT_OF(names) : 1); i++) {
            found |= memmem(code, size, names[i], strlen(names[i])) != NULL;
        }
        munmap(code, size);
    }
    close_if_open(&opened);
    return found && (program->from_source || !program->language);
}

static bool writes_a_file(const Grade *grade, const Program *program, bool *writes, Message *why) {
    Words command;
    words_clear(&command);
    static const char script[] = "before=$(ls -Al --full-time); \"$@\"; "
                                 "[ \"$before\" = \"$(ls -Al --full-time)\" ] || exit 42; exit 0";
    WORDS_ADD(&command, "/bin/sh", "-c", script, "sh");
    words_append(&command, &program->command);
    int input = memory_file_create(practice_input(grade->problem, 1));
    int output = memory_file_create(bytes_of(""));
    RunResult result = {0};
    bool ran = input >= 0 && output >= 0
                   ? run_once(program_setup(program, &command, program->limits),
                              (RunFiles){input, output}, &result, why)
                   : message_set(why, "cannot hold a test's input: %s", strerror(errno));
    close_if_open(&input);
    close_if_open(&output);
    *writes = ran && result.end == RUN_EXITED && result.code == 42;
    return ran;
}

bool find_file_use(Grade *grade, const Program *program, Message *why) {
    const RunReport *run = grade->results[TEST_COUNT + 1].run;
    if (!ignores_its_input(grade)) {
        return true;
    }
    grade->uses_files =
        (run->failure && misses_a_file(run)) || (!run->read_input && can_open_files(program));
    return grade->uses_files || writes_a_file(grade, program, &grade->uses_files, why);
}
