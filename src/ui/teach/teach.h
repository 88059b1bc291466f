// The ways into the screens of `carom teach`; ui/screens.h has those that others open.
#pragma once

#include "ui/screens.h"

// The list of the bundled lessons.
Screen *course_screen(void);
// The diagrams of a level's bounces, one after another. Owns `loaded`. NULL if nothing bounces.
Screen *bounces_screen(Loaded *loaded);

// The bundled lesson after this one, or NULL.
const Bundled *course_next(const Bundled *lesson);
// Remembers that a lesson was finished. Returns NULL, or else, to free(), what went wrong.
char *course_mark_done(const Loaded *loaded);
// The diagram of one bounce; `bounce` is NULL if the ball has had none. `sim` stays valid and still
// while the screen is open.
Screen *single_diagram_screen(const Sim *sim, int ball, const Event *bounce);
