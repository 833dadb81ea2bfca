/* Eight bytes of text at a time, in an ordinary 64-bit word. */
#pragma once

#include <stdint.h>
#include <string.h>

#define EVERY_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* Between a word in memory and one whose lowest byte is the first in the text. */
static inline uint64_t word_in_text_order(uint64_t word) {
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    return __builtin_bswap64(word);
#else
    return word;
#endif
}

static inline uint64_t word_load(const char *text) {
    uint64_t word = 0;
    memcpy(&word, text, sizeof word);
    return word_in_text_order(word);
}

static inline void word_store(char *text, uint64_t word) {
    word = word_in_text_order(word);
    memcpy(text, &word, sizeof word);
}

/* The top bit of each byte of the word that equals `byte`. */
static inline uint64_t word_matches(uint64_t word, char byte) {
    word ^= EVERY_BYTE((unsigned char)byte);
    return ~(((word & EVERY_BYTE(0x7f)) + EVERY_BYTE(0x7f)) | word) & EVERY_BYTE(0x80);
}

/* How many of the eight bytes at `text` equal `byte`, up to the first that does not. */
static inline size_t word_run(const char *text, char byte) {
    uint64_t others = word_load(text) ^ EVERY_BYTE((unsigned char)byte);
    return others ? (unsigned)__builtin_ctzll(others) / 8 : 8;
}

/* Two words, which the compiler handles in one instruction where the processor can. */
typedef uint64_t WordPair __attribute__((vector_size(16)));

/* As word_matches, for the two words at `text`. */
static inline WordPair pair_matches(const char *text, char byte) {
    char bytes __attribute__((vector_size(16)));
    memcpy(&bytes, text, sizeof bytes);
    WordPair matches = (WordPair)(bytes == byte) & EVERY_BYTE(0x80);
    return (WordPair){word_in_text_order(matches[0]), word_in_text_order(matches[1])};
}

/* How many bytes a result of pair_matches marks. */
static inline size_t count_matches(WordPair matches) {
    return (size_t)((((matches[0] >> 7) + (matches[1] >> 7)) * EVERY_BYTE(1)) >> 56);
}
