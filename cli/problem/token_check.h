/* The format's default output validator. The validator compares an output with the answer token by
 * token, as the output arrives, and holds neither text whole. */
#pragma once

#include "api/grading/evidence.h"

typedef struct {
    bool case_sensitive, space_change_sensitive;
    double absolute_tolerance, relative_tolerance; /* negative if not given */
} TokenRules;

/* Reads the validator's arguments, each of which has a NUL after it. Returns NULL, or else the
 * argument that is unknown or that lacks its number. */
const char *token_rules_parse(Bytes arguments, TokenRules *rules);

/* The start of a token. A longer token is no number, and is compared as a text. */
typedef struct {
    char text[512];
    size_t size;
} Token;

/* Do not copy this struct. */
typedef struct {
    Sink sink; /* takes the output */
    TokenRules rules;
    Stream *answer;
    Bytes unread; /* of the answer's current piece */
    Token found, expected;
    bool tokens_differ;
    size_t line; /* of the output */
    Judgement judgement;
} TokenCheck;

/* Set `answer` before the first write, and before token_check_finish. */
void token_check_start(TokenCheck *check, TokenRules rules);
const Judgement *token_check_finish(TokenCheck *check);
