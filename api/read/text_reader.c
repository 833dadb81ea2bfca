#include "api/read/text_reader.h"

#include "api/base/quote.h"
#include "api/read/lookalikes.h"

/* Longer than any value, and than a whole grid on one line. */
enum { LONGEST_TOKEN = 256 };

static Fault *fault_of(const TextReader *reader) {
    return reader->binder.builder->fault;
}

static void fail_at(TextReader *reader, size_t line) {
    if (!fault_is_ours(fault_of(reader))) {
        fault_of(reader)->line = line;
    }
}

/* The length of the white space character that the bytes start with, or 0. */
static size_t space_length(Bytes bytes) {
    if ((unsigned char)bytes.data[0] < 0x80) {
        return is_space(bytes.data[0]) || bytes.data[0] == CTRL_Z;
    }
    Lookalike found = lookalike_at(bytes);
    return found.ascii == ' ' ? found.length : 0;
}

/* Between values, an invisible character is as good as a space. */
static size_t gap_length(Bytes bytes) {
    Lookalike found = lookalike_at(bytes);
    return found.length > 0 && !found.ascii ? found.length : space_length(bytes);
}

static void refuse_space(TextReader *reader, Bytes space) {
    const char *rule = "values are separated by single spaces, with none at either end of a line";
    if (space.data[0] == '\r') {
        rule = "lines must end with LF alone";
    } else if (space.data[0] == CTRL_Z) {
        rule = "the text must not end with Ctrl-Z";
    } else if (space.data[0] == '\n' && reader->values_on_line == 0) {
        rule = "blank lines are not allowed";
    }
    const char *wanted = reader->due == ' '     ? "a space"
                         : reader->due == '\n'  ? "the end of the line"
                         : reader->binder.field ? "a value"
                                                : "the end of the text";
    fault_set(fault_of(reader), FAULT_LAYOUT, "found %s in place of %s; %s", quote(space).text,
              wanted, rule);
}

static bool take_space(TextReader *reader, Bytes space) {
    char c = space.data[0];
    bool breaks = c == '\r' || (c == '\n' && !reader->after_cr);
    bool mid_row = text_binder_mid_row(&reader->binder);
    reader->after_cr = c == '\r';
    reader->seen_break |= breaks;
    reader->after_ctrl_z |= c == CTRL_Z;
    reader->in_value = false;
    if (breaks && mid_row && !reader->binder.in_header && !reader->flowing) {
        text_binder_refuse_line(&reader->binder, reader->values_on_line);
        return false;
    }
    if (reader->strict && c != reader->due) {
        refuse_space(reader, space);
        return false;
    }
    reader->due = 0;
    if (breaks) {
        reader->flowing |= mid_row;
        reader->line++;
        reader->values_on_line = 0;
    }
    return true;
}

static size_t line_of_row(const LineAnchor *anchor, size_t row) {
    return anchor->line + (row - anchor->row) * anchor->stride;
}

/* Notes the line of the row that begins here, unless it follows from the rows before. `stride` is
 * the lines from it to the next row, or NO_INDEX if that is not known. */
static bool mark_row(TextReader *reader, size_t stride) {
    LineAnchor *last = reader->anchor_count ? &reader->anchors[reader->anchor_count - 1] : NULL;
    if (last && last->row + 1 == reader->rows) {
        last->stride = reader->line - last->line;
    }
    if (last && line_of_row(last, reader->rows) == reader->line &&
        (stride == NO_INDEX || stride == last->stride)) {
        return true;
    }
    if (!reader->anchors || reader->anchor_count == reader->anchor_capacity) {
        size_t wanted = reader->anchor_capacity ? 2 * reader->anchor_capacity : 16;
        LineAnchor *anchors = memory_enlarge(reader->binder.builder->memory, reader->anchors,
                                             wanted, sizeof *anchors, fault_of(reader));
        if (!anchors) {
            return false;
        }
        reader->anchors = anchors;
        reader->anchor_capacity = wanted;
    }
    reader->anchors[reader->anchor_count++] =
        (LineAnchor){reader->rows, reader->line, stride == NO_INDEX ? 1 : stride};
    return true;
}

/* Returns the bytes of the whole records that the fast path could read. */
static size_t take_records(TextReader *reader, Bytes bytes) {
    TextBinder *binder = &reader->binder;
    const Field *list = binder->field;
    size_t room = builder_room(binder->builder, list);
    if (room == 0) {
        return 0;
    }
    if (reader->fast_path.shape != &list->record) {
        fast_path_start(&reader->fast_path, &list->record, binder->builder->options.level);
    }
    char *records = field_record(list, binder->builder->instance, binder->row);
    TextRun run = fast_path_read_text(&reader->fast_path, bytes, records, room, reader->flowing);
    Consumed consumed = run.consumed;
    if (consumed.records == 0 || !mark_row(reader, consumed.records > 1 ? run.stride : NO_INDEX)) {
        return 0;
    }
    text_binder_skip(binder, consumed.records);
    reader->rows += consumed.records;
    reader->line += consumed.lines;
    reader->last_value_line = reader->line;
    reader->values_on_line = run.values_on_line + (consumed.lines > 0 ? 0 : reader->values_on_line);
    reader->seen_break |= consumed.lines > 0;
    reader->due = '\n';
    return consumed.bytes;
}

static bool bind(TextReader *reader, Bytes token) {
    char room[LONGEST_TOKEN];
    Bytes ascii = lookalikes_replace(token, room);
    if (!text_binder_take(&reader->binder, ascii)) {
        return false;
    }
    return !reader->strict || ascii.size == token.size ||
           fault_set(fault_of(reader), FAULT_LAYOUT, "%s must be written in ASCII, as %s",
                     quote(token).text, escape(ascii).text);
}

/* Returns the bytes used, which are 0 after a fault or if the token may not be whole yet. */
static size_t take_token(TextReader *reader, Bytes bytes, bool last) {
    TextBinder *binder = &reader->binder;
    Bytes token = {bytes.data, 1};
    while (token.size < size_min(bytes.size, LONGEST_TOKEN) &&
           space_length(bytes_after(bytes, token.size)) == 0) {
        token.size++;
    }
    /* The last bytes shown may be the start of a wide space. */
    if (!last && token.size + 2 >= bytes.size) {
        return 0;
    }
    reader->after_cr = false;
    if (reader->after_ctrl_z) {
        return fault_set(fault_of(reader), FAULT_INVALID_TEXT,
                         "found %s after a Ctrl-Z, which can only end the text", quote(token).text);
    }
    if (binder->field && !binder->in_header && !text_binder_mid_row(binder)) {
        size_t used = binder->field->kind == FIELD_LIST ? take_records(reader, bytes) : 0;
        if (used > 0 || fault_of(reader)->kind != FAULT_NONE) {
            return used;
        }
        if (!mark_row(reader, NO_INDEX)) {
            return 0;
        }
        reader->rows++;
    }
    if (binder->in_header) {
        const Shape *shape = &binder->builder->options.problem->shape;
        reader->header_lines[binder->field - shape->fields] = reader->line;
    }
    if (!bind(reader, token)) {
        return 0;
    }
    if (token.size == LONGEST_TOKEN) {
        return fault_set(fault_of(reader), FAULT_INVALID_TEXT, "the value %s is too long",
                         quote(token).text);
    }
    reader->due = text_binder_mid_row(binder) ? ' ' : '\n';
    reader->last_value_line = reader->line;
    reader->values_on_line++;
    return token.size;
}

/* After a fault, reads on only to learn whether the text is one line, and of how many values. */
static size_t look_for_break(TextReader *reader, Bytes bytes) {
    for (size_t i = 0; i < bytes.size && !reader->seen_break; i++) {
        reader->seen_break = bytes.data[i] == '\n' || bytes.data[i] == '\r';
        reader->values_on_line += !reader->in_value && !is_space(bytes.data[i]);
        reader->in_value = !is_space(bytes.data[i]);
    }
    reader->parser.stopped = reader->seen_break || fault_is_ours(fault_of(reader));
    return bytes.size;
}

static size_t parse(Parser *parser, Bytes bytes, bool last) {
    TextReader *reader = CONTAINER_OF(parser, TextReader, parser);
    const Fault *fault = fault_of(reader);
    size_t used = 0;
    while (used < bytes.size && fault->kind == FAULT_NONE) {
        Bytes rest = bytes_after(bytes, used);
        size_t length = gap_length(rest);
        if (length > 0) {
            take_space(reader, bytes_first(rest, length));
        } else {
            length = take_token(reader, rest, last);
        }
        if (fault->kind != FAULT_NONE) {
            fail_at(reader, reader->line);
        } else if (length == 0) {
            return used;
        }
        used += length;
    }
    return fault->kind == FAULT_NONE ? used
                                     : used + look_for_break(reader, bytes_after(bytes, used));
}

Parser *text_reader_start(TextReader *reader, Builder *builder, size_t line) {
    *reader = (TextReader){.parser = {.parse = parse},
                           .strict = builder->options.level == LEVEL_CONTEST,
                           .line = line,
                           .last_value_line = line,
                           .seen_break = line > 1};
    text_binder_start(&reader->binder, builder);
    return &reader->parser;
}

/* Whether lost line breaks could explain the fault. Losing them joins the last value of each line
 * to the next, which spoils the header's last value and leaves too few values for it. */
static bool looks_glued(const TextReader *reader) {
    const TextBinder *binder = &reader->binder;
    if (reader->seen_break || reader->values_on_line < 3) {
        return false;
    }
    return binder->in_header ? text_binder_at_header_end(binder)
                             : reader->values_on_line < text_binder_fewest_values(binder);
}

bool text_reader_finish(TextReader *reader) {
    Fault *fault = fault_of(reader);
    if (fault->kind == FAULT_NONE && reader->binder.field) {
        text_binder_refuse_end(&reader->binder);
        bool line_is_whole = !reader->binder.in_header && !text_binder_mid_row(&reader->binder);
        fail_at(reader, reader->last_value_line + line_is_whole);
    } else if (fault->kind == FAULT_NONE && reader->strict && reader->due) {
        fault_set(fault, FAULT_LAYOUT, "the last line has no line break; it must end with LF");
        fail_at(reader, reader->line);
    }
    if (fault->line > 0 && looks_glued(reader)) {
        Fault cause = *fault;
        fault_set(fault, FAULT_INVALID_TEXT,
                  "%s. The text has no line breaks: if curl -d removed them, send the file with "
                  "--data-binary @file",
                  cause.detail);
        fail_at(reader, 1);
    }
    return fault->kind == FAULT_NONE;
}

size_t text_reader_line_of(const TextReader *reader, Place place) {
    const Builder *builder = reader->binder.builder;
    const Shape *shape = &builder->options.problem->shape;
    size_t row = place.index == NO_INDEX ? 0 : place.index;
    size_t member = 0;
    while (member + 1 < shape->count && strcmp(shape->fields[member].name, place.member) != 0) {
        row += field_rows(&shape->fields[member++], builder->instance);
    }
    /* An integer stands in the header, and so does the count of a list. */
    if (place.index == NO_INDEX && shape->fields[member].kind != FIELD_GRID) {
        return reader->header_lines[member];
    }
    for (size_t i = reader->anchor_count; i-- > 0;) {
        if (reader->anchors[i].row <= row) {
            return line_of_row(&reader->anchors[i], row);
        }
    }
    return 1;
}
