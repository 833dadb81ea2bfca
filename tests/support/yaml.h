/* Reads a YAML file with libyaml, as JSON. */
#pragma once

#include <jansson.h>

#include "tests/support/text.h"

json_t *yaml_load(const char *path);
Text yaml_as_json(const char *path);
