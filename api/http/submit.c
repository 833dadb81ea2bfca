#include "api/http/submit.h"

#include <stdio.h>

#include "api/base/clock.h"
#include "api/forms/submit_form.h"
#include "api/http/accept.h"

/* News of progress is sent at most once in the first time. With no news, the last progress is sent
 * again after the second time, so that a proxy does not take the server for dead. */
#define SHORTEST_PAUSE (SECOND + 50 * MILLISECOND)
#define LONGEST_PAUSE (5 * SECOND)

typedef struct {
    Stream stream;
    Call *call;
    SubmissionProgress sent;
    int64_t sent_at; /* 0 before the first event */
    /* While the last event is being sent: */
    bool has_ended, is_in_line;
    Bytes body;
    Reply error;
    char text[160];
} Events;

static Bytes progress_event(Events *events, SubmissionProgress progress) {
    static const char *const stages[] = {
        [STAGE_WAITING] = "waiting", [STAGE_COMPILING] = "compiling", [STAGE_RUNNING] = "running"};
    events->sent = progress;
    events->sent_at = clock_now();
    snprintf(events->text, sizeof events->text,
             "event: progress\n"
             "data: {\"stage\": \"%s\", \"ahead\": %zu, \"done\": %d, \"total\": %d}\n\n",
             stages[progress.stage], progress.ahead, progress.done,
             events->call->suite->plan.scored_count);
    return bytes_of(events->text);
}

static bool is_due(const Events *events, SubmissionProgress progress) {
    bool is_news = progress.stage != events->sent.stage || progress.ahead != events->sent.ahead ||
                   progress.done != events->sent.done;
    return !events->sent_at ||
           clock_now() - events->sent_at >= (is_news ? SHORTEST_PAUSE : LONGEST_PAUSE);
}

static Bytes start_last_event(Events *events) {
    events->has_ended = true;
    if (events->call->fault.kind == FAULT_NONE) {
        return bytes_of("event: report");
    }
    reply_fault(&events->error, &events->call->fault);
    events->body = events->error.body;
    return bytes_of("event: error");
}

/* Each line of the body becomes a line of data. The format also ends a line at a lone CR, so no
 * text in a report can pass for a field of the event. */
static Bytes continue_last_event(Events *events) {
    Bytes *rest = &events->body;
    events->is_in_line = !events->is_in_line;
    if (events->is_in_line) {
        events->stream.done = rest->size == 0;
        return bytes_of(events->stream.done ? "\n\n" : "\ndata: ");
    }
    Bytes line = {rest->data, 0};
    while (line.size < rest->size && line.data[line.size] != '\n' && line.data[line.size] != '\r') {
        line.size++;
    }
    *rest = bytes_after(*rest, line.size);
    *rest = bytes_after(*rest, bytes_start_with(*rest, "\r\n") ? 2 : size_min(rest->size, 1));
    return line;
}

static Bytes next_piece(Stream *stream) {
    Events *events = CONTAINER_OF(stream, Events, stream);
    Call *call = events->call;
    if (events->has_ended) {
        return continue_last_event(events);
    }
    SubmissionProgress progress;
    while (call->hooks->follow_submission(call, &progress, &events->body)) {
        if (is_due(events, progress)) {
            return progress_event(events, progress);
        }
    }
    return start_last_event(events);
}

void respond_to_submission(Call *call) {
    SubmitForm *form = call->body;
    Format format = report_format(call->audience, accepted_format(call->request.accept));
    Events *events = NULL;
    if (!submit_form_finish(form) ||
        (accepts_events(call->request.accept) &&
         !(events = memory_take(&call->memory, 1, sizeof *events, &call->fault))) ||
        !call->hooks->start_submission(call, &form->files, form->language, format)) {
        return;
    }
    if (events) {
        *events = (Events){{next_piece}, call};
        reply_stream(&call->reply, TYPE_EVENTS, &events->stream);
        call->reply.is_live = true;
        return;
    }
    SubmissionProgress progress;
    Bytes report = {0};
    while (call->hooks->follow_submission(call, &progress, &report)) {
    }
    if (call->fault.kind == FAULT_NONE) {
        reply_bytes(&call->reply, format == FORMAT_TEXT ? TYPE_TEXT : TYPE_JSON, report);
    }
}
