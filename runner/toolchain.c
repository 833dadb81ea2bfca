#include "runner/toolchain.h"

#include <fcntl.h>
#include <unistd.h>

#include "api/base/clock.h"
#include "runner/memory_file.h"
#include "runner/run.h"

Path script_interpreter(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    Path line = first_line_of_file(file);
    close_if_open(&file);
    return path_print("%s", bytes_start_with(bytes_of(line.text), "#!") ? line.text + 2 : "");
}

/* The script needs the caller's files and variables. Nothing of the student's is involved. */
static Path ask_script(const Language *language, const char *script) {
    int output = memory_file_create(bytes_of(""));
    Words command;
    words_clear(&command);
    WORDS_ADD(&command, "/bin/sh", "-c", language->locate, script);
    Setup setup = {&command, .limits = {20 * SECOND, 1024 * MEBIBYTE, 4096}};
    RunResult result;
    Message why;
    bool answered = output >= 0 && run_once(setup, (RunFiles){output, output}, &result, &why) &&
                    result.end == RUN_EXITED && result.code == 0;
    Path path = answered ? first_line_of_file(output) : (Path){""};
    close_if_open(&output);
    return path;
}

Path toolchain_resolve(const Language *language, const char *found) {
    bool is_script = language->locate && script_interpreter(found).text[0];
    Path tool = is_script ? ask_script(language, found) : path_print("%s", found);
    Path real = path_resolve(tool.text);
    /* A virtual environment's Python and ccache both go by the name that they are called by. */
    Path marker = path_print("%s/../pyvenv.cfg", path_folder(tool.text).text);
    return access(marker.text, F_OK) == 0 || strstr(path_name(real.text), "ccache") ? tool : real;
}

bool toolchain_find(const Language *language, bool for_nobody, Path *tool, Message *why) {
    Message names = {0};
    for (const char *const *name = language->tools; *name; name++) {
        Path found;
        for (Bytes folders = search_path(); search_folders(&folders, *name, &found);) {
            *tool = for_nobody && !anyone_can_run(found.text)
                        ? (Path){""}
                        : toolchain_resolve(language, found.text);
            if (tool->text[0] && (!for_nobody || anyone_can_run(tool->text))) {
                return true;
            }
        }
        message_list(&names, *name);
    }
    return message_set(why, "cannot grade %s: PATH has none of %s%s", language_names[language->id],
                       names.text, for_nobody ? " that a user other than root can run" : "");
}
