#include "api/forms/multipart.h"

#include <stdio.h>

#include "api/base/quote.h"
#include "api/base/split.h"

#define CRLF "\r\n"

/* Each step returns the bytes that it used. 0 without a change of state means that it must wait or
 * has stopped. */

static size_t refuse(Multipart *multipart, const char *detail) {
    multipart->parser.stopped = true;
    return fault_set(multipart->fields->fault, FAULT_INVALID_MULTIPART, "%s", detail);
}

static size_t proceed_if(Multipart *multipart, bool going, size_t used) {
    multipart->parser.stopped = !going;
    return going ? used : 0;
}

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

/* Two hyphens end the body. Otherwise only blanks may follow a delimiter on its line. The line
 * break stays, as the start of the headers. */
static size_t read_after_delimiter(Multipart *multipart, Bytes bytes) {
    if (bytes.size < 2) {
        return 0;
    }
    if (is_blank(bytes.data[0])) {
        return 1;
    }
    if (bytes_start_with(bytes, "--") || bytes_start_with(bytes, CRLF)) {
        multipart->state = bytes.data[0] == '-' ? IN_EPILOGUE : IN_HEADERS;
        return 0;
    }
    return refuse(multipart, bytes.data[0] == '\n'
                                 ? "the lines of a multipart body must end with CRLF, not LF alone"
                                 : "a line starts with the boundary and goes on; choose a boundary "
                                   "that is in none of the parts");
}

/* Takes one header from `rest`. A line that starts with a blank continues the one before. */
static Bytes take_header(Bytes *rest) {
    const char *start = rest->data;
    do {
        bytes_take_line(rest);
    } while (rest->size > 0 && is_blank(rest->data[0]));
    return (Bytes){start, (size_t)(rest->data - start)};
}

/* Whether a header says that the part's bytes are not the file's own. Judged as they are, they
 * would cost a right output its points. */
static bool says_encoded(Bytes name, Bytes value) {
    Bytes word = bytes_split(&value, ';');
    if (bytes_equal_any_case(name, "Content-Type")) {
        return bytes_equal_any_case(bytes_split(&word, '/'), "multipart");
    }
    return bytes_equal_any_case(name, "Content-Transfer-Encoding") &&
           !bytes_equal_any_case(word, "7bit") && !bytes_equal_any_case(word, "8bit") &&
           !bytes_equal_any_case(word, "binary");
}

/* Finds the part's name. False after a refusal. */
static bool find_name(Multipart *multipart, Bytes headers, Bytes *part_name) {
    bool named = false;
    while (headers.size > 0) {
        Bytes value = take_header(&headers);
        if (bytes_start_with(value, multipart->delimiter + strlen(CRLF))) {
            return refuse(multipart, "a part has no blank line after its headers");
        }
        Bytes name = bytes_split(&value, ':');
        if (says_encoded(name, value)) {
            refuse(multipart, "a part has the header ");
            fault_append(multipart->fields->fault,
                         "%s: %s; send each file as it is, in a part of its own", escape(name).text,
                         quote(bytes_trim(value)).text);
            return false;
        }
        if (bytes_equal_any_case(name, "Content-Disposition")) {
            if (named) {
                return refuse(multipart, "a part has two names");
            }
            named = header_parameter(value, "name", part_name);
            if (!header_parameter(value, "filename", &multipart->fields->file_name)) {
                multipart->fields->file_name = bytes_of("");
            }
        }
    }
    if (!named) {
        refuse(multipart, "a part has no name; send ");
        fault_append(multipart->fields->fault, "%s", multipart->fields->type->wanted);
    }
    return named;
}

/* Reads up to the blank line after a part's headers, and leaves that line's CRLF. */
static size_t read_headers(Multipart *multipart, Bytes bytes) {
    Bytes window = bytes_first(bytes, PARSE_WINDOW_SIZE);
    const char *end = memmem(window.data, window.size, CRLF CRLF, strlen(CRLF CRLF));
    if (!end) {
        return window.size < PARSE_WINDOW_SIZE ? 0
                                               : refuse(multipart, "a part's headers are too long");
    }
    Bytes headers = {bytes.data, (size_t)(end - bytes.data) + strlen(CRLF)};
    Bytes name = bytes_of("");
    if (!find_name(multipart, headers, &name)) {
        return 0;
    }
    multipart->state = AT_BLANK_LINE;
    /* A form may name its character set in this field. Digits are the same in all that forms use.
     */
    multipart->in_part = !bytes_equal(name, "_charset_");
    return proceed_if(multipart,
                      !multipart->in_part || (form_fields_select(multipart->fields, name, true) &&
                                              form_fields_open(multipart->fields, name)),
                      headers.size);
}

/* In a part with no content, the blank line's CRLF may also be the start of the next delimiter. */
static size_t read_blank_line(Multipart *multipart, Bytes bytes) {
    if (bytes.size < strlen(multipart->delimiter)) {
        return 0;
    }
    multipart->state = IN_CONTENT;
    return bytes_start_with(bytes, multipart->delimiter) ? 0 : strlen(CRLF);
}

static size_t read_content(Multipart *multipart, Bytes bytes) {
    FormFields *fields = multipart->fields;
    size_t length = strlen(multipart->delimiter);
    const char *found = memmem(bytes.data, bytes.size, multipart->delimiter, length);
    /* Without a delimiter in sight, the last bytes may still be the start of one. */
    size_t content =
        found ? (size_t)(found - bytes.data) : bytes.size - size_min(bytes.size, length);
    bool going = !multipart->in_part || form_fields_write(fields, bytes_first(bytes, content));
    if (!found) {
        return proceed_if(multipart, going, content);
    }
    multipart->state = AFTER_DELIMITER;
    going = going && (!multipart->in_part || form_fields_close(fields));
    return proceed_if(multipart, going, content + length);
}

static size_t step(Multipart *multipart, Bytes bytes) {
    switch (multipart->state) {
    case AFTER_DELIMITER:
        return read_after_delimiter(multipart, bytes);
    case IN_HEADERS:
        return read_headers(multipart, bytes);
    case AT_BLANK_LINE:
        return read_blank_line(multipart, bytes);
    case IN_EPILOGUE:
        return bytes.size;
    default:
        return read_content(multipart, bytes);
    }
}

static size_t parse(Parser *parser, Bytes bytes, bool last) {
    Multipart *multipart = CONTAINER_OF(parser, Multipart, parser);
    size_t used = 0;
    for (bool moving = true; moving && !parser->stopped;) {
        MultipartState before = multipart->state;
        size_t length = step(multipart, bytes_after(bytes, used));
        used += length;
        moving = length > 0 || multipart->state != before;
    }
    if (last && !parser->stopped && multipart->state != IN_EPILOGUE) {
        refuse(multipart, multipart->state == IN_PREAMBLE
                              ? "the body does not contain the boundary that Content-Type names"
                              : "the multipart body ends before its closing boundary");
    }
    return used;
}

Parser *multipart_start(Multipart *multipart, const char *content_type, FormFields *fields) {
    *multipart = (Multipart){.parser = {.parse = parse}, .fields = fields};
    Bytes boundary;
    if (!header_parameter(bytes_of(content_type), "boundary", &boundary) || boundary.size == 0 ||
        boundary.size > LONGEST_BOUNDARY) {
        refuse(multipart, "Content-Type needs a boundary of 1 to 70 characters; with curl -F or "
                          "FormData, leave that header for the client to set");
        return NULL;
    }
    snprintf(multipart->delimiter, sizeof multipart->delimiter, CRLF "--%.*s", (int)boundary.size,
             boundary.data);
    return &multipart->parser;
}
