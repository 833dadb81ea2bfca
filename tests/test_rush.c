/* Many grades at once: they take turns at the cores, and those that stall hold little. */
#include <unistd.h>

#include "server/queue.h"
#include "tests/support/live.h"

START_TEST(places_go_in_order_of_arrival) {
    Queue queue;
    Ticket tickets[] = {TICKET(5), TICKET(9), TICKET(7), TICKET(8), TICKET(1)};
    queue_create(&queue, 1, 3, 0);
    for (size_t i = 0; i < COUNT_OF(tickets); i++) {
        ck_assert(queue_join(&queue, &tickets[i]) == (i < 4));
    }
    queue_leave(&queue, &tickets[3]);
    static const size_t order[] = {0, 2, 1};
    for (size_t turn = 0; turn < COUNT_OF(order); turn++) {
        for (size_t i = 0; i < COUNT_OF(tickets); i++) {
            ck_assert(queue_wait(&queue, &tickets[i], 0) == (i == order[turn]));
        }
        queue_leave(&queue, &tickets[order[turn]]);
    }
    ck_assert_uint_eq(queue_use(&queue).taken + queue_use(&queue).waiting, 0);
}
END_TEST

/* Each has a seed of its own, so that every test must be made. One core cannot do all in time. */
START_TEST(in_a_rush_some_finish_and_the_rest_are_told_to_retry) {
    enum { GRADES = 60 };
    Live live =
        live_start_command("exec taskset -c \"$(taskset -cp $$ | grep -o '[0-9]*$')\" '" SOLVERD
                           "' serve --port 0 --request-timeout 5");
    Text outputs = {0};
    for (int number = 1; number <= (SANITIZED ? 10 : TEST_COUNT); number++) {
        text_print(&outputs, "%s\"%d\": \"1\"", number > 1 ? ", " : "", number);
    }
    HttpRequest requests[GRADES];
    Response responses[GRADES];
    for (int i = 0; i < GRADES; i++) {
        requests[i] = (HttpRequest){format("/siege/grade?report=student&seed=%d", i),
                                    format("{\"outputs\": {%s}}", outputs.data)};
    }
    fetch_all(live, requests, responses, GRADES);
    int finished = 0;
    for (int i = 0; i < GRADES; i++) {
        finished += responses[i].status == 200;
        ck_assert_msg(responses[i].status == 200 || (responses[i].status == 503 &&
                                                     strstr(responses[i].head.data, "Retry-After")),
                      "status %ld", responses[i].status);
    }
    ck_assert_int_gt(finished, 0);
    ck_assert_int_lt(finished, GRADES);
    live_stop(live);
}
END_TEST

#define PART(name) "--b\r\nContent-Disposition: form-data; name=\"" name "\"\r\n\r\n"

static const char *const stalls[] = {
    PART("20") "\r\n" PART("19"),
    PART("20") "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 "};

START_TEST(a_stalled_grade_holds_neither_memory_nor_a_core) {
    Live live = live_start("--memory-budget 32MiB");
    int sockets[8];
    for (size_t i = 0; i < COUNT_OF(sockets); i++) {
        sockets[i] = raw_connect(live);
        raw_send(sockets[i], format("POST /reactor/grade HTTP/1.1\r\nHost: x\r\nContent-Type: "
                                    "multipart/form-data; boundary=b\r\n"
                                    "Content-Length: 99999\r\n\r\n%s%s",
                                    stalls[_i], repeated("1 ", 9000)));
    }
    ck_assert_int_eq(
        fetch(live, (HttpRequest){"/reactor/grade", "{\"outputs\": {\"20\": \"1\"}}"}).status, 200);
    live_await_metric(live, "requests_in_flight 9", true);
    live_await_metric(live, "memory_used_bytes 0", true);
    for (size_t i = 0; i < COUNT_OF(sockets); i++) {
        close(sockets[i]);
    }
    live_stop(live);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, places_go_in_order_of_arrival);
    tcase_add_test(tests, in_a_rush_some_finish_and_the_rest_are_told_to_retry);
    ADD_TABLE(tests, a_stalled_grade_holds_neither_memory_nor_a_core, stalls);
}
