/* The one rule for which test an output file's name means, on the command line and in the
 * playground. */
#pragma once

#include "api/reports/test_plan.h"

/* The number of the test, or 0 if the name means none. The name has one number, and around it only
 * words that people call outputs by: 1.out, 01.OUT, 1.out.txt, output_1.txt,
 * siege-test1.out, 1.in.out. A p before the number makes it a practice input's: p7.out. */
int test_of_output_name(const TestPlan *plan, const char *name);
