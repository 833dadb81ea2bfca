/* Bodies sent with Content-Encoding: gzip. */
#include "tests/support/agree.h"
#include "tests/support/live.h"

static Answer post_gzip(const char *route, Bytes body) {
    Answer answer;
    Question question = {route, body, "text/plain", .content_encoding = "gzip",
                         .piece = body.size < 9999 ? 1 : 4099};
    ck_assert_pstr_eq(disagreement_in_pieces(question, &answer), NULL);
    return answer;
}

START_TEST(every_route_takes_gzip) {
    Sample given = sample(_i);
    Bytes body = gzipped(bytes_of(given.input));
    assert_same(post_gzip(given.route, body).body.data, given.output);
    assert_same(member(post_gzip(format("%s/validate", given.route), body).body, "valid"), "true");
    ck_assert_int_eq(post_gzip(format("%s/explain", given.route), body).status, 200);
    const char *both = format("{\"output\":%s,\"input\":%s}", as_array(given.output),
                              as_request(given.problem, given.input));
    assert_has(post_gzip(format("%s/check", given.route), gzipped(bytes_of(both))).body.data,
               "accepted: ");
    const char *largest = generated(given.problem, "max", 1, NULL);
    assert_same(post_gzip(given.route, gzipped(bytes_of(largest))).body.data,
                post_for_text(given.route, largest).body.data);
}
END_TEST

START_TEST(streams_may_follow_each_other) {
    Text body = {0};
    text_add(&body, gzipped(bytes_of("1 1\n0 0 0 ")));
    text_add(&body, gzipped(bytes_of("1 7\n")));
    assert_same(post_gzip("/reactor", text_bytes(body)).body.data, "7\n");
}
END_TEST

START_TEST(a_cut_or_damaged_stream_is_a_400) {
    const char *route = _i ? "/reactor/validate" : "/reactor";
    Bytes whole = gzipped(bytes_of("1 1\n0 0 0 1 7\n"));
    for (size_t size = 0; size < whole.size; size++) {
        Answer answer = post_gzip(route, bytes_first(whole, size));
        ck_assert_int_eq(answer.status, 400);
        assert_has(answer.body.data, "cut short");
    }
    Text damaged = {0};
    text_add(&damaged, whole);
    damaged.data[whole.size - 6] ^= 1;
    assert_has(post_gzip(route, text_bytes(damaged)).body.data, "incorrect data check");
    assert_same(member(post_gzip(route, bytes_of("1 0\n")).body, "type"), "/errors/invalid-gzip");
}
END_TEST

START_TEST(max_body_bounds_the_inflated_size) {
    Live live = live_start("--max-body 1MiB");
    for (int extra = 0; extra < 2; extra++) {
        put_file("body", format("1 0%s", repeated(" ", (1 << 20) - 3 + extra)));
        Ran ran = shell(format("gzip < body | curl -sS -H 'Content-Encoding: gzip' --compressed -i "
                               "--data-binary @- http://127.0.0.1:%d/reactor",
                               live.port));
        assert_has(ran.out, extra ? "\"status\": 413" : "\r\n\r\n[0]");
        ck_assert_ptr_null(strstr(ran.out, "Content-Encoding"));
    }
    live_stop(live);
}
END_TEST

void add_tests(TCase *tests) {
    ADD_FOR_EACH_PROBLEM(tests, every_route_takes_gzip);
    tcase_add_test(tests, streams_may_follow_each_other);
    tcase_add_loop_test(tests, a_cut_or_damaged_stream_is_a_400, 0, 2);
    tcase_add_test(tests, max_body_bounds_the_inflated_size);
}
