/* The rules, bounds and explanation of siege. */
#include <stdlib.h>

#include "tests/support/rules.h"

#define ROWS "0000000000\n0000000000\n0000000000\n0000000000\n0000000000\n0000000000\n"
#define EMPTY_ROWS ROWS "0000000000\n"
#define EMPTY_CAMP EMPTY_ROWS "0000000000\n0000000000\n0000000000\n"
#define EIGHT_KINDS "1 1 1\n2 1 1\n3 1 1\n4 1 1\n5 1 1\n6 1 1\n7 1 1\n8 1 1\n"

static const char *random_siege(Random *random) {
    int kinds = random_in(random, 1, 6);
    int commands = random_in(random, 0, 80);
    int width = random_in(random, 3, 10);
    int filled = random_in(random, 0, 10);
    Text text = {0};
    text_print(&text, "%d %d\n", kinds, commands);
    for (int id = kinds; id > 0; id--) {
        int attack = random_in(random, 1, 100);
        text_print(&text, "%d %d %d\n", id, attack, random_in(random, 1, id % 2 ? 3 : 10));
    }
    for (int cell = 0; cell < 100; cell++) {
        bool stands = cell % 10 < width && random_in(random, 1, 10) <= filled;
        text_print(&text, cell % 10 == 9 ? "%d\n" : "%d", stands ? random_in(random, 1, kinds) : 0);
    }
    while (commands-- > 0) {
        int op = random_in(random, 1, 2);
        int column = random_in(random, 1, width);
        text_print(&text, "%d %d %d\n", op, column, random_in(random, 1, op == 1 ? 10 : kinds));
    }
    return text.data;
}

START_TEST(random_inputs_agree_with_the_literal_solver) {
    ck_assert_int_gt(assert_random_inputs_agree("siege", random_siege, "no-cascade"), 0);
}
END_TEST

static const char *with_soldiers(int count) {
    Text lines = {0};
    for (int id = 1; id <= count; id++) {
        text_print(&lines, "%d 1 1\n", id);
    }
    return format("%d 0\n%s" EMPTY_CAMP, count, text_bytes(lines).data);
}

static const char *with_commands(int count) {
    return format("1 %d\n1 100 1\n" EMPTY_CAMP "%s", count, repeated("2 10 1\n", count));
}

static const Bound bounds[] = {
    {"/soldiers", NULL, {1, 9}, {1, 9}, with_soldiers},
    {"/commands", NULL, {0, 1000000}, {0, 1000}, with_commands},
    {"/soldiers/0/id", "1 0\n@ 1 1\n" EMPTY_CAMP, {1, 1}, {1, 1}},
    {"/soldiers/0/attack", "1 0\n1 @ 1\n" EMPTY_CAMP, {1, 100}, {1, 100}},
    {"/soldiers/0/charge", "1 0\n1 1 @\n" EMPTY_CAMP, {1, 10}, {1, 10}},
    {"/commands/0/column", "1 1\n1 1 1\n" EMPTY_CAMP "1 @ 1\n", {1, 10}, {1, 10}},
    {"/commands/0/row", "1 1\n1 1 1\n" EMPTY_CAMP "1 1 @\n", {1, 10}, {1, 10}},
    {"/commands/0/kind", "8 1\n" EIGHT_KINDS EMPTY_CAMP "2 1 @\n", {1, 8}, {1, 8}},
    {"/commands/0/kind", "9 1\n9 1 1\n" EIGHT_KINDS EMPTY_CAMP "2 1 @\n", {1, 9}, {1, 9}},
};

START_TEST(bounds_hold) {
    assert_bound("siege", &bounds[_i]);
}
END_TEST

static const Refusal refusals[] = {
    {"/siege", "2 0\n1 1 1\n1 1 1\n" EMPTY_CAMP, "broken-rule", "/soldiers/1/id", "3", "repeated"},
    {"/siege", "1 0\n2 1 1\n" EMPTY_CAMP, "out-of-range", "/soldiers/0/id", "2", "from 1 to 1"},
    {"/siege", "1 1\n1 1 1\n" EMPTY_CAMP "2 1 2\n", "out-of-range", "/commands/0/kind", "13",
     "kind is 2"},
    {"/siege", "1 0\n1 1 1\n" EMPTY_ROWS "0020000000\n0000000000\n0000000000\n", "out-of-range",
     "/camp/7", "10", "row 8, column 3"},
    {"/siege", "1 0\n1 1 1\n000000000\n", "invalid-text", "/camp/0", "3", "after 9 digits"},
    {"/siege", "1 0\n1 1 1\n00000000000\n", "invalid-text", "/camp/0", "3", "must be 10 digits"},
    {"/siege", "1 0\n1 1 1\n" EMPTY_ROWS "0000000000\n", "invalid-text", NONE, "11",
     "8 of the 10 rows"},
    {"/siege",
     "1 0\n1 1 "
     "1\n1110000000\n1110000000\n1110000000\n1110000000\n1110000000\n1110000000\n0000000000\n000000"
     "0000\n0000000000\n0000000000\n",
     "broken-rule", "/camp", "3", "minute 0 an attack formation in column 1"},
    {"/siege", "{'camp':['0']}", "wrong-type", "/camp/0", NONE, "a string of 10 digits"},
    {"/siege", "{'camp':[0]}", "wrong-type", "/camp/0", NONE, "is 0"},
    {"/siege", "{'camp':['0000000000']}", "out-of-range", "/camp", NONE, "it must have 10"},
    {"/siege", "{'commands':[{'op':'add','column':1,'row':1}]}", "unknown-member",
     "/commands/0/row", NONE, "op, column, kind"},
    {"/siege", "{'commands':[{'column':1,'row':1}]}", "missing-member", "/commands/0/op", NONE,
     "\"op\""},
    {"/siege", "{'commands':[{'op':1}]}", "wrong-type", "/commands/0/op", NONE,
     "\"remove\", \"add\""},
};

START_TEST(bad_input_is_refused_with_its_place) {
    assert_refusal(&refusals[_i]);
}
END_TEST

static const Invalid faults[] = {
    {"siege", "1 2\n1 1 1\n" EMPTY_CAMP "1 1 1\n2 1 1\n", "13",
     "in minute 1 an empty cell is removed", true, "small"},
    {"siege", "1 0\n1 1 1\n0000000000\n0100000000\n0000000000\n" EMPTY_ROWS, "3",
     "column 2 of the camp is a gap", true, "small"},
    {"siege",
     "3 2\n1 1 1\n2 1 1\n3 1 "
     "5\n1210000000\n2120000000\n1220000000\n1000000000\n3000000000\n3000000000\n2000000000\n300000"
     "0000\n0000000000\n0000000000\n1 1 2\n2 9 1\n",
     "16", "in minute 2 a launch leads to a new attack", true, "large"},
    {"siege", "1 0\n1 1 1\n0 0 0 0 0 0 0 0 0 0\n0000000000\n0000000000\n0000000000\n" ROWS, "3",
     "no spaces", true},
    {"siege", "1 0\n1 1 1\n0000000000\n1000000000\n0100000000\n0010000000\n" ROWS, "4",
     "a defence formation", true},
    {"siege", "1 0\n1 1 1\n1000000000\n1000000000\n0000000000\n1000000000\n" ROWS, "3",
     "an attack formation", true},
    {"siege", "3 0\n3 1 1\n1 0 1\n", "3", "attack is 0", false},
};

START_TEST(the_first_fault_is_reported) {
    assert_invalid(&faults[_i]);
}
END_TEST

static const char *board(Text story, const char *path) {
    return replaced(replaced(replaced(member(story, path), "[\"", ""), "\",\"", "\n"), "\"]", "\n");
}

START_TEST(siege_shows_the_six_boards) {
    Text story = post("/siege/explain", sample_of("siege").input).body;
    Text boards = {0};
    for (int minute = 1; minute <= 5; minute++) {
        assert_same(member(story, format("minutes/%d/minute", minute - 1)), format("%d", minute));
        text_print(&boards, "after command %d\n%s\n", minute,
                   board(story, format("minutes/%d/camp", minute - 1)));
    }
    text_print(&boards, "at the end\n%s", board(story, "final_camp"));
    assert_same(boards.data, fixture("siege/sample.boards"));
    assert_same(member(story, "total"), "1034");
    assert_has(post_for_text("/siege/explain", sample_of("siege").input).body.data,
               "Total damage: 1034\n");
}
END_TEST

START_TEST(siege_events_add_up) {
    const char *input = generated("siege", _i ? "edge" : "max", _i, "text/plain");
    json_t *story = json_loads(post("/siege/explain", input).body.data, 0, NULL);
    const json_t *minutes = json_object_get(story, "minutes");
    json_int_t total = 0;
    for (size_t i = 0; i < json_array_size(minutes); i++) {
        const json_t *events = json_object_get(json_array_get(minutes, i), "events");
        json_int_t launches = 0;
        json_int_t multiplier = 0;
        for (size_t j = 0; j < json_array_size(events); j++) {
            const json_t *event = json_array_get(events, j);
            total += json_integer_value(json_object_get(event, "damage"));
            if (json_object_get(event, "multiplier")) {
                multiplier = json_integer_value(json_object_get(event, "multiplier"));
                launches++;
            }
        }
        ck_assert_int_eq(multiplier, launches);
        ck_assert_int_eq(json_integer_value(json_object_get(json_array_get(minutes, i), "total")),
                         total);
    }
    assert_same(format("%lld\n", total), literal_output(problem_named("siege"), input, NO_CAUSE));
    json_decref(story);
}
END_TEST

START_TEST(explanations_have_a_stated_limit) {
    assert_explain_limit("/siege/explain", with_commands, 10000);
}
END_TEST

/* Each case tests a ruling, so a group that needs none must refuse it. */
static const char *const disputed[][2] = {
    {"two-runs-in-a-row", "form at once"},
    {"two-runs-in-a-pass", "form at once"},
    {"matches-on-one-snapshot", "form at once"},
    {"charging-soldiers-make-no-wall", "a charging soldier"},
    {"add-to-full-column", "a full column"},
};

START_TEST(a_game_that_takes_a_ruling_belongs_in_the_last_group) {
    const char *input = fixture(format("siege/%s.in", disputed[_i][0]));
    assert_has(member(post("/siege/validate?group=large", input).body, "error/detail"),
               disputed[_i][1]);
    assert_same(member(post("/siege/validate?group=rulings", input).body, "valid"), "true");
    assert_same(member(post("/siege/validate?group=small", sample_of("siege").input).body, "valid"),
                "true");
}
END_TEST

/* The referee knows nothing of the readings, so each is a test of it. */
START_TEST(no_reading_changes_a_game_that_the_referee_passes) {
    const Problem *siege = problem_named("siege");
    int passed = 0;
    for (unsigned seed = 0; seed < 1500; seed++, texts_free()) {
        const char *input = generated("siege", "tiny", seed, "text/plain");
        if (strcmp(member(post("/siege/validate?group=large", input).body, "valid"), "true") != 0) {
            continue;
        }
        passed++;
        const char *right = literal_output(siege, input, NO_CAUSE);
        for (size_t cause = 0; cause < siege->literal->cause_count; cause++) {
            if (siege->literal->causes[cause].kind == CAUSE_RULING) {
                assert_same(literal_output(siege, input, cause), right);
            }
        }
    }
    ck_assert_int_gt(passed, 300);
}
END_TEST

void add_tests(TCase *tests) {
    ADD_TABLE(tests, a_game_that_takes_a_ruling_belongs_in_the_last_group, disputed);
    tcase_add_test(tests, no_reading_changes_a_game_that_the_referee_passes);
    tcase_add_test(tests, random_inputs_agree_with_the_literal_solver);
    ADD_TABLE(tests, bounds_hold, bounds);
    ADD_TABLE(tests, bad_input_is_refused_with_its_place, refusals);
    ADD_TABLE(tests, the_first_fault_is_reported, faults);
    tcase_add_test(tests, siege_shows_the_six_boards);
    tcase_add_loop_test(tests, siege_events_add_up, 0, 9);
    tcase_add_test(tests, explanations_have_a_stated_limit);
}
