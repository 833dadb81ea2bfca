#include "api/grading/habits.h"

#include <signal.h>

static Hint habit(const char *id, NumberSet evidence, const char *summary, const char *advice) {
    Hint hint = {id, "habit", .evidence = evidence};
    snprintf(hint.summary, sizeof hint.summary, "%s %s", summary, advice);
    return hint;
}

Hint habit_wrong_seed(const Evidence *evidence) {
    NumberSet practice = evidence->given & ~SCORED_TESTS;
    NumberSet wrong = evidence->failed[NO_FAILURE] & SCORED_TESTS;
    bool fits = !evidence->was_run && set_size(practice) >= 3 && set_size(wrong) >= 3 &&
                (practice & ~evidence->accepted) == 0 && (evidence->accepted & SCORED_TESTS) == 0;
    return habit("wrong-seed", fits ? wrong : 0,
                 "The practice outputs are right, but no scored one is.",
                 "They seem to have been made from the tests of another seed.");
}

Hint habit_uses_files(const Evidence *evidence) {
    return habit("uses-files",
                 evidence->uses_files ? evidence->given & ~evidence->accepted & ~SCORED_TESTS : 0,
                 "The program seems to read or write a file.",
                 "Read from standard input and print to standard output, with no freopen and no "
                 "file of your own.");
}

Hint habit_no_output(const Evidence *evidence) {
    NumberSet seen = 0;
    NumberSet empty = 0;
    for (int number = 1; number <= LAST_NUMBER; number++) {
        const Excerpt *output = evidence->outputs[number];
        char text[EXCERPT_SIZE + EXCERPT_END_SIZE];
        if (output && (evidence->accepted | evidence->failed[NO_FAILURE]) & set_of(number)) {
            seen |= set_of(number);
            empty |= bytes_trim(excerpt_join(output, text)).size == 0 ? set_of(number) : 0;
        }
    }
    return habit("no-output", 4 * set_size(empty) > 3 * set_size(seen) ? empty : 0,
                 "The program prints nothing.",
                 "See that it gets as far as printing, and that it prints to standard output and "
                 "flushes what it has buffered.");
}

Hint habit_no_spaces(NumberSet outputs) {
    return habit("no-spaces", set_size(outputs) >= 3 ? outputs : 0,
                 "The program prints its values with nothing between them.",
                 "Separate them with a space or a line break.");
}

Hint habit_extra_text(NumberSet outputs) {
    return habit(
        "extra-text", outputs,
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

/* What the error or the signal usually means. The words are ours, never the program's. */
static const char *explain_crash(const RunReport *run) {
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
                  {"TypeError", NO_VALUE},
                  {"ZeroDivisionError", BY_ZERO},
                  {"ArithmeticException", BY_ZERO},
                  {"NameError", "It uses a name that has no value yet."},
                  {"ReferenceError", "It uses a name that has no value yet."},
                  {"ModuleNotFoundError", "It imports a module that is not installed here."},
                  {"bad_alloc", "It asks for more memory than there is."},
                  {"length_error", "It makes a container of a negative or huge size."}};
    ErrorName name = run_error_name(run);
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        if (strstr(name.text, errors[i].name)) {
            return errors[i].meaning;
        }
    }
    switch (run->signal) {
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
        return run->signal || run->errors.total > 0
                   ? "Its standard error may say why."
                   : "It ends with an exit code other than 0. In C, main must return 0.";
    }
}

static Hint habit_crashes(const Evidence *evidence, NumberSet runs) {
    NumberSet practice = runs & ~SCORED_TESTS;
    const RunReport *run = runs ? evidence->runs[set_lowest(practice ? practice : runs)] : NULL;
    return habit("crashes", runs,
                 practice || !(evidence->given & ~SCORED_TESTS)
                     ? "The program crashes."
                     : "The program crashes on scored tests, but on no practice input.",
                 run ? explain_crash(run)
                     : "That usually means an array that is too small for the limits, an index "
                       "outside its array or a recursion that is too deep.");
}

Hint habit_of_failure(const Evidence *evidence, Failure failure) {
    NumberSet runs = evidence->failed[failure];
    bool on_practice = runs & ~SCORED_TESTS;
    switch (failure) {
    case FAILURE_RUNTIME_ERROR:
        return habit_crashes(evidence, runs);
    case FAILURE_TIME_LIMIT:
        return on_practice ? habit("too-slow", runs,
                                   "The program runs out of time even on a practice input.",
                                   "Look for a loop that never ends, or one whose length follows a "
                                   "value that can be huge.")
                           : habit("too-slow", runs, "The program runs out of time on large tests.",
                                   "Work out how many steps it takes at the limits of the groups "
                                   "that it loses, and see that it reads and prints efficiently.");
    case FAILURE_MEMORY_LIMIT:
        return habit("too-much-memory", runs, "The program takes too much memory.",
                     "Work out how large its arrays and lists grow at the limits.");
    default:
        return habit("too-much-output", runs, "The program prints far more than any answer.",
                     "Look for debug lines, or for printing in a loop that never ends.");
    }
}
