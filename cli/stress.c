/* solverd stress: finds a small input on which a program fails. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "api/base/clock.h"
#include "api/base/quote.h"
#include "api/generate.h"
#include "api/write/answer.h"
#include "api/write/instance.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/progress.h"
#include "cli/run/shrink.h"
#include "cli/run/trial.h"

typedef struct {
    Contestant contestant;
    uint64_t runs, first_seed;
    Profile only; /* PROFILES for all of them */
    int64_t shrink_time;
    const char *save;
} StressOptions;

typedef struct {
    Predicate predicate;
    const StressOptions *options;
    void *instance;
    Evidence evidence; /* of the smallest failure so far */
    int64_t give_up;
    size_t tries;
} ShrinkState;

static size_t count_records(const Problem *problem, const void *instance) {
    size_t count = 0;
    for (size_t i = 0; i < problem->shape.count; i++) {
        const Field *field = &problem->shape.fields[i];
        count += field->kind == FIELD_LIST ? field_rows(field, instance) : 0;
    }
    return count;
}

static bool fails_again(Predicate *predicate) {
    ShrinkState *state = CONTAINER_OF(predicate, ShrinkState, predicate);
    const Contestant *contestant = &state->options->contestant;
    Evidence evidence;
    TrialResult result = trial_run(contestant, state->instance, &evidence);
    predicate->exhausted = result == TRIAL_ERROR || clock_now() >= state->give_up;
    state->tries++;
    if (result == TRIAL_FAILED) {
        state->evidence = evidence;
        progress_show("shrinking: %zu records after %zu tries",
                      count_records(contestant->problem, state->instance), state->tries);
    }
    return result == TRIAL_FAILED;
}

static bool write_input(const ShrinkState *state, FILE *file, Memory *memory) {
    Fault fault = {0};
    Source *source = instance_source(state->options->contestant.problem, state->instance,
                                     FORMAT_TEXT, memory, &fault);
    return source ? write_source(source, file) : complain("%s", fault.detail);
}

static bool save_input(const ShrinkState *state, Memory *memory) {
    FILE *file = fopen(state->options->save, "w");
    if (!file) {
        return complain("cannot write %s: %s", escape(bytes_of(state->options->save)).text,
                        strerror(errno));
    }
    bool written = write_input(state, file, memory);
    return fclose(file) == 0 && written;
}

static bool print_expected(const ShrinkState *state, Memory *memory) {
    const Problem *problem = state->options->contestant.problem;
    Fault fault = {0};
    Job job = {problem, state->instance, memory};
    Source *answer = job_start(&job, LEVEL_CONTEST, &fault)
                         ? answer_source(&job, FORMAT_TEXT, memory, &fault)
                         : NULL;
    if (!answer) {
        return complain("%s", fault.detail);
    }
    Excerpt excerpt;
    excerpt_start(&excerpt);
    excerpt.sink.write(&excerpt.sink, answer->next(answer));
    excerpt_print(&excerpt);
    return true;
}

static int report(ShrinkState *state, Profile profile, uint64_t seed, Memory *memory) {
    const Problem *problem = state->options->contestant.problem;
    size_t before = count_records(problem, state->instance);
    progress_show("shrinking");
    state->give_up = clock_now() + state->options->shrink_time;
    shrink(&problem->shape, state->instance, &state->predicate);
    progress_clear();

    printf("%s\nFound with: solverd generate %s --profile %s --seed %" PRIu64 "\n",
           state->evidence.message, problem->name, profile_names[profile], seed);
    printf("Shrunk from %zu records to %zu%s.\n\nInput:\n", before,
           count_records(problem, state->instance),
           state->predicate.exhausted ? ", when --shrink-time ran out" : "");
    bool complete = write_input(state, stdout, memory);
    printf("\nExpected output:\n");
    complete &= print_expected(state, memory);
    printf("\nThe program's output:\n");
    excerpt_print(&state->evidence.output);
    if (state->evidence.errors.total > 0) {
        printf("\nThe program's standard error:\n");
        excerpt_print(&state->evidence.errors);
    }
    complete &= !state->options->save || save_input(state, memory);
    return complete ? EXIT_BAD : EXIT_USAGE;
}

static int try_input(const StressOptions *options, Profile profile, uint64_t seed) {
    Memory memory = {0};
    Fault fault = {0};
    ShrinkState state = {.predicate = {.fails = fails_again}, .options = options};
    state.instance = generate_instance(options->contestant.problem, profile, seed, &memory, &fault);
    TrialResult result = state.instance
                             ? trial_run(&options->contestant, state.instance, &state.evidence)
                             : TRIAL_ERROR;
    int code = result == TRIAL_PASSED ? EXIT_OK : EXIT_USAGE;
    if (result == TRIAL_FAILED) {
        code = report(&state, profile, seed, &memory);
    } else if (result != TRIAL_PASSED) {
        progress_clear();
        complain("%s", state.instance ? state.evidence.message : fault.detail);
    }
    memory_release(&memory);
    return code;
}

/* Small inputs come first, since their failures are the easiest to read. */
static int run_stress(const StressOptions *options) {
    uint64_t runs[PROFILES] = {0};
    if (options->only < PROFILES) {
        runs[options->only] = options->runs;
    } else {
        runs[PROFILE_MAX] = options->runs / 100;
        runs[PROFILE_SMALL] = runs[PROFILE_EDGE] = (options->runs - runs[PROFILE_MAX]) / 3;
        runs[PROFILE_TINY] = options->runs - runs[PROFILE_MAX] - 2 * runs[PROFILE_SMALL];
    }
    uint64_t done = 0;
    for (Profile profile = 0; profile < PROFILES; profile++) {
        for (uint64_t i = 0; i < runs[profile]; i++) {
            progress_show("run %" PRIu64 " of %" PRIu64 ": %s, seed %" PRIu64, ++done,
                          options->runs, profile_names[profile], options->first_seed + i);
            int code = try_input(options, profile, options->first_seed + i);
            if (code != EXIT_OK) {
                return code;
            }
        }
    }
    progress_clear();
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

static bool parse_options(char **words, StressOptions *options) {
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
    *options = (StressOptions){
        .contestant = {parse_problem(operands.operands[0]), operands.rest, 2 * SECOND},
        .runs = 200,
        .first_seed = 1,
        .only = PROFILES,
        .shrink_time = 30 * SECOND,
        .save = flags[SAVE].value};
    Fault fault = {0};
    return options->contestant.problem &&
           (!flags[PROFILE].value || profile_parse(flags[PROFILE].value, &options->only, &fault) ||
            complain("--%s", fault.detail)) &&
           (!flags[SEED].value ||
            parse_number("--seed", flags[SEED].value, 0, UINT64_MAX, &options->first_seed)) &&
           (!flags[RUNS].value ||
            parse_number("--runs", flags[RUNS].value, 1, 1000000000, &options->runs)) &&
           parse_duration(&flags[TIME_LIMIT], &options->contestant.time_limit) &&
           parse_duration(&flags[SHRINK_TIME], &options->shrink_time);
}

int command_stress(char **words) {
    StressOptions options = {0};
    return parse_options(words, &options) ? run_stress(&options) : EXIT_USAGE;
}
