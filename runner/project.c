#include "runner/project.h"

#include <argz.h>

#include "runner/paths.h"
#include "runner/tokens.h"

Bytes stem_of(const char *path) {
    const char *name = basename(path);
    const char *extension = strrchr(name, '.');
    return extension ? (Bytes){name, (size_t)(extension - name)} : bytes_of(name);
}

size_t folder_distance(const char *a, const char *b) {
    size_t common = 0;
    while (a[common] && a[common] == b[common]) {
        common++;
    }
    size_t steps = 0;
    for (a += common; *a; a++) {
        steps += *a == '/';
    }
    for (b += common; *b; b++) {
        steps += *b == '/';
    }
    return steps;
}

static const char *with_name(const char *path, Bytes stem, const char *extension) {
    return string_print("%.*s%.200s%s", (int)(basename(path) - path), path, string_of(stem),
                        extension);
}

static bool has_path(const FileSet *set, const char *path) {
    for (size_t i = 0; i < set->count; i++) {
        if (strcmp(set->list[i].path, path) == 0) {
            return true;
        }
    }
    return false;
}

static const char *name_in_sandbox(const FileSet *set, const ProjectFile *file) {
    if (file->language == NO_LANGUAGE) {
        return file->path;
    }
    if (file->outline.public_class) {
        return with_name(file->path, bytes_of(file->outline.public_class), ".java");
    }
    char *name = string_of(bytes_of(file->path));
    for (char *letter = strrchr(name, '.'); letter && *letter; letter++) {
        *letter = ascii_lower(*letter);
    }
    bool is_anothers = strcmp(name, file->path) != 0 && has_path(set, name);
    if (is_anothers || language_of_file(file->path) != file->language) {
        return string_print("%s%s", file->path, language_extension(file->language));
    }
    return name;
}

static bool has_name(const Project *project, const char *name) {
    for (const ProjectFile *file = project->files; file < project->files + project->count; file++) {
        if (strcmp(file->name, name) == 0 || (file->alias && strcmp(file->alias, name) == 0)) {
            return true;
        }
    }
    return false;
}

/* Takes "-1" or " (1)" from the end of the stem, unless another file has the resulting name. */
static const char *find_alias(const Project *project, const char *name) {
    Bytes stem = stem_of(name);
    const char *extension = stem.data + stem.size;
    bool bracketed = stem.size > 0 && stem.data[stem.size - 1] == ')';
    size_t digits_end = stem.size - bracketed;
    for (stem.size = digits_end; stem.size > 0 && is_digit(stem.data[stem.size - 1]);) {
        stem.size--;
    }
    if (stem.size < 2 || stem.size == digits_end ||
        stem.data[stem.size - 1] != (bracketed ? '(' : '-')) {
        return NULL;
    }
    const char *alias = with_name(name, bytes_trim(bytes_first(stem, stem.size - 1)), extension);
    return has_name(project, alias) ? NULL : alias;
}

bool project_open(Project *project, const FileSet *set, LanguageId language, Memory *memory,
                  Fault *fault) {
    *project = (Project){memory_take(memory, set->count, sizeof(ProjectFile), fault), set->count};
    for (size_t i = 0; project->files && i < set->count; i++) {
        ProjectFile *file = &project->files[i];
        file->path = set->list[i].path;
        file->language =
            set->count == 1 && language != NO_LANGUAGE ? language : language_of_file(file->path);
        if (!source_decode(file->language, set->list[i].content, memory, &file->source, fault)) {
            return false;
        }
        file->outline = source_outline(file->language, file->source.text);
        file->name = name_in_sandbox(set, file);
    }
    for (size_t i = 0; project->files && i < set->count; i++) {
        if (project->files[i].language != LANGUAGE_JAVA) {
            project->files[i].alias = find_alias(project, project->files[i].name);
        }
    }
    return project->files != NULL;
}

static bool same_bytes(Bytes a, Bytes b) {
    return a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

/* Whether a module with this path is what an import of `wanted` loads. A folder's name stands for
 * the folder's __init__.py or index.js, or for all of an npm package. */
static bool is_module(const char *path, Bytes wanted) {
    Bytes stem = stem_of(path);
    if (bytes_equal(wanted, basename(path)) || same_bytes(wanted, stem)) {
        return true;
    }
    bool is_package = bytes_equal(stem, "__init__") || bytes_equal(stem, "index") ||
                      strstr(path, "node_modules/");
    for (const char *slash; is_package && (slash = strchr(path, '/')); path = slash + 1) {
        if (same_bytes(wanted, (Bytes){path, (size_t)(slash - path)})) {
            return true;
        }
    }
    return false;
}

static bool declares(const ProjectFile *file, Bytes class) {
    Bytes classes = file->outline.classes;
    for (const char *name = NULL; (name = argz_next(classes.data, classes.size, name));) {
        if (bytes_equal(class, name)) {
            return true;
        }
    }
    return false;
}

/* Whether a program in this language means the file when it says `wanted`. */
static bool answers_to(const ProjectFile *file, Bytes wanted, LanguageId language) {
    const char *alias = file->alias ? file->alias : file->name;
    if (language == LANGUAGE_JAVA) {
        return declares(file, wanted);
    }
    if (language == LANGUAGE_C || language == LANGUAGE_CPP) {
        return bytes_equal(wanted, basename(file->name)) || bytes_equal(wanted, basename(alias));
    }
    bool is_data = language == LANGUAGE_JAVASCRIPT && file->language == NO_LANGUAGE;
    return (file->language == language || is_data) &&
           (is_module(file->name, wanted) || is_module(alias, wanted));
}

/* A submission may hold an old copy of a Java class. javac refuses two classes of one name and
 * package, so only the copy nearest to the file that asks is taken, and none if the program has
 * that class. */
static bool has_better_copy(const Project *project, const ProjectFile *file,
                            const ProjectFile *asker, Bytes wanted) {
    for (const ProjectFile *other = project->files; other < project->files + project->count;
         other++) {
        if (other == file || !declares(other, wanted) ||
            strcmp(other->outline.package, file->outline.package) != 0) {
            continue;
        }
        if (other->is_used ||
            folder_distance(other->path, asker->path) < folder_distance(file->path, asker->path)) {
            return true;
        }
    }
    return false;
}

/* NOLINTBEGIN(misc-no-recursion): each level uses another file, and files are limited. */

static void use_named(Project *project, const ProjectFile *asker, Bytes wanted,
                      LanguageId language) {
    for (ProjectFile *file = project->files; file < project->files + project->count; file++) {
        if (!file->is_used && answers_to(file, wanted, language) &&
            (language != LANGUAGE_JAVA || !has_better_copy(project, file, asker, wanted))) {
            project_use(project, file, language);
        }
    }
}

/* The last part of a path in quotes or in angle brackets. */
static Bytes quoted_name(Bytes text) {
    Bytes name = bytes_after(text, text.size > 0);
    size_t size = 0;
    while (size < name.size && !strchr("\"'>\n", name.data[size])) {
        if (name.data[size++] == '/' && size < name.size && !strchr("\"'", name.data[size])) {
            name = bytes_after(name, size);
            size = 0;
        }
    }
    return bytes_first(name, size - (size > 0 && name.data[size - 1] == '/'));
}

/* C names a file after #include, and JavaScript in a string after `require`, `import` or `from`.
 * Python names modules in an import statement. Any word of Java may name a class. */
void project_use(Project *project, ProjectFile *file, LanguageId language) {
    file->is_used = true;
    bool in_import = false;
    int open_brackets = 0;
    for (Bytes rest = file->source.text; rest.size > 0;) {
        Token token = next_token(&rest, language);
        char first = token.text.data[0];
        if (token.kind == TOKEN_WORD &&
            (language == LANGUAGE_JAVA || (language == LANGUAGE_PYTHON && in_import))) {
            use_named(project, file, token.text, language);
        } else if (in_import && (token.kind == TOKEN_LITERAL || first == '<')) {
            use_named(project, file,
                      quoted_name((Bytes){token.text.data, token.text.size + rest.size}), language);
        }
        open_brackets += (first == '(') - (first == ')');
        if (bytes_start_with(token.text, "import") || bytes_equal(token.text, "from") ||
            bytes_equal(token.text, "include") || bytes_equal(token.text, "require")) {
            in_import = true;
            open_brackets = 0;
        } else if (first == '\\') {
            rest = bytes_trim(rest); /* the statement goes on in the next line */
        } else if (first == '\n' && open_brackets <= 0) {
            in_import = false;
        }
    }
}

/* NOLINTEND(misc-no-recursion) */

void project_use_only(Project *project, ProjectFile *entry) {
    for (size_t i = 0; i < project->count; i++) {
        project->files[i].is_used = false;
    }
    project_use(project, entry, entry->language);
}
