/* What a route's handler works with: a request, its memory and its reply. */
#pragma once

#include "api/base/buffer.h"
#include "api/builtin/seed.h"
#include "api/files/file_set.h"
#include "api/grading/progress.h"
#include "api/grading/suite.h"
#include "api/http/reply.h"
#include "api/http/routes.h"
#include "api/reports/student_report.h"

/* More than any route takes, so a longer query is refused whichever of it is kept. */
enum { MAX_PARAMETERS = 4 };

typedef struct {
    const char *name, *value;
} Parameter;

/* The strings must last until the exchange is finished. A header that is absent is NULL. */
typedef struct {
    const char *method, *path;
    const char *accept, *content_type, *content_encoding;
    Parameter parameters[MAX_PARAMETERS];
    size_t parameter_count;
    size_t max_length; /* the body as it is sent is no longer than this */
    size_t max_body;   /* the server's --max-body; see route_max_body */
    bool needs_length; /* the reply must state its length, at the cost of making it twice */
} Request;

/* The value of a query parameter, or NULL. `name` may be NULL. */
const char *request_parameter(const Request *request, const char *name);

typedef struct Call Call;

/* The course has SOLVERD_TOKEN, and a student has SOLVERD_STUDENT_TOKEN. See access.h. */
typedef enum {
    CALLER_WITH_NO_TOKEN,
    CALLER_WITH_WRONG_TOKEN,
    CALLER_STUDENT,
    CALLER_COURSE
} Caller;

/* Which tests a student's submission runs on. */
typedef enum { TRIES_OFF, TRIES_PUBLIC, TRIES_SECRET } Tries;

/* What only the server knows, and can do. */
typedef struct ServerHooks {
    bool (*is_stopping)(struct ServerHooks *hooks);
    void (*write_metrics)(struct ServerHooks *hooks, Buffer *buffer);
    /* Puts a submission in the queue, or fills the call's fault and returns false. */
    bool (*start_submission)(Call *call, const FileSet *files, LanguageId language, Format format);
    /* Waits for a moment. While the submission goes on, this hook sets `progress` and returns true.
     * In the end it sets `report` to bytes in the call's memory, or fills the call's fault. */
    bool (*follow_submission)(Call *call, SubmissionProgress *progress, Bytes *report);
    unsigned languages;      /* a bit for each LanguageId that it runs; 0 without --run-programs */
    const Seed *course_seed; /* NULL if it has none */
    Tries tries;
} ServerHooks;

struct Call {
    ServerHooks *hooks;
    Request request;
    Route route;
    Caller caller;
    Memory memory;
    Fault fault;
    void *body; /* the handler's own reader of the body, in `memory` */
    /* For grade and submit: */
    const TestSuite *suite;
    Audience audience;
    Reply reply;
};

/* Reads ?seed=, or gives the route's default. Returns false if there is a fault. */
MUST_USE bool call_read_seed(Call *call, Seed *seed);

/* Sets `suite` and `audience` from ?seed= and ?report=. Returns false if there is a fault. */
MUST_USE bool call_open_suite(Call *call);
