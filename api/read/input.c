#include "api/read/input.h"

#include "api/read/decoder.h"
#include "api/read/json_reader.h"
#include "api/read/text_reader.h"

struct Input {
    Parser parser; /* skips leading white space, then stands in for `reader` */
    Parser *reader;
    Format format;
    size_t line;
    char previous; /* the last leading white space character, or 0 */
    Builder builder;
    union {
        JsonReader json;
        TextReader text;
    };
    Decoder decoder;
    ParseWindow window; /* last: it is large, and need not be zeroed */
};

static void refuse_layout(Input *input, const char *detail) {
    fault_set(input->builder.fault, FAULT_LAYOUT, "%s", detail);
    input->builder.fault->line = 1;
    input->parser.stopped = true;
}

/* The first character decides the format. Content-Type cannot: curl calls everything a form. */
static void choose_reader(Input *input, char first) {
    const ReadOptions *options = &input->builder.options;
    bool leads_utf8 = (unsigned char)first >= 0xc2 && (unsigned char)first <= 0xf4;
    bool text = is_digit(first) || first == '-' || first == '+' || leads_utf8 || first == '\v' ||
                first == '\f';
    bool strict = options->level == LEVEL_CONTEST;
    if (!text && options->text_only) {
        refuse_layout(input,
                      "a judge's input file must be the contest's text, starting with a number");
    } else if (text && strict && input->decoder.encoding != ENCODING_UTF8) {
        refuse_layout(input,
                      "the text starts with a byte order mark (BOM); save it as plain ASCII");
    } else if (text && strict && input->previous) {
        refuse_layout(input, "the text starts with white space; it must start with a value");
    } else if (text) {
        input->format = FORMAT_TEXT;
        input->reader = text_reader_start(&input->text, &input->builder, input->line);
    } else {
        input->reader = json_reader_start(&input->json, &input->builder, input->line);
    }
}

static size_t parse(Parser *parser, Bytes bytes, bool last) {
    Input *input = CONTAINER_OF(parser, Input, parser);
    size_t used = 0;
    while (!input->reader && !parser->stopped && used < bytes.size) {
        char c = bytes.data[used];
        if (is_json_space(c)) {
            input->line += c == '\r' || (c == '\n' && input->previous != '\r');
            input->previous = c;
            used++;
        } else {
            choose_reader(input, c);
        }
    }
    if (input->reader) {
        if (!input->reader->stopped) {
            used += input->reader->parse(input->reader, bytes_after(bytes, used), last);
        }
        parser->stopped = input->reader->stopped;
    }
    return used;
}

MemoryNeed input_need(const ReadOptions *options) {
    size_t own = sizeof(Input) + options->problem->shape.size;
    MemoryNeed lists = builder_need(options);
    return (MemoryNeed){own, own + lists.usual, own + lists.most};
}

Input *input_open(const ReadOptions *options, Memory *memory, Fault *fault) {
    Input *input = memory_enlarge(memory, NULL, 1, sizeof *input, fault);
    void *instance = input ? memory_take(memory, 1, options->problem->shape.size, fault) : NULL;
    if (!instance) {
        return NULL;
    }
    memset(input, 0, offsetof(Input, window));
    input->parser.parse = parse;
    input->line = 1;
    input->builder =
        (Builder){.options = *options, .instance = instance, .memory = memory, .fault = fault};
    parse_window_start(&input->window, &input->parser);
    decoder_start(&input->decoder, &input->window.sink, fault);
    return input;
}

Sink *input_sink(Input *input) {
    return &input->decoder.sink;
}

/* The group's check takes the solver's place in memory, so the solver is started anew. */
static bool keeps_to_group(Solver *solver, const TestGroup *group, Fault *fault) {
    if (!group) {
        return true;
    }
    const TestSet *set = solver->problem->tests;
    solver_stop(solver);
    return set->check_group(solver->instance, (size_t)(group - set->groups), solver->memory,
                            fault) &&
           solver_restart(solver, fault);
}

static bool start_solver(Input *input, Solver *solver, Fault *fault) {
    const Builder *builder = &input->builder;
    *solver = (Solver){builder->options.problem, builder->instance, builder->memory};
    if (solver_start(solver, builder->options.level, fault) &&
        keeps_to_group(solver, builder->options.group, fault)) {
        return true;
    }
    if (input->format == FORMAT_TEXT && fault->place.member) {
        fault->line = text_reader_line_of(&input->text, fault->place);
    }
    return false;
}

/* A validator reports the first fault, and a rule may be broken above the line that is unreadable.
 */
static void prefer_earlier_fault(Input *input) {
    Fault *fault = input->builder.fault;
    Fault earlier = {0};
    Solver solver;
    input->builder.options.group = NULL; /* it cannot judge a part of an input */
    if (fault->line > 1 && !input->text.binder.in_header &&
        !start_solver(input, &solver, &earlier) && earlier.line > 0 &&
        earlier.line <= fault->line) {
        *fault = earlier;
    }
}

bool input_finish(Input *input, Solver *solver) {
    Builder *builder = &input->builder;
    if (!decoder_finish(&input->decoder)) {
        return false;
    }
    parse_window_finish(&input->window);
    if (!input->reader) {
        return builder->fault->kind == FAULT_NONE &&
               fault_set(builder->fault, FAULT_EMPTY_BODY,
                         "the input is empty; send a JSON object or the contest's text input");
    }
    if (input->format == FORMAT_JSON && !json_reader_finish(&input->json)) {
        return false;
    }
    if (input->format == FORMAT_TEXT && !text_reader_finish(&input->text)) {
        if (builder->options.level == LEVEL_CONTEST) {
            prefer_earlier_fault(input);
        }
        return false;
    }
    return builder_expect_solver(builder) && start_solver(input, solver, builder->fault);
}

bool input_read(Bytes bytes, ReadOptions options, Memory *memory, Solver *solver, Fault *fault) {
    options.max_length = bytes.size;
    Input *input = input_open(&options, memory, fault);
    if (!input) {
        return false;
    }
    input_sink(input)->write(input_sink(input), bytes);
    return input_finish(input, solver);
}
