#include "runner/toolchain.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runner/memory_file.h"
#include "runner/run.h"

const char *script_interpreter(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    const char *line = first_line_of_file(file);
    close_if_open(&file);
    return bytes_start_with(bytes_of(line), "#!") ? line + 2 : "";
}

/* The script needs the caller's files and variables, so it runs outside any sandbox. Nothing of the
 * student's is involved. */
static const char *ask_script(LanguageId language, const char *script) {
    const char *arguments[] = {"/bin/sh", "-c", languages[language].locate, script, NULL};
    Command command = {(char *const *)arguments, .limits = {20 * SECOND, 1024 * MEBIBYTE, 4096}};
    int output = memory_file_create(bytes_of(""));
    RunResult result;
    Fault ignored;
    bool answered = output >= 0 &&
                    run_once(command, (RunFiles){output, output}, &result, &ignored) &&
                    run_succeeded(&result);
    const char *path = answered ? first_line_of_file(output) : "";
    close_if_open(&output);
    return path;
}

const char *toolchain_resolve(LanguageId language, const char *tool) {
    if (languages[language].locate && script_interpreter(tool)[0]) {
        tool = ask_script(language, tool);
    }
    const char *real = path_resolve(tool);
    /* A virtual environment's Python and ccache both depend on the name that they are called by. */
    bool in_virtual_environment =
        access(string_print("%s/../pyvenv.cfg", path_folder(tool)), F_OK) == 0;
    return in_virtual_environment || strstr(basename(real), "ccache") ? tool : real;
}

/* Whether a user who owns no part of the path could run the program. */
static bool anyone_can_run(const char *path) {
    struct stat status;
    for (const char *part = path_resolve(path); part[0]; part = path_folder(part)) {
        if (stat(part, &status) != 0 || !(status.st_mode & S_IXOTH)) {
            return false;
        }
    }
    return true;
}

const char *toolchain_find(LanguageId language, bool for_nobody, Fault *fault) {
    Message names = {0};
    for (const char *const *name = languages[language].tools; *name; name++) {
        Bytes folders = search_path();
        for (const char *found; (found = search_folders(&folders, *name));) {
            if (for_nobody && !anyone_can_run(found)) {
                continue;
            }
            const char *tool = toolchain_resolve(language, found);
            if (tool[0] && (!for_nobody || anyone_can_run(tool))) {
                return tool;
            }
        }
        message_list(&names, *name);
    }
    fault_set(fault, FAULT_CANNOT_RUN, "cannot grade %s: PATH has none of %s%s",
              language_names[language], names.text,
              for_nobody ? " that a user other than root can run" : "");
    return NULL;
}
