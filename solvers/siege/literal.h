#pragma once

#include "solvers/core/literal.h"

extern const LiteralSolver siege_literal;
