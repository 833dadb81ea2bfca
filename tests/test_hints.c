/* The practice sets, and the hints that are drawn from outputs for them. */
#include <inttypes.h>

#include "api/builtin/practice.h"
#include "api/builtin/suite.h"
#include "api/grading/grade.h"
#include "tests/support/live.h"

/* How a program turns the values of one output into its text. */
typedef const char *Printing(const char *values);

typedef struct {
    ValueSink sink;
    Text text;
} Printer;

static void print_value(ValueSink *sink, int64_t value) {
    text_print(&CONTAINER_OF(sink, Printer, sink)->text, "%" PRId64 "\n", value);
}

static const char *input_of(const Problem *problem, int index) {
    Bytes input = practice_input(problem, index);
    return format("%.*s", (int)input.size, input.data);
}

static const char *output_with(const Problem *problem, int index, Causes causes) {
    Memory memory = {0};
    Fault fault = {0};
    Printer printer = {{print_value, NO_INDEX}};
    text_add(&printer.text, bytes_of(""));
    ck_assert(problem->literal->solve(instance_of(problem, input_of(problem, index), &memory),
                                      causes, &printer.sink, &memory, &fault));
    memory_release(&memory);
    return printer.text.data;
}

/* Grades a program with these causes as `judged_as`, which may know fewer. Returns the ids as
 * " a/b c ", where b fits as well as a. */
static const char *hints_for(const Problem *problem, Causes causes, Printing *printing,
                             const Problem *judged_as) {
    BuiltinSuite builtin;
    Memory memory = {0};
    Fault fault = {0};
    Grade *grade = grade_create(builtin_suite_start(&builtin, judged_as, 1, NULL), FOR_STUDENT,
                                &memory, &fault);
    for (int index = 1; index <= practice_count(problem); index++) {
        const char *output = output_with(problem, index, causes);
        OpenTest test;
        ck_assert(grade_open_test(grade, TEST_COUNT + index, &memory, &test));
        sink_write(&test.sink, bytes_of(printing ? printing(output) : output));
        ck_assert(grade_close_test(grade, TEST_COUNT + index, &test));
    }
    ck_assert(grade_finish(grade));
    const Hints *hints = &grade->report.hints;
    Text ids = {0};
    text_print(&ids, " ");
    for (const Hint *hint = hints->list; hint < hints->list + hints->count; hint++) {
        text_print(&ids, "%s", hint->id);
        for (size_t i = 0; i < hint->alternative_count; i++) {
            text_print(&ids, "/%s", hint->alternatives[i]);
        }
        text_print(&ids, " ");
    }
    memory_release(&memory);
    return ids.data;
}

static bool names(const char *ids, const Problem *problem, size_t cause) {
    return strstr(replaced(ids, "/", " "), format(" %s ", problem->literal->causes[cause].id));
}

static const char *first_of(const char *ids) {
    return format(" %.*s ", (int)strcspn(ids + 1, " "), ids + 1);
}

START_TEST(practice_inputs_are_valid_and_never_change) {
    const Problem *problem = problems[_i];
    Text set = ask((Question){format("/%s/practice", problem->name)}).body;
    assert_same(shell(format("solverd practice %s --json", problem->name)).out, set.data);
    ck_assert(practice_count(problem) >= 20 && practice_count(problem) <= MAX_PRACTICE);
    Text hashes = {0};
    for (int index = 1; index <= practice_count(problem); index++) {
        const char *input = member(set, format("%d/input", index - 1));
        assert_same(member(set, format("%d/name", index - 1)), format("p%d", index));
        assert_same(post(format("/%s/validate", problem->name), input).body.data,
                    "{\"valid\": true}\n");
        assert_same(member(set, format("%d/answer", index - 1)),
                    literal_output(problem, input, NO_CAUSE));
        text_print(&hashes, "p%d %016" PRIx64 "\n", index, fnv_hash(FNV_START, input));
    }
    assert_pinned(format("%s/practice.hashes", problem->name), hashes.data);
}
END_TEST

/* Causes that print the same for every practice input share a hint, and few may. */
START_TEST(every_cause_is_the_first_hint_for_itself) {
    const Problem *problem = problems[_i];
    size_t sharing = 0;
    for (size_t cause = 0; cause < problem->literal->cause_count;
         cause += SANITIZED ? 9 : 1, texts_free()) {
        const char *ids = hints_for(problem, one_cause(cause), NULL, problem);
        ck_assert_msg(names(first_of(ids), problem, cause) && strcmp(first_of(ids), ids) == 0,
                      "%s got%s", problem->literal->causes[cause].id, ids);
        sharing += strchr(ids, '/') != NULL;
    }
    ck_assert_uint_le(sharing, problem->literal->cause_count / 10);
}
END_TEST

/* One cause can hide the other, or two can add up to a third, so not every pair can be named. */
START_TEST(most_pairs_of_causes_are_named) {
    enum { PAIRS = SANITIZED ? 10 : 60 };
    const Problem *problem = problems[_i];
    int32_t last = (int32_t)problem->literal->cause_count - 1;
    Random random = {7};
    int first_is_true = 0;
    int both = 0;
    for (int i = 0; i < PAIRS; i++, texts_free()) {
        Causes pair = {(size_t)random_in(&random, 0, last), (size_t)random_in(&random, 0, last)};
        const char *ids = hints_for(problem, pair, NULL, problem);
        first_is_true +=
            names(first_of(ids), problem, pair.first) || names(first_of(ids), problem, pair.second);
        both += names(ids, problem, pair.first) && names(ids, problem, pair.second);
    }
    ck_assert_int_ge(first_is_true, PAIRS * 9 / 10);
    ck_assert_int_ge(both, PAIRS * 6 / 10);
}
END_TEST

static const LiteralSolver *whole_catalogue;
static size_t forgotten;

static bool solve_without(const void *instance, Causes causes, ValueSink *output, Memory *memory,
                          Fault *fault) {
    Causes known = {causes.first == forgotten ? MAX_SUSPECTS : causes.first,
                    causes.second == forgotten ? MAX_SUSPECTS : causes.second};
    return whole_catalogue->solve(instance, known, output, memory, fault);
}

/* A cause that is struck from the catalogue stands for a mistake that we have not thought of. Some
 * then get the hint of a near twin, or of their two halves. */
START_TEST(an_unknown_mistake_seldom_gets_a_hint_and_hides_few) {
    const Problem *problem = problems[_i];
    Problem forgetful = *problem;
    LiteralSolver literal = *(whole_catalogue = problem->literal);
    literal.solve = solve_without;
    forgetful.literal = &literal;
    Random random = {7};
    int tried = 0;
    int hinted = 0;
    int seen_through = 0;
    for (forgotten = 0; forgotten < literal.cause_count;
         forgotten += SANITIZED ? 3 : 1, texts_free()) {
        size_t known = (size_t)random_in(&random, 0, (int32_t)literal.cause_count - 1);
        tried++;
        const char *ids = hints_for(problem, one_cause(forgotten), NULL, &forgetful);
        hinted += strcmp(ids, " ") != 0;
        ids = hints_for(problem, (Causes){forgotten, known}, NULL, &forgetful);
        seen_through += names(ids, problem, known);
    }
    ck_assert_int_le(hinted, tried / 3);
    ck_assert_int_ge(tried, 4);
    ck_assert_int_ge(seen_through, tried / 4);
}
END_TEST

static const char *with_prompts(const char *values) {
    return format("Enter 2 numbers: Line 1? Line 2? %s", values);
}

static const char *with_labels(const char *values) {
    return values[0]
               ? format("Value 1: %s", replaced(format("%.*s", (int)strlen(values) - 1, values),
                                                "\n", "\nValue 2: "))
               : "";
}

static const char *with_debug_lines(const char *values) {
    return format("%sdone in 3 ms\n", replaced(values, "\n", "\nx=3 y=-4\n"));
}

static const char *after_bare_numbers(const char *values) {
    return format("%s%s", repeated("1 2 3 4 5 6 7 8 9\n", 300), values);
}

static const char *as_a_list(const char *values) {
    return format("[%s]", replaced(values, "\n", ", "));
}

static const char *as_decimals(const char *values) {
    return replaced(values, "\n", ".00\n");
}

static const char *run_together(const char *values) {
    return replaced(values, "\n", "");
}

START_TEST(values_that_run_together_are_named) {
    const Problem *problem = problem_named("reactor");
    assert_same(hints_for(problem, one_cause(NO_CAUSE), run_together, problem), " no-spaces ");
}
END_TEST

START_TEST(hints_look_through_other_text) {
    static Printing *const printings[] = {with_prompts, with_labels, with_debug_lines,
                                          after_bare_numbers};
    const Problem *problem = problems[_i];
    const char *id = problem->literal->causes[0].id;
    for (size_t i = 0; i < COUNT_OF(printings); i++) {
        assert_same(hints_for(problem, one_cause(NO_CAUSE), printings[i], problem), " extra-text ");
        assert_same(hints_for(problem, one_cause(0), printings[i], problem),
                    format(" extra-text %s ", id));
    }
    assert_same(hints_for(problem, one_cause(NO_CAUSE), as_a_list, problem), " printed-as-a-list ");
    assert_same(hints_for(problem, one_cause(0), as_decimals, problem),
                format(" %s printed-as-decimals ", id));
}
END_TEST

static const char *junk_value;

static const char *one_junk_value(const char *values) {
    (void)values;
    return junk_value;
}

static const char *junk_for_each_value(const char *values) {
    Text text = {0};
    for (text_print(&text, " "); (values = strchr(values, '\n')); values++) {
        text_print(&text, "%s\n", junk_value);
    }
    return text.data;
}

START_TEST(junk_and_right_programs_get_no_mistake) {
    static const char *const values[] = {"0", "-1", "1", "2", "100", "200", "5000", "1034"};
    const Problem *problem = problems[_i];
    assert_same(hints_for(problem, one_cause(NO_CAUSE), NULL, problem), " ");
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        junk_value = values[i];
        assert_same(hints_for(problem, one_cause(NO_CAUSE), one_junk_value, problem), " ");
        assert_same(hints_for(problem, one_cause(NO_CAUSE), junk_for_each_value, problem), " ");
    }
    junk_value = "hello";
    assert_same(hints_for(problem, one_cause(NO_CAUSE), one_junk_value, problem), " ");
    junk_value = "\n";
    assert_same(hints_for(problem, one_cause(NO_CAUSE), one_junk_value, problem), " no-output ");
}
END_TEST

void add_tests(TCase *tests) {
    ADD_FOR_EACH_PROBLEM(tests, practice_inputs_are_valid_and_never_change);
    ADD_FOR_EACH_PROBLEM(tests, every_cause_is_the_first_hint_for_itself);
    ADD_FOR_EACH_PROBLEM(tests, most_pairs_of_causes_are_named);
    ADD_FOR_EACH_PROBLEM(tests, an_unknown_mistake_seldom_gets_a_hint_and_hides_few);
    ADD_FOR_EACH_PROBLEM(tests, hints_look_through_other_text);
    tcase_add_test(tests, values_that_run_together_are_named);
    ADD_FOR_EACH_PROBLEM(tests, junk_and_right_programs_get_no_mistake);
}
