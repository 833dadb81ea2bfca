#include "cli/arguments.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>

#include "api/base/clock.h"
#include "api/base/number.h"
#include "api/base/quote.h"

enum { OPERAND = 1, FIRST_FLAG = 256, MAX_FLAGS = 24 };

static bool add_operand(Operands *operands, const char *argument, size_t most, Fault *fault) {
    if (operands->count == most) {
        return fault_set(fault, FAULT_USAGE, "unexpected argument %s; see solverd --help",
                         quote(bytes_of(argument)).text);
    }
    operands->operands[operands->count++] = argument;
    return true;
}

/* `code` is what getopt_long returned for this argument. */
static bool refuse_flag(int code, const char *argument, Fault *fault) {
    const char *why = code == ':'            ? "needs a value"
                      : optopt >= FIRST_FLAG ? "takes no value"
                                             : "is unknown; see solverd --help";
    return fault_set(fault, FAULT_USAGE, "the flag %s %s",
                     quote((Bytes){argument, strcspn(argument, "=")}).text, why);
}

bool parse_arguments(char **arguments, Flag *flags, size_t flag_count, size_t most,
                     Operands *operands, Fault *fault) {
    *operands = (Operands){.rest = arguments};
    struct option options[MAX_FLAGS + 1] = {0};
    int output = 0; /* the one flag that has a short form */
    for (size_t i = 0; i < flag_count && flags[i].name; i++) {
        options[i] = (struct option){flags[i].name, !flags[i].is_switch, NULL, FIRST_FLAG + (int)i};
        output = strcmp(flags[i].name, "output") == 0 ? options[i].val : output;
    }
    char **argv = arguments - 1; /* getopt_long passes over the subcommand's name */
    int argc = 1;
    while (argv[argc]) {
        argc++;
    }
    /* The hyphen keeps the arguments in order, and the colon keeps getopt_long from printing. */
    const char *letters = output ? "-:o:" : "-:";
    for (int at = 1, code; (code = getopt_long(argc, argv, letters, options, NULL)) != -1;
         at = optind) {
        if (code == OPERAND) {
            if (!add_operand(operands, optarg, most, fault)) {
                return false;
            }
            continue;
        }
        if (code == '?' || code == ':') {
            return refuse_flag(code, argv[at], fault);
        }
        Flag *flag = &flags[(code == 'o' ? output : code) - FIRST_FLAG];
        if (flag->count == MAX_REPEATS) {
            return fault_set(fault, FAULT_USAGE, "--%s is given more than %d times", flag->name,
                             MAX_REPEATS);
        }
        flag->value = flag->values[flag->count++] = flag->is_switch ? flag->name : optarg;
        if (flag->ends_flags) {
            break;
        }
    }
    operands->rest = argv + optind;
    return true;
}

bool parse_plain_arguments(char **arguments, Flag *flags, size_t flag_count, size_t most,
                           Operands *operands, Fault *fault) {
    bool valid = parse_arguments(arguments, flags, flag_count, most, operands, fault);
    for (; valid && *operands->rest; operands->rest++) {
        valid = add_operand(operands, *operands->rest, most, fault);
    }
    return valid;
}

const Problem *parse_problem(const char *name, Fault *fault) {
    const Problem *problem = name ? problem_named(name) : NULL;
    if (!problem) {
        Message names = {0};
        for (size_t i = 0; i < problem_count; i++) {
            message_list(&names, problems[i]->name);
        }
        fault_set(fault, FAULT_USAGE, "the problem is %s; it must be one of %s",
                  name ? quote(bytes_of(name)).text : "missing", names.text);
        fault_append(fault, ". grade, verify and tests also take a problem of your own, by a path "
                            "with a slash, such as ./sum");
    }
    return problem;
}

const Problem *parse_problem_arguments(char **arguments, Flag *flags, size_t flag_count,
                                       Fault *fault) {
    Operands operands;
    return parse_plain_arguments(arguments, flags, flag_count, 1, &operands, fault)
               ? parse_problem(operands.operands[0], fault)
               : NULL;
}

bool parse_number(const char *name, const char *text, uint64_t min, uint64_t max, uint64_t *value,
                  Fault *fault) {
    if (number_parse(bytes_of(text), value) && *value >= min && *value <= max) {
        return true;
    }
    return fault_set(fault, FAULT_USAGE,
                     "%s is %s; it must be a whole number from %" PRIu64 " to %" PRIu64, name,
                     quote(bytes_of(text)).text, min, max);
}

bool parse_bytes(const char *name, const char *text, size_t least, size_t *bytes, Fault *fault) {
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
    return fault_set(
        fault, FAULT_USAGE,
        "%s is %s; it must be from %zu bytes to 1024GiB, written like 1048576 or 64MiB", name,
        quote(bytes_of(text)).text, least);
}

bool parse_duration(const Flag *flag, int64_t *duration, Fault *fault) {
    if (!flag->value) {
        return true;
    }
    char *end = NULL;
    double seconds = strtod(flag->value, &end);
    if (*end || !(seconds >= 0.001 && seconds <= 86400)) {
        return fault_set(fault, FAULT_USAGE, "--%s is %s; it must be from 0.001 to 86400 seconds",
                         flag->name, quote(bytes_of(flag->value)).text);
    }
    *duration = (int64_t)(seconds * SECOND);
    return true;
}

bool parse_factor(const char *name, const char *text, double *factor, Fault *fault) {
    if (!text || !text[0]) {
        return true;
    }
    char *end = NULL;
    *factor = strtod(text, &end);
    if (*end || !(*factor >= 0.01 && *factor <= 1000)) {
        return fault_set(fault, FAULT_USAGE,
                         "%s is %s; it must be a number from 0.01 to 1000, such as 2.5", name,
                         quote(bytes_of(text)).text);
    }
    return true;
}
