/* Finds the one or two known causes that best explain a program's outputs for small inputs. Unlike
 * a diagnosis, it does not need every output to match. The work is bounded by counting steps. */
#pragma once

#include "api/grading/evidence.h"
#include "api/reports/hint.h"

typedef struct {
    Hint list[3];
    size_t count;
    NumberSet with_extra_text; /* the outputs whose values are among other text */
    NumberSet wrong_values;    /* those whose values are wrong, whatever is around them */
} Mistakes;

/* False, with the fault filled, if memory runs out or the work is cancelled. */
MUST_USE bool mistakes_find(const Evidence *evidence, Memory *memory, Mistakes *mistakes,
                            Fault *fault);

Hint hint_of_cause(const Cause *cause, NumberSet evidence);
