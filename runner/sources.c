#include "runner/sources.h"

#include <stdlib.h>

#include "runner/bundle.h"
#include "runner/memory_file.h"
#include "runner/paths.h"
#include "runner/protocol.h"

/* The options are one argument, whose length the kernel limits. */
enum { LONGEST_OPTIONS = 16 * 1024 };

static bool is_c_or_cpp(LanguageId language) {
    return language == LANGUAGE_C || language == LANGUAGE_CPP;
}

/* Until the link, nobody knows which headers the other sources of a C program need. */
static bool is_bundled(const ProjectFile *file, const ProjectFile *entry) {
    if (is_c_or_cpp(entry->language)) {
        return is_c_or_cpp(file->language) || file->language == NO_LANGUAGE || file->is_used;
    }
    return file->is_used || (entry->language == LANGUAGE_JAVASCRIPT &&
                             strcmp(basename(file->name), "package.json") == 0);
}

static bool bundle_file(int bundle, const ProjectFile *file) {
    return bundle_add(bundle, file->name, file->source.text) &&
           (!file->alias || bundle_add(bundle, file->alias, file->source.text));
}

int bundle_sources(const Project *project, const ProjectFile *entry, const char *package_json) {
    int bundle = memory_file_create(bytes_of(""));
    bool written = bundle >= 0 &&
                   (!package_json || bundle_add(bundle, "package.json", bytes_of(package_json)));
    for (const ProjectFile *file = project->files;
         written && file < project->files + project->count; file++) {
        bool is_replaced = package_json && strcmp(basename(file->name), "package.json") == 0 &&
                           !is_auxiliary(file->name);
        if (is_bundled(file, entry) && !is_replaced) {
            written = bundle_file(bundle, file);
        }
    }
    if (!written) {
        close_if_open(&bundle);
    }
    return bundle;
}

static bool has_used_header(const Project *project, const ProjectFile *source) {
    const char *stem = string_of(stem_of(source->alias ? source->alias : source->name));
    for (const ProjectFile *file = project->files; file < project->files + project->count; file++) {
        if (file->is_used && file->language == NO_LANGUAGE &&
            bytes_equal(stem_of(file->alias ? file->alias : file->name), stem)) {
            return true;
        }
    }
    return false;
}

/* Whether the compiler is given this file beside the entry point. For C and C++, the linker then
 * takes only the files that the program needs. A file with a main is another program, unless the
 * entry point includes that file's header. */
static bool is_other_source(const Project *project, const ProjectFile *file,
                            const ProjectFile *entry) {
    if (!is_c_or_cpp(entry->language)) {
        return file != entry && file->is_used && file->language == entry->language;
    }
    return !file->is_used && !is_auxiliary(file->path) &&
           (file->language == entry->language || file->language == LANGUAGE_C) &&
           (!file->outline.has_main || has_used_header(project, file));
}

/* Fills `others`, and returns their count. The files nearest to the entry point come first, so that
 * the linker prefers them to old copies. */
static size_t find_other_sources(const Project *project, const ProjectFile *entry,
                                 ProjectFile **others) {
    size_t count = 0;
    for (size_t distance = 0, seen = 0; seen < project->count; distance++) {
        for (ProjectFile *file = project->files; file < project->files + project->count; file++) {
            if (folder_distance(file->path, entry->path) != distance) {
                continue;
            }
            seen++;
            if (is_other_source(project, file, entry)) {
                others[count++] = file;
            }
        }
    }
    return count;
}

/* A compiler takes an argument that starts with - or @ for an option. */
static const char *as_argument(const char *name) {
    return strchr("-@", name[0]) ? string_print("./%s", name) : name;
}

/* Each folder with a header is searched, as the project's own build would search it. For a name in
 * angle brackets, the system's headers come first. */
static const char *gcc_options(const Project *project, const ProjectFile *entry) {
    const char *options = entry->outline.main_is_void ? "-Wl,--wrap=main\n" : "";
    for (const ProjectFile *file = project->files; file < project->files + project->count; file++) {
        if (file->language != NO_LANGUAGE || is_auxiliary(file->path)) {
            continue;
        }
        for (const char *folder = string_print("./%s", file->name);
             (folder = path_folder(folder))[0];) {
            const char *flags = string_print("-iquote%s\n-idirafter%s\n", folder, folder);
            if (!strstr(options, flags) && strlen(options) < LONGEST_OPTIONS) {
                options = string_print("%s%s", options, flags);
            }
        }
    }
    return options;
}

void add_compiler_arguments(const Project *project, const ProjectFile *entry, const char *gcc_flags,
                            StringList *arguments) {
    LIST_ADD(arguments, as_argument(entry->name),
             is_c_or_cpp(entry->language)
                 ? string_print("%s%s", gcc_flags, gcc_options(project, entry))
                 : entry->outline.main_class);
    ProjectFile *others[2 * MOST_CODE_FILES];
    size_t count = find_other_sources(project, entry, others);
    for (size_t i = 0; i < count; i++) {
        LIST_ADD(arguments, as_argument(others[i]->name));
    }
}

/* The object files are named like other-1.c.o, with their numbers in the order of the arguments. */
void use_linked_sources(Project *project, const ProjectFile *entry, Bytes list) {
    ProjectFile *others[2 * MOST_CODE_FILES];
    size_t count = is_c_or_cpp(entry->language) ? find_other_sources(project, entry, others) : 0;
    for (size_t i = 0; i < count; i++) {
        Message object = message("other-%zu.", i + 1);
        if (memmem(list.data, list.size, object.text, strlen(object.text))) {
            project_use(project, others[i], entry->language);
        }
    }
}

/* Python looks in the script's own folder first. A lone script with a name such as queue.py would
 * then hide a standard module, so -I turns that off. A script with modules may also import them by
 * their path from any folder above the script. */
void add_python_path(const Project *project, const ProjectFile *entry, StringList *arguments,
                     StringList *environment) {
    ProjectFile *others[2 * MOST_CODE_FILES];
    if (find_other_sources(project, entry, others) == 0) {
        LIST_ADD(arguments, "-I");
        return;
    }
    const char *path = "PYTHONPATH=" PROGRAM_FOLDER;
    for (const char *folder = entry->name; (folder = path_folder(folder))[0];) {
        path = string_print("%s:" PROGRAM_FOLDER "%s", path, folder);
    }
    LIST_ADD(environment, path);
}
