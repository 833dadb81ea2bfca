/* The runner that grade and stress share: it passes what a judge passes, and stops the rest. */
#include <unistd.h>

#include "tests/support/live.h"

#define ONE_RUN                                                                                    \
    "solverd stress siege --json --runs 1 --no-hints --shrink-time 0.001 --time-limit 60"

/* The flags and the command, and the verdict. */
static const char *const programs[][2] = {
    {"-- habits map model-siege", NULL},
    {"-- habits recurse model-siege", NULL},
    {"-- habits reserve model-siege", NULL},
    {"-- habits share model-siege", NULL},
    {"-- sh -c 'cat > /dev/null; $0 < /dev/stdin' model-siege", NULL},
    {"-- sh -c 'yes | head -c 99999999 >&2; $0 > /dev/stdout 2> /dev/stderr' model-siege", NULL},
    {"--time-limit 1 -- sh -c 'sleep 1.2; $0' model-siege", NULL},
    {"-- sleep 20", "time_limit"},
    {"-- habits wait-in-vfork true", "time_limit"},
    {"--time-limit 0.1 --time-factor 50 -- habits think model-siege", NULL},
    {"--time-limit 1 --time-factor 0.1 -- habits think model-siege", "time_limit"},
    {"--time-limit 0.1 -- habits spin true", "time_limit"},
    {"--time-limit 0.1 -- timeout 30 habits spin true", "time_limit"},
    {"--time-limit 0.5 -- sh -c 'setsid $0 spin true & sleep 2.2; $1' habits model-siege",
     "time_limit"},
    {"--time-limit 0.6 -- habits hide-time model-siege", "time_limit"},
    {"-- habits hoard model-siege", "memory_limit"},
    {"-- sh -c '$0 hoard true; $1' habits model-siege", "memory_limit"},
    {"-- habits split-memory model-siege", "memory_limit"},
    {"-- yes 7", "output_limit"},
    {"-- habits multiply model-siege", "runtime_error"},
    {"-- habits divide-by-zero model-siege", "runtime_error"},
    {"-- sh -c '$0; exit 3' model-siege", "runtime_error"},
    {"-- sh -c 'exit 127'", "runtime_error"},
    {"-- sh -c 'kill -KILL 0'", "runtime_error"},
};

START_TEST(a_program_gets_the_verdict_of_a_judge) {
    const char *verdict = programs[_i][1];
    for (int sandbox = 0; sandbox < 2; sandbox++) {
        if (!sandbox && (strstr(programs[_i][0], "multiply") || strstr(programs[_i][0], "vfork"))) {
            continue; /* only the sandbox bounds processes at once, and one wait of 4 s is enough */
        }
        Text reply =
            shell_json(format(ONE_RUN " %s %s", sandbox ? "" : "--no-sandbox", programs[_i][0]));
        assert_same(member(reply, "verdict"), verdict ? verdict : "(absent)");
        assert_same(member(reply, "passed"), verdict ? "false" : "true");
    }
}
END_TEST

START_TEST(grade_runs_a_program_on_every_test) {
    const char *name = problems[_i]->name;
    Ran ran = shell(
        format("solverd grade %s --seed 3 --json --time-limit 60 --memory-limit 2GiB -- model-%s",
               name, name));
    assert_has(ran.out, "{\"score\": 100,");
    assert_has(ran.out, "\"cpu_ms\": ");
    assert_has(ran.out, "\"seed\": \"3\"");
    ck_assert_int_eq(ran.code, 0);
}
END_TEST

/* Test 20 takes 12 MiB of the grader's own memory. */
START_TEST(a_program_is_not_charged_for_the_test) {
    Text reply = shell_json("solverd grade reactor --seed 1 --json -- false");
    assert_same(member(reply, "tests/19/verdict"), "runtime_error");
    long kib = strtol(member(reply, "tests/19/memory_kib"), NULL, 10);
    ck_assert(kib > 0 && (SANITIZED || kib < 8L * 1024));
}
END_TEST

START_TEST(grade_prints_progress_a_table_and_causes) {
    Ran ran = shell("script -qec 'solverd grade delivery --seed 1 --time-limit 60 -- naive "
                    "delivery product-in-32-bits' /dev/null");
    assert_has(ran.out, "test 16 of 20, 70 points so far");
    assert_has(ran.out, "full       15-20    0 of 30");
    assert_has(ran.out, "Score: 70 of 100");
    assert_has(ran.out, "The program seems to multiply in 32 bits.");
}
END_TEST

/* A run may sleep for 4 s. Twenty-five others on its CPU make the program's 0.2 s take over 5. */
START_TEST(waiting_for_a_cpu_costs_nothing) {
    Text reply = shell_json(
        "cpu=$(taskset -cp $$ | sed 's/.*[ ,-]//'); for i in $(seq 25); do setsid taskset -c $cpu "
        "timeout 20 habits spin true & "
        "others=\"$others $!\"; done; taskset -c $cpu " ONE_RUN
        " --time-limit 0.5 --memory-limit 1GiB -- habits think model-siege; kill $others");
    assert_same(member(reply, "passed"), "true");
}
END_TEST

/* Starts a program that sleeps, and sets `supervisor`. The sleeps have lengths that no other test
 * uses, and so can be looked for. */
#define START_SLEEPER                                                                              \
    ONE_RUN " --time-limit 0.5 -- sh -c 'sleep 1.01$0; $1' $$ model-siege & "                      \
            "until sleeper=$(pgrep -fx \"sleep 1.01$$\"); do :; done; "                            \
            "supervisor=$(ps -o ppid= $(ps -o ppid= $sleeper)); "

START_TEST(stopping_solverd_and_its_supervisor_costs_nothing) {
    Text reply = shell_json(
        START_SLEEPER "kill -STOP $! $supervisor; sleep 4.5; kill -CONT $! $supervisor; wait");
    assert_same(member(reply, "passed"), "true");
}
END_TEST

START_TEST(a_killed_supervisor_is_no_verdict) {
    Ran ran = shell(START_SLEEPER "kill -KILL $supervisor; wait $!");
    assert_has(ran.err, "the process that watched the program was killed");
    ck_assert(ran.code == 2 && !ran.out[0]);
}
END_TEST

START_TEST(an_exit_code_is_not_taken_for_a_signal) {
    assert_same(member(shell_json(ONE_RUN " -- sh -c 'exit 136'"), "message"),
                "crash: exit code 136");
    assert_has(member(shell_json(ONE_RUN " -- habits divide-by-zero true"), "message"),
               "killed by signal 8");
}
END_TEST

static const char *const endings[][2] = {
    {"KILL", ""}, {"TERM", ""}, {"USR1", ""}, {"KILL", "--no-sandbox"}, {"TERM", "--no-sandbox"}};

START_TEST(nothing_outlives_solverd) {
    const char *sleeper = format("sleep 20.%d", getpid());
    Ran ran = shell(
        format("solverd grade siege --seed 1 --time-limit 60 %s -- sh -c 'setsid %s & %s' & "
               "until [ $(pgrep -cfx '%s') -ge 2 ]; do sleep 0.01; done; kill -%s $!; wait $!",
               endings[_i][1], sleeper, sleeper, sleeper, endings[_i][0]));
    ck_assert(ran.code > 128 && !ran.out[0]);
    await_shell(format("! pgrep -fx '%s'", sleeper));
}
END_TEST

START_TEST(nothing_outlives_a_run) {
    const char *sleeper = format("sleep 20.%d", getpid());
    Text reply = shell_json(format(ONE_RUN " %s -- sh -c 'setsid %s & sleep 0.1; $0' model-siege",
                                   _i ? "--no-sandbox" : "", sleeper));
    assert_same(member(reply, "passed"), "true");
    ck_assert_int_eq(shell(format("pgrep -fx '%s'", sleeper)).code, 1);
}
END_TEST

START_TEST(nohup_works) {
    assert_has(shell("nohup " ONE_RUN " -- sh -c 'sleep 1.02$0; $1' $$ model-siege & "
                     "until pgrep -fx \"sleep 1.02$$\" > /dev/null; do :; done; kill -HUP $!; wait")
                   .out,
               "\"passed\": true");
}
END_TEST

START_TEST(as_process_1_sigterm_stops_it_and_blames_nobody) {
    Ran ran =
        shell(format("unshare %s --pid --fork --mount-proc solverd grade siege --seed 1 "
                     "--time-limit 60 -- sleep 20.$$ & "
                     "for _ in $(seq 999); do pgrep -fx \"[a-z/]*sleep 20.$$\" > /dev/null && "
                     "break; sleep 0.01; done; "
                     "pkill -TERM -P $!; wait $!",
                     geteuid() == 0 ? "" : "--map-current-user"));
    ck_assert_int_eq(ran.code, 128 + 15);
    assert_same(ran.out, "");
}
END_TEST

/* Root could raise a limit again. */
#define BOUND                                                                                      \
    "$([ $(id -u) -ne 0 ] || echo setpriv --bounding-set -sys_resource) solverd grade siege "      \
    "--seed 1 "

/* A compiler that has trouble with the student's source, but not with a trivial one. */
#define FAILING_GCC(trouble)                                                                       \
    "mkdir bin; printf '#!/bin/sh\\nif grep -qr mine .; then %s; fi >&2\\nexec /usr/bin/gcc "      \
    "\"$@\"' '" trouble "' > bin/gcc; chmod +x bin/gcc; echo 'int main(void) {} // mine' > a.c; "  \
    "PATH=$PWD/bin:$PATH solverd grade siege --source a.c"

/* No limit on processes binds root, and no other test may count towards the limit. */
#define ORDINARY                                                                                   \
    "chmod 777 .; cp $(which solverd) .; $([ $(id -u) -ne 0 ] || echo setpriv --reuid 4322 "       \
    "--regid 4322 --clear-groups) "

/* A call, and a part of its complaint. */
static const char *const troubles[][2] = {
    {"ulimit -f 1024; " BOUND "-- model-siege", "(ulimit -f)"},
    {"ulimit -s 8192; " BOUND "-- habits recurse model-siege", "(ulimit -s)"},
    {"echo 'echo 7' > a; chmod +x a; solverd grade siege -- ./a",
     "neither a Linux program nor a script"},
    {"touch a; solverd grade siege -- ./a", "not executable"},
    {"solverd grade siege -- python3 siege.py", "cannot read siege.py"},
    {"solverd grade siege -- java Siege", "Could not find or load main class"},
    {"solverd grade siege -- sh -c 'model-siege; exit'",
     "sees only the files and programs that its arguments name"},
    {"printf '#!/no/such\\n' > a; chmod +x a; solverd grade siege -- ./a", "did not start"},
    {"touch a.c; PATH=/none $(which solverd) grade siege --source a.c",
     "install the package bubblewrap"},
    {"touch a.c; install -m 700 $(which solverd) own; PATH=/none ./own grade siege --no-sandbox "
     "--source a.c",
     "PATH has none of gcc"},
    {"touch a.c; mkdir bin; cp /bin/false bin/gcc; PATH=$PWD/bin:$PATH solverd grade siege "
     "--source a.c",
     "even a trivial program"},
    {"touch a.rs; solverd grade siege --source a.rs", "cannot tell the language"},
    {"head -c 262145 /dev/zero > a.c; solverd grade siege --source a.c", "256 KiB"},
    {"touch a.c; export TMPDIR=/none; " OWN_SOLVERD " grade siege --no-sandbox --source a.c",
     "cannot prepare a run"},
    /* As in Docker, no further user namespace can be made. */
    {"bwrap --unshare-user --disable-userns --dev-bind / / solverd grade siege -- true",
     "--no-sandbox runs it without"},
    {"ulimit -s 256; " BOUND "-- habits recurse model-siege", "(ulimit -s)"},
    {FAILING_GCC("kill -KILL $$"), "the compiler was killed"},
    {FAILING_GCC("echo gcc: fatal error: Terminated signal terminated program cc1; exit 1"),
     "the compiler was killed"},
    {FAILING_GCC("echo ld: final link failed: No space left on device; exit 1"), "No space left"},
    {ORDINARY "prlimit --nproc=60 ./solverd grade siege --seed 1 -- false", "(ulimit -u"},
};

START_TEST(our_trouble_is_no_verdict) {
    Ran ran = shell(troubles[_i][0]);
    assert_has(ran.err, troubles[_i][1]);
    ck_assert(ran.code == 2 && !ran.out[0]);
}
END_TEST

START_TEST(a_small_stack_limit_does_not_harm_solverd) {
    Ran ran = shell("ulimit -s 256; " BOUND "--json -- model-siege");
    assert_has(ran.out, "{\"score\": 100,");
}
END_TEST

/* The program is killed in its first run alone. */
START_TEST(a_program_that_is_killed_from_outside_runs_again) {
    Text reply = shell_json(
        ONE_RUN " -- sh -c 'sleep 0.5$0; $1' $$ model-siege & "
                "until pkill -KILL -fx \"[a-z/]*sh -c sleep.*$$ model-siege\"; do :; done; wait");
    assert_same(member(reply, "passed"), "true");
}
END_TEST

START_TEST(the_full_report_names_the_time_factor) {
    assert_same(member(shell_json("solverd grade delivery --json --time-factor 2.5 -- false"),
                       "time_factor"),
                "2.5");
    assert_has(shell("solverd grade delivery --time-factor 0 -- false").err, "--time-factor is");
}
END_TEST

void add_tests(TCase *tests) {
    skip_without_sandbox();
    ADD_TABLE(tests, a_program_gets_the_verdict_of_a_judge, programs);
    ADD_FOR_EACH_PROBLEM(tests, grade_runs_a_program_on_every_test);
    tcase_add_test(tests, a_program_is_not_charged_for_the_test);
    tcase_add_test(tests, grade_prints_progress_a_table_and_causes);
    tcase_add_test(tests, waiting_for_a_cpu_costs_nothing);
    tcase_add_test(tests, stopping_solverd_and_its_supervisor_costs_nothing);
    tcase_add_test(tests, a_killed_supervisor_is_no_verdict);
    tcase_add_test(tests, an_exit_code_is_not_taken_for_a_signal);
    ADD_TABLE(tests, nothing_outlives_solverd, endings);
    tcase_add_loop_test(tests, nothing_outlives_a_run, 0, 2);
    tcase_add_test(tests, nohup_works);
    tcase_add_test(tests, as_process_1_sigterm_stops_it_and_blames_nobody);
    ADD_TABLE(tests, our_trouble_is_no_verdict, troubles);
    tcase_add_test(tests, a_small_stack_limit_does_not_harm_solverd);
    tcase_add_test(tests, a_program_that_is_killed_from_outside_runs_again);
    tcase_add_test(tests, the_full_report_names_the_time_factor);
}
