#include "cli/seed.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "api/base/number.h"
#include "api/read/parameters.h"
#include "cli/commands.h"

/* The message leaves the value out, since logs are read by more people than the secret is. */
bool read_course_seed(uint64_t *seed, bool *is_set) {
    const char *text = getenv("SOLVERD_SEED");
    Bytes digits = bytes_trim(bytes_of(text ? text : ""));
    *is_set = digits.size > 0;
    return !*is_set || (number_parse(digits, seed) && *seed >= LEAST_SECRET_SEED) ||
           complain("SOLVERD_SEED must be a whole number of 15 to 20 digits, below 2^64, since a "
                    "short one can be found by search. solverd seed makes one");
}

static bool draw(uint64_t *seed) {
    Fault fault = {0};
    return seed_draw(seed, &fault) || complain("%s", fault.detail);
}

bool choose_seed(const char *flag, SeedFallback fallback, uint64_t *seed) {
    Fault fault = {0};
    if (flag) {
        return seed_parse(flag, seed, &fault) || complain("--%s", fault.detail);
    }
    bool is_set = false;
    *seed = 1;
    if (!read_course_seed(seed, &is_set)) {
        return false;
    }
    if (is_set || fallback == OR_SEED_1) {
        return true;
    }
    if (!draw(seed)) {
        return false;
    }
    complain("drew the seed %" PRIu64
             ". To use the same tests again, keep it secret in SOLVERD_SEED",
             *seed);
    return true;
}

int command_seed(char **arguments) {
    Operands operands;
    uint64_t seed = 0;
    if (!parse_plain_arguments(arguments, NULL, 0, 0, &operands) || !draw(&seed)) {
        return EXIT_USAGE;
    }
    printf("%" PRIu64 "\n", seed);
    return EXIT_OK;
}
