// Drawing, moving, inserting, copying and deleting.
#include "edit/grid.h"
#include "edit/reshape.h"
#include "ui/editor/editor.h"

#define PIECES_ACROSS 30 // a piece's unit of length, against the level's diagonal

// Adds the stroke to the pending step.
static void add_stroke(Editor *editor) {
    double size = grid_step_for(box_diagonal(editor->fitted) / PIECES_ACROSS);
    editor->selection = piece_add(editor_draft(editor), &editor->piece, &editor->stroke, size);
}

static bool cursor_is_new_point(const Editor *editor) {
    const Points *stroke = &editor->stroke;
    return !stroke->count || !vec_equal(stroke->items[stroke->count - 1], editor->cursor);
}

// Adds what is being moved or adjusted to the pending step.
static void apply(Editor *editor) {
    Vec shift = grid_neat_sum(editor->cursor, vec_neg(editor->grabbed));
    if (editor->mode == MODE_ADJUST)
        adjust_apply(editor);
    else if (editor->marks.count || editor->selection.handle == WHOLE_OBJECT)
        arrange_transform(editor_draft(editor), marks_targets(editor), affine_move(shift));
    else
        reshape_move(editor_draft(editor), editor->selection, editor->cursor);
}

void tool_follow(Editor *editor) {
    Draft *draft = editor_draft(editor);
    draft_roll_back(draft);
    if (editor->mode == MODE_BOX) {
        marks_follow_box(editor);
    } else if (editor->mode == MODE_MOVE || editor->mode == MODE_ADJUST) {
        apply(editor);
        draft_preview(draft);
    } else if (editor->mode == MODE_DRAW) {
        size_t fixed = editor->stroke.count;
        if (cursor_is_new_point(editor))
            array_push(&editor->stroke, editor->cursor);
        add_stroke(editor);
        editor->stroke.count = fixed;
        draft_preview(draft);
        editor_changed(editor, true);
    }
}

// A whole object is held where the cursor is.
void tool_grab(Editor *editor) {
    if (editor->selection.handle != WHOLE_OBJECT)
        cursor_select(editor, editor->selection);
    if (editor->marks.count)
        editor->selection.handle = WHOLE_OBJECT;
    editor->grabbed = editor->cursor;
    editor->moving_new = false;
    editor->mode = MODE_MOVE;
}

// Commits the step that made something, and lets the cursor take it from there.
static void grab_new(Editor *editor, Selection made) {
    if (!editor_changed(editor, draft_commit(editor_draft(editor))))
        return;
    editor->selection = selection_mended(draft_of(editor), made);
    tool_grab(editor);
    editor->moving_new = true;
}

static void drop(Editor *editor) {
    Draft *draft = editor_draft(editor);
    size_t steps = draft->history.steps;
    draft_roll_back(draft);
    if (editor->mode != MODE_BOX)
        apply(editor);
    if (editor->mode == MODE_ADJUST) // its handles may now be others
        editor->selection.handle = WHOLE_OBJECT;
    editor->mode = MODE_SELECT;
    editor_changed(editor, draft_commit(draft));
    if (editor->moving_new && draft->history.steps > steps)
        history_join(&draft->history);
    editor->moving_new = false;
}

static void end_stroke(Editor *editor) {
    Draft *draft = editor_draft(editor);
    draft_roll_back(draft);
    LevelKind before = draft->level.kind;
    add_stroke(editor);
    editor->stroke.count = 0;
    editor->mode = MODE_SELECT;
    if (editor->selection.group == GROUP_BALLS && !level_kinds[before]->serves) {
        editor->selection.handle = 1; // its aim
        grab_new(editor, editor->selection);
    } else if (editor_changed(editor, draft_commit(draft)) && draft->level.kind != before) {
        app_say(editor->screen.app, INK_GOOD, "The level is now a game of %s",
                level_kind_name(draft->level.kind));
    }
}

static void add_point(Editor *editor) {
    Points *stroke = &editor->stroke;
    size_t needed = piece_points_needed(&editor->piece);
    bool is_new = cursor_is_new_point(editor);
    bool last = stroke->count + 1 == needed;
    if (needed && (!is_new || (last && !editor->selection.group))) {
        app_say(editor->screen.app, INK_WARNING, "Move the cursor first, to give it a shape");
        return;
    }
    if (is_new)
        array_push(stroke, editor->cursor);
    bool closes = stroke->count > 3 && vec_equal(stroke->items[0], editor->cursor);
    if (last || closes || (!is_new && stroke->count > 1))
        end_stroke(editor);
    else
        tool_follow(editor);
}

void tool_start(Editor *editor, const Piece *piece) {
    tool_finish(editor);
    editor->piece = *piece;
    editor->marks.count = 0;
    editor->mode = MODE_DRAW;
    tool_follow(editor);
}

void tool_confirm(Editor *editor) {
    (editor->mode == MODE_DRAW ? add_point : drop)(editor);
}

void tool_finish(Editor *editor) {
    if (editor->mode == MODE_DRAW)
        end_stroke(editor);
    if (editor_is_busy(editor))
        drop(editor);
}

// Cancelling a line keeps the points that were set; undo removes them.
void tool_cancel(Editor *editor) {
    if (editor->mode == MODE_DRAW) {
        tool_finish(editor);
        return;
    }
    if (editor->mode == MODE_BOX)
        editor->marks.count = editor->marks_before_box;
    editor->mode = MODE_SELECT;
    editor->aimed = editor->cursor = editor->grabbed;
    draft_roll_back(editor_draft(editor));
    if (editor->moving_new)
        draft_undo(editor_draft(editor));
    editor->moving_new = false;
    editor_changed(editor, true);
}

// ---- Keys ----

static void confirm(void *self, const Input *input) {
    (void)input;
    tool_confirm(self);
}

static void cancel(void *self, const Input *input) {
    (void)input;
    tool_cancel(self);
}

static void take_back_point(void *self, const Input *input) {
    (void)input;
    Editor *editor = self;
    editor->stroke.count--;
    tool_follow(editor);
}

static void close_line(void *self, const Input *input) {
    (void)input;
    Editor *editor = self;
    if (cursor_is_new_point(editor))
        array_push(&editor->stroke, editor->cursor);
    Vec first = editor->stroke.items[0];
    if (!vec_equal(first, editor->cursor))
        array_push(&editor->stroke, first);
    end_stroke(editor);
}

static void toggle_smooth(void *self, const Input *input) {
    (void)input;
    Editor *editor = self;
    editor->piece.form = editor->piece.form == FORM_LINE ? FORM_CURVE : FORM_LINE;
    tool_follow(editor);
}

static void start_piece(void *self, const Input *input) {
    int key = input->key;
    tool_start(self, &piece_list()[key == 'w'   ? PIECE_WALL
                                   : key == 'W' ? PIECE_CURVE
                                   : key == 'c' ? PIECE_CIRCLE
                                   : key == 'a' ? PIECE_ARC
                                                : PIECE_BALL]);
}

static void open_list(void *self, const Input *input) {
    list_open(self, input->key == 'o'   ? MODE_PIECES
                    : input->key == ':' ? MODE_COMMANDS
                                        : MODE_PROPERTIES);
}

static void grab(void *self, const Input *input) {
    Editor *editor = self;
    if (input->key == 'v')
        editor->selection.handle = WHOLE_OBJECT;
    tool_grab(editor);
}

static void insert_point(void *self, const Input *input) {
    (void)input;
    Editor *editor = self;
    grab_new(editor, reshape_insert(editor_draft(editor), editor->selection, editor->cursor));
}

static void copy(void *self, const Input *input) {
    (void)input;
    Editor *editor = self;
    Selections made = arrange_copy(editor_draft(editor), marks_targets(editor));
    for (size_t i = 0; i < editor->marks.count; i++)
        editor->marks.items[i] = made.items[i];
    grab_new(editor, made.items[0]);
    array_free(&made);
}

static void delete_selection(void *self, const Input *input) {
    Editor *editor = self;
    if (input->key == 'X' || editor->marks.count ||
        !reshape_delete(editor_draft(editor), editor->selection))
        arrange_delete(editor_draft(editor), marks_targets(editor));
    editor->selection = (Selection){0};
    editor->marks.count = 0;
    editor_changed(editor, draft_commit(editor_draft(editor)));
}

static bool has_polyline(const void *self) {
    const Editor *editor = self;
    const cJSON *object = selection_node(draft_of(editor), editor->selection);
    return !editor->marks.count && (json_get(object, "points") || json_get(object, "path"));
}

static bool is_line(const void *self) {
    return ((const Editor *)self)->piece.form == FORM_LINE;
}

static bool is_curve(const void *self) {
    return ((const Editor *)self)->piece.form == FORM_CURVE;
}

static bool has_points(const void *self) {
    return ((const Editor *)self)->stroke.count > 0;
}

static bool has_line(const void *self) {
    const Editor *editor = self;
    return editor->piece.form <= FORM_CURVE && editor->stroke.count > 1;
}

static const Binding selecting[] = {
    {{INPUT_ENTER},
     "enter",
     "move",
     "Move the point, or the object",
     .run = grab,
     .applies = marks_have_targets},
    {{'v'}, "v", NULL, "Move the whole object", .run = grab, .applies = marks_have_targets},
    {{INPUT_TAB}, "tab", "properties", "Set properties", .run = open_list},
    {{'x', INPUT_DELETE, INPUT_BACKSPACE},
     "x",
     "delete",
     "Delete the point, or the object",
     .run = delete_selection,
     .applies = marks_have_targets},
    {{'X'},
     "X",
     NULL,
     "Delete the whole object",
     .run = delete_selection,
     .applies = marks_have_targets},
    {{'i', INPUT_INSERT},
     "i",
     "insert",
     "Insert a point",
     .run = insert_point,
     .applies = has_polyline},
    {{'y'}, "y", NULL, "Copy the object", .run = copy, .applies = marks_have_targets},
    {{'w'}, "w", NULL, "Draw a wall", .run = start_piece},
    {{'W'}, "W", NULL, "Draw a smooth wall", .run = start_piece},
    {{'c'}, "c", NULL, "Draw a circle", .run = start_piece},
    {{'a'}, "a", NULL, "Draw an arc", .run = start_piece},
    {{'b'}, "b", NULL, "Place a ball", .run = start_piece},
    {{'o'}, "o", NULL, "Add other objects", .run = open_list},
    {{':'}, ":", NULL, "List all commands", .run = open_list},
};

static const Binding changing[] = {
    {{INPUT_ENTER}, "enter", "done", "Leave it so; or click", .run = confirm, .once = true},
    {{INPUT_ESCAPE, 'q'}, "esc", "cancel", "Leave it as it was", .run = cancel, .once = true},
};

static const Binding drawing[] = {
    {{INPUT_ENTER}, "enter", "set point", "Set a point; twice ends a line", .run = confirm},
    {{'c'}, "c", "close", "Close the line", .run = close_line, .applies = has_line},
    {{INPUT_ESCAPE, 'q'}, "esc", "done", "End with the points so far", .run = cancel, .once = true},
    {{INPUT_TAB},
     "tab",
     "smooth",
     "Smooth, or straight again",
     toggle_smooth,
     is_line,
     .once = true},
    {{INPUT_TAB}, "tab", "straight", .run = toggle_smooth, .applies = is_curve, .once = true},
    {{INPUT_BACKSPACE},
     "bksp",
     "take back",
     "Take back a point",
     .run = take_back_point,
     .applies = has_points},
};

void tool_add_keys(Editor *editor, Mode mode, Keys *keys) {
    if (mode == MODE_SELECT)
        keys_add(keys, "Objects", selecting, COUNT_OF(selecting), editor);
    else if (mode == MODE_DRAW)
        keys_add(keys, "Drawing", drawing, COUNT_OF(drawing), editor);
    else
        keys_add(keys, "To end", changing, COUNT_OF(changing), editor);
}
