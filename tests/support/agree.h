/* Properties that hold for any body at all. The tests and the fuzzers share them. Each returns NULL
 * or says what is wrong. */
#pragma once

#include "solvers/core/problem.h"
#include "tests/support/ask.h"

/* The reply is the same when the body arrives in pieces of `question.piece`, and is well formed. */
const char *disagreement_in_pieces(Question question, Answer *answer);

/* Our reader accepts just what json_loadb and the problem's table accept, with the same answer, of
 * which `answer` is the first piece. */
const char *disagreement_with_jansson(const Problem *problem, Bytes body, Answer answer);
