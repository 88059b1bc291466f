// Marking several objects, one by one or with a box.
#include "ui/editor/editor.h"

Targets marks_targets(const Editor *editor) {
    if (editor->marks.count)
        return (Targets){editor->marks.items, editor->marks.count, .rigid = true};
    return (Targets){&editor->selection, editor->selection.group != GROUP_NONE, .rigid = false};
}

bool marks_have_targets(const void *editor) {
    return marks_targets(editor).count > 0;
}

// Among the first `count` marks; `count` if it is not there.
static size_t find(const Editor *editor, size_t count, Selection object) {
    size_t index = 0;
    while (index < count && !selection_same_object(editor->marks.items[index], object))
        index++;
    return index;
}

bool marks_include(const Editor *editor, Selection object) {
    return find(editor, editor->marks.count, object) < editor->marks.count;
}

void marks_toggle(Editor *editor, Selection object) {
    Selections *marks = &editor->marks;
    size_t index = find(editor, marks->count, object);
    if (index < marks->count)
        marks->items[index] = marks->items[--marks->count];
    else if (object.group)
        array_push(marks, (Selection){object.group, object.index, WHOLE_OBJECT, 0});
}

void marks_start_box(Editor *editor) {
    editor->mode = MODE_BOX;
    editor->selection = (Selection){0};
    editor->grabbed = editor->cursor;
    editor->marks_before_box = editor->marks.count;
}

Box marks_box(const Editor *editor) {
    return box_include((Box){editor->grabbed, editor->grabbed}, editor->cursor);
}

void marks_follow_box(Editor *editor) {
    Selections inside = pick_box(draft_of(editor), marks_box(editor));
    size_t before = editor->marks.count = editor->marks_before_box;
    for (size_t i = 0; i < inside.count; i++)
        if (find(editor, before, inside.items[i]) == before)
            array_push(&editor->marks, inside.items[i]);
    array_free(&inside);
}

static void start_box(void *self, const Input *input) {
    (void)input;
    marks_start_box(self);
}

static void toggle(void *self, const Input *input) {
    (void)input;
    marks_toggle(self, ((Editor *)self)->selection);
}

static void mark_all(void *self, const Input *input) {
    (void)input;
    Editor *editor = self;
    editor->marks.count = 0;
    for (Group group = GROUP_WALLS; group < GROUPS; group++)
        for (int index = 0; index < group_size(draft_of(editor), group); index++)
            array_push(&editor->marks, (Selection){group, index, WHOLE_OBJECT, 0});
}

static void clear(void *self, const Input *input) {
    (void)input;
    ((Editor *)self)->marks.count = 0;
}

static bool has_object(const void *self) {
    return ((const Editor *)self)->selection.group != GROUP_NONE;
}

static bool has_marks(const void *self) {
    return ((const Editor *)self)->marks.count > 0;
}

void marks_add_keys(Editor *editor, Keys *keys) {
    static const Binding bindings[] = {
        {{INPUT_ESCAPE}, "esc", "unmark", "Unmark all", clear, has_marks, .once = true},
        {{'G'}, "G", "mark", "Mark this, or unmark it", toggle, has_object, .once = true},
        {{'B'}, "B", "box", "Mark all in a box", .run = start_box},
        {{'*', INPUT_CONTROL('a')}, "*", NULL, "Mark everything", .run = mark_all},
        {.label = "mouse", .help = "Drag a box; Alt or Ctrl adds"},
    };
    keys_add(keys, "Several objects", bindings, COUNT_OF(bindings), editor);
}
