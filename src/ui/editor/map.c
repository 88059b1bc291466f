// The map: the level with its grid, the selection, the findings and the cursor.
#include "draw/scene.h"
#include "edit/grid.h"
#include "ui/editor/editor.h"

enum {
    GRID_DOTS = 8,     // the least distance between the grid's dots
    MOST_HANDLES = 60, // an object with more shows only the selected one
};

static void draw_grid(const Editor *editor, Pen *pen) {
    double step = cursor_grid(editor);
    double spacing = greater(step, grid_step_for(pen_dots(pen, GRID_DOTS)));
    if (fabs(spacing / step - 2.5) < 0.1) // fives do not fall on twos
        spacing *= 2;
    Box sight = view_bounds(&editor->view);
    Vec first = grid_snap(sight.low, spacing), count = vec_scale(box_size(sight), 1 / spacing);
    for (int row = 0; row <= count.y + 1; row++)
        for (int column = 0; column <= count.x + 1; column++)
            pen_dot(pen, vec_along(first, vec(column, row), spacing), INK_MESH);
}

static void draw_selection(const Editor *editor, Pen *pen) {
    const Level *level = editor_level(editor);
    Selection selection = selection_mended(level, editor->selection), handle = selection;
    if (selection.group == GROUP_MOVERS) {
        scene_mover(pen, level, NULL, selection.index, INK_SELECTED);
    } else if (selection.group == GROUP_BALLS) {
        const Ball *ball = &level->balls.items[selection.index];
        pen_line(pen, ball->position, vec_along(ball->position, ball->velocity, AIM_SECONDS),
                 INK_SELECTED, STROKE_DOTTED);
    } else if (selection.group) {
        scene_outline(pen, selection_outline(level, selection), INK_SELECTED, STROKE_SOLID);
    }
    int count = selection_handle_count(level, selection);
    for (handle.handle = 0; count <= MOST_HANDLES && handle.handle < count; handle.handle++) {
        Handle shown = selection_handle(level, handle);
        bool on_ball = selection.group == GROUP_BALLS &&
                       vec_equal(shown.at, level->balls.items[selection.index].position);
        if (!on_ball)
            pen_text(pen, shown.at, INK_SELECTED, "o");
    }
    if (selection.group && selection.handle != WHOLE_OBJECT)
        pen_text(pen, selection_handle(level, selection).at, INK_CURSOR, "o");
}

// The points set so far, and a line on to the cursor where the piece itself does not show yet.
static void draw_stroke(const Editor *editor, Pen *pen) {
    const Points *stroke = &editor->stroke;
    if (stroke->count && !editor->selection.group) {
        pen_polyline(pen, stroke->items, stroke->count, false, INK_SELECTED, STROKE_DOTTED);
        pen_line(pen, stroke->items[stroke->count - 1], editor->cursor, INK_SELECTED,
                 STROKE_DOTTED);
    }
    for (size_t i = 0; i < stroke->count; i++)
        pen_text(pen, stroke->items[i], INK_SELECTED, "o");
}

Ink map_finding_ink(const Finding *finding) {
    return finding->severity == SEVERITY_ERROR ? INK_ERROR : INK_WARNING;
}

static void draw_findings(const Draft *draft, Pen *pen) {
    for (size_t i = 0; i < draft->findings.list.count; i++) {
        const Finding *finding = &draft->findings.list.items[i];
        Selection object = selection_mended(&draft->level, selection_from_path(finding->path));
        if (!finding->on_map && !object.group)
            continue;
        Vec spot = finding->on_map ? finding->spot : selection_handle(&draft->level, object).at;
        pen_circle(pen, spot, pen_dots(pen, 4),
                   finding->severity == SEVERITY_ERROR ? INK_RED : INK_ORANGE);
        pen_label(pen, spot, vec(1, 1), map_finding_ink(finding), "!");
    }
}

void map_draw(Editor *editor, Canvas *canvas) {
    Draft *draft = editor_draft(editor);
    Pen pen = canvas_pen(canvas, &editor->view);
    if (editor->show_mesh && draft->world)
        scene_mesh(&pen, draft->world);
    else if (editor->snap != SNAP_NONE)
        draw_grid(editor, &pen);
    scene_level(&pen, &draft->level, NULL);
    scene_starts(&pen, &draft->level);
    draw_selection(editor, &pen);
    draw_stroke(editor, &pen);
    draw_findings(draft, &pen);
    pen_text(&pen, editor->cursor, editor_in_panel(editor) ? INK_DIM : INK_CURSOR, "+");
    pen_finish(&pen);
}
