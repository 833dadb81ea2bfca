#pragma once

#include "solvers/core/literal.h"

extern const LiteralSolver delivery_literal;
