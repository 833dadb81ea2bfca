/* One past each bound in each table is refused, at its place. A problem's own test file holds the
 * table to the statement's figures. */
#include "api/write/instance.h"
#include "tests/support/suite.h"

typedef struct {
    const Problem *problem;
    void *instance;
    Memory memory;
} Input;

static void assert_refused(Input *input, Level level, const char *pointer) {
    bool validating = level == LEVEL_CONTEST;
    for (Format form = FORMAT_JSON; form <= FORMAT_TEXT; form++) {
        Fault fault = {0};
        Stream *stream =
            instance_stream(input->problem, input->instance, form, &input->memory, &fault);
        const char *route = format("/%s%s", input->problem->name, validating ? "/validate" : "");
        Text reply = post(route, read_stream(stream).data).body;
        assert_same(member(reply, validating ? "error/type" : "type"), "/errors/out-of-range");
        assert_same(member(reply, validating ? "error/pointer" : "pointer"), pointer);
    }
}

static void try_integer(Input *input, const Field *field, void *base, const char *pointer) {
    int32_t *value = field_value(field, base);
    int32_t kept = *value;
    for (Level level = LEVEL_SERVICE; level <= LEVEL_CONTEST; level++) {
        Range range = field_range(field, level);
        *value = range.min - 1;
        assert_refused(input, level, pointer);
        if (range.max < INT32_MAX) {
            *value = range.max + 1;
            assert_refused(input, level, pointer);
        }
    }
    *value = kept;
}

static void try_records(Input *input, const Field *list) {
    const Shape *shape = &list->record;
    for (size_t i = 0; i < field_list(list, input->instance)->count; i++) {
        void *record = field_record(list, input->instance, i);
        for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
            if (field->kind == FIELD_INTEGER && field_applies(field, shape, record)) {
                try_integer(input, field, record, format("/%s/%zu/%s", list->name, i, field->name));
            }
        }
    }
}

START_TEST(one_past_a_bound_is_refused) {
    Input input = {problems[_i]};
    input.instance = instance_of(input.problem, sample(_i).input, &input.memory);
    const Shape *shape = &input.problem->shape;
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        if (field->kind == FIELD_INTEGER) {
            try_integer(&input, field, input.instance, format("/%s", field->name));
        } else if (field->kind == FIELD_LIST) {
            try_records(&input, field);
        }
    }
    memory_release(&input.memory);
}
END_TEST

void add_tests(TCase *tests) {
    ADD_FOR_EACH_PROBLEM(tests, one_past_a_bound_is_refused);
}
