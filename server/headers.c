#include "server/headers.h"

#include <ctype.h>

#include "api/base/number.h"
#include "api/base/quote.h"
#include "api/base/split.h"

/* Whether the text has only letters, digits and these signs. */
static bool is_made_of(const char *text, const char *signs) {
    while (*text && (isalnum((unsigned char)*text) || strchr(signs, *text))) {
        text++;
    }
    return *text == '\0';
}

/* Version 0.9 of libmicrohttpd leaves white space after a value. A header that is a list may come
 * as several lines, which mean the same as one line with commas. `earlier` may be NULL. */
static const char *tidy(Headers *headers, const char *earlier, const char *value) {
    Bytes trimmed = bytes_trim(bytes_of(value));
    if (!earlier && trimmed.size == strlen(value)) {
        return value;
    }
    size_t start = earlier ? strlen(earlier) + 1 : 0;
    /* A line that has been joined before is in the memory already, and grows in place. */
    char *owned = earlier && earlier == headers->joined ? headers->joined : NULL;
    Fault fault;
    char *text = memory_enlarge(&headers->memory, owned, start + trimmed.size + 1, 1, &fault);
    if (!text) {
        headers->out_of_memory = true;
        return earlier;
    }
    if (earlier && !owned) {
        memcpy(text, earlier, start);
    }
    if (earlier) {
        text[start - 1] = ',';
        headers->joined = text;
    }
    memcpy(text + start, trimmed.data, trimmed.size);
    text[start + trimmed.size] = '\0';
    return text;
}

/* Says how a header breaks RFC 9112, or returns NULL. A proxy may read such a line differently from
 * libmicrohttpd, and the two would then disagree on where the next request starts. */
static const char *flaw_of_line(const char *name, const char *value) {
    /* Version 0.9 joins a folded line to the header's name, not to its value, so that
     * "Content-Length" can vanish or appear. The only trace is that it has moved the name to the
     * end of its buffer. */
    if (MHD_VERSION < 0x01000000 && value && (uintptr_t)value < (uintptr_t)name) {
        return "a header is folded over two lines; send it as one";
    }
    if (!name[0] || strpbrk(name, " \t\r")) {
        return "a header's name is empty or has white space in it";
    }
    return value && strchr(value, '\r') ? "a header's value has a CR in it" : NULL;
}

static enum MHD_Result collect(void *context, enum MHD_ValueKind kind, const char *name,
                               const char *value) {
    (void)kind;
    Headers *headers = context;
    const struct {
        const char *name;
        const char **value;
    } wanted[] = {
        {"Content-Length", &headers->length},
        {"Host", &headers->host},
        {"Via", &headers->via},
        {"Content-Type", &headers->content_type},
        {"Accept", &headers->accept},
        {"Transfer-Encoding", &headers->transfer_encoding},
        {"Content-Encoding", &headers->content_encoding},
        {"Expect", &headers->expect},
        {"Authorization", &headers->authorization},
        {"Origin", &headers->origin},
        {"Access-Control-Request-Method", &headers->preflight_method},
        {"X-Request-Id", &headers->request_id},
    };
    headers->malformed = headers->malformed ? headers->malformed : flaw_of_line(name, value);
    for (size_t i = 0; value && i < COUNT_OF(wanted); i++) {
        const char **kept = wanted[i].value;
        if (strcasecmp(name, wanted[i].name) != 0) {
            continue;
        }
        /* libmicrohttpd acts on the two headers that frame the body, so their values must stay as
         * they came. */
        bool frames = kept == &headers->length || kept == &headers->transfer_encoding;
        if (!*kept) {
            *kept = frames ? value : tidy(headers, NULL, value);
        } else if (kept == &headers->host) {
            headers->malformed = "there are two Host headers; send one";
        } else if (kept == &headers->accept || kept == &headers->via) {
            *kept = tidy(headers, *kept, value);
        } else if (kept == &headers->content_encoding) {
            *kept = "more than one";
        } else {
            headers->conflicting |=
                frames && (kept != &headers->length || strcmp(*kept, value) != 0);
        }
        break;
    }
    return MHD_YES;
}

void headers_collect(Headers *headers, struct MHD_Connection *connection, const char *version) {
    *headers = (Headers){.http_1_0 = strcmp(version, MHD_HTTP_VERSION_1_0) == 0};
    MHD_get_connection_values(connection, MHD_HEADER_KIND, collect, headers);
}

void headers_release(Headers *headers) {
    memory_release(&headers->memory);
}

bool refuse_large_body(BodyLimit limit, Fault *fault) {
    return fault_set(fault, FAULT_BODY_TOO_LARGE,
                     "the body is over this server's limit of %zu bytes (%s)", limit.bytes,
                     limit.origin);
}

/* A name or an address, and perhaps a port (RFC 3986). */
static bool is_host(const char *text) {
    return is_made_of(text, "-._~%!$&'()*+,;=:[]");
}

bool headers_came_over_http_1_0(const Headers *headers) {
    for (Bytes hops = bytes_of(headers->via ? headers->via : ""); hops.size > 0;) {
        Bytes hop = bytes_split(&hops, ',');
        if (bytes_start_with(hop, "1.0 ") || bytes_start_with(hop, "HTTP/1.0 ")) {
            return true;
        }
    }
    return headers->http_1_0;
}

bool headers_check_framing(const Headers *headers, BodyLimit limit, Request *request,
                           Fault *fault) {
    const char *coding = headers->transfer_encoding;
    if (headers->out_of_memory) {
        return out_of_memory(fault);
    }
    if (headers->malformed) {
        return fault_set(fault, FAULT_BAD_FRAMING, "%s", headers->malformed);
    }
    if (headers->host ? !is_host(headers->host) : !headers->http_1_0) {
        return fault_set(fault, FAULT_BAD_FRAMING,
                         "Host is %s; it must be the server's name or address",
                         headers->host ? quote(bytes_of(headers->host)).text : "missing");
    }
    if (coding && headers->http_1_0) {
        return fault_set(fault, FAULT_BAD_FRAMING,
                         "HTTP/1.0 has no Transfer-Encoding; send Content-Length");
    }
    if (headers->conflicting || (coding && headers->length)) {
        return fault_set(fault, FAULT_BAD_FRAMING,
                         "the headers give the body's length in conflicting ways; send one "
                         "Content-Length or one Transfer-Encoding: chunked");
    }
    if (coding && strcasecmp(coding, "chunked") != 0) {
        return fault_set(fault, FAULT_BAD_FRAMING,
                         "Transfer-Encoding is %s; it can only be chunked",
                         quote(bytes_of(coding)).text);
    }
    uint64_t length = 0;
    if (headers->length && !number_parse(bytes_of(headers->length), &length)) {
        return fault_set(fault, FAULT_BAD_FRAMING, "Content-Length is %s; it must be a number",
                         quote(bytes_of(headers->length)).text);
    }
    request->max_length = coding ? limit.bytes : (size_t)length;
    return length <= limit.bytes || refuse_large_body(limit, fault);
}

/* Takes a time that depends on the length of `given` alone. */
static bool is_secret(const char *given, const char *secret) {
    size_t secret_length = strlen(secret);
    size_t given_length = strlen(given);
    volatile unsigned difference = given_length != secret_length;
    for (size_t i = 0; i < given_length; i++) {
        difference |= (unsigned char)(given[i] ^ secret[i % secret_length]);
    }
    return difference == 0;
}

const char *headers_bearer_token(const Headers *headers) {
    static const char scheme[] = "Bearer ";
    const char *given = headers->authorization;
    if (!given || strncasecmp(given, scheme, strlen(scheme)) != 0) {
        return NULL;
    }
    given += strlen(scheme);
    return given + strspn(given, " ");
}

Caller headers_caller(const Headers *headers, const Settings *settings) {
    const char *given = headers_bearer_token(headers);
    if (!settings->token || (given && is_secret(given, settings->token))) {
        return CALLER_COURSE;
    }
    if (given && settings->student_token && is_secret(given, settings->student_token)) {
        return CALLER_STUDENT;
    }
    return given ? CALLER_WITH_WRONG_TOKEN : CALLER_WITH_NO_TOKEN;
}

const char *headers_allowed_origin(const Headers *headers, const Settings *settings) {
    for (size_t i = 0; headers->origin && i < settings->origin_count; i++) {
        if (bytes_equal(settings->origins[i], "*")) {
            return "*";
        }
        if (bytes_equal_any_case(settings->origins[i], headers->origin)) {
            return headers->origin;
        }
    }
    return NULL;
}

const char *headers_request_id(const Headers *headers) {
    const char *id = headers->request_id;
    return id && id[0] && strlen(id) <= LONGEST_REQUEST_ID && is_made_of(id, "-_.:/+=@") ? id
                                                                                         : NULL;
}
