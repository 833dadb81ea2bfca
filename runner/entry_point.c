#include "runner/entry_point.h"

#include "runner/tokens.h"

enum { DEEPEST_CLASS = 8 };

/* What the scan knows at one point of a Java source. */
typedef struct {
    const char *package;          /* with a dot after it, or empty */
    Bytes classes[DEEPEST_CLASS]; /* the class whose body is open at each depth */
    size_t depth;
    bool in_public_class;
    bool is_public, is_static; /* the modifiers of the declaration that is being read */
} JavaScan;

static bool declares_class(Bytes token) {
    return bytes_equal(token, "class") || bytes_equal(token, "interface") ||
           bytes_equal(token, "enum") || bytes_equal(token, "record");
}

/* The name by which the JVM knows the innermost open class. Java 25 needs no class around main. */
static const char *binary_name(const JavaScan *scan) {
    const char *name = scan->depth == 0 ? "Main" : scan->package;
    for (size_t i = 0; i < scan->depth; i++) {
        name = string_print("%s%s%s", name, i > 0 ? "$" : "", string_of(scan->classes[i]));
    }
    return name;
}

/* Rates a method `void main`, whose parameters come next in `rest`. The highest rating wins, and 0
 * means that no JVM can start the method. Every JVM starts a public static main(String[]), while
 * the other forms need Java 25. Among equals, people and judges start the public class, and
 * otherwise the class Main. */
static int rate_main(const JavaScan *scan, Bytes rest) {
    enum { STARTABLE = 1, TOP_LEVEL = 2, NAMED_MAIN = 4, PUBLIC_CLASS = 8, CLASSIC = 16 };
    int tokens = 0;
    bool has_string = false;
    bool has_array = false;
    for (Bytes token; (token = next_code(&rest, LANGUAGE_JAVA)).size > 0 && token.data[0] != ')' &&
                      token.data[0] != ',' && tokens < 16;
         tokens++) {
        has_string |= bytes_equal(token, "String");
        has_array |= token.data[0] == '[' || token.data[0] == '.';
    }
    bool takes_strings = has_string && has_array;
    if (tokens > 1 && !takes_strings) {
        return 0;
    }
    int rating = STARTABLE + (takes_strings && scan->is_static && scan->is_public ? CLASSIC : 0);
    if (scan->depth == 1) {
        rating += TOP_LEVEL + (bytes_equal(scan->classes[0], "Main") ? NAMED_MAIN : 0) +
                  (scan->in_public_class ? PUBLIC_CLASS : 0);
    }
    return rating;
}

static const char *read_package(Bytes *source) {
    const char *start = source->data;
    const char *end = memchr(start, ';', size_min(source->size, 1024));
    Bytes declaration = bytes_first(*source, end ? (size_t)(end - start) : 0);
    *source = bytes_after(*source, declaration.size);
    const char *package = "";
    for (Bytes part; (part = next_code(&declaration, LANGUAGE_JAVA)).size > 0;) {
        package = string_print("%s%s", package, string_of(part));
    }
    return string_print("%s.", package);
}

static void follow_structure(JavaScan *scan, Bytes token) {
    scan->is_public |= bytes_equal(token, "public");
    scan->is_static |= bytes_equal(token, "static");
    if (strchr("{};", token.data[0])) {
        scan->is_public = scan->is_static = false;
    }
    scan->depth += token.data[0] == '{';
    scan->depth -= token.data[0] == '}' && scan->depth > 0;
}

static Outline outline_java(Bytes source) {
    Outline outline = {.main_class = ""};
    JavaScan scan = {.package = ""};
    StringList classes = {0};
    int best_rating = 0;
    Bytes before = bytes_of("");
    for (Bytes token; (token = next_code(&source, LANGUAGE_JAVA)).size > 0; before = token) {
        if (scan.depth == 0 && !scan.package[0] && bytes_equal(token, "package")) {
            scan.package = read_package(&source);
        } else if (declares_class(before) && !strchr(".,;=)(", token.data[0]) &&
                   scan.depth < DEEPEST_CLASS) {
            scan.classes[scan.depth] = token;
            if (scan.depth == 0) {
                LIST_ADD(&classes, string_of(token));
                scan.in_public_class = scan.is_public;
                outline.public_class = scan.is_public ? string_of(token) : outline.public_class;
            }
        } else if (bytes_equal(before, "void") && bytes_equal(token, "main") &&
                   scan.depth < DEEPEST_CLASS && rate_main(&scan, source) > best_rating) {
            best_rating = rate_main(&scan, source);
            outline.main_class = binary_name(&scan);
        }
        follow_structure(&scan, token);
    }
    outline.has_main = best_rating > 0;
    outline.package = scan.package;
    outline.classes = list_keep(&classes);
    return outline;
}

static bool starts_with_all_headers(Bytes source) {
    while (source.size > 0) {
        Bytes after_token = source;
        TokenKind kind = next_token(&after_token, LANGUAGE_CPP).kind;
        if (kind == TOKEN_SPACE || kind == TOKEN_COMMENT) {
            source = after_token;
            continue;
        }
        Bytes line = bytes_take_line(&source);
        bool is_directive = bytes_equal(next_code(&line, LANGUAGE_CPP), "#");
        Bytes directive = next_code(&line, LANGUAGE_CPP);
        if (!is_directive || !bytes_equal(directive, "define")) {
            line = bytes_trim(line);
            return is_directive && bytes_equal(directive, "include") &&
                   (bytes_start_with(line, "<bits/stdc++.h>") ||
                    bytes_start_with(line, "\"bits/stdc++.h\""));
        }
    }
    return false;
}

/* C has `main (`, with no dot, arrow or scope in front. Python has `__name__ ==`, and JavaScript
 * has `require . main`. */
Outline source_outline(LanguageId language, Bytes source) {
    if (language == LANGUAGE_JAVA) {
        return outline_java(source);
    }
    Outline outline = {.package = "",
                       .main_class = "",
                       .starts_with_all_headers =
                           language == LANGUAGE_CPP && starts_with_all_headers(source)};
    Bytes first = bytes_of("");
    Bytes second = bytes_of("");
    for (Bytes third; (third = next_code(&source, language)).size > 0;
         first = second, second = third) {
        if (language == LANGUAGE_PYTHON) {
            outline.has_main |= bytes_equal(second, "__name__") && third.data[0] == '=';
        } else if (language == LANGUAGE_JAVASCRIPT) {
            outline.has_main |= bytes_equal(first, "require") && bytes_equal(third, "main");
        } else if (bytes_equal(second, "main") && third.data[0] == '(' &&
                   (first.size == 0 || !strchr(".>:", first.data[0]) || language == LANGUAGE_C)) {
            outline.has_main = true;
            outline.main_is_void |= language == LANGUAGE_C && bytes_equal(first, "void");
        }
    }
    return outline;
}
