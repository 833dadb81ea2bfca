#include "api/read/parse_window.h"

enum { CARRY_SIZE = 2 * PARSE_WINDOW_SIZE, FIRST_ADDITION = 256 };

/* Parses the held bytes joined with some new bytes. Returns the new bytes that remain. The held
 * bytes are mostly a part of one record, so the first try adds only a few new bytes. */
static Bytes parse_carry(ParseWindow *window, Bytes bytes) {
    size_t old = window->held;
    size_t wanted = old > 0 && old < FIRST_ADDITION ? FIRST_ADDITION : CARRY_SIZE - old;
    size_t added = size_min(bytes.size, wanted);
    memcpy(window->carry + old, bytes.data, added);
    memset(window->carry + old + added, 0, PARSE_WINDOW_SLACK);
    size_t used = window->parser->parse(window->parser, (Bytes){window->carry, old + added}, false);
    if (used >= old && added < bytes.size) {
        window->held = 0;
        return bytes_after(bytes, used - old);
    }
    window->held = old + added - used;
    if (used > 0) {
        memmove(window->carry, window->carry + used, window->held);
    }
    return bytes_after(bytes, added);
}

static bool feed(Sink *sink, Bytes bytes) {
    ParseWindow *window = CONTAINER_OF(sink, ParseWindow, sink);
    Parser *parser = window->parser;
    while (bytes.size > 0 && !parser->stopped) {
        if (window->held == 0 && bytes.size > PARSE_WINDOW_SIZE + PARSE_WINDOW_SLACK) {
            Bytes shown = bytes_first(bytes, bytes.size - PARSE_WINDOW_SLACK);
            bytes = bytes_after(bytes, parser->parse(parser, shown, false));
        } else {
            bytes = parse_carry(window, bytes);
        }
    }
    return !parser->stopped;
}

void parse_window_start(ParseWindow *window, Parser *parser) {
    window->sink.write = feed;
    window->parser = parser;
    window->held = 0;
}

void parse_window_finish(ParseWindow *window) {
    if (!window->parser->stopped) {
        window->parser->parse(window->parser, (Bytes){window->carry, window->held}, true);
    }
}
