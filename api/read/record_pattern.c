#include "api/read/record_pattern.h"

#include "api/read/fast_value.h"

enum {
    LONGEST_GAP = 32,
    WORTHWHILE_REPEATS = 8, /* fewer do not pay for learning the pattern */
    STRETCH = 256,          /* about how many records each of two lanes takes at a time */
};

/* The text between two runs of digits, and the field whose value comes after it. */
typedef struct {
    WordPair text[2], mask[2];
    size_t size;
    Slot slot;
} Gap;

typedef struct {
    Gap gaps[MAX_FIELDS + 1]; /* one in front of each value, and one behind the last */
    size_t values, record_size;
    size_t length; /* of the example */
    size_t span;   /* the most bytes that matching a record looks at */
    bool wide;     /* whether a gap needs its second WordPair, as in indented JSON */
} Pattern;

static bool learn_gap(Pattern *pattern, const char *start, const char *end) {
    Gap *gap = &pattern->gaps[pattern->values];
    gap->size = (size_t)(end - start);
    if (gap->size > LONGEST_GAP) {
        return false;
    }
    memcpy(memset(gap->text, 0, sizeof gap->text), start, gap->size);
    memset(memset(gap->mask, 0, sizeof gap->mask), 0xff, gap->size);
    pattern->span += gap->size + NUMBER_READ_SPAN;
    pattern->wide |= gap->size > sizeof(WordPair);
    return true;
}

/* The example starts with the separator in front of its record. This fails unless each value is one
 * run of digits, perhaps with .0 after it. */
static bool learn(Pattern *pattern, Bytes example, const Repeater *repeater) {
    pattern->values = 0;
    pattern->record_size = repeater->shape->size;
    pattern->length = example.size;
    pattern->span = LONGEST_GAP;
    pattern->wide = false;
    const char *gap = example.data;
    const char *end = example.data + example.size;
    for (const char *at = gap + 1; at < end;) {
        if (!is_digit(*at)) {
            at++;
            continue;
        }
        if (pattern->values == repeater->shape->count || at[-1] == '-' || at[-1] == '.' ||
            !learn_gap(pattern, gap, at)) {
            return false;
        }
        pattern->gaps[pattern->values].slot = *repeater->order[pattern->values];
        pattern->values++;
        while (is_digit(*at)) {
            at++;
        }
        gap = at;
        at += zero_fraction_length(at);
    }
    /* The last gap takes in the byte after the record, which shows that the record ends there. */
    return pattern->values == repeater->shape->count && learn_gap(pattern, gap, end + 1);
}

/* All zeros if this half of the gap is there. */
static inline WordPair half_difference(const Gap *gap, const char *at, size_t half) {
    WordPair found;
    memcpy(&found, at + half * sizeof found, sizeof found);
    return (found & gap->mask[half]) ^ gap->text[half];
}

static inline WordPair difference(const Gap *gap, const char *at, bool wide) {
    return half_difference(gap, at, 0) | (wide ? half_difference(gap, at, 1) : (WordPair){0});
}

/* A place in the text, and where the record that starts there belongs. */
typedef struct {
    const char *at;
    char *record;
} Lane;

/* Matches a record in each of one or two lanes. The lanes move on only if every lane matches. */
ALWAYS_INLINE bool match(const Pattern *pattern, Lane *lanes, size_t count, bool wide) {
    const char *at[] = {lanes[0].at, lanes[count - 1].at};
    const Gap *last = pattern->gaps + pattern->values;
    WordPair differences = {0};
    for (const Gap *gap = pattern->gaps; gap < last; gap++) {
        for (size_t i = 0; i < count; i++) {
            differences |= difference(gap, at[i], wide);
            at[i] += gap->size;
            int64_t value = 0;
            size_t length = unsigned_read(at[i], &value);
            if (length == 0 || (uint64_t)(value - gap->slot.min) > gap->slot.span) {
                return false;
            }
            store(&gap->slot, lanes[i].record, value);
            at[i] += length;
        }
    }
    for (size_t i = 0; i < count; i++) {
        differences |= difference(last, at[i], wide);
    }
    if (differences[0] | differences[1]) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        lanes[i] = (Lane){at[i] + last->size - 1, lanes[i].record + pattern->record_size};
    }
    return true;
}

/* The start of a value is known only once the value before has been read, so a single lane leaves
 * the processor half idle. A second lane starts further on, at what looks like the start of a
 * record. The second lane's records are put aside, and count only if the first lane arrives exactly
 * where the second lane has started. */
static bool match_two_stretches(const Pattern *pattern, Lane *lane, Lane limit) {
    ptrdiff_t fit_in_text = (limit.at - lane->at) / (ptrdiff_t)pattern->length;
    ptrdiff_t fit_in_memory = (limit.record - lane->record) / (ptrdiff_t)pattern->record_size;
    if (fit_in_text < 8 || fit_in_memory < 8) {
        return false;
    }
    /* Each lane has room for twice its share, since records may be shorter than the example. */
    size_t share = size_min(STRETCH, size_min((size_t)fit_in_text / 3, (size_t)fit_in_memory / 4));
    size_t ahead = share * pattern->length;
    size_t room = 2 * share * pattern->record_size;
    const Gap *gap = pattern->gaps;
    const Lane second = {memmem(lane->at + ahead, 2 * pattern->length, gap->text, gap->size),
                         lane->record + room};
    Lane lanes[] = {*lane, second};
    bool matched = second.at != NULL;
    while (matched && lanes[0].at < second.at && lanes[0].record < second.record &&
           lanes[1].at < limit.at) {
        matched = match(pattern, lanes, 2, false);
    }
    *lane = lanes[0];
    if (lane->at != second.at) {
        return false;
    }
    size_t size = (size_t)(lanes[1].record - second.record);
    memmove(lane->record, second.record, size);
    *lane = (Lane){lanes[1].at, lane->record + size};
    return true;
}

/* No record starts at or past the limit, in the text or in memory. */
static Lane match_all(const Pattern *pattern, Lane lane, Lane limit) {
    for (bool matched = !pattern->wide; matched;) {
        matched = match_two_stretches(pattern, &lane, limit);
    }
    for (bool matched = true; matched && lane.at < limit.at && lane.record < limit.record;) {
        matched = match(pattern, &lane, 1, true);
    }
    return lane;
}

Consumed read_repeats(Repeater *repeater, Consumed before, Consumed run) {
    Bytes bytes = repeater->bytes;
    bool little_is_left = bytes.size - run.bytes < WORTHWHILE_REPEATS * (run.bytes - before.bytes);
    if (before.records == 0 || little_is_left) {
        return run;
    }
    char *records = repeater->records;
    size_t size = repeater->shape->size;
    Lane lane = {bytes.data + run.bytes, records + run.records * size};
    Pattern pattern;
    if (learn(&pattern, bytes_after(bytes_first(bytes, run.bytes), before.bytes), repeater) &&
        bytes.size > pattern.span) {
        Lane limit = {bytes.data + bytes.size - pattern.span, records + repeater->room * size};
        lane = match_all(&pattern, lane, limit);
    }
    size_t repeats = (size_t)(lane.record - records) / size - run.records;
    repeater->tries -= repeats < WORTHWHILE_REPEATS;
    return (Consumed){(size_t)(lane.at - bytes.data), run.records + repeats,
                      run.lines + repeats * (run.lines - before.lines)};
}
