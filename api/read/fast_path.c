#include "api/read/fast_path.h"

#include <assert.h>

#include "api/base/word.h"

static_assert(MAX_NAME + 1 <= sizeof(WordPair), "a Key holds any name");

static Key key_for(const char *name) {
    char text[sizeof(WordPair)] = {0};
    char mask[sizeof(WordPair)] = {0};
    size_t length = strlen(name);
    memcpy(text, name, length + 1);
    text[length] = '"';
    memset(mask, 0xff, length + 1);
    return (Key){
        {word_load(text), word_load(text + 8)}, {word_load(mask), word_load(mask + 8)}, length + 1};
}

void fast_path_start(FastPath *fast_path, const Shape *record, Level level) {
    fast_path->shape = record;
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
        fast_path->keys[i] = key_for(field->name);
        fast_path->all_integers &= field->kind == FIELD_INTEGER && !field->only_for;
        fast_path->always = field->only_for ? 0 : fast_path->always;
    }
}
