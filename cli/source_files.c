#include "cli/source_files.h"

#include <errno.h>
#include <fts.h>
#include <sys/stat.h>

#include "api/base/quote.h"
#include "runner/paths.h"

/* A file that is missing is the student's doing, while one that cannot be read is not. */
static bool refuse_unreadable(const FileSet *set, const char *path, int error) {
    return fault_set(
        set->fault, error == ENOENT ? FAULT_NO_SOURCE : FAULT_FILE, "cannot read %s: %s",
        escape(bytes_of(strlen(path) > 72 ? basename(path) : path)).text, strerror(error));
}

/* Reads at most `most` bytes of a file into the set's memory. */
static bool read_content(FileSet *set, const char *path, size_t most, Bytes *content) {
    char *room = memory_enlarge(set->memory, NULL, most + 1, 1, set->fault);
    if (!room) {
        return false;
    }
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rbe");
    *content = (Bytes){room, file ? fread(room, 1, most, file) : 0};
    bool read = (file && !ferror(file)) || refuse_unreadable(set, path, errno);
    if (file && file != stdin) {
        fclose(file);
    }
    return read;
}

static bool add_file(FileSet *set, const FTSENT *entry, const char *name) {
    uint64_t size = (uint64_t)entry->fts_statp->st_size;
    Bytes content;
    switch (file_set_choose(set, name, size, entry->fts_info == FTS_F)) {
    case KEEP_FILE:
        return read_content(set, entry->fts_path, (size_t)size, &content) &&
               file_set_keep(set, name, content);
    case UNPACK_FILE:
        return file_set_unpack(set, name, fopen(entry->fts_path, "rbe"));
    default:
        return set->fault->kind == FAULT_NONE;
    }
}

static int compare_entries(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static bool add_entry(FileSet *set, FTS *tree, FTSENT *entry, const char *name) {
    if (entry->fts_level > 0 && is_litter(entry->fts_name)) {
        fts_set(tree, entry, FTS_SKIP);
        return true;
    }
    if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_NS || entry->fts_info == FTS_ERR) {
        return refuse_unreadable(set, entry->fts_path, entry->fts_errno);
    }
    return entry->fts_info == FTS_D || entry->fts_info == FTS_DP || add_file(set, entry, name);
}

bool add_from_disk(FileSet *set, const char *path, const char *name, bool follow) {
    char *roots[] = {(char *)path, NULL};
    FTS *tree =
        fts_open(roots, FTS_PHYSICAL | FTS_NOCHDIR | (follow ? FTS_COMFOLLOW : 0), compare_entries);
    if (!tree) {
        return refuse_unreadable(set, path, errno);
    }
    bool going = true;
    for (FTSENT *entry; going && (errno = 0, entry = fts_read(tree));) {
        const char *below = entry->fts_path + strlen(path);
        below += strspn(below, "/");
        going = add_entry(set, tree, entry,
                          message("%s%s%s", name, name[0] && below[0] ? "/" : "", below).text);
    }
    if (going && errno != 0) {
        going = refuse_unreadable(set, path, errno);
    }
    fts_close(tree);
    return going;
}

/* One file that is named on the command line is a source, whatever its name. The file may be a
 * pipe. */
static bool read_only_source(FileSet *set, const char *path, LanguageId language) {
    const char *name = strcmp(path, "-") == 0 ? "" : basename(path);
    Bytes content;
    if (!read_content(set, path, LONGEST_SOURCE + 1, &content)) {
        return false;
    }
    language = language != NO_LANGUAGE ? language : language_of_file(name);
    if (language == NO_LANGUAGE) {
        return fault_set(set->fault, FAULT_NO_SOURCE,
                         "cannot tell the language of %s: its name must end in one of %s",
                         escape(bytes_of(name[0] ? name : "standard input")).text,
                         language_extensions().text);
    }
    if (content.size > LONGEST_SOURCE) {
        return refuse_long_source(escape(bytes_of(name[0] ? name : "standard input")).text,
                                  set->fault);
    }
    return file_set_keep_only(set, name, language, content);
}

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* The absolute path, in which a link to a file keeps its own name. */
static const char *absolute_path(const char *path) {
    if (is_folder(path)) {
        return path_resolve(path);
    }
    const char *folder = strchr(path, '/') ? string_print("%s/", path_folder(path)) : ".";
    return string_print("%s/%s", path_resolve(folder), basename(path));
}

/* The files keep their places relative to each other, below the deepest folder that holds them all.
 */
bool read_sources(FileSet *set, const char *const *paths, size_t count, LanguageId language) {
    if (count == 1 && !is_folder(paths[0]) && !is_zip(paths[0])) {
        return read_only_source(set, paths[0], language);
    }
    const char *top = absolute_path(paths[0]);
    top = is_folder(top) ? top : path_folder(top);
    for (size_t i = 0; i < count; i++) {
        while (top[0] && !path_is_within(absolute_path(paths[i]), top)) {
            top = path_folder(top);
        }
    }
    for (size_t i = 0; i < count; i++) {
        const char *name = absolute_path(paths[i]) + strlen(top);
        if (!add_from_disk(set, paths[i], name + strspn(name, "/"), true)) {
            return false;
        }
    }
    return file_set_finish(set);
}
