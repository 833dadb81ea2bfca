#include "api/files/file_kinds.h"

#include <fnmatch.h>

/* Each language's usual extension comes first. */
static const struct {
    const char *extension;
    LanguageId language;
} extensions[] = {
    {".c", LANGUAGE_C},           {".cpp", LANGUAGE_CPP},       {".cc", LANGUAGE_CPP},
    {".cxx", LANGUAGE_CPP},       {".c++", LANGUAGE_CPP},       {".java", LANGUAGE_JAVA},
    {".py", LANGUAGE_PYTHON},     {".js", LANGUAGE_JAVASCRIPT}, {".cjs", LANGUAGE_JAVASCRIPT},
    {".mjs", LANGUAGE_JAVASCRIPT}};

LanguageId language_of_file(const char *path) {
    const char *extension = strrchr(basename(path), '.');
    for (size_t i = 0; extension && i < COUNT_OF(extensions); i++) {
        if (strcasecmp(extension, extensions[i].extension) == 0) {
            return extensions[i].language;
        }
    }
    return NO_LANGUAGE;
}

LanguageId language_named(const char *name) {
    LanguageId language = 0;
    while (language < LANGUAGES && strcasecmp(name, language_names[language]) != 0) {
        language++;
    }
    return language;
}

const char *language_extension(LanguageId language) {
    size_t i = 0;
    while (extensions[i].language != language) {
        i++;
    }
    return extensions[i].extension;
}

Message language_list(void) {
    Message list = {0};
    for (LanguageId language = 0; language < LANGUAGES; language++) {
        message_list(&list, language_names[language]);
    }
    return list;
}

Message language_extensions(void) {
    Message list = {0};
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        message_list(&list, extensions[i].extension);
    }
    return list;
}

bool path_matches(const char *pattern, const char *text) {
    return fnmatch(pattern, text, FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

bool is_code(const char *path) {
    return language_of_file(path) != NO_LANGUAGE ||
           path_matches("*.@(h|hh|hpp|hxx|inc|inl|ipp|tpp|def|json)", basename(path));
}

bool is_zip(const char *path) {
    return path_matches("*.zip", basename(path));
}

bool is_litter(const char *name) {
    return path_matches(
        "@(.*|*~|__MACOSX|Thumbs.db|desktop.ini|__pycache__|site-packages|CMakeFiles)", name);
}

bool is_auxiliary(const char *path) {
    for (const char *slash; (slash = strchr(path, '/')); path = slash + 1) {
        if (path_matches(
                "@(build|cmake-build-*|out|target|dist|obj|Debug|Release|node_modules|?(v)env)",
                message("%.*s", (int)(slash - path), path).text)) {
            return true;
        }
    }
    return false;
}

/* The list has what surely is no program, so that an unforeseen kind of file counts as code. */
bool may_hold_code(const char *path) {
    const char *name = basename(path);
    return !is_auxiliary(path) &&
           !path_matches(
               "*.@(pdf|png|jpg|jpeg|gif|svg|md|in|out|ans|csv|log|json|xml|yml|yaml|toml|cfg|"
               "ini|lock|properties|gradle|cmake|iml|sln|vcxproj|filters|user|cbp|dev|layout|"
               "depend|exe|o|obj|pdb|class|pyc)",
               name) &&
           !path_matches(
               "@(README*|LICENSE*|Makefile*|CMakeLists.txt|requirements.txt|@(input|output)*.txt|"
               "@(module|package)-info.java|__init__.py)",
               name);
}
