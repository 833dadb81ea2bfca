/* A hang-up, a deadline or a stop ends the work, and what was cut short never looks whole. Left
 * alone, each request here would take a minute or more. */
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/support/live.h"

static const char input[] = "600 1\n0 0 0 9999 5000\n";

static Live start_slow(const char *mode, const char *flags) {
    return live_start_command(format("SLOW=%s exec '" BINARY_DIR
                                     "/tests/solverd-slow' serve --host 127.0.0.1 --port 0 %s",
                                     mode, flags));
}

static int begin_solving(Live live) {
    int socket = raw_begin_post(live, "/reactor", strlen(input));
    ck_assert(raw_send(socket, input));
    live_await_metric(live, "requests_in_flight 2", true);
    return socket;
}

START_TEST(a_hang_up_ends_the_work) {
    Live live = start_slow(_i ? "next" : "start", "--request-timeout 1000 --idle-timeout 1000");
    close(begin_solving(live));
    live_await_metric(live, "requests_in_flight 1", true);
    live_stop(live);
    assert_has(live_log(live), "\"outcome\":\"aborted\"");
}
END_TEST

START_TEST(a_client_that_closes_only_its_sending_side_is_answered) {
    Live live = live_start("");
    int socket = raw_begin_post(live, "/reactor", strlen(input));
    ck_assert(raw_send(socket, input) && shutdown(socket, SHUT_WR) == 0);
    assert_has(raw_read_all(socket), ",5000]\r\n0\r\n\r\n");
    live_stop(live);
}
END_TEST

START_TEST(a_deadline_ends_the_work_with_a_503) {
    Live live = start_slow("start", "--request-timeout 1");
    const char *reply = raw_read_all(begin_solving(live));
    assert_has(reply, "HTTP/1.1 503");
    assert_has(reply, "--request-timeout");
    live_stop(live);
    assert_has(live_log(live), "\"status\":503,\"outcome\":\"timed_out\"");
}
END_TEST

START_TEST(a_stop_ends_the_work_with_a_503) {
    Live live = start_slow("start", "--stop-timeout 1 --request-timeout 1000");
    int socket = begin_solving(live);
    live_stop(live);
    assert_has(raw_read_all(socket), "/errors/stopping");
    assert_has(live_log(live), "\"status\":503,\"outcome\":\"stopped\"");
}
END_TEST

START_TEST(a_stop_does_not_wait_for_work_that_never_asks) {
    Live live = start_slow("deaf", "--stop-timeout 1 --request-timeout 1000");
    int socket = begin_solving(live);
    live_stop(live);
    assert_same(raw_read_all(socket), "");
}
END_TEST

START_TEST(curl_sees_an_answer_that_is_cut_short) {
    Live live = live_start(_i % 2 ? "" : "--request-timeout 2");
    put_file("in", "2600 1\n0 0 0 9999 5000\n");
    const char *cut =
        _i % 2 ? format("head -c 1000000 > /dev/null; kill -9 %d;", live.pid) : "sleep 4;";
    Ran ran = shell(format(
        "{ curl -fs --http1.%d --data-binary @in http://127.0.0.1:%d/reactor; echo $? > code; } | "
        "{ %s cat > /dev/null; }; cat code",
        _i / 2, live.port, cut));
    ck_assert_int_ne(strtol(ran.out, NULL, 10), 0);
    if (_i % 2 == 0) {
        live_stop(live);
    }
}
END_TEST

/* Wherever the cancellation falls, the reply is a 503 or the right one. */
START_TEST(cancelled_work_gives_no_verdict) {
    Sample given = sample(_i);
    const char *body = format("{\"input\":%s,\"output\":%s}",
                              as_request(given.problem, given.input), as_array(given.output));
    Question question = {format("%s/check", given.route), bytes_of(body), .piece = 50,
                         .cancel_at = 1};
    Answer answer;
    while ((answer = ask(question)).status == 503) {
        assert_same(member(answer.body, "type"), "/errors/cancelled");
        question.cancel_at++;
    }
    ck_assert_uint_gt(question.cancel_at, 3);
    assert_same(member(answer.body, "verdict"), "accepted");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_hang_up_ends_the_work, 0, 2);
    tcase_add_test(tests, a_client_that_closes_only_its_sending_side_is_answered);
    tcase_add_test(tests, a_deadline_ends_the_work_with_a_503);
    tcase_add_test(tests, a_stop_ends_the_work_with_a_503);
    tcase_add_test(tests, a_stop_does_not_wait_for_work_that_never_asks);
    tcase_add_loop_test(tests, curl_sees_an_answer_that_is_cut_short, 0, 4);
    ADD_FOR_EACH_PROBLEM(tests, cancelled_work_gives_no_verdict);
}
