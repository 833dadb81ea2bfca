#include "runner/diagnostics.h"

#include <stdio.h>
#include <stdlib.h>

#include "api/grading/habits.h"

static char *text_of(const Excerpt *excerpt) {
    return string_of(bytes_of(excerpt_both_ends(excerpt, SIZE_MAX, SIZE_MAX).text));
}

/* Whether a name at this point of a line is the whole path of a file in the program's folder. Java
 * names only the file, after a bracket. */
static bool starts_a_path(const char *line, const char *at) {
    const char *start = at;
    while (start > line && !strchr(" \t\"(#", start[-1])) {
        start--;
    }
    return path_matches("?(*/program/)*(./)", string_of((Bytes){start, (size_t)(at - start)}));
}

/* The number after a file's name, as in main.c:12, or in Python's "main.py", line 12. */
static int line_after(const char *line, const char *name) {
    static const char *const joints[] = {":", "\", line ", ", line "};
    for (const char *at = line; (at = strstr(at, name)); at++) {
        const char *rest = at + strlen(name);
        for (size_t i = 0; i < COUNT_OF(joints); i++) {
            if (bytes_start_with(bytes_of(rest), joints[i]) && starts_a_path(line, at)) {
                long number = strtol(rest + strlen(joints[i]), NULL, 10);
                return number > 0 && number <= LONGEST_SOURCE ? (int)number : 0;
            }
        }
    }
    return 0;
}

/* A line that only says where a header was included names no fault, and a frame in one of Java's
 * modules is not the student's, whatever its file's name. */
static SourcePlace place_in_line(const Project *project, const char *line) {
    if (path_matches("@(In file included from *|+( )from *|*at @(java|jdk).*/*)", line)) {
        return (SourcePlace){0};
    }
    for (const ProjectFile *file = project->files; file < project->files + project->count; file++) {
        const char *names[] = {file->name, file->alias,
                               file->language == LANGUAGE_JAVA ? basename(file->name) : NULL};
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            int number = names[i] && (i < 2 || file->is_used) ? line_after(line, names[i]) : 0;
            if (number) {
                return (SourcePlace){file->path, number, file->source.text};
            }
        }
    }
    return (SourcePlace){0};
}

typedef enum { FIRST_PLACE, LAST_PLACE } Which;

static SourcePlace place_in_text(const Project *project, const char *text, Which which) {
    SourcePlace found = {0};
    char *rest = string_of(bytes_of(text));
    for (const char *line; (line = strsep(&rest, "\n")) && !(found.line && which == FIRST_PLACE);) {
        SourcePlace place = place_in_line(project, line);
        found = place.line ? place : found;
    }
    return found;
}

SourcePlace place_of_error(const Project *project, const Excerpt *compiler_output) {
    return place_in_text(project, text_of(compiler_output), FIRST_PLACE);
}

/* `what` continues "Line 12 ". The file is named if the program has several. */
static Finding finding_at(const Project *project, SourcePlace place, const char *what) {
    size_t used = 0;
    for (size_t i = 0; i < project->count; i++) {
        used += project->files[i].is_used;
    }
    if (!place.line || !what) {
        return (Finding){0};
    }
    return (Finding){place, message("Line %d%s%.200s %.500s", place.line, used > 1 ? " of " : "",
                                    used > 1 ? place.file : "", what)};
}

#define BAD_FORMAT "has a format that does not fit its arguments."

/* What a warning means, or NULL if it is harmless. On Linux, long and long long have one size, and
 * a size_t that is printed as an int is nearly always small. */
static const char *explain_warning(const char *warning) {
    static const char *const meanings[][2] = {
        {"*@(no return statement|control reaches end|does not return a value)*",
         "ends a function that can finish without returning its value. Add a return, or make the "
         "function void."},
        {"*@(multi-line*comment)*", "has a comment that ends with a backslash, so the next line is "
                                    "a part of the comment too."},
        {"*long double*-Wformat*", BAD_FORMAT},
        {"*'long*'long*-Wformat*", NULL},
        {"*@(size_t|'int'*'long unsigned int')*-Wformat*", NULL},
        {"*'char [(][*][)]*-Wformat*", NULL},
        {"*'int?( \\*)'*long*-Wformat*", "reads or prints a 64-bit number in a format for 32 bits. "
                                         "Use %lld; %I64d works only on Windows."},
        {"*-Wformat?(=)\\]", BAD_FORMAT},
        {"*-Wuninitialized*", "uses a variable that has not been given a value."},
        {"*@(integer overflow in expression|-Winteger-overflow|-Wshift-count-overflow)*",
         "computes a number that is too large for its type."},
        {"*-Wempty-body*",
         "has a semicolon straight after an if or an else, which then controls nothing."}};
    for (size_t i = 0; i < COUNT_OF(meanings); i++) {
        if (path_matches(meanings[i][0], warning)) {
            return meanings[i][1];
        }
    }
    return NULL;
}

void read_warnings(const Project *project, const Excerpt *compiler_output, Finding *warnings) {
    char *rest = text_of(compiler_output);
    size_t count = 0;
    for (const char *line; count < MOST_WARNINGS && (line = strsep(&rest, "\n"));) {
        Finding finding = finding_at(project, place_in_line(project, line), explain_warning(line));
        bool is_new = count == 0 || strcmp(finding.text.text, warnings[count - 1].text.text) != 0;
        if (finding.place.line && is_new) {
            warnings[count++] = finding;
        }
    }
}

/* Python prints the innermost call last, and the others print it first. Java prints the exception
 * that started it all last. */
Finding read_traceback(const Project *project, LanguageId language, const RunResult *run,
                       bool has_answered) {
    const char *text = text_of(&run->errors);
    for (const char *cause; (cause = strstr(text, "\nCaused by: "));) {
        text = cause + 1;
    }
    Message name = run_exception(run);
    SourcePlace place =
        place_in_text(project, text, language == LANGUAGE_PYTHON ? LAST_PLACE : FIRST_PLACE);
    if (has_answered && path_matches("@(EOFError|NoSuchElementException)", name.text)) {
        return finding_at(project, place,
                          "waits for more input after the answer has been printed. Nobody presses "
                          "a key here, so remove that.");
    }
    return finding_at(project, place,
                      string_print("raises %.100s. %s", name.text[0] ? name.text : "an error",
                                   explain_crash(run)));
}

/* The two reports whose numbers tell a student the most. */
static const char *explain_numbers(const char *report) {
    char first[64];
    char second[64];
    const char *index = strstr(report, "runtime error: index ");
    const char *overflow = strstr(report, "signed integer overflow: ");
    if (index &&
        sscanf(index, "runtime error: index %20[-0-9] out of bounds for type %*[^[\n][%20[0-9]",
               first, second) == 2) {
        return string_print("uses index %s of an array of %s.", first, second);
    }
    if (overflow &&
        sscanf(overflow,
               "signed integer overflow: %63[-+*0-9 ]cannot be represented in type '%30[a-z ]",
               first, second) == 2) {
        return string_print("computes %s, which does not fit in the type %s.",
                            string_of(bytes_trim(bytes_of(first))), second);
    }
    return NULL;
}

Finding read_sanitizer_report(const Project *project, const RunResult *run,
                              bool crashes_by_itself) {
    static const struct {
        const char *pattern, *meaning;
        bool needs_a_crash;
    } kinds[] = {
        {"*@(out of bounds|-buffer-@(over|under)flow|-param-overlap|negative-size)*",
         "reads or writes outside an array."},
        {"*Assertion '@(__n <|__pos <)*", "uses an index outside a vector, an array or a string."},
        {"*Assertion '!*empty()*", "takes an element from an empty container."},
        {"*@(signed integer overflow|negation of|range of representable|shift exponent)*",
         "computes a number that does not fit in its type."},
        {"*@(division by zero|: FPE)*", "divides by zero."},
        {"*variable length array*", "makes an array whose size is not positive.", true},
        {"*null pointer*", "uses a null pointer."},
        {"*@(use-after-|double-free|bad-free|attempting free)*",
         "uses memory that has been freed, or a variable that no longer exists."},
        {"*: stack-overflow*",
         "needs more stack than there is. A recursion goes too deep or never ends, or a local "
         "array is huge.",
         true},
        {"*@(allocation-size|requested allocation|out of memory)*",
         "asks for more memory than there is.", true},
        {"*Assertion `*", "has an assertion that fails.", true},
        {"*: @(SEGV|BUS)*",
         "uses an address that is not the program's, through a bad index or a bad pointer."}};
    const char *report = text_of(&run->errors);
    char *rest = string_of(bytes_of(report));
    const char *first_line = strsep(&rest, "\n");
    const char *meaning = explain_numbers(first_line);
    for (size_t i = 0; i < COUNT_OF(kinds) && !meaning; i++) {
        if (path_matches(kinds[i].pattern, first_line) &&
            (crashes_by_itself || !kinds[i].needs_a_crash)) {
            meaning = kinds[i].meaning;
        }
    }
    if (!meaning && crashes_by_itself && strstr(first_line, "terminate called after")) {
        Message name = run_exception(run);
        meaning = string_print("throws %.100s, which nothing catches. %s",
                               name.text[0] ? name.text : "an exception",
                               name.text[0] ? explain_crash(run) : "");
    }
    return finding_at(project, place_in_text(project, report, FIRST_PLACE), meaning);
}
