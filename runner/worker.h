/* Grades one submission in a solverd of its own, the worker. The server and a class both go this
 * way. So neither of them is ever the parent of a student's program, and a crash loses one
 * submission.
 *
 * The submission and its mark pass through a file in memory, so no seed shows among a process's
 * arguments. A socket links the two processes. When the parent's end closes, the kernel kills the
 * worker. The worker's end closes only when the last of its supervisors has cleaned up. */
#pragma once

#include "api/grading/progress.h"
#include "runner/submission.h"

/* The subcommand, which is not for users. */
#define WORKER_COMMAND "worker"

enum { MOST_JOBS = 256 }; /* workers at once */

typedef struct {
    pid_t id;
    int link; /* can be read when the worker has ended */
    int file;
} Worker;

/* The submission must be a set of files. Returns false, with the fault filled, if the worker cannot
 * start. A worker that has started must be finished. */
MUST_USE bool worker_start(Worker *worker, const Submission *submission, const GradingTerms *terms,
                           Fault *fault);

/* How far the worker has come. */
SubmissionProgress worker_progress(const Worker *worker);

/* Ends the worker and its programs, and waits until they are gone. The worker is then finished. */
void worker_cancel(Worker *worker);

/* Waits until one of the workers has ended, and returns its index. */
size_t worker_await_any(const Worker *workers, size_t count);

/* Waits for the worker, and gives the result of its submission_grade. */
MUST_USE bool worker_finish(Worker *worker, Memory *memory, Mark *mark, Fault *fault);

/* Opens a suite again from its `recipe` and its `shared_file`. The suite lives in `memory`. */
typedef const TestSuite *SuiteOpener(const char *recipe, int shared_file, const RunOptions *options,
                                     Memory *memory, Fault *fault);

/* The worker's side. Returns the worker's exit code. */
int worker_main(SuiteOpener *open_suite);
