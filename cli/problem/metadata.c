/* Reads problem.yaml and the files that stand in for parts of it, and refuses by name what solverd
 * cannot judge. */
#include <argz.h>
#include <math.h>
#include <stdlib.h>

#include "api/base/quote.h"
#include "cli/problem/package.h"

/* The keys of both versions, since real packages mix them. */
#define PROBLEM_KEYS                                                                               \
    "problem_format_version type name uuid version author credits source source_url license "      \
    "rights_owner embargo_until limits validation validator_flags grading scoring keywords "       \
    "languages libraries allow_file_writing constants"
#define LIMIT_KEYS                                                                                 \
    "time_limit time_multiplier time_safety_margin time_multipliers time_resolution memory "       \
    "output code compilation_time compilation_memory validation_time validation_memory "           \
    "validation_output validation_passes"

#define LEAST_SECONDS 0.001
enum { MOST_SECONDS = 3600, MOST_MEBIBYTES = 65536 };

static Bytes replace_all(Bytes text, const char *old, const char *new) {
    for (size_t from = 0;;) {
        const char *found = strstr(text.data + from, old);
        if (!found) {
            return text;
        }
        from = (size_t)(found - text.data) + strlen(new);
        text = bytes_of(string_print("%.*s%s%s", (int)(found - text.data), text.data, new,
                                     found + strlen(old)));
    }
}

Bytes read_with_constants(ProblemPackage *package, ProblemFile *file) {
    Bytes text = read_small_file(&package->files, file);
    for (size_t i = 0; text.data && package->constants && i < package->constants->count; i++) {
        const Setting *constant = &package->constants->children[i];
        const Setting *value = constant->text ? constant : setting_at(constant, "value");
        if (value && value->text) {
            text = replace_all(text, string_print("{{%s}}", constant->key), value->text);
            text = replace_all(text, string_print("{{%s.value}}", constant->key), value->text);
        }
        for (size_t j = 0; j < constant->count; j++) {
            const Setting *form = &constant->children[j];
            text = replace_all(text, string_print("{{%s.%s}}", constant->key, form->key),
                               form->text ? form->text : "");
        }
    }
    return text;
}

bool read_settings(ProblemPackage *package, ProblemFile *file, const Setting **settings) {
    Bytes text = file ? read_with_constants(package, file) : (Bytes){0};
    *settings = text.data ? settings_parse(&package->files, file->path, text) : NULL;
    return !file || *settings;
}

bool read_validator_arguments(const ProblemPackage *package, const Setting *setting,
                              Bytes inherited, Bytes *arguments) {
    StringList words = {0};
    for (const char *word = NULL; (word = argz_next(inherited.data, inherited.size, word));) {
        LIST_ADD(&words, word);
    }
    bool read = read_words(setting, &words);
    *arguments = list_keep(&words);
    const char *wrong = token_rules_parse(*arguments, &(TokenRules){0});
    if (read && setting && wrong && !package->has_validator) {
        return refuse_setting(setting,
                              "has %s. The default validator takes case_sensitive, "
                              "space_change_sensitive, and float_tolerance, "
                              "float_absolute_tolerance or float_relative_tolerance with a number",
                              quote(bytes_of(wrong)).text);
    }
    return read;
}

static bool check_supported(const Setting *setting, const char *words) {
    static const char *const kinds[] = {"interactive", "multi-pass", "submit-answer"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (has_word(words, kinds[i])) {
            return refuse_setting(setting, "says %s, and solverd cannot judge %s problems",
                                  kinds[i], kinds[i]);
        }
    }
    return true;
}

static bool check_folders(const ProblemPackage *package) {
    static const char *const refused[][2] = {{"include/*", "included code"},
                                             {"graders/*", "a custom grader"},
                                             {"static_validator/*", "a static validator"},
                                             {"data/*.files/*", "tests that bring further files"},
                                             {"data/*.interaction", "interactive problems"}};
    for (size_t i = 0; package->is_kattis && i < COUNT_OF(refused); i++) {
        const ProblemFile *file = next_match(&package->files, refused[i][0], NULL);
        if (file) {
            return refuse_file(&package->files, file->path, 0, "solverd cannot judge with %s",
                               refused[i][1]);
        }
    }
    return true;
}

/* In the legacy format, problem.yaml says whether there is a validator. Later, its folder does. */
static bool read_kind(ProblemPackage *package, const Setting *yaml) {
    const char *version = "legacy";
    const char *type = "";
    const char *validation = "";
    const char *objective = "";
    const Setting *grading = setting_at(yaml, setting_at(yaml, "grading") ? "grading" : "scoring");
    if (!read_choices(setting_at(yaml, "problem_format_version"),
                      "legacy legacy-icpc 2025-09 2025-09-draft 2023-07 2023-07-draft draft",
                      &version) ||
        !read_choices(setting_at(yaml, "type"),
                      "pass-fail scoring interactive multi-pass submit-answer", &type) ||
        !check_supported(setting_at(yaml, "type"), type) ||
        !read_choices(setting_at(yaml, "validation"), "default custom score interactive multi-pass",
                      &validation) ||
        !check_supported(setting_at(yaml, "validation"), validation) ||
        !check_keys(grading, "objective show_test_data_groups") ||
        !read_choices(setting_at(grading, "objective"), "max min", &objective)) {
        return false;
    }
    if (has_word(objective, "min")) {
        return refuse_setting(
            setting_at(grading, "objective"),
            "is min, and solverd cannot make a mark of a score that is best when low");
    }
    package->is_legacy = strstr(version, "legacy");
    package->is_scoring = has_word(type, "scoring") || !package->is_kattis;
    bool has_folder = next_match(&package->files, "output_validator?(s)/*", NULL);
    package->has_validator = has_word(validation, "custom") ||
                             (has_folder && !(package->is_legacy && package->is_kattis));
    package->validator_gives_scores = package->is_scoring && package->has_validator &&
                                      (has_word(validation, "score") || !package->is_legacy);
    if (package->has_validator && !has_folder) {
        return refuse_setting(setting_at(yaml, "validation"),
                              "is custom, but the folder output_validators has no program");
    }
    return true;
}

/* Finds the line "key = value" of DOMjudge's file, or the one line of .timelimit if `key` is "". */
static bool read_line(ProblemPackage *package, const char *path, const char *key,
                      const Setting **found) {
    ProblemFile *file = find_file(&package->files, path);
    Bytes text = file ? read_small_file(&package->files, file) : bytes_of("");
    for (size_t line = 1; text.data && text.size > 0 && !*found; line++) {
        Bytes rest = bytes_trim(bytes_take_line(&text));
        char *value = string_of(rest) + (bytes_start_with(rest, key) ? strlen(key) : rest.size);
        value += strspn(value, " \t='\"");
        value[strcspn(value, "'\"#;")] = '\0';
        if (value[0]) {
            Setting *setting = pool_take(1, sizeof *setting);
            *setting = (Setting){&package->files, path, line, key[0] ? key : "the time limit",
                                 string_of(bytes_trim(bytes_of(value)))};
            *found = setting;
        }
    }
    return text.data != NULL;
}

static bool read_time_limit(ProblemPackage *package, const Setting *limits) {
    const Setting *limit = setting_at(limits, "time_limit");
    const Setting *multipliers = setting_at(limits, "time_multipliers");
    const Setting *special = NULL;
    double seconds = 0;
    package->time_multiplier = package->is_legacy ? 5 : 2;
    package->time_resolution = 1;
    bool read =
        read_line(package, ".timelimit", "", &limit) &&
        read_line(package, "domjudge-problem.ini", "timelimit", &limit) &&
        read_line(package, "domjudge-problem.ini", "special_run", &special) &&
        read_line(package, "domjudge-problem.ini", "special_compare", &special) &&
        (!special ||
         refuse_setting(special, "names a program of DOMjudge's, which solverd lacks")) &&
        read_number(limit, LEAST_SECONDS, MOST_SECONDS, &seconds) &&
        check_keys(multipliers, "ac_to_time_limit time_limit_to_tle") &&
        read_number(setting_at(limits, "time_multiplier"), 0.01, 1000, &package->time_multiplier) &&
        read_number(setting_at(multipliers, "ac_to_time_limit"), 1, 1000,
                    &package->time_multiplier) &&
        read_number(setting_at(limits, "time_resolution"), LEAST_SECONDS, MOST_SECONDS,
                    &package->time_resolution);
    package->time_limit_ms = (int)lround(seconds * 1000);
    return read;
}

/* A package's defaults are the format's typical ones. */
static bool read_limits(ProblemPackage *package, const Setting *limits) {
    double code_kib = 0;
    double seconds = 60;
    double memory_mib = 2048;
    package->memory_mib = package->is_kattis ? 2048 : 1024;
    bool read =
        check_keys(limits, LIMIT_KEYS) && read_time_limit(package, limits) &&
        read_number(setting_at(limits, "memory"), 1, MOST_MEBIBYTES, &package->memory_mib) &&
        read_number(setting_at(limits, "output"), 1, MOST_MEBIBYTES, &package->output_mib) &&
        read_number(setting_at(limits, "code"), 1, 1e9, &code_kib) &&
        read_number(setting_at(limits, "validation_time"), 1, MOST_SECONDS, &seconds) &&
        read_number(setting_at(limits, "validation_memory"), 1, MOST_MEBIBYTES, &memory_mib);
    if (read) {
        package->suite.code_limit = (size_t)code_kib * 1024;
        package->validator_limits =
            (Limits){(int64_t)(seconds * SECOND), (size_t)memory_mib * MEBIBYTE, SCRATCH_SIZE};
    }
    return read;
}

static bool read_languages(ProblemPackage *package, const Setting *setting) {
    static const char *const codes[LANGUAGES] = {"c cgmp", "cpp cppgmp", "java javaalgs4",
                                                 "python3 python3numpy", "javascript"};
    StringList list = {0};
    bool read = read_words(setting, &list);
    Bytes words = list_keep(&list);
    for (LanguageId id = 0; id < LANGUAGES; id++) {
        bool is_allowed = !setting;
        for (const char *word = NULL; (word = argz_next(words.data, words.size, word));) {
            is_allowed |= has_word(codes[id], word) || strcmp(word, "all") == 0;
        }
        package->languages |= (unsigned)is_allowed << id;
    }
    if (read && !package->languages) {
        return refuse_setting(setting, "has none that solverd runs");
    }
    return read;
}

bool read_metadata(ProblemPackage *package) {
    const Setting *yaml = NULL;
    if (!read_settings(package, find_file(&package->files, "problem.yaml"), &yaml) ||
        !check_keys(yaml, PROBLEM_KEYS)) {
        return false;
    }
    package->is_kattis = next_match(&package->files, "data/secret/*", NULL) ||
                         (yaml && next_match(&package->files, "@(data|generators)/*", NULL));
    package->constants = setting_at(yaml, "constants");
    const Setting *name = setting_at(yaml, "name");
    if (name && name->count > 0) {
        name = setting_at(name, "en") ? setting_at(name, "en") : name->children;
    }
    package->title = name && name->text ? name->text : package->suite.plan.problem;

    /* Unlike the format, a folder of pairs minds the case of letters. */
    Bytes arguments = {"case_sensitive", package->is_kattis ? 0 : sizeof "case_sensitive"};
    if (!read_kind(package, yaml) || !check_folders(package)) {
        return false;
    }
    arguments.size = package->has_validator ? 0 : arguments.size;
    return read_limits(package, setting_at(yaml, "limits")) &&
           read_languages(package, setting_at(yaml, "languages")) &&
           read_validator_arguments(package, setting_at(yaml, "validator_flags"), arguments,
                                    &package->validator_arguments);
}
