#include "api/builtin/comparison.h"

bool comparison_predict(const Comparison *comparison, int index, Causes causes, Digest *digest) {
    Prediction prediction = WHOLE_OUTPUT;
    bool predicted = predict(comparison->problem, comparison->inputs[index].instance, causes,
                             comparison->memory, &prediction, comparison->fault);
    *digest = prediction.digest;
    return predicted;
}

static bool predict_each_cause(Comparison *comparison, int index) {
    if (!work_is_wanted(comparison->memory, comparison->fault) ||
        !comparison_predict(comparison, index, one_cause(NO_CAUSE), &comparison->right[index])) {
        return false;
    }
    for (size_t cause = 0; cause < comparison->cause_count; cause++) {
        Digest digest;
        if (!comparison_predict(comparison, index, one_cause(cause), &digest)) {
            return false;
        }
        comparison->predicted[cause][index] = digest.in_order;
        if (!digest_equal(digest, comparison->right[index])) {
            comparison->fits[cause].shows |= set_of(index);
        }
    }
    return true;
}

/* Reads every output in this way, and brings `wrong` and each cause's `matches` up to date. */
static void use_reading(Comparison *comparison, int reading) {
    comparison->reading = reading;
    comparison->wrong = 0;
    for (size_t cause = 0; cause < comparison->cause_count; cause++) {
        comparison->fits[cause].matches = 0;
    }
    for (int index = 0; index < comparison->input_count; index++) {
        comparison->printed[index] =
            read_values(comparison->inputs[index].output, reading, comparison->right[index].count);
        Digest printed = comparison->printed[index].digest;
        comparison->wrong |= digest_equal(printed, comparison->right[index]) ? 0 : set_of(index);
        for (size_t cause = 0; cause < comparison->cause_count; cause++) {
            if (comparison->predicted[cause][index] == printed.in_order) {
                comparison->fits[cause].matches |= set_of(index);
            }
        }
    }
}

/* Rates the current reading. A reading earns two points for each output that the best cause
 * reproduces. A right program counts as a cause here, and gets one more point so that it wins a
 * tie. */
static int rate_reading(const Comparison *comparison) {
    int best = 2 * set_size(comparison->all & ~comparison->wrong) + 1;
    /* A reading that drops a value would look just like the general cause of a missing value. So
     * only the plain reading gets credit for the general causes. */
    size_t causes = comparison->reading == PLAIN_READING
                        ? comparison->cause_count
                        : comparison->problem->literal->cause_count;
    for (size_t cause = 0; cause < causes; cause++) {
        int points = 2 * set_size(comparison->fits[cause].matches);
        best = points > best ? points : best;
    }
    return best;
}

InputSet inputs_having(const Comparison *comparison, unsigned extras) {
    InputSet set = 0;
    for (int index = 0; index < comparison->input_count; index++) {
        set |= comparison->printed[index].extras & extras ? set_of(index) : 0;
    }
    return set;
}

/* Outputs that hold only integers give no sign of debug lines. Another reading must then beat the
 * plain one by the points of two outputs plus an eighth of all outputs. */
static int head_start_of_plain_reading(const Comparison *comparison) {
    return inputs_having(comparison, ~0U) ? 0 : 4 + comparison->input_count / 4;
}

static void choose_reading(Comparison *comparison) {
    use_reading(comparison, PLAIN_READING);
    int best = PLAIN_READING;
    int best_points = rate_reading(comparison) + head_start_of_plain_reading(comparison);
    for (int reading = PLAIN_READING + 1; reading < READINGS; reading++) {
        use_reading(comparison, reading);
        int points = rate_reading(comparison);
        if (points > best_points) {
            best = reading;
            best_points = points;
        }
    }
    use_reading(comparison, best);
}

bool comparison_make(Comparison *comparison) {
    if (comparison->input_count >= LEAST_INPUTS) {
        comparison->cause_count = comparison->problem->literal->cause_count + GENERAL_ANOTHER_ORDER;
    }
    for (int index = 0; index < comparison->input_count; index++) {
        comparison->all |= set_of(index);
        if (!predict_each_cause(comparison, index)) {
            return false;
        }
    }
    choose_reading(comparison);
    return true;
}
