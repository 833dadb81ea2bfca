/* What the fuzz targets share. An input is one line of three characters, which choose the problem,
 * a variant and the size of the pieces, and then the body. */
#pragma once

#include <stdlib.h>

#include "api/read/parse_window.h"
#include "tests/support/agree.h"

typedef struct {
    const Problem *problem;
    unsigned variant;
    Question question;
} FuzzCase;

/* Each target defines this, and returns NULL or what is wrong. */
static const char *run(FuzzCase fuzz);

/* A short body is parsed only at its end. Spaces after an opening bracket or a line make it long.
 */
static Bytes lengthened(Bytes body) {
    size_t at = 0;
    while (at < body.size && body.data[at] != '[' && body.data[at] != '\n') {
        at++;
    }
    Bytes start = bytes_first(body, at + 1);
    Text text = {0};
    text_add(&text, start);
    text_print(&text, "%*s", PARSE_WINDOW_SIZE, "");
    text_add(&text, bytes_after(body, start.size));
    return text_bytes(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 4) {
        return 0;
    }
    Bytes body = {(const char *)data + 4, size - 4};
    bool lengthen = data[2] % 8 == 7;
    FuzzCase fuzz = {problems[data[0] % problem_count],
                     data[1],
                     {.body = lengthen ? lengthened(body) : body,
                      .piece = lengthen ? 64 + data[2] : 1 + data[2],
                      .brief = true}};
    const char *fault = run(fuzz);
    if (fault) {
        fprintf(stderr, "%s\n", fault);
        abort();
    }
    texts_free();
    return 0;
}
