#pragma once

#include "solvers/reactor/sweep.h"

/* Reports the layout, and the module that `module_text` names unless that is NULL. The sweep must
 * not have produced a column yet. False if the text names no module. */
MUST_USE
bool reactor_explain(Sweep *sweep, const char *module_text, Explanation *explanation, Fault *fault);
