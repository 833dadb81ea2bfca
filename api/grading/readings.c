#include "api/grading/readings.h"

#include <ctype.h>

#include "api/base/decimal.h"

typedef enum { EVERY_NUMBER, LINES_OF_NUMBERS, LAST_IN_EACH_LINE, CHOICES } Choice;
typedef enum { ALL_VALUES, LAST_VALUES, FIRST_VALUES } Window;

typedef struct {
    int64_t values[EXCERPT_SIZE + EXCERPT_END_SIZE];
    size_t count;
    unsigned extras;
} Values;

static size_t span_of_digits(Bytes text, size_t from) {
    while (from < text.size && is_digit(text.data[from])) {
        from++;
    }
    return from;
}

/* The length of the number at the start, such as -3, 3.0 or 3e+06, or 0. */
static size_t number_length(Bytes text) {
    size_t sign = bytes_start_with(text, "-");
    size_t length = span_of_digits(text, sign);
    if (length == sign) {
        return 0;
    }
    static const char *const marks[] = {".", "e+", "E"};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        size_t from = length + strlen(marks[i]);
        if (bytes_start_with(bytes_after(text, length), marks[i]) &&
            span_of_digits(text, from) > from) {
            length = span_of_digits(text, from);
        }
    }
    return length;
}

/* Returns the line's extras. */
static unsigned read_line(Bytes line, Values *values) {
    unsigned extras = 0;
    while (line.size > 0) {
        Bytes number = bytes_first(line, number_length(line));
        unsigned char c = (unsigned char)line.data[0];
        if (number.size > 0) {
            int64_t value = 0;
            bool whole = decimal_parse(number, &value) == DECIMAL_WHOLE;
            values->values[values->count++] = whole ? value : INT64_MIN;
            extras |= all_digits(bytes_after(number, c == '-')) ? 0 : HAS_DECIMALS;
        } else if (!is_space((char)c)) {
            bool word =
                c >= 0x80 || (isalpha(c) && line.size > 1 && isalpha((unsigned char)line.data[1]));
            extras |= word                               ? HAS_WORDS
                      : c == ',' || c == '[' || c == ']' ? HAS_LIST_MARKS
                                                         : HAS_OTHER_MARKS;
        }
        line = bytes_after(line, size_max(number.size, 1));
    }
    return extras;
}

static void choose_values(Bytes text, Choice choice, Values *values) {
    while (text.size > 0) {
        size_t before = values->count;
        unsigned extras = read_line(bytes_take_line(&text), values);
        values->extras |= extras;
        if (choice == LINES_OF_NUMBERS && extras & (HAS_WORDS | HAS_OTHER_MARKS)) {
            values->count = before;
        } else if (choice == LAST_IN_EACH_LINE && values->count > before) {
            values->values[before] = values->values[values->count - 1];
            values->count = before + 1;
        }
    }
}

Reading read_values(const Excerpt *output, int reading, size_t length) {
    int way = reading == PLAIN_READING ? 0 : reading - 1;
    Window window = (Window)(way / CHOICES);
    char text[EXCERPT_SIZE + EXCERPT_END_SIZE];
    Values values = {0};
    choose_values(excerpt_join(output, text), (Choice)(way % CHOICES), &values);
    size_t count = window == ALL_VALUES ? values.count : size_min(values.count, length);
    size_t first = window == LAST_VALUES ? values.count - count : 0;
    Reading result = {.extras = values.extras, .trivial = true};
    for (size_t i = first; i < first + count; i++) {
        digest_add(&result.digest, values.values[i]);
        result.trivial &= values.values[i] <= 0;
    }
    if (reading == PLAIN_READING && values.extras) {
        digest_add(&result.digest, INT64_MIN);
    }
    return result;
}
