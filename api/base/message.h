/* A line for a person, built in place. What does not fit is dropped. Start it zeroed. */
#pragma once

#include <stdbool.h>

#include "solvers/core/macros.h"

typedef struct {
    char text[1024];
} Message;

/* Replaces the text. Returns false, so that a function that fails can `return message_set(...)`. */
bool message_set(Message *message, const char *format, ...) PRINTF_LIKE(2);

/* Adds an item to a list, after a comma unless it is the first. */
void message_list(Message *message, const char *item);
