#include "api/forms/check_form.h"

enum { INPUT, OUTPUT };

static CheckForm *form_of(FormFields *fields) {
    return CONTAINER_OF(fields, CheckForm, reader.fields);
}

static bool keep_early_output(CheckForm *form, Fault *fault) {
    const ReadOptions *options = &form->options;
    MemoryNeed need = input_need(options);
    need.usual += buffer_cost(size_min(options->max_length, options->problem->output_bytes));
    need.most += buffer_cost(options->max_length);
    return memory_expect(form->memory, need, fault) &&
           (form->early_output = buffer_create(form->memory, fault));
}

static bool open_field(FormFields *fields, Bytes name) {
    (void)name;
    CheckForm *form = form_of(fields);
    if (fields->current == OUTPUT) {
        return form->input || keep_early_output(form, fields->fault);
    }
    form->input = input_open(&form->options, form->memory, &form->input_fault);
    *fields->fault = form->input_fault;
    return form->input != NULL;
}

static bool close_field(FormFields *fields) {
    CheckForm *form = form_of(fields);
    if (fields->current == OUTPUT) {
        return true;
    }
    Solver solver;
    if (!input_finish(form->input, &solver)) {
        *fields->fault = form->input_fault;
        return false;
    }
    checker_start(&form->checker, &solver,
                  form->options.to_diagnose ? WITH_REMAINDER : UP_TO_FIRST_DIFFERENCE);
    return true;
}

static bool write_field(FormFields *fields, Bytes bytes) {
    CheckForm *form = form_of(fields);
    if (fields->current == INPUT) {
        return sink_write(input_sink(form->input), bytes) || close_field(fields);
    }
    if (form->early_output) {
        buffer_add(form->early_output, bytes);
        return !form->early_output->failed;
    }
    fields->settled |= !sink_write(checker_sink(&form->checker), bytes);
    return true;
}

CheckForm *check_form_open(const ReadOptions *options, const char *multipart_type, Memory *memory,
                           Fault *fault) {
    static const FormField table[] = {
        [INPUT] = {"input", STRING_OR_OBJECT}, [OUTPUT] = {"output", STRING_OR_ARRAY}};
    static const FormType type = {
        table,
        COUNT_OF(table),
        "input and output, as members of a JSON object or as multipart fields (curl -F)",
        open_field,
        write_field,
        close_field};
    CheckForm *form = memory_take(memory, 1, sizeof *form, fault);
    if (!form) {
        return NULL;
    }
    form->options = *options;
    form->memory = memory;
    return form_reader_start(&form->reader, &type, multipart_type, fault) ? form : NULL;
}

const Judgement *check_form_finish(CheckForm *form) {
    if (!form_reader_finish(&form->reader)) {
        return NULL;
    }
    Stream *early = buffer_stream(form->early_output);
    while (early && !early->done && sink_write(checker_sink(&form->checker), early->next(early))) {
    }
    return checker_finish(&form->checker);
}
