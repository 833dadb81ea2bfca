/* The command line, including the judges' calling conventions. */
#include "tests/support/live.h"

#define IN "cases/delivery/sample-1.in"
#define ANS "cases/delivery/sample-1.ans"
#define KATTIS "solverd check delivery --as kattis "
#define TESTLIB "solverd check delivery --as testlib "
#define FEEDBACK "; code=$?; cat judgemessage.txt; exit $code"

/* `out` is a part of standard output. `err` starts standard error, which is one line. */
static const struct {
    const char *command;
    int code;
    const char *out, *err;
} calls[] = {
    {"solverd --version", 0, "solverd " SOLVERD_VERSION "\n", ""},
    {"solverd --help", 0, "solverd stress PROBLEM", ""},
    {"solverd serve --help", 0, "--memory-budget", ""},
    {"solverd", 2, "", "solverd: name a command"},
    {"solverd slove", 2, "", "solverd: unknown command \"slove\""},
    {"solverd serve --prot 1", 2, "", "solverd: unknown flag \"--prot\""},
    {"solverd serve --port", 2, "", "solverd: --port needs a value"},
    {"solverd serve --port=65536", 2, "",
     "solverd: --port is \"65536\"; it must be a whole number from 0 to 65535"},
    {"SOLVERD_MAX_BODY=lots solverd serve", 2, "", "solverd: SOLVERD_MAX_BODY is \"lots\""},
    {"solverd serve --memory-budget 512", 2, "", "solverd: --memory-budget is \"512\""},
    {"solverd serve --max-body 99999999999G", 2, "", "solverd: --max-body is"},
    {"solverd serve --idle-timeout 0", 2, "", "solverd: --idle-timeout is \"0\""},
    {"solverd serve --cors-origin https://a.example/", 2, "", "solverd: --cors-origin is"},
    {"SOLVERD_TOKEN='a b' solverd serve", 2, "", "solverd: SOLVERD_TOKEN must"},
    {"solverd solve delivery " IN " | cmp - " ANS, 0, "", ""},
    {"solverd solve siege --json < cases/siege/sample.in", 0, "[1034]\n", ""},
    {"solverd solve maze", 2, "", "solverd: the problem is \"maze\"; it must be one of delivery, "},
    {"solverd solve siege absent.in", 2, "", "solverd: cannot read absent.in: No such file"},
    {"solverd solve siege cases", 2, "", "solverd: cannot read cases: Is a directory"},
    {"solverd solve siege a b", 2, "", "solverd: unexpected argument \"b\""},
    {"solverd solve reactor " IN, 1, "", "solverd: " IN ", line 2: the line has 3 values"},
    {"echo '{\"size\":0}' | solverd solve reactor -", 1, "",
     "solverd: standard input, at /size: size is 0"},
    {"solverd solve delivery " IN " >/dev/full", 1, "", "solverd: cannot write the output"},
    {"solverd explain siege cases/siege/sample.in", 0, "Total damage: 1034", ""},
    {"solverd explain --json --module 1,0,1 reactor cases/reactor/sample.in", 0,
     "\"index\":19,\"energy\":9", ""},
    {"solverd explain reactor cases/reactor/sample.in --module 9", 2, "",
     "solverd: module must be x,y,z"},
    {"solverd generate siege --profile edge --seed 3 | solverd validate siege", 0, "valid\n", ""},
    {"solverd generate reactor --profile max --seed 1 --json | solverd validate reactor", 0,
     "valid\n", ""},
    {"solverd generate siege --profile edge", 2, "", "solverd: --seed is missing"},
    {"solverd validate reactor cases/reactor/sample.in", 0, "valid\n", ""},
    {"sed 's/E/e/' " IN " | solverd validate delivery", 1, "", "solverd: standard input, line 7"},
    {"solverd validate delivery --as kattis group1 < " IN, 42, "", ""},
    {"solverd validate siege --as kattis < " IN, 43, "", "solverd: standard input, line 2"},
    {"solverd generate siege --profile tiny --seed 1 --json | solverd validate siege --as kattis",
     43, "", "solverd: "},
    {"solverd validate delivery --as testlib --testset tests < " IN, 0, "", ""},
    {"solverd validate delivery --as testlib", 3, "", "FAIL standard input: the input is empty"},
    {"solverd validate delivery --as codeforces", 2, "", "solverd: --as is \"codeforces\""},
    {"solverd check delivery " IN " " ANS, 0, "accepted: 5 values", ""},
    {"solverd check delivery " IN " - < wrong", 1, "wrong_answer: person 4: expected 12, found 8\n",
     ""},
    {"solverd check delivery " IN " /dev/zero", 1, "bad_format: ", ""},
    {"solverd check delivery wrong " ANS, 1, "", "solverd: wrong, line 1"},
    {"solverd check delivery " IN, 2, "", "solverd: check needs"},
    {KATTIS IN " " ANS " ./ case_sensitive < " ANS FEEDBACK, 42, "all correct", ""},
    {KATTIS IN " " ANS " . < wrong" FEEDBACK, 43, "person 4: expected 12, found 8\n", ""},
    {KATTIS IN " " ANS " . < garbled" FEEDBACK, 43, "\"012\"", ""},
    {KATTIS IN " wrong . < wrong" FEEDBACK, 1, "the jury's answer file disagrees",
     "solverd: the jury's"},
    {KATTIS "wrong " ANS " . < " ANS FEEDBACK, 1, "the jury's files", "solverd: the jury's"},
    {KATTIS IN " " ANS " absent < " ANS, 1, "", "solverd: cannot write absent/judgemessage.txt"},
    {TESTLIB IN " " ANS " " ANS, 0, "", "ok "},
    {TESTLIB IN " wrong " ANS " judgemessage.txt" FEEDBACK, 1, "person 4", "wrong answer person 4"},
    {TESTLIB IN " garbled " ANS, 2, "", "wrong output format "},
    {TESTLIB IN " absent " ANS, 2, "", "wrong output format "},
    {TESTLIB IN " " ANS " wrong", 3, "", "FAIL the jury's answer"},
    {TESTLIB IN " wrong garbled", 3, "", "FAIL the jury's answer"},
    {TESTLIB IN, 3, "", "FAIL "},
};

START_TEST(calls_end_as_they_should) {
    put_file("wrong", "0 1 3 8 -1\n");
    put_file("garbled", "0 1 3 012 -1\n");
    Ran ran = shell(calls[_i].command);
    ck_assert_msg(ran.code == calls[_i].code, "%s: exit %d: %.1000s", calls[_i].command, ran.code,
                  ran.err);
    assert_has(ran.out, calls[_i].out);
    assert_same(format("%.*s", (int)strlen(calls[_i].err), ran.err), calls[_i].err);
    assert_same(ran.err + strcspn(ran.err, "\n"), calls[_i].err[0] ? "\n" : "");
}
END_TEST

START_TEST(health_and_a_port_in_use) {
    Live live =
        live_start_command("SOLVERD_PORT=bad SOLVERD_MAX_BODY=3 exec '" SOLVERD "' serve --port 0");
    ck_assert_int_eq(fetch(live, (Order){"/reactor", "1 0\n"}).status, 413);
    ck_assert_int_eq(
        shell(format("SOLVERD_HOST=0.0.0.0 SOLVERD_PORT=%d solverd health", live.port)).code, 0);
    Ran second = shell(format("solverd serve --port %d", live.port));
    ck_assert_int_eq(second.code, 1);
    assert_same(second.err, format("solverd: cannot listen on 127.0.0.1 port %d: Address already "
                                   "in use; choose another with --port\n",
                                   live.port));
    live_stop(live);
    Ran probe = shell(format("solverd health --port %d", live.port));
    ck_assert_int_eq(probe.code, 1);
    assert_has(probe.err, "Connection refused");
}
END_TEST

void add_tests(TCase *tests) {
    ADD_TABLE(tests, calls_end_as_they_should, calls);
    tcase_add_test(tests, health_and_a_port_in_use);
}
