#include "api/builtin/values.h"

#include <ctype.h>

#include "api/base/decimal.h"
#include "api/base/number.h"

static size_t end_of_digits(Bytes text, size_t from) {
    while (from < text.size && is_digit(text.data[from])) {
        from++;
    }
    return from;
}

/* The length of the number that the text starts with, such as -3, 3.0 or 3e+06, or else 0. */
static size_t number_length(Bytes text) {
    static const char *const continuations[] = {".", "e+", "E"};
    size_t sign = bytes_start_with(text, "-");
    size_t length = end_of_digits(text, sign);
    if (length == sign) {
        return 0;
    }
    for (size_t i = 0; i < COUNT_OF(continuations); i++) {
        size_t from = length + strlen(continuations[i]);
        if (bytes_start_with(bytes_after(text, length), continuations[i]) &&
            end_of_digits(text, from) > from) {
            length = end_of_digits(text, from);
        }
    }
    return length;
}

static unsigned put_number(Bytes number, Bytes rest, ValueSink *values) {
    int64_t value = 0;
    bool odd = number.size >= LONGEST_NUMBER || bytes_start_with(rest, "-");
    bool integer = all_digits(bytes_after(number, number.data[0] == '-'));
    if (!number_parse_plain(number, &value)) {
        odd |= integer;
        if (decimal_parse(number, &value) != DECIMAL_WHOLE) {
            value = INT64_MIN;
        }
    }
    values->put(values, value);
    return (odd ? HAS_ODD_INTEGERS : 0U) | (integer ? 0U : HAS_DECIMALS);
}

/* Classifies the first character of a text that does not start with a number. */
static unsigned extras_of_character(Bytes text) {
    unsigned char c = (unsigned char)text.data[0];
    if (is_space((char)c)) {
        return 0;
    }
    if (c >= 0x80 || (isalpha(c) && text.size > 1 && isalpha((unsigned char)text.data[1]))) {
        return HAS_WORDS;
    }
    return is_list_punctuation((char)c) ? HAS_LIST_PUNCTUATION : HAS_OTHER_SIGNS;
}

unsigned scan_values(Bytes text, ValueSink *values) {
    unsigned extras = 0;
    while (text.size > 0) {
        /* An output can have millions of plain integers, which number_read takes quickly. */
        int64_t value = 0;
        size_t length = text.size > NUMBER_READ_SPAN ? number_read(text.data, &value) : 0;
        if (length > 0 && is_space(text.data[length])) {
            values->put(values, value);
            length++;
        } else if ((length = number_length(text)) > 0) {
            extras |= put_number(bytes_first(text, length), bytes_after(text, length), values);
        } else {
            extras |= extras_of_character(text);
            length = 1;
        }
        text = bytes_after(text, length);
    }
    return extras;
}
