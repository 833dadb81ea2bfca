#include "cli/progress.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

static bool showing;

void progress_clear(void) {
    if (showing) {
        fputs("\r\x1b[K", stderr);
    }
    showing = false;
}

void progress_show(const char *format, ...) {
    progress_clear();
    showing = isatty(STDERR_FILENO);
    if (showing) {
        va_list arguments;
        va_start(arguments, format);
        vfprintf(stderr, format, arguments);
        va_end(arguments);
    }
}

void notify(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    progress_clear();
    fputs("solverd: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
}
