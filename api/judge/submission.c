#include "api/judge/submission.h"

#include "api/base/quote.h"

static const char *const part_names[PARTS] = {"input", "output"};

static bool keep_early_output(Submission *submission) {
    const ReadOptions *options = &submission->options;
    MemoryNeed need = input_need(options);
    need.usual += buffer_cost(size_min(options->max_length, options->problem->output_bytes));
    need.most += buffer_cost(options->max_length);
    if (!memory_expect(submission->memory, need, submission->parts.fault)) {
        return false;
    }
    submission->early_output = buffer_create(submission->memory, submission->parts.fault);
    return submission->early_output != NULL;
}

static bool open_part(Parts *parts, Bytes name) {
    Submission *submission = CONTAINER_OF(parts, Submission, parts);
    Fault *fault = submission->parts.fault;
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
    parts->settled = false;
    if (part == PART_OUTPUT) {
        return submission->seen[PART_INPUT] || keep_early_output(submission);
    }
    submission->input =
        input_open(&submission->options, submission->memory, &submission->input_fault);
    *fault = submission->input_fault;
    return submission->input != NULL;
}

static bool close_part(Parts *parts) {
    Submission *submission = CONTAINER_OF(parts, Submission, parts);
    if (submission->part == PART_OUTPUT) {
        return true;
    }
    Job job;
    if (!input_finish(submission->input, &job)) {
        *submission->parts.fault = submission->input_fault;
        return false;
    }
    judged_start(&submission->judged, &submission->checker, &job);
    /* Only a diagnosis reads the output on past its first difference. */
    if (!submission->options.to_diagnose) {
        submission->checker.remainder = NULL;
    }
    return true;
}

static bool write_part(Parts *parts, Bytes bytes) {
    Submission *submission = CONTAINER_OF(parts, Submission, parts);
    if (submission->part == PART_INPUT) {
        return sink_write(input_sink(submission->input), bytes) || close_part(parts);
    }
    if (submission->early_output) {
        buffer_add(submission->early_output, bytes);
        return !submission->early_output->failed;
    }
    parts->settled |= !sink_write(checker_sink(&submission->checker), bytes);
    return true;
}

void submission_start(Submission *submission, const ReadOptions *options, Memory *memory,
                      Fault *fault) {
    *submission = (Submission){
        .parts = {open_part, write_part, close_part, "name the two parts input and output", fault},
        .options = *options,
        .memory = memory};
}

bool submission_finish(Submission *submission) {
    for (Part part = 0; part < PARTS; part++) {
        if (!submission->seen[part]) {
            return fault_at(submission->parts.fault, FAULT_MISSING_MEMBER,
                            (Place){part_names[part], NO_INDEX, NULL},
                            "the member \"%s\" is missing; send both input and output",
                            part_names[part]);
        }
    }
    Sink *sink = checker_sink(&submission->checker);
    Source *early = submission->early_output ? &submission->early_output->source : NULL;
    while (early && !early->done && sink->write(sink, early->next(early))) {
    }
    judged_finish(&submission->judged, &submission->checker);
    return true;
}
