// Where an element is drawn: transforms, viewports and clips.
#include <string.h>

#include "import/svg/drawing.h"
#include "import/svg/values.h"

static const Box everywhere = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};

static void apply_transform(const Drawing *drawing, Scope *scope, const Declared *declared) {
    const char *text = declared->values[CSS_TRANSFORM],
               *about = declared->values[CSS_TRANSFORM_ORIGIN];
    Affine map;
    Vec origin = {0, 0};
    if (!text)
        return;
    if (!svg_parse_transform(text, scope->view, &map))
        drawing_error(drawing, scope->element,
                      "'%.60s' is no transform; expected such as translate(10 20) rotate(45)",
                      text);
    else if (about && !svg_parse_origin(about, scope->view, &origin))
        drawing_error(drawing, scope->element, "'%.60s' is no transform-origin", about);
    else if (declared->values[CSS_TRANSFORM_BOX] &&
             !css_says(declared, CSS_TRANSFORM_BOX, "view-box"))
        drawing_error(
            drawing, scope->element,
            "carom cannot follow a transform-box; save the file as plain SVG, without one");
    map = affine_then(affine_then(affine_move(vec_neg(origin)), map), affine_move(origin));
    scope->to_level = affine_then(map, scope->to_level);
}

static void narrow_clip(Scope *scope, Box box) {
    Box clip = scope->clip;
    scope->clip = (Box){{greater(clip.low.x, box.low.x), greater(clip.low.y, box.low.y)},
                        {lesser(clip.high.x, box.high.x), lesser(clip.high.y, box.high.y)}};
}

static Box bounds_of(Contours contours, Box box) {
    for (size_t i = 0; i < contours.count; i++) {
        Box bounds = contour_bounds(&contours.items[i]);
        box = box_include(box_include(box, bounds.low), bounds.high);
    }
    contours_free(&contours);
    return box;
}

static Scope transformed(const Drawing *drawing, Scope scope, const Element *element) {
    Declared declared = css_declared(&drawing->sheet, element);
    scope.element = element;
    apply_transform(drawing, &scope, &declared);
    free(declared.text);
    return scope;
}

// Walls are not cut to a clip, but what lies wholly outside its box is known to be hidden.
static Box clip_bounds(Drawing *drawing, const Scope *scope, const char *reference) {
    const Element *clip = drawing_find(drawing, reference);
    const char *units = clip ? xml_attribute(clip, "clipPathUnits") : NULL;
    if (!clip || (units && strcmp(units, "userSpaceOnUse") != 0))
        return everywhere;
    Scope within = transformed(drawing, *scope, clip);
    Box box = box_empty();
    for (const Element *child = clip->child; child; child = child->next) {
        if (!drawing_claim_copy(drawing, child) || !svg_is_shape(child))
            return everywhere;
        Scope shape = transformed(drawing, within, child);
        box = bounds_of(svg_contours(drawing, &shape, true), box);
    }
    return box;
}

static void apply_clips(Drawing *drawing, Scope *scope, const Declared *declared) {
    bool clipped = declared->values[CSS_CLIP_PATH] && !css_says(declared, CSS_CLIP_PATH, "none");
    if (clipped)
        narrow_clip(scope, clip_bounds(drawing, scope, declared->values[CSS_CLIP_PATH]));
    if (clipped || (declared->values[CSS_MASK] && !css_says(declared, CSS_MASK, "none")))
        drawing_omit(drawing, scope->element, "clips and masks, so that what they cut is whole");
}

// Empty if it has none.
static Box view_box_of(const Drawing *drawing, const Element *element) {
    const char *text = xml_attribute(element, "viewBox");
    Box view = {{0, 0}, {0, 0}};
    if (text && svg_parse_view_box(text, &view))
        return view;
    if (text && *text)
        drawing_error(drawing, element,
                      "viewBox=\"%.60s\" must be x, y, and a width and height above 0", text);
    return box_empty();
}

static void enter_viewport(const Drawing *drawing, Scope *scope, Box port) {
    Box view = view_box_of(drawing, scope->element);
    scope->view = box_size(box_is_empty(view) ? port : view);
    scope->to_level = affine_then(
        box_is_empty(view)
            ? affine_move(port.low)
            : svg_fit_view(view, port, xml_attribute(scope->element, "preserveAspectRatio")),
        scope->to_level);
}

// Of a nested <svg> or a <symbol>. The <use> that shows it has the last word on its size.
static void enter_nested(const Drawing *drawing, Scope *scope, const Declared *declared) {
    Vec view = scope->view;
    Vec low = vec(drawing_length(drawing, scope, "x", view.x, 0),
                  drawing_length(drawing, scope, "y", view.y, 0));
    Vec size = vec(drawing_length(drawing, scope, "width", view.x, view.x),
                   drawing_length(drawing, scope, "height", view.y, view.y));
    if (svg_is(scope->outer->element, "use"))
        size = vec(drawing_length(drawing, scope->outer, "width", view.x, size.x),
                   drawing_length(drawing, scope->outer, "height", view.y, size.y));
    Box port = {low, vec_add(low, size)};
    if (!css_says(declared, CSS_OVERFLOW, "visible") && !css_says(declared, CSS_OVERFLOW, "auto") &&
        size.x > 0 && size.y > 0) {
        Contour frame = contour_of_box(port, vec(0, 0));
        contour_transform(&frame, scope->to_level);
        narrow_clip(scope, contour_bounds(&frame));
        contour_free(&frame);
    }
    enter_viewport(drawing, scope, port);
}

// A size that is not given, or is a percentage of the window, comes from the view box.
static void enter_page(Drawing *drawing, Scope *scope) {
    Box view = view_box_of(drawing, scope->element);
    Vec size = vec(drawing_length(drawing, scope, "width", 0, 0),
                   drawing_length(drawing, scope, "height", 0, 0));
    Vec natural = box_size(view);
    if (!box_is_empty(view) && size.x <= 0)
        size.x = size.y > 0 ? size.y * natural.x / natural.y : natural.x;
    if (!box_is_empty(view) && size.y <= 0)
        size.y = size.x * natural.y / natural.x;
    scope->to_level = (Affine){{1, 0}, {0, -1}, {0, size.y}};
    scope->view = size;
    scope->clip = everywhere;
    if (size.x > 0 && size.y > 0) {
        drawing->sketch->page = (Box){{0, 0}, size};
        scope->clip = box_grow(drawing->sketch->page, 1e-6 * vec_length(size));
    }
}

void scope_frame(Scope *scope, Drawing *drawing, const Declared *declared) {
    const Element *element = scope->element;
    const char *font_size = declared->values[CSS_FONT_SIZE];
    double em;
    if (font_size && svg_parse_length(font_size, scope->em, scope->em, &em))
        scope->em = em;
    if (!scope->outer->element)
        enter_page(drawing, scope);
    apply_transform(drawing, scope, declared);
    if (!scope->outer->element)
        enter_viewport(drawing, scope, (Box){{0, 0}, scope->view});
    else if (svg_is(element, "svg") || svg_is(element, "symbol"))
        enter_nested(drawing, scope, declared);
    else if (svg_is(element, "use"))
        scope->to_level =
            affine_then(affine_move(vec(drawing_length(drawing, scope, "x", scope->view.x, 0),
                                        drawing_length(drawing, scope, "y", scope->view.y, 0))),
                        scope->to_level);
    apply_clips(drawing, scope, declared);
}
