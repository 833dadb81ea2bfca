/* Random soldiers and starting camps, for the profiles and the test set. */
#pragma once

#include "solvers/siege/instance.h"

/* The first columns of a camp, each from the front, and a first command. */
typedef struct {
    const char *columns[CAMP_SIDE];
    Command command;
    Command second_command; /* zeroed if there is none */
} Opening;

typedef struct {
    Range height;  /* of the columns */
    int32_t width; /* columns in play */
    bool gaps;
    const Opening *opening; /* may be NULL */
} CampPlan;

/* Fills the list with its ids in a random order. */
void enlist(Random *random, List *list, int32_t max_attack, int32_t max_charge);

/* Fills an empty camp so that nothing matches. */
void pitch_camp(Random *random, const CampPlan *plan, Siege *siege);
