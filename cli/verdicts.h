/* Prints verdicts and their likely causes, for a person or as JSON. */
#pragma once

#include "api/write/verdict.h"

/* Prints nothing if there is nothing to say. */
void print_causes(const Diagnosis *diagnosis);

/* Takes over the document, which may be NULL. False, after one line on stderr, if that fails. */
MUST_USE bool print_document(json_t *document);
