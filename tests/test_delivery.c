/* The rules, bounds and explanation of delivery. */
#include <stdlib.h>

#include "api/builtin/seed.h"
#include "solvers/delivery/walk.h"
#include "tests/support/rules.h"

/* The robot stays in a small box, so it keeps meeting people. */
static const char *random_delivery(Random *random) {
    int reach = random_in(random, 1, 3);
    Text people = {0};
    bool taken[7][7] = {[3][3] = true};
    int count = 0;
    for (int tries = random_in(random, 0, 10); tries > 0; tries--) {
        int x = random_in(random, -reach, reach);
        int y = random_in(random, -reach, reach);
        if (!taken[x + 3][y + 3]) {
            taken[x + 3][y + 3] = true;
            text_print(&people, "%d %d %d\n", x, y, random_in(random, 1, 150));
            count++;
        }
    }
    int moves = random_in(random, 0, 120);
    Text text = {0};
    text_print(&text, "%d %d\n%s", count, moves, text_bytes(people).data);
    int at[2] = {0, 0};
    while (moves > 0) {
        int axis = random_in(random, 0, 1);
        int way = random_in(random, -reach, reach) - at[axis];
        if (way != 0) {
            text_print(&text, "%c %d\n", "WESN"[2 * axis + (way > 0)], abs(way));
            at[axis] += way;
            moves--;
        }
    }
    return text.data;
}

START_TEST(random_inputs_agree_with_the_literal_solver) {
    ck_assert_int_eq(assert_random_inputs_agree("delivery", random_delivery, "passes-at-most-one"),
                     0);
}
END_TEST

START_TEST(the_largest_delivery_value_is_exact) {
    /* Person 2 is passed on 199,998 moves and served by the last, at time 19,999,800,003. */
    const char *input =
        format("2 200000\n-1 0 1\n1 0 1\n%sW 1\nE 2\n", repeated("E 100000\nW 100000\n", 99999));
    assert_same(post("/delivery", input).body.data,
                format("[19999800000,%lld]", 199999LL * (19999800003LL - 1)));
}
END_TEST

START_TEST(the_largest_contest_input_agrees_with_the_literal_solver) {
    Text text = {0};
    text_print(&text, "300 10000\n");
    for (int i = 0; i < 300; i++) {
        text_print(&text, "%d 0 %d\n", 1 + i * 7 % 300, 1 + i * 100);
    }
    text_print(&text, "E 300\nW 300\nN 100000\nS 100000\n%s", repeated("E 30\nW 30\n", 4900));
    text_print(&text, "%s", repeated("E 300\nW 300\n", 98));
    assert_solves("delivery", text.data,
                  literal_output(problem_named("delivery"), text.data, NO_CAUSE));
}
END_TEST

static const char *with_people(int count) {
    Text text = {0};
    text_print(&text, "%d 1\n", count);
    for (int i = 1; i <= count; i++) {
        text_print(&text, "%d 1 1\n", i);
    }
    return format("%sE 1\n", text.data);
}

static const char *with_moves(int count) {
    return format("1 %d\n1 1 1\n%s", count, repeated("W 100000\n", count));
}

static const Bound bounds[] = {
    {"/people", NULL, {0, 100000}, {1, 300}, with_people},
    {"/moves", NULL, {0, 200000}, {1, 10000}, with_moves},
    {"/people/0/x", "1 1\n@ 1 1\nN 1\n", {-1000000, 1000000}, {-1000000, 1000000}},
    {"/people/0/y", "1 1\n1 @ 1\nN 1\n", {-1000000, 1000000}, {-1000000, 1000000}},
    {"/people/0/deadline", "1 1\n1 1 @\nN 1\n", {1, 1000000000}, {1, 1000000000}},
    {"/moves/0/distance", "1 1\n1 1 1\nN @\n", {1, 100000}, {1, 100000}},
};

START_TEST(bounds_hold) {
    assert_bound("delivery", &bounds[_i]);
}
END_TEST

static const Refusal refusals[] = {
    {"/delivery", "1 1\n1 0 1\nX 1\n", "out-of-range", "/moves/0/direction", "3",
     "one of \"N\", \"S\", \"E\", \"W\""},
    {"/delivery", "2 1\n1 0 1\nE 1\n", "invalid-text", "/people/1/x", "3",
     "item 2 of the 2 people"},
    {"/delivery", "1 0\n0 0 1\n", "broken-rule", "/people/0", "2", "origin"},
    {"/delivery", "4 0\n5 5 1\n1 2 1\n5 5 9\n1 2 1\n", "broken-rule", "/people/2", "4",
     "and so is person 1"},
    {"/delivery", "{'people':[],'moves':[{'direction':'E','distance':0}]}", "out-of-range",
     "/moves/0/distance", NONE, "distance is 0; it must be from 1 to 100000"},
};

START_TEST(bad_input_is_refused_with_its_place) {
    assert_refusal(&refusals[_i]);
}
END_TEST

START_TEST(delivery_tells_each_persons_story) {
    Text story = post("/delivery/explain", sample_of("delivery").input).body;
    assert_same(member(story, "people/3"),
                "{\"person\":4,\"x\":2,\"y\":0,\"deadline\":10,\"served_"
                "at\":14,\"lateness\":4,\"working\":\"(2 + 1) * 4\",\"passes\":2,\"result\":12}");
    assert_same(member(story, "people/4/served_at"), "null");
    assert_same(member(story, "people/4/result"), "-1");
    assert_same(member(story, "route/2"), "{\"x\":-1,\"y\":0,\"time\":7}");
    assert_has(post_for_text("/delivery/explain", sample_of("delivery").input).body.data,
               "12 = (2 + 1) * 4");
}
END_TEST

START_TEST(explanations_have_stated_limits) {
    assert_explain_limit("/delivery/explain", with_people, 10000);
    assert_explain_limit("/delivery/explain", with_moves, 100000);
}
END_TEST

START_TEST(max_delivery_is_long_and_serves_most_people) {
    Text story = post("/delivery/explain", generated("delivery", "max", 1, NULL)).body;
    ck_assert_int_gt(strtol(member(story, "route/10000/time"), NULL, 10), 900000000);
    ck_assert_int_gt(strtol(member(story, "people/0/served_at"), NULL, 10), 600000000);
    ck_assert_int_gt(strtol(member(story, "people/250/result"), NULL, 10), 0);
}
END_TEST

static const Invalid faults[] = {
    {"delivery", "1 2\n1 0 1\nE 40\nW 41\n", "4", "distance is 41; in the group short", true,
     "short"},
    {"delivery", "1 1\n1 0 1\nE 41\n", "3", "at most 40", true, "tiny"},
};

START_TEST(groups_have_their_limits) {
    assert_invalid(&faults[_i]);
    assert_invalid(&(Invalid){"delivery", fixture("delivery/past-32-bits.in"), "3",
                              "answer is 8060101809", true, "long"});
}
END_TEST

/* A walk by unit steps cannot stop early in the last 12 tests, and 32 bits fail just the last 6. */
START_TEST(the_groups_stop_what_they_are_meant_to) {
    for (int number = 9; number <= TEST_COUNT; number++) {
        Memory memory = {0};
        Fault fault = {0};
        Walk walk;
        const Delivery *delivery =
            test_of_seed(problem_named("delivery"), number, _i, &memory, &fault);
        ck_assert(delivery && walk_start(&walk, delivery, &memory, &fault));
        while (walk_move(&walk)) {
        }
        size_t count = delivery->people.count;
        int64_t last = walk.served == count ? walk.services[count - 1].time : walk.robot.time;
        int64_t largest = 0;
        for (size_t person = 0; person < count; person++) {
            int64_t result = walk_dissatisfaction(&walk, person);
            largest = result > largest ? result : largest;
        }
        memory_release(&memory);
        ck_assert_int_gt(last, 900000000);
        ck_assert(number < 15 ? largest <= INT32_MAX : largest > UINT32_MAX);
    }
}
END_TEST

/* The statement's table: person 4 is passed at times 2 and 4. */
START_TEST(a_persons_passes_are_listed) {
    const char *input = sample_of("delivery").input;
    Text reply = post("/delivery/explain?person=4", input).body;
    assert_same(member(reply, "pass_times"), "[2,4]");
    assert_same(member(reply, "people/3/working"), "(2 + 1) * 4");
    static const char *const wrong[] = {"0", "6", "", "+4", "4x", "99999999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_has(post(format("/delivery/explain?person=%s", wrong[i]), input).body.data,
                   "from 1 to 5");
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_persons_passes_are_listed);
    ADD_TABLE(tests, groups_have_their_limits, faults);
    tcase_add_loop_test(tests, the_groups_stop_what_they_are_meant_to, 1, SANITIZED ? 3 : 51);
    tcase_add_test(tests, random_inputs_agree_with_the_literal_solver);
    tcase_add_test(tests, the_largest_delivery_value_is_exact);
    tcase_add_test(tests, the_largest_contest_input_agrees_with_the_literal_solver);
    ADD_TABLE(tests, bounds_hold, bounds);
    ADD_TABLE(tests, bad_input_is_refused_with_its_place, refusals);
    tcase_add_test(tests, delivery_tells_each_persons_story);
    tcase_add_test(tests, explanations_have_stated_limits);
    tcase_add_test(tests, max_delivery_is_long_and_serves_most_people);
}
