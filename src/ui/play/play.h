// A level in play: what the sandbox and every game share. It runs the timeline, and gives pause,
// speed, stepping and rewind, mesh, trail, zoom, the readout, the diagram, the editor and reload.
// A game adds its rules, keys and panel.
#pragma once

#include "base/watch.h"
#include "check/load.h"
#include "draw/trail.h"
#include "game/recent_events.h"
#include "game/timeline.h"
#include "lab/recorder.h"
#include "ui/app.h"
#include "ui/panel.h"

typedef struct Play Play;

// Only `size`, `rules` and `start` are required.
typedef struct {
    size_t size; // of the game's screen: a struct whose first member is the Play
    const Rules *rules;
    bool refereed; // the rules' state starts with a Referee, whose feedback the screen shows
    // The rules' state at the start, for play->loaded. Also called on restart and reload.
    void *(*start)(Play *play);

    const char *title;       // of its keys in the help
    const Binding *bindings; // they come before the screen's own, and `self` is the Play
    size_t binding_count;
    void (*more_keys)(Play *play, Keys *keys); // adds a table that comes before those
    // The left button and bare moves, with the point of the world. Returns whether it took them.
    bool (*mouse)(Play *play, const Input *input, Vec point);

    // Adds to the field, which already has the level, the trail and the balls.
    void (*draw)(Play *play, Pen *pen);
    // Writes the panel; `i` swaps it for the readout. Without it there is only the readout.
    void (*panel)(Play *play, Panel *panel);
    // Adds to the end of the whole readout, as much as the panel has lines left for.
    void (*readout)(Play *play, Panel *panel);
    int panel_rows; // that the panel takes, or else that `readout` adds
    // Draws last, over the field: banners, a scorecard.
    void (*overlay)(Play *play, Canvas *canvas, Rect field);
    // A line of buttons under all else, and a click in one of its columns.
    void (*strip)(Play *play, Canvas *canvas, Rect line);
    void (*strip_click)(Play *play, Rect line, int column);
    // The header's text in place of the time and bounces: a score. It shows at any window size.
    void (*status)(Play *play, char *text, size_t size);

    // Called before every tick, paused or not, and free to act or to load another level.
    void (*tick)(Play *play);
    // Whether time should pass. Without it, time passes while any ball moves.
    bool (*is_live)(const Play *play);
    // Only for a game: whether leaving or restarting now would throw away play.
    bool (*is_under_way)(const Play *play);
    // The same for something that the player has built; `abandon` is called once that is given up,
    // and `rescue` as in ScreenOps.
    bool (*has_unsaved_work)(const Play *play);
    void (*abandon)(Play *play);
    void (*rescue)(Play *play);
    // A level's text, to free(), for the editor to open in place of the file's; or NULL.
    char *(*scene)(Play *play);
    void (*free)(Play *play); // only what the game's own members hold
} PlayOps;

typedef struct {
    PlotView view;
    Recorder *recorder; // NULL with no plot
    View shown;         // as it was last drawn,
    Box frame, range;   // with the box within its axes, and the values there
} LivePlot;

struct Play {
    Screen screen;
    const PlayOps *ops;
    Loaded *loaded;
    Timeline *timeline;

    // A game may set these, in `start` or later.
    int ball; // the one that the readout, the steps and the camera follow
    bool paused;
    bool going_back; // a step back is under way
    double trail_seconds;
    bool hide_arrows;     // those of the last bounce
    bool hide_balls;      // the game draws them
    const Level *scenery; // drawn in place of the simulation's level, unless it is NULL
    bool hide_mark;       // round the followed ball
    bool needs_panel;     // what `readout` adds is in use, and comes before all else

    bool assisted; // since the start it was slowed, stepped or rewound: the score does not count

    // The rest is the screen's own.
    View view;
    Box bounds; // what the view fits; a reload leaves it alone
    Rect strip;
    Trail trail;
    LivePlot plot;
    RecentEvents recent; // the followed ball's, for stepping back
    Event bounce;        // see play_bounce
    bool bounced;
    int speed;   // a step on the scale of speeds; 0 is real time
    double pace; // the share of that speed which the simulation achieves
    bool show_mesh, show_trail, show_readout, following, panning;
    bool compact, expanded; // the readout was last cut short; the user wants all of it
    bool changed;           // since the last tick
    int drag_column, drag_row;
    bool bell;
    double finale_at, rung_at; // the latter is the time of the last news that the bell knows of
    Watch watch;
    bool in_editor; // since the last tick, with the scene; so a changed file is that scene
    char *problem;  // why the file on disk does not load, or NULL
};

// Owns `loaded`, which must have a world. The game's own members start zeroed.
Screen *play_new(const PlayOps *ops, Loaded *loaded, bool paused);
void play_restart(Play *play);
// Plays another level of the same kind, such as the next hole. Owns `loaded`.
void play_load(Play *play, Loaded *loaded);
// Plays a changed form of the present level, which keeps its file and its name. Owns `scene`.
void play_load_scene(Play *play, Loaded *scene);
// Records and takes an action. Returns false if the rules refuse it.
bool play_act(Play *play, Action action);
// For a key that helps the player, so that the score no longer counts. As app_confirmed, it first
// asks, if there is a score to lose. `help` starts the question: "Take a hint".
bool play_assist(Play *play, const char *help);
// The same for a key that gives up a game that is under way: "Restart".
bool play_give_up(Play *play, const char *deed);
// As the keys n and p do: pauses, and goes to the followed ball's next bounce or the one before.
void play_step_bounce(Play *play, bool back);
// Pauses, and goes back by so many simulated seconds, or to the start.
void play_rewind(Play *play, double seconds);
// The followed ball's last bounce, or NULL.
const Event *play_bounce(const Play *play);
// Whether `ball` names a ball that is in play.
bool play_has_ball(const Play *play);
// The length of the level's diagonal; never 0.
double play_level_size(const Play *play);
// Fireworks, for the end of a round or a game that went well.
void play_celebrate(Play *play);
// Whether points, a banner, a count or fireworks are on the field. Results wait for them.
bool play_shows_feedback(const Play *play);
// A line of text set into the bottom of the field's frame, for `overlay`.
void play_caption(Canvas *canvas, Rect field, Ink ink, const char *text);

static inline const Sim *play_sim(const Play *play) {
    return timeline_sim(play->timeline);
}

// The rules' state: only to look at, and not to keep.
static inline void *play_state(const Play *play) {
    return timeline_state(play->timeline);
}
