// SVG, which needs no library, and keeps arcs as arcs and text as text.
#include "draw/canvas.h"
#include "draw/paper/device.h"

// Coordinates are whole numbers of these units, which are short and quick to write.
enum { UNITS_PER_DOT = 50, UNITS_PER_POINT = 10 };

typedef struct {
    Paper paper;
    Text body;
    double top; // of the page
    Vec size;   // of all pages
} Svg;

static long dot_units(double dots) {
    return lround(clamp(dots * UNITS_PER_DOT, -1e9, 1e9));
}

static long point_units(double points) {
    return lround(points * UNITS_PER_POINT);
}

static void add_escaped(Text *out, const char *text) {
    for (uint32_t c; (c = text_next(&text));) {
        if (c == '<' || c == '>' || c == '&')
            text_add(out, "%s", c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;");
        else
            text_add_character(out, c == 0xfffe || c == 0xffff ? '?' : c);
    }
}

// In parts of less than half a turn, since SVG knows an arc only by its ends.
static void add_arc(Text *out, const Arc *arc) {
    int parts = (int)ceil(fabs(arc->sweep) / 120);
    for (int part = 1; part <= parts; part++) {
        Vec end = arc_point(arc, (double)part / parts);
        text_add(out, "A%ld %ld %.6g 0 %d %ld %ld", dot_units(arc->ellipse.radii.x),
                 dot_units(arc->ellipse.radii.y), vec_degrees(arc->ellipse.axis) + 0.0,
                 arc->sweep > 0, dot_units(end.x), dot_units(end.y));
    }
}

static void add_path(Text *out, const Picture *picture, const Mark *mark, const Node *nodes) {
    text_add(out, " d=\"");
    for (const Node *node = nodes; node < nodes + mark->count; node++) {
        if (node->step >= 0)
            add_arc(out, &picture->arcs.items[node->step]);
        else
            text_add(out, "%c%ld %ld%s", node->step == STEP_MOVE ? 'M' : 'L', dot_units(node->at.x),
                     dot_units(node->at.y), mark->kind == MARK_DOTS ? "h0" : "");
    }
    text_add(out, "\"/>\n");
}

static void add_circle(Text *out, Vec center, double radius, Rgb color) {
    text_add(out, "<circle cx=\"%ld\" cy=\"%ld\" r=\"%ld\" fill=\"#%06x\"/>\n", dot_units(center.x),
             dot_units(center.y), dot_units(radius), color);
}

static void add_mark(Svg *svg, const Picture *picture, const Mark *mark, const Node *nodes) {
    Text *out = &svg->body;
    Rgb color = mark_color(picture, mark, svg->paper.color);
    if (mark->kind == MARK_DISC || mark->kind == MARK_BALL) {
        add_circle(out, nodes->at, mark->size, color);
        if (mark->count > 1)
            add_circle(out, nodes[1].at, mark->size / 4, rgb_readable(color, color, 3));
        return;
    }
    if (mark->kind == MARK_AREA || mark->kind == MARK_HEAD)
        text_add(out, "<path fill=\"#%06x\"", color);
    else
        text_add(out, "<path stroke=\"#%06x\" stroke-width=\"%ld\"", color,
                 dot_units(mark->size * (mark->kind == MARK_DOTS ? 2 : 1)));
    Vec dashes = mark_dashes(mark);
    if (dashes.x > 0)
        text_add(out, " stroke-dasharray=\"%ld %ld\"", dot_units(dashes.x), dot_units(dashes.y));
    if (mark->opacity < 1)
        text_add(out, " opacity=\"%.2f\"", mark->opacity);
    add_path(out, picture, mark, nodes);
}

static void add_picture(Paper *paper, const Picture *picture, Vec corner, double dot) {
    Svg *svg = (Svg *)paper;
    Vec size = view_size(&picture->view);
    text_add(&svg->body,
             "<svg x=\"%ld\" y=\"%ld\" width=\"%ld\" height=\"%ld\" viewBox=\"0 0 %ld %ld\">\n",
             point_units(corner.x), point_units(svg->top + corner.y), point_units(size.x * dot),
             point_units(size.y * dot), dot_units(size.x), dot_units(size.y));
    for (const MarkList *list = picture->layers; list < &picture->layers[LAYER_TEXT]; list++)
        for (size_t i = 0; i < list->marks.count; i++) {
            const Mark *mark = &list->marks.items[i];
            picture_report(picture, list, mark);
            add_mark(svg, picture, mark, mark_nodes(list, mark));
        }
    text_add(&svg->body, "</svg>\n");
}

static void add_text(Paper *paper, Vec at, Font font, Rgb color, const Rgb *behind,
                     const char *text) {
    Svg *svg = (Svg *)paper;
    Text *out = &svg->body;
    text_add(out, "<text x=\"%ld\" y=\"%ld\" font-size=\"%ld\" fill=\"#%06x\"%s%s",
             point_units(at.x), point_units(svg->top + at.y), point_units(font.size), color,
             font.bold ? " font-weight=\"bold\"" : "",
             font.monospaced ? "" : " font-family=\"DejaVu Sans, Verdana, sans-serif\"");
    if (behind)
        text_add(out, " stroke=\"#%06x\" stroke-width=\"%ld\" paint-order=\"stroke\"", *behind,
                 point_units(font.size / 4));
    text_add(out, ">");
    add_escaped(out, text);
    text_add(out, "</text>\n");
}

// The viewer chooses the font, so this is only an estimate.
static double text_width(Paper *paper, Font font, const char *text) {
    (void)paper;
    return canvas_text_width(text) * font.size *
           (font.monospaced || font.bold ? MONOSPACED_WIDTH : 0.53);
}

static void add_page(Paper *paper) {
    Svg *svg = (Svg *)paper;
    svg->top = svg->size.y;
    svg->size = vec(greater(svg->size.x, paper->size.x), svg->top + paper->size.y);
}

static void finish(Paper *paper) {
    Svg *svg = (Svg *)paper;
    Text *out = &paper->bytes;
    long width = point_units(svg->size.x), height = point_units(svg->size.y);
    text_add(out,
             "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
             "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
             "viewBox=\"0 0 %ld %ld\" fill=\"none\" fill-rule=\"evenodd\" stroke-linecap=\"round\" "
             "stroke-linejoin=\"round\" font-family=\"DejaVu Sans Mono, Menlo, monospace\" "
             "xml:space=\"preserve\">\n<title>",
             svg->size.x * paper_zoom(paper), svg->size.y * paper_zoom(paper), width, height);
    add_escaped(out, paper->title);
    text_add(out, "</title>\n<rect width=\"%ld\" height=\"%ld\" fill=\"#%06x\"/>\n", width, height,
             paper->color);
    if (svg->body.count)
        text_add_bytes(out, svg->body.items, svg->body.count);
    text_add(out, "</svg>\n");
    array_free(&svg->body);
}

Paper *svg_open(void) {
    static const PaperDevice device = {add_page, add_picture, add_text, text_width, finish};
    Svg *svg = memory_new(1, sizeof *svg);
    svg->paper.device = &device;
    return &svg->paper;
}
