/* The command line, including the judges' calling conventions. */
#include "tests/support/live.h"

#define IN "cases/delivery/sample-1.in"
#define ANS "cases/delivery/sample-1.ans"
#define KATTIS "solverd check delivery --as kattis "
#define TESTLIB "solverd check delivery --as testlib "
#define FEEDBACK "; code=$?; cat judgemessage.txt; exit $code"
#define KEEPS_WRONG "; code=$?; grep -qx '0 1 3 8 -1' wrong || exit 99; exit $code"
#define STARVED "exec 2>&1; FAIL_ALLOCATION=3 solverd-chaos "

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
    {"solverd serve --prot 1", 2, "", "solverd: the flag \"--prot\" is unknown"},
    {"solverd serve --port", 2, "", "solverd: the flag \"--port\" needs a value"},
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
    {"solverd check delivery --json --as kattis " IN " " ANS " .", 2, "",
     "solverd: --json cannot go with --as"},
    {"solverd solve maze", 2, "", "solverd: the problem is \"maze\"; it must be one of delivery, "},
    {"solverd solve siege absent.in", 2, "", "solverd: cannot read absent.in: No such file"},
    {"solverd solve siege cases", 2, "", "solverd: cannot read cases: Is a directory"},
    {"solverd solve siege a b", 2, "", "solverd: unexpected argument \"b\""},
    {"solverd solve reactor " IN, 1, "", "solverd: " IN ", line 2: the line has 3 values"},
    {"echo '{\"size\":0}' | solverd solve reactor -", 1, "",
     "solverd: standard input, at /size: size is 0"},
    {"solverd solve delivery " IN " >/dev/full", 2, "", "solverd: cannot write the output"},
    {"solverd explain delivery " IN " >/dev/full", 2, "", "solverd: cannot write the output"},
    {"solverd generate siege --test 20 >/dev/full", 2, "", "solverd: cannot write the output"},
    {"solverd tests siege >/dev/full", 2, "", "solverd: cannot write the output"},
    {"ulimit -f 1; solverd generate siege --test 20 >big", 2, "",
     "solverd: cannot write the output"},
    {"solverd explain siege cases/siege/sample.in", 0, "Total damage: 1034", ""},
    {"solverd explain --json --module 1,0,1 reactor cases/reactor/sample.in", 0,
     "\"index\":19,\"energy\":9", ""},
    {"solverd explain reactor cases/reactor/sample.in --module 9", 2, "",
     "solverd: --module must be x,y,z"},
    {"solverd generate siege --profile edge --seed 3 | solverd validate siege", 0, "valid\n", ""},
    {"solverd generate reactor --profile max --seed 1 --json | solverd validate reactor", 0,
     "valid\n", ""},
    {"solverd generate siege --profile edge", 2, "", "solverd: --seed is missing"},
    {"solverd generate reactor --test 9 --seed 5 | solverd validate reactor --group centre", 0,
     "valid\n", ""},
    {"solverd generate reactor --test 4 | solverd validate reactor --as kattis --group inside", 43,
     "", "solverd: standard input, line"},
    {"solverd generate reactor --test 21", 2, "",
     "solverd: --test is \"21\"; it must be a number from 1 to 20"},
    {"solverd generate reactor --test 1 --profile tiny", 2, "", "solverd: --test and --profile"},
    {"solverd tests reactor", 0, "centre      8-10      15", ""},
    {"solverd validate delivery " IN " --group 1", 2, "",
     "solverd: --group is \"1\"; it must be one of tiny, short, long, full"},
    {"solverd validate delivery --as testlib --group 1 < " IN, 0, "",
     "solverd: warning: ignoring --group"},
    {"solverd export siege --for domjudge -o out", 2, "",
     "solverd: --for is \"domjudge\"; it must be one of kattis, dmoj, hydro, plain"},
    {"solverd export siege --for plain", 2, "", "solverd: -o is missing"},
    {"solverd export siege --seed 1 --for plain -o absent/out", 2, "",
     "solverd: cannot write absent/out: No such file"},
    {"solverd validate reactor cases/reactor/sample.in", 0, "valid\n", ""},
    {"sed 's/E/e/' " IN " | solverd validate delivery", 1, "", "solverd: standard input, line 7"},
    {"solverd validate delivery --as kattis group1 < " IN, 42, "",
     "solverd: warning: ignoring \"group1\""},
    {"solverd validate siege --as kattis < " IN, 43, "", "solverd: standard input, line 2"},
    {"solverd generate siege --profile tiny --seed 1 --json | solverd validate siege --as kattis",
     43, "", "solverd: "},
    {"solverd validate delivery --as testlib --testset tests < " IN, 0, "",
     "solverd: warning: ignoring"},
    {"solverd validate delivery --as testlib", 3, "", "FAIL standard input: the input is empty"},
    {"solverd validate delivery --as codeforces", 2, "", "solverd: --as is \"codeforces\""},
    {"solverd check delivery " IN " " ANS, 0, "accepted: 5 values", ""},
    {"solverd check delivery " IN " - < wrong", 1, "wrong_answer: person 4: expected 12, found 8\n",
     ""},
    {"solverd check delivery " IN " /dev/zero", 1, "bad_format: ", ""},
    {"solverd check delivery wrong " ANS, 1, "", "solverd: wrong, line 1"},
    {"solverd check delivery " IN, 2, "", "solverd: check needs"},
    {KATTIS IN " " ANS " ./ case_sensitive < " ANS FEEDBACK, 42, "all correct",
     "solverd: warning: ignoring \"case_sensitive\""},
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
    {TESTLIB "--testset tests " IN " wrong --group 1 " ANS KEEPS_WRONG, 1, "",
     "wrong answer person 4"},
    {TESTLIB "--other value " IN " " ANS " wrong" KEEPS_WRONG, 3, "", "FAIL --as testlib takes"},
    {TESTLIB IN " wrong " ANS " ./wrong" KEEPS_WRONG, 3, "",
     "FAIL the report would overwrite wrong"},
    {TESTLIB IN " " ANS " " ANS " judgemessage.txt -appes" FEEDBACK, 0,
     "?><result outcome = \"accepted\">5 values, all correct</result>\n", "ok "},
    {"echo '<b>' | " TESTLIB IN " - " ANS " judgemessage.txt -APPES" FEEDBACK, 2,
     "found &#34;&#60;b&#62;&#34;</result>", "wrong output format"},
    {"bash -c '" TESTLIB "<(cat " IN ") <(cat " ANS ") <(cat " ANS ")'", 0, "", "ok "},
    {"bash -c '" KATTIS "<(cat " IN ") <(cat " ANS ") . < " ANS "'", 42, "", ""},
    {KATTIS IN " " ANS " . < wrong; ! grep '[0-9]' teammessage.txt && cat teammessage.txt", 0,
     "is wrong", ""},
    {KATTIS IN " wrong . < wrong; test ! -e teammessage.txt && cat judgeerror.txt", 0,
     "jury's answer", "solverd: the jury's"},
    {"iconv -t UTF-16 " ANS " | solverd check delivery " IN " -", 0, "accepted", ""},
    {"solverd check delivery " IN " " ANS " > /dev/full", 2, "",
     "solverd: cannot write the output"},
    {"solverd check delivery " IN " wrong >&-", 2, "", "solverd: cannot write the output"},
    {"solverd validate delivery " IN " > /dev/full", 2, "", "solverd: cannot write the output"},
    {"solverd --version > /dev/full", 2, "", "solverd: cannot write the output"},
    {"solverd validate delivery --as kattis <&-", 2, "", "solverd: cannot read standard input"},
    {STARVED "validate delivery --as kattis < " IN, 2, "no memory left", ""},
    {STARVED "validate delivery --as testlib < " IN, 2, "no memory left", ""},
    {STARVED "solve delivery " IN, 2, "no memory left", ""},
    {STARVED "validate delivery " IN, 2, "no memory left", ""},
    {STARVED "check delivery " IN " " ANS, 2, "no memory left", ""},
    {STARVED "check delivery --as kattis " IN " " ANS " . < " ANS, 1, "the checker failed", ""},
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
    ck_assert_int_eq(fetch(live, (HttpRequest){"/reactor", "1 0\n"}).status, 413);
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

/* A later bad flag keeps it from listening on the default port, which another program may have. */
START_TEST(a_port_variable_from_kubernetes_is_passed_over) {
    Ran ran = shell("SOLVERD_PORT=tcp://10.0.0.7:8080 solverd serve --idle-timeout 0");
    assert_has(ran.err, "warning: SOLVERD_PORT is \"tcp://10.0.0.7:8080\"");
    assert_has(ran.err, "using port 8080\nsolverd: --idle-timeout is");
}
END_TEST

START_TEST(the_default_and_localhost_serve_both_loopbacks) {
    bool has_ipv6 = shell("grep -q '^0*1 ' /proc/net/if_inet6").code == 0;
    Live live = live_start_command(_i ? "exec solverd serve --port 0 --host localhost"
                                      : "exec solverd serve --port 0");
    const char *const hosts[] = {"127.0.0.1", "localhost", "::1"};
    for (size_t i = 0; i < COUNT_OF(hosts) - !has_ipv6; i++) {
        ck_assert_int_eq(
            shell(format("solverd health --host %s --port %d", hosts[i], live.port)).code, 0);
    }
    live_stop(live);
    if (has_ipv6) {
        live = live_start_command("exec solverd serve --port 0 --host ::1");
        ck_assert_int_eq(shell(format("solverd health --port %d", live.port)).code, 0);
        live_stop(live);
    }
}
END_TEST

/* With this variable, GnuTLS says so when it starts. */
START_TEST(gnutls_is_not_started) {
    Ran ran = shell("GNUTLS_DEBUG_LEVEL=9 solverd --version");
    assert_has(ran.out, SOLVERD_VERSION);
    assert_same(ran.err, "");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, gnutls_is_not_started);
    tcase_add_test(tests, a_port_variable_from_kubernetes_is_passed_over);
    tcase_add_loop_test(tests, the_default_and_localhost_serve_both_loopbacks, 0, 2);
    ADD_TABLE(tests, calls_end_as_they_should, calls);
    tcase_add_test(tests, health_and_a_port_in_use);
}
