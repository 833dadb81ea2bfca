#include "tests/support/suite.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void assert_same_at(const char *found, const char *wanted, const char *file, int line) {
    size_t at = 0;
    while (found[at] && found[at] == wanted[at]) {
        at++;
    }
    size_t from = at > 100 ? at - 100 : 0;
    ck_assert_msg(found[at] == wanted[at], "%s:%d: at byte %zu, found <%.400s>, wanted <%.400s>",
                  file, line, at, found + from, wanted + from);
}

void assert_has_at(const char *text, const char *part, const char *file, int line) {
    ck_assert_msg(strstr(text, part), "%s:%d: <%.400s> is not in <%.1200s>", file, line, part,
                  text);
}

void assert_pinned(const char *name, const char *found) {
    ck_assert_msg(access(format("%s/tests/cases/%s", SOURCE_DIR, name), R_OK) == 0,
                  "once the generator is final, add tests/cases/%s with these lines:\n%s", name,
                  found);
    assert_same(found, fixture(name));
}

/* Whoever runs the tests may have exported settings for a server, such as SOLVERD_TOKEN. */
static void clear_settings(void) {
    char **kept = environ;
    for (char **variable = environ; *variable; variable++) {
        if (strncmp(*variable, "SOLVERD_", strlen("SOLVERD_")) != 0) {
            *kept++ = *variable;
        }
    }
    *kept = NULL;
}

int main(void) {
    clear_settings();
    /* malloc keeps large blocks for the next test, so that the kernel need not clear them again. */
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
    Suite *suite = suite_create("solverd");
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, 300); /* only to end a hang */
    add_tests(tests);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    /* check passes when a mistyped CK_RUN_CASE selects nothing. */
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
