/* Decimal integers, read eight digits at a time in an ordinary 64-bit word and written four at a
 * time from a table. A large request spends most of its time here (docs/performance.md). */
#pragma once

#include <stdint.h>

#include "api/base/bytes.h"
#include "api/base/word.h"

enum {
    NUMBER_READ_SPAN = 17,                   /* number_read may look at this many bytes */
    ZEROS_READ_SPAN = 16,                    /* and zeros_length at this many */
    NUMBER_WRITE_SPAN = 20,                  /* number_write may change this many bytes */
    LIST_WRITE_SPAN = 2 + NUMBER_WRITE_SPAN, /* and number_write_list this many for each value */
};

/* Marks the first byte that is over 9, and maybe later ones: adding 0x76 sets its top bit. */
static inline uint64_t non_digits(uint64_t word) {
    return ((word + EVERY_BYTE(0x76)) | word) & EVERY_BYTE(0x80);
}

/* How many bytes at the start of the word are from 0 to 9. */
static inline size_t count_digits(uint64_t word) {
    uint64_t others = non_digits(word);
    return others ? (unsigned)__builtin_ctzll(others) / 8 : 8;
}

/* The value of the first `count` digits (0 to 4), joined in pairs, then all. The factor that makes
 * the pairs also shifts out the bytes behind the digits. */
static inline uint32_t join_four(uint64_t word, size_t count) {
    enum { PAIR = 10 * 0x100 + 1 };
    static const uint32_t factors[] = {0, (uint32_t)PAIR << 24, PAIR << 16, PAIR << 8, PAIR};
    uint32_t pairs = (((uint32_t)word * factors[count]) >> 8) & 0x00ff00ffU;
    return (pairs * (100 * 0x10000 + 1)) >> 16;
}

/* Likewise for up to 8 digits, joined in pairs, then fours, then all. */
static inline uint64_t join_digits(uint64_t word, size_t count) {
    if (count <= 4) {
        return join_four(word, count);
    }
    word <<= 64 - 8 * count;
    word = ((word * (10 * 0x100 + 1)) >> 8) & 0x00ff00ff00ff00ffU;
    word = ((word * (100 * 0x10000 + 1)) >> 16) & 0x0000ffff0000ffffU;
    return (word * (10000 * UINT64_C(0x100000000) + 1)) >> 32;
}

/* All that fit in 64 bits. */
extern const uint64_t powers_of_ten[20];

/* "0000" to "9999". */
extern const char four_digits[10000][4];

/* Reads up to 15 digits. Returns how many there are, or 0 if there are more. */
static inline size_t digits_read(const char *text, int64_t *value) {
    uint64_t word = word_load(text) ^ EVERY_BYTE('0');
    size_t count = count_digits(word);
    if (count == 0) {
        return 0;
    }
    uint64_t magnitude = join_digits(word, count);
    if (count == 8) {
        word = word_load(text + 8) ^ EVERY_BYTE('0');
        size_t more = count_digits(word);
        if (more == 8) {
            return 0;
        }
        magnitude = magnitude * powers_of_ten[more] + join_digits(word, more);
        count += more;
    }
    *value = (int64_t)magnitude;
    return count;
}

/* As digits_read, but refuses a leading zero. Most numbers have up to four digits, and take the
 * short way. There a leading zero shows as a value too small for its length: testing the first
 * character would be a branch on a lone 0, which comes unpredictably. */
static inline size_t unsigned_read(const char *text, int64_t *value) {
    static const uint32_t least[] = {0, 0, 10, 100, 1000};
    const uint64_t first_five = UINT64_MAX >> 24;
    uint64_t word = word_load(text) ^ EVERY_BYTE('0');
    uint64_t others = non_digits(word) & first_five;
    if (others == 0) {
        return text[0] == '0' ? 0 : digits_read(text, value);
    }
    size_t count = (unsigned)__builtin_ctzll(others) / 8;
    *value = join_four(word, count);
    return *value >= least[count] ? count : 0;
}

/* Reads a plain integer: at most 15 digits, with no plus sign, leading zero or "-0". Returns its
 * length, or 0 if the text starts with anything else. */
static inline size_t number_read(const char *text, int64_t *value) {
    if (text[0] != '-') {
        return unsigned_read(text, value);
    }
    size_t count = text[1] == '0' ? 0 : unsigned_read(text + 1, value);
    if (count == 0) {
        return 0;
    }
    *value = -*value;
    return count + 1;
}

/* How many zeros the text starts with, up to ZEROS_READ_SPAN. */
static inline size_t zeros_length(const char *text) {
    size_t zeros = word_run(text, '0');
    return zeros < 8 ? zeros : 8 + word_run(text + 8, '0');
}

/* The length of the ".0" or ".000000" that a program which holds integers as floats puts after
 * them, or 0. */
static inline size_t zero_fraction_length(const char *text) {
    return text[0] == '.' && text[1] == '0' ? 1 + zeros_length(text + 1) : 0;
}

static inline char *write_eight(char *text, uint64_t value) {
    memcpy(text, four_digits[(uint32_t)value / 10000], 4);
    memcpy(text + 4, four_digits[(uint32_t)value % 10000], 4);
    return text + 8;
}

static inline char *write_up_to_eight(char *text, uint64_t value) {
    char padded[8];
    write_eight(padded, value);
    uint64_t word = word_load(padded);
    size_t zeros = (size_t)__builtin_ctzll((word ^ EVERY_BYTE('0')) | UINT64_C(1) << 56) / 8;
    word_store(text, word >> 8 * zeros);
    return text + 8 - zeros;
}

/* Writes no terminator. Returns the end of the number. */
static inline char *number_write(char *text, int64_t value) {
    const uint64_t eight = 100000000;
    uint64_t magnitude = (uint64_t)value;
    if (value < 0) {
        *text++ = '-';
        magnitude = -magnitude;
    }
    if (magnitude < eight) {
        return write_up_to_eight(text, magnitude);
    }
    uint64_t high = magnitude / eight;
    if (high < 10) {
        *text++ = (char)('0' + high);
    } else if (high < 100) {
        memcpy(text, four_digits[high] + 2, 2);
        text += 2;
    } else if (high < eight) {
        text = write_up_to_eight(text, high);
    } else {
        text = write_eight(write_up_to_eight(text, high / eight), high % eight);
    }
    return write_eight(text, magnitude % eight);
}

/* Puts the separator, of one or two bytes, in front of each value. Returns the end of the last. */
char *number_write_list(char *text, const int64_t *values, size_t count, Bytes separator);

/* The plain way, for text outside a hot loop: one or more digits and nothing else. */
static inline bool number_parse(Bytes digits, uint64_t *value) {
    *value = 0;
    for (size_t i = 0; i < digits.size; i++) {
        uint64_t digit = (uint64_t)(digits.data[i] - '0');
        if (!is_digit(digits.data[i]) || *value > (UINT64_MAX - digit) / 10) {
            return false;
        }
        *value = *value * 10 + digit;
    }
    return digits.size > 0;
}

/* An integer as testlib reads one: within 64 bits, with no plus sign, leading zero or "-0". The
 * token is not empty. */
static inline bool number_parse_plain(Bytes token, int64_t *value) {
    bool negative = token.data[0] == '-';
    Bytes digits = bytes_after(token, negative);
    uint64_t magnitude = 0;
    if (!number_parse(digits, &magnitude) || magnitude > (uint64_t)INT64_MAX + negative ||
        (digits.data[0] == '0' && token.size > 1)) {
        return false;
    }
    *value = negative ? -(int64_t)(magnitude - 1) - 1 : (int64_t)magnitude;
    return true;
}
