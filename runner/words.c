#include "runner/words.h"

#include <stdarg.h>
#include <stdio.h>

void words_clear(Words *words) {
    words->list[0] = NULL;
    words->count = words->used = 0;
    words->overflowed = false;
}

const char *words_print(Words *words, const char *format, ...) {
    char *word = words->text + words->used;
    size_t room = sizeof words->text - words->used;
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(word, room, format, arguments);
    va_end(arguments);
    words->overflowed |= size >= room || words->count == MAX_WORDS;
    if (words->overflowed) {
        return "";
    }
    words->used += size + 1;
    words->list[words->count++] = word;
    words->list[words->count] = NULL;
    return word;
}

void words_add_all(Words *words, const char *const *list) {
    for (; *list; list++) {
        words_print(words, "%s", *list);
    }
}

void words_append(Words *words, const Words *more) {
    words_add_all(words, (const char *const *)more->list);
    words->overflowed |= more->overflowed;
}
