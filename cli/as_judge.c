#include "cli/as_judge.h"

#include <errno.h>
#include <sys/stat.h>

#include "api/base/quote.h"
#include "cli/files.h"
#include "cli/progress.h"
#include "runner/string_pool.h"

/* These values are also testlib's exit codes. */
typedef enum { RIGHT, WRONG, MALFORMED, JURY_AT_FAULT } Outcome;

typedef struct {
    Outcome outcome;
    Message for_judges;
    const char *for_team; /* gives nothing of the answer away; NULL if there is nothing to say */
} Decision;

bool parse_judge(const Flag *as, const Operands *operands, Judge *judge, Fault *fault) {
    *judge = !as->value                          ? JUDGE_NONE
             : strcmp(as->value, "kattis") == 0  ? JUDGE_KATTIS
             : strcmp(as->value, "testlib") == 0 ? JUDGE_TESTLIB
                                                 : JUDGE_NONE;
    if (as->value && *judge == JUDGE_NONE) {
        return fault_set(fault, FAULT_USAGE, "--as is %s; it must be kattis or testlib",
                         quote(bytes_of(as->value)).text);
    }
    if (!as->value && operands->rest[0]) {
        return fault_set(fault, FAULT_USAGE, "unexpected argument %s; see solverd --help",
                         quote(bytes_of(operands->rest[0])).text);
    }
    if (as->value && operands->count != 1) {
        return fault_set(fault, FAULT_USAGE,
                         "only the problem goes before --as; the judge's arguments follow it");
    }
    return true;
}

const char *take_judge_flag(char **arguments, const char *name) {
    const char *value = NULL;
    size_t length = strlen(name);
    char **kept = arguments;
    for (; *arguments; arguments++) {
        bool named = strncmp(*arguments, name, length) == 0;
        if (named && (*arguments)[length] == '=') {
            value = *arguments + length + 1;
        } else if (named && (*arguments)[length] == '\0' && arguments[1]) {
            value = *++arguments;
        } else {
            *kept++ = *arguments;
        }
    }
    *kept = NULL;
    return value;
}

void warn_of_ignored(char **arguments) {
    Message list = {0};
    for (; *arguments; arguments++) {
        message_list(&list, quote(bytes_of(*arguments)).text);
    }
    if (list.text[0]) {
        notify("warning: ignoring %s", list.text);
    }
}

static Decision blame_jury(const char *what, const char *why) {
    return (Decision){JURY_AT_FAULT, message("%s: %s", what, why)};
}

static Decision judge_output(Solver *solver, const char *output) {
    static const char *const hints[] = {
        [REASON_WRONG_VALUE] = "A value in the output is wrong.",
        [REASON_TOO_FEW] = "The output ends too soon.",
        [REASON_TOO_MANY] = "The output goes on after its last value.",
        [REASON_NOT_AN_INTEGER] = "The output has something that is not a plain integer."};
    Judgement judgement;
    Fault fault = {0};
    if (!read_output(output, solver, UP_TO_FIRST_DIFFERENCE, &judgement, &fault)) {
        /* testlib takes an output file that is missing for the contestant's fault. */
        return (Decision){output ? MALFORMED : JURY_AT_FAULT, message("%s", fault.detail)};
    }
    Outcome outcome = judgement.verdict == VERDICT_ACCEPTED     ? RIGHT
                      : judgement.verdict == VERDICT_BAD_FORMAT ? MALFORMED
                                                                : WRONG;
    return (Decision){outcome, message("%s", judgement.message), hints[judgement.reason]};
}

/* The jury's answer is checked first, so that the jury's mistake never falls on a contestant. Each
 * file is read once, since a file may be a pipe. */
static Decision judge_files(const Problem *problem, const char *input, const char *answer,
                            const char *output) {
    Memory memory = {0};
    Fault fault = {0};
    Solver solver;
    Judgement jury;
    Decision decision;
    if (!read_input(input, (ReadOptions){.problem = problem}, &memory, &solver, &fault) ||
        !read_output(answer, &solver, UP_TO_FIRST_DIFFERENCE, &jury, &fault) ||
        !solver_restart(&solver, &fault)) {
        decision = blame_jury(fault_is_ours(&fault) ? "the checker failed"
                                                    : "the jury's files are at fault",
                              fault.detail);
    } else if (jury.verdict != VERDICT_ACCEPTED) {
        decision = blame_jury("the jury's answer file disagrees with solverd", jury.message);
    } else {
        decision = judge_output(&solver, output);
    }
    memory_release(&memory);
    return decision;
}

static bool close_feedback(FILE *file, const char *path, Fault *fault) {
    bool written = file && !ferror(file);
    if (!file || fclose(file) != 0 || !written) {
        return fault_set(fault, FAULT_FILE, "cannot write %s: %s", escape(bytes_of(path)).text,
                         strerror(errno));
    }
    return true;
}

/* Writes nothing if the text is NULL. */
static bool write_feedback(const char *folder, const char *name, const char *text, Fault *fault) {
    if (!text) {
        return true;
    }
    const char *path = string_print("%s/%s", folder, name);
    FILE *file = fopen(path, "w");
    if (file) {
        fprintf(file, "%s\n", text);
    }
    return close_feedback(file, path, fault);
}

int check_as_kattis(const Problem *problem, char **arguments, Fault *fault) {
    if (!arguments[0] || !arguments[1] || !arguments[2]) {
        fault_set(fault, FAULT_USAGE,
                  "--as kattis needs INPUT ANSWER FEEDBACK_DIR, and the output on standard input");
        return EXIT_USAGE;
    }
    const char *folder = arguments[2];
    Decision decision = judge_files(problem, arguments[0], arguments[1], NULL);
    const char *error = decision.outcome == JURY_AT_FAULT ? decision.for_judges.text : NULL;
    bool written = write_feedback(folder, "judgemessage.txt", decision.for_judges.text, fault) &&
                   write_feedback(folder, "teammessage.txt", decision.for_team, fault) &&
                   write_feedback(folder, "judgeerror.txt", error, fault);
    warn_of_ignored(arguments + 3);
    if (error) {
        fault_set(fault, FAULT_FILE, "%s", error);
    }
    if (error || !written) {
        return EXIT_BAD;
    }
    return decision.outcome == RIGHT ? KATTIS_YES : KATTIS_NO;
}

static void print_xml(FILE *file, const Decision *decision) {
    static const char *const outcomes[] = {"accepted", "wrong-answer", "presentation-error",
                                           "fail"};
    fprintf(file, "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"%s\">",
            outcomes[decision->outcome]);
    for (const char *c = decision->for_judges.text; *c; c++) {
        fprintf(file, strchr("<>&\"", *c) ? "&#%d;" : "%c", *c);
    }
    fputs("</result>\n", file);
}

static bool write_report(const char *path, const Decision *decision, bool xml, Fault *fault) {
    FILE *file = fopen(path, "w");
    if (file && xml) {
        print_xml(file, decision);
    } else if (file) {
        fprintf(file, "%s\n", decision->for_judges.text);
    }
    return close_feedback(file, path, fault);
}

static bool is_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

/* An unknown flag among the files might take a value, and so shift them. The report would then be
 * written over one of the others, so such a call writes nothing. */
static bool check_testlib_files(char **arguments) {
    for (size_t i = 0; i < 3; i++) {
        if (!arguments[i] || (arguments[i][0] == '-' && arguments[i][1])) {
            fputs("FAIL --as testlib takes [--testset NAME] [--group NAME] INPUT OUTPUT ANSWER "
                  "[REPORT [-appes]]\n",
                  stderr);
            return false;
        }
    }
    for (size_t i = 0; i < 3 && arguments[3]; i++) {
        if (is_same_file(arguments[i], arguments[3])) {
            fprintf(stderr, "FAIL the report would overwrite %s\n",
                    escape(bytes_of(arguments[i])).text);
            return false;
        }
    }
    return true;
}

/* Hydro reads the words at the start of stderr, so warnings come after them. */
int check_as_testlib(const Problem *problem, char **arguments, Fault *fault) {
    static const char *const starts[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
    /* Every answer is checked in the same way, whatever its test set and group. */
    take_judge_flag(arguments, "--testset");
    take_judge_flag(arguments, "--group");
    if (!check_testlib_files(arguments)) {
        return TESTLIB_FAIL;
    }
    Decision decision = judge_files(problem, arguments[0], arguments[2], arguments[1]);
    fprintf(stderr, "%s %s\n", starts[decision.outcome], decision.for_judges.text);
    const char *report = arguments[3] && arguments[3][0] != '-' ? arguments[3] : NULL;
    bool xml = report && arguments[4] && strcasecmp(arguments[4], "-appes") == 0;
    warn_of_ignored(arguments + 3 + (report != NULL) + xml);
    return !report || write_report(report, &decision, xml, fault) ? (int)decision.outcome
                                                                  : TESTLIB_FAIL;
}
