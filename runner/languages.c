#include "runner/languages.h"

/* Left alone, the JVM sizes its heap and its threads by the machine. The JVM needs about 48 MiB
 * beside the heap. A small young generation keeps garbage from counting as memory.
 *
 * In a short run, the JVM's two compilers take more CPU time than they save. So a method must be 4
 * times as hot as usual for the quick compiler (tier 3), and 50 times as hot for the optimising
 * compiler (tier 4). docs/performance.md has the gain and the cost.
 *
 * By default, a JVM moves the JDK's archive of classes to a random address, which takes a twentieth
 * of a short run. A JVM older than 14 never does that, and lacks the option that prevents it. */
static void add_java_options(StringList *arguments, const Limits *limits) {
    size_t total = limits->memory / MEBIBYTE;
    size_t heap = size_max(total / 2, total - size_min(total, 64));
    LIST_ADD(arguments, "-DONLINE_JUDGE=true", "-XX:+UseSerialGC", "-XX:ActiveProcessorCount=1",
             "-XX:-UsePerfData", string_print("-Xmx%zum", size_max(heap, 16)),
             string_print("-Xmn%zum", size_max(heap / 16, 2)),
             string_print("-Xss%zum", size_min(size_max(heap, 1), 1024)),
             "-XX:Tier3InvocationThreshold=800", "-XX:Tier3MinInvocationThreshold=400",
             "-XX:Tier3CompileThreshold=8000", "-XX:Tier4InvocationThreshold=250000",
             "-XX:Tier4MinInvocationThreshold=30000", "-XX:Tier4CompileThreshold=750000",
             "-XX:Tier4BackEdgeThreshold=2000000", "-XX:+IgnoreUnrecognizedVMOptions",
             "-XX:+UnlockDiagnosticVMOptions", "-XX:ArchiveRelocationMode=0");
}

/* Node uses the process's own stack, so Node's limit must stay below the process's limit. */
static void add_node_options(StringList *arguments, const Limits *limits) {
    size_t stack_kib = size_min(limits->memory / 1024 / 8 * 7, 1024 * 1024);
    size_t heap_mib = size_max(limits->memory / MEBIBYTE / 4 * 3, 16);
    LIST_ADD(arguments, string_print("--stack-size=%zu", stack_kib),
             string_print("--max-old-space-size=%zu", heap_mib), "--max-semi-space-size=16",
             "--v8-pool-size=1");
}

/* Python would otherwise try to store its compiled modules beside their sources. */
static void add_python_options(StringList *arguments, const Limits *limits) {
    (void)limits;
    LIST_ADD(arguments, "-B");
}

/* clang-format off */

/* On arm64 a char is unsigned by default, and then never equals EOF. Without -pipe, a large
 * initialised array would become a file of assembly that is many times as large. */
#define GCC_FLAGS " -O2 -DONLINE_JUDGE -fsigned-char -pipe -pthread "

/* GCC 14 and Clang 16 refuse old-fashioned C unless they get these flags. */
#define C_FLAGS                                                                                    \
    " -x c -fpermissive -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion"  \
    " -Wno-incompatible-pointer-types -Wno-return-type "

/* The other sources go into an archive, from which the linker takes only what the program needs. So
 * a unit test or an old copy among them does no harm, even if it does not compile. A C++ program
 * may call a .c file with or without extern "C", so such a file is compiled in both ways.
 *
 * A `void main` leaves an exit code that is mere chance. For such a main, the options make the
 * linker wrap it in one that returns 0. */
#define GCC(flags)                                                                                 \
    "n=0 more=; "                                                                                  \
    "add() { \"$0\"" GCC_FLAGS "-Dmain=main_$n -c -o \"$out/other-$n.$2.o\" \"$@\" $options && "   \
    "        ar rs \"$out/others.a\" \"$out/other-$n.$2.o\" 2>&- && more=$out/others.a; }; "          \
    "for source; do "                                                                              \
    "  n=$((n + 1)); add " flags " \"$source\"; "                                                  \
    "  case $entry:$source in *.c:*) ;; *.c) add" C_FLAGS "\"$source\";; esac; "                   \
    "done; "                                                                                       \
    "case $options in *--wrap=main*) more=\"$more\n$out/wrapper.c\"; "                             \
    "  echo 'int __wrap_main(int n, char **a, char **e) { __real_main(n, a, e); return 0; }' "     \
    "  > \"$out/wrapper.c\";; esac; "                                                              \
    "\"$0\"" GCC_FLAGS flags " $options -o \"$out/product/main\" \"$entry\" -x none $more -lm "  \
    "${more:+-Wl,-t,-t} > \"$out/product/" LINKED_LIST "\""

/* GCC takes a precompiled header only where that cannot change the program: as the first include,
 * with the same flags, and with no macro before it that the header uses. Anywhere else, the small
 * header beside the precompiled one leads on to the real header. */
#define GCC_CPP(standard, ...) {                                                                   \
    "if [ \"$cached\" ]; then "                                                                    \
    "  mkdir -p \"$out/cached/bits\" && ln -s \"$cached\" \"$out/cached/bits/stdc++.h.gch\" && "   \
    "  echo '#include_next <bits/stdc++.h>' > \"$out/cached/bits/stdc++.h\" && "                   \
    "  options=\"$options\n-I$out/cached\"; "                                                      \
    "fi; " GCC("-x c++ -std=" standard), NULL,                                                     \
    "\"$0\"" GCC_FLAGS "-x c++-header -std=" standard " $options -o \"$out/product/header\" "      \
    "\"$entry\"", __VA_ARGS__ }

/* These options of the JVM suit a short run. */
#define JAVAC(option)                                                                              \
    "export LANG=C.UTF-8; \"$0\"c -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 "                   \
    "-J-XX:ActiveProcessorCount=1 -J-Xmx512m "                                                    \
    "-J-XX:+IgnoreUnrecognizedVMOptions -J-XX:+UnlockDiagnosticVMOptions "                         \
    "-J-XX:ArchiveRelocationMode=0 " option " -encoding UTF-8 -proc:none -nowarn "

#define JAVA_DIALECT {                                                                             \
    JAVAC("${cached:+-J-XX:SharedArchiveFile=$cached} ${cached:+-J-Xlog:disable}")                 \
    "-cp \"$out/product\" -d \"$out/product\" \"$entry\" \"$@\" && "                               \
    "{ [ \"$options\" ] || ! echo 'no class has a method main'; }", NULL,                          \
    JAVAC("-J-XX:ArchiveClassesAtExit=\"$out/product/classes\"") "-d \"$out\" \"$entry\"",         \
    JAVAC_CLASSES }

/* This is `python -m py_compile`, but with the compiled files in a folder that can be written. The
 * option pycache_prefix would do that too, but Python would then compile its own modules anew. */
#define PYTHON_CHECK                                                                               \
    "\"$0\" -I -B -c 'import py_compile, sys\n"                                                    \
    "for name in sys.argv[2:]:\n"                                                                  \
    "    try: py_compile.compile(name, sys.argv[1], doraise=True)\n"                               \
    "    except py_compile.PyCompileError as error: sys.exit(error.msg.rstrip())\n"                \
    "' \"$out/checked.pyc\" \"$entry\" \"$@\""

/* clang-format on */

#define NODE_CHECK "\"$0\" --check \"$entry\""

const Language languages[LANGUAGES] = {
    /* The second dialect takes C23's `bool`, and an `inline` function that is not inlined. */
    [LANGUAGE_C] = {{"gcc", "cc", "clang"},
                    .dialects = {{GCC(C_FLAGS "-std=gnu17")},
                                 {GCC(C_FLAGS "-std=gnu2x -fgnu89-inline")}},
                    .trivial = "#include <stdio.h>\nint main(void) {}"},
    /* Each standard takes names, such as `numbers` and `size`, that an older program may have used.
     */
    [LANGUAGE_CPP] = {{"g++", "c++", "clang++"},
                      .dialects = {GCC_CPP("gnu++20", HEADER_CPP20, HEADER_CPP20_SANITIZED),
                                   GCC_CPP("gnu++17", HEADER_CPP17),
                                   GCC_CPP("gnu++11", HEADER_CPP11)},
                      /* An error inside the header names the file that has included it. */
                      .cache_source = "#line 1 \"your source\"\n#include <bits/stdc++.h>\n",
                      .trivial = "#include <cstdio>\nint main() {}"},
    [LANGUAGE_JAVA] =
        {{"java"},
         .locate = "\"$0\" -XshowSettings:properties -version 2>&1 | sed -n "
                   "'s|.*java.home = \\(.*\\)|\\1/bin/java|p'",
         .dialects = {JAVA_DIALECT},
         .cache_source =
             "import java.util.*; class Main { public static void main(String[] words) { "
             "List<Long> all = new ArrayList<>(); for (String word : words) "
             "all.add(Long.valueOf(word + 1)); "
             "all.sort((a, b) -> a < b ? 1 : -1); System.out.println(all); } }",
         .trivial = "class Main { public static void main(String[] words) {} }",
         .add_options = add_java_options,
         .out_of_memory = "java.lang.OutOfMemoryError"},
    [LANGUAGE_PYTHON] = {{"python3", "python", "pypy3"},
                         .locate = "\"$0\" -c 'import sys; print(sys.executable)'",
                         .dialects = {{PYTHON_CHECK}},
                         .runs_sources = true,
                         .trivial = "async def python_3(): pass",
                         .add_options = add_python_options},
    /* Node 22 runs a .js file with `import` as a module, and older versions must be told so. */
    [LANGUAGE_JAVASCRIPT] = {{"node", "nodejs"},
                             .locate = "\"$0\" -p process.execPath",
                             .dialects = {{NODE_CHECK}, {NODE_CHECK, "{\"type\": \"module\"}"}},
                             .runs_sources = true,
                             .trivial = "",
                             .add_options = add_node_options,
                             .out_of_memory = "heap out of memory"},
};

/* The name may end in a version, as python3.12 does. */
LanguageId language_run_by(const char *program) {
    const char *name = basename(program);
    for (LanguageId id = 0; id < LANGUAGES; id++) {
        for (const char *const *tool = languages[id].tools; languages[id].add_options && *tool;
             tool++) {
            size_t length = strlen(*tool);
            if (strncmp(name, *tool, length) == 0 &&
                !name[length + strspn(name + length, ".0123456789")]) {
                return id;
            }
        }
    }
    return NO_LANGUAGE;
}
