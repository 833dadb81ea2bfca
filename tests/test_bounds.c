/* Each bound at it and one past it, for solving and validating, as text and as JSON. The figures
 * are the statements' and the documented limits, not read from the tables. */
#include "tests/support/suite.h"

#define CAMP                                                                                       \
    "0000000000\n0000000000\n0000000000\n0000000000\n0000000000\n0000000000\n0000000000\n00000000" \
    "00\n0000000000\n0000000000\n"
#define EIGHT_KINDS "1 1 1\n2 1 1\n3 1 1\n4 1 1\n5 1 1\n6 1 1\n7 1 1\n8 1 1\n"

/* In `input`, @ stands for the value. Without an input, the value is the length of the list. */
typedef struct {
    const char *problem, *pointer, *input;
    int service[2], contest[2];
} Bound;

static const Bound bounds[] = {
    {"delivery", "/people", NULL, {0, 100000}, {1, 300}},
    {"delivery", "/moves", NULL, {0, 200000}, {1, 10000}},
    {"delivery", "/people/0/x", "1 1\n@ 1 1\nN 1\n", {-1000000, 1000000}, {-1000000, 1000000}},
    {"delivery", "/people/0/y", "1 1\n1 @ 1\nN 1\n", {-1000000, 1000000}, {-1000000, 1000000}},
    {"delivery", "/people/0/deadline", "1 1\n1 1 @\nN 1\n", {1, 1000000000}, {1, 1000000000}},
    {"delivery", "/moves/0/distance", "1 1\n1 1 1\nN @\n", {1, 100000}, {1, 100000}},
    {"siege", "/soldiers", NULL, {1, 9}, {1, 9}},
    {"siege", "/commands", NULL, {0, 1000000}, {0, 1000}},
    {"siege", "/soldiers/0/id", "1 0\n@ 1 1\n" CAMP, {1, 1}, {1, 1}},
    {"siege", "/soldiers/0/attack", "1 0\n1 @ 1\n" CAMP, {1, 100}, {1, 100}},
    {"siege", "/soldiers/0/charge", "1 0\n1 1 @\n" CAMP, {1, 10}, {1, 10}},
    {"siege", "/commands/0/column", "1 1\n1 1 1\n" CAMP "1 @ 1\n", {1, 10}, {1, 10}},
    {"siege", "/commands/0/row", "1 1\n1 1 1\n" CAMP "1 1 @\n", {1, 10}, {1, 10}},
    {"siege", "/commands/0/kind", "8 1\n" EIGHT_KINDS CAMP "2 1 @\n", {1, 8}, {1, 8}},
    {"siege", "/commands/0/kind", "9 1\n9 1 1\n" EIGHT_KINDS CAMP "2 1 @\n", {1, 9}, {1, 9}},
    {"reactor", "/activations", NULL, {0, 3000000}, {1, 300000}},
    {"reactor", "/size", "@ 1\n0 0 0 1 1\n", {1, 2600}, {1, 800}},
    {"reactor", "/activations/0/x", "5 1\n@ 0 0 1 1\n", {0, 4}, {0, 4}},
    {"reactor", "/activations/0/y", "5 1\n0 @ 0 1 1\n", {0, 4}, {0, 4}},
    {"reactor", "/activations/0/z", "800 1\n0 0 @ 1 1\n", {0, 799}, {0, 799}},
    {"reactor", "/activations/0/radius", "1 1\n0 0 0 @ 1\n", {1, 1000000000}, {1, 1000000000}},
    {"reactor", "/activations/0/energy", "1 1\n0 0 0 1 @\n", {1, 5000}, {1, 5000}},
};

static const char *with_length(const char *list, int count) {
    Text numbered = {0};
    bool people = strcmp(list, "/people") == 0;
    if (people || strcmp(list, "/soldiers") == 0) {
        for (int i = 1; i <= count; i++) {
            text_print(&numbered, "%d 1 1\n", i);
        }
        return format("%d 1\n%s%s", count, text_bytes(numbered).data,
                      people ? "E 1\n" : CAMP "1 1 1\n");
    }
    if (strcmp(list, "/moves") == 0) {
        return format("1 %d\n1 1 1\n%s", count, repeated("E 1\n", count));
    }
    return strcmp(list, "/commands") == 0
               ? format("1 %d\n1 1 1\n" CAMP "%s", count, repeated("1 1 1\n", count))
               : format("1 %d\n%s", count, repeated("0 0 0 1 1\n", count));
}

START_TEST(bounds_hold) {
    bool validating = _i % 2;
    const Bound *bound = &bounds[_i / 2];
    const int *range = validating ? bound->contest : bound->service;
    int values[] = {range[0], range[1], range[0] - 1, range[1] + 1};
    for (size_t i = 0; i < COUNT_OF(values); i++, texts_free()) {
        if (!bound->input && values[i] < 0) {
            continue;
        }
        const char *text = bound->input ? replaced(bound->input, "@", format("%d", values[i]))
                                        : with_length(bound->pointer, values[i]);
        const char *bodies[] = {text, as_request(bound->problem, text)};
        for (size_t form = 0; form < COUNT_OF(bodies); form++) {
            Answer answer =
                post(format("/%s%s", bound->problem, validating ? "/validate" : ""), bodies[form]);
            if (i < 2) {
                ck_assert_msg(validating ? strstr(answer.body.data, "true") != NULL
                                         : answer.status == 200,
                              "%.400s", answer.body.data);
            } else {
                assert_same(member(answer.body, validating ? "error/type" : "type"),
                            "/errors/out-of-range");
                assert_same(member(answer.body, validating ? "error/pointer" : "pointer"),
                            bound->pointer);
            }
        }
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, bounds_hold, 0, 2 * COUNT_OF(bounds));
}
