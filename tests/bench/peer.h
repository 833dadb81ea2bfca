/* The peers solve the reactor with solverd's own sweep, and differ only in reading and writing.
 * They trust their input. Each returns the answer in memory from malloc. */
#pragma once

#include <stddef.h>

/* simdjson reads this far past the end of a body. */
enum { BODY_PADDING = 64 };

char *answer_with_jansson(const char *body, size_t size, size_t *answer_size);
char *answer_with_simdjson(const char *body, size_t size, size_t *answer_size);
