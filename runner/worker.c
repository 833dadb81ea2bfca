#include "runner/worker.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runner/machine.h"
#include "runner/memory_file.h"

/* The worker's descriptors. */
enum { WORKER_LINK, WORKER_FILE, SUITE_FILE = STDERR_FILENO + 1 };

/* The file starts with this header, and two parts follow. On the way to the worker, the parts are
 * the suite's recipe and the source. On the way back, they are the groups' scores and the report.
 * The pointers in the header mean nothing in the other process. */
typedef struct {
    GradingTerms terms;
    Submission submission;
    char extension[8]; /* stands for the language */
    Mark mark;
    Fault fault;
    size_t sizes[2];
} Header;

/* The header is written last, so a file that is cut short does not pass for a result. */
static bool write_file(int file, Header *header, Bytes first, Bytes second) {
    header->sizes[0] = first.size;
    header->sizes[1] = second.size;
    return lseek(file, sizeof *header, SEEK_SET) >= 0 && write_all(file, first) &&
           write_all(file, second) && pwrite(file, header, sizeof *header, 0) == sizeof *header;
}

/* Reads both parts into one block of `memory`. Returns NULL with the fault filled. */
static char *read_parts(int file, const Header *header, Memory *memory, Fault *fault) {
    size_t size = header->sizes[0] + header->sizes[1];
    char *parts = memory_expect(memory, (MemoryNeed){0, size + 1, size + 1}, fault)
                      ? memory_take(memory, size + 1, 1, fault)
                      : NULL;
    if (parts && pread(file, parts, size, sizeof *header) != (ssize_t)size) {
        fault_set(fault, FAULT_CANNOT_RUN, "cannot read a worker's file: %s", strerror(errno));
        return NULL;
    }
    return parts;
}

/* In a session of its own, the worker gets no signal from a terminal. Returns an errno, or 0. */
static int spawn(pid_t *id, int link, int file, int suite_file) {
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
    char *const arguments[] = {"solverd", WORKER_COMMAND, NULL};
    int error = posix_spawn_file_actions_adddup2(&actions, link, WORKER_LINK);
    error = error ? error : posix_spawn_file_actions_adddup2(&actions, file, WORKER_FILE);
    if (!error && suite_file >= 0) {
        error = posix_spawn_file_actions_adddup2(&actions, suite_file, SUITE_FILE);
    }
    error =
        error ? error
              : posix_spawn_file_actions_addclosefrom_np(&actions, SUITE_FILE + (suite_file >= 0));
    error = error ? error
                  : posix_spawn(id, "/proc/self/exe", &actions, &attributes, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error;
}

bool worker_start(Worker *worker, const Submission *submission, const GradingTerms *terms,
                  Fault *fault) {
    const char *extensions = submission->language->extensions;
    Header header = {*terms, *submission};
    snprintf(header.extension, sizeof header.extension, "%.*s", (int)strcspn(extensions, " "),
             extensions);
    fault_set(&header.fault, FAULT_CANNOT_RUN, "the process that graded the program was killed");
    Bytes recipe = {terms->suite->recipe, strlen(terms->suite->recipe) + 1};
    int link[2] = {-1, -1};
    *worker = (Worker){.file = memory_file_create(bytes_of(""))};
    bool ready = worker->file >= 0 &&
                 write_file(worker->file, &header, recipe, submission->source) &&
                 socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, link) == 0;
    int error =
        ready ? spawn(&worker->id, link[1], worker->file, terms->suite->shared_file) : errno;
    worker->link = link[0];
    close_if_open(&link[1]);
    if (error) {
        close_if_open(&worker->link);
        close_if_open(&worker->file);
        return refuse_process(fault, error);
    }
    return true;
}

void worker_cancel(const Worker *worker) {
    shutdown(worker->link, SHUT_WR);
}

static bool read_mark(int file, Memory *memory, Mark *mark, Fault *fault) {
    Header header;
    if (pread(file, &header, sizeof header, 0) != sizeof header) {
        return fault_set(fault, FAULT_CANNOT_RUN, "cannot read a mark: %s", strerror(errno));
    }
    if (header.fault.kind != FAULT_NONE) {
        *fault = header.fault;
        return false;
    }
    void *parts = read_parts(file, &header, memory, fault);
    if (parts) {
        *mark = header.mark;
        mark->group_scores = parts;
        mark->report = (Bytes){(char *)parts + header.sizes[0], header.sizes[1]};
    }
    return parts != NULL;
}

bool worker_finish(Worker *worker, Memory *memory, Mark *mark, Fault *fault) {
    while (poll(&(struct pollfd){worker->link, POLLIN, 0}, 1, -1) < 0 ||
           (waitpid(worker->id, NULL, 0) < 0 && errno == EINTR)) {
    }
    bool graded = read_mark(worker->file, memory, mark, fault);
    close_if_open(&worker->link);
    close_if_open(&worker->file);
    return graded;
}

/* Asks for SIGIO, which kills by default, when the link closes. The link may have closed already.
 */
static bool end_with_link(void) {
    return fcntl(WORKER_LINK, F_SETOWN, getpid()) == 0 &&
           fcntl(WORKER_LINK, F_SETFL, O_ASYNC) == 0 &&
           poll(&(struct pollfd){WORKER_LINK, POLLIN, 0}, 1, 0) == 0;
}

static bool grade_in_worker(Header *header, SuiteOpener *open_suite, Memory *memory) {
    int suite_file = fcntl(SUITE_FILE, F_SETFD, FD_CLOEXEC) == 0 ? SUITE_FILE : -1;
    const char *parts = read_parts(WORKER_FILE, header, memory, &header->fault);
    header->terms.suite = parts ? open_suite(parts, suite_file, memory, &header->fault) : NULL;
    if (!header->terms.suite) {
        return false;
    }
    header->submission.language = language_of_file(header->extension);
    header->submission.source = (Bytes){parts + header->sizes[0], header->sizes[1]};
    return submission_grade(&header->submission, &header->terms, NULL, memory, &header->mark,
                            &header->fault);
}

int worker_main(SuiteOpener *open_suite) {
    Header header;
    if (!end_with_link() || pread(WORKER_FILE, &header, sizeof header, 0) != sizeof header) {
        return 2;
    }
    prctl(PR_SET_NAME, "solverd");
    hide_process_unless_sandboxed(&header.terms.options);
    Memory memory = {0};
    Bytes scores = {0};
    Bytes report = {0};
    header.fault = (Fault){0};
    if (grade_in_worker(&header, open_suite, &memory) && header.mark.group_scores) {
        scores = (Bytes){(const char *)header.mark.group_scores,
                         header.terms.suite->plan.group_count * sizeof(double)};
        report = header.mark.report;
    }
    bool written = write_file(WORKER_FILE, &header, scores, report);
    memory_release(&memory);
    return written ? 0 : 2;
}
