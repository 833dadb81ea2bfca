/* An output that is given as a JSON array. Its items are judged as the text that they spell. */
#pragma once

#include "api/judge/parts.h"
#include "api/read/fast_path.h"

/* Writes one item to the open part. */
void json_output_item(Parts *parts, Bytes text);

/* Writes a run of plain integers, as JsonVisitor.fast_path. */
Consumed json_output_run(Parts *parts, Bytes bytes);
