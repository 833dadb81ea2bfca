/* Fails each of our allocations in turn, in the real server. Each must cost one clean 503. */
#include "tests/support/live.h"

static const char *const service_routes[] = {"/problems", "/metrics", "/health"};

enum { SERVICE_ORDERS = COUNT_OF(service_routes), ORDERS_PER_PROBLEM = 9 };

static HttpRequest request_number(int number) {
    if (number < SERVICE_ORDERS) {
        return (HttpRequest){service_routes[number]};
    }
    number -= SERVICE_ORDERS;
    Sample given = sample(number / ORDERS_PER_PROBLEM);
    const char *spaced = replaced(generated(given.problem, "small", 1, "text/plain"), "\n", "\n\n");
    const char *json = as_request(given.problem, given.input);
    HttpRequest requests[ORDERS_PER_PROBLEM] = {
        {given.route, spaced},
        {format("%s/validate", given.route), json},
        {format("%s/explain", given.route), spaced},
        {format("%s/generate?profile=small&seed=1", given.route)},
        {format("%s/tests", given.route)},
        {format("%s/tests/2", given.route)},
        {format("%s/check", given.route), format("{\"output\":[1],\"input\":%s}", json)},
        {format("%s/diagnose", given.route), format("{\"input\":%s,\"output\":[1]}", json)},
        {format("%s/grade", given.route), "{\"outputs\":{\"1\":\"1\"}}"},
    };
    return requests[number % ORDERS_PER_PROBLEM];
}

START_TEST(each_failed_allocation_is_a_503) {
    HttpRequest request = request_number(_i);
    int refusals = 0;
    /* The first allocation is made at start-up. */
    for (int number = 2;; number++) {
        Live live = live_start_command(format(
            "FAIL_ALLOCATION=%d exec '" BINARY_DIR "/tests/solverd-chaos' serve --port 0", number));
        Response first = fetch(live, request);
        bool failed = strstr(live_log(live), "chaos: failed");
        if (failed) {
            ck_assert_msg(first.status == 503, "allocation %d: %ld %.400s", number, first.status,
                          first.body.data);
            assert_same(member(first.body, "type"), "/errors/out-of-memory");
            assert_has(first.head.data, "Retry-After");
            refusals++;
        }
        ck_assert_int_eq(failed ? fetch(live, request).status : first.status, 200);
        live_stop(live);
        fclose(live.log);
        if (!failed) {
            break;
        }
    }
    ck_assert_int_gt(refusals, 0);
}
END_TEST

START_TEST(failing_at_start_up_is_one_line) {
    Ran ran = shell("FAIL_ALLOCATION=1 solverd-chaos serve --port 0");
    ck_assert_int_eq(ran.code, 1);
    assert_has(ran.err, "solverd: cannot start the server: out of memory");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_failed_allocation_is_a_503, 0,
                        SERVICE_ORDERS + ORDERS_PER_PROBLEM * (int)problem_count);
    tcase_add_test(tests, failing_at_start_up_is_one_line);
}
