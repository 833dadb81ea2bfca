#include "api/grading/habits.h"

#include <signal.h>

/* A pattern in fewer outputs than this may be chance. */
enum { LEAST_OUTPUTS = 3 };

/* How many scored tests and how many public tests have each verdict. */
typedef struct {
    int scored[VERDICTS], practice[VERDICTS];
} Tally;

static Tally tally_verdicts(const Evidence *evidence) {
    Tally tally = {0};
    for (int number = 1; number <= last_test(evidence->plan); number++) {
        int *counts = is_public(evidence->plan, number) ? tally.practice : tally.scored;
        counts[evidence->tests[number].verdict]++;
    }
    return tally;
}

static bool keep_habit(Hints *hints, const char *id, const char *summary, const char *advice) {
    return hints_keep(hints, id, "habit", "%s %s", summary, advice);
}

bool add_wrong_seed(const Evidence *evidence, Hints *hints) {
    Tally tally = tally_verdicts(evidence);
    int right_practice = tally.practice[VERDICT_ACCEPTED];
    bool practice_is_right =
        right_practice >= LEAST_OUTPUTS &&
        right_practice + tally.practice[VERDICT_MISSING] == evidence->plan->public_count;
    bool scored_are_wrong =
        tally.scored[VERDICT_ACCEPTED] == 0 &&
        tally.scored[VERDICT_WRONG_ANSWER] + tally.scored[VERDICT_BAD_FORMAT] >= LEAST_OUTPUTS;
    if (evidence->was_run || !practice_is_right || !scored_are_wrong) {
        return false;
    }
    Hint *draft = hints_draft(hints);
    for (int number = 1; number <= evidence->plan->scored_count; number++) {
        draft->evidence[number] = is_wrong_output(evidence->tests[number].verdict);
    }
    return keep_habit(hints, "wrong-seed", "The practice outputs are right, but no scored one is.",
                      "They seem to have been made from the tests of another seed.");
}

bool add_uses_files(const Evidence *evidence, Hints *hints) {
    Hint *draft = hints_draft(hints);
    for (int number = evidence->plan->scored_count + 1; number <= last_test(evidence->plan);
         number++) {
        Verdict verdict = evidence->tests[number].verdict;
        draft->evidence[number] =
            evidence->uses_files && verdict != VERDICT_MISSING && verdict != VERDICT_ACCEPTED;
    }
    return keep_habit(hints, "uses-files", "The program seems to read or write a file.",
                      "Read from standard input and print to standard output, with no freopen and "
                      "no file of your own.");
}

/* The hint needs more than three quarters of the outputs to be empty. */
bool add_no_output(const Evidence *evidence, Hints *hints) {
    Hint *draft = hints_draft(hints);
    int outputs = 0;
    int empty = 0;
    for (int number = 1; number <= last_test(evidence->plan); number++) {
        const TestDetails *details = evidence->details[number];
        if (details && is_judged_output(evidence->tests[number].verdict)) {
            char text[EXCERPT_SIZE + EXCERPT_END_SIZE];
            draft->evidence[number] = is_wrong_output(evidence->tests[number].verdict) &&
                                      bytes_trim(excerpt_join(&details->output, text)).size == 0;
            empty += draft->evidence[number];
            outputs++;
        }
    }
    return 4 * empty > 3 * outputs &&
           keep_habit(hints, "no-output", "The program prints nothing.",
                      "See that it gets as far as printing, and that it prints to standard output "
                      "and flushes what it has buffered.");
}

/* A problem with only a few public tests cannot show the pattern more than once or twice. */
bool keep_no_spaces(Hints *hints) {
    int outputs = 0;
    for (int number = 1; number <= last_test(hints->plan); number++) {
        outputs += hints->list[hints->count].evidence[number];
    }
    return (outputs >= LEAST_OUTPUTS || hints->plan->public_count < LEAST_OUTPUTS * 2) &&
           keep_habit(hints, "no-spaces",
                      "The program prints its values with nothing between them.",
                      "Separate them with a space or a line break.");
}

bool keep_extra_text(Hints *hints) {
    return keep_habit(
        hints, "extra-text",
        "The program prints more than the answer, such as a prompt, a label or debug lines.",
        "Print only the values. Standard error is free for anything else.");
}

#define BAD_INDEX                                                                                  \
    "An index is outside its array. Check the arrays' sizes against the limits, and the ends of "  \
    "the loops."
#define BAD_READ                                                                                   \
    "It does not read the input as the statement lays it out. Check what each line holds, and "    \
    "how many lines there are."
#define TOO_DEEP "A recursion goes too deep, or never ends."
#define NO_VALUE "It uses a value that is not there, often one from past the end of an array."
#define BY_ZERO "It divides by zero."

const char *explain_crash(const RunResult *run) {
    static const struct {
        const char *name, *meaning;
    } errors[] = {{"IndexError", BAD_INDEX},
                  {"IndexOutOfBoundsException", BAD_INDEX},
                  {"out_of_range", BAD_INDEX},
                  {"KeyError", "It looks up a key that its dictionary does not have."},
                  {"ValueError", BAD_READ},
                  {"EOFError", BAD_READ},
                  {"StopIteration", BAD_READ},
                  {"NumberFormatException", BAD_READ},
                  {"InputMismatchException", BAD_READ},
                  {"NoSuchElementException", BAD_READ},
                  {"RecursionError", TOO_DEEP},
                  {"StackOverflowError", TOO_DEEP},
                  {"NullPointerException", NO_VALUE},
                  {"TypeError", "It uses a value of the wrong type, or a value that is not there."},
                  {"ZeroDivisionError", BY_ZERO},
                  {"ArithmeticException", BY_ZERO},
                  {"NameError", "It uses a name that has no value yet."},
                  {"ReferenceError", "It uses a name that has no value yet."},
                  {"ModuleNotFoundError", "It imports a module that is not installed here."},
                  {"bad_alloc", "It asks for more memory than there is."},
                  {"length_error", "It makes a container of a negative or huge size."}};
    Message name = run_exception(run);
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        if (strstr(name.text, errors[i].name)) {
            return errors[i].meaning;
        }
    }
    int signal = run->end == RUN_SIGNALLED ? run->code : 0;
    switch (signal) {
    case SIGSEGV:
    case SIGBUS:
        return "A segmentation fault usually means an index outside its array, a bad pointer or a "
               "recursion that is too deep.";
    case SIGFPE:
        return BY_ZERO;
    case SIGABRT:
        return "An abort usually means a failed assertion, an uncaught exception or a write past "
               "the end of an array.";
    default:
        return signal || run->errors.total > 0
                   ? "Its standard error may say why."
                   : "It ends with an exit code other than 0. In C, main must return 0.";
    }
}

/* The run of the first public test with this verdict, or else of the first scored one. NULL if the
 * evidence has no such run. */
static const RunResult *first_run(const Evidence *evidence, Verdict verdict) {
    const RunResult *scored = NULL;
    for (int number = 1; number <= last_test(evidence->plan); number++) {
        const TestDetails *details = evidence->details[number];
        if (!details || evidence->tests[number].verdict != verdict) {
            continue;
        }
        if (is_public(evidence->plan, number)) {
            return details->run;
        }
        scored = scored ? scored : details->run;
    }
    return scored;
}

static void keep_crashes(const Evidence *evidence, const Tally *tally, Hints *hints) {
    const RunResult *run = first_run(evidence, VERDICT_RUNTIME_ERROR);
    bool practice_was_tried = tally->practice[VERDICT_MISSING] < evidence->plan->public_count;
    keep_habit(hints, "crashes",
               practice_was_tried && tally->practice[VERDICT_RUNTIME_ERROR] == 0
                   ? "The program crashes on scored tests, but on no practice input."
                   : "The program crashes.",
               run ? explain_crash(run)
                   : "That usually means an array that is too small for the limits, an index "
                     "outside its array or a recursion that is too deep.");
}

static void keep_too_slow(const Evidence *evidence, const Tally *tally, Hints *hints) {
    const RunResult *run = first_run(evidence, VERDICT_TIME_LIMIT);
    if (run && run->end == RUN_OVER_SLEEP) {
        keep_habit(hints, "too-slow", "The program sleeps or waits instead of working.",
                   "Look for a call to sleep or pause, or for a wait for a thread, a lock or a "
                   "process that never ends.");
    } else if (tally->practice[VERDICT_TIME_LIMIT] > 0) {
        keep_habit(hints, "too-slow", "The program runs out of time even on a practice input.",
                   "Look for a loop that never ends, or one whose length follows a value that can "
                   "be huge.");
    } else {
        keep_habit(hints, "too-slow", "The program runs out of time on large tests.",
                   "Work out how many steps it takes at the limits of the groups that it loses, "
                   "and see that it reads and prints efficiently.");
    }
}

static void add_failure(const Evidence *evidence, const Tally *tally, Verdict verdict,
                        Hints *hints) {
    Hint *draft = hints_draft(hints);
    for (int number = 1; number <= last_test(evidence->plan); number++) {
        const TestVerdict *test = &evidence->tests[number];
        draft->evidence[number] = test->verdict == verdict && !test->skipped;
    }
    if (verdict == VERDICT_RUNTIME_ERROR) {
        keep_crashes(evidence, tally, hints);
    } else if (verdict == VERDICT_TIME_LIMIT) {
        keep_too_slow(evidence, tally, hints);
    } else if (verdict == VERDICT_MEMORY_LIMIT) {
        keep_habit(hints, "too-much-memory", "The program takes too much memory.",
                   "Work out how large its arrays and lists grow at the limits.");
    } else {
        keep_habit(hints, "too-much-output", "The program prints far more than any answer.",
                   "Look for debug lines, or for printing in a loop that never ends.");
    }
}

void add_failures(const Evidence *evidence, Prevalence prevalence, Hints *hints) {
    static const Verdict failures[] = {VERDICT_RUNTIME_ERROR, VERDICT_TIME_LIMIT,
                                       VERDICT_MEMORY_LIMIT, VERDICT_OUTPUT_LIMIT};
    Tally tally = tally_verdicts(evidence);
    int runs =
        last_test(evidence->plan) - tally.scored[VERDICT_MISSING] - tally.practice[VERDICT_MISSING];
    for (size_t i = 0; i < COUNT_OF(failures); i++) {
        int count = tally.scored[failures[i]] + tally.practice[failures[i]];
        if ((2 * count > runs) == (prevalence == FAILURES_OF_MOST_RUNS)) {
            add_failure(evidence, &tally, failures[i], hints);
        }
    }
}
