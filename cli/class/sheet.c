#include "cli/class/sheet.h"

#include <csv.h>
#include <unistr.h>

#include "api/base/buffer.h"
#include "api/base/quote.h"
#include "api/read/decoder.h"
#include "cli/files.h"
#include "runner/string_pool.h"

#define LONGEST_SHEET (32 * MEBIBYTE)

typedef struct {
    Sink sink;
    Buffer *buffer;
} Gatherer;

static bool gather(Sink *sink, Bytes bytes) {
    Buffer *buffer = CONTAINER_OF(sink, Gatherer, sink)->buffer;
    buffer_add(buffer, bytes);
    return buffer->stream.length <= LONGEST_SHEET;
}

static bool refuse(const char *path, const char *why, Fault *fault) {
    return fault_set(fault, FAULT_FILE, "cannot read %s: %s", escape(bytes_of(basename(path))).text,
                     why);
}

static bool refuse_at(const char *path, Bytes text, size_t place, const char *why, Fault *fault) {
    size_t line = 1;
    for (size_t i = 0; i < place; i++) {
        line += text.data[i] == '\n';
    }
    return refuse(path, message("in line %zu, %s", line, why).text, fault);
}

static bool read_text(const char *path, Memory *memory, Bytes *text, Fault *fault) {
    Gatherer gatherer = {{gather}, buffer_create(memory, fault)};
    Decoder decoder;
    decoder_start(&decoder, &gatherer.sink, NULL);
    if (!gatherer.buffer || !read_file_to(path, &decoder.sink, fault)) {
        return false;
    }
    bool is_text = decoder_finish(&decoder);
    if (!stream_gather(buffer_stream(gatherer.buffer), memory, text, fault)) {
        return false;
    }
    if (text->size > LONGEST_SHEET) {
        return refuse(path, "it is over the limit of 32 MiB", fault);
    }
    const char *bad = memchr(text->data, '\0', text->size);
    bad = bad ? bad : (const char *)u8_check((const uint8_t *)text->data, text->size);
    if (!is_text || bad) {
        return refuse_at(path, *text, bad ? (size_t)(bad - text->data) : text->size,
                         "there are bytes that are not UTF-8. Use the file as the site gave it, or "
                         "save it as \"CSV UTF-8\"",
                         fault);
    }
    text->size -= text->size > 0 && text->data[text->size - 1] == CTRL_Z;
    return true;
}

/* A first pass only counts the cells and the rows, and a second pass stores them. */
typedef struct {
    const char **cells; /* NULL in the first pass */
    Row *rows;
    size_t cell_count, row_count, row_start, bytes_read;
    bool row_has_text;
} SheetBuilder;

static void add_cell(void *text, size_t size, void *context) {
    SheetBuilder *builder = context;
    if (builder->cells) {
        builder->cells[builder->cell_count] = size > 0 ? string_of((Bytes){text, size}) : "";
    }
    builder->cell_count++;
    builder->row_has_text |= size > 0;
}

static void end_row(int ending, void *context) {
    (void)ending;
    SheetBuilder *builder = context;
    if (builder->rows && builder->row_has_text) {
        builder->rows[builder->row_count] =
            (Row){builder->cells + builder->row_start, builder->cell_count - builder->row_start};
    }
    builder->row_count += builder->row_has_text;
    builder->row_start = builder->cell_count;
    builder->row_has_text = false;
}

/* libcsv trims tabs by default, which would swallow a tab that separates cells. */
static int is_plain_space(unsigned char c) {
    return c == ' ';
}

/* With the wrong separator, quotes stand in places where CSV allows none, and parsing fails. */
static bool parse(Bytes text, char separator, SheetBuilder *builder) {
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_plain_space);
    builder->bytes_read = csv_parse(&parser, text.data, text.size, add_cell, end_row, builder);
    bool parsed =
        builder->bytes_read == text.size && csv_fini(&parser, add_cell, end_row, builder) == 0;
    csv_free(&parser);
    return parsed;
}

/* The separator is the one that makes the most cells. */
bool sheet_read(const char *path, Memory *memory, Sheet *sheet, Fault *fault) {
    Bytes text;
    if (!read_text(path, memory, &text, fault)) {
        return false;
    }
    SheetBuilder best = {0};
    char separator = '\0';
    size_t furthest = 0;
    for (const char *candidate = ",;\t"; *candidate; candidate++) {
        SheetBuilder counted = {0};
        if (parse(text, *candidate, &counted) && counted.cell_count >= best.cell_count) {
            best = counted;
            separator = *candidate;
        }
        furthest = size_max(furthest, counted.bytes_read);
    }
    if (!separator) {
        return refuse_at(path, text, furthest,
                         "a quotation mark is out of place, or the file is cut short", fault);
    }
    SheetBuilder builder = {memory_take(memory, best.cell_count + 1, sizeof(char *), fault),
                            memory_take(memory, best.row_count + 1, sizeof(Row), fault)};
    if (!builder.cells || !builder.rows) {
        return false;
    }
    parse(text, separator, &builder);
    *sheet = (Sheet){builder.rows, builder.row_count};
    return true;
}

bool is_like_a_formula(const char *text) {
    text += strspn(text, " \t\r\n");
    return *text && strchr("=+-@", *text);
}

void write_text_cell(FILE *file, const char *text) {
    text = is_like_a_formula(text) ? string_print("'%s", text) : text;
    csv_fwrite(file, text, strlen(text));
}
