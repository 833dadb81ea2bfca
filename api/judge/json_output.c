#include "api/judge/json_output.h"

#include "api/base/decimal.h"
#include "api/base/number.h"

void json_output_item(Parts *parts, Bytes text) {
    int64_t number = 0;
    char digits[NUMBER_WRITE_SPAN];
    if (decimal_parse(text, &number) == DECIMAL_WHOLE) {
        text = (Bytes){digits, (size_t)(number_write(digits, number) - digits)};
    }
    if (parts->write(parts, text)) {
        parts->write(parts, bytes_of(" "));
    }
}

Consumed json_output_run(Parts *parts, Bytes bytes) {
    char text[8192];
    bytes = bytes_first(bytes, sizeof text - NUMBER_READ_SPAN);
    Consumed run = {0};
    size_t size = 0;
    size_t lines = 0;
    for (size_t at = 0; at < bytes.size;) {
        int64_t unused = 0;
        size_t length = number_read(bytes.data + at, &unused);
        size_t end = at + length + zero_fraction_length(bytes.data + at + length);
        if (length == 0 || end >= bytes.size ||
            (bytes.data[end] != ',' && !is_json_space(bytes.data[end]))) {
            break;
        }
        memcpy(text + size, bytes.data + at, NUMBER_READ_SPAN - 1);
        text[size + length] = ' ';
        size += length + 1;
        run = (Consumed){end, run.records + 1, lines};
        if (bytes.data[end] != ',') {
            break;
        }
        for (at = end + 1; at < bytes.size && is_json_space(bytes.data[at]); at++) {
            lines += bytes.data[at] == '\n';
        }
    }
    parts->write(parts, (Bytes){text, size});
    return run;
}
