/* CORS, the token, request ids, the log and the metrics. */
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/support/live.h"

#define ORIGIN "Origin: https://grader.example"
#define ALLOWED "Access-Control-Allow-Origin: https://grader.example\r\n"

static const HttpRequest preflight = {
    "/siege", NULL, "OPTIONS", {ORIGIN, "Access-Control-Request-Method: POST"}};

START_TEST(cors_is_off_by_default) {
    Live live = live_start("");
    ck_assert_ptr_null(strstr(fetch(live, (HttpRequest){"/health", .headers = {ORIGIN}}).head.data,
                              "Access-Control"));
    ck_assert_int_eq(fetch(live, preflight).status, 405);
    live_stop(live);
}
END_TEST

START_TEST(cors_covers_preflight_answers_and_errors) {
    setenv("SOLVERD_TOKEN", "s3cret", 1);
    setenv("SOLVERD_CORS_ORIGIN", _i ? "*" : "http://a.example:81, https://grader.example", 1);
    Live live = live_start(
        _i ? "--max-body 9 --cors-origin https://grader.example:443 --cors-origin http://a.example"
           : "--max-body 9");
    Response response = fetch(live, preflight);
    ck_assert_int_eq(response.status, 204);
    assert_has(response.head.data, ALLOWED);
    assert_has(response.head.data, "Authorization, Content-Type");
    const char *token = "Authorization: Bearer s3cret";
    const struct {
        HttpRequest request;
        long status;
    } cases[] = {
        {{"/reactor", "1 0", .headers = {ORIGIN, token}}, 200},
        {{"/reactor", "1 0", .headers = {ORIGIN}}, 401},
        {{"/nowhere", "1 0", .headers = {ORIGIN, token}}, 404},
        {{"/reactor", "1 0       ", .headers = {ORIGIN, token}}, 413},
        {{"/reactor", "0 0", .headers = {ORIGIN, token}}, 422},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        response = fetch(live, cases[i].request);
        ck_assert_int_eq(response.status, cases[i].status);
        assert_has(response.head.data, ALLOWED);
        assert_has(response.head.data, "Access-Control-Expose-Headers: X-Request-Id");
    }
    response = fetch(live, (HttpRequest){"/health", .headers = {ORIGIN ".org"}});
    ck_assert_ptr_null(strstr(response.head.data, "Access-Control"));
    assert_has(response.head.data, "Vary: Origin");
    live_stop(live);
}
END_TEST

START_TEST(the_token_guards_all_but_health_and_static_pages) {
    setenv("SOLVERD_TOKEN", "s3cret", 1);
    Live live = live_start("");
    const char *open[] = {"/health", "/", "/main.js", "/openapi.yaml"};
    for (size_t i = 0; i < COUNT_OF(open); i++) {
        ck_assert_int_eq(fetch(live, (HttpRequest){open[i]}).status, 200);
    }
    const HttpRequest guarded[] = {{"/metrics"},
                                   {"/problems"},
                                   {"/reactor", "1 0"},
                                   {"/reactor/explain", "1 0"},
                                   {"/reactor/validate", "1 0"},
                                   {"/reactor/generate?profile=tiny&seed=1"}};
    const char *wrong[] = {
        "", " Bearer", " Bearer s3cre", " Bearer s3crets3cret", " Bearer S3cret", " Basic s3cret"};
    for (size_t i = 0; i < COUNT_OF(guarded); i++) {
        HttpRequest request = guarded[i];
        for (size_t j = 0; j < COUNT_OF(wrong); j++) {
            request.headers[0] = format("Authorization:%s", wrong[j]);
            Response refused = fetch(live, request);
            ck_assert_int_eq(refused.status, 401);
            assert_has(
                refused.head.data,
                j >= 2 && j < 5
                    ? "WWW-Authenticate: Bearer realm=\"solverd\", error=\"invalid_token\"\r\n"
                    : "WWW-Authenticate: Bearer realm=\"solverd\"\r\n");
        }
        request.headers[0] = "Authorization: bearer s3cret \t";
        ck_assert_int_eq(fetch(live, request).status, 200);
    }
    live_stop(live);
    ck_assert_ptr_null(strstr(live_log(live), "s3cre"));
}
END_TEST

static const char *request_id(Response response) {
    const char *value = strstr(response.head.data, "X-Request-Id: ") + strlen("X-Request-Id: ");
    return format("%.*s", (int)strcspn(value, "\r"), value);
}

START_TEST(each_request_is_one_line_of_the_log) {
    Live live = live_start("");
    const char *given[] = {"run-7.a_b", "\"}<script>", repeated("x", 129), ""};
    const char *ids[COUNT_OF(given)];
    for (size_t i = 0; i < COUNT_OF(given); i++) {
        HttpRequest request = {"/reactor", "1 1\n0 0 0 1 4321\n",
                               .headers = {format("X-Request-Id: %s", given[i])}};
        ids[i] = request_id(fetch(live, request));
        ck_assert(i == 0 ? strcmp(ids[i], given[i]) == 0
                         : strlen(ids[i]) == 32 && strcmp(ids[i], ids[i - 1]) != 0);
        live_await_metric(
            live, format("requests_total{route=\"/reactor\",status=\"200\"} %zu", i + 1), true);
    }
    fetch(live, (HttpRequest){"/private%22?key=hidden", .method = "HIDDEN"});
    live_stop(live);

    size_t found = 0;
    char *rest = (char *)live_log(live);
    ck_assert(!strcasestr(rest, "hidden") && !strstr(rest, "private") && !strstr(rest, " 4321"));
    for (char *line; (line = strsep(&rest, "\n")) && *line;) {
        Text record = {line, strlen(line)};
        ck_assert_int_eq(strlen(member(record, "time")), strlen("2026-01-01T00:00:00.000Z"));
        if (strcmp(member(record, "route"), "/reactor") == 0) {
            ck_assert_uint_lt(found, COUNT_OF(ids));
            assert_same(member(record, "request_id"), ids[found++]);
            assert_has(line,
                       "\"status\":200,\"outcome\":\"completed\",\"bytes_in\":17,\"bytes_out\":6,");
            ck_assert(strtod(member(record, "duration_ms"), NULL) > 0);
        }
    }
    ck_assert_uint_eq(found, COUNT_OF(ids));
}
END_TEST

START_TEST(requests_that_we_never_answer_are_counted) {
    Live live = live_start("");
    raw_exchange(live,
                 "POST /siege HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n");
    live_await_metric(live, "requests_total{route=\"/siege\",status=\"400\"} 1", true);
    close(raw_begin_post(live, "/reactor", 9));
    live_await_metric(live, "requests_total{route=\"/reactor\",status=\"499\"} 1", true);
    live_stop(live);
}
END_TEST

START_TEST(a_log_that_nobody_reads_holds_up_nothing) {
    ck_assert_int_eq(shell("mkfifo log").code, 0);
    Live live = live_start_command("exec solverd serve --port 0 2<>log");
    const char *url = format("'http://127.0.0.1:%d/health?[1-14000]'", live.port);
    assert_same(shell(format("curl -s %s | grep -c ok", url)).out, "14000\n");
    live_await_metric(live, "log_dropped_lines_total 0", false);
    live_stop(live);
}
END_TEST

START_TEST(lines_that_cannot_be_written_are_counted) {
    static const char *const commands[] = {"exec solverd serve --port 0 2>/dev/full",
                                           "exec solverd serve --port 0 <&- 2>&-",
                                           "exec solverd serve --port 0 2>log"};
    ck_assert_int_eq(shell("mkfifo log").code, 0);
    int reader = open("log", O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    Live live = live_start_command(commands[_i]);
    close(reader);
    int first = raw_connect(live);
    live_await_metric(live, "log_dropped_lines_total 0", false);
    /* With stderr closed, the first socket must not have taken its place. */
    ck_assert(raw_send(first, "GET /health HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n"));
    ck_assert(bytes_start_with(bytes_of(raw_read_all(first)), "HTTP/1.1 200"));
    live_stop(live);
}
END_TEST

START_TEST(a_refused_connection_is_counted_and_logged) {
    Live live = live_start_command(
        _i ? "ulimit -v 131072; exec '" SOLVERD "' serve --host 127.0.0.1 --port 0"
           : "ulimit -n 24; exec '" SOLVERD "' serve --host 127.0.0.1 --port 0");
    int sockets[80];
    for (size_t i = 0; i < COUNT_OF(sockets); i++) {
        sockets[i] = raw_connect(live);
    }
    assert_same(raw_read_all(sockets[COUNT_OF(sockets) - 1]), "");
    for (size_t i = 0; i + 1 < COUNT_OF(sockets); i++) {
        close(sockets[i]);
    }
    live_await_metric(live, "connections 1", true);
    live_await_metric(live, "connections_refused_total 0", false);
    live_stop(live);
    assert_has(live_log(live), "\"outcome\":\"refused\"");
}
END_TEST

START_TEST(metrics_count_with_bounded_labels) {
    Live live = live_start("--memory-budget 3MiB");
    fetch(live, (HttpRequest){"/one"});
    fetch(live, (HttpRequest){"/two"});
    fetch(live, (HttpRequest){"/siege/check", "{}"});
    live_await_metric(live, "requests_total{route=\"unknown\",status=\"404\"} 2", true);
    live_await_metric(live, "requests_total{route=\"/siege/check\",status=\"422\"} 1", true);
    live_await_metric(live, "request_duration_seconds_bucket{route=\"unknown\",le=\"60\"} 2", true);
    live_await_metric(live, "request_duration_seconds_count{route=\"unknown\"} 2", true);
    live_await_metric(live, "memory_budget_bytes 3145728", true);
    live_stop(live);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, cors_is_off_by_default);
    tcase_add_loop_test(tests, cors_covers_preflight_answers_and_errors, 0, 2);
    tcase_add_test(tests, the_token_guards_all_but_health_and_static_pages);
    tcase_add_test(tests, each_request_is_one_line_of_the_log);
    tcase_add_test(tests, requests_that_we_never_answer_are_counted);
    tcase_add_test(tests, a_log_that_nobody_reads_holds_up_nothing);
    tcase_add_loop_test(tests, lines_that_cannot_be_written_are_counted, 0, 3);
    tcase_add_loop_test(tests, a_refused_connection_is_counted_and_logged, 0, SANITIZED ? 1 : 2);
    tcase_add_test(tests, metrics_count_with_bounded_labels);
}
