#include "draw/svg.h"

// Coordinates are whole tenths of a pixel, which are short and quick to write.
enum { UNITS_PER_DOT = 50, UNITS_PER_PIXEL = 10 };
enum { COLUMN_UNITS = CELL_WIDTH * UNITS_PER_DOT, ROW_UNITS = CELL_HEIGHT * UNITS_PER_DOT };
// Monospaced letters are 0.6 of their size wide.
enum { FONT_SIZE = COLUMN_UNITS * 10 / 6, BASELINE = ROW_UNITS * 3 / 4 };
// XML parsers refuse very long attributes.
enum { MAX_PIECES = 4000 };
static const double HEAD_LENGTH = 2.8, HEAD_HALF_WIDTH = 1, LEAST_RADIUS = 0.5; // dots

static long units(double dots) {
    return lround(clamp(dots * UNITS_PER_DOT, -1e9, 1e9));
}

static void add_escaped(Text *out, const char *text) {
    for (uint32_t c; (c = text_next(&text));) {
        if (c == '<' || c == '>' || c == '&')
            text_add(out, "%s", c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;");
        else if (c < ' ' || (c >= 0x7f && c < 0xa0) || c == 0xfffe || c == 0xffff ||
                 c == TEXT_INVALID)
            text_add(out, "?");
        else
            text_add_character(out, c);
    }
}

// Ends any open path, and returns the text to go on writing in.
static Text *element(Svg *svg) {
    if (svg->pieces)
        text_add(&svg->text, "\"/>\n");
    svg->pieces = 0;
    return &svg->text;
}

static int stroke_width(Ink ink) {
    if (ink >= INK_INCOMING && ink <= INK_OUTGOING)
        return 24;
    if (ink == INK_MESH)
        return 7;
    return ink_layer(ink) < LAYER_WALL ? 13 : 20;
}

static void draw_line(Pen *pen, Vec from, Vec to, Ink ink, Stroke stroke) {
    Svg *svg = pen->target;
    if (!svg->pieces || svg->pieces >= MAX_PIECES || ink != svg->ink || stroke != svg->stroke) {
        // Paper has hairlines for the mesh, where a terminal needs dots.
        bool dotted = stroke == STROKE_DOTTED && ink != INK_MESH;
        text_add(element(svg), "<path stroke=\"#%06x\" stroke-width=\"%d\"%s d=\"",
                 ink_style(ink).rgb, stroke_width(ink),
                 dotted ? " stroke-dasharray=\"20 55\"" : "");
        svg->ink = ink;
        svg->stroke = stroke;
    }
    if (!svg->pieces++ || units(from.x) != svg->x || units(from.y) != svg->y)
        text_add(&svg->text, "M%ld %ld", units(from.x), units(from.y));
    svg->x = units(to.x);
    svg->y = units(to.y);
    text_add(&svg->text, "L%ld %ld", svg->x, svg->y);
}

static void draw_fill(Pen *pen, const Vec *corners, size_t count, Ink ink) {
    Text *out = element(pen->target);
    text_add(out, "<path fill=\"#%06x\" d=\"M", ink_style(ink).rgb);
    for (size_t i = 0; i < count; i++)
        if (i == 0 || units(corners[i].x) != units(corners[i - 1].x) ||
            units(corners[i].y) != units(corners[i - 1].y))
            text_add(out, "%ld %ld ", units(corners[i].x), units(corners[i].y));
    text_add(out, "Z\"/>\n");
}

static void draw_head(Pen *pen, Vec tip, Vec direction, Ink ink) {
    tip = vec_along(tip, direction, 0.6); // to cover the round end of the shaft
    Vec base = vec_along(tip, direction, -HEAD_LENGTH), side = vec_perp(direction);
    Vec corners[] = {tip, vec_along(base, side, HEAD_HALF_WIDTH),
                     vec_along(base, side, -HEAD_HALF_WIDTH)};
    draw_fill(pen, corners, COUNT_OF(corners), ink);
}

static void draw_disc(Pen *pen, Vec center, double radius, Ink ink, bool filled) {
    Text *out = element(pen->target);
    text_add(out, "<circle cx=\"%ld\" cy=\"%ld\" r=\"%ld\" %s=\"#%06x\" stroke-width=\"%d\"/>\n",
             units(center.x), units(center.y), units(radius > 0 ? radius : LEAST_RADIUS),
             filled ? "fill" : "stroke", ink_style(ink).rgb, stroke_width(ink));
}

static void write_text(Svg *svg, int column, int row, Ink ink, const char *text, bool halo) {
    Text *out = element(svg);
    InkStyle style = ink_style(ink);
    text_add(out, "<text x=\"%d\" y=\"%d\" fill=\"#%06x\"%s%s>", column * COLUMN_UNITS,
             row * ROW_UNITS + BASELINE, style.rgb, style.bold ? " font-weight=\"bold\"" : "",
             halo ? " stroke=\"#fff\" stroke-width=\"40\" paint-order=\"stroke\"" : "");
    add_escaped(out, text);
    text_add(out, "</text>\n");
}

static void draw_text(Pen *pen, int column, int row, const char *text, Ink ink) {
    write_text(pen->target, column, row, ink, text, true);
}

static void end_picture(Svg *svg) {
    if (svg->clipping)
        text_add(element(svg), "</svg>\n");
    svg->clipping = false;
}

Svg svg_start(int columns, int rows, const char *title) {
    Svg svg = {0};
    int width = columns * COLUMN_UNITS, height = rows * ROW_UNITS;
    text_add(&svg.text,
             "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
             "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
             "viewBox=\"0 0 %d %d\" fill=\"none\" fill-rule=\"evenodd\" stroke-linecap=\"round\" "
             "stroke-linejoin=\"round\" font-family=\"DejaVu Sans Mono, Menlo, monospace\" "
             "font-size=\"%d\" xml:space=\"preserve\">\n<title>",
             width / UNITS_PER_PIXEL, height / UNITS_PER_PIXEL, width, height, FONT_SIZE);
    add_escaped(&svg.text, title);
    text_add(&svg.text, "</title>\n<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n", width,
             height);
    return svg;
}

void svg_text(Svg *svg, int column, int row, Ink ink, const char *text) {
    end_picture(svg);
    if (*text)
        write_text(svg, column, row, ink, text, false);
}

Pen svg_pen(Svg *svg, const View *view) {
    static const PenDevice device = {draw_line, draw_head, draw_disc, draw_fill, .text = draw_text};
    Rect area = view->area;
    text_add(element(svg), "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">\n",
             area.column * COLUMN_UNITS, area.row * ROW_UNITS, area.columns * COLUMN_UNITS,
             area.rows * ROW_UNITS);
    svg->clipping = true;
    return pen_start(&device, svg, view);
}

char *svg_finish(Svg *svg) {
    end_picture(svg);
    text_add(element(svg), "</svg>\n");
    return text_take(&svg->text);
}
