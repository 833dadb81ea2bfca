/* What a file's name says about the file. */
#pragma once

#include "api/base/bytes.h"
#include "api/base/message.h"
#include "solvers/core/allowance.h"

/* The language that the name's extension stands for, in any letter case, or else NO_LANGUAGE. */
LanguageId language_of_file(const char *path);

/* The result is NO_LANGUAGE if no language has this name. */
LanguageId language_named(const char *name);

/* The usual extension, such as ".cpp". */
const char *language_extension(LanguageId language);

/* Every language's name and every extension, for messages. */
Message language_list(void);
Message language_extensions(void);

/* Whether a program may need the file: a source, a header, or data that a module loads. */
bool is_code(const char *path);

bool is_zip(const char *path);

/* Whether no program is ever in or under this name: a hidden file, or what a system, an editor or a
 * package manager leaves behind. */
bool is_litter(const char *name);

/* Whether the file lies in a folder of builds or dependencies. Such a file is no entry point. */
bool is_auxiliary(const char *path);

/* Whether a student may have put their program in this file, as in a notebook or a .rar. */
bool may_hold_code(const char *path);

/* Matches a shell pattern with ksh's extensions, in any letter case. A * also matches a slash. */
bool path_matches(const char *pattern, const char *text);
