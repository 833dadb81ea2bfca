#include "api/read/fast_path.h"

#include <assert.h>

#include "api/base/number.h"
#include "api/read/parse_window.h"

static_assert(NUMBER_READ_SPAN + 2 <= PARSE_WINDOW_SLACK && MAX_NAME + 4 <= PARSE_WINDOW_SLACK,
              "a value or key that starts inside the bytes shown can be loaded whole");

void fast_path_start(FastPath *fast_path, const Shape *record, Level level) {
    fast_path->shape = record;
    fast_path->strict = level == LEVEL_CONTEST;
    fast_path->always = (1U << record->count) - 1;
    for (size_t i = 0; i < record->count; i++) {
        const Field *field = &record->fields[i];
        Range range = field_range(field, level);
        fast_path->slots[i] = (Slot){.field = field,
                                     .offset = field->offset,
                                     .min = range.min,
                                     .span = (uint64_t)((int64_t)range.max - range.min),
                                     .bit = 1U << i,
                                     .is_integer = field->kind == FIELD_INTEGER};
        fast_path->prefixes[i] =
            (KeyPrefix){.text = {1}}; /* nothing equals this under an empty mask */
        fast_path->always = field->only_for ? 0 : fast_path->always;
    }
}

static inline void store(const Slot *slot, char *record, int64_t value) {
    *(int32_t *)(record + slot->offset) = (int32_t)value;
}

/* Each read_ function returns the end of what it read, or NULL to decline. */

static inline const char *read_integer(const Slot *slot, const char *at, char *record) {
    int64_t value = 0;
    size_t length = number_read(at, &value);
    if (length == 0 || (uint64_t)(value - slot->min) > slot->span) {
        return NULL;
    }
    store(slot, record, value);
    return at + length;
}

static const char *read_choice(const Slot *slot, const char *at, char *record, bool json) {
    if (json && *at++ != '"') {
        return NULL;
    }
    for (size_t i = 0; i < slot->field->choice_count; i++) {
        const Choice *choice = &slot->field->choices[i];
        const char *name = json ? choice->name : choice->text;
        const char *end = at;
        while (*name && *name == *end) {
            name++;
            end++;
        }
        if (!*name && (!json || *end++ == '"')) {
            store(slot, record, (int64_t)i);
            return end;
        }
    }
    return NULL;
}

static inline const char *read_value(const Slot *slot, const char *at, char *record, bool json) {
    return slot->is_integer ? read_integer(slot, at, record) : read_choice(slot, at, record, json);
}

/* Reads the values of a line and stops in front of its line break. */
static inline const char *read_line(const FastPath *fast_path, const char *at, const char *end,
                                    char *record) {
    for (size_t i = 0; i < fast_path->shape->count; i++) {
        const Slot *slot = &fast_path->slots[i];
        if (!fast_path->always && !field_applies(slot->field, fast_path->shape, record)) {
            store(slot, record, 0);
            continue;
        }
        if (i > 0 && *at++ != ' ') {
            return NULL;
        }
        at = read_value(slot, at, record, false);
        if (!at || at >= end) {
            return NULL;
        }
    }
    return at;
}

Consumed fast_path_read_text(const FastPath *fast_path, Bytes bytes, char *records, size_t room) {
    const char *end = bytes.data + bytes.size;
    Consumed run = {0};
    for (; run.records < room; run.records++, records += fast_path->shape->size) {
        const char *at = read_line(fast_path, bytes.data + run.bytes, end, records);
        if (at && *at == '\r' && !fast_path->strict) {
            at++;
        }
        if (!at || at >= end || *at != '\n') {
            break;
        }
        run.bytes = (size_t)(at + 1 - bytes.data);
    }
    run.lines = run.records;
    return run;
}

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

/* Scans from `opener` to the start of a value, and remembers what it passed. */
static bool learn(const FastPath *fast_path, KeyPrefix *prefix, Cursor cursor, char opener) {
    const char *start = cursor.at;
    cursor.lines = 0;
    if (!accept(&cursor, opener) || !accept(&cursor, '"')) {
        return false;
    }
    const Slot *slot = fast_path->slots;
    Bytes key = {cursor.at, 0};
    while (key.size < MAX_NAME && key.data[key.size] != '"') {
        key.size++;
    }
    while (!bytes_equal(key, slot->field->name)) {
        if (++slot == fast_path->slots + fast_path->shape->count) {
            return false;
        }
    }
    cursor.at += key.size;
    if (*cursor.at++ != '"' || !accept(&cursor, ':')) {
        return false;
    }
    skip_spaces(&cursor);
    size_t size = (size_t)(cursor.at - start);
    if (size > sizeof prefix->text) {
        return false;
    }
    char mask[16] = {0};
    memset(mask, 0xff, size_min(size, sizeof mask));
    *prefix = (KeyPrefix){{0}, {word_load(mask), word_load(mask + 8)}, size, cursor.lines, *slot};
    memcpy(prefix->text, start, size);
    return true;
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

static inline bool read_object(FastPath *fast_path, Cursor *cursor, char *record) {
    const char *start = cursor->at;
    unsigned seen = 0;
    for (KeyPrefix *prefix = fast_path->prefixes;
         prefix < fast_path->prefixes + fast_path->shape->count; prefix++) {
        const char *at = cursor->at;
        at = follows(prefix, at, cursor->end)
                 ? read_value(&prefix->slot, at + prefix->size, record, true)
                 : NULL;
        if (!at) {
            if (!learn(fast_path, prefix, *cursor, seen ? ',' : '{')) {
                break;
            }
            at = read_value(&prefix->slot, cursor->at + prefix->size, record, true);
        }
        if (!at || at >= cursor->end || seen & prefix->slot.bit) {
            return false;
        }
        cursor->at = at;
        cursor->lines += prefix->lines;
        seen |= prefix->slot.bit;
    }
    return seen && accept(cursor, '}') && cursor->at - start < PARSE_WINDOW_SIZE &&
           (seen == fast_path->always || has_its_fields(fast_path, seen, record));
}

Consumed fast_path_read_json(FastPath *fast_path, Bytes bytes, char *records, size_t room) {
    Cursor cursor = {bytes.data, bytes.data + bytes.size, 0};
    Consumed run = {0};
    while (run.records < room && read_object(fast_path, &cursor, records)) {
        run = (Consumed){(size_t)(cursor.at - bytes.data), run.records + 1, cursor.lines};
        records += fast_path->shape->size;
        if (!accept(&cursor, ',')) {
            break;
        }
    }
    return run;
}
