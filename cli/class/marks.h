/* What a teacher gets when a class is finished: marks.csv, feedback.zip, gradebook.csv, and a
 * summary on the terminal. */
#pragma once

#include "cli/class/folder.h"
#include "cli/class/gradebook.h"

/* `gradebook` is NULL without --gradebook. Returns false with the folder's fault filled. */
MUST_USE bool write_results(MarksFolder *folder, const TestPlan *plan, const Roster *roster,
                            Gradebook *gradebook);

/* Returns whether the summary names anything that needs the teacher's eye. */
bool print_summary(const MarksFolder *folder, const Roster *roster, const Gradebook *gradebook);
