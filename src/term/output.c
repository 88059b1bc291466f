#include "term/output.h"

#include <curses.h>
#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

static const Look PLAIN = {COLOR_PLAIN, .paper = COLOR_PLAIN};
// Writing a few cells again is shorter than moving over them.
enum { LONGEST_BRIDGE = 4 };

// Delays such as $<5> are left out: only the line's flow control can keep pace today.
static void add_code(Output *output, const char *code) {
    for (const char *delay; code && *code; code = delay ? delay + strcspn(delay, ">") + 1 : NULL) {
        delay = strstr(code, "$<");
        delay = delay && strchr(delay, '>') ? delay : NULL;
        text_add_bytes(&output->bytes, code, delay ? (size_t)(delay - code) : strlen(code));
    }
}

// Looking a code up by its name is slow, so those in constant use are kept.
static struct {
    const char *move, *plain, *bold, *dim, *reverse, *colors[2];
    bool corner_scrolls;
} codes;

static void learn_codes(void) {
    codes.move = tigetstr("cup");
    codes.plain = tigetstr("sgr0");
    codes.bold = tigetstr("bold");
    codes.dim = tigetstr("dim");
    codes.reverse = tigetstr("rev");
    codes.colors[0] = tigetstr("setaf");
    codes.colors[1] = tigetstr("setab");
    codes.corner_scrolls = tigetflag("am") > 0 && tigetflag("xenl") <= 0;
}

static void add_color(Output *output, bool paper, int32_t color) {
    if (output->scheme.colors == TRUE_COLORS)
        text_add(&output->bytes, "\033[%d;2;%d;%d;%dm", paper ? 48 : 38, rgb_part((Rgb)color, 0),
                 rgb_part((Rgb)color, 1), rgb_part((Rgb)color, 2));
    else if (codes.colors[paper])
        add_code(output, tiparm(codes.colors[paper], color));
}

static void set_look(Output *output, Look look) {
    Look *now = &output->look;
    if (now->bold > look.bold || now->dim > look.dim || now->reverse > look.reverse ||
        (look.ink == COLOR_PLAIN && now->ink != COLOR_PLAIN) ||
        (look.paper == COLOR_PLAIN && now->paper != COLOR_PLAIN)) {
        add_code(output, codes.plain);
        *now = PLAIN;
    }
    add_code(output, look.bold > now->bold ? codes.bold : NULL);
    add_code(output, look.dim > now->dim ? codes.dim : NULL);
    add_code(output, look.reverse > now->reverse ? codes.reverse : NULL);
    if (look.ink != now->ink)
        add_color(output, false, look.ink);
    if (look.paper != now->paper)
        add_color(output, true, look.paper);
    *now = look;
}

static uint32_t glyph_of(const Cell *cell) {
    return cell->glyph == GLYPH_PIXELS ? ' ' : canvas_glyph(cell);
}

static Look look_for(Output *output, const Cell *cell) {
    int kind = look_kind(cell);
    uint32_t slot =
        (cell->ink * 0x9e3779b1U + cell->paper * 0x85ebca6bU + (uint32_t)kind) * 0xc2b2ae35U;
    KnownLook *known = &output->known[(slot >> 16) % OUTPUT_LOOKS];
    if (known->kind != kind || known->ink != cell->ink || known->paper != cell->paper)
        *known = (KnownLook){cell->ink, cell->paper, kind, look_of(&output->scheme, cell)};
    Look look = known->look;
    if (glyph_of(cell) == ' ' && !look.reverse) // it shows no ink, so any will do
        look = (Look){output->look.ink, look.paper, output->look.bold, .dim = output->look.dim};
    return look;
}

static void add_glyph(Output *output, const Cell *cell) {
    text_add_character(&output->bytes, glyph_of(cell));
    if (cell->mark)
        text_add_character(&output->bytes, cell->mark);
    output->column++;
}

static bool can_bridge(Output *output, const Cell *cells, int column, int row) {
    if (row != output->row || column < output->column || column > output->column + LONGEST_BRIDGE)
        return false;
    for (int at = output->column; at < column; at++) {
        if (cells[at].glyph > '~' || cells[at].dots || cells[at].mark)
            return false;
        Look look = look_for(output, &cells[at]), now = output->look;
        if (look.ink != now.ink || look.paper != now.paper || look.bold != now.bold ||
            look.dim != now.dim || look.reverse != now.reverse)
            return false;
    }
    return true;
}

static void write_cell(Output *output, const Canvas *canvas, int column, int row) {
    const Cell *cells = canvas_cell(canvas, 0, row), *cell = &cells[column];
    bool last = column + 1 == canvas->columns;
    if (cell->glyph == GLYPH_TAIL || (last && row + 1 == canvas->rows && codes.corner_scrolls))
        return;
    if (can_bridge(output, cells, column, row))
        while (output->column < column)
            add_glyph(output, &cells[output->column]);
    else
        add_code(output, tiparm(codes.move, row, column));
    output->column = column;
    output->row = row;
    set_look(output, look_for(output, cell));
    add_glyph(output, cell);
    if (last || cell->mark || cell[1].glyph == GLYPH_TAIL) // terminals differ on widths
        output->row = -1;
}

static bool differs(const Cell *cell, const Cell *shown) {
    return memcmp(cell, shown, sizeof(Cell)) != 0;
}

// In many fonts a block reaches a little into the next cells, and would leave a line there.
static bool leaves_line(const Cell *cell, const Cell *shown) {
    return cell_is_block(shown) && differs(cell, shown);
}

void output_cells(Output *output, const Canvas *canvas) {
    size_t row_bytes = (size_t)canvas->columns * sizeof(Cell);
    for (int row = 0; row < canvas->rows; row++) {
        const Cell *cells = canvas_cell(canvas, 0, row);
        Cell *shown = canvas_cell(&output->shown, 0, row);
        if (memcmp(cells, shown, row_bytes) == 0)
            continue;
        for (int column = 0; column < canvas->columns; column++)
            if (differs(&cells[column], &shown[column]) ||
                (column > 0 && leaves_line(&cells[column - 1], &shown[column - 1])) ||
                (column + 1 < canvas->columns &&
                 leaves_line(&cells[column + 1], &shown[column + 1])))
                write_cell(output, canvas, column, row);
        memcpy(shown, cells, row_bytes);
    }
}

void output_forget(Output *output, int column, int row) {
    canvas_cell(&output->shown, column, row)->ink = INK_COUNT;
}

void output_clear(Output *output, Scheme scheme, int columns, int rows) {
    learn_codes();
    output->scheme = scheme;
    output->look = PLAIN;
    output->row = -1;
    memset(output->known, 0, sizeof output->known);
    add_code(output, codes.plain);
    add_code(output, tigetstr("clear"));
    canvas_reset(&output->shown, columns, rows);
    for (int i = 0; scheme.paints_paper && i < columns * rows; i++)
        output_forget(output, i % columns, i / columns);
}

void output_place(Output *output, int column, int row) {
    add_code(output, tiparm(codes.move, row, column));
    output->row = -1;
}

size_t output_send(Output *output) {
    set_look(output, PLAIN);
    output->row = -1;
    size_t count = output->bytes.count;
    for (size_t sent = 0; sent < count;) {
        ssize_t more = write(STDOUT_FILENO, output->bytes.items + sent, count - sent);
        if (more < 0 && errno == EAGAIN)
            poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, -1);
        else if (more < 0 && errno != EINTR)
            break; // a terminal that has gone is noticed on reading
        sent += more > 0 ? (size_t)more : 0;
    }
    output->bytes.count = 0;
    return count;
}

void output_free(Output *output) {
    array_free(&output->bytes);
    canvas_free(&output->shown);
}
