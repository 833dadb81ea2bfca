#pragma once

#include <signal.h>
#include <stddef.h>

/* A new program inherits the signals that are ignored or blocked, so call this before exec. */
static inline void reset_signals(void) {
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}
