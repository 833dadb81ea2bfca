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
        ck_assert(!strchr(prose.body.data, '{'));
    }
}
END_TEST

/* What the statements' notes say about their first samples. */
static const char *const told[][2] = {
    {"/delivery/explain", "time 14, having served 4 of 5"},
    {"/delivery/explain", "3 = (0 + 1) * 3\n"},
    {"/delivery/explain", "12 = (2 + 1) * 4\n"},
    {"/delivery/explain?person=4", "  at time 2\n  at time 4\n"},
    {"/siege/explain", "defence in row 10"},
    {"/siege/explain", "multiplier 2 (+40)\n  Damage so far: 930\n"},
    {"/siege/explain", "Damage so far: 200\n    ####003224\n    12C1003445\n"},
    {"/siege/explain", "Total damage: 1034\n"},
    {"/reactor/explain", "Modules: 37. Columns: 7"},
    {"/reactor/explain?module=1,0,1", "has energy 9.\n  +4 from activation 1"},
    {"/reactor/explain?module=1,0,1", "+2 from activation 3 at (1, 0, 0)"},
};

START_TEST(the_prose_tells_what_the_statement_tells) {
    const char *route = told[_i][0];
    Sample given = sample_of(format("%.*s", (int)strcspn(route + 1, "/"), route + 1));
    assert_has(post_for_text(route, given.input).body.data, told[_i][1]);
}
END_TEST

void add_tests(TCase *tests) {
    ADD_TABLE(tests, the_prose_tells_what_the_statement_tells, told);
    ADD_FOR_EACH_PROBLEM(tests, inputs_are_explained_as_json_and_prose);
}
