// The table view's life: starting, restarting, reloading, and the screens that it leads to.
#include "base/text.h"
#include "game/sandbox.h"
#include "ui/screens.h"
#include "ui/table/parts.h"

static const double TRAIL_SECONDS = 1.5;

void table_restart(TableView *table) {
    timeline_free(table->timeline);
    table->timeline = NULL;
    trail_free(&table->trail);
    stops_free(&table->stops);
    table->bounced = false;
    table->assisted = table->speed < 0;
    table->pace = 1;
    table->changed = true;
    table->timeline = timeline_new(table->ops->rules, table->ops->start(table));
    trail_sample(&table->trail, table_sim(table), table->ball);
}

static void set_problem(TableView *table, char *problem) {
    free(table->problem);
    table->problem = problem;
    table->changed = true;
}

static void replace_level(TableView *table, Loaded *loaded) {
    timeline_free(table->timeline);
    table->timeline = NULL;
    Loaded *old = table->loaded;
    table->loaded = loaded;
    table->watch.path = loaded->path;
    set_problem(table, NULL);
    table_restart(table);
    if (old)
        load_free(old);
}

void table_load(TableView *table, Loaded *loaded) {
    table->watch = watch_start(loaded->path);
    table->bounds = world_bounds(loaded->world);
    table->view.moved = table->following = false;
    replace_level(table, loaded);
}

// Returns false if the level became one of another kind, and another screen has taken over.
static bool reload(TableView *table) {
    Loaded *loaded = load_again(table->loaded);
    if (!loaded->world) {
        set_problem(table, load_headline(loaded));
        load_free(loaded);
    } else if (loaded->level.kind != table->loaded->level.kind) {
        app_push(table->screen.app, play_screen(loaded, table->paused));
        app_close(&table->screen);
        return false;
    } else {
        replace_level(table, loaded);
        app_say(table->screen.app, INK_GOOD, "Reloaded %s", loaded->path);
    }
    return true;
}

bool table_act(TableView *table, Action action) {
    if (!timeline_act(table->timeline, action))
        return false;
    trail_jump(&table->trail, table_sim(table));
    table->changed = true;
    return true;
}

static bool confirmed(TableView *table, const char *deed, const char *cost) {
    char *question = text_format("%s? %s", deed, cost);
    bool yes = app_confirmed(table->screen.app, question);
    free(question);
    return yes;
}

// One that the editor is trying keeps no score.
static bool is_scored_game(const TableView *table) {
    return table->ops->is_under_way && (table->loaded->path || table->loaded->bundled);
}

bool table_assist(TableView *table, const char *help) {
    table->assisted = table->assisted || !is_scored_game(table) ||
                      confirmed(table, help, "The score will not count.");
    return table->assisted;
}

bool table_give_up(TableView *table, const char *deed) {
    return !is_scored_game(table) || !table->ops->is_under_way(table) ||
           confirmed(table, deed, "This game will be lost.");
}

const Event *table_bounce(const TableView *table) {
    return table->bounced && stops_concerns(&table->bounce, table->ball) ? &table->bounce : NULL;
}

bool table_has_ball(const TableView *table) {
    return sandbox_in_play(table_sim(table), table->ball);
}

double table_level_size(const TableView *table) {
    double size = box_diagonal(world_bounds(table->loaded->world));
    return size > 0 ? size : 1;
}

static Pace tick(Screen *screen, double seconds) {
    TableView *table = (TableView *)screen;
    if (watch_changed(&table->watch)) {
        if (!reload(table))
            return PACE_CHANGED;
        seconds = 0;
    }
    if (table->ops->tick)
        table->ops->tick(table);
    Pace pace = playback_run(table, seconds);
    if (pace == PACE_IDLE && table->changed)
        pace = PACE_CHANGED;
    table->changed = false;
    return pace;
}

static bool take_mouse(Screen *screen, const Input *input) {
    TableView *table = (TableView *)screen;
    if (input->key != INPUT_MOUSE_LEFT && input->key != INPUT_MOUSE_MOVE)
        return camera_mouse(table, input);
    if (input->phase == INPUT_PRESS && !rect_contains(table->view.area, input->column, input->row))
        return false;
    Vec point = view_from_cell(&table->view, input->column, input->row);
    return table->ops->mouse && table->ops->mouse(table, input, point);
}

static void open_diagram(void *self, const Input *input) {
    (void)input;
    TableView *table = self;
    if (!table_has_ball(table) && !table_bounce(table)) {
        app_say(table->screen.app, INK_WARNING, "There is no ball in play.");
        return;
    }
    table->paused = true;
    app_push(table->screen.app, diagram_screen(table));
}

static void open_editor(void *self, const Input *input) {
    (void)input;
    TableView *table = self;
    if (table->loaded->path || table->loaded->bundled)
        app_push(table->screen.app, editor_screen_for(table->loaded));
    else
        app_close(&table->screen); // the editor is trying this level, and lies beneath
}

static void toggle(void *self, const Input *input) {
    TableView *table = self;
    bool *shown = input->key == 'm' ? &table->show_mesh : &table->show_trail;
    *shown = !*shown;
}

// From a compact readout to the whole one, to none, and back.
static void cycle_readout(void *self, const Input *input) {
    (void)input;
    TableView *table = self;
    table->expanded = table->compact;
    table->show_readout = table->compact || !table->show_readout;
    table->compact = false;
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
    TableView *table = (TableView *)screen;
    keys_add(keys, NULL, &dismiss, table->problem != NULL, table);
    camera_add_mode_keys(table, keys);
    keys_add(keys, table->ops->title, table->ops->bindings, table->ops->binding_count, table);
    playback_add_keys(table, keys);
    keys_add(keys, "Show", bindings, COUNT_OF(bindings), table);
    camera_add_keys(table, keys);
}

static void back(Screen *screen) {
    if (table_give_up((TableView *)screen, "Leave"))
        app_close(screen);
}

static void destroy(Screen *screen) {
    TableView *table = (TableView *)screen;
    if (table->ops->free)
        table->ops->free(table);
    timeline_free(table->timeline);
    trail_free(&table->trail);
    stops_free(&table->stops);
    load_free(table->loaded);
    free(table->problem);
    free(table);
}

Screen *table_screen(const TableOps *ops, Loaded *loaded, bool paused) {
    static const ScreenOps screen_ops = {picture_draw, add_keys, take_mouse,
                                         tick,         back,     .free = destroy};
    TableView *table = memory_new(1, ops->size);
    *table = (TableView){.screen.ops = &screen_ops,
                         .ops = ops,
                         .paused = paused,
                         .trail_seconds = TRAIL_SECONDS,
                         .view.scale = 1,
                         .show_trail = true,
                         .show_readout = !ops->panel};
    table_load(table, loaded);
    return &table->screen;
}
