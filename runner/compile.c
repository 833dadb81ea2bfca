/* Compiles a source, and tells the source's faults from the machine's. */
#include <errno.h>

#include "runner/encoding.h"
#include "runner/entry_point.h"
#include "runner/memory_file.h"
#include "runner/nobody.h"
#include "runner/program.h"
#include "runner/toolchain.h"

/* Any array that fits the program's memory limit must compile. An initialised array is a part of
 * the compiled file. For an array of structs with default values, GCC writes out every member, and
 * the assembler then takes many times the array's size. */
static Limits compiler_limits(const Program *program) {
    size_t memory = program->limits.memory;
    return (Limits){.cpu_time = scaled_time(&program->options, 120 * SECOND),
                    .memory = size_max(1024 * MEBIBYTE, 16 * memory),
                    .output = memory + 64 * MEBIBYTE};
}

/* One try at compiling a source. */
typedef struct {
    const char *tool;
    Bytes source;
    RunResult result;
    int file; /* the compiled program, or -1 if the compiler has failed */
} Compilation;

static bool is_too_large(const RunResult *result) {
    return run_crashed(result) && excerpt_contains(&result->errors, "File size limit exceeded");
}

static bool was_stopped(const RunResult *result) {
    return !run_succeeded(result) && (!run_crashed(result) || is_too_large(result));
}

/* Whether a compiler has failed because it was killed, or because the machine lacked something. A
 * shell passes on a signal as 128 plus the signal's number. A compiler quotes the source, so words
 * that the source holds prove nothing. */
static bool blames_machine(const Compilation *compilation) {
    static const char *const signs[] = {"signal terminated program",
                                        "terminated with signal",
                                        "failed due to signal",
                                        "No space left on device",
                                        "Disk quota exceeded",
                                        "Input/output error",
                                        "Cannot allocate memory",
                                        "Too many open files",
                                        "Cannot fork",
                                        "Resource temporarily unavailable",
                                        "pthread_create",
                                        "unable to create native thread"};
    const RunResult *result = &compilation->result;
    if (!run_crashed(result) || is_too_large(result)) {
        return false;
    }
    bool blamed = result->end == RUN_SIGNALLED || result->code > 128;
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        blamed |=
            excerpt_contains(&result->errors, signs[i]) &&
            !memmem(compilation->source.data, compilation->source.size, signs[i], strlen(signs[i]));
    }
    return blamed;
}

static bool check_compiler_ran(const Program *program, const Compilation *compilation,
                               Fault *fault) {
    const RunResult *result = &compilation->result;
    if (blames_machine(compilation) || result->end == RUN_OVER_SLEEP) {
        return fault_set(fault, FAULT_CANNOT_RUN,
                         "the compiler was killed, or the machine lacks something (%s)\n%.700s",
                         run_message(result).text, excerpt_both_ends(&result->errors, 3, 3).text);
    }
    return result->end != RUN_OVER_CPU_TIME || check_machine_speed(&program->options, fault);
}

/* The source arrives on the shell's standard input, and the program leaves on its output. */
static bool run_compiler(Program *program, const Dialect *dialect, Compilation *compilation,
                         Fault *fault) {
    EntryPoint entry = source_entry(program->language->id, compilation->source);
    const char *arguments[] = {"/bin/sh",
                               "-c",
                               string_print("cat > \"./$1\" || exit; { %s; } >&2 && cat %s",
                                            dialect->compile, dialect->program_name),
                               compilation->tool,
                               entry.file_name ? entry.file_name : dialect->source_name,
                               entry.entry,
                               NULL};
    Command command = program_command(program, (char *const *)arguments, compiler_limits(program));
    command.is_compiler = true;
    RunFiles files = {memory_file_create(compilation->source), memory_file_create(bytes_of(""))};
    bool ran =
        files.input >= 0 && files.output >= 0
            ? run_once(command, files, &compilation->result, fault) &&
                  check_compiler_ran(program, compilation, fault)
            : fault_set(fault, FAULT_CANNOT_RUN, "cannot hold the source: %s", strerror(errno));
    close_if_open(&files.input);
    if (!ran || !run_succeeded(&compilation->result)) {
        close_if_open(&files.output);
    }
    compilation->file = files.output;
    return ran;
}

/* A source is blamed only if the same toolchain compiles a trivial source. */
static bool check_toolchain(Program *program, const char *tool, Fault *fault) {
    Compilation trivial = {tool, bytes_of(program->language->trivial)};
    if (!run_compiler(program, &program->language->dialects[0], &trivial, fault)) {
        return false;
    }
    if (trivial.file < 0) {
        return fault_set(fault, FAULT_CANNOT_RUN,
                         "%s cannot compile even a trivial program:\n%.700s", tool,
                         excerpt_both_ends(&trivial.result.errors, 3, 3).text);
    }
    close_if_open(&trivial.file);
    return true;
}

/* Puts solverd's own note in front of what the compiler has said. */
static void write_compiler_output(Program *program, const SourceText *source,
                                  const RunResult *result) {
    Sink *output = &program->compiler_output.sink;
    excerpt_start(&program->compiler_output);
    if (!source->is_utf8) {
        sink_write(output, bytes_of("Some characters of the source cannot be read. It should be "
                                    "saved as UTF-8.\n"));
    }
    if (was_stopped(result)) {
        const Limits *limits = &result->limits;
        Message note = message("The compiler was stopped. It may take %g seconds and %zu MiB, and "
                               "make a program of %zu MiB.\n",
                               (double)limits->cpu_time / SECOND, limits->memory / MEBIBYTE,
                               limits->output / MEBIBYTE);
        sink_write(output, bytes_of(note.text));
    } else if (!run_succeeded(result)) {
        sink_write(output,
                   (Bytes){result->errors.start, size_min(result->errors.total, EXCERPT_SIZE)});
    }
}

/* Tries each dialect in turn. If none accepts the source, the student sees the first one's errors.
 */
static bool compile_text(Program *program, const char *tool, const SourceText *source,
                         Fault *fault) {
    const Dialect *dialects = program->language->dialects;
    for (const Dialect *dialect = dialects; dialect->compile; dialect++) {
        Compilation compilation = {tool, source->text};
        if (!run_compiler(program, dialect, &compilation, fault)) {
            return false;
        }
        if (dialect == dialects) {
            write_compiler_output(program, source, &compilation.result);
        }
        if (compilation.file >= 0) {
            program->file = compilation.file;
            program->file_name = dialect->program_name;
            program->has_stand_ins = source->has_stand_ins;
            return true;
        }
        if (was_stopped(&compilation.result)) {
            break;
        }
    }
    program->compile_error = true;
    return check_toolchain(program, tool, fault);
}

bool program_compile(Program *program, const Language *language, Bytes source, Fault *fault) {
    bool as_nobody = program->options.no_sandbox && can_become_nobody();
    const char *tool = toolchain_find(language, as_nobody, fault);
    if (!tool) {
        return false;
    }
    program->from_source = true;
    program_set_language(program, language);
    program_set_environment(program, string_print("%s:", path_folder(tool)));
    sandbox_show_installed(&program->sandbox, tool);

    Memory memory = {0};
    SourceText text;
    bool compiled = source_decode(language, source, &memory, &text, fault) &&
                    compile_text(program, tool, &text, fault);
    memory_release(&memory);
    if (!compiled || program->compile_error) {
        return compiled;
    }
    if (language->add_options) {
        LIST_ADD(&program->arguments, tool);
        language->add_options(&program->arguments, &program->limits);
        LIST_ADD(&program->arguments, language->file_option);
    }
    LIST_ADD(&program->arguments, string_print(PROGRAM_FOLDER "%s", program->file_name));
    return true;
}
