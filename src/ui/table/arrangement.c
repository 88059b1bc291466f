// Where the field, the readout and the level's description go.
#include "ui/table/parts.h"

// Sizes of the window, in cells.
enum { NARROWEST_COMPACT = 53, WIDEST_COMPACT = 110, LOWEST_DESCRIBED = 16 };
static const double MUCH_LARGER = 1.15;

static int paragraph_rows(const char *text, int columns) {
    return canvas_paragraph(NULL, (Rect){.columns = columns}, INK_DIM, text);
}

// The description goes under a panel that leaves room for it, or else across the screen. A game
// shows its own.
static Arrangement arrange(const TableView *table, Rect area, int columns, int rows) {
    const char *description = table->loaded->level.description;
    bool described =
        description && !table->ops->panel && table->show_readout && area.rows >= LOWEST_DESCRIBED;
    int below = described && !table->needs_panel
                    ? (int)lesser(paragraph_rows(description, area.columns - 2), area.rows / 7.0)
                    : 0;
    area.rows -= below;
    Arrangement plan = {layout_split(area, table->bounds, columns, rows),
                        {area.column + 1, area.row + area.rows, area.columns - 2, below},
                        columns == COMPACT_COLUMNS};
    Layout *layout = &plan.layout;
    int beside = described ? paragraph_rows(description, columns) : 0;
    int spare = layout->panel.rows + below - beside - 1;
    if (described && layout->panel.row == layout->frame.row && rows <= spare) {
        int all = plan.compact ? rows : readout_rows(table) + table->ops->panel_rows;
        layout->frame.rows += below;
        layout->field.rows += below;
        layout->panel.rows = all <= spare ? all : rows;
        plan.description = (Rect){layout->panel.column, layout->panel.row + layout->panel.rows + 1,
                                  columns, beside};
    }
    return plan;
}

static double level_scale(const TableView *table, const Arrangement *plan) {
    View view;
    view_fit(&view, plan->layout.field, table->bounds);
    return view.scale;
}

// In a small window the level comes first: the readout is cut short if that makes it much larger.
Arrangement arrangement_choose(const TableView *table, Rect area) {
    const TableOps *ops = table->ops;
    if (!table->show_readout)
        return arrange(table, area, PANEL_COLUMNS, ops->panel ? ops->panel_rows : 0);
    bool small = area.columns <= WIDEST_COMPACT;
    int added = !ops->readout ? 0 : table->needs_panel || !small ? ops->panel_rows : 1;
    Arrangement whole = arrange(table, area, PANEL_COLUMNS, readout_rows(table) + added);
    if (!small || area.columns < NARROWEST_COMPACT || ops->panel || table->expanded ||
        table->needs_panel)
        return whole;
    Arrangement compact = arrange(table, area, COMPACT_COLUMNS, COMPACT_ROWS);
    return level_scale(table, &compact) > MUCH_LARGER * level_scale(table, &whole) ? compact
                                                                                   : whole;
}
