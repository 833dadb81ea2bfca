#pragma once

#include "solvers/core/literal.h"

extern const LiteralSolver reactor_literal;
