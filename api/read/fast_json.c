/* The fast path for records in JSON. */
#include "api/read/fast_value.h"
#include "api/read/parse_window.h"
#include "api/read/record_pattern.h"

/* After this many, the last record is taken to be no guide to the next one's order. */
enum { MANY_REORDERINGS = 100 };

typedef struct {
    const char *at, *end;
    size_t lines;
} Cursor;

static inline void skip_spaces(Cursor *cursor) {
    while (*cursor->at <= ' ' && cursor->at < cursor->end && is_json_space(*cursor->at)) {
        cursor->lines += *cursor->at++ == '\n';
    }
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

static inline bool follows(const KeyPrefix *prefix, const char *at, const char *end) {
    uint64_t difference = ((word_load(at) & prefix->mask[0]) ^ word_load(prefix->text)) |
                          ((word_load(at + 8) & prefix->mask[1]) ^ word_load(prefix->text + 8));
    return difference == 0 && prefix->size < (size_t)(end - at) &&
           (prefix->size <= 16 || memcmp(at + 16, prefix->text + 16, prefix->size - 16) == 0);
}

/* A mask of that many bytes at the start of a word. */
static uint64_t first_bytes(size_t count) {
    return count < 8 ? (UINT64_C(1) << 8 * count) - 1 : UINT64_MAX;
}

/* Scans from the brace, or for a `later` member the comma, to the start of a value, and remembers
 * what it passed. */
static const KeyPrefix *learn(FastPath *fast_path, Cursor cursor, bool later) {
    const char *start = cursor.at;
    cursor.lines = 0;
    if (!accept(&cursor, later ? ',' : '{') || !accept(&cursor, '"')) {
        return NULL;
    }
    const Slot *slot = fast_path->slots;
    Bytes key = {cursor.at, 0};
    while (key.size < MAX_NAME && key.data[key.size] != '"') {
        key.size++;
    }
    while (!bytes_equal(key, slot->field->name)) {
        if (++slot == fast_path->slots + fast_path->shape->count) {
            return NULL;
        }
    }
    cursor.at += key.size;
    if (*cursor.at++ != '"' || !accept(&cursor, ':')) {
        return NULL;
    }
    skip_spaces(&cursor);
    size_t size = (size_t)(cursor.at - start);
    KeyPrefix *prefix = &fast_path->prefixes[later][slot - fast_path->slots];
    if (size > sizeof prefix->text) {
        return NULL;
    }
    *prefix = (KeyPrefix){.mask = {first_bytes(size), first_bytes(size - size_min(size, 8))},
                          .key_mask = first_bytes(key.size + 1),
                          .size = size,
                          .lines = cursor.lines,
                          .slot = *slot};
    prefix->key = word_load(key.data) & prefix->key_mask;
    fast_path->key_offsets[later] = (size_t)(key.data - start);
    memcpy(prefix->text, start, size);
    return prefix;
}

/* For records whose members come in changing orders: picks the prefix by the start of the key, with
 * no branch that depends on it, since that could not be predicted. */
static inline const KeyPrefix *recall(const FastPath *fast_path, const Cursor *cursor, bool later) {
    const KeyPrefix *prefixes = fast_path->prefixes[later];
    size_t offset = size_min(fast_path->key_offsets[later], (size_t)(cursor->end - cursor->at));
    uint64_t key = word_load(cursor->at + offset);
    size_t found = 0;
    for (size_t i = 0; i < fast_path->shape->count; i++) {
        found = (key & prefixes[i].key_mask) == prefixes[i].key ? i : found;
    }
    return &prefixes[found];
}

/* Whether the fields in `seen` are just those that this record needs. */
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
static inline bool read_object(FastPath *fast_path, Cursor *cursor, char *record,
                               const Slot **order) {
    const char *start = cursor->at;
    bool shuffled = fast_path->reorderings > MANY_REORDERINGS;
    unsigned seen = 0;
    for (size_t i = 0; i < fast_path->shape->count; i++) {
        const char *at = cursor->at;
        const KeyPrefix *prefix =
            shuffled ? recall(fast_path, cursor, i > 0) : fast_path->last_order[i];
        at = follows(prefix, at, cursor->end)
                 ? read_value(&prefix->slot, at + prefix->size, cursor->end, record, true)
                 : NULL;
        if (!at) {
            prefix = learn(fast_path, *cursor, i > 0);
            if (!prefix) {
                break;
            }
            fast_path->reorderings += fast_path->last_order[i] != prefix;
            fast_path->last_order[i] = prefix;
            at = read_value(&prefix->slot, cursor->at + prefix->size, cursor->end, record, true);
        }
        if (!at || at >= cursor->end || seen & prefix->slot.bit) {
            return false;
        }
        cursor->at = at;
        cursor->lines += prefix->lines;
        seen |= prefix->slot.bit;
        order[i] = &prefix->slot;
    }
    return seen && accept(cursor, '}') && cursor->at - start < PARSE_WINDOW_SIZE &&
           (seen == fast_path->always || has_its_fields(fast_path, seen, record));
}

Consumed fast_path_read_json(FastPath *fast_path, Bytes bytes, char *records, size_t room) {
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
