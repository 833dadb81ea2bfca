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
    int number = number_of_name(grade->problem, name);
    if (!number) {
        fault_set(grade->fault, FAULT_UNKNOWN_MEMBER,
                  "there is no test %s; name each output by its test's number, from 1 to 20, or by "
                  "a practice input's, from p1 to p%d",
                  quote(name).text, practice_count(grade->problem));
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

/* A test is freed as soon as its verdict is settled. */
static bool close_unless(GradeForm *form, bool wanted) {
    form->stage = wanted ? JUDGING : JUDGED;
    form->reader.fields.settled |= !wanted;
    return wanted || grade_close_test(&form->grade);
}

static bool stop_holding_back(GradeForm *form) {
    bool wanted = true;
    return form->stage != HOLDING_BACK ||
           (grade_make_test(&form->grade) &&
            buffer_drain(form->held_back, &form->grade.sink, &wanted) &&
            close_unless(form, wanted));
}

/* Junk is not held back for long, since it settles the verdict and may be slow to parse. */
static bool write_output(GradeForm *form, Bytes bytes) {
    enum { ENOUGH_JUNK = 4096 };
    if (form->stage != HOLDING_BACK || form->size > form->most_held_back ||
        (form->size > ENOUGH_JUNK && !is_plain(bytes))) {
        return stop_holding_back(form) &&
               (form->stage == JUDGED || close_unless(form, sink_write(&form->grade.sink, bytes)));
    }
    buffer_add(form->held_back, bytes);
    return !form->held_back->failed;
}

static bool open_field(FormFields *fields, Bytes name) {
    GradeForm *form = form_of(fields);
    Grade *grade = &form->grade;
    form->size = 0;
    form->stage = HOLDING_BACK;
    if (fields->current == FAILED_RUNS) {
        return true;
    }
    int number = parse_name(grade, name);
    if (number && grade->results[number].output) {
        return fault_set(fields->fault, FAULT_REPEATED_MEMBER, "the output of test %s is repeated",
                         test_name(number).text);
    }
    return number && grade_announce_test(grade, number, buffer_cost(form->most_held_back)) &&
           (form->held_back = buffer_create(grade->memory, grade->fault));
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
            test_name(form->grade.number).text, form->max_output);
    }
    return write_output(form, bytes);
}

static bool take_failure(Grade *grade, const char *name, const char *verdict) {
    int number = parse_name(grade, bytes_of(name));
    for (Failure failure = NO_FAILURE + 1; number && verdict && failure < FAILURES; failure++) {
        if (strcmp(verdict, failure_names[failure]) == 0) {
            grade_fail_test(grade, number, failure, "the grader reported this failure");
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
        return take_failures(&form->grade, (Bytes){form->failures, form->size});
    }
    return stop_holding_back(form) && (form->stage == JUDGED || grade_close_test(&form->grade));
}

bool grade_form_start(GradeForm *form, const char *multipart_type, size_t max_output) {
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
    form->max_output = max_output;
    form->most_held_back = test_bytes(form->grade.problem) / 12;
    return form_reader_start(&form->reader, &type, multipart_type, form->grade.fault);
}

bool grade_form_finish(GradeForm *form) {
    return form_reader_finish(&form->reader) && grade_finish(&form->grade);
}
