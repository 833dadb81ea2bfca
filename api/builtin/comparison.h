/* Compares a program's outputs for small inputs with what each known cause would print. */
#pragma once

#include "api/builtin/prediction.h"
#include "api/builtin/readings.h"

enum { MOST_SMALL_INPUTS = 64 };

typedef struct {
    const void *instance;
    const Excerpt *output;
} SmallInput;

/* A set of small inputs. Bit i stands for the input at index i. */
typedef uint64_t InputSet;

static inline InputSet set_of(int index) {
    return (InputSet)1 << index;
}

static inline int set_size(InputSet set) {
    return __builtin_popcountll(set);
}

/* Removes the lowest index from a set that is not empty, and returns that index. */
static inline int set_take(InputSet *set) {
    int index = __builtin_ctzll(*set);
    *set &= *set - 1;
    return index;
}

/* How one cause compares with the program. */
typedef struct {
    InputSet shows;   /* the inputs for which the cause gives a wrong output */
    InputSet matches; /* the inputs for which the cause gives the program's output */
} Fit;

typedef struct {
    /* The caller sets these members: */
    const Problem *problem;
    SmallInput inputs[MOST_SMALL_INPUTS];
    int input_count;
    Memory *memory;
    Fault *fault;
    /* comparison_make fills these members: */
    InputSet all, wrong; /* `wrong` has the inputs whose values are wrong under `reading` */
    size_t cause_count;  /* how many causes have been compared; the others change no value */
    int reading;
    Digest right[MOST_SMALL_INPUTS];
    PrintedValues printed[MOST_SMALL_INPUTS];
    uint64_t predicted[MAX_SUSPECTS][MOST_SMALL_INPUTS]; /* each is a digest's `in_order` */
    Fit fits[MAX_SUSPECTS];
} Comparison;

/* Fewer outputs than this may fit a cause by chance. */
enum { LEAST_INPUTS = 3 };

/* Predicts each cause's output for each input, and chooses the reading of the program's outputs
 * that these predictions explain best. Returns false, with the fault filled, if memory runs out or
 * the work is cancelled. */
MUST_USE bool comparison_make(Comparison *comparison);

/* Predicts the output of a program with these causes for one input. */
MUST_USE bool comparison_predict(const Comparison *comparison, int index, Causes causes,
                                 Digest *digest);

/* The inputs whose output has any of these extras. */
InputSet inputs_having(const Comparison *comparison, unsigned extras);
