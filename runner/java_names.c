#include "runner/java_names.h"

#include <ctype.h>

enum { DEEPEST_CLASS = 8, LONGEST_NAME = 200 };

static bool is_in_word(char c) {
    return isalnum((unsigned char)c) || c == '_' || c == '$' || (unsigned char)c >= 0x80;
}

/* Passes a comment or a literal that the text starts with. Returns whether there was one. */
static bool skip_comment_or_literal(Bytes *rest) {
    static const char *const pairs[][2] = {
        {"//", "\n"}, {"/*", "*/"}, {"\"\"\"", "\"\"\""}, {"\"", "\""}, {"'", "'"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (bytes_start_with(*rest, pairs[i][0])) {
            *rest = bytes_after(*rest, strlen(pairs[i][0]));
            while (rest->size > 0 && !bytes_start_with(*rest, pairs[i][1])) {
                bool escape = rest->data[0] == '\\' && pairs[i][0][0] != '/';
                *rest = bytes_after(*rest, size_min(rest->size, escape ? 2 : 1));
            }
            *rest = bytes_after(*rest, size_min(rest->size, strlen(pairs[i][1])));
            return true;
        }
    }
    return false;
}

/* A word or one other character. Empty at the end. */
static Bytes next_token(Bytes *rest) {
    do {
        *rest = bytes_trim(*rest);
    } while (skip_comment_or_literal(rest));
    Bytes token = bytes_first(*rest, 1);
    while (token.size < rest->size && is_in_word(token.data[0]) &&
           is_in_word(token.data[token.size])) {
        token.size++;
    }
    *rest = bytes_after(*rest, token.size);
    return token;
}

static Path joined(const char *start, const char *separator, Bytes name) {
    return path_print("%s%s%.*s", start, separator, (int)size_min(name.size, LONGEST_NAME),
                      name.data);
}

static bool declares_class(Bytes token) {
    return bytes_equal(token, "class") || bytes_equal(token, "interface") ||
           bytes_equal(token, "enum") || bytes_equal(token, "record");
}

/* `classes` has the class whose body is open at each depth. */
static Path binary_name(const Path *package, const Bytes *classes, size_t depth) {
    Path name = joined(package->text, package->text[0] ? "." : "", classes[0]);
    for (size_t i = 1; i < depth; i++) {
        name = joined(name.text, "$", classes[i]);
    }
    return name;
}

/* Of several methods main, the public class's own is taken, or else the first. */
JavaNames java_names(Bytes source) {
    JavaNames names = {{"Main.java"}};
    Path package = {""};
    Bytes classes[DEEPEST_CLASS] = {{""}};
    size_t depth = 0;
    bool is_public = false;
    Bytes before = bytes_of("");
    for (Bytes token; (token = next_token(&source)).size > 0; before = token) {
        if (depth == 0 && bytes_equal(token, "package")) {
            while ((token = next_token(&source)).size > 0 && token.data[0] != ';') {
                package = joined(package.text, "", token);
            }
        } else if (declares_class(before) && is_in_word(token.data[0]) && depth < DEEPEST_CLASS) {
            classes[depth] = token;
            names.file = depth == 0 && is_public ? path_print("%s.java", joined("", "", token).text)
                                                 : names.file;
        } else if (bytes_equal(before, "void") && bytes_equal(token, "main") &&
                   depth < DEEPEST_CLASS &&
                   (!names.main_class.text[0] || (is_public && depth == 1))) {
            classes[0] = depth == 0 ? bytes_of("Main") : classes[0]; /* Java 25 needs no class */
            names.main_class = binary_name(&package, classes, depth);
        }
        is_public |= depth == 0 && bytes_equal(token, "public");
        depth += bytes_equal(token, "{");
        if (bytes_equal(token, "}") && depth > 0 && --depth == 0) {
            is_public = false;
        }
    }
    return names;
}
