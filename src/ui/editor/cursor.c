// The cursor, the grid that it snaps to, and the view that follows it.
#include "edit/grid.h"
#include "edit/property.h"
#include "edit/snap.h"
#include "ui/editor/editor.h"

#define MARGIN 0.03 // round a fitted level, as a share of its diagonal
#define ZOOM_STEP 1.5
enum { FINE_STEPS = 10, LONG_STRIDE = 5, MOST_NOTCHES = 9 };

// At least a cell, so that the mouse can reach every crossing.
double cursor_grid(const Editor *editor) {
    return grid_step_moved(grid_step_for(CELL_HEIGHT / editor->view.scale), editor->grid_notches);
}

// The point that the one being set is joined to, if it is the end of a straight line.
static bool find_line_start(const Editor *editor, Vec *start) {
    const Points *stroke = &editor->stroke;
    if (editor->mode == MODE_DRAW && editor->piece.form == FORM_LINE && stroke->count) {
        *start = stroke->items[stroke->count - 1];
        return true;
    }
    if (editor->mode != MODE_MOVE || editor->selection.handle == WHOLE_OBJECT)
        return false;
    Handle held = selection_handle(draft_of(editor), editor->selection);
    Selection neighbour = editor->selection;
    neighbour.handle += held.index == 0 ? 1 : -1;
    *start = selection_handle(draft_of(editor), neighbour).at;
    return held.kind == HANDLE_POINT;
}

static bool snap_to_tangent(Editor *editor, Vec point, double reach) {
    Vec start;
    if (find_line_start(editor, &start))
        return snap_line_end(editor_level(editor), start, point, reach, &editor->cursor);
    return editor->mode == MODE_DRAW && editor->piece.form == FORM_ARC &&
           editor->stroke.count == 2 &&
           snap_arc_bend(editor_level(editor), editor->stroke.items, point, reach, &editor->cursor);
}

void cursor_send(Editor *editor, Vec point, double reach, Vec otherwise) {
    Draft *draft = editor_draft(editor);
    draft_roll_back(draft); // nothing snaps to its own preview
    editor->aimed = editor->cursor = otherwise;
    editor->on_tangent = false;
    if (editor->snap == SNAP_ALL && editor->mode != MODE_BOX) {
        Selection near = pick_handle(draft, point, reach, (Selection){0});
        if (editor->stroke.count && vec_distance(point, editor->stroke.items[0]) < reach)
            editor->cursor = editor->stroke.items[0];
        else if (near.group)
            editor->cursor = selection_handle(draft, near).at;
        else // a tangent may lie as far from the grid as the middle of a square
            editor->on_tangent = snap_to_tangent(editor, point, M_SQRT2 * reach);
    }
    tool_follow(editor);
}

static void keep_in_sight(Editor *editor) {
    View *view = &editor->view;
    if (view->scale <= 0)
        return;
    Box sight = box_grow(view_bounds(view), -CELL_WIDTH / view->scale);
    Vec nearest = vec(clamp(editor->cursor.x, sight.low.x, sight.high.x),
                      clamp(editor->cursor.y, sight.low.y, sight.high.y));
    Vec beyond = vec_scale(vec_sub(editor->cursor, nearest), view->scale);
    if (!vec_is_zero(beyond))
        view_pan(view, beyond.x / CELL_WIDTH, -beyond.y / CELL_HEIGHT);
}

// As by the keyboard, which selects whatever the cursor lands on.
static void go(Editor *editor, Vec point, double reach) {
    cursor_send(editor, point, reach, point);
    if (editor->mode == MODE_SELECT)
        editor->selection = pick(draft_of(editor), editor->cursor,
                                 greater(reach, 1 / editor->view.scale), editor->selection);
    keep_in_sight(editor);
}

void cursor_select(Editor *editor, Selection selection) {
    editor->selection = selection;
    if (selection.group)
        editor->aimed = editor->cursor = selection_handle(draft_of(editor), selection).at;
    keep_in_sight(editor);
}

void cursor_fit_view(Editor *editor) {
    const World *world = draft_world(editor_draft(editor));
    Box bounds = world ? world_bounds(world) : (Box){{0, 0}, {1, 1}};
    editor->fitted = box_grow(bounds, MARGIN * box_diagonal(bounds));
    editor->view.moved = false;
    if (!editor->started)
        editor->aimed = editor->cursor =
            grid_snap(box_center(bounds), grid_step_for(box_diagonal(bounds) / 20));
}

static void step(void *self, const Input *input) {
    Editor *editor = self;
    double grid = cursor_grid(editor) / (input->shift ? FINE_STEPS : 1);
    Vec stride = vec_scale(vec(input_dx(input), input_dy(input)),
                           input->control ? LONG_STRIDE * grid : grid);
    Vec point = grid_neat_sum(editor->aimed, stride);
    go(editor, editor->snap == SNAP_NONE ? point : grid_snap(point, grid), grid / 2);
}

static void go_to_typed(void *self, const char *text) {
    Editor *editor = self;
    cJSON *value = property_parse(text);
    Vec point;
    if (cJSON_GetArraySize(value) == 2 && json_to_point(value, &point) &&
        greater(fabs(point.x), fabs(point.y)) <= NUMBER_LIMIT)
        go(editor, point, 0);
    else if (*text)
        app_say(editor->screen.app, INK_ERROR, "Type two numbers, such as 4, 2.5");
    cJSON_Delete(value);
}

static void ask_where(void *self, const Input *input) {
    (void)input;
    app_prompt(((Editor *)self)->screen.app, "Go to x, y:", "", go_to_typed, self);
}

static void next_object(void *self, const Input *input) {
    Editor *editor = self;
    cursor_select(editor,
                  selection_step(draft_of(editor), editor->selection, input->key == 'n' ? 1 : -1));
}

static void next_handle(void *self, const Input *input) {
    Editor *editor = self;
    Selection next = editor->selection;
    int count = selection_handle_count(draft_of(editor), next);
    next.handle = next.handle == WHOLE_OBJECT
                      ? 0
                      : (next.handle + (input->key == '.' ? 1 : count - 1)) % count;
    cursor_select(editor, next);
}

static void next_finding(void *self, const Input *input) {
    (void)input;
    Editor *editor = self;
    draft_inspect(editor_draft(editor));
    const Findings *findings = &editor_draft(editor)->findings;
    if (!findings->list.count) {
        app_say(editor->screen.app, INK_GOOD, "No errors or warnings");
        return;
    }
    editor->finding = (editor->finding + 1) % findings->list.count;
    const Finding *finding = &findings->list.items[editor->finding];
    cursor_select(editor, selection_mended(draft_of(editor), selection_from_path(finding->path)));
    if (finding->on_map) {
        editor->aimed = editor->cursor = finding->spot;
        keep_in_sight(editor);
    }
}

static void zoom(void *self, const Input *input) {
    Editor *editor = self;
    if (input->key == '0')
        cursor_fit_view(editor);
    else
        view_zoom(&editor->view, input->key == '-' ? 1 / ZOOM_STEP : ZOOM_STEP, editor->cursor);
}

static void change_grid(void *self, const Input *input) {
    Editor *editor = self;
    editor->grid_notches = (int)clamp(editor->grid_notches + (input->key == '>' ? 1 : -1),
                                      -MOST_NOTCHES, MOST_NOTCHES);
}

static void change_snap(void *self, const Input *input) {
    static const char *const targets[SNAPS] = {"points, tangents and the grid", "the grid only",
                                               "nothing"};
    (void)input;
    Editor *editor = self;
    editor->snap = (editor->snap + 1) % SNAPS;
    app_say(editor->screen.app, INK_TEXT, "The cursor snaps to %s", targets[editor->snap]);
}

static bool is_selecting(const void *self) {
    return ((const Editor *)self)->mode == MODE_SELECT;
}

static bool has_object(const void *self) {
    return is_selecting(self) && ((const Editor *)self)->selection.group;
}

static bool may_have_findings(const void *self) {
    const Draft *draft = draft_of(self);
    return is_selecting(self) && (draft->findings.list.count || draft->stage != DRAFT_INSPECTED);
}

void cursor_add_keys(Editor *editor, Keys *keys) {
    static const Binding bindings[] = {
        {{KEYS_ARROWS}, "←↓↑→", "cursor", "Move; Shift finely, Ctrl far", .run = step},
        {{'f'},
         "f",
         "finding",
         "Next error or warning",
         .run = next_finding,
         .applies = may_have_findings},
        {{'n', 'p'},
         "n/p",
         "object",
         "Next, previous object",
         .run = next_object,
         .applies = is_selecting},
        {{'.', ','},
         "./,",
         "point",
         "Next, previous point of it",
         .run = next_handle,
         .applies = has_object},
        {{'g'}, "g", "go to", "Go to typed coordinates", .run = ask_where},
        {{'+', '=', '-'}, "+/-", NULL, "Zoom in, out", .run = zoom},
        {{'0'}, "0", NULL, "Fit the level", .run = zoom},
        {{'<'}, "<", NULL, "Finer grid", .run = change_grid},
        {{'>'}, ">", NULL, "Coarser grid", .run = change_grid},
        {{'#'}, "#", NULL, "Change what to snap to", .run = change_snap},
        {.label = "mouse", .help = "Click, drag; wheel zooms"},
        {.label = "right", .help = "All commands; drag pans"},
    };
    keys_add(keys, "The cursor", bindings, COUNT_OF(bindings), editor);
}
