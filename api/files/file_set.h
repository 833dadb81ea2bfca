/* What a student has handed in, as a set of files in memory. `--source`, `submit` and a class all
 * fill this struct, so they follow one rule. Zips are unpacked, and only the files that a program
 * may need are read. Each function that fails fills the set's fault. */
#pragma once

#include "api/files/file_kinds.h"
#include "api/files/zip_reader.h"
#include "solvers/core/memory.h"

/* The limits on one submission. Each file that is kept also has at most LONGEST_SOURCE bytes. */
enum {
    MOST_ENTRIES = 100000, /* files and folders of any kind, counted also inside zips */
    MOST_CODE_FILES = 500, /* there may be as many again in folders of builds and dependencies */
    MOST_CODE_BYTES = 4 * 1024 * 1024,  /* likewise */
    MOST_ZIP_BYTES = 128 * 1024 * 1024, /* for all the zips that lie inside other zips */
    DEEPEST_ZIP = 3,
};

typedef struct {
    const char *path;   /* relative, in UTF-8, with no ".." and no control character */
    const char *origin; /* the path in the class's download */
    Bytes content;
} SourceFile;

typedef struct {
    size_t files, bytes;
} Amount;

/* Start this struct zeroed, apart from `memory` and `fault`. */
typedef struct {
    Memory *memory;
    Fault *fault;
    const char *origin_prefix; /* goes in front of the paths that are added next; may be NULL */
    SourceFile *list;
    size_t count;
    Message unread;    /* names the other files that may hold code, such as a notebook */
    Message oversized; /* names the source files that are longer than LONGEST_SOURCE */
    /* What counts towards the limits: */
    size_t entries, zip_bytes, zip_depth;
    Amount code, auxiliary;
} FileSet;

typedef enum { SKIP_FILE, KEEP_FILE, UNPACK_FILE, REFUSE_FILE } FileUse;

/* Counts a file, and says what the caller must do with it. REFUSE_FILE means that the submission is
 * past a limit. `is_readable` is false for a link or a device, which is never followed. */
MUST_USE FileUse file_set_choose(FileSet *set, const char *path, uint64_t size, bool is_readable);

/* Adds a file, whose content must live in the set's memory. */
MUST_USE bool file_set_keep(FileSet *set, const char *path, Bytes content);

/* Makes a source in this language the set's only file, whatever its name. The name may be empty. Do
 * not call file_set_finish afterwards. */
MUST_USE bool file_set_keep_only(FileSet *set, const char *name, LanguageId language,
                                 Bytes content);

/* Adds the files of a zip, in a folder that has the zip's path. The function takes over `zip`,
 * which may be NULL with errno set. */
MUST_USE bool file_set_unpack(FileSet *set, const char *path, FILE *zip);

/* Chooses, and then keeps or unpacks, the current entry of a zip. */
MUST_USE bool file_set_add_entry(FileSet *set, const char *path, ZipReader *zip);

/* Call this function after the last file. The function fails if the set has no source. */
MUST_USE bool file_set_finish(FileSet *set);

/* Fills the fault for a source that is over LONGEST_SOURCE. Returns false. */
bool refuse_long_source(const char *names, Fault *fault);

/* Whether the fault lies in what the student has handed in. */
bool fault_is_in_submission(const Fault *fault);

/* Replaces each control character and each byte that is not UTF-8 with an underscore. */
void make_name_safe(char *name);
