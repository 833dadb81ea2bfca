/* The readers and their fast paths against slower ways to the same result. */
#include "solvers/core/random.h"
#include "tests/support/agree.h"
#include "tests/support/suite.h"

static Bytes mutated(const char *document, Random *random) {
    static const char *const insertions[] = {
        "{",          "}",       "[",        "]",        ",",
        ":",          "\"",      "\\",       " ",        "\n",
        "\r",         "-",       "0",        "7",        ".0",
        ".5",         "e1",      "null",     "\"x\":1,", "\"op\":\"add\",",
        "\"row\":1,", "\\u0041", "\xc3\xa9", "\xff",     "99999999999"};
    Text text = {0};
    Bytes rest = bytes_of(document);
    for (int edits = random_in(random, 0, 2); edits > 0; edits--) {
        Bytes kept = bytes_first(rest, random_in(random, 0, (int32_t)rest.size));
        text_add(&text, kept);
        rest = bytes_after(rest, size_min(rest.size, kept.size + random_in(random, 0, 2)));
        if (random_one_in(random, 50)) {
            text_add(&text, (Bytes){"", 1});
        } else if (!random_one_in(random, 4)) {
            text_add(&text, bytes_of(RANDOM_ITEM(random, insertions)));
        }
    }
    text_add(&text, rest);
    return text_bytes(text);
}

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

static const char *const respellings[][2] = {
    {" ", " "},  {" ", "  \t "}, {"\n", "   \r\n"},  {"\n", "\n\n"}, {"\n", "\r"}, {" ", "\n"},
    {"\n", " "}, {" ", ".0 "},   {" ", ".000e+00 "}, {" ", " +"},    {"E", "e"},   {"0 ", "e1 "}};

/* A form feed after each value turns the fast path off, and changes nothing else. */
START_TEST(the_text_fast_path_agrees_with_the_general_reader) {
    for (unsigned seed = 0; seed < 10000; seed++, texts_free()) {
        const char *route = format("/%s", problems[_i]->name);
        const char *const *change = respellings[seed % COUNT_OF(respellings)];
        const char *text = generated(problems[_i]->name, "tiny", seed, "text/plain");
        text = mutated(replaced(text, change[0], change[1]), &(Random){seed}).data;
        const char *slow =
            replaced(replaced(replaced(text, " ", "\f"), "\r", "\f\r"), "\n", "\f\n");
        if (is_digit(text[0])) {
            assert_same(post(route, text).body.data,
                        post(route, replaced(slow, "\r\f\n", "\r\n")).body.data);
        }
    }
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
    tcase_add_loop_test(tests, a_broken_rule_has_its_line_in_every_layout, 0, 4);
    tcase_add_test(tests, members_may_come_in_any_order_in_each_record);
    tcase_add_loop_test(tests, long_inputs_do_not_depend_on_their_pieces, 0, 5);
}
