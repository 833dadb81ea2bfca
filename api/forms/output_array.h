/* Reads an output that is given as a JSON array. The array's items are judged as the text that they
 * spell. */
#pragma once

#include "api/forms/form_fields.h"
#include "api/read/fast_path.h"

/* Writes one item to the open field. */
void output_array_item(FormFields *fields, Bytes text);

/* Writes a run of plain integers, as JsonVisitor.fast_path. */
Consumed output_array_run(FormFields *fields, Bytes bytes);
