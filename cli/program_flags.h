/* The flags with which grade and stress name a program and its limits. Each function that fails
 * fills the fault. */
#pragma once

#include "cli/arguments.h"
#include "runner/submission.h"

/* These flags come first among the command's flags. */
enum {
    FLAG_SOURCE,
    FLAG_LANGUAGE,
    FLAG_NO_SANDBOX,
    FLAG_TIME_LIMIT,
    FLAG_TIME_FACTOR,
    FLAG_MEMORY_LIMIT,
    PROGRAM_FLAG_COUNT
};

#define PROGRAM_FLAGS                                                                              \
    {.name = "source"}, {.name = "language"}, {.name = "no-sandbox", .is_switch = true},           \
        {.name = "time-limit"}, {.name = "time-factor"}, {                                         \
        .name = "memory-limit"                                                                     \
    }

/* Reads the flags, and readies this process for running programs under them. */
MUST_USE bool parse_run_options(const Flag *flags, RunOptions *options, Fault *fault);

/* The submission is the files of --source, which are read into `memory`, or else the command. */
MUST_USE bool read_submission(const Flag *flags, char *const *command, Memory *memory,
                              Submission *submission, Fault *fault);

Progress show_grade_progress;
