#include "runner/worker.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "api/grading/public_suite.h"
#include "runner/bundle.h"
#include "runner/compiler_cache.h"
#include "runner/machine.h"
#include "runner/memory_file.h"

/* The worker's descriptors. */
enum { WORKER_LINK, WORKER_FILE, SUITE_FILE = STDERR_FILENO + 1, FIRST_CACHE_FILE };

/* The file starts with this header, and a bundle follows. On the way to the worker, the bundle has
 * the suite's recipe, the secret paths and the student's files. On the way back, it has the parts
 * of the mark. The pointers in the header mean nothing in the other process. */
typedef struct {
    GradingTerms terms;
    Submission submission;
    bool has_no_secret; /* as in the suite's plan */
    SubmissionProgress progress;
    Mark mark;
    Fault fault;
    size_t bundle_size;
} Header;

static bool start_bundle(int file) {
    return lseek(file, sizeof(Header), SEEK_SET) >= 0;
}

/* The header is written last, so a file that is cut short does not pass for a result. */
static bool write_header(int file, Header *header) {
    header->bundle_size = (size_t)lseek(file, 0, SEEK_CUR) - sizeof *header;
    return pwrite(file, header, sizeof *header, 0) == sizeof *header;
}

static bool read_bundle(int file, const Header *header, Memory *memory, Bytes *bundle,
                        Fault *fault) {
    size_t size = header->bundle_size;
    char *room = memory_take(memory, size + 1, 1, fault);
    if (room && pread(file, room, size, sizeof *header) != (ssize_t)size) {
        return fault_set(fault, FAULT_CANNOT_RUN, "cannot read a worker's file: %s",
                         strerror(errno));
    }
    *bundle = (Bytes){room, size};
    return room != NULL;
}

static bool write_submission(int file, const Submission *submission, const GradingTerms *terms) {
    Header header = {*terms, *submission, terms->suite->plan.has_no_secret, {STAGE_COMPILING}};
    fault_set(&header.fault, FAULT_CANNOT_RUN, "the process that graded the program was killed");
    bool written =
        start_bundle(file) && bundle_add(file, terms->suite->recipe, terms->options.secret_paths);
    for (size_t i = 0; i < submission->files.count && written; i++) {
        written =
            bundle_add(file, submission->files.list[i].path, submission->files.list[i].content);
    }
    return written && write_header(file, &header);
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
    if (!error) {
        error = suite_file >= 0 ? posix_spawn_file_actions_adddup2(&actions, suite_file, SUITE_FILE)
                                : posix_spawn_file_actions_addclose(&actions, SUITE_FILE);
    }
    const int *cache = compiler_cache_files();
    int next = FIRST_CACHE_FILE;
    for (int i = 0; cache && i < CACHE_FILES && !error; i++) {
        error = posix_spawn_file_actions_adddup2(&actions, cache[i], next++);
    }
    error = error ? error : posix_spawn_file_actions_addclosefrom_np(&actions, next);
    error = error ? error
                  : posix_spawn(id, "/proc/self/exe", &actions, &attributes, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error;
}

bool worker_start(Worker *worker, const Submission *submission, const GradingTerms *terms,
                  Fault *fault) {
    int link[2] = {-1, -1};
    *worker = (Worker){.file = memory_file_create(bytes_of(""))};
    bool ready = worker->file >= 0 && write_submission(worker->file, submission, terms) &&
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

SubmissionProgress worker_progress(const Worker *worker) {
    SubmissionProgress progress = {STAGE_COMPILING};
    (void)!pread(worker->file, &progress, sizeof progress, offsetof(Header, progress));
    return progress;
}

size_t worker_await_any(const Worker *workers, size_t count) {
    struct pollfd links[MOST_JOBS];
    for (size_t i = 0; i < count; i++) {
        links[i] = (struct pollfd){workers[i].link, POLLIN, 0};
    }
    while (poll(links, count, -1) <= 0) {
    }
    size_t ended = 0;
    while (ended + 1 < count && !links[ended].revents) {
        ended++;
    }
    return ended;
}

static void await_end(Worker *worker) {
    worker_await_any(worker, 1);
    while (waitpid(worker->id, NULL, 0) < 0 && errno == EINTR) {
    }
    close_if_open(&worker->link);
}

void worker_cancel(Worker *worker) {
    shutdown(worker->link, SHUT_WR);
    await_end(worker);
    close_if_open(&worker->file);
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
    *mark = header.mark;
    Bytes bundle;
    Bytes scores = {0};
    const char *name = NULL;
    if (!read_bundle(file, &header, memory, &bundle, fault)) {
        return false;
    }
    (void)!(bundle_next(&bundle, &name, &scores) && bundle_next(&bundle, &name, &mark->files) &&
            bundle_next(&bundle, &name, &mark->report) &&
            bundle_next(&bundle, &name, &mark->feedback));
    /* The scores are copied, since they are not aligned in the bundle. */
    void *copy = memory_take(memory, scores.size + 1, 1, fault);
    mark->group_scores = copy && scores.data ? memcpy(copy, scores.data, scores.size) : NULL;
    return copy != NULL;
}

bool worker_finish(Worker *worker, Memory *memory, Mark *mark, Fault *fault) {
    await_end(worker);
    bool graded = read_mark(worker->file, memory, mark, fault);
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

static bool read_submission(Header *header, SuiteOpener *open_suite, Memory *memory) {
    int suite_file = fcntl(SUITE_FILE, F_SETFD, FD_CLOEXEC) == 0 ? SUITE_FILE : -1;
    FileSet *files = &header->submission.files;
    const char *recipe = NULL;
    Bytes bundle;
    if (!read_bundle(WORKER_FILE, header, memory, &bundle, &header->fault) ||
        !bundle_next(&bundle, &recipe, &header->terms.options.secret_paths) ||
        !(files->list = memory_take(memory, files->count, sizeof(SourceFile), &header->fault))) {
        return false;
    }
    for (SourceFile *file = files->list;
         bundle.size > 0 && bundle_next(&bundle, &file->path, &file->content);) {
        file++;
    }
    const TestSuite *suite =
        open_suite(recipe, suite_file, &header->terms.options, memory, &header->fault);
    if (suite && header->has_no_secret && !suite->plan.has_no_secret) {
        suite = public_suite_of(suite, memory, &header->fault);
    }
    header->terms.suite = suite;
    return suite != NULL;
}

static SubmissionProgress own_progress = {STAGE_COMPILING};

/* The public tests run before all of the scored tests, or after all of them. */
static void write_progress(const Grade *grade, int number) {
    const TestPlan *plan = &grade->suite->plan;
    static bool has_begun_scored_tests;
    has_begun_scored_tests |= !is_public(plan, number);
    own_progress.stage = STAGE_RUNNING;
    own_progress.done = !is_public(plan, number) ? number - 1
                        : has_begun_scored_tests ? plan->scored_count
                                                 : 0;
    (void)!pwrite(WORKER_FILE, &own_progress, sizeof own_progress, offsetof(Header, progress));
}

static bool write_mark(const Mark *mark, const TestPlan *plan) {
    Bytes scores = {(const char *)mark->group_scores, plan->group_count * sizeof(double)};
    return bundle_add(WORKER_FILE, "", scores) && bundle_add(WORKER_FILE, "", mark->files) &&
           bundle_add(WORKER_FILE, "", mark->report) && bundle_add(WORKER_FILE, "", mark->feedback);
}

int worker_main(SuiteOpener *open_suite) {
    Header header;
    if (!end_with_link() || pread(WORKER_FILE, &header, sizeof header, 0) != sizeof header) {
        return 2;
    }
    prctl(PR_SET_NAME, "solverd");
    hide_process_unless_sandboxed(&header.terms.options);
    /* Without a sandbox, one student's program could tamper with an item while it is being made. */
    if (!header.terms.options.no_sandbox && !header.submission.only_compile) {
        compiler_cache_adopt(FIRST_CACHE_FILE, header.submission.backlog);
    }
    Memory memory = {0};
    header.fault = (Fault){0};
    bool has_mark = read_submission(&header, open_suite, &memory) &&
                    submission_grade(&header.submission, &header.terms, write_progress, &memory,
                                     &header.mark, &header.fault) &&
                    !header.submission.only_compile;
    header.progress = own_progress;
    bool written = start_bundle(WORKER_FILE) &&
                   (!has_mark || write_mark(&header.mark, &header.terms.suite->plan)) &&
                   write_header(WORKER_FILE, &header);
    memory_release(&memory);
    return written ? 0 : 2;
}
