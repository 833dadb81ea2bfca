/* Compiles a program, and tells the faults of its sources from the faults of the machine. */
#include <errno.h>
#include <stdlib.h>

#include "runner/bundle.h"
#include "runner/memory_file.h"
#include "runner/program.h"
#include "runner/sources.h"
#include "runner/toolchain.h"

/* Any array that fits the program's memory limit must compile. An initialised array is a part of
 * the compiled file. For an array of structs with default values, GCC writes out every member, and
 * the assembler then takes many times the array's size. */
static Limits compiler_limits(const Program *program) {
    size_t memory = program->limits.memory;
    return (Limits){.cpu_time = scaled_time(&program->options, 120 * SECOND),
                    .memory = size_max(1024 * MEBIBYTE, size_min(16 * memory, 4096 * MEBIBYTE)),
                    .output = memory + 64 * MEBIBYTE};
}

/* An error in a template names the student's line last, and a short chain keeps that line in sight.
 */
#define PLAIN_FLAGS "-w\n"
#define PLAIN_CPP_FLAGS PLAIN_FLAGS "-ftemplate-backtrace-limit=2\n"

/* These are only the checks and the warnings whose faults change results. */
#define SANITIZER_FLAGS                                                                            \
    "-O0\n-g\n-D_GLIBCXX_ASSERTIONS\n-fsanitize=address,bounds,signed-integer-overflow,"           \
    "integer-divide-by-zero,shift-exponent,float-cast-overflow,null,vla-bound\n"                   \
    "-Wreturn-type\n-Wno-error=return-type\n-Wformat\n-Wcomment\n-Wuninitialized\n-Wempty-body\n"
#define KEEP_WARNINGS                                                                              \
    "2>&1 | { grep -E '^[^/ ].*warning: .*-W(return|format|comment|uninit|empty|.*overflow)' || "  \
    ":; }"

/* The program's own text is dropped, up to the start of a report. Short frames keep the student's
 * frame in the part of the report that is read. */
#define SANITIZER_OPTIONS "halt_on_error=1:print_stacktrace=1:stack_trace_format='#%s:%l'"
static const char keep_report[] =
    "\"$0\" 2>&1 >/dev/null | LC_ALL=C sed -En "
    "'/runtime error: |ERROR: AddressSanitizer|Assertion .* failed|terminate called/,$p' | head "
    "-c 1900 >&2";

/* One try at compiling a program. */
typedef struct {
    const char *tool;
    Project *project;
    ProjectFile *entry;
    bool with_sanitizers;
    RunResult result;
    int bundle; /* of the files that are run, or -1 if the compiler has failed */
} Compilation;

static bool is_too_large(const RunResult *result) {
    return run_crashed(result) && excerpt_contains(&result->errors, "File size limit exceeded");
}

static bool was_stopped(const RunResult *result) {
    return !run_succeeded(result) && (!run_crashed(result) || is_too_large(result));
}

static bool project_contains(const Project *project, const char *text) {
    for (const ProjectFile *file = project->files; file < project->files + project->count; file++) {
        if (memmem(file->source.text.data, file->source.text.size, text, strlen(text))) {
            return true;
        }
    }
    return false;
}

/* Whether a compiler has failed because it was killed, or because the machine lacked something. A
 * shell passes on a signal as 128 plus the signal's number. A compiler quotes the sources, so words
 * that the sources hold prove nothing. */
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
                                        "Failed to start thread",
                                        "unable to create native thread"};
    const RunResult *result = &compilation->result;
    if (!run_crashed(result) || is_too_large(result)) {
        return false;
    }
    bool blamed = result->end == RUN_SIGNALLED || result->code > 128;
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        blamed |= excerpt_contains(&result->errors, signs[i]) &&
                  !project_contains(compilation->project, signs[i]);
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

/* The shell prints the compiler's product, then a NUL, and then what the linker has taken. */
static bool run_shell(const Program *program, const Dialect *dialect, Compilation *compilation,
                      int sources, int output, Fault *fault) {
    const char *product = languages[program->language].product;
    StringList arguments = {0};
    LIST_ADD(
        &arguments, "/bin/sh", "-c",
        string_print("out=$PWD entry=$1 options=$2 IFS='\n'; shift 2; set -f; export TMPDIR=$out; "
                     ": > linked; cd " PROGRAM_FOLDER " && { %s; } %s >&2 && cd \"$out\" && "
                     "%s%s printf '\\0' && cat linked",
                     dialect->compile, compilation->with_sanitizers ? KEEP_WARNINGS : "",
                     product ? "cat " : "", product ? string_print("%s &&", product) : ""),
        compilation->tool);
    const char *flags = compilation->with_sanitizers        ? SANITIZER_FLAGS
                        : program->language == LANGUAGE_CPP ? PLAIN_CPP_FLAGS
                                                            : PLAIN_FLAGS;
    add_compiler_arguments(compilation->project, compilation->entry, flags, &arguments);
    Command command = program_command(program, list_vector(&arguments), compiler_limits(program));
    command.is_compiler = true;
    command.bundle = sources;
    command.has_bundle = true;
    bool ran = run_once(command, (RunFiles){sources, output}, &compilation->result, fault) &&
               check_compiler_ran(program, compilation, fault);
    free(arguments.argz);
    return ran;
}

/* Cuts the linker's list from the end of the compiler's output, which leaves a bundle. */
static bool take_product(Compilation *compilation, const char *product, int output) {
    Bytes printed = file_map(output);
    if (!printed.data) {
        return false;
    }
    size_t end = (size_t)((const char *)memrchr(printed.data, '\0', printed.size) - printed.data);
    use_linked_sources(compilation->project, compilation->entry, bytes_after(printed, end));
    file_unmap(printed);
    return bundle_end_item(output, 0, product, end);
}

static bool run_compiler(const Program *program, const Dialect *dialect, Compilation *compilation,
                         Fault *fault) {
    const char *product = languages[program->language].product;
    project_use_only(compilation->project, compilation->entry);
    int sources = bundle_sources(compilation->project, compilation->entry, dialect->package_json);
    int output = memory_file_create(bytes_of(""));
    bool ready =
        sources >= 0 && output >= 0 && (!product || bundle_add(output, product, bytes_of("")));
    bool ran = ready && run_shell(program, dialect, compilation, sources, output, fault);
    compilation->bundle = -1;
    if (ran && run_succeeded(&compilation->result)) {
        ran = ready = !product || take_product(compilation, product, output);
        int *kept = product ? &output : &sources;
        compilation->bundle = *kept;
        *kept = -1;
    }
    if (!ready) {
        fault_set(fault, FAULT_CANNOT_RUN, "cannot hold the program's files: %s", strerror(errno));
    }
    close_if_open(&sources);
    close_if_open(&output);
    return ran;
}

/* A program is blamed only if the same toolchain compiles a trivial one. */
static bool check_toolchain(const Program *program, const char *tool, Fault *fault) {
    const Language *language = &languages[program->language];
    const char *name = string_print("main%s", language_extension(program->language));
    Bytes text = bytes_of(language->trivial);
    ProjectFile file = {name, name, .language = program->language, .source = {text},
                        .outline = source_outline(program->language, text)};
    Compilation trivial = {tool, &(Project){&file, 1}, &file};
    if (!run_compiler(program, &language->dialects[0], &trivial, fault)) {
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

static void write_command(Program *program, const char *tool, const Project *project,
                          const ProjectFile *entry) {
    const Language *language = &languages[program->language];
    if (language->add_options) {
        LIST_ADD(&program->arguments, tool);
        language->add_options(&program->arguments, &program->limits);
        LIST_ADD(&program->arguments, language->file_option);
    }
    if (program->language == LANGUAGE_PYTHON) {
        add_python_path(project, entry, &program->arguments, &program->environment);
    }
    LIST_ADD(
        &program->arguments,
        string_print(PROGRAM_FOLDER "%s", language->product ? language->product : entry->name));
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
        Compilation compilation = {tool, project, entry};
        if (!run_compiler(program, dialect, &compilation, fault)) {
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
        if (was_stopped(&compilation.result)) {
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
    Compilation compilation = {program->tool, &project, program->entry, true, .bundle = -1};
    bool built = program_open(copy, program->suite, &program->options, &fault) &&
                 run_compiler(program, program->dialect, &compilation, &fault);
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
