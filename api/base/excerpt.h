/* The start and the end of a stream that may be endless, and text that is safe to show of them. */
#pragma once

#include "api/base/bytes.h"

enum { EXCERPT_SIZE = 2000, EXCERPT_END_SIZE = 800 };

typedef struct {
    Sink sink;
    size_t total;
    char start[EXCERPT_SIZE];
    char end[EXCERPT_END_SIZE]; /* the last byte is always at its end */
} Excerpt;

/* Valid UTF-8 with line breaks and tabs. Whatever could steer a terminal or hide text is written as
 * \xff. */
typedef struct {
    char text[4 * (EXCERPT_SIZE + EXCERPT_END_SIZE) + 16];
} Printable;

/* The excerpt's sink asks for no more bytes once `start` is full. If the sink is given more bytes
 * anyway, `end` keeps the last ones. */
void excerpt_start(Excerpt *excerpt);

/* Takes as much of the stream as the start can hold, and a little more if there is any. */
void excerpt_of_stream(Excerpt *excerpt, Stream *stream);

/* Whether the whole stream can be shown in this many lines of a terminal. */
bool excerpt_is_whole(const Excerpt *excerpt, size_t lines);

/* At most this many lines from the start. */
Printable excerpt_first_lines(const Excerpt *excerpt, size_t lines);

/* Lines from the start and from the end, with "..." for what lies between them. An interpreter
 * names an error at one end or the other. */
Printable excerpt_both_ends(const Excerpt *excerpt, size_t first_lines, size_t last_lines);

bool excerpt_contains(const Excerpt *excerpt, const char *text);

/* Of the first EXCERPT_SIZE bytes. */
Printable printable(Bytes bytes);

/* Returns the whole stream, or else the stream's start and end with nothing between them. The
 * result lies in `room`. */
Bytes excerpt_join(const Excerpt *excerpt, char room[EXCERPT_SIZE + EXCERPT_END_SIZE]);
