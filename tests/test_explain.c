/* Explanations, against the statements' worked samples and the naive solvers. */
#include "tests/naive/naive.h"
#include "tests/support/suite.h"

static const char *board(Text story, const char *path) {
    return replaced(replaced(replaced(member(story, path), "[\"", ""), "\",\"", "\n"), "\"]", "\n");
}

START_TEST(siege_shows_the_six_boards) {
    Text story = post("/siege/explain", sample(SIEGE).input).body;
    Text boards = {0};
    for (int minute = 1; minute <= 5; minute++) {
        assert_same(member(story, format("minutes/%d/minute", minute - 1)), format("%d", minute));
        text_print(&boards, "after command %d\n%s\n", minute,
                   board(story, format("minutes/%d/camp", minute - 1)));
    }
    text_print(&boards, "at the end\n%s", board(story, "final_camp"));
    assert_same(boards.data, fixture("siege/sample.boards"));
    assert_same(member(story, "total"), "1034");
    assert_has(post_for_text("/siege/explain", sample(SIEGE).input).body.data,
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
    assert_same(format("%lld\n", total), naive_siege.solve(input, 0));
    json_decref(story);
}
END_TEST

START_TEST(delivery_tells_each_persons_story) {
    Text story = post("/delivery/explain", sample(DELIVERY).input).body;
    assert_same(member(story, "people/3"), "{\"person\":4,\"x\":2,\"y\":0,\"deadline\":10,\"served_"
                                           "at\":14,\"lateness\":4,\"passes\":2,\"result\":12}");
    assert_same(member(story, "people/4/served_at"), "null");
    assert_same(member(story, "people/4/result"), "-1");
    assert_same(member(story, "route/2"), "{\"x\":-1,\"y\":0,\"time\":7}");
    assert_has(post_for_text("/delivery/explain", sample(DELIVERY).input).body.data,
               "12 = (2 + 1) * 4");
}
END_TEST

static int number_at(Text story, const char *path, const char *name) {
    return (int)strtol(member(story, format("%s/%s", path, name)), NULL, 10);
}

static void assert_module(const char *module, int index, int energy) {
    Text story = post(format("/reactor/explain?module=%s", module), sample(REACTOR).input).body;
    ck_assert_int_eq(number_at(story, "module", "index"), index);
    ck_assert_int_eq(number_at(story, "module", "energy"), energy);
    for (int i = 0; i < 3; i++) {
        energy -= number_at(story, format("module/activations/%d", i), "energy");
    }
    ck_assert_int_eq(energy, 0);
    /* The naive solver confirms where that module stands. */
    const char *alone = naive_reactor.solve(format("4 1\n%s 1 1\n", replaced(module, ",", " ")), 0);
    ck_assert_int_eq((strchr(alone, '1') - alone) / 2, index);
}

START_TEST(the_reactor_layout_names_every_module) {
    Text story = post("/reactor/explain", sample(REACTOR).input).body;
    const char *energies = sample(REACTOR).output;
    int index = 0;
    for (int column = 0; column < 7; column++) {
        ck_assert_int_eq(number_at(story, format("columns/%d", column), "index"), index);
        for (int part = 0; part < 2; part++) {
            const char *run = format("columns/%d/runs/%d", column, part);
            for (int i = 0; i < number_at(story, run, "count"); i++) {
                assert_module(format("%d,%d,%d",
                                     number_at(story, run, "x") + i * number_at(story, run, "dx"),
                                     number_at(story, run, "y") + i * number_at(story, run, "dy"),
                                     number_at(story, run, "z") + i * number_at(story, run, "dz")),
                              index++, next_int(&energies));
            }
        }
    }
    ck_assert_int_eq(index, 37);
    assert_module("3,2,3", 19, 9);
}
END_TEST

START_TEST(a_module_outside_is_refused) {
    static const char *const modules[] = {"4,0,0", "0,0",   "0,0,0,0",        "-1,0,0",
                                          "",      "a,b,c", "99999999999,0,0"};
    for (size_t i = 0; i < COUNT_OF(modules); i++) {
        Answer answer =
            post(format("/reactor/explain?module=%s", modules[i]), sample(REACTOR).input);
        ck_assert_int_eq(answer.status, 400);
        assert_has(answer.body.data, "each from 0 to 3");
    }
}
END_TEST

/* The wordiest inputs at each limit, which also tries the memory that an explanation claims. */
static const char *with_records(int problem, int count) {
    const char *camp = repeated("0000000000\n", 10);
    return problem == DELIVERY ? format("0 %d\n%s", count, repeated("W 100000\n", count))
           : problem == SIEGE
               ? format("1 %d\n1 100 1\n%s%s", count, camp, repeated("2 10 1\n", count))
               : format("2600 %d\n%s", count, repeated("2599 2598 1000 1000000000 5000\n", count));
}

START_TEST(explanations_have_a_stated_limit) {
    static const int limits[] = {100000, 10000, 300000};
    const char *route =
        format("%s/explain%s", sample(_i).route, _i == REACTOR ? "?module=0,0,0" : "");
    ck_assert_int_eq(post(route, generated(sample(_i).problem, "max", 1, NULL)).status, 200);
    ck_assert_int_eq(post(route, with_records(_i, limits[_i])).status, 200);
    ck_assert_int_eq(post_for_text(route, with_records(_i, limits[_i])).status, 200);
    Answer answer = post(route, with_records(_i, limits[_i] + 1));
    ck_assert_int_eq(answer.status, 422);
    assert_has(answer.body.data, format("only up to %d", limits[_i]));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, siege_shows_the_six_boards);
    tcase_add_loop_test(tests, siege_events_add_up, 0, 9);
    tcase_add_test(tests, delivery_tells_each_persons_story);
    tcase_add_test(tests, the_reactor_layout_names_every_module);
    tcase_add_test(tests, a_module_outside_is_refused);
    tcase_add_loop_test(tests, explanations_have_a_stated_limit, 0, PROBLEMS);
}
