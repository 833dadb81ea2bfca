/* Lets a parser read a body as the body arrives, without ever holding all of the body.
 *
 * The parser is shown some bytes, and says how many it has used. The parser may stop in front of
 * anything that it cannot yet see whole. The unused bytes are then shown again, with more bytes
 * behind them. */
#pragma once

#include "api/base/bytes.h"

enum {
    PARSE_WINDOW_SIZE = 16 * 1024, /* shown this many bytes, a parser must use at least one */
    PARSE_WINDOW_SLACK = 64,       /* a parser may load, but not trust, this many more bytes */
};

typedef struct Parser {
    /* `last` says that the body ends with these bytes. */
    size_t (*parse)(struct Parser *parser, Bytes bytes, bool last);
    bool stopped; /* set by the parser when it wants no more */
} Parser;

typedef struct {
    Sink sink;
    Parser *parser;
    size_t held;
    char carry[2 * PARSE_WINDOW_SIZE + PARSE_WINDOW_SLACK];
} ParseWindow;

void parse_window_start(ParseWindow *window, Parser *parser);
void parse_window_finish(ParseWindow *window);
