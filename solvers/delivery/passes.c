#include "solvers/delivery/passes.h"

#include <stdlib.h>

static int compare_spots(const void *left, const void *right) {
    const Spot *a = left;
    const Spot *b = right;
    if (a->line != b->line) {
        return a->line < b->line ? -1 : 1;
    }
    if (a->along != b->along) {
        return a->along < b->along ? -1 : 1;
    }
    return (a->person > b->person) - (a->person < b->person);
}

bool passes_create(Passes *passes, const List *people, bool by_rows, Memory *memory, Fault *fault) {
    size_t count = passes->count = people->count;
    passes->spots = memory_take(memory, count, sizeof *passes->spots, fault);
    passes->ranks = passes->spots ? memory_take(memory, count, sizeof *passes->ranks, fault) : NULL;
    passes->tree =
        passes->ranks ? memory_take(memory, count + 1, sizeof *passes->tree, fault) : NULL;
    if (!passes->tree) {
        return false;
    }
    const Person *person = people->items;
    for (uint32_t i = 0; i < count; i++) {
        passes->spots[i] =
            by_rows ? (Spot){person[i].y, person[i].x, i} : (Spot){person[i].x, person[i].y, i};
    }
    qsort(passes->spots, count, sizeof *passes->spots, compare_spots);
    for (uint32_t rank = 0; rank < count; rank++) {
        passes->ranks[passes->spots[rank].person] = rank;
    }
    return true;
}

/* How many spots sort before this point. */
static size_t spots_before(const Passes *passes, int64_t line, int64_t along) {
    size_t low = 0;
    size_t high = passes->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        const Spot *spot = &passes->spots[middle];
        if (spot->line < line || (spot->line == line && spot->along < along)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void add_from(Passes *passes, size_t rank, int32_t amount) {
    for (size_t node = rank + 1; node <= passes->count; node += node & -node) {
        passes->tree[node] += amount;
    }
}

void passes_add(Passes *passes, int64_t line, int64_t low, int64_t high) {
    add_from(passes, spots_before(passes, line, low), 1);
    add_from(passes, spots_before(passes, line, high + 1), -1);
}

int32_t passes_of(const Passes *passes, size_t person) {
    int32_t sum = 0;
    for (size_t node = passes->ranks[person] + 1; node > 0; node -= node & -node) {
        sum += passes->tree[node];
    }
    return sum;
}

size_t passes_first_repeat(const Passes *passes, size_t *earlier) {
    size_t first = NO_INDEX;
    for (size_t rank = 1; rank < passes->count; rank++) {
        const Spot *before = &passes->spots[rank - 1];
        const Spot *spot = &passes->spots[rank];
        if (spot->line == before->line && spot->along == before->along && spot->person < first) {
            first = spot->person;
            *earlier = before->person;
        }
    }
    return first;
}
