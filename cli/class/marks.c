#include "cli/class/marks.h"

#include "api/base/split.h"

const char *const status_names[STATUSES] = {"not_graded", "graded", "compile_error", "no_source",
                                            "several_sources"};

/* A spreadsheet takes a cell that starts with one of these signs for a formula, even in quotes. An
 * apostrophe keeps it text. */
static void write_cell(Package *package, const char *raw) {
    Printable text = printable(bytes_of(raw));
    const char *first = text.text + strspn(text.text, " \t\n");
    package_print(package, "\"%s", *first && strchr("=+-@", *first) ? "'" : "");
    for (const char *c = text.text; *c; c++) {
        package_write(package, *c == '"' ? bytes_of("\"\"") : (Bytes){c, 1});
    }
    package_print(package, "\",");
}

static void write_row(Package *package, const TestPlan *plan, const Student *student,
                      const Row *row) {
    const Language *language =
        student->source_count == 1 ? language_of_file(student->sources) : NULL;
    write_cell(package, student->name);
    write_cell(package, student->id);
    write_cell(package, student->source_count == 0 && student->other_file ? student->other_file
                                                                          : student->sources);
    package_print(package, "%s,%s,", language ? language_names[language->id] : "",
                  status_names[row->status]);
    for (size_t i = 0; i <= plan->group_count; i++) {
        if (has_score(row->status)) {
            package_print(package, "%g", i == 0 ? row->mark.score : row->mark.group_scores[i - 1]);
        }
        package_print(package, ",");
    }
    package_print(package, "%s\r\n", row->mark.hints.text);
}

/* Without the byte order mark, Excel would not read it as UTF-8. */
void write_marks(Package *package, const TestPlan *plan, const Roster *roster, const Row *rows) {
    package_begin_file(package, "marks.csv");
    package_print(package, UTF8_BOM "student,id,file,language,status,score,");
    for (size_t i = 0; i < plan->group_count; i++) {
        package_print(package, "%s,", plan->groups[i].name);
    }
    package_print(package, "hints\r\n");
    for (size_t i = 0; i < roster->count; i++) {
        write_row(package, plan, &roster->students[i], &rows[i]);
    }
}

static void print_commonest_hints(const Row *rows, size_t count) {
    enum { SHOWN = 5 };
    struct {
        const char *id;
        size_t students;
    } tally[256] = {0};
    for (const Row *row = rows; row < rows + count; row++) {
        for (Bytes ids = bytes_of(row->mark.hints.text); ids.size > 0;) {
            const char *id = string_of(bytes_split(&ids, ' '));
            size_t place = 0;
            while (tally[place].id && strcmp(tally[place].id, id) != 0) {
                place++;
            }
            tally[place].id = id;
            tally[place].students++;
        }
    }
    for (size_t shown = 0; shown < SHOWN; shown++) {
        size_t most = 0;
        for (size_t place = 0; tally[place].id; place++) {
            most = tally[place].students > tally[most].students ? place : most;
        }
        if (tally[most].students > 0) {
            printf("%s%5zu  %s\n", shown ? "" : "\nCommonest mistakes:\n", tally[most].students,
                   tally[most].id);
        }
        tally[most].students = 0;
    }
}

void print_summary(const Roster *roster, const Row *rows) {
    enum { MOST_LISTED = 20 };
    size_t scored = 0;
    size_t full = 0;
    double sum = 0;
    for (const Row *row = rows; row < rows + roster->count; row++) {
        scored += has_score(row->status);
        full += row->mark.passed_every_test;
        sum += row->mark.score;
    }
    printf("%zu of %zu students have a score.", scored, roster->count);
    if (scored > 0) {
        printf(" The mean is %.1f, and %zu have full marks.", sum / (double)scored, full);
    }
    printf("\n");
    print_commonest_hints(rows, roster->count);
    for (size_t i = 0, listed = 0; i < roster->count && listed < MOST_LISTED; i++) {
        if (!has_score(rows[i].status)) {
            Message line = message("%s: %s", roster->students[i].name, rows[i].why.text);
            Bytes rest = bytes_of(line.text);
            printf("%s  %s\n", listed++ ? "" : "\nThese need your eye:\n",
                   printable(bytes_take_line(&rest)).text);
        }
    }
    if (roster->count - scored > MOST_LISTED) {
        printf("  marks.csv has the other %zu.\n", roster->count - scored - MOST_LISTED);
    }
}
