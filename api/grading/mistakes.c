/* First the literal solver predicts each cause's output for each input. Those predictions choose
 * how the program's outputs are read. Then come, in this order: a cause that explains everything, a
 * pair that explains nearly everything, and causes that explain a part too well for chance. */
#include "api/grading/mistakes.h"

#include "api/grading/prediction.h"
#include "api/grading/readings.h"

/* The literal solver's steps for trying pairs, and the most inputs that a pair may leave
 * unexplained. */
#define PAIR_BUDGET UINT64_C(120000000)
enum { MOST_MISSES = 4 };

/* Fewer outputs than this may fit a cause by chance. */
enum { LEAST_INPUTS = 3 };

/* How a cause, or a pair, compares with the program. */
typedef struct {
    NumberSet shows;   /* where it is wrong */
    NumberSet matches; /* where it prints what the program does */
} Fit;

typedef struct {
    const Evidence *evidence;
    Memory *memory;
    Fault *fault;
    size_t suspect_count;
    NumberSet inputs, wrong;
    Digest right[LAST_NUMBER + 1];
    Reading printed[LAST_NUMBER + 1];
    uint64_t predicted[MAX_SUSPECTS][LAST_NUMBER + 1];
    Fit fits[MAX_SUSPECTS];
    uint64_t steps;
} Search;

/* Takes the lowest number from a set, or returns 0 if it is empty. */
static int take(NumberSet *set) {
    int number = *set ? set_lowest(*set) : 0;
    *set &= *set - 1;
    return number;
}

static bool simulate(Search *search, int number, Causes causes, Digest *printed) {
    const Problem *problem = search->evidence->problem;
    const void *instance = search->evidence->instances[number];
    search->steps += problem->literal->cost(instance, false);
    return predict(problem, instance, causes, search->memory, printed, search->fault);
}

static bool predict_each_cause(Search *search) {
    for (NumberSet rest = search->inputs; rest;) {
        int number = take(&rest);
        if (!work_is_wanted(search->memory, search->fault) ||
            !simulate(search, number, one_cause(NO_CAUSE), &search->right[number])) {
            return false;
        }
        for (size_t cause = 0; cause < search->suspect_count; cause++) {
            Digest digest;
            if (!simulate(search, number, one_cause(cause), &digest)) {
                return false;
            }
            search->predicted[cause][number] = digest.in_order;
            search->fits[cause].shows |=
                digest_equal(digest, search->right[number]) ? 0 : set_of(number);
        }
    }
    search->steps = 0;
    return true;
}

/* Reads every output in this way. Returns a score: 2 for each output that the best cause then
 * explains, or that is right, and 1 more if no cause is needed. */
static int use_reading(Search *search, int reading) {
    search->wrong = 0;
    for (size_t cause = 0; cause < search->suspect_count; cause++) {
        search->fits[cause].matches = 0;
    }
    for (NumberSet rest = search->inputs; rest;) {
        int number = take(&rest);
        search->printed[number] =
            read_values(search->evidence->outputs[number], reading, search->right[number].count);
        Digest printed = search->printed[number].digest;
        search->wrong |= digest_equal(printed, search->right[number]) ? 0 : set_of(number);
        for (size_t cause = 0; cause < search->suspect_count; cause++) {
            search->fits[cause].matches |=
                search->predicted[cause][number] == printed.in_order ? set_of(number) : 0;
        }
    }
    int best = 2 * set_size(search->inputs & ~search->wrong) + 1;
    /* A reading that drops a value must not pass for the general cause of a missing one. */
    size_t own = search->evidence->problem->literal->cause_count;
    for (size_t cause = 0; cause < (reading == PLAIN_READING ? search->suspect_count : own);
         cause++) {
        int size = 2 * set_size(search->fits[cause].matches);
        best = size > best ? size : best;
    }
    return best;
}

static NumberSet having(const Search *search, unsigned extras) {
    NumberSet set = 0;
    for (NumberSet rest = search->inputs; rest;) {
        int number = take(&rest);
        set |= search->printed[number].extras & extras ? set_of(number) : 0;
    }
    return set;
}

/* Bare numbers are taken for debug lines only if leaving them out explains much more. */
static int choose_reading(Search *search) {
    int best = PLAIN_READING;
    int most = use_reading(search, PLAIN_READING);
    most += having(search, ~0U) ? 0 : 4 + set_size(search->inputs) / 4;
    for (int reading = PLAIN_READING + 1; reading < READINGS; reading++) {
        int explained = use_reading(search, reading);
        best = explained > most ? reading : best;
        most = explained > most ? explained : most;
    }
    use_reading(search, best);
    return best;
}

/* A program that always prints 0, or nothing, agrees with many causes without having any. So what
 * is right or explained must be a good part of the outputs, and must hold several real values. */
static bool is_a_real_attempt(const Search *search, NumberSet explained) {
    NumberSet understood = explained | (search->inputs & ~search->wrong);
    int different = 0;
    for (NumberSet rest = understood; rest;) {
        const Reading *printed = &search->printed[take(&rest)];
        bool repeated = false;
        for (NumberSet later = rest; later;) {
            repeated |= digest_equal(printed->digest, search->printed[take(&later)].digest);
        }
        different += !printed->trivial && !repeated;
    }
    return different >= LEAST_INPUTS && 4 * set_size(understood) >= set_size(search->inputs);
}

Hint hint_of_cause(const Cause *cause, NumberSet evidence) {
    Hint hint = {cause->id, cause->kind == CAUSE_RULING ? "ruling" : "mistake",
                 .evidence = evidence};
    snprintf(hint.summary, sizeof hint.summary, SUMMARY_START "%s", cause->summary);
    return hint;
}

static Hint *add_hint(const Search *search, Mistakes *mistakes, size_t cause, NumberSet evidence) {
    Hint *hint = &mistakes->list[mistakes->count++];
    *hint = hint_of_cause(cause_numbered(search->evidence->problem, cause), evidence);
    return hint;
}

static void add_alternative(const Search *search, Hint *hint, size_t cause) {
    if (hint->alternative_count < MAX_ALTERNATIVES) {
        hint->alternatives[hint->alternative_count++] =
            cause_numbered(search->evidence->problem, cause)->id;
    }
}

/* Adds the cause, with the later ones that fit in the very same way. */
static void add_cause(const Search *search, Mistakes *mistakes, size_t cause) {
    Fit fit = search->fits[cause];
    Hint *hint = add_hint(search, mistakes, cause, fit.matches & search->wrong);
    for (size_t other = cause + 1; other < search->suspect_count; other++) {
        if (search->fits[other].shows == fit.shows && search->fits[other].matches == fit.matches) {
            add_alternative(search, hint, other);
        }
    }
}

static bool find_whole_cause(const Search *search, Mistakes *mistakes) {
    for (size_t cause = 0; cause < search->suspect_count; cause++) {
        if (search->fits[cause].matches == search->inputs &&
            is_a_real_attempt(search, search->inputs)) {
            add_cause(search, mistakes, cause);
            return true;
        }
    }
    NumberSet reordered = 0;
    for (NumberSet rest = search->wrong; rest;) {
        int number = take(&rest);
        reordered |=
            search->printed[number].digest.in_any_order == search->right[number].in_any_order
                ? set_of(number)
                : 0;
    }
    if (reordered == search->wrong && set_size(reordered) >= LEAST_INPUTS) {
        add_hint(search, mistakes,
                 search->evidence->problem->literal->cause_count + GENERAL_ANOTHER_ORDER,
                 reordered);
        return true;
    }
    return false;
}

/* Where one cause of a pair does not show, the pair mostly acts like the other alone. */
static int guess_misses(const Search *search, Causes pair) {
    Fit a = search->fits[pair.first];
    Fit b = search->fits[pair.second];
    return set_size(search->inputs & ((~b.shows & ~a.matches) | (~a.shows & ~b.matches)));
}

/* Gives up, with few matches, once the pair has missed more than `most_misses` inputs. */
static bool try_pair(Search *search, Causes pair, int most_misses, NumberSet *matches) {
    NumberSet unexplained =
        search->wrong & ~search->fits[pair.first].matches & ~search->fits[pair.second].matches;
    NumberSet parts[] = {unexplained, search->inputs & ~unexplained};
    *matches = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        while (parts[i] && most_misses >= 0) {
            int number = take(&parts[i]);
            Digest digest;
            if (!simulate(search, number, pair, &digest)) {
                return false;
            }
            bool same = digest_equal(digest, search->printed[number].digest);
            *matches |= same ? set_of(number) : 0;
            most_misses -= !same;
        }
    }
    return work_is_wanted(search->memory, search->fault);
}

/* What the pair explains and its other cause alone does not. */
static NumberSet owed_to(const Search *search, NumberSet matches, size_t other) {
    return matches & search->wrong & ~search->fits[other].matches;
}

/* A pair that leaves something unexplained needs more than that from each of its causes. */
static bool is_credible(const Search *search, Causes pair, NumberSet matches) {
    int misses = set_size(search->inputs & ~matches);
    int least = misses == 0 ? 1 : 2 * misses + 2;
    return (search->inputs & ~search->wrong & ~matches) == 0 &&
           set_size(owed_to(search, matches, pair.second)) >= least &&
           set_size(owed_to(search, matches, pair.first)) >= least &&
           is_a_real_attempt(search, matches);
}

typedef struct {
    Causes causes;
    int misses;
    Hint hints[2];
} BestPair;

static void offer_pair(const Search *search, BestPair *best, Causes pair, NumberSet matches) {
    const Problem *problem = search->evidence->problem;
    int misses = set_size(search->inputs & ~matches);
    if (misses > best->misses || !is_credible(search, pair, matches)) {
        return;
    }
    if (misses < best->misses || best->causes.first == NO_CAUSE) {
        *best = (BestPair){pair,
                           misses,
                           {hint_of_cause(cause_numbered(problem, pair.first),
                                          owed_to(search, matches, pair.second)),
                            hint_of_cause(cause_numbered(problem, pair.second),
                                          owed_to(search, matches, pair.first))}};
    } else if (has(pair, best->causes.first) || has(pair, best->causes.second)) {
        add_alternative(search, &best->hints[has(pair, best->causes.first)],
                        has(best->causes, pair.first) ? pair.second : pair.first);
    }
}

/* The most promising pairs come first, so the budget runs out on the least. */
static bool find_pair(Search *search, Mistakes *mistakes) {
    BestPair best = {{NO_CAUSE, NO_CAUSE}, MOST_MISSES};
    for (int guess = 0; guess <= best.misses + 3; guess++) {
        for (size_t a = 0; a < search->evidence->problem->literal->cause_count; a++) {
            for (size_t b = a + 1; b < search->suspect_count && search->steps < PAIR_BUDGET; b++) {
                Causes pair = {a, b};
                NumberSet matches = 0;
                if (guess_misses(search, pair) == guess &&
                    !try_pair(search, pair, best.misses, &matches)) {
                    return false;
                }
                offer_pair(search, &best, pair, matches);
            }
        }
    }
    if (best.causes.first != NO_CAUSE) {
        bool swap = set_size(best.hints[1].evidence) > set_size(best.hints[0].evidence);
        mistakes->list[mistakes->count++] = best.hints[swap];
        mistakes->list[mistakes->count++] = best.hints[!swap];
    }
    return true;
}

/* A wrong output that several causes would print says little about each. This counts one that no
 * other would print as 1. */
static double weigh(const Search *search, NumberSet hits) {
    double weight = 0;
    while (hits) {
        NumberSet input = set_of(take(&hits));
        int sharing = 0;
        for (size_t cause = 0; cause < search->suspect_count; cause++) {
            sharing += (search->fits[cause].matches & input) != 0;
        }
        weight += 1.0 / sharing;
    }
    return weight;
}

/* A cause speaks against itself where it would be wrong and the program is right. Where both are
 * wrong but differ, a second mistake is an excuse. */
static double support(const Search *search, size_t cause, NumberSet open) {
    Fit fit = search->fits[cause];
    NumberSet hits = fit.matches & open;
    int against = set_size(fit.shows & ~search->wrong);
    int mismatches = set_size(fit.shows & ~fit.matches);
    bool excused = set_size(search->wrong & ~fit.shows) >= 2;
    bool credible =
        set_size(hits) >= 3 + 12 * against &&
        (excused ? mismatches <= 2 * set_size(hits) : 2 * mismatches <= set_size(hits)) &&
        weigh(search, hits) >= 2 && is_a_real_attempt(search, hits);
    return credible ? set_size(hits) - 2 * against + weigh(search, hits) : 0;
}

static void find_partial_causes(const Search *search, Mistakes *mistakes) {
    for (NumberSet open = search->wrong; mistakes->count < 2;) {
        size_t best = 0;
        for (size_t cause = 1; cause < search->suspect_count; cause++) {
            best = support(search, cause, open) > support(search, best, open) ? cause : best;
        }
        if (support(search, best, open) == 0) {
            return;
        }
        add_cause(search, mistakes, best);
        open &= ~search->fits[best].matches;
    }
}

/* Says what is around the values. Where no reading makes sense of them, words still tell. */
static void note_extras(const Search *search, int reading, Mistakes *mistakes) {
    size_t general = search->evidence->problem->literal->cause_count;
    NumberSet with_values = 0;
    NumberSet read_otherwise = 0;
    for (NumberSet rest = search->inputs; rest;) {
        int number = take(&rest);
        Reading plain = read_values(search->evidence->outputs[number], PLAIN_READING, 0);
        with_values |= plain.digest.count > search->right[number].count ? set_of(number) : 0;
        read_otherwise |=
            digest_equal(plain.digest, search->printed[number].digest) ? 0 : set_of(number);
    }
    NumberSet dressed = having(search, HAS_LIST_MARKS | HAS_DECIMALS);
    if (mistakes->count == 0 && !is_a_real_attempt(search, 0)) {
        mistakes->with_extra_text = having(search, HAS_WORDS) & with_values;
    } else if (reading == PLAIN_READING + 1 && dressed &&
               !having(search, HAS_WORDS | HAS_OTHER_MARKS)) {
        add_hint(search, mistakes,
                 general + (having(search, HAS_LIST_MARKS) ? GENERAL_AS_LIST : GENERAL_AS_DECIMALS),
                 dressed);
    } else {
        mistakes->with_extra_text = read_otherwise | (having(search, HAS_WORDS) & with_values);
    }
}

bool mistakes_find(const Evidence *evidence, Memory *memory, Mistakes *mistakes, Fault *fault) {
    *mistakes = (Mistakes){0};
    Search *search = memory_take(memory, 1, sizeof *search, fault);
    if (!search) {
        return false;
    }
    search->evidence = evidence;
    search->memory = memory;
    search->fault = fault;
    search->suspect_count = evidence->problem->literal->cause_count + GENERAL_ANOTHER_ORDER;
    for (int number = 1; number <= LAST_NUMBER; number++) {
        search->inputs |= evidence->instances[number] ? set_of(number) : 0;
    }
    if ((search->inputs & ~evidence->accepted) == 0) {
        return true;
    }
    search->suspect_count = set_size(search->inputs) >= LEAST_INPUTS ? search->suspect_count : 0;
    if (!predict_each_cause(search)) {
        return false;
    }
    int reading = choose_reading(search);
    mistakes->wrong_values = search->wrong;
    if (search->wrong && !find_whole_cause(search, mistakes)) {
        if (!find_pair(search, mistakes)) {
            return false;
        }
        find_partial_causes(search, mistakes);
    }
    note_extras(search, reading, mistakes);
    return true;
}
