#include "cli/problem/teacher_hints.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <unistd.h>

#include "api/grading/habits.h"
#include "api/grading/hints.h"
#include "cli/problem/programs.h"

/* A hint is given if a program with some other mistake would match as well at most this often. */
#define MOST_CHANCE (1 / 40.0)

/* What a wrong solution does on one test. The entry with the number 0 belongs to no test. That
 * entry's verdict becomes VERDICT_ACCEPTED once the other entries are complete. */
typedef struct {
    Verdict verdict;
    OutputDigest digest;
} Outcome;

static size_t room_for_one(const ProblemPackage *package) {
    return ((size_t)last_test(&package->suite.plan) + 1) * sizeof(Outcome);
}

size_t room_for_results(const ProblemPackage *package) {
    return package->solutions.count * room_for_one(package);
}

const char *hint_id(const PackageProgram *solution) {
    char *id = string_of(stem_of(solution->path));
    make_name_safe(id);
    return id;
}

static bool find_no_mistakes(const TestSuite *suite, const Evidence *evidence,
                             const ExactCauses *causes, Memory *memory, Hints *hints,
                             Fault *fault) {
    (void)suite, (void)evidence, (void)causes, (void)memory, (void)hints, (void)fault;
    return true;
}

/* A student may fail on any test, so the solution is run on all of them, whatever the problem's
 * rules for stopping. */
static bool run_solution(const ProblemPackage *package, const PackageProgram *solution,
                         Outcome *outcomes) {
    Fault fault = {0};
    Memory memory = {0};
    ProblemPackage copy = *package;
    copy.files.fault = &fault;
    copy.suite.stops_before = NULL;
    copy.suite.find_mistakes = find_no_mistakes;
    GradingTerms terms = {&copy.suite, package->options};
    terms.options.is_trusted = true;
    Submission submission;
    Grade *grade = grade_create(&copy.suite, FOR_STUDENT, &memory, &fault);
    bool ran =
        grade && read_solution(&copy, solution, &memory, &submission) && submission.files.count > 0;
    if (ran) {
        Program program;
        ran = submission_open(&submission, &terms, &memory, &program, &fault) &&
              grade_program(grade, &program, true, NULL);
        program_close(&program);
    }
    for (int number = 1; ran && number <= last_test(&copy.suite.plan); number++) {
        outcomes[number] = (Outcome){grade->report.tests[number].verdict, grade->digests[number]};
    }
    memory_release(&memory);
    return ran;
}

/* The first worker that needs a solution's outcomes runs it, while the others wait for the lock.
 * Returns false if the solution cannot be run now, in which case the student gets no such hint. */
static bool get_outcomes(const ProblemPackage *package, size_t index, Outcome *outcomes) {
    int file = package->suite.shared_file;
    size_t size = room_for_one(package);
    off_t start = (off_t)(index * size);
    struct flock lock = {.l_type = F_WRLCK, .l_start = start, .l_len = (off_t)size};
    bool got = TEMP_FAILURE_RETRY(fcntl(file, F_SETLKW, &lock)) == 0 &&
               pread(file, outcomes, size, start) == (ssize_t)size;
    if (got && outcomes[0].verdict != VERDICT_ACCEPTED) {
        got = run_solution(package, &package->solutions.list[index], outcomes);
        if (got && pwrite(file, outcomes, size, start) == (ssize_t)size) {
            (void)!pwrite(file, &(Outcome){VERDICT_ACCEPTED}, sizeof(Outcome), start);
        }
    }
    lock.l_type = F_UNLCK;
    fcntl(file, F_SETLK, &lock);
    return got;
}

static bool same_output(OutputDigest a, OutputDigest b) {
    return a.hash == b.hash && a.length == b.length;
}

static bool is_match(const Evidence *evidence, const Outcome *outcomes, int number) {
    return is_wrong_output(evidence->tests[number].verdict) &&
           evidence->digests[number].length > 0 && is_wrong_output(outcomes[number].verdict) &&
           same_output(evidence->digests[number], outcomes[number].digest);
}

/* How likely a wrong output is to equal this test's by chance. A value that has matched before says
 * nothing new. A value that is right for another test, such as YES, is as likely as any of the
 * other right values. Any other value is taken to have a tenth of the chance for each of its
 * characters. */
static double chance_of_output(const Evidence *evidence, const Outcome *outcomes, int number) {
    enum { MOST_COUNTED = 10, MOST_CHARACTERS = 3 };
    OutputDigest output = outcomes[number].digest;
    OutputDigest answers[MOST_COUNTED];
    int count = 0;
    bool is_an_answer = false;
    for (int other = 1; other <= last_test(evidence->plan); other++) {
        OutputDigest value = outcomes[other].digest;
        if (other < number && is_match(evidence, outcomes, other) && same_output(value, output)) {
            return 1;
        }
        if (outcomes[other].verdict != VERDICT_ACCEPTED) {
            continue;
        }
        is_an_answer |= same_output(value, output);
        int known = 0;
        while (known < count && !same_output(answers[known], value)) {
            known++;
        }
        if (known == count && count < MOST_COUNTED) {
            answers[count++] = value;
        }
    }
    return is_an_answer ? 1.0 / (count > 2 ? count - 1 : 1)
                        : pow(10, -(double)size_min(output.length, MOST_CHARACTERS));
}

/* Returns the chance of a match as good as the student's, or 1 if the solution does not explain the
 * student's outputs. To explain the outputs, the solution must match the student in at least half
 * of the tests that the solution fails. The student must also hardly ever be right in such a test.
 * `matches` gets the count of equal wrong outputs. */
static double chance_of_match(const Evidence *evidence, const Outcome *outcomes, int *matches) {
    int judged = 0;
    int wrong = 0;
    int predicted = 0;
    int refuted = 0;
    for (int number = 1; number <= last_test(evidence->plan); number++) {
        Verdict verdict = evidence->tests[number].verdict;
        bool is_predicted = is_judged_output(verdict) && is_wrong_output(outcomes[number].verdict);
        judged += is_judged_output(verdict);
        wrong += is_wrong_output(verdict);
        predicted += is_predicted;
        refuted += is_predicted && verdict == VERDICT_ACCEPTED;
    }
    double chance = 1;
    *matches = 0;
    for (int number = 1; number <= last_test(evidence->plan); number++) {
        if (is_match(evidence, outcomes, number)) {
            double chance_of_failing_here = (double)(wrong - *matches) / (judged - *matches);
            chance *= chance_of_failing_here * chance_of_output(evidence, outcomes, number);
            ++*matches;
        }
    }
    return 2 * *matches >= predicted && 4 * refuted <= *matches ? chance : 1;
}

/* Whether the program has a wrong output, and does not print the same for every input. */
static bool may_have_a_mistake(const Evidence *evidence) {
    const OutputDigest *first = NULL;
    int outputs = 0;
    bool varies = false;
    bool is_wrong = false;
    for (int number = 1; number <= last_test(evidence->plan); number++) {
        if (is_judged_output(evidence->tests[number].verdict)) {
            first = first ? first : &evidence->digests[number];
            varies |= !same_output(*first, evidence->digests[number]);
            is_wrong |= is_wrong_output(evidence->tests[number].verdict) &&
                        evidence->digests[number].length > 0;
            outputs++;
        }
    }
    return is_wrong && (varies || outputs == 1);
}

/* Which scored tests match would tell a student more than the verdicts do. So a student's evidence
 * is the public tests that match, or else just the scored tests with a wrong output. */
static void mark_evidence(const Evidence *evidence, const Outcome *outcomes, Hint *draft) {
    bool any = false;
    for (int number = 1; number <= last_test(evidence->plan); number++) {
        draft->evidence[number] = evidence->details[number] && is_match(evidence, outcomes, number);
        any |= draft->evidence[number];
    }
    for (int number = 1; number <= evidence->plan->scored_count && !any; number++) {
        draft->evidence[number] = is_wrong_output(evidence->tests[number].verdict);
    }
}

/* The solution that matches the most outputs gives the hint. Others that match as many are named.
 */
static bool add_best_hint(const ProblemPackage *package, const Evidence *evidence, Memory *memory,
                          Hints *hints, Fault *fault) {
    Outcome *outcomes = memory_take(memory, 1, room_for_one(package), fault);
    const PackageProgram *best = NULL;
    Hint *draft = NULL;
    int most_matches = 0;
    for (size_t i = 0; outcomes && i < package->solutions.count; i++) {
        const PackageProgram *solution = &package->solutions.list[i];
        int matches = 0;
        if (!solution->hint || !get_outcomes(package, i, outcomes) ||
            chance_of_match(evidence, outcomes, &matches) > MOST_CHANCE) {
            continue;
        }
        if (matches > most_matches) {
            most_matches = matches;
            best = solution;
            draft = hints_draft(hints);
            mark_evidence(evidence, outcomes, draft);
        } else if (draft && matches == most_matches) {
            hint_add_alternative(draft, hint_id(solution));
        }
    }
    if (best) {
        hints_keep(hints, hint_id(best), "mistake", "%s", best->hint);
    }
    return outcomes != NULL;
}

static size_t count_letters(Bytes text) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++) {
        count += isalpha((unsigned char)text.data[i]) || (unsigned char)text.data[i] >= 0x80;
    }
    return count;
}

static bool continues_a_value(char c) {
    return isalnum((unsigned char)c) || c == '-';
}

/* Whether the output has the answer's tokens in their order, and some words of its own. */
static bool has_extra_text(Bytes output, Bytes answer) {
    const char *text = string_of(output);
    const char *at = text;
    char *rest = string_of(bytes_trim(answer));
    for (const char *token; at && (token = strsep(&rest, " \t\n"));) {
        size_t length = strlen(token);
        while (length > 0 && (at = strstr(at, token)) &&
               ((at > text && continues_a_value(at[-1])) || continues_a_value(at[length]))) {
            at++;
        }
        at = at ? at + length : NULL;
    }
    return at && bytes_trim(answer).size > 0 && count_letters(output) > count_letters(answer);
}

/* One word of an answer may stand in a wrong output by chance, so every public test must agree. */
static bool add_extra_text(const TestSuite *suite, const Evidence *evidence, Hints *hints,
                           Fault *fault) {
    Hint *draft = hints_draft(hints);
    if (!mark_public_outputs(suite, evidence, has_extra_text, draft, fault)) {
        return false;
    }
    for (int number = suite->plan.scored_count + 1; number <= last_test(&suite->plan); number++) {
        if (is_judged_output(evidence->tests[number].verdict) && !draft->evidence[number]) {
            return true;
        }
    }
    keep_extra_text(hints);
    return true;
}

bool find_teacher_hints(const TestSuite *suite, const Evidence *evidence, const ExactCauses *causes,
                        Memory *memory, Hints *hints, Fault *fault) {
    (void)causes;
    const ProblemPackage *package = package_of(suite);
    if (!add_extra_text(suite, evidence, hints, fault)) {
        return false;
    }
    /* While the time limit is being found, a wrong solution has none to be run under. */
    return !package->time_limit_ms || !may_have_a_mistake(evidence) ||
           add_best_hint(package, evidence, memory, hints, fault);
}
