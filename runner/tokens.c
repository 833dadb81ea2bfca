#include "runner/tokens.h"

#include <ctype.h>

typedef struct {
    const char *start, *end;
    TokenKind kind;
} Delimiters;

static const Delimiters c_like[] = {
    {"//", "\n", TOKEN_COMMENT}, {"/*", "*/", TOKEN_COMMENT}, {"\"\"\"", "\"\"\"", TOKEN_LITERAL},
    {"\"", "\"", TOKEN_LITERAL}, {"'", "'", TOKEN_LITERAL},   {NULL}};

static const Delimiters python[] = {
    {"#", "\n", TOKEN_COMMENT},  {"\"\"\"", "\"\"\"", TOKEN_LITERAL}, {"'''", "'''", TOKEN_LITERAL},
    {"\"", "\"", TOKEN_LITERAL}, {"'", "'", TOKEN_LITERAL},           {NULL}};

static bool is_in_word(char c) {
    return isalnum((unsigned char)c) || c == '_' || c == '$' || (unsigned char)c >= 0x80;
}

/* The length of the comment or literal that the text starts with. A token with a one-character end
 * never goes past its line, and does not include the line break. */
static size_t delimited_length(Bytes text, const Delimiters *delimiters) {
    size_t at = strlen(delimiters->start);
    while (at < text.size) {
        if (!delimiters->end[1] && (text.data[at] == '\n' || text.data[at] == '\r')) {
            return at;
        }
        if (bytes_start_with(bytes_after(text, at), delimiters->end)) {
            return at + strlen(delimiters->end);
        }
        at += text.data[at] == '\\' && delimiters->kind == TOKEN_LITERAL ? 2 : 1;
    }
    return text.size;
}

Token next_token(Bytes *rest, LanguageId language) {
    const Delimiters *delimiters = language == LANGUAGE_PYTHON ? python : c_like;
    while (delimiters->start && !bytes_start_with(*rest, delimiters->start)) {
        delimiters++;
    }
    Token token = {is_space(rest->data[0]) ? TOKEN_SPACE : TOKEN_SIGN, bytes_first(*rest, 1)};
    if (delimiters->start) {
        token = (Token){delimiters->kind, bytes_first(*rest, delimited_length(*rest, delimiters))};
    } else if (is_in_word(rest->data[0])) {
        token.kind = TOKEN_WORD;
        while (token.text.size < rest->size && is_in_word(rest->data[token.text.size])) {
            token.text.size++;
        }
    }
    *rest = bytes_after(*rest, token.text.size);
    return token;
}

Bytes next_code(Bytes *rest, LanguageId language) {
    while (rest->size > 0) {
        Token token = next_token(rest, language);
        if (token.kind == TOKEN_WORD || token.kind == TOKEN_SIGN) {
            return token.text;
        }
    }
    return *rest;
}
