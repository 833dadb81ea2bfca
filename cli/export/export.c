/* solverd export. */

#include "api/base/quote.h"
#include "cli/commands.h"
#include "cli/export/contents.h"
#include "cli/seed.h"

typedef struct {
    const char *name;
    void (*write)(Export *export);
} Layout;

static const Layout layouts[] = {{"kattis", export_kattis},
                                 {"dmoj", export_dmoj},
                                 {"hydro", export_hydro},
                                 {"plain", export_plain}};

static const Layout *parse_layout(const char *name, Fault *fault) {
    Message names = {0};
    for (const Layout *layout = layouts; layout < layouts + COUNT_OF(layouts); layout++) {
        if (name && strcmp(name, layout->name) == 0) {
            return layout;
        }
        message_list(&names, layout->name);
    }
    fault_set(fault, FAULT_USAGE, "--for is %s; it must be one of %s. DOMjudge takes kattis",
              name ? quote(bytes_of(name)).text : "missing", names.text);
    return NULL;
}

int command_export(char **arguments, Fault *fault) {
    enum { FOR, SEED, OUTPUT, PASS_FAIL };
    Flag flags[] = {[FOR] = {.name = "for"},
                    [SEED] = {.name = "seed"},
                    [OUTPUT] = {.name = "output"},
                    [PASS_FAIL] = {.name = "pass-fail", .is_switch = true}};
    Export export = {.problem = parse_problem_arguments(arguments, flags, COUNT_OF(flags), fault)};
    const Layout *layout = export.problem ? parse_layout(flags[FOR].value, fault) : NULL;
    if (!layout) {
        return EXIT_USAGE;
    }
    export.pass_fail = flags[PASS_FAIL].value != NULL;
    if (export.pass_fail && layout->write != export_kattis) {
        fault_set(fault, FAULT_USAGE, "--pass-fail goes only with --for kattis");
        return EXIT_USAGE;
    }
    if (!flags[OUTPUT].value) {
        fault_set(fault, FAULT_USAGE, "-o is missing; name a new folder or .zip file");
        return EXIT_USAGE;
    }
    if (!choose_seed(flags[SEED].value, OR_A_NEW_SEED, &export.seed, fault) ||
        !package_open(&export.package, flags[OUTPUT].value, fault)) {
        return EXIT_USAGE;
    }
    layout->write(&export);
    package_begin_secret(&export.package, "seed.txt");
    package_print(&export.package, "%s\n", seed_text(export.seed).text);
    return package_close(&export.package) ? EXIT_OK : EXIT_USAGE;
}
