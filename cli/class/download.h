/* A class's download, which is a folder or a zip, as a list of the entries at its top. Each
 * function that fails fills the fault. */
#pragma once

#include "api/files/file_set.h"

/* A zip of a whole class may have this many entries. */
enum { MOST_DOWNLOAD_ENTRIES = 200000 };

typedef struct {
    const char *name;
    bool is_folder;
} Entry;

typedef struct {
    Entry *list; /* sorted by name */
    size_t count;
} Entries;

typedef struct ZipMember ZipMember;

typedef struct {
    const char *path;
    Memory *memory;
    ZipReader zip;      /* `zip.zip` is NULL for a folder */
    ZipMember *members; /* of the zip, sorted by path */
} Download;

/* Close the download whether or not this function succeeds. */
MUST_USE bool download_open(Download *download, const char *path, Memory *memory, Fault *fault);
void download_close(Download *download);

/* Lists a folder of the download. `folder` is empty for the top, and otherwise ends with a slash.
 */
MUST_USE bool download_list(Download *download, const char *folder, Entries *entries, Fault *fault);

/* Adds an entry of that folder to a set. A file gets the path `name` in the set. */
MUST_USE bool download_add(Download *download, const char *folder, Entry entry, const char *name,
                           FileSet *set);
