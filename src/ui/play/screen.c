// The play screen's life: starting, restarting, reloading, and the screens that it leads to.
#include "base/text.h"
#include "game/sandbox.h"
#include "ui/play/parts.h"
#include "ui/screens.h"

static const double TRAIL_SECONDS = 1.5;

void play_restart(Play *play) {
    feedback_start(play);
    timeline_free(play->timeline);
    play->timeline = NULL;
    trail_free(&play->trail);
    recent_free(&play->recent);
    play->bounced = false;
    play->assisted = play->speed < 0;
    play->pace = 1;
    play->changed = true;
    play->timeline = timeline_new(play->ops->rules, play->ops->start(play));
    trail_sample(&play->trail, play_sim(play), play->ball);
    live_plot_start(play);
}

static void set_problem(Play *play, char *problem) {
    free(play->problem);
    play->problem = problem;
    play->changed = true;
}

static void replace_level(Play *play, Loaded *loaded) {
    timeline_free(play->timeline);
    play->timeline = NULL;
    Loaded *old = play->loaded;
    if (!old || old->level.plot.view != loaded->level.plot.view)
        play->plot.view = loaded->level.plot.view;
    play->loaded = loaded;
    play->watch.path = loaded->path;
    set_problem(play, NULL);
    play_restart(play);
    if (old)
        load_free(old);
}

void play_load(Play *play, Loaded *loaded) {
    play->watch = watch_start(loaded->path);
    play->bounds = world_bounds(loaded->world);
    play->view.moved = play->following = false;
    replace_level(play, loaded);
}

void play_load_scene(Play *play, Loaded *scene) {
    const Loaded *level = play->loaded;
    free(scene->path);
    free(scene->document.name);
    scene->path = level->path ? text_copy(level->path) : NULL;
    scene->document.name = text_copy(level->document.name);
    scene->bundled = level->bundled;
    scene->settings = level->settings;
    scene->original = text_copy(level->original ? level->original : level->document.text);
    play_load(play, scene);
}

static bool has_unsaved_work(const Play *play) {
    return play->ops->has_unsaved_work && play->ops->has_unsaved_work(play);
}

// Returns false if the level became one of another kind, and another screen has taken over.
static bool reload(Play *play) {
    Loaded *loaded = load_again(play->loaded);
    if (loaded->world && has_unsaved_work(play))
        play->ops->abandon(play);
    if (!loaded->world) {
        set_problem(play, load_headline(loaded));
        load_free(loaded);
    } else if (loaded->level.kind != play->loaded->level.kind) {
        app_push(play->screen.app, play_screen(loaded, play->paused));
        app_close(&play->screen);
        return false;
    } else {
        replace_level(play, loaded);
        app_say(play->screen.app, INK_GOOD, "Reloaded %s", loaded->path);
    }
    return true;
}

bool play_act(Play *play, Action action) {
    if (!timeline_act(play->timeline, action))
        return false;
    trail_jump(&play->trail, play_sim(play));
    live_plot_branch(play);
    play->changed = true;
    return true;
}

static bool confirmed(Play *play, const char *deed, const char *cost) {
    char *question = text_format("%s? %s", deed, cost);
    bool yes = app_confirmed(play->screen.app, question);
    free(question);
    return yes;
}

// One that the editor is trying keeps no score.
static bool is_scored_game(const Play *play) {
    return play->ops->is_under_way && (play->loaded->path || play->loaded->bundled);
}

bool play_assist(Play *play, const char *help) {
    play->assisted = play->assisted || !is_scored_game(play) ||
                     confirmed(play, help, "The score will not count.");
    return play->assisted;
}

bool play_give_up(Play *play, const char *deed) {
    if (has_unsaved_work(play)) {
        bool yes = confirmed(play, deed, "What you built is not saved.");
        if (yes)
            play->ops->abandon(play);
        return yes;
    }
    return !is_scored_game(play) || !play->ops->is_under_way(play) ||
           confirmed(play, deed, "This game will be lost.");
}

const Event *play_bounce(const Play *play) {
    return play->bounced && event_concerns(&play->bounce, play->ball) ? &play->bounce : NULL;
}

bool play_has_ball(const Play *play) {
    return sandbox_in_play(play_sim(play), play->ball);
}

double play_level_size(const Play *play) {
    double size = box_diagonal(world_bounds(play->loaded->world));
    return size > 0 ? size : 1;
}

static void confirm_reload(void *play, int choice) {
    if (choice == 'y')
        reload(play);
}

static Pace tick(Screen *screen, double seconds) {
    Play *play = (Play *)screen;
    if (play->watch.path && !app_is_asking(screen->app) && watch_changed(&play->watch)) {
        if (has_unsaved_work(play) && !play->in_editor)
            app_ask(screen->app, "The file has changed. Load it, and lose what you built?", "yn",
                    confirm_reload, play);
        else if (!reload(play))
            return PACE_CHANGED;
        seconds = 0;
    }
    play->in_editor = false;
    if (play->ops->tick)
        play->ops->tick(play);
    Pace pace = playback_run(play, seconds);
    if (play->ops->refereed)
        feedback_ring(play);
    if (pace < PACE_CHANGED && play->changed)
        pace = PACE_CHANGED;
    play->changed = false;
    return pace;
}

static bool take_mouse(Screen *screen, const Input *input) {
    Play *play = (Play *)screen;
    if (input->key != INPUT_MOUSE_LEFT && input->key != INPUT_MOUSE_MOVE)
        return camera_mouse(play, input);
    if (input->key == INPUT_MOUSE_LEFT && input->phase == INPUT_PRESS &&
        rect_contains(play->strip, input->column, input->row)) {
        play->ops->strip_click(play, play->strip, input->column);
        return true;
    }
    if (live_plot_mouse(play, input))
        return true;
    if (input->phase == INPUT_PRESS && !rect_contains(play->view.area, input->column, input->row))
        return false;
    Vec point = view_from_cell(&play->view, input->column, input->row);
    return play->ops->mouse && play->ops->mouse(play, input, point);
}

static void open_diagram(void *self, const Input *input) {
    (void)input;
    Play *play = self;
    if (!play_has_ball(play) && !play_bounce(play)) {
        app_say(play->screen.app, INK_WARNING, "There is no ball in play.");
        return;
    }
    play->paused = true;
    app_push(play->screen.app, diagram_screen(play));
}

// A scene opens as changes to its level, which are not saved yet and can be undone.
static Screen *editor_for(Play *play) {
    Loaded shown = *play->loaded;
    char *scene = play->ops->scene ? play->ops->scene(play) : NULL;
    if (scene) {
        shown.original = shown.original ? shown.original : shown.document.text;
        shown.document.text = scene;
    }
    Screen *editor = editor_screen_for(&shown);
    play->in_editor = true;
    free(scene);
    return editor;
}

static void open_editor(void *self, const Input *input) {
    (void)input;
    Play *play = self;
    if (play->loaded->path || play->loaded->bundled)
        app_push(play->screen.app, editor_for(play));
    else if (play_give_up(play, "Leave"))
        app_close(&play->screen); // the editor is trying this level, and lies beneath
}

static void toggle(void *self, const Input *input) {
    Play *play = self;
    bool *shown = input->key == 'm' ? &play->show_mesh : &play->show_trail;
    *shown = !*shown;
}

// From a compact readout to the whole one, to none, and back.
static void cycle_readout(void *self, const Input *input) {
    (void)input;
    Play *play = self;
    if (play->plot.view && !play->ops->panel) { // the plot has the readout's place
        play->plot.view = PLOT_NONE;
        play->show_readout = true;
        live_plot_start(play);
        return;
    }
    play->expanded = play->compact;
    play->show_readout = play->compact || !play->show_readout;
    play->compact = false;
}

static void dismiss_problem(void *self, const Input *input) {
    (void)input;
    set_problem(self, NULL);
}

static void add_keys(Screen *screen, Keys *keys) {
    static const Binding bindings[] = {
        {{'d'}, "d", "diagram", "Diagram of the bounce", .run = open_diagram},
        {{'m'}, "m", "mesh", "Show the mesh", .run = toggle, .once = true},
        {{'t'}, "t", NULL, "Show the trail", .run = toggle, .once = true},
        {{'i'}, "i", NULL, "More readout, or none", .run = cycle_readout, .once = true},
        {{'e'}, "e", "edit", "Edit this level", .run = open_editor},
    };
    static const Binding dismiss = {{INPUT_ESCAPE}, .run = dismiss_problem, .once = true};
    Play *play = (Play *)screen;
    keys_add(keys, NULL, &dismiss, play->problem != NULL, play);
    camera_add_mode_keys(play, keys);
    if (play->ops->more_keys)
        play->ops->more_keys(play, keys);
    keys_add(keys, play->ops->title, play->ops->bindings, play->ops->binding_count, play);
    playback_add_keys(play, keys);
    size_t tools = keys->count;
    keys_add(keys, "Show", bindings, COUNT_OF(bindings), play);
    if (play->ops->refereed)
        feedback_add_keys(play, keys);
    live_plot_add_keys(play, keys);
    camera_add_keys(play, keys);
    if (play->ops->refereed && !play->paused) // in a game they would crowd out its own
        keys_hide_hints(keys, tools);
}

static void back(Screen *screen) {
    if (play_give_up((Play *)screen, "Leave"))
        app_close(screen);
}

static void rescue(Screen *screen) {
    Play *play = (Play *)screen;
    if (play->ops->rescue)
        play->ops->rescue(play);
}

static void destroy(Screen *screen) {
    Play *play = (Play *)screen;
    if (play->ops->free)
        play->ops->free(play);
    timeline_free(play->timeline);
    trail_free(&play->trail);
    recent_free(&play->recent);
    recorder_free(play->plot.recorder);
    load_free(play->loaded);
    free(play->problem);
    free(play);
}

Screen *play_new(const PlayOps *ops, Loaded *loaded, bool paused) {
    static const ScreenOps screen_ops = {field_draw, add_keys,         take_mouse,     tick,
                                         back,       .rescue = rescue, .free = destroy};
    Play *play = memory_new(1, ops->size);
    *play = (Play){.screen.ops = &screen_ops,
                   .ops = ops,
                   .paused = paused,
                   .trail_seconds = TRAIL_SECONDS,
                   .view.scale = 1,
                   .show_trail = true,
                   .show_readout = !ops->panel};
    play_load(play, loaded);
    return &play->screen;
}
