#include "api/grading/prediction.h"

const Cause *cause_numbered(const Problem *problem, size_t number) {
    const LiteralSolver *literal = problem->literal;
    return number < literal->cause_count ? &literal->causes[number]
                                         : &general_causes[number - literal->cause_count];
}

/* The literal solver's values pass through the general cause, if there is one, into the digest. */
typedef struct {
    ValueSink solved, printed;
    size_t general, index, length;
    Digest digest;
} Printer;

static void put_printed(ValueSink *sink, int64_t value) {
    digest_add(&CONTAINER_OF(sink, Printer, printed)->digest, value);
}

static void put_solved(ValueSink *sink, int64_t value) {
    Printer *printer = CONTAINER_OF(sink, Printer, solved);
    general_cause_print(printer->general, value, printer->index++, printer->length,
                        &printer->printed);
}

bool predict(const Problem *problem, const void *instance, Causes causes, Memory *memory,
             Digest *printed, Fault *fault) {
    size_t own = problem->literal->cause_count;
    size_t general = cause_among(causes, own, own + GENERAL_CAUSES);
    Printer printer = {{put_solved, NO_INDEX},
                       {put_printed, NO_INDEX},
                       .general = general == NO_CAUSE ? NO_CAUSE : general - own,
                       .length = problem->answer_length(instance)};
    Checkpoint checkpoint = memory_checkpoint(memory);
    bool solved = problem->literal->solve(instance, causes, &printer.solved, memory, fault);
    memory_rewind(memory, checkpoint);
    *printed = printer.digest;
    return solved;
}
