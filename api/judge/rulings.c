#include "api/judge/rulings.h"

#include "api/judge/printed.h"

bool report_rulings(const Job *job, Report *report, Fault *fault) {
    const LiteralSolver *literal = job->problem->literal;
    Printed right = printed_start(0);
    bool listing = false;
    for (size_t i = 0; i < literal->cause_count; i++) {
        const Cause *cause = &literal->causes[i];
        if (cause->kind != CAUSE_RULING) {
            continue;
        }
        Printed printed = printed_start(0);
        if ((!listing && !run_literal(job, NO_CAUSE, &right, fault)) ||
            !run_literal(job, i, &printed, fault)) {
            return false;
        }
        if (!listing) {
            report_list(report, "rulings");
            listing = true;
        }
        if (!digest_equal(printed.after, right.after)) {
            report_text(report, NULL, cause->id);
            report_line(report,
                        "The answer rests on a ruling. It would differ with the reading %s.",
                        cause->id);
        }
    }
    if (listing) {
        report_end(report);
    }
    return true;
}
