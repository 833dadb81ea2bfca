/* Lets a parser read a body as it arrives, without ever holding the body.
 *
 * The parser is shown some bytes and says how many it used. It may stop in front of anything that
 * it cannot yet see whole, and is shown those bytes again with more behind them. */
#pragma once

#include "api/base/bytes.h"

enum {
    PARSE_WINDOW_SIZE = 16 * 1024, /* shown this many bytes, a parser must use at least one */
    PARSE_WINDOW_SLACK = 64, /* it may load, but not trust, this many bytes past those shown */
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
