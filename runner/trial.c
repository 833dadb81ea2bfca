#include "runner/trial.h"

#include <stdio.h>

#include "api/base/clock.h"
#include "api/base/quote.h"
#include "api/write/instance.h"

typedef struct {
    Sink sink;
    Sink *first, *second;
} Tee;

static bool write_to_both(Sink *sink, Bytes bytes) {
    const Tee *tee = CONTAINER_OF(sink, Tee, sink);
    sink_write(tee->first, bytes);
    return sink_write(tee->second, bytes);
}

/* Returns the verdict, or NULL if the run ended well. */
static const char *describe_failure(ProcessResult result, const Limits *limits, char *text,
                                    size_t size) {
    switch (result.end) {
    case PROCESS_OVER_TIME:
        snprintf(text, size, "time limit: more than %g s of CPU time",
                 (double)limits->time / SECOND);
        return "time_limit";
    case PROCESS_OVER_WALL_CLOCK:
        snprintf(text, size, "time limit: still running after %g s on the clock",
                 (double)wall_clock_limit(limits) / SECOND);
        return "time_limit";
    case PROCESS_OVER_MEMORY:
        snprintf(text, size, "memory limit: more than %g MiB resident",
                 (double)limits->memory / MEBIBYTE);
        return "memory_limit";
    case PROCESS_OVER_OUTPUT:
        snprintf(text, size, "output limit: more than %zu MiB printed", limits->output / MEBIBYTE);
        return "output_limit";
    case PROCESS_SIGNALLED:
        snprintf(text, size, "crash: killed by signal %d (%s)", result.code,
                 strsignal(result.code));
        return "runtime_error";
    default:
        snprintf(text, size, "crash: exit code %d", result.code);
        return result.code == 0 ? NULL : "runtime_error";
    }
}

bool trial_run(Trial *trial, const Contestant *contestant, const Job *job, Sink *output,
               Message *why) {
    Fault fault = {0};
    Source *input = instance_source(job->problem, job->instance, FORMAT_TEXT, job->memory, &fault);
    if (!input) {
        return message_set(why, "%s", fault.detail);
    }
    excerpt_start(&trial->output);
    excerpt_start(&trial->errors);
    Tee tee = {{write_to_both}, &trial->output.sink, output};
    ProcessResult result = process_run(contestant->command, &contestant->limits, input, &tee.sink,
                                       &trial->errors.sink);
    if (result.end == PROCESS_NOT_STARTED) {
        return message_set(why, "cannot run %s: %s", escape(bytes_of(contestant->command[0])).text,
                           strerror(result.code));
    }
    trial->usage = result.usage;
    trial->failure =
        describe_failure(result, &contestant->limits, trial->message, sizeof trial->message);
    return true;
}
