#include "solvers/core/job.h"

bool job_start(Job *job, Level level, Fault *fault) {
    job->before_solver = memory_mark(job->memory);
    job->solver = job->problem->start(job->instance, level, job->memory, fault);
    return job->solver != NULL;
}

void job_stop(Job *job) {
    memory_rewind(job->memory, job->before_solver);
    job->solver = NULL;
}

bool job_restart(Job *job, Fault *fault) {
    job_stop(job);
    return job_start(job, LEVEL_SERVICE, fault);
}

size_t job_next(const Job *job, const int64_t **values) {
    Fault ignored;
    return work_is_wanted(job->memory, &ignored) ? job->problem->next(job->solver, values) : 0;
}

bool job_run_literal(const Job *job, size_t cause, ValueSink *output, Fault *fault) {
    MemoryMark mark = memory_mark(job->memory);
    bool solved =
        work_is_wanted(job->memory, fault) &&
        job->problem->literal->solve(job->instance, one_cause(cause), output, job->memory, fault);
    memory_rewind(job->memory, mark);
    return solved;
}
