/* Reads the JSON form of a check request into a Submission: `input` is an object or the text, and
 * `output` is an array or the text. */
#pragma once

#include "api/judge/submission.h"
#include "api/read/json_walk.h"

typedef struct {
    JsonWalk walk;
    Submission *submission;
    char input_form;   /* the first character of `input` */
    size_t input_line; /* where it starts */
} Envelope;

void envelope_start(Envelope *envelope, Submission *submission);
