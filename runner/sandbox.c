#include "runner/sandbox.h"

#include <argz.h>
#include <dirent.h>
#include <errno.h>
#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runner/memory_file.h"
#include "runner/nobody.h"
#include "runner/protocol.h"

/* The parts of a folder such as /usr that hold installed software. The last two belong to conda's
 * compilers and to Python's virtual environments. */
#define SOFTWARE "{bin,lib,lib32,lib64,libexec,include,conf,*-linux-gnu,pyvenv.cfg}"

#define SYSTEM_FILES "{/usr,/etc/{ld.so.cache,alternatives,java*,crypto-policies,mono,php*,R}}"

#define SUPERVISOR "/supervisor"

/* Most systems now make these folders links into /usr. */
static const char *const old_system_folders[] = {"/bin", "/lib", "/lib32", "/lib64"};

bool sandbox_refuse(Fault *fault, const char *reason) {
    return fault_set(fault, FAULT_NO_SANDBOX,
                     "cannot make a sandbox: %.500s\n"
                     "A sandbox needs bubblewrap 0.8 or later, and user namespaces. Ubuntu 24.04 "
                     "and Docker forbid those\n"
                     "by default, and docs/the-sandbox.md shows how to allow them.\n"
                     "If you trust the program, --no-sandbox runs it without a sandbox.",
                     reason);
}

typedef struct {
    const char *real, *inside;
} Mount;

/* Steps through the mounts. Start with a zeroed mount. Returns false after the last one. */
static bool next_mount(const Sandbox *sandbox, Mount *mount) {
    const StringList *list = &sandbox->mounts;
    mount->real = argz_next(list->argz, list->size, mount->inside);
    mount->inside = mount->real ? argz_next(list->argz, list->size, mount->real) : NULL;
    return mount->inside != NULL;
}

static bool is_shown(const Sandbox *sandbox, const char *inside) {
    bool shown = false;
    for (size_t i = 0; i < COUNT_OF(old_system_folders) && sandbox->working_folder; i++) {
        shown |= path_is_within(inside, old_system_folders[i]);
    }
    for (Mount mount = {0}; next_mount(sandbox, &mount);) {
        if (path_is_within(inside, mount.inside)) {
            shown = mount.real[0] != '\0';
        }
    }
    return shown;
}

/* Sockets and devices are never shown, because a program could act outside through them. */
static void show(Sandbox *sandbox, const char *path, const char *inside) {
    const char *real = path_resolve(path);
    struct stat status;
    if (stat(real, &status) == 0 && (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode)) &&
        strcmp(real, "/") != 0 && !path_is_within(inside, "/proc") &&
        !path_is_within(inside, "/dev") && !is_shown(sandbox, inside)) {
        LIST_ADD(&sandbox->mounts, real, inside);
    }
}

/* The paths that match a pattern, in an array that ends with NULL. */
static char **find_matches(const char *pattern, glob_t *found) {
    static char *none[] = {NULL};
    if (glob(pattern, GLOB_BRACE, NULL, found) == GLOB_NOSPACE) {
        exit_for_lack_of_memory();
    }
    return found->gl_pathc > 0 ? found->gl_pathv : none;
}

static void show_matches(Sandbox *sandbox, const char *pattern) {
    glob_t found = {0};
    for (char **path = find_matches(pattern, &found); *path; path++) {
        show(sandbox, *path, *path);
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

/* Container images keep their own files in places such as /usr/src/app. Covering those few places
 * is quicker than showing each of the other folders, which every sandbox would pay for. */
static void cover_the_rest_of_usr(Sandbox *sandbox) {
    glob_t software = {0};
    glob_t all = {0};
    char **kept = find_matches("/usr{,/local}/{local,sbin,share," SOFTWARE "}", &software);
    for (char **path = find_matches("/usr{,/local}/{*,.[!.]*}", &all); *path; path++) {
        bool cover = strcmp(path_resolve(*path), *path) == 0 && !is_empty_folder(*path);
        for (size_t i = 0; kept[i] && cover; i++) {
            cover = strcmp(*path, kept[i]) != 0;
        }
        if (cover) {
            LIST_ADD(&sandbox->mounts, "", *path);
        }
    }
    globfree(&software);
    globfree(&all);
}

/* The result is NULL if the path is no link. */
static const char *link_target(const char *path) {
    char target[PATH_MAX];
    ssize_t size = readlink(path, target, sizeof target);
    return size > 0 ? string_of((Bytes){target, (size_t)size}) : NULL;
}

bool sandbox_open(Sandbox *sandbox, Fault *fault) {
    sandbox->for_root = can_become_nobody();
    show_matches(sandbox, SYSTEM_FILES);
    cover_the_rest_of_usr(sandbox);
    for (size_t i = 0; i < COUNT_OF(old_system_folders); i++) {
        if (!link_target(old_system_folders[i])) {
            show(sandbox, old_system_folders[i], old_system_folders[i]);
        }
    }
    sandbox->working_folder = SCRATCH_FOLDER;
    sandbox->filter = syscall_filter_create();
    if (sandbox->filter < 0) {
        return sandbox_refuse(fault, string_print("no seccomp filter: %s", strerror(errno)));
    }
    Bytes folders = search_path();
    sandbox->bwrap = search_folders(&folders, "bwrap");
    if (!sandbox->bwrap) {
        return sandbox_refuse(fault, "bwrap is not on PATH; install the package bubblewrap");
    }
    return true;
}

void sandbox_close(Sandbox *sandbox) {
    close_if_open(&sandbox->filter);
    free(sandbox->mounts.argz);
}

/* The program starts in an empty folder that has the path of the caller's folder, under
 * SCRATCH_FOLDER. So a relative path leads to the same file inside and outside. */
void sandbox_show_named(Sandbox *sandbox, const char *argument) {
    if (!sandbox->shows_callers_files) {
        sandbox->shows_callers_files = true;
        sandbox->working_folder = string_print(SCRATCH_FOLDER "%s", path_resolve("."));
    }
    if (argument[0] == '/') {
        show(sandbox, argument, argument);
        return;
    }
    show(sandbox, argument, string_print(SCRATCH_FOLDER "%s", path_resolve(argument)));

    /* The argument may lead to the file through a link, which is missing in the sandbox. So the
     * file is also shown at the path as it is written. */
    const char *rest = argument;
    for (size_t dots; (dots = strspn(rest, ".")) > 0 && dots <= 2 && rest[dots] == '/';) {
        rest += dots + 1;
    }
    const char *start = path_resolve(string_print("./%.*s", (int)(rest - argument), argument));
    if (!strstr(string_print("/%s/", rest), "/../") && strcmp(rest, ".") != 0) {
        show(sandbox, argument, string_print(SCRATCH_FOLDER "%s/%s", start, rest));
    }
}

void sandbox_show_installed(Sandbox *sandbox, const char *program) {
    const char *paths[] = {program, path_resolve(program)};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        const char *folder = path_folder(paths[i]);
        if (strcmp(basename(folder), "bin") == 0 && !is_shown(sandbox, folder)) {
            show_matches(sandbox, string_print("%s/" SOFTWARE, path_folder(folder)));
        }
        show(sandbox, paths[i], paths[i]);
    }
}

static void cover(const char *real, const char *inside, StringList *arguments) {
    struct stat status;
    if (stat(real, &status) == 0 && S_ISDIR(status.st_mode)) {
        LIST_ADD(arguments, "--size", "4096", "--tmpfs", inside);
    } else {
        LIST_ADD(arguments, "--ro-bind", "/dev/null", inside);
    }
}

/* Covers a secret file or folder, if the mount would show it. */
static void hide(const char *path, bool may_be_folder, Mount mount, StringList *arguments) {
    const char *real = path_resolve(path);
    struct stat status;
    if (!path_is_within(real, mount.real) || stat(real, &status) != 0) {
        return;
    }
    const char *inside = string_print("%s%s", mount.inside, real + strlen(mount.real));
    if (S_ISREG(status.st_mode)) {
        cover(real, inside, arguments);
    } else if (may_be_folder) {
        cover(real, inside, arguments);
        LIST_ADD(arguments, "--remount-ro", inside);
    }
}

/* solverd knows every answer, so both the running copy and any installed copy are secret. */
static void hide_secrets(const Sandbox *sandbox, Mount mount, StringList *arguments) {
    static const char *const places[] = {"solverd", "bin/solverd", "local/bin/solverd"};
    const char *seed = kept_seed_path();
    if (seed) {
        hide(seed, false, mount, arguments);
    }
    Bytes paths = sandbox->secret_paths;
    for (const char *path = NULL; (path = argz_next(paths.data, paths.size, path));) {
        hide(path, true, mount, arguments);
    }
    if (sandbox->shows_solverd) {
        return;
    }
    hide("/proc/self/exe", false, mount, arguments);
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        hide(string_print("%s/%s", mount.real, places[i]), false, mount, arguments);
    }
}

/* Python's multiprocessing keeps its locks in /dev/shm. */
static void add_devices(StringList *arguments) {
    static const char *const devices[] = {"/dev/null", "/dev/zero", "/dev/urandom"};
    static const char *const links[][2] = {
        {"urandom", "/dev/random"}, {"/proc/self/fd", "/dev/fd"}, {"fd/0", "/dev/stdin"},
        {"fd/1", "/dev/stdout"},    {"fd/2", "/dev/stderr"},      {TEMPORARY_FOLDER, "/dev/shm"}};
    LIST_ADD(arguments, "--proc", "/proc", "--dir", "/dev");
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        LIST_ADD(arguments, "--dev-bind", devices[i], devices[i]);
    }
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        LIST_ADD(arguments, "--symlink", links[i][0], links[i][1]);
    }
}

static void add_folders(const Sandbox *sandbox, size_t folder_size, StringList *arguments) {
    static const char *const writable[] = {TEMPORARY_FOLDER, SCRATCH_FOLDER};
    for (size_t i = 0; i < COUNT_OF(writable); i++) {
        LIST_ADD(arguments, "--perms", "1777", "--size", string_print("%zu", folder_size),
                 "--tmpfs", writable[i]);
    }
    LIST_ADD(arguments, "--perms", "0777", "--dir", sandbox->working_folder);
    for (size_t i = 0; i < COUNT_OF(old_system_folders); i++) {
        const char *target = link_target(old_system_folders[i]);
        if (target) {
            LIST_ADD(arguments, "--symlink", target, old_system_folders[i]);
        }
    }
    for (Mount mount = {0}; next_mount(sandbox, &mount);) {
        if (!mount.real[0]) {
            cover(mount.inside, mount.inside, arguments);
            continue;
        }
        LIST_ADD(arguments, "--dir", string_print("%s/", path_folder(mount.inside)), "--ro-bind",
                 mount.real, mount.inside);
        hide_secrets(sandbox, mount, arguments);
    }
}

/* This step comes last, since bwrap has to make its mount points in these folders first. */
static void make_read_only(const Sandbox *sandbox, StringList *arguments) {
    for (Mount mount = {0}; next_mount(sandbox, &mount);) {
        if (!mount.real[0]) {
            LIST_ADD(arguments, "--remount-ro", mount.inside);
        }
    }
    LIST_ADD(arguments, "--remount-ro", "/");
}

static void add_user(const Sandbox *sandbox, StringList *arguments) {
    LIST_ADD(arguments, "--cap-drop", "ALL");
    if (!sandbox->for_root) {
        LIST_ADD(arguments, "--unshare-user");
        return;
    }
    LIST_ADD(arguments, "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID", "--cap-add",
             "CAP_DAC_READ_SEARCH", "--", "setpriv", "--clear-groups",
             string_print("--reuid=%d", NOBODY), string_print("--regid=%d", NOBODY));
    /* Only root may be able to read the files that root's command names. */
    if (sandbox->shows_callers_files) {
        LIST_ADD(arguments, "--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search");
    }
}

void sandbox_add_arguments(const Sandbox *sandbox, size_t folder_size, size_t bundle_size,
                           StringList *arguments) {
    LIST_ADD(arguments, sandbox->bwrap, "--unshare-pid", "--as-pid-1", "--unshare-net",
             "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try", "--new-session", "--seccomp",
             string_print("%d", FILTER_DESCRIPTOR));
    add_devices(arguments);
    add_folders(sandbox, folder_size, arguments);
    if (bundle_size > 0) { /* each file is rounded up to whole pages */
        LIST_ADD(arguments, "--perms", "0777", "--size",
                 string_print("%zu", bundle_size + 16 * MEBIBYTE), "--tmpfs", "/program");
    }
    LIST_ADD(arguments, "--perms", "0555", "--file", string_print("%d", SUPERVISOR_DESCRIPTOR),
             SUPERVISOR);
    make_read_only(sandbox, arguments);
    LIST_ADD(arguments, "--chdir", sandbox->working_folder);
    add_user(sandbox, arguments);
    LIST_ADD(arguments, "--", SUPERVISOR);
}
