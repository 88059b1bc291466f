// Walks the tree of elements as a renderer would, and adds each shape that shows.
#include <string.h>

#include "import/svg/drawing.h"
#include "import/svg/svg.h"
#include "import/svg/values.h"
#include "level/json.h"

#define HIDDEN "shapes and groups that are hidden"

static void visit(Drawing *drawing, const Scope *outer, const Element *element);

// ---- Shapes ----

static bool overlap(Box a, Box b) {
    return !(a.low.x > b.high.x || b.low.x > a.high.x || a.low.y > b.high.y || b.low.y > a.high.y);
}

static void set_name(cJSON *keys, const char *name) {
    char *safe = text_safe(name + strspn(name, SVG_BLANKS));
    for (size_t length = strlen(safe); length && safe[length - 1] == ' ';)
        safe[--length] = 0;
    json_set(keys, "name", cJSON_CreateString(safe));
    free(safe);
}

static Feature feature_of(const Scope *scope, bool stroked, bool filled) {
    cJSON *keys = cJSON_CreateObject();
    if (scope->name)
        set_name(keys, scope->name);
    paint_write(stroked ? scope->stroke : scope->fill, scope, keys, "color");
    if (filled)
        paint_write(scope->fill, scope, keys, "fill");
    return (Feature){keys, .inside = filled ? INSIDE_PAINT : INSIDE_EMPTY,
                     .even_odd = scope->even_odd};
}

// Returns why not, if none of it shows.
static const char *add_contours(Drawing *drawing, const Scope *scope, Contours contours,
                                bool stroked) {
    const char *why_not = "shapes of no size";
    Sketch *sketch = drawing->sketch;
    size_t before = sketch->contours.count;
    for (size_t i = 0; i < contours.count; i++) {
        Contour *contour = &contours.items[i];
        Box box = contour_bounds(contour);
        bool sized = box_diagonal(box) != 0 && (stroked || contour->closed);
        if (sized && !overlap(box, scope->clip))
            why_not = "shapes that are off the page or clipped away";
        if (sized && overlap(box, scope->clip))
            sketch_add(sketch, NULL, *contour);
        else
            contour_free(contour);
    }
    array_free(&contours);
    return sketch->contours.count > before || sketch_failed(sketch) ? NULL : why_not;
}

// A wall follows the middle of a stroke, or the edge of a fill.
static void add_shape(Drawing *drawing, const Scope *scope) {
    const Element *element = scope->element;
    bool stroked = paint_shows(scope->stroke) && !scope->widthless;
    bool filled = paint_shows(scope->fill) && !svg_is(element, "line");
    // An open line that is only filled because nobody said otherwise is still meant as a line.
    bool closes = filled && (scope->fill.stated || !stroked);
    const char *why_not = !scope->wanted      ? "shapes outside the layer that was asked for"
                          : scope->invisible  ? HIDDEN
                          : stroked || filled ? NULL
                                              : "shapes with neither fill nor stroke";
    if (!why_not) {
        sketch_begin(drawing->sketch, feature_of(scope, stroked, filled));
        why_not = add_contours(drawing, scope, svg_contours(drawing, scope, closes), stroked);
    }
    if (why_not)
        drawing_omit(drawing, element, why_not);
    if (!why_not && scope->marked)
        drawing_omit(drawing, element, "markers, such as arrowheads");
    if (!why_not && stroked && scope->dashed)
        drawing_omit(drawing, element, "the gaps in dashed lines");
}

// ---- Structure ----

static void add_use(Drawing *drawing, Scope *scope) {
    const Element *use = scope->element;
    const char *link = drawing_link(use);
    const Element *target = link ? drawing_find(drawing, link) : NULL;
    if (!target) {
        xml_place(sketch_omit(drawing->sketch, NULL, "uses of what is not in this file", link),
                  use);
        return;
    }
    for (const Scope *outer = scope; outer; outer = outer->outer)
        if (outer->element == target)
            drawing_error(drawing, use,
                          "this <use> is part of '%.60s', which it repeats without end", link);
    scope->copied = true;
    scope->name_fixed |= drawing_name(use) != NULL;
    visit(drawing, scope, target);
}

// A <switch> shows only its first child that asks for nothing special.
static void add_children(Drawing *drawing, const Scope *scope) {
    bool choice = svg_is(scope->element, "switch");
    for (const Element *child = scope->element->child; child; child = child->next) {
        const char *language = xml_attribute(child, "systemLanguage");
        if (xml_attribute(child, "requiredExtensions") || (language && !strstr(language, "en"))) {
            drawing_omit(drawing, child, "elements for other programs or languages");
            continue;
        }
        visit(drawing, scope, child);
        if (choice && !svg_is(child, "title") && !svg_is(child, "desc"))
            break;
    }
}

static bool is_viewport(const Scope *outer, const Element *element) {
    return svg_is(element, "svg") || (svg_is(element, "symbol") && svg_is(outer->element, "use"));
}

static bool is_hidden(const Declared *declared) {
    double opacity;
    const char *text = declared->values[CSS_OPACITY];
    return css_says(declared, CSS_DISPLAY, "none") ||
           (text && svg_parse_length(text, 1, 1, &opacity) && opacity <= 0);
}

static void add_element(Drawing *drawing, Scope *scope, const Declared *declared) {
    const Element *element = scope->element;
    scope_frame(scope, drawing, declared);
    scope_paint(scope, drawing, declared);
    if (vec_cross(scope->to_level.x, scope->to_level.y) == 0)
        drawing_omit(drawing, element, "shapes of no size");
    else if (svg_is_shape(element))
        add_shape(drawing, scope);
    else if (svg_is(element, "use"))
        add_use(drawing, scope);
    else
        add_children(drawing, scope);
}

static Scope scope_within(Drawing *drawing, const Scope *outer, const Element *element) {
    Scope scope = *outer;
    scope.outer = outer;
    scope.element = element;
    scope.depth++;
    const char *name = outer->element ? drawing_name(element) : NULL,
               *id = xml_attribute(element, "id");
    if (name && !outer->name_fixed)
        scope.name = name;
    scope.name_fixed &= svg_is(element, "use");
    if (drawing->layer &&
        ((name && strcmp(name, drawing->layer) == 0) || (id && strcmp(id, drawing->layer) == 0)))
        scope.wanted = drawing->found = true;
    return scope;
}

// Definitions, and the elements of editors, are not drawn where they stand.
static void visit(Drawing *drawing, const Scope *outer, const Element *element) {
    if (sketch_failed(drawing->sketch) || (outer->copied && !drawing_claim_copy(drawing, element)))
        return;
    if (svg_is(element, "text") || svg_is(element, "flowRoot"))
        drawing_omit(drawing, element, "texts, until they are turned into paths");
    else if (svg_is(element, "image") || svg_is(element, "foreignObject"))
        drawing_omit(drawing, element, "images");
    if (!svg_is_shape(element) && !svg_is(element, "g") && !svg_is(element, "use") &&
        !svg_is(element, "a") && !svg_is(element, "switch") && !is_viewport(outer, element))
        return;
    Scope scope = scope_within(drawing, outer, element);
    Declared declared = css_declared(&drawing->sheet, element);
    if (scope.depth > XML_MAX_DEPTH)
        drawing_error(drawing, element, "through <use>, elements nest deeper than the limit of %d",
                      XML_MAX_DEPTH);
    else if (is_hidden(&declared))
        drawing_omit(drawing, element, HIDDEN);
    else
        add_element(drawing, &scope, &declared);
    free(declared.text);
}

static void refuse_layer(Sketch *sketch, const Element *root, const char *layer) {
    Text names = {0};
    for (const Element *child = root->child; child && names.count < 600; child = child->next)
        if (svg_is(child, "g") && drawing_name(child))
            text_add(&names, "%s'%.60s'", names.count ? ", " : "", drawing_name(child));
    sketch_error(sketch, NULL, "no layer or group is called '%.60s'; the drawing has %s", layer,
                 names.count ? names.items : "none");
    array_free(&names);
}

void svg_sketch(Sketch *sketch, const Element *root, const char *layer) {
    Drawing drawing = {.sketch = sketch, .layer = layer};
    drawing_index(&drawing, root);
    if (drawing_title(root))
        set_name(sketch->keys, drawing_title(root));
    Scope window = {
        .wanted = !layer, .em = SVG_EM, .fill.kind = PAINT_PLAIN, .color.kind = PAINT_PLAIN};
    visit(&drawing, &window, root);
    if (layer && !drawing.found && !sketch_failed(sketch))
        refuse_layer(sketch, root, layer);
    css_free(&drawing.sheet);
    array_free(&drawing.anchors);
}
