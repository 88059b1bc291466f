#include "draw/teach/sheet.h"

#include "draw/canvas.h"
#include "draw/svg.h"
#include "draw/teach/reflection.h"

enum { MARGIN = 2, TOP_ROWS = 3, PAGE_COLUMNS = 100, PAGE_ROWS = 56 };
enum { TEXT_COLUMNS = 40, DIAGRAM_COLUMNS = 66, DIAGRAM_ROWS = 30 };

static int most(int a, int b) {
    return a > b ? a : b;
}

// The title, the picture in its area, and any lines beside that, or below a wide one.
static char *compose(const Diagram *diagram, const char *title, Rect area, const Notes *lines) {
    bool below = diagram->ops->wide;
    int right = area.column + area.columns + MARGIN, bottom = area.row + area.rows;
    int text_column = below ? MARGIN : right, text_row = below ? bottom + 1 : TOP_ROWS;
    int columns = right + (lines->count && !below ? TEXT_COLUMNS + MARGIN : 0);
    Svg svg = svg_start(columns, most(bottom, text_row + (int)lines->count) + 1, title);
    View view;
    view_fit(&view, area, diagram->ops->bounds(diagram));
    Pen pen = svg_pen(&svg, &view);
    diagram->ops->draw(diagram, &pen);
    pen_finish(&pen);

    const char *rest;
    char *heading =
        text_format("%.*s", (int)canvas_wrap(title, columns - 2 * MARGIN, &rest), title);
    svg_text(&svg, MARGIN, 1, INK_TITLE, heading);
    free(heading);
    for (size_t i = 0; i < lines->count; i++)
        svg_text(&svg, text_column, text_row + (int)i, lines->items[i].ink, lines->items[i].text);
    return svg_finish(&svg);
}

// As wide as the page, and as high as the picture then needs.
static Rect full_width(const Diagram *diagram) {
    Vec size = box_size(diagram->ops->bounds(diagram));
    double rows =
        size.x > 0 ? size.y / size.x * PAGE_COLUMNS * CELL_WIDTH / CELL_HEIGHT : PAGE_ROWS;
    return (Rect){MARGIN, TOP_ROWS, PAGE_COLUMNS, (int)clamp(rows + 1, 4, PAGE_ROWS)};
}

char *sheet_picture(const Diagram *diagram, const char *title) {
    Caption caption = diagram_caption(diagram);
    char *heading = text_format("%s%s%s", title, caption.ledger.count ? " · " : "",
                                caption.ledger.count ? caption.ledger.items[0].text : "");
    char *svg = compose(diagram, heading, full_width(diagram), &(Notes){0});
    free(heading);
    caption_free(&caption);
    return svg;
}

// Frees the page.
static char *with_page(const Diagram *diagram, const char *title, Notes *page) {
    bool wide = diagram->ops->wide;
    Rect area =
        wide ? full_width(diagram) : (Rect){MARGIN, TOP_ROWS, DIAGRAM_COLUMNS, DIAGRAM_ROWS};
    Notes lines = notes_wrap(page, wide ? PAGE_COLUMNS : TEXT_COLUMNS, false);
    char *svg = compose(diagram, title, area, &lines);
    notes_free(&lines);
    notes_free(page);
    return svg;
}

char *sheet_diagram(const Diagram *diagram, const char *title) {
    Caption caption = diagram_caption(diagram);
    Notes page = caption_page(&caption, diagram);
    notes_append(&page, &caption.ledger);
    caption_free(&caption);
    return with_page(diagram, title, &page);
}

char *sheet_worksheet(const Diagram *diagram, const char *title) {
    const Bounce *bounce = reflection_diagram_bounce(diagram);
    Caption given = {0};
    reflection_explain(bounce, STAGE_GIVEN, &given);
    Notes page = {0};
    notes_append(&page, &given.working);
    notes_append(&page, &given.why);
    notes_add(&page, INK_TEXT, "Work it out, and draw each arrow.");
    reflection_blanks(bounce, (Stage)diagram->stage, &page);
    caption_free(&given);
    return with_page(diagram, title, &page);
}
