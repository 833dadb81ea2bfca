/* The fast path for records in contest text. */
#include "api/read/fast_value.h"

typedef struct {
    const char *at, *end;
    size_t lines, values_on_line;
} Cursor;

static inline size_t leading_spaces(const char *text) {
    uint64_t others = word_load(text) ^ EVERY_BYTE(' ');
    return others ? (unsigned)__builtin_ctzll(others) / 8 : 8;
}

/* Passes the white space after a value. `plain` is all that the exact layout allows there. */
static inline bool skip_gap(Cursor *cursor, char plain, bool strict) {
    const char *at = cursor->at;
    if (at[0] == plain && at[1] > ' ') {
        cursor->lines += plain == '\n';
        cursor->values_on_line = plain == '\n' ? 0 : cursor->values_on_line;
        return ++cursor->at < cursor->end;
    }
    for (; !strict && at < cursor->end && is_json_space(*at); at += 1 + leading_spaces(at + 1)) {
        if (*at == '\n' || (*at == '\r' && at[1] != '\n')) {
            cursor->lines++;
            cursor->values_on_line = 0;
        }
    }
    cursor->at = at;
    return !strict && at < cursor->end;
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
        const char *at = read_value(slot, cursor->at, cursor->end, record, false);
        if (!at || at >= cursor->end || !is_space(*at)) {
            return false;
        }
        cursor->at = at;
        cursor->values_on_line++;
    }
    return true;
}

TextRun fast_path_read_text(const FastPath *fast_path, Bytes bytes, char *records, size_t room,
                            bool flowing) {
    Cursor cursor = {bytes.data, bytes.data + bytes.size, 0, 0};
    TextRun run = {0};
    for (size_t count = 0; count < room; count++, records += fast_path->shape->size) {
        size_t line = cursor.lines;
        run.stride = count == 1 ? line : run.stride;
        if (line != count * run.stride || !read_record(fast_path, &cursor, records) ||
            (cursor.lines != line && !flowing)) {
            break;
        }
        run.consumed = (Consumed){(size_t)(cursor.at - bytes.data), count + 1, cursor.lines};
        run.values_on_line = cursor.values_on_line;
        if (!skip_gap(&cursor, '\n', fast_path->slots[0].strict)) {
            break;
        }
    }
    return run;
}
