/* solverd validate and solverd check as a contest's judge calls them, with --as
 * (docs/exporting-to-a-judge.md).
 */
#pragma once

#include "cli/arguments.h"

typedef enum { JUDGE_NONE, JUDGE_KATTIS, JUDGE_TESTLIB } Judge;

enum { KATTIS_YES = 42, KATTIS_NO = 43, TESTLIB_FAIL = 3 };

#define FLAG_AS                                                                                    \
    { .name = "as", .ends_flags = true }

/* Reads the flag --as, after which the judge's own arguments are in `operands->rest`. */
MUST_USE bool parse_judge(const Flag *as, const Operands *operands, Judge *judge, Fault *fault);

/* Takes `--NAME VALUE` or `--NAME=VALUE` out of the judge's arguments, wherever it stands. Returns
 * the last value, or NULL. */
const char *take_judge_flag(char **arguments, const char *name);

/* Says on stderr that these arguments, which end with NULL, have no effect. */
void warn_of_ignored(char **arguments);

int check_as_kattis(const Problem *problem, char **arguments, Fault *fault);
int check_as_testlib(const Problem *problem, char **arguments, Fault *fault);
