#include "cli/package.h"

#include <errno.h>
#include <fcntl.h>
#include <minizip/zip.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/base/folder.h"
#include "api/base/quote.h"
#include "cli/progress.h"

/* The package's name inside the scratch folder. */
#define WORK "/package"

enum { LONGEST_NAME = 1024 };

static volatile sig_atomic_t caught_signal;

static void catch_signal(int number) {
    caught_signal = number;
}

static void catch_signals(void) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        /* A signal that is ignored, as SIGHUP is under nohup, stays so. */
        if (signal(numbers[i], catch_signal) == SIG_IGN) {
            signal(numbers[i], SIG_IGN);
        }
    }
}

/* Fails with errno unless `succeeded`. */
static void require(Package *package, bool succeeded) {
    if (!succeeded && package->fault->kind == FAULT_NONE) {
        fault_set(
            package->fault, FAULT_FILE, "cannot write %s: %s", escape(bytes_of(package->path)).text,
            errno == EEXIST ? "it exists already, and solverd never overwrites" : strerror(errno));
    }
}

bool package_is_going(const Package *package) {
    return package->fault->kind == FAULT_NONE && !caught_signal;
}

typedef struct {
    char text[PATH_MAX + sizeof WORK + LONGEST_NAME];
} WorkPath;

/* `name` is empty for the package itself. */
static WorkPath work_path(const Package *package, const char *name) {
    WorkPath path;
    snprintf(path.text, sizeof path.text, "%s" WORK "%s%s", package->scratch, name[0] ? "/" : "",
             name);
    return path;
}

bool package_open(Package *package, const char *path, Fault *fault) {
    *package = (Package){.fault = fault};
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/') {
        length--;
    }
    if (length == 0 || length + sizeof ".partial-XXXXXX" > PATH_MAX) {
        return fault_set(fault, FAULT_USAGE, "-o is %s; it must be a path",
                         quote(bytes_of(path)).text);
    }
    memcpy(package->path, path, length);
    stpcpy(stpcpy(package->scratch, package->path), ".partial-XXXXXX");

    catch_signals();
    struct stat existing;
    errno = EEXIST;
    require(package, lstat(package->path, &existing) != 0 && mkdtemp(package->scratch));
    if (fault->kind != FAULT_NONE) {
        return false;
    }
    if (length > strlen(".zip") &&
        strcasecmp(package->path + length - strlen(".zip"), ".zip") == 0) {
        package->zip = zipOpen(work_path(package, "").text, APPEND_STATUS_CREATE);
        require(package, package->zip != NULL);
    }
    return true;
}

static void end_file(Package *package) {
    if (package->file) {
        require(package, fclose(package->file) == 0);
        package->file = NULL;
    }
}

/* Ends the entry before. Nothing of the clock or the user goes in, so a call always gives the same
 * bytes. Digits hardly shrink further at a higher level, which takes several times as long. */
static bool create_entry(Package *package, const char *name, mode_t mode) {
    enum { MADE_ON_UNIX = 3 << 8 | 20, MEMORY_LEVEL = 8, NAME_IS_UTF8 = 0x800 };
    zip_fileinfo about = {.tmz_date = {.tm_mday = 1, .tm_year = 2020},
                          .external_fa = (uLong)(S_IFREG | (mode & 0644)) << 16};
    return zipOpenNewFileInZip4(package->zip, name, &about, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                                Z_BEST_SPEED, 0, -MAX_WBITS, MEMORY_LEVEL, Z_DEFAULT_STRATEGY, NULL,
                                0, MADE_ON_UNIX, NAME_IS_UTF8) == ZIP_OK;
}

static bool create_file(Package *package, const char *name, mode_t mode) {
    WorkPath path = work_path(package, name);
    for (char *slash = path.text + strlen(package->scratch); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(path.text, 0777) != 0 && errno != EEXIST) {
            return false;
        }
        *slash = '/';
    }
    int file = open(path.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    package->file = file < 0 ? NULL : fdopen(file, "wb");
    return package->file != NULL;
}

static void begin_file(Package *package, const char *name, mode_t mode) {
    end_file(package);
    if (package_is_going(package)) {
        require(package, package->zip ? create_entry(package, name, mode)
                                      : create_file(package, name, mode));
    }
}

void package_begin_secret(Package *package, const char *name) {
    begin_file(package, name, 0600);
    if (package->zip) {
        require(package, chmod(work_path(package, "").text, 0600) == 0);
    }
}

void package_begin_file(Package *package, const char *name_format, ...) {
    char name[LONGEST_NAME];
    va_list arguments;
    va_start(arguments, name_format);
    vsnprintf(name, sizeof name, name_format, arguments);
    va_end(arguments);
    begin_file(package, name, 0666);
}

void package_write(Package *package, Bytes bytes) {
    if (package_is_going(package)) {
        require(package,
                package->zip
                    ? zipWriteInFileInZip(package->zip, bytes.data, (unsigned)bytes.size) == ZIP_OK
                    : fwrite(bytes.data, 1, bytes.size, package->file) == bytes.size);
    }
}

void package_print(Package *package, const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int size = vasprintf(&text, format, arguments);
    va_end(arguments);
    require(package, size >= 0);
    if (size >= 0) {
        package_write(package, (Bytes){text, (size_t)size});
        free(text);
    }
}

void package_stream(Package *package, Stream *stream) {
    while (stream && !stream->done && package_is_going(package)) {
        package_write(package, stream->next(stream));
    }
}

/* Something may have appeared at the path since package_open looked. */
static bool move_into_place(const Package *package) {
    WorkPath work = work_path(package, "");
    if (renameat2(AT_FDCWD, work.text, AT_FDCWD, package->path, RENAME_NOREPLACE) == 0) {
        return true;
    }
    if (errno != EINVAL && errno != ENOSYS) {
        return false;
    }
    /* Some file systems, such as NFS, lack that flag. */
    struct stat existing;
    errno = EEXIST;
    return lstat(package->path, &existing) != 0 && rename(work.text, package->path) == 0;
}

bool package_close(Package *package) {
    end_file(package);
    if (package->zip) {
        require(package, zipClose(package->zip, NULL) == ZIP_OK);
    }
    require(package, !package_is_going(package) || move_into_place(package));
    folder_remove(package->scratch);
    progress_clear();
    if (caught_signal) {
        signal(caught_signal, SIG_DFL);
        raise(caught_signal);
    }
    return package->fault->kind == FAULT_NONE;
}
