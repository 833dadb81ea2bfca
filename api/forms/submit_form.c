#include "api/forms/submit_form.h"

#include "api/base/quote.h"

enum { SOURCE, FILES, LANGUAGE };

/* The memory for the list of uploads, their names and the paths of the files. */
enum { MOST_UPLOADS = 2 * MOST_CODE_FILES, BYTES_FOR_NAMES = 4 * 1024 * MOST_UPLOADS };

#define WANTED                                                                                     \
    "each file as a multipart field (curl -F source=@main.cpp), or JSON such as {\"files\": "      \
    "{\"main.cpp\": \"...\"}} or {\"language\": \"c++\", \"source\": \"...\"}"

static SubmitForm *form_of(FormFields *fields) {
    return CONTAINER_OF(fields, SubmitForm, reader.fields);
}

static bool open_field(FormFields *fields, Bytes member) {
    SubmitForm *form = form_of(fields);
    Memory *memory = form->files.memory;
    if (fields->current == LANGUAGE) {
        return true;
    }
    if (form->upload_count == MOST_UPLOADS) {
        return fault_set(fields->fault, FAULT_BODY_TOO_LARGE,
                         "the submission is over the limit of %d files", MOST_UPLOADS);
    }
    Bytes name =
        fields->current == FILES && !form->reader.is_multipart ? member : fields->file_name;
    name = name.size > 0 ? bytes_first(name, sizeof(Message) - 1) : bytes_of("");
    char *copy = memory_take(memory, name.size + 1, 1, fields->fault);
    Upload *uploads = copy ? memory_enlarge(memory, form->uploads, form->upload_count + 1,
                                            sizeof *uploads, fields->fault)
                           : NULL;
    if (uploads) {
        form->uploads = uploads;
        uploads[form->upload_count++] = (Upload){memcpy(copy, name.data, name.size)};
    }
    return uploads != NULL;
}

static bool write_field(FormFields *fields, Bytes bytes) {
    SubmitForm *form = form_of(fields);
    if (fields->current == LANGUAGE) {
        size_t used = strlen(form->language_name);
        memcpy(form->language_name + used, bytes.data,
               size_min(bytes.size, sizeof form->language_name - 1 - used));
        return true;
    }
    Upload *upload = &form->uploads[form->upload_count - 1];
    upload->size += bytes.size;
    if (bytes.size == 0 || (upload->size > LONGEST_SOURCE && !is_zip(upload->name))) {
        return true;
    }
    if (upload->size > upload->room) {
        upload->room = 2 * upload->size;
        upload->content =
            memory_enlarge(form->files.memory, upload->content, upload->room, 1, fields->fault);
    }
    if (upload->content) {
        memcpy(upload->content + upload->size - bytes.size, bytes.data, bytes.size);
    }
    return upload->content != NULL;
}

static bool close_field(FormFields *fields) {
    (void)fields;
    return true;
}

SubmitForm *submit_form_open(const char *multipart_type, size_t length, Memory *memory,
                             Fault *fault) {
    static const FormField table[] = {
        [SOURCE] = {"source", STRING, .optional = true, .repeats = true},
        [FILES] = {"files", OBJECT_OF_STRINGS, .optional = true, .repeats = true},
        [LANGUAGE] = {"language", STRING, .optional = true}};
    static const FormType type = {table,      COUNT_OF(table), WANTED,
                                  open_field, write_field,     close_field};
    /* An upload's room is up to twice its size. The usual need leaves a MiB for the mark, and the
     * most is for a zip that unpacks to all that the limits allow. */
    size_t usual = sizeof(SubmitForm) + 2 * size_min(length, LONGEST_SUBMISSION) + MEBIBYTE;
    size_t most = usual + BYTES_FOR_NAMES + (size_t)2 * MOST_CODE_BYTES + MOST_ZIP_BYTES;
    SubmitForm *form = memory_expect(memory, (MemoryNeed){0, usual, most}, fault)
                           ? memory_take(memory, 1, sizeof *form, fault)
                           : NULL;
    if (!form) {
        return NULL;
    }
    form->files = (FileSet){memory, fault};
    return form_reader_start(&form->reader, &type, multipart_type, fault) ? form : NULL;
}

static Bytes content_of(const Upload *upload) {
    return upload->content ? (Bytes){upload->content, upload->size} : bytes_of("");
}

/* Some clients send the file's whole path on their machine, which may be a Windows path. */
static const char *path_of(Upload *upload) {
    for (char *backslash = upload->name; (backslash = strchr(backslash, '\\'));) {
        *backslash = '/';
    }
    bool is_relative =
        upload->name[0] != '/' && !strstr(upload->name, "../") && !strchr(upload->name, ':');
    return is_relative ? upload->name : basename(upload->name);
}

static bool add_only_source(SubmitForm *form, Upload *upload) {
    const char *name = basename(path_of(upload));
    LanguageId language = form->language != NO_LANGUAGE ? form->language : language_of_file(name);
    if (upload->size > LONGEST_SOURCE) {
        return refuse_long_source(name[0] ? escape(bytes_of(name)).text : "source",
                                  form->files.fault);
    }
    if (language == NO_LANGUAGE) {
        return fault_at(form->files.fault, FAULT_MISSING_MEMBER,
                        (Place){"language", NO_INDEX, NULL},
                        "cannot tell the language; send the member \"language\" (%s), or a file "
                        "whose name ends in one of %s",
                        language_list().text, language_extensions().text);
    }
    return file_set_keep_only(&form->files, name, language, content_of(upload));
}

static bool add_upload(FileSet *files, Upload *upload) {
    const char *path = path_of(upload);
    if (!path[0]) {
        return fault_at(files->fault, FAULT_MISSING_MEMBER, (Place){"source", NO_INDEX, NULL},
                        "each of several files needs a name; send " WANTED);
    }
    switch (file_set_choose(files, path, upload->size, true)) {
    case KEEP_FILE:
        return file_set_keep(files, path, content_of(upload));
    case UNPACK_FILE:
        return file_set_unpack(files, path,
                               fmemopen((char *)content_of(upload).data, upload->size, "r"));
    default:
        return files->fault->kind == FAULT_NONE;
    }
}

bool submit_form_finish(SubmitForm *form) {
    Fault *fault = form->files.fault;
    if (!form_reader_finish(&form->reader)) {
        return false;
    }
    if (form->upload_count == 0) {
        return fault_at(fault, FAULT_MISSING_MEMBER, (Place){"source", NO_INDEX, NULL},
                        "the member \"source\" is missing; send " WANTED);
    }
    form->language = language_named(form->language_name);
    if (form->language_name[0] && form->language == NO_LANGUAGE) {
        return fault_at(fault, FAULT_OUT_OF_RANGE, (Place){"language", NO_INDEX, NULL},
                        "the language is %s; it must be one of %s",
                        quote(bytes_of(form->language_name)).text, language_list().text);
    }
    if (form->upload_count == 1 && !is_zip(form->uploads[0].name)) {
        return add_only_source(form, &form->uploads[0]);
    }
    for (size_t i = 0; i < form->upload_count; i++) {
        if (!add_upload(&form->files, &form->uploads[i])) {
            return false;
        }
    }
    return file_set_finish(&form->files);
}
