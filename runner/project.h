/* A submission's files as their compilers will see them, and which of the files need which. */
#pragma once

#include "api/files/file_set.h"
#include "runner/encoding.h"
#include "runner/entry_point.h"

typedef struct {
    const char *path; /* as the student has named the file */
    /* In the sandbox, where the extension and a Java class's name must be right. */
    const char *name;
    /* Course sites and browsers number a file that is sent twice, as in types-1.h. This is the name
     * without such a number, or NULL. The file can be found under that name too. */
    const char *alias;
    LanguageId language; /* NO_LANGUAGE for a header or for data */
    SourceText source;
    Outline outline;
    bool is_used; /* by the program that was last looked at */
} ProjectFile;

typedef struct {
    ProjectFile *files;
    size_t count;
} Project;

/* A set of one file is taken to be in `language`, unless that is NO_LANGUAGE. The project lives in
 * `memory`. Returns false, with the fault filled, if memory runs out. */
MUST_USE bool project_open(Project *project, const FileSet *set, LanguageId language,
                           Memory *memory, Fault *fault);

/* Makes the entry point, and all that it includes, imports or mentions, the only used files. */
void project_use_only(Project *project, ProjectFile *entry);

/* Adds a file of a program in this language, and all that the file needs, to the used files. */
void project_use(Project *project, ProjectFile *file, LanguageId language);

/* How many steps up and down lead from one file's folder to the other file's. */
size_t folder_distance(const char *a, const char *b);

/* The file's name without its folder and its extension. */
Bytes stem_of(const char *path);
