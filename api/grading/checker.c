#include "api/grading/checker.h"

#include <inttypes.h>
#include <stdio.h>

#include "api/base/number.h"
#include "api/base/quote.h"

static bool has_expected(Checker *checker) {
    if (checker->count == 0) {
        checker->count = solver_next(&checker->solver, &checker->values);
    }
    return checker->count > 0;
}

static void pass_values(Checker *checker, size_t count) {
    checker->values += count;
    checker->count -= count;
    checker->matched += count;
}

static const char *name_subject(Checker *checker) {
    const Solver *solver = &checker->solver;
    solver->problem->subject(solver->instance, checker->matched, checker->verdict.subject);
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
        pass_values(checker, 1);
        return;
    }
    if (checker->remainder) {
        sink_write(checker->remainder, token);
    }
}

/* Writing a number is much quicker than reading one. So this passes over as much of the output as
 * is byte for byte what we would write, in batches, and returns its length. */
static size_t skip_own_text(Checker *checker, Bytes bytes) {
    enum { BATCH = 128 };
    char text[BATCH * LIST_WRITE_SPAN];
    Bytes separator = {checker->separator, checker->separator_size};
    size_t at = 0;
    for (;;) {
        size_t count =
            size_min(size_min(checker->count, BATCH), (bytes.size - at - 1) / LIST_WRITE_SPAN);
        if (count == 0) {
            return at;
        }
        const char *end = number_write_list(text, checker->values, count, separator);
        const char *start = text + (is_space(bytes.data[at]) ? 0 : separator.size);
        size_t length = (size_t)(end - start);
        if (memcmp(bytes.data + at, start, length) != 0 || !is_space(bytes.data[at + length])) {
            return at;
        }
        at += length;
        pass_values(checker, count);
    }
}

/* For any other layout: passes over right values and the white space around them, and returns their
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
    pass_values(checker, (size_t)(value - checker->values));
    return at;
}

/* A space or a line break, perhaps of two bytes. The bytes start with it. */
static void note_separator(Checker *checker, Bytes bytes) {
    if (bytes.size > 1) {
        memcpy(checker->separator, bytes.data, 2);
        checker->separator_size = is_space(bytes.data[1]) ? 2 : 1;
    }
}

static bool take_output(Sink *sink, Bytes bytes) {
    Checker *checker = CONTAINER_OF(sink, Checker, decoded);
    while (bytes.size > 0 && checker->verdict.finding == FINDING_ACCEPTED) {
        if (checker->token_size == 0 && checker->count > 0) {
            bytes = bytes_after(bytes, skip_own_text(checker, bytes));
            bytes = bytes_after(bytes, skip_right_values(checker, bytes));
        }
        bool space = is_space(bytes.data[0]);
        if (space && checker->token_size > 0) {
            note_separator(checker, bytes);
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

void checker_start(Checker *checker, const Solver *solver) {
    *checker = (Checker){
        .decoded = {take_output}, .solver = *solver, .separator = " ", .separator_size = 1};
    decoder_start(&checker->decoder, &checker->decoded, NULL);
}

Sink *checker_sink(Checker *checker) {
    return &checker->decoder.sink;
}

const Verdict *checker_finish(Checker *checker) {
    Verdict *verdict = &checker->verdict;
    if (decoder_finish(&checker->decoder)) {
        take_output(&checker->decoded, bytes_of("\n"));
    } else if (verdict->finding == FINDING_ACCEPTED) {
        verdict->finding = FINDING_NOT_AN_INTEGER;
        snprintf(verdict->message, sizeof verdict->message,
                 "the output starts as UTF-16, but after %zu values it is not text",
                 checker->matched);
    }
    verdict->index = checker->matched;
    if (verdict->finding != FINDING_ACCEPTED) {
        return verdict;
    }
    size_t total = checker->solver.problem->answer_length(checker->solver.instance);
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
