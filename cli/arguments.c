#include "cli/arguments.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "api/base/clock.h"
#include "api/base/number.h"
#include "api/base/quote.h"

bool complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("solverd: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return false;
}

static bool is_named(const Flag *flag, Bytes word) {
    if (bytes_start_with(word, "--")) {
        return flag->name && bytes_equal(bytes_after(word, 2), flag->name);
    }
    return word.size == 2 && word.data[1] == flag->letter;
}

/* Takes the flag at *words and its value, and leaves *words on the last of them. */
static const Flag *take_flag(char ***words, Flag *flags, size_t flag_count) {
    const char *word = **words;
    Bytes name = {word, strcspn(word, "=")};
    const char *value = word[name.size] ? word + name.size + 1 : NULL;
    for (Flag *flag = flags; flag < flags + flag_count; flag++) {
        if (!is_named(flag, name)) {
            continue;
        }
        if (flag->is_switch ? value != NULL : !value && !(*words)[1]) {
            complain("--%s %s", flag->name, flag->is_switch ? "takes no value" : "needs a value");
            return NULL;
        }
        if (flag->count == MAX_REPEATS) {
            complain("--%s is given more than %d times", flag->name, MAX_REPEATS);
            return NULL;
        }
        flag->value = flag->is_switch ? word : value ? value : *++*words;
        flag->values[flag->count++] = flag->value;
        return flag;
    }
    complain("unknown flag %s; see solverd --help", quote(name).text);
    return NULL;
}

bool parse_words(char **words, Flag *flags, size_t flag_count, size_t most, Operands *operands) {
    *operands = (Operands){0};
    for (; *words && !operands->rest; words++) {
        const char *word = *words;
        if (word[0] == '-' && word[1] != '\0') {
            const Flag *flag = take_flag(&words, flags, flag_count);
            if (!flag) {
                return false;
            }
            operands->rest = flag->ends_flags ? words + 1 : NULL;
        } else if (operands->count < most) {
            operands->operands[operands->count++] = word;
        } else {
            return complain("unexpected argument %s; see solverd --help",
                            quote(bytes_of(word)).text);
        }
    }
    return true;
}

const Problem *parse_problem(const char *name) {
    const Problem *problem = name ? problem_named(name) : NULL;
    if (!problem) {
        Fault names = {0};
        for (size_t i = 0; i < problem_count; i++) {
            fault_append(&names, "%s%s", i ? ", " : "", problems[i]->name);
        }
        complain("the problem is %s; it must be one of %s",
                 name ? quote(bytes_of(name)).text : "missing", names.detail);
    }
    return problem;
}

const Problem *parse_problem_words(char **words, Flag *flags, size_t flag_count) {
    Operands operands;
    return parse_words(words, flags, flag_count, 1, &operands) ? parse_problem(operands.operands[0])
                                                               : NULL;
}

bool parse_number(const char *source, const char *text, uint64_t min, uint64_t max,
                  uint64_t *value) {
    return (number_parse(bytes_of(text), value) && *value >= min && *value <= max) ||
           complain("%s is %s; it must be a whole number from %" PRIu64 " to %" PRIu64, source,
                    quote(bytes_of(text)).text, min, max);
}

bool parse_bytes(const char *source, const char *text, size_t least, size_t *bytes) {
    static const char *const units[][2] = {{"", "B"}, {"K", "KiB"}, {"M", "MiB"}, {"G", "GiB"}};
    const uint64_t most = size_min((size_t)(UINT64_C(1) << 40), SIZE_MAX / 64);
    Bytes digits = {text, strspn(text, "0123456789")};
    Bytes unit = bytes_of(text + digits.size);
    uint64_t count = 0;
    for (size_t i = 0; i < COUNT_OF(units) && number_parse(digits, &count); i++) {
        if ((bytes_equal_any_case(unit, units[i][0]) || bytes_equal_any_case(unit, units[i][1])) &&
            count <= most >> 10 * i && count << 10 * i >= least) {
            *bytes = (size_t)(count << 10 * i);
            return true;
        }
    }
    return complain("%s is %s; it must be from %zu bytes to 1024GiB, written like 1048576 or 64MiB",
                    source, quote(bytes_of(text)).text, least);
}

bool parse_duration(const Flag *flag, int64_t *duration) {
    if (!flag->value) {
        return true;
    }
    char *end = NULL;
    double seconds = strtod(flag->value, &end);
    if (*end || !(seconds >= 0.001 && seconds <= 86400)) {
        return complain("--%s is %s; it must be from 0.001 to 86400 seconds", flag->name,
                        quote(bytes_of(flag->value)).text);
    }
    *duration = (int64_t)(seconds * SECOND);
    return true;
}
