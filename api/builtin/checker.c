#include "api/builtin/checker.h"

#include <inttypes.h>
#include <stdio.h>

#include "api/base/number.h"
#include "api/base/quote.h"

_Static_assert(SUBJECT_SIZE == sizeof((Judgement){0}.subject), "a judgement holds a subject");

static bool has_expected(Checker *checker) {
    if (checker->count == 0) {
        checker->count = solver_next(&checker->solver, &checker->values);
    }
    return checker->count > 0;
}

static void pass_values(Checker *checker, size_t count) {
    checker->values += count;
    checker->count -= count;
    checker->judgement.right_values += count;
}

static const char *name_subject(Checker *checker) {
    const Solver *solver = &checker->solver;
    solver->problem->subject(solver->instance, checker->judgement.right_values,
                             checker->judgement.subject);
    return checker->judgement.subject;
}

static void judge_token(Checker *checker) {
    Judgement *judgement = &checker->judgement;
    Bytes token = {checker->token, checker->token_size};
    checker->token_size = 0;
    int64_t found = 0;
    bool expecting = has_expected(checker);
    if (!number_parse_plain(token, &found)) {
        judgement->reason = REASON_NOT_AN_INTEGER;
        snprintf(judgement->message, sizeof judgement->message,
                 "value %zu (%s): expected %s, found %s", judgement->right_values + 1,
                 expecting ? name_subject(checker) : "past the end",
                 expecting ? "a plain 64-bit integer" : "nothing", quote(token).text);
    } else if (!expecting) {
        judgement->reason = REASON_TOO_MANY;
        snprintf(judgement->message, sizeof judgement->message,
                 "too many values: expected %zu, found more, starting with %" PRId64,
                 checker->judgement.right_values, found);
    } else if (found != *checker->values) {
        judgement->reason = REASON_WRONG_VALUE;
        judgement->expected = *checker->values;
        judgement->found = found;
        name_subject(checker);
        snprintf(judgement->message, sizeof judgement->message,
                 "%s: expected %" PRId64 ", found %" PRId64, judgement->subject,
                 judgement->expected, found);
    } else {
        pass_values(checker, 1);
        return;
    }
    judgement->remainder.digest.count = judgement->right_values;
    if (checker->reads_remainder) {
        sink_write(&checker->remainder_reader.sink, token);
    }
}

/* Writing a number is much quicker than reading one. So this function writes the answer in
 * batches, skips the part of the output that is the same byte for byte, and returns its length. */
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

/* Handles an output with any other layout. The function skips right values and the white space
 * around them, and returns how many bytes it has skipped. The function stops at anything else, and
 * near the end of the bytes. */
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

/* The bytes start with the separator, which is a space or a line break of one or two bytes. */
static void note_separator(Checker *checker, Bytes bytes) {
    if (bytes.size > 1) {
        memcpy(checker->separator, bytes.data, 2);
        checker->separator_size = is_space(bytes.data[1]) ? 2 : 1;
    }
}

static bool take_output(Sink *sink, Bytes bytes) {
    Checker *checker = CONTAINER_OF(sink, Checker, decoded);
    while (bytes.size > 0 && checker->judgement.reason == REASON_NONE) {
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
    if (checker->judgement.reason == REASON_NONE) {
        return true;
    }
    return checker->reads_remainder && sink_write(&checker->remainder_reader.sink, bytes);
}

void checker_start(Checker *checker, const Solver *solver, CheckDepth depth) {
    *checker = (Checker){.decoded = {take_output},
                         .solver = *solver,
                         .reads_remainder = depth == WITH_REMAINDER,
                         .separator = " ",
                         .separator_size = 1};
    decoder_start(&checker->decoder, &checker->decoded, NULL);
    remainder_start(&checker->remainder_reader, &checker->judgement.remainder,
                    literal_longest_output(solver->problem->answer_length(solver->instance)));
}

Sink *checker_sink(Checker *checker) {
    return &checker->decoder.sink;
}

/* For an output that has ended with no wrong token. */
static void judge_length(Checker *checker, bool was_text) {
    Judgement *judgement = &checker->judgement;
    size_t found = judgement->remainder.digest.count = judgement->right_values;
    size_t total = checker->solver.problem->answer_length(checker->solver.instance);
    if (!was_text) {
        judgement->reason = REASON_NOT_AN_INTEGER;
        snprintf(judgement->message, sizeof judgement->message,
                 "the output starts as UTF-16, but after %zu values it is not text", found);
    } else if (found < total) {
        judgement->reason = REASON_TOO_FEW;
        name_subject(checker);
        snprintf(judgement->message, sizeof judgement->message,
                 "too few values: expected %zu, found %zu; the first one missing is for %s", total,
                 found, judgement->subject);
    } else {
        snprintf(judgement->message, sizeof judgement->message, "%zu value%s, all correct", total,
                 total == 1 ? "" : "s");
    }
}

const Judgement *checker_finish(Checker *checker) {
    Judgement *judgement = &checker->judgement;
    bool was_text = decoder_finish(&checker->decoder);
    if (was_text) {
        take_output(&checker->decoded, bytes_of("\n"));
    }
    if (judgement->reason == REASON_NONE) {
        judge_length(checker, was_text);
    }
    remainder_finish(&checker->remainder_reader);
    judgement->remainder.extras |= was_text ? 0 : HAS_OTHER_SIGNS;
    judgement->verdict = judgement->reason == REASON_NONE             ? VERDICT_ACCEPTED
                         : judgement->reason == REASON_NOT_AN_INTEGER ? VERDICT_BAD_FORMAT
                                                                      : VERDICT_WRONG_ANSWER;
    return judgement;
}
