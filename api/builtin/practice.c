#include "api/builtin/practice.h"

#include <jansson.h>

#include "api/base/buffer.h"
#include "api/base/message.h"
#include "api/embedded/assets.h"
#include "api/read/input.h"
#include "api/write/answer.h"
#include "api/write/document.h"

static Bytes take_input(Bytes *rest) {
    const char *gap = memmem(rest->data, rest->size, "\n\n", 2);
    Bytes input = bytes_first(*rest, gap ? (size_t)(gap - rest->data) + 1 : rest->size);
    *rest = bytes_after(*rest, input.size + (gap != NULL));
    return input;
}

int practice_count(const Problem *problem) {
    int count = 0;
    for (Bytes rest = problem_file(problem->name, "practice.txt"); take_input(&rest).size > 0;) {
        count++;
    }
    return count;
}

Bytes practice_input(const Problem *problem, int index) {
    Bytes rest = problem_file(problem->name, "practice.txt");
    while (--index > 0) {
        take_input(&rest);
    }
    return take_input(&rest);
}

bool practice_start(const Problem *problem, int index, Memory *memory, Solver *solver,
                    Fault *fault) {
    ReadOptions options = {.problem = problem, .to_diagnose = true};
    return input_read(practice_input(problem, index), options, memory, solver, fault);
}

static bool practice_answer(const Problem *problem, int index, Memory *memory, Bytes *answer,
                            Fault *fault) {
    Solver solver;
    Stream *stream = practice_start(problem, index, memory, &solver, fault)
                         ? answer_stream(&solver, FORMAT_TEXT, memory, fault)
                         : NULL;
    return stream && stream_gather(stream, memory, answer, fault);
}

static void write_input(Buffer *text, const char *name, Bytes input, Bytes answer) {
    buffer_print(text, "Input %s:\n", name);
    buffer_add(text, input);
    buffer_print(text, "\nAnswer %s:\n", name);
    buffer_add(text, answer);
    buffer_print(text, "\n");
}

Stream *practice_stream(const Problem *problem, Format format, Memory *memory, Fault *fault) {
    Buffer *text = format == FORMAT_TEXT ? buffer_create(memory, fault) : NULL;
    json_t *inputs = format == FORMAT_JSON ? json_array() : NULL;
    bool going = true;
    for (int index = 1; index <= practice_count(problem) && going; index++) {
        Memory scratch = {0};
        Message name = message("p%d", index);
        Bytes input = practice_input(problem, index);
        Bytes answer;
        going = practice_answer(problem, index, &scratch, &answer, fault);
        if (going && text) {
            write_input(text, name.text, input, answer);
        } else if (going) {
            inputs =
                with_item(inputs, json_pack("{ss ss% ss%}", "name", name.text, "input", input.data,
                                            input.size, "answer", answer.data, answer.size));
        }
        memory_release(&scratch);
    }
    Stream *stream =
        format == FORMAT_JSON ? document_stream(inputs, memory, fault) : buffer_stream(text);
    return going ? stream : NULL;
}
