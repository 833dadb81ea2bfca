#include "api/read/shortcut.h"

#include <assert.h>
#include <stdio.h>

#include "api/number.h"
#include "api/read/feeder.h"

static_assert(NUMBER_READ_SPAN + 2 <= FEEDER_SLACK && MAX_NAME + 4 <= FEEDER_SLACK,
              "a value or key that starts inside the bytes shown can be loaded whole");

void shortcut_start(Shortcut *shortcut, const Shape *record, Level level) {
    shortcut->shape = record;
    shortcut->strict = level == LEVEL_CONTEST;
    for (size_t i = 0; i < record->count; i++) {
        const Field *field = &record->fields[i];
        Range range = field_range(field, level);
        size_t length = strlen(field->name);
        char key[MAX_NAME + 2] = {'"'};
        char mask[MAX_NAME + 2] = {0};
        memcpy(key + 1, field->name, length);
        key[length + 1] = '"';
        memset(mask, 0xff, length + 2);
        shortcut->slots[i] = (Slot){.field = field,
                                    .offset = field->offset,
                                    .min = range.min,
                                    .span = (uint64_t)((int64_t)range.max - range.min),
                                    .key = {word_load(key), word_load(key + 8)},
                                    .mask = {word_load(mask), word_load(mask + 8)},
                                    .key_size = length + 2};
        shortcut->order[i] = (unsigned char)i;
    }
}

static inline void store(const Slot *slot, char *record, int64_t value) {
    int32_t narrow = (int32_t)value;
    memcpy(record + slot->offset, &narrow, sizeof narrow);
}

/* Each read_ function returns the end of what it read, or NULL to decline. */

static inline const char *read_integer(const Slot *slot, const char *at, char *record) {
    int64_t value = 0;
    size_t length = number_read(at, &value);
    store(slot, record, value);
    return length > 0 && (uint64_t)(value - slot->min) <= slot->span ? at + length : NULL;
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
    return slot->field->kind == FIELD_INTEGER ? read_integer(slot, at, record)
                                              : read_choice(slot, at, record, json);
}

/* Reads the values of a line and stops in front of its line break. */
static inline const char *read_line(const Shortcut *shortcut, const char *at, const char *end,
                                    char *record) {
    for (size_t i = 0; i < shortcut->shape->count; i++) {
        const Slot *slot = &shortcut->slots[i];
        if (!field_applies(slot->field, shortcut->shape, record)) {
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

Run shortcut_read_text(const Shortcut *shortcut, Bytes bytes, char *records, size_t room) {
    const char *end = bytes.data + bytes.size;
    Run run = {0};
    for (; run.records < room; run.records++, records += shortcut->shape->size) {
        const char *at = read_line(shortcut, bytes.data + run.bytes, end, records);
        if (at && *at == '\r' && !shortcut->strict) {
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

static inline bool has_key(const Slot *slot, const char *at) {
    return (((word_load(at) & slot->mask[0]) ^ slot->key[0]) |
            ((word_load(at + 8) & slot->mask[1]) ^ slot->key[1])) == 0;
}

/* The index of the field whose key is here, or the number of fields. */
static inline size_t find_key(Shortcut *shortcut, size_t position, const char *at) {
    size_t index = shortcut->order[position];
    if (has_key(&shortcut->slots[index], at)) {
        return index;
    }
    for (index = 0; index < shortcut->shape->count; index++) {
        if (has_key(&shortcut->slots[index], at)) {
            shortcut->order[position] = (unsigned char)index;
            break;
        }
    }
    return index;
}

/* Whether the fields in `seen` are just those that this record needs. */
static bool has_its_fields(const Shortcut *shortcut, unsigned seen, char *record) {
    for (size_t i = 0; i < shortcut->shape->count; i++) {
        bool present = seen >> i & 1;
        if (present != field_applies(shortcut->slots[i].field, shortcut->shape, record)) {
            return false;
        }
        if (!present) {
            store(&shortcut->slots[i], record, 0);
        }
    }
    return true;
}

static inline bool read_object(Shortcut *shortcut, Cursor *cursor, char *record) {
    const char *start = cursor->at;
    size_t count = shortcut->shape->count;
    unsigned seen = 0;
    size_t position = 0;
    if (!accept(cursor, '{')) {
        return false;
    }
    do {
        skip_spaces(cursor);
        size_t index = position < count ? find_key(shortcut, position++, cursor->at) : count;
        if (index == count || seen >> index & 1) {
            return false;
        }
        const Slot *slot = &shortcut->slots[index];
        seen |= 1U << index;
        cursor->at += slot->key_size;
        if (!accept(cursor, ':')) {
            return false;
        }
        skip_spaces(cursor);
        cursor->at = read_value(slot, cursor->at, record, true);
        if (!cursor->at) {
            return false;
        }
    } while (accept(cursor, ','));
    return accept(cursor, '}') && cursor->at - start < FEEDER_WINDOW &&
           has_its_fields(shortcut, seen, record);
}

Run shortcut_read_json(Shortcut *shortcut, Bytes bytes, char *records, size_t room) {
    Cursor cursor = {bytes.data, bytes.data + bytes.size, 0};
    Run run = {0};
    while (run.records < room && read_object(shortcut, &cursor, records)) {
        run = (Run){(size_t)(cursor.at - bytes.data), run.records + 1, cursor.lines};
        records += shortcut->shape->size;
        if (!accept(&cursor, ',')) {
            break;
        }
    }
    return run;
}
