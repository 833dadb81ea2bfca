#include "api/judge/check_request.h"

#include "api/judge/envelope.h"
#include "api/judge/multipart.h"
#include "api/read/decoder.h"

struct CheckRequest {
    Submission submission;
    bool json;
    union {
        Envelope envelope;
        Multipart multipart;
    };
    Decoder decoder;
    ParseWindow window;
};

CheckRequest *check_request_open(const ReadOptions *options, const char *multipart_type,
                                 Memory *memory, Fault *fault) {
    CheckRequest *request = memory_take(memory, 1, sizeof *request, fault);
    if (!request) {
        return NULL;
    }
    Submission *submission = &request->submission;
    *submission = (Submission){.options = *options, .memory = memory, .fault = fault};
    request->json = !multipart_type;

    Parser *parser = request->json
                         ? envelope_start(&request->envelope, submission)
                         : multipart_start(&request->multipart, multipart_type, submission);
    if (!parser) {
        return NULL;
    }
    Sink *sink = &request->window.sink;
    parse_window_start(&request->window, parser);
    if (request->json) {
        decoder_start(&request->decoder, sink, fault);
    } else {
        sink->write(sink, bytes_of("\r\n"));
    }
    return request;
}

Sink *check_request_sink(CheckRequest *request) {
    return request->json ? &request->decoder.sink : &request->window.sink;
}

const Verdict *check_request_finish(CheckRequest *request) {
    if (request->json && !decoder_finish(&request->decoder)) {
        return NULL;
    }
    if (request->json && request->envelope.walk.state == AT_START && request->window.held == 0 &&
        request->submission.fault->kind == FAULT_NONE) {
        fault_set(request->submission.fault, FAULT_EMPTY_BODY, "the body is empty; send %s",
                  request->envelope.walk.visitor->wanted);
        return NULL;
    }
    parse_window_finish(&request->window);
    return submission_finish(&request->submission);
}
