#include "runner/choose_program.h"

#include "api/base/quote.h"
#include "runner/grade_program.h"

/* Each entry point that is tried costs a compilation. */
enum { MOST_TRIED = 20 };

typedef struct {
    ProjectFile *files[MOST_CODE_FILES];
    size_t count;
} Candidates;

static void add(Candidates *candidates, ProjectFile *file) {
    candidates->files[candidates->count++] = file;
}

/* `wanted` has a bit for each language that the program may be in. */
static bool can_be_entry(const ProjectFile *file, unsigned wanted) {
    return (wanted >> file->language & 1) && !is_auxiliary(file->path);
}

static bool is_script(const ProjectFile *file) {
    return file->language == LANGUAGE_PYTHON || file->language == LANGUAGE_JAVASCRIPT;
}

static bool is_header_with_main(const ProjectFile *file) {
    return file->language == NO_LANGUAGE && file->outline.has_main;
}

static bool includes_main(Project *project, ProjectFile *source) {
    project_use_only(project, source);
    for (size_t i = 0; i < project->count; i++) {
        if (project->files[i].is_used && is_header_with_main(&project->files[i])) {
            return true;
        }
    }
    return false;
}

/* In a compiled language, an entry point has a main. A script is an entry point if the script asks
 * whether it is the main module, or if no other script imports the script. The other scripts are
 * `modules`, and so is a source that gets a main from a header. */
static void find_entries(Project *project, unsigned wanted, Candidates *entries,
                         Candidates *modules) {
    bool is_imported[2 * MOST_CODE_FILES] = {false};
    bool has_header_with_main = false;
    for (size_t i = 0; i < project->count; i++) {
        has_header_with_main |= is_header_with_main(&project->files[i]);
        if (can_be_entry(&project->files[i], wanted) && is_script(&project->files[i])) {
            project_use_only(project, &project->files[i]);
            for (size_t other = 0; other < project->count; other++) {
                is_imported[other] |= other != i && project->files[other].is_used;
            }
        }
    }
    for (size_t i = 0; i < project->count; i++) {
        ProjectFile *file = &project->files[i];
        if (!can_be_entry(file, wanted) || !may_hold_code(file->name)) {
            continue;
        }
        if (file->outline.has_main || (is_script(file) && !is_imported[i])) {
            add(entries, file);
        } else if (is_script(file) || (has_header_with_main && includes_main(project, file))) {
            add(modules, file);
        }
    }
    /* With no entry point in sight, the compiler can best say what is missing. */
    for (size_t i = 0, found = entries->count; i < project->count && found == 0; i++) {
        if (can_be_entry(&project->files[i], wanted)) {
            add(entries, &project->files[i]);
            modules->count = 0;
        }
    }
}

static bool refuse_several(const Candidates *candidates, const char *why, Fault *fault) {
    Message names = {0};
    for (size_t i = 0; i < candidates->count; i++) {
        message_list(&names, escape(bytes_of(candidates->files[i]->path)).text);
    }
    return fault_set(fault, FAULT_SEVERAL_SOURCES,
                     "there are %zu programs, and %s: %.700s. Hand in only one", candidates->count,
                     why, names.text);
}

/* Adds to `survivors` the candidates that answer some public test rightly. */
static bool try_each(const Program *model, Project *project, const Candidates *candidates,
                     Candidates *survivors, Fault *fault) {
    bool going = true;
    for (size_t i = 0; i < candidates->count && going; i++) {
        Program program;
        bool passes = false;
        going = program_open(&program, model->suite, &model->options, fault) &&
                program_compile(&program, project, candidates->files[i], fault) &&
                (program.compile_error || passes_a_public_test(&program, &passes, fault));
        program_close(&program);
        if (passes) {
            add(survivors, candidates->files[i]);
        }
    }
    return going;
}

/* A module that can also run by itself is not a second program beside the script that imports it.
 * Returns the candidate that uses all the others, or NULL. */
static ProjectFile *find_outermost(Project *project, const Candidates *candidates) {
    for (size_t i = 0; i < candidates->count; i++) {
        project_use_only(project, candidates->files[i]);
        size_t used = 0;
        while (used < candidates->count && candidates->files[used]->is_used) {
            used++;
        }
        if (used == candidates->count && (is_script(candidates->files[i]) || used == 1)) {
            return candidates->files[i];
        }
    }
    return NULL;
}

/* If no entry point answers anything, the modules are tried too. The solution may be a module of
 * its own unit test or generator. */
static ProjectFile *choose_entry(const Program *model, Project *project, const Candidates *entries,
                                 const Candidates *modules, Fault *fault) {
    if (entries->count == 1 && modules->count == 0) {
        return entries->files[0];
    }
    if (entries->count > MOST_TRIED) {
        refuse_several(entries, "that is too many to try", fault);
        return NULL;
    }
    Candidates survivors = {0};
    if (!try_each(model, project, entries, &survivors, fault)) {
        return NULL;
    }
    if (survivors.count == 0 && modules->count <= MOST_TRIED &&
        !try_each(model, project, modules, &survivors, fault)) {
        return NULL;
    }
    if (survivors.count == 0 && entries->count == 1) {
        return entries->files[0];
    }
    ProjectFile *entry = find_outermost(project, &survivors);
    if (!entry && survivors.count > 0) {
        refuse_several(&survivors, "each of them answers a practice input rightly", fault);
    } else if (!entry) {
        refuse_several(entries, "none of them answers a practice input rightly", fault);
    }
    return entry;
}

bool choose_program(Program *program, Project *project, LanguageId language,
                    StringList *passed_over, Fault *fault) {
    Candidates entries = {0};
    Candidates modules = {0};
    unsigned wanted = 0;
    Message names = {0};
    for (LanguageId id = 0; id < LANGUAGES; id++) {
        if (takes_language(program->suite, id)) {
            wanted |= language == NO_LANGUAGE || language == id ? 1U << id : 0;
            message_list(&names, language_names[id]);
        }
    }
    find_entries(project, wanted, &entries, &modules);
    if (entries.count == 0) {
        return fault_set(fault, FAULT_NO_SOURCE, "there is no source in %s. This problem takes %s",
                         language == NO_LANGUAGE ? "an allowed language" : language_names[language],
                         names.text);
    }
    ProjectFile *entry = choose_entry(program, project, &entries, &modules, fault);
    if (!entry || !program_compile(program, project, entry, fault)) {
        return false;
    }
    for (size_t i = 0; i < entries.count; i++) {
        if (!entries.files[i]->is_used) {
            LIST_ADD(passed_over, entries.files[i]->path);
        }
    }
    return true;
}
