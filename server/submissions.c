#include "server/submissions.h"

#include <poll.h>

#include "api/builtin/suite.h"
#include "runner/worker.h"
#include "server/connection.h"

enum { LOOK_EVERY_MS = 50 };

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

static bool await_turn(Server *server, Ticket *ticket, Call *call) {
    if (!queue_join(&server->jobs, ticket)) {
        return fault_set(&call->fault, FAULT_BUSY,
                         "%zu submissions are waiting already (--max-queue); try again",
                         server->settings->max_queue);
    }
    while (!queue_wait(&server->jobs, ticket, LOOK_EVERY_MS * MILLISECOND)) {
        if (server->stopping) {
            return fault_set(&call->fault, FAULT_STOPPING,
                             "the server is stopping, and starts no more submissions; try again");
        }
        if (!work_is_wanted(&call->memory, &call->fault)) {
            return false;
        }
    }
    return true;
}

static bool run_worker(const Submission *submission, const GradingTerms *terms, Call *call,
                       Mark *mark) {
    Worker worker;
    Fault trouble = {0};
    if (worker_start(&worker, submission, terms, &trouble)) {
        while (poll(&(struct pollfd){worker.link, POLLIN, 0}, 1, LOOK_EVERY_MS) <= 0) {
            if (!work_is_wanted(&call->memory, &call->fault)) {
                worker_cancel(&worker);
            }
        }
        if (worker_finish(&worker, &call->memory, mark, &trouble)) {
            return call->fault.kind == FAULT_NONE;
        }
    }
    if (call->fault.kind != FAULT_NONE) {
        return false;
    }
    if (fault_is_in_submission(&trouble)) {
        call->fault = trouble;
        return false;
    }
    /* A reply must be ASCII, while the trouble may quote a compiler or a path. */
    for (char *c = trouble.detail; *c; c++) {
        *c = (char)(*c == '\n' ? ' ' : *c < ' ' || *c > '~' ? '?' : *c);
    }
    return fault_set(&call->fault, fault_is_ours(&trouble) ? trouble.kind : FAULT_CANNOT_RUN,
                     "the server's own trouble, not the program's: %.600s", trouble.detail);
}

/* A submission's own limits bound its time, so the request's clock stops meanwhile. */
bool submit_source(Call *call, const FileSet *files, LanguageId language, Format format,
                   Bytes *report) {
    Connection *connection = CONTAINER_OF(call, Connection, current.exchange.call);
    Server *server = connection->server;
    if (!check_language(files, language, call->hooks->languages, &call->fault)) {
        return false;
    }
    GradingTerms terms = {call->suite, server->run_options, call->audience, format};
    Submission submission = {*files, language};
    Ticket ticket = TICKET(clock_now());
    Mark mark = {0};
    connection->deadlines.request_deadline = NEVER;
    bool graded = await_turn(server, &ticket, call) && run_worker(&submission, &terms, call, &mark);
    queue_leave(&server->jobs, &ticket);
    connection->deadlines.request_deadline =
        clock_now() + server->settings->request_timeout * SECOND;
    connection->current.entry.language = graded ? language_names[mark.language] : NULL;
    connection->current.entry.score = mark.score;
    *report = mark.report;
    return graded;
}
