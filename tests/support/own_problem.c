#include "tests/support/own_problem.h"

void make_problem(const char *command) {
    Ran ran = shell(format(
        "put() { f=$1; shift; mkdir -p \"$(dirname \"$f\")\"; printf '%%s\\n' \"$@\" > \"$f\"; }; "
        "pair() { put \"$1.in\" $2; put \"$1.ans\" $(($2 * 2)); }; set -e; mkdir -p p; cd p; %s",
        command));
    ck_assert_msg(ran.code == 0, "%s", ran.err);
}

Text grade_problem(const char *arguments) {
    return shell_json(format("solverd grade ./p --json %s", arguments));
}
