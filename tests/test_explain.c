/* Every problem explains its inputs, within the memory that it claims. */
#include "tests/support/suite.h"

START_TEST(inputs_are_explained_as_json_and_prose) {
    const Problem *problem = problems[_i];
    const ExplainParameter *parameter = &problem->explain_parameter;
    const char *route = format("/%s/explain", problem->name);
    const char *routes[] = {
        route,
        parameter->name ? format("%s?%s=%s", route, parameter->name, parameter->example) : route};
    const char *inputs[] = {sample(_i).input, generated(problem->name, "max", 1, NULL)};
    for (size_t i = 0; i < 4; i++) {
        Answer document = post(routes[i / 2], inputs[i % 2]);
        json_t *parsed = json_loads(document.body.data, JSON_REJECT_DUPLICATES, NULL);
        ck_assert_msg(document.status == 200 && json_object_size(parsed) > 0, "%.400s",
                      document.body.data);
        json_decref(parsed);
        Answer prose = post_for_text(routes[i / 2], inputs[i % 2]);
        ck_assert_int_eq(prose.status, 200);
        assert_has(prose.body.data, "\n");
    }
}
END_TEST

void add_tests(TCase *tests) {
    ADD_FOR_EACH_PROBLEM(tests, inputs_are_explained_as_json_and_prose);
}
