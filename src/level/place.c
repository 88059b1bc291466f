// Where findings stand in a document's text.
#include <string.h>

#include "level/document.h"
#include "level/lazy_json.h"

enum { LONGEST_KEY = 40 };

// The findings that wait for their place, sorted by node.
typedef ARRAY(Finding *) Waiting;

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

static void place_at(const Waiting *waiting, const cJSON *node, Place place, const Trail *trail) {
    for (size_t i = 0; i < waiting->count; i++) {
        Finding *finding = waiting->items[i];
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

// `place` is NULL for a tree without text.
static void visit(const Waiting *waiting, const cJSON *node, const Place *place,
                  const Trail *trail) {
    const Finding probe = {.node = node}, *key = &probe;
    if (bsearch(&key, waiting->items, waiting->count, sizeof key, by_node))
        place_at(waiting, node, place ? *place : (Place){0}, trail);
    const Place *inner = NULL;
    size_t position = 0, inner_index = 0;
    for (const cJSON *child = node->child; child; child = child->next) {
        size_t index = lazy_index(node, child, position++);
        if (place && (!inner || index < inner_index)) {
            inner = place + 1;
            inner_index = 0;
        }
        for (; inner && inner_index < index; inner_index++)
            inner = place_after(inner);
        visit(waiting, child, inner, &(Trail){trail, child->string, index});
    }
}

static void place_nodes(const Document *document, Findings *findings) {
    Waiting waiting = {0};
    for (size_t i = 0; i < findings->list.count; i++)
        if (findings->list.items[i].node)
            array_push(&waiting, &findings->list.items[i]);
    if (!waiting.count)
        return;
    qsort(waiting.items, waiting.count, sizeof(Finding *), by_node);
    visit(&waiting, document->root, document->places.items, NULL);
    array_free(&waiting);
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

// In the file, a character of a text may be an escape. Those before the fault are ASCII.
static void place_within(const char *text, Finding *finding) {
    const char *at = text + finding->offset;
    if (*at != '"')
        return;
    for (at++; finding->within > 1 && *at != '"' && *at; finding->within--)
        at += *at != '\\' ? 1 : strnlen(at, at[1] == 'u' ? 6 : 2);
    finding->offset = (size_t)(at - text);
}

void document_place(const Document *document, Findings *findings) {
    place_nodes(document, findings);
    for (size_t i = 0; i < findings->list.count && document->text; i++)
        if (findings->list.items[i].node && findings->list.items[i].within)
            place_within(document->text, &findings->list.items[i]);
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
            column = ends ? 1 : column + !text_is_continuation(document->text[at]);
        }
        finding->line = line;
        finding->column = column;
    }
}
