/* Builds the tree of a problem's groups. The legacy format has the most general rules. So the rules
 * of the newer format, and the rules for a folder of pairs, are translated into legacy rules. */
#include <argz.h>
#include <math.h>
#include <stdlib.h>

#include "cli/problem/package.h"
#include "runner/paths.h"

#define LEGACY_KEYS "on_reject grading grader_flags accept_score reject_score range"
#define SHARED_KEYS                                                                                \
    "args input_validator_args input_validator_flags output_validator_args "                       \
    "output_validator_flags static_validator_args input_visualizer_args output_visualizer_args "   \
    "full_feedback"
#define NEWER_KEYS "max_score score_aggregation require_pass scoring"

#define MOST_POINTS 1e9

static ProblemFile *file_of_group(const ProblemPackage *package, const char *name) {
    const char *folder = string_print("data/%s%s", name, name[0] ? "/" : "");
    ProblemFile *file = find_file(&package->files, string_print("%stest_group.yaml", folder));
    return file ? file : find_file(&package->files, string_print("%stestdata.yaml", folder));
}

/* Packages of the newer format's drafts still have the legacy format's groups. */
static bool find_kind_of_groups(ProblemPackage *package) {
    const Setting *secret = NULL;
    bool read = read_settings(package, file_of_group(package, "secret"), &secret);
    package->has_legacy_groups = package->is_legacy;
    for (size_t i = 0; secret && i < secret->count; i++) {
        package->has_legacy_groups |= has_word(LEGACY_KEYS, secret->children[i].key);
    }
    return read;
}

/* Reads the settings that both a test and a group can have. These settings replace the inherited
 * settings. */
static bool read_arguments(const ProblemPackage *package, const Setting *yaml, Bytes *arguments) {
    const Setting *for_program = setting_at(yaml, "args");
    if (for_program && (for_program->text || for_program->count > 0)) {
        return refuse_setting(for_program,
                              "has arguments for the program, which solverd cannot give");
    }
    const Setting *setting = setting_at(yaml, "output_validator_args");
    setting = setting ? setting : setting_at(yaml, "output_validator_flags");
    if (setting && setting->is_map) {
        setting = setting_at(setting, "flags");
    }
    return !setting ||
           read_validator_arguments(package, setting, package->validator_arguments, arguments);
}

/* Of several modes, the last one counts. */
static void apply_grader_flags(DataGroup *group, const char *flags) {
    static const char *const modes[] = {"sum", "avg", "min", "max"};
    group->aggregation = SCORE_SUM;
    group->always_accepts = false;
    group->accepts_any = has_word(flags, "accept_if_any_accepted");
    group->ignores_sample = has_word(flags, "ignore_sample") && !group->parent;
    for (char *rest = string_of(bytes_of(flags)), *flag; (flag = strsep(&rest, " "));) {
        for (Aggregation mode = 0; mode < COUNT_OF(modes); mode++) {
            group->aggregation = strcmp(flag, modes[mode]) == 0 ? mode : group->aggregation;
        }
        if (has_word("always_accept worst_error first_error no_errors", flag)) {
            group->always_accepts = strcmp(flag, "always_accept") == 0;
        }
    }
}

static bool read_range(const Setting *range, DataGroup *group) {
    if (!range) {
        return true;
    }
    char *end = NULL;
    double least = strtod(range->text ? range->text : "", &end);
    const char *second = end;
    group->max_score = strtod(second, &end);
    bool is_range = end > second && !*end && least <= group->max_score;
    return is_range || refuse_setting(range, "must be two numbers, the least score and the most");
}

/* The group starts as a copy of its parent, since it inherits every setting. */
static bool read_legacy_rules(const Setting *yaml, DataGroup *group) {
    const char *on_reject = group->stops_at_rejection ? "break" : "continue";
    const char *grading = "default";
    const char *flags = NULL;
    if (!check_keys(yaml, LEGACY_KEYS " " SHARED_KEYS) ||
        !read_choices(setting_at(yaml, "on_reject"), "break continue", &on_reject) ||
        !read_choices(setting_at(yaml, "grading"), "default custom", &grading) ||
        !read_choices(setting_at(yaml, "grader_flags"),
                      "worst_error first_error no_errors always_accept sum avg min max "
                      "ignore_sample accept_if_any_accepted",
                      &flags) ||
        !read_number(setting_at(yaml, "accept_score"), -MOST_POINTS, MOST_POINTS,
                     &group->accept_score) ||
        !read_number(setting_at(yaml, "reject_score"), -MOST_POINTS, MOST_POINTS,
                     &group->reject_score) ||
        !read_range(setting_at(yaml, "range"), group)) {
        return false;
    }
    group->stops_at_rejection = has_word(on_reject, "break");
    for (size_t i = 0; yaml && i < yaml->count; i++) {
        if (strcmp(yaml->children[i].key, "grader_flags") == 0) { /* even if it is empty */
            apply_grader_flags(group, flags ? flags : "");
        }
    }
    return !has_word(grading, "custom") ||
           refuse_setting(setting_at(yaml, "grading"),
                          "is custom, and solverd cannot judge with a custom grader");
}

/* A pass-fail group is the least of tests that are each worth all of its points. The drafts called
 * the two keys `score` and `aggregation`, under `scoring`. */
static bool read_newer_rules(const ProblemPackage *package, const Setting *yaml, DataGroup *group) {
    bool is_secret = strcasecmp(group->name, "secret") == 0;
    const char *aggregation = is_secret ? "sum" : "pass-fail";
    const Setting *draft = setting_at(yaml, "scoring");
    const Setting *most = draft ? setting_at(draft, "score") : setting_at(yaml, "max_score");
    group->max_score = is_secret ? 100 : INFINITY;
    group->requirements = setting_at(draft ? draft : yaml, "require_pass");
    if (!check_keys(yaml, NEWER_KEYS " " SHARED_KEYS) ||
        !check_keys(draft, "score aggregation require_pass") ||
        !read_choices(draft ? setting_at(draft, "aggregation")
                            : setting_at(yaml, "score_aggregation"),
                      "pass-fail sum min", &aggregation)) {
        return false;
    }
    if (most && most->text && strcmp(most->text, "unbounded") == 0) {
        return refuse_setting(most, "is unbounded, and solverd cannot make a mark of such a score");
    }
    if (most && !package->is_scoring) {
        return refuse_setting(most, "needs \"type: scoring\" in problem.yaml");
    }
    group->aggregation = has_word(aggregation, "sum") ? SCORE_SUM : SCORE_MIN;
    group->is_pass_fail = has_word(aggregation, "pass-fail");
    return read_number(most, 0, MOST_POINTS, &group->max_score);
}

static DataGroup *add_group(ProblemPackage *package, DataGroup *parent, const char *name,
                            int first) {
    DataGroup *group = pool_take(1, sizeof *group);
    *group = parent
                 ? *parent
                 : (DataGroup){.stops_at_rejection = package->has_legacy_groups,
                               .always_accepts = package->is_scoring && !package->has_legacy_groups,
                               .accept_score = 1,
                               .max_score = INFINITY,
                               .validator_arguments = package->validator_arguments};
    group->name = name;
    group->parent = parent;
    group->first = first;
    group->ignores_sample = !parent && group->always_accepts;
    const Setting *yaml = NULL;
    bool read =
        read_settings(package, package->is_kattis ? file_of_group(package, name) : NULL, &yaml) &&
        (package->has_legacy_groups ? read_legacy_rules(yaml, group)
                                    : read_newer_rules(package, yaml, group)) &&
        read_arguments(package, yaml, &group->validator_arguments);
    return read ? group : NULL;
}

/* In the legacy format every folder is a group. In the newer one, it needs a file of settings. */
static bool place_test(ProblemPackage *package, int index) {
    DataTest *test = &package->tests[index];
    const char *path = package->is_kattis                         ? test->name
                       : index < package->suite.plan.public_count ? "sample/"
                                                                  : "secret/";
    DataGroup *group = index > 0 ? test[-1].group : package->top;
    while (group->parent && !path_is_within(path_folder(path), group->name)) {
        group = group->parent;
    }
    for (const char *slash = path + strlen(group->name);
         group && (slash = strchr(slash + 1, '/'));) {
        const char *name = string_of((Bytes){path, (size_t)(slash - path)});
        if (!group->parent || package->has_legacy_groups || file_of_group(package, name)) {
            group = add_group(package, group, name, index);
        }
    }
    if (!group) {
        return false;
    }
    test->group = group;
    test->validator_arguments = group->validator_arguments;
    for (; group; group = group->parent) {
        group->last = index;
    }
    const Setting *yaml = NULL;
    const char *own = string_print("data/%s.yaml", test->name);
    bool read = read_settings(package, package->is_legacy ? NULL : find_file(&package->files, own),
                              &yaml) &&
                check_keys(yaml, SHARED_KEYS " hint description") &&
                read_arguments(package, yaml, &test->validator_arguments);
    token_rules_parse(test->validator_arguments, &test->rules);
    return read;
}

static bool find_required_groups(const ProblemPackage *package, DataGroup *group) {
    StringList list = {0};
    bool read = read_words(group->requirements, &list);
    Bytes names = list_keep(&list);
    const DataGroup **found = pool_take(argz_count(names.data, names.size) + 1, sizeof(void *));
    group->required = found;
    for (const char *name = NULL; read && (name = argz_next(names.data, names.size, name));) {
        for (int i = 0; i < group->first; i++) {
            for (const DataGroup *other = package->tests[i].group; other; other = other->parent) {
                bool is_named = strcmp(other->name, name) == 0 ||
                                (path_matches("secret/*", other->name) &&
                                 strcmp(other->name + strlen("secret/"), name) == 0);
                *found = is_named && other->last < group->first ? other : *found;
            }
        }
        if (!*found++) {
            return refuse_setting(group->requirements, "names %.80s, which is no earlier group",
                                  name);
        }
    }
    return read;
}

/* In the newer format, a test's worth follows from its group's maximum and its count of tests. */
static bool finish_newer_group(const ProblemPackage *package, DataGroup *group) {
    bool has_points = package->is_scoring && group->first >= package->suite.plan.public_count;
    bool has_tests = false;
    bool has_groups = false;
    for (int i = group->first; i <= group->last; i++) {
        *(package->tests[i].group == group ? &has_tests : &has_groups) = true;
    }
    const char *path = string_print("data/%s", group->name);
    if (has_points && has_tests && has_groups) {
        return refuse_file(&package->files, path, 0,
                           "this folder has both tests and groups, which the format forbids");
    }
    if (has_points && group->parent->is_pass_fail && group->parent->parent) {
        group->max_score = group->parent->max_score;
    }
    if (has_points && has_tests && isinf(group->max_score)) {
        return refuse_file(&package->files, path, 0,
                           "this group needs a max_score in its test_group.yaml");
    }
    int shares = group->aggregation == SCORE_SUM ? group->last - group->first + 1 : 1;
    group->accept_score = has_points ? group->max_score / shares : 0;
    return find_required_groups(package, group);
}

bool read_groups(ProblemPackage *package) {
    if ((package->is_kattis && !find_kind_of_groups(package)) ||
        !(package->top = add_group(package, NULL, "", 0))) {
        return false;
    }
    int count = last_test(&package->suite.plan);
    for (int i = 0; i < count; i++) {
        if (!place_test(package, i)) {
            return false;
        }
    }
    for (int i = 0; i < count && !package->has_legacy_groups; i++) {
        for (DataGroup *group = package->tests[i].group; group->parent && group->first == i;
             group = group->parent) {
            if (!finish_newer_group(package, group)) {
                return false;
            }
        }
    }
    return true;
}
