/* The memory budget, and running out of memory. */
#include <stdlib.h>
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
    Order orders[CROWD + 2] = {[CROWD] = {"/health"},
                               [CROWD + 1] = {"/siege", sample_of("siege").input}};
    for (int i = 0; i < CROWD; i++) {
        orders[i] = (Order){"/reactor", input, .headers = {runs[_i].framing}};
    }
    Response responses[COUNT_OF(orders)];
    fetch_all(live, orders, responses, COUNT_OF(orders));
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

    ck_assert_int_eq(fetch(live, (Order){"/delivery", delivery}).status, 200);
    /* For longer than the idle timeout, which must not count our silence against the waiter. */
    for (int i = 0; i < 15; i++) {
        ck_assert_int_eq(fetch(live, (Order){"/health"}).status, 200);
        assert_same(fetch(live, (Order){"/siege", sample_of("siege").input}).body.data, "[1034]");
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
        fetch(live, (Order){"/reactor", generated("reactor", "max", 1, _i ? "text/plain" : NULL)});
    ck_assert_int_eq(refused.status, 413);
    assert_has(refused.body.data, "--memory-budget");
    close(holder);

    Order chunked = {"/reactor", generated("reactor", "max", 1, NULL),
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
    ck_assert(raw_send(waiter, format("%.90000s", medium_input())));
    live_await_metric(live, "requests_waiting 1", true);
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
        Response response = fetch(live, (Order){bodies[i][0], bodies[i][1]});
        ck_assert_msg(response.status == 400 || response.status == 422, "body %zu: %.300s", i,
                      response.body.data);
    }
    const char *legal = format("1 3000000\n%s", repeated("0 0 0 1 1\n", 3000000));
    assert_has(fetch(live, (Order){"/reactor", legal}).body.data, "out-of-memory");
    assert_same(fetch(live, (Order){"/siege", sample_of("siege").input}).body.data, "[1034]");
    live_stop(live);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_crowd_of_the_largest_requests_stays_within_the_budget,
                        SANITIZED ? 2 : 0, 4);
    tcase_add_test(tests, a_request_waits_its_turn_while_small_ones_pass);
    tcase_add_test(tests, a_request_gets_503_when_its_time_runs_out);
    tcase_add_loop_test(tests, a_request_that_could_never_fit_does_not_wait, 0, 2);
    tcase_add_test(tests, hanging_up_frees_the_memory_and_the_socket);
    if (!SANITIZED) {
        tcase_add_test(tests, input_past_a_limit_is_refused_under_a_cap_on_memory);
    }
}
