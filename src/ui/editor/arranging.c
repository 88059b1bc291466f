// The commands that turn, scale, mirror, align, round and repeat the selection.
#include "edit/repeat.h"
#include "edit/reshape.h"
#include "ui/editor/editor.h"

// A handle's number may mean another after such a change.
static void commit(Editor *editor) {
    editor->selection.handle = WHOLE_OBJECT;
    editor_changed(editor, draft_commit(editor_draft(editor)));
}

enum { ABOUT_CURSOR = 2 }; // added to an axis

static void mirror(Editor *editor, int variant) {
    Targets targets = marks_targets(editor);
    Vec about =
        variant >= ABOUT_CURSOR ? editor->cursor : arrange_middle(draft_of(editor), targets);
    arrange_transform(editor_draft(editor), targets,
                      affine_scale(variant % 2 ? vec(1, -1) : vec(-1, 1), about));
    commit(editor);
}

// Three for each axis.
static void align(Editor *editor, int variant) {
    arrange_align(editor_draft(editor), marks_targets(editor), variant / 3, variant % 3 / 2.0);
    commit(editor);
}

static void spread(Editor *editor, int axis) {
    arrange_spread(editor_draft(editor), marks_targets(editor), axis);
    commit(editor);
}

static void unrepeat(Editor *editor, int keep) {
    arrange_unrepeat(editor_draft(editor), marks_targets(editor), keep);
    editor->marks.count = 0;
    commit(editor);
}

static const Choice mirror_choices[] = {
    {.name = "mirror"},
    {"left to right", "It stays where it is. For a mirror image that follows, use repeat.", mirror,
     0},
    {"top to bottom", "It stays where it is.", mirror, 1},
    {"across the cursor", "To the other side of an upright line through the cursor.", mirror,
     ABOUT_CURSOR},
    {"over the cursor", "To the other side of a level line through the cursor.", mirror,
     ABOUT_CURSOR + 1},
    {0},
};

static const Choice align_choices[] = {
    {.name = "align"},
    {"left", "Their left sides, with the leftmost.", align, 0},
    {"centre", "Their middles, one above the other.", align, 1},
    {"right", "Their right sides, with the rightmost.", align, 2},
    {"top", "Their tops, with the highest.", align, 5},
    {"middle", "Their middles, side by side.", align, 4},
    {"bottom", "Their bottoms, with the lowest.", align, 3},
    {"evenly across", "At equal steps from the leftmost to the rightmost.", spread, 0},
    {"evenly up", "At equal steps from the lowest to the highest.", spread, 1},
    {0},
};

const Choice repeat_choices[] = {
    {.name = "repeat"},
    {"row", "Copies in a line. A change to one changes all.", adjust_start, ADJUST_ROW},
    {"grid", "Rows and columns of copies, as for pegs.", adjust_start, ADJUST_GRID},
    {"ring", "Copies round a centre.", adjust_start, ADJUST_RING},
    {"mirror left and right", "A mirror image, as for a table's two sides.", adjust_start,
     ADJUST_MIRROR_X},
    {"mirror top and bottom", "A mirror image above or below.", adjust_start, ADJUST_MIRROR_Y},
    {"separate the copies", "Each becomes an object of its own.", unrepeat, true},
    {"remove the copies", "Only the original stays.", unrepeat, false},
    {0},
};

static void adjust(void *self, const Input *input) {
    adjust_start(self, input->key == 't'   ? ADJUST_TURN
                       : input->key == 'z' ? ADJUST_SCALE
                                           : ADJUST_ROUND);
}

static void offer(void *self, const Input *input) {
    list_open_choices(self, input->key == 'M'   ? mirror_choices
                            : input->key == 'A' ? align_choices
                                                : repeat_choices);
}

// The step whose handle is selected, or else the last that has a count; NO_INDEX if none has.
static int counted_step(const Editor *editor) {
    Repeat repeat = repeat_read(selection_node(draft_of(editor), editor->selection));
    int step = (int)repeat.count - 1;
    while (step >= 0 && repeat.items[step].mirrors)
        step--;
    array_free(&repeat);
    if (step < 0)
        return NO_INDEX;
    Handle handle = selection_handle(draft_of(editor), editor->selection);
    return handle.kind == HANDLE_OFFSET || handle.kind == HANDLE_ABOUT ? handle.index : step;
}

static void change_count(void *self, const Input *input) {
    Editor *editor = self;
    cJSON *changed = reshape_take_copy(draft_of(editor), editor->selection);
    Repeat repeat = repeat_read(changed);
    int step = counted_step(editor),
        count = repeat.items[step].count + (input->key == ']' ? 1 : -1);
    repeat_set_count(changed, step, count < 2 ? 2 : count);
    reshape_put_back(editor_draft(editor), editor->selection, changed);
    editor_changed(editor, draft_commit(editor_draft(editor)));
    array_free(&repeat);
}

static bool has_count(const void *self) {
    return !((const Editor *)self)->marks.count && counted_step(self) != NO_INDEX;
}

static bool has_corners(const void *self) {
    const Editor *editor = self;
    return arrange_can_round(draft_of(editor), marks_targets(editor)) ||
           (!editor->marks.count && reshape_has_corner(draft_of(editor), editor->selection));
}

static bool has_several(const void *self) {
    return marks_targets(self).count > 1;
}

void arranging_add_keys(Editor *editor, Keys *keys) {
    static const Binding bindings[] = {
        {{'t'}, "t", NULL, "Turn", adjust, .applies = marks_have_targets},
        {{'z'}, "z", NULL, "Scale", adjust, .applies = marks_have_targets},
        {{'M'}, "M", NULL, "Mirror", offer, .applies = marks_have_targets},
        {{'A'}, "A", NULL, "Align those marked", offer, .applies = has_several},
        {{'C'}, "C", NULL, "Round corners", adjust, .applies = has_corners},
        {{'R'}, "R", NULL, "Repeat, with live copies", offer, .applies = marks_have_targets},
        {{']'}, "]", "more", "More copies", change_count, .applies = has_count},
        {{'['}, "[", "fewer", "Fewer copies", change_count, .applies = has_count},
    };
    keys_add(keys, "Arranging", bindings, COUNT_OF(bindings), editor);
}
