#include "runner/sandbox.h"

#include <dirent.h>
#include <errno.h>
#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runner/memory_file.h"
#include "runner/nobody.h"
#include "runner/protocol.h"
#include "runner/syscall_filter.h"

/* The parts of a folder such as /usr that hold installed software. The last two belong to conda's
 * compilers and to Python's virtual environments. */
#define SOFTWARE "{bin,lib,lib32,lib64,libexec,include,conf,*-linux-gnu,pyvenv.cfg}"

#define SYSTEM_FILES "{/usr,/etc/{ld.so.cache,alternatives,java*,crypto-policies,mono,php*,R}}"

#define SUPERVISOR "/supervisor"

/* Most systems now make these links into /usr. */
static const char *const old_system_folders[] = {"/bin", "/lib", "/lib32", "/lib64"};

bool sandbox_refuse(Message *why) {
    Message reason = *why;
    return message_set(why,
                       NO_SANDBOX
                       ": %s\n"
                       "It needs bubblewrap 0.8 or later, and user namespaces. On Ubuntu 24.04, "
                       "give bwrap an AppArmor profile\n"
                       "that allows them. In Docker, lift the seccomp and AppArmor profiles. "
                       "docs/the-sandbox.md shows both.\n"
                       "For a program that you trust, --no-sandbox does without.",
                       reason.text);
}

static bool is_shown(const Sandbox *sandbox, const char *inside) {
    for (size_t i = sandbox->shown.count; i >= 2; i -= 2) {
        if (path_is_within(inside, sandbox->shown.list[i - 1])) {
            return sandbox->shown.list[i - 2][0] != '\0';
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

static bool is_empty_folder(const char *path) {
    DIR *folder = opendir(path);
    int entries = 0;
    while (folder && entries <= 2 && readdir(folder)) {
        entries++;
    }
    return folder && closedir(folder) == 0 && entries <= 2; /* . and .. */
}

/* Images keep their own files in places such as /usr/src/app. Covering these is quicker than
 * showing each of the others, which every run would pay for. */
static void cover_the_rest_of_usr(Sandbox *sandbox) {
    glob_t kept = {0};
    glob_t found = {0};
    glob("/usr{,/local}/{local,sbin,share," SOFTWARE "}", GLOB_BRACE, NULL, &kept);
    sandbox->shown.overflowed |=
        glob("/usr{,/local}/{*,.[!.]*}", GLOB_BRACE, NULL, &found) == GLOB_NOSPACE;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        bool cover = strcmp(path_resolve(path).text, path) == 0 && !is_empty_folder(path);
        for (size_t k = 0; k < kept.gl_pathc && cover; k++) {
            cover = strcmp(path, kept.gl_pathv[k]) != 0;
        }
        if (cover) {
            WORDS_ADD(&sandbox->shown, "", path);
        }
    }
    globfree(&kept);
    globfree(&found);
}

static bool link_target(const char *path, Path *target) {
    *target = (Path){""};
    return readlink(path, target->text, sizeof target->text - 1) > 0;
}

bool sandbox_open(Sandbox *sandbox, Message *why) {
    sandbox->for_root = can_become_nobody();
    show_matches(sandbox, SYSTEM_FILES);
    cover_the_rest_of_usr(sandbox);
    for (size_t i = 0; i < COUNT_OF(old_system_folders); i++) {
        Path target;
        if (!link_target(old_system_folders[i], &target)) {
            show(sandbox, old_system_folders[i], old_system_folders[i]);
        }
    }
    sandbox->working_folder = path_print(SCRATCH_FOLDER);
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
        sandbox->working_folder = path_print(SCRATCH_FOLDER "%s", path_resolve(".").text);
    }
    if (word[0] == '/') {
        show(sandbox, word, word);
        return;
    }
    show(sandbox, word, path_print(SCRATCH_FOLDER "%s", path_resolve(word).text).text);

    /* The word may lead there through a link, which is missing inside. */
    Path start = path_print(".");
    const char *rest = word;
    for (size_t dots; (dots = strspn(rest, ".")) > 0 && dots <= 2 && rest[dots] == '/';) {
        start = path_print("%s/%.*s", start.text, (int)dots, rest);
        rest += dots + 1;
    }
    if (!strstr(path_print("/%s/", rest).text, "/../") && strcmp(rest, ".") != 0) {
        show(sandbox, word,
             path_print(SCRATCH_FOLDER "%s/%s", path_resolve(start.text).text, rest).text);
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

static void cover(const char *real, const char *inside, Words *words) {
    struct stat status;
    if (stat(real, &status) == 0 && S_ISDIR(status.st_mode)) {
        WORDS_ADD(words, "--size", "4096", "--tmpfs", inside);
    } else {
        WORDS_ADD(words, "--ro-bind", "/dev/null", inside);
    }
}

/* solverd knows every answer. So this covers the running one, and any that is installed, wherever
 * they would show. */
static void hide_solverd(const char *real, const char *inside, Words *words) {
    static const char *const places[] = {"solverd", "bin/solverd", "local/bin/solverd"};
    for (size_t i = 0; i <= COUNT_OF(places); i++) {
        Path copy = path_resolve(i < COUNT_OF(places) ? path_print("%s/%s", real, places[i]).text
                                                      : "/proc/self/exe");
        struct stat status;
        if (path_is_within(copy.text, real) && stat(copy.text, &status) == 0 &&
            S_ISREG(status.st_mode)) {
            cover(copy.text, path_print("%s%s", inside, copy.text + strlen(real)).text, words);
        }
    }
}

static void add_devices(Words *words) {
    static const char *const devices[] = {"/dev/null", "/dev/zero", "/dev/urandom"};
    static const char *const links[][2] = {{"urandom", "/dev/random"},
                                           {"/proc/self/fd", "/dev/fd"},
                                           {"fd/0", "/dev/stdin"},
                                           {"fd/1", "/dev/stdout"},
                                           {"fd/2", "/dev/stderr"}};
    WORDS_ADD(words, "--proc", "/proc", "--dir", "/dev");
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        WORDS_ADD(words, "--dev-bind", devices[i], devices[i]);
    }
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        WORDS_ADD(words, "--symlink", links[i][0], links[i][1]);
    }
}

static void add_files(const Sandbox *sandbox, const char *file_name, Words *words) {
    static const char *const writable[] = {TEMPORARY_FOLDER, SCRATCH_FOLDER};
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
        if (!shown[i][0]) {
            cover(shown[i + 1], shown[i + 1], words);
            continue;
        }
        WORDS_ADD(words, "--dir", path_print("%s/", path_folder(shown[i + 1]).text).text);
        WORDS_ADD(words, "--ro-bind", shown[i], shown[i + 1]);
        if (!sandbox->shows_solverd) {
            hide_solverd(shown[i], shown[i + 1], words);
        }
    }
    words->overflowed |= sandbox->shown.overflowed;
    if (file_name) {
        WORDS_ADD(words, "--perms", "0555", "--file", path_print("%d", FILE_DESCRIPTOR).text);
        words_print(words, "/program/%s", file_name);
    }
    WORDS_ADD(words, "--perms", "0555", "--file", path_print("%d", SUPERVISOR_DESCRIPTOR).text,
              SUPERVISOR);
}

/* This comes last, since bwrap has to make the mount points in these folders. */
static void make_read_only(const Sandbox *sandbox, Words *words) {
    char *const *shown = sandbox->shown.list;
    for (size_t i = 0; i + 1 < sandbox->shown.count; i += 2) {
        if (!shown[i][0]) {
            WORDS_ADD(words, "--remount-ro", shown[i + 1]);
        }
    }
    WORDS_ADD(words, "--remount-ro", "/");
}

static void add_user(const Sandbox *sandbox, Words *words) {
    WORDS_ADD(words, "--cap-drop", "ALL");
    if (!sandbox->for_root) {
        WORDS_ADD(words, "--unshare-user");
        return;
    }
    WORDS_ADD(words, "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID", "--cap-add",
              "CAP_DAC_READ_SEARCH", "--", "setpriv", "--clear-groups");
    words_print(words, "--reuid=%d", NOBODY);
    words_print(words, "--regid=%d", NOBODY);
    if (sandbox->shows_callers_files) { /* which may be for root's eyes only */
        WORDS_ADD(words, "--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search");
    }
}

void sandbox_add_words(const Sandbox *sandbox, const char *file_name, Words *words) {
    WORDS_ADD(words, sandbox->bwrap.text, "--unshare-pid", "--as-pid-1", "--unshare-net",
              "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try", "--new-session");
    WORDS_ADD(words, "--seccomp", path_print("%d", FILTER_DESCRIPTOR).text);
    add_devices(words);
    add_files(sandbox, file_name, words);
    make_read_only(sandbox, words);
    WORDS_ADD(words, "--chdir", sandbox->working_folder.text);
    add_user(sandbox, words);
    WORDS_ADD(words, "--", SUPERVISOR);
}
