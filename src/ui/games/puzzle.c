// The puzzle screen: placing the walls, launching, and hints.
#include "ui/games/puzzle.h"

#include <stdio.h>

#include "ui/screens.h"
#include "ui/teach/teach.h"

static const Contest quickest_ways = {"puzzle-time", LOWER_WINS, "seconds", 2, .distinct = true};
static const Contest contest = {"puzzle", LOWER_WINS, .unit = "launches"};
static const char HINTED[] = "hinted"; // the score file's section of puzzles solved so
static const double GRAB_DOTS = 5;

static const Level *level_of(const void *self) {
    return &((const Play *)self)->loaded->level;
}

static const LooseWall *chosen_wall(const void *self) {
    return &level_of(self)->puzzle.walls.items[((const PuzzleScreen *)self)->chosen];
}

static int wall_count(const void *self) {
    return (int)level_of(self)->puzzle.walls.count;
}

static void open_puzzle(PuzzleScreen *self) {
    const Level *level = level_of(self);
    attempt_free(&self->miss);
    attempt_free(&self->coming);
    *self = (PuzzleScreen){self->base, self->medal, .made_at = level->made_at};
    record_open(&self->base.record, &quickest_ways, self->base.play.loaded);
    record_open(&self->medal, &contest, self->base.play.loaded);
    self->medal.unranked = true;
    self->medal.medals = medals_for_puzzle(puzzle_par(level));
}

// Every change to the walls starts the game afresh.
static void *start(Play *play) {
    PuzzleScreen *self = (PuzzleScreen *)play;
    if (self->made_at != level_of(play)->made_at || puzzle_screen_is_won(self))
        open_puzzle(self);
    self->launched = false;
    attempt_free(&self->coming);
    PuzzleGame *game = puzzle_new(level_of(play), &self->setup);
    self->coming = attempt_play(puzzle_rules.copy(game));
    play->hide_arrows = true;
    play->scenery = level_of(play); // without the player's walls
    play->trail_seconds = level_of(play)->puzzle.seconds + PUZZLE_LINGER_SECONDS;
    return game;
}

static double linger_end(const PuzzleScreen *self) {
    return referee_time(&self->coming.game->referee) + PUZZLE_LINGER_SECONDS;
}

static bool is_live(const Play *play) {
    const PuzzleScreen *self = (const PuzzleScreen *)play;
    return self->launched && sim_time(play_sim(play)) < linger_end(self);
}

static void win(PuzzleScreen *self) {
    Play *play = &self->base.play;
    timeline_advance(play->timeline, linger_end(self), (Watcher){0});
    trail_free(&play->trail); // the whole path is drawn instead
    if (!self->medal.settled && !level_of(self)->puzzle.next)
        play_celebrate(play);
    self->improving = self->medal.settled;
    if (!self->improving)
        record_settle(&self->medal, play->screen.app, self->launches, self->hints == 0);
    record_settle(&self->base.record, play->screen.app, puzzle_screen_seconds(self),
                  self->hints == 0);
    play->changed = true;
    char *notice = NULL;
    if (self->hints && self->medal.key)
        scores_store(HINTED, self->medal.key, cJSON_CreateTrue(), &notice);
    if (notice)
        app_say(play->screen.app, INK_WARNING, "%s", notice);
    free(notice);
}

static void end_launch(PuzzleScreen *self) {
    Play *play = &self->base.play;
    if (self->coming.game->outcome == PUZZLE_SOLVED) {
        win(self);
        return;
    }
    attempt_free(&self->miss);
    self->miss = self->coming;
    self->coming = (Attempt){0};
    self->blame = attempt_blame(level_of(self), &self->setup, &self->miss);
    self->reviewing = true;
    if (self->blame.wall != NO_INDEX)
        self->chosen = self->blame.wall;
    play_restart(play);
}

static void follow_launch(Play *play) {
    PuzzleScreen *self = (PuzzleScreen *)play;
    if (self->launched && !is_live(play) && !puzzle_screen_is_won(self))
        end_launch(self);
}

// ---- Input ----

static bool is_flying(const void *self) {
    return ((const PuzzleScreen *)self)->launched && !puzzle_screen_is_won(self);
}

static bool is_planning(const void *self) {
    return !((const PuzzleScreen *)self)->launched;
}

static bool can_move(const void *self) {
    return is_planning(self) && chosen_wall(self)->moves;
}

static bool can_turn(const void *self) {
    return is_planning(self) && chosen_wall(self)->turns;
}

static bool can_choose(const void *self) {
    return is_planning(self) && wall_count(self) > 1;
}

static bool has_blame(const void *self) {
    const PuzzleScreen *screen = self;
    return is_planning(self) && screen->miss.game && screen->blame.wall != NO_INDEX;
}

static bool has_next(const void *self) {
    return puzzle_screen_is_won(self) && level_of(self)->puzzle.next;
}

static Placement placement_of(const PuzzleScreen *self, int wall) {
    return puzzle_place(level_of(self), wall, self->setup.poses[wall]);
}

static void set_pose(PuzzleScreen *self, Pose pose) {
    if (pose_equal(pose, self->setup.poses[self->chosen]))
        return;
    self->setup.poses[self->chosen] = pose;
    self->reviewing = false;
    play_restart(&self->base.play);
}

static void move_to(PuzzleScreen *self, Vec point) {
    set_pose(self,
             puzzle_move_to(level_of(self), self->chosen, self->setup.poses[self->chosen], point));
}

static void turn_to(PuzzleScreen *self, double angle) {
    set_pose(self,
             puzzle_turn_to(level_of(self), self->chosen, self->setup.poses[self->chosen], angle));
}

static void move(void *self, const Input *input) {
    double step = level_of(self)->puzzle.grid * (input->shift ? 4 : 1);
    Vec middle = placement_of(self, ((PuzzleScreen *)self)->chosen).middle;
    move_to(self, vec_along(middle, vec(input_dx(input), input_dy(input)), step));
}

static void turn(void *self, const Input *input) {
    int key = input_command(input);
    int way = key == 'z' || key == INPUT_LEFT || key == INPUT_UP ? 1 : -1;
    double angle = placement_of(self, ((PuzzleScreen *)self)->chosen).angle;
    turn_to(self, angle + way * level_of(self)->puzzle.turn);
}

static void choose(void *self, const Input *input) {
    PuzzleScreen *screen = self;
    int count = wall_count(self);
    if (input->key == INPUT_TAB || input->key == INPUT_BACK_TAB)
        screen->chosen = (screen->chosen + (input->key == INPUT_TAB ? 1 : count - 1)) % count;
    else if (input->key - '1' < count)
        screen->chosen = input->key - '1';
}

static void launch(void *self, const Input *input) {
    (void)input;
    PuzzleScreen *screen = self;
    if (screen->coming.game->outcome == PUZZLE_BLOCKED)
        return;
    screen->launched = true;
    screen->launches++;
    screen->base.play.paused = false;
}

static void skip(void *self, const Input *input) {
    (void)input;
    end_launch(self);
}

static void go_on(void *self, const Input *input) {
    (void)input;
    Play *play = self;
    Loaded *next = load_beside(play->loaded, level_of(self)->puzzle.next);
    if (next->world && next->level.kind == LEVEL_PUZZLE) {
        play_load(play, next);
        return;
    }
    app_say(play->screen.app, INK_ERROR, "The next level, '%s', is no puzzle that loads.",
            level_of(self)->puzzle.next);
    load_free(next);
}

static void try_again(void *self, const Input *input) {
    (void)input;
    PuzzleScreen *screen = self;
    screen->base.record.settled = screen->reviewing = false;
    attempt_free(&screen->miss);
    play_restart(self);
}

static void put_back(void *self, const Input *input) {
    (void)input;
    PuzzleScreen *screen = self;
    screen->setup = (Setup){.left_out = 0};
    screen->reviewing = false;
    play_restart(self);
}

static void explain(void *self, const Input *input) {
    (void)input;
    PuzzleScreen *screen = self;
    const Event *bounce = &screen->miss.hits[screen->blame.wall];
    app_push(screen->base.play.screen.app,
             whole_diagram_screen(screen->miss.game->referee.sim, bounce));
}

// One hint shows where a wall belongs, and the next puts it there.
static void advise(void *self, const Input *input) {
    (void)input;
    PuzzleScreen *screen = self;
    App *app = screen->base.play.screen.app;
    Solution *solution = &screen->solution;
    if (!screen->hints && !app_confirmed(app, "Take a hint? There will be no medal."))
        return;
    if (!screen->hints && (!puzzle_search(level_of(self), solution) || !solution->count)) {
        app_say(app, INK_WARNING, "No hint was found for this puzzle.");
        return;
    }
    screen->chosen = solution->order[screen->hints / 2 % solution->count];
    bool places = screen->hints++ % 2;
    if (places)
        set_pose(screen, solution->setup.poses[screen->chosen]);
    app_say(app, INK_GOOD, places ? "Wall %d is in place." : "Wall %d belongs in the ring.",
            screen->chosen + 1);
}

// A wall is moved by its middle and turned by an end. A press elsewhere fetches the chosen one.
static void take_hold(PuzzleScreen *self, Vec point) {
    double reach = GRAB_DOTS / self->base.play.view.scale, nearest = reach;
    Vec held = point;
    for (int wall = 0; wall < wall_count(self); wall++) {
        Placement place = placement_of(self, wall);
        Vec near = vec_nearest_on_segment(point, place.ends[0], place.ends[1]);
        if (vec_distance(near, point) < nearest) {
            nearest = vec_distance(near, point);
            held = near;
            self->chosen = wall;
        }
    }
    const LooseWall *loose = chosen_wall(self);
    Vec middle = placement_of(self, self->chosen).middle;
    bool by_end = nearest < reach && vec_distance(held, middle) > 0.3 * loose->length;
    self->grab = loose->turns && (by_end || !loose->moves) ? GRAB_END : GRAB_MIDDLE;
    self->grab_offset = nearest < reach ? vec_sub(middle, point) : vec(0, 0);
    if (nearest == reach && vec_distance(point, level_of(self)->balls.items[0].position) < reach) {
        self->grab = GRAB_NONE;
        launch(self, NULL);
    } else if (nearest == reach && self->grab == GRAB_MIDDLE) {
        move_to(self, point);
    }
}

static bool take_mouse(Play *play, const Input *input, Vec point) {
    PuzzleScreen *self = (PuzzleScreen *)play;
    bool pressed = input->phase == INPUT_PRESS;
    if (input->key != INPUT_MOUSE_LEFT)
        return false;
    if (pressed && has_next(self))
        go_on(self, input);
    else if (pressed && is_flying(self))
        end_launch(self);
    else if (pressed && is_planning(self))
        take_hold(self, point);
    else if (is_planning(self) && self->grab == GRAB_MIDDLE)
        move_to(self, vec_add(point, self->grab_offset));
    else if (is_planning(self) && self->grab == GRAB_END && input->phase == INPUT_REPEAT)
        turn_to(self, vec_degrees(vec_sub(point, placement_of(self, self->chosen).middle)));
    if (input->phase == INPUT_RELEASE)
        self->grab = GRAB_NONE;
    return true;
}

static const Binding bindings[] = {
    {{KEYS_ARROWS}, "←↑↓→", "move", "Move the wall; with Shift, far", move, .applies = can_move},
    {{'z', 'x'}, "z/x", "turn", "Turn it left, right", turn, .applies = can_turn},
    {{KEYS_ARROWS}, .run = turn, .applies = can_turn},
    {{INPUT_TAB, INPUT_BACK_TAB, '1', '2', '3', '4', '5', '6'},
     "tab",
     "wall",
     "Choose a wall; or its number",
     choose,
     .applies = can_choose},
    {{INPUT_ENTER, ' '}, "enter", "launch", "Launch, or go on", launch, is_planning, .once = true},
    {{INPUT_ENTER}, "enter", "skip to the end", .run = skip, .applies = is_flying, .once = true},
    {{INPUT_ENTER}, "enter", "next puzzle", .run = go_on, .applies = has_next, .once = true},
    {{INPUT_ENTER}, "enter", "play again", .run = game_play_again, .applies = puzzle_screen_is_won},
    {{KEYS_ARROWS, 'z', 'x'},
     "←↑↓→",
     "find a quicker way",
     .run = try_again,
     .applies = puzzle_screen_is_won},
    GAME_SIGN_BINDING,
    {{'d'}, "d", "diagram", .run = explain, .applies = has_blame},
    {{'c'}, "c", "hint", "Take a hint", advise, is_planning, .once = true},
    {{'r'}, .run = put_back, .applies = is_planning},
    {.label = "drag", .help = "Move a wall; by an end, turn it"},
    {.label = "click", .help = "Put it there; on the ball, launch"},
};

static void write_status(Play *play, char *text, size_t size) {
    const PuzzleScreen *self = (const PuzzleScreen *)play;
    const PuzzleGame *game = play_state(play);
    snprintf(text, size, "stars %d/%d   launches %d   par %d", game->collected, game->star_count,
             self->launches, puzzle_par(level_of(play)));
}

static void release(Play *play) {
    attempt_free(&((PuzzleScreen *)play)->coming);
    attempt_free(&((PuzzleScreen *)play)->miss);
    record_free(&((PuzzleScreen *)play)->medal);
    game_free(play);
}

Screen *puzzle_screen(Loaded *loaded, bool paused) {
    static const PlayOps ops = {
        .size = sizeof(PuzzleScreen),
        .rules = &puzzle_rules,
        .refereed = true,
        .start = start,
        .title = "Puzzle",
        .bindings = bindings,
        .binding_count = COUNT_OF(bindings),
        .mouse = take_mouse,
        .draw = puzzle_draw,
        .panel = game_write_no_panel,
        .overlay = puzzle_draw_overlay,
        .status = write_status,
        .tick = follow_launch,
        .is_live = is_live,
        .free = release,
    };
    return play_new(&ops, loaded, paused);
}

static bool was_hinted(const char *name, const char *path) {
    char *key = scores_key(contest.name, name, path);
    cJSON *value = scores_fetch(HINTED, key);
    bool hinted = cJSON_IsTrue(value);
    cJSON_Delete(value);
    free(key);
    return hinted;
}

char *puzzle_menu_note(const char *name, const char *path) {
    double seconds;
    if (!scores_level_best(quickest_ways.name, name, path, &seconds))
        return was_hinted(name, path) ? text_copy("with a hint") : NULL;
    Medal medal = record_medal(&contest, name, path);
    return text_format("%.2f s%s%s", seconds, medal ? ", " : "", medal_name(medal));
}
