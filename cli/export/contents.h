/* What goes into every judge's package, and the layouts that say where
 * (docs/exporting-to-a-judge.md). */
#pragma once

#include "api/builtin/seed.h"
#include "cli/package.h"
#include "solvers/core/problem.h"

/* The source of the programs that a judge runs, for source_file. */
#define PROGRAMS "cli/export/programs/"

typedef struct {
    Package package;
    const Problem *problem;
    Seed seed;
    bool pass_fail; /* the tests carry no points */
} Export;

/* Writes STEM.in and STEM.ans. */
void export_test(Export *export, int number, const char *stem_format, ...) PRINTF_LIKE(3);

/* Likewise. A sample after the first has its number behind the prefix. */
void export_samples(Export *export, const char *first_stem, const char *later_prefix);

/* Copies a file of the problem's folder to this path. */
void export_problem_file(Export *export, const char *name, const char *path);

/* The statement's first heading. */
Bytes export_title(const Export *export);

void export_plain(Export *export);
void export_dmoj(Export *export);
void export_hydro(Export *export);
void export_kattis(Export *export);
