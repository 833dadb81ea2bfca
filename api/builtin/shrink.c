#include "api/builtin/shrink.h"

/* Each function returns whether it made the instance smaller. */

static bool still_fails(Predicate *predicate) {
    return !predicate->exhausted && predicate->fails(predicate);
}

static void reverse(char *from, char *to) {
    while (to - from > 1) {
        char byte = *from;
        *from++ = *--to;
        *to = byte;
    }
}

/* Moves the bytes before `middle` to the end. */
static void rotate(char *from, char *middle, char *to) {
    reverse(from, middle);
    reverse(middle, to);
    reverse(from, to);
}

static bool drop_records(const Field *field, void *instance, size_t first, size_t count,
                         Predicate *predicate) {
    List *list = field_list(field, instance);
    if (list->count - count < (size_t)field->contest.min) {
        return false;
    }
    char *from = field_record(field, instance, first);
    char *to = field_record(field, instance, list->count);
    size_t bytes = count * field->record.size;
    rotate(from, from + bytes, to);
    list->announced = list->count -= count;
    if (still_fails(predicate)) {
        return true;
    }
    list->announced = list->count += count;
    rotate(from, to - bytes, to);
    return false;
}

/* Tries long stretches first, from the end, where a record matters to the fewest others. */
static bool shorten_list(const Field *field, void *instance, Predicate *predicate) {
    const List *list = field_list(field, instance);
    bool smaller = false;
    for (size_t count = list->count; count > 0; count = count == 3 ? 2 : count / 2) {
        for (size_t end = list->count; end >= count && !predicate->exhausted;) {
            bool dropped = drop_records(field, instance, end - count, count, predicate);
            smaller |= dropped;
            end -= dropped || count > 2 ? count : 1;
        }
    }
    return smaller;
}

/* Moves a value towards `goal`, in steps that halve. */
static bool lower(int32_t *value, int32_t goal, Predicate *predicate) {
    bool smaller = false;
    for (int32_t step = *value - goal; step != 0 && *value != goal && !predicate->exhausted;) {
        *value -= step;
        if (still_fails(predicate)) {
            smaller = true;
            step = step == 1 || step == -1 ? step : step / 2;
        } else {
            *value += step;
            step /= 2;
        }
    }
    return smaller;
}

static bool lower_integer(const Field *field, void *base, Predicate *predicate) {
    return lower(field_value(field, base), field->contest.min > 0 ? field->contest.min : 0,
                 predicate);
}

static bool lower_records(const Field *list, void *instance, Predicate *predicate) {
    const Shape *shape = &list->record;
    bool smaller = false;
    for (size_t i = 0; i < field_list(list, instance)->count; i++) {
        void *record = field_record(list, instance, i);
        for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
            if (field->kind == FIELD_INTEGER && field_applies(field, shape, record)) {
                smaller |= lower_integer(field, record, predicate);
            }
        }
    }
    return smaller;
}

static bool lower_values(const Field *field, void *instance, Predicate *predicate) {
    if (field->kind != FIELD_GRID) {
        return field->kind == FIELD_LIST ? lower_records(field, instance, predicate)
                                         : lower_integer(field, instance, predicate);
    }
    bool smaller = false;
    for (size_t cell = field->side * field->side; cell-- > 0;) {
        smaller |= lower(field_value(field, instance) + cell, 0, predicate);
    }
    return smaller;
}

void shrink(const Shape *shape, void *instance, Predicate *predicate) {
    for (bool smaller = true; smaller && !predicate->exhausted;) {
        smaller = false;
        for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
            smaller |= field->kind == FIELD_LIST && shorten_list(field, instance, predicate);
        }
        for (size_t i = shape->count; i-- > 0;) {
            smaller |= lower_values(&shape->fields[i], instance, predicate);
        }
    }
}
