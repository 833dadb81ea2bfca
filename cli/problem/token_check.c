#include "cli/problem/token_check.h"

#include <argz.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "api/base/quote.h"

/* strtod also takes hexadecimal numbers, "inf" and "nan", which the format does not. */
static bool parse_float(const char *text, size_t size, double *value) {
    char *end = NULL;
    *value = strtod(text, &end);
    return size > 0 && strspn(text, "0123456789+-.eE") == size && end == text + size &&
           isfinite(*value);
}

const char *token_rules_parse(Bytes arguments, TokenRules *rules) {
    *rules = (TokenRules){.absolute_tolerance = -1, .relative_tolerance = -1};
    for (const char *word = NULL; (word = argz_next(arguments.data, arguments.size, word));) {
        bool both = strcmp(word, "float_tolerance") == 0;
        bool absolute = both || strcmp(word, "float_absolute_tolerance") == 0;
        bool relative = both || strcmp(word, "float_relative_tolerance") == 0;
        const char *number = argz_next(arguments.data, arguments.size, word);
        double value = 0;
        if (strcmp(word, "case_sensitive") == 0) {
            rules->case_sensitive = true;
        } else if (strcmp(word, "space_change_sensitive") == 0) {
            rules->space_change_sensitive = true;
        } else if ((absolute || relative) && number &&
                   parse_float(number, strlen(number), &value) && value >= 0) {
            rules->absolute_tolerance = absolute ? value : rules->absolute_tolerance;
            rules->relative_tolerance = relative ? value : rules->relative_tolerance;
            word = number;
        } else {
            return word;
        }
    }
    return NULL;
}

/* Whether the answer has another byte, which then stands at the start of `unread`. */
static bool has_more(TokenCheck *check) {
    while (check->unread.size == 0 && !check->answer->done) {
        check->unread = check->answer->next(check->answer);
    }
    return check->unread.size > 0;
}

static char take(TokenCheck *check) {
    char c = check->unread.data[0];
    check->unread = bytes_after(check->unread, 1);
    return c;
}

static bool is_at_space(TokenCheck *check) {
    return has_more(check) && is_space(check->unread.data[0]);
}

static bool is_in_token(TokenCheck *check) {
    return has_more(check) && !is_space(check->unread.data[0]);
}

static char add(Token *token, char c) {
    if (token->size < sizeof token->text - 1) {
        token->text[token->size] = c;
        token->text[token->size + 1] = '\0';
    }
    token->size++;
    return c;
}

static Quoted shown(const Token *token) {
    return quote((Bytes){token->text, size_min(token->size, sizeof token->text - 1)});
}

static void reject(TokenCheck *check, Reason reason, Message why) {
    Judgement *judgement = &check->judgement;
    if (judgement->verdict == VERDICT_ACCEPTED) {
        judgement->verdict = VERDICT_WRONG_ANSWER;
        judgement->reason = reason;
        snprintf(judgement->message, sizeof judgement->message, "line %zu: %.200s", check->line,
                 why.text);
    }
}

/* Moves to the answer's next token, where the output has no more white space. */
static void skip_spaces(TokenCheck *check) {
    if (check->rules.space_change_sensitive && is_at_space(check)) {
        reject(check, REASON_NONE, message("some white space is missing"));
    }
    while (is_at_space(check)) {
        take(check);
    }
}

static void take_rest_of_token(TokenCheck *check) {
    while (is_in_token(check)) {
        add(&check->expected, take(check));
        check->tokens_differ = true;
    }
}

static bool is_close_enough(const TokenCheck *check) {
    double found = 0;
    double expected = 0;
    if (!parse_float(check->expected.text, check->expected.size, &expected) ||
        !parse_float(check->found.text, check->found.size, &found)) {
        return false;
    }
    double error = fabs(found - expected);
    const TokenRules *rules = &check->rules;
    return error <= rules->absolute_tolerance ||
           (rules->relative_tolerance >= 0 && error <= rules->relative_tolerance * fabs(expected));
}

static void end_token(TokenCheck *check) {
    if (check->found.size == 0) {
        return;
    }
    take_rest_of_token(check);
    if (check->expected.size == 0) {
        reject(check, REASON_TOO_MANY,
               message("expected nothing more, found %s", shown(&check->found).text));
    } else if (check->tokens_differ && !is_close_enough(check)) {
        reject(check, REASON_NONE,
               message("expected %s, found %s", shown(&check->expected).text,
                       shown(&check->found).text));
    }
    check->found.size = check->expected.size = 0;
    check->tokens_differ = false;
}

static void compare_space(TokenCheck *check, char c) {
    end_token(check);
    if (check->rules.space_change_sensitive && (!has_more(check) || take(check) != c)) {
        reject(check, REASON_NONE, message("the white space differs from the answer's"));
    }
    check->line += c == '\n';
}

static void compare_letter(TokenCheck *check, char c) {
    if (check->found.size == 0) {
        skip_spaces(check);
    }
    add(&check->found, c);
    if (!is_in_token(check)) {
        check->tokens_differ = true;
        return;
    }
    char expected = add(&check->expected, take(check));
    check->tokens_differ |=
        check->rules.case_sensitive ? c != expected : ascii_lower(c) != ascii_lower(expected);
}

static bool compare(Sink *sink, Bytes output) {
    TokenCheck *check = CONTAINER_OF(sink, TokenCheck, sink);
    for (size_t i = 0; i < output.size && check->judgement.verdict == VERDICT_ACCEPTED; i++) {
        if (is_space(output.data[i])) {
            compare_space(check, output.data[i]);
        } else {
            compare_letter(check, output.data[i]);
        }
    }
    return check->judgement.verdict == VERDICT_ACCEPTED;
}

void token_check_start(TokenCheck *check, TokenRules rules) {
    *check = (TokenCheck){{compare},
                          rules,
                          .line = 1,
                          .judgement = {VERDICT_ACCEPTED, .message = "the output is right"}};
}

const Judgement *token_check_finish(TokenCheck *check) {
    end_token(check);
    if (check->judgement.verdict == VERDICT_ACCEPTED) {
        skip_spaces(check);
        take_rest_of_token(check);
    }
    if (check->expected.size > 0) {
        reject(check, REASON_TOO_FEW,
               message("expected %s, but the output ends", shown(&check->expected).text));
    }
    return &check->judgement;
}
