/* solverd validate and solverd check, on their own and as a judge calls them (docs/graders.md). */
#include <errno.h>
#include <limits.h>

#include "api/base/quote.h"
#include "cli/commands.h"
#include "cli/files.h"

typedef enum { JUDGE_NONE, JUDGE_KATTIS, JUDGE_TESTLIB } Judge;

typedef enum { RIGHT, WRONG, MALFORMED, JURY_AT_FAULT } Outcome;

enum { KATTIS_YES = 42, KATTIS_NO = 43, TESTLIB_FAIL = 3 };

typedef struct {
    const Problem *problem;
    Judge judge;
    Operands operands; /* with a judge, its own arguments are in `rest` */
} JudgeCall;

static bool parse_call(char **words, size_t most, JudgeCall *call) {
    Flag as = {.name = "as", .ends_flags = true};
    *call = (JudgeCall){0};
    if (!parse_words(words, &as, 1, most, &call->operands)) {
        return false;
    }
    if (as.value) {
        call->judge = strcmp(as.value, "kattis") == 0    ? JUDGE_KATTIS
                      : strcmp(as.value, "testlib") == 0 ? JUDGE_TESTLIB
                                                         : JUDGE_NONE;
        if (call->judge == JUDGE_NONE) {
            return complain("--as is %s; it must be kattis or testlib",
                            quote(bytes_of(as.value)).text);
        }
        if (call->operands.count != 1) {
            return complain("only the problem goes before --as; the judge's arguments follow it");
        }
    }
    call->problem = parse_problem(call->operands.operands[0]);
    return call->problem != NULL;
}

/* A judge may pass its validators arguments, such as a test group. They change nothing here. */
int command_validate(char **words) {
    static const int codes[][2] = {[JUDGE_NONE] = {EXIT_OK, EXIT_BAD},
                                   [JUDGE_KATTIS] = {KATTIS_YES, KATTIS_NO},
                                   [JUDGE_TESTLIB] = {EXIT_OK, TESTLIB_FAIL}};
    JudgeCall call;
    if (!parse_call(words, 2, &call)) {
        return EXIT_USAGE;
    }
    ReadOptions options = {call.problem, LEVEL_CONTEST, .text_only = call.judge != JUDGE_NONE};
    Memory memory = {0};
    Job job;
    Message why;
    ReadResult result = read_input(call.operands.operands[1], options, &memory, &job, &why);
    memory_release(&memory);
    if (result != READ_OK && call.judge == JUDGE_TESTLIB) {
        fprintf(stderr, "FAIL %s\n", why.text);
    } else if (result != READ_OK) {
        complain("%s", why.text);
    } else if (call.judge == JUDGE_NONE) {
        printf("valid\n");
    }
    return result == READ_UNREADABLE ? EXIT_USAGE : codes[call.judge][result != READ_OK];
}

static ReadResult compare(const Problem *problem, const char *input, const char *output,
                          Verdict *verdict, Message *why) {
    Memory memory = {0};
    Job job;
    ReadResult result = read_input(input, (ReadOptions){.problem = problem}, &memory, &job, why);
    if (result == READ_OK && !read_output(output, &job, verdict, why)) {
        result = READ_UNREADABLE;
    }
    memory_release(&memory);
    return result;
}

/* The jury's answer is checked first, so that its mistake never falls on a contestant. */
static Outcome judge_output(const Problem *problem, const char *input, const char *answer,
                            const char *output, Message *why) {
    Verdict verdict;
    Message cause;
    if (compare(problem, input, answer, &verdict, &cause) != READ_OK) {
        snprintf(why->text, sizeof why->text, "the jury's files are at fault: %.900s", cause.text);
        return JURY_AT_FAULT;
    }
    if (verdict.finding != FINDING_ACCEPTED) {
        snprintf(why->text, sizeof why->text, "the jury's answer file disagrees with solverd: %s",
                 verdict.message);
        return JURY_AT_FAULT;
    }
    ReadResult result = compare(problem, input, output, &verdict, why);
    if (result != READ_OK) {
        /* testlib takes an output file that is missing for the contestant's fault. */
        return result == READ_UNREADABLE && output ? MALFORMED : JURY_AT_FAULT;
    }
    snprintf(why->text, sizeof why->text, "%s", verdict.message);
    return verdict.finding == FINDING_ACCEPTED         ? RIGHT
           : verdict.finding == FINDING_NOT_AN_INTEGER ? MALFORMED
                                                       : WRONG;
}

static bool write_feedback(const char *path, const Message *message) {
    FILE *file = fopen(path, "w");
    bool written = file && fprintf(file, "%s\n", message->text) > 0;
    if ((file && fclose(file) != 0) || !written) {
        return complain("cannot write %s: %s", escape(bytes_of(path)).text, strerror(errno));
    }
    return true;
}

static int check_as_kattis(const Problem *problem, char **files) {
    if (!files[0] || !files[1] || !files[2]) {
        complain("--as kattis needs INPUT ANSWER FEEDBACK_DIR, and the output on standard input");
        return EXIT_USAGE;
    }
    Message why;
    Outcome outcome = judge_output(problem, files[0], files[1], NULL, &why);
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/judgemessage.txt", files[2]);
    bool written = write_feedback(path, &why);
    if (outcome == JURY_AT_FAULT) {
        complain("%s", why.text);
    }
    return outcome == JURY_AT_FAULT || !written ? EXIT_BAD
           : outcome == RIGHT                   ? KATTIS_YES
                                                : KATTIS_NO;
}

/* testlib's exit codes are the values of Outcome. Hydro reads the words at the start of stderr. */
static int check_as_testlib(const Problem *problem, char **files) {
    static const char *const words[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
    if (!files[0] || !files[1] || !files[2]) {
        fprintf(stderr, "FAIL --as testlib needs INPUT OUTPUT ANSWER [REPORT]\n");
        return TESTLIB_FAIL;
    }
    Message why;
    Outcome outcome = judge_output(problem, files[0], files[2], files[1], &why);
    fprintf(stderr, "%s %s\n", words[outcome], why.text);
    return !files[3] || write_feedback(files[3], &why) ? (int)outcome : TESTLIB_FAIL;
}

int command_check(char **words) {
    JudgeCall call;
    if (!parse_call(words, 3, &call)) {
        return call.judge == JUDGE_TESTLIB ? TESTLIB_FAIL : EXIT_USAGE;
    }
    if (call.judge != JUDGE_NONE) {
        return call.judge == JUDGE_KATTIS ? check_as_kattis(call.problem, call.operands.rest)
                                          : check_as_testlib(call.problem, call.operands.rest);
    }
    const char *input = call.operands.operands[1];
    const char *output = call.operands.operands[2];
    if (!output || (strcmp(input, "-") == 0 && strcmp(output, "-") == 0)) {
        complain("check needs an INPUT and an OUTPUT, of which only one can be standard input");
        return EXIT_USAGE;
    }
    Verdict verdict;
    Message why;
    ReadResult result = compare(call.problem, input, output, &verdict, &why);
    if (result != READ_OK) {
        complain("%s", why.text);
        return result == READ_UNREADABLE ? EXIT_USAGE : EXIT_BAD;
    }
    printf("%s: %s\n", verdict_name(&verdict), verdict.message);
    return verdict.finding == FINDING_ACCEPTED ? EXIT_OK : EXIT_BAD;
}
