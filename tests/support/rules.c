#include "tests/support/rules.h"

#include "tests/support/agree.h"

enum { RANDOM_INPUTS = 4000 };

void assert_solves(const char *problem, const char *input, const char *output) {
    const char *route = format("/%s", problem);
    const char *found = post_for_text(route, input).body.data;
    ck_assert_msg(strcmp(found, output) == 0, "%.1500s gives %.400s, not %.400s", input, found,
                  output);
    assert_same(post(route, as_request(problem, input)).body.data, as_array(output));
}

int assert_random_inputs_agree(const char *problem, const char *(*make)(Random *),
                               const char *probe) {
    const Problem *solver = problem_named(problem);
    size_t mistake = cause_named(solver, probe);
    int dense = 0;
    int undefined = 0;
    for (uint64_t seed = 0; seed < RANDOM_INPUTS; seed++, texts_free()) {
        const char *input = make(&(Random){seed});
        const char *output = literal_output(solver, input, NO_CAUSE);
        if (output) {
            assert_solves(problem, input, output);
            dense += strcmp(literal_output(solver, input, mistake), output) != 0;
        } else {
            assert_has(post(format("/%s", problem), input).body.data, "no defined answer");
            undefined++;
        }
    }
    ck_assert_int_gt(dense, RANDOM_INPUTS / 10);
    return undefined;
}

static void assert_bound_at_level(const char *problem, const Bound *bound, bool validating) {
    const int *range = validating ? bound->contest : bound->service;
    int values[] = {range[0], range[1], range[0] - 1, range[1] + 1};
    for (size_t i = 0; i < COUNT_OF(values); i++, texts_free()) {
        if (!bound->input && values[i] < 0) {
            continue;
        }
        const char *text = bound->input ? replaced(bound->input, "@", format("%d", values[i]))
                                        : bound->with_length(values[i]);
        const char *bodies[] = {text, as_request(problem, text)};
        for (size_t form = 0; form < COUNT_OF(bodies); form++) {
            Answer answer =
                post(format("/%s%s", problem, validating ? "/validate" : ""), bodies[form]);
            if (i < 2) {
                ck_assert_msg(validating ? strstr(answer.body.data, "true") != NULL
                                         : answer.status == 200,
                              "%.400s", answer.body.data);
            } else {
                assert_same(member(answer.body, validating ? "error/type" : "type"),
                            "/errors/out-of-range");
                assert_same(member(answer.body, validating ? "error/pointer" : "pointer"),
                            bound->pointer);
            }
        }
    }
}

void assert_bound(const char *problem, const Bound *bound) {
    assert_bound_at_level(problem, bound, false);
    assert_bound_at_level(problem, bound, true);
}

void assert_refusal(const Refusal *refusal) {
    Answer answer;
    Question question = {refusal->route, bytes_of(replaced(refusal->body, "'", "\"")), .piece = 1};
    ck_assert_pstr_eq(disagreement_in_pieces(question, &answer), NULL);
    assert_has(member(answer.body, "detail"), refusal->detail);
    assert_same(answer.content_type, "application/problem+json");
    assert_same(member(answer.body, "status"), format("%u", answer.status));
    assert_same(member(answer.body, "type"), format("/errors/%s", refusal->type));
    assert_same(member(answer.body, "pointer"), refusal->pointer);
    assert_same(member(answer.body, "line"), refusal->line);
}

void assert_invalid(const Invalid *invalid) {
    Answer answer =
        post(format("/%s/validate%s%s", invalid->problem, invalid->group ? "?group=" : "",
                    invalid->group ? invalid->group : ""),
             invalid->input);
    ck_assert_int_eq(answer.status, 200);
    assert_same(member(answer.body, "valid"), "false");
    assert_has(member(answer.body, "error/detail"), invalid->detail);
    assert_same(member(answer.body, "error/line"), invalid->line);
    ck_assert_int_eq(post(format("/%s", invalid->problem), invalid->input).status == 200,
                     invalid->solvable);
}

void assert_explain_limit(const char *route, const char *(*with_length)(int length), int limit) {
    ck_assert_int_eq(post(route, with_length(limit)).status, 200);
    ck_assert_int_eq(post_for_text(route, with_length(limit)).status, 200);
    Answer answer = post(route, with_length(limit + 1));
    ck_assert_int_eq(answer.status, 422);
    assert_has(answer.body.data, format("only up to %d", limit));
}
