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
    if (editor->mode == MODE_ADJUST && adjust_point(editor, at))
        return;
    bool free_moving = editor->snap == SNAP_NONE || editor->mode == MODE_BOX;
    double grid = free_moving ? grid_step_for(0.1 / editor->view.scale) : cursor_grid(editor);
    cursor_send(editor, at, CELL_REACH / editor->view.scale, grid_snap(at, grid));
}

// Many terminals keep a click with Shift or Ctrl for themselves, so any modifier adds.
static bool adds(const Input *input) {
    return input->shift || input->control;
}

static void select_at(Editor *editor, const Input *input) {
    Selection before = editor->selection;
    editor->selection =
        pick(draft_of(editor), pointed_at(editor, input), PICK_REACH / editor->view.scale, before);
    if (adds(input)) {
        if (!editor->marks.count && !selection_same_object(before, editor->selection))
            marks_toggle(editor, before);
        marks_toggle(editor, editor->selection);
    } else if (input->key == INPUT_MOUSE_LEFT && !marks_include(editor, editor->selection)) {
        editor->marks.count = 0;
    }
}

static void press_map(Editor *editor, const Input *input) {
    if (editor_in_panel(editor))
        list_close(editor);
    point(editor, input);
    if (editor->mode != MODE_SELECT) {
        tool_confirm(editor);
        return;
    }
    select_at(editor, input);
    editor->drag = adds(input) && editor->selection.group ? DRAG_NONE : DRAG_PRESSED;
}

static void press(Editor *editor, const Input *input) {
    int key = editor_button_at(editor, input->column, input->row);
    editor->drag = DRAG_NONE;
    if (rect_contains(editor->list_area, input->column, input->row))
        list_click(editor, input->row - editor->list_area.row - 1);
    else if (rect_contains(editor->view.area, input->column, input->row))
        press_map(editor, input);
    else if (key != INPUT_NONE)
        editor_press(editor, key);
}

static void drag(Editor *editor, const Input *input) {
    if (input->column == editor->drag_column && input->row == editor->drag_row)
        return;
    if (editor->drag == DRAG_PRESSED && editor->mode == MODE_SELECT) {
        if (!editor->selection.group)
            editor->cursor = view_from_cell(&editor->view, editor->drag_column, editor->drag_row);
        (editor->selection.group ? tool_grab : marks_start_box)(editor);
        editor->drag = DRAG_MOVING;
    }
    if (editor->drag == DRAG_RIGHT_PRESSED)
        editor->drag = DRAG_PANNING;
    if (editor->drag == DRAG_PANNING)
        view_pan(&editor->view, editor->drag_column - input->column, editor->drag_row - input->row);
    else if (editor_is_busy(editor))
        point(editor, input);
}

static void click_right(Editor *editor, const Input *input) {
    if (editor->mode != MODE_SELECT) {
        editor->screen.ops->back(&editor->screen);
        return;
    }
    if (rect_contains(editor->view.area, input->column, input->row)) {
        point(editor, input);
        select_at(editor, input);
    }
    list_open(editor, MODE_COMMANDS);
}

static void take_button(Editor *editor, const Input *input) {
    if (input->phase == INPUT_RELEASE) {
        if (editor->drag == DRAG_MOVING)
            tool_finish(editor);
        else if (editor->drag == DRAG_RIGHT_PRESSED)
            click_right(editor, input);
        editor->drag = DRAG_NONE;
    } else if (input->phase == INPUT_REPEAT) {
        drag(editor, input);
    } else if (input->key == INPUT_MOUSE_LEFT) {
        press(editor, input);
    } else {
        editor->drag = input->key == INPUT_MOUSE_RIGHT ? DRAG_RIGHT_PRESSED : DRAG_PANNING;
    }
    editor->drag_column = input->column;
    editor->drag_row = input->row;
}

bool editor_mouse(Screen *screen, const Input *input) {
    Editor *editor = (Editor *)screen;
    bool on_list = rect_contains(editor->list_area, input->column, input->row);
    bool on_map = rect_contains(editor->view.area, input->column, input->row) && !on_list;
    int wheel = (input->key == INPUT_WHEEL_UP) - (input->key == INPUT_WHEEL_DOWN);
    if (input->key <= INPUT_MOUSE_RIGHT)
        take_button(editor, input);
    else if (wheel && editor->mode == MODE_ADJUST)
        adjust_step(editor, wheel, true);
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
