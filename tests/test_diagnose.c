/* Diagnosis: the causes that reproduce an output, and no others. */
#include "tests/support/live.h"

#define FORM_TYPE "multipart/form-data; boundary=b"

static const char *form(const char *input, const char *output) {
    return format("--b\r\nContent-Disposition: form-data; name=input\r\n\r\n%s\r\n"
                  "--b\r\nContent-Disposition: form-data; name=output\r\n\r\n%s\r\n--b--",
                  input, output);
}

static Text diagnose(const char *problem, const char *input, const char *output, size_t piece) {
    Answer answer = ask((Question){format("/%s/diagnose", problem), bytes_of(form(input, output)),
                                   .content_type = FORM_TYPE, .piece = piece});
    ck_assert_msg(answer.status == 200, "%s", answer.body.data);
    return answer.body;
}

static bool names(Text reply, const char *id) {
    return strstr(member(reply, "causes"), format("\"id\":\"%s\"", id)) != NULL;
}

/* The expected list comes from comparing the literal solver's texts, with no digest or probe. */
START_TEST(just_the_causes_that_print_the_output_are_named) {
    const Problem *problem = problems[_i];
    const LiteralSolver *literal = problem->literal;
    size_t named = 0;
    for (unsigned seed = 1; seed <= (SANITIZED ? 1 : 4); seed++) {
        const char *input =
            generated(problem->name, seed % 2 ? "tiny" : "edge", seed, "text/plain");
        const char *right = literal_output(problem, input, NO_CAUSE);
        const char *outputs[MAX_CAUSES];
        for (size_t i = 0; i < literal->cause_count; i++) {
            outputs[i] = literal_output(problem, input, i);
        }
        for (size_t i = 0; i < literal->cause_count; i++) {
            Text reply = diagnose(problem->name, input, outputs[i], i % 3 * 7);
            bool evidence = strcmp(outputs[i], right) != 0 && strpbrk(outputs[i], "0123456789");
            for (size_t other = 0; other < literal->cause_count; other++) {
                bool due = evidence && strcmp(outputs[i], outputs[other]) == 0;
                ck_assert_msg(names(reply, literal->causes[other].id) == due, "%s for %s, seed %u",
                              literal->causes[other].id, literal->causes[i].id, seed);
            }
            named += evidence;
            assert_same(member(reply, "too_large_for_some_causes"), "false");
        }
    }
    ck_assert_uint_gt(named, 0);
}
END_TEST

START_TEST(a_right_output_and_junk_have_no_cause) {
    Sample given = sample(_i);
    const char *outputs[] = {given.output,
                             "",
                             "\n",
                             "hello",
                             "987654321",
                             "[]",
                             "\xff\xfe\x01",
                             repeated("9", 500),
                             format("%s x", given.output)};
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        assert_same(member(diagnose(given.problem, given.input, outputs[i], 0), "causes"), "[]");
    }
}
END_TEST

/* Changes to delivery's first sample, whose answer is 0 1 3 12 -1. */
static const struct {
    const char *output, *id;
} changed[] = {
    {"1 3 12 -1", "first-value-missing"},
    {"0 1 3 12", "last-value-missing"},
    {"5\n0 1 3 12 -1", "count-printed-first"},
    {"0 12 3 1 -1", "values-in-another-order"},
    {"[0, 1, 3, 12, -1]\n", "printed-as-a-list"},
    {"0,1,3,12,-1", "printed-as-a-list"},
    {"0 1 3.0 12.00 -1", "printed-as-decimals"},
    {"[0, 1, 3, 13, -1]", NULL},
    {"0 1 3.5 12 -1", NULL},
    {"0 12 3 1 -1 -1", NULL},
};

START_TEST(general_causes_are_named) {
    Text reply = diagnose("delivery", sample_of("delivery").input, changed[_i].output, 3);
    if (changed[_i].id) {
        ck_assert_msg(names(reply, changed[_i].id), "%s", reply.data);
    } else {
        assert_same(member(reply, "causes"), "[]");
    }
}
END_TEST

/* Each of 1,141 modules gets 1,000,001 x 4,999 = 4,999,004,999. That is 704,037,703 past 2^32. The
 * nearest float is 9,763,682 x 512. */
START_TEST(general_causes_work_where_simulation_cannot) {
    const char *input = format("20 1000001\n%s", repeated("0 0 0 99 4999\n", 1000001));
    Text reply = diagnose("reactor", input, repeated("704037703 ", 1141), 0);
    ck_assert(names(reply, "wraps-at-32-bits") && names(reply, "wraps-at-unsigned-32-bits"));
    assert_same(member(reply, "too_large_for_some_causes"), "true");
    ck_assert(
        names(diagnose("reactor", input, repeated("4999005184 ", 1141), 0), "rounded-to-float"));
}
END_TEST

/* The sample has five commands, and a launch in minute 6. */
START_TEST(a_siege_cause_has_the_minute_where_it_parts) {
    Text reply = diagnose("siege", sample_of("siege").input, "830", 0);
    assert_same(member(reply, "expected"), "1034");
    assert_has(member(reply, "causes/0/summary"), "The program seems to stop at the last command.");
    assert_same(member(reply, "causes/0/kind"), "mistake");
    assert_same(member(reply, "causes/0/minute"), "6");
    Ran ran = shell("echo 830 | solverd diagnose siege cases/siege/sample.in - --json");
    assert_same(ran.out, reply.data);
    ck_assert_int_eq(ran.code, 1);
    assert_has(shell("echo 830 | solverd diagnose siege cases/siege/sample.in -").out, "minute 6");
}
END_TEST

START_TEST(an_explanation_lists_the_rulings_that_matter) {
    assert_has(member(post("/siege/explain", fixture("siege/remove-empty-takes-a-minute.in")).body,
                      "rulings"),
               "\"removing-empty-takes-no-minute\"");
    assert_same(member(post("/siege/explain", fixture("siege/no-commands.in")).body, "rulings"),
                "[]");
    assert_same(member(post("/reactor/explain", sample_of("reactor").input).body, "rulings"),
                "(absent)");
}
END_TEST

/* Reactor's test 8 needs the most: it has all the activations, and is cheap to solve literally. */
START_TEST(the_largest_diagnosis_fits_the_documented_budget) {
    const size_t budget = (size_t)12 * 1024 * 1024;
    Answer graded = post("/reactor/grade", "{\"outputs\": {\"8\": \"300000\"}}");
    assert_has(graded.body.data, "\"energy-is-one\"");
    ck_assert_uint_le(graded.claim, budget);

    Answer test = ask((Question){.target = "/reactor/tests/8", .accept = "text/plain"});
    assert_has(diagnose("reactor", test.body.data, "300000", 0).data, "\"energy-is-one\"");
    Live live = live_start("--memory-budget 12MiB");
    HttpRequest request = {
        "/reactor/diagnose", form(test.body.data, "300000"), NULL, {"Content-Type: " FORM_TYPE}};
    assert_has(fetch(live, request).body.data, "\"energy-is-one\"");
    live_stop(live);
}
END_TEST

START_TEST(a_short_or_malformed_output_has_its_place) {
    assert_same(member(diagnose("delivery", sample_of("delivery").input, "0 1", 0), "right_values"),
                "2");
    assert_same(
        member(diagnose("delivery", sample_of("delivery").input, "0 1 3 x", 0), "right_values"),
        "3");
}
END_TEST

START_TEST(text_is_what_the_command_line_prints) {
    const char *body =
        format("{\"input\": %s, \"output\": [830]}", as_request("siege", sample_of("siege").input));
    static const char *const commands[] = {"check", "diagnose"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        Answer answer = post_for_text(format("/siege/%s", commands[i]), body);
        assert_has(answer.content_type, "text/plain");
        assert_has(answer.body.data, "expected 1034, found 830\n");
        assert_same(
            answer.body.data,
            shell(format("echo 830 | solverd %s siege cases/siege/sample.in -", commands[i])).out);
    }
}
END_TEST

/* The solver asks whether its work is still wanted once for each of the 5,199 columns. */
START_TEST(a_short_output_does_not_cost_the_whole_answer) {
    static const char *const outputs[] = {"1", "0 0", "x"};
    for (size_t i = 0; i < 2 * COUNT_OF(outputs); i++) {
        const char *body = format("{\"input\": \"2600 0\", \"output\": \"%s\"}", outputs[i / 2]);
        Question question = {i % 2 ? "/reactor/diagnose" : "/reactor/check", bytes_of(body),
                             .cancel_at = 200};
        ck_assert_uint_eq(ask(question).status, 200);
    }
}
END_TEST

START_TEST(check_prints_json_and_no_causes) {
    Ran ran = shell("echo 830 | solverd check siege cases/siege/sample.in - --json");
    assert_has(ran.out, "\"expected\": 1034, \"found\": 830");
    ck_assert(ran.code == 1 && !strstr(ran.out, "causes"));
}
END_TEST

void add_tests(TCase *tests) {
    ADD_FOR_EACH_PROBLEM(tests, just_the_causes_that_print_the_output_are_named);
    ADD_FOR_EACH_PROBLEM(tests, a_right_output_and_junk_have_no_cause);
    ADD_TABLE(tests, general_causes_are_named, changed);
    tcase_add_test(tests, general_causes_work_where_simulation_cannot);
    tcase_add_test(tests, a_siege_cause_has_the_minute_where_it_parts);
    tcase_add_test(tests, an_explanation_lists_the_rulings_that_matter);
    tcase_add_test(tests, the_largest_diagnosis_fits_the_documented_budget);
    tcase_add_test(tests, a_short_or_malformed_output_has_its_place);
    tcase_add_test(tests, text_is_what_the_command_line_prints);
    tcase_add_test(tests, a_short_output_does_not_cost_the_whole_answer);
    tcase_add_test(tests, check_prints_json_and_no_causes);
}
