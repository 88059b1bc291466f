// Keeping a sandbox's scene: in a file, or for the editor.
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
    errno = EFBIG; // a larger file could not be opened again
    if (strlen(text) <= DOCUMENT_MAX_BYTES &&
        file_replace(sandbox->save_path, text, strlen(text))) {
        sandbox->built = false;
        app_say(play->screen.app, INK_GOOD, "Saved %s", sandbox->save_path);
    } else {
        app_say(play->screen.app, INK_ERROR, "Not saved: %s.", strerror(errno));
    }
    free(text);
}

static void save_to(void *self, const char *path) {
    Sandbox *sandbox = self;
    if (!path[0])
        return;
    const char *home = strncmp(path, "~/", 2) == 0 ? getenv("HOME") : NULL;
    free(sandbox->save_path);
    sandbox->save_path = home ? text_format("%s%s", home, path + 1) : text_copy(path);
    if (access(sandbox->save_path, F_OK) == 0)
        app_ask(sandbox->play.screen.app, "That file exists. Overwrite it?", "yn", write_scene,
                self);
    else
        write_scene(self, 'y');
}

static char *unused_name(void) {
    char *name = text_copy("scene.json");
    for (int number = 2; access(name, F_OK) == 0; number++) {
        free(name);
        name = text_format("scene-%d.json", number);
    }
    return name;
}

void saving_ask(void *self, const Input *input) {
    (void)input;
    Sandbox *sandbox = self;
    char *offer = sandbox->save_path ? text_copy(sandbox->save_path) : unused_name();
    sandbox->hand.down = false;
    app_prompt(sandbox->play.screen.app, "Save the scene as:", offer, save_to, self);
    free(offer);
}
