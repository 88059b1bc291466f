// What the editor shows: the header, the toolbar and the panel, round the map.
#include <string.h>

#include "ui/editor/editor.h"
#include "ui/panel.h"

enum {
    SIDE_COLUMNS = 27,
    WIDE_SIDE_COLUMNS = 38,
    NARROWEST_WITH_SIDE = 56,
    NOTE_ROWS = 6, // kept under the list, for help and findings
    BUTTON_GAP = 2,
};

static const struct {
    int key;
    const char *label, *name;
} buttons[] = {
    {'w', "w", "wall"},    {'c', "c", "circle"}, {'a', "a", "arc"},  {'b', "b", "ball"},
    {'o', "o", "other"},   {'u', "u", "undo"},   {'U', "U", "redo"}, {'s', "s", "save"},
    {' ', "space", "try"}, {'m', "m", "mesh"},   {'e', "e", "text"},
};

static int button_width(size_t button) {
    return (int)(strlen(buttons[button].label) + 1 + strlen(buttons[button].name));
}

// The place of a button; empty if it does not fit.
static Rect button_area(Rect toolbar, size_t button) {
    int start = 0;
    for (size_t i = 0; i < button; i++)
        start += button_width(i) + BUTTON_GAP;
    bool fits = start + button_width(button) <= toolbar.columns;
    return (Rect){toolbar.column + start, toolbar.row, fits ? button_width(button) : 0, 1};
}

int editor_toolbar_key(const Editor *editor, int column) {
    for (size_t i = 0; i < COUNT_OF(buttons); i++)
        if (rect_contains(button_area(editor->toolbar, i), column, editor->toolbar.row))
            return buttons[i].key;
    return INPUT_NONE;
}

static const char *instruction(const Editor *editor) {
    static const char *const steps[][3] = {
        [FORM_LINE] = {"set its first point", "set the next point",
                       "set the next point, or the last again to end"},
        [FORM_CIRCLE] = {"set its centre", "set its radius"},
        [FORM_ARC] = {"set one end", "set the other end", "bend it through a point"},
        [FORM_STAMP] = {"set its place"},
    };
    return steps[editor->piece->form][editor->stroke.count < 2 ? editor->stroke.count : 2];
}

static const char *handle_name(const Editor *editor) {
    static const char *const names[] = {"a point",    "the centre", "the radius", "the width",
                                        "the height", "the start",  "the end",    "the pivot",
                                        "the ball",   "the aim"};
    Selection selection = selection_mended(editor_level(editor), editor->selection);
    return selection.handle == WHOLE_OBJECT || !selection.group
               ? "the object"
               : names[selection_handle(editor_level(editor), selection).kind];
}

// While something follows the cursor, the toolbar's line says what to do and how far it has come.
static void draw_toolbar(Editor *editor, Canvas *canvas, Rect line) {
    editor->toolbar = editor_is_busy(editor) ? (Rect){0} : line;
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        Rect rest = canvas_text(canvas, button_area(editor->toolbar, i), INK_KEY, buttons[i].label);
        canvas_print(canvas, rest, INK_TEXT, " %s", buttons[i].name);
    }
    if (editor->mode == MODE_MOVE || editor->stroke.count) {
        Vec from = editor->mode == MODE_MOVE ? editor->grabbed
                                             : editor->stroke.items[editor->stroke.count - 1];
        Vec offset = vec_sub(editor->cursor, from);
        char *measure = text_format(" %.4g at %.4g°", vec_length(offset), vec_degrees(offset));
        line = canvas_text_right(canvas, line, INK_DIM, measure);
        free(measure);
    }
    if (editor->mode == MODE_MOVE)
        canvas_print(canvas, line, INK_SELECTED, "Moving %s", handle_name(editor));
    else if (editor->mode == MODE_DRAW)
        canvas_print(canvas, line, INK_SELECTED, "New %s: %s", editor->piece->name,
                     instruction(editor));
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
    } else if (editor->store.draft.inspected) {
        panel_next(panel);
        panel_line(panel, INK_GOOD, "No errors or warnings");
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
    if (!editor_is_busy(editor) || editor->show_mesh)
        draft_world(editor_draft(editor));

    Rect body = {area.column, area.row + 2, area.columns, area.rows - 2}, frame = body;
    int side = area.columns >= 4 * WIDE_SIDE_COLUMNS - 20 ? WIDE_SIDE_COLUMNS : SIDE_COLUMNS;
    bool beside = area.columns >= NARROWEST_WITH_SIDE;
    frame.columns -= beside ? side + 2 : 0;
    view_place(&editor->view, canvas_box(canvas, frame, INK_DIM, NULL), editor->fitted);
    map_draw(editor, canvas);
    draw_header(editor, canvas, rect_inset(rect_row(area, 0), 1, 0));
    draw_toolbar(editor, canvas, rect_inset(rect_row(area, 1), 1, 0));
    editor->list_area = (Rect){0};
    if (beside)
        draw_side(editor, canvas,
                  (Rect){frame.column + frame.columns + 1, body.row, side, body.rows});
    else if (editor_in_panel(editor))
        draw_side(editor, canvas, body);
}
