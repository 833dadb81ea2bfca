#include "api/read/json_walk.h"

#include "api/base/word.h"
#include "api/read/decoder.h"

enum { LOOK_AHEAD = 64 * 1024, STRING_PIECE = 4096, LONGEST_ESCAPE = 12 };

/* Each step returns the bytes that it used. 0 without a change of state means that it must wait. */

static bool visiting(const JsonWalk *walk) {
    return walk->fault->kind == FAULT_NONE;
}

static void count_lines(JsonWalk *walk, Bytes bytes) {
    for (size_t i = 0; i < bytes.size; i++) {
        walk->line += bytes.data[i] == '\n';
    }
}

static size_t stop(JsonWalk *walk) {
    walk->parser.stopped = true;
    if (walk->fault->kind == FAULT_INVALID_JSON && walk->fault->line == 0) {
        walk->fault->line = walk->line;
    }
    return 0;
}

static size_t unexpected(JsonWalk *walk, Bytes bytes, const char *expected) {
    bool after_comma = walk->state == AT_NAME || walk->state == AT_ITEM;
    const char *mistake = json_mistake(bytes.data[0], after_comma);
    if (mistake) {
        fault_set(walk->fault, FAULT_INVALID_JSON, "found %s", mistake);
    } else {
        fault_set(walk->fault, FAULT_INVALID_JSON, "expected %s, found %s", expected,
                  quote(bytes_first(bytes, 1)).text);
    }
    return stop(walk);
}

static size_t enter(JsonWalk *walk, WalkState state) {
    walk->state = state;
    return 1;
}

/* Returns NULL after stopping the walk. */
static json_t *load(JsonWalk *walk, Bytes bytes, size_t *length) {
    Fault fault = {0};
    Place place = {walk->name[0] ? walk->name : NULL, walk->index, NULL};
    json_t *value = json_value_load(bytes, place, length, &fault);
    count_lines(walk, bytes_first(bytes, *length));
    if (!value) {
        if (visiting(walk) || fault.kind == FAULT_INVALID_JSON) {
            *walk->fault = fault;
            fault_nest(walk->fault, fault.pointer[0] ? walk->outer_name : "");
        }
        stop(walk);
    }
    return value;
}

static size_t start(JsonWalk *walk, Bytes bytes) {
    const char *wanted = walk->visitor->wanted;
    if (bytes.data[0] == '{') {
        return enter(walk, AT_FIRST_NAME);
    }
    if (bytes.data[0] == '[') {
        fault_set(walk->fault, FAULT_WRONG_TYPE, "found an array; send %s", wanted);
        walk->bare_array = true;
        return enter(walk, AT_FIRST_ITEM);
    }
    size_t length = 0;
    json_t *value = load(walk, bytes, &length);
    /* A form or a text may start with a number, which is no reason to call it JSON. */
    if (!value || bytes_trim(bytes_after(bytes_first(bytes, PARSE_WINDOW_SIZE), length)).size > 0) {
        if (!is_text(bytes_first(bytes, 20))) {
            refuse_not_text(walk->fault);
        } else if (!json_mistake(bytes.data[0], false)) {
            fault_set(walk->fault, FAULT_INVALID_JSON, "the input starts with %s; send %s",
                      quote(bytes_first(bytes, 20)).text, wanted);
        }
        json_decref(value);
        return stop(walk);
    }
    fault_set(walk->fault, FAULT_WRONG_TYPE, "found %s; send %s",
              json_value_show(value, bytes_first(bytes, length)).text, wanted);
    json_decref(value);
    walk->state = AT_END;
    return length;
}

/* How much of a string can be decoded on its own: never half an escape, a surrogate pair or a
 * character. Sets `plain` if it needs no decoding. */
static size_t cut_string(Bytes bytes, bool *plain) {
    size_t at = 0;
    *plain = true;
    while (at < bytes.size && bytes.data[at] != '"') {
        unsigned char c = (unsigned char)bytes.data[at];
        if (at >= STRING_PIECE + ((c & 0xc0) == 0x80 ? 3 : 0)) {
            break;
        }
        *plain = *plain && c >= ' ' && c <= '~' && c != '\\';
        if (c != '\\') {
            at++;
            continue;
        }
        Bytes rest = bytes_after(bytes, at);
        bool pair = rest.size > 3 && strncasecmp(rest.data, "\\ud", 3) == 0 &&
                    strchr("89abAB", rest.data[3]);
        at += size_min(rest.size, pair ? LONGEST_ESCAPE : bytes_start_with(rest, "\\u") ? 6 : 2);
    }
    return at;
}

static void visit_name(JsonWalk *walk, Bytes name) {
    if (visiting(walk)) {
        walk->visitor->member(walk, name);
    }
    if (visiting(walk)) {
        name = bytes_first(name, MAX_NAME);
        memcpy(walk->name, name.data, name.size);
        walk->name[name.size] = '\0';
    }
    walk->state = AT_COLON;
}

static size_t name(JsonWalk *walk, Bytes bytes) {
    if (bytes.data[0] != '"') {
        return unexpected(walk, bytes, "a member's name in double quotes");
    }
    walk->name[0] = '\0';
    bool plain = false;
    Bytes inside = bytes_after(bytes, 1);
    size_t length = cut_string(inside, &plain);
    if (plain && length < inside.size && inside.data[length] == '"') {
        visit_name(walk, bytes_first(inside, length));
        return length + 2;
    }
    json_t *string = load(walk, bytes, &length);
    if (string) {
        visit_name(walk, (Bytes){json_string_value(string), json_string_length(string)});
    }
    json_decref(string);
    return length;
}

static size_t whole(JsonWalk *walk, Bytes bytes) {
    size_t length = 0;
    json_t *value = load(walk, bytes, &length);
    if (value && visiting(walk)) {
        walk->visitor->value(walk, value, bytes_first(bytes, length));
    }
    json_decref(value);
    return length;
}

static size_t close_value(JsonWalk *walk, size_t used) {
    walk->state = walk->bare_array ? AT_END : AFTER_VALUE;
    walk->index = NO_INDEX;
    walk->since_settled = 0;
    if (visiting(walk)) {
        walk->visitor->close(walk);
    }
    return used;
}

static size_t close_object(JsonWalk *walk) {
    bool nested = walk->nested;
    walk->nested = false;
    walk->outer_name[0] = '\0';
    return enter(walk, nested ? AFTER_VALUE : AT_END);
}

static size_t value(JsonWalk *walk, Bytes bytes) {
    char first = bytes.data[0];
    Take take = visiting(walk) ? walk->visitor->open(walk, first) : TAKE_WHOLE;
    if (first == '[' && (take == TAKE_ITEMS || !visiting(walk))) {
        walk->index = 0;
        return enter(walk, AT_FIRST_ITEM);
    }
    if (first == '{' && take == TAKE_MEMBERS) {
        walk->nested = true;
        memcpy(walk->outer_name, walk->name, sizeof walk->name);
        return enter(walk, AT_FIRST_NAME);
    }
    if (take != TAKE_PIECES || !visiting(walk)) {
        return close_value(walk, whole(walk, bytes));
    }
    walk->state = first == '"' ? IN_STRING : IN_OBJECT;
    return first == '"';
}

static size_t item(JsonWalk *walk, Bytes bytes, bool enough) {
    if (bytes.data[0] == ']') {
        return walk->state == AT_ITEM ? unexpected(walk, bytes, "a value") : close_value(walk, 1);
    }
    Consumed run = visiting(walk) ? walk->visitor->fast_path(walk, bytes) : (Consumed){0};
    if (run.records == 0) {
        if (!enough) {
            return 0;
        }
        run = (Consumed){whole(walk, bytes), 1, 0};
    }
    walk->index += run.records;
    walk->line += run.lines;
    walk->state = AFTER_ITEM;
    return run.bytes;
}

/* Takes eight bytes of a string, and marks each byte that needs a closer look: a quote, a
 * backslash, a control character or a byte outside ASCII. */
static uint64_t special_bytes(uint64_t word) {
    uint64_t printable = ((word & EVERY_BYTE(0x7f)) + EVERY_BYTE(0x80 - ' ')) & ~word;
    return (~printable & EVERY_BYTE(0x80)) | word_matches(word, '"') | word_matches(word, '\\');
}

/* The fast path: decodes ASCII, and the escapes of line breaks and tabs, into `text`. Returns the
 * bytes that it used. */
static size_t decode_ascii(Bytes bytes, char text[STRING_PIECE], size_t *size) {
    size_t at = 0;
    size_t out = 0;
    while (at + 8 <= size_min(bytes.size, STRING_PIECE)) {
        memcpy(text + out, bytes.data + at, 8);
        uint64_t special = special_bytes(word_load(bytes.data + at));
        if (!special) {
            at += 8;
            out += 8;
            continue;
        }
        size_t literal = (unsigned)__builtin_ctzll(special) / 8;
        at += literal;
        out += literal;
        int letter = bytes.data[at] == '\\' && at + 1 < bytes.size ? bytes.data[at + 1] : 0;
        if (letter != 'n' && letter != 'r' && letter != 't') {
            break;
        }
        text[out++] = (char)(letter == 'n' ? '\n' : letter == 'r' ? '\r' : '\t');
        at += 2;
    }
    *size = out;
    return at;
}

static size_t string_piece(JsonWalk *walk, Bytes bytes) {
    if (bytes.data[0] == '"') {
        return close_value(walk, 1);
    }
    char text[STRING_PIECE];
    Bytes decoded = {text, 0};
    size_t taken = decode_ascii(bytes, text, &decoded.size);
    if (taken > 0) {
        return walk->visitor->piece(walk, decoded) ? taken : stop(walk);
    }
    bool plain = false;
    Bytes piece = bytes_first(bytes, cut_string(bytes, &plain));
    size_t used = piece.size;
    json_t *string = NULL;
    if (!plain) {
        char quoted[STRING_PIECE + LONGEST_ESCAPE + 2] = {'"'};
        memcpy(quoted + 1, piece.data, used);
        quoted[used + 1] = '"';
        size_t length = 0;
        string = load(walk, (Bytes){quoted, used + 2}, &length);
        if (!string) {
            return 0;
        }
        piece = (Bytes){json_string_value(string), json_string_length(string)};
    }
    bool wanted = walk->visitor->piece(walk, piece);
    json_decref(string);
    return wanted ? used : stop(walk);
}

/* The fast path: passes whole words in which the object cannot end, and nothing but the number of
 * quotes and braces matters. Returns their length. */
static size_t skip_inside_object(JsonWalk *walk, Bytes bytes) {
    size_t at = 0;
    size_t depth = walk->depth;
    size_t lines = 0;
    uint64_t quoted = walk->quoted;
    for (; at + 16 < bytes.size && !walk->escaped; at += 16) {
        const char *text = bytes.data + at;
        WordPair opens = pair_matches(text, '{');
        WordPair closes = pair_matches(text, '}');
        /* In each byte, the number of quotes up to it, which is odd inside a string. */
        WordPair marks = pair_matches(text, '"') >> 7;
        uint64_t first = (marks[0] + quoted) * EVERY_BYTE(1);
        WordPair quotes = {first, (marks[1] + (first >> 56)) * EVERY_BYTE(1)};
        WordPair odd = pair_matches(text, '\\') | ((opens | closes) & quotes << 7);
        if ((odd[0] | odd[1]) || count_matches(closes) >= depth) {
            break;
        }
        quoted = quotes[1] >> 56 & 1;
        depth += count_matches(opens) - count_matches(closes);
        lines += count_matches(pair_matches(text, '\n'));
    }
    walk->depth = depth;
    walk->line += lines;
    walk->quoted = quoted;
    return at;
}

/* Follows the strings and the depth of one kind of bracket. */
static void pass_character(JsonWalk *walk, char c, char opening, char closing) {
    walk->line += c == '\n';
    if (walk->quoted) {
        walk->quoted = walk->escaped || c != '"';
        walk->escaped = !walk->escaped && c == '\\';
    } else {
        walk->quoted = c == '"';
        walk->depth += c == opening;
        walk->depth -= c == closing;
    }
}

static size_t pass_unwanted(JsonWalk *walk, Bytes bytes) {
    for (size_t used = 0; used < bytes.size;) {
        pass_character(walk, bytes.data[used++], '[', ']');
        if (walk->depth == 0 && !walk->quoted) {
            return close_value(walk, used);
        }
    }
    return bytes.size;
}

/* Call after each step, with the bytes that it used. */
static void notice_settled(JsonWalk *walk, size_t used) {
    bool between_pieces = walk->state == AFTER_ITEM || walk->state == IN_STRING;
    if (between_pieces && walk->visitor->is_settled && walk->visitor->is_settled(walk) &&
        (walk->since_settled += used) > LOOK_AHEAD) {
        walk->quoted = walk->state == IN_STRING;
        walk->depth = walk->state == AFTER_ITEM;
        walk->state = IN_UNWANTED;
    }
}

/* Only finds where the object ends. Whoever takes the pieces judges its syntax. */
static size_t object_piece(JsonWalk *walk, Bytes bytes) {
    size_t used = 0;
    do {
        used += skip_inside_object(walk, bytes_after(bytes, used));
        pass_character(walk, bytes.data[used++], '{', '}');
    } while (used < bytes.size && walk->depth > 0);
    if (!walk->visitor->piece(walk, bytes_first(bytes, used))) {
        return stop(walk);
    }
    return walk->depth == 0 ? close_value(walk, used) : used;
}

/* `enough` says that a value which starts here can be seen whole, unless it is too long. */
static size_t step(JsonWalk *walk, Bytes bytes, bool enough) {
    char c = bytes.data[0];
    switch (walk->state) {
    case AT_START:
        return enough || c == '{' ? start(walk, bytes) : 0;
    case AT_FIRST_NAME:
    case AT_NAME:
        if (c == '}' && walk->state == AT_FIRST_NAME) {
            return close_object(walk);
        }
        return enough ? name(walk, bytes) : 0;
    case AT_COLON:
        return c == ':' ? enter(walk, AT_VALUE) : unexpected(walk, bytes, "a colon");
    case AT_VALUE:
        return enough ? value(walk, bytes) : 0;
    case AFTER_VALUE:
        if (c == ',' || c == '}') {
            return c == ',' ? enter(walk, AT_NAME) : close_object(walk);
        }
        return unexpected(walk, bytes, "a comma or }");
    case AT_FIRST_ITEM:
    case AT_ITEM:
        return item(walk, bytes, enough);
    case AFTER_ITEM:
        if (c == ',' || c == ']') {
            return c == ',' ? enter(walk, AT_ITEM) : close_value(walk, 1);
        }
        return unexpected(walk, bytes, "a comma or ]");
    case IN_STRING:
        return enough ? string_piece(walk, bytes) : 0;
    case IN_OBJECT:
        return object_piece(walk, bytes);
    case IN_UNWANTED:
        return pass_unwanted(walk, bytes);
    default:
        return c == CTRL_Z && !walk->strict
                   ? 1
                   : unexpected(walk, bytes, "nothing after the JSON document");
    }
}

static size_t parse(Parser *parser, Bytes bytes, bool last) {
    JsonWalk *walk = CONTAINER_OF(parser, JsonWalk, parser);
    Bytes rest = bytes;
    while (rest.size > 0 && !parser->stopped) {
        WalkState before = walk->state;
        bool refused = !visiting(walk);
        size_t used = 1;
        bool between_tokens = before != IN_STRING && before != IN_OBJECT && before != IN_UNWANTED;
        if (between_tokens && is_json_space(rest.data[0])) {
            walk->line += rest.data[0] == '\n';
        } else {
            used = step(walk, rest, last || rest.size >= PARSE_WINDOW_SIZE);
        }
        rest = bytes_after(rest, used);
        notice_settled(walk, used);
        walk->since_fault += refused ? used : 0;
        if (walk->since_fault > LOOK_AHEAD || fault_is_ours(walk->fault)) {
            stop(walk);
        } else if (used == 0 && walk->state == before) {
            break;
        }
    }
    if (last && !parser->stopped && walk->state != AT_END) {
        fault_set(walk->fault, FAULT_INVALID_JSON,
                  "the JSON ends too soon; a quote, bracket or brace is still open");
        stop(walk);
    }
    return bytes.size - rest.size;
}

void json_walk_start(JsonWalk *walk, const JsonVisitor *visitor, size_t line, Fault *fault) {
    *walk = (JsonWalk){.parser = {.parse = parse},
                       .visitor = visitor,
                       .fault = fault,
                       .line = line,
                       .index = NO_INDEX};
}
