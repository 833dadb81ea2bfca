/* Students' own tries: what the class's token opens, the tests that a try runs on, and the events
 * that tell of its progress. */
#include <sys/socket.h>
#include <unistd.h>

#include "api/http/routes.h"
#include "tests/support/class.h"
#include "tests/support/own_problem.h"

#define SECRET "918273645546372819"
#define COURSE "Authorization: Bearer course-key"
#define STUDENT "Authorization: Bearer class-key"
#define EVENTS "Accept: text/event-stream"
#define TOKENS "SOLVERD_TOKEN=course-key SOLVERD_STUDENT_TOKEN=class-key "

static Live start(const char *flags) {
    Live live = live_start_command(format(TOKENS "SOLVERD_SEED=" SECRET " exec '" SOLVERD
                                                 "' serve --port 0 --run-programs %s",
                                          flags));
    live.authorization = COURSE;
    return live;
}

static Live as_student(Live live) {
    live.authorization = STUDENT;
    return live;
}

/* The requests have no valid body, so one that is let in is cheap. */
static void assert_access(Live live, const char *target, bool student_may, bool stranger_may) {
    const char *const callers[] = {NULL, "Authorization: Bearer wrong", STUDENT, COURSE};
    const long refusals[] = {stranger_may ? 0 : 401, stranger_may ? 0 : 401, student_may ? 0 : 403,
                             0};
    for (size_t i = 0; i < 2 * COUNT_OF(callers); i++) {
        long status =
            fetch(live, (HttpRequest){target, i % 2 ? "{" : NULL, .headers = {callers[i / 2]}})
                .status;
        ck_assert_msg(status > 0 &&
                          (status == 401 || status == 403 ? status : 0) == refusals[i / 2],
                      "%s gets %ld with %s", target, status, callers[i / 2]);
    }
}

START_TEST(each_caller_gets_what_the_manual_says) {
    static const char *const queries[] = {"",
                                          "?seed=1",
                                          "?seed=public",
                                          "?seed=course",
                                          "?seed=%63ourse",
                                          "?report=student",
                                          "?report=full",
                                          "?report=gradescope",
                                          "?report=prairielearn",
                                          "?report=student&seed=course",
                                          "?profile=tiny&seed=course",
                                          "?group=tiny",
                                          "?format=html",
                                          "?file=1.out"};
    bool is_public = _i;
    Live live =
        start(format("--problems '" SOURCE_DIR "/docs/examples' %s", is_public ? "--public" : ""));
    for (size_t number = ROUTE_HEALTH; number < ROUTE_KINDS; number++) {
        char label[ROUTE_LABEL_SIZE];
        route_label(number, label);
        const char *path = replaced(label, "{n}", "1");
        for (size_t i = 0; i < COUNT_OF(queries); i++) {
            const char *query = queries[i];
            bool is_secret =
                number == ROUTE_METRICS || strstr(query, "ourse") ||
                (number == ROUTE_SUBMIT &&
                 (strstr(query, "seed") || (strstr(query, "report") && !strstr(query, "student"))));
            bool student_may = number == ROUTE_HEALTH || !is_secret;
            bool stranger_may =
                number == ROUTE_HEALTH || (is_public && student_may && number != ROUTE_SUBMIT);
            assert_access(live, format("%s%s", path, query), student_may, stranger_may);
            if (number >= ROUTE_SOLVE) {
                assert_access(live, format("%s%s", replaced(path, problems[0]->name, "sum"), query),
                              student_may, stranger_may);
            }
        }
    }
    assert_access(live, "/", true, true);
    static const char *const repeated[] = {"/siege/submit?report=student&report=full",
                                           "/siege/grade?seed=1&seed=course"};
    for (size_t i = 0; i < COUNT_OF(repeated); i++) {
        ck_assert_int_eq(fetch(live, (HttpRequest){repeated[i], "{}", .headers = {STUDENT}}).status,
                         400);
    }
    live_stop(live);
}
END_TEST

START_TEST(the_class_token_needs_another) {
    assert_has(shell("SOLVERD_STUDENT_TOKEN=a solverd serve --port 0").err, "needs SOLVERD_TOKEN");
    assert_has(shell("SOLVERD_STUDENT_TOKEN=a SOLVERD_TOKEN=a solverd serve --port 0").err,
               "must differ");
    assert_has(shell("SOLVERD_STUDENT_TOKEN='a b' SOLVERD_TOKEN=a solverd serve --port 0").err,
               "SOLVERD_STUDENT_TOKEN must be printable");
}
END_TEST

/* The program answers only the one test that it knows by heart. */
static void put_program_that_knows(const char *file, const char *seed) {
    put_file("knows.c",
             "#include <stdio.h>\nint main(void) { static char in[1 << 20]; "
             "fread(in, 1, sizeof in - 1, stdin); if (!strcmp(in, INPUT)) puts(ANSWER); }\n");
    ck_assert_int_eq(shell(format("solverd generate delivery --test 3 --seed %s > 3.in; define() { "
                                  "printf '#define %%s \"' $1; "
                                  "sed 's/$/\\\\n/' | tr -d '\\n'; echo '\"'; }; { define INPUT < "
                                  "3.in; solverd solve delivery 3.in | "
                                  "define ANSWER; cat knows.c; } > %s",
                                  seed, file))
                         .code,
                     0);
}

START_TEST(a_try_runs_on_public_tests) {
    bool secret_tries = _i;
    make_problem("pair twice/sample1 123; pair twice/sample2 4567; pair twice/1 10; pair twice/2 "
                 "20; pair twice/3 30; "
                 "put twice/wrong/square.py '# Hint: Add, and do not multiply.' "
                 "'print(int(input()) ** 2)'; pair closed/1 1");
    put_program_that_knows("public.c", "public");
    put_program_that_knows("secret.c", SECRET);
    put_file("samples.c", PRINTING("n > 100 ? 2 * n : 0"));
    put_file("square.c", PRINTING("n * n"));
    Live live = start(secret_tries ? "--problems p --secret-tries" : "--problems p");
    const char *says_so = secret_tries ? "(absent)" : "true";
    assert_same(member(curl(as_student(live), "/health"), "student_tries"),
                secret_tries ? "secret" : "public");

    Text report = curl(as_student(live), "/delivery/submit -F source=@public.c");
    assert_same(member(report, "tests/2/score"), secret_tries ? "0" : "5");
    assert_same(member(report, "on_public_tests"), says_so);
    assert_same(
        member(curl(as_student(live), "/delivery/submit -F source=@secret.c"), "tests/2/score"),
        secret_tries ? "5" : "0");
    report = curl(live, "/delivery/submit -F source=@secret.c");
    assert_same(member(report, "tests/2/score"), "5");
    assert_same(member(report, "on_public_tests"), "(absent)");

    report = curl(as_student(live), "/twice/submit -F source=@samples.c");
    assert_same(member(report, "score"), secret_tries ? "0" : "100");
    assert_same(member(report, "tests/2/test"), secret_tries ? "3" : "(absent)");
    assert_same(member(report, "on_public_tests"), says_so);
    report = curl(as_student(live), "/twice/submit -F source=@square.c");
    assert_same(member(report, "hints/0/summary"), "Add, and do not multiply.");
    assert_same(member(report, "hints/0/evidence"), "[\"p1\",\"p2\"]");
    assert_same(member(report, "example/input"), "123\n");
    report = curl(as_student(live), "/closed/submit -F source=@square.c");
    assert_has(member(report, secret_tries ? "verdict" : "detail"),
               secret_tries ? "wrong_answer" : "closed has none");
    const char *text =
        shell(curl_command(as_student(live),
                           "/twice/submit -F source=@samples.c -H 'Accept: text/plain'"))
            .out;
    ck_assert(!strstr(text, "try on public tests") == secret_tries);
    live_stop(live);
}
END_TEST

/* Returns all that was read up to and with this text. */
static const char *await_text(int socket, const char *wanted) {
    Text text = {0};
    while (!text.data || !strstr(text.data, wanted)) {
        char byte = 0;
        ck_assert_msg(recv(socket, &byte, 1, 0) == 1, "no %s in %s", wanted, text.data);
        text_add(&text, (Bytes){&byte, 1});
    }
    return text.data;
}

START_TEST(the_course_goes_first_and_keeps_its_room) {
    Live live = start("--jobs 1 --max-queue 2 --stop-timeout 1");
    int mark = 10 * getpid();
    int running = submit_sleeper(as_student(live), EVENTS, mark);
    assert_has(await_text(running, "\r\n\r\n"), "Content-Type: text/event-stream");
    await_text(running, "{\"stage\": \"running\", \"ahead\": 0, \"done\": 0, \"total\": 20}");
    int first = submit_sleeper(as_student(live), EVENTS, mark + 1);
    await_text(first, "{\"stage\": \"waiting\", \"ahead\": 1, \"done\": 0, \"total\": 20}");
    int second = submit_sleeper(as_student(live), EVENTS, mark + 2);
    await_text(second, "\"ahead\": 2");

    /* Three would be ahead, and the one that runs has taken over a second. */
    const char *refusal = raw_read_all(submit_sleeper(as_student(live), EVENTS, mark + 3));
    assert_has(refusal, "HTTP/1.1 503");
    const char *seconds = strstr(refusal, "Retry-After: ") + strlen("Retry-After: ");
    ck_assert_int_ge(next_int(&seconds), 3);

    int course = submit_sleeper(live, EVENTS, mark + 4);
    await_text(course, "\"ahead\": 1");
    await_text(second, "\"ahead\": 3");
    close(running);
    await_shell(format("pgrep -fx 'sleep %d'", mark + 4));
    ck_assert_int_eq(shell(format("pgrep -fx 'sleep (%d|%d)'", mark, mark + 1)).code, 1);
    close(first);
    live_await_metric(live, "submissions_waiting 1", true);
    live_stop(live);
    for (int i = 0; i < 2; i++) {
        assert_has(await_text(i ? course : second, "/errors/stopping"), "event: error");
    }
    assert_has(live_log(live), "\"status\":503");
    ck_assert_int_eq(shell(format("pgrep -fx 'sleep %d'", mark + 4)).code, 1);
}
END_TEST

/* The last event's name, a line break, and its data as a client puts that together. */
static const char *last_event(Live live, const char *words) {
    return shell(format("%s -H '" EVENTS "' > events; awk '/^event: /{ text = \"\" } "
                        "/./{ sub(/^(event|data): /, \"\"); text = text $0 \"\\n\" } END { printf "
                        "\"%%s\", text }' events",
                        curl_command(as_student(live), words)))
        .out;
}

START_TEST(the_last_event_has_the_plain_reply) {
    Live live = start("");
    shell("sed 's/lateness > 0/lateness >= 0/' " MODEL " > late.c; cp late.c again.c");
    static const char *const requests[][2] = {
        {"report", "/delivery/submit -F source=@late.c"},
        {"report", "/delivery/submit -F source=@late.c -H 'Accept: text/plain'"},
        {"error", "/delivery/submit -F source=@late.c -F source=@again.c"}};
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        const char *plain = shell(curl_command(as_student(live), requests[i][1])).out;
        assert_same(last_event(live, requests[i][1]), format("%s\n%s", requests[i][0], plain));
        assert_has(shell("head -n 1 events").out, "event: progress");
    }
    assert_same(member(curl(as_student(live), "/delivery/submit -d {} -H '" EVENTS "'"), "status"),
                "422");
    live_stop(live);
}
END_TEST

void add_tests(TCase *tests) {
    skip_without_sandbox();
    tcase_add_loop_test(tests, each_caller_gets_what_the_manual_says, 0, 2);
    tcase_add_test(tests, the_class_token_needs_another);
    tcase_add_loop_test(tests, a_try_runs_on_public_tests, 0, 2);
    tcase_add_test(tests, the_course_goes_first_and_keeps_its_room);
    tcase_add_test(tests, the_last_event_has_the_plain_reply);
}
