/* Chooses the one or two known causes that best explain a program's outputs for small inputs.
 * Unlike a diagnosis, the search does not need every output to match. The search counts its steps,
 * and so does a bounded amount of work. */
#pragma once

#include "api/builtin/comparison.h"
#include "api/reports/hint.h"

typedef struct {
    size_t cause;
    InputSet evidence;
    size_t alternatives[MAX_ALTERNATIVES]; /* causes that fit just as well */
    size_t alternative_count;
} Mistake;

typedef struct {
    Mistake list[3]; /* two causes of wrong values, and one of a wrong spelling */
    size_t count;
    InputSet with_extra_text; /* the outputs whose values stand among other text */
} Mistakes;

/* Takes a comparison that has been made. Returns false, with the comparison's fault filled, if
 * memory runs out or the work is cancelled. */
MUST_USE bool mistakes_find(const Comparison *comparison, Mistakes *mistakes);
