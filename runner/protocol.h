/* What solverd and a supervisor say to each other on the socket that links them. solverd sends a
 * RunRequest with the files of one run, and the supervisor answers with a RunResult and a Fault.
 * Both programs come from one build, so the structs travel as they are. */
#pragma once

#include <limits.h>

#include "api/grading/run_result.h"
#include "solvers/core/fault.h"

/* In a sandbox, a program may write to these two folders, and this much to each. */
#define SCRATCH_FOLDER "/scratch"
#define TEMPORARY_FOLDER "/tmp"
#define SCRATCH_SIZE (64 * MEBIBYTE)

/* A program's own files lie in this folder, as seen from the folder in which the program starts. */
#define PROGRAM_FOLDER "../program/"

enum { NOBODY = 65534 };

/* A program may have this many processes and threads together. */
enum { MAX_TASKS = 256 };

/* The descriptors that a supervisor, or the bwrap in front of it, is started with. */
enum {
    LINK_DESCRIPTOR = 3,
    BUNDLE_DESCRIPTOR,
    SUPERVISOR_DESCRIPTOR,
    FILTER_DESCRIPTOR,
    DESCRIPTORS
};

typedef struct {
    Limits limits;
    /* In place of a sandbox, a run can have a new folder. */
    char folder_template[PATH_MAX]; /* for mkdtemp; empty for no new folder */
    bool as_nobody;
    bool has_bundle; /* BUNDLE_DESCRIPTOR has the files for PROGRAM_FOLDER */
} RunRequest;

typedef struct {
    int input, output;
} RunFiles;

/* Each function returns false if the other end has gone. Files that are received close at exec. */
MUST_USE bool request_send(int link, const RunRequest *request, RunFiles files);
MUST_USE bool request_receive(int link, RunRequest *request, RunFiles *files);

/* The result says something about the program only if the fault's kind is FAULT_NONE. */
MUST_USE bool result_send(int link, RunResult *result, Fault *fault);
MUST_USE bool result_receive(int link, RunResult *result, Fault *fault);

/* Marks every descriptor from LINK_DESCRIPTOR on to close at exec. */
MUST_USE bool close_others_at_exec(void);

/* Gives up root's user and groups, and takes NOBODY's user and group. */
MUST_USE bool become_nobody(void);

/* A new program inherits the signals that are ignored or blocked, so call this before exec. */
void reset_signals(void);
