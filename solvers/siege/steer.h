/* Grows a game a command at a time, towards the features that it has shown least. */
#pragma once

#include "solvers/siege/features.h"

typedef struct {
    bool fair;            /* no open point may arise */
    size_t least;         /* commands; the list's length is the most */
    size_t ending;        /* a feature that the game's last command should bring, or NO_INDEX */
    const Command *first; /* may be NULL */
} Course;

/* Fills the commands of a game whose soldiers and camp are set, and shortens the list to fit. False
 * if the course cannot be kept from this start. */
MUST_USE bool steer_game(Random *random, const Course *course, Siege *siege);
