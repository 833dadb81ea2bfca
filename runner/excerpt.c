#include "runner/excerpt.h"

#include <stdio.h>

#include "api/base/quote.h"

enum { LINE_WIDTH = 100 };

static bool keep_start(Sink *sink, Bytes bytes) {
    Excerpt *excerpt = CONTAINER_OF(sink, Excerpt, sink);
    size_t kept = size_min(excerpt->total, sizeof excerpt->text);
    memcpy(excerpt->text + kept, bytes.data, size_min(bytes.size, sizeof excerpt->text - kept));
    excerpt->total += bytes.size;
    return excerpt->total <= sizeof excerpt->text;
}

void excerpt_start(Excerpt *excerpt) {
    excerpt->sink.write = keep_start;
    excerpt->total = 0;
}

void excerpt_of_source(Excerpt *excerpt, Source *source) {
    excerpt_start(excerpt);
    while (!source->done && keep_start(&excerpt->sink, source->next(source))) {
    }
}

/* How many bytes fit in this many lines of a terminal. */
static size_t fitting(const Excerpt *excerpt, size_t lines) {
    size_t size = 0;
    for (size_t column = 0; size < size_min(excerpt->total, sizeof excerpt->text) && lines > 0;
         size++) {
        column = excerpt->text[size] == '\n' ? 0 : (column + 1) % LINE_WIDTH;
        lines -= column == 0;
    }
    return size;
}

bool excerpt_is_whole(const Excerpt *excerpt, size_t lines) {
    return fitting(excerpt, lines) == excerpt->total;
}

const char *excerpt_escaped(const Excerpt *excerpt, size_t lines, char text[EXCERPT_ESCAPED]) {
    char *at = text;
    *at = '\0';
    for (size_t i = 0, size = fitting(excerpt, lines); i < size; i++) {
        Bytes byte = {&excerpt->text[i], 1};
        at += snprintf(at, sizeof "\\xff", "%.4s", *byte.data == '\n' ? "\n" : escape(byte).text);
    }
    return text;
}
