/* Grows a game a command at a time, towards the features that it has shown least. */
#pragma once

#include "solvers/siege/features.h"

typedef struct {
    bool fair;            /* no open point may arise */
    size_t least;         /* commands; the list's length is the most */
    size_t ending;        /* a feature that the game's last command should bring, or NO_INDEX */
    const Command *first; /* the commands that the game starts with */
    size_t first_count;
} GameRequirements;

/* Fills the commands of a game whose soldiers and camp are set, and shortens the list to fit. False
 * if the requirements cannot be met from this start. */
MUST_USE bool grow_game(Random *random, const GameRequirements *required, Siege *siege);
