/* solverd generate. */
#include "solvers/core/generate.h"
#include "api/read/parameters.h"
#include "api/write/instance.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/seed.h"

static void *generate(const Problem *problem, const char *profile_name, const char *test,
                      const char *seed_text, uint64_t test_seed, Memory *memory, Fault *fault) {
    uint64_t seed = 0;
    if (test && profile_name) {
        fault_set(fault, FAULT_BAD_PARAMETER, "test and --profile cannot be given together");
        return NULL;
    }
    if (test) {
        int number = 0;
        return test_parse(bytes_of(test), &number, fault)
                   ? generate_test(problem, number, test_seed, memory, fault)
                   : NULL;
    }
    Profile profile = PROFILE_TINY;
    bool valid =
        profile_parse(profile_name, &profile, fault) && seed_parse(seed_text, &seed, fault);
    return valid ? generate_instance(problem, profile, seed, memory, fault) : NULL;
}

int command_generate(char **arguments) {
    enum { JSON, PROFILE, TEST, SEED };
    Flag flags[] = {[JSON] = FLAG_JSON,
                    [PROFILE] = {.name = "profile"},
                    [TEST] = {.name = "test"},
                    [SEED] = {.name = "seed"}};
    const Problem *problem = parse_problem_arguments(arguments, flags, COUNT_OF(flags));
    uint64_t test_seed = 0;
    if (!problem || (flags[TEST].value && !choose_seed(flags[SEED].value, OR_SEED_1, &test_seed))) {
        return EXIT_USAGE;
    }
    Memory memory = {0};
    Fault fault = {0};
    void *instance = generate(problem, flags[PROFILE].value, flags[TEST].value, flags[SEED].value,
                              test_seed, &memory, &fault);
    int code = EXIT_USAGE;
    if (fault.kind == FAULT_BAD_PARAMETER) {
        complain("--%s", fault.detail);
    } else {
        Format format = format_of(&flags[JSON]);
        code = print_stream(
            instance ? instance_stream(problem, instance, format, &memory, &fault) : NULL, &fault);
    }
    memory_release(&memory);
    return code;
}
