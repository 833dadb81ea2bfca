/* The replies of check, diagnose and grade as text for a person. */
#pragma once

#include "api/base/buffer.h"
#include "api/grading/grade.h"

/* `diagnosis` is NULL for a check. */
void write_verdict(Buffer *text, const Verdict *verdict, const Diagnosis *diagnosis);

/* Writes nothing if there is nothing to say. */
void write_causes(Buffer *text, const Diagnosis *diagnosis);

void write_grade(Buffer *text, const Grade *grade);
