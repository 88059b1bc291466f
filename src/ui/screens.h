// The ways into every screen. Push the result with app_push, or run it with app_run.
#pragma once

#include "check/load.h"
#include "level/world.h"
#include "ui/app.h"

Screen *menu_screen(void);

// Runs a level as what it is. This and each kind's own screen own `loaded`, which must have a
// world.
Screen *play_screen(Loaded *loaded, bool paused);
Screen *sandbox_screen(Loaded *loaded, bool paused);

// What the menu shows beside a level, to free(), or NULL: "best 3" for a game, "done" for a
// lesson. `path` is NULL for a bundled level; `name` is the bundled name or the file's stem.
char *menu_note(LevelKind kind, const char *name, const char *path);

// Such as golf_screen and golf_menu_note.
#define AS_ENTRANCES(KIND, kind, ...)                                                              \
    Screen *kind##_screen(Loaded *loaded, bool paused);                                            \
    char *kind##_menu_note(const char *name, const char *path);
LEVEL_KIND_ROWS(AS_ENTRANCES)

// A round of the course that is made from a seed.
Screen *golf_seeded_screen(const char *seed);
// The menu's note on the round that starts at a bundled hole, or is made from a seed.
char *golf_round_note(const char *name, bool is_seed);

// The diagram of the last bounce of the ball that a level in play follows. It goes on top of that
// level's screen, and may step it to other bounces.
struct Play;
Screen *diagram_screen(struct Play *play);

// The editor, on the level's file, or on a copy of a bundled level. It keeps nothing of `loaded`.
Screen *editor_screen_for(const Loaded *loaded);
// The same for a FILE operand, which need not exist. NULL after printing why it cannot be edited.
Screen *editor_screen(const char *operand);
