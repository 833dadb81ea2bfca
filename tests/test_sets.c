/* Every problem's scored test set is valid, strong and fair, and never changes. */
#include <inttypes.h>
#include <stdlib.h>

#include "api/builtin/seed.h"
#include "api/write/instance.h"
#include "solvers/core/generate.h"
#include "tests/support/live.h"

/* A sanitizer makes the literal solvers ten times slower, and finds nothing in further seeds. */
enum { SEEDS = SANITIZED ? 2 : 50 };

/* The literal solver takes about a tenth of a second over this many steps. */
#define AFFORDABLE UINT64_C(20000000)

static const char *test_input(const Problem *problem, int number, Seed seed, const char *accept) {
    Answer answer =
        ask((Question){format("/%s/tests/%d?seed=%s", problem->name, number, seed_text(seed).text),
                       .accept = accept});
    ck_assert_int_eq(answer.status, 200);
    return answer.body.data;
}

START_TEST(tests_are_valid_in_their_groups_and_the_model_passes) {
    const Problem *problem = problems[_i];
    for (int number = 1; number <= TEST_COUNT; number++, texts_free()) {
        const char *input = test_input(problem, number, 7, "text/plain");
        const char *group = group_of_test(problem->tests, number)->name;
        assert_same(post(format("/%s/validate?group=%s", problem->name, group), input).body.data,
                    "{\"valid\": true}\n");
        assert_same(test_input(problem, number, 7, NULL),
                    format("%s\n", as_request(problem->name, input)));
        ck_assert(strcmp(input, test_input(problem, number, 8, "text/plain")) != 0);
        put_file("in", input);
        Ran model = shell(format("model-%s < in", problem->name));
        ck_assert_msg(model.code != 127, "add the model solution, solvers/%s/solution.c",
                      problem->name);
        assert_same(model.out, post_for_text(format("/%s", problem->name), input).body.data);
    }
}
END_TEST

/* A command at minute 0 is outside the contest's rules, so the model need not handle one. */
START_TEST(the_model_passes_the_cases_and_the_profiles) {
    const char *name = problems[_i]->name;
    Ran ran = shell(format("for in in cases/%s/*.in; do solverd validate %s $in > /dev/null "
                           "|| { [ ${in##*-at-} = minute-0.in ] && continue; exit 1; }; "
                           "model-%s < $in | cmp - ${in%%.in}.ans || exit 1; done; "
                           "solverd stress %s --runs 150 --no-sandbox --time-limit 60 -- model-%s",
                           name, name, name, name, name));
    assert_same(ran.out, "No failure in 150 runs.\n");
}
END_TEST

typedef struct {
    ValueSink sink;
    uint64_t hash;
} Hasher;

static void hash_value(ValueSink *sink, int64_t value) {
    Hasher *hasher = CONTAINER_OF(sink, Hasher, sink);
    hasher->hash = random_next(&(Random){hasher->hash ^ (uint64_t)value});
}

static uint64_t literal_hash(const Problem *problem, const void *instance, size_t cause) {
    Memory memory = {0};
    Fault fault = {0};
    Hasher hasher = {{hash_value, NO_INDEX}};
    ck_assert(problem->literal->solve(instance, one_cause(cause), &hasher.sink, &memory, &fault));
    memory_release(&memory);
    return hasher.hash;
}

/* A test of one seed. */
typedef struct {
    Memory memory;
    const void *instance; /* NULL if the literal solver would take too long */
    uint64_t right;       /* the hash of the answer, or 0 until that is needed */
} LiteralTest;

static void open_valid_test(const Problem *problem, int number, uint64_t seed, LiteralTest *test) {
    const TestSet *set = problem->tests;
    Fault fault = {0};
    *test = (LiteralTest){0};
    void *instance = test_of_seed(problem, number, PUBLIC_SEED + seed, &test->memory, &fault);
    bool valid =
        instance && problem->start(instance, LEVEL_CONTEST, &test->memory, &fault) &&
        set->check_group(instance, group_of_test(set, number) - set->groups, &test->memory, &fault);
    ck_assert_msg(valid, "seed %d, test %d: %s", (int)seed, number, fault.detail);
    if (problem->literal->cost(instance, false) <= AFFORDABLE) {
        test->instance = instance;
    } else {
        memory_release(&test->memory);
    }
}

static bool exposes(const Problem *problem, LiteralTest *test, size_t cause) {
    if (!test->instance) {
        return false;
    }
    test->right = test->right ? test->right : literal_hash(problem, test->instance, NO_CAUSE);
    return literal_hash(problem, test->instance, cause) != test->right;
}

/* The search starts at the test that has exposed the cause for the seed before, whose index is in
 * `latest`. */
static void try_cause(const Problem *problem, LiteralTest *tests, size_t cause, int seed,
                      int *latest) {
    const char *id = problem->literal->causes[cause].id;
    bool is_ruling = problem->literal->causes[cause].kind == CAUSE_RULING;
    bool is_exposed = false;
    for (int i = 0, first = *latest; i < TEST_COUNT; i++) {
        int index = (first + i) % TEST_COUNT;
        bool has_rulings = group_of_test(problem->tests, index + 1)->rulings;
        if (is_ruling && !has_rulings) {
            ck_assert_msg(!exposes(problem, &tests[index], cause), "seed %d, test %d depends on %s",
                          seed, index + 1, id);
        } else if (is_ruling == has_rulings && !is_exposed &&
                   exposes(problem, &tests[index], cause)) {
            is_exposed = true;
            *latest = index;
        }
    }
    ck_assert_msg(is_exposed, "with seed %d, %s loses no points", seed, id);
}

/* A mistake must lose points in the groups that need no ruling. Another reading must lose points in
 * the other groups, and only there. The seeds are of the second edition. */
START_TEST(every_cause_loses_points_for_every_seed) {
    const Problem *problem = problems[_i];
    int latest[MAX_CAUSES] = {0};
    for (int seed = 1; seed <= SEEDS; seed++) {
        LiteralTest tests[TEST_COUNT];
        for (int i = 0; i < TEST_COUNT; i++) {
            open_valid_test(problem, i + 1, seed, &tests[i]);
        }
        for (size_t cause = 0; cause < problem->literal->cause_count; cause++) {
            try_cause(problem, tests, cause, seed, &latest[cause]);
        }
        for (int i = 0; i < TEST_COUNT; i++) {
            memory_release(&tests[i].memory);
        }
    }
}
END_TEST

/* The mutants are one in twenty of all. docs/testing.md says how to try them all. */
START_TEST(no_wrong_mutant_of_the_model_gets_past_the_tests) {
    Ran ran =
        shell(format("python3 '" SOURCE_DIR "/tests/tools/mutants.py' '" SOLVERD "' siege %s 3 20",
                     seed_text(PUBLIC_SEED).text));
    ck_assert_msg(ran.code == 0, "%s%s", ran.out, ran.err);
}
END_TEST

/* Python's own HMAC gives the first value of the stream from which a test is drawn. */
START_TEST(a_large_seed_goes_through_a_keyed_hash) {
    const char *largest = "340282366920938463463374607431768211455";
    const char *state =
        shell(format("python3 -c 'import hmac; print(int.from_bytes(hmac.digest(b\"%s\", "
                     "b\"delivery 2\", \"sha256\")[:8], \"big\"))'",
                     largest))
            .out;
    const Problem *problem = problem_named("delivery");
    Memory memory = {0};
    Fault fault = {0};
    void *instance = generate_test(problem, 2, SECOND_EDITION, (Random){strtoull(state, NULL, 10)},
                                   &memory, &fault);
    assert_same(shell(format("solverd generate delivery --test 2 --seed %s", largest)).out,
                read_stream(instance_stream(problem, instance, FORMAT_TEXT, &memory, &fault)).data);
    memory_release(&memory);
    ck_assert_int_eq(
        ask((Question){"/siege/tests/1?seed=340282366920938463463374607431768211456"}).status, 400);
    assert_same(ask((Question){"/siege/tests/1?seed=public"}).body.data,
                test_input(problem_named("siege"), 1, PUBLIC_SEED, NULL));
    ck_assert_uint_gt(strlen(shell("solverd seed").out), strlen("100000000000000000000"));
    ck_assert_int_eq(shell("solverd generate siege --profile tiny --seed $(solverd seed)").code, 0);
}
END_TEST

/* FNV-1a over the 20 inputs. Users keep a seed in place of the files, so a change is a break. */
START_TEST(sets_never_change) {
    const Seed seeds[] = {1, 2, UINT64_MAX, (Seed)UINT64_MAX + 1, PUBLIC_SEED};
    char hashes[512] = "";
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        uint64_t hash = FNV_START;
        for (int number = 1; number <= TEST_COUNT; number++, texts_free()) {
            hash = fnv_hash(hash, test_input(problems[_i], number, seeds[i], "text/plain"));
        }
        snprintf(hashes + strlen(hashes), 64, "seed %s %016" PRIx64 "\n", seed_text(seeds[i]).text,
                 hash);
    }
    assert_pinned(format("%s/tests.hashes", problems[_i]->name), hashes);
}
END_TEST

START_TEST(the_statement_agrees_with_the_plan) {
    const Problem *problem = problems[_i];
    Answer statement = ask((Question){format("/%s/statement", problem->name)});
    ck_assert_msg(statement.body.size > 0, "add solvers/%s/statement.md", problem->name);
    assert_same(statement.content_type, "text/markdown; charset=utf-8");
    assert_same(shell(format("solverd statement %s", problem->name)).out, statement.body.data);
    assert_has(statement.body.data, "standard input");
    assert_has(statement.body.data, "standard output");
    assert_has(statement.body.data, "may sleep for 4 seconds");
    assert_has(statement.body.data, "a folder or a zip");
    assert_same(problem->samples[0], sample(_i).input);
    const char *section = statement.body.data;
    for (size_t i = 0; (section = strstr(section + 1, "\n## Sample")); i++) {
        ck_assert(i < MAX_SAMPLES && problem->samples[i]);
        assert_has(section, format("```text\n%s```\n\nthe output is\n\n```text\n%s```\n\n## ",
                                   problem->samples[i],
                                   literal_output(problem, problem->samples[i], NO_CAUSE)));
    }
    assert_has(ask((Question){format("/%s/statement?format=html", problem->name)}).body.data,
               format("%s</code></pre>", problem->samples[0]));

    Text plan = ask((Question){format("/%s/tests", problem->name)}).body;
    assert_same(shell(format("solverd tests %s --json", problem->name)).out, plan.data);
    assert_same(
        shell(format("solverd tests %s", problem->name)).out,
        ask((Question){format("/%s/tests", problem->name), .accept = "text/plain"}).body.data);
    assert_same(member(plan, "points"), "100");
    assert_has(statement.body.data,
               format("Time limit: %g second", strtod(member(plan, "time_limit_ms"), NULL) / 1000));
    assert_has(statement.body.data,
               format("Memory limit: %s MiB", member(plan, "memory_limit_mib")));
    const Allowance *allowed = problem->tests->allowances;
    assert_same(member(plan, "languages/2"),
                format("{\"name\":\"java\",\"time_limit_ms\":%d,\"memory_limit_mib\":%d}",
                       allowed[LANGUAGE_JAVA].time_ms, allowed[LANGUAGE_JAVA].memory_mib));
    assert_has(
        statement.body.data,
        format("C and C++ %d s and %d MiB, Java %d s, Python %d s and JavaScript %d s.\nThose "
               "three have %d MiB",
               allowed[LANGUAGE_CPP].time_ms / 1000, allowed[LANGUAGE_CPP].memory_mib,
               allowed[LANGUAGE_JAVA].time_ms / 1000, allowed[LANGUAGE_PYTHON].time_ms / 1000,
               allowed[LANGUAGE_JAVASCRIPT].time_ms / 1000, allowed[LANGUAGE_PYTHON].memory_mib));
    for (size_t i = 0; i < problem->tests->group_count; i++) {
        const char *tests = member(plan, format("groups/%zu/tests", i));
        const char *last = strrchr(tests, ',') ? strrchr(tests, ',') : tests;
        assert_has(statement.body.data,
                   format("| `%s` | %ld-%ld | %s |", member(plan, format("groups/%zu/name", i)),
                          strtol(tests + 1, NULL, 10), strtol(last + 1, NULL, 10),
                          member(plan, format("groups/%zu/points", i))));
    }
}
END_TEST

START_TEST(a_bad_call_lists_the_right_ones) {
    const char *const numbers[] = {"0", "21", "", "one", "1/"};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        Answer answer = ask((Question){format("/siege/tests/%s", numbers[i])});
        ck_assert_int_eq(answer.status, 404);
        assert_has(answer.body.data, "from 1 to 20");
    }
    ck_assert_int_eq(ask((Question){"/siege/tests/1?seed=-1"}).status, 400);
    assert_has(ask((Question){"/siege/tests/1?sead=1"}).body.data, "this route takes seed");
    assert_same(ask((Question){"/siege/tests/3"}).body.data,
                ask((Question){"/siege/tests/3?seed=1"}).body.data);
    Answer answer = post("/reactor/validate?group=center", "1 1\n0 0 0 1 1\n");
    ck_assert_int_eq(answer.status, 400);
    assert_has(answer.body.data, "tiny, small, centre, inside, full");
}
END_TEST

void add_tests(TCase *tests) {
    ADD_FOR_EACH_PROBLEM(tests, tests_are_valid_in_their_groups_and_the_model_passes);
    ADD_FOR_EACH_PROBLEM(tests, the_model_passes_the_cases_and_the_profiles);
    ADD_FOR_EACH_PROBLEM(tests, every_cause_loses_points_for_every_seed);
    ADD_FOR_EACH_PROBLEM(tests, sets_never_change);
    ADD_FOR_EACH_PROBLEM(tests, the_statement_agrees_with_the_plan);
    tcase_add_test(tests, a_large_seed_goes_through_a_keyed_hash);
    if (!SANITIZED) {
        tcase_add_test(tests, no_wrong_mutant_of_the_model_gets_past_the_tests);
    }
    tcase_add_test(tests, a_bad_call_lists_the_right_ones);
}
