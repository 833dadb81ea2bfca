#include "api/read/json_value.h"

#include "api/read/parse_window.h"

enum { LONGEST_POINTER_NAME = 64 };

const char *json_mistake(char found, bool after_comma) {
    switch (found) {
    case '/':
    case '#':
        return "a comment, which JSON does not allow";
    case '`':
        return "a Markdown code fence; send only what is inside it";
    case '\'':
        return "a single quote; JSON strings take double quotes";
    case '}':
    case ']':
        return after_comma ? "a trailing comma, which JSON does not allow" : NULL;
    default:
        return NULL;
    }
}

/* jansson's position is the end of the offending token, so `read` ends with that token. */
static void refuse_syntax(Bytes read, const json_error_t *error, Fault *fault) {
    const char *mistake = NULL;
    if (read.size > 0 && json_error_code(error) == json_error_invalid_syntax) {
        size_t before = read.size - 1;
        while (before > 0 && is_json_space(read.data[before - 1])) {
            before--;
        }
        mistake =
            json_mistake(read.data[read.size - 1], before > 0 && read.data[before - 1] == ',');
    }
    if (mistake) {
        fault_set(fault, FAULT_INVALID_JSON, "found %s", mistake);
    } else if (json_error_code(error) == json_error_premature_end_of_input) {
        fault_set(fault, FAULT_INVALID_JSON, "the JSON ends in the middle of a value");
    } else {
        fault_set(fault, FAULT_INVALID_JSON, "%s", escape(bytes_of(error->text)).text);
    }
}

/* The name whose closing quote ends `read`. */
static Bytes last_name(Bytes read) {
    size_t start = read.size - 1;
    while (start > 1 && (read.data[start - 1] != '"' || read.data[start - 2] == '\\')) {
        start--;
    }
    return (Bytes){read.data + start, read.size - 1 - start};
}

static void refuse(Bytes read, const json_error_t *error, Place place, Fault *fault) {
    /* The end of the window can fall inside a character of up to four bytes. */
    if (read.size + 4 > PARSE_WINDOW_SIZE) {
        fault_at(fault, FAULT_VALUE_TOO_LONG, place,
                 "one value or record is too long; each must be shorter than %d KiB",
                 PARSE_WINDOW_SIZE / 1024);
    } else if (json_error_code(error) == json_error_duplicate_key) {
        Bytes name = last_name(read);
        fault_at(fault, FAULT_REPEATED_MEMBER, place, "the member %s is repeated",
                 quote(name).text);
        point_at_name(fault, name);
    } else if (json_error_code(error) == json_error_numeric_overflow) {
        fault_at(fault, FAULT_OUT_OF_RANGE, place, "a number is too large to read: %s",
                 escape(bytes_of(error->text)).text);
    } else if (json_error_code(error) == json_error_out_of_memory || error->text[0] == '\0') {
        fault_set(fault, FAULT_OUT_OF_MEMORY, "the machine has no memory left to read JSON");
    } else {
        refuse_syntax(read, error, fault);
    }
}

json_t *json_value_load(Bytes bytes, Place place, size_t *length, Fault *fault) {
    const size_t flags = JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES |
                         JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL;
    Bytes window = bytes_first(bytes, PARSE_WINDOW_SIZE);
    json_error_t error = {0};
    json_t *value = json_loadb(window.data, window.size, flags, &error);
    Bytes read = bytes_first(window, (size_t)error.position);
    *length = read.size;

    /* jansson lets a NUL pass when it follows a number or a word. */
    const char *nul = memchr(read.data, '\0', size_min(read.size + 1, window.size));
    if (nul && (nul < read.data + read.size || !value)) {
        *length = (size_t)(nul - read.data);
        fault_set(fault, FAULT_INVALID_JSON, "found a NUL byte; send UTF-8, or UTF-16 with a BOM");
    } else if (value && read.size < PARSE_WINDOW_SIZE) {
        return value;
    } else {
        refuse(read, &error, place, fault);
    }
    json_decref(value);
    return NULL;
}

Bytes json_member_text(Bytes object, size_t index) {
    size_t depth = 0;
    size_t start = 0;
    bool quoted = false;
    for (size_t at = 0; at < object.size; at++) {
        char c = object.data[at];
        if (quoted || c == '"') {
            at += c == '\\';
            quoted ^= c == '"';
        } else if (depth == 1 && c == ':') {
            start = at + 1;
        } else if (depth == 1 && (c == ',' || c == '}') && index-- == 0) {
            return bytes_trim((Bytes){object.data + start, at - start});
        } else {
            depth += c == '{' || c == '[';
            depth -= c == '}' || c == ']';
        }
    }
    return bytes_of("");
}

Quoted json_value_show(const json_t *value, Bytes text) {
    static const char *const words[] = {[JSON_OBJECT] = "an object",
                                        [JSON_ARRAY] = "an array",
                                        [JSON_TRUE] = "true",
                                        [JSON_FALSE] = "false",
                                        [JSON_NULL] = "null"};
    if (json_is_string(value)) {
        return quote((Bytes){json_string_value(value), json_string_length(value)});
    }
    return escape(json_is_number(value) ? text : bytes_of(words[json_typeof(value)]));
}

void point_at_name(Fault *fault, Bytes name) {
    char *start = fault->pointer + strlen(fault->pointer);
    char *at = start;
    if (name.size > LONGEST_POINTER_NAME) {
        return;
    }
    *at++ = '/';
    for (size_t i = 0; i < name.size; i++) {
        char c = name.data[i];
        if (c == '\\' || (unsigned char)c < ' ' || c == 0x7f) {
            at = start;
            break;
        }
        if (c == '~' || c == '/') {
            *at++ = '~';
            c = c == '~' ? '0' : '1';
        }
        *at++ = c;
    }
    *at = '\0';
}
