#include "api/judge/envelope.h"

#include <stdio.h>

#include "api/judge/json_output.h"

static Parts *parts_of(JsonWalk *walk) {
    return &CONTAINER_OF(walk, Envelope, walk)->submission->parts;
}

/* Makes the pointer and line of a fault in the input lead into the whole request. */
static bool relocate_unless(Envelope *envelope, bool going) {
    Fault *fault = envelope->walk.fault;
    if (going || envelope->submission->part != PART_INPUT || fault_is_ours(fault)) {
        return going;
    }
    bool object = envelope->input_form == '{';
    char inner[sizeof fault->pointer];
    memcpy(inner, fault->pointer, sizeof inner);
    snprintf(fault->pointer, sizeof fault->pointer, "/input%.200s", object ? inner : "");
    if (object && fault->line > 0) {
        fault->line += envelope->input_line - 1;
    }
    return false;
}

static void on_member(JsonWalk *walk, Bytes name) {
    if (!parts_of(walk)->open(parts_of(walk), name) && walk->fault->kind == FAULT_UNKNOWN_MEMBER) {
        point_at_name(walk->fault, name);
    }
}

static Take on_open(JsonWalk *walk, char first) {
    Envelope *envelope = CONTAINER_OF(walk, Envelope, walk);
    if (envelope->submission->part == PART_OUTPUT) {
        return first == '"' ? TAKE_PIECES : TAKE_ITEMS;
    }
    envelope->input_form = first;
    envelope->input_line = walk->line;
    return first == '"' || first == '{' ? TAKE_PIECES : TAKE_WHOLE;
}

static bool on_piece(JsonWalk *walk, Bytes bytes) {
    Envelope *envelope = CONTAINER_OF(walk, Envelope, walk);
    return relocate_unless(envelope, parts_of(walk)->write(parts_of(walk), bytes));
}

static void on_value(JsonWalk *walk, const json_t *value, Bytes text) {
    if (walk->index == NO_INDEX) {
        bool input = CONTAINER_OF(walk, Envelope, walk)->submission->part == PART_INPUT;
        const char *name = input ? "input" : "output";
        fault_at(walk->fault, FAULT_WRONG_TYPE, (Place){name, NO_INDEX, NULL},
                 "%s is %s; it must be a string or %s", name, json_value_show(value, text).text,
                 input ? "an object" : "an array");
        return;
    }
    json_output_item(parts_of(walk), text);
}

static Consumed on_fast_path(JsonWalk *walk, Bytes bytes) {
    return json_output_run(parts_of(walk), bytes);
}

static bool is_settled(JsonWalk *walk) {
    return parts_of(walk)->settled;
}

static void on_close(JsonWalk *walk) {
    Envelope *envelope = CONTAINER_OF(walk, Envelope, walk);
    walk->parser.stopped |= !relocate_unless(envelope, parts_of(walk)->close(parts_of(walk)));
}

void envelope_start(Envelope *envelope, Submission *submission) {
    static const JsonVisitor visitor = {
        .wanted = "input and output, as members of a JSON object or as multipart fields (curl -F)",
        .member = on_member,
        .open = on_open,
        .value = on_value,
        .fast_path = on_fast_path,
        .piece = on_piece,
        .is_settled = is_settled,
        .close = on_close};
    *envelope = (Envelope){.submission = submission};
    json_walk_start(&envelope->walk, &visitor, 1, submission->parts.fault);
}
