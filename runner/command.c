/* Works out what a command needs: its program, its language, and what the sandbox must show. */
#include <argz.h>
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/base/quote.h"
#include "api/base/split.h"
#include "runner/memory_file.h"
#include "runner/program.h"
#include "runner/toolchain.h"

typedef struct {
    Sandbox *sandbox;
    LanguageId language; /* of the first interpreter that the command names */
    const char *folders; /* for the PATH in the sandbox, each with a colon after it */
} Needs;

/* Takes an argument for the name of a program, and shows that program in the sandbox. Returns the
 * path to run the program by, or "" if there is no such program. */
static const char *need_program(Needs *needs, const char *argument) {
    bool is_path = strchr(argument, '/');
    Bytes folders = search_path();
    const char *found = is_path ? argument : search_folders(&folders, argument);
    if (!found || access(found, X_OK) != 0) {
        return "";
    }
    needs->sandbox->shows_solverd |=
        strcmp(basename(argument), "solverd") == 0 ||
        strcmp(path_resolve(found), path_resolve("/proc/self/exe")) == 0;
    LanguageId language = language_run_by(argument);
    if (language != NO_LANGUAGE) {
        needs->language = needs->language != NO_LANGUAGE ? needs->language : language;
        if (found[0] != '/') {
            found = string_print("%s/%s", path_resolve(path_folder(found)), basename(found));
        }
        found = toolchain_resolve(language, found);
    }
    if (found[0] && (language != NO_LANGUAGE || !is_path)) {
        sandbox_show_installed(needs->sandbox, found);
        const char *folder = string_print("%s:", path_folder(found));
        if (!strstr(needs->folders, folder)) {
            needs->folders = string_print("%s%s", needs->folders, folder);
        }
    }
    return found;
}

/* An argument may be a path, a list of paths as in -cp a:b, or an option such as --data=path. */
static void need_files(Needs *needs, const char *argument) {
    sandbox_show_named(needs->sandbox, argument);
    const char *equals = argument[0] == '-' ? strchr(argument, '=') : NULL;
    const char *value = equals ? equals + 1 : argument;
    for (Bytes list = bytes_of(strpbrk(value, " \t\n") ? "" : value); list.size > 0;) {
        sandbox_show_named(needs->sandbox, string_of(bytes_split(&list, ':')));
    }
}

/* `java Main` names a class, which may need the other classes of its folder. */
static void need_classes(Needs *needs, const char *argument) {
    char *path = string_of(bytes_of(argument));
    for (char *dot; (dot = strchr(path, '.'));) {
        *dot = '/';
    }
    glob_t found = {0};
    if (access(string_print("%s.class", path), F_OK) == 0) {
        glob(string_print("./%s/*.class", path_folder(path)), 0, NULL, &found);
    }
    for (size_t i = 0; i < found.gl_pathc; i++) {
        sandbox_show_named(needs->sandbox, found.gl_pathv[i]);
    }
    globfree(&found);
}

/* Says why the command's program cannot be run, or returns NULL. `path` is what need_program has
 * found. The kernel runs only a binary, or a script with a #! line. */
static const char *find_flaw(const Program *program, const char *argument, const char *path) {
    struct stat status;
    char start[4] = "";
    int file = open(path[0] ? path : argument, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    bool readable = file >= 0 && fstat(file, &status) == 0 && read(file, start, sizeof start) >= 0;
    close_if_open(&file);
    Bytes magic = {start, sizeof start};
    if (!readable) {
        return strerror(errno);
    }
    if (!path[0]) {
        return strchr(argument, '/')
                   ? "it is not executable; use chmod +x, or --source for a source file"
                   : "it is not on PATH; put ./ in front of a file's name";
    }
    if (!bytes_start_with(magic, "\177ELF") && !bytes_start_with(magic, "#!")) {
        return "it is neither a Linux program nor a script with a #! line";
    }
    if (program->sandbox.for_root && !(status.st_mode & S_IXOTH)) {
        return "root's programs run as the user nobody, who may not run it; use chmod o+x";
    }
    return NULL;
}

/* An interpreter that cannot find its script would fail every test, as if that were the student's
 * fault. */
static bool check_script_exists(const char *argument, Fault *fault) {
    const char *extension = strrchr(argument, '.');
    bool names_script = argument[0] != '-' && !strpbrk(argument, " \t\n:=") && extension &&
                        (language_of_file(argument) != NO_LANGUAGE ||
                         strcmp(extension, ".jar") == 0 || strcmp(extension, ".sh") == 0);
    if (names_script && access(argument, R_OK) != 0) {
        return fault_set(fault, FAULT_FILE, "cannot read %s: %s", escape(bytes_of(argument)).text,
                         strerror(errno));
    }
    return true;
}

/* Java also takes its options from a variable, which reaches Java through a wrapper or a script. */
static void add_java_variable(Program *program) {
    StringList options = {0};
    languages[LANGUAGE_JAVA].add_options(&options, &program->limits);
    argz_stringify(options.argz, options.size, ' ');
    LIST_ADD(&program->environment, string_print("JDK_JAVA_OPTIONS=%s", options.argz));
    free(options.argz);
}

static void write_command(Program *program, char *const *arguments, const char *path,
                          const char *folders) {
    if (program->options.no_sandbox) {
        list_add_all(&program->environment, (const char *const *)environ);
    } else {
        program_set_environment(program, folders);
        LIST_ADD(&program->environment, "LANG=C.UTF-8");
    }
    LanguageId interpreter = language_run_by(arguments[0]);
    LIST_ADD(&program->arguments, path);
    if (interpreter != NO_LANGUAGE) {
        languages[interpreter].add_options(&program->arguments, &program->limits);
    } else {
        add_java_variable(program);
    }
    list_add_all(&program->arguments, (const char *const *)arguments + 1);
}

bool program_use_command(Program *program, char *const *arguments, Fault *fault) {
    Needs needs = {&program->sandbox, NO_LANGUAGE, ""};
    const char *path = need_program(&needs, arguments[0]);
    const char *flaw = find_flaw(program, arguments[0], path);
    if (flaw) {
        return fault_set(fault, FAULT_CANNOT_RUN, "cannot run %s: %s",
                         escape(bytes_of(arguments[0])).text, flaw);
    }
    for (Bytes rest = bytes_trim(bytes_of(script_interpreter(path))); rest.size > 0;) {
        const char *part = string_of(bytes_split(&rest, ' '));
        need_program(&needs, part);
        sandbox_show_named(needs.sandbox, part);
    }
    need_files(&needs, arguments[0]);
    for (char *const *argument = arguments + 1; *argument; argument++) {
        need_program(&needs, *argument);
        if (needs.language == LANGUAGE_JAVA) {
            need_classes(&needs, *argument);
        }
        if (!check_script_exists(*argument, fault)) {
            return false;
        }
        need_files(&needs, *argument);
    }
    program_set_language(program, needs.language);
    write_command(program, arguments, path, needs.folders);
    return true;
}
