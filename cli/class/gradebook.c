#include "cli/class/gradebook.h"

#include <csv.h>
#include <stdlib.h>
#include <unicase.h>
#include <unictype.h>
#include <unistr.h>

#include "api/base/quote.h"
#include "runner/string_pool.h"

/* Reads a number with a decimal point or a decimal comma. Returns -1 for any other text. */
static double number_in(const char *cell) {
    char *text = string_of(bytes_trim(bytes_of(cell)));
    char *comma = strchr(text, ',');
    if (comma) {
        *comma = '.';
    }
    char *end = text;
    double value = is_digit(text[0]) ? strtod(text, &end) : -1;
    return *end ? -1 : value;
}

static const Row *heading_of(const Gradebook *gradebook) {
    return &gradebook->sheet.rows[gradebook->heading];
}

static const Row *end_of(const Gradebook *gradebook) {
    return gradebook->sheet.rows + gradebook->sheet.count;
}

static bool cell_is(const char *cell, const char *text) {
    return bytes_equal_any_case(bytes_trim(bytes_of(cell)), text);
}

static size_t find_column(const Row *row, const char *text) {
    for (size_t column = 0; column < row->count; column++) {
        if (cell_is(row->cells[column], text)) {
            return column;
        }
    }
    return NO_INDEX;
}

static size_t first_column_of(const Row *row) {
    size_t column = 0;
    while (!row->cells[column][0]) {
        column++;
    }
    return column;
}

/* The digits that end a Moodle identifier such as "Participant 101", or "" for any other cell. */
static const char *participant_id(const char *cell) {
    cell = string_of(bytes_trim(bytes_of(cell)));
    const char *digits = cell + strcspn(cell, "0123456789");
    return digits > cell && all_digits(bytes_of(digits)) ? digits : "";
}

/* Canvas's headings start with Student and ID, or with LastName, FirstName and ID. Moodle's
 * headings stand above the first row that starts with an identifier. */
static bool find_heading(Gradebook *gradebook) {
    enum { LEAST_MOODLE_COLUMNS = 5 };
    for (size_t i = 0; i < gradebook->sheet.count; i++) {
        const Row *row = &gradebook->sheet.rows[i];
        size_t first = gradebook->first_column = first_column_of(row);
        if (gradebook->site == CANVAS && find_column(row, "ID") != NO_INDEX &&
            (cell_is(row->cells[first], "Student") || cell_is(row->cells[first], "LastName"))) {
            gradebook->heading = i;
            gradebook->id_column = find_column(row, "ID");
            return true;
        }
        if (gradebook->site == MOODLE && i > 0 && row[-1].count >= first + LEAST_MOODLE_COLUMNS &&
            row[-1].cells[first + 1][0] && participant_id(row->cells[first])[0]) {
            gradebook->heading = i - 1;
            gradebook->id_column = first;
            return true;
        }
    }
    return false;
}

/* The most points that an assignment's column can take, or -1 if the column is no assignment's.
 * Moodle repeats the maximum in every row of the next column. Canvas has a row of maximums. */
static double maximum_of(const Gradebook *gradebook, size_t column) {
    double maximum = -1;
    for (const Row *row = heading_of(gradebook) + 1; row < end_of(gradebook); row++) {
        if (gradebook->site == CANVAS &&
            cell_is(cell_at(row, gradebook->first_column), "Points Possible")) {
            return number_in(cell_at(row, column));
        }
        if (gradebook->site == MOODLE && participant_id(cell_at(row, gradebook->id_column))[0]) {
            double value = number_in(cell_at(row, column + 1));
            const char *grade = cell_at(row, column);
            if (value < 0 || (maximum >= 0 && value != maximum) ||
                (grade[0] && number_in(grade) < 0)) {
                return -1;
            }
            maximum = value;
        }
    }
    return maximum;
}

/* Canvas puts an assignment's id after its title, as in "Lab 3 (4711)". The id may be left out. */
static bool has_title(const char *heading, const char *title) {
    const char *bracket = strrchr(heading, '(');
    return cell_is(heading, title) ||
           (bracket && cell_is(string_of((Bytes){heading, (size_t)(bracket - heading)}), title));
}

static bool find_grade_column(Gradebook *gradebook, const char *title, Fault *fault) {
    const Row *heading = heading_of(gradebook);
    if (!title && gradebook->site == MOODLE && find_column(heading, "Grade") != NO_INDEX) {
        title = "Grade";
    }
    Message choices = {0};
    size_t matches = 0;
    for (size_t column = gradebook->id_column + 1; column < heading->count; column++) {
        double maximum = maximum_of(gradebook, column);
        if (maximum <= 0) {
            continue;
        }
        message_list(&choices, quote(bytes_of(heading->cells[column])).text);
        if (!title || has_title(heading->cells[column], title)) {
            matches++;
            gradebook->grade_column = column;
            gradebook->maximum = maximum;
        }
    }
    if (matches == 1) {
        return true;
    }
    if (!choices.text[0]) {
        return fault_set(fault, FAULT_USAGE,
                         "the gradebook has no column of points with a maximum: %s",
                         gradebook->site == MOODLE
                             ? "Maximum Grade must follow Grade, and be the same in every row"
                             : "the row Points Possible must have one");
    }
    return fault_set(fault, FAULT_USAGE,
                     "say which column of the gradebook to fill, with --column and one of %.900s",
                     choices.text);
}

bool gradebook_open(Gradebook *gradebook, const char *path, const char *column, Site site,
                    Memory *memory, Fault *fault) {
    *gradebook = (Gradebook){site};
    if (site == NO_SITE) {
        return fault_set(
            fault, FAULT_USAGE,
            "--gradebook needs a download of Moodle or Canvas, whose names hold the students' ids");
    }
    if (!sheet_read(path, memory, &gradebook->sheet, fault)) {
        return false;
    }
    if (!find_heading(gradebook)) {
        return fault_set(
            fault, FAULT_USAGE, "the download is %s, but %s is not %s",
            site == MOODLE ? "Moodle's" : "Canvas's", escape(bytes_of(basename(path))).text,
            site == MOODLE ? "a grading worksheet, whose rows start like \"Participant 101\""
                           : "a gradebook, whose headings start with Student and ID");
    }
    /* A spreadsheet may have added empty columns on the right. */
    Row *heading = &gradebook->sheet.rows[gradebook->heading];
    while (!heading->cells[heading->count - 1][0]) {
        heading->count--;
    }
    return find_grade_column(gradebook, column, fault);
}

/* Moodle drops or replaces some signs when it makes a folder's name, and a spreadsheet may change
 * an apostrophe or a space. So only letters, their accents and digits count. */
static Message without_signs(const char *name, size_t size) {
    const uint32_t categories = UC_CATEGORY_MASK_L | UC_CATEGORY_MASK_M | UC_CATEGORY_MASK_N;
    Message kept = {0};
    for (size_t at = 0, length = 0; at < size;) {
        ucs4_t character = 0;
        size_t width = (size_t)u8_mbtouc(&character, (const uint8_t *)name + at, size - at);
        if (uc_is_general_category_withtable(character, categories) &&
            length + width < sizeof kept.text) {
            memcpy(kept.text + length, name + at, width);
            length += width;
        }
        at += width;
    }
    return kept;
}

static bool names_agree(const char *name, Bytes cell) {
    Message a = without_signs(name, strlen(name));
    Message b = without_signs(cell.data, cell.size);
    int order = 1;
    u8_casecmp((const uint8_t *)a.text, strlen(a.text), (const uint8_t *)b.text, strlen(b.text),
               NULL, UNINORM_NFD, &order);
    return order == 0 && a.text[0];
}

/* The name must agree too, because a group's folder has the group's id, which some participant may
 * also have. With blind marking, the name is the identifier's own word. Before Moodle 4.1, a group
 * member's folder was named "Group-Full Name". */
static bool is_participant(const Gradebook *gradebook, const Row *row, const Student *student) {
    const char *identifier = cell_at(row, gradebook->id_column);
    Bytes name = bytes_of(cell_at(row, gradebook->id_column + 1));
    if (!student->id[0] || strcmp(participant_id(identifier), student->id) != 0) {
        return false;
    }
    bool agree = names_agree(student->name, name) ||
                 names_agree(student->name, (Bytes){identifier, strcspn(identifier, "0123456789")});
    for (const char *dash = student->name; !agree && (dash = strchr(dash, '-')); dash++) {
        agree = names_agree(dash, name);
    }
    return agree;
}

/* The group's column stands between the status and the grade. */
static bool is_group_of(const Gradebook *gradebook, const Row *row, const Student *student) {
    size_t named = find_column(heading_of(gradebook), "Group");
    for (size_t column = gradebook->id_column + 2; column < gradebook->grade_column; column++) {
        if ((named == NO_INDEX || column == named) &&
            names_agree(student->name, bytes_of(cell_at(row, column)))) {
            return true;
        }
    }
    return false;
}

static bool has_canvas_id(const Gradebook *gradebook, const Row *row, const Student *student) {
    return student->id[0] && strcmp(student->name, "anon") != 0 &&
           cell_is(cell_at(row, gradebook->id_column), student->id);
}

typedef bool Match(const Gradebook *gradebook, const Row *row, const Student *student);

/* The one student who matches the row. A row that several students match gets no grade. */
static const Student *find_match(const Gradebook *gradebook, const Row *row, const Roster *roster,
                                 Match *matches) {
    const Student *found = NULL;
    for (const Student *student = roster->students; student < roster->students + roster->count;
         student++) {
        if (matches(gradebook, row, student)) {
            if (found) {
                return NULL;
            }
            found = student;
        }
    }
    return found;
}

static const Student *student_of(const Gradebook *gradebook, const Row *row, const Roster *roster) {
    if (gradebook->site == CANVAS) {
        return find_match(gradebook, row, roster, has_canvas_id);
    }
    const Student *student = find_match(gradebook, row, roster, is_participant);
    return student ? student : find_match(gradebook, row, roster, is_group_of);
}

/* Moodle skips a grade above the maximum, so rounding must not pass the maximum. */
static const char *scaled_grade(double score, double points, double maximum) {
    double grade = score * maximum / points;
    const char *rounded = string_print("%.2f", grade);
    return strtod(rounded, NULL) > maximum ? string_print("%.10g", grade) : rounded;
}

/* The importer must get a number, Moodle's "-" for no date, and the teacher's own comment
 * unchanged. That comment is Moodle's last column, and may well start with a dash. */
static bool needs_apostrophe(const Gradebook *gradebook, const char *cell, size_t column) {
    bool is_comment = gradebook->site == MOODLE && column + 1 == heading_of(gradebook)->count;
    return is_like_a_formula(cell) &&
           !(cell[0] == '-' && (!cell[1] || number_in(cell + 1) >= 0 || is_comment));
}

static void write_row(const Gradebook *gradebook, const Row *row, const char *grade, FILE *file) {
    size_t end = heading_of(gradebook)->count;
    for (size_t column = gradebook->first_column; column < end; column++) {
        const char *cell =
            grade && column == gradebook->grade_column ? grade : cell_at(row, column);
        if (needs_apostrophe(gradebook, cell, column)) {
            write_text_cell(file, cell);
        } else if (strpbrk(cell, ",;\"\r\n")) {
            csv_fwrite(file, cell, strlen(cell));
        } else {
            fputs(cell, file);
        }
        fputs(column + 1 < end ? "," : "\r\n", file);
    }
}

static bool is_students_row(const Gradebook *gradebook, const Row *row) {
    const char *id = cell_at(row, gradebook->id_column);
    return gradebook->site == MOODLE ? participant_id(id)[0] : id[0];
}

/* Returns the row's new grade, or NULL. A student whom Canvas has excused stays excused. */
static const char *grade_row(Gradebook *gradebook, const Row *row, const Student *student,
                             double points) {
    if (student && has_score(student->status) &&
        !cell_is(cell_at(row, gradebook->grade_column), "EX")) {
        gradebook->filled_count++;
        return scaled_grade(student->score, points, gradebook->maximum);
    }
    gradebook->ungraded_count++;
    message_list(&gradebook->ungraded,
                 cell_at(row, gradebook->site == MOODLE ? gradebook->id_column + 1
                                                        : gradebook->first_column));
    return NULL;
}

void gradebook_fill(Gradebook *gradebook, const Roster *roster, double points, FILE *file) {
    bool *is_matched = calloc(roster->count, sizeof *is_matched);
    if (!is_matched) {
        exit_for_lack_of_memory();
    }
    /* Excel needs the byte order mark and Moodle drops it, but Canvas would miss the heading
     * LastName. */
    fputs(gradebook->site == MOODLE ? UTF8_BOM : "", file);
    for (const Row *row = heading_of(gradebook); row < end_of(gradebook); row++) {
        const char *grade = NULL;
        if (row > heading_of(gradebook) && is_students_row(gradebook, row)) {
            const Student *student = student_of(gradebook, row, roster);
            grade = grade_row(gradebook, row, student, points);
            if (student) {
                is_matched[student - roster->students] = true;
            }
        }
        write_row(gradebook, row, grade, file);
    }
    for (size_t i = 0; i < roster->count; i++) {
        if (!is_matched[i] && has_score(roster->students[i].status)) {
            gradebook->unmatched_count++;
            message_list(&gradebook->unmatched, roster->students[i].name);
        }
    }
    free(is_matched);
}
