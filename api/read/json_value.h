/* One bounded JSON value: loading it with jansson, and the words for what is wrong with it. */
#pragma once

#include <jansson.h>

#include "api/base/quote.h"
#include "solvers/core/fault.h"

/* Loads the value that `bytes` start with, which must end within PARSE_WINDOW_SIZE. Sets `length`
 * to the value's length, or to the count of bytes before the fault. The caller owns the result.
 * Every number is loaded as a real, so that an integer past 64 bits is a bad value and not bad
 * JSON. A real is rounded, so read a number from its text. `place` has a NULL member for a value
 * that no pointer leads to. */
json_t *json_value_load(Bytes bytes, Place place, size_t *length, Fault *fault);

/* The text of a member's value, in the text of a valid object. jansson keeps the members in order.
 */
Bytes json_member_text(Bytes object, size_t index);

/* A value as a message shows it. `text` is needed only for a number. */
Quoted json_value_show(const json_t *value, Bytes text);

/* Names the habit that this misplaced character betrays, or returns NULL. */
const char *json_mistake(char found, bool after_comma);

/* Extends the fault's pointer with a name from the request, if it is fit to repeat. */
void point_at_name(Fault *fault, Bytes name);
