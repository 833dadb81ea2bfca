/* choose-practice PROBLEM COUNT searches for practice inputs, and prints them as practice.txt holds
 * them. It counts what the problem's released inputs already show, so its own go after those.
 *
 * Each input is chosen for what it adds to those before it, for its size. An input adds most if it
 * shows a cause that has not been shown, and then if it shows one cause without another. The search
 * starts from generated inputs that are shrunk around one cause, and changes them at random. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "api/builtin/practice.h"
#include "api/builtin/prediction.h"
#include "api/builtin/shrink.h"
#include "api/read/input.h"
#include "api/write/instance.h"
#include "solvers/core/generate.h"

enum { MOST_RECORDS = 24, MOST_VALUES = 61, STARTS_FOR_EACH_CAUSE = 4, CHANGES = 4000 };

typedef struct {
    void *instance; /* its lists have room for MOST_RECORDS */
    int size;
    uint64_t right, printed[MAX_CAUSES];
} Candidate;

static const Problem *problem;
static size_t cause_count;
static double
    thrift; /* how much size counts: most at first, so that common causes get tiny inputs */
static Memory memory;
static Fault fault;
static Random random_state = {1};
/* How many chosen inputs show the first cause but not the second, or show it at all if they are the
 * same cause; and how many tell the two apart. */
static int shown[MAX_CAUSES][MAX_CAUSES], apart[MAX_CAUSES][MAX_CAUSES];

static const Field *fields_end(const Shape *shape) {
    return shape->fields + shape->count;
}

/* Makes `to` if it is NULL. */
static void *copy(void *to, const void *from) {
    const Shape *shape = &problem->shape;
    to = to ? to : calloc(1, shape->size);
    for (const Field *field = shape->fields; field < fields_end(shape); field++) {
        if (field->kind != FIELD_LIST) {
            size_t cells = field->kind == FIELD_GRID ? field->side * field->side : 1;
            memcpy(field_value(field, to), field_value(field, from), cells * sizeof(int32_t));
            continue;
        }
        List *list = field_list(field, to);
        list->items = list->items ? list->items : calloc(MOST_RECORDS, field->record.size);
        list->count = list->announced = field_list(field, from)->count;
        if (list->count > 0) {
            memcpy(list->items, field_record(field, from, 0), list->count * field->record.size);
        }
    }
    return to;
}

static uint64_t printed_with(const void *instance, size_t cause) {
    Prediction whole = WHOLE_OUTPUT;
    return predict(problem, instance, one_cause(cause), &memory, &whole, &fault)
               ? whole.digest.in_order
               : 0;
}

/* The characters that a reader has to look at, and the values that they have to work out. It is 0
 * for an input that is not valid. */
static int size_of(void *instance) {
    Checkpoint checkpoint = memory_checkpoint(&memory);
    size_t values = problem->answer_length(instance);
    Stream *text = instance_stream(problem, instance, FORMAT_TEXT, &memory, &fault);
    Bytes bytes = text->next(text);
    Solver solver;
    int size = 0;
    if (input_read(bytes, (ReadOptions){problem, LEVEL_CONTEST}, &memory, &solver, &(Fault){0})) {
        for (size_t i = 0; i < bytes.size; i++) {
            size += bytes.data[i] != '0' && bytes.data[i] != ' ';
        }
        size += (int)values;
    }
    memory_rewind(&memory, checkpoint);
    return size;
}

static bool measure(Candidate *candidate) {
    if (problem->answer_length(candidate->instance) > MOST_VALUES ||
        !(candidate->size = size_of(candidate->instance))) {
        return false;
    }
    candidate->right = printed_with(candidate->instance, NO_CAUSE);
    for (size_t cause = 0; cause < cause_count; cause++) {
        candidate->printed[cause] = printed_with(candidate->instance, cause);
    }
    return true;
}

/* A wrong output that other causes print too is worth less. */
static double worth(const Candidate *candidate) {
    static const double nth[] = {1, 0.4, 0.15, 0.02, 0};
    double sum = 0;
    for (size_t a = 0; a < cause_count; a++) {
        int sharing = 0;
        for (size_t b = 0; b < cause_count && candidate->printed[a] != candidate->right; b++) {
            bool alike = candidate->printed[a] == candidate->printed[b];
            sharing += alike;
            sum += candidate->printed[b] == candidate->right ? nth[shown[a][b]] : 0;
            sum += alike ? 0 : 6 * nth[apart[a][b]] * nth[apart[a][b]];
        }
        sum += sharing ? (double)cause_count * nth[shown[a][a]] * (1 + 4.0 / sharing) : 0;
    }
    return sum / pow(candidate->size + 10, thrift);
}

static void choose(const Candidate *candidate) {
    for (size_t a = 0; a < cause_count; a++) {
        for (size_t b = 0; b < cause_count; b++) {
            bool alone = candidate->printed[a] != candidate->right &&
                         (a == b || candidate->printed[b] == candidate->right);
            shown[a][b] += alone && shown[a][b] < 4;
            apart[a][b] += candidate->printed[a] != candidate->printed[b] && apart[a][b] < 4;
        }
    }
}

static size_t below(size_t count) {
    return (size_t)random_in(&random_state, 0, (int32_t)count - 1);
}

static void change_value(const Field *field, int32_t *value, int32_t other) {
    Range range =
        field->kind == FIELD_CHOICE ? (Range){0, (int32_t)field->choice_count - 1} : field->contest;
    int32_t choices[] = {*value - 1, *value + 1, other,    (int32_t)below(11),
                         *value / 2, -*value,    range.max};
    int32_t choice = choices[below(COUNT_OF(choices))];
    *value = choice >= range.min && choice <= range.max ? choice : range.min < 0 ? 0 : range.min;
}

static void change_list(const Field *field, void *instance) {
    List *list = field_list(field, instance);
    size_t size = field->record.size;
    char *one = field_record(field, instance, below(list->count));
    char *other = field_record(field, instance, below(list->count));
    char *end = field_record(field, instance, list->count);
    size_t how = below(6);
    if (how == 0 && list->count > 1) {
        memmove(one, one + size, (size_t)(end - one) - size);
        list->announced = --list->count;
        return;
    }
    if (how <= 2 && list->count < MOST_RECORDS) {
        memmove(one + size, one, (size_t)(end - one));
        memmove(one, other, size);
        list->announced = ++list->count;
    }
    for (const Field *inner = field->record.fields; inner < fields_end(&field->record); inner++) {
        int32_t *value = field_value(inner, one);
        if (below(field->record.count) == 0 || (*value == 0 && inner->contest.min > 0)) {
            change_value(inner, value, *field_value(inner, other));
        }
    }
}

static void change(void *instance) {
    const Field *field = &problem->shape.fields[below(problem->shape.count)];
    int32_t *value = field_value(field, instance);
    if (field->kind == FIELD_INTEGER) {
        change_value(field, value, *value);
    } else if (field->kind == FIELD_GRID) {
        /* Takes a cell away, or puts one in the first empty place of a column. */
        size_t cell = below(field->side * field->side);
        while (cell >= field->side && value[cell - field->side] == 0) {
            cell -= field->side;
        }
        value[cell] = (int32_t)below(4);
    } else if (field_list(field, instance)->count > 0) {
        change_list(field, instance);
    }
}

static Candidate improved(const Candidate *start) {
    Candidate best = *start;
    best.instance = copy(NULL, start->instance);
    Candidate trial = {copy(NULL, start->instance)};
    double most = worth(&best);
    for (int i = 0; i < CHANGES; i++) {
        copy(trial.instance, best.instance);
        for (size_t count = 1 + below(3); count > 0; count--) {
            change(trial.instance);
        }
        if (measure(&trial) && worth(&trial) >= most) {
            Candidate old = best;
            best = trial;
            trial = old;
            most = worth(&best);
        }
    }
    return best;
}

typedef struct {
    Predicate predicate;
    void *instance;
    size_t cause;
    uint64_t steps;
} Showing;

static bool shows_cause(Predicate *predicate) {
    Showing *showing = CONTAINER_OF(predicate, Showing, predicate);
    Checkpoint checkpoint = memory_checkpoint(&memory);
    showing->steps += problem->literal->cost(showing->instance, false);
    predicate->exhausted = showing->steps > 200000000;
    bool valid = problem->start(showing->instance, LEVEL_CONTEST, &memory, &fault);
    memory_rewind(&memory, checkpoint);
    return valid && printed_with(showing->instance, showing->cause) !=
                        printed_with(showing->instance, NO_CAUSE);
}

/* A small input that shows the cause. Its instance is NULL if the seed gives none. */
static Candidate start_for(size_t cause, uint64_t seed) {
    Candidate candidate = {0};
    int number = (int)(seed % (TEST_COUNT + 2));
    void *instance =
        number >= 1 && number <= TEST_COUNT
            ? generate_test(problem, number, SECOND_EDITION, (Random){seed}, &memory, &fault)
            : generate_instance(problem, number ? PROFILE_EDGE : PROFILE_TINY, seed, &memory,
                                &fault);
    Showing showing = {{shows_cause}, instance, cause};
    if (problem->literal->cost(instance, false) < 1000000 && shows_cause(&showing.predicate)) {
        shrink(&problem->shape, instance, &showing.predicate);
        candidate.instance =
            shape_records(&problem->shape, instance) <= MOST_RECORDS ? copy(NULL, instance) : NULL;
    }
    memory_release(&memory);
    return candidate;
}

static int by_size(const void *a, const void *b) {
    return ((const Candidate *)a)->size - ((const Candidate *)b)->size;
}

int main(int argc, char **argv) {
    static Candidate starts[MAX_CAUSES * STARTS_FOR_EACH_CAUSE];
    static Candidate chosen[MAX_PRACTICE];
    size_t count = argc == 3 ? strtoul(argv[2], NULL, 10) : 0;
    if (count == 0 || count > MAX_PRACTICE || !(problem = problem_named(argv[1]))) {
        fputs("usage: choose-practice PROBLEM COUNT\n", stderr);
        return 2;
    }
    cause_count = problem->literal->cause_count;
    Solver solver;
    for (int i = 1;
         i <= practice_count(problem) && practice_start(problem, i, &memory, &solver, &fault);
         i++) {
        Candidate released = {solver.instance};
        if (measure(&released)) {
            choose(&released);
        }
    }
    size_t start_count = 0;
    for (size_t cause = 0; cause < cause_count; cause++) {
        for (uint64_t seed = 0, found = 0; seed < 66 && found < STARTS_FOR_EACH_CAUSE; seed++) {
            starts[start_count] = start_for(cause, cause * 66 + seed);
            bool usable = starts[start_count].instance && measure(&starts[start_count]);
            found += usable;
            start_count += usable;
        }
    }
    for (size_t i = 0; i < count && start_count > 0; i++) {
        thrift = 2.2 - 1.2 * (double)i / (double)count;
        Candidate *best = starts;
        for (Candidate *start = starts; start < starts + start_count; start++) {
            best = worth(start) > worth(best) ? start : best;
        }
        chosen[i] = improved(best);
        *best = starts[--start_count];
        choose(&chosen[i]);
    }
    qsort(chosen, count, sizeof *chosen, by_size);
    for (size_t i = 0; i < count; i++) {
        Stream *text = instance_stream(problem, chosen[i].instance, FORMAT_TEXT, &memory, &fault);
        Bytes bytes = text->next(text);
        printf("%s%.*s", i ? "\n" : "", (int)bytes.size, bytes.data);
    }
    for (size_t cause = 0; cause < cause_count; cause++) {
        if (shown[cause][cause] < 3) {
            fprintf(stderr, "%s is shown %d times\n", problem->literal->causes[cause].id,
                    shown[cause][cause]);
        }
    }
    return 0;
}
