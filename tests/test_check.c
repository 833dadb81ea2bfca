/* Verdicts, through every form that a check request can take. */
#include <stdlib.h>

#include "tests/support/agree.h"
#include "tests/support/mutate.h"
#include "tests/support/suite.h"

#define MULTIPART "multipart/form-data; boundary=\"b-1\""
#define PART(name)                                                                                 \
    "--b-1\r\ncontent-disposition: form-data; filename=\"a\\\"; name=b\"; name=\"" name            \
    "\"\r\n\r\n%s\r\n"
#define END "--b-1--\r\n"

static Answer check(const char *route, const char *type, const char *body) {
    Answer answer;
    Question question = {format("%s/check", route), bytes_of(body), .content_type = type,
                         .piece = 7};
    ck_assert_pstr_eq(disagreement_in_pieces(question, &answer), NULL);
    return answer;
}

/* NULL if the text is not UTF-8. */
static const char *json_quoted(const char *text) {
    json_t *string = json_string(text);
    char *dumped = json_dumps(string, JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
    const char *quoted = dumped ? format("%s", dumped) : NULL;
    free(dumped);
    json_decref(string);
    return quoted;
}

/* Asks in every form, and returns the verdict that they all give. */
static Text verdict_on(Sample given, const char *output) {
    Text verdict =
        check(given.route, MULTIPART, format(PART("input") PART("output") END, given.input, output))
            .body;
    assert_same(check(given.route, MULTIPART,
                      format("preamble\r\n" PART("output") PART("input") END, output, given.input))
                    .body.data,
                verdict.data);
    if (json_quoted(output)) {
        assert_same(check(given.route, NULL,
                          format("{\"input\": %s, \"output\": %s}", json_quoted(given.input),
                                 json_quoted(output)))
                        .body.data,
                    verdict.data);
        assert_same(check(given.route, NULL,
                          format("{\"output\": %s, \"input\": %s}", json_quoted(output),
                                 as_request(given.problem, given.input)))
                        .body.data,
                    verdict.data);
    }
    return verdict;
}

/* The answer is 0 1 3 12 -1. */
static const char *const verdicts[][4] = {
    {"0\n1\n3\n12\n-1\n", "accepted", "(absent)", "5 values, all correct"},
    {" 0 1\r\n\r\n3\t12  -1", "accepted", "(absent)", "correct"},
    {UTF8_BOM "0 1 3 12 -1", "accepted", "(absent)", "correct"},
    {"0 1 3 8 -1", "wrong_answer", "wrong_value", "person 4: expected 12, found 8"},
    {"0 1 3 8 x", "wrong_answer", "wrong_value", "person 4"},
    {"-9223372036854775808", "wrong_answer", "wrong_value", "found -9223372036854775808"},
    {"", "wrong_answer", "too_few", "expected 5, found 0"},
    {"0 1 3", "wrong_answer", "too_few",
     "expected 5, found 3; the first one missing is for person 4"},
    {"0 1 3 12 -1 7", "wrong_answer", "too_many", "too many values: expected 5"},
    {"0 1 3 012 -1", "bad_format", "not_an_integer", "value 4 (person 4)"},
    {"0 1 3 +12 -1", "bad_format", "not_an_integer", "\"+12\""},
    {"-0 1 3 12 -1", "bad_format", "not_an_integer", "\"-0\""},
    {"0 1 3 12.0 -1", "bad_format", "not_an_integer", "\"12.0\""},
    {"0 1 3 12 -", "bad_format", "not_an_integer", "\"-\""},
    {"0 1 3 12 -1 done", "bad_format", "not_an_integer", "\"done\""},
    {"9223372036854775808", "bad_format", "not_an_integer", "64-bit"},
    {"0 \xff\x1b[2J", "bad_format", "not_an_integer", "\"\\xff\\x1b[2J\""},
    {"0 " UTF8_BOM "1", "bad_format", "not_an_integer", "\\ufeff1"},
    {"\xf0\x9f\x98\x80", "bad_format", "not_an_integer", "\\U0001f600"},
};

START_TEST(outputs_get_their_verdicts) {
    Text verdict = verdict_on(sample_of("delivery"), verdicts[_i][0]);
    assert_same(member(verdict, "verdict"), verdicts[_i][1]);
    assert_same(member(verdict, "reason"), verdicts[_i][2]);
    assert_has(member(verdict, "message"), verdicts[_i][3]);
}
END_TEST

START_TEST(an_output_in_utf16_is_read) {
    Sample given = sample_of("delivery");
    Bytes saved = in_utf16(replaced(given.output, "\n", "\r\n"), _i);
    for (size_t cut = 0; cut < 2; cut++) {
        Text body = {0};
        text_print(&body,
                   PART("input") "--b-1\r\nContent-Disposition: form-data; name=output\r\n\r\n",
                   given.input);
        text_add(&body, bytes_first(saved, saved.size - cut));
        text_print(&body, "\r\n" END);
        Answer answer = ask(
            (Question){"/delivery/check", text_bytes(body), .content_type = MULTIPART, .piece = 3});
        assert_same(member(answer.body, "verdict"), cut ? "bad_format" : "accepted");
    }
}
END_TEST

START_TEST(a_wrong_value_names_its_owner) {
    /* Index 19 of the sample is one step down from the centre, which is (1, 0, 1). */
    Text verdict =
        verdict_on(sample_of("reactor"), replaced(sample_of("reactor").output, " 9 ", " 8 "));
    assert_same(member(verdict, "index"), "19");
    assert_same(member(verdict, "expected"), "9");
    assert_same(member(verdict, "found"), "8");
    assert_same(member(verdict, "subject"), "module (1, 0, 1)");
    assert_same(member(verdict_on(sample_of("siege"), "1000"), "message"),
                "total damage: expected 1034, found 1000");
}
END_TEST

START_TEST(long_tokens_and_long_strings_are_judged) {
    Sample given = sample_of("delivery");
    const char *tokens[] = {repeated("9", 300000), repeated("a\xf0\x9f\x98\x80", 20000)};
    for (size_t i = 0; i < COUNT_OF(tokens); i++) {
        Text verdict = verdict_on(given, tokens[i]);
        assert_same(member(verdict, "verdict"), "bad_format");
        ck_assert_uint_lt(verdict.size, 300);
    }
    const char *raw =
        format("{\"input\": %s, \"output\": \"%s\"}", json_quoted(given.input), tokens[1]);
    assert_same(member(check(given.route, NULL, raw).body, "verdict"), "bad_format");
    assert_same(member(verdict_on(given, replaced(given.output, "\n", repeated(" \r\n", 90000))),
                       "verdict"),
                "accepted");
    const char *spaced = replaced(given.input, " ", repeated("\xe3\x80\x80\t", 3000));
    const char *body = format("{\"input\": %s, \"output\": [0,1,3,12,-1]}", json_quoted(spaced));
    assert_same(member(check(given.route, NULL, body).body, "verdict"), "accepted");
    body = replaced(body, "\\u3000", "\xe3\x80\x80");
    assert_same(member(check(given.route, NULL, body).body, "verdict"), "accepted");
}
END_TEST

static const char *const arrays[][2] = {
    {"[0, 1,3.0 ,1.2e1,-1]", "correct"},
    {"[0,1,3,8,-1]", "expected 12, found 8"},
    {"[9007199254740993]", "found 9007199254740993"},
    {"[]", "too few"},
    {"[0,1,3,12,-1,0]", "too many"},
    {"[0,1,2.9999999999999999]", "found \"2.9999999999999999\""},
    {"[1e-400]", "found \"1e-400\""},
    {"[1e18]", "found 1000000000000000000"},
    {"[0,1.5]", "found \"1.5\""},
    {"[0,\"1\"]", "plain 64-bit integer"},
};

START_TEST(an_array_is_judged_by_its_values) {
    const char *body = format("{\"input\":%s,\"output\":%s}",
                              json_quoted(sample_of("delivery").input), arrays[_i][0]);
    assert_has(member(check("/delivery", NULL, body).body, "message"), arrays[_i][1]);
}
END_TEST

/* 1,141 values, of one digit to nine. */
static Sample long_answer(void) {
    const char *input =
        format("20 20002\n0 0 0 18 7\n5 0 0 9 1234\n%s", repeated("0 9 0 14 5000\n", 20000));
    const char *output = literal_output(problem_named("reactor"), input, NO_CAUSE);
    return (Sample){.problem = "reactor", .route = "/reactor", .input = input, .output = output};
}

static const char *const separators[] = {" ", "\n", "\r\n", " \t "};

/* A digit is added to one value after another, so the verdict is known without any checker. */
START_TEST(a_long_output_is_wrong_at_just_the_changed_value) {
    Sample given = long_answer();
    size_t index = 0;
    for (const char *at = given.output; *at; at++) {
        if (!is_space(*at) || index++ % 13 != (size_t)_i) {
            continue;
        }
        const char *wrong = format("%.*s1%s", (int)(at - given.output), given.output, at);
        const char *body = format(PART("input") PART("output") END, given.input,
                                  replaced(wrong, " ", separators[_i]));
        Answer answer =
            ask((Question){"/reactor/check", bytes_of(body), .content_type = MULTIPART});
        bool was_zero = at[-1] == '0' && (at - 1 == given.output || is_space(at[-2]));
        assert_has(answer.body.data,
                   was_zero ? format("value %zu (", index) : format("\"index\": %zu,", index - 1));
    }
    ck_assert_uint_eq(index, 1141);
    assert_same(member(verdict_on(given, replaced(given.output, " ", separators[_i])), "verdict"),
                "accepted");
}
END_TEST

static const char *const odd_items[][2] = {
    {"00", "invalid-json"}, {"0 0", "invalid-json"}, {"", "invalid-json"},        {"0 ", "correct"},
    {"-0", "correct"},      {"0.0", "correct"},      {"1", "expected 0, found 1"}};

START_TEST(an_odd_item_is_seen_anywhere_in_a_long_array) {
    for (size_t before = 0; before < 300; before++, texts_free()) {
        const char *zero = before % 2 ? "0," : "0, ";
        const char *body =
            format("{\"input\":\"15 0\",\"output\":[%s%s,%s0]}", repeated(zero, before),
                   odd_items[_i][0], repeated(zero, 629 - before));
        assert_has(post("/reactor/check", body).body.data, odd_items[_i][1]);
    }
}
END_TEST

/* In pieces of 7 bytes, nothing is compared or copied in blocks. */
START_TEST(a_damaged_long_output_is_judged_the_same_in_small_pieces) {
    const char *input = "14 3\n0 0 0 12 7\n5 0 0 9 1234\n0 9 0 8 5000\n";
    int accepted = 0;
    for (unsigned seed = 0; seed < 1500; seed++, texts_free()) {
        const char *right = literal_output(problem_named("reactor"), input, NO_CAUSE);
        right = replaced(right, "\n", "");
        Random random = {seed};
        const char *items = mutated(replaced(right, " ", seed % 2 ? "," : ", "), &random).data;
        const char *request = as_request("reactor", input);
        Answer answer =
            check("/reactor", NULL, format("{\"input\":%s,\"output\":[%s]}", request, items));
        accepted += strstr(answer.body.data, "accepted") != NULL;
        check("/reactor", NULL,
              format("{\"input\":%s,\"output\":[%s]}", mutated(request, &random).data, "0"));
        const char *text =
            mutated(replaced(right, " ", separators[seed % COUNT_OF(separators)]), &random).data;
        check("/reactor", MULTIPART, format(PART("input") PART("output") END, input, text));
    }
    ck_assert(accepted > 400 && accepted < 900);
}
END_TEST

/* The content type, the body with ' for ", and the error's type, pointer and line. */
static const char *const refusals[][5] = {
    {NULL, "", "empty-body", "(absent)", "(absent)"},
    {NULL, "input=1", "invalid-json", "(absent)", "1"},
    {NULL, "{'input':'1 0'}", "missing-member", "/output", "(absent)"},
    {NULL, "{'output':[],'output':[]}", "repeated-member", "/output", "(absent)"},
    {NULL, "{'answer':[]}", "unknown-member", "/answer", "(absent)"},
    {NULL, "{'input':[],'output':[]}", "wrong-type", "/input", "(absent)"},
    {NULL, "{'input':'1 0','output':0}", "wrong-type", "/output", "(absent)"},
    {NULL, "{'input':{'size':0},'output':[]}", "out-of-range", "/input/size", "(absent)"},
    {NULL, "{'input':'1 1\\n0 0 0 0 1\\n','output':[]}", "out-of-range", "/input", "2"},
    {NULL, "{\n'input':{\n'size':1,},'output':[]}", "invalid-json", "/input", "3"},
    {NULL, "{'input':'1 0','output':'\\x'}", "invalid-json", "(absent)", "1"},
    {NULL, "{'input':'1 0','output':[0,]}", "invalid-json", "(absent)", "1"},
    {"multipart/form-data", "x", "invalid-multipart", "(absent)", "(absent)"},
    {MULTIPART, "1 0", "invalid-multipart", "(absent)", "(absent)"},
    {MULTIPART, (PART("output")), "invalid-multipart", "(absent)", "(absent)"},
    {MULTIPART, ("--b-1\r\n\r\n1 0\r\n" END), "invalid-multipart", "(absent)", "(absent)"},
    {MULTIPART, (PART("output") END), "missing-member", "/input", "(absent)"},
    {MULTIPART, (PART("file") END), "unknown-member", "(absent)", "(absent)"},
    {MULTIPART, (PART("input") PART("output") END), "invalid-json", "(absent)", "1"},
};

START_TEST(a_bad_request_is_an_error_and_no_verdict) {
    Answer answer = check("/reactor", refusals[_i][0], replaced(refusals[_i][1], "'", "\""));
    assert_same(member(answer.body, "type"), format("/errors/%s", refusals[_i][2]));
    assert_same(member(answer.body, "pointer"), refusals[_i][3]);
    assert_same(member(answer.body, "line"), refusals[_i][4]);
}
END_TEST

void add_tests(TCase *tests) {
    ADD_TABLE(tests, a_long_output_is_wrong_at_just_the_changed_value, separators);
    ADD_TABLE(tests, an_odd_item_is_seen_anywhere_in_a_long_array, odd_items);
    tcase_add_test(tests, a_damaged_long_output_is_judged_the_same_in_small_pieces);
    ADD_TABLE(tests, outputs_get_their_verdicts, verdicts);
    tcase_add_loop_test(tests, an_output_in_utf16_is_read, 0, 2);
    tcase_add_test(tests, a_wrong_value_names_its_owner);
    tcase_add_test(tests, long_tokens_and_long_strings_are_judged);
    ADD_TABLE(tests, an_array_is_judged_by_its_values, arrays);
    ADD_TABLE(tests, a_bad_request_is_an_error_and_no_verdict, refusals);
}
