/* The replies of check, diagnose and grade. Each function returns NULL if memory runs out. */
#pragma once

#include "api/grading/grade.h"
#include "api/write/document.h"

json_t *describe_verdict(const Verdict *verdict);

/* The members `causes` and `too_large_for_some_causes`. */
json_t *describe_diagnosis(const Diagnosis *diagnosis);

/* Adds the member `seed`. It is text, since a JSON reader may not hold 64 bits. */
json_t *with_seed(json_t *document, uint64_t seed);

/* The members `language` and `compiler_output`, each unless it is NULL. */
json_t *describe_source(const char *language, const Excerpt *compiler_output);

/* The reply of `diagnose`, or of `check` if `diagnosis` is NULL. */
Stream *verdict_stream(const Verdict *verdict, const Diagnosis *diagnosis, Format format,
                       Memory *memory, Fault *fault);

/* The report that the grade was made for. */
Stream *grade_stream(const Grade *grade, Format format, Memory *memory, Fault *fault);
