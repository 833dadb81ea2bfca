#include "tests/support/mutate.h"

Bytes mutated(const char *document, Random *random) {
    static const char *const insertions[] = {
        "{",          "}",       "[",        "]",        ",",
        ":",          "\"",      "\\",       " ",        "\n",
        "\r",         "-",       "0",        "7",        ".0",
        ".5",         "e1",      "null",     "\"x\":1,", "\"op\":\"add\",",
        "\"row\":1,", "\\u0041", "\xc3\xa9", "\xff",     "99999999999"};
    Text text = {0};
    Bytes rest = bytes_of(document);
    for (int edits = random_in(random, 0, 2); edits > 0; edits--) {
        Bytes kept = bytes_first(rest, random_in(random, 0, (int32_t)rest.size));
        text_add(&text, kept);
        rest = bytes_after(rest, size_min(rest.size, kept.size + random_in(random, 0, 2)));
        if (random_one_in(random, 50)) {
            text_add(&text, (Bytes){"", 1});
        } else if (!random_one_in(random, 4)) {
            text_add(&text, bytes_of(RANDOM_ITEM(random, insertions)));
        }
    }
    text_add(&text, rest);
    return text_bytes(text);
}
