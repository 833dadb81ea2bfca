#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "api/base/initialize.h"
#include "api/base/quote.h"
#include "cli/commands.h"
#include "cli/problem/package.h"
#include "cli/progress.h"
#include "cli/seed.h"
#include "cli/stack.h"
#include "runner/worker.h"

#define PROGRAM_HELP                                                                               \
    "      --language NAME            c, c++, java, python or javascript; default by extension\n"  \
    "      --time-limit SECONDS       of CPU time for each run; default the language's "           \
    "allowance\n"                                                                                  \
    "      --time-factor X            multiplies every time limit, for a slow machine\n"           \
    "      --memory-limit BYTES       such as 256MiB; default the language's allowance\n"          \
    "      --no-sandbox               for a program that you trust\n"

static const struct {
    const char *name;
    Subcommand *run;
    const char *help;
} commands[] = {
    {"serve", command_serve,
     "solverd serve [FLAG]...\n"
     "    Serves HTTP. Each flag is also a variable, such as SOLVERD_MAX_BODY; the flag wins.\n"
     "    If SOLVERD_TOKEN is set, requests need it as a bearer token.\n"
     "    SOLVERD_STUDENT_TOKEN is one to hand to a class, whose tries run on public tests.\n"
     "      --host ADDRESS             default 127.0.0.1 and ::1\n"
     "      --port PORT                default 8080; 0 picks a free one\n"
     "      --max-body BYTES           default 128MiB\n"
     "      --memory-budget BYTES      default 512MiB, shared by all requests\n"
     "      --idle-timeout SECONDS     default 30\n"
     "      --request-timeout SECONDS  default 60\n"
     "      --stop-timeout SECONDS     default 8, for requests in flight at SIGTERM\n"
     "      --cors-origin ORIGIN       may be repeated, or be *; default none\n"
     "      --public                   only the course's tests, submit and metrics need the token\n"
     "      --run-programs             turns on POST /PROBLEM/submit; needs a token and a sandbox\n"
     "      --secret-tries             runs the students' tries on the scored tests\n"
     "      --problems DIR             also serves each problem of your own in that folder\n"
     "      --jobs N                   submissions graded at once; default one for each core\n"
     "      --max-queue N              submissions that may wait; default 512\n"
     "      --time-factor X            multiplies every time limit, for a slow machine\n"
     "    With a token, ?seed=course means the course's seed. See solverd seed --help.\n"},
    {"health", command_health,
     "solverd health [--host ADDRESS] [--port PORT]\n"
     "    Exits with 0 if the local server is healthy.\n"},
    {"solve", command_solve,
     "solverd solve PROBLEM [FILE] [--json]\n"
     "    Prints the contest's output, or the JSON array.\n"},
    {"explain", command_explain,
     "solverd explain PROBLEM [FILE] [--json] [--PARAMETER VALUE]\n"
     "    Shows how the answer comes about. The parameters are listed with the problems.\n"},
    {"generate", command_generate,
     "solverd generate PROBLEM --profile tiny|small|edge|max --seed N [--json]\n"
     "solverd generate PROBLEM --test 1..20 [--seed N] [--json]\n"
     "    Prints a valid contest input, or the JSON request.\n"
     "    A test's seed is SOLVERD_SEED by default, or else 1. Hints name the tests of --seed "
     "public.\n"},
    {"statement", command_statement,
     "solverd statement PROBLEM\n"
     "    Prints the contestant's statement, in Markdown.\n"},
    {"tests", command_tests,
     "solverd tests PROBLEM [--json]\n"
     "    Prints the limits, groups and points of the scored test set.\n"},
    {"practice", command_practice,
     "solverd practice PROBLEM [--json]\n"
     "    Prints the small public inputs p1, p2 and so on, with their answers.\n"},
    {"seed", command_seed,
     "solverd seed\n"
     "    Prints a new secret seed. Marks come from the course's seed, which --seed course names. "
     "That\n"
     "    is SOLVERD_SEED, or else a seed that solverd draws once and keeps in\n"
     "    $XDG_STATE_HOME/solverd/seed, by default under ~/.local/state.\n"},
    {"export", command_export,
     "solverd export PROBLEM --for kattis|dmoj|hydro|plain [--seed N] [--pass-fail] -o PATH\n"
     "    Writes a package for that judge: a new folder, or a zip if PATH ends in .zip.\n"
     "    kattis serves problemtools and DOMjudge. The seed is SOLVERD_SEED by default, or else a\n"
     "    new secret one, and goes into seed.txt.\n"
     "      --pass-fail                for kattis: no points, as DOMjudge's default contest "
     "needs\n"},
    {"validate", command_validate,
     "solverd validate PROBLEM [FILE] [--group NAME]\n"
     "solverd validate PROBLEM --as kattis|testlib [--group NAME]\n"
     "    Holds an input to the contest's limits, guarantees and exact layout.\n"},
    {"check", command_check,
     "solverd check PROBLEM INPUT OUTPUT [--json]\n"
     "solverd check PROBLEM --as kattis INPUT ANSWER FEEDBACK_DIR < OUTPUT\n"
     "solverd check PROBLEM --as testlib INPUT OUTPUT ANSWER [REPORT [-appes]]\n"
     "    Judges a contestant's output.\n"},
    {"diagnose", command_diagnose,
     "solverd diagnose PROBLEM INPUT OUTPUT [--json]\n"
     "    Judges an output, and names the known mistakes that would give exactly it.\n"},
    {"grade", command_grade,
     "solverd grade PROBLEM [FLAG]... --source PATH [--source PATH]...\n"
     "solverd grade PROBLEM [FLAG]... -- COMMAND...\n"
     "solverd grade PROBLEM [FLAG]... --outputs DIR\n"
     "solverd grade PROBLEM [FLAG]... --class DOWNLOAD -o DIR\n"
     "    Scores a student's files, a command, 1.out to 20.out, or every student of a download.\n"
     "    A PATH is a file, a folder or a zip, and a DOWNLOAD is a folder or a zip. Programs run\n"
     "    in a sandbox. Exits with 0 for full marks, or if no student of a class needs your eye,\n"
     "    and else with 1. A report for gradescope or prairielearn needs a seed, and exits with "
     "0.\n"
     "      --update                   grades only the students that are new to DIR, or changed\n"
     "      --gradebook FILE           fills in Moodle's worksheet or Canvas's gradebook\n"
     "      --column NAME              the gradebook's column, if it has several\n"
     "      --jobs N                   students graded at once; default one for each core\n"
     "      --report READER            full, student, gradescope or prairielearn;\n"
     "                                 default full, and student for a class\n"
     "      --seed N                   default course; for --outputs, SOLVERD_SEED or else 1\n"
     "      --json                     prints the report as JSON\n" PROGRAM_HELP},
    {"verify", command_verify,
     "solverd verify PATH [--json] [--time-limit SECONDS] [--time-factor X] [--no-sandbox]\n"
     "    Grades the solutions in a problem of your own, and says whether each gets the verdict\n"
     "    that its folder promises. Exits with 0 if all do, and else with 1.\n"},
    {"stress", command_stress,
     "solverd stress PROBLEM [FLAG]... --source PATH\n"
     "solverd stress PROBLEM [FLAG]... -- COMMAND...\n"
     "    Runs a program on generated inputs, and prints the smallest that it gets wrong.\n"
     "      --runs N                   default 200\n"
     "      --profile P                default all four, smallest first\n"
     "      --seed N                   the first seed; default 1\n"
     "      --json                     prints the report as JSON\n"
     "      --no-hints                 skips the practice set, which takes long for a slow "
     "program\n"
     "      --shrink-time SECONDS      default 30\n"
     "      --save FILE                also writes the failing input there\n" PROGRAM_HELP
     "    Without --time-limit, a run may take at least 2 seconds.\n"},
};

static int print_help(size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        printf("%s\n", commands[i].help);
    }
    printf("Problems:\n");
    for (size_t i = 0; i < problem_count; i++) {
        printf("    %-10s%s\n", problems[i]->name, problems[i]->summary);
        if (problems[i]->explain_parameter.name) {
            printf("    %-10s(explain takes --%s)\n", "", problems[i]->explain_parameter.name);
        }
    }
    printf("\nFor grade, tests, practice and statement, a PROBLEM with a slash in it, such as "
           "./sum, is a\n"
           "folder or a zip with a problem of your own: pairs of .in and .ans files, or a Kattis "
           "package.\n"
           "\nA FILE is JSON or the contest's text. Without one, or with -, it is standard input.\n"
           "Without --as, the exit code is 0 for success, 1 for a bad input or a wrong output,\n"
           "and 2 for a wrong call or trouble of solverd's own.\n"
           "solverd --version prints the version.\n");
    return EXIT_OK;
}

static bool asks_for_help(char **arguments) {
    for (; *arguments && strcmp(*arguments, "--") != 0 && strcmp(*arguments, "--as") != 0;
         arguments++) {
        if (strcmp(*arguments, "--help") == 0 || strcmp(*arguments, "-h") == 0) {
            return true;
        }
    }
    return false;
}

/* If a standard stream is closed, the next file or socket would take its number, and get the log or
 * the answer. So /dev/null is opened the wrong way round, which holds the number and still fails
 * when used. */
static void hold_closed_streams(void) {
    for (int number = STDIN_FILENO; number <= STDERR_FILENO; number++) {
        if (fcntl(number, F_GETFD) < 0 &&
            open("/dev/null", number == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0) {
            /* An image made from scratch may have no /dev, but it has a root. */
            open("/", O_RDONLY);
        }
    }
}

static int run_command(char **arguments, Fault *fault) {
    if (!api_initialize(fault)) {
        return EXIT_USAGE;
    }
    const char *name = arguments[0];
    if (!name) {
        fault_set(fault, FAULT_USAGE, "name a command; see solverd --help");
        return EXIT_USAGE;
    }
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(name, commands[i].name) == 0) {
            return asks_for_help(arguments + 1) ? print_help(i, i + 1)
                                                : commands[i].run(arguments + 1, fault);
        }
    }
    if (strcmp(name, WORKER_COMMAND) == 0) {
        return worker_main(reopen_any_suite);
    }
    if (strcmp(name, "--version") == 0) {
        printf("solverd %s\n", SOLVERD_VERSION);
        return EXIT_OK;
    }
    if (strcmp(name, "help") == 0 || asks_for_help(arguments)) {
        return print_help(0, COUNT_OF(commands));
    }
    fault_set(fault, FAULT_USAGE, "unknown command %s; see solverd --help",
              quote(bytes_of(name)).text);
    return EXIT_USAGE;
}

/* This is the one place that prints an error. */
static int run_and_report(char **arguments) {
    Fault fault = {0};
    int code = run_command(arguments, &fault);
    /* A verdict that nobody can read must not pass for one. */
    bool lost = fflush(stdout) != 0 || ferror(stdout);
    if (lost && fault.kind == FAULT_NONE && strcmp(arguments[0], "serve") != 0) {
        fault_set(&fault, FAULT_FILE, "cannot write the output: %s", strerror(errno));
        code = EXIT_USAGE;
    }
    if (fault.kind != FAULT_NONE) {
        /* Such a detail starts with the name of a parameter, which is a flag here. */
        notify("%s%s", fault.kind == FAULT_BAD_PARAMETER ? "--" : "", fault.detail);
    }
    return code;
}

int main(int argc, char **argv) {
    hold_closed_streams();
    signal(SIGXFSZ, SIG_IGN); /* a limit on file sizes then fails a write, like a full disk */
    secrets();
    return call_with_enough_stack(run_and_report, argv + (argc > 0));
}
