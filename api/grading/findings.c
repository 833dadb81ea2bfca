#include "api/grading/findings.h"

#include <stdio.h>

static size_t find_hint(const Hints *hints, const char *id) {
    size_t index = 0;
    while (index < hints->count && strcmp(hints->list[index].id, id) != 0) {
        index++;
    }
    return index;
}

/* Each hint owns the room for its evidence, so hints change places and are never overwritten. */
static Hint *move_hint(Hints *hints, size_t from, size_t to) {
    while (from != to) {
        size_t next = from < to ? from + 1 : from - 1;
        Hint other = hints->list[next];
        hints->list[next] = hints->list[from];
        hints->list[from] = other;
        from = next;
    }
    return &hints->list[to];
}

/* A new finding goes behind the earlier ones, and behind the habits that spoil every output. */
static size_t position_for_finding(const Hints *hints) {
    size_t index = 0;
    for (; index < hints->count; index++) {
        const Hint *hint = &hints->list[index];
        if (!hint->place.line && strcmp(hint->id, "extra-text") != 0 &&
            strcmp(hint->id, "no-spaces") != 0 && strcmp(hint->id, "uses-files") != 0) {
            break;
        }
    }
    return index;
}

/* If the list is full, its least likely hint makes room. */
static Hint *insert_habit(Hints *hints, const char *id) {
    hints->count -= hints->count == MAX_HINTS;
    Hint *draft = hints_draft(hints);
    draft->id = id;
    draft->kind = "habit";
    size_t position = position_for_finding(hints);
    return move_hint(hints, hints->count++, position);
}

static void describe(Hint *hint, const char *start, const Finding *finding) {
    snprintf(hint->summary, sizeof hint->summary, "%s %.800s", start, finding->text.text);
    hint->place = finding->place;
    hint->evidence[finding->test] = finding->test > 0;
}

static bool names_a_mistake(const Hints *hints) {
    for (size_t i = 0; i < hints->count; i++) {
        if (strcmp(hints->list[i].kind, "habit") != 0) {
            return true;
        }
    }
    return false;
}

/* A program whose thread has crashed ends as if nothing were wrong, and often prints nothing. */
static void add_crash(const Finding *crash, Hints *hints) {
    size_t index = find_hint(hints, "crashes");
    if (index < hints->count) {
        describe(&hints->list[index], "The program crashes.", crash);
        return;
    }
    size_t silent = find_hint(hints, "no-output");
    if (silent < hints->count) {
        move_hint(hints, silent, --hints->count);
    }
    describe(insert_habit(hints, "crashes"), "The program crashes.", crash);
}

/* A missing file explains a crash better than its line does. */
void add_findings(const Findings *findings, Hints *hints) {
    if (findings->crash.place.line && find_hint(hints, "uses-files") == hints->count) {
        add_crash(&findings->crash, hints);
    }
    if (findings->undefined_behaviour.place.line && !names_a_mistake(hints)) {
        describe(insert_habit(hints, "undefined-behaviour"),
                 "The program does something whose result is left to chance.",
                 &findings->undefined_behaviour);
    }
    for (size_t i = 0; i < MOST_WARNINGS && findings->warnings[i].place.line; i++) {
        describe(insert_habit(hints, "compiler-warning"),
                 "The compiler warns of something that can change the results.",
                 &findings->warnings[i]);
    }
}
