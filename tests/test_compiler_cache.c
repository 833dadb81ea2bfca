/* What workers share to compile faster must never change a program or its mark. */
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "runner/compiler_cache.h"
#include "runner/memory_file.h"
#include "tests/support/own_problem.h"

static void adopt(size_t backlog) {
    compiler_cache_adopt(compiler_cache_files()[0], backlog);
}

START_TEST(an_item_is_made_once_when_it_pays_and_never_changes) {
    adopt(29);
    ck_assert(!compiler_cache_claim(HEADER_CPP20));
    adopt(3);
    ck_assert(!compiler_cache_claim(HEADER_CPP20));
    adopt(27);
    ck_assert(!compiler_cache_claim(JAVAC_CLASSES));
    ck_assert(compiler_cache_claim(HEADER_CPP20));
    ck_assert_int_eq(compiler_cache_find(HEADER_CPP20), -1);
    compiler_cache_store(HEADER_CPP20, bytes_of("header"));
    ck_assert(!compiler_cache_claim(HEADER_CPP20));

    int file = open(format("/proc/self/fd/%d", compiler_cache_find(HEADER_CPP20)), O_RDWR);
    ck_assert(write(file, "x", 1) < 0 && ftruncate(file, 1) < 0 &&
              mmap(NULL, 1, PROT_WRITE, MAP_SHARED, file, 0) == MAP_FAILED);
    ck_assert(bytes_equal(file_map(file), "header"));

    ck_assert(compiler_cache_claim(JAVAC_CLASSES));
    compiler_cache_store(JAVAC_CLASSES, bytes_of(""));
    ck_assert(!compiler_cache_claim(JAVAC_CLASSES) && compiler_cache_find(JAVAC_CLASSES) < 0);
}
END_TEST

#define ALL "#include <bits/stdc++.h>\n"
#define TWICE PRINTING("2 * n")
#define NEEDS_CACHE "#if !__has_include(\"/scratch/cached/bits/stdc++.h.gch\")\n#error\n#endif\n"

/* The students are graded in this order, and the second one's worker makes the header. */
static const struct {
    const char *source, *result;
} students[] = {
    {ALL NEEDS_CACHE TWICE, "compile_error,0"},
    {ALL NEEDS_CACHE TWICE, "graded,100"},
    {"// By Ann\n/* for\nweek 1 */ #define ANNS_LIMIT 5\n" ALL NEEDS_CACHE ALL TWICE, "graded,100"},
    {"#define NDEBUG\n" ALL "int x = (assert(false), 0);\n" TWICE, "graded,100"},
    {ALL "int x = (assert(false), 0);\n" TWICE, "graded,0"},
    {"#include <cstdio>\nusing namespace std;\nint vector, n = vector;\n" TWICE, "graded,100"},
    {"#include <cstdio>\nstd::vector<int> all;\n" TWICE, "compile_error,0"},
    {"// \\\n" ALL "#include <cstdio>\nusing namespace std;\nint vector, n = vector;\n" TWICE,
     "graded,100"},
    {ALL "int requires;\n" TWICE, "graded,100"},
    {"#include \"bits/stdc++.h\"\n" PRINTING("OWN_FACTOR * n"), "graded,100"},
    {ALL NEEDS_CACHE "#pragma GCC optimize(\"O3\")\n#define int long long\nsigned main() { int n; "
                     "std::cin >> n; std::cout << (n << 33 >> 32); }",
     "graded,100"},
    {"#include <cstdio>\n#include <fcntl.h>\n"
     "int open_files() { int n = 0; for (int i = 3; i < 99; i++) n += fcntl(i, F_GETFD) >= 0; "
     "return n; }\n" PRINTING("2 * n + open_files()"),
     "graded,100"},
};

START_TEST(a_precompiled_header_changes_no_mark) {
    make_problem("pair sample 4; pair 1 5; mkdir ../class; put ../class/s19/bits/stdc++.h "
                 "'#include <cstdio>' '#define OWN_FACTOR 2'");
    for (size_t i = 0; i < COUNT_OF(students); i++) {
        shell(format("mkdir -p class/s%zu", 10 + i));
        put_file(format("class/s%zu/main.cpp", 10 + i), students[i].source);
    }
    shell("solverd grade ./p --class class --jobs 1 -o marks");
    for (size_t i = 0; i < COUNT_OF(students); i++) {
        assert_has(shell(format("grep 's%zu/main' marks/marks.csv", 10 + i)).out,
                   students[i].result);
    }
}
END_TEST

START_TEST(java_is_the_same_with_the_archive_of_javac) {
    /* The students with no source only make the class large enough for the archive to pay. */
    make_problem("pair 1 5; for n in $(seq 14 21); do put ../class/s$n/notes.pdf; done");
    for (int i = 0; i < 4; i++) {
        put_file(
            format("class/s1%d.java", i),
            format(
                "package week1; class Gr\xc3\xb6\xc3\x9f"
                "e { static int twice(int n) { return 2 * n%s } }\n"
                "public class Main { public static void main(String[] words) { System.out.println("
                "Gr\xc3\xb6\xc3\x9f"
                "e.twice(new java.util.Scanner(System.in).nextInt())); } }",
                i % 3 ? ";" : ""));
    }
    shell("solverd grade ./p --class class --jobs 1 -o marks");
    assert_same(shell("grep -c graded,100 marks/marks.csv").out, "2\n");
    const char *without = shell("tail -n +3 marks/*/s10.txt").out;
    assert_has(without, "';' expected");
    assert_same(shell("tail -n +3 marks/*/s13.txt").out, without);
}
END_TEST

void add_tests(TCase *tests) {
    skip_without_sandbox();
    tcase_add_test(tests, an_item_is_made_once_when_it_pays_and_never_changes);
    tcase_add_test(tests, a_precompiled_header_changes_no_mark);
    tcase_add_test(tests, java_is_the_same_with_the_archive_of_javac);
}
