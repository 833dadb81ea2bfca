/* Has submissions graded by workers. A few run at a time, and the rest wait in order. The course's
 * own submissions go before the students' tries. */
#pragma once

#include "api/http/call.h"
#include "runner/worker.h"
#include "server/queue.h"

/* One request's submission, from its place in the queue to its mark. Start the struct zeroed. */
typedef struct {
    Submission submission;
    GradingTerms terms;
    Ticket ticket;
    size_t try_bytes; /* its part of the Server's `try_bytes` */
    Worker worker;
    bool is_queued, has_worker;
} RequestJob;

/* A bit for each language in which a trivial program compiles in the sandbox. If there is no such
 * language, the result is 0 and the fault says why. */
unsigned find_languages(const RunOptions *options, Fault *fault);

/* These two are the ServerHooks of the same names. */
bool start_submission(Call *call, const FileSet *files, LanguageId language, Format format);
bool follow_submission(Call *call, SubmissionProgress *progress, Bytes *report);

/* Ends the call's submission, if it is still waiting or running. */
void end_submission(Call *call);
