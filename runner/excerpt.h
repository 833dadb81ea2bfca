/* The start of a stream that may be endless. */
#pragma once

#include "api/base/bytes.h"

enum { EXCERPT_SIZE = 2000, EXCERPT_ESCAPED = 4 * EXCERPT_SIZE + 1 };

typedef struct {
    Sink sink;
    size_t total;
    char text[EXCERPT_SIZE];
} Excerpt;

void excerpt_start(Excerpt *excerpt);

/* Takes as much of the source as it can hold, and a little more if there is any. */
void excerpt_of_source(Excerpt *excerpt, Source *source);

/* Whether the whole stream can be shown in this many lines. */
bool excerpt_is_whole(const Excerpt *excerpt, size_t lines);

/* What is held, as printable ASCII and line breaks. Returns `text`. */
const char *excerpt_escaped(const Excerpt *excerpt, size_t lines, char text[EXCERPT_ESCAPED]);
