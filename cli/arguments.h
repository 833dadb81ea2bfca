/* Reads the arguments of a subcommand. Each function that fails fills the fault. */
#pragma once

#include "api/base/bytes.h"
#include "api/base/message.h"
#include "solvers/core/solver.h"

enum { EXIT_OK = 0, EXIT_BAD = 1, EXIT_USAGE = 2 };
enum { MAX_OPERANDS = 3, MAX_REPEATS = 32 };

typedef struct {
    const char *name; /* without its hyphens; NULL ends the flags. "output" is also -o */
    bool is_switch;   /* the flag takes no value */
    bool ends_flags;  /* the arguments after the flag belong to someone else */
    /* The parser fills these members: */
    const char *value; /* the last value given, or NULL */
    const char *values[MAX_REPEATS];
    size_t count;
} Flag;

typedef struct {
    const char *operands[MAX_OPERANDS];
    size_t count;
    char **rest; /* the arguments after --, or after a flag that ends the flags */
} Operands;

#define FLAG_JSON                                                                                  \
    { .name = "json", .is_switch = true }

static inline Format format_of(const Flag *json) {
    return json->value ? FORMAT_JSON : FORMAT_TEXT;
}

/* `arguments` ends with NULL. Takes `--name value`, `--name=value`, and up to `most` operands. */
MUST_USE bool parse_arguments(char **arguments, Flag *flags, size_t flag_count, size_t most,
                              Operands *operands, Fault *fault);

/* Acts like parse_arguments, but the arguments after -- are operands too. */
MUST_USE bool parse_plain_arguments(char **arguments, Flag *flags, size_t flag_count, size_t most,
                                    Operands *operands, Fault *fault);

/* `name` is NULL if the user has given none. Returns NULL if there is no such problem. */
const Problem *parse_problem(const char *name, Fault *fault);

/* For a command whose one operand is the problem. Returns the problem, or NULL. */
const Problem *parse_problem_arguments(char **arguments, Flag *flags, size_t flag_count,
                                       Fault *fault);

/* `name` says where the text came from, such as "--port". */
MUST_USE bool parse_number(const char *name, const char *text, uint64_t min, uint64_t max,
                           uint64_t *value, Fault *fault);

/* Reads a size such as 1048576 or 64MiB. */
MUST_USE bool parse_bytes(const char *name, const char *text, size_t least, size_t *bytes,
                          Fault *fault);

/* Reads seconds as microseconds. If the flag is not given, `duration` stays as it is. */
MUST_USE bool parse_duration(const Flag *flag, int64_t *duration, Fault *fault);

/* Reads the factor of --time-factor. If `text` is NULL or empty, `factor` stays as it is. */
MUST_USE bool parse_factor(const char *name, const char *text, double *factor, Fault *fault);
