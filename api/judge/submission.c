#include "api/judge/submission.h"

#include "api/base/quote.h"

static const char *const part_names[PARTS] = {"input", "output"};

static bool keep_early_output(Submission *submission) {
    const ReadOptions *options = &submission->options;
    MemoryNeed need = input_need(options);
    need.usual += buffer_cost(size_min(options->max_length, options->problem->output_bytes));
    need.most += buffer_cost(options->max_length);
    if (!memory_expect(submission->memory, need, submission->fault)) {
        return false;
    }
    submission->early_output = buffer_create(submission->memory, submission->fault);
    return submission->early_output != NULL;
}

bool submission_open_part(Submission *submission, Bytes name) {
    Fault *fault = submission->fault;
    Part part = bytes_equal(name, part_names[PART_INPUT]) ? PART_INPUT : PART_OUTPUT;
    if (!bytes_equal(name, part_names[part])) {
        return fault_set(fault, FAULT_UNKNOWN_MEMBER,
                         "unknown member %s; the members here are input, output", quote(name).text);
    }
    if (submission->seen[part]) {
        return fault_at(fault, FAULT_REPEATED_MEMBER, (Place){part_names[part], NO_INDEX, NULL},
                        "the member \"%s\" is repeated", part_names[part]);
    }
    submission->seen[part] = true;
    submission->part = part;
    if (part == PART_OUTPUT) {
        return submission->seen[PART_INPUT] || keep_early_output(submission);
    }
    submission->input =
        input_open(&submission->options, submission->memory, &submission->input_fault);
    *fault = submission->input_fault;
    return submission->input != NULL;
}

bool submission_write(Submission *submission, Bytes bytes) {
    if (submission->part == PART_INPUT) {
        return sink_write(input_sink(submission->input), bytes) ||
               submission_close_part(submission);
    }
    if (submission->early_output) {
        buffer_add(submission->early_output, bytes);
        return !submission->early_output->failed;
    }
    sink_write(checker_sink(&submission->checker), bytes);
    return true;
}

bool submission_close_part(Submission *submission) {
    if (submission->part == PART_OUTPUT) {
        return true;
    }
    Job job;
    if (!input_finish(submission->input, &job)) {
        *submission->fault = submission->input_fault;
        return false;
    }
    checker_start(&submission->checker, &job);
    return true;
}

const Verdict *submission_finish(Submission *submission) {
    if (submission->fault->kind != FAULT_NONE) {
        return NULL;
    }
    for (Part part = 0; part < PARTS; part++) {
        if (!submission->seen[part]) {
            fault_at(submission->fault, FAULT_MISSING_MEMBER,
                     (Place){part_names[part], NO_INDEX, NULL},
                     "the member \"%s\" is missing; send both input and output", part_names[part]);
            return NULL;
        }
    }
    Sink *sink = checker_sink(&submission->checker);
    Source *early = submission->early_output ? &submission->early_output->source : NULL;
    while (early && !early->done && sink->write(sink, early->next(early))) {
    }
    return checker_finish(&submission->checker);
}
