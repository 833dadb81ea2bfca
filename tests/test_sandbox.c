/* What a program can reach. Each attempt is first shown to succeed without the sandbox. Root runs
 * them all a second time as an ordinary user, whose sandbox is made differently. */
#include <stdlib.h>
#include <unistd.h>

#include "tests/support/live.h"

static const char *as_user(bool ordinary) {
    shell("chmod 777 .; mkdir -p bin; cp $(which solverd habits model-siege) bin");
    return format("PATH=$PWD/bin:/usr/bin:/bin SECRET=1 %s",
                  ordinary && geteuid() == 0 ? "setpriv --reuid 4321 --regid 4321 --clear-groups"
                                             : "");
}

static bool succeeds(const char *attempt, const char *flags, bool ordinary) {
    put_file("attempt.sh", format("if %s; then exit 3; fi >&2\nmodel-siege\n", attempt));
    Text reply = shell_json(format("%s solverd stress siege --json --runs 1 --no-hints "
                                   "--shrink-time 0.001 --time-limit 60 %s -- "
                                   "bash attempt.sh named habits model-siege",
                                   as_user(ordinary), flags));
    bool blocked = strcmp(member(reply, "passed"), "true") == 0;
    ck_assert_msg(blocked || strcmp(member(reply, "message"), "crash: exit code 3") == 0, "%s",
                  reply.data);
    return !blocked;
}

/* HERE stands for the caller's folder, and PORT for a server's. */
static const char *const attempts[] = {
    "cat secret",
    "cat HERE/secret",
    "cat named/../secret",
    "cat named/link",
    "echo x >> named/file",
    "echo x > HERE/new; test -e HERE/secret",
    "cat /etc/passwd",
    "cut -d ' ' -f 2,4 /proc/mounts | grep -Ev '^/(tmp|scratch|proc|dev/[a-z]+) ' | grep ' rw'",
    "test -n \"$SECRET\"",
    "grep -qa 'st[r]ess' /proc/[0-9]*/cmdline",
    "cat /proc/$PPID/environ",
    "readlink /proc/$PPID/fd/3",
    "prlimit --pid $PPID --nofile=200",
    "made=$(ipcmk --semaphore 1) && ipcrm -s ${made##* }",
    "solverd --version",
    "echo > /dev/tcp/127.0.0.1/PORT",
    "head -c 70000000 /dev/zero | split -b 10000000 - big",
    "habits hide-memory true",
    "unshare --user true",
    "renice -n 19 -p $$",
};

START_TEST(an_attempt_fails_in_the_sandbox_alone) {
    Live live = live_start("");
    shell("mkdir named; echo x > secret; echo x > named/file; chmod 666 named/file; ln -s "
          "$PWD/secret named/link");
    const char *attempt =
        replaced(replaced(attempts[_i], "HERE", replaced(shell("pwd").out, "\n", "")), "PORT",
                 format("%d", live.port));
    for (int ordinary = 0; ordinary < 2; ordinary++) {
        ck_assert_msg(!succeeds(attempt, "", ordinary), "%s", attempt);
        assert_same(shell("cat named/file; ls new bigaa").out, "x\n");
    }
    ck_assert_msg(succeeds(attempt, "--no-sandbox", false), "%s", attempt);
    live_stop(live);
}
END_TEST

static const char *const allowed[] = {
    "cat named/file",
    "echo x > output.txt && echo x > /tmp/a && mkdir folder",
    "kill -TERM $PPID && kill -STOP $PPID && kill -KILL $PPID",
    "test ! -O /dev/null && test $(id -u) -ne 0 && test ! -w / && test ! -w /usr/bin",
    "head -c 1 /dev/urandom /dev/random /dev/zero > /dev/null && awk 'BEGIN {}'",
    "! habits multiply true && wait",
};

START_TEST(a_program_has_what_it_needs) {
    shell("mkdir named; echo x > named/file; echo mine > output.txt");
    for (int ordinary = 0; ordinary < 2; ordinary++) {
        ck_assert_msg(succeeds(allowed[_i], "", ordinary), "%s", allowed[_i]);
    }
    assert_same(read_file("output.txt").data, "mine\n");
}
END_TEST

/* What a run leaves, and how a later one would notice. */
static const char *const traces[][2] = {
    {"touch left", "test -e left"},
    {"touch /tmp/left", "test -e /tmp/left"},
    {"ln -s x /scratch/left", "test -L /scratch/left"},
    {"mkdir -p /tmp/a/b/c && chmod 0 /tmp/a", "test -e /tmp/a"},
    {"test ! -O /tmp || chmod 700 /tmp", "test $(stat -c %a /tmp) = 700"},
    {"test ! -O . || touch -d @5 .", "test $(stat -c %Y .) = 5"},
    {"setsid sleep 20 & until pgrep -x sleep; do :; done", "pgrep -x sleep"},
};

START_TEST(no_run_meets_what_an_earlier_one_left) {
    const char *const *trace = traces[_i / 2];
    put_file("leave.sh", format("{ if %s; then exit 3; fi; %s || exit 4; } >&2\nmodel-siege\n",
                                trace[1], trace[0]));
    Text reply = shell_json(format("%s solverd stress siege --json --runs 3 --shrink-time 0.001 "
                                   "--time-limit 60 -- bash leave.sh model-siege",
                                   as_user(_i % 2)));
    ck_assert_msg(strcmp(member(reply, "passed"), "true") == 0, "%s", reply.data);
}
END_TEST

/* Process ids rise within one sandbox, and start again in a new one. */
START_TEST(the_practice_set_never_has_the_sandbox_of_a_scored_test) {
    Text reply =
        shell_json("solverd grade delivery --seed 1 --json -- sh -c 'echo $$ x; echo $$ x >&2'");
    ck_assert_str_ne(member(reply, "tests/1/errors"), member(reply, "tests/0/errors"));
    assert_same(member(reply, "example/name"), "p1");
    assert_same(member(reply, "example/output"), member(reply, "tests/0/errors"));
}
END_TEST

/* Each ends in a command that runs the model. */
static const char *const spellings[] = {
    "-- bin/model-siege",
    "-- $PWD/bin/model-siege",
    "-- ./bin/../bin/model-siege",
    "-- ../${PWD##*/}/link",
    "-- ./script",
    "-- sh -c './bin/model-siege' .",
    "-- sh -c '$0/model-siege' private",
    "-- sh -c '${0#*=}' --program=bin/model-siege",
    "-- python3 programs/siege.py",
};

START_TEST(a_command_finds_what_its_words_name) {
    as_user(false);
    put_file("script", format("#!/usr/bin/env python3\n%s", read_file("programs/siege.py").data));
    shell("chmod +x script; ln -s bin/model-siege link; mkdir -m 700 private; cp bin/model-siege "
          "private");
    assert_same(member(shell_json(format("solverd stress siege --json --runs 2 --time-limit 60 %s",
                                         spellings[_i])),
                       "passed"),
                "true");
}
END_TEST

START_TEST(a_folder_or_a_toolchain_shows_no_solverd) {
    as_user(false);
    Text reply = shell_json(
        "bin/solverd stress siege --json --runs 1 --no-hints --shrink-time 0.001 -- sh -c "
        "'bin/solverd solve siege || exit 3' .");
    assert_same(member(reply, "message"), "crash: exit code 3");
    shell("mkdir -p home/bin home/notes; cp /bin/sh home/bin/tool; cp bin/solverd home/bin; echo x "
          "> home/notes/a");
    reply = shell_json("PATH=$PWD/home/bin:$PATH bin/solverd stress siege --json --runs 1 "
                       "--no-hints --shrink-time 0.001 -- "
                       "tool -c \"solverd solve siege || cat $PWD/home/notes/a || exit 3\"");
    assert_same(member(reply, "message"), "crash: exit code 3");
}
END_TEST

START_TEST(the_compiler_sees_no_more) {
    put_file("secret", "hidden words\n");
    shell("printf '#include \"%s/secret\"\\n' $PWD > a.c; chmod 755 .");
    assert_has(member(shell_json("solverd grade delivery --json --source a.c"), "compiler_output"),
               "No such file");
    assert_has(member(shell_json(OWN_SOLVERD " grade delivery --json --no-sandbox --source a.c"),
                      "compiler_output"),
               "hidden words");
}
END_TEST

START_TEST(without_a_sandbox_a_source_is_not_root_and_leaves_nothing) {
    put_file("a.py", "import os, sys\nopen('output.txt', 'w').write('x')\nsys.exit(f'{os.getuid() "
                     "== 0} {os.environ.get(\"SOLVERD_SEED\")}')\n");
    Text reply = shell_json(
        "chmod 755 .; mkdir t; export TMPDIR=$PWD/t SOLVERD_SEED=123456789012345678; " OWN_SOLVERD
        " grade delivery --json --no-sandbox --source a.py");
    assert_same(member(reply, "tests/0/errors"), "False None\n");
    assert_same(shell("ls -A t output.txt").out, "t:\n");
    reply =
        shell_json("SOLVERD_SEED=123456789012345678 SOLVERD_TOKEN=a solverd grade delivery --json "
                   "--no-sandbox -- sh -c 'echo \"<$SOLVERD_SEED$SOLVERD_TOKEN>\" >&2'");
    assert_same(member(reply, "tests/0/errors"), "<>\n");
}
END_TEST

void add_tests(TCase *tests) {
    skip_without_sandbox();
    ADD_TABLE(tests, an_attempt_fails_in_the_sandbox_alone, attempts);
    ADD_TABLE(tests, a_program_has_what_it_needs, allowed);
    tcase_add_loop_test(tests, no_run_meets_what_an_earlier_one_left, 0, 2 * COUNT_OF(traces));
    tcase_add_test(tests, the_practice_set_never_has_the_sandbox_of_a_scored_test);
    ADD_TABLE(tests, a_command_finds_what_its_words_name, spellings);
    tcase_add_test(tests, a_folder_or_a_toolchain_shows_no_solverd);
    tcase_add_test(tests, the_compiler_sees_no_more);
    tcase_add_test(tests, without_a_sandbox_a_source_is_not_root_and_leaves_nothing);
}
