#include "cli/problem/files.h"

#include <errno.h>
#include <fts.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "api/files/file_set.h"
#include "runner/paths.h"

#define LEADS_OUTSIDE "this link leads outside the problem, or to nothing. Put a copy in its place"

bool refuse_file(const ProblemFiles *files, const char *path, size_t line, const char *format,
                 ...) {
    Message why;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(why.text, sizeof why.text, format, arguments);
    va_end(arguments);
    fault_set(files->fault, FAULT_FILE, "%s%s%s%s: %s", files->name, path[0] ? "/" : "", path,
              line ? string_print(", line %zu", line) : "", why.text);
    make_name_safe(files->fault->detail);
    return false;
}

static bool is_left_out(const char *path) {
    for (char *rest = string_of(bytes_of(path)), *part; (part = strsep(&rest, "/"));) {
        if (is_litter(part) && strcmp(part, ".timelimit") != 0) {
            return true;
        }
    }
    return false;
}

/* The list's room is always the least power of two that holds the list. */
static bool add_file(ProblemFiles *files, ProblemFile file) {
    if (files->count == MOST_ENTRIES) {
        return refuse_file(files, "", 0, "a problem may have %d files", MOST_ENTRIES);
    }
    if ((files->count & (files->count - 1)) == 0) {
        ProblemFile *larger = pool_take(2 * files->count + 1, sizeof file);
        files->list =
            files->count ? memcpy(larger, files->list, files->count * sizeof file) : larger;
    }
    files->list[files->count++] = file;
    return true;
}

static int64_t time_of_change(const struct stat *status) {
    return status->st_mtim.tv_sec * 1000000000 + status->st_mtim.tv_nsec;
}

static bool add_from_folder(ProblemFiles *files, FTS *tree, FTSENT *entry) {
    const char *path = string_of(bytes_of(entry->fts_path + strlen(files->top) + 1));
    ProblemFile file = {path, .real = path_resolve(entry->fts_path)};
    bool is_inside = path_is_within(file.real, files->top);
    if (is_left_out(entry->fts_name) || !is_inside) {
        fts_set(tree, entry, FTS_SKIP);
    }
    if (is_left_out(entry->fts_name) || (is_inside && entry->fts_info == FTS_D)) {
        return true;
    }
    if (!is_inside) {
        file.flaw = LEADS_OUTSIDE;
    } else if (entry->fts_info != FTS_F) {
        file.flaw = entry->fts_errno ? strerror(entry->fts_errno) : "this is no ordinary file";
    } else {
        file.size = (uint64_t)entry->fts_statp->st_size;
        file.changed = time_of_change(entry->fts_statp);
    }
    return add_file(files, file);
}

static bool list_folder(ProblemFiles *files) {
    FTS *tree = fts_open((char *[]){(char *)files->top, NULL}, FTS_LOGICAL | FTS_NOCHDIR, NULL);
    bool going = tree != NULL;
    for (FTSENT *entry; going && (errno = 0, entry = fts_read(tree));) {
        if (entry->fts_level == 0 && entry->fts_errno) {
            going = refuse_file(files, "", 0, "%s", strerror(entry->fts_errno));
        } else if (entry->fts_level > 0 && entry->fts_info != FTS_DP) {
            going = add_from_folder(files, tree, entry);
        }
    }
    if (!tree || (going && errno)) {
        going = refuse_file(files, "", 0, "%s", strerror(errno));
    }
    if (tree) {
        fts_close(tree);
    }
    return going;
}

/* Where a link in a zip leads, going by the text alone. The result is "" if it leads outside. */
static const char *link_target(const char *link, char *target) {
    const char *path = path_folder(link);
    bool is_outside = target[0] == '/';
    for (const char *part; (part = strsep(&target, "/"));) {
        if (strcmp(part, "..") == 0) {
            is_outside |= !path[0];
            path = path_folder(path);
        } else if (part[0] && strcmp(part, ".") != 0) {
            path = string_print("%s%s%s", path, path[0] ? "/" : "", part);
        }
    }
    return is_outside ? "" : path;
}

static bool list_zip(ProblemFiles *files) {
    ZipReader *zip = &files->zip;
    if (!zip_open(zip, fopen(files->top, "rbe"), files->name, files->fault)) {
        return false;
    }
    for (uint64_t i = 0; i < zip->count; i++) {
        if (!zip_next(zip, i, files->fault)) {
            return false;
        }
        const char *path = string_of(bytes_of(zip->path));
        ProblemFile file = {path, .size = zip->size, .real = path, .place = zip->place};
        char target[PATH_MAX] = "";
        if (zip->is_link) {
            if (zip->size < sizeof target && !zip_read(zip, target, files->fault)) {
                return false;
            }
            file.real = link_target(path, target);
            file.flaw = LEADS_OUTSIDE ". In a zip, a link must lead to a file";
        }
        if (basename(path)[0] && !is_left_out(path) && !add_file(files, file)) {
            return false;
        }
    }
    return true;
}

/* A link in a zip keeps its flaw unless a short chain of links leads from it to a file. */
static void follow_links_in_zip(ProblemFiles *files) {
    enum { LONGEST_CHAIN = 8 };
    for (int step = 0; step < LONGEST_CHAIN; step++) {
        for (ProblemFile *link = files->list; link < files->list + files->count; link++) {
            const ProblemFile *target = link->flaw ? find_file(files, link->real) : NULL;
            if (target && !target->flaw) {
                *link =
                    (ProblemFile){link->path, NULL, target->size, 0, target->real, target->place};
            }
        }
    }
}

/* A zip usually has one folder around all of its files. */
static void unwrap(ProblemFiles *files) {
    while (files->count > 0) {
        const char *first = files->list[0].path;
        size_t length = strcspn(first, "/") + 1;
        if (!first[length - 1] || strncasecmp(first, "data/", length) == 0 ||
            strncmp(first, files->list[files->count - 1].path, length) != 0) {
            return;
        }
        for (size_t i = 0; i < files->count; i++) {
            files->list[i].path += length;
        }
    }
}

static int compare_any_case(const void *a, const void *b) {
    return strcasecmp(((const ProblemFile *)a)->path, ((const ProblemFile *)b)->path);
}

static int compare_files(const void *a, const void *b) {
    int order = compare_any_case(a, b);
    return order ? order : strcmp(((const ProblemFile *)a)->path, ((const ProblemFile *)b)->path);
}

bool files_open(ProblemFiles *files, const char *name, Fault *fault) {
    Bytes typed = bytes_of(name);
    while (typed.size > 1 && typed.data[typed.size - 1] == '/') {
        typed.size--;
    }
    *files = (ProblemFiles){string_of(typed), path_resolve(name), .fault = fault};
    struct stat status;
    if (stat(name, &status) != 0) {
        return refuse_file(files, "", 0, "%s", strerror(errno));
    }
    if (!(S_ISDIR(status.st_mode) ? list_folder(files) : list_zip(files))) {
        fault->kind = FAULT_FILE; /* a damaged zip is not a student's here */
        return false;
    }
    if (files->count == 0) {
        return refuse_file(files, "", 0, "there are no files");
    }
    qsort(files->list, files->count, sizeof *files->list, compare_files);
    if (files->zip.zip) {
        follow_links_in_zip(files);
        unwrap(files);
        for (size_t i = 0; i < files->count; i++) {
            files->list[i].changed = time_of_change(&status);
        }
    }
    return true;
}

/* If two paths differ only in their case, the exact one is meant. */
ProblemFile *find_file(const ProblemFiles *files, const char *path) {
    ProblemFile key = {path};
    ProblemFile *exact = bsearch(&key, files->list, files->count, sizeof key, compare_files);
    return exact ? exact : bsearch(&key, files->list, files->count, sizeof key, compare_any_case);
}

ProblemFile *next_match(const ProblemFiles *files, const char *pattern, ProblemFile *previous) {
    for (ProblemFile *file = previous ? previous + 1 : files->list;
         file < files->list + files->count; file++) {
        if (path_matches(pattern, file->path)) {
            return file;
        }
    }
    return NULL;
}

bool use_file(const ProblemFiles *files, ProblemFile *file) {
    file->is_used = true;
    return !file->flaw || refuse_file(files, file->path, 0, "%s", file->flaw);
}
