/* The flags with which grade and stress name a program and its limits. */
#pragma once

#include "cli/arguments.h"
#include "runner/grade_program.h"

/* They come first among the command's flags. */
enum {
    FLAG_SOURCE,
    FLAG_LANGUAGE,
    FLAG_NO_SANDBOX,
    FLAG_TIME_LIMIT,
    FLAG_MEMORY_LIMIT,
    PROGRAM_FLAG_COUNT
};

#define PROGRAM_FLAGS                                                                              \
    {.name = "source"}, {.name = "language"}, {.name = "no-sandbox", .is_switch = true},           \
        {.name = "time-limit"}, {                                                                  \
        .name = "memory-limit"                                                                     \
    }

MUST_USE bool parse_program_options(const Problem *problem, const Flag *flags,
                                    ProgramOptions *options);

/* Compiles the source, or else takes the command. NULL after one message on stderr. */
Program *open_program(const ProgramOptions *options, const Flag *flags, char *const *command);

Progress show_grade_progress;
