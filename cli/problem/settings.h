/* A problem's YAML files, as trees of settings that know their places. The trees live in the string
 * pool. Each function that fails fills the files' fault, and names the file and the line. */
#pragma once

#include "cli/problem/files.h"

typedef struct Setting {
    const ProblemFiles *files;
    const char *path;
    size_t line;
    const char *key;  /* "" for an item of a list */
    const char *text; /* NULL for a map or a list */
    bool is_map;
    struct Setting *children;
    size_t count;
} Setting;

/* Returns the map of a file whose text has been read, or NULL. */
const Setting *settings_parse(const ProblemFiles *files, const char *path, Bytes text);

/* The setting with this key. The result is NULL if the key is absent or has no value, or if `map`
 * is NULL. */
const Setting *setting_at(const Setting *map, const char *key);

/* Says what is wrong with a setting. The text follows the setting's key. Returns false. */
bool refuse_setting(const Setting *setting, const char *format, ...) PRINTF_LIKE(2);

/* The rest of the functions do nothing for a NULL setting, and succeed. */

/* Fails if the setting is no map, or has a key twice or one that is not among the `known` words. */
MUST_USE bool check_keys(const Setting *map, const char *known);

MUST_USE bool read_number(const Setting *setting, double least, double most, double *number);

/* Adds the items of a list, or the words of a text. */
MUST_USE bool read_words(const Setting *setting, StringList *words);

/* Reads a setting as read_words does, and sets `found` to its words with a space around each. Fails
 * if a word is not among the `known` words. */
MUST_USE bool read_choices(const Setting *setting, const char *known, const char **found);

/* Whether a text of words with spaces between them has this word. */
bool has_word(const char *words, const char *word);
