/* What solverd and a supervisor say to each other, on the socket that links them. solverd sends an
 * Order with the files of one run, and the supervisor answers with a RunOutcome. Both come from
 * one build, so the structs travel as they are. */
#pragma once

#include <limits.h>
#include <stdint.h>

#include "api/base/clock.h"
#include "api/base/excerpt.h"
#include "api/base/message.h"

/* In a sandbox a program may write to these two folders, and this much to each. */
#define SCRATCH_FOLDER "/scratch"
#define TEMPORARY_FOLDER "/tmp"
#define SCRATCH_SIZE (64 * MEBIBYTE)

/* A compiled program has this path and its name, from the folder where it starts. */
#define PROGRAM_FOLDER "../program/"

enum { NOBODY = 65534 };

/* The descriptors that a supervisor, or the bwrap in front of it, is started with. */
enum {
    LINK_DESCRIPTOR = 3,
    FILE_DESCRIPTOR,
    SUPERVISOR_DESCRIPTOR,
    FILTER_DESCRIPTOR,
    DESCRIPTORS
};

typedef struct {
    int64_t time;          /* of the CPU, in microseconds */
    size_t memory, output; /* in bytes; memory is what is resident */
} Limits;

/* A program that sleeps is stopped when its sleep and its CPU time add up to this. */
static inline int64_t clock_limit(const Limits *limits) {
    return 3 * limits->time + SECOND;
}

typedef struct {
    Limits limits;
    /* In place of a sandbox, a run can have a new folder. */
    char folder_template[PATH_MAX]; /* for mkdtemp; empty for none */
    char file_name[32];             /* for a copy of FILE_DESCRIPTOR in it; empty for none */
    bool as_nobody;
} Order;

typedef struct {
    int input, output;
} RunFiles;

typedef enum {
    RUN_EXITED,    /* `code` is its exit code */
    RUN_SIGNALLED, /* `code` is the signal */
    RUN_OVER_TIME,
    RUN_OVER_CLOCK,
    RUN_OVER_MEMORY,
    RUN_OVER_OUTPUT,
    RUN_OVER_PROCESSES,
} RunEnd;

typedef struct {
    int64_t time;  /* of the CPU, in microseconds */
    size_t memory; /* the most that was resident at once, in bytes */
} Usage;

typedef struct {
    RunEnd end;
    int code;
    Usage usage;
    bool read_input; /* any of it */
    Excerpt errors;  /* its standard error */
} RunResult;

typedef struct {
    bool finished;
    RunResult result;
    Message why;          /* unless finished */
    bool changed_sandbox; /* so no other run may have it */
} RunOutcome;

/* Each returns false if the other end has gone. The files that are received close at exec. */
MUST_USE bool order_send(int link, const Order *order, RunFiles files);
MUST_USE bool order_receive(int link, Order *order, RunFiles *files);
MUST_USE bool outcome_send(int link, const RunOutcome *outcome);
MUST_USE bool outcome_receive(int link, RunOutcome *outcome);
