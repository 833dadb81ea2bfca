/* The fast path for records in JSON. */
#include "api/read/fast_value.h"
#include "api/read/parse_window.h"
#include "api/read/record_pattern.h"

typedef struct {
    const char *at, *end;
    size_t lines;
} Cursor;

/* Returns whether anything is left to read. */
static inline bool skip_spaces(Cursor *cursor) {
    while (cursor->at < cursor->end && *cursor->at <= ' ' && is_json_space(*cursor->at)) {
        cursor->lines += *cursor->at++ == '\n';
        cursor->at += word_run(cursor->at, ' ');
    }
    return cursor->at < cursor->end;
}

/* Steps over this character and the spaces in front of it, if it comes next. */
static inline bool accept(Cursor *cursor, char wanted) {
    if (*cursor->at != wanted) {
        skip_spaces(cursor);
    }
    if (*cursor->at != wanted || cursor->at >= cursor->end) {
        return false;
    }
    cursor->at++;
    return true;
}

/* Reads up to the start of a member's value, and returns its field or NULL. The first word picks
 * the field with no branch, since the order of the members may not be predictable. */
static inline const Slot *read_key(const FastPath *fast_path, Cursor *cursor) {
    if (!accept(cursor, '"')) {
        return NULL;
    }
    uint64_t word = word_load(cursor->at);
    size_t found = 0;
    for (size_t i = 1; i < fast_path->shape->count; i++) {
        found = (word & fast_path->keys[i].masks[0]) == fast_path->keys[i].words[0] ? i : found;
    }
    const Key *key = &fast_path->keys[found];
    if ((word & key->masks[0]) != key->words[0] ||
        (word_load(cursor->at + 8) & key->masks[1]) != key->words[1]) {
        return NULL;
    }
    cursor->at += key->size;
    return accept(cursor, ':') && skip_spaces(cursor) ? &fast_path->slots[found] : NULL;
}

/* Whether `seen` has exactly the fields that this record needs. */
static bool has_its_fields(const FastPath *fast_path, unsigned seen, char *record) {
    for (size_t i = 0; i < fast_path->shape->count; i++) {
        bool present = seen & fast_path->slots[i].bit;
        if (present != field_applies(fast_path->slots[i].field, fast_path->shape, record)) {
            return false;
        }
        if (!present) {
            store(&fast_path->slots[i], record, 0);
        }
    }
    return true;
}

/* Fills `order` with the fields as they come. */
static inline bool read_object(const FastPath *fast_path, Cursor *cursor, char *record,
                               const Slot **order) {
    const char *start = cursor->at;
    unsigned seen = 0;
    for (char before = '{'; accept(cursor, before); before = ',') {
        const Slot *slot = read_key(fast_path, cursor);
        const char *at = slot ? read_value(slot, cursor->at, record, true) : NULL;
        if (!at || at >= cursor->end || seen & slot->bit) {
            return false;
        }
        cursor->at = at;
        seen |= slot->bit;
        *order++ = slot;
    }
    return seen && accept(cursor, '}') && cursor->at - start < PARSE_WINDOW_SIZE &&
           (seen == fast_path->always || has_its_fields(fast_path, seen, record));
}

Consumed fast_path_read_json(const FastPath *fast_path, Bytes bytes, char *records, size_t room) {
    const Shape *shape = fast_path->shape;
    Cursor cursor = {bytes.data, bytes.data + bytes.size, 0};
    Consumed run = {0};
    const Slot *order[MAX_FIELDS];
    Repeater repeater = repeater_start(fast_path, order, bytes, records, room);
    while (run.records < room &&
           read_object(fast_path, &cursor, records + run.records * shape->size, order)) {
        Consumed before = run;
        run = (Consumed){(size_t)(cursor.at - bytes.data), run.records + 1, cursor.lines};
        if (repeater.tries > 0) {
            run = read_repeats(&repeater, before, run);
            cursor = (Cursor){bytes.data + run.bytes, cursor.end, run.lines};
        }
        if (!accept(&cursor, ',')) {
            break;
        }
    }
    return run;
}
