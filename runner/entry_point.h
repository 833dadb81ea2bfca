/* Reads from a source what its compiler must be told about where the program starts. */
#pragma once

#include "runner/languages.h"

typedef struct {
    /* javac wants a public class in a file of the class's name, such as Delivery.java. For another
     * language, or with no public class, this member is NULL. */
    const char *file_name;
    /* For Java this is the main class, such as week1.Delivery. For C it is "void" if main returns
     * nothing. Otherwise it is empty. */
    const char *entry;
} EntryPoint;

EntryPoint source_entry(LanguageId language, Bytes source);
