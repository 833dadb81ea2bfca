#include "api/builtin/readings.h"

typedef enum { EVERY_NUMBER, LINES_OF_NUMBERS, LAST_IN_EACH_LINE, CHOICES } Choice;
typedef enum { ALL_VALUES, LAST_VALUES, FIRST_VALUES } Window;

typedef struct {
    ValueSink sink;
    int64_t list[EXCERPT_SIZE + EXCERPT_END_SIZE];
    size_t count;
} Values;

static void add_value(ValueSink *sink, int64_t value) {
    Values *values = CONTAINER_OF(sink, Values, sink);
    values->list[values->count++] = value;
}

/* Returns the text's extras. An odd integer such as 012 is read as its value, and is no extra. */
static unsigned choose_values(Bytes text, Choice choice, Values *values) {
    unsigned all_extras = 0;
    while (text.size > 0) {
        size_t before = values->count;
        unsigned extras = scan_values(bytes_take_line(&text), &values->sink);
        all_extras |= extras;
        if (choice == LINES_OF_NUMBERS && extras & (HAS_WORDS | HAS_OTHER_SIGNS)) {
            values->count = before;
        } else if (choice == LAST_IN_EACH_LINE && values->count > before) {
            values->list[before] = values->list[values->count - 1];
            values->count = before + 1;
        }
    }
    return all_extras & ~(unsigned)HAS_ODD_INTEGERS;
}

PrintedValues read_values(const Excerpt *output, int reading, size_t answer_length) {
    int choices = reading == PLAIN_READING ? 0 : reading - EVERY_NUMBER_READING;
    Window window = (Window)(choices / CHOICES);
    char text[EXCERPT_SIZE + EXCERPT_END_SIZE];
    Values values = {{add_value, NO_INDEX}};
    PrintedValues printed = {.trivial = true};
    printed.extras =
        choose_values(excerpt_join(output, text), (Choice)(choices % CHOICES), &values);
    size_t count = window == ALL_VALUES ? values.count : size_min(values.count, answer_length);
    size_t first = window == LAST_VALUES ? values.count - count : 0;
    for (size_t i = first; i < first + count; i++) {
        digest_add(&printed.digest, values.list[i]);
        printed.trivial &= values.list[i] <= 0;
    }
    if (reading == PLAIN_READING && printed.extras) {
        digest_add(&printed.digest, INT64_MIN);
    }
    return printed;
}
