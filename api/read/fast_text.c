/* The fast path for records in contest text. */
#include "api/read/fast_value.h"
#include "api/read/lookalikes.h"
#include "api/read/record_pattern.h"

typedef struct {
    const char *at, *end;
    size_t lines, values_on_line;
} Cursor;

static size_t wide_space_length(const char *at, const char *end) {
    Lookalike found = lookalike_at((Bytes){at, (size_t)(end - at)});
    return found.ascii == ' ' ? found.length : 0;
}

/* Passes the white space after a value, and fails if there is none. `plain` is all that the exact
 * layout allows there. */
ALWAYS_INLINE bool skip_gap(Cursor *cursor, char plain, bool strict) {
    const char *start = cursor->at;
    const char *at = start + word_run(start, ' ');
    while (!is_digit(*at) && at < cursor->end) {
        size_t length =
            (unsigned char)*at < 0x80 ? is_json_space(*at) : wide_space_length(at, cursor->end);
        if (length == 0) {
            break;
        }
        if (*at == '\n' || (*at == '\r' && at[1] != '\n')) {
            cursor->lines++;
            cursor->values_on_line = 0;
        }
        at += length + word_run(at + length, ' ');
    }
    cursor->at = at;
    return at < cursor->end && (strict ? at == start + 1 && *start == plain : at > start);
}

static inline bool read_record(const FastPath *fast_path, Cursor *cursor, char *record) {
    for (size_t i = 0; i < fast_path->shape->count; i++) {
        const Slot *slot = &fast_path->slots[i];
        if (!fast_path->always && !field_applies(slot->field, fast_path->shape, record)) {
            store(slot, record, 0);
            continue;
        }
        if (i > 0 && !skip_gap(cursor, ' ', slot->strict)) {
            return false;
        }
        const char *at = read_value(slot, cursor->at, record, false);
        if (!at || at >= cursor->end) {
            return false;
        }
        cursor->at = at;
        cursor->values_on_line++;
    }
    return is_space(*cursor->at);
}

TextRun fast_path_read_text(const FastPath *fast_path, Bytes bytes, char *records, size_t room,
                            bool flowing) {
    const Shape *shape = fast_path->shape;
    const Slot *order[MAX_FIELDS];
    for (size_t i = 0; i < shape->count; i++) {
        order[i] = &fast_path->slots[i];
    }
    Repeater repeater = repeater_start(fast_path, order, bytes, records, room);
    Cursor cursor = {bytes.data, bytes.data + bytes.size, 0, 0};
    TextRun run = {0};
    while (run.consumed.records < room) {
        Consumed before = run.consumed;
        size_t count = before.records;
        size_t line = cursor.lines;
        run.stride = count == 1 ? line : run.stride;
        if (line != count * run.stride ||
            !read_record(fast_path, &cursor, records + count * shape->size) ||
            (cursor.lines != line && !flowing)) {
            break;
        }
        run.consumed = (Consumed){(size_t)(cursor.at - bytes.data), count + 1, cursor.lines};
        if (repeater.tries > 0 && cursor.lines - before.lines == run.stride) {
            run.consumed = read_repeats(&repeater, before, run.consumed);
            size_t repeats = run.consumed.records - count - 1;
            cursor.at = bytes.data + run.consumed.bytes;
            cursor.lines = run.consumed.lines;
            cursor.values_on_line += run.stride == 0 ? repeats * shape->count : 0;
        }
        run.values_on_line = cursor.values_on_line;
        if (!skip_gap(&cursor, '\n', fast_path->slots[0].strict)) {
            break;
        }
    }
    return run;
}
