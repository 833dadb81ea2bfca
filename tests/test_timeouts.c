/* Deadlines and stopping. A test that waits for the server to close a socket fails by hanging. */
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/support/live.h"

static const char *const silences[] = {
    "",
    "POST /reactor HTTP/1.1\r\nHost: x\r\n",
    "POST /reactor HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n1",
    "GET /health HTTP/1.1\r\nHost: x\r\n\r\n",
};

START_TEST(a_silent_connection_is_closed) {
    Live live = live_start("--idle-timeout 1 --request-timeout 1000");
    int64_t start = clock_now();
    raw_exchange(live, silences[_i]);
    ck_assert_int_ge(clock_now() - start, 900 * MILLISECOND);
    live_stop(live);
}
END_TEST

/* Flags, and what comes before the drip. */
static const char *const drips[][2] = {
    {"--idle-timeout 1 --request-timeout 1000", "GET /"},
    {"--idle-timeout 1000 --request-timeout 1", "POST /reactor HTTP/1.1\r\nHost: "},
    {"--idle-timeout 1000 --request-timeout 1",
     "POST /reactor HTTP/1.1\r\nHost: x\r\nContent-Length: 9999\r\n\r\n"},
    {"--idle-timeout 1000 --request-timeout 1",
     "POST /reactor HTTP/1.1\r\nHost: x\r\nContent-Length: 999999999\r\n\r\n"},
};

START_TEST(a_dripping_client_is_cut_off) {
    Live live = live_start(drips[_i][0]);
    int socket = raw_connect(live);
    ck_assert(raw_send(socket, drips[_i][1]));
    int sent = 0;
    while (sent < 300 && raw_send(socket, "1")) {
        clock_sleep(100 * MILLISECOND);
        sent++;
    }
    ck_assert_int_lt(sent, 300);
    live_stop(live);
    if (_i == 1 || _i == 2) {
        assert_has(live_log(live), "\"status\":408,\"outcome\":\"timed_out\"");
    }
}
END_TEST

/* Asks for 100 MB, and reads one byte of it. */
static int begin_a_long_answer(Live live) {
    const char *input = "2600 1\n0 0 0 9999 5000\n";
    int socket = raw_begin_post(live, "/reactor", strlen(input));
    char first = 0;
    ck_assert(raw_send(socket, input) && read(socket, &first, 1) == 1);
    return socket;
}

START_TEST(a_client_that_never_reads_is_cut_off) {
    Live live = live_start(_i ? "--idle-timeout 1000 --request-timeout 1"
                              : "--idle-timeout 1 --request-timeout 1000");
    int socket = begin_a_long_answer(live);
    live_await_metric(live, "requests_total{route=\"/reactor\",status=\"200\"} 1", true);
    live_await_metric(live, "memory_used_bytes 0", true);
    ck_assert_ptr_null(strstr(raw_read_all(socket), "\r\n0\r\n\r\n"));
    live_stop(live);
    assert_has(live_log(live), "\"status\":200,\"outcome\":\"timed_out\"");
}
END_TEST

START_TEST(each_request_on_a_connection_has_its_own_time) {
    Live live = live_start("--request-timeout 1");
    int socket = raw_connect(live);
    ck_assert(raw_send(socket, "GET /nowhere HTTP/1.1\r\nHost: x\r\n\r\n"));
    clock_sleep(1500 * MILLISECOND);
    ck_assert(raw_send(socket, "GET /health HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n"));
    assert_has(raw_read_all(socket), "\"ok\"");
    live_stop(live);
}
END_TEST

static void await_refusal(Live live) {
    for (int socket; (socket = raw_connect(live)) >= 0; clock_sleep(10 * MILLISECOND)) {
        close(socket);
    }
}

START_TEST(a_signal_lets_requests_in_flight_finish) {
    Live live = live_start("--stop-timeout 250");
    int idle = raw_connect(live);
    int prober = raw_connect(live);
    int uploading = raw_begin_post(live, "/siege", strlen(sample_of("siege").input));
    int downloading = begin_a_long_answer(live);
    live_await_metric(live, "requests_in_flight 3", true);
    kill(live.pid, _i ? SIGINT : SIGTERM);
    await_refusal(live);

    ck_assert(raw_send(prober, "GET /health HTTP/1.1\r\nHost: x\r\n\r\n"));
    assert_has(raw_read_all(prober), "HTTP/1.1 503");
    ck_assert(raw_send(uploading, sample_of("siege").input));
    assert_has(raw_read_all(uploading), "\r\n\r\n[1034]");
    const char *answer = raw_read_all(downloading);
    assert_same(answer + strlen(answer) - 9, "0]\r\n0\r\n\r\n");
    live_await_exit(live);
    assert_same(raw_read_all(idle), "");
}
END_TEST

START_TEST(stopping_waits_only_for_the_stated_time) {
    Live live = live_start("--stop-timeout 1 --idle-timeout 1000 --request-timeout 1000");
    int socket = raw_begin_post(live, "/siege", 99);
    live_await_metric(live, "requests_in_flight 2", true);
    live_stop(live);
    assert_same(raw_read_all(socket), "");
}
END_TEST

void add_tests(TCase *tests) {
    ADD_TABLE(tests, a_silent_connection_is_closed, silences);
    ADD_TABLE(tests, a_dripping_client_is_cut_off, drips);
    tcase_add_loop_test(tests, a_client_that_never_reads_is_cut_off, 0, 2);
    tcase_add_test(tests, each_request_on_a_connection_has_its_own_time);
    tcase_add_loop_test(tests, a_signal_lets_requests_in_flight_finish, 0, 2);
    tcase_add_test(tests, stopping_waits_only_for_the_stated_time);
}
