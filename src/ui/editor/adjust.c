// Changes that are set by an amount, and shown while it is set: turning, scaling, rounding, and
// making a repeat. Each is one row of a table.
#include <string.h>

#include "edit/grid.h"
#include "edit/reshape.h"
#include "ui/editor/editor.h"

enum { POINTER_DOTS = 6 }; // nearer to the pivot than this, the mouse gives no angle or distance
#define MOST_COPIES 10000

struct Adjustment {
    const char *before, *after; // the words round the amount; with no `after` it has none
    double first, step, least;  // of the amount; a `step` of 0 is half the grid's
    void (*apply)(Editor *editor);
    // The amount that the mouse sets. Without this, the cursor has a part, and the amount counts.
    double (*measure)(const Editor *editor, Vec at);
};

static double step_of(const Editor *editor) {
    double step = editor->adjusting.kind->step;
    return step > 0 ? step : cursor_grid(editor) / 2;
}

// ---- Turning, scaling and rounding ----

static Vec pivot_of(const Editor *editor) {
    return editor->adjusting.other ? editor->cursor : editor->adjusting.middle;
}

static void turn(Editor *editor) {
    arrange_transform(editor_draft(editor), marks_targets(editor),
                      affine_turn(editor->adjusting.amount, pivot_of(editor)));
}

static double measure_turn(const Editor *editor, Vec at) {
    const Adjusting *it = &editor->adjusting;
    double swept = vec_degrees(vec_sub(at, pivot_of(editor))) -
                   vec_degrees(vec_sub(it->pointer, pivot_of(editor)));
    return remainder(it->pointed_amount + swept, 360);
}

static void scale(Editor *editor) {
    double factor = editor->adjusting.amount;
    if (factor > 0)
        arrange_transform(editor_draft(editor), marks_targets(editor),
                          affine_scale(vec(factor, factor), pivot_of(editor)));
}

static double measure_scale(const Editor *editor, Vec at) {
    const Adjusting *it = &editor->adjusting;
    return it->pointed_amount * vec_distance(at, pivot_of(editor)) /
           vec_distance(it->pointer, pivot_of(editor));
}

static void round_corners(Editor *editor) {
    double radius = editor->adjusting.amount;
    if (editor->adjusting.other)
        arrange_round(editor_draft(editor), marks_targets(editor), radius);
    else if (radius > 0)
        reshape_round(editor_draft(editor), editor->selection, radius);
}

static double measure_radius(const Editor *editor, Vec at) {
    return vec_distance(at, editor->cursor);
}

// ---- Repeating ----

static int count_of(const Editor *editor) {
    return (int)clamp(editor->adjusting.amount, 2, MOST_COPIES);
}

static void add_steps(Editor *editor, const RepeatStep *steps, size_t count) {
    arrange_repeat(editor_draft(editor), marks_targets(editor), steps, count);
}

static Vec spacing_of(const Editor *editor) {
    return grid_neat_sum(editor->cursor, vec_neg(editor->grabbed));
}

static void repeat_row(Editor *editor) {
    add_steps(editor, &(RepeatStep){count_of(editor), .offset = spacing_of(editor)}, 1);
}

static void repeat_grid(Editor *editor) {
    Vec spacing = spacing_of(editor);
    RepeatStep steps[] = {{count_of(editor), .offset = {spacing.x, 0}},
                          {count_of(editor), .offset = {0, spacing.y}}};
    add_steps(editor, steps + (spacing.x == 0), (size_t)(spacing.x != 0) + (spacing.y != 0));
}

static void repeat_ring(Editor *editor) {
    int count = count_of(editor);
    add_steps(editor, &(RepeatStep){count, .turn = 360.0 / count, .about = editor->cursor}, 1);
}

// The line's second point only needs to be in sight.
static void repeat_mirror(Editor *editor, Vec along) {
    Vec reach = vec_scale(along, grid_step_for(box_diagonal(editor->fitted) / 10));
    RepeatStep step = {2, .mirrors = true,
                       .mirror = {editor->cursor, grid_neat_sum(editor->cursor, reach)}};
    add_steps(editor, &step, 1);
}

static void repeat_mirror_x(Editor *editor) {
    repeat_mirror(editor, vec(0, 1));
}

static void repeat_mirror_y(Editor *editor) {
    repeat_mirror(editor, vec(1, 0));
}

static const Adjustment kinds[] = {
    [ADJUST_TURN] = {"Turn by ", "°", 0, 15, -INFINITY, turn, measure_turn},
    [ADJUST_SCALE] = {"Scale by ", "×", 1, 0.1, 0.01, scale, measure_scale},
    [ADJUST_ROUND] = {"Round to a radius of ", "", 0, 0, 0, round_corners, measure_radius},
    [ADJUST_ROW] = {"A row of ", ": set where the next goes", 3, 1, 2, repeat_row, NULL},
    [ADJUST_GRID] = {"A grid of ", " each way: set the next across and up", 3, 1, 2, repeat_grid,
                     NULL},
    [ADJUST_RING] = {"A ring of ", ": set its centre", 6, 1, 2, repeat_ring, NULL},
    [ADJUST_MIRROR_X] = {"A mirror image: set where the mirror stands", .apply = repeat_mirror_x},
    [ADJUST_MIRROR_Y] = {"A mirror image: set where the mirror lies", .apply = repeat_mirror_y},
};

// ---- Any of them ----

static bool has_one_corner(const Editor *editor) {
    return !editor->marks.count && reshape_has_corner(draft_of(editor), editor->selection);
}

// A row starts towards the middle of the level, with a gap between its copies.
static Vec first_spacing(const Editor *editor, Vec middle) {
    Vec size = box_size(arrange_bounds(draft_of(editor), marks_targets(editor)));
    Vec inward = vec_sub(middle, editor->grabbed);
    double grid = cursor_grid(editor);
    return grid_snap(vec(copysign(size.x + grid, inward.x), copysign(size.y + grid, inward.y)),
                     grid);
}

static void place_cursor(Editor *editor, AdjustKind kind) {
    Selection first = marks_targets(editor).items[0];
    Vec middle = grid_neat_point(box_center(editor->fitted), box_diagonal(editor->fitted));
    first.handle = WHOLE_OBJECT;
    editor->grabbed = editor->cursor;
    if (kind == ADJUST_ROW || kind == ADJUST_GRID) {
        editor->grabbed = selection_handle(draft_of(editor), first).at;
        Vec spacing = first_spacing(editor, middle);
        editor->cursor =
            grid_neat_sum(editor->grabbed, vec(spacing.x, kind == ADJUST_GRID ? spacing.y : 0));
    } else if (kind >= ADJUST_RING) {
        editor->cursor = grid_snap(middle, cursor_grid(editor) / 2);
    } else if (!editor->marks.count && editor->selection.handle != WHOLE_OBJECT) {
        editor->cursor = selection_handle(draft_of(editor), editor->selection).at;
    }
    editor->aimed = editor->cursor;
}

void adjust_start(Editor *editor, int kind) {
    Targets targets = marks_targets(editor);
    editor->mode = MODE_ADJUST;
    editor->adjusting = (Adjusting){&kinds[kind], kinds[kind].first,
                                    .middle = arrange_middle(draft_of(editor), targets)};
    if (kind == ADJUST_ROUND) {
        const cJSON *first = selection_node(draft_of(editor), targets.items[0]);
        editor->adjusting.amount = json_number(first, "round", cursor_grid(editor));
        editor->adjusting.other = !has_one_corner(editor);
    }
    place_cursor(editor, (AdjustKind)kind);
    tool_follow(editor);
}

void adjust_apply(Editor *editor) {
    editor->adjusting.kind->apply(editor);
}

static void set_amount(Editor *editor, double amount, double step) {
    amount = grid_neat(round(amount / step) * step, step);
    editor->adjusting.amount = greater(amount, editor->adjusting.kind->least);
    editor->adjusting.typed[0] = 0;
    tool_follow(editor);
}

// A number that was typed is safe from a nudge of the mouse.
bool adjust_point(Editor *editor, Vec at) {
    Adjusting *it = &editor->adjusting;
    if (!it->kind->measure)
        return false;
    if (it->typed[0] || vec_distance(at, pivot_of(editor)) * editor->view.scale <
                            POINTER_DOTS * (it->kind != &kinds[ADJUST_ROUND]))
        return true;
    if (it->pointed) {
        set_amount(editor, it->kind->measure(editor, at),
                   step_of(editor) / (editor->snap == SNAP_NONE ? 15 : 1));
    } else {
        it->pointed = true;
        it->pointer = at;
        it->pointed_amount = it->amount;
    }
    return true;
}

void adjust_step(Editor *editor, int by, bool finely) {
    const Adjustment *kind = editor->adjusting.kind;
    double step = step_of(editor), fine = kind->measure ? grid_step_for(step / 15) : 1;
    editor->adjusting.pointed = false;
    if (kind->after)
        set_amount(editor, editor->adjusting.amount + by * (finely ? fine : step),
                   lesser(fine, grid_step_for(step / 15)));
}

char *adjust_status(const Editor *editor) {
    const Adjusting *it = &editor->adjusting;
    if (!it->kind->after)
        return text_copy(it->kind->before);
    const char *how = it->kind == &kinds[ADJUST_ROUND]
                          ? (it->other ? ", at all corners" : ", at this corner")
                      : it->kind->measure ? (it->other ? " about the cursor" : " about the middle")
                                          : "";
    return text_format("%s%s%s%s", it->kind->before,
                       it->typed[0] ? it->typed : text_number(it->amount).text, it->kind->after,
                       how);
}

void adjust_draw(const Editor *editor, Pen *pen) {
    const Adjustment *kind = editor->adjusting.kind;
    Box sight = view_bounds(&editor->view);
    Vec at = editor->cursor;
    if (kind == &kinds[ADJUST_TURN] || kind == &kinds[ADJUST_SCALE])
        pen_text(pen, pivot_of(editor), INK_KEY, "×");
    else if (kind == &kinds[ADJUST_MIRROR_X])
        pen_line(pen, vec(at.x, sight.low.y), vec(at.x, sight.high.y), INK_AIM, STROKE_DOTTED);
    else if (kind == &kinds[ADJUST_MIRROR_Y])
        pen_line(pen, vec(sight.low.x, at.y), vec(sight.high.x, at.y), INK_AIM, STROKE_DOTTED);
}

// ---- Keys ----

// Left turns counter-clockwise, as it aims a ball.
static void step(void *self, const Input *input) {
    Editor *editor = self;
    int sideways =
        editor->adjusting.kind == &kinds[ADJUST_TURN] ? -input_dx(input) : input_dx(input);
    adjust_step(editor, sideways + input_dy(input) + (input->key == ']') - (input->key == '['),
                input->shift);
}

static void type(void *self, const Input *input) {
    Adjusting *it = &((Editor *)self)->adjusting;
    size_t length = strlen(it->typed);
    if (input->key == INPUT_BACKSPACE)
        length -= length > 0;
    else if (length + 1 < sizeof it->typed && (input->key != '-' || length == 0) &&
             (input->key != '.' || !strchr(it->typed, '.')))
        it->typed[length++] = (char)input->key;
    it->typed[length] = 0;
    it->amount = length ? strtod(it->typed, NULL) : it->kind->first;
    tool_follow(self);
}

static void take_other_way(void *self, const Input *input) {
    (void)input;
    Editor *editor = self;
    draft_roll_back(editor_draft(editor));
    Adjusting *it = &editor->adjusting;
    if (it->kind != &kinds[ADJUST_ROUND] ||
        (has_one_corner(editor) && arrange_can_round(draft_of(editor), marks_targets(editor))))
        it->other = !it->other;
    it->pointed = false;
    tool_follow(editor);
}

static bool is_measured(const void *self) {
    return ((const Editor *)self)->adjusting.kind->measure != NULL;
}

static bool has_amount(const void *self) {
    return ((const Editor *)self)->adjusting.kind->after != NULL;
}

static bool is_counted(const void *self) {
    return has_amount(self) && !is_measured(self);
}

static bool is_rounding(const void *self) {
    return ((const Editor *)self)->adjusting.kind == &kinds[ADJUST_ROUND];
}

void adjust_add_keys(Editor *editor, Keys *keys) {
    static const Binding bindings[] = {
        {{KEYS_ARROWS}, "←→", "change", "Change it; Shift finely", step, .applies = is_measured},
        {{']'}, "]", "more", "More copies; or the wheel", step, .applies = is_counted},
        {{'['}, "[", "fewer", "Fewer copies", step, .applies = is_counted},
        {{'0', '1', '2', '3', '4', '5', '6', '7', '8', '9'},
         "0-9",
         "type",
         "Type the number",
         type,
         .applies = has_amount},
        {{'-', '.', INPUT_BACKSPACE}, .run = type, .applies = is_measured},
        {{INPUT_BACKSPACE}, .run = type, .applies = has_amount},
        {{INPUT_TAB},
         "tab",
         "one/all",
         "This corner, or all",
         take_other_way,
         .applies = is_rounding},
        {{INPUT_TAB},
         "tab",
         "pivot",
         "About the middle, or the cursor",
         take_other_way,
         .applies = is_measured},
    };
    keys_add(keys, "The amount", bindings, COUNT_OF(bindings), editor);
}
