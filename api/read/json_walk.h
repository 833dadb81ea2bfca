/* Walks the two outer levels of a JSON object as the object arrives, and hands jansson one bounded
 * value at a time. A tree of a whole body would take 15 to 80 times the body's size.
 *
 * A visitor refuses something by filling the fault. The visitor is then called no more. The walk
 * goes on a little further, because broken syntax nearby would be the better explanation. Likewise,
 * the walk checks the start of a value that is no longer wanted, and then only looks for the
 * value's end. */
#pragma once

#include "api/read/fast_path.h"
#include "api/read/json_value.h"
#include "api/read/parse_window.h"

typedef enum {
    TAKE_WHOLE,   /* one call of `value` */
    TAKE_ITEMS,   /* an array: `value` or `fast_path` for each item */
    TAKE_PIECES,  /* `piece` for a string's decoded text, or for an object's raw text */
    TAKE_MEMBERS, /* an object at the top level: its members are visited in turn, with `nested` set
                   */
} Take;

typedef struct JsonWalk JsonWalk;

typedef struct {
    const char *wanted; /* what the body should be, for messages */
    void (*member)(JsonWalk *walk, Bytes name);
    Take (*open)(JsonWalk *walk, char first); /* the member's value starts with this character */
    void (*value)(JsonWalk *walk, const json_t *value, Bytes text);
    Consumed (*fast_path)(JsonWalk *walk, Bytes bytes); /* takes any number of leading items */
    bool (*piece)(JsonWalk *walk, Bytes bytes);         /* false stops the walk */
    bool (*is_settled)(JsonWalk *walk); /* the rest of the value is not wanted; may be NULL */
    void (*close)(JsonWalk *walk);      /* the member's value has ended */
} JsonVisitor;

typedef enum {
    AT_START,
    AT_FIRST_NAME,
    AT_NAME,
    AT_COLON,
    AT_VALUE,
    AFTER_VALUE,
    AT_FIRST_ITEM,
    AT_ITEM,
    AFTER_ITEM,
    IN_STRING,
    IN_OBJECT,
    IN_UNWANTED, /* in the rest of an array or a string */
    AT_END,
} WalkState;

/* A member of the visitor's state, which the visitor reaches with CONTAINER_OF. */
struct JsonWalk {
    Parser parser;
    const JsonVisitor *visitor;
    Fault *fault;
    WalkState state;
    size_t line;
    size_t since_fault;            /* bytes walked since the visitor refused something */
    size_t since_settled;          /* bytes walked in this value since the visitor lost interest */
    bool strict;                   /* a final Ctrl-Z is refused */
    bool bare_array;               /* the whole body is an array */
    bool nested;                   /* among the members of a member */
    char name[MAX_NAME + 1];       /* of the current member */
    char outer_name[MAX_NAME + 1]; /* of the member that holds it; empty unless `nested` */
    size_t index;                  /* of the current item, or NO_INDEX */
    size_t depth; /* IN_OBJECT, IN_UNWANTED: the open brackets, and the state of a string */
    bool quoted, escaped;
};

void json_walk_start(JsonWalk *walk, const JsonVisitor *visitor, size_t line, Fault *fault);
