#pragma once

#include "solvers/delivery/instance.h"

/* Problem.generate. */
bool delivery_generate(void *instance, Profile profile, uint64_t seed, Memory *memory,
                       Fault *fault);

/* How to make one sort of input. There are at most 8 streets each way. */
typedef struct {
    Range people, moves;   /* the moves come after the kinds below */
    int32_t columns, rows; /* streets that run each way */
    Range gap;             /* between neighbouring streets */
    int32_t approach;      /* full-length moves in one direction before the lattice */
    int32_t excursion;     /* full-length moves further in that direction, and as many back */
    int32_t idle_moves;    /* moves on the lattice that serve nobody, before the detour */
    int32_t detour;        /* full-length moves away and back; the first person is on the last */
} Scene;

MUST_USE bool generate_scene(Delivery *delivery, const Scene *scene, Random *random, Memory *memory,
                             Fault *fault);

/* The moves before the first person. */
int32_t opening_moves(const Scene *scene);
