/* The number reader and writer against strtoll and snprintf. Each works in a block of exactly the
 * size that it asks for, so ASan sees any step past the edge. */
#include <inttypes.h>
#include <stdlib.h>

#include "api/base/decimal.h"
#include "api/base/number.h"
#include "solvers/core/random.h"
#include "tests/support/suite.h"

static bool reads_right(const char *digits, int follower) {
    char *text = memset(malloc(NUMBER_READ_SPAN), '7', NUMBER_READ_SPAN);
    char whole[32] = {0};
    snprintf(whole, sizeof whole, "%s%c", digits, follower);
    memcpy(text, whole, size_min(strlen(digits) + 1, NUMBER_READ_SPAN));
    int64_t value = 0;
    size_t length = number_read(text, &value);
    free(text);

    int64_t expected = strtoll(digits, NULL, 10);
    char plain[32];
    snprintf(plain, sizeof plain, "%" PRId64, expected);
    bool is_plain = strcmp(plain, digits) == 0 && strlen(digits) - (expected < 0) <= 15;
    return is_plain ? length == strlen(digits) && value == expected : length == 0;
}

static bool writes_right(int64_t value) {
    char *text = malloc(NUMBER_WRITE_SPAN);
    char expected[32];
    snprintf(expected, sizeof expected, "%" PRId64, value);
    bool right = bytes_equal((Bytes){text, number_write(text, value) - text}, expected);
    free(text);
    return right;
}

START_TEST(reads_every_length_before_every_byte) {
    Random random = {_i};
    for (int round = 0; round < 200; round++) {
        char digits[32] = "-";
        for (int i = 0; i < _i; i++) {
            digits[1 + i] = (char)('0' + (round < 2 ? 9 * round : random_in(&random, 0, 9)));
        }
        int wrong = -1;
        for (int follower = 0; follower < 256; follower++) {
            bool continues = is_digit((char)follower) || (_i == 0 && follower == '-');
            if (!continues &&
                !(reads_right(digits, follower) && reads_right(digits + 1, follower))) {
                wrong = follower;
            }
        }
        ck_assert_msg(wrong < 0, "%s before byte %d", digits, wrong);
    }
}
END_TEST

START_TEST(writes_every_length) {
    Random random = {1};
    size_t wrong = !writes_right(INT64_MAX) + !writes_right(INT64_MIN);
    for (int64_t power = 1;; power *= 10) {
        for (int64_t near = power - 2; near <= power + 2; near++) {
            wrong += !writes_right(near) + !writes_right(-near);
        }
        if (power > INT64_MAX / 10) {
            break;
        }
    }
    for (int64_t i = 0; i < 200000; i++) {
        wrong += !writes_right(i) + !writes_right((int64_t)random_next(&random) >> i % 64);
    }
    ck_assert_uint_eq(wrong, 0);
}
END_TEST

/* Neighbours are close to each other, and wander over each power of ten in both directions. */
START_TEST(writes_lists) {
    enum { COUNT = 300 };
    const char *separator = _i ? "\r\n" : ",";
    Random random = {_i};
    for (int round = 0; round < 600; round++, texts_free()) {
        int64_t values[COUNT];
        int64_t centre = round % 7 ? 1 + round % 3 : -1;
        for (int i = 0; i < round % 19; i++) {
            centre *= 10;
        }
        Text expected = {0};
        for (size_t i = 0; i < COUNT; i++) {
            values[i] = centre + random_in(&random, -2, 2) * (round % 2 ? 1 : INT64_C(50000000));
            text_print(&expected, "%s%" PRId64, separator, values[i]);
        }
        char *text = malloc((size_t)COUNT * LIST_WRITE_SPAN);
        char *end = number_write_list(text, values, COUNT, bytes_of(separator));
        bool right = bytes_equal((Bytes){text, end - text}, expected.data);
        free(text);
        ck_assert_msg(right, "around %" PRId64, centre);
    }
}
END_TEST

static const struct {
    const char *text;
    DecimalKind kind;
    int64_t value;
} decimals[] = {
    {"1e+09", DECIMAL_WHOLE, 1000000000},
    {"-12.500E2", DECIMAL_WHOLE, -1250},
    {"300e-2", DECIMAL_WHOLE, 3},
    {".5e1", DECIMAL_WHOLE, 5},
    {"+7.", DECIMAL_WHOLE, 7},
    {"-0.0e999999999999999999999", DECIMAL_WHOLE, 0},
    {"0.00000000000000000000000001e26", DECIMAL_WHOLE, 1},
    {"9007199254740993.0", DECIMAL_WHOLE, 9007199254740993},
    {"9.223372036854775807e18", DECIMAL_WHOLE, INT64_MAX},
    {"-9223372036854775808", DECIMAL_WHOLE, INT64_MIN},
    {"9223372036854775808", DECIMAL_HUGE},
    {"1e999999999999999999999", DECIMAL_HUGE},
    {"6.9999999999999999", DECIMAL_FRACTION},
    {"1e-400", DECIMAL_FRACTION},
    {"99999999999999999999.5", DECIMAL_FRACTION},
    {"", DECIMAL_INVALID},
    {"-", DECIMAL_INVALID},
    {".", DECIMAL_INVALID},
    {"e1", DECIMAL_INVALID},
    {"1e", DECIMAL_INVALID},
    {"+-1", DECIMAL_INVALID},
    {"1e1.0", DECIMAL_INVALID},
    {"0x10", DECIMAL_INVALID},
    {"1,000", DECIMAL_INVALID},
};

START_TEST(wholeness_is_decided_from_the_digits) {
    int64_t value = -1;
    ck_assert_int_eq(decimal_parse(bytes_of(decimals[_i].text), &value), decimals[_i].kind);
    ck_assert_int_eq(value, decimals[_i].value);
}
END_TEST

void add_tests(TCase *tests) {
    ADD_TABLE(tests, wholeness_is_decided_from_the_digits, decimals);
    tcase_add_loop_test(tests, reads_every_length_before_every_byte, 0, 21);
    tcase_add_test(tests, writes_every_length);
    tcase_add_loop_test(tests, writes_lists, 0, 2);
}
