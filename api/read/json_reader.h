/* Reads a JSON request into an instance, by the problem's table. */
#pragma once

#include "api/read/builder.h"
#include "api/read/json_walk.h"

typedef struct {
    JsonWalk walk;
    Builder *builder;
    const Field *field; /* the member being read */
    unsigned seen;      /* a bit for each member */
    size_t grid_rows;
    FastPath fast_path;
} JsonReader;

/* Returns the parser to feed. `line` is where the JSON starts. */
Parser *json_reader_start(JsonReader *reader, Builder *builder, size_t line);

/* After the last bytes: false if there is a fault. */
MUST_USE bool json_reader_finish(JsonReader *reader);
