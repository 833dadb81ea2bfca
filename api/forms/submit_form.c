#include "api/forms/submit_form.h"

enum { SOURCE, LANGUAGE };

static SubmitForm *form_of(FormFields *fields) {
    return CONTAINER_OF(fields, SubmitForm, reader.fields);
}

static bool open_field(FormFields *fields, Bytes name) {
    (void)name;
    SubmitForm *form = form_of(fields);
    size_t size = size_min(fields->file_name.size, sizeof form->file_name - 1);
    if (fields->current == SOURCE && size > 0) {
        memcpy(form->file_name, fields->file_name.data + fields->file_name.size - size, size);
    }
    return true;
}

static bool write_field(FormFields *fields, Bytes bytes) {
    SubmitForm *form = form_of(fields);
    if (fields->current == LANGUAGE) {
        size_t used = strlen(form->language);
        memcpy(form->language + used, bytes.data,
               size_min(bytes.size, sizeof form->language - 1 - used));
        return true;
    }
    if (form->size + bytes.size > LONGEST_SOURCE) {
        return fault_set(fields->fault, FAULT_BODY_TOO_LARGE,
                         "the source is over the limit of %d KiB", LONGEST_SOURCE / 1024);
    }
    if (!form->source || form->size + bytes.size >= form->room) {
        form->room = size_min(2 * (form->size + bytes.size), LONGEST_SOURCE) + 1;
        if (!(form->source =
                  memory_enlarge(form->memory, form->source, form->room, 1, fields->fault))) {
            return false;
        }
    }
    memcpy(form->source + form->size, bytes.data, bytes.size);
    form->size += bytes.size;
    return true;
}

static bool close_field(FormFields *fields) {
    (void)fields;
    return true;
}

SubmitForm *submit_form_open(const char *multipart_type, Memory *memory, Fault *fault) {
    static const FormField table[] = {
        [SOURCE] = {"source", STRING}, [LANGUAGE] = {"language", STRING, .optional = true}};
    static const FormType type = {table,
                                  COUNT_OF(table),
                                  "the source as a multipart field (curl -F source=@main.cpp), or "
                                  "as JSON: {\"language\": \"c++\", \"source\": \"...\"}",
                                  open_field,
                                  write_field,
                                  close_field};
    size_t bytes = sizeof(SubmitForm) + LONGEST_SOURCE + 1;
    SubmitForm *form = memory_expect(memory, (MemoryNeed){0, bytes, bytes}, fault)
                           ? memory_take(memory, 1, sizeof *form, fault)
                           : NULL;
    if (form) {
        form->memory = memory;
    }
    return form && form_reader_start(&form->reader, &type, multipart_type, fault) ? form : NULL;
}
