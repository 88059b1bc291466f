// The outlines of SVG's basic shapes and paths.
#include <string.h>

#include "import/svg/drawing.h"
#include "import/svg/values.h"

typedef struct {
    const Drawing *drawing;
    const Scope *scope;
    bool filled;
    Contours contours;
} Tracing;

static Vec pair(const Tracing *tracing, const char *x, const char *y, double absent) {
    const Scope *scope = tracing->scope;
    return vec(drawing_length(tracing->drawing, scope, x, scope->view.x, absent),
               drawing_length(tracing->drawing, scope, y, scope->view.y, absent));
}

// One that is not given is as the other.
static Vec radii_of(const Tracing *tracing) {
    Vec radii = pair(tracing, "rx", "ry", -1);
    return vec(radii.x < 0 ? radii.y : radii.x, radii.y < 0 ? radii.x : radii.y);
}

static void trace_rect(Tracing *tracing) {
    Vec low = pair(tracing, "x", "y", 0), size = pair(tracing, "width", "height", 0);
    Vec radii = radii_of(tracing);
    if (size.x <= 0 || size.y <= 0)
        return;
    // It is made at the origin, where a corner of half its size is exactly that.
    Contour contour = contour_of_box((Box){{0, 0}, size},
                                     vec(lesser(radii.x, size.x / 2), lesser(radii.y, size.y / 2)));
    contour_transform(&contour, affine_move(low));
    array_push(&tracing->contours, contour);
}

static void add_ellipse(Tracing *tracing, Vec radii) {
    if (radii.x > 0 && radii.y > 0)
        array_push(&tracing->contours, contour_of_ellipse(pair(tracing, "cx", "cy", 0), radii));
}

static void trace_circle(Tracing *tracing) {
    double whole = vec_length(tracing->scope->view) / M_SQRT2;
    double radius = drawing_length(tracing->drawing, tracing->scope, "r", whole, 0);
    add_ellipse(tracing, vec(radius, radius));
}

static void trace_ellipse(Tracing *tracing) {
    add_ellipse(tracing, radii_of(tracing));
}

static void trace_line(Tracing *tracing) {
    Points points = {0};
    array_push(&points, pair(tracing, "x1", "y1", 0));
    array_push(&points, pair(tracing, "x2", "y2", 0));
    array_push(&tracing->contours, contour_of_points(points, false));
}

static void trace_points(Tracing *tracing) {
    const Element *element = tracing->scope->element;
    const char *at = xml_attribute(element, "points");
    PathData path = {0};
    while (at && *(at += strspn(at, SVG_BLANKS))) {
        PathStep step = {.verb = path.count ? PATH_LINE : PATH_MOVE};
        if (!svg_read_number(&at, &step.to.x) || !svg_read_number(&at, &step.to.y)) {
            drawing_error(tracing->drawing, element, "point %zu of 'points' is not two numbers",
                          path.count + 1);
            break;
        }
        if (path.count > PATH_MAX_STEPS) {
            sketch_refuse_segments(tracing->drawing->sketch);
            break;
        }
        array_push(&path, step);
    }
    contours_add_path(&tracing->contours, &path, tracing->filled || svg_is(element, "polygon"));
    array_free(&path);
}

static void trace_path(Tracing *tracing) {
    const char *text = xml_attribute(tracing->scope->element, "d");
    PathData path = {0};
    PathError error;
    if (text && strcmp(text, "none") != 0 && !path_data_parse(text, &path, &error))
        drawing_error(tracing->drawing, tracing->scope->element, "at character %zu of 'd': %s",
                      error.column, error.message);
    else
        contours_add_path(&tracing->contours, &path, tracing->filled);
    array_free(&path);
}

typedef void Tracer(Tracing *tracing);

static Tracer *tracer_of(const Element *element) {
    static const struct {
        const char *name;
        Tracer *trace;
    } shapes[] = {{"path", trace_path},       {"rect", trace_rect}, {"circle", trace_circle},
                  {"ellipse", trace_ellipse}, {"line", trace_line}, {"polyline", trace_points},
                  {"polygon", trace_points}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++)
        if (svg_is(element, shapes[i].name))
            return shapes[i].trace;
    return NULL;
}

bool svg_is_shape(const Element *element) {
    return tracer_of(element);
}

Contours svg_contours(const Drawing *drawing, const Scope *scope, bool filled) {
    Tracing tracing = {drawing, scope, .filled = filled};
    tracer_of(scope->element)(&tracing);
    for (size_t i = 0; i < tracing.contours.count; i++)
        contour_transform(&tracing.contours.items[i], scope->to_level);
    return tracing.contours;
}
