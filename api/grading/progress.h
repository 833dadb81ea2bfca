/* How far a submission has come. */
#pragma once

#include <stddef.h>

typedef enum { STAGE_WAITING, STAGE_COMPILING, STAGE_RUNNING } Stage;

typedef struct {
    Stage stage;
    size_t ahead; /* how many submissions must end before this one starts */
    int done;     /* the scored tests that have been run */
} SubmissionProgress;
