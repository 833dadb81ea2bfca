#pragma once

#include "solvers/core/test_set.h"

extern const TestSet delivery_tests;
