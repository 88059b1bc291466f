#include "ui/teach/board.h"

enum { NARROWEST_PAGE = 34, WIDEST_PAGE = 52, NARROWEST_FRAME = 30, SCROLL_LINES = 4 };
// Below most pages, so that the extra lines stay put from stage to stage.
enum { EXTRA_ROW = 16 };
static const double ANIMATION_SECONDS = 2.5;

void board_set(Board *board, Diagram *diagram) {
    diagram_free(board->diagram);
    *board = (Board){.diagram = diagram, .marked = box_empty()};
}

void board_go_to(Board *board, int stage) {
    diagram_go_to(board->diagram, stage);
    board->diagram->progress = board->diagram->ops->animated && stage > 0 ? 0 : 1;
    board->scroll = 0;
}

Pace board_tick(Board *board, double seconds) {
    if (board->diagram->progress >= 1)
        return PACE_IDLE;
    board->diagram->progress = lesser(board->diagram->progress + seconds / ANIMATION_SECONDS, 1);
    return PACE_RUNNING;
}

static void write_lines(Canvas *canvas, Rect area, int row, const Notes *lines, int first) {
    for (size_t i = (size_t)first; i < lines->count; i++)
        canvas_text(canvas, rect_row(area, row++), lines->items[i].ink, lines->items[i].text);
}

static void write_page(Board *board, Canvas *canvas, Rect area, const Notes *lines) {
    int spill = (int)lines->count - area.rows;
    board->scroll = (int)clamp(board->scroll, 0, greater(spill, 0));
    board->hidden = spill - board->scroll;
    if (board->hidden > 0) {
        canvas_text(canvas, rect_row(area, area.rows - 1), INK_KEY, "↓ more: PgDn");
        area.rows--;
    }
    write_lines(canvas, area, 0, lines, board->scroll);
}

// For a page that has no lines to spare.
static void close_gaps(Notes *lines) {
    size_t kept = 0;
    for (size_t i = 0; i < lines->count; i++) {
        if (*lines->items[i].text)
            lines->items[kept++] = lines->items[i];
        else
            free(lines->items[i].text);
    }
    lines->count = kept;
}

static int page_columns(Rect area) {
    return (int)clamp(area.columns * 0.36, NARROWEST_PAGE, WIDEST_PAGE);
}

static bool has_page_below(const Board *board, Rect area) {
    return board->diagram->ops->wide || area.columns < page_columns(area) + NARROWEST_FRAME;
}

static Notes wrap_page(const Board *board, const Canvas *canvas, Rect area, const Notes *page) {
    bool below = has_page_below(board, area);
    Notes lines = notes_wrap(page, below ? area.columns - 2 : page_columns(area), canvas->ascii);
    if (below || (int)lines.count >= area.rows)
        close_gaps(&lines);
    return lines;
}

bool board_has_room(const Board *board, const Canvas *canvas, Rect area, const Notes *page) {
    Notes lines = wrap_page(board, canvas, area, page);
    bool room = (int)lines.count <= (has_page_below(board, area) ? area.rows / 3 : area.rows - 2);
    notes_free(&lines);
    return room;
}

// As many of its last lines as fit, a line clear of the page.
static void write_extra(Canvas *canvas, Rect area, int page_rows, const Notes *extra) {
    Notes lines = notes_wrap(extra, area.columns, canvas->ascii);
    int count = (int)clamp(area.rows - page_rows - 1, 0, (double)lines.count);
    int row = (int)lesser(area.rows - count, greater(page_rows + 1, EXTRA_ROW));
    write_lines(canvas, area, row, &lines, (int)lines.count - count);
    notes_free(&lines);
}

Pen board_draw(Board *board, Canvas *canvas, Rect area, const Notes *page, const Notes *extra) {
    Diagram *diagram = board->diagram;
    Rect frame = {area.column, area.row + 1, area.columns, area.rows - 1};
    int width = page_columns(area);
    Notes lines = wrap_page(board, canvas, area, page);
    Rect text = {area.column + area.columns - width - 1, frame.row, width, frame.rows};
    if (has_page_below(board, area)) {
        int rows = (int)lesser(greater((double)lines.count, frame.rows / 4.0), frame.rows / 2.0);
        frame.rows -= rows;
        text = (Rect){area.column + 1, frame.row + frame.rows, area.columns - 2, rows};
    } else {
        frame.columns -= width + 2;
        if ((int)lines.count < text.rows) // level with the inside of the frame
            text = (Rect){text.column, text.row + 1, text.columns, text.rows - 1};
    }
    write_page(board, canvas, text, &lines);
    write_extra(canvas, text, (int)lines.count, extra);
    notes_free(&lines);

    Box marked = box_is_empty(board->marked)
                     ? board->marked
                     : box_grow(board->marked, box_diagonal(board->marked) / 10);
    view_fit(&board->view, canvas_box(canvas, frame, INK_DIM, diagram->varied ? "what if?" : NULL),
             box_union(diagram->ops->bounds(diagram), marked));
    Pen pen = canvas_pen(canvas, &board->view);
    diagram->ops->draw(diagram, &pen);
    return pen;
}

static void vary(void *self, const Input *input) {
    Diagram *diagram = ((Board *)self)->diagram;
    double size = input->shift ? 1.0 / DIAGRAM_STEP_DEGREES : 1;
    diagram->ops->vary(diagram, input_dx(input) * size, input_dy(input) * size);
    diagram->progress = 1;
}

static void scroll(void *self, const Input *input) {
    ((Board *)self)->scroll += input->key == INPUT_PAGE_UP ? -SCROLL_LINES : SCROLL_LINES;
}

#define VARY(hint, help)                                                                           \
    { {KEYS_ARROWS}, "arrows", hint, help "; with Shift, finely", .run = vary }

void board_keys(Board *board, Keys *keys, bool varying) {
    static const Binding variations[] = {
        [VARIES_TILT] = VARY("swing, tilt", "←→ swing the ball, ↑↓ tilt the wall"),
        [VARIES_AIM] = VARY("swing", "Swing the ball's direction"),
        [VARIES_STEP] = VARY("swing, step", "←→ swing the ball, ↑↓ change the step"),
        [VARIES_TRIANGLE] = {{KEYS_ARROWS}, "arrows", "triangle", "Another triangle", .run = vary},
    };
    static const Binding scrolling[] = {
        {{INPUT_PAGE_DOWN, INPUT_PAGE_UP}, "PgUp/Dn", NULL, "Scroll a long text", .run = scroll}};
    if (varying && board->diagram->ops->vary)
        keys_add(keys, NULL, &variations[board->diagram->ops->varies], 1, board);
    keys_add(keys, NULL, scrolling, COUNT_OF(scrolling), board);
}
