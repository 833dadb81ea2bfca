/* Reads the words of a subcommand. Every function that fails has printed one line on stderr. */
#pragma once

#include "api/base/bytes.h"
#include "api/base/message.h"
#include "solvers/core/solver.h"

enum { EXIT_OK = 0, EXIT_BAD = 1, EXIT_USAGE = 2 };
enum { MAX_OPERANDS = 3, MAX_REPEATS = 32 };

typedef struct {
    const char *name; /* without its hyphens; NULL ends the flags. "output" is also -o */
    bool is_switch;   /* takes no value */
    bool ends_flags;  /* the words after it belong to someone else */
    /* Filled in: */
    const char *value; /* the last one given, or NULL */
    const char *values[MAX_REPEATS];
    size_t count;
} Flag;

typedef struct {
    const char *operands[MAX_OPERANDS];
    size_t count;
    char **rest; /* the words after -- or after a flag that ends flags */
} Operands;

#define FLAG_JSON                                                                                  \
    { .name = "json", .is_switch = true }

static inline Format format_of(const Flag *json) {
    return json->value ? FORMAT_JSON : FORMAT_TEXT;
}

/* Prints "solverd: " and the message. Returns false. */
bool complain(const char *format, ...) PRINTF_LIKE(1);

/* `words` ends with NULL. Takes `--name value` and `--name=value`, and up to `most` operands. */
MUST_USE bool parse_arguments(char **arguments, Flag *flags, size_t flag_count, size_t most,
                              Operands *operands);

/* Likewise, but the words after -- are operands too. */
MUST_USE bool parse_plain_arguments(char **arguments, Flag *flags, size_t flag_count, size_t most,
                                    Operands *operands);

/* `name` may be NULL, if none was given. */
const Problem *parse_problem(const char *name);

/* For a command whose one operand is the problem. Returns it, or NULL. */
const Problem *parse_problem_arguments(char **arguments, Flag *flags, size_t flag_count);

/* `name` names where the text came from, such as "--port". */
MUST_USE bool parse_number(const char *name, const char *text, uint64_t min, uint64_t max,
                           uint64_t *value);

/* A size such as 1048576 or 64MiB. */
MUST_USE bool parse_bytes(const char *name, const char *text, size_t least, size_t *bytes);

/* Seconds, as microseconds. If the flag is not given, `duration` stays as it is. */
MUST_USE bool parse_duration(const Flag *flag, int64_t *duration);
