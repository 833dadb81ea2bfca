/* solverd stress: finds a small input on which a program fails. */
#include <errno.h>
#include <inttypes.h>

#include "api/base/clock.h"
#include "api/base/quote.h"
#include "api/builtin/shrink.h"
#include "api/builtin/suite.h"
#include "api/read/parameters.h"
#include "api/write/instance.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/program_flags.h"
#include "cli/progress.h"
#include "cli/stress_report.h"
#include "runner/memory_file.h"
#include "solvers/core/generate.h"

#define LEAST_TIME_LIMIT (2 * SECOND)

typedef struct {
    const Problem *problem;
    BuiltinSuite builtin; /* for the practice set and the limits */
    Program *program;
    uint64_t runs, first_seed;
    Profile only; /* PROFILES for all of them */
    int64_t shrink_time;
    const char *save;
    bool no_hints;
    Format format;
} StressOptions;

typedef enum {
    PASSED,
    FAILED,
    INVALID, /* the input is not a valid contest input, so the program was not run */
    TROUBLE, /* solverd's own, which the fault describes */
} Outcome;

static bool run_on_test(Program *program, TestCase *test, Behaviour *behaviour, Fault *fault) {
    OpenTest open;
    open_test_start(&open, test, &behaviour->details);
    int input = input_file_of(test, fault);
    bool ran = input >= 0 && program_start(program, input, fault) &&
               program_wait(program, &behaviour->run, &open.sink, fault) &&
               open_test_finish(&open, fault);
    close_if_open(&input);
    return ran;
}

static Outcome try_instance(const StressOptions *options, void *instance, Behaviour *behaviour,
                            Fault *fault) {
    Memory memory = {0};
    Solver solver = {options->problem, instance, &memory};
    Outcome outcome = TROUBLE;
    if (solver_start(&solver, LEVEL_CONTEST, fault)) {
        TestCase *test = builtin_test(&solver, fault);
        if (test && run_on_test(options->program, test, behaviour, fault)) {
            bool right = behaviour->details.judgement.verdict == VERDICT_ACCEPTED;
            outcome = right && run_succeeded(&behaviour->run) ? PASSED : FAILED;
        }
    } else if (!fault_is_ours(fault)) {
        outcome = INVALID;
    }
    memory_release(&memory);
    return outcome;
}

typedef struct {
    Predicate predicate;
    const StressOptions *options;
    Counterexample *failure; /* the smallest so far */
    int64_t give_up;
    size_t tries;
} ShrinkState;

/* A smaller input must show the fault that was found, and not another fault. */
static bool fail_alike(const Behaviour *a, const Behaviour *b) {
    if (run_succeeded(&a->run) && run_succeeded(&b->run)) {
        return a->details.judgement.reason == b->details.judgement.reason;
    }
    return a->run.end == b->run.end && a->run.code == b->run.code &&
           strcmp(run_exception(&a->run).text, run_exception(&b->run).text) == 0;
}

/* Trouble of solverd's own ends the shrinking, but the failure that was found is still reported. */
static bool fails_again(Predicate *predicate) {
    ShrinkState *state = CONTAINER_OF(predicate, ShrinkState, predicate);
    Counterexample *failure = state->failure;
    Behaviour behaviour;
    Fault fault = {0};
    Outcome outcome = try_instance(state->options, failure->instance, &behaviour, &fault);
    if (outcome == TROUBLE) {
        notify("stopped shrinking: %s", fault.detail);
    }
    predicate->exhausted = outcome == TROUBLE || clock_now() >= state->give_up;
    state->tries++;
    bool again = outcome == FAILED && fail_alike(&failure->behaviour, &behaviour);
    if (again) {
        failure->behaviour = behaviour;
        progress_show("shrinking: %zu records after %zu tries",
                      shape_records(&failure->problem->shape, failure->instance), state->tries);
    }
    return again;
}

static bool save_input(const Counterexample *failure, const char *path, Memory *memory,
                       Fault *fault) {
    FILE *file = fopen(path, "w");
    bool written = file && write_stream(instance_stream(failure->problem, failure->instance,
                                                        FORMAT_TEXT, memory, fault),
                                        file, fault);
    if (!file || fclose(file) != 0) {
        return fault_set(fault, FAULT_FILE, "cannot write %s: %s", escape(bytes_of(path)).text,
                         strerror(errno));
    }
    return written;
}

/* Many causes agree on a tiny input, so the larger input that was found counts as evidence too. */
static bool diagnose_as_found(Counterexample *failure, Memory *memory, Fault *fault) {
    Solver solver = {failure->problem, failure->instance, memory};
    failure->diagnosis.problem = failure->problem;
    if (!run_succeeded(&failure->behaviour.run)) {
        return true;
    }
    return solver_start(&solver, LEVEL_CONTEST, fault) &&
           diagnosis_add(&failure->diagnosis, &solver, &failure->behaviour.details.judgement,
                         NO_TEST, fault);
}

/* The practice set gives the hints, and rules out causes that fit one input by chance. */
static bool try_practice(const StressOptions *options, Counterexample *failure, Memory *memory,
                         Fault *fault) {
    const TestSuite *suite = &options->builtin.suite;
    Grade *grade = grade_create(suite, FOR_STUDENT, memory, fault);
    if (!grade) {
        return false;
    }
    if (!options->no_hints && !run_public_tests(grade, options->program, show_grade_progress)) {
        return false;
    }
    failure->hints = &grade->report.hints;
    Evidence evidence = {&suite->plan, grade->report.tests, grade->details};
    return builtin_diagnose(&options->builtin, &evidence, memory, &failure->diagnosis, fault) &&
           grade_finish(grade);
}

static bool shrink_and_report(const StressOptions *options, Counterexample *failure, Memory *memory,
                              Fault *fault) {
    const Shape *shape = &options->problem->shape;
    ShrinkState state = {
        {.fails = fails_again}, options, failure, clock_now() + options->shrink_time};
    failure->records_at_first = shape_records(shape, failure->instance);
    progress_show("shrinking");
    shrink(shape, failure->instance, &state.predicate);
    progress_clear();
    failure->out_of_time = state.predicate.exhausted;
    bool saved = !options->save || save_input(failure, options->save, memory, fault);
    failure->saved = saved ? options->save : NULL;
    return report_failure(failure, options->format, memory, fault) && saved;
}

/* Returns the exit code so far. */
static int try_input(const StressOptions *options, Profile profile, uint64_t seed, uint64_t run,
                     Fault *fault) {
    Memory memory = {0};
    Counterexample failure = {options->program, options->problem, profile, seed, run};
    failure.instance = generate_instance(options->problem, profile, seed, &memory, fault);
    Outcome outcome = failure.instance
                          ? try_instance(options, failure.instance, &failure.behaviour, fault)
                          : TROUBLE;
    int code = outcome == PASSED ? EXIT_OK : EXIT_USAGE;
    if (outcome == FAILED && diagnose_as_found(&failure, &memory, fault) &&
        try_practice(options, &failure, &memory, fault) &&
        shrink_and_report(options, &failure, &memory, fault)) {
        code = EXIT_BAD;
    }
    memory_release(&memory);
    return code;
}

/* Small inputs come first, since their failures are the easiest to read. */
static int run_stress(const StressOptions *options, Fault *fault) {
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
            int code = try_input(options, profile, options->first_seed + i, done, fault);
            if (code != EXIT_OK) {
                return code;
            }
        }
    }
    progress_clear();
    if (options->format == FORMAT_JSON) {
        return print_document(describe_runs(options->program, true, done), fault) ? EXIT_OK
                                                                                  : EXIT_USAGE;
    }
    printf("No failure in %" PRIu64 " run%s.\n", done, done == 1 ? "" : "s");
    return EXIT_OK;
}

static bool read_first_seed(const char *text, uint64_t *first_seed, Fault *fault) {
    Seed seed = 0;
    bool valid = seed_parse(text, &seed, fault);
    *first_seed = profile_seed(seed);
    return valid;
}

enum { RUNS = PROGRAM_FLAG_COUNT, PROFILE, SEED, SHRINK_TIME, SAVE, NO_HINTS, JSON };

static bool parse_options(const Flag *flags, const Operands *operands, StressOptions *options,
                          Fault *fault) {
    if (operands->count > 1 || !operands->rest[0] == !flags[FLAG_SOURCE].value) {
        return fault_set(fault, FAULT_USAGE,
                         "give --source FILE, or put the program after --, as in: solverd stress "
                         "PROBLEM -- ./a.out");
    }
    *options = (StressOptions){.problem = parse_problem(operands->operands[0], fault),
                               .format = format_of(&flags[JSON]),
                               .runs = 200,
                               .first_seed = 1,
                               .only = PROFILES,
                               .shrink_time = 30 * SECOND,
                               .save = flags[SAVE].value,
                               .no_hints = flags[NO_HINTS].value != NULL};
    if (!options->problem ||
        (flags[PROFILE].value && !profile_parse(flags[PROFILE].value, &options->only, fault)) ||
        (flags[SEED].value && !read_first_seed(flags[SEED].value, &options->first_seed, fault)) ||
        (flags[RUNS].value &&
         !parse_number("--runs", flags[RUNS].value, 1, 1000000000, &options->runs, fault))) {
        return false;
    }
    builtin_suite_start(&options->builtin, options->problem, 0, NULL);
    return parse_duration(&flags[SHRINK_TIME], &options->shrink_time, fault);
}

static int stress_program(const StressOptions *options, Fault *fault) {
    Program *program = options->program;
    if (program->compile_error) {
        return report_compile_error(program, options->format, fault) ? EXIT_BAD : EXIT_USAGE;
    }
    int64_t least_time = scaled_time(&program->options, LEAST_TIME_LIMIT);
    if (!program->options.time_limit && program->limits.cpu_time < least_time) {
        program->limits.cpu_time = least_time;
    }
    return run_stress(options, fault);
}

int command_stress(char **arguments, Fault *fault) {
    Flag flags[] = {PROGRAM_FLAGS,
                    [RUNS] = {.name = "runs"},
                    [PROFILE] = {.name = "profile"},
                    [SEED] = {.name = "seed"},
                    [SHRINK_TIME] = {.name = "shrink-time"},
                    [SAVE] = {.name = "save"},
                    [NO_HINTS] = {.name = "no-hints", .is_switch = true},
                    [JSON] = FLAG_JSON};
    Operands operands;
    StressOptions options = {0};
    GradingTerms terms = {&options.builtin.suite};
    Submission submission;
    Memory memory = {0};
    int code = EXIT_USAGE;
    if (parse_arguments(arguments, flags, COUNT_OF(flags), MAX_OPERANDS, &operands, fault) &&
        parse_options(flags, &operands, &options, fault) &&
        parse_run_options(flags, &terms.options, fault) &&
        read_submission(flags, operands.rest, &memory, &submission, fault)) {
        Program program;
        options.program = &program;
        if (submission_open(&submission, &terms, &memory, &program, fault)) {
            code = stress_program(&options, fault);
        }
        program_close(&program);
    }
    memory_release(&memory);
    return code;
}
