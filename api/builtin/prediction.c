#include "api/builtin/prediction.h"

const Cause *cause_numbered(const Problem *problem, size_t number) {
    const LiteralSolver *literal = problem->literal;
    return number < literal->cause_count ? &literal->causes[number]
                                         : &general_causes[number - literal->cause_count];
}

const char *cause_kind_name(const Cause *cause) {
    return cause->kind == CAUSE_RULING ? "ruling" : "mistake";
}

/* The literal solver's values pass through the general cause, if there is one, into the digest. */
typedef struct {
    ValueSink sink;
    size_t general_cause, index, answer_length;
    Prediction *prediction;
} Printer;

static void put_value(ValueSink *sink, int64_t value) {
    Printer *printer = CONTAINER_OF(sink, Printer, sink);
    Prediction *prediction = printer->prediction;
    if (printer->index == prediction->only) {
        prediction->value = value;
    }
    general_cause_print(printer->general_cause, value, printer->index++, printer->answer_length,
                        &prediction->digest);
    sink->satisfied = prediction->digest.count > prediction->most_values;
}

bool predict(const Problem *problem, const void *instance, Causes causes, Memory *memory,
             Prediction *prediction, Fault *fault) {
    size_t own = problem->literal->cause_count;
    size_t general = cause_among(causes, own, own + GENERAL_CAUSES);
    Printer printer = {{put_value, prediction->only},
                       .general_cause = general == NO_CAUSE ? NO_CAUSE : general - own,
                       .answer_length = problem->answer_length(instance),
                       .prediction = prediction};
    Checkpoint checkpoint = memory_checkpoint(memory);
    bool solved = problem->literal->solve(instance, causes, &printer.sink, memory, fault);
    memory_rewind(memory, checkpoint);
    return solved;
}
