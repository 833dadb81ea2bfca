#include "solvers/siege/causes.h"

const Cause siege_causes[SIEGE_CAUSES] = {
    [IDS_IN_LISTED_ORDER] =
        {"ids-in-listed-order",
         "number the kinds in the order of their lines. Each line gives its own id."},
    [ATTACK_AND_CHARGE_SWAPPED] = {"attack-and-charge-swapped",
                                   "read the charge before the attack."},
    [KINDS_OFF_BY_ONE] = {"kinds-off-by-one",
                          "look up the attack and the charge of the next kind. Ids count from 1."},
    [CAMP_TRANSPOSED] = {"camp-transposed",
                         "read the lines of the camp as columns. Each line is a row."},
    [CAMP_UPSIDE_DOWN] =
        {"camp-upside-down",
         "take the last line of the camp for the front. The first line is the front."},
    [REMOVE_ROW_AND_COLUMN_SWAPPED] = {"remove-row-and-column-swapped",
                                       "read the row of a removal before its column."},
    [REMOVE_ONE_ROW_TOO_FAR] = {"remove-one-row-too-far",
                                "count the row of a removal from 0. Rows count from 1."},
    [REMOVE_COUNTS_FROM_THE_BACK] =
        {"remove-counts-from-the-back",
         "count the row of a removal from the back. Row 1 is the front."},
    [REMOVE_ONE_COLUMN_TOO_FAR] = {"remove-one-column-too-far",
                                   "count the column of a removal from 0. Columns count from 1."},
    [ADD_ONE_COLUMN_TOO_FAR] = {"add-one-column-too-far",
                                "count the column of an addition from 0. Columns count from 1."},
    [ADD_KIND_AND_COLUMN_SWAPPED] = {"add-kind-and-column-swapped",
                                     "read the kind of an added soldier before its column."},
    [COLUMN_HOLDS_NINE] = {"column-holds-nine",
                           "add no soldier to a column of nine. A column holds ten."},
    [REMOVALS_IGNORED] = {"removals-ignored", "do nothing on a removal."},
    [WALLS_CANNOT_BE_REMOVED] =
        {"walls-cannot-be-removed",
         "leave a wall standing when it is removed. Only formations cannot be removed."},
    [FORMATIONS_CAN_BE_REMOVED] = {"formations-can-be-removed",
                                   "remove an attack formation. A removal does nothing to one."},
    [CHARGING_SOLDIER_CAN_BE_REMOVED] = {"charging-soldier-can-be-removed",
                                         "take one soldier out of an attack formation. By the "
                                         "ruling a removal does nothing to one.",
                                         CAUSE_RULING},
    [ADDED_IN_FRONT] = {"added-in-front",
                        "put an added soldier in front of the idle ones. It goes to the back."},
    [NO_MATCHING_AFTER_REMOVE] = {"no-matching-after-remove",
                                  "look for no formations after a removal."},
    [NO_MATCHING_AFTER_ADD] = {"no-matching-after-add",
                               "look for no formations after a soldier is added."},
    [FIRST_COMMAND_SKIPPED] = {"first-command-skipped", "leave out the first command."},
    [LAST_COMMAND_SKIPPED] = {"last-command-skipped", "leave out the last command."},
    [LONG_RUN_SCORES_EACH_THREE] =
        {"long-run-scores-each-three",
         "score every three neighbours in a row. A run of four or five is one formation."},
    [LONG_RUN_WALLS_ONLY_THREE] =
        {"long-run-walls-only-three",
         "make walls of only three soldiers in a longer run. They all become walls."},
    [LONG_RUN_IGNORED] = {"long-run-ignored",
                          "match only rows of exactly three. Four or five match too."},
    [EACH_WALL_SCORES] = {"each-wall-scores",
                          "score 100 for each wall. A whole run is one formation."},
    [NO_DEFENCES] = {"no-defences", "form no defences."},
    [DEFENCE_NEEDS_FOUR] = {"defence-needs-four",
                            "match only rows of four or more. Three are enough."},
    [RUN_AT_ROW_END_MISSED] = {"run-at-row-end-missed",
                               "miss a run that goes on to the end of its row. It must be taken "
                               "when the loop ends, too."},
    [WALLS_MATCH_AS_SOLDIERS] = {"walls-match-as-soldiers",
                                 "let a wall count in a row as the soldier that it was."},
    [LAST_ROW_NOT_MATCHED] = {"last-row-not-matched", "miss formations that take in row 10."},
    [LAST_COLUMN_NOT_MATCHED] = {"last-column-not-matched",
                                 "miss formations that take in column 10."},
    [FIRST_ROW_NOT_MATCHED] = {"first-row-not-matched", "miss formations that take in row 1."},
    [FIRST_COLUMN_NOT_MATCHED] = {"first-column-not-matched",
                                  "miss formations that take in column 1."},
    [DEFENCES_MISS_LAST_ROW] = {"defences-miss-last-row",
                                "miss defences in row 10. Look at where that loop ends."},
    [DEFENCES_MISS_LAST_COLUMN] =
        {"defences-miss-last-column",
         "miss defences that take in column 10. Look at where that loop ends."},
    [DEFENCES_MISS_FIRST_ROW] = {"defences-miss-first-row",
                                 "miss defences in row 1. Look at where that loop begins."},
    [DEFENCES_MISS_FIRST_COLUMN] =
        {"defences-miss-first-column",
         "miss defences that take in column 1. Look at where that loop begins."},
    [ATTACKS_MISS_LAST_ROW] = {"attacks-miss-last-row",
                               "miss attacks that take in row 10. Look at where that loop ends."},
    [ATTACKS_MISS_LAST_COLUMN] = {"attacks-miss-last-column",
                                  "miss attacks in column 10. Look at where that loop ends."},
    [ATTACKS_MISS_FIRST_ROW] = {"attacks-miss-first-row",
                                "miss attacks that take in row 1. Look at where that loop begins."},
    [ATTACKS_MISS_FIRST_COLUMN] = {"attacks-miss-first-column",
                                   "miss attacks in column 1. Look at where that loop begins."},
    [BACK_THREE_OF_A_RUN] =
        {"back-three-of-a-run",
         "form an attack from the back three of four in a column. It takes the front three."},
    [FOURTH_SOLDIER_VANISHES] =
        {"fourth-soldier-vanishes",
         "use up all four soldiers of a run in a column. The fourth stays idle."},
    [FOURTH_SOLDIER_CHARGES] =
        {"fourth-soldier-charges",
         "put all four soldiers of a run in a column into the formation. The fourth stays idle."},
    [RUN_OF_FOUR_SCORES_TWICE] = {"run-of-four-scores-twice",
                                  "score twice for four in a column. They make one formation."},
    [RUN_OF_FOUR_IGNORED] = {"run-of-four-ignored",
                             "match only columns of exactly three. Four match too."},
    [ATTACK_NEEDS_FOUR] = {"attack-needs-four",
                           "match only columns of four or more. Three are enough."},
    [ONE_FORMATION_PER_COLUMN] = {"one-formation-per-column",
                                  "form no attack in a column that already has one charging."},
    [NO_ATTACKS] = {"no-attacks", "form no attacks."},
    [DEFENCE_TAKES_SHARED_SOLDIER] =
        {"defence-takes-shared-soldier",
         "form only the defence when a soldier completes a row and a column. Both form."},
    [ATTACK_TAKES_SHARED_SOLDIER] =
        {"attack-takes-shared-soldier",
         "form only the attack when a soldier completes a row and a column. Both form."},
    [SHARED_SOLDIER_MAKES_NO_WALL] =
        {"shared-soldier-makes-no-wall",
         "make no wall of a soldier who also joins an attack. The column gains both."},
    [SNAPSHOT_SCORES_ONCE] =
        {"snapshot-scores-once",
         "score once when a defence and an attack form together. Each scores 100."},
    [WALLS_BEHIND_FORMATIONS] = {"walls-behind-formations",
                                 "put attack formations in front of walls. Walls go first."},
    [NEW_WALLS_BEHIND_FORMATIONS] =
        {"new-walls-behind-formations",
         "put a new wall behind the attack formations. It goes to the very front."},
    [NEW_FORMATION_BEFORE_WALLS] =
        {"new-formation-before-walls",
         "put a new attack formation in front of the walls. It goes behind them."},
    [WALLS_STAY_IN_PLACE] =
        {"walls-stay-in-place",
         "leave a wall where its soldier stood. It goes to the front of its column."},
    [FORMATIONS_STAY_IN_PLACE] =
        {"formations-stay-in-place",
         "leave an attack formation where it formed. It goes in front of the idle soldiers."},
    [WALLS_VANISH] = {"walls-vanish", "remove the soldiers of a defence. They stay, as walls."},
    [PUSHED_OUT_RETURN] = {"pushed-out-return",
                           "keep a soldier who is pushed past row 10. That soldier is lost."},
    [NO_CASCADE] = {"no-cascade", "look for formations only once. Lining up can make more."},
    [CASCADE_STOPS_AT_TWO] =
        {"cascade-stops-at-two",
         "look for formations only twice. It must go on until nothing matches."},
    [CASCADE_SCORES_NOTHING] = {"cascade-scores-nothing",
                                "score nothing for formations that lining up makes."},
    [CASCADE_ONLY_IN_ROWS] = {"cascade-only-in-rows", "look only along rows after lining up."},
    [CASCADE_ONLY_IN_COLUMNS] = {"cascade-only-in-columns",
                                 "look only along columns after lining up."},
    [ATTACKS_SCORE_NOTHING] = {"attacks-score-nothing", "leave out the 100 for forming an attack."},
    [DEFENCES_SCORE_NOTHING] = {"defences-score-nothing",
                                "leave out the 100 for forming a defence."},
    [FORMING_SCORES_NOTHING] = {"forming-scores-nothing", "leave out the 100 for each formation."},
    [LAUNCHES_SCORE_NOTHING] = {"launches-score-nothing", "leave out the damage of launches."},
    [ATTACK_FOR_EACH_SOLDIER] =
        {"attack-for-each-soldier",
         "count the attack once for each of the three soldiers. A formation strikes once."},
    [NO_MULTIPLIER] = {"no-multiplier",
                       "leave out the multiplier when formations launch together."},
    [MULTIPLIER_BY_KIND] =
        {"multiplier-by-kind",
         "multiply only by the formations of the same kind. All that launch together count."},
    [MULTIPLIER_BY_COLUMN] =
        {"multiplier-by-column",
         "multiply only by the formations in the same column. All that launch together count."},
    [MULTIPLIER_AT_MOST_TWO] = {"multiplier-at-most-two",
                                "only double the attack, however many formations launch together."},
    [MULTIPLIER_SQUARED] = {"multiplier-squared", "apply the multiplier twice."},
    [MULTIPLIER_ONE_TOO_HIGH] =
        {"multiplier-one-too-high",
         "multiply by one more than the number of formations that launch together."},
    [MULTIPLIER_ONE_TOO_LOW] =
        {"multiplier-one-too-low",
         "multiply by one less than the number of formations that launch together."},
    [MULTIPLIER_COUNTS_KINDS] =
        {"multiplier-counts-kinds",
         "multiply by the number of kinds that launch. Every formation counts."},
    [MULTIPLIER_COUNTS_ALL_CHARGING] = {"multiplier-counts-all-charging",
                                        "multiply by all the formations in the camp. Only those "
                                        "that launch in this minute count."},
    [MULTIPLIER_COUNTS_UP] = {"multiplier-counts-up",
                              "multiply the first formation of a launch by 1, the second by 2, and "
                              "so on. All get the full count."},
    [DUE_A_MINUTE_LATE] = {"due-a-minute-late", "launch a minute late. A formation made by command "
                                                "i launches just before command i + charge."},
    [DUE_A_MINUTE_EARLY] = {"due-a-minute-early",
                            "launch a minute early. A formation made by command i launches just "
                            "before command i + charge."},
    [CHARGE_IGNORED] = {"charge-ignored",
                        "launch every formation in the next minute, whatever its charge."},
    [ONE_LAUNCH_A_MINUTE] = {"one-launch-a-minute",
                             "launch one formation in a minute. All that are due launch together."},
    [COMMAND_BEFORE_LAUNCH] =
        {"command-before-launch",
         "obey the command of a minute before its launches. Launches come first."},
    [OLDEST_LAUNCHES_FIRST] = {"oldest-launches-first",
                               "make a formation wait for the older ones in its column."},
    [LAUNCHED_FORMATIONS_STAY] = {"launched-formations-stay",
                                  "leave a formation in the camp after it launches."},
    [NO_SETTLING_AFTER_LAUNCH] = {"no-settling-after-launch",
                                  "look for no formations after a launch."},
    [ENDS_AT_LAST_COMMAND] =
        {"ends-at-last-command",
         "stop at the last command. Formations that are still charging launch afterwards."},
    [ENDS_A_MINUTE_AFTER_LAST_COMMAND] =
        {"ends-a-minute-after-last-command",
         "play only one minute after the last command. It goes on until nothing is charging."},
    [ENDS_A_MINUTE_SHORT] =
        {"ends-a-minute-short",
         "play only nine minutes after the last command. A charge can take ten."},
    [ENDS_AFTER_TEN_MINUTES] = {"ends-after-ten-minutes",
                                "stop ten minutes after the last command. A launch can lead to a "
                                "new formation, which charges for longer."},
    [MINUTE_AFTER_LAST_COMMAND_SKIPPED] =
        {"minute-after-last-command-skipped",
         "skip the minute after the last command, so that its formations launch a minute late."},
    [LEFTOVERS_LAUNCH_TOGETHER] =
        {"leftovers-launch-together",
         "launch everything at once after the last command. Each formation keeps its own minute."},
    [LEFTOVERS_LAUNCH_ALONE] = {"leftovers-launch-alone",
                                "leave out the multiplier after the last command."},
    [NO_SETTLING_AFTER_LAST_COMMAND] =
        {"no-settling-after-last-command",
         "look for no formations after the launches that follow the last command."},
    [RUNS_IN_A_ROW_SCORE_ONCE] = {"runs-in-a-row-score-once",
                                  "score once for two runs in one row. By the ruling each scores.",
                                  CAUSE_RULING},
    [DEFENCES_TOGETHER_SCORE_ONCE] =
        {"defences-together-score-once",
         "score once for all defences that form together. By the ruling each scores.",
         CAUSE_RULING},
    [ATTACKS_TOGETHER_SCORE_ONCE] =
        {"attacks-together-score-once",
         "score once for all attacks that form together. By the ruling each scores.", CAUSE_RULING},
    [RUN_OF_SIX_SCORES_TWICE] =
        {"run-of-six-scores-twice",
         "score a row of six or more once for each three. By the ruling it is one formation.",
         CAUSE_RULING},
    [FRONT_RUN_FIRST] = {"front-run-first",
                         "take the front row that matches and line up before it looks again. By "
                         "the ruling all matches form at once.",
                         CAUSE_RULING},
    [BACK_RUN_FIRST] = {"back-run-first",
                        "take the back row that matches and line up before it looks again. By the "
                        "ruling all matches form at once.",
                        CAUSE_RULING},
    [DEFENCES_BEFORE_ATTACKS] = {"defences-before-attacks",
                                 "line up the walls before it looks at the columns. By the ruling "
                                 "all matches form at once.",
                                 CAUSE_RULING},
    [ATTACKS_BEFORE_DEFENCES] =
        {"attacks-before-defences",
         "line up the attacks before it looks at the rows. By the ruling all matches form at once.",
         CAUSE_RULING},
    [SIX_MAKE_ONE_FORMATION] =
        {"six-make-one-formation",
         "make one formation of six in a column. By the ruling they make two.", CAUSE_RULING},
    [SECOND_THREE_WAIT] = {"second-three-wait",
                           "take six in a column as three now and three after lining up. By the "
                           "ruling both form at once.",
                           CAUSE_RULING},
    [CHARGING_SOLDIERS_MAKE_WALLS] =
        {"charging-soldiers-make-walls",
         "count charging soldiers in a row. By the ruling only idle ones count.", CAUSE_RULING},
    [ADDED_TO_FULL_COLUMN_MATCHES] =
        {"added-to-full-column-matches",
         "let a soldier added to a full column match. By the ruling that soldier is lost first.",
         CAUSE_RULING},
    [ADDED_TO_FULL_COLUMN_REPLACES] = {"added-to-full-column-replaces",
                                       "let a soldier added to a full column replace the last one. "
                                       "By the ruling the new one is lost.",
                                       CAUSE_RULING},
    [ADDING_TO_FULL_COLUMN_TAKES_NO_MINUTE] =
        {"adding-to-full-column-takes-no-minute",
         "let no time pass when the column to add to is full. By the ruling the minute passes.",
         CAUSE_RULING},
    [PUSHED_OUT_LOST_AFTER_CASCADE] = {"pushed-out-lost-after-cascade",
                                       "let a soldier past row 10 match until the camp has "
                                       "settled. By the ruling that soldier is lost at once.",
                                       CAUSE_RULING},
    [REMOVING_EMPTY_TAKES_NO_MINUTE] =
        {"removing-empty-takes-no-minute",
         "let no time pass when the cell to remove is empty. By the ruling the minute passes.",
         CAUSE_RULING},
    [REMOVING_FORMATION_TAKES_NO_MINUTE] = {"removing-formation-takes-no-minute",
                                            "let no time pass when the cell to remove is in a "
                                            "formation. By the ruling the minute passes.",
                                            CAUSE_RULING},
    [CASCADE_DUE_A_MINUTE_EARLY] = {"cascade-due-a-minute-early",
                                    "date a formation that follows a launch from the minute "
                                    "before. By the ruling it dates from the minute of the launch.",
                                    CAUSE_RULING},
    [GAP_ENDS_THE_COLUMN] =
        {"gap-ends-the-column",
         "drop the soldiers behind a gap in the starting camp. By the ruling they move up.",
         CAUSE_RULING},
    [GAPS_CLOSE_AFTER_FIRST_COMMAND] = {"gaps-close-after-first-command",
                                        "close the gaps of the starting camp only after the first "
                                        "command. By the ruling they close before it.",
                                        CAUSE_RULING},
};
