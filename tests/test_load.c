/* The memory budget, and running out of memory. */
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/live.h"

/* A sanitizer takes memory and time of its own, so figures of memory mean nothing under one. */
enum { CROWD = SANITIZED ? 8 : 32 };

START_TEST(a_crowd_of_the_largest_requests_stays_within_the_budget) {
    static const struct {
        int mebibytes;
        const char *framing;
    } runs[] = {{128, "Expect:"},
                {128, "Transfer-Encoding: chunked"},
                {16, "Transfer-Encoding: chunked"},
                {16, "Expect:"}};
    Live live =
        live_start(format("--memory-budget %dMiB --request-timeout 280", runs[_i].mebibytes));
    const char *input = generated("reactor", "max", 1, NULL);
    const char *answer = post("/reactor", input).body.data;
    HttpRequest requests[CROWD + 2] = {[CROWD] = {"/health"},
                                       [CROWD + 1] = {"/siege", sample_of("siege").input}};
    for (int i = 0; i < CROWD; i++) {
        requests[i] = (HttpRequest){"/reactor", input, .headers = {runs[_i].framing}};
    }
    Response responses[COUNT_OF(requests)];
    fetch_all(live, requests, responses, COUNT_OF(requests));
    for (int i = 0; i < CROWD; i++) {
        assert_same(responses[i].body.data, answer);
    }
    ck_assert_int_eq(responses[CROWD].status, 200);
    assert_same(responses[CROWD + 1].body.data, "[1034]");
    if (!SANITIZED) {
        ck_assert_int_le(live_status_kib(live, "VmHWM"), (runs[_i].mebibytes + 48) * 1024L);
    }
    live_await_metric(live, "memory_used_bytes 0", true);
    live_stop(live);
}
END_TEST

/* Takes over half of a budget of 2 MiB, so two cannot run together. */
static const char *medium_input(void) {
    return format("1 45000\n%s", repeated("0 0 0 1 1\n", 45000));
}

/* Sends all of the input but for a last byte. */
static int hold_the_budget(Live live) {
    int socket = raw_begin_post(live, "/reactor", strlen(medium_input()) + 1);
    ck_assert(raw_send(socket, medium_input()));
    live_await_metric(live, "memory_used_bytes 0", false);
    return socket;
}

static int join_the_queue(Live live) {
    int socket = raw_begin_post(live, "/reactor", strlen(medium_input()));
    ck_assert(raw_send(socket, medium_input()));
    live_await_metric(live, "requests_waiting 1", true);
    return socket;
}

START_TEST(a_request_waits_its_turn_while_small_ones_pass) {
    const char *delivery = generated("delivery", "max", 1, NULL);
    Live live = live_start("--memory-budget 2MiB --idle-timeout 2");
    int holder = raw_begin_post(live, "/reactor", strlen(medium_input()) + 15);
    ck_assert(raw_send(holder, medium_input()));
    live_await_metric(live, "memory_used_bytes 0", false);
    int waiter = join_the_queue(live);

    ck_assert_int_eq(fetch(live, (HttpRequest){"/delivery", delivery}).status, 200);
    /* For longer than the idle timeout, which must not count our silence against the waiter. */
    for (int i = 0; i < 15; i++) {
        ck_assert_int_eq(fetch(live, (HttpRequest){"/health"}).status, 200);
        assert_same(fetch(live, (HttpRequest){"/siege", sample_of("siege").input}).body.data,
                    "[1034]");
        clock_sleep(200 * MILLISECOND);
        ck_assert(raw_send(holder, " "));
    }
    assert_has(raw_read_all(holder), "\r\n\r\n[45000]");
    assert_has(raw_read_all(waiter), "\r\n\r\n[45000]");
    live_stop(live);
}
END_TEST

START_TEST(a_request_gets_503_when_its_time_runs_out) {
    Live live = live_start("--memory-budget 2MiB --request-timeout 3");
    int64_t start = clock_now();
    int waiter = raw_begin_post(live, "/reactor", strlen(medium_input()));
    clock_sleep(SECOND);
    int holder = hold_the_budget(live);
    ck_assert(raw_send(waiter, medium_input()));
    const char *reply = raw_read_all(waiter);
    ck_assert_int_ge(clock_now() - start, 3 * SECOND);
    assert_has(reply, "HTTP/1.1 503");
    assert_has(reply, "Retry-After: 1\r\n");
    close(holder);
    live_stop(live);
}
END_TEST

START_TEST(a_request_that_could_never_fit_does_not_wait) {
    Live live = live_start("--memory-budget 2MiB --request-timeout 1000 --idle-timeout 1000");
    int holder = hold_the_budget(live);
    Response refused =
        fetch(live, (HttpRequest){"/reactor", generated("reactor", "max", 1, "text/plain")});
    ck_assert_int_eq(refused.status, 413);
    assert_has(refused.body.data, "--memory-budget");
    close(holder);

    /* JSON announces no counts, so it is refused when it has filled the budget. */
    HttpRequest chunked = {"/reactor", generated("reactor", "max", 1, NULL),
                           .headers = {"Transfer-Encoding: chunked"}};
    assert_has(fetch(live, chunked).body.data, "--memory-budget");
    live_stop(live);
}
END_TEST

START_TEST(hanging_up_frees_the_memory_and_the_socket) {
    Live live = live_start("--memory-budget 2MiB --request-timeout 1000 --idle-timeout 1000");
    int descriptors = live_descriptors(live);
    int holder = hold_the_budget(live);
    int waiter = raw_begin_post(live, "/reactor", strlen(medium_input()));
    ck_assert(raw_send(waiter, format("%.400000s", medium_input())));
    live_await_metric(live, "requests_waiting 1", true);
    /* A reset. An orderly close may queue up behind the body, which the server is not reading. */
    setsockopt(waiter, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
    close(waiter);
    live_await_metric(live, "requests_waiting 0", true);
    close(holder);
    live_await_metric(live, "memory_used_bytes 0", true);

    /* The answer would be 100 MB. */
    const char *huge = "2600 1\n0 0 0 9999 5000\n";
    int reader = raw_begin_post(live, "/reactor", strlen(huge));
    char first = 0;
    ck_assert(raw_send(reader, huge) && read(reader, &first, 1) == 1);
    close(reader);
    live_await_metric(live, "requests_total{route=\"/reactor\",status=\"200\"} 1", true);
    live_await_metric(live, "memory_used_bytes 0", true);
    for (int tries = 0; tries < 500 && live_descriptors(live) != descriptors; tries++) {
        clock_sleep(20 * MILLISECOND);
    }
    ck_assert_int_eq(live_descriptors(live), descriptors);
    live_stop(live);
    const char *cut = strstr(live_log(live), "\"status\":200,\"outcome\":\"aborted\"");
    ck_assert_ptr_nonnull(cut);
    ck_assert_int_lt(strtol(strstr(cut, "bytes_out\":") + 11, NULL, 10), 50000000);
}
END_TEST

#define PATIENT " --request-timeout 1000 --idle-timeout 1000"

/* Sends the first bytes of a body in chunks, and no more. */
static int stall_upload(Live live, const char *body, int bytes) {
    int socket = raw_connect(live);
    ck_assert(raw_send(
        socket,
        format(
            "POST /reactor HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n%x\r\n%.*s\r\n",
            bytes, bytes, body)));
    return socket;
}

/* Sends a request, and reads one byte of its answer. */
static int stall_download(Live live, const char *body) {
    int socket = raw_begin_post(live, "/reactor", strlen(body));
    char first = 0;
    ck_assert(raw_send(socket, body) && read(socket, &first, 1) == 1);
    return socket;
}

static long metric(Live live, const char *name) {
    const char *line = format("\nsolverd_%s ", name);
    return strtol(strstr(fetch(live, (HttpRequest){"/metrics"}).body.data, line) + strlen(line),
                  NULL, 10);
}

/* The stalled clients never time out, so a request that waited for one would hang. */
START_TEST(stalled_uploads_keep_only_what_they_sent) {
    Live live = live_start(_i ? "--memory-budget 16MiB --stop-timeout 1" PATIENT
                              : "--memory-budget 64MiB --stop-timeout 1" PATIENT);
    const char *input = generated("reactor", "max", 1, NULL);
    for (int i = 0; i < 3; i++) {
        stall_upload(live, input, 1000000);
    }
    live_await_metric(live, "memory_used_bytes 0", false);
    HttpRequest requests[6];
    Response responses[COUNT_OF(requests)];
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        requests[i] = (HttpRequest){"/reactor", input,
                                    .headers = {i % 2 ? "Transfer-Encoding: chunked" : "Expect:"}};
    }
    fetch_all(live, requests, responses, COUNT_OF(requests));
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        ck_assert_int_eq(responses[i].status, 200);
    }
    live_await_metric(live, "requests_in_flight 4", true);
    ck_assert_int_lt(metric(live, "memory_used_bytes"), 3000000);
    live_stop(live);
}
END_TEST

START_TEST(smaller_requests_pass_one_that_waits) {
    Live live = live_start("--memory-budget 16MiB" PATIENT);
    const char *largest = generated("reactor", "max", 1, NULL);
    int reader = stall_download(live, largest);
    if (fork() == 0) {
        close(reader);
        _exit(fetch(live,
                    (HttpRequest){"/reactor", largest, .headers = {"Transfer-Encoding: chunked"}})
                  .status != 200);
    }
    live_await_metric(live, "requests_waiting 1", true);
    ck_assert_int_eq(
        fetch(live, (HttpRequest){"/siege/explain", generated("siege", "max", 1, NULL)}).status,
        200);
    ck_assert_int_eq(fetch(live, (HttpRequest){"/reactor", medium_input()}).status, 200);
    close(reader);
    int status = -1;
    ck_assert(wait(&status) > 0 && status == 0);
    live_stop(live);
}
END_TEST

START_TEST(a_request_is_not_judged_by_its_white_space) {
    Live live = live_start("--memory-budget 12MiB");
    const char *indented = replaced(generated("reactor", "max", 1, NULL), ",", ",\n            ");
    ck_assert_int_eq(fetch(live, (HttpRequest){"/reactor", indented}).status, 200);
    live_stop(live);
}
END_TEST

START_TEST(a_request_still_waiting_at_a_stop_gets_503) {
    Live live = live_start("--memory-budget 2MiB --stop-timeout 1" PATIENT);
    int holder = stall_download(live, format("2000%s", medium_input() + 1));
    int waiter = join_the_queue(live);
    live_stop(live);
    assert_has(raw_read_all(waiter), "/errors/stopping");
    assert_has(live_log(live), "\"status\":503,\"outcome\":\"stopped\"");
    close(holder);
}
END_TEST

START_TEST(a_crowd_fits_a_small_address_space) {
    Live live = live_start_command("ulimit -v 524288; exec '" SOLVERD
                                   "' serve --port 0 --memory-budget 64MiB");
    HttpRequest requests[20] = {{"/reactor", generated("reactor", "max", 1, NULL)}};
    Response responses[COUNT_OF(requests)];
    for (size_t i = 1; i < COUNT_OF(requests); i++) {
        requests[i] = requests[0];
    }
    fetch_all(live, requests, responses, COUNT_OF(requests));
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        ck_assert_int_eq(responses[i].status, 200);
    }
    live_stop(live);
}
END_TEST

/* Under a cap that is less than the body, as well as less than the announced input. */
START_TEST(input_past_a_limit_is_refused_under_a_cap_on_memory) {
    Live live = live_start_command("ulimit -d 49152; exec '" SOLVERD "' serve --port 0");
    const char *bodies[][2] = {
        {"/reactor", "2601 1\n"},
        {"/reactor", "2600 3000001\n"},
        {"/reactor", "2600 3000000\n0 0 0 1 1\n"},
        {"/reactor", format("{\"activations\":[%s", repeated("{},", 20000000))},
        {"/reactor", format("{\"size\":\"%s", repeated("xxxxxxxxxx", 6000000))},
        {"/reactor", repeated("[[[[[[[[[[", 6000000)},
        {"/delivery",
         format("{\"moves\":[%s", repeated("{\"direction\":\"N\",\"distance\":1},", 2000000))},
        {"/delivery",
         format("{\"people\":[%s", repeated("{\"x\":1,\"y\":1,\"deadline\":1},", 2000000))},
        {"/siege", "1 1000001\n"},
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        Response response = fetch(live, (HttpRequest){bodies[i][0], bodies[i][1]});
        ck_assert_msg(response.status == 400 || response.status == 422, "body %zu: %.300s", i,
                      response.body.data);
    }
    const char *legal = format("1 3000000\n%s", repeated("0 0 0 1 1\n", 3000000));
    assert_has(fetch(live, (HttpRequest){"/reactor", legal}).body.data, "out-of-memory");
    assert_same(fetch(live, (HttpRequest){"/siege", sample_of("siege").input}).body.data, "[1034]");
    live_stop(live);
}
END_TEST

START_TEST(the_memory_of_a_huge_request_is_given_back) {
    Live live = live_start("");
    const char *input = format("1 3000000\n%s", repeated("0 0 0 1 1\n", 3000000));
    for (int round = 0; round < 2; round++) {
        assert_same(fetch(live, (HttpRequest){"/reactor", input}).body.data, "[3000000]");
    }
    ck_assert_int_gt(live_status_kib(live, "VmHWM"), 70 * 1024L);
    for (int wait = 0; wait < 600 && live_status_kib(live, "VmRSS") > 32 * 1024L; wait++) {
        clock_sleep(100 * MILLISECOND);
    }
    ck_assert_int_le(live_status_kib(live, "VmRSS"), 32 * 1024L);
    assert_same(fetch(live, (HttpRequest){"/reactor", input}).body.data, "[3000000]");
    live_stop(live);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_crowd_of_the_largest_requests_stays_within_the_budget,
                        SANITIZED ? 2 : 0, 4);
    tcase_add_test(tests, a_request_waits_its_turn_while_small_ones_pass);
    tcase_add_test(tests, a_request_gets_503_when_its_time_runs_out);
    tcase_add_test(tests, a_request_that_could_never_fit_does_not_wait);
    tcase_add_test(tests, hanging_up_frees_the_memory_and_the_socket);
    tcase_add_loop_test(tests, stalled_uploads_keep_only_what_they_sent, 0, 2);
    tcase_add_test(tests, smaller_requests_pass_one_that_waits);
    tcase_add_test(tests, a_request_is_not_judged_by_its_white_space);
    tcase_add_test(tests, a_request_still_waiting_at_a_stop_gets_503);
    if (!SANITIZED) {
        tcase_add_test(tests, the_memory_of_a_huge_request_is_given_back);
        tcase_add_test(tests, a_crowd_fits_a_small_address_space);
        tcase_add_test(tests, input_past_a_limit_is_refused_under_a_cap_on_memory);
    }
}
