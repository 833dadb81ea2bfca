#include "cli/run/trial.h"

#include <stdio.h>

#include "api/base/clock.h"
#include "api/base/quote.h"
#include "api/write/instance.h"

typedef struct {
    Sink sink;
    Checker checker;
    Excerpt *excerpt;
} OutputJudge;

static bool keep_start(Sink *sink, Bytes bytes) {
    Excerpt *excerpt = CONTAINER_OF(sink, Excerpt, sink);
    size_t kept = size_min(excerpt->total, sizeof excerpt->text);
    memcpy(excerpt->text + kept, bytes.data, size_min(bytes.size, sizeof excerpt->text - kept));
    excerpt->total += bytes.size;
    return true;
}

void excerpt_start(Excerpt *excerpt) {
    excerpt->sink.write = keep_start;
    excerpt->total = 0;
}

void excerpt_print(const Excerpt *excerpt) {
    size_t size = size_min(excerpt->total, sizeof excerpt->text);
    for (size_t i = 0; i < size; i++) {
        fputs(excerpt->text[i] == '\n' ? "\n" : escape((Bytes){&excerpt->text[i], 1}).text, stdout);
    }
    if (size == 0 || size < excerpt->total) {
        puts(size == 0 ? "(nothing)" : " ...");
    } else if (excerpt->text[size - 1] != '\n') {
        putchar('\n');
    }
}

/* After a wrong value, takes only as much more as can be shown. */
static bool judge_output(Sink *sink, Bytes bytes) {
    OutputJudge *judge = CONTAINER_OF(sink, OutputJudge, sink);
    keep_start(&judge->excerpt->sink, bytes);
    return sink_write(checker_sink(&judge->checker), bytes) ||
           judge->excerpt->total <= sizeof judge->excerpt->text;
}

static TrialResult run(const Contestant *contestant, const Job *job, Source *input,
                       Evidence *evidence) {
    OutputJudge judge = {.sink = {judge_output}, .excerpt = &evidence->output};
    checker_start(&judge.checker, job);
    ProcessResult result = process_run(contestant->command, input, &judge.sink,
                                       &evidence->errors.sink, contestant->time_limit);
    char *message = evidence->message;
    size_t size = sizeof evidence->message;
    if (result.end == PROCESS_NOT_STARTED) {
        snprintf(message, size, "cannot run %s: %s", escape(bytes_of(contestant->command[0])).text,
                 strerror(result.code));
        return TRIAL_ERROR;
    }
    if (result.end == PROCESS_SIGNALLED) {
        snprintf(message, size, "crash: killed by signal %d (%s)", result.code,
                 strsignal(result.code));
    } else if (result.end == PROCESS_EXITED && result.code != 0) {
        snprintf(message, size, "crash: exit code %d", result.code);
    } else if (result.end == PROCESS_TIMED_OUT &&
               judge.checker.verdict.finding == FINDING_ACCEPTED) {
        snprintf(message, size, "time limit: still running after %g s",
                 (double)contestant->time_limit / SECOND);
    } else {
        const Verdict *verdict = checker_finish(&judge.checker);
        snprintf(message, size, "%s: %s", verdict_name(verdict), verdict->message);
        return verdict->finding == FINDING_ACCEPTED ? TRIAL_PASSED : TRIAL_FAILED;
    }
    return TRIAL_FAILED;
}

TrialResult trial_run(const Contestant *contestant, void *instance, Evidence *evidence) {
    const Problem *problem = contestant->problem;
    Memory memory = {0};
    Fault fault = {0};
    excerpt_start(&evidence->output);
    excerpt_start(&evidence->errors);
    Job job = {problem, instance, &memory};
    Source *input = job_start(&job, LEVEL_CONTEST, &fault)
                        ? instance_source(problem, instance, FORMAT_TEXT, &memory, &fault)
                        : NULL;
    TrialResult result = fault_is_ours(&fault) ? TRIAL_ERROR : TRIAL_INVALID;
    if (input) {
        result = run(contestant, &job, input, evidence);
    } else {
        snprintf(evidence->message, sizeof evidence->message, "%s", fault.detail);
    }
    memory_release(&memory);
    return result;
}
