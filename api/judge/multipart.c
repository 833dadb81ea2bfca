#include "api/judge/multipart.h"

#include <stdio.h>

#include "api/base/split.h"
#include "api/http/headers.h"

/* Each step returns the bytes that it used, and 0 if it must wait or has stopped. */

static size_t refuse(Multipart *multipart, const char *detail) {
    multipart->parser.stopped = true;
    return fault_set(multipart->parts->fault, FAULT_INVALID_MULTIPART, "%s", detail);
}

static size_t proceed_if(Multipart *multipart, bool going, size_t used) {
    multipart->parser.stopped = !going;
    return going ? used : 0;
}

/* Reads from the end of a delimiter to the start of a part's content. */
static size_t read_headers(Multipart *multipart, Bytes bytes) {
    if (bytes_start_with(bytes, "--")) {
        multipart->state = IN_EPILOGUE;
        return bytes.size;
    }
    Bytes window = bytes_first(bytes, PARSE_WINDOW_SIZE);
    const char *end = memmem(window.data, window.size, "\r\n\r\n", 4);
    if (!end) {
        return window.size < PARSE_WINDOW_SIZE ? 0
                                               : refuse(multipart, "a part's headers are too long");
    }
    Bytes headers = {bytes.data, (size_t)(end - bytes.data)};
    size_t used = headers.size + 4;
    while (headers.size > 0) {
        /* Not bytes_split: a browser leaves a backslash in a file's name unescaped. */
        Bytes line = bytes_take_line(&headers);
        Bytes name;
        if (bytes_equal_any_case(bytes_split(&line, ':'), "Content-Disposition") &&
            header_parameter(line, "name", &name)) {
            multipart->state = IN_PART;
            return proceed_if(multipart, multipart->parts->open(multipart->parts, name), used);
        }
    }
    refuse(multipart, "a part has no name; ");
    fault_append(multipart->parts->fault, "%s", multipart->parts->naming);
    return 0;
}

static size_t read_content(Multipart *multipart, Bytes bytes) {
    Parts *parts = multipart->parts;
    bool in_part = multipart->state == IN_PART;
    size_t length = strlen(multipart->delimiter);
    const char *found = memmem(bytes.data, bytes.size, multipart->delimiter, length);
    /* Without a delimiter in sight, the last bytes may still be the start of one. */
    size_t content =
        found ? (size_t)(found - bytes.data) : bytes.size - size_min(bytes.size, length);
    bool going = !in_part || parts->write(parts, bytes_first(bytes, content));
    if (!found) {
        return proceed_if(multipart, going, content);
    }
    multipart->state = IN_PART_HEADERS;
    going = going && (!in_part || parts->close(parts));
    return proceed_if(multipart, going, content + length);
}

static size_t parse(Parser *parser, Bytes bytes, bool last) {
    Multipart *multipart = CONTAINER_OF(parser, Multipart, parser);
    size_t used = 0;
    for (size_t step = 1; step > 0 && multipart->state != IN_EPILOGUE; used += step) {
        Bytes rest = bytes_after(bytes, used);
        step = multipart->state == IN_PART_HEADERS ? read_headers(multipart, rest)
                                                   : read_content(multipart, rest);
    }
    if (multipart->state == IN_EPILOGUE) {
        return bytes.size;
    }
    if (last && !parser->stopped) {
        refuse(multipart, multipart->state == IN_PREAMBLE
                              ? "the body does not contain the boundary that Content-Type names"
                              : "the multipart body ends before its closing boundary");
    }
    return used;
}

Parser *multipart_start(Multipart *multipart, const char *content_type, Parts *parts) {
    *multipart = (Multipart){.parser = {.parse = parse}, .parts = parts};
    Bytes boundary;
    if (!header_parameter(bytes_of(content_type), "boundary", &boundary) || boundary.size == 0 ||
        boundary.size > LONGEST_BOUNDARY) {
        refuse(multipart, "Content-Type needs a boundary of 1 to 70 characters; with curl -F or "
                          "FormData, leave that header for the client to set");
        return NULL;
    }
    snprintf(multipart->delimiter, sizeof multipart->delimiter, "\r\n--%.*s", (int)boundary.size,
             boundary.data);
    return &multipart->parser;
}
