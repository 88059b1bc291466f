// How findings are printed.
#include <string.h>
#include <wchar.h>

#include "level/document.h"

enum { WINDOW = 86, AFTER_CARET = 36 };

static int columns_of(const char *text) {
    int columns = 0;
    for (uint32_t character; (character = text_next(&text));) {
        int width = wcwidth((wchar_t)character);
        columns += width < 0 ? 1 : width;
    }
    return columns;
}

static char *safe_excerpt(const char *start, const char *end) {
    char *raw = text_format("%.*s", (int)(end - start), start), *safe = text_safe(raw);
    free(raw);
    return safe;
}

static void print_source(const Document *document, const Finding *finding, FILE *stream) {
    const char *first = document->text + syntax_mark_length(document->text);
    const char *caret = document->text + finding->offset;
    caret = caret < first ? first : caret;
    const char *start = caret, *end = caret;
    int room = WINDOW;
    for (; !strchr("\r\n", *end) && room > WINDOW - AFTER_CARET; room--)
        text_next(&end);
    while (start > first && !syntax_ends_line(start - 1) && room > 0)
        room -= !text_is_continuation(*--start);
    for (; !strchr("\r\n", *end) && room > 0; room--)
        text_next(&end);
    if (start == end)
        return;
    const char *cut = start > first && !syntax_ends_line(start - 1) ? "..." : "";
    char *before = safe_excerpt(start, caret), *after = safe_excerpt(caret, end);
    int margin = fprintf(stream, "%5d", finding->line);
    fprintf(stream, " | %s%s%s%s\n", cut, before, after, strchr("\r\n", *end) ? "" : "...");
    fprintf(stream, "%*s | %*s^%s%s\n", margin, "", (int)strlen(cut) + columns_of(before), "",
            finding->path ? " at " : "", finding->path ? finding->path : "");
    free(before);
    free(after);
}

void document_report(const Document *document, const Findings *findings, FILE *stream) {
    for (size_t i = 0; i < findings->list.count; i++) {
        const Finding *finding = &findings->list.items[i];
        char *headline = finding_headline(finding, document->name);
        fprintf(stream, "%s\n", headline);
        free(headline);
        if (finding->line)
            print_source(document, finding, stream);
    }
    if (findings->errors + findings->warnings > findings->list.count)
        fprintf(stream, "%s: note: there is more; mend these first\n", document->name);
}
