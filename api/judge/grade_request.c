#include "api/judge/grade_request.h"

#include <stdio.h>

#include "api/base/quote.h"
#include "api/generate.h"
#include "api/judge/json_output.h"

#define NAMING "name each output by its test's number, from 1 to 20"

static bool open_output(Parts *parts, Bytes name) {
    GradeRequest *request = CONTAINER_OF(parts, GradeRequest, parts);
    int number = 0;
    if (!test_parse(name, &number, parts->fault) || name.data[0] == '0') {
        return fault_set(parts->fault, FAULT_UNKNOWN_MEMBER, "there is no test %s; " NAMING,
                         quote(name).text);
    }
    if (request->grade.results[number].opened) {
        return fault_set(parts->fault, FAULT_REPEATED_MEMBER, "the output of test %d is repeated",
                         number);
    }
    request->output_size = 0;
    parts->settled = false;
    return grade_open_test(&request->grade, number);
}

static bool write_output(Parts *parts, Bytes bytes) {
    GradeRequest *request = CONTAINER_OF(parts, GradeRequest, parts);
    request->output_size += bytes.size;
    if (request->output_size > request->max_output) {
        return fault_set(
            parts->fault, FAULT_BODY_TOO_LARGE,
            "the output of test %d is over this server's limit of %zu bytes (--max-body)",
            request->grade.number, request->max_output);
    }
    parts->settled |= !sink_write(checker_sink(&request->grade.checker), bytes);
    return true;
}

static bool close_output(Parts *parts) {
    return grade_close_test(&CONTAINER_OF(parts, GradeRequest, parts)->grade);
}

static Parts *parts_of(JsonWalk *walk) {
    return &CONTAINER_OF(walk, GradeRequest, walk)->parts;
}

static void on_member(JsonWalk *walk, Bytes name) {
    GradeRequest *request = CONTAINER_OF(walk, GradeRequest, walk);
    if (walk->nested) {
        open_output(&request->parts, name);
    } else if (!bytes_equal(name, "outputs")) {
        fault_set(walk->fault, FAULT_UNKNOWN_MEMBER,
                  "unknown member %s; the only member here is outputs", quote(name).text);
    } else if (request->seen_outputs) {
        fault_set(walk->fault, FAULT_REPEATED_MEMBER, "the member \"outputs\" is repeated");
    }
    request->seen_outputs = true;
    if (walk->fault->kind == FAULT_UNKNOWN_MEMBER || walk->fault->kind == FAULT_REPEATED_MEMBER) {
        snprintf(walk->fault->pointer, sizeof walk->fault->pointer, "%s",
                 walk->nested ? "/outputs" : "");
        point_at_name(walk->fault, name);
    }
}

static Take on_open(JsonWalk *walk, char first) {
    return !walk->nested ? TAKE_MEMBERS : first == '"' ? TAKE_PIECES : TAKE_ITEMS;
}

static void on_value(JsonWalk *walk, const json_t *value, Bytes text) {
    if (walk->index != NO_INDEX) {
        json_output_item(parts_of(walk), text);
    } else if (walk->nested) {
        fault_at(walk->fault, FAULT_WRONG_TYPE, (Place){"outputs", NO_INDEX, NULL},
                 "the output of test %s is %s; it must be a string or an array", walk->name,
                 json_value_show(value, text).text);
        point_at_name(walk->fault, bytes_of(walk->name));
    } else {
        fault_at(walk->fault, FAULT_WRONG_TYPE, (Place){"outputs", NO_INDEX, NULL},
                 "outputs is %s; it must be an object: " NAMING, json_value_show(value, text).text);
    }
}

static Consumed on_fast_path(JsonWalk *walk, Bytes bytes) {
    return json_output_run(parts_of(walk), bytes);
}

static bool on_piece(JsonWalk *walk, Bytes bytes) {
    return write_output(parts_of(walk), bytes);
}

static bool is_settled(JsonWalk *walk) {
    return parts_of(walk)->settled;
}

static void on_close(JsonWalk *walk) {
    close_output(parts_of(walk));
}

bool grade_request_start(GradeRequest *request, const char *multipart_type, size_t max_output) {
    static const JsonVisitor visitor = {
        .wanted = "the outputs as multipart fields that are named by test number (curl -F "
                  "1=@1.out), or as JSON: {\"outputs\": {\"1\": \"...\"}}",
        .member = on_member,
        .open = on_open,
        .value = on_value,
        .fast_path = on_fast_path,
        .piece = on_piece,
        .is_settled = is_settled,
        .close = on_close};
    Fault *fault = request->grade.fault;
    request->parts = (Parts){open_output, write_output, close_output, NAMING, fault};
    request->max_output = max_output;
    json_walk_start(&request->walk, &visitor, 1, fault);
    request->sink = form_start(&request->form, multipart_type, &request->parts, &request->walk);
    return request->sink != NULL;
}

bool grade_request_finish(GradeRequest *request) {
    Fault *fault = request->grade.fault;
    if (!form_finish(&request->form)) {
        /* The walk's own pointers start at the innermost member, which is a test's number. */
        if (request->walk.nested && fault->pointer[0] && is_digit(fault->pointer[1])) {
            Fault inner = *fault;
            snprintf(fault->pointer, sizeof fault->pointer, "/outputs%.200s", inner.pointer);
        }
        return false;
    }
    if (request->form.walk && !request->seen_outputs) {
        return fault_at(fault, FAULT_MISSING_MEMBER, (Place){"outputs", NO_INDEX, NULL},
                        "the member \"outputs\" is missing");
    }
    return grade_finish(&request->grade);
}
