#include "tests/support/agree.h"

#include "api/read/parse_window.h"

const char *disagreement_in_pieces(Question question, Answer *answer) {
    Answer in_pieces = ask(question);
    question.piece = 0;
    *answer = ask(question);
    if (in_pieces.status != answer->status || strcmp(in_pieces.body.data, answer->body.data) != 0) {
        return format("whole: %.300s; in pieces: %.300s", answer->body.data, in_pieces.body.data);
    }
    bool has_detail =
        answer->status == 200 || strcmp(member(answer->body, "detail"), "(absent)") != 0;
    return answer->status < 500 && has_detail ? NULL : answer->body.data;
}

/* Each of these adds a JSON value to contest text, or returns false if it has the wrong shape.
 * Bounds and rules are left to the text reader. */

static bool add_scalar(Text *text, const Field *field, const json_t *value, const Choice **choice) {
    for (size_t i = 0; i < field->choice_count && json_is_string(value); i++) {
        if (json_string_length(value) == strlen(field->choices[i].name) &&
            strcasecmp(json_string_value(value), field->choices[i].name) == 0) {
            *choice = &field->choices[i];
            text_print(text, "%s ", field->choices[i].text);
            return true;
        }
    }
    double number = json_number_value(value);
    text_print(text, "%.17g ", number);
    return field->kind == FIELD_INTEGER && json_is_number(value);
}

static bool add_row(Text *text, const Field *field, const json_t *row) {
    if (field->kind == FIELD_GRID) {
        text_print(text, "%s", json_is_string(row) ? json_string_value(row) : "");
        return json_string_length(row) == field->side &&
               strspn(json_string_value(row), "0123456789") == field->side;
    }
    const Choice *choice = NULL;
    size_t members = 0;
    for (size_t i = 0; i < field->record.count; i++) {
        const Field *inner = &field->record.fields[i];
        if (!inner->only_for || inner->only_for == choice) {
            members++;
            if (!add_scalar(text, inner, json_object_get(row, inner->name), &choice)) {
                return false;
            }
        }
    }
    return json_object_size(row) == members;
}

static const char *as_text(const Problem *problem, const json_t *request) {
    Text header = {0};
    Text rows = {0};
    for (size_t i = 0; i < problem->shape.count; i++) {
        const Field *field = &problem->shape.fields[i];
        const json_t *value = json_object_get(request, field->name);
        const Choice *none = NULL;
        size_t count = json_array_size(value);
        bool fits = field->kind == FIELD_INTEGER ? add_scalar(&header, field, value, &none)
                    : field->kind == FIELD_GRID  ? count == field->side
                                                 : json_is_array(value);
        if (field->kind == FIELD_LIST) {
            text_print(&header, "%zu ", count);
        }
        for (size_t row = 0; fits && row < count; row++) {
            fits = add_row(&rows, field, json_array_get(value, row));
            text_print(&rows, "\n");
        }
        if (!fits) {
            return NULL;
        }
    }
    return json_object_size(request) == problem->shape.count
               ? format("%s\n%s", header.data, text_bytes(rows).data)
               : NULL;
}

/* Whether a double might lose a fraction of a number in the body: one that is long, or tiny. */
static bool may_be_rounded(Bytes body) {
    size_t digits = 0;
    for (size_t i = 0; i < body.size; i++) {
        digits = is_digit(body.data[i]) || body.data[i] == '.' ? digits + 1 : 0;
        if (digits > 15 || (digits == 3 && i >= 3 && body.data[i - 3] == '-')) {
            return true;
        }
    }
    return false;
}

const char *disagreement_with_jansson(const Problem *problem, Bytes body, Answer answer) {
    size_t start = 0;
    while (start < body.size && is_json_space(body.data[start])) {
        start++;
    }
    if (start == body.size || (body.data[start] != '{' && body.data[start] != '[') ||
        strstr(answer.body.data, "value-too-long") || memchr(body.data, CTRL_Z, body.size)) {
        return NULL;
    }
    json_error_t error = {0};
    json_t *request =
        json_loadb(body.data, body.size,
                   JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, &error);
    /* jansson lets a NUL after a number pass, and we do not. */
    bool readable = request && !memchr(body.data, '\0', body.size);
    const char *text = readable ? as_text(problem, request) : NULL;
    json_decref(request);
    Answer expected =
        text ? ask((Question){format("/%s", problem->name), bytes_of(text), .brief = true})
             : (Answer){0};

    bool agrees = answer.status != 200;
    if (expected.status == 200) {
        agrees = strcmp(answer.body.data, expected.body.data) == 0 ||
                 (may_be_rounded(body) && strstr(answer.body.data, "a whole number"));
    } else if (readable) {
        agrees = answer.status == 422;
    } else if (!request && body.size < PARSE_WINDOW_SIZE &&
               (json_error_code(&error) == json_error_invalid_syntax ||
                json_error_code(&error) == json_error_premature_end_of_input ||
                json_error_code(&error) == json_error_end_of_input_expected)) {
        agrees = answer.status == 400 || answer.status == 415;
    }
    return agrees ? NULL
                  : format("jansson: %.300s; we: %.300s",
                           expected.status ? expected.body.data
                           : readable      ? "wrong shape"
                                           : error.text,
                           answer.body.data);
}
