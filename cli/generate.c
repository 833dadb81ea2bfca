/* solverd generate. */
#include "solvers/core/generate.h"
#include "api/read/parameters.h"
#include "api/write/instance.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/seed.h"

enum { JSON, PROFILE, TEST, SEED };

static void *generate(const Problem *problem, const Flag *flags, Memory *memory, Fault *fault) {
    Seed seed = 0;
    if (!flags[TEST].value) {
        Profile profile = PROFILE_TINY;
        bool valid = profile_parse(flags[PROFILE].value, &profile, fault) &&
                     seed_parse(flags[SEED].value, &seed, fault);
        return valid ? generate_instance(problem, profile, profile_seed(seed), memory, fault)
                     : NULL;
    }
    if (flags[PROFILE].value) {
        fault_set(fault, FAULT_USAGE, "--test and --profile cannot be given together");
        return NULL;
    }
    int number = 0;
    bool valid = test_parse(bytes_of(flags[TEST].value), &number, fault) &&
                 choose_seed(flags[SEED].value, OR_SEED_1, &seed, fault);
    return valid ? test_of_seed(problem, number, seed, memory, fault) : NULL;
}

int command_generate(char **arguments, Fault *fault) {
    Flag flags[] = {[JSON] = FLAG_JSON,
                    [PROFILE] = {.name = "profile"},
                    [TEST] = {.name = "test"},
                    [SEED] = {.name = "seed"}};
    const Problem *problem = parse_problem_arguments(arguments, flags, COUNT_OF(flags), fault);
    Memory memory = {0};
    void *instance = problem ? generate(problem, flags, &memory, fault) : NULL;
    if (instance) {
        write_stream(instance_stream(problem, instance, format_of(&flags[JSON]), &memory, fault),
                     stdout, fault);
    }
    memory_release(&memory);
    return exit_code_of(fault);
}
