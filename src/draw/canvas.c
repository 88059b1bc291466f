// The grid, and text on it.
#include "draw/canvas.h"

#include <string.h>
#include <wchar.h>

#include "base/text.h"

enum { BRAILLE = 0x2800, ELLIPSIS = 0x2026 };

void canvas_reset(Canvas *canvas, int columns, int rows) {
    size_t count = (size_t)columns * (size_t)rows;
    if (!canvas->cells || columns != canvas->columns || rows != canvas->rows)
        canvas->cells = memory_resize(canvas->cells, count + 1, sizeof(Cell));
    canvas->columns = columns;
    canvas->rows = rows;
    canvas->drawn = 0;
    memset(canvas->cells, 0, count * sizeof(Cell));
}

void canvas_free(Canvas *canvas) {
    for (size_t i = 0; i < canvas->pictures.count; i++) {
        picture_free(canvas->pictures.items[i]);
        free(canvas->pictures.items[i]);
    }
    array_free(&canvas->pictures);
    scenery_free(&canvas->scenery);
    free(canvas->cells);
    *canvas = (Canvas){0};
}

uint32_t canvas_glyph(const Cell *cell) {
    return cell->glyph ? cell->glyph : cell->dots ? BRAILLE + (uint32_t)cell->dots : ' ';
}

static uint32_t look_alike(uint32_t glyph) {
    static const char latin[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";
    static const char *const pairs =
        "°o·.•*…~←<→>↑^↓v↔-↕|⏎<−-–-—-′'’'‘'“\"”\"±+≈~≤<≥>²2³3½h√V∞8πpθ0"
        "─-│|╭+╮+╰+╯+┌+┐+└+┘+├+┤+┬+┴+┼+━=█#░.▒:■#●O○o◆*★*▸>▶>◀<▲^▼v✓+✗x";
    if (glyph >= 0xc0 && glyph <= 0xff)
        return (uint32_t)latin[glyph - 0xc0];
    for (const char *pair = pairs; *pair; pair++)
        if (text_next(&pair) == glyph)
            return (uint32_t)*pair;
    return '?';
}

// Decodes a character that is safe to show, and says how many columns it takes.
static uint32_t next_glyph(const char **text, int *width) {
    uint32_t glyph = text_next(text);
    if (text_is_unsafe(glyph))
        glyph = glyph == '\t' || glyph == '\n' ? ' ' : '?';
    *width = glyph < 0x7f ? 1 : wcwidth((wchar_t)glyph);
    if (*width >= 0)
        return glyph;
    *width = 1; // this locale does not have it
    return look_alike(glyph);
}

int canvas_text_width(const char *text) {
    int total = 0;
    for (int width; *text; total += width)
        next_glyph(&text, &width);
    return total;
}

// Writing over half of a wide character blanks its other half.
static void put_cell(Canvas *canvas, int column, int row, Cell cell) {
    if (!rect_contains(canvas_area(canvas), column, row))
        return;
    Cell *at = &canvas->cells[row * canvas->columns + column];
    if (at->glyph == GLYPH_TAIL)
        at[-1].glyph = ' ';
    if (column + 1 < canvas->columns && at[1].glyph == GLYPH_TAIL)
        at[1].glyph = ' ';
    *at = cell;
}

static void put_glyph(Canvas *canvas, int column, int row, uint32_t glyph, int width, Ink ink) {
    Rect all = canvas_area(canvas);
    if (width == 0) {
        if (canvas->ascii || !rect_contains(all, column - 1, row))
            return;
        Cell *base = &canvas->cells[row * canvas->columns + column - 1];
        base[base->glyph == GLYPH_TAIL ? -1 : 0].mark = glyph;
        return;
    }
    if (!rect_contains(all, column, row) || !rect_contains(all, column + width - 1, row))
        return;
    bool spelt = canvas->ascii && glyph >= 0x7f;
    Cell cell = {.glyph = spelt ? look_alike(glyph) : glyph, .ink = ink};
    for (int part = 0; part < width; part++)
        put_cell(canvas, column + part, row, cell);
    if (width == 2 && !spelt)
        canvas->cells[row * canvas->columns + column + 1].glyph = GLYPH_TAIL;
}

// Writes the text up to `end`, as far as it fits, and returns the rest of the line.
static Rect put_span(Canvas *canvas, Rect line, Ink ink, const char *text, const char *end) {
    while (text < end) {
        int width;
        uint32_t glyph = next_glyph(&text, &width);
        if (width > line.columns)
            break;
        put_glyph(canvas, line.column, line.row, glyph, width, ink);
        line.column += width;
        line.columns -= width;
    }
    return line;
}

Rect canvas_text(Canvas *canvas, Rect line, Ink ink, const char *text) {
    if (line.rows <= 0 || line.columns <= 0)
        return line;
    if (canvas_text_width(text) <= line.columns)
        return put_span(canvas, line, ink, text, text + strlen(text));
    line.columns--;
    line = put_span(canvas, line, ink, text, text + strlen(text));
    put_glyph(canvas, line.column, line.row, wcwidth(ELLIPSIS) == 1 ? ELLIPSIS : '~', 1, ink);
    return (Rect){line.column + 1, line.row, 0, line.rows};
}

Rect canvas_print(Canvas *canvas, Rect line, Ink ink, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = text_vformat(format, values);
    va_end(values);
    line = canvas_text(canvas, line, ink, text);
    free(text);
    return line;
}

static int spare_columns(Rect line, const char *text) {
    int spare = line.columns - canvas_text_width(text);
    return spare > 0 ? spare : 0;
}

static Rect indented(Rect line, int columns) {
    return (Rect){line.column + columns, line.row, line.columns - columns, line.rows};
}

Rect canvas_text_right(Canvas *canvas, Rect line, Ink ink, const char *text) {
    int spare = spare_columns(line, text);
    canvas_text(canvas, indented(line, spare), ink, text);
    line.columns = spare;
    return line;
}

void canvas_text_centered(Canvas *canvas, Rect line, Ink ink, const char *text) {
    canvas_text(canvas, indented(line, spare_columns(line, text) / 2), ink, text);
}

size_t canvas_wrap(const char *text, int columns, const char **rest) {
    const char *end = text, *gap = NULL;
    for (int used = 0; *end && *end != '\n';) {
        const char *next = end;
        int width;
        if (next_glyph(&next, &width) == ' ' && end > text)
            gap = end;
        used += width;
        if (used > columns && end > text) {
            end = gap ? gap : end;
            *rest = end + strspn(end, " ");
            return (size_t)(end - text);
        }
        end = next;
    }
    *rest = *end ? end + 1 : end;
    return (size_t)(end - text);
}

int canvas_paragraph(Canvas *canvas, Rect area, Ink ink, const char *text) {
    int rows = 0;
    for (const char *rest; *text; text = rest, rows++) {
        size_t length = canvas_wrap(text, area.columns, &rest);
        if (canvas && rows < area.rows)
            put_span(canvas, rect_row(area, rows), ink, text, text + length);
    }
    return rows;
}

void canvas_clear(Canvas *canvas, Rect area) {
    for (int row = area.row; row < area.row + area.rows; row++)
        for (int column = area.column; column < area.column + area.columns; column++)
            put_cell(canvas, column, row, (Cell){0});
}

Rect canvas_box(Canvas *canvas, Rect area, Ink ink, const char *title) {
    static const uint32_t parts[3][3] = {{U'╭', U'─', U'╮'}, {U'│', 0, U'│'}, {U'╰', U'─', U'╯'}};
    if (area.columns < 2 || area.rows < 2)
        return (Rect){area.column, area.row, 0, 0};
    canvas_clear(canvas, area);
    ink = ink == INK_DIM ? INK_MARKING : ink; // a mere frame need not be as clear as dim text
    for (int y = 0; y < area.rows; y++) {
        int band = (y > 0) + (y == area.rows - 1);
        for (int x = 0; x < area.columns; x += band == 1 ? area.columns - 1 : 1) {
            uint32_t glyph = parts[band][(x > 0) + (x == area.columns - 1)];
            put_cell(
                canvas, area.column + x, area.row + y,
                (Cell){canvas->ascii ? look_alike(glyph) : glyph, .ink = ink, .graphic = true});
        }
    }
    if (title)
        canvas_print(canvas, rect_inset(rect_row(area, 0), 2, 0), INK_TITLE, " %s ", title);
    return rect_inset(area, 1, 1);
}
