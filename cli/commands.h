/* The subcommands. Each takes the arguments after its name, and returns the exit code. A subcommand
 * that fails fills the fault, which main prints. */
#pragma once

#include "cli/arguments.h"

typedef int Subcommand(char **arguments, Fault *fault);

Subcommand command_serve, command_health, command_solve, command_explain, command_generate,
    command_validate, command_check, command_diagnose, command_grade, command_stress, command_tests,
    command_practice, command_seed, command_statement, command_export, command_verify;

/* Whether the fault lies in a problem's input, and not in the call or the machine. */
static inline bool fault_is_in_input(const Fault *fault) {
    return fault->kind != FAULT_NONE && fault->kind < HTTP_FAULT_KINDS &&
           fault->kind != FAULT_BAD_PARAMETER && fault->kind != FAULT_CANNOT_RUN &&
           !fault_is_ours(fault);
}

/* The exit code of a subcommand that ends with this fault, which may be empty. */
static inline int exit_code_of(const Fault *fault) {
    return fault->kind == FAULT_NONE ? EXIT_OK : fault_is_in_input(fault) ? EXIT_BAD : EXIT_USAGE;
}
