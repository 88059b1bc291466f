#include "edit/grid.h"
#include "ui/editor/editor.h"

#define WHEEL_ZOOM 1.25
#define CELL_REACH 2.3 // dots: from the middle of a cell to just past its corners
#define PICK_REACH 3.5

static Vec pointed_at(const Editor *editor, const Input *input) {
    return view_from_cell(&editor->view, input->column, input->row);
}

static void point(Editor *editor, const Input *input) {
    Vec at = pointed_at(editor, input);
    double reach = CELL_REACH / editor->view.scale;
    double grid =
        editor->snap == SNAP_NONE ? grid_step_for(0.1 / editor->view.scale) : cursor_grid(editor);
    cursor_send(editor, at, reach, grid_snap(at, grid));
}

static void press_map(Editor *editor, const Input *input) {
    if (editor_in_panel(editor))
        list_close(editor);
    point(editor, input);
    if (editor->mode != MODE_SELECT) {
        tool_confirm(editor);
        return;
    }
    editor->selection = pick(editor_level(editor), pointed_at(editor, input),
                             PICK_REACH / editor->view.scale, editor->selection);
    editor->drag = editor->selection.group ? DRAG_PRESSED : DRAG_PANNING;
}

static void press(Editor *editor, const Input *input) {
    editor->drag = DRAG_NONE;
    if (rect_contains(editor->list_area, input->column, input->row))
        list_click(editor, input->row - editor->list_area.row - 1);
    else if (rect_contains(editor->view.area, input->column, input->row))
        press_map(editor, input);
    else if (input->row == editor->toolbar.row && editor_toolbar_key(editor, input->column))
        editor_press(editor, editor_toolbar_key(editor, input->column));
}

static void drag(Editor *editor, const Input *input) {
    if (input->column == editor->drag_column && input->row == editor->drag_row)
        return;
    if (editor->drag == DRAG_PRESSED && editor->mode == MODE_SELECT && editor->selection.group) {
        tool_grab(editor);
        editor->drag = DRAG_MOVING;
    }
    if (editor->drag == DRAG_PANNING)
        view_pan(&editor->view, editor->drag_column - input->column, editor->drag_row - input->row);
    else if (editor_is_busy(editor))
        point(editor, input);
}

static void take_button(Editor *editor, const Input *input) {
    if (input->phase == INPUT_RELEASE) {
        if (editor->drag == DRAG_MOVING)
            tool_finish(editor);
        editor->drag = DRAG_NONE;
    } else if (input->phase == INPUT_REPEAT) {
        drag(editor, input);
    } else if (input->key == INPUT_MOUSE_LEFT) {
        press(editor, input);
    } else {
        editor->drag = DRAG_PANNING;
    }
    editor->drag_column = input->column;
    editor->drag_row = input->row;
}

static void press_right(Editor *editor, const Input *input) {
    if (editor->mode != MODE_SELECT) {
        editor->screen.ops->back(&editor->screen);
        return;
    }
    if (rect_contains(editor->view.area, input->column, input->row))
        press_map(editor, input);
    editor->drag = DRAG_NONE;
    list_open(editor, MODE_COMMANDS);
}

bool editor_mouse(Screen *screen, const Input *input) {
    Editor *editor = (Editor *)screen;
    bool on_list = rect_contains(editor->list_area, input->column, input->row);
    bool on_map = rect_contains(editor->view.area, input->column, input->row) && !on_list;
    int wheel = (input->key == INPUT_WHEEL_UP) - (input->key == INPUT_WHEEL_DOWN);
    if (input->key == INPUT_MOUSE_LEFT || input->key == INPUT_MOUSE_MIDDLE)
        take_button(editor, input);
    else if (input->key == INPUT_MOUSE_RIGHT && input->phase == INPUT_PRESS)
        press_right(editor, input);
    else if (wheel && on_map)
        view_zoom(&editor->view, pow(WHEEL_ZOOM, wheel), pointed_at(editor, input));
    else if (wheel && editor_in_panel(editor))
        list_move(editor, -wheel);
    else if (input->key == INPUT_MOUSE_MOVE && on_map && !editor_in_panel(editor))
        point(editor, input);
    else
        return false;
    return true;
}
