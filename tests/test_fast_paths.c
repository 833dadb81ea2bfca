/* The fast paths on their own. A spelling that they declined would still get the right answer, many
 * times slower, so these tests also pin what they take. */
#include <stdlib.h>

#include "api/base/decimal.h"
#include "api/read/fast_value.h"
#include "api/read/parse_window.h"
#include "api/read/record_pattern.h"
#include "solvers/core/random.h"
#include "solvers/reactor/instance.h"
#include "tests/support/suite.h"

/* A copy with just the slack that a ParseWindow promises, so ASan sees any step past it. The slack
 * is filled with the digit 0, which lures a number reader furthest. */
static Bytes shown(const char *text) {
    size_t size = strlen(text);
    char *copy = malloc(size + PARSE_WINDOW_SLACK);
    for (size_t i = 0; i < size + PARSE_WINDOW_SLACK; i++) {
        copy[i] = (char)(i < size ? text[i] : '0');
    }
    return (Bytes){copy, size};
}

static const struct {
    bool json;
    const char *number; /* for printf, of a double */
    const char *colon, *comma;
} spellings[] = {
    {true, "%.0f", ":", ","},
    {true, "%.1f", ": ", ", "},
    {true, "%f", ":", ","},
    {true, "%.15f", ":", ","},
    {true, "%.8e", ":", ","},
    {true, "%.8E", ":", ","},
    {true, "%6.0f", ":", ","},
    {true, "%-6.0f", ":", ","},
    {true, "%.0f", " : ", ",\r\n                        "},
    {false, "%.0f"},
    {false, "%#.0f"},
    {false, "%f"},
    {false, "%.15f"},
    {false, "%16.8e"},
    {false, "%.18e"},
    {false, "%6.0f"},
    {false, "%-6.0f\t"},
    {false, "%06.0f"},
    {false, "%+.0f"},
};

static size_t records_by_pattern;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
Consumed __real_read_repeats(Repeater *repeater, Consumed before, Consumed run);

Consumed __wrap_read_repeats(Repeater *repeater, Consumed before, Consumed run) {
    Consumed extended = __real_read_repeats(repeater, before, run);
    records_by_pattern += extended.records - run.records;
    return extended;
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* As JSON and as text: plain, with .0, and spaced out. */
START_TEST(the_record_pattern_reads_nearly_all_of_a_request) {
    const char *text = ask((Question){"/reactor/tests/7?seed=3", .accept = "text/plain"}).body.data;
    const char *json = as_request("reactor", text);
    const char *const bodies[] = {
        text, replaced(text, " ", ".0 "),      replaced(text, "\n", "\r\n\r\n"),
        json, replaced(json, ",\"", ".0, \""), replaced(json, ",", ",\n          ")};
    size_t records = strtoul(strchr(text, ' '), NULL, 10);
    assert_same(post_for_text("/reactor", bodies[_i]).body.data,
                literal_output(problem_named("reactor"), text, NO_CAUSE));
    records_by_pattern = 0;
    post("/reactor", bodies[_i]);
    ck_assert_uint_gt(records_by_pattern, records * 8 / 10);
}
END_TEST

START_TEST(every_record_is_taken_in_an_ordinary_spelling) {
    enum { COUNT = 400, FIELDS = 5 };
    const Shape *shape = &problem_named("reactor")->shape.fields[1].record;
    bool json = spellings[_i].json;
    Random random = {_i};
    Activation expected[COUNT];
    Text text = {0};
    for (size_t i = 0; i < COUNT; i++) {
        int first = json && i > COUNT / 2 ? random_in(&random, 0, FIELDS - 1) : 0;
        for (int j = 0; j < FIELDS; j++) {
            const Field *field = &shape->fields[(first + j) % FIELDS];
            int32_t value = random_in(&random, 0, field->service.max - field->service.min);
            value = field->service.min + (value >> random_in(&random, 0, 12));
            *field_value(field, &expected[i]) = value;
            if (json) {
                text_print(&text, "%s\"%s\"%s", j ? spellings[_i].comma : "{", field->name,
                           spellings[_i].colon);
            }
            text_print(&text, spellings[_i].number, (double)value);
            text_print(&text, "%s", j < FIELDS - 1 ? (json ? "" : " ") : json ? "}," : "\n");
        }
    }
    FastPath fast_path;
    fast_path_start(&fast_path, shape, LEVEL_SERVICE);
    Activation found[COUNT];
    Bytes bytes = shown(text.data + strspn(text.data, " "));
    Consumed run =
        json ? fast_path_read_json(&fast_path, bytes, (char *)found, COUNT)
             : fast_path_read_text(&fast_path, bytes, (char *)found, COUNT, false).consumed;
    free((char *)bytes.data);
    ck_assert_uint_eq(run.records, COUNT);
    ck_assert_mem_eq(found, expected, sizeof expected);
}
END_TEST

/* Mostly zeros, or few numbers would be whole. */
static void add_digits(Text *text, Random *random, int most) {
    int others = random_in(random, 0, 10);
    for (int count = random_in(random, 0, most); count > 0; count--) {
        bool zero = others-- <= 0 ? !random_one_in(random, 40) : random_one_in(random, 3);
        text_print(text, "%d", zero ? 0 : random_in(random, 1, 9));
    }
}

static const char *something_like_a_number(Random *random) {
    static const char *const signs[] = {"", "", "", "+", "-"};
    Text text = {0};
    text_print(&text, "%s", signs[random_in(random, 0, 4)]);
    add_digits(&text, random, random_one_in(random, 8) ? 22 : 4);
    if (!random_one_in(random, 4)) {
        text_print(&text, ".");
        add_digits(&text, random, random_one_in(random, 3) ? 28 : 6);
    }
    if (!random_one_in(random, 3)) {
        text_print(&text, "%c%s%.*d", "eE"[random_in(random, 0, 1)], signs[random_in(random, 0, 4)],
                   random_in(random, 0, 3),
                   random_in(random, 0, random_one_in(random, 4) ? 22 : 10));
    }
    return text.data;
}

START_TEST(a_value_is_declined_or_agrees_with_decimal_parse) {
    const Slot slot = {.min = INT32_MIN, .span = UINT32_MAX, .is_integer = true};
    int taken = 0;
    for (unsigned seed = 0; seed < 100000; seed++, texts_free()) {
        const char *number = something_like_a_number(&(Random){seed});
        Bytes bytes = shown(format("%s ", number));
        int32_t found = 0;
        bool is_taken =
            read_value(&slot, bytes.data, (char *)&found, false) == bytes.data + strlen(number);
        free((char *)bytes.data);
        int64_t expected = 0;
        if (is_taken &&
            (decimal_parse(bytes_of(number), &expected) != DECIMAL_WHOLE || found != expected)) {
            ck_abort_msg("%s was read as %d", number, found);
        }
        taken += is_taken;
    }
    ck_assert_int_gt(taken, 10000);
}
END_TEST

static bool is_declined(const Slot *slot, const char *text, bool json) {
    Bytes bytes = shown(text);
    int32_t found = 0;
    bool declined = !read_value(slot, bytes.data, (char *)&found, json);
    free((char *)bytes.data);
    return declined;
}

/* Each is small, or the most negative number, once it has wrapped around 64 bits. */
static const char *const wrapping[] = {"-90071992.54740992e10 ", "184467440737.09551616e8 ",
                                       "1e64 "};

START_TEST(a_number_past_64_bits_is_declined) {
    const Slot slot = {.min = INT32_MIN, .span = UINT32_MAX, .is_integer = true};
    ck_assert(is_declined(&slot, wrapping[_i], false));
}
END_TEST

static const struct {
    const char *text;
    bool json; /* or else the exact layout of contest text */
} forbidden[] = {{"+3 ", true},  {"03 ", true},  {"-03 ", true}, {"3. ", true},   {"3.e1 ", true},
                 {"+3 ", false}, {"03 ", false}, {"-0 ", false}, {"3.0 ", false}, {"3e1 ", false}};

START_TEST(what_a_grammar_forbids_is_declined) {
    const Slot slot = {.min = -100, .span = 200, .is_integer = true, .strict = !forbidden[_i].json};
    ck_assert(is_declined(&slot, forbidden[_i].text, forbidden[_i].json));
}
END_TEST

void add_tests(TCase *tests) {
    ADD_TABLE(tests, every_record_is_taken_in_an_ordinary_spelling, spellings);
    tcase_add_loop_test(tests, the_record_pattern_reads_nearly_all_of_a_request, 0, 6);
    tcase_add_test(tests, a_value_is_declined_or_agrees_with_decimal_parse);
    ADD_TABLE(tests, a_number_past_64_bits_is_declined, wrapping);
    ADD_TABLE(tests, what_a_grammar_forbids_is_declined, forbidden);
}
