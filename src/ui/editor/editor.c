#include "ui/editor/editor.h"

#include <string.h>

#include "level/writer.h"
#include "ui/screens.h"

bool editor_changed(Editor *editor, bool done) {
    if (!done)
        app_say(editor->screen.app, INK_ERROR, "Not done: %s", editor_draft(editor)->refusal);
    editor->selection = selection_mended(draft_of(editor), editor->selection);
    for (size_t i = 0; i < editor->marks.count; i++)
        if (editor->marks.items[i].index >=
            group_size(draft_of(editor), editor->marks.items[i].group))
            editor->marks.count = 0;
    return done;
}

static int count_objects(const Editor *editor) {
    int count = 0;
    for (Group group = GROUP_WALLS; group < GROUPS; group++)
        count += group_size(draft_of(editor), group);
    return count;
}

static void undo(void *self, const Input *input) {
    Editor *editor = self;
    bool back = input->key == 'u';
    tool_finish(editor);
    int objects = count_objects(editor);
    if (!(back ? draft_undo : draft_redo)(editor_draft(editor)))
        app_say(editor->screen.app, INK_DIM, "Nothing to %s", back ? "undo" : "redo");
    if (count_objects(editor) != objects) // the marks may now be on others
        editor->marks.count = 0;
    editor_changed(editor, true);
}

static void try_level(void *self, const Input *input) {
    (void)input;
    Editor *editor = self;
    tool_finish(editor);
    char *text = writer_text(draft_root(editor_draft(editor)));
    Loaded *loaded = load_text(editor_draft(editor)->name, text, strlen(text));
    free(text);
    if (loaded->world) {
        app_push(editor->screen.app, play_screen(loaded, false));
        return;
    }
    app_say(editor->screen.app, INK_ERROR, "Cannot run yet: %s",
            findings_worst(&loaded->findings)->message);
    load_free(loaded);
}

static void toggle_mesh(void *self, const Input *input) {
    (void)input;
    ((Editor *)self)->show_mesh ^= true;
}

void editor_keys(Editor *editor, Mode mode, Keys *keys) {
    static const Binding always[] = {
        {{' '}, "space", "try", "Try the level", .run = try_level},
        {{'u'}, "u", NULL, "Undo", .run = undo},
        {{'U', INPUT_CONTROL('r'), INPUT_CONTROL('y')}, "U", NULL, "Redo", .run = undo},
        {{'m'}, "m", NULL, "Show the mesh", .run = toggle_mesh, .once = true},
    };
    if (mode >= MODE_PROPERTIES) {
        list_add_keys(editor, keys);
    } else {
        tool_add_keys(editor, mode, keys);
        if (mode == MODE_ADJUST)
            adjust_add_keys(editor, keys);
        if (mode == MODE_SELECT) {
            arranging_add_keys(editor, keys);
            marks_add_keys(editor, keys);
        }
        cursor_add_keys(editor, keys);
    }
    keys_add(keys, "The level", always, COUNT_OF(always), editor);
    files_add_keys(editor, keys);
}

void editor_press(Editor *editor, int key) {
    tool_finish(editor);
    list_close(editor);
    Keys keys = {0};
    editor_keys(editor, MODE_SELECT, &keys);
    if (key == 'q')
        files_leave(editor);
    else
        keys_dispatch(&keys, &(Input){.key = key});
}

static void add_keys(Screen *screen, Keys *keys) {
    editor_keys((Editor *)screen, ((Editor *)screen)->mode, keys);
}

static Pace tick(Screen *screen, double seconds) {
    (void)seconds;
    Editor *editor = (Editor *)screen;
    if (!editor->started)
        files_offer_recovery(editor);
    editor->started = true;
    return files_poll(editor) ? PACE_CHANGED : PACE_IDLE;
}

static void back(Screen *screen) {
    Editor *editor = (Editor *)screen;
    if (editor_in_panel(editor))
        list_close(editor);
    else if (editor->mode != MODE_SELECT)
        tool_cancel(editor);
    else
        files_leave(editor);
}

static void free_editor(Screen *screen) {
    Editor *editor = (Editor *)screen;
    files_close(editor);
    array_free(&editor->stroke);
    array_free(&editor->marks);
    free(editor->path);
    free(editor);
}

static Screen *start(Editor *editor) {
    static const ScreenOps ops = {.draw = editor_draw,
                                  .keys = add_keys,
                                  .mouse = editor_mouse,
                                  .tick = tick,
                                  .back = back,
                                  .rescue = files_rescue,
                                  .free = free_editor};
    editor->screen.ops = &ops;
    cursor_fit_view(editor);
    return &editor->screen;
}

Screen *editor_screen(const char *operand) {
    Editor *editor = memory_new(1, sizeof *editor);
    if (store_open(&editor->store, operand))
        return start(editor);
    free(editor);
    return NULL;
}

Screen *editor_screen_for(const Loaded *loaded) {
    Editor *editor = memory_new(1, sizeof *editor);
    const Document *document = &loaded->document;
    store_open_text(&editor->store, loaded->path, document->name,
                    loaded->original ? loaded->original : document->text);
    if (loaded->original) // what --set changed is a step that is unsaved and can be undone
        draft_replace(&editor->store.draft,
                      json_parse(document->text + syntax_mark_length(document->text)));
    return start(editor);
}
