#include "api/forms/form_reader.h"

bool form_reader_start(FormReader *reader, const FormType *type, const char *multipart_type,
                       Fault *fault) {
    reader->fields = (FormFields){type, fault};
    reader->is_multipart = multipart_type != NULL;
    if (!reader->is_multipart) {
        parse_window_start(&reader->window, json_form_start(&reader->json, &reader->fields));
        decoder_start(&reader->decoder, &reader->window.sink, fault);
        reader->sink = &reader->decoder.sink;
        return true;
    }
    Parser *parser = multipart_start(&reader->multipart, multipart_type, &reader->fields);
    parse_window_start(&reader->window, parser);
    reader->sink = &reader->window.sink;
    return parser && sink_write(reader->sink, bytes_of("\r\n"));
}

bool form_reader_finish(FormReader *reader) {
    Fault *fault = reader->fields.fault;
    if (!reader->is_multipart) {
        if (!decoder_finish(&reader->decoder)) {
            return false;
        }
        if (reader->json.walk.state == AT_START && reader->window.held == 0 &&
            fault->kind == FAULT_NONE) {
            return fault_set(fault, FAULT_EMPTY_BODY, "the body is empty; send %s",
                             reader->fields.type->wanted);
        }
    }
    parse_window_finish(&reader->window);
    return fault->kind == FAULT_NONE && form_fields_finish(&reader->fields, reader->is_multipart);
}
