/* Turns a source as it was saved into the text that its compiler can read. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/allowance.h"
#include "solvers/core/memory.h"

typedef struct {
    Bytes text;
    bool is_utf8; /* the file was saved as UTF-8, or as UTF-16 with a byte order mark */
    /* The compiler refuses the file's encoding, and a name or a literal has characters that solverd
     * cannot identify. Each of their bytes has become a letter of its own. Different names stay
     * different, but a literal may have another length or other codes than its author meant. */
    bool has_stand_ins;
} SourceText;

/* The text lives in `memory`. Returns false, with the fault filled, if memory runs out. */
MUST_USE bool source_decode(LanguageId language, Bytes saved, Memory *memory, SourceText *source,
                            Fault *fault);
