#include "api/grading/hints.h"

#include "api/grading/habits.h"
#include "api/grading/suite_description.h"

typedef struct {
    const TestSuite *suite;
    const Evidence *evidence;
    const ExactCauses *causes;
    Memory *memory; /* is freed when the search ends */
    Fault *fault;
} HintSearch;

/* Whether the output is the answer with white space missing between some of its values. */
static bool runs_together(Bytes output, Bytes answer) {
    bool misses_a_space = false;
    output = bytes_trim(output);
    answer = bytes_trim(answer);
    while (answer.size > 0 && output.size > 0) {
        misses_a_space |= is_space(answer.data[0]) && !is_space(output.data[0]);
        answer = bytes_trim(answer);
        output = bytes_trim(output);
        if (output.data[0] != answer.data[0]) {
            return false;
        }
        answer = bytes_after(answer, 1);
        output = bytes_after(output, 1);
    }
    return misses_a_space && answer.size == 0 && output.size == 0;
}

bool mark_public_outputs(const TestSuite *suite, const Evidence *evidence,
                         bool (*matches)(Bytes output, Bytes answer), Hint *draft, Fault *fault) {
    bool going = true;
    for (int number = suite->plan.scored_count + 1; number <= last_test(&suite->plan) && going;
         number++) {
        if (!is_wrong_output(evidence->tests[number].verdict)) {
            continue;
        }
        Memory memory = {0};
        Bytes input;
        Bytes answer;
        char text[EXCERPT_SIZE + EXCERPT_END_SIZE];
        going = show_public_test(suite, number, &memory, &input, &answer, fault);
        draft->evidence[number] =
            going && matches(excerpt_join(&evidence->details[number]->output, text), answer);
        memory_release(&memory);
    }
    return going;
}

/* No mistake can be recognised in outputs that are empty, or whose values run together. */
static bool add_hints_about_outputs(const HintSearch *search, Hints *hints) {
    if (add_no_output(search->evidence, hints)) {
        return true;
    }
    if (!mark_public_outputs(search->suite, search->evidence, runs_together, hints_draft(hints),
                             search->fault)) {
        return false;
    }
    if (keep_no_spaces(hints)) {
        return true;
    }
    return search->suite->find_mistakes(search->suite, search->evidence, search->causes,
                                        search->memory, hints, search->fault);
}

static bool list_hints(const HintSearch *search, Hints *hints) {
    /* With either of these two habits, the outputs say nothing else about the program. */
    if ((search->suite->seed_label && add_wrong_seed(search->evidence, hints)) ||
        add_uses_files(search->evidence, hints)) {
        return true;
    }
    add_failures(search->evidence, FAILURES_OF_MOST_RUNS, hints);
    if (!add_hints_about_outputs(search, hints)) {
        return false;
    }
    add_failures(search->evidence, FAILURES_OF_SOME_RUNS, hints);
    return true;
}

/* The first public test that shows the first hint, or else the first that failed, or else 0. */
static int choose_example(const Evidence *evidence, const Hints *hints) {
    int first_failed = 0;
    for (int number = evidence->plan->scored_count + 1; number <= last_test(evidence->plan);
         number++) {
        Verdict verdict = evidence->tests[number].verdict;
        if (verdict == VERDICT_MISSING || verdict == VERDICT_ACCEPTED) {
            continue;
        }
        if (hints->count > 0 && hints->list[0].evidence[number]) {
            return number;
        }
        first_failed = first_failed ? first_failed : number;
    }
    return first_failed;
}

static bool fill_example(const HintSearch *search, int number, Memory *lasting, Example *example) {
    if (!number) {
        return true;
    }
    const TestDetails *details = search->evidence->details[number];
    *example = (Example){number, .verdict = search->evidence->tests[number].verdict};
    if (details) {
        example->output = &details->output;
        example->errors = details->run && (is_failed_run(example->verdict) ||
                                           search->evidence->findings->crash.test == number)
                              ? &details->run->errors
                              : NULL;
        const char *said = details->judgement.message_for_student;
        example->message = said[0] ? said : NULL;
    }
    return show_public_test(search->suite, number, lasting, &example->input, &example->answer,
                            search->fault);
}

/* The search takes under 2 MiB, and frees that memory before its request can wait for anything. So
 * its memory is not counted in the request's budget. This limiter passes on only the request's
 * cancellation. */
typedef struct {
    MemoryLimiter limiter;
    const Memory *request;
} Unlimited;

static bool is_wanted(MemoryLimiter *limiter, Fault *fault) {
    return work_is_wanted(CONTAINER_OF(limiter, Unlimited, limiter)->request, fault);
}

static bool expect_any(MemoryLimiter *limiter, MemoryNeed need, Fault *fault) {
    (void)need;
    return is_wanted(limiter, fault);
}

static bool grow_freely(MemoryLimiter *limiter, size_t total, Fault *fault) {
    (void)total;
    return is_wanted(limiter, fault);
}

bool find_hints(const TestSuite *suite, const Evidence *evidence, const ExactCauses *causes,
                Memory *memory, StudentReport *report, Fault *fault) {
    Unlimited unlimited = {{expect_any, grow_freely, is_wanted}, memory};
    Memory search_memory = {&unlimited.limiter};
    HintSearch search = {suite, evidence, causes, &search_memory, fault};
    bool found = list_hints(&search, &report->hints);
    if (found) {
        add_findings(evidence->findings, &report->hints);
        found = fill_example(&search, choose_example(evidence, &report->hints), memory,
                             &report->example);
    }
    memory_release(&search_memory);
    return found;
}
