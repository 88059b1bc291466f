#include "draw/teach/sheet.h"

#include "draw/canvas.h"
#include "draw/palette.h"
#include "draw/teach/reflection.h"

enum { MARGIN = 2, TOP_ROWS = 3, PAGE_COLUMNS = 100, PAGE_ROWS = 56 };
enum { TEXT_COLUMNS = 40, DIAGRAM_COLUMNS = 66, DIAGRAM_ROWS = 30 };

// A sheet is laid out in character cells, with so many points to a dot.
static const double DOT = 5;

static Vec cell_corner(double column, double row) {
    return vec(column * CELL_WIDTH * DOT, row * CELL_HEIGHT * DOT);
}

static void write_line(Paper *paper, int column, int row, Ink ink, const char *text) {
    Font font = {CELL_WIDTH * DOT / MONOSPACED_WIDTH, palette_is_bold(ink), true};
    paper_text(paper, cell_corner(column, row + 0.75), font, ink, text);
}

static int most(int a, int b) {
    return a > b ? a : b;
}

// The title, the picture in its area, and any lines beside that, or below a wide one.
static void compose(Paper *paper, const Diagram *diagram, const char *title, Rect area,
                    const Notes *lines, int text_rows) {
    bool below = diagram->ops->wide;
    int right = area.column + area.columns + MARGIN, bottom = area.row + area.rows;
    int text_column = below ? MARGIN : right, text_row = below ? bottom + 1 : TOP_ROWS;
    int columns = right + (lines->count && !below ? TEXT_COLUMNS + MARGIN : 0);
    paper_page(paper, cell_corner(columns, most(bottom, text_row + text_rows) + 1));
    View view;
    view_fit(&view, area, diagram->ops->bounds(diagram));
    Pen pen = paper_pen(paper, &view, cell_corner(area.column, area.row), DOT);
    diagram->ops->draw(diagram, &pen);
    pen_finish(&pen);

    const char *rest;
    char *heading =
        text_format("%.*s", (int)canvas_wrap(title, columns - 2 * MARGIN, &rest), title);
    write_line(paper, MARGIN, 1, INK_TITLE, heading);
    free(heading);
    for (size_t i = 0; i < lines->count; i++)
        write_line(paper, text_column, text_row + (int)i, lines->items[i].ink,
                   lines->items[i].text);
}

// As wide as the page, and as high as the picture then needs.
static Rect full_width(const Diagram *diagram) {
    Vec size = box_size(diagram->ops->bounds(diagram));
    double rows =
        size.x > 0 ? size.y / size.x * PAGE_COLUMNS * CELL_WIDTH / CELL_HEIGHT : PAGE_ROWS;
    return (Rect){MARGIN, TOP_ROWS, PAGE_COLUMNS, (int)clamp(rows + 1, 4, PAGE_ROWS)};
}

void sheet_picture(Paper *paper, const Diagram *diagram, const char *title) {
    Caption caption = diagram_caption(diagram);
    char *heading = text_format("%s%s%s", title, caption.results.count ? " · " : "",
                                caption.results.count ? caption.results.items[0].text : "");
    compose(paper, diagram, heading, full_width(diagram), &(Notes){0}, 0);
    free(heading);
    caption_free(&caption);
}

// Frees the page.
static Notes wrap_page(const Diagram *diagram, Notes *page) {
    Notes lines = notes_wrap(page, diagram->ops->wide ? PAGE_COLUMNS : TEXT_COLUMNS, false);
    notes_free(page);
    return lines;
}

// Frees the lines.
static void with_lines(Paper *paper, const Diagram *diagram, const char *title, Notes lines,
                       int least_rows) {
    Rect area = diagram->ops->wide ? full_width(diagram)
                                   : (Rect){MARGIN, TOP_ROWS, DIAGRAM_COLUMNS, DIAGRAM_ROWS};
    compose(paper, diagram, title, area, &lines, most((int)lines.count, least_rows));
    notes_free(&lines);
}

static Notes caption_lines(const Diagram *diagram) {
    Caption caption = diagram_caption(diagram);
    Notes page = caption_page(&caption, diagram);
    notes_append(&page, &caption.results);
    caption_free(&caption);
    return wrap_page(diagram, &page);
}

void sheet_diagram(Paper *paper, Diagram *diagram, const char *title) {
    diagram->to_scale = true;
    with_lines(paper, diagram, title, caption_lines(diagram), 0);
}

void sheet_stages(Paper *paper, Diagram *diagram, const char *title) {
    diagram->to_scale = true;
    int last = diagram->stage, rows = 0;
    for (diagram->stage = 0; diagram->stage <= last; diagram->stage++) {
        Notes lines = caption_lines(diagram);
        rows = most(rows, (int)lines.count);
        notes_free(&lines);
    }
    for (int stage = 0; stage <= last; stage++) {
        diagram_go_to(diagram, stage);
        with_lines(paper, diagram, title, caption_lines(diagram), rows);
    }
}

void sheet_worksheet(Paper *paper, Diagram *diagram, const char *title) {
    diagram->to_scale = true;
    const Bounce *bounce = reflection_diagram_bounce(diagram);
    Caption given = {0};
    reflection_explain(bounce, STAGE_GIVEN, true, &given);
    Notes page = {0};
    notes_append(&page, &given.working);
    notes_append(&page, &given.why);
    notes_add(&page, INK_TEXT, "Work it out, and draw each arrow.");
    reflection_blanks(bounce, (Stage)diagram->stage, &page);
    caption_free(&given);
    with_lines(paper, diagram, title, wrap_page(diagram, &page), 0);
}
