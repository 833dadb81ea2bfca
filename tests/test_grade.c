/* Grading a submission's outputs, over HTTP and from a folder. */
#include "tests/support/live.h"

#define MULTIPART "multipart/form-data; boundary=b"

static const char *printed(const char *problem, int number, const char *cause) {
    const char *input =
        ask((Question){format("/%s/tests/%d?seed=7", problem, number), .accept = "text/plain"})
            .body.data;
    const Problem *known = problem_named(problem);
    return literal_output(known, input, cause ? cause_named(known, cause) : NO_CAUSE);
}

static const char *part(const char *name, const char *content) {
    return format("--b\r\nContent-Disposition: form-data; name=\"%s\"\r\n\r\n%s\r\n", name,
                  content);
}

static Answer grade_parts(const char *problem, const char *parts) {
    return ask((Question){format("/%s/grade?seed=7", problem), bytes_of(format("%s--b--", parts)),
                          .content_type = MULTIPART, .piece = 1000});
}

START_TEST(any_subset_is_scored_in_every_form) {
    const char *name = problems[_i]->name;
    const char *first = printed(name, 1, NULL);
    const char *third = printed(name, 3, NULL);
    Text reply =
        grade_parts(name, format("%s%s%s", part("3", third), part("2", "x"), part("1", first)))
            .body;
    assert_same(member(reply, "score"), "10");
    assert_same(member(reply, "points"), "100");
    assert_same(member(reply, "groups/0/name"), problems[_i]->tests->groups[0].name);
    assert_same(member(reply, "tests/0/verdict"), "accepted");
    assert_same(member(reply, "tests/1/reason"), "not_an_integer");
    assert_same(member(reply, "tests/19/test"), "20");
    assert_same(member(reply, "tests/19/verdict"), "missing");
    assert_same(member(reply, "causes"), "[]");

    const char *json = format("{\"outputs\": {\"1\": %s, \"2\": \"x\",\n\"3\": \"%s\"}}",
                              as_array(first), replaced(third, "\n", "\\n"));
    for (size_t piece = 0; piece < 3; piece++) {
        assert_same(
            ask((Question){format("/%s/grade?seed=7", name), bytes_of(json), .piece = piece})
                .body.data,
            reply.data);
    }
    put_file("1.out", first);
    put_file("2.out", "x");
    put_file("3.out", third);
    Ran ran = shell(format("solverd grade %s --seed 7 --json --outputs .", name));
    assert_same(ran.out, reply.data);
    ck_assert_int_eq(ran.code, 1);
    assert_has(shell(format("solverd grade %s --seed 7 --outputs .", name)).out,
               "Score: 10 of 100\n");
    assert_same(post_for_text(format("/%s/grade?seed=7", name), json).body.data,
                shell(format("solverd grade %s --seed 7 --outputs .", name)).out);
}
END_TEST

START_TEST(a_cause_must_reproduce_the_right_outputs_too) {
    Text parts = {0};
    for (int number = 20; number >= 1; number--) {
        text_print(&parts, "%s",
                   part(format("%d", number), printed("delivery", number, "product-in-32-bits")));
    }
    Text reply = grade_parts("delivery", parts.data).body;
    assert_same(member(reply, "score"), "70");
    assert_same(member(reply, "groups/3/score"), "0");
    assert_same(member(reply, "causes/0/id"), "product-in-32-bits");
    assert_same(member(reply, "causes/0/test"), "15");

    const char *wrong = part("15", printed("delivery", 15, "product-in-32-bits"));
    assert_has(member(grade_parts("delivery", wrong).body, "causes"), "product-in-32-bits");
    const char *right = part("16", printed("delivery", 16, NULL));
    assert_same(member(grade_parts("delivery", format("%s%s", wrong, right)).body, "causes"), "[]");
    assert_same(member(grade_parts("delivery", format("%s%s", right, wrong)).body, "causes"), "[]");
}
END_TEST

START_TEST(an_output_with_no_work_in_it_has_no_cause) {
    static const char *const outputs[] = {"", "\n", "0", "1", "[]", "ready"};
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        Text parts = {0};
        for (int number = 1; number <= TEST_COUNT; number++) {
            text_print(&parts, "%s", part(format("%d", number), outputs[i]));
        }
        assert_same(member(grade_parts(problems[_i]->name, parts.data).body, "causes"), "[]");
    }
}
END_TEST

/* Past the verdict only the end of a long output is looked for, which the broken JSON at its end
 * shows. The output after it must still count. */
static const char *const settled[][3] = {
    {"[", "{},", "{\"]\": \"\\\"]\"}, 1 2]"},
    {"[", "[],", "1 2]"},
    {"[", "1e0,", "1 2]"},
    {"\"", "\\u0041", "\\\" ] \\x\""},
};

START_TEST(a_long_output_is_not_parsed_past_its_verdict) {
    const char *body = format("{\"outputs\": {\"1\": %s%s%s, \"2\": %s}}", settled[_i][0],
                              repeated(settled[_i][1], 50000), settled[_i][2],
                              as_array(printed("siege", 2, NULL)));
    for (size_t piece = 0; piece < 2000; piece += 777) {
        Text reply = ask((Question){"/siege/grade?seed=7", bytes_of(body), .piece = piece}).body;
        assert_same(member(reply, "score"), "5");
        assert_same(member(reply, "causes"), "[]");
    }
}
END_TEST

START_TEST(a_form_is_told_what_to_send) {
    static const char *const forms[] = {"1=830&2=5", "1=830", "830 5", "input=1&output=2"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assert_has(post("/siege/grade", forms[i]).body.data, "as multipart fields");
        assert_has(post("/siege/check", forms[i]).body.data, "as multipart fields");
    }
}
END_TEST

/* In the body, ' stands for ". */
static const struct {
    const char *body, *type, *pointer;
} refused[] = {
    {"", "empty-body", "(absent)"},
    {"[]", "wrong-type", "(absent)"},
    {"{}", "missing-member", "/outputs"},
    {"{'1': '5'}", "unknown-member", "/1"},
    {"{'outputs': []}", "wrong-type", "/outputs"},
    {"{'outputs': {}, 'outputs': {}}", "repeated-member", "/outputs"},
    {"{'outputs': {'21': ''}}", "unknown-member", "/outputs/21"},
    {"{'outputs': {'0': ''}}", "unknown-member", "/outputs/0"},
    {"{'outputs': {'': ''}}", "unknown-member", "/outputs/"},
    {"{'outputs': {'1': '', '1': ''}}", "repeated-member", "/outputs/1"},
    {"{'outputs': {'1': 5}}", "wrong-type", "/outputs/1"},
    {"{'outputs': {'1': {'2': ''}}}", "wrong-type", "/outputs/1"},
    {"{'outputs': {'1': [1,]}}", "invalid-json", "(absent)"},
    {"{'outputs': {'1': ''}", "invalid-json", "(absent)"},
};

START_TEST(a_bad_body_is_refused) {
    Text reply = post("/siege/grade", replaced(refused[_i].body, "'", "\"")).body;
    assert_same(member(reply, "type"), format("/errors/%s", refused[_i].type));
    assert_same(member(reply, "pointer"), refused[_i].pointer);
}
END_TEST

START_TEST(a_bad_part_or_seed_is_refused) {
    ck_assert_uint_eq(grade_parts("siege", part("1.out", "")).status, 422);
    assert_has(grade_parts("siege", format("%s%s", part("4", ""), part("4", ""))).body.data,
               "test 4 is repeated");
    ck_assert_uint_eq(post("/siege/grade?seed=x", "{\"outputs\": {}}").status, 400);
    assert_same(member(post("/siege/grade", "{\"outputs\": {}}").body, "score"), "0");
}
END_TEST

/* Each means test 7, and those after the NULL mean none. */
static const char *const file_names[] = {"7.out",        "07.out",
                                         "7.OUT",        "7.out.txt",
                                         "output_7.txt", "Output 7.TXT",
                                         "out7",         "7",
                                         "7.txt",        "siege-test007.out",
                                         "7.in.out",     NULL,
                                         "7.in",         "input7.txt",
                                         "7.ans",        "7.err",
                                         "sample7.out",  "7.out.bak",
                                         "7 (1).out",    "7-2.out",
                                         "27.out",       "a.out",
                                         "delivery7.out"};

START_TEST(a_file_is_taken_by_its_name_or_listed) {
    bool taken = true;
    const char *right = printed("siege", 7, NULL);
    for (size_t i = 0; i < COUNT_OF(file_names); i++) {
        taken &= file_names[i] != NULL;
        const char *name = file_names[i] ? file_names[i] : "notes";
        shell("rm -rf d; mkdir d; touch d/._7.out");
        put_file(format("d/%s", name), right);
        Ran ran = shell("solverd grade siege --seed 7 --outputs d");
        assert_has(ran.out, taken ? "Score: 5 of" : "Score: 0 of");
        assert_same(
            ran.err,
            taken
                ? ""
                : format("solverd: left out 1 file not named like 1.out to 20.out or p1.out: %s\n",
                         name));
    }
    Ran ran = shell("touch d/3.out d/03.txt; solverd grade siege --outputs d");
    assert_has(ran.err, "03.txt and 3.out both mean test 3");
    ck_assert(ran.code == 2 && !ran.out[0]);
}
END_TEST

#define CURL "curl -s --noproxy '*' 127.0.0.1:%d"

START_TEST(max_body_bounds_each_output) {
    Live live = live_start("--max-body 1MiB");
    shell("head -c 1048576 /dev/zero > full; head -c 1048577 /dev/zero > over");
    assert_has(shell(format(CURL "/siege/grade -F 1=@full -F 2=@full -F 3=@full", live.port)).out,
               "\"score\": 0");
    assert_has(shell(format(CURL "/siege/grade -F 1=@full -F 2=@over", live.port)).out,
               "the output of test 2 is over");
    assert_has(shell(format(CURL "/siege/diagnose -F input=@full -F output=@full", live.port)).out,
               "body-too-large");
    live_stop(live);
}
END_TEST

START_TEST(a_whole_reactor_submission_passes_in_little_memory) {
    Live live = live_start("--request-timeout 600");
    Ran ran = shell(format(
        "for n in $(seq 20); do solverd generate reactor --test $n | model-reactor > $n.out; "
        "set -- \"$@\" -F $n=@$n.out; done; " CURL "/reactor/grade \"$@\"; rm *.out",
        live.port));
    assert_has(ran.out, "{\"score\": 100,");
    ck_assert(SANITIZED || live_status_kib(live, "VmHWM") < 48L * 1024);
    live_stop(live);
}
END_TEST

static const struct {
    const char *arguments, *complaint;
} wrong_calls[] = {
    {"siege", "give one of --source FILE"},
    {"siege --outputs . -- true", "give one of --source FILE"},
    {"siege --outputs absent", "cannot read absent"},
    {"siege --outputs . --time-limit 1", "is for a program"},
    {"siege --seed -1 -- true", "--seed is"},
    {"siege --memory-limit 256 -- true", "--memory-limit is"},
    {"siege --no-sandbox -- ./absent", "cannot run ./absent"},
    {"chess -- true", "must be one of"},
};

START_TEST(a_wrong_call_exits_with_2) {
    Ran ran = shell(format("solverd grade %s", wrong_calls[_i].arguments));
    assert_has(ran.err, wrong_calls[_i].complaint);
    ck_assert(ran.code == 2 && !ran.out[0]);
}
END_TEST

void add_tests(TCase *tests) {
    ADD_FOR_EACH_PROBLEM(tests, any_subset_is_scored_in_every_form);
    tcase_add_test(tests, a_cause_must_reproduce_the_right_outputs_too);
    ADD_FOR_EACH_PROBLEM(tests, an_output_with_no_work_in_it_has_no_cause);
    ADD_TABLE(tests, a_long_output_is_not_parsed_past_its_verdict, settled);
    tcase_add_test(tests, a_form_is_told_what_to_send);
    ADD_TABLE(tests, a_bad_body_is_refused, refused);
    tcase_add_test(tests, a_bad_part_or_seed_is_refused);
    tcase_add_test(tests, a_file_is_taken_by_its_name_or_listed);
    tcase_add_test(tests, max_body_bounds_each_output);
    tcase_add_test(tests, a_whole_reactor_submission_passes_in_little_memory);
    ADD_TABLE(tests, a_wrong_call_exits_with_2, wrong_calls);
}
