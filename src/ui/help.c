#include "ui/help.h"

#include "ui/panel.h"

enum { COLUMN_GAP = 2, NARROWEST = 37, WIDEST = 56 };
enum { KEPT_TOGETHER = 6 }; // a section is not split within its first so many lines

typedef struct {
    const char *label; // NULL for a heading
    const char *text;
} HelpRow;

typedef struct {
    Screen screen;
    void (*close)(Screen *screen);
    ARRAY(HelpRow) rows;
    int label_columns;
    int first, page; // the first row shown, and how many were
} Help;

static int row_height(const Help *help, size_t index, int columns) {
    HelpRow row = help->rows.items[index];
    Rect text = {.columns = columns - help->label_columns};
    return row.label ? canvas_paragraph(NULL, text, INK_TEXT, row.text) : 1;
}

// Of the heading at `index` and its rows.
static int section_height(const Help *help, size_t index, int columns) {
    int height = 1;
    while (++index < help->rows.count && help->rows.items[index].label)
        height += row_height(help, index, columns);
    return height;
}

// Fills a column with the rows from `index` on, and returns the first that is left over.
static size_t draw_column(const Help *help, Canvas *canvas, Rect area, size_t index) {
    Panel panel = panel_start(canvas, area, area.columns);
    for (; index < help->rows.count; index++) {
        HelpRow row = help->rows.items[index];
        int height =
            row.label ? row_height(help, index, area.columns)
                      : 1 + (int)lesser(section_height(help, index, area.columns), KEPT_TOGETHER);
        if (panel.line > 0 && height > panel_lines_left(&panel))
            break;
        if (!row.label) {
            panel.line += panel.line > 0;
            panel_heading(&panel, row.text);
            continue;
        }
        Rect line = rect_row(area, panel.line);
        canvas_text(canvas, line, INK_KEY, row.label);
        Rect text = {line.column + help->label_columns, line.row,
                     line.columns - help->label_columns, panel_lines_left(&panel)};
        panel.line += canvas_paragraph(canvas, text, INK_TEXT, row.text);
    }
    return index;
}

static void draw(Screen *screen, Canvas *canvas, Rect area) {
    Help *help = (Help *)screen;
    Rect inside = rect_inset(canvas_box(canvas, area, INK_DIM, "Keys"), 1, 0);
    int count = (int)clamp((inside.columns + COLUMN_GAP) / (double)(NARROWEST + COLUMN_GAP), 1, 3);
    int width = (int)lesser((inside.columns + COLUMN_GAP) / (double)count - COLUMN_GAP, WIDEST);
    size_t next = (size_t)help->first;
    for (int i = 0; i < count; i++) {
        Rect column = {inside.column + i * (width + COLUMN_GAP), inside.row, width, inside.rows};
        next = draw_column(help, canvas, column, next);
    }
    help->page = (int)next - help->first;
    if (next < help->rows.count)
        canvas_text_right(canvas, rect_inset(rect_row(area, area.rows - 1), 2, 0), INK_KEY,
                          " ↓ more ");
}

static bool has_more(const void *self) {
    const Help *help = self;
    return help->first > 0 || help->page < (int)help->rows.count;
}

static void scroll_by(Help *help, int rows) {
    if (rows < 0 || help->first + help->page < (int)help->rows.count)
        help->first = (int)greater(help->first + rows, 0);
}

static void scroll_keys(void *self, const Input *input) {
    Help *help = self;
    int pages =
        (input->key == INPUT_PAGE_DOWN || input->key == ' ') - (input->key == INPUT_PAGE_UP);
    scroll_by(help, pages * help->page - input_dy(input));
}

static bool scroll_wheel(Screen *screen, const Input *input) {
    int rows = (input->key == INPUT_WHEEL_DOWN) - (input->key == INPUT_WHEEL_UP);
    scroll_by((Help *)screen, rows);
    return rows != 0;
}

static void leave(void *self, const Input *input) {
    (void)input;
    ((Help *)self)->close(self);
}

static void add_keys(Screen *screen, Keys *keys) {
    static const Binding bindings[] = {
        {{INPUT_UP, INPUT_DOWN, INPUT_PAGE_UP, INPUT_PAGE_DOWN, ' '},
         "↑↓",
         "scroll",
         .run = scroll_keys,
         .applies = has_more},
        {{'?', INPUT_ENTER}, .run = leave, .once = true},
    };
    keys_add(keys, "Help", bindings, COUNT_OF(bindings), screen);
}

static void destroy(Screen *screen) {
    array_free(&((Help *)screen)->rows);
    free(screen);
}

static void add_table(Help *help, const KeyTable *table) {
    bool headed = false;
    for (const Binding *it = table->bindings; it < table->bindings + table->count; it++) {
        if (!it->label || !it->help)
            continue;
        if (!headed && table->title)
            array_push(&help->rows, (HelpRow){NULL, table->title});
        headed = true;
        array_push(&help->rows, (HelpRow){it->label, it->help});
        help->label_columns = (int)greater(help->label_columns, canvas_text_width(it->label) + 1);
    }
}

Screen *help_screen(const Keys *keys, void (*close)(Screen *screen)) {
    static const ScreenOps ops = {
        .draw = draw, .keys = add_keys, .mouse = scroll_wheel, .free = destroy};
    Help *help = memory_new(1, sizeof *help);
    help->screen.ops = &ops;
    help->close = close;
    for (size_t i = 0; i < keys->count; i++)
        add_table(help, &keys->tables[i]);
    return &help->screen;
}
