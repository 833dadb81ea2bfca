/* A line of text for a person, held by value. What does not fit is dropped. */
#pragma once

#include "solvers/core/macros.h"

typedef struct {
    char text[1024];
} Message;

/* The result is a value, so `message(...).text` can be passed straight to another function. */
Message message(const char *format, ...) PRINTF_LIKE(1);

/* Adds an item to a list that started zeroed, after a comma unless the item is the first. */
void message_list(Message *list, const char *item);
