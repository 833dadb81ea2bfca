#include "solvers/siege/explain.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    char rows[CAMP_SIDE][CAMP_SIDE + 1];
} Board;

typedef struct {
    Observer observer;
    Explanation *explanation;
    Board reported; /* last */
    Game seen;      /* at the last snapshot, which is what the next events speak of */
} Narrator;

static Board board_of(const Game *game) {
    Board board;
    for (int32_t row = 0; row < CAMP_SIDE; row++) {
        game_draw_row(game, row, board.rows[row]);
    }
    return board;
}

static void report_board(Narrator *narrator, const char *name, const Board *board) {
    narrator->reported = *board;
    explanation_list(narrator->explanation, name);
    for (int32_t row = 0; row < CAMP_SIDE; row++) {
        explanation_text(narrator->explanation, NULL, board->rows[row]);
    }
    explanation_end(narrator->explanation);
}

static void report_formations(Explanation *explanation, const Game *game) {
    explanation_list(explanation, "formations");
    for (int32_t index = 0; index < CAMP_SIDE; index++) {
        const Column *column = &game->columns[index];
        for (int32_t i = 0; i < column->formation_count; i++) {
            explanation_record(explanation, NULL);
            explanation_integer(explanation, "column", index + 1);
            explanation_integer(explanation, "row", column->walls + FORMATION_CELLS * i + 1);
            explanation_integer(explanation, "height", FORMATION_CELLS);
            explanation_integer(explanation, "due", column->formations[i].due);
            explanation_end(explanation);
        }
    }
    explanation_end(explanation);
}

static void note_snapshot(Observer *observer, const Game *game, int32_t number) {
    (void)number;
    CONTAINER_OF(observer, Narrator, observer)->seen = *game;
}

static const struct {
    const char *type;
    const char *outcome; /* of a command */
    const char *words;
} names[EVENT_TYPES] = {
    [EVENT_LAUNCH] = {"launch", NULL, NULL},
    [EVENT_ADD] = {"add", "added", "it stands at the back"},
    [EVENT_ADD_TO_FULL] = {"add", "lost", "the column is full, so it is lost"},
    [EVENT_REMOVE_WALL] = {"remove", "wall", "a wall goes"},
    [EVENT_REMOVE_SOLDIER] = {"remove", "soldier", "an idle soldier goes"},
    [EVENT_REMOVE_FORMATION] = {"remove", "formation", "a formation is there, so nothing changes"},
    [EVENT_REMOVE_EMPTY] = {"remove", "empty", "the cell is empty, so nothing changes"},
    [EVENT_DEFENCE] = {"defence", NULL, NULL},
    [EVENT_ATTACK] = {"attack", NULL, NULL},
    [EVENT_PUSHED_OUT] = {"pushed_out", NULL, NULL},
};

static void describe(const Event *event, char *text, size_t size) {
    switch (event->type) {
    case EVENT_LAUNCH:
        snprintf(text, size, "Kind %d launches from column %d: attack %d, multiplier %d",
                 event->kind, event->column, event->attack, event->multiplier);
        break;
    case EVENT_ADD:
    case EVENT_ADD_TO_FULL:
        snprintf(text, size, "Add kind %d to column %d: %s", event->kind, event->column,
                 names[event->type].words);
        break;
    case EVENT_DEFENCE:
        snprintf(text, size, "Kind %d forms a defence in row %d, columns %d to %d", event->kind,
                 event->row, event->column, event->column + event->length - 1);
        break;
    case EVENT_ATTACK:
        snprintf(
            text, size, "Kind %d forms an attack in column %d, rows %d to %d, due in minute %d",
            event->kind, event->column, event->row, event->row + FORMATION_CELLS - 1, event->due);
        break;
    case EVENT_PUSHED_OUT:
        snprintf(text, size, "A soldier of kind %d is pushed out of column %d", event->kind,
                 event->column);
        break;
    default:
        snprintf(text, size, "Remove column %d, row %d: %s", event->column, event->row,
                 names[event->type].words);
    }
}

static void report_if_set(Explanation *explanation, const char *name, int32_t value) {
    if (value != 0) {
        explanation_integer(explanation, name, value);
    }
}

static void narrate(Observer *observer, const Event *event) {
    Narrator *narrator = CONTAINER_OF(observer, Narrator, observer);
    Explanation *explanation = narrator->explanation;
    char text[120];
    describe(event, text, sizeof text);

    explanation_record(explanation, NULL);
    explanation_text(explanation, "type", names[event->type].type);
    if (names[event->type].outcome) {
        explanation_text(explanation, "outcome", names[event->type].outcome);
    }
    explanation_integer(explanation, "column", event->column);
    report_if_set(explanation, "row", event->row);
    report_if_set(explanation, "kind", event->kind);
    report_if_set(explanation, "length", event->length);
    report_if_set(explanation, "height",
                  event->type == EVENT_ATTACK || event->type == EVENT_LAUNCH ? FORMATION_CELLS : 0);
    report_if_set(explanation, "due", event->due);
    report_if_set(explanation, "snapshot", event->snapshot);
    report_if_set(explanation, "attack", event->attack);
    report_if_set(explanation, "multiplier", event->multiplier);
    explanation_integer(explanation, "damage", event->damage);
    explanation_text(explanation, "text", text);
    Board board = board_of(&narrator->seen);
    if (memcmp(&board, &narrator->reported, sizeof board) != 0) {
        report_board(narrator, "board", &board);
        report_formations(explanation, &narrator->seen);
    }
    explanation_end(explanation);

    if (event->damage > 0) {
        explanation_line(explanation, "  %s (+%d)", text, event->damage);
    } else {
        explanation_line(explanation, "  %s", text);
    }
}

static void report_camp(Narrator *narrator, const char *name, const Game *game) {
    Board board = board_of(game);
    report_board(narrator, name, &board);
    for (int32_t row = 0; row < CAMP_SIDE; row++) {
        explanation_line(narrator->explanation, "    %s", board.rows[row]);
    }
}

static void report_typed_camp(Narrator *narrator, const Siege *siege) {
    Board board = {0};
    for (int32_t row = 0; row < CAMP_SIDE; row++) {
        for (int32_t column = 0; column < CAMP_SIDE; column++) {
            board.rows[row][column] = (char)('0' + siege->camp[row][column]);
        }
    }
    report_board(narrator, "typed_camp", &board);
}

static void open_minute(Explanation *explanation, const char *name, int32_t minute) {
    explanation_line(explanation, "\nMinute %d", minute);
    explanation_record(explanation, name);
    explanation_integer(explanation, "minute", minute);
    explanation_list(explanation, "events");
}

static void close_minute(Narrator *narrator, const Game *game) {
    Explanation *explanation = narrator->explanation;
    explanation_end(explanation);
    explanation_integer(explanation, "total", game->damage);
    explanation_line(explanation, "  Damage so far: %" PRId64, game->damage);
    report_camp(narrator, "camp", game);
    report_formations(explanation, game);
    explanation_end(explanation);
}

void siege_explain(const Siege *siege, Explanation *explanation) {
    Narrator narrator = {.observer = {narrate, note_snapshot}, .explanation = explanation};
    Game state;
    Game *game = &state;

    explanation_line(explanation,
                     "The front row is on top. # is a wall, A to I a formation of kind 1 to 9, "
                     "and 0 empty.");
    report_typed_camp(&narrator, siege);
    open_minute(explanation, "start", 0);
    bool defined = game_start(game, siege, &narrator.observer);
    close_minute(&narrator, game);

    explanation_list(explanation, "minutes");
    while (defined && (game_next_command(game, siege) || game_is_charging(game))) {
        open_minute(explanation, NULL, game->minute + 1);
        defined = game_play_minute(game, game_next_command(game, siege));
        close_minute(&narrator, game);
    }
    explanation_end(explanation);

    explanation_line(explanation, "\nFinal camp");
    report_camp(&narrator, "final_camp", game);
    explanation_integer(explanation, "total", game->damage);
    explanation_line(explanation, "\nTotal damage: %" PRId64, game->damage);
}
