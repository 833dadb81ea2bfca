#include "tests/support/ask.h"

#include <stdlib.h>

#include "api/http/exchange.h"

/* What the server lets a request hold before it has made a claim. */
enum { ALLOWANCE = 256 * 1024 };
enum { MAX_BODY = 256 * 1024 * 1024 };

typedef struct {
    MemoryLimiter limiter;
    size_t claim, held, largest_claim;
    size_t polls_left;
} Audit;

static bool note_claim(MemoryLimiter *limiter, MemoryNeed need, Fault *fault) {
    (void)fault;
    Audit *audit = CONTAINER_OF(limiter, Audit, limiter);
    if (audit->held > ALLOWANCE && need.most > audit->largest_claim) {
        fprintf(stderr, "claims %zu bytes after claiming %zu\n", need.most, audit->largest_claim);
        abort();
    }
    audit->claim = need.most;
    audit->largest_claim = need.most > audit->largest_claim ? need.most : audit->largest_claim;
    return true;
}

static bool audit_growth(MemoryLimiter *limiter, size_t total, Fault *fault) {
    (void)fault;
    Audit *audit = CONTAINER_OF(limiter, Audit, limiter);
    audit->held = total;
    if (total > ALLOWANCE && total > audit->claim) {
        fprintf(stderr, "holds %zu bytes after claiming %zu\n", total, audit->claim);
        abort();
    }
    return true;
}

static bool count_down(MemoryLimiter *limiter, Fault *fault) {
    Audit *audit = CONTAINER_OF(limiter, Audit, limiter);
    audit->polls_left -= audit->polls_left > 1;
    return audit->polls_left != 1 || fault_set(fault, FAULT_CANCELLED, "cancelled by the test");
}

/* Each piece gets a block of just its size, so that ASan sees a read past its end. */
static void write_in_pieces(Exchange *exchange, Bytes body, size_t size) {
    while (body.size > 0) {
        Bytes piece = bytes_first(body, size ? size : body.size);
        char *copy = memcpy(malloc(piece.size), piece.data, piece.size);
        exchange_write(exchange, (Bytes){copy, piece.size});
        free(copy);
        body = bytes_after(body, piece.size);
    }
}

static void add_piece(Text *body, Stream *stream, size_t fill_room) {
    if (fill_room == 0) {
        text_add(body, stream->next(stream));
        return;
    }
    char *buffer = malloc(fill_room);
    text_add(body, (Bytes){buffer, stream->fill(stream, buffer, fill_room)});
    free(buffer);
}

Answer ask(Question question) {
    char *query = (char *)format("%s", question.target);
    const char *path = strsep(&query, "?");
    Audit audit = {{note_claim, audit_growth, count_down}, .polls_left = question.cancel_at};
    Exchange exchange = {.call = {.hooks = &question.hooks,
                                  .caller = CALLER_COURSE,
                                  .request = {.method = question.body.data ? "POST" : "GET",
                                              .path = path,
                                              .accept = question.accept,
                                              .content_type = question.content_type,
                                              .content_encoding = question.content_encoding,
                                              .max_length = question.body.size,
                                              .max_body = MAX_BODY},
                                  .route = route_find(path),
                                  .memory = {.limiter = &audit.limiter}}};
    while (query && exchange.call.request.parameter_count < MAX_PARAMETERS) {
        char *value = strsep(&query, "&");
        const char *name = strsep(&value, "=");
        exchange.call.request.parameters[exchange.call.request.parameter_count++] =
            (Parameter){name, value ? value : ""};
    }
    exchange_begin(&exchange);
    write_in_pieces(&exchange, question.body, question.piece);
    exchange_finish(&exchange);

    const Reply *reply = &exchange.call.reply;
    Answer answer = {reply->status, reply->content_type, {0}, audit.held, audit.largest_claim};
    text_add(&answer.body, reply->body);
    while (reply->rest && !reply->rest->done && !question.brief) {
        add_piece(&answer.body, reply->rest, question.fill_room);
    }
    exchange_end(&exchange);
    return answer;
}

Answer post(const char *target, const char *body) {
    return ask((Question){.target = target, .body = bytes_of(body)});
}

Answer post_for_text(const char *target, const char *body) {
    return ask((Question){.target = target, .body = bytes_of(body), .accept = "text/plain"});
}

const char *generated(const char *problem, const char *profile, unsigned seed, const char *accept) {
    const char *target = format("/%s/generate?profile=%s&seed=%u", problem, profile, seed);
    return ask((Question){.target = target, .accept = accept}).body.data;
}

const char *member(Text json, const char *path) {
    json_t *root = json_loadb(json.data, json.size, 0, NULL);
    json_t *value = root;
    for (char *rest = (char *)format("%s", path); rest;) {
        const char *name = strsep(&rest, "/");
        value = json_is_array(value) ? json_array_get(value, strtoul(name, NULL, 10))
                                     : json_object_get(value, name);
    }
    char *dumped = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    const char *shown = json_is_string(value) ? json_string_value(value) : dumped;
    shown = format("%s", shown ? shown : "(absent)");
    free(dumped);
    json_decref(root);
    return shown;
}
