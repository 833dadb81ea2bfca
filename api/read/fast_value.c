#include "api/read/fast_value.h"

#include <assert.h>

#include "api/read/parse_window.h"

/* The longest number has signed digits, a point, a word of digits, zeros, "e+" and more digits. */
static_assert(2 * NUMBER_READ_SPAN + 1 + 8 + ZEROS_READ_SPAN + 2 < PARSE_WINDOW_SLACK &&
                  MAX_NAME + 2 < PARSE_WINDOW_SLACK,
              "a value or a key that starts inside the bytes shown can be loaded whole");

const char *read_choice(const Slot *slot, const char *at, char *record, bool json) {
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

const char *read_fraction_and_exponent(const char *at, bool json, int64_t *value) {
    uint64_t mantissa = (uint64_t)*value;
    size_t places = 0;
    if (mantissa > INT32_MAX) {
        return NULL;
    }
    if (*at == '.') {
        uint64_t word = word_load(++at) ^ EVERY_BYTE('0');
        places = count_digits(word);
        if (places == 0 && json) {
            return NULL;
        }
        mantissa = mantissa * powers_of_ten[places] + join_digits(word, places);
        at += places;
        at += *at == '0' ? zeros_length(at) : 0;
    }
    int64_t exponent = 0;
    if (*at == 'e' || *at == 'E') {
        at += at[1] == '+' ? 2 : 1;
        size_t length = digits_read(at, &exponent);
        if (length == 0) {
            return NULL;
        }
        at += length;
    }
    int64_t scaled = 0;
    if ((size_t)exponent >= COUNT_OF(powers_of_ten) ||
        __builtin_mul_overflow(mantissa, powers_of_ten[exponent], &scaled)) {
        return NULL;
    }
    *value = scaled / (int64_t)powers_of_ten[places];
    return scaled % (int64_t)powers_of_ten[places] == 0 ? at : NULL;
}
