/* Works out what a command needs: its program, its language, and what the sandbox must show. */
#include "runner/command.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/base/quote.h"
#include "api/base/split.h"
#include "runner/memory_file.h"
#include "runner/toolchain.h"

typedef struct {
    Program *program;
    const Language *language;
    Path folders; /* for the PATH inside */
} Needs;

/* Takes a word for the name of a program, and shows that. Returns the path to run it by, which is
 * empty if there is no such program. */
static Path need_program(Needs *needs, const char *word) {
    Sandbox *sandbox = &needs->program->sandbox;
    const Language *language = language_run_by(word);
    Bytes folders = search_path();
    Path found = path_print("%s", word);
    if (strchr(word, '/') ? access(word, X_OK) != 0 : !search_folders(&folders, word, &found)) {
        return (Path){""};
    }
    sandbox->shows_solverd |=
        strcmp(path_name(word), "solverd") == 0 ||
        strcmp(path_resolve(found.text).text, path_resolve("/proc/self/exe").text) == 0;
    if (language) {
        needs->language = needs->language ? needs->language : language;
        found =
            word[0] == '/' || !strchr(word, '/')
                ? found
                : path_print("%s/%s", path_resolve(path_folder(word).text).text, path_name(word));
        found = toolchain_resolve(language, found.text);
    }
    if (found.text[0] && (language || !strchr(word, '/'))) {
        sandbox_show_installed(sandbox, found.text);
        Path folder = path_print("%s:", path_folder(found.text).text);
        if (!strstr(needs->folders.text, folder.text)) {
            needs->folders = path_print("%s%s", needs->folders.text, folder.text);
        }
    }
    return found;
}

/* A word may be a path, a list of paths as in -cp a:b, or an option such as --data=path. */
static void need_files(Needs *needs, const char *word) {
    Sandbox *sandbox = &needs->program->sandbox;
    sandbox_show_named(sandbox, word);
    const char *value = word[0] == '-' && strchr(word, '=') ? strchr(word, '=') + 1 : word;
    for (Bytes list = bytes_of(strpbrk(value, " \t\n") ? "" : value); list.size > 0;) {
        Bytes path = bytes_split(&list, ':');
        sandbox_show_named(sandbox, path_print("%.*s", (int)path.size, path.data).text);
    }
}

/* `java Main` names a class, which may need the others beside it. */
static void need_classes(Needs *needs, const char *word) {
    Path folder = path_print("%s", word);
    for (char *dot; (dot = strchr(folder.text, '.'));) {
        *dot = '/';
    }
    glob_t found = {0};
    if (access(path_print("%s.class", folder.text).text, F_OK) == 0) {
        glob(path_print("./%s/*.class", path_folder(folder.text).text).text, 0, NULL, &found);
    }
    for (size_t i = 0; i < found.gl_pathc; i++) {
        sandbox_show_named(&needs->program->sandbox, found.gl_pathv[i]);
    }
    globfree(&found);
}

/* The kernel runs a binary, or a script with a #! line. libc would hand any other file to /bin/sh.
 */
static bool check_runnable(const Program *program, const char *word, const char *path,
                           Message *why) {
    struct stat status;
    char start[4] = "";
    int file = open(path[0] ? path : word, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    bool readable = file >= 0 && fstat(file, &status) == 0 && read(file, start, sizeof start) >= 0;
    close_if_open(&file);
    Bytes magic = {start, sizeof start};
    const char *flaw = NULL;
    if (!readable) {
        flaw = strerror(errno);
    } else if (!path[0]) {
        flaw = strchr(word, '/')
                   ? "it is not executable; use chmod +x, or --source for a source file"
                   : "it is not on PATH; put ./ in front of a file's name";
    } else if (!bytes_start_with(magic, "\177ELF") && !bytes_start_with(magic, "#!")) {
        flaw = "it is neither a Linux program nor a script with a #! line";
    } else if (program->sandbox.for_root && !(status.st_mode & S_IXOTH)) {
        flaw = "root's programs run as the user nobody, who may not run it; use chmod o+x";
    }
    return !flaw || message_set(why, "cannot run %s: %s", escape(bytes_of(word)).text, flaw);
}

/* An interpreter that cannot find its script would fail every test, as if that were the student's
 * fault. */
static bool check_script_exists(const char *word, Message *why) {
    const char *extension = strrchr(word, '.');
    bool names_script =
        word[0] != '-' && !strpbrk(word, " \t\n:=") && extension &&
        (language_of_file(word) || strcmp(extension, ".jar") == 0 || strcmp(extension, ".sh") == 0);
    return !names_script || access(word, R_OK) == 0 ||
           message_set(why, "cannot read %s: %s", escape(bytes_of(word)).text, strerror(errno));
}

/* The interpreter's options go in its command. Java also takes them from a variable, which reaches
 * it through a wrapper or a script. */
static void write_command(Program *program, char *const *words, const char *path,
                          const char *folders) {
    const Language *direct = language_run_by(words[0]);
    WORDS_ADD(&program->command, path);
    if (direct) {
        direct->add_options(&program->command, &program->limits);
    }
    words_add_all(&program->command, (const char *const *)words + 1);

    Words *environment = &program->environment;
    if (!program->options.no_sandbox) {
        program_set_environment(program, folders);
        WORDS_ADD(environment, "LANG=C.UTF-8");
    }
    for (char **variable = environ; program->options.no_sandbox && *variable; variable++) {
        Bytes text = bytes_of(*variable);
        if (!bytes_start_with(text, "SOLVERD_SEED=") && !bytes_start_with(text, "SOLVERD_TOKEN=")) {
            WORDS_ADD(environment, *variable);
        }
    }
    if (!direct) {
        Words options;
        words_clear(&options);
        language_named("java")->add_options(&options, &program->limits);
        Path joined = {"JDK_JAVA_OPTIONS="};
        for (size_t i = 0; i < options.count; i++) {
            joined = path_print("%s %s", joined.text, options.list[i]);
        }
        WORDS_ADD(environment, joined.text);
    }
}

bool program_use_command(Program *program, char *const *words, Message *why) {
    Needs needs = {program};
    Path path = need_program(&needs, words[0]);
    if (!check_runnable(program, words[0], path.text, why)) {
        return false;
    }
    Path line = script_interpreter(path.text);
    for (Bytes rest = bytes_trim(bytes_of(line.text)); rest.size > 0;) {
        Bytes part = bytes_split(&rest, ' ');
        Path word = path_print("%.*s", (int)part.size, part.data);
        need_program(&needs, word.text);
        sandbox_show_named(&program->sandbox, word.text);
    }
    for (char *const *word = words; *word; word++) {
        if (word > words) {
            need_program(&needs, *word);
            if (needs.language && needs.language->id == LANGUAGE_JAVA) {
                need_classes(&needs, *word);
            }
            if (!check_script_exists(*word, why)) {
                return false;
            }
        }
        need_files(&needs, *word);
    }
    program_set_language(program, needs.language);
    write_command(program, words, path.text, needs.folders.text);
    return true;
}
