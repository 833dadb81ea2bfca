#include "tests/support/tokens.h"

#include <math.h>
#include <regex.h>
#include <stdlib.h>

#include "cli/problem/token_check.h"

typedef struct {
    Stream stream;
    Bytes rest;
    size_t piece;
} Pieces;

static Bytes next_piece(Stream *stream) {
    Pieces *pieces = CONTAINER_OF(stream, Pieces, stream);
    Bytes piece = bytes_first(pieces->rest, pieces->piece);
    pieces->rest = bytes_after(pieces->rest, piece.size);
    stream->done = piece.size == 0;
    return piece;
}

bool tokens_match(const char *arguments, Bytes answer, Bytes output, size_t piece) {
    char *words = (char *)format("%s", arguments);
    for (size_t i = 0; arguments[i]; i++) {
        words[i] = (char)(arguments[i] == ' ' ? '\0' : arguments[i]);
    }
    TokenRules rules;
    if (token_rules_parse((Bytes){words, strlen(arguments) + (arguments[0] != '\0')}, &rules)) {
        abort();
    }
    TokenCheck check;
    Pieces answers = {{next_piece}, answer, piece};
    Pieces outputs = {{next_piece}, output, piece + 1};
    token_check_start(&check, rules);
    check.answer = &answers.stream;
    while (!outputs.stream.done) {
        sink_write(&check.sink, next_piece(&outputs.stream));
    }
    return token_check_finish(&check)->verdict == VERDICT_ACCEPTED;
}

static bool is_float(const char *token) {
    static regex_t grammar;
    if (!grammar.re_nsub) {
        regcomp(&grammar, "^[+-]?([0-9]*\\.[0-9]+|[0-9]+\\.?)([eE][+-]?[0-9]+)?$", REG_EXTENDED);
    }
    return strlen(token) < 512 && regexec(&grammar, token, 0, NULL, 0) == 0 &&
           isfinite(strtod(token, NULL));
}

/* Returns -1 if neither this tolerance nor float_tolerance is given. */
static double tolerance(const char *arguments, const char *name) {
    const char *at = strstr(arguments, name);
    at = at ? at : strstr(arguments, "float_tolerance");
    return at ? strtod(strchr(at, ' '), NULL) : -1;
}

static bool is_same_token(const char *arguments, const char *expected, const char *found) {
    double absolute = tolerance(arguments, "float_absolute_tolerance");
    double relative = tolerance(arguments, "float_relative_tolerance");
    if ((absolute >= 0 || relative >= 0) && is_float(expected)) {
        double error = fabs(strtod(expected, NULL) - strtod(found, NULL));
        return is_float(found) &&
               (error <= absolute ||
                (relative >= 0 && error <= relative * fabs(strtod(expected, NULL))));
    }
    return (strstr(arguments, "case_sensitive") ? strcmp : strcasecmp)(expected, found) == 0;
}

static const char *take(const char **text, size_t size) {
    *text += size;
    return format("%.*s", (int)size, *text - size);
}

bool tokens_match_plainly(const char *arguments, const char *answer, const char *output) {
    static const char spaces[] = " \t\n\v\f\r";
    while (*answer || *output) {
        const char *wanted_gap = take(&answer, strspn(answer, spaces));
        const char *gap = take(&output, strspn(output, spaces));
        const char *expected = take(&answer, strcspn(answer, spaces));
        const char *found = take(&output, strcspn(output, spaces));
        if ((strstr(arguments, "space_change_sensitive") && strcmp(gap, wanted_gap) != 0) ||
            !is_same_token(arguments, expected, found)) {
            return false;
        }
    }
    return true;
}
