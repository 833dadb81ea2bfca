#include "api/forms/grade_form.h"

#include <jansson.h>

#include "api/base/quote.h"
#include "api/read/json_value.h"

enum { OUTPUTS, FAILED_RUNS };

static GradeForm *form_of(FormFields *fields) {
    return CONTAINER_OF(fields, GradeForm, reader.fields);
}

/* Returns 0 with the fault filled if there is no such test. */
static int parse_name(const Grade *grade, Bytes name) {
    const TestPlan *plan = &grade->suite->plan;
    int number = test_named(plan, name);
    if (!number) {
        fault_set(grade->fault, FAULT_UNKNOWN_MEMBER,
                  "there is no test %s; name each output by its test's number, from 1 to %d, or by "
                  "a practice input's, from p1 to p%d",
                  quote(name).text, plan->scored_count, plan->public_count);
    }
    return number;
}

static bool is_plain(Bytes bytes) {
    for (size_t i = 0; i < bytes.size; i++) {
        if (!is_digit(bytes.data[i]) && !is_space(bytes.data[i])) {
            return false;
        }
    }
    return true;
}

static bool close_test(GradeForm *form) {
    form->stage = JUDGED;
    bool closed = grade_close_test(form->grade, form->number, &form->test);
    memory_rewind(form->grade->memory, form->before_test);
    return closed;
}

/* A test is freed as soon as no further output can change its verdict. */
static bool settle_test(GradeForm *form) {
    form->reader.fields.settled = true;
    return close_test(form);
}

static bool open_test(GradeForm *form) {
    bool wants_more = true;
    form->stage = JUDGING;
    if (!grade_open_test(form->grade, form->number, form->grade->memory, &form->test) ||
        !buffer_drain(form->held_back, &form->test.sink, &wants_more)) {
        return false;
    }
    return wants_more || settle_test(form);
}

/* Junk is not held back for long, since junk settles the verdict and may be slow to parse. */
static bool can_hold_back(const GradeForm *form, Bytes bytes) {
    enum { ENOUGH_JUNK = 4096 };
    return form->size <= form->most_held_back && (form->size <= ENOUGH_JUNK || is_plain(bytes));
}

static bool write_output(GradeForm *form, Bytes bytes) {
    if (form->stage == HOLDING_BACK && can_hold_back(form, bytes)) {
        buffer_add(form->held_back, bytes);
        return !form->held_back->failed;
    }
    if (form->stage == HOLDING_BACK && !open_test(form)) {
        return false;
    }
    if (form->stage == JUDGING && !sink_write(&form->test.sink, bytes)) {
        return settle_test(form);
    }
    return true;
}

static bool open_field(FormFields *fields, Bytes name) {
    GradeForm *form = form_of(fields);
    Grade *grade = form->grade;
    form->size = 0;
    form->stage = HOLDING_BACK;
    if (fields->current == FAILED_RUNS) {
        return true;
    }
    form->number = parse_name(grade, name);
    if (!form->number) {
        return false;
    }
    if (grade->details[form->number]) {
        return fault_set(fields->fault, FAULT_REPEATED_MEMBER, "the output of test %s is repeated",
                         test_name(&grade->suite->plan, form->number).text);
    }
    if (!grade_reserve(grade, form->number, buffer_cost(form->most_held_back))) {
        return false;
    }
    form->before_test = memory_checkpoint(grade->memory);
    form->held_back = buffer_create(grade->memory, grade->fault);
    return form->held_back != NULL;
}

static bool write_field(FormFields *fields, Bytes bytes) {
    GradeForm *form = form_of(fields);
    form->size += bytes.size;
    if (fields->current == FAILED_RUNS) {
        if (form->size > sizeof form->failures) {
            return fault_set(fields->fault, FAULT_VALUE_TOO_LONG,
                             "failures is longer than %zu bytes", sizeof form->failures);
        }
        memcpy(form->failures + form->size - bytes.size, bytes.data, bytes.size);
        return true;
    }
    if (form->size > form->max_output) {
        return fault_set(
            fields->fault, FAULT_BODY_TOO_LARGE,
            "the output of test %s is over this server's limit of %zu bytes (--max-body)",
            test_name(&form->grade->suite->plan, form->number).text, form->max_output);
    }
    return write_output(form, bytes);
}

static bool take_failure(Grade *grade, const char *name, const char *verdict) {
    int number = parse_name(grade, bytes_of(name));
    for (Verdict failure = 0; number && verdict && failure < VERDICTS; failure++) {
        if (is_failed_run(failure) && strcmp(verdict, verdict_names[failure]) == 0) {
            grade->report.tests[number].verdict = failure;
            return true;
        }
    }
    if (number) {
        fault_set(grade->fault, FAULT_OUT_OF_RANGE,
                  "the failure of test %s must be one of time_limit, memory_limit, output_limit, "
                  "runtime_error and compile_error",
                  name);
    }
    point_at_name(grade->fault, bytes_of(name));
    return false;
}

static bool take_failures(Grade *grade, Bytes text) {
    json_error_t error;
    json_t *failures = json_loadb(text.data, text.size, JSON_REJECT_DUPLICATES, &error);
    bool valid = json_is_object(failures);
    if (!failures && json_error_code(&error) == json_error_out_of_memory) {
        out_of_memory(grade->fault);
    } else if (!valid) {
        fault_set(grade->fault, FAULT_WRONG_TYPE,
                  "failures must be a JSON object that names each test once, such as {\"14\": "
                  "\"time_limit\"}");
    }
    const char *name = NULL;
    json_t *verdict = NULL;
    json_object_foreach(failures, name, verdict) {
        valid = valid && take_failure(grade, name, json_string_value(verdict));
    }
    json_decref(failures);
    return valid;
}

static bool close_field(FormFields *fields) {
    GradeForm *form = form_of(fields);
    if (fields->current == FAILED_RUNS) {
        return take_failures(form->grade, (Bytes){form->failures, form->size});
    }
    if (form->stage == HOLDING_BACK && !open_test(form)) {
        return false;
    }
    return form->stage == JUDGED || close_test(form);
}

GradeForm *grade_form_open(Grade *grade, const char *multipart_type, size_t max_output) {
    static const FormField table[] = {
        [OUTPUTS] = {"outputs", OBJECT_OF_OUTPUTS},
        [FAILED_RUNS] = {"failures", STRING_OR_OBJECT, .optional = true}};
    static const FormType type = {
        table,
        COUNT_OF(table),
        "the outputs as multipart fields that are named by test number (curl -F 1=@1.out), or as "
        "JSON: {\"outputs\": {\"1\": \"...\"}}",
        open_field,
        write_field,
        close_field};
    GradeForm *form = memory_take(grade->memory, 1, sizeof *form, grade->fault);
    if (!form) {
        return NULL;
    }
    form->grade = grade;
    form->max_output = max_output;
    form->most_held_back = grade->suite->bytes_to_open / 12;
    return form_reader_start(&form->reader, &type, multipart_type, grade->fault) ? form : NULL;
}

bool grade_form_finish(GradeForm *form) {
    return form_reader_finish(&form->reader) && grade_finish(form->grade);
}
