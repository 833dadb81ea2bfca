/* A teacher's own problem: a folder of input and answer files, or a package in Kattis's format. The
 * first is read as a simple case of the second. docs/your-own-problem.md has the rules.
 *
 * package_read runs nothing, and finds every mistake that can be seen in the files. package_prepare
 * then compiles the validator and settles the time limit, once for a class or a server. Each worker
 * reads the package again, and takes the rest from the suite's recipe and its shared file.
 *
 * Everything lives in the string pool. Each function that fails fills the fault. */
#pragma once

#include "cli/problem/settings.h"
#include "cli/problem/token_check.h"
#include "runner/submission.h"

enum { MOST_TESTS = 10000 };

typedef enum { SCORE_SUM, SCORE_AVERAGE, SCORE_MIN, SCORE_MAX } Aggregation;

/* A folder of tests, with the format's rules for it. The groups form a tree, whose top has the
 * groups `sample` and `secret`. */
typedef struct DataGroup {
    const char *name; /* the path below data/ */
    struct DataGroup *parent;
    int first, last; /* the range of the group's tests in `tests` */
    bool stops_at_rejection;
    Aggregation aggregation;
    bool always_accepts, accepts_any, ignores_sample;
    bool is_pass_fail; /* in the newer format: no validator may give its tests a score */
    double accept_score, reject_score; /* of each test that lies directly in the group */
    double max_score;                  /* INFINITY if there is no bound */
    Bytes validator_arguments;         /* each with a NUL after it */
    const Setting *requirements;       /* names the groups that must be passed first, or is NULL */
    const struct DataGroup **required; /* those groups; NULL ends the list */
} DataGroup;

typedef struct {
    const char *name; /* such as "secret/large/3" */
    ProblemFile *input, *answer;
    ProblemFile *shown_answer; /* what a student sees in place of the answer */
    DataGroup *group;
    Bytes validator_arguments;
    TokenRules rules; /* for a problem with no validator of its own */
} DataTest;

/* One of the teacher's programs: a file, or a folder of files. */
typedef struct {
    const char *path;
    const char *folder; /* of a solution, such as "accepted"; may be empty */
    const char *hint;   /* the text after "Hint:", or NULL */
} PackageProgram;

typedef struct {
    PackageProgram *list;
    size_t count;
} PackagePrograms;

/* Do not copy this struct. */
typedef struct {
    TestSuite suite;
    ProblemFiles files;
    const char *title;
    /* From problem.yaml and its relatives: */
    bool is_kattis, is_legacy, is_scoring;
    bool has_validator, validator_gives_scores;
    Bytes validator_arguments;
    const Setting *constants;
    int time_limit_ms; /* 0 until it is settled */
    double time_multiplier, time_resolution;
    double memory_mib, output_mib; /* the second is 0 if it is not stated */
    Limits validator_limits;
    unsigned languages; /* a bit for each LanguageId that is allowed */
    /* From the folders: */
    DataTest *tests; /* in the format's order, in which the public tests come first */
    DataGroup *top;
    bool has_legacy_groups;
    const DataGroup **shown_groups; /* one for each group of the suite's plan */
    PackagePrograms validators, solutions;
    /* For running programs: */
    RunOptions options;
    Bytes compiled_validators;
    int output_file; /* holds the output that a validator is about to judge */
} ProblemPackage;

/* Where a command takes a problem's name, a word with a slash names a teacher's problem. */
static inline bool names_a_package(const char *word) {
    return word && strchr(word, '/');
}

/* Returns NULL with the fault filled. */
ProblemPackage *package_read(const char *name, Fault *fault);

/* Fails if a test lies in this folder of students' files, and so is a student's own. */
MUST_USE bool check_no_test_lies_in(const ProblemPackage *package, const char *folder);

/* Sets the suite's `version`, for which every test has to be read. */
MUST_USE bool package_find_version(ProblemPackage *package);

/* Hides the package from every program that is run with these options. */
void add_secret_path(RunOptions *options, const ProblemPackage *package);

/* Makes the suite ready to grade with these options. If
 * this runs the accepted solutions for the time limit, and `marks` is not NULL, their marks are
 * kept there, by their places in `solutions`. */
MUST_USE bool package_prepare(ProblemPackage *package, const RunOptions *options, Mark *marks);

/* Opens a built-in problem's suite or a package's, in a worker. */
const TestSuite *reopen_any_suite(const char *recipe, int shared_file, const RunOptions *options,
                                  Memory *memory, Fault *fault);

/* The rest is for the files of this folder. */

static inline const ProblemPackage *package_of(const TestSuite *suite) {
    return CONTAINER_OF((TestSuite *)suite, ProblemPackage, suite);
}

/* The suite numbers the public tests last. */
static inline int number_of_test(const TestPlan *plan, int index) {
    return (index + plan->scored_count) % last_test(plan) + 1;
}

static inline const DataTest *test_numbered(const ProblemPackage *package, int number) {
    const TestPlan *plan = &package->suite.plan;
    return &package->tests[(number - 1 + plan->public_count) % last_test(plan)];
}

/* metadata.c */
MUST_USE bool read_metadata(ProblemPackage *package);

/* Like read_small_file, but each {{name}} becomes the value of that constant. */
Bytes read_with_constants(ProblemPackage *package, ProblemFile *file);

/* Sets `settings` to a file's map, or to NULL if `file` is NULL. */
MUST_USE bool read_settings(ProblemPackage *package, ProblemFile *file, const Setting **settings);

/* Adds a setting's words to `inherited`, and checks them if the default validator will get them. */
MUST_USE bool read_validator_arguments(const ProblemPackage *package, const Setting *setting,
                                       Bytes inherited, Bytes *arguments);

/* test_data.c: finds the tests, and sets the plan's counts. */
MUST_USE bool read_tests(ProblemPackage *package);

/* groups.c: puts the tests into their groups. */
MUST_USE bool read_groups(ProblemPackage *package);

/* scoring.c: sets the plan's groups and points, and the suite's rules for scores and for stopping.
 */
MUST_USE bool plan_scoring(ProblemPackage *package);
