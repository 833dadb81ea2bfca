/* A list of words that ends with NULL, such as a command or an environment. Start it zeroed, and do
 * not copy it. */
#pragma once

#include "api/base/bytes.h"

enum { MAX_WORDS = 2048 };

typedef struct {
    char *list[MAX_WORDS + 1];
    size_t count;
    bool overflowed; /* some did not fit, so the list must not be used */
    size_t used;
    char text[128 * 1024];
} Words;

/* As good as zeroing it, and much quicker. */
void words_clear(Words *words);

/* Adds a copy of each word. */
#define WORDS_ADD(words, ...) words_add_all(words, (const char *const[]){__VA_ARGS__, NULL})
void words_add_all(Words *words, const char *const *list);

/* Adds one word, and returns it. */
const char *words_print(Words *words, const char *format, ...) PRINTF_LIKE(2);

void words_append(Words *words, const Words *more);
