#include "runner/languages.h"

#include <stdio.h>

#include "api/base/split.h"
#include "runner/paths.h"

/* Left alone, the JVM sizes its heap and its threads by the machine. It needs about 48 MiB beside
 * the heap. A small young generation keeps garbage from counting as memory. */
static void add_java_options(Words *command, const Limits *limits) {
    size_t total = limits->memory / MEBIBYTE;
    size_t heap = size_max(total / 2, total - size_min(total, 64));
    WORDS_ADD(command, "-XX:+UseSerialGC", "-XX:ActiveProcessorCount=1", "-XX:-UsePerfData");
    words_print(command, "-Xmx%zum", size_max(heap, 16));
    words_print(command, "-Xmn%zum", size_max(heap / 16, 2));
    words_print(command, "-Xss%zum", size_min(size_max(heap, 1), 1024));
}

/* Node's stack is the process's, so it must stop short of that. */
static void add_node_options(Words *command, const Limits *limits) {
    words_print(command, "--stack-size=%zu", size_min(limits->memory / 1024 / 8 * 7, 1024 * 1024));
    words_print(command, "--max-old-space-size=%zu",
                size_max(limits->memory / MEBIBYTE / 4 * 3, 16));
    WORDS_ADD(command, "--max-semi-space-size=16", "--v8-pool-size=1");
}

static void add_no_options(Words *command, const Limits *limits) {
    (void)command;
    (void)limits;
}

#define GCC(standard) "\"$0\" -std=" standard " -O2 -DONLINE_JUDGE -w -o main \"$1\" -lm -pthread"
#define FOR_A_SHORT_RUN                                                                            \
    " -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:ActiveProcessorCount=1 -J-Xmx512m "

#define JAVASCRIPT(extension_list, name)                                                           \
    {                                                                                              \
        LANGUAGE_JAVASCRIPT, extension_list, {"node", "nodejs"},                                   \
            .locate = "\"$0\" -p process.execPath",                                                \
            .compile = "\"$0\" --check \"$1\" && cat \"$1\"", .source_name = (name),               \
            .program_name = (name), .trivial = "", .add_options = add_node_options,                \
            .out_of_memory = "heap out of memory"                                                  \
    }

static const Language languages[] = {
    {LANGUAGE_C,
     ".c ",
     {"gcc", "cc", "clang"},
     .compile = GCC("gnu17") " && cat main",
     .source_name = "main.c",
     .program_name = "main",
     .trivial = "#include <stdio.h>\nint main(void) {}"},
    /* Each standard takes names, such as `numbers` and `size`, that an older program may have used.
     */
    {LANGUAGE_CPP,
     ".cpp .cc .cxx .c++ ",
     {"g++", "c++", "clang++"},
     .compile = "{ " GCC("gnu++20") " || { " GCC("gnu++17") " || " GCC(
         "gnu++11") "; } 2>/dev/null; } && cat main",
     .source_name = "main.cpp",
     .program_name = "main",
     .trivial = "#include <cstdio>\nint main() {}"},
    {LANGUAGE_JAVA,
     ".java ",
     {"java"},
     .locate = "\"$0\" -XshowSettings:properties -version 2>&1 | sed -n 's|.*java.home = "
               "\\(.*\\)|\\1/bin/java|p'",
     .compile =
         "export LANG=C.UTF-8; \"$0\"c" FOR_A_SHORT_RUN
         "-encoding UTF-8 -proc:none -nowarn -d classes \"./$1\" && "
         "\"${0%java}jar\"" FOR_A_SHORT_RUN "c0fe main.jar \"$2\" -C classes . && cat main.jar",
     .source_name = "Main.java",
     .program_name = "main.jar",
     .needs_utf8 = true,
     .trivial = "class Main { public static void main(String[] words) {} }",
     .add_options = add_java_options,
     .file_option = "-jar",
     .out_of_memory = "java.lang.OutOfMemoryError"},
    {LANGUAGE_PYTHON,
     ".py ",
     {"python3", "python", "pypy3"},
     .locate = "\"$0\" -c 'import sys; print(sys.executable)'",
     .compile = "\"$0\" -m py_compile \"$1\" && cat \"$1\"",
     .source_name = "main.py",
     .program_name = "main.py",
     .needs_utf8 = true,
     .trivial = "async def python_3(): pass",
     .add_options = add_no_options},
    JAVASCRIPT(".js .cjs ", "main.js"),
    JAVASCRIPT(".mjs ", "main.mjs"),
};

const Language *language_named(const char *name) {
    for (const Language *language = languages; language < languages + COUNT_OF(languages);
         language++) {
        if (strcasecmp(name, language_names[language->id]) == 0) {
            return language;
        }
    }
    return NULL;
}

const Language *language_of_file(const char *path) {
    const char *extension = strrchr(path_name(path), '.');
    for (const Language *language = languages;
         extension && language < languages + COUNT_OF(languages); language++) {
        for (Bytes rest = bytes_of(language->extensions); rest.size > 0;) {
            if (bytes_equal_any_case(bytes_split(&rest, ' '), extension)) {
                return language;
            }
        }
    }
    return NULL;
}

/* The name may end in a version, as python3.12 does. */
const Language *language_run_by(const char *program) {
    const char *name = path_name(program);
    for (const Language *language = languages; language < languages + COUNT_OF(languages);
         language++) {
        for (const char *const *tool = language->tools; language->add_options && *tool; tool++) {
            size_t length = strlen(*tool);
            if (strncmp(name, *tool, length) == 0 &&
                !name[length + strspn(name + length, ".0123456789")]) {
                return language;
            }
        }
    }
    return NULL;
}

Message language_extensions(void) {
    Message list = {0};
    for (const Language *language = languages; language < languages + COUNT_OF(languages);
         language++) {
        for (Bytes rest = bytes_of(language->extensions); rest.size > 0;) {
            Bytes extension = bytes_split(&rest, ' ');
            message_list(&list, path_print("%.*s", (int)extension.size, extension.data).text);
        }
    }
    return list;
}

Message language_list(void) {
    Message list = {0};
    for (LanguageId id = 0; id < LANGUAGES; id++) {
        message_list(&list, language_names[id]);
    }
    return list;
}
