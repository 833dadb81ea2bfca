#include "api/read/fast_path.h"

#include <assert.h>

#include "api/base/decimal.h"
#include "api/read/fast_value.h"
#include "api/read/parse_window.h"

static_assert(NUMBER_READ_SPAN + 6 <= PARSE_WINDOW_SLACK && MAX_NAME + 4 <= PARSE_WINDOW_SLACK,
              "a value or key that starts inside the bytes shown can be loaded whole");

/* A longer number is left to the general readers, which have their own limits. */
enum { LONGEST_NUMBER = 64 };

void fast_path_start(FastPath *fast_path, const Shape *record, Level level) {
    fast_path->shape = record;
    fast_path->reorderings = fast_path->key_offsets[0] = fast_path->key_offsets[1] = 0;
    fast_path->all_integers = true;
    fast_path->always = (1U << record->count) - 1;
    for (size_t i = 0; i < record->count; i++) {
        const Field *field = &record->fields[i];
        Range range = field_range(field, level);
        fast_path->slots[i] = (Slot){.field = field,
                                     .offset = field->offset,
                                     .min = range.min,
                                     .span = (uint64_t)((int64_t)range.max - range.min),
                                     .bit = 1U << i,
                                     .strict = level == LEVEL_CONTEST,
                                     .is_integer = field->kind == FIELD_INTEGER};
        /* Nothing equals this under an empty mask. */
        fast_path->prefixes[0][i] = fast_path->prefixes[1][i] = (KeyPrefix){.text = {1}, .key = 1};
        fast_path->last_order[i] = &fast_path->prefixes[i > 0][i];
        fast_path->all_integers &= field->kind == FIELD_INTEGER && !field->only_for;
        fast_path->always = field->only_for ? 0 : fast_path->always;
    }
}

static const char *read_choice(const Slot *slot, const char *at, char *record, bool json) {
    if (json && *at++ != '"') {
        return NULL;
    }
    bool any_case = !slot->strict || json;
    for (size_t i = 0; i < slot->field->choice_count; i++) {
        const Choice *choice = &slot->field->choices[i];
        const char *name = json ? choice->name : choice->text;
        const char *end = at;
        while (*name && (*name == *end || (any_case && ascii_lower(*name) == ascii_lower(*end)))) {
            name++;
            end++;
        }
        if (!*name && (json ? *end++ == '"' : is_space(*end))) {
            store(slot, record, (int64_t)i);
            return end;
        }
    }
    return NULL;
}

const char *read_other(const Slot *slot, Bytes bytes, char *record, bool json) {
    if (!slot->is_integer) {
        return read_choice(slot, bytes.data, record, json);
    }
    Bytes rest = bytes_first(bytes, LONGEST_NUMBER);
    int64_t value = 0;
    if ((slot->strict && !json) || decimal_take(&rest, json, &value) != DECIMAL_WHOLE ||
        rest.size == 0 || (uint64_t)value - (uint64_t)slot->min > slot->span) {
        return NULL;
    }
    store(slot, record, value);
    return rest.data;
}
