/* The search tries three explanations in turn: one cause that explains every output, a pair of
 * causes that explains nearly every output, and single causes that explain a part of the outputs.
 *
 * The thresholds trade missed hints against false ones. tests/test_hints.c measures both, on single
 * causes, on pairs, on mistakes that are not in the catalogue and on junk. */
#include "api/builtin/mistakes.h"

/* The literal solver may take this many steps to try pairs. */
#define PAIR_BUDGET UINT64_C(120000000)

enum {
    /* A program is a real attempt only if at least one in this many outputs is right or explained.
     */
    UNDERSTOOD_ONE_IN = 4,
    /* A pair may leave this many outputs unexplained. */
    MOST_MISSES = 4,
    /* A pair of causes is tried only if its estimated misses exceed the best pair's misses by at
     * most this number. */
    ESTIMATE_SLACK = 3,
    /* A partial cause must reproduce LEAST_INPUTS wrong outputs. The cause needs this many more for
     * each input on which the cause goes wrong although the program is right. */
    HITS_PER_CONTRADICTION = 12,
    /* The outputs that a partial cause reproduces must have this weight (see weigh). */
    LEAST_WEIGHT = 2,
    /* This many wrong outputs that a cause cannot touch show that the program has a second mistake.
     */
    SIGNS_OF_SECOND_MISTAKE = 2,
};

static size_t general_cause(const Comparison *comparison, size_t cause) {
    return comparison->problem->literal->cause_count + cause;
}

/* A program that always prints 0, or nothing, agrees with many causes without having any of them.
 * So the outputs that are right or explained must be a good part of all outputs, and must differ
 * from each other. */
static bool is_a_real_attempt(const Comparison *comparison, InputSet explained) {
    InputSet understood = explained | (comparison->all & ~comparison->wrong);
    int different = 0;
    for (InputSet rest = understood; rest;) {
        const PrintedValues *printed = &comparison->printed[set_take(&rest)];
        bool repeated = false;
        for (InputSet later = rest; later;) {
            repeated |= digest_equal(printed->digest, comparison->printed[set_take(&later)].digest);
        }
        different += !printed->trivial && !repeated;
    }
    return different >= LEAST_INPUTS &&
           UNDERSTOOD_ONE_IN * set_size(understood) >= comparison->input_count;
}

static void add_alternative(Mistake *mistake, size_t cause) {
    if (mistake->alternative_count < MAX_ALTERNATIVES) {
        mistake->alternatives[mistake->alternative_count++] = cause;
    }
}

/* Adds the cause. The later causes that fit in the very same way become its alternatives. */
static void add_cause(const Comparison *comparison, Mistakes *mistakes, size_t cause) {
    Fit fit = comparison->fits[cause];
    Mistake *mistake = &mistakes->list[mistakes->count++];
    *mistake = (Mistake){cause, fit.matches & comparison->wrong};
    for (size_t other = cause + 1; other < comparison->cause_count; other++) {
        if (comparison->fits[other].shows == fit.shows &&
            comparison->fits[other].matches == fit.matches) {
            add_alternative(mistake, other);
        }
    }
}

static bool find_whole_cause(const Comparison *comparison, Mistakes *mistakes) {
    for (size_t cause = 0; cause < comparison->cause_count; cause++) {
        if (comparison->fits[cause].matches == comparison->all &&
            is_a_real_attempt(comparison, comparison->all)) {
            add_cause(comparison, mistakes, cause);
            return true;
        }
    }
    for (InputSet rest = comparison->wrong; rest;) {
        int index = set_take(&rest);
        if (comparison->printed[index].digest.in_any_order !=
            comparison->right[index].in_any_order) {
            return false;
        }
    }
    if (set_size(comparison->wrong) < LEAST_INPUTS) {
        return false;
    }
    mistakes->list[mistakes->count++] =
        (Mistake){general_cause(comparison, GENERAL_ANOTHER_ORDER), comparison->wrong};
    return true;
}

typedef struct {
    const Comparison *comparison;
    uint64_t steps;
    Causes best; /* NO_CAUSE until a credible pair is found */
    int best_misses;
    Mistake mistakes[2]; /* the two causes of the best pair */
} PairSearch;

/* Estimates how many outputs a pair fails to reproduce, with no simulation. On an input where one
 * cause does not show, the pair mostly acts like the other cause alone. */
static int estimate_misses(const Comparison *comparison, Causes pair) {
    Fit a = comparison->fits[pair.first];
    Fit b = comparison->fits[pair.second];
    return set_size(comparison->all & ((~b.shows & ~a.matches) | (~a.shows & ~b.matches)));
}

/* Sets `matches` to the inputs for which the pair gives the program's output. The function stops
 * early once the pair has missed more inputs than the best pair did. The outputs that neither cause
 * explains alone are the likeliest misses, so they are tried first. */
static bool try_pair(PairSearch *search, Causes pair, InputSet *matches) {
    const Comparison *comparison = search->comparison;
    InputSet unexplained = comparison->wrong & ~comparison->fits[pair.first].matches &
                           ~comparison->fits[pair.second].matches;
    InputSet parts[] = {unexplained, comparison->all & ~unexplained};
    int misses = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        while (parts[i] && misses <= search->best_misses) {
            int index = set_take(&parts[i]);
            Digest digest;
            search->steps +=
                comparison->problem->literal->cost(comparison->inputs[index].instance, false);
            if (!comparison_predict(comparison, index, pair, &digest)) {
                return false;
            }
            bool same = digest_equal(digest, comparison->printed[index].digest);
            *matches |= same ? set_of(index) : 0;
            misses += !same;
        }
    }
    return work_is_wanted(comparison->memory, comparison->fault);
}

/* The wrong outputs that a pair reproduces, but that the pair's `other` cause does not reproduce
 * alone. These outputs are the evidence for the remaining cause. */
static InputSet evidence_beyond(const Comparison *comparison, InputSet matches, size_t other) {
    return matches & comparison->wrong & ~comparison->fits[other].matches;
}

/* A pair must be right wherever the program is right, and each of its causes needs evidence of its
 * own. One output is enough if the pair explains everything. Otherwise each cause needs two
 * outputs, and two more for each miss. */
static bool is_credible(const Comparison *comparison, Causes pair, InputSet matches) {
    int misses = set_size(comparison->all & ~matches);
    int least_evidence = misses == 0 ? 1 : 2 + 2 * misses;
    return (comparison->all & ~comparison->wrong & ~matches) == 0 &&
           set_size(evidence_beyond(comparison, matches, pair.second)) >= least_evidence &&
           set_size(evidence_beyond(comparison, matches, pair.first)) >= least_evidence &&
           is_a_real_attempt(comparison, matches);
}

/* A pair that ties with the best one, and shares a cause with it, gives an alternative. */
static void offer_pair(PairSearch *search, Causes pair, InputSet matches) {
    const Comparison *comparison = search->comparison;
    int misses = set_size(comparison->all & ~matches);
    if (misses > search->best_misses || !is_credible(comparison, pair, matches)) {
        return;
    }
    if (misses < search->best_misses || search->best.first == NO_CAUSE) {
        search->best = pair;
        search->best_misses = misses;
        search->mistakes[0] =
            (Mistake){pair.first, evidence_beyond(comparison, matches, pair.second)};
        search->mistakes[1] =
            (Mistake){pair.second, evidence_beyond(comparison, matches, pair.first)};
    } else if (has(pair, search->best.first) || has(pair, search->best.second)) {
        add_alternative(&search->mistakes[has(pair, search->best.first)],
                        has(search->best, pair.first) ? pair.second : pair.first);
    }
}

/* The most promising pairs are tried first, so the budget runs out on the least promising ones. */
static bool find_pair(const Comparison *comparison, Mistakes *mistakes) {
    PairSearch search = {comparison, .best = {NO_CAUSE, NO_CAUSE}, .best_misses = MOST_MISSES};
    for (int estimate = 0; estimate <= search.best_misses + ESTIMATE_SLACK; estimate++) {
        for (size_t a = 0; a < comparison->problem->literal->cause_count; a++) {
            for (size_t b = a + 1; b < comparison->cause_count && search.steps < PAIR_BUDGET; b++) {
                Causes pair = {a, b};
                InputSet matches = 0;
                if (estimate_misses(comparison, pair) != estimate) {
                    continue;
                }
                if (!try_pair(&search, pair, &matches)) {
                    return false;
                }
                offer_pair(&search, pair, matches);
            }
        }
    }
    if (search.best.first != NO_CAUSE) {
        bool swap = set_size(search.mistakes[1].evidence) > set_size(search.mistakes[0].evidence);
        mistakes->list[mistakes->count++] = search.mistakes[swap];
        mistakes->list[mistakes->count++] = search.mistakes[!swap];
    }
    return true;
}

/* A wrong output that several causes would print says little about each of them. So an output that
 * n causes reproduce weighs 1/n. */
static double weigh(const Comparison *comparison, InputSet hits) {
    double weight = 0;
    while (hits) {
        InputSet input = set_of(set_take(&hits));
        int sharing = 0;
        for (size_t cause = 0; cause < comparison->cause_count; cause++) {
            sharing += (comparison->fits[cause].matches & input) != 0;
        }
        weight += 1.0 / sharing;
    }
    return weight;
}

/* How strongly the `unexplained` outputs speak for a cause, or 0 if the cause is not credible.
 *
 * A mismatch is an input on which the cause shows, but gives another output than the program's. A
 * second mistake produces many mismatches, so with signs of one the cause may have two for each
 * hit. Otherwise the cause may have one mismatch for every two hits. */
static double support(const Comparison *comparison, size_t cause, InputSet unexplained) {
    Fit fit = comparison->fits[cause];
    InputSet hits = fit.matches & unexplained;
    int contradictions = set_size(fit.shows & ~comparison->wrong);
    int mismatches = set_size(fit.shows & ~fit.matches);
    bool has_second_mistake = set_size(comparison->wrong & ~fit.shows) >= SIGNS_OF_SECOND_MISTAKE;
    int most_mismatches = has_second_mistake ? 2 * set_size(hits) : set_size(hits) / 2;
    if (set_size(hits) < LEAST_INPUTS + HITS_PER_CONTRADICTION * contradictions ||
        mismatches > most_mismatches || weigh(comparison, hits) < LEAST_WEIGHT ||
        !is_a_real_attempt(comparison, hits)) {
        return 0;
    }
    return set_size(hits) - 2 * contradictions + weigh(comparison, hits);
}

static void find_partial_causes(const Comparison *comparison, Mistakes *mistakes) {
    for (InputSet unexplained = comparison->wrong; mistakes->count < 2;) {
        size_t best = 0;
        double best_support = 0;
        for (size_t cause = 0; cause < comparison->cause_count; cause++) {
            double strength = support(comparison, cause, unexplained);
            if (strength > best_support) {
                best = cause;
                best_support = strength;
            }
        }
        if (best_support == 0) {
            return;
        }
        add_cause(comparison, mistakes, best);
        unexplained &= ~comparison->fits[best].matches;
    }
}

/* Finds what the outputs hold besides their values: list punctuation, decimals or other text. */
static void find_extras(const Comparison *comparison, Mistakes *mistakes) {
    InputSet with_values = 0; /* the outputs with at least as many numbers as the answer has */
    InputSet read_otherwise = 0;
    for (int index = 0; index < comparison->input_count; index++) {
        Digest plain = read_values(comparison->inputs[index].output, PLAIN_READING, 0).digest;
        with_values |= plain.count > comparison->right[index].count ? set_of(index) : 0;
        read_otherwise |=
            digest_equal(plain, comparison->printed[index].digest) ? 0 : set_of(index);
    }
    InputSet words_and_values = inputs_having(comparison, HAS_WORDS) & with_values;
    InputSet lists = inputs_having(comparison, HAS_LIST_PUNCTUATION);
    InputSet misspelt = lists | inputs_having(comparison, HAS_DECIMALS);
    if (mistakes->count == 0 && !is_a_real_attempt(comparison, 0)) {
        /* No reading makes sense of the values, so the chosen reading proves nothing. Words among
         * the values are extra text under any reading. */
        mistakes->with_extra_text = words_and_values;
    } else if (comparison->reading == EVERY_NUMBER_READING && misspelt &&
               !inputs_having(comparison, HAS_WORDS | HAS_OTHER_SIGNS)) {
        mistakes->list[mistakes->count++] = (Mistake){
            general_cause(comparison, lists ? GENERAL_AS_LIST : GENERAL_AS_DECIMALS), misspelt};
    } else {
        mistakes->with_extra_text = read_otherwise | words_and_values;
    }
}

bool mistakes_find(const Comparison *comparison, Mistakes *mistakes) {
    *mistakes = (Mistakes){0};
    if (comparison->wrong && !find_whole_cause(comparison, mistakes)) {
        if (!find_pair(comparison, mistakes)) {
            return false;
        }
        find_partial_causes(comparison, mistakes);
    }
    find_extras(comparison, mistakes);
    return true;
}
