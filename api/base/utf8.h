#pragma once

#include <stdint.h>

#include "api/base/bytes.h"

/* The length of the multi-byte character that the bytes start with, or 0 if there is none. They
 * must not be empty. */
size_t utf8_decode(Bytes bytes, uint32_t *point);

/* Writes up to four bytes, and returns how many. */
size_t utf8_encode(uint32_t point, char *text);
