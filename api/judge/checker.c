#include "api/judge/checker.h"

#include <inttypes.h>
#include <stdio.h>

#include "api/base/number.h"
#include "api/base/quote.h"

static bool has_expected(Checker *checker) {
    if (checker->count == 0) {
        checker->count = job_next(&checker->job, &checker->values);
    }
    return checker->count > 0;
}

static const char *name_subject(Checker *checker) {
    const Job *job = &checker->job;
    job->problem->subject(job->instance, checker->matched, checker->verdict.subject);
    return checker->verdict.subject;
}

static void judge_token(Checker *checker) {
    Verdict *verdict = &checker->verdict;
    Bytes token = {checker->token, checker->token_size};
    checker->token_size = 0;
    int64_t found = 0;
    bool expecting = has_expected(checker);
    if (!number_parse_plain(token, &found)) {
        verdict->finding = FINDING_NOT_AN_INTEGER;
        snprintf(verdict->message, sizeof verdict->message, "value %zu (%s): expected %s, found %s",
                 checker->matched + 1, expecting ? name_subject(checker) : "past the end",
                 expecting ? "a plain 64-bit integer" : "nothing", quote(token).text);
    } else if (!expecting) {
        verdict->finding = FINDING_TOO_MANY;
        snprintf(verdict->message, sizeof verdict->message,
                 "too many values: expected %zu, found more, starting with %" PRId64,
                 checker->matched, found);
    } else if (found != *checker->values) {
        verdict->finding = FINDING_WRONG_VALUE;
        verdict->expected = *checker->values;
        verdict->found = found;
        name_subject(checker);
        snprintf(verdict->message, sizeof verdict->message,
                 "%s: expected %" PRId64 ", found %" PRId64, verdict->subject, verdict->expected,
                 found);
    } else {
        checker->values++;
        checker->count--;
        checker->matched++;
        return;
    }
    if (checker->remainder) {
        sink_write(checker->remainder, token);
    }
}

/* The fast path: passes over right values and the white space around them, and returns their
 * length. It stops in front of anything else, and near the end of the bytes. */
static size_t skip_right_values(Checker *checker, Bytes bytes) {
    size_t at = 0;
    size_t end = bytes.size - size_min(bytes.size, NUMBER_READ_SPAN + 1);
    const int64_t *value = checker->values;
    for (const int64_t *last = value + checker->count; at < end && value < last;) {
        int64_t found = 0;
        size_t length = number_read(bytes.data + at, &found);
        if (!is_space(bytes.data[at + length]) || (length > 0 && found != *value)) {
            break;
        }
        value += length > 0;
        at += length + 1;
    }
    size_t skipped = (size_t)(value - checker->values);
    checker->values = value;
    checker->count -= skipped;
    checker->matched += skipped;
    return at;
}

static bool take_output(Sink *sink, Bytes bytes) {
    Checker *checker = CONTAINER_OF(sink, Checker, decoded);
    while (bytes.size > 0 && checker->verdict.finding == FINDING_ACCEPTED) {
        if (checker->token_size == 0 && checker->count > 0) {
            bytes = bytes_after(bytes, skip_right_values(checker, bytes));
        }
        bool space = is_space(bytes.data[0]);
        if (space && checker->token_size > 0) {
            judge_token(checker);
            continue;
        }
        if (!space) {
            checker->token[checker->token_size++] = bytes.data[0];
        }
        bytes = bytes_after(bytes, 1);
        /* A token that fills the buffer is no integer, however it goes on. */
        if (checker->token_size == sizeof checker->token) {
            judge_token(checker);
        }
    }
    return checker->verdict.finding == FINDING_ACCEPTED ||
           (checker->remainder && sink_write(checker->remainder, bytes));
}

void checker_start(Checker *checker, const Job *job) {
    *checker = (Checker){.decoded = {take_output}, .job = *job};
    decoder_start(&checker->decoder, &checker->decoded, NULL);
}

Sink *checker_sink(Checker *checker) {
    return &checker->decoder.sink;
}

const Verdict *checker_finish(Checker *checker) {
    Verdict *verdict = &checker->verdict;
    if (decoder_finish(&checker->decoder)) {
        take_output(&checker->decoded, bytes_of("\n"));
    }
    verdict->index = checker->matched;
    if (verdict->finding != FINDING_ACCEPTED) {
        return verdict;
    }
    size_t total = checker->matched;
    for (; has_expected(checker); checker->count = 0) {
        total += checker->count;
    }
    if (total == checker->matched) {
        snprintf(verdict->message, sizeof verdict->message, "%zu value%s, all correct", total,
                 total == 1 ? "" : "s");
        return verdict;
    }
    verdict->finding = FINDING_TOO_FEW;
    name_subject(checker);
    snprintf(verdict->message, sizeof verdict->message,
             "too few values: expected %zu, found %zu; the first one missing is for %s", total,
             checker->matched, verdict->subject);
    return verdict;
}

const char *verdict_name(const Verdict *verdict) {
    return verdict->finding == FINDING_ACCEPTED         ? "accepted"
           : verdict->finding == FINDING_NOT_AN_INTEGER ? "bad_format"
                                                        : "wrong_answer";
}
