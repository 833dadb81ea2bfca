#include "server/submissions.h"

#include <poll.h>

#include "api/base/quote.h"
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
        const Language *language = language_named(language_names[id]);
        Submission trivial = {language, bytes_of(language->trivial), .only_compile = true};
        started[id] = worker_start(&workers[id], &trivial, &terms, &faults[id]);
    }
    unsigned languages = 0;
    const Fault *reason = &faults[0];
    for (LanguageId id = 0; id < LANGUAGES; id++) {
        Memory memory = {0};
        Mark mark;
        if (started[id] && worker_finish(&workers[id], &memory, &mark, &faults[id])) {
            languages |= 1U << id;
        }
        memory_release(&memory);
        reason = faults[id].kind == FAULT_NO_SANDBOX ? &faults[id] : reason;
    }
    if (!languages) {
        fault_set(fault, FAULT_NO_SANDBOX, "--run-programs needs a sandbox and a compiler: %.900s",
                  reason->detail);
    }
    return languages;
}

static const Language *choose_language(const SentSource *sent, unsigned languages, Fault *fault) {
    const Language *language =
        sent->language[0] ? language_named(sent->language) : language_of_file(sent->file_name);
    if (language && languages >> language->id & 1) {
        return language;
    }
    Message names = {0};
    for (LanguageId id = 0; id < LANGUAGES; id++) {
        if (languages >> id & 1) {
            message_list(&names, language_names[id]);
        }
    }
    Place place = {"language", NO_INDEX, NULL};
    if (language || sent->language[0]) {
        fault_at(fault, FAULT_OUT_OF_RANGE, place, "the language is %s; this server runs %s",
                 quote(bytes_of(language ? language_names[language->id] : sent->language)).text,
                 names.text);
    } else {
        fault_at(fault, FAULT_MISSING_MEMBER, place,
                 "cannot tell the language; send the member \"language\" (%s), or a file whose "
                 "name ends in one of %s",
                 names.text, language_extensions().text);
    }
    return NULL;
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
    /* A reply must be ASCII, while the trouble may quote a compiler or a path. */
    for (char *c = trouble.detail; *c; c++) {
        *c = (char)(*c == '\n' ? ' ' : *c < ' ' || *c > '~' ? '?' : *c);
    }
    return fault_set(&call->fault, fault_is_ours(&trouble) ? trouble.kind : FAULT_CANNOT_RUN,
                     "the server's own trouble, not the program's: %.600s", trouble.detail);
}

/* A submission's own limits bound its time, so the request's clock stops meanwhile. */
bool submit_source(Call *call, const SentSource *sent, Format format, Bytes *report) {
    Connection *connection = CONTAINER_OF(call, Connection, current.exchange.call);
    Server *server = connection->server;
    const Language *language = choose_language(sent, call->hooks->languages, &call->fault);
    if (!language) {
        return false;
    }
    GradingTerms terms = {call->suite, server->run_options, call->audience, format};
    Submission submission = {language, sent->text};
    Ticket ticket = TICKET(clock_now());
    Mark mark = {0};
    connection->deadlines.request_deadline = NEVER;
    bool graded = await_turn(server, &ticket, call) && run_worker(&submission, &terms, call, &mark);
    queue_leave(&server->jobs, &ticket);
    connection->deadlines.request_deadline =
        clock_now() + server->settings->request_timeout * SECOND;
    connection->current.entry.language = language_names[language->id];
    connection->current.entry.score = graded ? mark.score : -1;
    *report = mark.report;
    return graded;
}
