#include "cli/problem/validator.h"

#include <argz.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/problem/programs.h"
#include "runner/bundle.h"
#include "runner/memory_file.h"
#include "runner/paths.h"
#include "runner/toolchain.h"

enum { EXIT_ACCEPTED = 42, EXIT_WRONG_ANSWER = 43 };

/* A validator with its own scripts is built in a copy of its folder, which then travels as a tar.
 */
#define ARCHIVE "validator.tar"
static const char build_script[] =
    "{ cp -R " PROGRAM_FOLDER "\"$0\"/* . && chmod -R u+w ./* && "
    "{ [ ! -e build ] || ./build; } && { [ -x run ] || ! echo 'there is no script run'; }; } >&2 "
    "&& tar -c ./*";
static const char run_script[] =
    "tar -x --no-same-owner -f " PROGRAM_FOLDER ARCHIVE " && exec ./run \"$@\"";

/* The validator's folder for feedback is its working folder. This script then prints the files that
 * the validator has left there, with a NUL after each. */
static const char feedback_script[] =
    "\"$@\" >&2; code=$?; "
    "for name in score score_multiplier judgemessage teammessage; do "
    "  [ ! -s $name.txt ] || head -c 1000 $name.txt | tr -d '\\0'; printf '\\0'; "
    "done; exit $code";

static bool open_program(const ProblemPackage *package, Program *program, Fault *fault) {
    RunOptions options = package->options;
    options.time_limit = package->validator_limits.cpu_time;
    options.memory_limit = package->validator_limits.memory;
    options.is_trusted = true;
    return program_open(program, &package->suite, &options, fault);
}

static bool refuse_lack_of_room(Fault *fault) {
    return fault->kind == FAULT_NONE &&
           fault_set(fault, FAULT_CANNOT_RUN, "cannot hold the validator's files: %s",
                     strerror(errno));
}

static bool refuse_compiling(const ProblemPackage *package, const PackageProgram *validator,
                             const Excerpt *output) {
    refuse_file(&package->files, validator->path, 0, "this validator does not compile");
    fault_append(package->files.fault, ":\n%.800s", excerpt_first_lines(output, 20).text);
    return false;
}

/* The format promises such a validator cc, c++ and python3. */
static bool build_with_scripts(ProblemPackage *package, const PackageProgram *validator,
                               const char *folder, const FileSet *files, Program *program) {
    Fault *fault = package->files.fault;
    const char *python = toolchain_find(LANGUAGE_PYTHON, false, &(Fault){0});
    program->tool = python ? python : "/bin/sh";
    program->from_source = true;
    program_set_language(program, NO_LANGUAGE);
    program_set_environment(program, string_print("%s:", path_folder(program->tool)));
    sandbox_show_installed(&program->sandbox, program->tool);
    LIST_ADD(&program->arguments, "/bin/sh", "-c", run_script, "run");

    program->bundle = memory_file_create(bytes_of(""));
    int archive = memory_file_create(bytes_of(""));
    bool ready = program->bundle >= 0 && archive >= 0 && bundle_add(archive, ARCHIVE, bytes_of(""));
    for (size_t i = 0; i < files->count && ready; i++) {
        ready = bundle_add(program->bundle, files->list[i].path, files->list[i].content);
    }
    char *const arguments[] = {"/bin/sh", "-c", (char *)build_script, (char *)folder, NULL};
    Limits limits = {120 * SECOND, 4096 * MEBIBYTE, SCRATCH_SIZE};
    RunResult result = {0};
    bool built = ready ? run_once(program_command(program, arguments, limits),
                                  (RunFiles){program->bundle, archive}, &result, fault)
                       : refuse_lack_of_room(fault);
    close_if_open(&program->bundle);
    program->bundle = archive;
    if (built && !run_succeeded(&result)) {
        return refuse_compiling(package, validator, &result.errors);
    }
    if (built && !bundle_end_item(archive, 0, ARCHIVE)) {
        return refuse_lack_of_room(fault);
    }
    return built;
}

static bool compile_sources(ProblemPackage *package, const PackageProgram *validator,
                            const FileSet *files, Program *program) {
    Project project;
    if (!project_open(&project, files, NO_LANGUAGE, files->memory, package->files.fault)) {
        return false;
    }
    /* The entry point is __main__.py, or else the one source with a main, or else the one source.
     */
    ProjectFile *entry = NULL;
    int best = 0;
    for (ProjectFile *file = project.files; file < project.files + project.count; file++) {
        int rank = file->language == NO_LANGUAGE ? 0
                   : path_matches("?(*/)@(__main__|main).py", file->path)
                       ? 3
                       : 1 + file->outline.has_main;
        entry = rank > best ? file : rank == best ? NULL : entry;
        best = rank > best ? rank : best;
    }
    if (!entry) {
        return refuse_file(
            &package->files, validator->path, 0,
            "a validator must be one program in %s, or have the scripts build and run",
            language_list().text);
    }
    if (!program_compile(program, &project, entry, package->files.fault)) {
        return false;
    }
    return !program->compile_error ||
           refuse_compiling(package, validator, &program->compiler_output);
}

static bool compile_validator(ProblemPackage *package, const PackageProgram *validator,
                              Memory *memory, Program *program) {
    FileSet all = {memory};
    FileSet sources = {memory};
    if (!read_program(package, validator, true, &all)) {
        return false;
    }
    for (size_t i = 0; i < all.count; i++) {
        const char *path = all.list[i].path;
        if (path_matches("?(+([!/])/)@(build|run)", path)) {
            return build_with_scripts(package, validator, path_folder(path), &all, program);
        }
    }
    return read_program(package, validator, false, &sources) &&
           compile_sources(package, validator, &sources, program);
}

/* Each validator becomes three items: its arguments, its environment, and its own bundle. */
bool compile_validators(ProblemPackage *package) {
    Fault *fault = package->files.fault;
    int shared = package->suite.shared_file;
    bool going = true;
    for (size_t i = 0; i < package->validators.count && going; i++) {
        Memory memory = {0};
        Program program;
        going = open_program(package, &program, fault) &&
                compile_validator(package, &package->validators.list[i], &memory, &program);
        Bytes files = going ? file_map(program.bundle) : (Bytes){0};
        going =
            going &&
            ((files.data &&
              bundle_add(shared, program.tool,
                         (Bytes){program.arguments.argz, program.arguments.size}) &&
              bundle_add(shared, "", (Bytes){program.environment.argz, program.environment.size}) &&
              bundle_add(shared, "", files)) ||
             refuse_lack_of_room(fault));
        file_unmap(files);
        program_close(&program);
        memory_release(&memory);
    }
    return going;
}

static void add_all(StringList *list, Bytes strings) {
    if (argz_append(&list->argz, &list->size, strings.data, strings.size) != 0) {
        exit_for_lack_of_memory();
    }
}

/* Takes the next validator from `compiled`, and makes the program that runs it on this test. */
static bool load_validator(ProblemPackage *package, Bytes *compiled, const DataTest *test,
                           Program *program, Fault *fault) {
    const char *name = NULL;
    Bytes arguments;
    Bytes environment;
    Bytes files;
    if (!open_program(package, program, fault) ||
        !bundle_next(compiled, &program->tool, &arguments) ||
        !bundle_next(compiled, &name, &environment) || !bundle_next(compiled, &name, &files)) {
        return false;
    }
    program->from_source = true;
    sandbox_show_installed(&program->sandbox, program->tool);
    LIST_ADD(&program->arguments, "/bin/sh", "-c", feedback_script, "validator");
    add_all(&program->arguments, arguments);
    LIST_ADD(&program->arguments, PROGRAM_FOLDER ".test.in", PROGRAM_FOLDER ".test.ans", "./");
    add_all(&program->arguments, test->validator_arguments);
    add_all(&program->environment, environment);
    program->bundle = memory_file_create(files);
    bool written = program->bundle >= 0 &&
                   bundle_add_stream(program->bundle, ".test.in",
                                     file_stream(&package->files, test->input, fault)) &&
                   bundle_add_stream(program->bundle, ".test.ans",
                                     file_stream(&package->files, test->answer, fault));
    return written ? fault->kind == FAULT_NONE : refuse_lack_of_room(fault);
}

/* Copies a validator's text as one line of ASCII. */
static void keep_text(char *line, size_t room, const char *text) {
    Bytes kept = bytes_first(bytes_trim(bytes_of(text)), room - 1);
    for (size_t i = 0; i < kept.size; i++) {
        char c = kept.data[i];
        line[i] = (char)(is_space(c) ? ' ' : c < ' ' || c > '~' ? '?' : c);
    }
    line[kept.size] = '\0';
}

/* Returns NULL, or else what the validator has done wrong. A sample's score counts only in the
 * legacy format. */
static const char *read_score(const ProblemPackage *package, int number, const char *score,
                              const char *multiplier, Judgement *judgement) {
    const DataGroup *group = test_numbered(package, number)->group;
    bool is_legacy = package->has_legacy_groups;
    if (!package->is_scoring || (!is_legacy && is_public(&package->suite.plan, number))) {
        return NULL;
    }
    if (!score[0] && !multiplier[0]) {
        return package->validator_gives_scores && package->is_legacy ? "it wrote no score.txt"
                                                                     : NULL;
    }
    if (!package->validator_gives_scores || group->is_pass_fail ||
        (multiplier[0] && (score[0] || is_legacy))) {
        return "it wrote a score that the problem's settings do not allow";
    }
    const char *text = string_of(bytes_trim(bytes_of(score[0] ? score : multiplier)));
    char *end = NULL;
    judgement->has_score = true;
    judgement->score = strtod(text, &end) * (score[0] ? 1 : group->accept_score);
    bool is_in_range =
        is_legacy ? judgement->score <= group->max_score
                  : judgement->score >= 0 && judgement->score <= group->accept_score + 1e-6;
    return end > text && !*end && isfinite(judgement->score) && is_in_range
               ? NULL
               : "its score is no number, or is outside the test's range";
}

static bool read_feedback(const ProblemPackage *package, int number, const RunResult *result,
                          int output, Judgement *judgement, Fault *fault) {
    char text[4096 + 4] = "";
    (void)!pread(output, text, 4096, 0);
    const char *multiplier = strchr(text, '\0') + 1;
    const char *for_judge = strchr(multiplier, '\0') + 1;
    const char *for_student = strchr(for_judge, '\0') + 1;
    bool accepts = result->end == RUN_EXITED && result->code == EXIT_ACCEPTED;
    bool rejects = result->end == RUN_EXITED && result->code == EXIT_WRONG_ANSWER;
    judgement->verdict = accepts ? VERDICT_ACCEPTED : VERDICT_WRONG_ANSWER;
    keep_text(judgement->message_for_student, sizeof judgement->message_for_student, for_student);
    keep_text(judgement->message, sizeof judgement->message,
              for_judge[0] ? for_judge
              : accepts    ? "the validator accepts the output"
              : rejects && result->errors.total == 0
                  ? "the validator rejects the output"
                  : excerpt_both_ends(&result->errors, 1, 2).text);
    const char *flaw = accepts   ? read_score(package, number, text, multiplier, judgement)
                       : rejects ? NULL
                                 : "it did not exit with 42 or 43 within its limits";
    if (flaw && !accepts) {
        keep_text(judgement->message, sizeof judgement->message,
                  message("%s. %s", run_message(result).text, judgement->message).text);
    }
    return !flaw ||
           fault_set(fault, FAULT_CANNOT_RUN, "the problem's validator failed on test %s: %s",
                     test_name(&package->suite.plan, number).text, flaw);
}

bool run_validators(ProblemPackage *package, Bytes compiled, int number, Judgement *judgement,
                    Fault *fault) {
    Limits limits = package->validator_limits;
    limits.cpu_time = scaled_time(&package->options, limits.cpu_time);
    *judgement = (Judgement){VERDICT_ACCEPTED};
    bool going = true;
    while (going && compiled.size > 0 && judgement->verdict == VERDICT_ACCEPTED) {
        Program program;
        RunResult result = {0};
        going = load_validator(package, &compiled, test_numbered(package, number), &program, fault);
        int feedback = memory_file_create(bytes_of(""));
        going = going && (feedback >= 0 || refuse_lack_of_room(fault)) &&
                run_once(program_command(&program, list_vector(&program.arguments), limits),
                         (RunFiles){package->output_file, feedback}, &result, fault) &&
                read_feedback(package, number, &result, feedback, judgement, fault);
        close_if_open(&feedback);
        program_close(&program);
    }
    return going;
}
