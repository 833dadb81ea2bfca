#include "runner/encoding.h"

#include <regex.h>
#include <unistr.h>

#include "api/read/decoder.h"
#include "runner/string_pool.h"
#include "runner/tokens.h"

typedef struct {
    Sink sink;
    char *data;
    size_t size;
} Text;

static bool add_text(Sink *sink, Bytes bytes) {
    Text *text = CONTAINER_OF(sink, Text, sink);
    memcpy(text->data + text->size, bytes.data, bytes.size);
    text->size += bytes.size;
    return true;
}

static bool is_utf8(const Text *text) {
    return !u8_check((const uint8_t *)text->data, text->size);
}

/* A Python source can name its encoding in one of its first two lines (PEP 263). Returns the word
 * "coding" of that declaration, or NULL. Editors write a declaration of UTF-8 whatever encoding
 * they then save the file in, so such a declaration does not count. */
static char *find_declaration(const Text *text) {
    regex_t pattern;
    regmatch_t groups[4] = {{0, (regoff_t)text->size}};
    if (regcomp(&pattern, "^([ \t]*(#[^\n]*)?\r?\n)?[ \t]*#[^\n]*(coding[:=][ \t]*[-_.a-zA-Z0-9]+)",
                REG_EXTENDED) != 0) {
        exit_for_lack_of_memory();
    }
    bool found = regexec(&pattern, text->data, COUNT_OF(groups), groups, REG_STARTEND) == 0;
    regfree(&pattern);
    if (!found) {
        return NULL;
    }
    char *word = text->data + groups[3].rm_so;
    const char *declaration = string_of((Bytes){word, (size_t)(groups[3].rm_eo - groups[3].rm_so)});
    return strcasestr(declaration, "utf") || strcasestr(declaration, "ascii") ? NULL : word;
}

/* In encodings such as GBK and Shift JIS, a character's second byte can look like a backslash. */
static void blank_foreign_bytes(char *comment, size_t size) {
    bool after_foreign = false;
    for (size_t i = 0; i < size; i++) {
        bool foreign = (unsigned char)comment[i] >= 0x80;
        if (foreign || (after_foreign && comment[i] == '\\')) {
            comment[i] = '?';
        }
        after_foreign = foreign;
    }
}

/* Python treats a literal that is a whole statement as a comment. */
static bool is_docstring(Token token, bool starts_statement, Bytes rest) {
    Bytes rest_of_line = bytes_trim(bytes_take_line(&rest));
    return token.kind == TOKEN_LITERAL && starts_statement &&
           (rest_of_line.size == 0 || rest_of_line.data[0] == '#');
}

static void blank_comments(Text *text, LanguageId language) {
    int open_brackets = 0;
    bool starts_statement = true;
    char last_code = '\0';
    for (Bytes rest = {text->data, text->size}; rest.size > 0;) {
        char *start = text->data + text->size - rest.size;
        Token token = next_token(&rest, language);
        if (token.kind == TOKEN_COMMENT ||
            (language == LANGUAGE_PYTHON && is_docstring(token, starts_statement, rest))) {
            blank_foreign_bytes(start, token.text.size);
        } else if (token.kind == TOKEN_SPACE) {
            starts_statement |= *start == '\n' && open_brackets == 0 && last_code != '\\';
        } else {
            starts_statement = false;
            last_code = *start;
            open_brackets += (*start == '(' || *start == '[' || *start == '{') -
                             (*start == ')' || *start == ']' || *start == '}');
        }
    }
}

/* The stand-ins are Chinese characters. Java and Python both take those as letters, and neither
 * language treats two of them as the same. Each takes three bytes. */
static Bytes with_stand_ins(const Text *text, char *room) {
    enum { FIRST_STAND_IN = 0x4e00 };
    size_t size = 0;
    for (size_t i = 0; i < text->size; i++) {
        ucs4_t byte = (unsigned char)text->data[i];
        size += (size_t)u8_uctomb((uint8_t *)room + size,
                                  byte < 0x80 ? byte : FIRST_STAND_IN + byte, 3);
    }
    return (Bytes){room, size};
}

bool source_decode(LanguageId language, Bytes saved, Memory *memory, SourceText *source,
                   Fault *fault) {
    /* UTF-16 grows by half at most when it becomes UTF-8. */
    Text text = {{add_text}, memory_take(memory, 2 * saved.size + 1, 1, fault)};
    if (!text.data) {
        return false;
    }
    Decoder decoder;
    decoder_start(&decoder, &text.sink, NULL);
    sink_write(&decoder.sink, saved);
    if (!decoder_finish(&decoder) || memchr(text.data, '\0', text.size)) {
        *source = (SourceText){saved};
        return true;
    }
    *source = (SourceText){{text.data, text.size}, is_utf8(&text)};
    char *declaration = language == LANGUAGE_PYTHON ? find_declaration(&text) : NULL;
    if (declaration && decoder.encoding != ENCODING_UTF8) {
        *declaration = 'C'; /* the byte order mark knows better, and Python ignores "Coding" */
    }
    /* These two compilers refuse other encodings even in a comment. */
    bool needs_utf8 = language == LANGUAGE_JAVA || language == LANGUAGE_PYTHON;
    if (source->is_utf8 || !needs_utf8 || declaration) {
        return true;
    }
    blank_comments(&text, language);
    if (is_utf8(&text)) {
        source->is_utf8 = true;
        return true;
    }
    char *room = memory_take(memory, text.size, 3, fault);
    if (room) {
        source->text = with_stand_ins(&text, room);
        source->has_stand_ins = true;
    }
    return room != NULL;
}
