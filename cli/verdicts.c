#include "cli/verdicts.h"

#include <inttypes.h>

#include "api/write/document.h"
#include "cli/arguments.h"
#include "cli/files.h"

/* A small input can leave many causes possible, and more than this would help nobody. */
enum { MOST_SHOWN = 4 };

static void print_cause(const Cause *cause, const Suspect *suspect) {
    printf("  " SUMMARY_START "%s\n    (%s", cause->summary, cause->id);
    if (cause->kind == CAUSE_RULING) {
        printf("; a fair reading, but not the statement's ruling");
    }
    if (suspect->minute >= 0) {
        printf("; its game first differs in minute %" PRId64, suspect->minute);
    }
    if (suspect->test > 0) {
        printf("%s test %d", suspect->minute >= 0 ? " of" : "; see", suspect->test);
    }
    printf(")\n");
}

void print_causes(const Diagnosis *diagnosis) {
    size_t count = 0;
    for (size_t i = 0; i < MAX_SUSPECTS; i++) {
        const Cause *cause = diagnosis_cause(diagnosis, i);
        if (cause && count == 0) {
            printf("\nLikely causes:\n");
        }
        if (cause && count++ < MOST_SHOWN) {
            print_cause(cause, &diagnosis->suspects[i]);
        }
    }
    if (count > MOST_SHOWN) {
        printf("  --json lists %zu more.\n", count - MOST_SHOWN);
    }
    if (diagnosis_skipped_some(diagnosis)) {
        printf("%sAn input was too large to try every known cause on it.\n", count ? "" : "\n");
    }
}

bool print_document(json_t *document) {
    Memory memory = {0};
    Fault fault = {0};
    Source *source = document_source(document, &memory, &fault);
    bool printed = source ? write_source(source, stdout) : complain("%s", fault.detail);
    memory_release(&memory);
    return printed;
}
