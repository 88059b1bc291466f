// What the editor shows: the header, the toolbar and the panel, round the map.
#include <string.h>

#include "ui/editor/editor.h"
#include "ui/panel.h"

enum {
    SIDE_COLUMNS = 27,
    WIDE_SIDE_COLUMNS = 38,
    NARROWEST_WITH_SIDE = 56,
    NOTE_ROWS = 6, // kept under the list, for help and findings
};

// A level that takes longer to inspect is not inspected after each change.
static const double SLOW_INSPECTION_SECONDS = 0.25;

typedef struct {
    int key;
    const char *label, *name;
} Button;

// Both lists end with no key. A button is left out if its key would do nothing, or it does not fit.
static const Button toolbar_buttons[] = {
    {'w', "w", "wall"},
    {'W', "W", "curve"},
    {'c', "c", "circle"},
    {'a', "a", "arc"},
    {'b', "b", "ball"},
    {'o', "o", "other"},
    {'u', "u", "undo"},
    {'s', "s", "save"},
    {' ', "space", "try"},
    {'U', "U", "redo"},
    {'m', "m", "mesh"},
    {'e', "e", "text"},
    {0},
};
static const Button strip_buttons[] = {
    {':', ":", "more"},   {'t', "t", "turn"},   {'z', "z", "scale"},
    {'A', "A", "align"},  {'R', "R", "repeat"}, {'C', "C", "round"},
    {'M', "M", "mirror"}, {'y', "y", "copy"},   {0},
};

// Draws the buttons, unless the canvas is NULL. Returns the key of the one in a column.
static int lay_buttons(Editor *editor, const Button *buttons, Rect line, Canvas *canvas,
                       int column) {
    Keys keys = {0};
    editor_keys(editor, MODE_SELECT, &keys);
    int found = INPUT_NONE;
    for (const Button *it = buttons; it->key; it++) {
        Rect area = {line.column, line.row, (int)(strlen(it->label) + strlen(it->name)) + 3, 1};
        if (area.columns > line.columns || !keys_take(&keys, it->key))
            continue;
        if (canvas)
            canvas_print(canvas, canvas_print(canvas, area, INK_KEY, " %s", it->label), INK_TEXT,
                         " %s ", it->name);
        found = rect_contains(area, column, line.row) ? it->key : found;
        line.column += area.columns;
        line.columns -= area.columns;
    }
    return found;
}

int editor_button_at(Editor *editor, int column, int row) {
    return row == editor->toolbar.row
               ? lay_buttons(editor, toolbar_buttons, editor->toolbar, NULL, column)
           : row == editor->strip.row
               ? lay_buttons(editor, strip_buttons, editor->strip, NULL, column)
               : INPUT_NONE;
}

static const char *instruction(const Editor *editor) {
    static const char *const steps[][3] = {
        [FORM_LINE] = {"set its first point", "set the next point",
                       "set the next point, or the last again to end"},
        [FORM_CURVE] = {"set its first point", "set the next point",
                        "set the next point, or the last again to end"},
        [FORM_CIRCLE] = {"set its centre", "set its radius"},
        [FORM_ARC] = {"set one end", "set the other end", "bend it through a point"},
        [FORM_STAMP] = {"set its place"},
    };
    return steps[editor->piece.form][editor->stroke.count < 2 ? editor->stroke.count : 2];
}

static const char *handle_name(const Editor *editor) {
    static const char *const names[HANDLE_KINDS] = {
        "a point",           "a point",         "the centre", "the radius",
        "the width",         "the height",      "the start",  "the end",
        "a corner",          "the pivot",       "the ball",   "a corner of the box",
        "the aim",           "a control point", "the bulge",  "the spacing",
        "the ring's centre", "the mirror"};
    Selection selection = selection_mended(draft_of(editor), editor->selection);
    return editor->marks.count ? "those marked"
           : selection.handle == WHOLE_OBJECT || !selection.group
               ? "the object"
               : names[selection_handle(draft_of(editor), selection).kind];
}

// While something follows the cursor, the toolbar's line says what to do and how far it has come.
static void draw_progress(const Editor *editor, Canvas *canvas, Rect line) {
    if (editor->mode == MODE_MOVE || editor->stroke.count) {
        Vec from = editor->mode == MODE_MOVE ? editor->grabbed
                                             : editor->stroke.items[editor->stroke.count - 1];
        Vec offset = vec_sub(editor->cursor, from);
        char *measure = text_format(" %.4g at %.4g°", vec_length(offset), vec_degrees(offset));
        line = canvas_text_right(canvas, line, INK_DIM, measure);
        line = canvas_text_right(canvas, line, INK_GOOD, editor->on_tangent ? " tangent " : "");
        free(measure);
    }
    char *status = editor->mode == MODE_MOVE ? text_format("Moving %s", handle_name(editor))
                   : editor->mode == MODE_DRAW
                       ? text_format("New %s: %s", editor->piece.name, instruction(editor))
                   : editor->mode == MODE_BOX
                       ? text_copy("Marking all in a box: set its other corner")
                       : adjust_status(editor);
    canvas_text(canvas, line, INK_SELECTED, status);
    free(status);
}

// The top of the map's frame says what is selected, and the bottom what can be done with it.
static void draw_buttons(Editor *editor, Canvas *canvas, Rect toolbar, Rect frame) {
    bool busy = editor_is_busy(editor);
    editor->toolbar = busy ? (Rect){0} : toolbar;
    editor->strip = busy || !marks_have_targets(editor)
                        ? (Rect){0}
                        : rect_inset(rect_row(frame, frame.rows - 1), 1, 0);
    lay_buttons(editor, toolbar_buttons, editor->toolbar, canvas, 0);
    lay_buttons(editor, strip_buttons, editor->strip, canvas, 0);
    if (busy)
        draw_progress(editor, canvas, rect_inset(toolbar, 1, 0));
    Rect top = rect_inset(rect_row(frame, 0), 2, 0);
    int copies = selection_copies(draft_of(editor), editor->selection);
    if (editor->marks.count)
        canvas_print(canvas, top, INK_SELECTED, " %s marked ",
                     text_count(editor->marks.count).text);
    else if (copies > 1 && !busy)
        canvas_print(canvas, top, INK_SELECTED, " copy %d of %d ", editor->selection.copy + 1,
                     copies);
}

static void draw_header(const Editor *editor, Canvas *canvas, Rect line) {
    const Store *store = &editor->store;
    const char *slash = strrchr(store->draft.name, '/');
    char *title = text_format("%s%s", slash ? slash + 1 : store->draft.name,
                              store->rescue_error                ? " (modified, no autosave)"
                              : draft_is_modified(&store->draft) ? " (modified)"
                              : !store->path                     ? " (copy)"
                              : store->on_disk                   ? ""
                                                                 : " (new)");
    char *status = text_format("(%.10g, %.10g)  %s %g", editor->cursor.x, editor->cursor.y,
                               editor->snap == SNAP_NONE ? "step" : "grid", cursor_grid(editor));
    layout_header(canvas, line, title, status);
    free(title);
    free(status);
}

static void draw_notes(const Editor *editor, Panel *panel, const char *help) {
    const Findings *findings = &editor->store.draft.findings;
    if (editor->store.problem) {
        panel_heading(panel, "on disk");
        panel_paragraph(panel, INK_ERROR, editor->store.problem);
    } else if (help) {
        panel_next(panel);
        panel_paragraph(panel, INK_DIM, help);
    } else if (findings->list.count) {
        size_t index = editor->finding % findings->list.count;
        const Finding *finding = &findings->list.items[index];
        char *heading = text_format("%s %zu of %zu", severity_name(finding->severity), index + 1,
                                    findings->list.count);
        panel_heading(panel, heading);
        panel_paragraph(panel, map_finding_ink(finding), finding->message);
        free(heading);
    } else if (editor->store.draft.stage == DRAFT_INSPECTED) {
        panel_next(panel);
        panel_line(panel, INK_GOOD, "No errors or warnings");
    } else if (!editor_is_busy(editor)) {
        panel_next(panel);
        panel_paragraph(panel, INK_DIM, "This level is slow to check. Press f to check it.");
    }
}

static void draw_side(Editor *editor, Canvas *canvas, Rect side) {
    Rect list = side;
    list.rows -= editor->mode == MODE_COMMANDS || side.rows < 2 * NOTE_ROWS ? 0 : NOTE_ROWS;
    canvas_clear(canvas, side);
    char *help = list_draw(editor, canvas, list);
    side.row += editor->list_area.rows;
    side.rows -= editor->list_area.rows;
    Panel panel = panel_start(canvas, side, side.columns);
    draw_notes(editor, &panel, help);
    free(help);
}

// In a narrow window the panel shows only while it has the keys, over the map.
void editor_draw(Screen *screen, Canvas *canvas, Rect area) {
    Editor *editor = (Editor *)screen;
    if (!editor_is_busy(editor) && draft_of(editor)->inspect_seconds < SLOW_INSPECTION_SECONDS)
        draft_inspect(editor_draft(editor));
    if (editor->show_mesh)
        draft_world(editor_draft(editor));

    Rect body = {area.column, area.row + 2, area.columns, area.rows - 2}, frame = body;
    int side = area.columns >= 4 * WIDE_SIDE_COLUMNS - 20 ? WIDE_SIDE_COLUMNS : SIDE_COLUMNS;
    bool beside = area.columns >= NARROWEST_WITH_SIDE;
    frame.columns -= beside ? side + 2 : 0;
    view_place(&editor->view, canvas_box(canvas, frame, INK_DIM, NULL), editor->fitted);
    map_draw(editor, canvas);
    draw_header(editor, canvas, rect_inset(rect_row(area, 0), 1, 0));
    draw_buttons(editor, canvas, rect_row(area, 1), frame);
    editor->list_area = (Rect){0};
    if (beside)
        draw_side(editor, canvas,
                  (Rect){frame.column + frame.columns + 1, body.row, side, body.rows});
    else if (editor_in_panel(editor))
        draw_side(editor, canvas, body);
}
