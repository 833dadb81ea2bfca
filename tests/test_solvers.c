/* The answers: against the fixtures, and against the naive solvers on dense random inputs. */
#include <glob.h>

#include "solvers/core/random.h"
#include "tests/naive/naive.h"
#include "tests/support/suite.h"

enum { RANDOM_INPUTS = 4000 };

static void assert_solves(const char *problem, const char *input, const char *output) {
    const char *route = format("/%s", problem);
    const char *found = post_for_text(route, input).body.data;
    ck_assert_msg(strcmp(found, output) == 0, "%.1500s gives %.400s, not %.400s", input, found,
                  output);
    assert_same(post(route, as_request(problem, input)).body.data, as_array(output));
}

START_TEST(fixtures_are_solved) {
    const Naive *solver = naive(_i);
    glob_t files;
    ck_assert_int_eq(
        glob(format("%s/tests/cases/%s/*.in", SOURCE_DIR, solver->problem), 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *path = files.gl_pathv[i];
        const char *input = read_file(path).data;
        const char *output = read_file(format("%.*sans", (int)strlen(path) - 2, path)).data;
        assert_solves(solver->problem, input, output);
        assert_same(solver->solve(input, 0), output);
    }
    globfree(&files);
}
END_TEST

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

static const char *random_reactor(Random *random) {
    int size = random_in(random, 1, 9);
    int count = random_in(random, 0, 12);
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

START_TEST(random_inputs_agree_with_the_naive_solver) {
    const char *(*makers[])(Random *) = {random_delivery, random_siege, random_reactor};
    /* A mistake that shows only if there are passes, cascades, or activations over the rim. */
    static const char *const probes[] = {"PASSES_AT_MOST_ONE", "NO_CASCADE",
                                         "SKIPS_THOSE_OVER_THE_RIM"};
    const Naive *solver = naive(_i);
    int probe = 0;
    while (strcmp(solver->mistakes[probe], probes[_i]) != 0) {
        probe++;
    }
    int dense = 0;
    int undefined = 0;
    for (uint64_t seed = 0; seed < RANDOM_INPUTS; seed++, texts_free()) {
        const char *input = makers[_i](&(Random){seed});
        const char *output = solver->solve(input, 0);
        if (output) {
            assert_solves(solver->problem, input, output);
            const char *mistaken = solver->solve(input, probe);
            dense += !mistaken || strcmp(mistaken, output) != 0;
        } else {
            assert_has(post("/siege", input).body.data, "pushed past row 10");
            undefined++;
        }
    }
    ck_assert_int_gt(dense, RANDOM_INPUTS / 10);
    ck_assert_int_eq(undefined > 0, _i == SIEGE);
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

START_TEST(reactor_sums_pass_32_bits) {
    const char *input = format("2 500000\n%s", repeated("0 1 0 2 5000\n", 500000));
    assert_same(post("/reactor", input).body.data,
                "[2500000000,0,2500000000,2500000000,0,2500000000,0]");
}
END_TEST

START_TEST(the_largest_reactor_agrees_with_the_naive_solver) {
    const char *input =
        "2600 4\n2599 0 0 3000 7\n0 2599 2599 5198 11\n0 0 2599 1 5000\n5 9 0 2600 1\n";
    assert_same(post_for_text("/reactor", input).body.data, naive_reactor.solve(input, 0));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, fixtures_are_solved, 0, PROBLEMS);
    tcase_add_loop_test(tests, random_inputs_agree_with_the_naive_solver, 0, PROBLEMS);
    tcase_add_test(tests, the_largest_delivery_value_is_exact);
    tcase_add_test(tests, reactor_sums_pass_32_bits);
    tcase_add_test(tests, the_largest_reactor_agrees_with_the_naive_solver);
}
