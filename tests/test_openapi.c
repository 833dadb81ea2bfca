/* openapi.yaml against the tables, in both directions, and its examples against the server. */
#include <stdlib.h>

#include "api/http/errors.h"
#include "api/http/routes.h"
#include "tests/support/live.h"
#include "tests/support/yaml.h"

static json_t *specification;

static void load_specification(void) {
    specification = yaml_load(SOURCE_DIR "/openapi.yaml");
}

/* Follows names separated by spaces, and any $ref on the way. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static json_t *at(json_t *node, const char *path) {
    for (char *rest = (char *)format("%s", path); rest;) {
        const char *name = strsep(&rest, " ");
        node = json_is_array(node) ? json_array_get(node, strtoul(name, NULL, 10))
                                   : json_object_get(node, name);
        const char *reference = json_string_value(json_object_get(node, "$ref"));
        node = reference ? at(specification, replaced(reference + 2, "/", " ")) : node;
    }
    return node;
}

/* A string as it is, and anything else as compact JSON. */
static const char *shown(const json_t *node) {
    char *dumped = json_dumps(node, JSON_COMPACT | JSON_ENCODE_ANY);
    const char *text = format("%s", json_is_string(node) ? json_string_value(node)
                                    : dumped             ? dumped
                                                         : "(absent)");
    free(dumped);
    return text;
}

static void compare_bounds(json_t *schema, const Field *field, const char *low, const char *high) {
    json_t *contest = at(schema, "x-contest") ? at(schema, "x-contest") : schema;
    assert_same(format("%s: %s..%s, %s..%s", field->name, shown(at(schema, low)),
                       shown(at(schema, high)), shown(at(contest, low)), shown(at(contest, high))),
                format("%s: %d..%d, %d..%d", field->name, field->service.min, field->service.max,
                       field->contest.min, field->contest.max));
}

static void compare_scalar(json_t *schema, const Field *field, size_t variant) {
    assert_same(shown(at(schema, "type")), field->kind == FIELD_INTEGER ? "integer" : "string");
    if (field->kind == FIELD_INTEGER) {
        compare_bounds(schema, field, "minimum", "maximum");
        return;
    }
    size_t count = variant == NO_INDEX ? field->choice_count : 1;
    ck_assert_uint_eq(json_array_size(at(schema, "enum")), count);
    for (size_t i = 0; i < count; i++) {
        assert_same(shown(at(schema, format("enum %zu", i))),
                    field->choices[variant == NO_INDEX ? i : variant].name);
    }
}

/* The object has just these members, all required. `variant` is the record's op, or NO_INDEX. */
static void compare_members(json_t *schema, const Shape *shape, size_t variant) {
    size_t count = 0;
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        if (field->only_for && (size_t)(field->only_for - shape->fields[0].choices) != variant) {
            continue;
        }
        assert_same(shown(at(schema, format("required %zu", count++))), field->name);
        if (field->kind == FIELD_INTEGER || field->kind == FIELD_CHOICE) {
            compare_scalar(at(schema, format("properties %s", field->name)), field, variant);
        }
    }
    ck_assert_uint_eq(json_array_size(at(schema, "required")), count);
    ck_assert_uint_eq(json_object_size(at(schema, "properties")), count);
    assert_same(shown(at(schema, "additionalProperties")), "false");
}

static void compare_list(json_t *schema, const Field *list) {
    compare_bounds(schema, list, "minItems", "maxItems");
    const Field *first = &list->record.fields[0];
    if (!at(schema, "items oneOf")) {
        ck_assert_ptr_null(list->record.fields[list->record.count - 1].only_for);
        compare_members(at(schema, "items"), &list->record, NO_INDEX);
        return;
    }
    ck_assert_uint_eq(json_array_size(at(schema, "items oneOf")), first->choice_count);
    for (size_t i = 0; i < first->choice_count; i++) {
        compare_members(at(schema, format("items oneOf %zu", i)), &list->record, i);
    }
}

START_TEST(members_and_bounds_agree) {
    const Shape *shape = &problems[_i]->shape;
    json_t *schema =
        at(specification, format("paths /%s post requestBody content application/json schema",
                                 problems[_i]->name));
    compare_members(schema, shape, NO_INDEX);
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        json_t *property = at(schema, format("properties %s", field->name));
        ck_assert(field->kind == FIELD_INTEGER ||
                  strcmp(shown(at(property, "type")), "array") == 0);
        if (field->kind == FIELD_LIST) {
            compare_list(property, field);
        } else if (field->kind == FIELD_GRID) {
            ck_assert_int_eq(json_integer_value(at(property, "minItems")), field->side);
            ck_assert_int_eq(json_integer_value(at(property, "maxItems")), field->side);
            assert_same(shown(at(property, "items pattern")), format("^[0-9]{%zu}$", field->side));
        }
    }
}
END_TEST

START_TEST(routes_errors_and_version_agree) {
    for (size_t number = ROUTE_HEALTH; number < route_count(); number++) {
        char path[ROUTE_LABEL_SIZE];
        route_label(number, path);
        Route route = route_find(path);
        const char *method = route_methods(&route)[0] == 'G' ? "get" : "post";
        ck_assert_msg(at(specification, format("paths %s %s", path, method)), "%s is missing",
                      path);
    }
    /* The next test asks for the others: /, /openapi.yaml and the four of a teacher's problem. */
    ck_assert_uint_eq(json_object_size(at(specification, "paths")),
                      route_count() - ROUTE_HEALTH + 2 + 4);
    /* The generator takes these from the code, so they are held to the manual, which is written by
     * hand. */
    const char *manual = read_file(SOURCE_DIR "/docs/api.md").data;
    for (FaultKind kind = FAULT_NONE + 1; kind < HTTP_FAULT_KINDS; kind++) {
        const char *name = strstr(strstr(manual, "| Status |"),
                                  format("`%s`", error_types[kind].type + strlen("/errors/")));
        ck_assert_msg(name, "the manual lacks %s", error_types[kind].type);
        const char *row = memrchr(manual, '\n', (size_t)(name - manual));
        assert_has(format("%.*s", (int)(name - row), row), format(" %u", error_types[kind].status));
    }
    assert_has(read_file(SOURCE_DIR "/CHANGELOG.md").data,
               format("# Changelog\n\n## %s\n", shown(at(specification, "info version"))));
}
END_TEST

static void try_example(Live live, const char *path, json_t *operation, const char *type) {
    json_t *example = at(operation, format("requestBody content %s example", type));
    json_t *expected = at(operation, format("responses 200 content %s example", type));
    Text query = {0};
    for (size_t i = 0; i < json_array_size(at(operation, "parameters")); i++) {
        json_t *parameter = at(operation, format("parameters %zu", i));
        const char *name = shown(at(parameter, "name"));
        const char *value = shown(at(parameter, "example"));
        if (strcmp(shown(at(parameter, "in")), "path") == 0) {
            path = replaced(path, format("{%s}", name), value);
        } else {
            text_print(&query, "%c%s=%s", query.size ? '&' : '?', name, value);
        }
    }
    Text target = {0};
    text_print(&target, "%s%s", path, text_bytes(query).data);
    Response response = fetch(live, (HttpRequest){target.data, example ? shown(example) : NULL,
                                                  .headers = {format("Accept: %s", type)}});
    /* This server runs no programs. The system tests send that example to one that does. */
    ck_assert_msg(response.status == (strstr(path, "/submit") ? 403 : 200), "%s: %.500s",
                  target.data, response.body.data);
    if (strstr(path, "/check")) {
        assert_same(member(response.body, "verdict"), "accepted");
    } else if (expected) {
        json_t *found = json_is_string(expected) ? json_string(response.body.data)
                                                 : json_loads(response.body.data, 0, NULL);
        assert_same(shown(found), shown(expected));
        json_decref(found);
    }
}

START_TEST(the_examples_work) {
    Live live = live_start("--problems '" SOURCE_DIR "/docs/examples'");
    const char *path = NULL;
    json_t *item = NULL;
    json_object_foreach(at(specification, "paths"), path, item) {
        json_t *operation = at(item, "post") ? at(item, "post") : at(item, "get");
        try_example(live, path, operation, "application/json");
        if (at(operation, "requestBody content text/plain")) {
            try_example(live, path, operation, "text/plain");
        }
    }
    assert_same(fetch(live, (HttpRequest){"/openapi.yaml"}).body.data,
                read_file(SOURCE_DIR "/openapi.yaml").data);
    live_stop(live);
}
END_TEST

START_TEST(the_committed_file_is_not_stale) {
    Ran ran = shell("openapi-generator '" SOURCE_DIR "'");
    assert_same(ran.err, "");
    ck_assert_msg(strcmp(ran.out, read_file(SOURCE_DIR "/openapi.yaml").data) == 0,
                  "openapi.yaml is stale; run scripts/openapi");
}
END_TEST

/* Returns how many of the reply's integers are past 32 bits. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static int assert_wide_ones_are_int64(json_t *value, json_t *schema, const char *path) {
    int wide = json_integer_value(value) != (int32_t)json_integer_value(value);
    ck_assert_msg(!wide || strcmp(shown(at(schema, "format")), "int64") == 0,
                  "%s needs format: int64", path);
    for (size_t i = 0; i < json_array_size(value); i++) {
        wide += assert_wide_ones_are_int64(json_array_get(value, i), at(schema, "items"), path);
    }
    const char *name = NULL;
    json_t *inner = NULL;
    json_object_foreach(value, name, inner) {
        wide += assert_wide_ones_are_int64(inner, at(schema, format("properties %s", name)),
                                           format("%s/%s", path, name));
    }
    return wide;
}

START_TEST(members_past_32_bits_are_int64) {
    const char *far = format("1 44000\n1 0 1\n%s", repeated("N 100000\nW 100000\n", 22000));
    const char *late = format("1 22001\n1 0 1\n%sE 1\n", repeated("N 100000\nS 100000\n", 11000));
    const char *const calls[][2] = {
        {"/delivery", fixture("delivery/past-32-bits.in")},
        {"/delivery/explain", fixture("delivery/past-32-bits.in")},
        {"/delivery/explain", far},
        {"/delivery/explain", late},
        {"/delivery/check",
         format("{\"input\": %s, \"output\": [9999999999]}", as_request("delivery", late))},
    };
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        json_t *reply = json_loads(post(calls[i][0], calls[i][1]).body.data, 0, NULL);
        json_t *schema =
            at(specification,
               format("paths %s post responses 200 content application/json schema", calls[i][0]));
        ck_assert_int_gt(assert_wide_ones_are_int64(reply, schema, calls[i][0]), 0);
        json_decref(reply);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, load_specification, NULL);
    ADD_FOR_EACH_PROBLEM(tests, members_and_bounds_agree);
    tcase_add_test(tests, routes_errors_and_version_agree);
    tcase_add_test(tests, the_examples_work);
    tcase_add_test(tests, the_committed_file_is_not_stale);
    tcase_add_test(tests, members_past_32_bits_are_int64);
}
