#include "cli/class/marks.h"

#include <stdlib.h>
#include <unistd.h>

#include "api/base/split.h"
#include "cli/package.h"

/* The names of a teacher's groups and hints come from files, and may hold any sign. */
static void write_name(FILE *file, const char *name) {
    if (strpbrk(name, ",;\"") || is_like_a_formula(name)) {
        write_text_cell(file, name);
    } else {
        fputs(name, file);
    }
    fputc(',', file);
}

static void write_student(FILE *file, const TestPlan *plan, const Student *student) {
    const char *texts[] = {student->name, student->id, student->files};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        write_text_cell(file, texts[i]);
        fputc(',', file);
    }
    fprintf(file, "%s,%s,", student->language, status_names[student->status]);
    for (size_t i = 0; i <= plan->group_count; i++) {
        if (has_score(student->status)) {
            fprintf(file, "%g", i == 0 ? student->score : student->group_scores[i - 1]);
        }
        fputc(',', file);
    }
    write_name(file, student->hints);
    fputs(student->late ? "yes," : ",", file);
    if (student->note[0]) {
        write_text_cell(file, student->note);
    }
    fputs("\r\n", file);
}

/* Without the byte order mark, Excel would not read the file as UTF-8. */
static void write_marks(FILE *file, const TestPlan *plan, const Roster *roster) {
    fputs(UTF8_BOM "student,id,file,language,status,score,", file);
    for (size_t i = 0; i < plan->group_count; i++) {
        write_name(file, plan->groups[i].name);
    }
    fputs("hints,late,note\r\n", file);
    for (size_t i = 0; i < roster->count; i++) {
        write_student(file, plan, &roster->students[i]);
    }
}

/* Writes gradebook.csv if there is a gradebook, and otherwise marks.csv. */
static bool write_sheet(MarksFolder *folder, const TestPlan *plan, const Roster *roster,
                        Gradebook *gradebook) {
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    if (file && gradebook) {
        gradebook_fill(gradebook, roster, plan->points, file);
    } else if (file) {
        write_marks(file, plan, roster);
    }
    if (!file || ferror(file) || fclose(file) != 0) {
        exit_for_lack_of_memory();
    }
    bool written =
        folder_write(folder, gradebook ? "gradebook.csv" : "marks.csv", (Bytes){text, size}, 0666);
    free(text);
    return written;
}

static bool write_feedback(MarksFolder *folder, const Roster *roster) {
    Package zip;
    if (!package_open(&zip, string_print("%s/feedback.zip", folder->path), folder->fault)) {
        return false;
    }
    for (const Student *student = roster->students; student < roster->students + roster->count;
         student++) {
        char *text = student->feedback_name[0] && package_is_going(&zip)
                         ? folder_read_feedback(folder, student)
                         : NULL;
        if (text) {
            package_begin_file(&zip, "%s", student->feedback_name);
            package_write(&zip, bytes_of(text));
            free(text);
        }
    }
    return package_close(&zip) && folder_note_written(folder, "feedback.zip");
}

/* marks.csv comes last, so that it is there only if everything else is. */
bool write_results(MarksFolder *folder, const TestPlan *plan, const Roster *roster,
                   Gradebook *gradebook) {
    if (roster->site != NO_SITE && !write_feedback(folder, roster)) {
        return false;
    }
    if (gradebook && !write_sheet(folder, plan, roster, gradebook)) {
        return false;
    }
    return write_sheet(folder, plan, roster, NULL);
}

static void print_scores(const Roster *roster) {
    size_t scored = 0;
    size_t full = 0;
    double sum = 0;
    for (const Student *student = roster->students; student < roster->students + roster->count;
         student++) {
        scored += has_score(student->status);
        full += student->has_full_marks;
        sum += student->score;
    }
    printf("%zu of %zu student%s %s a score.", scored, roster->count, roster->count == 1 ? "" : "s",
           scored == 1 ? "has" : "have");
    if (scored > 0) {
        printf(" The mean is %.1f, and %zu %s full marks.", sum / (double)scored, full,
               full == 1 ? "has" : "have");
    }
    printf("\n");
}

typedef struct {
    const char *id;
    int count;
} Tally;

static int compare_tallies(const void *left, const void *right) {
    const Tally *a = left;
    const Tally *b = right;
    return a->count != b->count ? b->count - a->count : strcmp(a->id, b->id);
}

static void print_commonest_hints(const Roster *roster) {
    enum { SHOWN = 5, MOST_COUNTED = 1000 };
    Tally tallies[MOST_COUNTED];
    size_t used = 0;
    for (const Student *student = roster->students; student < roster->students + roster->count;
         student++) {
        for (Bytes ids = bytes_of(student->hints); ids.size > 0 && used < MOST_COUNTED;) {
            Bytes id = bytes_split(&ids, ' ');
            size_t i = 0;
            while (i < used && !bytes_equal(id, tallies[i].id)) {
                i++;
            }
            if (i == used) {
                tallies[used++] = (Tally){string_of(id)};
            }
            tallies[i].count++;
        }
    }
    qsort(tallies, used, sizeof *tallies, compare_tallies);
    for (size_t i = 0; i < size_min(used, SHOWN); i++) {
        printf("%s%5d  %s\n", i == 0 ? "\nCommonest mistakes:\n" : "", tallies[i].count,
               tallies[i].id);
    }
}

/* A name may hold a line break, with which a student could add lines to the summary. */
static const char *on_one_line(const char *text) {
    char *line = string_of(bytes_of(printable(bytes_of(text)).text));
    make_name_safe(line);
    return line;
}

static size_t print_notes(const Roster *roster) {
    enum { MOST_LISTED = 20 };
    size_t count = 0;
    for (const Student *student = roster->students; student < roster->students + roster->count;
         student++) {
        Bytes note = bytes_of(student->note);
        if (note.size > 0 && ++count <= MOST_LISTED) {
            printf("%s  %s: %s\n", count == 1 ? "\nThese need your eye:\n" : "",
                   on_one_line(student->name), on_one_line(string_of(bytes_take_line(&note))));
        }
    }
    if (count > MOST_LISTED) {
        printf("  marks.csv has the other %zu.\n", count - MOST_LISTED);
    }
    return count;
}

static void print_list(const char *title, size_t count, const Message *names) {
    if (count > 0) {
        printf("\n%s (%zu): %s%s\n", title, count, on_one_line(names->text),
               strlen(names->text) + 1 == sizeof names->text ? "..." : "");
    }
}

static void print_without_feedback(const Roster *roster) {
    Message names = {0};
    size_t count = 0;
    for (size_t i = 0; i < roster->count && roster->site != NO_SITE; i++) {
        if (!roster->students[i].feedback_name[0]) {
            message_list(&names, roster->students[i].name);
            count++;
        }
    }
    print_list("Not in feedback.zip, since the site takes no file for them", count, &names);
}

bool print_summary(const MarksFolder *folder, const Roster *roster, const Gradebook *gradebook) {
    print_scores(roster);
    print_commonest_hints(roster);
    size_t notes = print_notes(roster);
    print_list("Left out of the download, as no student's", roster->left_out_count,
               &roster->left_out);
    print_without_feedback(roster);
    if (gradebook) {
        print_list("These have a score, but match no row of the gradebook",
                   gradebook->unmatched_count, &gradebook->unmatched);
        print_list("These rows of the gradebook stay as they were", gradebook->ungraded_count,
                   &gradebook->ungraded);
    }
    bool has_seed = access(string_print("%s/seed.txt", folder->path), F_OK) == 0;
    printf("\nThe marks and the reports are in %s.%s\n", on_one_line(folder->path),
           has_seed ? " Its seed.txt is for you alone." : "");
    if (folder->backup) {
        printf("The files that solverd could not safely replace are now in its folder %s.\n",
               folder->backup);
    }
    return notes > 0 || (gradebook && gradebook->unmatched_count > 0);
}
