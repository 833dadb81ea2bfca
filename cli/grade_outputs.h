#pragma once

#include "api/grading/grade.h"

/* Fills a new grade from a folder of output files, and finishes the grade. Returns false with the
 * grade's fault filled. */
MUST_USE bool grade_outputs(Grade *grade, const char *folder);
