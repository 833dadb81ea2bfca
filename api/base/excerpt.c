#include "api/base/excerpt.h"

#include <stdio.h>
#include <unictype.h>
#include <unistr.h>

enum { LINE_WIDTH = 100 };

static Bytes start_of(const Excerpt *excerpt) {
    return (Bytes){excerpt->start, size_min(excerpt->total, EXCERPT_SIZE)};
}

static Bytes end_of(const Excerpt *excerpt) {
    size_t size = size_min(excerpt->total, EXCERPT_END_SIZE);
    return (Bytes){excerpt->end + EXCERPT_END_SIZE - size, size};
}

static bool keep(Sink *sink, Bytes bytes) {
    Excerpt *excerpt = CONTAINER_OF(sink, Excerpt, sink);
    size_t kept = start_of(excerpt).size;
    memcpy(excerpt->start + kept, bytes.data, size_min(bytes.size, EXCERPT_SIZE - kept));
    size_t last = size_min(bytes.size, EXCERPT_END_SIZE);
    memmove(excerpt->end, excerpt->end + last, EXCERPT_END_SIZE - last);
    memcpy(excerpt->end + EXCERPT_END_SIZE - last, bytes.data + bytes.size - last, last);
    excerpt->total += bytes.size;
    return excerpt->total <= EXCERPT_SIZE;
}

void excerpt_start(Excerpt *excerpt) {
    *excerpt = (Excerpt){.sink = {keep}};
}

void excerpt_of_stream(Excerpt *excerpt, Stream *stream) {
    excerpt_start(excerpt);
    while (!stream->done && keep(&excerpt->sink, stream->next(stream))) {
    }
}

/* What fits in this many lines of a terminal. */
static Bytes first_lines_of(Bytes bytes, size_t lines) {
    size_t size = 0;
    for (size_t column = 0; size < bytes.size && lines > 0; size++) {
        column = bytes.data[size] == '\n' ? 0 : (column + 1) % LINE_WIDTH;
        lines -= column == 0;
    }
    return bytes_first(bytes, size);
}

static Bytes last_lines_of(Bytes bytes, size_t lines) {
    size_t start = bytes.size - (bytes.size > 0);
    while (start > 0 && (bytes.data[start - 1] != '\n' || --lines > 0)) {
        start--;
    }
    return bytes_after(bytes, start);
}

/* Returns the end of what it wrote, which is at most four times as long. */
static char *write_printable(char *at, Bytes bytes) {
    while (bytes.size > 0) {
        ucs4_t c = 0;
        int length = u8_mbtoucr(&c, (const uint8_t *)bytes.data, bytes.size);
        if (bytes_start_with(bytes, "\r\n")) {
            length = 1;
        } else if (length > 0 && (c == '\n' || c == '\t' ||
                                  (uc_is_print(c) && !uc_is_property_format_control(c) &&
                                   !uc_is_property_default_ignorable_code_point(c)))) {
            at = mempcpy(at, bytes.data, (size_t)length);
        } else {
            at += snprintf(at, sizeof "\\xff", "\\x%02x", (unsigned char)bytes.data[0]);
            length = 1;
        }
        bytes = bytes_after(bytes, (size_t)length);
    }
    *at = '\0';
    return at;
}

Printable printable(Bytes bytes) {
    Printable shown;
    write_printable(shown.text, bytes_first(bytes, EXCERPT_SIZE));
    return shown;
}

bool excerpt_is_whole(const Excerpt *excerpt, size_t lines) {
    return first_lines_of(start_of(excerpt), lines).size == excerpt->total;
}

Printable excerpt_first_lines(const Excerpt *excerpt, size_t lines) {
    return printable(first_lines_of(start_of(excerpt), lines));
}

Printable excerpt_both_ends(const Excerpt *excerpt, size_t first_lines, size_t last_lines) {
    if (excerpt_is_whole(excerpt, first_lines + last_lines)) {
        return printable(start_of(excerpt));
    }
    Bytes first = first_lines_of(start_of(excerpt), first_lines);
    Bytes last = last_lines_of(end_of(excerpt), last_lines);
    size_t rest = excerpt->total - first.size;
    Printable shown = {""};
    char *at = write_printable(shown.text, first);
    if (rest > last.size) {
        at = stpcpy(at, at == shown.text || at[-1] == '\n' ? "...\n" : "\n...\n");
    }
    write_printable(at, bytes_after(last, last.size - size_min(last.size, rest)));
    return shown;
}

bool excerpt_contains(const Excerpt *excerpt, const char *text) {
    Bytes start = start_of(excerpt);
    Bytes end = end_of(excerpt);
    return memmem(start.data, start.size, text, strlen(text)) ||
           memmem(end.data, end.size, text, strlen(text));
}

Bytes excerpt_join(const Excerpt *excerpt, char room[EXCERPT_SIZE + EXCERPT_END_SIZE]) {
    Bytes start = start_of(excerpt);
    size_t rest = size_min(excerpt->total - start.size, EXCERPT_END_SIZE);
    memcpy(mempcpy(room, start.data, start.size), excerpt->end + EXCERPT_END_SIZE - rest, rest);
    return (Bytes){room, start.size + rest};
}
