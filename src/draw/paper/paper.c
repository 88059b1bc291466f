#include "base/ascii.h"
#include "base/file.h"
#include "draw/canvas.h"
#include "draw/paper/device.h"

bool paper_format_of(const char *path, PaperFormat *format) {
    static const char *const endings[] = {".svg", ".png", ".pdf", ".gif"};
    const char *ending = path ? file_ending(path) : "";
    *format = PAPER_SVG;
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (ascii_same(ending, endings[i]))
            *format = (PaperFormat)i;
    return !*ending || ascii_same(ending, endings[*format]);
}

const char *paper_missing_package(PaperFormat format) {
    if (format != PAPER_SVG && !HAVE_CAIRO)
        return "libcairo2-dev";
    return format == PAPER_GIF && !HAVE_GIF ? "libgif-dev" : NULL;
}

Paper *paper_open(PaperStyle style, const char *title) {
#if HAVE_CAIRO
    Paper *paper = style.format == PAPER_SVG ? svg_open() : surface_open();
#else
    Paper *paper = svg_open();
#endif
    paper->style = style;
    paper->picture.reporter = style.reporter;
    paper->color = style.dark ? PALETTE_DARK_PAPER : RGB_WHITE;
    paper->title = text_safe(title);
    return paper;
}

void paper_page(Paper *paper, Vec size) {
    paper->size = size;
    paper->device->page(paper);
}

static void write_text(Paper *paper, Vec at, Font font, Ink ink, const Rgb *behind,
                       const char *text) {
    char *safe = text_safe(text);
    Rgb color = palette_color(ink, behind ? *behind : paper->color, palette_text_contrast(ink));
    if (*safe)
        paper->device->text(paper, at, font, color, behind, safe);
    free(safe);
}

static void paint_picture(Pen *pen) {
    Paper *paper = pen->device;
    const Picture *picture = &paper->picture;
    paper->device->picture(paper, picture, paper->corner, paper->dot);
    Rgb floor = palette_area(picture->floor, paper->color);
    const MarkList *texts = &picture->layers[LAYER_TEXT];
    for (size_t i = 0; i < texts->marks.count; i++) {
        const Mark *mark = &texts->marks.items[i];
        Vec baseline = vec_add(mark_nodes(texts, mark)->at, vec(0, CELL_HEIGHT * 0.28));
        Font font = {CELL_WIDTH * paper->dot / MONOSPACED_WIDTH, palette_is_bold(mark->ink), true};
        // Dim text, such as a grid's numbers, gets no halo: halos are most of a PDF's bytes.
        write_text(paper, vec_along(paper->corner, baseline, paper->dot), font, mark->ink,
                   ink_role(mark->ink) == INK_DIM ? NULL : &floor, mark_text(picture, mark));
    }
}

Pen paper_pen(Paper *paper, const View *view, Vec corner, double dot) {
    paper->corner = corner;
    paper->dot = dot;
    Pen pen = pen_start(&paper->picture, view, &paper->scenery);
    pen.keeps_arcs = paper->style.format == PAPER_SVG;
    pen.grain = lesser(pen.grain, 0.5 / (dot * paper_zoom(paper)));
    pen.finish = paint_picture;
    pen.device = paper;
    return pen;
}

void paper_text(Paper *paper, Vec at, Font font, Ink ink, const char *text) {
    write_text(paper, at, font, ink, NULL, text);
}

double paper_text_width(Paper *paper, Font font, const char *text) {
    char *safe = text_safe(text);
    double width = paper->device->text_width(paper, font, safe);
    free(safe);
    return width;
}

int paper_missing_glyphs(const Paper *paper) {
    return paper->missing_glyphs;
}

void paper_rule(Paper *paper, Vec from, Vec to, double width, Ink ink) {
    Rect page = {0, 0, (int)ceil(paper->size.x / CELL_WIDTH),
                 (int)ceil(paper->size.y / CELL_HEIGHT)};
    View view = {page, .scale = 1};
    Pen pen = paper_pen(paper, &view, vec(0, 0), 1);
    Vec ends[] = {view_from_dots(&view, from), view_from_dots(&view, to)};
    pen_band(&pen, &(Outline){.points = {ends, 2, 2}}, width, ink);
    pen_finish(&pen);
}

Text paper_close(Paper *paper) {
    paper->device->close(paper);
    Text bytes = paper->bytes;
    picture_free(&paper->picture);
    scenery_free(&paper->scenery);
    free(paper->title);
    free(paper);
    return bytes;
}
