/* Starts the reader for each kind of body, as Handler.open_body. Each puts its reader in
 * `call->body`. */
#pragma once

#include "api/http/call.h"

Sink *open_input(Call *call);      /* an Input */
Sink *open_check_form(Call *call); /* a CheckForm */
Sink *open_grade_form(Call *call); /* a GradeForm */
Sink *open_submit_form(Call *call);
