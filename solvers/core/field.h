/* The table that describes a problem's input. It drives the readers, the writer, range errors,
 * the shrinker and GET /problems.
 *
 * As JSON, each field is a member. As text, the first line holds every top-level integer and the
 * length of every list, in table order; then come the lists and grids, a record or row a line. */
#pragma once

#include "solvers/core/fault.h"

/* Solving holds an input to the service's bounds, and validating to the contest's. */
typedef enum { LEVEL_SERVICE, LEVEL_CONTEST } Level;

typedef enum {
    FIELD_INTEGER, /* an int32_t */
    FIELD_CHOICE,  /* an int32_t index into `choices`; only in a record */
    FIELD_LIST,    /* a List of flat records; only at the top level */
    FIELD_GRID,    /* int32_t[side][side], each a digit; only at the top level */
} FieldKind;

/* table_rules.c holds every table to these limits. The limits are macros so that messages can spell
 * them. */
#define MAX_FIELDS 8     /* in an instance or a record */
#define MAX_NAME 14      /* characters in the name of a problem, a field or a choice */
#define MAX_GRID_SIDE 15 /* so that a whole grid on one line is shorter than the longest token */

typedef struct {
    int32_t min, max;
} Range;

typedef struct {
    const char *name; /* in JSON */
    const char *text; /* in contest text */
} Choice;

typedef struct {
    void *items;
    size_t count;
    size_t announced; /* above `count` only in an input that broke off (see Problem.start) */
} List;

typedef struct Field Field;

typedef struct {
    const Field *fields;
    size_t count;
    size_t size; /* of the struct that the fields lie in */
} Shape;

#define SHAPE(type, table)                                                                         \
    { table, COUNT_OF(table), sizeof(type) }

struct Field {
    const char *name;
    FieldKind kind;
    size_t offset;
    Range service, contest; /* of an integer's value or a list's length */
    const char *extra_rule; /* a further bound that Problem.start enforces, for messages */
    const Choice *only_for; /* if set, present only when the record's first field has this value */

    const Choice *choices;
    size_t choice_count;

    size_t side;

    Shape record;
    size_t work_bytes;    /* the most that solving allocates for each record */
    size_t explain_bytes; /* the most that an explanation says about each record */
    size_t explain_limit; /* the longest list that is explained */
};

static inline Range field_range(const Field *field, Level level) {
    return level == LEVEL_CONTEST ? field->contest : field->service;
}

/* The value of an integer or a choice, or the cells of a grid. Like strchr, these accessors leave
 * it to the caller not to write through a const `base`. */
static inline int32_t *field_value(const Field *field, const void *base) {
    return (int32_t *)((char *)base + field->offset);
}

static inline List *field_list(const Field *field, const void *instance) {
    return (List *)((char *)instance + field->offset);
}

static inline void *field_record(const Field *field, const void *instance, size_t index) {
    return (char *)field_list(field, instance)->items + index * field->record.size;
}

/* How many lines of text follow the first on this top-level field's account. */
static inline size_t field_rows(const Field *field, const void *instance) {
    return field->kind == FIELD_LIST ? field_list(field, instance)->announced : field->side;
}

/* How many records the lists of an instance hold in all. */
static inline size_t shape_records(const Shape *shape, const void *instance) {
    size_t count = 0;
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        count += field->kind == FIELD_LIST ? field_rows(field, instance) : 0;
    }
    return count;
}

/* Whether `field` belongs in this record, whose first field must be set. */
static inline bool field_applies(const Field *field, const Shape *shape, const void *record) {
    const Field *first = &shape->fields[0];
    return !field->only_for || field->only_for == &first->choices[*field_value(first, record)];
}
