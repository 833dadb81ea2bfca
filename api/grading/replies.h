/* The replies of check, diagnose and grade. Each function returns NULL if memory runs out. */
#pragma once

#include "api/grading/grade.h"
#include "api/write/document.h"

#define SUMMARY_START "The program seems to "

json_t *describe_verdict(const Verdict *verdict);

/* The members `causes` and `too_large_for_some_causes`. */
json_t *describe_diagnosis(const Diagnosis *diagnosis);

/* The reply of `diagnose`, or of `check` if `diagnosis` is NULL. */
Source *verdict_source(const Verdict *verdict, const Diagnosis *diagnosis, Format format,
                       Memory *memory, Fault *fault);

Source *grade_source(const Grade *grade, Format format, Memory *memory, Fault *fault);
