#include "api/forms/output_array.h"

#include "api/base/decimal.h"
#include "api/base/number.h"

void output_array_item(FormFields *fields, Bytes text) {
    int64_t number = 0;
    char digits[NUMBER_WRITE_SPAN];
    if (decimal_parse(text, &number) == DECIMAL_WHOLE) {
        text = (Bytes){digits, (size_t)(number_write(digits, number) - digits)};
    } else {
        /* An item that is no integer is wrong, whatever the answer is. The items of an inner array
         * are not values. */
        fields->settled = true;
        text = text.data[0] == '[' ? bytes_of("[...]") : text;
    }
    if (form_fields_write(fields, text)) {
        form_fields_write(fields, bytes_of(" "));
    }
}

enum { RUN = 8192, BLOCK = 240 /* too short for a number that jansson would refuse */ };

/* Copies a block with its commas turned into spaces. The block must start with a digit or a comma.
 * Returns the count of commas if the block has only plain numbers from 0 up, with "," or ", "
 * between the numbers. Otherwise returns 0. The function reads two bytes past the block. The loop
 * has no branch, so that the compiler can handle many bytes at once. */
static size_t copy_block(char *restrict text, const char *restrict block) {
    unsigned char commas = 0;
    unsigned char faults = 0;
    for (size_t i = 0; i < BLOCK; i++) {
        char c = block[i];
        char next = block[i + 1];
        bool comma = c == ',';
        bool digit = is_digit(c);
        bool may_follow = is_digit(next) | (digit & (next == ',')) | (comma & (next == ' '));
        bool leading_zero = !digit & (next == '0') & is_digit(block[i + 2]);
        faults |= !may_follow | leading_zero;
        commas += comma;
        text[i] = (char)(comma ? ' ' : c);
    }
    return faults ? 0 : commas;
}

/* The usual arrays, a block at a time. Each is used up to its last comma, where the next starts. */
static Consumed write_blocks(FormFields *fields, Bytes bytes) {
    char text[RUN];
    int64_t unused = 0;
    Consumed run = {0};
    if (unsigned_read(bytes.data, &unused) == 0) {
        return run;
    }
    while (run.bytes + BLOCK + 2 <= size_min(bytes.size, RUN)) {
        const char *block = bytes.data + run.bytes;
        size_t commas = copy_block(text + run.bytes, block);
        if (commas < 2) {
            break;
        }
        run.records += commas - (block[0] == ',');
        run.bytes += (size_t)((const char *)memrchr(block, ',', BLOCK) - block);
    }
    if (run.records > 0) {
        form_fields_write(fields, (Bytes){text, run.bytes + 1});
    }
    return run;
}

/* Negative numbers, 3.0 for 3, other spacing and the last items. */
static Consumed write_numbers(FormFields *fields, Bytes bytes) {
    char text[RUN];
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
    form_fields_write(fields, (Bytes){text, size});
    return run;
}

Consumed output_array_run(FormFields *fields, Bytes bytes) {
    Consumed run = write_blocks(fields, bytes);
    return run.records > 0 ? run : write_numbers(fields, bytes);
}
