#pragma once

#include "solvers/siege/game.h"

/* Reports each minute of a game that has a defined answer. */
void siege_explain(const Siege *siege, Explanation *explanation);
