/* Generated inputs are valid and never change. */
#include <inttypes.h>

#include "solvers/core/problem.h"
#include "tests/support/suite.h"

enum { SEEDS = 20 };

START_TEST(inputs_are_valid_as_text_and_json) {
    const char *problem = problems[_i / PROFILES]->name;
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
    const Shape *shape = &problems[_i]->shape;
    for (unsigned seed = 1; seed <= 3; seed++) {
        const char *text = generated(problems[_i]->name, "max", seed, "text/plain");
        for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
            ck_assert_msg(field->kind == FIELD_GRID || next_int(&text) == field->contest.max,
                          "the profile max must take %s to its contest limit", field->name);
        }
    }
}
END_TEST

/* FNV-1a over the text of seeds 0 to 19, or 0 and 1 for `max`. These are a promise to users, who
 * keep seeds in place of files: a change that moves one is a break. */
START_TEST(inputs_never_change) {
    const char *problem = problems[_i]->name;
    Text hashes = {0};
    for (Profile profile = 0; profile < PROFILES; profile++) {
        uint64_t hash = FNV_START;
        for (unsigned seed = 0; seed < (profile == PROFILE_MAX ? 2 : SEEDS); seed++) {
            hash = fnv_hash(hash, generated(problem, profile_names[profile], seed, "text/plain"));
        }
        text_print(&hashes, "%s %016" PRIx64 "\n", profile_names[profile], hash);
    }
    assert_pinned(format("%s/profiles.hashes", problem), hashes.data);
}
END_TEST

static const char *const bad_queries[][2] = {
    {"", "profile is missing"},
    {"profile=huge&seed=1", "profile is \"huge\"; it must be tiny, small, edge or max"},
    {"profile=tiny", "seed is missing"},
    {"profile=tiny&seed=", "seed is \"\""},
    {"profile=tiny&seed=-1", "seed is \"-1\""},
    {"profile=tiny&seed=340282366920938463463374607431768211456", "from 0 to 2^128 - 1"},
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
    tcase_add_loop_test(tests, inputs_are_valid_as_text_and_json, 0, (int)problem_count * PROFILES);
    ADD_FOR_EACH_PROBLEM(tests, max_is_at_the_contest_limits);
    ADD_FOR_EACH_PROBLEM(tests, inputs_never_change);
    ADD_TABLE(tests, a_bad_query_is_refused, bad_queries);
}
