/* Generated inputs are valid, never change, and expose the mistakes that people make. */
#include <inttypes.h>

#include "solvers/core/problem.h"
#include "tests/naive/naive.h"
#include "tests/support/suite.h"

enum { SEEDS = 20 };

START_TEST(inputs_are_valid_as_text_and_json) {
    const char *problem = naive(_i / PROFILES)->problem;
    const char *profile = profile_names[_i % PROFILES];
    for (unsigned seed = 0; seed < (_i % PROFILES == PROFILE_MAX ? 2 : 300); seed++, texts_free()) {
        const char *text = generated(problem, profile, seed, "text/plain");
        const char *json = generated(problem, profile, seed, NULL);
        assert_same(json, format("%s\n", as_request(problem, text)));
        assert_same(post(format("/%s/validate", problem), text).body.data, "{\"valid\": true}\n");
        assert_same(post(format("/%s/validate", problem), json).body.data, "{\"valid\": true}\n");
    }
}
END_TEST

START_TEST(max_is_at_the_contest_limits) {
    static const char *const headers[] = {"300 10000\n", "9 1000\n", "800 300000\n"};
    for (unsigned seed = 1; seed <= 3; seed++) {
        const char *text = generated(naive(_i)->problem, "max", seed, "text/plain");
        ck_assert(bytes_start_with(bytes_of(text), headers[_i]));
    }
}
END_TEST

START_TEST(max_delivery_is_long_and_serves_most_people) {
    Text story = post("/delivery/explain", generated("delivery", "max", 1, NULL)).body;
    ck_assert_int_gt(strtol(member(story, "route/10000/time"), NULL, 10), 900000000);
    ck_assert_int_gt(strtol(member(story, "people/0/served_at"), NULL, 10), 600000000);
    ck_assert_int_gt(strtol(member(story, "people/250/result"), NULL, 10), 0);
}
END_TEST

/* FNV-1a over the text of seeds 0 to 19, or 0 and 1 for `max`. These are a promise to users, who
 * keep seeds in place of files: a change that moves one is a break. */
static const uint64_t pinned[PROBLEMS][PROFILES] = {
    {0xd99fea8058260b99U, 0xa1b6eec7751bc409U, 0x82b75f3deeb3c628U, 0x2d5b59bf2a127567U},
    {0x9986b930e16c38deU, 0x891f2392c0db9c3bU, 0xd8004e97466cd5f7U, 0x2fb69e058443c0c7U},
    {0x9daab6a146669840U, 0x75e3ff86365aac2eU, 0x3daf3614af6e3a9aU, 0xaaa0cf4773a6f5fdU},
};

START_TEST(inputs_never_change) {
    uint64_t hash = 0xcbf29ce484222325U;
    for (unsigned seed = 0; seed < (_i % PROFILES == PROFILE_MAX ? 2 : SEEDS); seed++) {
        const char *text = generated(naive(_i / PROFILES)->problem, profile_names[_i % PROFILES],
                                     seed, "text/plain");
        for (; *text; text++) {
            hash = (hash ^ (unsigned char)*text) * 0x100000001b3U;
        }
    }
    ck_assert_msg(hash == pinned[_i / PROFILES][_i % PROFILES], "the hash is 0x%016" PRIx64 "U",
                  hash);
}
END_TEST

START_TEST(the_first_seeds_expose_every_mistake) {
    const Naive *solver = naive(_i);
    ck_assert_int_gt(solver->mistake_count, 10);
    uint64_t exposed = 0;
    for (int run = 0; run < PROFILE_MAX * SEEDS; run++, texts_free()) {
        const char *input =
            generated(solver->problem, profile_names[run / SEEDS], 1 + run % SEEDS, "text/plain");
        const char *output = solver->solve(input, 0);
        assert_same(post_for_text(format("/%s", solver->problem), input).body.data, output);
        for (int mistake = 1; mistake < solver->mistake_count; mistake++) {
            const char *wrong = exposed >> mistake & 1 ? NULL : solver->solve(input, mistake);
            exposed |= (uint64_t)(wrong && strcmp(wrong, output) != 0) << mistake;
        }
    }
    Text missed = {0};
    for (int mistake = 1; mistake < solver->mistake_count; mistake++) {
        if (!(exposed >> mistake & 1)) {
            text_print(&missed, "%s ", solver->mistakes[mistake]);
        }
    }
    assert_same(text_bytes(missed).data, "");
}
END_TEST

static const char *const bad_queries[][2] = {
    {"", "profile is missing"},
    {"profile=huge&seed=1", "profile is \"huge\"; it must be tiny, small, edge or max"},
    {"profile=tiny", "seed is missing"},
    {"profile=tiny&seed=", "seed is \"\""},
    {"profile=tiny&seed=-1", "seed is \"-1\""},
    {"profile=tiny&seed=18446744073709551616", "from 0 to 18446744073709551615"},
    {"profile=tiny&seed=1&sead=2", "unknown query parameter \"sead\""},
    {"profile=tiny&seed=1&seed=2", "seed is repeated"},
};

START_TEST(a_bad_query_is_refused) {
    const char *query = bad_queries[_i][0];
    Answer answer =
        ask((Question){.target = format("/siege/generate%s%s", *query ? "?" : "", query)});
    ck_assert_int_eq(answer.status, 400);
    assert_has(member(answer.body, "detail"), bad_queries[_i][1]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, inputs_are_valid_as_text_and_json, 0, PROBLEMS * PROFILES);
    tcase_add_loop_test(tests, max_is_at_the_contest_limits, 0, PROBLEMS);
    tcase_add_test(tests, max_delivery_is_long_and_serves_most_people);
    tcase_add_loop_test(tests, inputs_never_change, 0, PROBLEMS * PROFILES);
    tcase_add_loop_test(tests, the_first_seeds_expose_every_mistake, 0, PROBLEMS);
    ADD_TABLE(tests, a_bad_query_is_refused, bad_queries);
}
