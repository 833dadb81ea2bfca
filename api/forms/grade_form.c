#include "api/forms/grade_form.h"

#include "api/base/quote.h"
#include "api/read/parameters.h"

static GradeForm *form_of(FormFields *fields) {
    return CONTAINER_OF(fields, GradeForm, reader.fields);
}

static bool open_output(FormFields *fields, Bytes name) {
    GradeForm *form = form_of(fields);
    int number = 0;
    if (!test_parse(name, &number, fields->fault) || name.data[0] == '0') {
        return fault_set(fields->fault, FAULT_UNKNOWN_MEMBER,
                         "there is no test %s; name each output by its test's number, from 1 to 20",
                         quote(name).text);
    }
    if (form->grade.results[number].opened) {
        return fault_set(fields->fault, FAULT_REPEATED_MEMBER, "the output of test %d is repeated",
                         number);
    }
    form->output_size = 0;
    return grade_open_test(&form->grade, number);
}

static bool write_output(FormFields *fields, Bytes bytes) {
    GradeForm *form = form_of(fields);
    form->output_size += bytes.size;
    if (form->output_size > form->max_output) {
        return fault_set(
            fields->fault, FAULT_BODY_TOO_LARGE,
            "the output of test %d is over this server's limit of %zu bytes (--max-body)",
            form->grade.number, form->max_output);
    }
    fields->settled |= !sink_write(checker_sink(&form->grade.checker), bytes);
    return true;
}

static bool close_output(FormFields *fields) {
    return grade_close_test(&form_of(fields)->grade);
}

bool grade_form_start(GradeForm *form, const char *multipart_type, size_t max_output) {
    static const FormField table[] = {{"outputs", OBJECT_OF_OUTPUTS}};
    static const FormType type = {
        table,
        COUNT_OF(table),
        "the outputs as multipart fields that are named by test number (curl -F 1=@1.out), or as "
        "JSON: {\"outputs\": {\"1\": \"...\"}}",
        open_output,
        write_output,
        close_output};
    form->max_output = max_output;
    return form_reader_start(&form->reader, &type, multipart_type, form->grade.fault);
}

bool grade_form_finish(GradeForm *form) {
    return form_reader_finish(&form->reader) && grade_finish(&form->grade);
}
