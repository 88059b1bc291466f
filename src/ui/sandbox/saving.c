// Keeping a sandbox's scene: in a file, for the editor, or for next time.
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "game/workshop/snapshot.h"
#include "ui/sandbox/sandbox.h"

char *saving_scene(Play *play) {
    const Workshop *shop = play_state(play);
    return shop->changed ? workshop_snapshot(shop, play->loaded->document.text) : NULL;
}

static void write_scene(void *self, int choice) {
    Sandbox *sandbox = self;
    Play *play = self;
    if (choice != 'y')
        return;
    char *text = workshop_snapshot(play_state(play), play->loaded->document.text);
    file_make_data_folders(sandbox->save_path);
    errno = EFBIG; // a larger file could not be opened again
    if (strlen(text) <= DOCUMENT_MAX_BYTES &&
        file_replace(sandbox->save_path, text, strlen(text))) {
        char *brief = file_with_tilde(sandbox->save_path);
        saving_forget(play);
        app_say(play->screen.app, INK_GOOD, "Saved %s", brief);
        free(brief);
    } else {
        app_say(play->screen.app, INK_ERROR, "Not saved: %s.", strerror(errno));
    }
    free(text);
}

static void save_to(void *self, const char *path) {
    Sandbox *sandbox = self;
    if (!path[0])
        return;
    free(sandbox->save_path);
    sandbox->save_path = file_without_tilde(path);
    if (access(sandbox->save_path, F_OK) == 0)
        app_ask(sandbox->play.screen.app, "That file exists. Overwrite it?", "yn", write_scene,
                self);
    else
        write_scene(self, 'y');
}

// Among the user's own levels, where the menu finds it.
static char *unused_path(void) {
    char *path = NULL;
    for (int number = 1; !path || access(path, F_OK) == 0; number++) {
        char *name = number > 1 ? text_format("scene-%d.json", number) : text_copy("scene.json");
        free(path);
        path = file_data_path(name);
        path = path ? path : text_copy(name);
        free(name);
    }
    return path;
}

void saving_ask(void *self, const Input *input) {
    (void)input;
    Sandbox *sandbox = self;
    char *offer = sandbox->save_path ? text_copy(sandbox->save_path) : unused_path();
    char *brief = file_with_tilde(offer);
    sandbox->hand.down = false;
    app_prompt(sandbox->play.screen.app, "Save the scene as:", brief, save_to, self);
    free(brief);
    free(offer);
}

// ---- Recovery ----

// It differs from the editor's for the same level, so that neither is offered the other's work.
static char *recovery_subject(const Loaded *loaded) {
    char *level = loaded->path ? file_absolute(loaded->path) : text_copy(loaded->document.name);
    char *subject = text_format("%s.scene", level);
    free(level);
    return subject;
}

void saving_rescue(Play *play) {
    Sandbox *sandbox = (Sandbox *)play;
    if (!sandbox->unsaved || sandbox->rescued)
        return;
    char *subject = recovery_subject(play->loaded);
    char *text = workshop_snapshot(play_state(play), play->loaded->document.text);
    int before = sandbox->rescue_error;
    sandbox->rescued = recovery_write(&sandbox->recovery, subject, 0, text);
    sandbox->rescue_error = sandbox->rescued ? 0 : errno;
    if (sandbox->rescue_error && !before)
        app_say(play->screen.app, INK_ERROR, "No recovery file can be written: %s. Save soon.",
                strerror(sandbox->rescue_error));
    free(text);
    free(subject);
}

void saving_forget(Play *play) {
    Sandbox *sandbox = (Sandbox *)play;
    sandbox->unsaved = false;
    recovery_discard(&sandbox->recovery);
}

static void recover(void *self, int choice) {
    Sandbox *sandbox = self;
    Play *play = self;
    if (choice == 'n') {
        recovery_discard(&sandbox->offered);
        return;
    }
    Loaded *scene = load_level(sandbox->offered.path);
    if (scene->world) {
        play_load_scene(play, scene);
        recovery_leave(&sandbox->recovery);
        sandbox->recovery = sandbox->offered;
        sandbox->offered = (Recovery){0};
        sandbox->unsaved = sandbox->rescued = true;
        app_say(play->screen.app, INK_GOOD, "Recovered; S saves it");
        return;
    }
    char *problem = load_headline(scene);
    app_say(play->screen.app, INK_ERROR, "%s", problem);
    free(problem);
    load_free(scene);
}

void saving_offer_recovery(Sandbox *sandbox) {
    char *subject = recovery_subject(sandbox->play.loaded);
    sandbox->offered = recovery_find(subject);
    if (sandbox->offered.path)
        app_ask(sandbox->play.screen.app, "There is an unsaved scene from last time. Recover it?",
                "yn", recover, sandbox);
    free(subject);
}

void saving_close(Play *play) {
    Sandbox *sandbox = (Sandbox *)play;
    const char *name = play->loaded->document.name;
    sandbox->rescued = false; // the balls have moved on
    saving_rescue(play);
    if (sandbox->unsaved && !sandbox->recovery.path)
        fprintf(stderr, "%s: error: the scene is lost, as no recovery file can be written: %s\n",
                name, strerror(sandbox->rescue_error));
    else if (sandbox->unsaved)
        fprintf(stderr, "%s: the unsaved scene is kept; play it again to recover that\n", name);
    recovery_leave(&sandbox->recovery);
    recovery_leave(&sandbox->offered);
    free(sandbox->save_path);
}
