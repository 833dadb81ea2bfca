#include "runner/compiler.h"

#include <errno.h>
#include <stdlib.h>

#include "runner/bundle.h"
#include "runner/memory_file.h"
#include "runner/sources.h"

/* Any array that fits the program's memory limit must compile. An initialised array is a part of
 * the compiled file. For an array of structs with default values, GCC writes out every member, and
 * the assembler then takes many times the array's size. */
static Limits compiler_limits(const Program *program, size_t memory) {
    return (Limits){.cpu_time = scaled_time(&program->options, 120 * SECOND),
                    .memory = size_max(1024 * MEBIBYTE, size_min(16 * memory, 4096 * MEBIBYTE)),
                    .output = memory + 64 * MEBIBYTE};
}

/* An error in a template names the student's line last, and a short chain keeps that line in sight.
 */
#define PLAIN_FLAGS "-w\n"
#define PLAIN_CPP_FLAGS PLAIN_FLAGS "-ftemplate-backtrace-limit=2\n"

/* These flags turn on only the checks and the warnings whose faults change a program's results. */
#define SANITIZER_FLAGS                                                                            \
    "-O0\n-g\n-D_GLIBCXX_ASSERTIONS\n-fsanitize=address,bounds,signed-integer-overflow,"           \
    "integer-divide-by-zero,shift-exponent,float-cast-overflow,null,vla-bound\n"                   \
    "-Wreturn-type\n-Wno-error=return-type\n-Wformat\n-Wcomment\n-Wuninitialized\n-Wempty-body\n"
#define KEEP_WARNINGS                                                                              \
    "2>&1 | { grep -E '^[^/ ].*warning: .*-W(return|format|comment|uninit|empty|.*overflow)' || "  \
    ":; }"

static bool is_too_large(const RunResult *result) {
    return run_crashed(result) && excerpt_contains(&result->errors, "File size limit exceeded");
}

bool compiler_was_stopped(const RunResult *result) {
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

/* How the shell is to be run for a compilation. */
typedef struct {
    const char *commands; /* of the dialect */
    size_t memory;        /* of the program that is being made */
    int cached;           /* the file of the cache's item, or -1 */
} Script;

/* The shell prints the compiler's product as a bundle. */
static const char *script_text(const Program *program, Script script, bool with_sanitizers) {
    const char *commands = string_print("cd " PROGRAM_FOLDER " && { %s; } %s >&2", script.commands,
                                        with_sanitizers ? KEEP_WARNINGS : "");
    if (!languages[program->language].runs_sources) {
        commands = string_print("mkdir product && %s && find \"$out/product\" -type f "
                                "-printf '%%P\\0%%s\\0' ! -empty -exec cat {} ';'",
                                commands);
    }
    return string_print(
        "out=$PWD cached=$1 entry=$2 options=$3 IFS='\n'; shift 3; set -f; export TMPDIR=$out; %s",
        commands);
}

/* The cache's item is the shell's standard input. */
static bool run_shell(const Program *program, Script script, Compilation *compilation, int sources,
                      int output, Fault *fault) {
    StringList arguments = {0};
    LIST_ADD(&arguments, "/bin/sh", "-c",
             script_text(program, script, compilation->with_sanitizers), compilation->tool,
             script.cached >= 0 ? "/dev/stdin" : "");
    const char *flags = compilation->with_sanitizers        ? SANITIZER_FLAGS
                        : program->language == LANGUAGE_CPP ? PLAIN_CPP_FLAGS
                                                            : PLAIN_FLAGS;
    add_compiler_arguments(compilation->project, compilation->entry, flags, &arguments);
    Command command =
        program_command(program, list_vector(&arguments), compiler_limits(program, script.memory));
    command.is_compiler = true;
    command.bundle = sources;
    command.has_bundle = true;
    RunFiles files = {script.cached >= 0 ? script.cached : sources, output};
    bool ran = run_once(command, files, &compilation->result, fault) &&
               check_compiler_ran(program, compilation, fault);
    free(arguments.argz);
    return ran;
}

/* Marks the sources that the linker has taken. Fails unless the product is whole, and has a file to
 * run. */
static bool read_product(Compilation *compilation, int output, Fault *fault) {
    Bytes product = file_map(output);
    bool has_program = false;
    const char *name = NULL;
    Bytes content;
    for (Bytes rest = product; rest.size > 0;) {
        if (!bundle_next(&rest, &name, &content)) {
            has_program = false;
            break;
        }
        if (strcmp(name, LINKED_LIST) == 0) {
            use_linked_sources(compilation->project, compilation->entry, content);
        } else {
            has_program = true;
        }
    }
    file_unmap(product);
    return has_program ||
           fault_set(fault, FAULT_CANNOT_RUN,
                     "the compiler has reported no error, but its program is missing or cut short");
}

static bool run_script(const Program *program, Script script, Compilation *compilation,
                       Fault *fault) {
    project_use_only(compilation->project, compilation->entry);
    compilation->bundle = -1;
    int sources = bundle_sources(compilation->project, compilation->entry,
                                 compilation->dialect->package_json);
    int output = sources >= 0 ? memory_file_create(bytes_of("")) : -1;
    bool ran = output >= 0 ? run_shell(program, script, compilation, sources, output, fault)
                           : fault_set(fault, FAULT_CANNOT_RUN,
                                       "cannot hold the program's files: %s", strerror(errno));
    if (ran && run_succeeded(&compilation->result)) {
        bool runs_sources = languages[program->language].runs_sources;
        int *kept = runs_sources ? &sources : &output;
        ran = runs_sources || read_product(compilation, output, fault);
        if (ran) {
            compilation->bundle = *kept;
            *kept = -1;
        }
    }
    close_if_open(&sources);
    close_if_open(&output);
    return ran;
}

static bool run_script_on_text(const Program *program, Script script, const char *text,
                               Compilation *compilation, Fault *fault) {
    const char *name = string_print("main%s", language_extension(program->language));
    ProjectFile *file = pool_take(1, sizeof *file);
    *file = (ProjectFile){name, name, .language = program->language, .source = {bytes_of(text)},
                          .outline = source_outline(program->language, bytes_of(text))};
    compilation->project = pool_take(1, sizeof(Project));
    *compilation->project = (Project){file, 1};
    compilation->entry = file;
    return run_script(program, script, compilation, fault);
}

bool compile_text(const Program *program, const char *text, Compilation *compilation,
                  Fault *fault) {
    Script script = {compilation->dialect->compile, program->limits.memory, -1};
    return run_script_on_text(program, script, text, compilation, fault);
}

/* Nothing of the student's takes part, and a failure here is nobody's fault. After trouble with the
 * machine, the item is left for a later worker to make. */
static void make_cache_item(const Program *program, CacheItem item, Compilation making) {
    Script script = {making.dialect->make_item, 256 * MEBIBYTE, -1};
    if (!run_script_on_text(program, script, languages[program->language].cache_source, &making,
                            &(Fault){0})) {
        return;
    }
    Bytes product = making.bundle >= 0 ? file_map(making.bundle) : (Bytes){0};
    Bytes rest = product;
    Bytes content;
    const char *name = NULL;
    compiler_cache_store(item, bundle_next(&rest, &name, &content) ? content : bytes_of(""));
    file_unmap(product);
    close_if_open(&making.bundle);
}

/* The file of the item that this compilation can use, or -1. */
static int find_cache_item(const Program *program, const Compilation *compilation) {
    const Dialect *dialect = compilation->dialect;
    CacheItem item = compilation->with_sanitizers ? dialect->sanitized_item : dialect->item;
    if (program->language == LANGUAGE_CPP && !compilation->entry->outline.starts_with_all_headers) {
        return -1;
    }
    if (compiler_cache_claim(item)) {
        make_cache_item(program, item, *compilation);
    }
    return compiler_cache_find(item);
}

/* Whether the compiler has failed in a way that the cache cannot have caused. */
static bool blames_sources(const RunResult *result) {
    return result->end == RUN_OVER_CPU_TIME ||
           (result->end == RUN_EXITED && excerpt_contains(&result->errors, " error: ") &&
            !excerpt_contains(&result->errors, "fatal error: ") &&
            !excerpt_contains(&result->errors, "internal compiler error: "));
}

/* No mark may depend on the cache. So any unusual failure with an item is tried again without. */
bool run_compiler(const Program *program, Compilation *compilation, Fault *fault) {
    Script script = {compilation->dialect->compile, program->limits.memory,
                     find_cache_item(program, compilation)};
    if (script.cached >= 0 && run_script(program, script, compilation, &(Fault){0}) &&
        (compilation->bundle >= 0 || blames_sources(&compilation->result))) {
        return true;
    }
    script.cached = -1;
    return run_script(program, script, compilation, fault);
}
