#include "cli/problem/statement.h"

#include <cmark-gfm-core-extensions.h>
#include <stdlib.h>
#include <unistr.h>

/* By default, cmark-gfm leaves out raw HTML and the links that would run a script. */
static Bytes render(Bytes markdown) {
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_DEFAULT);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser, markdown.data, markdown.size);
    cmark_node *document = cmark_parser_finish(parser);
    char *html = cmark_render_html(document, CMARK_OPT_DEFAULT, NULL);
    Bytes kept = bytes_of(string_of(bytes_of(html)));
    free(html);
    cmark_node_free(document);
    cmark_parser_free(parser);
    return kept;
}

bool read_statement(ProblemPackage *package, Bytes *markdown, Bytes *html) {
    static const char *const patterns[] = {"?(?(problem_)statement/)@(statement|problem)?(.en).md",
                                           "?(problem_)statement/problem.@(*.md|txt)"};
    ProblemFile *file = NULL;
    for (size_t i = 0; i < COUNT_OF(patterns) && !file; i++) {
        file = next_match(&package->files, patterns[i], NULL);
    }
    *markdown = *html = (Bytes){0};
    if (!file) {
        return true;
    }
    ProblemFile copy = *file; /* marks do not depend on the statement */
    *markdown = read_with_constants(package, &copy);
    if (!markdown->data) {
        return false;
    }
    if (u8_check((const uint8_t *)markdown->data, markdown->size)) {
        return refuse_file(&package->files, file->path, 0, "save the statement as UTF-8");
    }
    *html = render(*markdown);
    return true;
}
