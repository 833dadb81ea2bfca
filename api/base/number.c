#include "api/base/number.h"

const uint64_t powers_of_ten[20] = {1U,
                                    10U,
                                    100U,
                                    1000U,
                                    10000U,
                                    100000U,
                                    1000000U,
                                    10000000U,
                                    100000000U,
                                    1000000000U,
                                    10000000000U,
                                    100000000000U,
                                    1000000000000U,
                                    10000000000000U,
                                    100000000000000U,
                                    1000000000000000U,
                                    10000000000000000U,
                                    100000000000000000U,
                                    1000000000000000000U,
                                    10000000000000000000U};

/* Each macro lists every string of digits that starts with its argument. */
/* clang-format off */
#define TEN(p)      p "0", p "1", p "2", p "3", p "4", p "5", p "6", p "7", p "8", p "9"
#define HUNDRED(p)  TEN(p "0"), TEN(p "1"), TEN(p "2"), TEN(p "3"), TEN(p "4"), \
                    TEN(p "5"), TEN(p "6"), TEN(p "7"), TEN(p "8"), TEN(p "9")
#define THOUSAND(p) HUNDRED(p "0"), HUNDRED(p "1"), HUNDRED(p "2"), HUNDRED(p "3"), HUNDRED(p "4"), \
                    HUNDRED(p "5"), HUNDRED(p "6"), HUNDRED(p "7"), HUNDRED(p "8"), HUNDRED(p "9")
/* clang-format on */

#if __has_attribute(nonstring) && (__GNUC__ >= 15 || __clang_major__ >= 21)
__attribute__((nonstring)) /* the rows have no terminator, of which newer compilers warn */
#endif
const char four_digits[10000][4] = {THOUSAND("0"), THOUSAND("1"), THOUSAND("2"), THOUSAND("3"),
                                    THOUSAND("4"), THOUSAND("5"), THOUSAND("6"), THOUSAND("7"),
                                    THOUSAND("8"), THOUSAND("9")};

/* Neighbouring long numbers in an answer mostly differ only in their last eight digits. The digits
 * in front of those eight are called the head. A head is worked out once, and is then copied. */
char *number_write_list(char *text, const int64_t *values, size_t count, Bytes separator) {
    const uint64_t eight = 100000000;
    const char gap[2] = {separator.data[0], separator.data[separator.size - 1]};
    char head[8] = {gap[0], gap[1]};
    head[separator.size] = '1';
    size_t head_size = separator.size + 1;
    uint64_t base = eight; /* what the head's digits stand for */
    for (const int64_t *value = values; value < values + count; value++) {
        uint64_t tail = (uint64_t)*value - base;
        if (LIKELY(tail < eight)) {
            memcpy(text, head, sizeof head);
            text = write_eight(text + head_size, tail);
            continue;
        }
        char *start = text;
        memcpy(text, gap, sizeof gap);
        text = number_write(text + separator.size, *value);
        size_t size = (size_t)(text - start);
        if (*value >= (int64_t)eight && size <= sizeof head + 8) {
            memcpy(head, start, sizeof head);
            head_size = size - 8;
            base = (uint64_t)*value / eight * eight;
        }
    }
    return text;
}
