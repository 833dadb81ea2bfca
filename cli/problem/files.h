/* The files of a teacher's problem, which lie in a folder or in a zip. Letter case does not count
 * in their names. Hidden files are left out, apart from .timelimit. Everything lives in the string
 * pool, and each function that fails fills the fault. */
#pragma once

#include "api/files/zip_reader.h"
#include "runner/string_pool.h"

typedef struct ProblemFile {
    const char *path; /* below the problem's top, such as "data/secret/1.in" */
    const char *flaw; /* why the file cannot be used, or NULL */
    uint64_t size;
    int64_t changed;  /* when the file or its zip was last written, in nanoseconds */
    const char *real; /* the path with every link followed */
    ZipPlace place;
    bool is_used; /* marks depend on the file */
} ProblemFile;

typedef struct {
    const char *name;  /* as the user has typed it, for messages */
    const char *top;   /* the real path of the folder or the zip */
    ZipReader zip;     /* `zip.zip` is NULL for a folder */
    ProblemFile *list; /* sorted by path */
    size_t count;
    struct FileStream *stream;
    Fault *fault;
} ProblemFiles;

MUST_USE bool files_open(ProblemFiles *files, const char *name, Fault *fault);

/* The file with this path, or NULL. */
ProblemFile *find_file(const ProblemFiles *files, const char *path);

/* Steps through the files for which path_matches holds. Start
 * with NULL. Returns NULL after the last file. */
ProblemFile *next_match(const ProblemFiles *files, const char *pattern, ProblemFile *previous);

/* Says what is wrong with a file or a folder of the problem. `line` may be 0. Returns false. */
bool refuse_file(const ProblemFiles *files, const char *path, size_t line, const char *format, ...)
    PRINTF_LIKE(4);

/* Notes that marks depend on the file. Fails if the file has a flaw. */
MUST_USE bool use_file(const ProblemFiles *files, ProblemFile *file);

/* The rest is in file_stream.c. */

/* The file's text as Unix saves it: UTF-8 with no byte order mark, and with LF after every line. A
 * binary file stays as it is. Opening a stream ends the previous one. If reading fails, the stream
 * ends early and fills `fault`, with a message that does not name the file. */
Stream *file_stream(ProblemFiles *files, const ProblemFile *file, Fault *fault);

/* Uses a small file, and returns its whole text with a NUL after it. `data` is NULL on failure. */
Bytes read_small_file(ProblemFiles *files, ProblemFile *file);

/* Changes whenever a used file is touched. This is quick to work out. */
uint32_t checksum_of_dates(const ProblemFiles *files);

/* Changes whenever the text of a used file does. This reads every such file. */
MUST_USE bool checksum_of_texts(ProblemFiles *files, uint32_t *checksum);
