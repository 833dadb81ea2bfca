/* The subcommands. Each takes the words after its name and returns the exit code. */
#pragma once

#include "cli/arguments.h"

int command_serve(char **arguments);
int command_health(char **arguments);
int command_solve(char **arguments);
int command_explain(char **arguments);
int command_generate(char **arguments);
int command_validate(char **arguments);
int command_check(char **arguments);
int command_diagnose(char **arguments);
int command_grade(char **arguments);
int command_stress(char **arguments);
int command_tests(char **arguments);
int command_practice(char **arguments);
int command_seed(char **arguments);
int command_statement(char **arguments);
int command_export(char **arguments);
