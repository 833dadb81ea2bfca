/* javac wants a public class in a file of its own name, and java wants to be told the main class. A
 * student's file may have any name, so both are read from the source. */
#pragma once

#include "runner/paths.h"

typedef struct {
    Path file;       /* such as Delivery.java */
    Path main_class; /* such as week1.Delivery; empty if no class has a method main */
} JavaNames;

JavaNames java_names(Bytes source);
