/* What goes into every judge's package, and the layouts that say where (docs/judges.md). */
#pragma once

#include "cli/export/package.h"
#include "solvers/core/problem.h"

typedef struct {
    Package package;
    const Problem *problem;
    uint64_t seed;
} Export;

/* Each writes STEM.in and STEM.ans. */
void export_test(Export *export, int number, const char *stem_format, ...) PRINTF_LIKE(3);
void export_sample(Export *export, const char *stem);

/* Copies a file of the problem's folder to this path. */
void export_problem_file(Export *export, const char *name, const char *path);

/* The statement's first heading. */
Bytes export_title(const Export *export);

void export_plain(Export *export);
void export_dmoj(Export *export);
void export_hydro(Export *export);
void export_kattis(Export *export);
