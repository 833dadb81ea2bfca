#include "api/read/shortcut.h"

#include <assert.h>

#include "api/number.h"
#include "api/read/feeder.h"

static_assert(NUMBER_READ_SPAN + 2 <= FEEDER_SLACK && MAX_NAME + 4 <= FEEDER_SLACK,
              "a value or key that starts inside the bytes shown can be loaded whole");

void shortcut_start(Shortcut *shortcut, const Shape *record, Level level) {
    shortcut->shape = record;
    shortcut->strict = level == LEVEL_CONTEST;
    shortcut->always = (1U << record->count) - 1;
    for (size_t i = 0; i < record->count; i++) {
        const Field *field = &record->fields[i];
        Range range = field_range(field, level);
        shortcut->slots[i] = (Slot){.field = field,
                                    .offset = field->offset,
                                    .min = range.min,
                                    .span = (uint64_t)((int64_t)range.max - range.min),
                                    .bit = 1U << i,
                                    .is_integer = field->kind == FIELD_INTEGER};
        shortcut->leads[i] = (Lead){.text = {1}}; /* nothing equals this under an empty mask */
        shortcut->always = field->only_for ? 0 : shortcut->always;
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
static inline const char *read_line(const Shortcut *shortcut, const char *at, const char *end,
                                    char *record) {
    for (size_t i = 0; i < shortcut->shape->count; i++) {
        const Slot *slot = &shortcut->slots[i];
        if (!shortcut->always && !field_applies(slot->field, shortcut->shape, record)) {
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

static inline bool follows(const Lead *lead, const char *at, const char *end) {
    uint64_t difference = ((word_load(at) & lead->mask[0]) ^ word_load(lead->text)) |
                          ((word_load(at + 8) & lead->mask[1]) ^ word_load(lead->text + 8));
    return difference == 0 && lead->size < (size_t)(end - at) &&
           (lead->size <= 16 || memcmp(at + 16, lead->text + 16, lead->size - 16) == 0);
}

/* Scans from `opener` to the start of a value, and remembers what it passed. */
static bool learn(const Shortcut *shortcut, Lead *lead, Cursor cursor, char opener) {
    const char *start = cursor.at;
    cursor.lines = 0;
    if (!accept(&cursor, opener) || !accept(&cursor, '"')) {
        return false;
    }
    const Slot *slot = shortcut->slots;
    Bytes key = {cursor.at, 0};
    while (key.size < MAX_NAME && key.data[key.size] != '"') {
        key.size++;
    }
    while (!bytes_equal(key, slot->field->name)) {
        if (++slot == shortcut->slots + shortcut->shape->count) {
            return false;
        }
    }
    cursor.at += key.size;
    if (*cursor.at++ != '"' || !accept(&cursor, ':')) {
        return false;
    }
    skip_spaces(&cursor);
    size_t size = (size_t)(cursor.at - start);
    if (size > sizeof lead->text) {
        return false;
    }
    char mask[16] = {0};
    memset(mask, 0xff, size_min(size, sizeof mask));
    *lead = (Lead){{0}, {word_load(mask), word_load(mask + 8)}, size, cursor.lines, *slot};
    memcpy(lead->text, start, size);
    return true;
}

/* Whether the fields in `seen` are just those that this record needs. */
static bool has_its_fields(const Shortcut *shortcut, unsigned seen, char *record) {
    for (size_t i = 0; i < shortcut->shape->count; i++) {
        bool present = seen & shortcut->slots[i].bit;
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
    unsigned seen = 0;
    for (Lead *lead = shortcut->leads; lead < shortcut->leads + shortcut->shape->count; lead++) {
        const char *at = cursor->at;
        at = follows(lead, at, cursor->end) ? read_value(&lead->slot, at + lead->size, record, true)
                                            : NULL;
        if (!at) {
            if (!learn(shortcut, lead, *cursor, seen ? ',' : '{')) {
                break;
            }
            at = read_value(&lead->slot, cursor->at + lead->size, record, true);
        }
        if (!at || at >= cursor->end || seen & lead->slot.bit) {
            return false;
        }
        cursor->at = at;
        cursor->lines += lead->lines;
        seen |= lead->slot.bit;
    }
    return seen && accept(cursor, '}') && cursor->at - start < FEEDER_WINDOW &&
           (seen == shortcut->always || has_its_fields(shortcut, seen, record));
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
