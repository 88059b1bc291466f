// Where the field, the readout and the level's description go.
#include "ui/play/parts.h"

// Sizes of the window, in cells.
enum { NARROWEST_COMPACT = 53, WIDEST_COMPACT = 110, LOWEST_DESCRIBED = 16 };
static const double MUCH_LARGER = 1.15;

static int paragraph_rows(const char *text, int columns) {
    return canvas_paragraph(NULL, (Rect){.columns = columns}, INK_DIM, text);
}

// The description goes under a panel that leaves room for it, or else across the screen. A game
// shows its own.
static Arrangement arrange(const Play *play, Rect area, int columns, int rows) {
    const char *description = play->loaded->level.description;
    bool described =
        description && !play->ops->panel && play->show_readout && area.rows >= LOWEST_DESCRIBED;
    int below = described && !play->needs_panel
                    ? (int)lesser(paragraph_rows(description, area.columns - 2), area.rows / 7.0)
                    : 0;
    area.rows -= below;
    Arrangement plan = {layout_split(area, play->bounds, columns, rows),
                        {area.column + 1, area.row + area.rows, area.columns - 2, below},
                        .compact = columns == COMPACT_COLUMNS};
    Layout *layout = &plan.layout;
    int beside = described ? paragraph_rows(description, columns) : 0;
    int spare = layout->panel.rows + below - beside - 1;
    if (described && layout->panel.row == layout->frame.row && rows <= spare) {
        int all = plan.compact ? rows : readout_rows(play) + play->ops->panel_rows;
        layout->frame.rows += below;
        layout->field.rows += below;
        layout->panel.rows = all <= spare ? all : rows;
        plan.description = (Rect){layout->panel.column, layout->panel.row + layout->panel.rows + 1,
                                  columns, beside};
    }
    return plan;
}

static double level_scale(const Play *play, const Arrangement *plan) {
    View view;
    view_fit(&view, plan->layout.field, play->bounds);
    return view.scale;
}

// In a small window the level comes first: the readout is cut short if that makes it much larger.
Arrangement arrangement_choose(const Play *play, Rect area) {
    const PlayOps *ops = play->ops;
    Arrangement plotted;
    if (live_plot_arrange(play, area, &plotted))
        return plotted;
    if (!play->show_readout)
        return arrange(play, area, PANEL_COLUMNS, ops->panel ? ops->panel_rows : 0);
    bool small = area.columns <= WIDEST_COMPACT;
    int added = !ops->readout ? 0 : play->needs_panel || !small ? ops->panel_rows : 1;
    Arrangement whole = arrange(play, area, PANEL_COLUMNS, readout_rows(play) + added);
    if (!small || area.columns < NARROWEST_COMPACT || ops->panel || play->expanded ||
        play->needs_panel)
        return whole;
    Arrangement compact = arrange(play, area, COMPACT_COLUMNS, COMPACT_ROWS);
    return level_scale(play, &compact) > MUCH_LARGER * level_scale(play, &whole) ? compact : whole;
}
