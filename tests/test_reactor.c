/* The rules, bounds and explanation of reactor. */
#include <stdlib.h>

#include "solvers/reactor/sweep.h"
#include "tests/support/rules.h"

static const char *with_random_activations(Random *random, int size, int count) {
    Text text = {0};
    text_print(&text, "%d %d\n", size, count);
    while (count-- > 0) {
        for (int axis = 0; axis < 3; axis++) {
            text_print(&text, "%d ", random_one_in(random, 3) ? 0 : random_in(random, 0, size - 1));
        }
        int radius = random_in(random, 1, random_one_in(random, 10) ? 1000000000 : 2 * size + 1);
        text_print(&text, "%d %d\n", radius, random_in(random, 1, 5000));
    }
    return text.data;
}

static const char *random_reactor(Random *random) {
    int size = random_in(random, 1, 9);
    return with_random_activations(random, size, random_in(random, 0, 12));
}

START_TEST(random_inputs_agree_with_the_literal_solver) {
    ck_assert_int_eq(
        assert_random_inputs_agree("reactor", random_reactor, "skips-those-over-the-rim"), 0);
}
END_TEST

static const int batch_edges[] = {BATCH_SIZE - 1, BATCH_SIZE, BATCH_SIZE + 1, 2 * BATCH_SIZE + 7};

START_TEST(every_batch_of_activations_counts_once) {
    Random random = {_i};
    const char *input = with_random_activations(&random, 3, batch_edges[_i]);
    assert_same(post_for_text("/reactor", input).body.data,
                literal_output(problem_named("reactor"), input, NO_CAUSE));
}
END_TEST

static const size_t fill_rooms[] = {SMALLEST_FILL, SMALLEST_FILL + 1, 20000, 1000000};

START_TEST(an_answer_fills_buffers_of_any_size) {
    Random random = {_i};
    const char *input = with_random_activations(&random, 80, 50);
    const char *output = literal_output(problem_named("reactor"), input, NO_CAUSE);
    Question question = {"/reactor", bytes_of(input), .fill_room = fill_rooms[_i]};
    assert_same(ask(question).body.data, as_array(output));
    question.accept = "text/plain";
    assert_same(ask(question).body.data, output);
}
END_TEST

START_TEST(reactor_sums_pass_32_bits) {
    const char *input = format("2 500000\n%s", repeated("0 1 0 2 5000\n", 500000));
    assert_same(post("/reactor", input).body.data,
                "[2500000000,0,2500000000,2500000000,0,2500000000,0]");
}
END_TEST

START_TEST(the_largest_reactor_agrees_with_the_literal_solver) {
    const char *input =
        "2600 4\n2599 0 0 3000 7\n0 2599 2599 5198 11\n0 0 2599 1 5000\n5 9 0 2600 1\n";
    assert_same(post_for_text("/reactor", input).body.data,
                literal_output(problem_named("reactor"), input, NO_CAUSE));
}
END_TEST

/* The same 12 activations 25,000 times give 25,000 times the energy. */
START_TEST(the_largest_contest_input_agrees_with_the_literal_solver) {
    const char *twelve = "0 0 0 800 1\n799 0 0 900 2\n0 799 3 1598 3\n5 0 799 400 4\n"
                         "799 799 0 1 5\n0 400 799 777 6\n300 0 200 50 7\n0 1 1 1000000000 8\n"
                         "650 20 0 149 9\n0 798 798 2 10\n12 0 345 1200 11\n400 400 0 401 12\n";
    const char *once =
        literal_output(problem_named("reactor"), format("800 12\n%s", twelve), NO_CAUSE);
    Text scaled = {0};
    while (*once != '\n') {
        text_print(&scaled, scaled.size ? " %d" : "%d", 25000 * next_int(&once));
    }
    assert_solves("reactor", format("800 300000\n%s", repeated(twelve, 25000)),
                  format("%s\n", scaled.data));
}
END_TEST

static const char *with_activations(int count) {
    return format("1 %d\n%s", count, repeated("0 0 0 1 1\n", count));
}

static const Bound bounds[] = {
    {"/activations", NULL, {0, 3000000}, {1, 300000}, with_activations},
    {"/size", "@ 1\n0 0 0 1 1\n", {1, 2600}, {1, 800}},
    {"/activations/0/x", "5 1\n@ 0 0 1 1\n", {0, 4}, {0, 4}},
    {"/activations/0/y", "5 1\n0 @ 0 1 1\n", {0, 4}, {0, 4}},
    {"/activations/0/z", "800 1\n0 0 @ 1 1\n", {0, 799}, {0, 799}},
    {"/activations/0/radius", "1 1\n0 0 0 @ 1\n", {1, 1000000000}, {1, 1000000000}},
    {"/activations/0/energy", "1 1\n0 0 0 1 @\n", {1, 5000}, {1, 5000}},
};

START_TEST(bounds_hold) {
    assert_bound("reactor", &bounds[_i]);
}
END_TEST

static const Invalid faults[] = {
    {"reactor", "11 1\n0 0 0 1 1\n", "1", "size is 11; in the group tiny it must be at most 10",
     true, "tiny"},
    {"reactor", "101 1\n0 0 0 1 1\n", "1", "at most 100", true, "small"},
    {"reactor", "5 2\n0 2 0 3 1\n0 2 1 4 1\n", "3", "radius is 4, which reaches past the rim", true,
     "tiny"},
    {"reactor", "5 2\n0 0 0 5 1\n4 0 0 2 1\n", "3", "past the rim", true, "inside"},
    {"reactor", "5 2\n0 0 0 9 1\n0 0 1 1 1\n", "3", "it must be (0, 0, 0)", true, "centre"},
    {"reactor", "3 2\n0 0 0 1 1\n1 2 1 1 1\n", "3", "one of x, y and z", true},
    {"reactor", "3 2\n1 2 1 1 1\n0 0 0 1 1 \n", "2", "one of x, y and z", true},
};

START_TEST(the_first_fault_is_reported) {
    assert_invalid(&faults[_i]);
}
END_TEST

static int number_at(Text story, const char *path, const char *name) {
    return (int)strtol(member(story, format("%s/%s", path, name)), NULL, 10);
}

static void assert_module(const char *module, int index, int energy) {
    Text story =
        post(format("/reactor/explain?module=%s", module), sample_of("reactor").input).body;
    ck_assert_int_eq(number_at(story, "module", "index"), index);
    ck_assert_int_eq(number_at(story, "module", "energy"), energy);
    for (int i = 0; i < 3; i++) {
        energy -= number_at(story, format("module/activations/%d", i), "energy");
    }
    ck_assert_int_eq(energy, 0);
    /* The literal solver confirms where that module stands. */
    const char *alone = literal_output(
        problem_named("reactor"), format("4 1\n%s 1 1\n", replaced(module, ",", " ")), NO_CAUSE);
    ck_assert_int_eq((strchr(alone, '1') - alone) / 2, index);
}

START_TEST(the_reactor_layout_names_every_module) {
    Text story = post("/reactor/explain", sample_of("reactor").input).body;
    const char *energies = sample_of("reactor").output;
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
    const char *spellings[] = {"(1, 0, 1)", "module (1, 0, 1)", " 1 , 0,1 "};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        Text reply =
            post(format("/reactor/explain?module=%s", spellings[i]), sample_of("reactor").input)
                .body;
        assert_same(member(reply, "module/index"), "19");
    }
}
END_TEST

START_TEST(a_module_outside_is_refused) {
    static const char *const modules[] = {"4,0,0", "0,0",    "0,0,0,0", "-1,0,0",         "",
                                          "a,b,c", "(0,0,0", "0,0,0)",  "99999999999,0,0"};
    for (size_t i = 0; i < COUNT_OF(modules); i++) {
        Answer answer =
            post(format("/reactor/explain?module=%s", modules[i]), sample_of("reactor").input);
        ck_assert_int_eq(answer.status, 400);
        assert_has(answer.body.data, "each from 0 to 3");
    }
}
END_TEST

static const char *with_long_activations(int count) {
    return format("2600 %d\n%s", count, repeated("2599 2598 1000 1000000000 5000\n", count));
}

START_TEST(explanations_have_a_stated_limit) {
    assert_explain_limit("/reactor/explain?module=0,0,0", with_long_activations, 300000);
}
END_TEST

/* The statement's scores for a solution that is right only under property A, and only under B. */
START_TEST(partial_solutions_pass_just_their_groups) {
    Text inside = {0};
    Text centred = {0};
    for (int number = 1; number <= TEST_COUNT; number++) {
        const char *input =
            ask((Question){format("/reactor/tests/%d?seed=%d", number, _i), .accept = "text/plain"})
                .body.data;
        text_print(&inside, "%c",
                   member(post("/reactor/validate?group=inside", input).body, "valid")[0]);
        text_print(&centred, "%c",
                   member(post("/reactor/validate?group=centre", input).body, "valid")[0]);
    }
    assert_same(inside.data, "tttfffffffttttffffff");
    assert_same(centred.data, "ffffffftttffffffffff");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, partial_solutions_pass_just_their_groups, 1, 3);
    tcase_add_test(tests, random_inputs_agree_with_the_literal_solver);
    ADD_TABLE(tests, every_batch_of_activations_counts_once, batch_edges);
    ADD_TABLE(tests, an_answer_fills_buffers_of_any_size, fill_rooms);
    tcase_add_test(tests, reactor_sums_pass_32_bits);
    tcase_add_test(tests, the_largest_reactor_agrees_with_the_literal_solver);
    tcase_add_test(tests, the_largest_contest_input_agrees_with_the_literal_solver);
    ADD_TABLE(tests, bounds_hold, bounds);
    ADD_TABLE(tests, the_first_fault_is_reported, faults);
    tcase_add_test(tests, the_reactor_layout_names_every_module);
    tcase_add_test(tests, a_module_outside_is_refused);
    tcase_add_test(tests, explanations_have_a_stated_limit);
}
