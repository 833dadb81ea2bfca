/* solverd stress: finds a small input on which a program fails. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "api/generate.h"
#include "api/quote.h"
#include "api/write/answer.h"
#include "api/write/instance.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/shrink.h"
#include "cli/trial.h"
#include "server/clock.h"

typedef struct {
    Contestant contestant;
    uint64_t runs, first_seed;
    Profile only; /* PROFILES for all of them */
    int64_t shrink_time;
    const char *save;
} Plan;

typedef struct {
    Oracle oracle;
    const Plan *plan;
    void *instance;
    Evidence evidence; /* of the smallest failure so far */
    int64_t give_up;
    size_t tries;
} Hunt;

static void show_progress(const char *text) {
    if (isatty(STDERR_FILENO)) {
        fprintf(stderr, "\r\x1b[K%s", text);
    }
}

static size_t count_records(const Problem *problem, const void *instance) {
    size_t count = 0;
    for (size_t i = 0; i < problem->shape.count; i++) {
        const Field *field = &problem->shape.fields[i];
        count += field->kind == FIELD_LIST ? field_rows(field, instance) : 0;
    }
    return count;
}

static bool fails_again(Oracle *oracle) {
    Hunt *hunt = (Hunt *)oracle;
    const Contestant *contestant = &hunt->plan->contestant;
    Evidence evidence;
    TrialResult result = trial_run(contestant, hunt->instance, &evidence);
    oracle->exhausted = result == TRIAL_ERROR || clock_now() >= hunt->give_up;
    hunt->tries++;
    if (result == TRIAL_FAILED) {
        hunt->evidence = evidence;
        char text[80];
        snprintf(text, sizeof text, "shrinking: %zu records after %zu tries",
                 count_records(contestant->problem, hunt->instance), hunt->tries);
        show_progress(text);
    }
    return result == TRIAL_FAILED;
}

static bool write_input(const Hunt *hunt, FILE *file, Memory *memory) {
    Fault fault = {0};
    Source *source = instance_source(hunt->plan->contestant.problem, hunt->instance, FORMAT_TEXT,
                                     memory, &fault);
    return source ? write_source(source, file) : complain("%s", fault.detail);
}

static bool save_input(const Hunt *hunt, Memory *memory) {
    FILE *file = fopen(hunt->plan->save, "w");
    if (!file) {
        return complain("cannot write %s: %s", escape(bytes_of(hunt->plan->save)).text,
                        strerror(errno));
    }
    bool written = write_input(hunt, file, memory);
    return fclose(file) == 0 && written;
}

static bool print_expected(const Hunt *hunt, Memory *memory) {
    const Problem *problem = hunt->plan->contestant.problem;
    Fault fault = {0};
    Solution solution = {problem, hunt->instance,
                         problem->start(hunt->instance, LEVEL_CONTEST, memory, &fault)};
    Source *answer = solution.solver ? answer_source(&solution, FORMAT_TEXT, memory, &fault) : NULL;
    if (!answer) {
        return complain("%s", fault.detail);
    }
    Excerpt excerpt;
    excerpt_start(&excerpt);
    excerpt.sink.write(&excerpt.sink, answer->next(answer));
    excerpt_print(&excerpt);
    return true;
}

static int report(Hunt *hunt, Profile profile, uint64_t seed, Memory *memory) {
    const Problem *problem = hunt->plan->contestant.problem;
    size_t before = count_records(problem, hunt->instance);
    show_progress("shrinking");
    hunt->give_up = clock_now() + hunt->plan->shrink_time;
    shrink(&problem->shape, hunt->instance, &hunt->oracle);
    show_progress("");

    printf("%s\nFound with: solverd generate %s --profile %s --seed %" PRIu64 "\n",
           hunt->evidence.message, problem->name, profile_names[profile], seed);
    printf("Shrunk from %zu records to %zu%s.\n\nInput:\n", before,
           count_records(problem, hunt->instance),
           hunt->oracle.exhausted ? ", when --shrink-time ran out" : "");
    bool complete = write_input(hunt, stdout, memory);
    printf("\nExpected output:\n");
    complete &= print_expected(hunt, memory);
    printf("\nThe program's output:\n");
    excerpt_print(&hunt->evidence.output);
    if (hunt->evidence.errors.total > 0) {
        printf("\nThe program's standard error:\n");
        excerpt_print(&hunt->evidence.errors);
    }
    complete &= !hunt->plan->save || save_input(hunt, memory);
    return complete ? EXIT_BAD : EXIT_USAGE;
}

static int try_input(const Plan *plan, Profile profile, uint64_t seed) {
    Memory memory = {0};
    Fault fault = {0};
    Hunt hunt = {.oracle = {.fails = fails_again}, .plan = plan};
    hunt.instance = generate_instance(plan->contestant.problem, profile, seed, &memory, &fault);
    TrialResult result =
        hunt.instance ? trial_run(&plan->contestant, hunt.instance, &hunt.evidence) : TRIAL_ERROR;
    int code = result == TRIAL_PASSED ? EXIT_OK : EXIT_USAGE;
    if (result == TRIAL_FAILED) {
        code = report(&hunt, profile, seed, &memory);
    } else if (result != TRIAL_PASSED) {
        show_progress("");
        complain("%s", hunt.instance ? hunt.evidence.message : fault.detail);
    }
    memory_release(&memory);
    return code;
}

/* Small inputs come first, since their failures are the easiest to read. */
static int run_plan(const Plan *plan) {
    uint64_t runs[PROFILES] = {0};
    if (plan->only < PROFILES) {
        runs[plan->only] = plan->runs;
    } else {
        runs[PROFILE_MAX] = plan->runs / 100;
        runs[PROFILE_SMALL] = runs[PROFILE_EDGE] = (plan->runs - runs[PROFILE_MAX]) / 3;
        runs[PROFILE_TINY] = plan->runs - runs[PROFILE_MAX] - 2 * runs[PROFILE_SMALL];
    }
    uint64_t done = 0;
    for (Profile profile = 0; profile < PROFILES; profile++) {
        for (uint64_t i = 0; i < runs[profile]; i++) {
            char text[96];
            snprintf(text, sizeof text, "run %" PRIu64 " of %" PRIu64 ": %s, seed %" PRIu64, ++done,
                     plan->runs, profile_names[profile], plan->first_seed + i);
            show_progress(text);
            int code = try_input(plan, profile, plan->first_seed + i);
            if (code != EXIT_OK) {
                return code;
            }
        }
    }
    show_progress("");
    printf("No failure in %" PRIu64 " run%s.\n", done, done == 1 ? "" : "s");
    return EXIT_OK;
}

static bool parse_duration(const Flag *flag, int64_t *duration) {
    if (!flag->value) {
        return true;
    }
    char *end = NULL;
    double seconds = strtod(flag->value, &end);
    if (*end || !(seconds >= 0.001 && seconds <= 86400)) {
        return complain("--%s is %s; it must be from 0.001 to 86400 seconds", flag->name,
                        quote(bytes_of(flag->value)).text);
    }
    *duration = (int64_t)(seconds * SECOND);
    return true;
}

static bool parse_plan(char **words, Plan *plan) {
    enum { RUNS, PROFILE, SEED, TIME_LIMIT, SHRINK_TIME, SAVE, COMMAND };
    Flag flags[] = {[RUNS] = {.name = "runs"},
                    [PROFILE] = {.name = "profile"},
                    [SEED] = {.name = "seed"},
                    [TIME_LIMIT] = {.name = "time-limit"},
                    [SHRINK_TIME] = {.name = "shrink-time"},
                    [SAVE] = {.name = "save"},
                    [COMMAND] = {.name = "", .is_switch = true, .ends_flags = true}};
    Operands operands;
    if (!parse_words(words, flags, COUNT_OF(flags), MAX_OPERANDS, &operands)) {
        return false;
    }
    if (operands.count > 1 || !operands.rest || !operands.rest[0]) {
        return complain("put the program after --, as in: solverd stress PROBLEM -- ./a.out");
    }
    *plan = (Plan){.contestant = {parse_problem(operands.operands[0]), operands.rest, 2 * SECOND},
                   .runs = 200,
                   .first_seed = 1,
                   .only = PROFILES,
                   .shrink_time = 30 * SECOND,
                   .save = flags[SAVE].value};
    Fault fault = {0};
    return plan->contestant.problem &&
           (!flags[PROFILE].value || profile_parse(flags[PROFILE].value, &plan->only, &fault) ||
            complain("--%s", fault.detail)) &&
           (!flags[SEED].value ||
            parse_number("--seed", flags[SEED].value, 0, UINT64_MAX, &plan->first_seed)) &&
           (!flags[RUNS].value ||
            parse_number("--runs", flags[RUNS].value, 1, 1000000000, &plan->runs)) &&
           parse_duration(&flags[TIME_LIMIT], &plan->contestant.time_limit) &&
           parse_duration(&flags[SHRINK_TIME], &plan->shrink_time);
}

int command_stress(char **words) {
    Plan plan = {0};
    return parse_plan(words, &plan) ? run_plan(&plan) : EXIT_USAGE;
}
