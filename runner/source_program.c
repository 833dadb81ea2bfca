/* Makes a program of its sources: finds the dialect that accepts them, and the command to run. */
#include "runner/compiler.h"
#include "runner/memory_file.h"
#include "runner/sources.h"
#include "runner/toolchain.h"

/* The program's own text is dropped, up to the start of a report. Short frames keep the student's
 * frame in the part of the report that is read. */
#define SANITIZER_OPTIONS "halt_on_error=1:print_stacktrace=1:stack_trace_format='#%s:%l'"
static const char keep_report[] =
    "\"$0\" 2>&1 >/dev/null | LC_ALL=C sed -En "
    "'/runtime error: |ERROR: AddressSanitizer|Assertion .* failed|terminate called/,$p' | head "
    "-c 1900 >&2";

/* A program is blamed only if the same toolchain compiles a trivial one. */
static bool check_toolchain(const Program *program, const char *tool, Fault *fault) {
    const Language *language = &languages[program->language];
    Compilation trivial = {tool, &language->dialects[0]};
    if (!compile_text(program, language->trivial, &trivial, fault)) {
        return false;
    }
    if (trivial.bundle < 0) {
        return fault_set(fault, FAULT_CANNOT_RUN,
                         "%s cannot compile even a trivial program:\n%.700s", tool,
                         excerpt_both_ends(&trivial.result.errors, 3, 3).text);
    }
    close_if_open(&trivial.bundle);
    return true;
}

/* Puts solverd's own notes in front of what the compiler has said. */
static void write_compiler_output(Program *program, const Project *project,
                                  const RunResult *result) {
    Sink *output = &program->compiler_output.sink;
    excerpt_start(&program->compiler_output);
    for (const ProjectFile *file = project->files; file < project->files + project->count; file++) {
        if (file->is_used && !file->source.is_utf8) {
            Message note =
                message("Some characters of %s cannot be read. The file should be saved as "
                        "UTF-8.\n",
                        file->path);
            sink_write(output, bytes_of(note.text));
            program->has_stand_ins |= file->source.has_stand_ins;
        }
    }
    if (compiler_was_stopped(result)) {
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

static void write_command(Program *program, const char *tool, const Project *project,
                          const ProjectFile *entry) {
    const Language *language = &languages[program->language];
    if (language->add_options) {
        LIST_ADD(&program->arguments, tool);
        language->add_options(&program->arguments, &program->limits);
    }
    if (program->language == LANGUAGE_PYTHON) {
        add_python_path(project, entry, &program->arguments, &program->environment);
    }
    if (program->language == LANGUAGE_JAVA) {
        /* In any other locale, the JVM cannot find a class whose name is not ASCII. */
        LIST_ADD(&program->environment, "LANG=C.UTF-8");
        LIST_ADD(&program->arguments, "-cp", PROGRAM_FOLDER, entry->outline.main_class);
    } else {
        LIST_ADD(&program->arguments,
                 string_print(PROGRAM_FOLDER "%s", language->runs_sources ? entry->name : "main"));
    }
}

/* Tries each dialect in turn. If none accepts the program, the student sees the first one's errors.
 */
bool program_compile(Program *program, Project *project, ProjectFile *entry, Fault *fault) {
    const char *tool = toolchain_find(entry->language, runs_as_nobody(&program->options), fault);
    if (!tool) {
        return false;
    }
    program->from_source = true;
    program->tool = tool;
    program->project = *project;
    program->entry = entry;
    program_set_language(program, entry->language);
    program_set_environment(program, string_print("%s:", path_folder(tool)));
    sandbox_show_installed(&program->sandbox, tool);

    const Dialect *dialects = languages[entry->language].dialects;
    for (const Dialect *dialect = dialects; dialect->compile; dialect++) {
        Compilation compilation = {tool, dialect, project, entry};
        if (!run_compiler(program, &compilation, fault)) {
            return false;
        }
        if (dialect == dialects) {
            write_compiler_output(program, project, &compilation.result);
        }
        if (compilation.bundle >= 0) {
            program->bundle = compilation.bundle;
            program->dialect = dialect;
            write_command(program, tool, project, entry);
            return true;
        }
        if (compiler_was_stopped(&compilation.result)) {
            break;
        }
    }
    program->compile_error = true;
    return check_toolchain(program, tool, fault);
}

/* A sanitizer takes memory of its own, and several times as much for each allocation. */
bool program_sanitize(const Program *program, Program *copy, Excerpt *warnings) {
    Fault fault = {0};
    Project project = program->project;
    Compilation compilation = {program->tool, program->dialect, &project, program->entry,
                               true,          .bundle = -1};
    bool built = program_open(copy, program->suite, &program->options, &fault) &&
                 run_compiler(program, &compilation, &fault);
    *warnings = compilation.result.errors;
    copy->bundle = compilation.bundle;
    copy->from_source = true;
    program_set_language(copy, program->language);
    copy->limits.cpu_time = INT64_MAX;
    copy->limits.memory += 512 * MEBIBYTE;
    program_set_environment(copy, "");
    sandbox_show_installed(&copy->sandbox, program->tool);
    LIST_ADD(&copy->environment, "UBSAN_OPTIONS=" SANITIZER_OPTIONS,
             "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:new_delete_type_"
             "mismatch=0:" SANITIZER_OPTIONS);
    LIST_ADD(&copy->arguments, "/bin/sh", "-c", keep_report, program->arguments.argz);
    return built && copy->bundle >= 0;
}
