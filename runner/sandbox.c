#include "runner/sandbox.h"

#include <errno.h>
#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runner/launch.h"
#include "runner/memory_file.h"
#include "runner/syscall_filter.h"

/* The parts of a folder such as /usr that hold installed software. Not `src`, where images keep
 * their own files. The last two belong to conda's compilers and to Python's virtual environments.
 */
#define SOFTWARE "{bin,lib,lib32,lib64,libexec,include,conf,*-linux-gnu,pyvenv.cfg}"

static const char system_files[] =
    "{/usr/" SOFTWARE ",/usr/local/" SOFTWARE ",/usr/share,"
    "/etc/{ld.so.cache,alternatives,java*,crypto-policies,mono,php*,R}}";

/* Most systems now make these links into /usr. */
static const char *const old_system_folders[] = {"/bin", "/lib", "/lib32", "/lib64"};

bool sandbox_refuse(Message *why) {
    Message reason = *why;
    return message_set(why,
                       "cannot make a sandbox: %s\n"
                       "It needs bubblewrap 0.8 or later, and user namespaces. On Ubuntu 24.04, "
                       "give bwrap an AppArmor profile\n"
                       "that allows them. In Docker, lift the seccomp and AppArmor profiles. "
                       "docs/the-sandbox.md shows both.\n"
                       "For a program that you trust, --no-sandbox does without.",
                       reason.text);
}

static bool is_shown(const Sandbox *sandbox, const char *inside) {
    for (size_t i = 0; i + 1 < sandbox->shown.count; i += 2) {
        if (path_is_within(inside, sandbox->shown.list[i + 1])) {
            return true;
        }
    }
    for (size_t i = 0; i < COUNT_OF(old_system_folders) && sandbox->working_folder.text[0]; i++) {
        if (path_is_within(inside, old_system_folders[i])) {
            return true;
        }
    }
    return false;
}

/* Neither a socket nor a device, through which a program could act outside. */
static void show(Sandbox *sandbox, const char *path, const char *inside) {
    Path real = path_resolve(path);
    struct stat status;
    if (stat(real.text, &status) == 0 && (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode)) &&
        strcmp(real.text, "/") != 0 && !path_is_within(inside, "/proc") &&
        !path_is_within(inside, "/dev") && !is_shown(sandbox, inside)) {
        WORDS_ADD(&sandbox->shown, real.text, inside);
    }
}

static void show_matches(Sandbox *sandbox, const char *pattern) {
    glob_t found = {0};
    sandbox->shown.overflowed |= glob(pattern, GLOB_BRACE, NULL, &found) == GLOB_NOSPACE;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        show(sandbox, found.gl_pathv[i], found.gl_pathv[i]);
    }
    globfree(&found);
}

static bool link_target(const char *path, Path *target) {
    *target = (Path){""};
    return readlink(path, target->text, sizeof target->text - 1) > 0;
}

bool sandbox_open(Sandbox *sandbox, Message *why) {
    sandbox->isolation = can_become_nobody() ? IN_SANDBOX_AS_ROOT : IN_SANDBOX;
    show_matches(sandbox, system_files);
    for (size_t i = 0; i < COUNT_OF(old_system_folders); i++) {
        Path target;
        if (!link_target(old_system_folders[i], &target)) {
            show(sandbox, old_system_folders[i], old_system_folders[i]);
        }
    }
    sandbox->working_folder = path_print("/scratch");
    sandbox->filter = syscall_filter_create();
    Bytes folders = search_path();
    if (sandbox->filter < 0) {
        message_set(why, "no seccomp filter: %s", strerror(errno));
    } else if (!search_folders(&folders, "bwrap", &sandbox->bwrap)) {
        message_set(why, "bwrap is not on PATH; install the package bubblewrap");
    } else {
        return true;
    }
    return sandbox_refuse(why);
}

void sandbox_close(Sandbox *sandbox) {
    close_if_open(&sandbox->filter);
}

/* The program starts in an empty likeness of the caller's folder, so that a relative path leads to
 * the same file. */
void sandbox_show_named(Sandbox *sandbox, const char *word) {
    if (!sandbox->shows_callers_files) {
        sandbox->shows_callers_files = true;
        sandbox->working_folder = path_print("/scratch%s", path_resolve(".").text);
    }
    Path real = path_resolve(word);
    show(sandbox, word, word[0] == '/' ? word : path_print("/scratch%s", real.text).text);
    if (word[0] != '/') { /* it may lead there through a link */
        Path spelt = path_print("%s/%s", sandbox->working_folder.text,
                                word + (bytes_start_with(bytes_of(word), "./") ? 2 : 0));
        if (!strstr(spelt.text, "/.")) {
            show(sandbox, word, spelt.text);
        }
    }
}

void sandbox_show_installed(Sandbox *sandbox, const char *program) {
    const Path paths[] = {path_print("%s", program), path_resolve(program)};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Path folder = path_folder(paths[i].text);
        if (strcmp(path_name(folder.text), "bin") == 0 && !is_shown(sandbox, folder.text)) {
            show_matches(sandbox, path_print("%s/" SOFTWARE, path_folder(folder.text).text).text);
        }
        show(sandbox, paths[i].text, paths[i].text);
    }
}

/* solverd knows every answer. So this covers the running one, and any that is installed, wherever
 * they would show. */
static void hide_solverd(const Sandbox *sandbox, const char *real, const char *inside,
                         Words *words) {
    const Path copies[] = {path_resolve("/proc/self/exe"),
                           path_resolve(path_print("%s/solverd", real).text)};
    for (size_t i = 0; i < COUNT_OF(copies); i++) {
        const char *copy = copies[i].text;
        struct stat status;
        if (path_is_within(copy, real) && stat(copy, &status) == 0 && S_ISREG(status.st_mode) &&
            !sandbox->shows_solverd) {
            WORDS_ADD(words, "--ro-bind", "/dev/null");
            words_print(words, "%s%s", inside, copy + strlen(real));
        }
    }
}

static void add_files(const Sandbox *sandbox, const char *file_name, Words *words) {
    WORDS_ADD(words, "--proc", "/proc", "--dev", "/dev");
    static const char *const writable[] = {"/tmp", "/scratch"};
    for (size_t i = 0; i < COUNT_OF(writable); i++) {
        WORDS_ADD(words, "--perms", "1777", "--size", path_print("%zu", SCRATCH_SIZE).text,
                  "--tmpfs", writable[i]);
    }
    WORDS_ADD(words, "--perms", "0777", "--dir", sandbox->working_folder.text);
    for (size_t i = 0; i < COUNT_OF(old_system_folders); i++) {
        Path target;
        if (link_target(old_system_folders[i], &target)) {
            WORDS_ADD(words, "--symlink", target.text, old_system_folders[i]);
        }
    }
    char *const *shown = sandbox->shown.list;
    for (size_t i = 0; i + 1 < sandbox->shown.count; i += 2) {
        WORDS_ADD(words, "--perms", "0755", "--dir",
                  path_print("%s/", path_folder(shown[i + 1]).text).text);
        WORDS_ADD(words, "--ro-bind", shown[i], shown[i + 1]);
        hide_solverd(sandbox, shown[i], shown[i + 1], words);
    }
    words->overflowed |= sandbox->shown.overflowed;
    if (file_name) {
        WORDS_ADD(words, "--perms", "0555", "--file", path_print("%d", FILE_DESCRIPTOR).text);
        words_print(words, "/program/%s", file_name);
    }
    WORDS_ADD(words, "--remount-ro", "/dev", "--remount-ro", "/", "--chdir",
              sandbox->working_folder.text);
}

/* A limit on processes that was set outside would count all of the caller's too. */
static void add_user(const Sandbox *sandbox, Words *words) {
    bool root = sandbox->isolation == IN_SANDBOX_AS_ROOT;
    WORDS_ADD(words, "--cap-drop", "ALL");
    if (root) {
        WORDS_ADD(words, "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID", "--cap-add",
                  "CAP_DAC_READ_SEARCH");
    } else {
        WORDS_ADD(words, "--unshare-user");
    }
    WORDS_ADD(words, "--", "prlimit");
    words_print(words, "--nproc=%d", MAX_TASKS);
    if (root) {
        WORDS_ADD(words, "setpriv", "--clear-groups");
        words_print(words, "--reuid=%d", NOBODY);
        words_print(words, "--regid=%d", NOBODY);
    }
    if (root && sandbox->shows_callers_files) { /* which may be for root's eyes only */
        WORDS_ADD(words, "--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search");
    }
    WORDS_ADD(words, "--");
}

void sandbox_add_words(const Sandbox *sandbox, const char *file_name, Words *words) {
    WORDS_ADD(words, sandbox->bwrap.text, "--unshare-pid", "--unshare-net", "--unshare-ipc",
              "--unshare-uts", "--unshare-cgroup-try", "--hostname", "sandbox", "--die-with-parent",
              "--new-session");
    WORDS_ADD(words, "--json-status-fd", path_print("%d", STATUS_DESCRIPTOR).text);
    WORDS_ADD(words, "--seccomp", path_print("%d", FILTER_DESCRIPTOR).text);
    add_files(sandbox, file_name, words);
    add_user(sandbox, words);
}
