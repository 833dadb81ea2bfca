#include "server/submissions.h"

#include <poll.h>

#include "api/base/quote.h"
#include "runner/worker.h"
#include "server/connection.h"

enum { LOOK_EVERY_MS = 50 };

unsigned find_languages(void) {
    Worker workers[LANGUAGES];
    Mark marks[LANGUAGES] = {0};
    bool started[LANGUAGES];
    for (LanguageId id = 0; id < LANGUAGES; id++) {
        const Language *language = language_named(language_names[id]);
        Submission trivial = {
            {problems[0]}, language, bytes_of(language->trivial), .only_compile = true};
        started[id] = worker_start(&workers[id], &trivial, &marks[id].why);
    }
    unsigned languages = 0;
    const Mark *telling = marks;
    for (LanguageId id = 0; id < LANGUAGES; id++) {
        Memory memory = {0};
        Bytes report;
        if (started[id]) {
            worker_finish(&workers[id], &marks[id], &report, &memory, &(Fault){0});
        }
        memory_release(&memory);
        languages |= (unsigned)marks[id].graded << id;
        telling = mark_lacks_sandbox(&marks[id]) ? &marks[id] : telling;
    }
    if (!languages) {
        fprintf(stderr, "solverd: --run-programs needs a sandbox and a compiler: %s\n",
                telling->why.text);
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

static void run_worker(const Submission *submission, Call *call, Mark *mark, Bytes *report) {
    Worker worker;
    if (!worker_start(&worker, submission, &mark->why)) {
        return;
    }
    while (poll(&(struct pollfd){worker.link, POLLIN, 0}, 1, LOOK_EVERY_MS) <= 0) {
        if (!work_is_wanted(&call->memory, &call->fault)) {
            worker_cancel(&worker);
        }
    }
    worker_finish(&worker, mark, report, &call->memory, &call->fault);
}

/* A submission's own limits bound its time, so the request's clock stops meanwhile. */
bool submit_source(Call *call, const SentSource *sent, Format format, Bytes *report) {
    Connection *connection = CONTAINER_OF(call, Connection, current.exchange.call);
    Server *server = connection->server;
    const Language *language = choose_language(sent, call->hooks->languages, &call->fault);
    if (!language) {
        return false;
    }
    const Terms *terms = &call->terms;
    Submission submission = {{call->route.problem}, language,         sent->text,      terms->seed,
                             terms->is_course,      !terms->is_drawn, terms->audience, format};
    Ticket ticket = TICKET(clock_now());
    Mark mark = {0};
    connection->deadlines.request_deadline = NEVER;
    if (await_turn(server, &ticket, call)) {
        run_worker(&submission, call, &mark, report);
    }
    queue_leave(&server->jobs, &ticket);
    connection->deadlines.request_deadline =
        clock_now() + server->settings->request_timeout * SECOND;
    connection->current.entry.language = language_names[language->id];
    connection->current.entry.score = mark.graded ? mark.score : -1;
    if (!mark.graded && call->fault.kind == FAULT_NONE) {
        fault_set(&call->fault, FAULT_CANNOT_RUN, "the server's own trouble, not the program's: %s",
                  escape(bytes_of(mark.why.text)).text);
    }
    return call->fault.kind == FAULT_NONE;
}
