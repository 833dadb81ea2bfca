/* What the JSON and text readers share: an instance under construction, the memory for its lists,
 * and the messages about values that its table does not allow. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/solver.h"

/* For an input whose length nothing bounds. */
#define ANY_LENGTH (SIZE_MAX / 64)

typedef struct {
    const Problem *problem;
    Level level;
    size_t max_length;      /* the input is no longer than this */
    const TestGroup *group; /* at LEVEL_CONTEST, its limits apply too; may be NULL */
    bool text_only;         /* JSON is refused, as a judge's validator must */
    bool to_explain;        /* an explanation follows, and needs memory too */
    bool to_diagnose;       /* a diagnosis follows, whose literal solver may need more memory */
} ReadOptions;

/* Where a row of text stands, noted only when it does not follow from the anchor before. */
typedef struct {
    size_t row, line;
    size_t stride; /* the lines from one row to the next, until the next anchor */
} LineAnchor;

typedef struct {
    ReadOptions options;
    void *instance;
    Memory *memory;
    Fault *fault;
    size_t most[MAX_FIELDS];     /* for each list, the most records that it can come to hold */
    size_t capacity[MAX_FIELDS]; /* and the records that it has room for */
} Builder;

/* What an input with these options needs, before anything is known of it. */
MemoryNeed builder_need(const ReadOptions *options);

/* Works out `most` and tells the Memory what to expect. For text, the counts must be announced. */
MUST_USE bool builder_expect_input(Builder *builder, Format format);

/* Once the input is whole, tells the Memory what is still to come. */
MUST_USE bool builder_expect_solver(Builder *builder);

/* Makes room at the end of a list and returns for how many records. 0 is a fault. */
MUST_USE size_t builder_room(Builder *builder, const Field *list);

/* These functions refuse a value, and return false. `shown` spells the value as the user wrote
 * it. */
bool builder_refuse_integer(Builder *builder, FaultKind kind, const Field *field, Place place,
                            const char *shown);
bool builder_refuse_choice(Builder *builder, FaultKind kind, const Field *field, Place place,
                           const char *shown, Format format);
bool builder_refuse_count(Builder *builder, const Field *list, const char *shown);

/* Adds "a, b, c" to the fault's detail: the fields of `record`, or all of the shape's if NULL. */
void append_field_names(Fault *fault, const Shape *shape, const void *record);

/* The index of the choice with this name in either letter case, or -1. */
int32_t choice_named(const Field *field, Bytes name, Format format);
