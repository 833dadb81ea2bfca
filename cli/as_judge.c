#include "cli/as_judge.h"

#include <errno.h>
#include <limits.h>
#include <sys/stat.h>

#include "api/base/quote.h"
#include "cli/files.h"

/* These are testlib's exit codes too. */
typedef enum { RIGHT, WRONG, MALFORMED, JURY_AT_FAULT } Outcome;

typedef struct {
    Outcome outcome;
    Message for_judges;
    const char *for_team; /* gives nothing of the answer away; NULL if there is nothing to say */
} Judgement;

bool parse_judge(const Flag *as, const Operands *operands, Judge *judge) {
    *judge = !as->value                          ? JUDGE_NONE
             : strcmp(as->value, "kattis") == 0  ? JUDGE_KATTIS
             : strcmp(as->value, "testlib") == 0 ? JUDGE_TESTLIB
                                                 : JUDGE_NONE;
    if (as->value && *judge == JUDGE_NONE) {
        return complain("--as is %s; it must be kattis or testlib",
                        quote(bytes_of(as->value)).text);
    }
    if (!as->value && operands->rest[0]) {
        return complain("unexpected argument %s; see solverd --help",
                        quote(bytes_of(operands->rest[0])).text);
    }
    return !as->value || operands->count == 1 ||
           complain("only the problem goes before --as; the judge's arguments follow it");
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
        complain("warning: ignoring %s", list.text);
    }
}

static Judgement blame_jury(const char *what, const char *why) {
    Judgement judgement = {JURY_AT_FAULT};
    message_set(&judgement.for_judges, "%s: %s", what, why);
    return judgement;
}

static Judgement judge_output(Solver *solver, const char *output) {
    static const char *const hints[] = {
        [FINDING_WRONG_VALUE] = "A value in the output is wrong.",
        [FINDING_TOO_FEW] = "The output ends too soon.",
        [FINDING_TOO_MANY] = "The output goes on after its last value.",
        [FINDING_NOT_AN_INTEGER] = "The output has something that is not a plain integer."};
    Judgement judgement = {0};
    Verdict verdict;
    if (!read_output(output, solver, &verdict, &judgement.for_judges)) {
        /* testlib takes an output file that is missing for the contestant's fault. */
        judgement.outcome = output ? MALFORMED : JURY_AT_FAULT;
        return judgement;
    }
    message_set(&judgement.for_judges, "%s", verdict.message);
    judgement.for_team = hints[verdict.finding];
    judgement.outcome = verdict.finding == FINDING_ACCEPTED         ? RIGHT
                        : verdict.finding == FINDING_NOT_AN_INTEGER ? MALFORMED
                                                                    : WRONG;
    return judgement;
}

/* The jury's answer is checked first, so that its mistake never falls on a contestant. Each file is
 * read once, since it may be a pipe. */
static Judgement judge_files(const Problem *problem, const char *input, const char *answer,
                             const char *output) {
    Memory memory = {0};
    Fault fault = {0};
    Solver solver;
    Verdict verdict;
    Message why;
    Judgement judgement;
    ReadResult result =
        read_input(input, (ReadOptions){.problem = problem}, &memory, &solver, &why);
    if (result == READ_OUT_OF_MEMORY) {
        judgement = blame_jury("the checker failed", why.text);
    } else if (result != READ_OK || !read_output(answer, &solver, &verdict, &why)) {
        judgement = blame_jury("the jury's files are at fault", why.text);
    } else if (verdict.finding != FINDING_ACCEPTED) {
        judgement = blame_jury("the jury's answer file disagrees with solverd", verdict.message);
    } else if (!solver_restart(&solver, &fault)) {
        judgement = blame_jury("the checker failed", fault.detail);
    } else {
        judgement = judge_output(&solver, output);
    }
    memory_release(&memory);
    return judgement;
}

static bool close_feedback(FILE *file, const char *path) {
    bool written = file && !ferror(file);
    written = file && fclose(file) == 0 && written;
    return written || complain("cannot write %s: %s", escape(bytes_of(path)).text, strerror(errno));
}

static bool write_feedback(const char *folder, const char *name, const char *text) {
    char path[PATH_MAX + 32];
    snprintf(path, sizeof path, "%.*s/%s", PATH_MAX, folder, name);
    FILE *file = fopen(path, "w");
    if (file) {
        fprintf(file, "%s\n", text);
    }
    return close_feedback(file, path);
}

int check_as_kattis(const Problem *problem, char **arguments) {
    if (!arguments[0] || !arguments[1] || !arguments[2]) {
        complain("--as kattis needs INPUT ANSWER FEEDBACK_DIR, and the output on standard input");
        return EXIT_USAGE;
    }
    const char *folder = arguments[2];
    Judgement judgement = judge_files(problem, arguments[0], arguments[1], NULL);
    const char *message = judgement.for_judges.text;
    bool written =
        write_feedback(folder, "judgemessage.txt", message) &&
        (!judgement.for_team || write_feedback(folder, "teammessage.txt", judgement.for_team)) &&
        (judgement.outcome != JURY_AT_FAULT || write_feedback(folder, "judgeerror.txt", message));
    if (judgement.outcome == JURY_AT_FAULT) {
        complain("%s", message);
    }
    warn_of_ignored(arguments + 3);
    return judgement.outcome == JURY_AT_FAULT || !written ? EXIT_BAD
           : judgement.outcome == RIGHT                   ? KATTIS_YES
                                                          : KATTIS_NO;
}

static void print_xml(FILE *file, const Judgement *judgement) {
    static const char *const outcomes[] = {"accepted", "wrong-answer", "presentation-error",
                                           "fail"};
    fprintf(file, "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"%s\">",
            outcomes[judgement->outcome]);
    for (const char *c = judgement->for_judges.text; *c; c++) {
        fprintf(file, strchr("<>&\"", *c) ? "&#%d;" : "%c", *c);
    }
    fputs("</result>\n", file);
}

static bool write_report(const char *path, const Judgement *judgement, bool xml) {
    FILE *file = fopen(path, "w");
    if (file && xml) {
        print_xml(file, judgement);
    } else if (file) {
        fprintf(file, "%s\n", judgement->for_judges.text);
    }
    return close_feedback(file, path);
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
int check_as_testlib(const Problem *problem, char **arguments) {
    static const char *const starts[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
    /* Every answer is checked in the same way, whatever its test set and group. */
    take_judge_flag(arguments, "--testset");
    take_judge_flag(arguments, "--group");
    if (!check_testlib_files(arguments)) {
        return TESTLIB_FAIL;
    }
    Judgement judgement = judge_files(problem, arguments[0], arguments[2], arguments[1]);
    fprintf(stderr, "%s %s\n", starts[judgement.outcome], judgement.for_judges.text);
    const char *report = arguments[3] && arguments[3][0] != '-' ? arguments[3] : NULL;
    bool xml = report && arguments[4] && strcasecmp(arguments[4], "-appes") == 0;
    warn_of_ignored(arguments + 3 + (report != NULL) + xml);
    return !report || write_report(report, &judgement, xml) ? (int)judgement.outcome : TESTLIB_FAIL;
}
