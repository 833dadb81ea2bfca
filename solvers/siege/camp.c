#include "solvers/siege/camp.h"

void enlist(Random *random, List *list, int32_t max_attack, int32_t max_charge) {
    Soldier *soldiers = list->items;
    for (int32_t i = 0; i < (int32_t)list->count; i++) {
        int32_t slot = random_in(random, 0, i);
        soldiers[i] = soldiers[slot];
        soldiers[slot].id = i + 1;
        soldiers[slot].attack = random_in(random, 1, max_attack);
        soldiers[slot].charge = random_in(random, 1, max_charge);
    }
}

/* Whether this kind would complete three with the soldiers in front of it or to its left. */
static bool would_match(const Siege *siege, int32_t row, int32_t column, int32_t kind) {
    const int32_t(*camp)[CAMP_SIDE] = siege->camp;
    return (row >= 2 && camp[row - 1][column] == kind && camp[row - 2][column] == kind) ||
           (column >= 2 && camp[row][column - 1] == kind && camp[row][column - 2] == kind);
}

static void fill_column(Random *random, const CampPlan *plan, Siege *siege, int32_t column) {
    int32_t kinds = (int32_t)siege->soldiers.count;
    int32_t height = random_in(random, plan->height.min, plan->height.max);
    for (int32_t row = 0; row < height; row++) {
        int32_t kind = random_in(random, 1, kinds);
        for (int32_t tried = 1; would_match(siege, row, column, kind); tried++) {
            if (tried == kinds) {
                return;
            }
            kind = kind % kinds + 1;
        }
        siege->camp[row][column] = kind;
    }
}

/* Moves soldiers back into empty cells, in order, so that closing the gaps undoes it. */
static void open_gaps(Random *random, Siege *siege, int32_t column) {
    int32_t last_free = CAMP_SIDE - 1;
    for (int32_t row = CAMP_SIDE - 1; row >= 0; row--) {
        int32_t kind = siege->camp[row][column];
        if (kind != 0) {
            int32_t target =
                random_one_in(random, 2) ? last_free : random_in(random, row, last_free);
            siege->camp[row][column] = 0;
            siege->camp[target][column] = kind;
            last_free = target - 1;
        }
    }
}

void pitch_camp(Random *random, const CampPlan *plan, Siege *siege) {
    for (int32_t column = 0; column < plan->width; column++) {
        const char *planted = plan->opening ? plan->opening->columns[column] : NULL;
        for (int32_t row = 0; planted && planted[row]; row++) {
            siege->camp[row][column] = planted[row] - '0';
        }
        if (!planted) {
            fill_column(random, plan, siege, column);
        }
    }
    for (int32_t column = 0; plan->gaps && column < plan->width; column++) {
        open_gaps(random, siege, column);
    }
}
