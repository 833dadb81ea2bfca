#pragma once

/* Calls a function, on a stack of its own if the caller's `ulimit -s` leaves solverd too little.
 * Returns the function's result. */
int call_with_enough_stack(int (*function)(char **arguments), char **arguments);
