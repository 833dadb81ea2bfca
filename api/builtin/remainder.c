#include "api/builtin/remainder.h"

static void add_value(ValueSink *sink, int64_t value) {
    RemainderReader *reader = CONTAINER_OF(sink, RemainderReader, values);
    Remainder *remainder = reader->remainder;
    if (!reader->has_values) {
        reader->has_values = true;
        remainder->first_value = value;
    }
    digest_add(&remainder->digest, value);
    if (remainder->digest.count > reader->most_values) {
        remainder->extras |= HAS_OTHER_SIGNS;
    }
}

static void scan(RemainderReader *reader, Bytes text) {
    unsigned extras = scan_values(text, &reader->values);
    reader->remainder->extras |= extras;
}

static void end_token(RemainderReader *reader) {
    scan(reader, (Bytes){reader->token, reader->token_size});
    reader->token_size = 0;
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

static bool ends_token(char c) {
    return is_space(c) || is_list_punctuation(c);
}

/* Scans the whole tokens that the bytes start with, and returns the length of those tokens. One
 * call takes a few kilobytes at most, so that junk is noticed early. */
static size_t take_whole_tokens(RemainderReader *reader, Bytes bytes) {
    Bytes whole = bytes_first(bytes, 4096);
    while (whole.size > 0 && !ends_token(whole.data[whole.size - 1])) {
        whole.size--;
    }
    scan(reader, whole);
    return whole.size;
}

static bool take_text(Sink *sink, Bytes bytes) {
    RemainderReader *reader = CONTAINER_OF(sink, RemainderReader, sink);
    Remainder *remainder = reader->remainder;
    keep_start(remainder, bytes);
    while (bytes.size > 0 && !is_junk(remainder->extras)) {
        size_t taken = reader->token_size == 0 ? take_whole_tokens(reader, bytes) : 0;
        if (taken == 0) {
            reader->token[reader->token_size++] = bytes.data[taken++];
            if (ends_token(bytes.data[0]) || reader->token_size == sizeof reader->token) {
                end_token(reader);
            }
        }
        bytes = bytes_after(bytes, taken);
    }
    return !is_junk(remainder->extras) || remainder->start_size < sizeof remainder->start;
}

void remainder_start(RemainderReader *reader, Remainder *remainder, size_t most_values) {
    *reader = (RemainderReader){{take_text}, {add_value, NO_INDEX}, remainder, most_values};
}

void remainder_finish(RemainderReader *reader) {
    end_token(reader);
}
