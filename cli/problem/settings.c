#include "cli/problem/settings.h"

#include <argz.h>
#include <stdarg.h>
#include <stdlib.h>
#include <yaml.h>

#include "api/base/message.h"
#include "api/base/quote.h"

/* An alias can make a document endless. */
enum { DEEPEST = 8, MOST_SETTINGS = 100000 };

typedef struct {
    yaml_document_t document;
    size_t count;
} Conversion;

static const char *text_of(const yaml_node_t *node) {
    return node->type == YAML_SCALAR_NODE ? string_print("%s", node->data.scalar.value) : NULL;
}

/* Fills the setting, whose place and key are set, from a node. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool convert(Conversion *conversion, const yaml_node_t *node, int depth, Setting *setting) {
    if (depth > DEEPEST || ++conversion->count > MOST_SETTINGS) {
        return refuse_setting(setting, "is nested too deeply, or is too long");
    }
    setting->text = text_of(node);
    setting->is_map = node->type == YAML_MAPPING_NODE;
    if (setting->text) {
        return true;
    }
    setting->count =
        (size_t)(setting->is_map ? node->data.mapping.pairs.top - node->data.mapping.pairs.start
                                 : node->data.sequence.items.top - node->data.sequence.items.start);
    setting->children = pool_take(setting->count, sizeof(Setting));
    for (size_t i = 0; i < setting->count; i++) {
        yaml_node_pair_t pair = setting->is_map
                                    ? node->data.mapping.pairs.start[i]
                                    : (yaml_node_pair_t){0, node->data.sequence.items.start[i]};
        const yaml_node_t *key = yaml_document_get_node(&conversion->document, pair.key);
        const yaml_node_t *value = yaml_document_get_node(&conversion->document, pair.value);
        const char *name = key ? text_of(key) : NULL;
        setting->children[i] =
            (Setting){setting->files, setting->path, (key ? key : value)->start_mark.line + 1,
                      name ? name : ""};
        if (!convert(conversion, value, depth + 1, &setting->children[i])) {
            return false;
        }
    }
    return true;
}

/* libyaml knows only the offset of a byte that is not UTF-8. */
static size_t line_of_error(const yaml_parser_t *parser, Bytes text) {
    size_t line = parser->problem_mark.line + 1;
    for (size_t i = 0; parser->error == YAML_READER_ERROR && i < parser->problem_offset; i++) {
        line += text.data[i] == '\n';
    }
    return line;
}

const Setting *settings_parse(const ProblemFiles *files, const char *path, Bytes text) {
    Setting *top = pool_take(1, sizeof *top);
    *top = (Setting){files, path, 1, "the file", .is_map = true};
    Conversion conversion = {0};
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) {
        exit_for_lack_of_memory();
    }
    yaml_parser_set_input_string(&parser, (const unsigned char *)text.data, text.size);
    bool parsed = yaml_parser_load(&parser, &conversion.document);
    if (parsed) {
        const yaml_node_t *root = yaml_document_get_root_node(&conversion.document);
        parsed = !root || convert(&conversion, root, 0, top);
        yaml_document_delete(&conversion.document);
    } else {
        refuse_file(files, path, line_of_error(&parser, text), "this is not YAML in UTF-8: %s",
                    parser.problem ? parser.problem : "out of memory");
    }
    yaml_parser_delete(&parser);
    return parsed ? top : NULL;
}

bool has_word(const char *words, const char *word) {
    return word[0] && !strchr(word, ' ') &&
           strstr(string_print(" %s ", words), string_print(" %s ", word));
}

static bool is_null(const Setting *setting) {
    return setting->text && (!setting->text[0] || has_word("~ null", setting->text));
}

const Setting *setting_at(const Setting *map, const char *key) {
    for (size_t i = 0; map && i < map->count; i++) {
        if (strcmp(map->children[i].key, key) == 0 && !is_null(&map->children[i])) {
            return &map->children[i];
        }
    }
    return NULL;
}

bool refuse_setting(const Setting *setting, const char *format, ...) {
    Message why;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(why.text, sizeof why.text, format, arguments);
    va_end(arguments);
    return refuse_file(setting->files, setting->path, setting->line, "%.60s %s",
                       setting->key[0] ? setting->key : "this item", why.text);
}

bool check_keys(const Setting *map, const char *known) {
    if (map && !map->is_map && !is_null(map)) {
        return refuse_setting(map, "must hold keys with values, as in \"key: value\"");
    }
    for (size_t i = 0; map && i < map->count; i++) {
        const Setting *child = &map->children[i];
        if (!has_word(known, child->key)) {
            return refuse_setting(child, "is no key of the format. The keys here are: %s", known);
        }
        for (const Setting *earlier = map->children; earlier < child; earlier++) {
            if (strcmp(earlier->key, child->key) == 0) {
                return refuse_setting(child, "stands in line %zu already", earlier->line);
            }
        }
    }
    return true;
}

bool read_number(const Setting *setting, double least, double most, double *number) {
    if (!setting) {
        return true;
    }
    const char *text = setting->text ? setting->text : "";
    char *end = NULL;
    *number = strtod(text, &end);
    if (end > text && !*end && *number >= least && *number <= most) {
        return true;
    }
    return refuse_setting(setting, "is %s; it must be a number from %.10g to %.10g",
                          quote(bytes_of(text)).text, least, most);
}

bool read_words(const Setting *setting, StringList *words) {
    if (!setting) {
        return true;
    }
    char *rest = setting->text ? string_of(bytes_of(setting->text)) : NULL;
    for (const char *word; (word = strsep(&rest, " \t\n"));) {
        LIST_ADD(words, word[0] ? word : NULL);
    }
    for (size_t i = 0; i < setting->count; i++) {
        if (setting->is_map || !setting->children[i].text) {
            return refuse_setting(setting, "must be a text, or a list of texts");
        }
        LIST_ADD(words, setting->children[i].text);
    }
    return true;
}

bool read_choices(const Setting *setting, const char *known, const char **found) {
    StringList list = {0};
    bool read = read_words(setting, &list);
    Bytes words = list_keep(&list);
    *found = setting ? " " : *found;
    for (const char *word = NULL; read && (word = argz_next(words.data, words.size, word));) {
        if (!has_word(known, word)) {
            return refuse_setting(setting, "has %s, which is not one of: %s",
                                  quote(bytes_of(word)).text, known);
        }
        *found = string_print("%s%s ", *found, word);
    }
    return read;
}
