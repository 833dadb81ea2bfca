/* solverd stress: finds a small input on which a program fails. */
#include <errno.h>
#include <inttypes.h>

#include "api/base/clock.h"
#include "api/base/quote.h"
#include "api/read/parameters.h"
#include "api/write/instance.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/program_flags.h"
#include "cli/progress.h"
#include "cli/stress_report.h"
#include "runner/shrink.h"
#include "solvers/core/generate.h"

#define LEAST_TIME_LIMIT (2 * SECOND)

typedef struct {
    const Problem *problem;
    Program *program;
    uint64_t runs, first_seed;
    Profile only; /* PROFILES for all of them */
    int64_t shrink_time;
    const char *save;
    Format format;
} StressOptions;

typedef enum {
    ATTEMPT_PASSED,
    ATTEMPT_FAILED,
    ATTEMPT_INVALID, /* not a valid contest input, so the program was not run */
    ATTEMPT_ERROR,   /* our own trouble, which has been reported */
} Outcome;

static Outcome attempt_input(const StressOptions *options, void *instance, Attempt *attempt) {
    Memory memory = {0};
    Fault fault = {0};
    Solver solver = {options->problem, instance, &memory};
    Outcome outcome = ATTEMPT_ERROR;
    Checker checker;
    Message why;
    if (solver_start(&solver, LEVEL_CONTEST, &fault)) {
        judged_start(&attempt->judged, &checker, &solver);
        if ((trial_open(&attempt->trial, &solver, &why) &&
             trial_start(&attempt->trial, options->program, &why) &&
             trial_finish(&attempt->trial, options->program, checker_sink(&checker), &why)) ||
            complain("%s", why.text)) {
            judged_finish(&attempt->judged, &checker);
            bool right = attempt->judged.verdict.finding == FINDING_ACCEPTED;
            outcome = right && !attempt->trial.report.failure ? ATTEMPT_PASSED : ATTEMPT_FAILED;
        }
        trial_close(&attempt->trial);
    } else if (fault_is_ours(&fault)) {
        complain("%s", fault.detail);
    } else {
        outcome = ATTEMPT_INVALID;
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

/* A smaller input must show the fault that was found, not another one. */
static bool fail_alike(const Attempt *first, const Attempt *second) {
    const RunReport *a = &first->trial.report;
    const RunReport *b = &second->trial.report;
    if (!a->failure && !b->failure) {
        return first->judged.verdict.finding == second->judged.verdict.finding;
    }
    return a->failure == b->failure && a->signal == b->signal && a->exit_code == b->exit_code &&
           strcmp(run_error_name(a).text, run_error_name(b).text) == 0;
}

static bool fails_again(Predicate *predicate) {
    ShrinkState *state = CONTAINER_OF(predicate, ShrinkState, predicate);
    Counterexample *failure = state->failure;
    Attempt attempt;
    Outcome outcome = attempt_input(state->options, failure->instance, &attempt);
    predicate->exhausted = outcome == ATTEMPT_ERROR || clock_now() >= state->give_up;
    state->tries++;
    bool again = outcome == ATTEMPT_FAILED && fail_alike(&failure->attempt, &attempt);
    if (again) {
        failure->attempt = attempt;
        progress_show("shrinking: %zu records after %zu tries",
                      shape_records(&failure->problem->shape, failure->instance), state->tries);
    }
    return again;
}

static bool save_input(const Counterexample *failure, const char *path, Memory *memory) {
    Fault fault = {0};
    Stream *stream =
        instance_stream(failure->problem, failure->instance, FORMAT_TEXT, memory, &fault);
    FILE *file = stream ? fopen(path, "w") : NULL;
    if (!file) {
        return complain("cannot write %s: %s", escape(bytes_of(path)).text,
                        stream ? strerror(errno) : fault.detail);
    }
    bool written = write_stream(stream, file);
    return fclose(file) == 0 && written;
}

/* Many causes agree on a tiny input, so the larger one that was found counts as evidence too. */
static bool diagnose_as_found(Counterexample *failure, Memory *memory) {
    Fault fault = {0};
    Solver solver = {failure->problem, failure->instance, memory};
    failure->diagnosis.problem = failure->problem;
    return failure->attempt.trial.report.failure ||
           (solver_start(&solver, LEVEL_CONTEST, &fault) &&
            diagnose_one(&failure->diagnosis, &solver, &failure->attempt.judged, &fault)) ||
           complain("%s", fault.detail);
}

/* The practice set gives the hints, and rules out causes that fit one input by chance. */
static bool try_practice(Program *program, Counterexample *failure, Memory *memory) {
    Fault fault = {0};
    Grade grade;
    Runs runs;
    Message why;
    grade_start(&grade, failure->problem, 0, memory, &fault);
    grade.diagnosis = failure->diagnosis;
    if (!grade_practice(&grade, program, &runs, show_grade_progress, &why)) {
        return complain("%s", why.text);
    }
    bool finished = grade_finish(&grade) || complain("%s", fault.detail);
    failure->diagnosis = grade.diagnosis;
    failure->hints = grade.hints;
    return finished;
}

static int shrink_and_report(const StressOptions *options, Counterexample *failure,
                             Memory *memory) {
    const Shape *shape = &options->problem->shape;
    ShrinkState state = {
        {.fails = fails_again}, options, failure, clock_now() + options->shrink_time};
    failure->records_at_first = shape_records(shape, failure->instance);
    progress_show("shrinking");
    shrink(shape, failure->instance, &state.predicate);
    progress_clear();
    failure->out_of_time = state.predicate.exhausted;
    bool saved = !options->save || save_input(failure, options->save, memory);
    failure->saved = saved ? options->save : NULL;
    return report_failure(failure, options->format, memory) && saved ? EXIT_BAD : EXIT_USAGE;
}

static int try_input(const StressOptions *options, Profile profile, uint64_t seed, uint64_t run) {
    Memory memory = {0};
    Fault fault = {0};
    Counterexample failure = {options->program, options->problem, profile, seed, run};
    failure.instance = generate_instance(options->problem, profile, seed, &memory, &fault);
    Outcome outcome = failure.instance ? attempt_input(options, failure.instance, &failure.attempt)
                                       : ATTEMPT_INVALID;
    int code = outcome == ATTEMPT_PASSED ? EXIT_OK : EXIT_USAGE;
    if (outcome == ATTEMPT_FAILED) {
        code = diagnose_as_found(&failure, &memory) &&
                       try_practice(options->program, &failure, &memory)
                   ? shrink_and_report(options, &failure, &memory)
                   : EXIT_USAGE;
    } else if (outcome == ATTEMPT_INVALID) {
        complain("%s", failure.instance ? "the generator made an invalid input" : fault.detail);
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
            int code = try_input(options, profile, options->first_seed + i, done);
            if (code != EXIT_OK) {
                return code;
            }
        }
    }
    progress_clear();
    if (options->format == FORMAT_JSON) {
        return print_document(describe_runs(options->program, true, done)) ? EXIT_OK : EXIT_USAGE;
    }
    printf("No failure in %" PRIu64 " run%s.\n", done, done == 1 ? "" : "s");
    return EXIT_OK;
}

static bool parse_options(char **arguments, StressOptions *options) {
    enum { RUNS = PROGRAM_FLAG_COUNT, PROFILE, SEED, SHRINK_TIME, SAVE, JSON };
    Flag flags[] = {PROGRAM_FLAGS,
                    [RUNS] = {.name = "runs"},
                    [PROFILE] = {.name = "profile"},
                    [SEED] = {.name = "seed"},
                    [SHRINK_TIME] = {.name = "shrink-time"},
                    [SAVE] = {.name = "save"},
                    [JSON] = FLAG_JSON};
    Operands operands;
    if (!parse_arguments(arguments, flags, COUNT_OF(flags), MAX_OPERANDS, &operands)) {
        return false;
    }
    if (operands.count > 1 || !operands.rest[0] == !flags[FLAG_SOURCE].value) {
        return complain("give --source FILE, or put the program after --, as in: solverd stress "
                        "PROBLEM -- ./a.out");
    }
    *options = (StressOptions){.problem = parse_problem(operands.operands[0]),
                               .format = format_of(&flags[JSON]),
                               .runs = 200,
                               .first_seed = 1,
                               .only = PROFILES,
                               .shrink_time = 30 * SECOND,
                               .save = flags[SAVE].value};
    Fault fault = {0};
    ProgramOptions program;
    return options->problem &&
           (!flags[PROFILE].value || profile_parse(flags[PROFILE].value, &options->only, &fault) ||
            complain("--%s", fault.detail)) &&
           (!flags[SEED].value ||
            parse_number("--seed", flags[SEED].value, 0, UINT64_MAX, &options->first_seed)) &&
           (!flags[RUNS].value ||
            parse_number("--runs", flags[RUNS].value, 1, 1000000000, &options->runs)) &&
           parse_duration(&flags[SHRINK_TIME], &options->shrink_time) &&
           parse_program_options(options->problem, flags, &program) &&
           (options->program = open_program(&program, flags, operands.rest));
}

int command_stress(char **arguments) {
    StressOptions options = {0};
    if (!parse_options(arguments, &options) || !options.program) {
        return EXIT_USAGE;
    }
    Program *program = options.program;
    if (!program->options.time_limit && program->limits.time < LEAST_TIME_LIMIT) {
        program->limits.time = LEAST_TIME_LIMIT;
    }
    int code = !program->compile_error                         ? run_stress(&options)
               : report_compile_error(program, options.format) ? EXIT_BAD
                                                               : EXIT_USAGE;
    program_destroy(program);
    return code;
}
