#include "api/judge/form.h"

Sink *form_start(Form *form, const char *multipart_type, Parts *parts, JsonWalk *walk) {
    form->parts = parts;
    form->walk = multipart_type ? NULL : walk;
    if (form->walk) {
        parse_window_start(&form->window, &walk->parser);
        decoder_start(&form->decoder, &form->window.sink, parts->fault);
        return &form->decoder.sink;
    }
    Parser *parser = multipart_start(&form->multipart, multipart_type, parts);
    if (!parser) {
        return NULL;
    }
    parse_window_start(&form->window, parser);
    sink_write(&form->window.sink, bytes_of("\r\n"));
    return &form->window.sink;
}

bool form_finish(Form *form) {
    Fault *fault = form->parts->fault;
    const JsonWalk *walk = form->walk;
    if (walk && !decoder_finish(&form->decoder)) {
        return false;
    }
    if (walk && walk->state == AT_START && form->window.held == 0 && fault->kind == FAULT_NONE) {
        return fault_set(fault, FAULT_EMPTY_BODY, "the body is empty; send %s",
                         walk->visitor->wanted);
    }
    parse_window_finish(&form->window);
    return fault->kind == FAULT_NONE;
}
