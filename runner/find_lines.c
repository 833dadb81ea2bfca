#include "runner/find_lines.h"

#include "api/grading/suite_description.h"
#include "runner/diagnostics.h"
#include "runner/memory_file.h"

#define TIME_BUDGET (2 * SECOND)

/* Of the tests that have failed in one way, at most this many are tried again. */
enum { MOST_TRIED = 8 };

typedef struct {
    Grade *grade;
    Program *program;
    Program *sanitized; /* NULL unless the program could be built with the sanitizers */
    int64_t time_left;
} Search;

/* A crash and a wrong output are looked into apart from each other. */
typedef bool Failure(Verdict verdict);

static bool is_crash(Verdict verdict) {
    return verdict == VERDICT_RUNTIME_ERROR;
}

/* Runs a program on a public test, or on the public test that is like a scored one. Returns the
 * verdict, which is VERDICT_MISSING if the run says nothing. */
static Verdict run_again(Search *search, Program *program, int number, RunResult *run) {
    const TestSuite *suite = search->grade->suite;
    bool is_practice = is_public(&suite->plan, number);
    if (search->time_left <= 0) {
        return VERDICT_MISSING;
    }
    Memory memory = {0};
    Fault fault = {0};
    TestDetails details = {0};
    OpenTest open;
    TestCase *test =
        (is_practice ? suite->open_test : suite->open_similar_test)(suite, number, &memory, &fault);
    int input = test ? input_file_of(test, &fault) : -1;
    Verdict verdict = VERDICT_MISSING;
    if (input >= 0) {
        open_test_start(&open, test, &details);
        if (program_start_briefly(program, input, search->time_left, &fault) &&
            program_wait(program, run, &open.sink, &fault)) {
            search->time_left -= run->cpu_time + run->sleep_time;
            test->run_failed = !run_succeeded(run) || program == search->sanitized;
            verdict = !run_succeeded(run)               ? run_verdict(run)
                      : open_test_finish(&open, &fault) ? details.judgement.verdict
                                                        : VERDICT_MISSING;
        }
    }
    close_if_open(&input);
    memory_release(&memory);
    return verdict;
}

/* Whether a practice input's output starts with the tokens of its answer. */
static bool has_answered(const Grade *grade, int number) {
    Memory memory = {0};
    Bytes input;
    Bytes answer = {0};
    char room[EXCERPT_SIZE + EXCERPT_END_SIZE];
    Bytes output = excerpt_join(&grade->details[number]->output, room);
    bool agrees = show_public_test(grade->suite, number, &memory, &input, &answer, &(Fault){0});
    while (agrees && (answer = bytes_trim(answer)).size > 0) {
        output = bytes_trim(output);
        agrees = output.size > 0 && output.data[0] == answer.data[0];
        output = bytes_after(output, agrees);
        answer = bytes_after(answer, 1);
    }
    memory_release(&memory);
    return agrees;
}

/* `run` is the program's own run on that test, or NULL if there is none. */
static void look_into(Search *search, int number, Failure *failure, const RunResult *run) {
    const Program *program = search->program;
    Findings *findings = &search->grade->findings;
    Finding *kept = failure == is_crash ? &findings->crash : &findings->undefined_behaviour;
    Finding finding = {0};
    RunResult report;
    if (search->sanitized) {
        if (run_again(search, search->sanitized, number, &report) != VERDICT_MISSING) {
            finding = read_sanitizer_report(&program->project, &report, failure == is_crash);
        }
    } else if (run && program->from_source && languages[program->language].add_options &&
               (failure == is_crash || excerpt_contains(&run->errors, "Exception in thread"))) {
        bool is_practice = is_public(&search->grade->suite->plan, number);
        finding = read_traceback(&program->project, program->language, run,
                                 is_practice && has_answered(search->grade, number));
        kept = &findings->crash;
    }
    if (finding.place.line && !kept->place.line) {
        *kept = finding;
        kept->test = number;
    }
}

static bool is_settled(const Search *search, Failure *failure) {
    const Findings *findings = &search->grade->findings;
    return (failure == is_crash ? &findings->crash : &findings->undefined_behaviour)->place.line;
}

static void try_practice(Search *search, Failure *failure) {
    const Grade *grade = search->grade;
    int tried = 0;
    for (int number = grade->suite->plan.scored_count + 1;
         number <= last_test(&grade->suite->plan) && tried < MOST_TRIED &&
         !is_settled(search, failure);
         number++) {
        if (failure(grade->report.tests[number].verdict)) {
            look_into(search, number, failure, grade->details[number]->run);
            tried++;
        }
    }
}

static void name_similar_test(Grade *grade, int number, bool is_confirmed) {
    SimilarTest *similar = &grade->report.similar_test;
    if (!similar->number || (is_confirmed && !similar->is_confirmed)) {
        *similar = (SimilarTest){number, is_confirmed};
        grade->suite->describe_similar_test(grade->suite, similar);
    }
}

/* Which tests are tried follows from the verdicts alone, which the student knows. */
static void try_similar_tests(Search *search, Failure *failure) {
    Grade *grade = search->grade;
    int tried = 0;
    for (int number = 1; number <= grade->suite->plan.scored_count && tried < MOST_TRIED;
         number++) {
        if (!failure(grade->report.tests[number].verdict)) {
            continue;
        }
        tried++;
        RunResult run;
        Verdict verdict = run_again(search, search->program, number, &run);
        bool fails = failure(verdict);
        look_into(search, number, failure, fails ? &run : NULL);
        name_similar_test(grade, number, fails || is_settled(search, failure));
        if (fails || is_settled(search, failure)) {
            return;
        }
    }
}

/* A teacher's problem has no large public tests, but a sanitizer may find the fault on a sample
 * that the program has passed by luck. */
static void try_passed_practice(Search *search) {
    const TestPlan *plan = &search->grade->suite->plan;
    for (int i = 1; i <= plan->public_count && i <= MOST_TRIED && search->sanitized; i++) {
        if (!is_settled(search, is_wrong_output)) {
            look_into(search, plan->scored_count + i, is_wrong_output, NULL);
        }
    }
}

/* The first of these tests that has failed in this way, or 0. */
static int first_with(const Grade *grade, int first, int last, Failure *failure) {
    for (int number = first; number <= last; number++) {
        if (failure(grade->report.tests[number].verdict)) {
            return number;
        }
    }
    return 0;
}

static void search_tests(Search *search) {
    static Failure *const failures[] = {is_crash, is_wrong_output};
    Grade *grade = search->grade;
    const TestPlan *plan = &grade->suite->plan;
    bool has_similar_tests = grade->suite->open_similar_test;
    for (size_t i = 0; i < COUNT_OF(failures); i++) {
        if (first_with(grade, plan->scored_count + 1, last_test(plan), failures[i])) {
            try_practice(search, failures[i]);
        } else if (has_similar_tests) {
            try_similar_tests(search, failures[i]);
        } else if (first_with(grade, 1, plan->scored_count, failures[i])) {
            try_passed_practice(search);
        }
    }
    /* To confirm that a test passes a limit would take too long. */
    int number = first_with(grade, 1, plan->scored_count, is_failed_run);
    if (has_similar_tests && number &&
        !first_with(grade, plan->scored_count + 1, last_test(plan), is_failed_run)) {
        name_similar_test(grade, number, false);
    }
}

void find_lines(Grade *grade, Program *program) {
    Search search = {grade, program, NULL, scaled_time(&program->options, TIME_BUDGET)};
    Program sanitized;
    Excerpt warnings;
    bool is_compiled = program->from_source && !languages[program->language].add_options;
    if (is_compiled) {
        search.sanitized = program_sanitize(program, &sanitized, &warnings) ? &sanitized : NULL;
        read_warnings(&program->project, &warnings, grade->findings.warnings);
    }
    search_tests(&search);
    supervisor_stop(&program->supervisor);
    if (is_compiled) {
        program_close(&sanitized);
    }
}
