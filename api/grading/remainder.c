#include "api/grading/remainder.h"

#include "api/base/decimal.h"
#include "api/base/number.h"

static void add_value(Remainder *remainder, int64_t value) {
    if (remainder->digest.count == 0) {
        remainder->first = value;
    }
    digest_add(&remainder->digest, value);
    remainder->spelling |= remainder->digest.count > remainder->most_values ? SPELLED_AS_JUNK : 0;
}

static void end_token(Remainder *remainder) {
    Bytes token = {remainder->token, remainder->token_size};
    remainder->token_size = 0;
    int64_t value = 0;
    if (token.size == 0) {
        return;
    }
    if (!number_parse_plain(token, &value)) {
        bool decimal = memchr(token.data, '.', token.size) &&
                       token.size < sizeof remainder->token &&
                       decimal_parse(token, &value) == DECIMAL_WHOLE;
        remainder->spelling |= decimal ? SPELLED_AS_DECIMALS : SPELLED_AS_JUNK;
    }
    add_value(remainder, value);
}

static void keep_start(Remainder *remainder, Bytes bytes) {
    for (size_t i = 0; i < bytes.size && remainder->start_size < sizeof remainder->start; i++) {
        if (!is_space(bytes.data[i])) {
            remainder->start[remainder->start_size++] = bytes.data[i];
        } else if (remainder->start_size > 0 &&
                   remainder->start[remainder->start_size - 1] != ' ') {
            remainder->start[remainder->start_size++] = ' ';
        }
    }
}

static bool take_text(Sink *sink, Bytes bytes) {
    Remainder *remainder = CONTAINER_OF(sink, Remainder, sink);
    keep_start(remainder, bytes);
    for (size_t i = 0; i < bytes.size && !(remainder->spelling & SPELLED_AS_JUNK); i++) {
        int64_t value = 0;
        size_t length = remainder->token_size == 0 && bytes.size - i > NUMBER_READ_SPAN
                            ? number_read(bytes.data + i, &value)
                            : 0;
        char c = bytes.data[i];
        bool punctuation = c == ',' || c == '[' || c == ']';
        if (length > 0 && is_space(bytes.data[i + length])) {
            add_value(remainder, value);
            i += length;
        } else if (punctuation || is_space(c) || remainder->token_size == sizeof remainder->token) {
            remainder->spelling |= punctuation ? SPELLED_AS_LIST : 0;
            end_token(remainder);
        } else {
            remainder->token[remainder->token_size++] = c;
        }
    }
    return !(remainder->spelling & SPELLED_AS_JUNK) ||
           remainder->start_size < sizeof remainder->start;
}

void remainder_start(Remainder *remainder, size_t most_values) {
    *remainder = (Remainder){.sink = {take_text}, .most_values = most_values};
}

void remainder_finish(Remainder *remainder) {
    end_token(remainder);
}
