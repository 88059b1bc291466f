#include "import/svg/drawing.h"

#include <string.h>

#include "import/svg/values.h"

enum { MAX_COPIES = 1000000 };

// Programs choose their own prefixes for namespaces.
static bool has_local_name(const char *whole, const char *name) {
    const char *colon = strchr(whole, ':');
    return strcmp(colon ? colon + 1 : whole, name) == 0;
}

bool svg_is(const Element *element, const char *name) {
    return has_local_name(element->name, name);
}

static const char *prefixed_attribute(const Element *element, const char *name) {
    for (const char **pair = element->attributes; *pair; pair += 2)
        if (strchr(pair[0], ':') && has_local_name(pair[0], name))
            return pair[1];
    return NULL;
}

static void gather(Drawing *drawing, const Element *element) {
    for (; element; element = element->next) {
        if (xml_attribute(element, "id"))
            array_push(&drawing->anchors, (Anchor){xml_attribute(element, "id"), element});
        if (svg_is(element, "style"))
            css_add_sheet(&drawing->sheet, drawing->sketch, element);
        gather(drawing, element->child);
    }
}

static int by_id(const void *a, const void *b) {
    return strcmp(((const Anchor *)a)->id, ((const Anchor *)b)->id);
}

static int by_id_and_place(const void *a, const void *b) {
    size_t first = ((const Anchor *)a)->element->offset,
           second = ((const Anchor *)b)->element->offset;
    return by_id(a, b) ? by_id(a, b) : (first > second) - (first < second);
}

// Of elements with the same ID, the first counts.
void drawing_index(Drawing *drawing, const Element *root) {
    gather(drawing, root);
    css_index(&drawing->sheet);
    Anchor *anchors = drawing->anchors.items;
    if (!anchors)
        return;
    qsort(anchors, drawing->anchors.count, sizeof *anchors, by_id_and_place);
    size_t kept = 1;
    for (size_t i = 1; i < drawing->anchors.count; i++)
        if (by_id(&anchors[i], &anchors[kept - 1]) != 0)
            anchors[kept++] = anchors[i];
    drawing->anchors.count = kept;
}

const Element *drawing_find(const Drawing *drawing, const char *reference) {
    reference += strspn(reference, SVG_BLANKS);
    bool url = strncmp(reference, "url(", 4) == 0;
    reference += url ? 4 + strspn(reference + 4, SVG_BLANKS "'\"") : 0;
    if (*reference++ != '#' || !drawing->anchors.count)
        return NULL;
    char *id = text_format("%.*s", (int)strcspn(reference, url ? ")'\"" : ""), reference);
    const Anchor *anchor = bsearch(&(Anchor){.id = id}, drawing->anchors.items,
                                   drawing->anchors.count, sizeof *anchor, by_id);
    free(id);
    return anchor ? anchor->element : NULL;
}

const char *drawing_link(const Element *element) {
    const char *link = xml_attribute(element, "href");
    return link ? link : prefixed_attribute(element, "href");
}

const char *drawing_title(const Element *element) {
    const Element *child = element->child;
    while (child && !svg_is(child, "title"))
        child = child->next;
    return child ? child->text : NULL;
}

// Inkscape, Illustrator and Affinity each keep a name apart from the ID, which is often made up.
const char *drawing_name(const Element *element) {
    const char *names[] = {prefixed_attribute(element, "label"), drawing_title(element),
                           xml_attribute(element, "data-name"), xml_attribute(element, "serif:id"),
                           xml_attribute(element, "id")};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (names[i] && *names[i])
            return names[i];
    return NULL;
}

void drawing_error(const Drawing *drawing, const Element *element, const char *format, ...) {
    if (sketch_failed(drawing->sketch))
        return;
    va_list values;
    va_start(values, format);
    xml_place(findings_vadd(drawing->sketch->findings, SEVERITY_ERROR, format, values), element);
    va_end(values);
}

void drawing_omit(const Drawing *drawing, const Element *element, const char *what) {
    xml_place(sketch_omit(drawing->sketch, NULL, what, drawing_name(element)), element);
}

double drawing_length(const Drawing *drawing, const Scope *scope, const char *name, double whole,
                      double absent) {
    const char *text = xml_attribute(scope->element, name);
    double length;
    if (!text || !*text || strcmp(text, "auto") == 0)
        return absent;
    if (svg_parse_length(text, whole, scope->em, &length))
        return length;
    drawing_error(drawing, scope->element,
                  "%s=\"%.40s\" is no length; expected one such as 12.5, 3mm or 50%%", name, text);
    return absent;
}

bool drawing_claim_copy(Drawing *drawing, const Element *element) {
    for (const char **text = element->attributes; *text; text++)
        drawing->copied_bytes += strlen(*text);
    if (++drawing->copies > MAX_COPIES || drawing->copied_bytes > DOCUMENT_MAX_BYTES)
        drawing_error(drawing, element,
                      "what <use> and clips repeat passes the limit of %s elements or %d MiB",
                      text_count(MAX_COPIES).text, DOCUMENT_MAX_BYTES >> 20);
    return !sketch_failed(drawing->sketch);
}
