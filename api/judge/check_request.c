#include "api/judge/check_request.h"

CheckRequest *check_request_open(const ReadOptions *options, const char *multipart_type,
                                 Memory *memory, Fault *fault) {
    CheckRequest *request = memory_take(memory, 1, sizeof *request, fault);
    if (!request) {
        return NULL;
    }
    submission_start(&request->submission, options, memory, fault);
    envelope_start(&request->envelope, &request->submission);
    request->sink = form_start(&request->form, multipart_type, &request->submission.parts,
                               &request->envelope.walk);
    return request->sink ? request : NULL;
}

bool check_request_finish(CheckRequest *request) {
    return form_finish(&request->form) && submission_finish(&request->submission);
}
