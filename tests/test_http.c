/* The routes and HTTP itself, on the real server. */
#include <microhttpd.h>

#include "tests/support/live.h"

START_TEST(the_samples_are_solved) {
    Live live = live_start("");
    Sample given = sample(_i);
    Response json = fetch(live, (HttpRequest){given.route, as_request(given.problem, given.input)});
    assert_same(json.body.data, as_array(given.output));
    assert_has(json.head.data, "Content-Type: application/json\r\n");
    Response text =
        fetch(live, (HttpRequest){given.route, given.input, .headers = {"Accept: text/plain"}});
    assert_same(text.body.data, given.output);
    assert_has(text.head.data, "Content-Type: text/plain");

    assert_has(fetch(live, (HttpRequest){format("%s/tests/1", given.route)}).head.data,
               "Vary: Accept\r\n");

    Text catalog = fetch(live, (HttpRequest){"/problems"}).body;
    assert_same(member(catalog, format("%d/name", _i)), given.problem);
    assert_same(member(catalog, format("%d/sample", _i)), as_request(given.problem, given.input));
    assert_same(member(catalog, format("%d/sample_text", _i)), given.input);
    assert_same(member(catalog, format("%d/sample_answer", _i)), as_array(given.output));
    const Field *first = &problems[_i]->shape.fields[0];
    assert_same(member(catalog, format("%d/limits/%s/contest/max", _i, first->name)),
                first->kind == FIELD_GRID ? "(absent)" : format("%d", first->contest.max));
    live_stop(live);
}
END_TEST

/* Every way in and out gives what the API layer gives alone. */
START_TEST(the_largest_contest_inputs_are_solved_and_checked) {
    Live live = live_start("--memory-budget 32MiB");
    Sample given = sample(_i);
    const char *input = generated(given.problem, "max", 7, "text/plain");
    const char *output = post_for_text(given.route, input).body.data;
    const char *json = as_request(given.problem, input);
    assert_same(fetch(live, (HttpRequest){given.route, json}).body.data, as_array(output));
    HttpRequest chunked = {given.route, input,
                           .headers = {"Accept: text/plain", "Transfer-Encoding: chunked"}};
    assert_same(fetch(live, chunked).body.data, output);

    put_file("1.in", input);
    put_file("1.out", output);
    const char *url = format("http://127.0.0.1:%d%s/check", live.port, given.route);
    assert_has(shell(format("curl -sS -F input=@1.in -F output=@1.out %s", url)).out,
               "\"accepted\"");
    assert_has(shell(format("curl -sS -F output=@1.out -F input=@1.in %s", url)).out,
               "\"accepted\"");
    const char *both = format("{\"input\":%s,\"output\":%s}", json, as_array(output));
    assert_has(fetch(live, (HttpRequest){format("%s/check", given.route), both}).body.data,
               "\"accepted\"");
    live_stop(live);
}
END_TEST

#define POST "POST /reactor HTTP/1.1\r\nHost: x\r\n"
#define END "Host: x\r\nConnection: close\r\n\r\n"

/* Version 1 of libmicrohttpd refuses these before we see them, in its own words. */
#define BAD_FRAMING (MHD_VERSION < 0x01000000 ? "bad-framing" : "Connection: close")

/* A request, and two parts of the reply. */
static const char *const exchanges[][3] = {
    {"GET /health HTTP/1.1\r\n" END, "HTTP/1.1 200",
     "{\"status\": \"ok\", \"version\": \"" SOLVERD_VERSION
     "\", \"languages\": [], \"extensions\": [\".c\", "},
    {"GET /openapi.yaml HTTP/1.1\r\n" END, "application/yaml", "openapi: 3.1.0"},
    {"GET / HTTP/1.1\r\n" END, "Content-Security-Policy: default-src 'none'", "<!doctype html>"},
    {"GET /nowhere%0d%0a%ff HTTP/1.1\r\n" END, "HTTP/1.1 404", "/nowhere\\\\r\\\\n\\\\xff"},
    {"GET /health%00x HTTP/1.1\r\n" END, "HTTP/1.1 404", "application/problem+json"},
    {"GET /siege/generate?profile=tiny&seed=1%00x HTTP/1.1\r\n" END, "HTTP/1.1 400", "seed is"},
    {"GET http://solverd.example:8080/siege/generate?profile=tiny HTTP/1.1\r\n" END, "HTTP/1.1 400",
     "seed is missing"},
    {"GET HTTP://solverd.example HTTP/1.1\r\n" END, "HTTP/1.1 200", "<!doctype html>"},
    {POST "Content-Length: 4\r\nAccept: image/png\r\nAccept: a/b\r\nAccept: text/plain "
          "\r\nContent-Encoding: identity \t\r\n"
          "X-Request-Id: run-7 \r\nConnection: close\r\n\r\n1 0\n",
     "X-Request-Id: run-7\r\n", "\r\n\r\n0\n"},
    {"GET /reactor HTTP/1.1\r\n" END, "HTTP/1.1 405", "Allow: POST\r\n"},
    {"DELETE /health HTTP/1.1\r\n" END, "HTTP/1.1 405", "Allow: GET, HEAD\r\n"},
    {"POST /reactor HTTP/1.1\r\n" END, "HTTP/1.1 400", "empty-body"},
    {"POST /reactor HTTP/1.0\r\nContent-Length: 5\r\n\r\n90 0\n", " 200 OK", "0,0,0]"},
    {POST "Content-Length: 4\r\nContent-Length: 5\r\n\r\n1 0\n\n", "HTTP/1.1 400", BAD_FRAMING},
    {POST "Content-Length: 4\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n", "HTTP/1.1 400",
     BAD_FRAMING},
    {POST "Content-Length : 4\r\n\r\n1 0\n", "HTTP/1.1 400", BAD_FRAMING},
    {POST "Transfer-Encoding: gzip, chunked\r\n\r\n",
     MHD_VERSION < 0x01000000 ? "HTTP/1.1 400" : "HTTP/1.1 ", BAD_FRAMING},
    {POST "Transfer-Encoding: chunked\r\nTransfer-Encoding: chunked\r\n\r\n", "HTTP/1.1 400",
     BAD_FRAMING},
    {POST "Content-Length: 99999999999999\r\n\r\n", "HTTP/1.1 413", "134217728 bytes (--max-body)"},
    {POST "Content-Length: 9\r\nExpect: 100-continue\r\nContent-Encoding: br\r\n\r\n",
     "HTTP/1.1 415", "Accept-Encoding: gzip\r\n"},
    {"GET /health HTTP/1.1\r\n\r\n", "HTTP/1.1 400", BAD_FRAMING},
    {"GET /health HTTP/1.1\r\nHost: x\r\nHost: x\r\n\r\n", "HTTP/1.1 400", BAD_FRAMING},
    {"GET /health HTTP/1.1\r\nHost: x y/z\r\n\r\n", "HTTP/1.1 400", BAD_FRAMING},
    {"GET /health HTTP/1.1\r\nHost: [::1]:80\r\nConnection: close\r\n\r\n", "HTTP/1.1 200", "ok"},
    {"POST /reactor HTTP/1.0\r\nConnection: keep-alive\r\nTransfer-Encoding: chunked\r\n\r\n"
     "3\r\n1 0\r\n0\r\n\r\n",
     " 400 ", BAD_FRAMING},
    {POST "Via: 1.1 a, HTTP/1.0 b\r\nContent-Length: 4\r\nConnection: close\r\n\r\n90 0",
     "Content-Length: 48063\r\n", "0,0,0]"},
    {POST "Content-Length: 4\r\n\r\n0 0\n" POST
          "Content-Length: 4\r\nConnection: close\r\n\r\n1 0\n",
     "HTTP/1.1 422", "\r\n\r\n[0]"},
};

START_TEST(bare_requests_get_their_replies) {
    Live live = live_start("");
    const char *reply = raw_exchange(live, exchanges[_i][0]);
    assert_has(reply, exchanges[_i][1]);
    assert_has(reply, exchanges[_i][2]);
    ck_assert_int_eq(fetch(live, (HttpRequest){"/health"}).status, 200);
    live_stop(live);
}
END_TEST

/* Version 0.9 of libmicrohttpd must refuse a folded header, and version 1 unfolds it. Either way
 * the body, which looks like a request of 33 bytes, gets no reply of its own. */
static const char *const folded[] = {"Content-Length:\r\n 33", "Content-Length: 33\r\n\t0",
                                     "Content-Length: 33\r\nX-A: b\r\n c",
                                     "Content-Length: 33\r\nX-A: b\rc"};

START_TEST(a_folded_header_smuggles_no_request) {
    Live live = live_start("--idle-timeout 1");
    const char *reply = raw_exchange(
        live, format(POST "%s\r\n\r\nGET /health HTTP/1.1\r\nHost: x\r\n\r\n", folded[_i]));
    assert_has(reply, "HTTP/1.1 400");
    ck_assert(!strstr(reply, "HTTP/1.1 200"));
    ck_assert(MHD_VERSION >= 0x01000000 || strstr(reply, "bad-framing"));
    live_stop(live);
}
END_TEST

START_TEST(head_has_the_length_and_no_body) {
    Live live = live_start("");
    const char *reply =
        raw_exchange(live, "HEAD /delivery/generate?profile=max&seed=1 HTTP/1.1\r\n" END);
    assert_has(reply,
               format("Content-Length: %zu\r\n", strlen(generated("delivery", "max", 1, NULL))));
    assert_same(strstr(reply, "\r\n\r\n"), "\r\n\r\n");
    live_stop(live);
}
END_TEST

/* HTTP/1.0 has no chunks, so only a length lets a client tell a cut reply from a whole one. */
START_TEST(http_1_0_replies_state_their_length) {
    Live live = live_start("");
    put_file("in", generated("reactor", "max", 1, "text/plain"));
    const char *const calls[] = {"/reactor --data-binary @in", "/reactor/explain --data-binary @in",
                                 "/reactor/generate?profile=max\\&seed=1", "/metrics"};
    Ran ran = shell(
        format("curl -sSf --http1.0 -D - -o out http://127.0.0.1:%d%s", live.port, calls[_i]));
    ck_assert_int_eq(ran.code, 0);
    assert_has(ran.out, format("Content-Length: %zu\r\n", read_file("out").size));
    if (_i == 0) {
        assert_same(read_file("out").data, post("/reactor", read_file("in").data).body.data);
    }
    live_stop(live);
}
END_TEST

/* A reply is written into what its request's headers leave of the connection's memory. */
static const int header_sizes[] = {1, 100000, 124000, 126000, 128000};

START_TEST(a_long_answer_is_whole_however_little_room_the_headers_leave) {
    Live live = live_start("");
    const char *input = "150 1\n0 0 0 100 5000\n";
    const char *padding = format("X-Padding: %0*d", header_sizes[_i], 0);
    assert_same(fetch(live, (HttpRequest){"/reactor", input, .headers = {padding}}).body.data,
                as_array(literal_output(problem_named("reactor"), input, NO_CAUSE)));
    live_stop(live);
}
END_TEST

START_TEST(max_body_holds_to_the_byte) {
    Live live = live_start("--max-body 2MiB");
    const char *framings[] = {"Expect: 100-continue", "Expect:", "Transfer-Encoding: chunked"};
    const char *body = format("1 0%s", repeated(" ", (2 << 20) - 3));
    assert_same(fetch(live, (HttpRequest){"/reactor", body, .headers = {framings[_i]}}).body.data,
                "[0]");
    Response refused =
        fetch(live, (HttpRequest){"/reactor", format("%s ", body), .headers = {framings[_i]}});
    ck_assert_int_eq(refused.status, 413);
    assert_has(refused.body.data, "--max-body");
    live_stop(live);
}
END_TEST

void add_tests(TCase *tests) {
    ADD_FOR_EACH_PROBLEM(tests, the_samples_are_solved);
    ADD_FOR_EACH_PROBLEM(tests, the_largest_contest_inputs_are_solved_and_checked);
    ADD_TABLE(tests, bare_requests_get_their_replies, exchanges);
    tcase_add_loop_test(tests, http_1_0_replies_state_their_length, 0, 4);
    ADD_TABLE(tests, a_long_answer_is_whole_however_little_room_the_headers_leave, header_sizes);
    ADD_TABLE(tests, a_folded_header_smuggles_no_request, folded);
    tcase_add_test(tests, head_has_the_length_and_no_body);
    tcase_add_loop_test(tests, max_body_holds_to_the_byte, 0, 3);
}
