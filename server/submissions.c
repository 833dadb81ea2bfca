#include "server/submissions.h"

#include <poll.h>

#include "api/builtin/suite.h"
#include "server/connection.h"

enum { LOOK_EVERY_MS = 50, LONGEST_RETRY_AFTER = 600, USUAL_CLASS_SIZE = 30 };

unsigned find_languages(const RunOptions *options, Fault *fault) {
    BuiltinSuite any_suite;
    GradingTerms terms = {builtin_suite_start(&any_suite, problems[0], 1, NULL), *options};
    Worker workers[LANGUAGES];
    Fault faults[LANGUAGES] = {0};
    bool started[LANGUAGES];
    for (LanguageId id = 0; id < LANGUAGES; id++) {
        SourceFile file = {"main", .content = bytes_of(languages[id].trivial)};
        Submission trivial = {{.list = &file, .count = 1}, id, .only_compile = true};
        started[id] = worker_start(&workers[id], &trivial, &terms, &faults[id]);
    }
    unsigned working = 0;
    const Fault *reason = &faults[0];
    for (LanguageId id = 0; id < LANGUAGES; id++) {
        Memory memory = {0};
        Mark mark;
        if (started[id] && worker_finish(&workers[id], &memory, &mark, &faults[id])) {
            working |= 1U << id;
        }
        memory_release(&memory);
        reason = faults[id].kind == FAULT_NO_SANDBOX ? &faults[id] : reason;
    }
    if (!working) {
        fault_set(fault, FAULT_NO_SANDBOX, "--run-programs needs a sandbox and a compiler: %.900s",
                  reason->detail);
    }
    return working;
}

/* Refuses a submission at once if this server runs none of its languages. */
static bool check_language(const FileSet *files, LanguageId language, unsigned available,
                           Fault *fault) {
    unsigned sent = language == NO_LANGUAGE ? 0 : 1U << language;
    for (size_t i = 0; i < files->count && language == NO_LANGUAGE; i++) {
        sent |= 1U << language_of_file(files->list[i].path);
    }
    if (sent & available) {
        return true;
    }
    Message names = {0};
    for (LanguageId id = 0; id < LANGUAGES; id++) {
        if (available >> id & 1) {
            message_list(&names, language_names[id]);
        }
    }
    return fault_at(fault, FAULT_OUT_OF_RANGE, (Place){"language", NO_INDEX, NULL},
                    "the language is \"%s\"; this server runs %s",
                    language_names[__builtin_ctz(sent)], names.text);
}

static Connection *connection_of(Call *call) {
    return CONTAINER_OF(call, Connection, current.exchange.call);
}

/* Tries may hold a quarter of the memory budget, so that the course's submissions find room. */
static bool join_queue(Server *server, RequestJob *job, Call *call) {
    bool is_try = call->caller == CALLER_STUDENT;
    job->ticket = TICKET(clock_now());
    job->ticket.rank = is_try ? RANK_LOW : RANK_HIGH;
    job->try_bytes = is_try ? call->memory.held : 0;
    job->is_queued = true;
    size_t held_by_others = atomic_fetch_add(&server->try_bytes, job->try_bytes);
    if (is_try && held_by_others > server->settings->memory_budget / 4) {
        return fault_set(&call->fault, FAULT_BUSY,
                         "the students' tries that are waiting have taken their share of the "
                         "memory (--memory-budget); try again");
    }
    return queue_join(&server->jobs, &job->ticket) ||
           fault_set(&call->fault, FAULT_BUSY,
                     "%zu submissions are waiting already (--max-queue); try again",
                     server->jobs.longest[job->ticket.rank]);
}

/* A submission's own limits bound its time, so the request's clock stops until the job ends. */
bool start_submission(Call *call, const FileSet *files, LanguageId language, Format format) {
    Connection *connection = connection_of(call);
    Server *server = connection->server;
    RequestJob *job = &connection->current.job;
    *job = (RequestJob){{*files, language},
                        {call->suite, server->run_options, call->audience, format}};
    if (!check_language(files, language, call->hooks->languages, &call->fault)) {
        return false;
    }
    if (!join_queue(server, job, call)) {
        size_t seconds = (size_t)(queue_forecast(&server->jobs, &job->ticket) / SECOND);
        call->reply.retry_after = size_min(seconds, LONGEST_RETRY_AFTER);
        end_submission(call);
        return false;
    }
    connection->deadlines.request_deadline = NEVER;
    return true;
}

/* The request gets its whole time again, also to wait for the memory that its report needs. */
static void restart_clock(Connection *connection) {
    int64_t deadline = clock_now() + connection->server->settings->request_timeout * SECOND;
    connection->deadlines.request_deadline = deadline;
    connection->current.admission.wait_until = deadline;
}

void end_submission(Call *call) {
    Connection *connection = connection_of(call);
    Server *server = connection->server;
    RequestJob *job = &connection->current.job;
    if (job->has_worker) {
        worker_cancel(&job->worker);
    }
    if (job->is_queued) {
        queue_leave(&server->jobs, &job->ticket);
        server->try_bytes -= job->try_bytes;
        restart_clock(connection);
    }
    job->is_queued = job->has_worker = false;
}

/* Makes a worker's fault the call's. Returns false. */
static bool pass_on(Fault *trouble, Call *call) {
    if (fault_is_in_submission(trouble)) {
        call->fault = *trouble;
        return false;
    }
    /* A reply must be ASCII, while the trouble may quote a compiler or a path. */
    for (char *c = trouble->detail; *c; c++) {
        *c = (char)(*c == '\n' ? ' ' : *c < ' ' || *c > '~' ? '?' : *c);
    }
    return fault_set(&call->fault, fault_is_ours(trouble) ? trouble->kind : FAULT_CANNOT_RUN,
                     "the server's own trouble, not the program's: %.600s", trouble->detail);
}

/* These two functions wait for a moment, and return whether the job goes on. */

static bool await_turn(Server *server, RequestJob *job, Call *call, SubmissionProgress *progress) {
    if (queue_wait(&server->jobs, &job->ticket, LOOK_EVERY_MS * MILLISECOND)) {
        Fault trouble = {0};
        *progress = (SubmissionProgress){STAGE_COMPILING};
        /* A server is expected to get as many more submissions as it has had, and at least one
         * class's submissions. */
        job->submission.backlog = queue_use(&server->jobs).waiting +
                                  size_max(server->submission_count++, USUAL_CLASS_SIZE);
        job->has_worker = worker_start(&job->worker, &job->submission, &job->terms, &trouble);
        return job->has_worker || pass_on(&trouble, call);
    }
    *progress = (SubmissionProgress){STAGE_WAITING, queue_ahead(&server->jobs, &job->ticket)};
    return !server->stopping ||
           fault_set(&call->fault, FAULT_STOPPING,
                     "the server is stopping, and starts no more submissions; try again");
}

static bool await_mark(RequestJob *job, Call *call, SubmissionProgress *progress, Bytes *report) {
    if (poll(&(struct pollfd){job->worker.link, POLLIN, 0}, 1, LOOK_EVERY_MS) <= 0) {
        *progress = worker_progress(&job->worker);
        return true;
    }
    Mark mark;
    Fault trouble = {0};
    job->has_worker = false;
    restart_clock(connection_of(call));
    if (!worker_finish(&job->worker, &call->memory, &mark, &trouble)) {
        return pass_on(&trouble, call);
    }
    LogEntry *entry = &connection_of(call)->current.entry;
    entry->language = language_names[mark.language];
    entry->score = mark.score;
    *report = mark.report;
    return false;
}

bool follow_submission(Call *call, SubmissionProgress *progress, Bytes *report) {
    Connection *connection = connection_of(call);
    RequestJob *job = &connection->current.job;
    bool goes_on = work_is_wanted(&call->memory, &call->fault) &&
                   (job->has_worker ? await_mark(job, call, progress, report)
                                    : await_turn(connection->server, job, call, progress));
    if (!goes_on) {
        end_submission(call);
    }
    return goes_on;
}
