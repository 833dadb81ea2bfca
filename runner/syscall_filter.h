#pragma once

/* A file with the seccomp filter that bwrap puts on a program, or -1. */
int syscall_filter_create(void);
