/* Every registered problem keeps the rules of a table, and each broken rule is named. */
#include "api/read/input.h"
#include "solvers/core/table_rules.h"
#include "tests/support/suite.h"

START_TEST(registered_problems_keep_the_rules) {
    Fault fault = {0};
    ck_assert_msg(problem_keeps_rules(problems[_i], &fault), "%s", fault.detail);
    assert_same(problems[_i]->samples[0], sample(_i).input);
}
END_TEST

typedef struct {
    int32_t limit;
    List items;
} Toy;

static const Choice signs[] = {{"plus", "+"}, {"minus", "-"}};
static const Choice twins[] = {{"a", "a"}, {"b", "A"}};
static const Choice wordy[] = {{"fifteen_letters", "a"}};
static Field record[MAX_FIELDS + 1];
static Field fields[2];
static LiteralSolver literal;
static Problem toy;

/* Refuses the first line's integer, as a rule that a table cannot state. */
static void *refuse_limit(const void *instance, Level level, Memory *memory, Fault *fault) {
    (void)instance, (void)level, (void)memory;
    fault_at(fault, FAULT_BROKEN_RULE, (Place){"limit", NO_INDEX, NULL}, "the limit is odd");
    return NULL;
}

/* A sound problem with a record of two fields, and more standing ready behind them. */
static void define_toy(void) {
    static const char *const names[] = {"sign", "a", "b", "c", "d", "e", "f", "g", "h"};
    for (size_t i = 1; i < COUNT_OF(record); i++) {
        record[i] = (Field){names[i], FIELD_INTEGER, 4 * i, {0, 9}, {0, 9}};
    }
    record[0] = (Field){names[0], FIELD_CHOICE, .choices = signs, .choice_count = 2};
    fields[0] = (Field){"limit", FIELD_INTEGER, offsetof(Toy, limit), {0, 9}, {1, 5}};
    fields[1] = (Field){"items",
                        FIELD_LIST,
                        offsetof(Toy, items),
                        {0, 9},
                        {1, 5},
                        .record = {record, 2, sizeof(int32_t[COUNT_OF(record)])},
                        .explain_limit = 9};
    toy = *problems[0];
    literal = *toy.literal;
    toy.name = "toy";
    toy.shape = (Shape)SHAPE(Toy, fields);
    toy.start = refuse_limit;
    toy.literal = &literal;
}

static void assert_breaks(const char *place, const char *rule) {
    Fault fault = {0};
    ck_assert_msg(!problem_keeps_rules(&toy, &fault), "nothing enforces: %s", rule);
    assert_has(fault.detail, place);
    assert_has(fault.detail, rule);
    define_toy();
    ck_assert_msg(problem_keeps_rules(&toy, &fault), "%s", fault.detail);
}

START_TEST(a_broken_rule_is_named) {
    fields[1].record.count = 9;
    assert_breaks("at items", "1 to 8 (MAX_FIELDS) fields");
    toy.shape.count = 0;
    assert_breaks("at its table", "1 to 8 (MAX_FIELDS) fields");
    record[1].name = "fifteen_letters";
    assert_breaks("at fifteen_letters", "1 to 14 (MAX_NAME)");
    record[1].name = "sign";
    assert_breaks("at sign", "different names");
    fields[0].work_bytes = 8;
    assert_breaks("at limit", "only a list has work_bytes");
    fields[0].contest.max = 10;
    assert_breaks("at limit", "within the service's");
    fields[1].service.min = -1;
    assert_breaks("at items", "cannot be negative");
    fields[1].explain_limit = 4;
    assert_breaks("at items", "explain_limit must cover");
    fields[0] = record[0];
    assert_breaks("at sign", "choices in a record");
    record[1].kind = FIELD_LIST;
    assert_breaks("at a", "belong at the top level");
    fields[0] = (Field){"map", FIELD_GRID, .side = 16};
    assert_breaks("at map", "1 to 15 (MAX_GRID_SIDE)");
    record[1].offset = 0;
    assert_breaks("at a", "must not overlap");
    record[1].offset = 400;
    assert_breaks("at a", "offset");
    record[1].only_for = &twins[0];
    assert_breaks("at a", "only_for must point");
    record[0].choices = twins;
    assert_breaks("at sign", "letter case");
    record[0] = (Field){"sign", FIELD_CHOICE, .choices = wordy, .choice_count = 1};
    assert_breaks("at sign", "1 to 14 (MAX_NAME)");
    toy.name = "health";
    assert_breaks("health", "must differ");
    toy.subject = NULL;
    assert_breaks("toy", "all of its functions");
    toy.tests = NULL;
    assert_breaks("toy", "needs a test set");
    TestSet short_set = *problems[0]->tests;
    short_set.group_count--;
    toy.tests = &short_set;
    assert_breaks("toy", "tests 1 to 20 in order");
    toy.literal = NULL;
    assert_breaks("toy", "needs a literal solver");
    literal.cause_count = 0;
    assert_breaks("toy", "add them to its causes");
}
END_TEST

START_TEST(a_fault_in_the_header_is_on_its_own_line) {
    static const struct {
        const char *text;
        size_t line;
    } inputs[] = {{"3 1\n+ 1\n", 1}, {"\n\n3 1\n+ 1\n", 3}, {"3\n1\n+\n1\n", 1}};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        Memory memory = {0};
        Fault fault = {0};
        Solver solver;
        ck_assert(
            !input_read(bytes_of(inputs[i].text), (ReadOptions){&toy}, &memory, &solver, &fault));
        assert_same(fault.detail, "the limit is odd");
        ck_assert_uint_eq(fault.line, inputs[i].line);
        memory_release(&memory);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, define_toy, NULL);
    ADD_FOR_EACH_PROBLEM(tests, registered_problems_keep_the_rules);
    tcase_add_test(tests, a_broken_rule_is_named);
    tcase_add_test(tests, a_fault_in_the_header_is_on_its_own_line);
}
