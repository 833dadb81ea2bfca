/* Inputs as people save and type them: the same answer, or an error that names the cause. */
#include "tests/support/agree.h"
#include "tests/support/rules.h"

/* Each replaces the first string with the second throughout the sample. */
static const char *const text_edits[][2] = {
    {"\n", "\r\n"},     {"\n", "\r"},
    {" ", "\t"},        {" ", "   "},
    {"\n", " \n "},     {"\n", "\n\n \n"},
    {" ", "\xc2\xa0"},  {" ", "\xe3\x80\x80"},
    {"\n", " "},        {" ", "\n"},
    {"E", "e"},         {"1231003224", "1 2 3 1 0 0 3 2 2 4"},
    {" 3\n", " +03\n"}, {" 3\n", " 3.000000000000000000e+00\n"},
    {"\n1 ", "\n1.0 "}, {" 10", " 1e+01"},
    {"-", "\u2212"},    {"-", "\uff0d"},
    {"-", "\u2013"},    {"3", "\uff13"},
    {"W", "\uff57"},    {" ", "\u200b \u2007"},
    {"2", "2\u2060"},
};

static const char *const json_edits[][2] = {
    {",", " ,\r\n\t"},
    {":", " : "},
    {"{", "{\n                                                                          "},
    {"}", "\n}"},
    {"\"x\"", "\"\\u0078\""},
    {"\"moves\"", "\"m\\u006fves\""},
    {"\"E\"", "\"e\""},
    {"\"add\"", "\"ADD\""},
    {"\"33", "\"\\u00333"},
    {":3,", ":3.0,"},
    {":3}", ":30e-1}"},
    {":0,", ":-0,"},
};

static void assert_answers(Sample wanted, Bytes body) {
    for (size_t piece = 1; piece <= 3; piece++) {
        Answer answer = ask((Question){wanted.route, body, "text/plain", .piece = piece});
        assert_same(answer.body.data, wanted.output);
    }
}

START_TEST(spacing_and_spelling_do_not_matter) {
    Sample wanted = sample(_i);
    for (size_t i = 0; i < COUNT_OF(text_edits); i++) {
        assert_answers(wanted,
                       bytes_of(replaced(wanted.input, text_edits[i][0], text_edits[i][1])));
    }
    assert_answers(wanted, bytes_of(format("%s\x1a", wanted.input)));
    assert_answers(wanted,
                   bytes_of(format("%.*s\x1a\r\n", (int)strlen(wanted.input) - 1, wanted.input)));
    assert_answers(wanted, (Bytes){wanted.input, strlen(wanted.input) - 1});
    assert_answers(wanted, bytes_of(format("\n \xc2\xa0%s", wanted.input)));
    const char *json = as_request(wanted.problem, wanted.input);
    assert_answers(wanted, bytes_of(format("%s\r\n\x1a", json)));
    for (size_t i = 0; i < COUNT_OF(json_edits); i++) {
        assert_answers(wanted, bytes_of(replaced(json, json_edits[i][0], json_edits[i][1])));
    }
}
END_TEST

START_TEST(numbers_as_r_writes_them_and_a_pasted_minus_are_read) {
    assert_same(post("/reactor", "2 1\n0 1 0 1e+09 5\n").body.data, "[5,5,5,5,5,5,5]");
    assert_same(post("/delivery", "1 1\n\u22121 0 9\nW 1\n").body.data, "[0]");
}
END_TEST

START_TEST(members_come_in_any_order) {
    assert_same(post("/reactor",
                     "{\"activations\": [{\"energy\": 2, \"radius\": 1e9, \"z\": 0, \"y\": 0, "
                     "\"x\": 0}, {\"x\": 0, \"radius\": 1, \"y\": 0, \"energy\": 3, \"z\": 0}], "
                     "\"size\": 2}")
                    .body.data,
                "[2,2,2,5,2,2,2]");
}
END_TEST

START_TEST(encodings_with_a_mark_are_read) {
    Sample wanted = sample(_i);
    const char *bodies[] = {wanted.input, as_request(wanted.problem, wanted.input),
                            replaced(wanted.input, "\n", repeated("\r\n", 2000))};
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        assert_answers(wanted, bytes_of(format(UTF8_BOM "%s", bodies[i])));
        assert_answers(wanted, in_utf16(bodies[i], false));
        assert_answers(wanted, in_utf16(bodies[i], true));
    }
    Bytes whole = in_utf16(wanted.input, false);
    assert_has(ask((Question){wanted.route, .body = bytes_first(whole, whole.size - 1)}).body.data,
               "UTF-16");
    assert_has(
        ask((Question){wanted.route, .body = bytes_after(in_utf16(bodies[1], false), 2)}).body.data,
        "expected a member");
}
END_TEST

START_TEST(curl_d_is_recognised) {
    Sample wanted = sample(_i);
    const char *inputs[] = {wanted.input, generated(wanted.problem, "max", 1, "text/plain")};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        Answer answer = post(wanted.route, replaced(inputs[i], "\n", ""));
        ck_assert_int_eq(answer.status, 400);
        /* Lines of one value each run together into one number, which shows nothing. */
        assert_has(answer.body.data, strchr(inputs[i], ' ') ? "--data-binary" : "invalid-text");
    }
}
END_TEST

#define ACTIVATION(members) "{'size':2,'activations':[{'x':0,'y':0,'z':0," members "}]}"

static const Refusal refusals[] = {
    {"/reactor", "", "empty-body", NONE, NONE, "empty"},
    {"/reactor", " \n", "empty-body", NONE, NONE, "empty"},
    {"/reactor", "hello", "invalid-json", NONE, "1",
     "starts with \"hello\"; send a JSON object or"},
    {"/reactor", "null", "wrong-type", NONE, NONE, "found null"},
    {"/reactor", "[1,2]", "wrong-type", NONE, NONE, "found an array"},
    {"/reactor", "\x1f\x8b\x08", "unsupported-body", NONE, NONE, "gzip"},
    {"/reactor", "```json\n{}\n```", "invalid-json", NONE, "1", "code fence"},
    {"/reactor", "{\n// size\n}", "invalid-json", NONE, "2", "a comment"},
    {"/reactor", ACTIVATION("\n/* r */"), "invalid-json", NONE, "2", "a comment"},
    {"/reactor", "{'size':2,\n}", "invalid-json", NONE, "2", "trailing comma"},
    {"/reactor", ACTIVATION("'radius':1,'energy':1,"), "invalid-json", NONE, "1", "trailing comma"},
    {"/reactor", "{'size':1,'activations':[\n{'x':0,'y':0,'z':0,\n'radius':1,'energy':1},\n]}",
     "invalid-json", NONE, "4", "trailing comma"},
    {"/reactor", "{'size':2", "invalid-json", NONE, "1", "ends too soon"},
    {"/reactor", "{'size:2,'activations':[]}", "invalid-json", NONE, "1", "expected a colon"},
    {"/reactor", "{'size':2,'activations':[]}{}", "invalid-json", NONE, "1", "nothing after"},
    {"/reactor", "{'size':'\xff'}", "invalid-json", NONE, "1", "0xff"},
    {"/reactor", "{'size':2}", "missing-member", "/activations", NONE,
     "\"activations\" is missing"},
    {"/reactor", "{'size':2,'size':2}", "repeated-member", "/size", NONE, "\"size\" is repeated"},
    {"/reactor", "{'a/b~<':[{}]}", "unknown-member", "/a~1b~0<", NONE,
     "here are size, activations"},
    {"/reactor", "{'\\u001b\xc3\xa9':1}", "unknown-member", NONE, NONE, "\"\\x1b\\u00e9\""},
    {"/reactor", "{'size':2,'activations':{}}", "wrong-type", "/activations", NONE,
     "must be an array"},
    {"/reactor", "{'size':2,'activations':[7]}", "wrong-type", "/activations/0", NONE, "is 7"},
    {"/reactor", ACTIVATION("'radius':1"), "missing-member", "/activations/0/energy", NONE,
     "energy"},
    {"/reactor", ACTIVATION("'r':1,'energy':1"), "unknown-member", "/activations/0/r", NONE,
     "x, y, z, radius, energy"},
    {"/reactor", ACTIVATION("'radius':1,'radius':1"), "repeated-member", "/activations/0/radius",
     NONE, "\"radius\""},
    {"/reactor", ACTIVATION("'radius':'3','energy':1"), "wrong-type", "/activations/0/radius", NONE,
     "radius is \"3\""},
    {"/reactor", ACTIVATION("'radius':3.5,'energy':1"), "wrong-type", "/activations/0/radius", NONE,
     "radius is 3.5"},
    {"/reactor", ACTIVATION("'radius':null,'energy':1"), "wrong-type", "/activations/0/radius",
     NONE, "radius is null"},
    {"/reactor", ACTIVATION("'radius':01,'energy':1"), "invalid-json", NONE, "1", "invalid token"},
    {"/reactor", ACTIVATION("'radius':4294967297,'energy':1"), "out-of-range",
     "/activations/0/radius", NONE, "is 4294967297"},
    {"/reactor", ACTIVATION("'radius':99999999999999999999,'energy':1"), "out-of-range",
     "/activations/0/radius", NONE, "from 1 to 1000000000"},
    {"/reactor", ACTIVATION("'radius':1e999"), "out-of-range", "/activations/0", NONE, "too large"},
    {"/reactor", "2 2\n0 0 0 1 1\n\n0 2 0 1 1\n", "out-of-range", "/activations/1/y", "4",
     "y is 2; it must be from 0 to 1"},
    {"/reactor", "2", "invalid-text", NONE, "1", "the number of activations"},
    {"/reactor", "2 2\n0 0 0 1 1\n", "invalid-text", NONE, "3", "after 1 of the 2 activations"},
    {"/reactor", "2 1\r0 0 0 1 1\r7\r", "invalid-text", NONE, "3",
     "found \"7\" after the last value"},
    {"/reactor", "2 2\n0 0 0 1\n1 0 0 0 1 1\n", "invalid-text", "/activations/0", "2",
     "has 4 values"},
    {"/reactor", "2 2\n0 0 0 1 1 0\n0 0 1 1\n", "invalid-text", "/activations/1", "2",
     "has 6 values"},
    {"/reactor", "2 1\n0 0 0 1.5 1\n", "invalid-text", "/activations/0/radius", "2",
     "radius is \"1.5\""},
    {"/reactor", "2 1\n0 0 0 18446744073709551617 1\n", "out-of-range", "/activations/0/radius",
     "2", "is 18446744073709551617"},
    {"/reactor", "9999 1 0 0 0 1 1", "out-of-range", "/size", "1", "size is 9999"},
    {"/reactor", "2 1 0 0 0 0 1", "out-of-range", "/activations/0/radius", "1", "radius is 0"},
    {"/reactor", "2 1\n0 0 0 1e-400 1\n", "invalid-text", "/activations/0/radius", "2",
     "whole number"},
    {"/reactor", "2 1\n0 0 0 1e10 1\n", "out-of-range", "/activations/0/radius", "2",
     "is 1e10; it must be from"},
    {"/reactor", "2 1\n0 0\x1a 0 1 1\n", "invalid-text", NONE, "2", "after a Ctrl-Z"},
    {"/reactor", ACTIVATION("'radius':6.9999999999999999,'energy':1"), "wrong-type",
     "/activations/0/radius", NONE, "is 6.9999999999999999"},
    {"/reactor", "{'size':1,'activations':[{'radius':1,'x' : 1e-400 ,'y':{'a':[1,2]}}]}",
     "wrong-type", "/activations/0/x", NONE, "x is 1e-400;"},
    {"/reactor", "{'size':1.0000000000000000001}", "wrong-type", "/size", NONE, "whole number"},
    {"/sieges", "1", "not-found", NONE, NONE, "\"/sieges\""},
    {"/siege?format=text", "1", "bad-parameter", NONE, NONE, "\"format\""},
    {"/siege/generate", "1", "method-not-allowed", NONE, NONE, "GET"},
};

START_TEST(bad_input_is_refused_with_its_place) {
    assert_refusal(&refusals[_i]);
}
END_TEST

START_TEST(endless_values_get_short_errors) {
    const char *bodies[] = {
        format("{\"%s\":1}", repeated("k", 1000000)),
        format("{\"%s\":1}", repeated("\xe6\x97\xa5", 1000)),
        format("{\"size\":%s}", repeated("9", 1000000)),
        format("{\"size\":%s", repeated("[", 1000000)),
        format("{\"activations\":[[%s", repeated("{},", 1000000)),
        format("1 %s\n", repeated("0", 1000000)),
        format("1 1\n%s\n", repeated("\xff", 1000000)),
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        Answer answer;
        ck_assert_pstr_eq(disagreement_in_pieces(
                              (Question){"/reactor", bytes_of(bodies[i]), .piece = 5000}, &answer),
                          NULL);
        ck_assert(answer.status == 400 || answer.status == 422);
        ck_assert_uint_lt(answer.body.size, 400);
    }
}
END_TEST

START_TEST(an_announced_count_allocates_nothing_by_itself) {
    Answer answer = post("/reactor", "2600 3000000\n0 0 0 1 1\n");
    assert_has(answer.body.data, "after 1 of the 3000000");
    ck_assert_uint_lt(answer.memory, 65536);
}
END_TEST

static const char *const accepts[][2] = {
    {"text/plain", "7\n"},
    {"TEXT/*", "7\n"},
    {"application/json;q=0.5, text/plain; charset=utf-8", "7\n"},
    {"text/plain, */*;q=0.9", "7\n"},
    {"application/json;q=0.011, text/plain;q=0.012", "7\n"},
    {"application/json, text/plain, */*", "[7]"},
    {"text/plain;q=0.9, */*", "[7]"},
    {"text/plain;q=0, text/*", "[7]"},
    {"text/html,application/xml;q=0.9,*/*;q=0.8", "[7]"},
    {"", "[7]"},
};

START_TEST(accept_chooses_the_format) {
    Question question = {"/reactor", bytes_of("1 1\n0 0 0 1 7\n"), .accept = accepts[_i][0]};
    assert_same(ask(question).body.data, accepts[_i][1]);
}
END_TEST

START_TEST(only_the_encoding_of_the_body_is_refused) {
    Bytes body = bytes_of("1 0\n");
    ck_assert_int_eq(ask((Question){"/reactor", body, .content_type = "application/json"}).status,
                     200);
    ck_assert_int_eq(ask((Question){"/reactor", body, .content_encoding = "identity"}).status, 200);
    ck_assert_int_eq(ask((Question){"/reactor", body, .content_encoding = "br"}).status, 415);
    Answer answer =
        ask((Question){"/reactor", body, .content_type = "multipart/form-data; boundary=x"});
    ck_assert_int_eq(answer.status, 415);
    assert_has(answer.body.data, "--data-binary");
}
END_TEST

/* The first bytes of what gzip, zip, zstd, xz and bzip2 write, of a PNG, and of broken UTF-16. */
static const char *const not_text[] = {
    "\x1f\x8b\x08",       "PK\x03\x04",  "\x28\xb5\x2f\xfd",        "\xfd\x37zXZ",
    "BZh91AY&SY\x8e\x02", "\x89PNG\r\n", "\xff\xfe\x01\xd8\x01\x01"};

START_TEST(bytes_that_are_not_text_get_one_error) {
    static const char *const routes[] = {"/siege", "/siege/check", "/siege/grade"};
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        Answer answer = post(routes[i], not_text[_i]);
        ck_assert_uint_eq(answer.status, 415);
        assert_has(answer.body.data, "the input is not text");
    }
}
END_TEST

void add_tests(TCase *tests) {
    ADD_TABLE(tests, bytes_that_are_not_text_get_one_error, not_text);
    ADD_FOR_EACH_PROBLEM(tests, spacing_and_spelling_do_not_matter);
    tcase_add_test(tests, numbers_as_r_writes_them_and_a_pasted_minus_are_read);
    tcase_add_test(tests, members_come_in_any_order);
    ADD_FOR_EACH_PROBLEM(tests, encodings_with_a_mark_are_read);
    ADD_FOR_EACH_PROBLEM(tests, curl_d_is_recognised);
    ADD_TABLE(tests, bad_input_is_refused_with_its_place, refusals);
    tcase_add_test(tests, endless_values_get_short_errors);
    tcase_add_test(tests, an_announced_count_allocates_nothing_by_itself);
    ADD_TABLE(tests, accept_chooses_the_format, accepts);
    tcase_add_test(tests, only_the_encoding_of_the_body_is_refused);
}
