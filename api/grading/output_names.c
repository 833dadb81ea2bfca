#include "api/grading/output_names.h"

#include "api/base/number.h"

/* Takes one of these words from the start of the name, in any letter case. */
static bool take_word(Bytes *name, const char *const *words) {
    for (; *words; words++) {
        if (bytes_equal_any_case(bytes_first(*name, strlen(*words)), *words)) {
            *name = bytes_after(*name, strlen(*words));
            return true;
        }
    }
    return false;
}

/* "ans" is not among the words, because a package's 1.ans is the right answer and no output. */
int test_of_output_name(const TestPlan *plan, const char *name) {
    static const char *const output_words[] = {"output", "stdout", "out", "result", "res", NULL};
    static const char *const input_words[] = {"input", "in", NULL};
    static const char *const practice_words[] = {"practice", "p", NULL};
    const char *const other_words[] = {"txt", "test", "case", "my", plan->problem, NULL};
    uint64_t number = 0;
    bool numbered = false;
    bool practice = false;
    bool of_input = false; /* "in" has come, and no "out" after it */
    for (Bytes rest = bytes_of(name[0] == '.' ? "" : name); rest.size > 0;) {
        Bytes digits = {rest.data, strspn(rest.data, "0123456789")};
        if (digits.size > 0 && !numbered && number_parse(digits, &number)) {
            numbered = true;
            rest = bytes_after(rest, digits.size);
        } else if (!numbered && take_word(&rest, practice_words)) {
            practice = true;
        } else if (take_word(&rest, output_words)) {
            of_input = false;
        } else if (take_word(&rest, input_words)) {
            of_input = true;
        } else if (strchr("._- ", rest.data[0])) {
            rest = bytes_after(rest, 1);
        } else if (!take_word(&rest, other_words)) {
            return 0;
        }
    }
    bool known =
        number >= 1 && number <= (uint64_t)(practice ? plan->public_count : plan->scored_count);
    return known && !of_input ? (int)number + practice * plan->scored_count : 0;
}
