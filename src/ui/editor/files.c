// Saving, reloading, leaving and recovering, with the questions that keep work from being lost.
#include <errno.h>
#include <string.h>

#include "base/file.h"
#include "edit/text_editor.h"
#include "ui/editor/editor.h"

static void write_file(Editor *editor) {
    file_make_data_folders(editor->save_path);
    if (!store_save(&editor->store, editor->save_path)) {
        app_say(editor->screen.app, INK_ERROR, "Not saved: %s. S saves elsewhere.",
                strerror(errno));
        return;
    }
    char *brief = file_with_tilde(editor->save_path);
    app_say(editor->screen.app, INK_GOOD, "Saved %s", brief);
    free(brief);
    if (editor->after_save)
        editor->after_save(editor);
}

static void confirm_overwrite(void *self, int choice) {
    if (choice == 'y')
        write_file(self);
}

static void save_to(void *self, const char *path) {
    Editor *editor = self;
    const Store *store = &editor->store;
    if (!*path)
        return;
    free(editor->save_path);
    editor->save_path = file_without_tilde(path);
    if (!store_would_overwrite(store, editor->save_path))
        write_file(editor);
    else if (store->path && file_same(store->path, editor->save_path))
        app_ask(editor->screen.app, "The file has changed on disk. Overwrite it?", "yn",
                confirm_overwrite, editor);
    else
        app_ask(editor->screen.app, "That file exists. Overwrite it?", "yn", confirm_overwrite,
                editor);
}

static void save(Editor *editor, bool elsewhere, void (*then)(Editor *)) {
    const char *path = editor->store.path;
    tool_finish(editor);
    editor->after_save = then;
    if (path && !elsewhere) {
        save_to(editor, path);
        return;
    }
    char *name = text_format("%s.json", editor_draft(editor)->name);
    char *offer = path ? text_copy(path) : file_data_path(name);
    char *brief = file_with_tilde(offer ? offer : name);
    app_prompt(editor->screen.app, path ? "Save as:" : "Save a copy as:", brief, save_to, editor);
    free(brief);
    free(offer);
    free(name);
}

static void save_key(void *self, const Input *input) {
    save(self, input->key == 'S', NULL);
}

// ---- Leaving ----

static void close_editor(Editor *editor) {
    recovery_discard(&editor->store.own);
    editor->store.rescue_error = 0;
    app_close(&editor->screen);
}

static void confirm_leave(void *self, int choice) {
    if (choice == 'y')
        save(self, false, close_editor);
    else
        close_editor(self);
}

void files_leave(Editor *editor) {
    if (draft_is_modified(editor_draft(editor)))
        app_ask(editor->screen.app, "Save your changes before leaving?", "yn", confirm_leave,
                editor);
    else
        close_editor(editor);
}

// ---- The file on disk ----

static bool take_news(Editor *editor, StoreNews news) {
    if (news == STORE_LOADED) {
        app_say(editor->screen.app, INK_GOOD, "Loaded %s again; u undoes that", editor->store.path);
        editor->marks.count = 0;
        editor_changed(editor, true);
    }
    return news != STORE_SAME;
}

// A reload waits for the end of a move, a stroke or a question, which are about the old level.
bool files_poll(Editor *editor) {
    bool busy = editor_is_busy(editor) || app_is_asking(editor->screen.app);
    return !busy && take_news(editor, store_poll(&editor->store));
}

static void reload(void *self, const Input *input) {
    (void)input;
    Editor *editor = self;
    tool_finish(editor);
    take_news(editor, store_reload(&editor->store));
}

static void run_text_editor(Editor *editor) {
    char *object = selection_path(editor->selection);
    app_suspend(editor->screen.app);
    bool ran = text_editor_run(editor->store.path, store_line_of(&editor->store, object));
    app_resume(editor->screen.app);
    if (!ran)
        app_say(editor->screen.app, INK_ERROR, TEXT_EDITOR_FAILED);
    free(object);
}

static void confirm_text_editor(void *self, int choice) {
    if (choice == 'y')
        save(self, false, run_text_editor);
}

static void edit_text(void *self, const Input *input) {
    (void)input;
    Editor *editor = self;
    tool_finish(editor);
    if (editor->store.path && editor->store.on_disk && !draft_is_modified(editor_draft(editor)))
        run_text_editor(editor);
    else
        app_ask(editor->screen.app, "Save, and open the file in your text editor?", "yn",
                confirm_text_editor, editor);
}

static void confirm_recovery(void *self, int choice) {
    Editor *editor = self;
    if (choice == 'n') {
        recovery_discard(&editor->store.offered);
    } else if (store_recover(&editor->store)) {
        editor_changed(editor, true);
        cursor_fit_view(editor);
        app_say(editor->screen.app, INK_GOOD, "Recovered; s saves it, u shows the file as it was");
    }
}

void files_offer_recovery(Editor *editor) {
    if (store_find_rescue(&editor->store))
        app_ask(editor->screen.app, "There is unsaved work from last time. Recover it?", "yn",
                confirm_recovery, editor);
}

void files_rescue(Screen *screen) {
    Store *store = &((Editor *)screen)->store;
    int before = store->rescue_error;
    store_rescue(store);
    if (store->rescue_error && !before)
        app_say(screen->app, INK_ERROR, "No recovery file can be written: %s. Save soon.",
                strerror(store->rescue_error));
}

void files_close(Editor *editor) {
    Store *store = &editor->store;
    if (store->rescue_error)
        fprintf(stderr, "%s: error: unsaved work is lost, as no recovery file can be written: %s\n",
                store->draft.name, strerror(store->rescue_error));
    else if (store->own.path)
        fprintf(stderr, "%s: unsaved work is kept; edit it again to recover that\n",
                store->draft.name);
    store_free(store);
    free(editor->save_path);
}

static bool has_file(const void *self) {
    return ((const Editor *)self)->store.path != NULL;
}

void files_add_keys(Editor *editor, Keys *keys) {
    static const Binding bindings[] = {
        {{'s', INPUT_CONTROL('s')}, "s", NULL, "Save", .run = save_key},
        {{'S'}, "S", NULL, "Save under another name", .run = save_key},
        {{'r'}, "r", NULL, "Load the file again", .run = reload, .applies = has_file},
        {{'e'}, "e", NULL, "Edit its text in $EDITOR", .run = edit_text},
    };
    keys_add(keys, "The file", bindings, COUNT_OF(bindings), editor);
}
