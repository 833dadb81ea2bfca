#include "api/grading/public_suite.h"

/* Each public test of the whole suite stands here twice: as a scored test, and as its twin among
 * the practice inputs, from which the hints and the example come. */
typedef struct {
    TestSuite suite;
    const TestSuite *whole;
    Group group;
} PublicSuite;

static const TestSuite *whole_of(const TestSuite *suite) {
    return CONTAINER_OF((TestSuite *)suite, PublicSuite, suite)->whole;
}

static TestCase *open_test(const TestSuite *suite, int number, Memory *memory, Fault *fault) {
    const TestSuite *whole = whole_of(suite);
    int practice_number = (number - 1) % whole->plan.public_count + 1;
    return whole->open_test(whole, whole->plan.scored_count + practice_number, memory, fault);
}

/* Copies the practice inputs' entries from one array by number into a new array of the whole suite,
 * in which the secret tests' entries stay zeroed. */
static void *in_whole_suite(const TestSuite *suite, const void *entries, size_t size,
                            Memory *memory, Fault *fault) {
    const TestPlan *plan = &whole_of(suite)->plan;
    size_t count = (size_t)plan->public_count;
    char *copy = memory_take(memory, (size_t)last_test(plan) + 1, size, fault);
    if (copy) {
        memcpy(copy + ((size_t)plan->scored_count + 1) * size,
               (const char *)entries + (count + 1) * size, count * size);
    }
    return copy;
}

/* The whole suite finds the mistakes, from evidence in which every secret test is missing. */
static bool find_mistakes(const TestSuite *suite, const Evidence *evidence,
                          const ExactCauses *causes, Memory *memory, Hints *hints, Fault *fault) {
    const TestSuite *whole = whole_of(suite);
    Evidence seen = *evidence;
    seen.plan = &whole->plan;
    seen.tests = in_whole_suite(suite, evidence->tests, sizeof(TestVerdict), memory, fault);
    seen.details = in_whole_suite(suite, evidence->details, sizeof(TestDetails *), memory, fault);
    seen.digests = in_whole_suite(suite, evidence->digests, sizeof(OutputDigest), memory, fault);
    Hints found;
    if (!seen.tests || !seen.details || !seen.digests ||
        !hints_start(&found, &whole->plan, memory, fault) ||
        !whole->find_mistakes(whole, &seen, causes, memory, &found, fault)) {
        return false;
    }
    size_t count = (size_t)whole->plan.public_count;
    for (const Hint *hint = found.list; hint < found.list + found.count; hint++) {
        Hint *draft = hints_draft(hints);
        memcpy(draft->evidence + count + 1, hint->evidence + whole->plan.scored_count + 1,
               count * sizeof(bool));
        for (size_t i = 0; i < hint->alternative_count; i++) {
            hint_add_alternative(draft, hint->alternatives[i]);
        }
        hints_keep(hints, hint->id, hint->kind, "%s", hint->summary);
    }
    return true;
}

const TestSuite *public_suite_of(const TestSuite *whole, Memory *memory, Fault *fault) {
    int count = whole->plan.public_count;
    PublicSuite *part = memory_take(memory, 1, sizeof *part, fault);
    int *twins = part ? memory_take(memory, 2 * (size_t)count + 1, sizeof *twins, fault) : NULL;
    if (!twins) {
        return NULL;
    }
    for (int number = 1; number <= count; number++) {
        twins[count + number] = number;
    }
    *part = (PublicSuite){*whole, whole, {"public", 1, count, whole->plan.points, ""}};
    TestSuite *suite = &part->suite;
    suite->plan = (TestPlan){whole->plan.problem,
                             count,
                             count,
                             &part->group,
                             1,
                             whole->plan.points,
                             .has_many_answers = whole->plan.has_many_answers,
                             .has_no_secret = true};
    suite->test_files = NULL;
    suite->twins = twins;
    suite->open_test = open_test;
    suite->score = NULL;
    suite->stops_before = NULL;
    suite->find_mistakes = find_mistakes;
    return suite;
}
