/* POST /{problem}/submit, and the server that keeps a course's secret. */
#include <signal.h>
#include <unistd.h>

#include "tests/support/live.h"

#define SECRET "918273645546372819"
#define TOKEN "Authorization: Bearer key"

static Live start(const char *flags) {
    Live live = live_start_command(format(
        "SOLVERD_TOKEN=key SOLVERD_SEED=" SECRET " exec '" SOLVERD "' serve --port 0 %s", flags));
    live.authorization = TOKEN;
    return live;
}

START_TEST(one_request_takes_a_source_to_its_mark) {
    Live live = start("--run-programs --request-timeout 1");
    assert_same(member(fetch(live, (HttpRequest){"/health"}).body, "languages"),
                "[\"c\",\"c++\",\"java\",\"python\",\"javascript\"]");
    shell(
        "cp " SOURCE_DIR "/solvers/delivery/solution.c 'My Work.C'; sed 's/^int main/#include "
        "<unistd.h>\\n__attribute__((constructor)) "
        "void nap(void) { usleep(80000); }\\n&/' 'My Work.C' > slow.c; echo 'print(' > broken.py");
    Text right = curl(live, "/delivery/submit -F 'source=@My Work.C'");
    assert_same(member(right, "score"), "100");
    assert_same(member(right, "seed"), "(absent)");
    Text full = curl(live, "/delivery/submit?report=full -F source=@slow.c");
    assert_same(member(full, "score"), "100");
    assert_same(member(full, "seed"), "course");
    assert_same(member(curl(live, "/delivery/submit -F source=@broken.py"), "tests/0/verdict"),
                "compile_error");
    assert_same(
        member(curl(live,
                    "/siege/submit -d '{\"source\": \"int main(void) {}\", \"language\": \"c\"}'"),
               "hints/0/id"),
        "no-output");

    shell("cp 'My Work.C' all.h; sed '1i #include \"all.h\"' all.h > main.c; echo > all.h; zip -q "
          "work.zip main.c all.h");
    static const char *const several[] = {"-F source=@main.c -F source=@all.h",
                                          "-F source=@work.zip -F source=@broken.py"};
    for (size_t i = 0; i < COUNT_OF(several); i++) {
        assert_same(member(curl(live, format("/delivery/submit %s", several[i])), "score"), "100");
    }
    Text files = curl(live, "/siege/submit -d '{\"files\": {\"a.c\": \"#include <b.h>\", "
                            "\"lib/b.h\": \"int x = y;\"}}'");
    assert_same(member(files, "files"), "[\"a.c\",\"lib/b.h\"]");
    assert_has(member(files, "compiler_output"), "lib/b.h:1");
    assert_same(
        member(
            curl(live,
                 "/delivery/submit -F source=@slow.c -F source=@broken.py -F 'source=@My Work.C'"),
            "type"),
        "/errors/several-sources");
    assert_same(member(curl(live, "/siege/submit -F 'source=@main.c;filename=a.zip'"), "type"),
                "/errors/invalid-zip");
    assert_same(member(curl(live, "/siege/submit -F source=@all.h -F source=@all.h"), "type"),
                "/errors/no-source");

    assert_same(member(curl(live, "/siege/submit -F 'source=@slow.c;filename=a.rs'"), "status"),
                "422");
    assert_same(member(curl(live, "/siege/submit -d '{\"source\": 1}'"), "pointer"), "/source");
    shell("head -c 262145 /dev/zero > long.c");
    assert_same(member(curl(live, "/siege/submit -F source=@long.c"), "status"), "413");
    shell("head -c 17000000 /dev/zero > long.c");
    const char *detail = member(curl(live, "/siege/submit -F source=@long.c"), "detail");
    ck_assert(strstr(detail, "16777216 bytes") && !strstr(detail, "--max-body"));
    ck_assert_int_eq(fetch(live, (HttpRequest){"/siege/submit", "{}"}).status, 401);
    live_stop(live);
    assert_has(live_log(live), "\"language\":\"c\",\"score\":100,");
    ck_assert(!strstr(live_log(live), SECRET) && !strstr(live_log(live), "main"));
}
END_TEST

START_TEST(submissions_wait_in_order_and_end_with_their_client_or_server) {
    Live live = start("--run-programs --jobs 1 --max-queue 2 --stop-timeout 1");
    int mark = 10 * getpid();
    int first = submit_sleeper(live, "Accept: application/json", mark + 1);
    await_shell(format("pgrep -fx 'sleep %d'", mark + 1));
    int second = submit_sleeper(live, "Accept: application/json", mark + 2);
    live_await_metric(live, "submissions_waiting 1", true);
    int third = submit_sleeper(live, "Accept: application/json", mark + 3);
    live_await_metric(live, "submissions_waiting 2", true);
    Response refused = fetch(live, (HttpRequest){"/siege/submit",
                                                 "{\"language\": \"python\", \"source\": \"pass\"}",
                                                 .headers = {TOKEN}});
    ck_assert_int_eq(refused.status, 503);
    assert_has(refused.head.data, "Retry-After");
    while (!strstr(live_log(live), "\"reason\":\"2 submissions are waiting already")) {
        clock_sleep(20 * MILLISECOND);
    }
    ck_assert_int_eq(
        fetch(live, (HttpRequest){"/siege", sample_of("siege").input, .headers = {TOKEN}}).status,
        200);

    close(first);
    await_shell(format("pgrep -fx 'sleep %d'", mark + 2));
    ck_assert_int_eq(shell(format("pgrep -fx 'sleep (%d|%d)'", mark + 1, mark + 3)).code, 1);
    if (_i == 0) {
        live_stop(live);
        assert_has(raw_read_all(second), "/errors/stopping");
        assert_has(raw_read_all(third), "/errors/stopping");
    } else {
        kill(live.pid, SIGKILL);
    }
    await_shell(format("! pgrep -fx 'sleep %d'", mark + 2));
}
END_TEST

START_TEST(a_public_server_guards_only_the_course) {
    Live live = start("--public");
    static const char *const open[] = {"/problems", "/siege/statement", "/siege/practice",
                                       "/siege/tests/1", "/siege/tests/1?seed=5"};
    for (size_t i = 0; i < COUNT_OF(open); i++) {
        ck_assert_int_eq(fetch(live, (HttpRequest){open[i]}).status, 200);
    }
    static const HttpRequest closed[] = {{"/metrics"},
                                         {"/siege/tests/1?seed=course"},
                                         {"/siege/tests/1?seed=%63ourse"},
                                         {"/siege/grade?report=student&seed=course", "{}"},
                                         {"/siege/submit", "{}"}};
    for (size_t i = 0; i < COUNT_OF(closed); i++) {
        ck_assert_int_eq(fetch(live, closed[i]).status, 401);
    }
    ck_assert_int_eq(fetch(live, (HttpRequest){"/siege/tests/1?seed=1&seed=course"}).status, 400);
    assert_same(curl(live, "/siege/tests/1?seed=course").data,
                shell("solverd generate siege --json --test 1 --seed " SECRET).out);
    assert_same(curl(live, "/siege/tests/1").data,
                shell("solverd generate siege --json --test 1 --seed 1").out);
    Text grade = curl(live, "/siege/grade?seed=course -F 1=5");
    assert_same(member(grade, "seed"), "course");
    assert_has(member(curl(live, "/siege/submit -d {}"), "detail"), "--run-programs");
    live_stop(live);
    ck_assert_int_eq(ask((Question){"/siege/tests/1?seed=course"}).status, 400);
}
END_TEST

START_TEST(an_unsafe_server_does_not_start) {
    assert_has(shell("solverd serve --port 0 --run-programs").err, "needs SOLVERD_TOKEN");
    assert_has(shell("SOLVERD_SEED=" SECRET " solverd serve --port 0").err, "needs SOLVERD_TOKEN");
    Ran ran = shell("SOLVERD_TOKEN=key PATH=/absent '" SOLVERD "' serve --port 0 --run-programs");
    ck_assert_int_ne(ran.code, 0);
    assert_has(ran.err, "cannot make a sandbox");
}
END_TEST

void add_tests(TCase *tests) {
    skip_without_sandbox();
    tcase_add_test(tests, one_request_takes_a_source_to_its_mark);
    tcase_add_loop_test(tests, submissions_wait_in_order_and_end_with_their_client_or_server, 0, 2);
    tcase_add_test(tests, a_public_server_guards_only_the_course);
    tcase_add_test(tests, an_unsafe_server_does_not_start);
}
