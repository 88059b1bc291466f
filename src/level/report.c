// Where findings stand in a document's text, and how they are printed.
#include <string.h>
#include <wchar.h>

#include "level/document.h"
#include "level/syntax.h"

enum { WINDOW = 86, AFTER_CARET = 36, LONGEST_KEY = 40 };

// A walk of the tree in the order of `places`.
typedef struct {
    Places places;
    size_t visited;
    ARRAY(Finding *) waiting; // sorted by node
} Search;

// The way from the root to a value, innermost step first.
typedef struct Trail {
    const struct Trail *outer;
    const char *key; // NULL in a list
    size_t index;
} Trail;

static void add_path(Text *path, const Trail *trail) {
    if (!trail)
        return;
    add_path(path, trail->outer);
    if (trail->key)
        text_add(path, "%s%.*s", trail->outer ? "." : "", LONGEST_KEY, trail->key);
    else
        text_add(path, "[%zu]", trail->index);
}

static int by_node(const void *a, const void *b) {
    uintptr_t first = (uintptr_t)(*(Finding *const *)a)->node;
    uintptr_t second = (uintptr_t)(*(Finding *const *)b)->node;
    return (first > second) - (first < second);
}

static void place_at(Search *search, const cJSON *node, Place place, const Trail *trail) {
    for (size_t i = 0; i < search->waiting.count; i++) {
        Finding *finding = search->waiting.items[i];
        if (finding->node != node)
            continue;
        Text path = {0};
        add_path(&path, trail);
        free(finding->path);
        finding->path = path.items ? text_safe(path.items) : NULL;
        finding->offset = finding->at_key ? place.key : place.value;
        array_free(&path);
    }
}

static void visit(Search *search, const cJSON *node, const Trail *trail) {
    const Finding probe = {.node = node}, *key = &probe;
    Place place = search->places.items ? search->places.items[search->visited++] : (Place){0};
    if (bsearch(&key, search->waiting.items, search->waiting.count, sizeof key, by_node))
        place_at(search, node, place, trail);
    Trail inner = {.outer = trail};
    for (const cJSON *child = node->child; child; child = child->next, inner.index++) {
        inner.key = child->string;
        visit(search, child, &inner);
    }
}

static void place_nodes(const Document *document, Findings *findings) {
    Search search = {0};
    for (size_t i = 0; i < findings->list.count; i++)
        if (findings->list.items[i].node)
            array_push(&search.waiting, &findings->list.items[i]);
    if (!search.waiting.count)
        return;
    qsort(search.waiting.items, search.waiting.count, sizeof(Finding *), by_node);
    if (document->text)
        syntax_check(document->text, document->size, (SyntaxOutput){.places = &search.places});
    visit(&search, document->root, NULL);
    array_free(&search.places);
    array_free(&search.waiting);
}

// A value that was a slip of syntax has been explained; its stand-in needs no second error.
static void merge_echoes(Findings *findings) {
    Finding *list = findings->list.items;
    size_t kept = 0;
    for (size_t i = 0; i < findings->list.count; i++) {
        Finding *last = kept ? &list[kept - 1] : NULL;
        if (last && last->in_text && !last->node && !last->line && list[i].node &&
            !list[i].at_key && last->offset == list[i].offset) {
            char *path = last->path;
            last->path = list[i].path;
            list[i].path = path;
            --*(list[i].severity == SEVERITY_ERROR ? &findings->errors : &findings->warnings);
            finding_free(&list[i]);
        } else {
            list[kept++] = list[i];
        }
    }
    findings->list.count = kept;
}

// By insertion, which keeps findings at one place in the order they were made.
static void sort_by_offset(Findings *findings) {
    Finding *list = findings->list.items;
    for (size_t i = 1; i < findings->list.count; i++) {
        Finding moving = list[i];
        size_t slot = i;
        for (; slot > 0 && list[slot - 1].offset > moving.offset; slot--)
            list[slot] = list[slot - 1];
        list[slot] = moving;
    }
}

static bool continues_character(char byte) {
    return (byte & 0xc0) == 0x80;
}

void document_place(const Document *document, Findings *findings) {
    place_nodes(document, findings);
    sort_by_offset(findings);
    merge_echoes(findings);
    size_t at = document->text ? syntax_mark_length(document->text) : 0;
    int line = 1, column = 1;
    for (size_t i = 0; i < findings->list.count; i++) {
        Finding *finding = &findings->list.items[i];
        finding->in_text |= finding->node != NULL;
        finding->node = NULL;
        if (!finding->in_text || !document->text)
            continue;
        for (; at < finding->offset; at++) {
            bool ends = syntax_ends_line(document->text + at);
            line += ends;
            column = ends ? 1 : column + !continues_character(document->text[at]);
        }
        finding->line = line;
        finding->column = column;
    }
}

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
        room -= !continues_character(*--start);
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
