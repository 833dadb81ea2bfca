#include "api/grading/hints.h"

#include "api/grading/habits.h"

typedef struct {
    const TestSuite *suite;
    const Evidence *evidence;
    const ExactCauses *causes;
    Memory *memory; /* is freed when the search ends */
    Fault *fault;
} HintSearch;

static bool differ_only_in_spaces(Bytes output, Bytes answer) {
    while ((answer = bytes_trim(answer)).size > 0 && (output = bytes_trim(output)).size > 0 &&
           output.data[0] == answer.data[0]) {
        answer = bytes_after(answer, 1);
        output = bytes_after(output, 1);
    }
    return answer.size == 0 && bytes_trim(output).size == 0;
}

/* Marks the public tests whose output is the answer with its white space left out. */
static bool find_values_run_together(const HintSearch *search, Hint *draft) {
    const Evidence *evidence = search->evidence;
    for (int number = evidence->plan->scored_count + 1; number <= last_test(evidence->plan);
         number++) {
        if (!is_wrong_output(evidence->tests[number].verdict)) {
            continue;
        }
        Checkpoint checkpoint = memory_checkpoint(search->memory);
        TestCase *test =
            search->suite->open_test(search->suite, number, search->memory, search->fault);
        Bytes answer;
        if (!test || !stream_gather(test->answer(test, search->fault), search->memory, &answer,
                                    search->fault)) {
            return false;
        }
        char text[EXCERPT_SIZE + EXCERPT_END_SIZE];
        draft->evidence[number] =
            differ_only_in_spaces(excerpt_join(&evidence->details[number]->output, text), answer);
        memory_rewind(search->memory, checkpoint);
    }
    return true;
}

/* No mistake can be recognised in outputs that are empty, or whose values run together. */
static bool add_hints_about_outputs(const HintSearch *search, Hints *hints) {
    if (add_no_output(search->evidence, hints)) {
        return true;
    }
    if (!find_values_run_together(search, hints_draft(hints))) {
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
    if (add_wrong_seed(search->evidence, hints) || add_uses_files(search->evidence, hints)) {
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
        example->errors =
            details->run && is_failed_run(example->verdict) ? &details->run->errors : NULL;
    }
    Fault *fault = search->fault;
    TestCase *test = search->suite->open_test(search->suite, number, search->memory, fault);
    return test && stream_gather(test->input(test, fault), lasting, &example->input, fault) &&
           stream_gather(test->answer(test, fault), lasting, &example->answer, fault);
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
    bool found =
        list_hints(&search, &report->hints) &&
        fill_example(&search, choose_example(evidence, &report->hints), memory, &report->example);
    memory_release(&search_memory);
    return found;
}
