/* Tells a compiler or an interpreter which files of a project to take. Call project_use_only for
 * the entry point first. */
#pragma once

#include "runner/project.h"

/* A new bundle of the files that the compiler may need, or -1 with errno set. `package_json` is a
 * Dialect's. */
int bundle_sources(const Project *project, const ProjectFile *entry, const char *package_json);

/* Adds the entry point, the options and the other sources, as a Dialect's commands expect them.
 * `gcc_flags` are further options for C and C++, with a line break after each. */
void add_compiler_arguments(const Project *project, const ProjectFile *entry, const char *gcc_flags,
                            StringList *arguments);

/* For C and C++: marks as used the other sources that the linker's list names. */
void use_linked_sources(Project *project, const ProjectFile *entry, Bytes list);

/* Says where Python looks for the program's modules. */
void add_python_path(const Project *project, const ProjectFile *entry, StringList *arguments,
                     StringList *environment);
