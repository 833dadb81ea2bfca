#include "api/write/instance.h"

#include "api/base/number.h"

/* No record, row or header comes near ROW_SPAN. */
enum { PIECE = 16 * 1024, ROW_SPAN = 1024 };

typedef struct {
    Stream stream;
    const Shape *shape;
    const void *instance;
    bool json;
    size_t field, row; /* what to write next */
    char text[PIECE + ROW_SPAN];
} InstanceWriter;

static char *write_quoted(char *at, const char *text) {
    return stpcpy(stpcpy(stpcpy(at, "\""), text), "\"");
}

static char *write_name(char *at, const Field *field) {
    return stpcpy(write_quoted(at, field->name), ":");
}

static char *write_record(char *at, const Shape *shape, const void *record, bool json) {
    for (size_t i = 0; i < shape->count; i++) {
        const Field *field = &shape->fields[i];
        if (!field_applies(field, shape, record)) {
            continue;
        }
        if (json) {
            at = write_name(stpcpy(at, i ? "," : "{"), field);
        } else if (i > 0) {
            *at++ = ' ';
        }
        int32_t value = *field_value(field, record);
        if (field->kind == FIELD_INTEGER) {
            at = number_write(at, value);
        } else {
            const Choice *choice = &field->choices[value];
            at = json ? write_quoted(at, choice->name) : stpcpy(at, choice->text);
        }
    }
    *at++ = json ? '}' : '\n';
    return at;
}

static char *write_row(char *at, const InstanceWriter *writer, const Field *field) {
    if (field->kind == FIELD_LIST) {
        const void *record = field_record(field, writer->instance, writer->row);
        return write_record(at, &field->record, record, writer->json);
    }
    const int32_t *cells = field_value(field, writer->instance) + writer->row * field->side;
    at = stpcpy(at, writer->json ? "\"" : "");
    for (size_t i = 0; i < field->side; i++) {
        *at++ = (char)('0' + cells[i]);
    }
    return stpcpy(at, writer->json ? "\"" : "\n");
}

static char *write_header(char *at, const InstanceWriter *writer) {
    for (size_t i = 0; i < writer->shape->count; i++) {
        const Field *field = &writer->shape->fields[i];
        if (field->kind != FIELD_GRID) {
            at = number_write(at, field->kind == FIELD_LIST
                                      ? (int64_t)field_rows(field, writer->instance)
                                      : *field_value(field, writer->instance));
            *at++ = ' ';
        }
    }
    at[-1] = '\n';
    return at;
}

/* Writes one row of the current field, with whatever opens or closes the field around it. */
static char *write_step(char *at, InstanceWriter *writer) {
    const Field *field = &writer->shape->fields[writer->field];
    size_t rows = field_rows(field, writer->instance);
    bool scalar = field->kind == FIELD_INTEGER;
    if (!writer->json) {
        at = writer->field == 0 && writer->row == 0 ? write_header(at, writer) : at;
    } else if (writer->row == 0) {
        at = write_name(stpcpy(at, writer->field ? "," : "{"), field);
        at = scalar ? number_write(at, *field_value(field, writer->instance)) : stpcpy(at, "[");
    } else {
        *at++ = ',';
    }
    if (writer->row < rows) {
        at = write_row(at, writer, field);
    }
    if (++writer->row >= rows) {
        writer->row = 0;
        writer->stream.done = ++writer->field == writer->shape->count;
        at = stpcpy(at, writer->json && !scalar ? "]" : "");
        at = stpcpy(at, writer->json && writer->stream.done ? "}\n" : "");
    }
    return at;
}

static Bytes next_piece(Stream *stream) {
    InstanceWriter *writer = CONTAINER_OF(stream, InstanceWriter, stream);
    char *at = writer->text;
    while (at < writer->text + PIECE && !stream->done) {
        at = write_step(at, writer);
    }
    return (Bytes){writer->text, (size_t)(at - writer->text)};
}

Stream *instance_stream(const Problem *problem, const void *instance, Format format, Memory *memory,
                        Fault *fault) {
    InstanceWriter *writer = memory_take(memory, 1, sizeof *writer, fault);
    if (!writer) {
        return NULL;
    }
    writer->stream.next = next_piece;
    writer->shape = &problem->shape;
    writer->instance = instance;
    writer->json = format == FORMAT_JSON;
    return &writer->stream;
}
