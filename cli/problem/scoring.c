/* The format's default grader: from the verdicts of the tests to the scores of the groups. */
#include <math.h>

#include "cli/problem/package.h"

typedef struct {
    bool is_accepted;
    double score;
} Result;

/* Stands for the verdicts of the best program that there can be. */
#define ALL_ACCEPTED NULL

/* The group directly below `group` that has this test, or `group` itself if it has no such one. */
static const DataGroup *child_with(const ProblemPackage *package, const DataGroup *group,
                                   int index) {
    const DataGroup *child = package->tests[index].group;
    while (child != group && child->parent != group) {
        child = child->parent;
    }
    return child;
}

/* Whether only the groups' ranges bound the scores that the validator gives. */
static bool has_open_scores(const ProblemPackage *package) {
    return package->validator_gives_scores && package->has_legacy_groups;
}

/* A public test costs nothing if its output was never asked for. */
static Result result_of_test(const ProblemPackage *package, const TestVerdict *tests, int index) {
    const TestPlan *plan = &package->suite.plan;
    const DataGroup *group = package->tests[index].group;
    if (tests == ALL_ACCEPTED) {
        return (Result){true, has_open_scores(package) ? INFINITY : group->accept_score};
    }
    const TestVerdict *test = &tests[number_of_test(plan, index)];
    bool is_left_out =
        index < plan->public_count && test->verdict == VERDICT_MISSING && !test->skipped;
    if (test->verdict != VERDICT_ACCEPTED && !is_left_out) {
        return (Result){false, group->reject_score};
    }
    return (Result){true, test->has_validator_score ? test->validator_score : group->accept_score};
}

static bool meets_requirements(const ProblemPackage *package, const DataGroup *group,
                               const TestVerdict *tests) {
    for (const DataGroup **required = group->required; required && *required; required++) {
        for (int i = (*required)->first; i <= (*required)->last; i++) {
            if (!result_of_test(package, tests, i).is_accepted) {
                return false;
            }
        }
    }
    return true;
}

static double combine(Aggregation aggregation, double a, double b) {
    return aggregation == SCORE_MIN ? fmin(a, b) : aggregation == SCORE_MAX ? fmax(a, b) : a + b;
}

/* NOLINTBEGIN(misc-no-recursion): the depth is that of the problem's folders. */

static Result result_of_group(const ProblemPackage *package, const DataGroup *group,
                              const TestVerdict *tests);

/* The result of the group's test or subgroup that starts at `index`, which moves past it. */
static Result take_result(const ProblemPackage *package, const DataGroup *group,
                          const TestVerdict *tests, int *index) {
    const DataGroup *child = child_with(package, group, *index);
    if (child == group) {
        return result_of_test(package, tests, (*index)++);
    }
    *index = child->last + 1;
    return result_of_group(package, child, tests);
}

/* Sums of thirds and the like are rounded, so that a right program gets exactly the full points. */
static Result result_of_group(const ProblemPackage *package, const DataGroup *group,
                              const TestVerdict *tests) {
    if (!meets_requirements(package, group, tests)) {
        return (Result){group->always_accepts, 0};
    }
    double score = 0;
    int count = 0;
    int accepted = 0;
    for (int i = group->first; i <= group->last;) {
        Result result = take_result(package, group, tests, &i);
        if (group->ignores_sample) {
            count = accepted = 0;
        }
        score = count++ ? combine(group->aggregation, score, result.score) : result.score;
        accepted += result.is_accepted;
        if (!result.is_accepted && group->stops_at_rejection) {
            break;
        }
    }
    score /= group->aggregation == SCORE_AVERAGE ? count : 1;
    if (tests == ALL_ACCEPTED && has_open_scores(package)) {
        score = fmin(score, group->max_score);
    }
    return (Result){group->always_accepts || accepted == count || (group->accepts_any && accepted),
                    round(score * 1e6) / 1e6};
}

/* NOLINTEND(misc-no-recursion) */

static bool stops_before(const TestSuite *suite, const TestVerdict *tests, int number) {
    const ProblemPackage *package = package_of(suite);
    int index = (int)(test_numbered(package, number) - package->tests);
    if (is_public(&suite->plan, number)) {
        return false; /* the hints need every public test */
    }
    for (const DataGroup *group = package->tests[index].group; group; group = group->parent) {
        const DataGroup *child = child_with(package, group, index);
        int end = child == group ? index : child->first;
        for (int i = group->first; i < end && group->stops_at_rejection;) {
            if (!take_result(package, group, tests, &i).is_accepted) {
                return true;
            }
        }
        if (!meets_requirements(package, group, tests)) {
            return true;
        }
    }
    return false;
}

/* The accepted tests share a group's score, in proportion to what each has earned. */
static void share_score(const ProblemPackage *package, const DataGroup *group, double score,
                        TestVerdict *tests) {
    double earned = 0;
    for (int i = group->first; i <= group->last; i++) {
        Result result = result_of_test(package, tests, i);
        double weight = !result.is_accepted ? 0 : package->is_scoring ? result.score : 1;
        tests[number_of_test(&package->suite.plan, i)].score = weight;
        earned += weight;
    }
    for (int i = group->first; i <= group->last && earned != 0; i++) {
        double *share = &tests[number_of_test(&package->suite.plan, i)].score;
        *share = round(*share / earned * score * 1e6) / 1e6;
    }
}

/* The format gives no score at all to a program that the top group rejects. */
static void set_scores(const TestSuite *suite, StudentReport *report) {
    const ProblemPackage *package = package_of(suite);
    Result top = result_of_group(package, package->top, report->tests);
    report->score = !top.is_accepted      ? 0
                    : package->is_scoring ? fmax(0, fmin(top.score, suite->plan.points))
                                          : suite->plan.points;
    for (size_t i = 0; i < suite->plan.group_count; i++) {
        const DataGroup *group = package->shown_groups[i];
        report->group_scores[i] = package->is_scoring && top.is_accepted
                                      ? result_of_group(package, group, report->tests).score
                                      : report->score;
        share_score(package, group, report->group_scores[i], report->tests);
    }
}

/* A report shows the groups of `secret` if their scores add up to its score, and else just one. */
static void choose_shown_groups(ProblemPackage *package) {
    TestPlan *plan = &package->suite.plan;
    const DataGroup *secret = child_with(package, package->top, plan->public_count);
    const DataGroup **shown = pool_take((size_t)plan->scored_count, sizeof(void *));
    bool adds_up = package->is_scoring && secret->aggregation == SCORE_SUM;
    for (int i = secret->first; i <= secret->last && adds_up;
         i = shown[plan->group_count++]->last + 1) {
        shown[plan->group_count] = child_with(package, secret, i);
        adds_up = shown[plan->group_count] != secret;
    }
    if (!adds_up) {
        shown[0] = secret;
        plan->group_count = 1;
    }
    package->shown_groups = shown;
}

static bool samples_count(const ProblemPackage *package) {
    const DataGroup *top = package->top;
    bool count = !top->ignores_sample || top->stops_at_rejection;
    for (int i = 0; i <= top->last; i++) {
        for (const DataGroup *group = package->tests[i].group; group; group = group->parent) {
            for (const DataGroup **other = group->required; other && *other; other++) {
                count |= (*other)->first < package->suite.plan.public_count;
            }
        }
    }
    return count;
}

bool plan_scoring(ProblemPackage *package) {
    enum { PASS_FAIL_POINTS = 100 };
    TestPlan *plan = &package->suite.plan;
    choose_shown_groups(package);
    Group *groups = pool_take(plan->group_count, sizeof *groups);
    plan->groups = groups;
    plan->public_tests_count = samples_count(package);
    plan->points = package->is_scoring ? result_of_group(package, package->top, ALL_ACCEPTED).score
                                       : PASS_FAIL_POINTS;
    for (size_t i = 0; i < plan->group_count; i++) {
        const DataGroup *group = package->shown_groups[i];
        double best = package->is_scoring ? result_of_group(package, group, ALL_ACCEPTED).score
                                          : plan->points;
        groups[i] = (Group){package->is_kattis ? basename(group->name) : "tests",
                            number_of_test(plan, group->first), number_of_test(plan, group->last),
                            fmin(best, plan->points), ""};
    }
    package->suite.score = set_scores;
    package->suite.stops_before = stops_before;
    const DataGroup *secret = child_with(package, package->top, plan->public_count);
    if (package->is_scoring && !package->has_legacy_groups && plan->points > secret->max_score) {
        return refuse_file(
            &package->files, "data/secret", 0,
            "the groups have %g points, which is more than this folder's max_score of %g",
            plan->points, secret->max_score);
    }
    if (!(plan->points > 0 && isfinite(plan->points))) {
        return refuse_file(&package->files, "data", 0,
                           "the best score is %g, and solverd cannot make a mark of that. Set "
                           "accept_score, or a range in testdata.yaml",
                           plan->points);
    }
    return true;
}
