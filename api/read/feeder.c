#include "api/read/feeder.h"

enum { CARRY_SIZE = 2 * FEEDER_WINDOW };

/* Parses the held bytes joined with some new ones. Returns the new bytes that remain. */
static Bytes parse_carry(Feeder *feeder, Bytes bytes) {
    size_t old = feeder->held;
    size_t added = size_min(bytes.size, CARRY_SIZE - old);
    memcpy(feeder->carry + old, bytes.data, added);
    memset(feeder->carry + old + added, 0, FEEDER_SLACK);
    size_t used = feeder->parser->parse(feeder->parser, (Bytes){feeder->carry, old + added}, false);
    if (used >= old && added < bytes.size) {
        feeder->held = 0;
        return bytes_after(bytes, used - old);
    }
    feeder->held = old + added - used;
    if (used > 0) {
        memmove(feeder->carry, feeder->carry + used, feeder->held);
    }
    return bytes_after(bytes, added);
}

static bool feed(Sink *sink, Bytes bytes) {
    Feeder *feeder = (Feeder *)sink;
    Parser *parser = feeder->parser;
    while (bytes.size > 0 && !parser->stopped) {
        if (feeder->held == 0 && bytes.size > FEEDER_WINDOW + FEEDER_SLACK) {
            Bytes shown = bytes_first(bytes, bytes.size - FEEDER_SLACK);
            bytes = bytes_after(bytes, parser->parse(parser, shown, false));
        } else {
            bytes = parse_carry(feeder, bytes);
        }
    }
    return !parser->stopped;
}

void feeder_start(Feeder *feeder, Parser *parser) {
    feeder->sink.write = feed;
    feeder->parser = parser;
    feeder->held = 0;
}

void feeder_finish(Feeder *feeder) {
    if (!feeder->parser->stopped) {
        feeder->parser->parse(feeder->parser, (Bytes){feeder->carry, feeder->held}, true);
    }
}
