#include "draw/teach/handout.h"

#include "draw/teach/problem_diagram.h"

// Lengths are in points.
static const double MARGIN = 40, HEADER = 34, FOOTER = 10, INDENT = 22, GAP = 12;
static const double SQUARE = 72 / 25.4 * 5, DOT = 2.3, WRITING_LINE = 24;
static const Rect GRID = {0, 0, 50, 19};
static const Font NAME = {.size = 14, .bold = true}, TEXT = {.size = 10}, STEPS = {.size = 8},
                  SMALL = {.size = 7.5};
static const double LEADING = 1.35;
enum { BLOCKS_ON_A_PAGE = 3, STEP_COLUMNS = 54 };

typedef struct {
    Paper *paper;
    const Handout *handout;
    int pages;
    double top; // of what comes next
} Printer;

static double right_edge(const Printer *printer) {
    return printer->handout->page.x - MARGIN;
}

static void write_right(Printer *printer, double baseline, Font font, Ink ink, const char *text) {
    paper_text(printer->paper,
               vec(right_edge(printer) - paper_text_width(printer->paper, font, text), baseline),
               font, ink, text);
}

static void begin_page(Printer *printer) {
    const Handout *handout = printer->handout;
    double baseline = MARGIN + NAME.size, room = (right_edge(printer) - MARGIN) * 0.7;
    paper_page(printer->paper, handout->page);
    if (handout->student) {
        Font font = NAME; // a long name is set smaller, and never cut
        font.size *= lesser(1, room / paper_text_width(printer->paper, font, handout->student));
        paper_text(printer->paper, vec(MARGIN, baseline), font, INK_TITLE, handout->student);
    } else if (!handout->key) {
        paper_text(printer->paper, vec(MARGIN, baseline), TEXT, INK_TEXT, "Name");
        paper_rule(printer->paper, vec(MARGIN + 34, baseline + 2), vec(MARGIN + 280, baseline + 2),
                   0.5, INK_GRAY);
    }
    write_right(printer, baseline, (Font){.size = 11, .bold = handout->key}, INK_TEXT,
                handout->key ? "Answer key" : "How a ball bounces");
    paper_rule(printer->paper, vec(MARGIN, baseline + 8), vec(right_edge(printer), baseline + 8),
               0.8, INK_WALL);
    char *number = text_format("page %d", ++printer->pages);
    paper_text(printer->paper, vec(MARGIN, handout->page.y - MARGIN + SMALL.size), SMALL, INK_DIM,
               handout->footer);
    write_right(printer, handout->page.y - MARGIN + SMALL.size, SMALL, INK_DIM, number);
    free(number);
    printer->top = MARGIN + HEADER;
}

static Font font_for(Font font, const Note *line) {
    font.bold = line->ink == INK_TITLE;
    return font;
}

// Letters differ in width, so the count of them to a line is brought down until all lines fit.
static Notes wrap(Printer *printer, const Notes *notes, Font font, double width) {
    for (int columns = (int)(width / font.size / 0.5);; columns -= 3) {
        Notes lines = notes_wrap(notes, columns, false);
        double widest = 0;
        for (const Note *line = lines.items; line < array_end(&lines); line++)
            widest =
                greater(widest, paper_text_width(printer->paper, font_for(font, line), line->text));
        if (widest <= width || columns < 20)
            return lines;
        notes_free(&lines);
    }
}

static double height_of(const Notes *lines, Font font) {
    return (double)lines->count * font.size * LEADING;
}

static void write_lines(Printer *printer, Vec corner, const Notes *lines, Font font) {
    for (size_t i = 0; i < lines->count; i++)
        paper_text(printer->paper, vec(corner.x, corner.y + font.size * (1 + LEADING * (double)i)),
                   font_for(font, &lines->items[i]), INK_TEXT, lines->items[i].text);
}

// A square is always 5 mm, and stands for 1 unless the problem is too large for that.
static void draw_grid(Printer *printer, const Problem *problem, Vec corner) {
    static const double units[] = {1, 2, 5, 10, 20};
    Box bounds = problem_bounds(problem);
    View view = {GRID, .scale = 1};
    Vec room = vec_sub(view_size(&view), vec(16, 12)), size = box_size(bounds); // less the numbers
    for (size_t i = 0; i == 0 || (i < COUNT_OF(units) &&
                                  (size.x * view.scale > room.x || size.y * view.scale > room.y));
         i++)
        view.scale = SQUARE / DOT / units[i];
    view.center = vec_along(box_center(bounds), vec(2.5, 2), -1 / view.scale);
    Diagram *diagram = problem_diagram(problem);
    diagram_go_to(diagram, printer->handout->key);
    Pen pen = paper_pen(printer->paper, &view, corner, DOT);
    diagram->ops->draw(diagram, &pen);
    pen_finish(&pen);
    diagram_free(diagram);
}

// Ruled lines, the last of them for the answer.
static void leave_room(Printer *printer, Vec corner, double height) {
    double bottom = corner.y + height - 4;
    for (int line = 1; bottom - (line + 0.6) * WRITING_LINE > corner.y; line++)
        paper_rule(printer->paper, vec(corner.x, bottom - line * WRITING_LINE),
                   vec(right_edge(printer), bottom - line * WRITING_LINE), 0.5, INK_GRID);
    paper_text(printer->paper, vec(corner.x, bottom - 2), (Font){TEXT.size, .bold = true}, INK_TEXT,
               "Answer");
    paper_rule(printer->paper, vec(corner.x + 46, bottom), vec(right_edge(printer), bottom), 0.7,
               INK_WALL);
}

static void print_problem(Printer *printer, const Problem *problem, size_t number) {
    const Handout *handout = printer->handout;
    Vec grid = vec(GRID.columns * CELL_WIDTH * DOT, GRID.rows * CELL_HEIGHT * DOT);
    double beside = MARGIN + INDENT + grid.x + GAP, bottom = handout->page.y - MARGIN - FOOTER;
    Notes text = {0}, working = handout->key ? problem_working(problem, STEP_COLUMNS) : (Notes){0};
    notes_add(&text, INK_TEXT, "%s", problem->text);
    Notes lines = wrap(printer, &text, TEXT, right_edge(printer) - MARGIN - INDENT);
    Notes steps = wrap(printer, &working, STEPS, right_edge(printer) - beside);
    double above = height_of(&lines, TEXT) + 4, body = greater(grid.y, height_of(&steps, STEPS));
    if (printer->pages == 0 || printer->top + above + body > bottom + FOOTER)
        begin_page(printer);

    char *label = text_format("%zu", number);
    paper_text(printer->paper,
               vec(MARGIN + INDENT - 8 -
                       paper_text_width(printer->paper, (Font){TEXT.size, .bold = true}, label),
                   printer->top + TEXT.size),
               (Font){TEXT.size, .bold = true}, INK_TITLE, label);
    write_lines(printer, vec(MARGIN + INDENT, printer->top), &lines, TEXT);
    draw_grid(printer, problem, vec(MARGIN + INDENT, printer->top + above));
    if (handout->key)
        write_lines(printer, vec(beside, printer->top + above), &steps, STEPS);
    else
        leave_room(printer, vec(beside, printer->top + above), grid.y - CELL_HEIGHT * DOT);
    printer->top += greater(above + body + GAP / 2, (bottom - MARGIN - HEADER) / BLOCKS_ON_A_PAGE);
    free(label);
    notes_free(&text);
    notes_free(&lines);
    notes_free(&working);
    notes_free(&steps);
}

void handout_print(Paper *paper, const Handout *handout, const Problems *problems) {
    Printer printer = {.paper = paper, .handout = handout};
    for (size_t i = 0; i < problems->count; i++)
        print_problem(&printer, &problems->items[i], i + 1);
}
