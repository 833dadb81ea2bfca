#include "runner/languages.h"

#include "api/base/split.h"

/* Left alone, the JVM sizes its heap and its threads by the machine. The JVM needs about 48 MiB
 * beside the heap. A small young generation keeps garbage from counting as memory. */
static void add_java_options(StringList *arguments, const Limits *limits) {
    size_t total = limits->memory / MEBIBYTE;
    size_t heap = size_max(total / 2, total - size_min(total, 64));
    LIST_ADD(arguments, "-DONLINE_JUDGE=true", "-XX:+UseSerialGC", "-XX:ActiveProcessorCount=1",
             "-XX:-UsePerfData", string_print("-Xmx%zum", size_max(heap, 16)),
             string_print("-Xmn%zum", size_max(heap / 16, 2)),
             string_print("-Xss%zum", size_min(size_max(heap, 1), 1024)));
}

/* Node uses the process's own stack, so Node's limit must stay below the process's limit. */
static void add_node_options(StringList *arguments, const Limits *limits) {
    size_t stack_kib = size_min(limits->memory / 1024 / 8 * 7, 1024 * 1024);
    size_t heap_mib = size_max(limits->memory / MEBIBYTE / 4 * 3, 16);
    LIST_ADD(arguments, string_print("--stack-size=%zu", stack_kib),
             string_print("--max-old-space-size=%zu", heap_mib), "--max-semi-space-size=16",
             "--v8-pool-size=1");
}

static void add_no_options(StringList *arguments, const Limits *limits) {
    (void)arguments;
    (void)limits;
}

/* On arm64 a char is unsigned by default, and then never equals EOF. Without -pipe, a large
 * initialised array would become a file of assembly that is many times as large. */
#define GCC "\"$0\" -O2 -DONLINE_JUDGE -fsigned-char -pipe -w -o main \"$1\" -lm -pthread "

/* GCC 14 and Clang 16 refuse old-fashioned C unless they get these flags. */
#define LENIENT                                                                                    \
    "-fpermissive -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion "       \
    "-Wno-incompatible-pointer-types -Wno-return-type "

/* A `void main` leaves an exit code that is mere chance. So the linker wraps such a main in one
 * that returns 0. */
#define C_DIALECT(flags)                                                                           \
    {                                                                                              \
        "echo 'int __real_main(int, char **, char **); int __wrap_main(int n, char **a, char **e)" \
        " { __real_main(n, a, e); return 0; }' > wrapper.c; " GCC LENIENT flags                    \
        " ${2:+wrapper.c -Wl,--wrap=main}",                                                        \
            "main.c", "main"                                                                       \
    }

#define CPP_DIALECT(flags)                                                                         \
    { GCC flags, "main.cpp", "main" }

#define FOR_A_SHORT_RUN                                                                            \
    " -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:ActiveProcessorCount=1 -J-Xmx512m "

#define NODE_DIALECT(name)                                                                         \
    { "\"$0\" --check \"$1\"", name, name }

#define JAVASCRIPT(extension_list, ...)                                                            \
    {                                                                                              \
        LANGUAGE_JAVASCRIPT, extension_list, {"node", "nodejs"},                                   \
            .locate = "\"$0\" -p process.execPath", .dialects = {__VA_ARGS__}, .trivial = "",      \
            .add_options = add_node_options, .out_of_memory = "heap out of memory"                 \
    }

static const Language languages[] = {
    /* The second dialect takes C23's `bool`, and an `inline` function that is not inlined. */
    {LANGUAGE_C,
     ".c ",
     {"gcc", "cc", "clang"},
     .dialects = {C_DIALECT("-std=gnu17"), C_DIALECT("-std=gnu2x -fgnu89-inline")},
     .trivial = "#include <stdio.h>\nint main(void) {}"},
    /* Each standard takes names, such as `numbers` and `size`, that an older program may have used.
     */
    {LANGUAGE_CPP,
     ".cpp .cc .cxx .c++ ",
     {"g++", "c++", "clang++"},
     .dialects = {CPP_DIALECT("-std=gnu++20"), CPP_DIALECT("-std=gnu++17"),
                  CPP_DIALECT("-std=gnu++11")},
     .trivial = "#include <cstdio>\nint main() {}"},
    {LANGUAGE_JAVA,
     ".java ",
     {"java"},
     .locate = "\"$0\" -XshowSettings:properties -version 2>&1 | sed -n 's|.*java.home = "
               "\\(.*\\)|\\1/bin/java|p'",
     .dialects = {{"export LANG=C.UTF-8; \"$0\"c" FOR_A_SHORT_RUN
                   "-encoding UTF-8 -proc:none -nowarn -d classes \"./$1\" && "
                   "{ [ \"$2\" ] || ! echo 'no class has a method main' >&2; } && "
                   "\"${0%java}jar\"" FOR_A_SHORT_RUN "c0fe main.jar \"$2\" -C classes .",
                   "Main.java", "main.jar"}},
     .needs_utf8 = true,
     .trivial = "class Main { public static void main(String[] words) {} }",
     .add_options = add_java_options,
     .file_option = "-jar",
     .out_of_memory = "java.lang.OutOfMemoryError"},
    {LANGUAGE_PYTHON,
     ".py ",
     {"python3", "python", "pypy3"},
     .locate = "\"$0\" -c 'import sys; print(sys.executable)'",
     .dialects = {{"\"$0\" -m py_compile \"$1\"", "main.py", "main.py"}},
     .needs_utf8 = true,
     .trivial = "async def python_3(): pass",
     .add_options = add_no_options},
    /* Node 22 runs a .js file with `import` as a module, and older versions need its name to say
     * so.
     */
    JAVASCRIPT(".js .cjs ", NODE_DIALECT("main.js"), NODE_DIALECT("main.mjs")),
    JAVASCRIPT(".mjs ", NODE_DIALECT("main.mjs")),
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
    const char *extension = strrchr(basename(path), '.');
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
    const char *name = basename(program);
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
            message_list(&list, message("%.*s", (int)extension.size, extension.data).text);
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
