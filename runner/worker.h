/* Grades one source in a solverd of its own, the worker. The server and a class both go this way,
 * so neither is ever the parent of a student's program, and a crash takes one submission with it.
 *
 * The submission and the result pass through a file in memory, so no seed shows among a process's
 * arguments. A socket links the two processes: when our end closes, the kernel kills the worker,
 * and its end closes only when the last of its supervisors has cleaned up. */
#pragma once

#include "api/reports/student_report.h"
#include "runner/program.h"

/* The subcommand, which is not for users. */
#define WORKER_COMMAND "worker"

enum { MOST_JOBS = 256 }; /* workers at once */

typedef struct {
    ProgramOptions options;
    const Language *language;
    Bytes source;
    uint64_t seed;
    bool seed_is_secret;
    bool seed_is_shared; /* other submissions have it, so its tests are worth keeping */
    Audience audience;
    Format format;
    bool only_compile;
} Submission;

typedef struct {
    bool graded;
    Message why; /* unless it was graded: our own trouble */
    bool compile_error;
    int score, group_scores[TEST_COUNT];
    char hints[MAX_HINTS][LONGEST_CAUSE_ID + 1]; /* their ids; the unused ones are empty */
} Mark;

/* Whether its trouble would be that of every other submission too. */
static inline bool mark_lacks_sandbox(const Mark *mark) {
    return !mark->graded && bytes_start_with(bytes_of(mark->why.text), NO_SANDBOX);
}

typedef struct {
    pid_t id;
    int link; /* can be read when the worker has ended */
    int file;
    const Problem *problem;
} Worker;

/* False, with `why`, if it cannot start. A worker that has started must be finished. */
MUST_USE bool worker_start(Worker *worker, const Submission *submission, Message *why);

/* Ends the worker and its programs. */
void worker_cancel(const Worker *worker);

/* Waits for the worker. If the mark says `graded`, `report` is set to bytes in `memory`. */
void worker_finish(Worker *worker, Mark *mark, Bytes *report, Memory *memory, Fault *fault);

/* The worker's side. Returns its exit code. */
int worker_main(void);

/* How many cores this process may run on. */
unsigned count_cores(void);
