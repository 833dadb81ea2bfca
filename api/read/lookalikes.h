/* Characters that web pages and Chinese or Japanese input methods put in place of ASCII. */
#pragma once

#include "api/base/bytes.h"

typedef struct {
    size_t length; /* in bytes; 0 if the bytes start with no such character */
    char ascii;    /* what it stands for, or NUL if it is invisible */
} Lookalike;

Lookalike lookalike_in_table(Bytes bytes);

/* The bytes must not be empty. Nearly all are ASCII, and need no search of the table. */
static inline Lookalike lookalike_at(Bytes bytes) {
    return (unsigned char)bytes.data[0] < 0x80 ? (Lookalike){0} : lookalike_in_table(bytes);
}

/* Spells a token in ASCII, in `room`, which is as long as the token. Other characters stay. */
Bytes lookalikes_replace(Bytes token, char *room);
