#include "cli/export/latex.h"

#include "api/base/split.h"

typedef enum { IN_TEXT, IN_BULLETS, IN_NUMBERED, IN_TABLE, IN_CODE } BlockKind;

typedef struct {
    Package *package;
    BlockKind block;
    bool in_code, in_emphasis; /* a span may go on in the next line */
} Converter;

static void put(Converter *converter, const char *text) {
    package_write(converter->package, bytes_of(text));
}

/* Writes the first character, and returns its length. */
static size_t write_character(Converter *converter, Bytes text) {
    static const char *const spellings[][2] = {
        {"\u2264", "$\\le$"}, {"\u2265", "$\\ge$"}, {"\u00d7", "$\\times$"},
        {"<", "$<$"},         {">", "$>$"},         {"#", "\\#"},
        {"$", "\\$"},         {"%", "\\%"},         {"&", "\\&"},
        {"_", "\\_"},         {"{", "\\{"},         {"}", "\\}"},
        {"^", "\\^{}"},       {"~", "\\~{}"},       {"\\", "\\textbackslash{}"}};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (bytes_start_with(text, spellings[i][0])) {
            put(converter, spellings[i][1]);
            return strlen(spellings[i][0]);
        }
    }
    package_write(converter->package, bytes_first(text, 1));
    return 1;
}

static void write_text(Converter *converter, Bytes text) {
    while (text.size > 0) {
        size_t length = 1;
        if (text.data[0] == '`') {
            put(converter, converter->in_code ? "}" : "\\texttt{");
            converter->in_code = !converter->in_code;
        } else if (text.data[0] == '*' && !converter->in_code) {
            put(converter, converter->in_emphasis ? "}" : "\\emph{");
            converter->in_emphasis = !converter->in_emphasis;
        } else {
            length = write_character(converter, text);
        }
        text = bytes_after(text, length);
    }
}

static void enter(Converter *converter, BlockKind block) {
    static const char *const openings[] = {"", "\\begin{itemize}\n", "\\begin{enumerate}\n",
                                           "\\begin{center}\n", "\\begin{verbatim}\n"};
    static const char *const closings[] = {"", "\\end{itemize}\n", "\\end{enumerate}\n",
                                           "\\hline\n\\end{tabular}\n\\end{center}\n",
                                           "\\end{verbatim}\n"};
    if (block != converter->block) {
        put(converter, closings[converter->block]);
        put(converter, openings[block]);
        converter->block = block;
    }
}

static void write_table_row(Converter *converter, Bytes line) {
    if (converter->block != IN_TABLE) {
        enter(converter, IN_TABLE);
        put(converter, "\\begin{tabular}{|");
        for (size_t i = 1; i < line.size; i++) {
            put(converter, line.data[i] == '|' ? "l|" : "");
        }
        put(converter, "}\n\\hline\n");
    }
    if (bytes_start_with(line, "| ---")) {
        put(converter, "\\hline");
        return;
    }
    for (Bytes cells = bytes_after(line, 1); cells.size > 0;) {
        write_text(converter, bytes_split(&cells, '|'));
        put(converter, cells.size > 0 ? " & " : " \\\\");
    }
}

static void write_heading(Converter *converter, Bytes line) {
    size_t level = bytes_start_with(line, "## ") ? 2 : 1;
    enter(converter, IN_TEXT);
    put(converter, level == 1 ? "\\problemname{" : "\\section*{");
    write_text(converter, bytes_after(line, level + 1));
    put(converter, "}");
}

/* The length of the "- " or "12. " that starts an item of a list, or 0. */
static size_t marker_length(Bytes line) {
    size_t digits = 0;
    while (digits < line.size && is_digit(line.data[digits])) {
        digits++;
    }
    return bytes_start_with(bytes_after(line, digits), digits ? ". " : "- ") ? digits + 2 : 0;
}

static void write_line(Converter *converter, Bytes line) {
    size_t marker = marker_length(line);
    if (converter->block == IN_CODE) {
        package_write(converter->package, line);
    } else if (bytes_start_with(line, "# ") || bytes_start_with(line, "## ")) {
        write_heading(converter, line);
    } else if (bytes_start_with(line, "|")) {
        write_table_row(converter, line);
    } else if (marker > 0) {
        enter(converter, line.data[0] == '-' ? IN_BULLETS : IN_NUMBERED);
        put(converter, "\\item ");
        write_text(converter, bytes_after(line, marker));
    } else {
        /* An indented line continues an item. */
        enter(converter, bytes_start_with(line, " ") ? converter->block : IN_TEXT);
        write_text(converter, line);
    }
    put(converter, "\n");
}

void write_latex(Package *package, Bytes markdown) {
    Converter converter = {.package = package};
    while (markdown.size > 0) {
        Bytes line = bytes_take_line(&markdown);
        if (bytes_start_with(line, "```")) {
            enter(&converter, converter.block == IN_CODE ? IN_TEXT : IN_CODE);
        } else {
            write_line(&converter, line);
        }
    }
    enter(&converter, IN_TEXT);
}
