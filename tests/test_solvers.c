/* Every problem's answers: against its cases, and against its literal solver. */
#include <glob.h>
#include <unistd.h>

#include "tests/support/rules.h"

START_TEST(cases_are_solved) {
    const Problem *problem = problems[_i];
    glob_t files;
    ck_assert_msg(
        glob(format("%s/tests/cases/%s/*.in", SOURCE_DIR, problem->name), 0, NULL, &files) == 0,
        "%s has no cases; add tests/cases/%s/sample.in and sample.ans, and others like them",
        problem->name, problem->name);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *path = files.gl_pathv[i];
        const char *answer_path = format("%.*sans", (int)strlen(path) - 2, path);
        ck_assert_msg(access(answer_path, R_OK) == 0, "add the expected answer, %s", answer_path);
        const char *input = read_file(path).data;
        const char *output = read_file(answer_path).data;
        const char *found = post_for_text(format("/%s", problem->name), input).body.data;
        ck_assert_msg(strcmp(found, output) == 0, "%s gives %.400s, not %.400s", path, found,
                      output);
        assert_solves(problem->name, input, output);
        assert_same(literal_output(problem, input, NO_CAUSE), output);
    }
    globfree(&files);
}
END_TEST

START_TEST(generated_inputs_agree_with_the_literal_solver) {
    const Problem *problem = problems[_i];
    for (unsigned run = 0; run < 100 * PROFILE_MAX; run++, texts_free()) {
        const char *input =
            generated(problem->name, profile_names[run / 100], run % 100, "text/plain");
        assert_solves(problem->name, input, literal_output(problem, input, NO_CAUSE));
    }
}
END_TEST

void add_tests(TCase *tests) {
    ADD_FOR_EACH_PROBLEM(tests, cases_are_solved);
    ADD_FOR_EACH_PROBLEM(tests, generated_inputs_agree_with_the_literal_solver);
}
