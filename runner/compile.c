#include "runner/compile.h"

#include <errno.h>
#include <unistr.h>

#include "api/base/clock.h"
#include "api/read/decoder.h"
#include "runner/java_names.h"
#include "runner/memory_file.h"
#include "runner/nobody.h"
#include "runner/toolchain.h"

static const Limits compiler_limits = {30 * SECOND, 1024 * MEBIBYTE, 32 * MEBIBYTE};

typedef struct {
    Sink sink;
    size_t size;
    char text[LONGEST_SOURCE / 2 * 3]; /* UTF-16 grows by half at most */
} SourceText;

static bool add_text(Sink *sink, Bytes bytes) {
    SourceText *source = CONTAINER_OF(sink, SourceText, sink);
    memcpy(source->text + source->size, bytes.data, bytes.size);
    source->size += bytes.size;
    return true;
}

/* A source in GBK or Latin-1 has such characters only in comments and prompts, since an answer is
 * ASCII. Each run of them becomes one underscore, which keeps the lines' numbers. */
static void reduce_to_ascii(SourceText *source) {
    size_t size = 0;
    for (size_t i = 0; i < source->size; i++) {
        bool ascii = (unsigned char)source->text[i] < 0x80;
        if (ascii || i + 1 == source->size || (unsigned char)source->text[i + 1] < 0x80) {
            source->text[size++] = (char)(ascii ? source->text[i] : '_');
        }
    }
    source->size = size;
}

/* The compiler gets the student's bytes, unless it would refuse how they were saved. */
static Bytes prepare(SourceText *source, const Language *language, Bytes saved) {
    source->sink.write = add_text;
    source->size = 0;
    Decoder decoder;
    decoder_start(&decoder, &source->sink, NULL);
    sink_write(&decoder.sink, saved);
    if (!decoder_finish(&decoder)) {
        return saved;
    }
    if (language->needs_utf8 && u8_check((const uint8_t *)source->text, source->size)) {
        reduce_to_ascii(source);
    }
    return (Bytes){source->text, source->size};
}

/* Sets `made` to the compiled file if the compiler succeeds. */
static bool run_compiler(Program *program, const char *tool, Bytes source, int *made,
                         RunResult *result, Message *why) {
    const Language *language = program->language;
    JavaNames names = language->id == LANGUAGE_JAVA
                          ? java_names(source)
                          : (JavaNames){path_print("%s", language->source_name)};
    Words command;
    words_clear(&command);
    WORDS_ADD(&command, "/bin/sh", "-c");
    bool lacks_main = language->id == LANGUAGE_JAVA && !names.main_class.text[0];
    words_print(&command, "cat > \"./$1\" || exit; %s%s", language->compile,
                lacks_main ? " && echo 'no class has a method main' >&2 && false" : "");
    WORDS_ADD(&command, tool, names.file.text, lacks_main ? "Main" : names.main_class.text);
    int input = memory_file_create(source);
    *made = memory_file_create(bytes_of(""));
    bool ran = input >= 0 && *made >= 0
                   ? run_once(program_setup(program, &command, compiler_limits),
                              (RunFiles){input, *made}, result, why)
                   : message_set(why, "cannot hold the source: %s", strerror(errno));
    close_if_open(&input);
    if (!ran || result->end != RUN_EXITED || result->code != 0) {
        close_if_open(made);
    }
    return ran;
}

/* A source is blamed only if the same toolchain compiles a trivial one. */
static bool check_toolchain(Program *program, const char *tool, Message *why) {
    int made = -1;
    RunResult result = {0};
    if (!run_compiler(program, tool, bytes_of(program->language->trivial), &made, &result, why)) {
        return false;
    }
    bool works = made >= 0;
    close_if_open(&made);
    return works || message_set(why, "%s cannot compile even a trivial program:\n%s", tool,
                                excerpt_both_ends(&result.errors, 3, 3).text);
}

static void keep_compiler_output(Program *program, const RunResult *result) {
    program->compile_error = true;
    program->compiler_output = result->errors;
    if (result->end != RUN_EXITED && result->end != RUN_SIGNALLED) {
        Message note;
        message_set(&note,
                    "The compiler was stopped. It may take %d seconds and %zu MiB, and make a "
                    "program of %zu MiB.\n",
                    (int)(compiler_limits.time / SECOND), compiler_limits.memory / MEBIBYTE,
                    compiler_limits.output / MEBIBYTE);
        excerpt_start(&program->compiler_output);
        sink_write(&program->compiler_output.sink, bytes_of(note.text));
    }
}

bool program_compile(Program *program, const Language *language, Bytes source, Message *why) {
    bool no_sandbox = program->options.no_sandbox;
    Path tool;
    if (!toolchain_find(language, no_sandbox && can_become_nobody(), &tool, why)) {
        return false;
    }
    program->from_source = true;
    program_set_language(program, language);
    program_set_environment(program, path_print("%s:", path_folder(tool.text).text).text);
    sandbox_show_installed(&program->sandbox, tool.text);

    SourceText text;
    RunResult result = {0};
    int made = -1;
    if (!run_compiler(program, tool.text, prepare(&text, language, source), &made, &result, why)) {
        return false;
    }
    if (made < 0) {
        keep_compiler_output(program, &result);
        return check_toolchain(program, tool.text, why);
    }
    program->file = made;
    if (language->add_options) {
        WORDS_ADD(&program->command, tool.text);
        language->add_options(&program->command, &program->limits);
        WORDS_ADD(&program->command, language->file_option);
    }
    words_print(&program->command, PROGRAM_FOLDER "%s", language->program_name);
    return true;
}
