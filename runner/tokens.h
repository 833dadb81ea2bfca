/* Splits a source into comments, literals, words and signs. That is just enough of a lexer to find
 * an entry point, and to tell a comment from code. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/allowance.h"

typedef enum { TOKEN_SPACE, TOKEN_COMMENT, TOKEN_LITERAL, TOKEN_WORD, TOKEN_SIGN } TokenKind;

typedef struct {
    TokenKind kind;
    Bytes text;
} Token;

/* Takes the next token from a text that is not empty. */
Token next_token(Bytes *rest, LanguageId language);

/* Takes the next word or sign. The result is empty at the end of the text. */
Bytes next_code(Bytes *rest, LanguageId language);
