// The map: the level with its grid, the selection, the findings and the cursor.
#include "draw/scene.h"
#include "edit/grid.h"
#include "ui/editor/editor.h"

enum {
    GRID_DOTS = 8,     // the least distance between the grid's dots
    MOST_HANDLES = 60, // an object with more shows only those by the selected one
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
            pen_dot(pen, vec_along(first, vec(column, row), spacing), INK_GRID);
}

static void draw_box(Pen *pen, Box box) {
    Vec corners[] = {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
    pen_polyline(pen, corners, COUNT_OF(corners), true, INK_AIM, STROKE_DOTTED);
}

static void draw_object(const Editor *editor, Pen *pen, Selection object) {
    const Level *level = editor_level(editor);
    Span span = selection_span(draft_of(editor), object);
    for (int i = span.first; i < span.end; i++) {
        if (object.group == GROUP_MOVERS)
            scene_mover(pen, level, NULL, i, INK_SELECTED);
        else if (object.group != GROUP_BALLS)
            pen_outline(pen, group_outline(level, object.group, i), INK_SELECTED, STROKE_SOLID);
        else if (editor->marks.count || span.end > span.first + 1)
            pen_circle(pen, level->balls.items[i].position,
                       ball_reach(&level->balls.items[i]) + pen_dots(pen, 3), INK_SELECTED);
    }
}

static void draw_handle(Pen *pen, Handle handle, bool chosen) {
    Ink ink = chosen ? INK_CURSOR : handle.kind > HANDLE_AIM ? INK_KEY : INK_SELECTED;
    ink = handle_is_of_repeat(handle) && !chosen ? INK_AIM : ink;
    if (handle_is_of_repeat(handle) && pen->cells)
        pen_text(pen, handle.at, ink, "◆");
    else
        pen_marker(pen, handle.at, MARKER_HANDLE, ink);
}

static void draw_handles(const Editor *editor, Pen *pen, Selection selection) {
    Handles handles = handles_of(draft_of(editor), selection);
    Vec ball = selection.group == GROUP_BALLS ? handles.items[0].at : vec(NAN, NAN);
    for (int i = 0; i < (int)handles.count; i++) {
        Handle it = handles.items[i];
        bool chosen = i == selection.handle;
        if (handles.count > MOST_HANDLES && abs(i - selection.handle) > 2 &&
            !handle_is_of_repeat(it))
            continue;
        if (handle_is_guide(it))
            pen_line(pen, it.base, it.at, it.kind == HANDLE_AIM ? INK_SELECTED : INK_AIM,
                     STROKE_DOTTED);
        if (it.kind == HANDLE_SCATTER && it.part)
            draw_box(pen, box_include((Box){ball, ball}, it.at));
        if (chosen || it.kind == HANDLE_SCATTER || !vec_equal(it.at, ball))
            draw_handle(pen, it, chosen);
    }
    array_free(&handles);
}

static void draw_selection(const Editor *editor, Pen *pen) {
    Selection selection = selection_mended(draft_of(editor), editor->selection);
    for (size_t i = 0; i < editor->marks.count; i++)
        draw_object(editor, pen, editor->marks.items[i]);
    if (!editor->marks.count)
        draw_object(editor, pen, selection);
    if (editor->mode == MODE_ADJUST)
        adjust_draw(editor, pen);
    else if (editor->mode == MODE_BOX)
        draw_box(pen, marks_box(editor));
    else if (editor->mode != MODE_DRAW && !marks_include(editor, selection))
        draw_handles(editor, pen, selection);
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
        pen_marker(pen, stroke->items[i], MARKER_HANDLE, INK_SELECTED);
}

Ink map_finding_ink(const Finding *finding) {
    return finding->severity == SEVERITY_ERROR ? INK_ERROR : INK_WARNING;
}

static void draw_findings(const Draft *draft, Pen *pen) {
    for (size_t i = 0; i < draft->findings.list.count; i++) {
        const Finding *finding = &draft->findings.list.items[i];
        Selection object = selection_mended(draft, selection_from_path(finding->path));
        if (!finding->on_map && !object.group)
            continue;
        Vec spot = finding->on_map ? finding->spot : selection_handle(draft, object).at;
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
    if (draft->before)
        scene_level_changing(&pen, &draft->level);
    else
        scene_level(&pen, &draft->level, NULL);
    scene_starts(&pen, &draft->level);
    draw_selection(editor, &pen);
    draw_stroke(editor, &pen);
    draw_findings(draft, &pen);
    pen_marker(&pen, editor->cursor, MARKER_CROSS, editor_in_panel(editor) ? INK_DIM : INK_CURSOR);
    pen_finish(&pen);
}
