#include "api/files/file_set.h"

#include <stdlib.h>
#include <unictype.h>
#include <unistr.h>

#include "api/base/quote.h"

enum { LONGEST_PATH = 900, LONGEST_NAME = 240 };

bool fault_is_in_submission(const Fault *fault) {
    return fault->kind == FAULT_NO_SOURCE || fault->kind == FAULT_SEVERAL_SOURCES ||
           fault->kind == FAULT_INVALID_ZIP || fault->kind == FAULT_BODY_TOO_LARGE;
}

bool refuse_long_source(const char *names, Fault *fault) {
    return fault_set(fault, FAULT_BODY_TOO_LARGE, "a source is over the limit of %d KiB: %.500s",
                     LONGEST_SOURCE / 1024, names);
}

void make_name_safe(char *name) {
    while (*name) {
        ucs4_t c = 0;
        int length = u8_strmbtouc(&c, (const uint8_t *)name);
        if (length <= 0 || !uc_is_print(c) || uc_is_property_bidi_control(c)) {
            *name++ = '_';
        } else {
            name += length;
        }
    }
}

typedef enum { ORDINARY_PATH, LITTER_PATH, UNSAFE_PATH } PathKind;

static PathKind classify_path(const char *path) {
    if (path[0] == '/' || strlen(path) > LONGEST_PATH) {
        return UNSAFE_PATH;
    }
    PathKind kind = ORDINARY_PATH;
    Message copy = message("%s", path);
    for (char *rest = copy.text, *name; (name = strsep(&rest, "/"));) {
        if (strcmp(name, "..") == 0 || strlen(name) > LONGEST_NAME) {
            return UNSAFE_PATH;
        }
        kind = strcmp(name, ".") != 0 && is_litter(name) ? LITTER_PATH : kind;
    }
    return kind;
}

static FileUse refuse_past_limit(FileSet *set, size_t limit, const char *what) {
    fault_set(set->fault, FAULT_BODY_TOO_LARGE, "the submission is over the limit of %zu %s", limit,
              what);
    return REFUSE_FILE;
}

/* A project's own code must fit. The files of its builds and dependencies are kept while they fit.
 */
static FileUse choose_code(FileSet *set, const char *path, size_t size) {
    Amount *amount = is_auxiliary(path) ? &set->auxiliary : &set->code;
    if (amount->files < MOST_CODE_FILES && amount->bytes + size <= MOST_CODE_BYTES) {
        *amount = (Amount){amount->files + 1, amount->bytes + size};
        return KEEP_FILE;
    }
    if (amount == &set->auxiliary) {
        return SKIP_FILE;
    }
    return amount->files == MOST_CODE_FILES
               ? refuse_past_limit(set, MOST_CODE_FILES, "files of code")
               : refuse_past_limit(set, MOST_CODE_BYTES / MEBIBYTE, "MiB of code");
}

FileUse file_set_choose(FileSet *set, const char *path, uint64_t size, bool is_readable) {
    if (++set->entries > MOST_ENTRIES) {
        return refuse_past_limit(set, MOST_ENTRIES, "files");
    }
    PathKind kind = classify_path(path);
    if (kind == LITTER_PATH || !basename(path)[0]) {
        return SKIP_FILE;
    }
    if (is_readable && kind == ORDINARY_PATH) {
        if (is_zip(path) && !is_auxiliary(path)) {
            return UNPACK_FILE;
        }
        if (is_code(path) && size <= LONGEST_SOURCE) {
            return choose_code(set, path, (size_t)size);
        }
        if (is_code(path) && may_hold_code(path)) {
            message_list(&set->oversized, escape(bytes_of(path)).text);
        }
    }
    if (may_hold_code(path)) {
        message_list(&set->unread, escape(bytes_of(path)).text);
    }
    return SKIP_FILE;
}

/* Whether a file has this path, or one of the two paths would need the other to be a folder. */
static bool path_is_taken(const FileSet *set, const char *path) {
    for (size_t i = 0; i < set->count; i++) {
        const char *other = set->list[i].path;
        size_t length = size_min(strlen(path), strlen(other));
        if (strncmp(path, other, length) == 0 && strchr("/", path[length]) &&
            strchr("/", other[length])) {
            return true;
        }
    }
    return false;
}

/* Drops the empty names and the single dots, so that a file has only one path. */
static Message plain_path(const char *path) {
    Message plain = {0};
    Message copy = message("%s", path);
    for (char *rest = copy.text, *name; (name = strsep(&rest, "/"));) {
        if (name[0] && strcmp(name, ".") != 0) {
            plain = message("%s%s%s", plain.text, plain.text[0] ? "/" : "", name);
        }
    }
    return plain;
}

static const char *copy_text(FileSet *set, const char *start, const char *end) {
    char *copy = memory_take(set->memory, strlen(start) + strlen(end) + 1, 1, set->fault);
    if (copy) {
        stpcpy(stpcpy(copy, start), end);
    }
    return copy;
}

/* A second file with the same path goes into a numbered folder, so that neither file is lost. */
bool file_set_keep(FileSet *set, const char *path, Bytes content) {
    Message plain = plain_path(path);
    Message safe = plain;
    make_name_safe(safe.text);
    Message unique = safe;
    for (size_t number = set->count + 1; path_is_taken(set, unique.text); number++) {
        unique = message("%zu/%s", number, safe.text);
    }
    SourceFile file = {copy_text(set, "", unique.text),
                       copy_text(set, set->origin_prefix ? set->origin_prefix : "", plain.text),
                       content};
    SourceFile *list =
        file.path && file.origin
            ? memory_enlarge(set->memory, set->list, set->count + 1, sizeof file, set->fault)
            : NULL;
    if (list) {
        set->list = list;
        list[set->count++] = file;
    }
    return list != NULL;
}

bool file_set_keep_only(FileSet *set, const char *name, LanguageId language, Bytes content) {
    bool is_usable = name[0] && name[0] != '.' && strlen(name) <= LONGEST_NAME;
    return file_set_keep(
        set, is_usable ? name : message("main%s", language_extension(language)).text, content);
}

/* NOLINTBEGIN(misc-no-recursion): DEEPEST_ZIP bounds the depth. */

static bool unpack_entry(FileSet *set, const char *path, ZipReader *zip) {
    if (zip->size > MOST_ZIP_BYTES - set->zip_bytes) {
        refuse_past_limit(set, MOST_ZIP_BYTES / MEBIBYTE, "MiB for zips inside a zip");
        return false;
    }
    size_t size = (size_t)zip->size;
    set->zip_bytes += size;
    char *room = memory_enlarge(set->memory, NULL, size + 1, 1, set->fault);
    if (!room || !zip_read(zip, room, set->fault) ||
        !file_set_unpack(set, path, fmemopen(room, size, "r"))) {
        return false;
    }
    return memory_enlarge(set->memory, room, 1, 1, set->fault) != NULL; /* this frees the bytes */
}

bool file_set_add_entry(FileSet *set, const char *path, ZipReader *zip) {
    FileUse use = file_set_choose(set, path, zip->size, !zip->is_link);
    if (use == UNPACK_FILE) {
        return unpack_entry(set, path, zip);
    }
    if (use != KEEP_FILE) {
        return use == SKIP_FILE;
    }
    size_t size = (size_t)zip->size;
    char *room = memory_take(set->memory, size + 1, 1, set->fault);
    return room && zip_read(zip, room, set->fault) && file_set_keep(set, path, (Bytes){room, size});
}

static bool add_entries(FileSet *set, const char *folder, ZipReader *zip) {
    if (set->zip_depth == DEEPEST_ZIP) {
        refuse_past_limit(set, DEEPEST_ZIP, "zips inside each other");
        return false;
    }
    if (zip->count > MOST_ENTRIES) {
        refuse_past_limit(set, MOST_ENTRIES, "files");
        return false;
    }
    set->zip_depth++;
    for (uint64_t i = 0; i < zip->count; i++) {
        if (!work_is_wanted(set->memory, set->fault) || !zip_next(zip, i, set->fault)) {
            return false;
        }
        const char *name = zip->path + strspn(zip->path, "/");
        if (!file_set_add_entry(set, message("%s/%s", folder, name).text, zip)) {
            return false;
        }
    }
    set->zip_depth--;
    return true;
}

bool file_set_unpack(FileSet *set, const char *path, FILE *zip) {
    ZipReader reader;
    if (!zip_open(&reader, zip, path, set->fault)) {
        return false;
    }
    bool added = add_entries(set, path, &reader);
    zip_close(&reader);
    return added;
}

/* NOLINTEND(misc-no-recursion) */

/* If all the files come from one zip, their paths need not name that zip. */
static void drop_common_zip(FileSet *set) {
    const char *first = set->list[0].path;
    Message folder = message("%.*s", (int)strcspn(first, "/"), first);
    size_t length = strlen(folder.text) + 1;
    for (size_t i = 0; i < set->count; i++) {
        if (!is_zip(folder.text) || strncmp(set->list[i].path, first, length) != 0) {
            return;
        }
    }
    for (size_t i = 0; i < set->count && first[length - 1] == '/'; i++) {
        set->list[i].path += length;
    }
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(((const SourceFile *)a)->path, ((const SourceFile *)b)->path);
}

/* The files are sorted, so that no mark depends on the order in which they came. */
bool file_set_finish(FileSet *set) {
    for (size_t i = 0; i < set->count; i++) {
        if (language_of_file(set->list[i].path) != NO_LANGUAGE &&
            !is_auxiliary(set->list[i].path)) {
            drop_common_zip(set);
            qsort(set->list, set->count, sizeof *set->list, compare_paths);
            return true;
        }
    }
    if (set->oversized.text[0]) {
        return refuse_long_source(set->oversized.text, set->fault);
    }
    fault_set(set->fault, FAULT_NO_SOURCE,
              "there is no source: a file's name must end in one of %s, outside any hidden folder "
              "and any "
              "folder of builds or dependencies",
              language_extensions().text);
    if (set->unread.text[0]) {
        fault_append(set->fault, ". solverd cannot read %.500s", set->unread.text);
    }
    return false;
}
