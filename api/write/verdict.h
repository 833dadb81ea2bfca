/* The JSON documents of check, diagnose and grade. Each is NULL if memory runs out. */
#pragma once

#include "api/judge/grade.h"
#include "api/write/document.h"

#define SUMMARY_START "The program seems to "

json_t *describe_verdict(const Verdict *verdict);

/* The members `causes` and `too_large_for_some_causes`. */
json_t *describe_diagnosis(const Diagnosis *diagnosis);

/* The reply to `diagnose`. */
json_t *describe_diagnosed(const Verdict *verdict, const Diagnosis *diagnosis);

json_t *describe_grade(const Grade *grade);
