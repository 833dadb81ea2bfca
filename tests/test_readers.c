/* The readers and their fast paths against slower ways to the same result. */
#include "tests/support/agree.h"
#include "tests/support/mutate.h"
#include "tests/support/suite.h"

START_TEST(json_agrees_with_json_loadb) {
    const Problem *problem = problems[_i];
    int statuses[500] = {0};
    for (unsigned seed = 0; seed < 10000; seed++, texts_free()) {
        Random random = {seed};
        const char *json = generated(problem->name, "tiny", seed, NULL);
        json = seed % 3 ? json : replaced(json, "},", seed % 9 ? ".0}," : ".00e+0},");
        json = seed % 5 ? json : replaced(replaced(json, "\"E\"", "\"e\""), "add", "Add");
        Bytes body =
            mutated(seed % 2 ? json : replaced(replaced(json, ",", ",\n  "), ":", ": "), &random);
        Answer answer;
        const char *fault = disagreement_in_pieces(
            (Question){format("/%s", problem->name), body, .piece = 1 + seed % 97, .brief = true},
            &answer);
        fault = fault ? fault : disagreement_with_jansson(problem, body, answer);
        ck_assert_msg(!fault, "%s: %s", body.data, fault);
        statuses[answer.status]++;
    }
    ck_assert(statuses[200] > 1000 && statuses[400] > 1000 && statuses[422] > 500);
}
END_TEST

#define NO_BREAK_SPACE "\xc2\xa0"

static const char *const respellings[][2] = {{" ", " "},
                                             {" ", "  \t "},
                                             {"\n", "   \r\n"},
                                             {"\n", "\n\n"},
                                             {"\n", "\r"},
                                             {" ", "\n"},
                                             {"\n", " "},
                                             {" ", ".0 "},
                                             {" ", ".000e+00 "},
                                             {" ", " +"},
                                             {"E", "e"},
                                             {"0 ", "e1 "},
                                             {" ", NO_BREAK_SPACE},
                                             {" ", ".00000000000000000e+00 "},
                                             {" ", ".000000 "},
                                             {" ", ". "},
                                             {" ", " 00"},
                                             {"0 ", ".00e+001 "},
                                             {" 0 ", " -0 "},
                                             {" 0 ", " .0 "}};

/* A form feed after each value turns the fast path off, and changes nothing else. */
static const char *with_form_feeds(const char *text) {
    text = replaced(replaced(text, " ", "\f"), NO_BREAK_SPACE, "\f");
    return replaced(replaced(replaced(text, "\r", "\f\r"), "\n", "\f\n"), "\r\f\n", "\r\n");
}

START_TEST(the_text_fast_path_agrees_with_the_general_reader) {
    for (unsigned seed = 0; seed < 10000; seed++, texts_free()) {
        const char *route = format("/%s", problems[_i]->name);
        const char *const *change = respellings[seed % COUNT_OF(respellings)];
        const char *text = generated(problems[_i]->name, "tiny", seed, "text/plain");
        text = mutated(replaced(text, change[0], change[1]), &(Random){seed}).data;
        if (is_digit(text[0])) {
            assert_same(post(route, text).body.data, post(route, with_form_feeds(text)).body.data);
        }
    }
}
END_TEST

/* Enough records for a pattern to be learnt and matched in two lanes, with values of every length.
 */
static const char *many_records(Random *random) {
    Text text = {0};
    text_print(&text, "12 700\n");
    for (int i = 0; i < 700; i++) {
        text_print(&text, "%d 0 %d %d %d\n", random_in(random, 0, 11), random_in(random, 0, 11),
                   1 + (random_in(random, 0, 999999999) >> random_in(random, 0, 30)),
                   random_in(random, 1, 5000));
    }
    return text.data;
}

/* The byte count of a piece that is too short for any pattern. */
enum { SHORT_PIECE = 61 };

START_TEST(repeated_json_records_agree_with_json_loadb) {
    static const char *const changes[][2] = {
        {",", ","},     {",", ", "},   {",", ",\n            "}, {"},", ".0},"},
        {"},", "e0},"}, {":0", ":-0"}, {",\"", ".000000,\""},    {":", " :\n "},
        {"0,", ".0E1,"}};
    int right = 0;
    for (unsigned seed = 0; seed < 1200; seed++, texts_free()) {
        Random random = {seed};
        const char *const *change = changes[seed % COUNT_OF(changes)];
        const char *json = as_request("reactor", many_records(&random));
        Bytes body = mutated(replaced(json, change[0], change[1]), &random);
        Answer answer;
        const char *fault = disagreement_in_pieces(
            (Question){"/reactor", body, .piece = SHORT_PIECE, .brief = true}, &answer);
        fault = fault ? fault : disagreement_with_jansson(problem_named("reactor"), body, answer);
        ck_assert_msg(!fault, "seed %u: %s", seed, fault);
        right += answer.status == 200;
    }
    ck_assert(right > 300 && right < 900);
}
END_TEST

START_TEST(repeated_text_records_agree_with_the_general_reader) {
    int right = 0;
    for (unsigned seed = 0; seed < 2400; seed++, texts_free()) {
        Random random = {seed};
        const char *const *change = respellings[seed % COUNT_OF(respellings)];
        const char *text =
            mutated(replaced(many_records(&random), change[0], change[1]), &random).data;
        Answer answer = post("/reactor", text);
        if (is_digit(text[0])) {
            assert_same(answer.body.data, post("/reactor", with_form_feeds(text)).body.data);
        }
        right += answer.status == 200;
        Question strictly = {"/reactor/validate", bytes_of(text), .piece = SHORT_PIECE};
        ck_assert_pstr_eq(disagreement_in_pieces(strictly, &answer), NULL);
    }
    ck_assert(right > 600 && right < 1800);
}
END_TEST

/* Long enough to be parsed as it arrives, so every kind of token falls across the end of a piece.
 */
START_TEST(long_inputs_do_not_depend_on_their_pieces) {
    const char *text =
        format("3 6000\n%s", repeated("0 1 2 3 4000\n2 0 1 1000000000 5\n1 1 0 1 77\n", 2000));
    const char *json = as_request("reactor", text);
    const char *expected = post("/reactor", replaced(json, "\"x\"", "\"\\u0078\"")).body.data;
    ck_assert_int_eq(expected[0], '[');
    const char *bodies[] = {text, replaced(text, "\n", "\r\n"), replaced(text, " ", "\xe3\x80\x80"),
                            json, replaced(replaced(json, ",", ",\n          "), ":", ": ")};
    const char *broken = format("%.*s?\n", (int)strlen(bodies[_i]) - 3, bodies[_i]);
    const char *refusal = post("/reactor", broken).body.data;
    assert_has(refusal, _i < 3 ? "\"line\": 6001" : _i == 3 ? "\"line\": 1" : "\"line\": 30001");
    for (size_t step = 0; step < 120; step++) {
        size_t piece = step < 20 ? 1 + step : step < 70 ? 16384 + step : 40000 + step;
        assert_same(ask((Question){"/reactor", bytes_of(bodies[_i]), .piece = piece}).body.data,
                    expected);
        assert_same(ask((Question){"/reactor", bytes_of(broken), .piece = piece}).body.data,
                    refusal);
    }
}
END_TEST

/* Any of these values could stand for any field, so a wrong guess at a record's start would match.
 */
START_TEST(records_on_one_line_keep_their_bounds) {
    Random random = {_i};
    Text text = {0};
    text_print(&text, "12 3000");
    for (int i = 0; i < 5 * 3000; i++) {
        text_print(&text, "%c%d", i % 5 ? ' ' : '\n', random_in(&random, 1, 11));
    }
    assert_same(post("/reactor", replaced(text.data, "\n", " ")).body.data,
                as_array(literal_output(problem_named("reactor"), text.data, NO_CAUSE)));
}
END_TEST

/* A rule is checked after reading, so its line comes from the marks that the fast path leaves. */
START_TEST(a_broken_rule_has_its_line_in_every_layout) {
    static const char *const rows[][2] = {{"0 0 1 2 3\n\n", "2003"},
                                          {"0 0 1 2 3 ", "3"},
                                          {"0\n0\r\n1\r2 3\n", "4003"},
                                          {"0 0 1 2 3\n", "1003"}};
    const char *some = repeated(rows[_i][0], 1000);
    const char *text = format("2\n2001\n%s0 0 2 2 3\n%s", some, some);
    for (size_t piece = 0; piece < 2; piece++) {
        assert_same(
            member(ask((Question){"/reactor", bytes_of(text), .piece = piece * 999}).body, "line"),
            rows[_i][1]);
    }
}
END_TEST

START_TEST(members_may_come_in_any_order_in_each_record) {
    static const char *const members[] = {"\"x\":1", "\"y\":0", "\"z\":2", "\"radius\":2",
                                          "\"energy\":7"};
    Random random = {1};
    Text json = {0};
    for (int record = 0; record < 3000; record++) {
        int first = random_in(&random, 0, 4);
        int step = random_in(&random, 1, 4);
        for (int i = 0; i < 5; i++) {
            text_print(&json, "%s%s",
                       i        ? ","
                       : record ? "},{"
                                : "{",
                       members[(first + i * step) % 5]);
        }
    }
    assert_same(
        post("/reactor", format("{\"size\":3,\"activations\":[%s}]}", json.data)).body.data,
        as_array(literal_output(problem_named("reactor"),
                                format("3 3000\n%s", repeated("1 0 2 2 7\n", 3000)), NO_CAUSE)));
}
END_TEST

void add_tests(TCase *tests) {
    ADD_FOR_EACH_PROBLEM(tests, json_agrees_with_json_loadb);
    ADD_FOR_EACH_PROBLEM(tests, the_text_fast_path_agrees_with_the_general_reader);
    tcase_add_test(tests, repeated_json_records_agree_with_json_loadb);
    tcase_add_test(tests, repeated_text_records_agree_with_the_general_reader);
    tcase_add_loop_test(tests, records_on_one_line_keep_their_bounds, 0, 10);
    tcase_add_loop_test(tests, a_broken_rule_has_its_line_in_every_layout, 0, 4);
    tcase_add_test(tests, members_may_come_in_any_order_in_each_record);
    tcase_add_loop_test(tests, long_inputs_do_not_depend_on_their_pieces, 0, 5);
}
