#include "runner/worker.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <stdalign.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "api/grading/replies.h"
#include "api/grading/test_cache.h"
#include "runner/compile.h"
#include "runner/grade_program.h"
#include "runner/memory_file.h"

/* The worker's standard input and output. */
enum { WORKER_LINK, WORKER_FILE };

/* The start of the file. After it come cached tests, and then the source or the report. Pointers
 * mean nothing in the other process, so names stand for them. */
typedef struct {
    alignas(max_align_t) Submission submission;
    char problem[MAX_NAME + 1], extension[8];
    Mark mark;
    size_t tests_size, text_size;
} Header;

typedef struct {
    Sink sink;
    int file;
    size_t size;
} FileSink;

static bool write_to_file(Sink *sink, Bytes bytes) {
    FileSink *to = CONTAINER_OF(sink, FileSink, sink);
    to->size += bytes.size;
    return write_all(to->file, bytes);
}

/* Writes the header last, so a file that is cut short does not pass for a result. */
static bool write_file(int file, Header *header, const Problem *problem, bool with_tests,
                       Bytes text) {
    FileSink tests = {{write_to_file}, file};
    bool written =
        lseek(file, sizeof *header, SEEK_SET) >= 0 &&
        (!with_tests || test_cache_export(problem, header->submission.seed, &tests.sink)) &&
        write_all(file, text);
    header->tests_size = tests.size;
    header->text_size = text.size;
    return written && pwrite(file, header, sizeof *header, 0) == sizeof *header;
}

typedef struct {
    Header *header; /* NULL, with errno set, if the file cannot be read */
    size_t size;
} Mapping;

static Mapping map_file(int file) {
    struct stat status = {0};
    size_t size = fstat(file, &status) == 0 && (size_t)status.st_size >= sizeof(Header)
                      ? (size_t)status.st_size
                      : 0;
    void *data = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, file, 0);
    return (Mapping){data == MAP_FAILED ? NULL : data, size};
}

/* Takes the tests into the cache, and returns the text after them. */
static Bytes read_file(Header *header, const Problem *problem) {
    char *tests = (char *)(header + 1);
    test_cache_import(problem, header->submission.seed, tests, header->tests_size);
    return (Bytes){tests + header->tests_size, header->text_size};
}

/* In a session of its own, the worker gets no signal from a terminal. It ends when its link does.
 */
static int spawn(pid_t *id, int link, int file) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t none;
    sigset_t all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    char *const words[] = {"solverd", WORKER_COMMAND, NULL};
    int error = posix_spawn_file_actions_adddup2(&actions, link, WORKER_LINK);
    error = error ? error : posix_spawn_file_actions_adddup2(&actions, file, WORKER_FILE);
    error = error ? error : posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    error =
        error ? error : posix_spawn(id, "/proc/self/exe", &actions, &attributes, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error;
}

bool worker_start(Worker *worker, const Submission *submission, Message *why) {
    const Problem *problem = submission->options.problem;
    const char *extensions = submission->language->extensions;
    Header header = {*submission};
    snprintf(header.problem, sizeof header.problem, "%s", problem->name);
    snprintf(header.extension, sizeof header.extension, "%.*s", (int)strcspn(extensions, " "),
             extensions);
    message_set(&header.mark.why, "the process that graded the program was killed");
    int link[2] = {-1, -1};
    *worker = (Worker){.file = memory_file_create(bytes_of("")), .problem = problem};
    bool ready = worker->file >= 0 &&
                 write_file(worker->file, &header, problem, submission->seed_is_shared,
                            submission->source) &&
                 socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, link) == 0;
    int error = ready ? spawn(&worker->id, link[1], worker->file) : errno;
    worker->link = link[0];
    close_if_open(&link[1]);
    if (error) {
        close_if_open(&worker->link);
        close_if_open(&worker->file);
    }
    return !error || message_set(why, "cannot start a process: %s", strerror(error));
}

void worker_cancel(const Worker *worker) {
    shutdown(worker->link, SHUT_WR);
}

void worker_finish(Worker *worker, Mark *mark, Bytes *report, Memory *memory, Fault *fault) {
    while (poll(&(struct pollfd){worker->link, POLLIN, 0}, 1, -1) < 0 ||
           (waitpid(worker->id, NULL, 0) < 0 && errno == EINTR)) {
    }
    Mapping mapping = map_file(worker->file);
    *mark = mapping.header ? mapping.header->mark : (Mark){0};
    if (!mapping.header) {
        message_set(&mark->why, "cannot read a grade: %s", strerror(errno));
    } else if (mark->graded) {
        Bytes text = read_file(mapping.header, worker->problem);
        size_t size = text.size + 1;
        char *copy = memory_expect(memory, (MemoryNeed){0, size, size}, fault)
                         ? memory_take(memory, size, 1, fault)
                         : NULL;
        mark->graded = copy || message_set(&mark->why, "%s", fault->detail);
        *report = copy ? (Bytes){memcpy(copy, text.data, text.size), text.size} : bytes_of("");
    }
    if (mapping.header) {
        munmap(mapping.header, mapping.size);
    }
    close_if_open(&worker->link);
    close_if_open(&worker->file);
}

static void show_no_progress(const Grade *grade, int number) {
    (void)grade;
    (void)number;
}

static void fill_mark(Mark *mark, const Grade *grade) {
    const TestSet *set = grade->problem->tests;
    mark->score = grade_score(grade, 1, TEST_COUNT);
    for (size_t i = 0; i < set->group_count; i++) {
        mark->group_scores[i] = grade_score(grade, set->groups[i].first, set->groups[i].last);
    }
    for (size_t i = 0; i < grade->hints.count; i++) {
        snprintf(mark->hints[i], sizeof mark->hints[i], "%s", grade->hints.list[i].id);
    }
}

static bool grade_source_of(const Submission *submission, Program *program, Mark *mark,
                            Bytes *report, Memory *memory) {
    Fault fault = {0};
    Grade grade;
    Runs runs;
    grade_start(&grade, submission->options.problem, submission->seed, memory, &fault);
    grade.audience = submission->audience;
    grade.seed_is_secret = submission->seed_is_secret;
    if (!grade_program(&grade, program, &runs, show_no_progress, &mark->why)) {
        return false;
    }
    fill_mark(mark, &grade);
    Stream *source = grade_stream(&grade, submission->format, memory, &fault);
    return (source && stream_gather(source, memory, report, &fault)) ||
           message_set(&mark->why, "%s", fault.detail);
}

/* Asks for SIGIO, which kills by default, when the link closes. It may have closed already. */
static bool end_with_link(void) {
    return fcntl(WORKER_LINK, F_SETOWN, getpid()) == 0 &&
           fcntl(WORKER_LINK, F_SETFL, O_ASYNC) == 0 &&
           poll(&(struct pollfd){WORKER_LINK, POLLIN, 0}, 1, 0) == 0;
}

int worker_main(void) {
    Mapping mapping = end_with_link() ? map_file(WORKER_FILE) : (Mapping){0};
    if (!mapping.header) {
        return 2;
    }
    prctl(PR_SET_NAME, "solverd");
    Header header = *mapping.header;
    Submission *submission = &header.submission;
    const Problem *problem = submission->options.problem = problem_named(header.problem);
    Bytes source = read_file(mapping.header, problem);
    Bytes report = bytes_of("");
    Memory memory = {0};
    Mark *mark = &header.mark;
    Program *program = program_create(&submission->options, &mark->why);
    mark->graded =
        program &&
        program_compile(program, language_of_file(header.extension), source, &mark->why) &&
        (submission->only_compile || grade_source_of(submission, program, mark, &report, &memory));
    mark->compile_error = program && program->compile_error;
    bool written = write_file(WORKER_FILE, &header, problem,
                              submission->seed_is_shared && header.tests_size == 0, report);
    program_destroy(program);
    memory_release(&memory);
    return written ? 0 : 2;
}

unsigned count_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0
               ? (unsigned)CPU_COUNT(&cores)
               : (unsigned)sysconf(_SC_NPROCESSORS_ONLN);
}
