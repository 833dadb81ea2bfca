#include "solvers/siege/explain.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    char rows[CAMP_SIDE][CAMP_SIDE + 1];
} Board;

typedef struct {
    Observer observer;
    Report *report;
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
    report_list(narrator->report, name);
    for (int32_t row = 0; row < CAMP_SIDE; row++) {
        report_text(narrator->report, NULL, board->rows[row]);
    }
    report_end(narrator->report);
}

static void report_formations(Report *report, const Game *game) {
    report_list(report, "formations");
    for (int32_t index = 0; index < CAMP_SIDE; index++) {
        const Column *column = &game->columns[index];
        for (int32_t i = 0; i < column->formation_count; i++) {
            report_record(report, NULL);
            report_integer(report, "column", index + 1);
            report_integer(report, "row", column->walls + FORMATION_CELLS * i + 1);
            report_integer(report, "height", FORMATION_CELLS);
            report_integer(report, "due", column->formations[i].due);
            report_end(report);
        }
    }
    report_end(report);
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

static void report_if_set(Report *report, const char *name, int32_t value) {
    if (value != 0) {
        report_integer(report, name, value);
    }
}

static void narrate(Observer *observer, const Event *event) {
    Narrator *narrator = CONTAINER_OF(observer, Narrator, observer);
    Report *report = narrator->report;
    char text[120];
    describe(event, text, sizeof text);

    report_record(report, NULL);
    report_text(report, "type", names[event->type].type);
    if (names[event->type].outcome) {
        report_text(report, "outcome", names[event->type].outcome);
    }
    report_integer(report, "column", event->column);
    report_if_set(report, "row", event->row);
    report_if_set(report, "kind", event->kind);
    report_if_set(report, "length", event->length);
    report_if_set(report, "height",
                  event->type == EVENT_ATTACK || event->type == EVENT_LAUNCH ? FORMATION_CELLS : 0);
    report_if_set(report, "due", event->due);
    report_if_set(report, "snapshot", event->snapshot);
    report_if_set(report, "attack", event->attack);
    report_if_set(report, "multiplier", event->multiplier);
    report_integer(report, "damage", event->damage);
    report_text(report, "text", text);
    Board board = board_of(&narrator->seen);
    if (memcmp(&board, &narrator->reported, sizeof board) != 0) {
        report_board(narrator, "board", &board);
        report_formations(report, &narrator->seen);
    }
    report_end(report);

    if (event->damage > 0) {
        report_line(report, "  %s (+%d)", text, event->damage);
    } else {
        report_line(report, "  %s", text);
    }
}

static void report_camp(Narrator *narrator, const char *name, const Game *game) {
    Board board = board_of(game);
    report_board(narrator, name, &board);
    for (int32_t row = 0; row < CAMP_SIDE; row++) {
        report_line(narrator->report, "    %s", board.rows[row]);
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

static void open_minute(Report *report, const char *name, int32_t minute) {
    report_line(report, "\nMinute %d", minute);
    report_record(report, name);
    report_integer(report, "minute", minute);
    report_list(report, "events");
}

static void close_minute(Narrator *narrator, const Game *game) {
    Report *report = narrator->report;
    report_end(report);
    report_integer(report, "total", game->damage);
    report_line(report, "  Damage so far: %" PRId64, game->damage);
    report_camp(narrator, "camp", game);
    report_formations(report, game);
    report_end(report);
}

void siege_explain(const Siege *siege, Report *report) {
    Narrator narrator = {.observer = {narrate, note_snapshot}, .report = report};
    Game state;
    Game *game = &state;

    report_line(report, "The front row is on top. # is a wall, A to I a formation of kind 1 to 9, "
                        "and 0 empty.");
    report_typed_camp(&narrator, siege);
    open_minute(report, "start", 0);
    bool defined = game_start(game, siege, &narrator.observer);
    close_minute(&narrator, game);

    report_list(report, "minutes");
    while (defined && (game_next_command(game, siege) || game_is_charging(game))) {
        open_minute(report, NULL, game->minute + 1);
        defined = game_play_minute(game, game_next_command(game, siege));
        close_minute(&narrator, game);
    }
    report_end(report);

    report_line(report, "\nFinal camp");
    report_camp(&narrator, "final_camp", game);
    report_integer(report, "total", game->damage);
    report_line(report, "\nTotal damage: %" PRId64, game->damage);
}
