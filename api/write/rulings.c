#include "api/write/rulings.h"

#include "api/base/digest.h"

typedef struct {
    ValueSink sink;
    Digest digest;
} DigestSink;

static void put_value(ValueSink *sink, int64_t value) {
    digest_add(&CONTAINER_OF(sink, DigestSink, sink)->digest, value);
}

bool report_rulings(const Job *job, Report *report, Fault *fault) {
    const LiteralSolver *literal = job->problem->literal;
    DigestSink right = {{put_value, NO_INDEX}};
    bool listing = false;
    for (size_t i = 0; i < literal->cause_count; i++) {
        const Cause *cause = &literal->causes[i];
        if (cause->kind != CAUSE_RULING) {
            continue;
        }
        DigestSink other = {{put_value, NO_INDEX}};
        if ((!listing && !job_run_literal(job, NO_CAUSE, &right.sink, fault)) ||
            !job_run_literal(job, i, &other.sink, fault)) {
            return false;
        }
        if (!listing) {
            report_list(report, "rulings");
            listing = true;
        }
        if (!digest_equal(other.digest, right.digest)) {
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
