/* The subcommands. Each takes the words after its name and returns the exit code. */
#pragma once

#include "cli/arguments.h"

int command_serve(char **words);
int command_health(char **words);
int command_solve(char **words);
int command_explain(char **words);
int command_generate(char **words);
int command_validate(char **words);
int command_check(char **words);
int command_diagnose(char **words);
int command_grade(char **words);
int command_stress(char **words);
int command_tests(char **words);
int command_practice(char **words);
int command_seed(char **words);
int command_statement(char **words);
int command_export(char **words);
