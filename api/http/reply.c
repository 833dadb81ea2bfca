#include "api/http/reply.h"

#include <jansson.h>

#include "api/base/split.h"
#include "api/files/file_kinds.h"
#include "api/http/errors.h"
#include "api/write/document.h"

#define TYPE_PROBLEM "application/problem+json"

static void set_body(Reply *reply, unsigned status, const char *content_type, Bytes body) {
    reply->status = status;
    reply->content_type = content_type;
    reply->body = body;
    reply->rest = NULL;
    reply->is_live = false;
}

/* Takes the document, which is NULL if jansson ran out of memory. */
static void reply_document(Reply *reply, unsigned status, const char *content_type,
                           json_t *document) {
    size_t size = json_dumpb(document, reply->text, sizeof reply->text, 0);
    json_decref(document);
    if (size == 0 || size >= sizeof reply->text) {
        set_body(reply, 503, TYPE_PROBLEM,
                 bytes_of("{\"type\": \"/errors/out-of-memory\", \"title\": \"Out of memory\", "
                          "\"status\": 503, \"detail\": \"no memory is left for the reply\"}\n"));
        return;
    }
    reply->text[size] = '\n';
    set_body(reply, status, content_type, (Bytes){reply->text, size + 1});
}

static json_t *describe_fault(const Fault *fault) {
    const ErrorType *type = &error_types[fault->kind];
    return json_pack("{ss ss si ss ss* so*}", "type", type->type, "title", type->title, "status",
                     (int)type->status, "detail", fault->detail, "pointer",
                     fault->pointer[0] ? fault->pointer : NULL, "line",
                     fault->line ? json_integer((json_int_t)fault->line) : NULL);
}

void reply_bytes(Reply *reply, const char *content_type, Bytes body) {
    set_body(reply, 200, content_type, body);
}

void reply_stream(Reply *reply, const char *content_type, Stream *stream) {
    set_body(reply, 200, content_type, stream->next(stream));
    reply->rest = stream->done ? NULL : stream;
}

void reply_fault(Reply *reply, const Fault *fault) {
    reply_document(reply, error_types[fault->kind].status, TYPE_PROBLEM, describe_fault(fault));
}

void reply_validity(Reply *reply, const Fault *fault) {
    reply_document(reply, 200, TYPE_JSON,
                   fault->kind == FAULT_NONE
                       ? json_pack("{sb}", "valid", true)
                       : json_pack("{sb so}", "valid", false, "error", describe_fault(fault)));
}

void reply_health(Reply *reply, bool stopping, unsigned languages, const char *student_tries) {
    if (stopping) {
        Fault fault;
        fault_set(&fault, FAULT_STOPPING,
                  "the server is finishing its requests and will then exit");
        reply_fault(reply, &fault);
        return;
    }
    json_t *names = json_array();
    for (LanguageId id = 0; id < LANGUAGES; id++) {
        names = languages >> id & 1 ? with_item(names, json_string(language_names[id])) : names;
    }
    json_t *endings = json_array();
    Message extensions = language_extensions();
    for (Bytes rest = bytes_of(extensions.text); rest.size > 0;) {
        Bytes extension = bytes_split(&rest, ',');
        endings = with_item(endings, json_stringn(extension.data, extension.size));
    }
    reply_document(reply, 200, TYPE_JSON,
                   json_pack("{ss ss so so ss*}", "status", "ok", "version", SOLVERD_VERSION,
                             "languages", names, "extensions", endings, "student_tries",
                             student_tries));
}
