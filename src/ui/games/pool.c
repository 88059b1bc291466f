// The pool screen: choosing a rival, placing and aiming, and the computer's turns.
#include "ui/games/pool.h"

#include "ui/screens.h"

// Shots to a win, by rival.
static const Contest contests[RIVALS] = {{"pool-easy", LOWER_WINS, .unit = "shots"},
                                         {"pool-fair", LOWER_WINS, .unit = "shots"},
                                         {"pool-hard", LOWER_WINS, .unit = "shots"},
                                         [RIVAL_NOBODY] = {"pool", LOWER_WINS, .unit = "shots"}};

enum { USUAL_POWER = 40, POWER_STEP = 5 };
static const double SIGHTING_SECONDS = 1.4; // the computer's
// As shares of the field's width: the pull that gives full power, and the least that is one.
static const double FULL_PULL = 0.35, LEAST_PULL = 0.03;

static bool is_choosing(const void *self) {
    return pool_game_of(self)->phase == POOL_CHOOSING;
}

static bool is_over(const void *self) {
    return pool_game_of(self)->phase == POOL_OVER;
}

static bool is_players_turn(const void *self) {
    return pool_game_of(self)->phase == POOL_AIMING && !pool_computer_is_up(self);
}

static bool is_placing(const void *self) {
    return is_players_turn(self) && ((const PoolScreen *)self)->placing;
}

static bool is_aiming(const void *self) {
    return is_players_turn(self) && !is_placing(self);
}

static bool can_pick_up(const void *self) {
    return is_aiming(self) && pool_game_of(self)->in_hand;
}

static bool is_live(const Play *play) {
    const PoolGame *game = pool_game_of(play);
    double age = referee_time(&game->referee) - game->since;
    return game->phase == POOL_ROLLING || (game->phase == POOL_AIMING && !is_players_turn(play)) ||
           (!is_choosing(play) && age < 1); // a ball may still be dropping
}

static bool is_under_way(const Play *play) {
    return !pool_is_break(pool_game_of(play)) && !is_over(play);
}

static void *start(Play *play) {
    PoolScreen *self = (PoolScreen *)play;
    self->aimed_at = -1;
    self->pressed = self->base.record.settled = false;
    play->trail_seconds = 0.25;
    play->hide_balls = true;
    return pool_new(play->loaded->world, game_seed());
}

static void aim_at(PoolScreen *self, Vec point) {
    self->shot.aim = vec_degrees(vec_sub(point, pool_ball(pool_game_of(self), POOL_CUE)));
}

static void aim_at_target(PoolScreen *self) {
    aim_at(self, pool_ball(pool_game_of(self), pool_target(pool_game_of(self))));
}

static void set_up_shot(PoolScreen *self) {
    Play *play = &self->base.play;
    const PoolGame *game = pool_game_of(self);
    self->aimed_at = game->shots[0] + game->shots[1];
    self->placing = game->in_hand && !pool_is_break(game);
    self->shot = (Shot){.power = pool_is_break(game) ? POOL_POWER : USUAL_POWER};
    aim_at_target(self);
    play->changed = true;
    if (!pool_computer_is_up(self))
        return;
    if (game->in_hand)
        play_act(play, (Action){POOL_PLACE, .point = pool_choose_place(game)});
    self->shot = pool_choose_shot(pool_game_of(self), (PoolSkill)self->rival);
}

static void settle_rack(PoolScreen *self) {
    Play *play = &self->base.play;
    const PoolGame *game = pool_game_of(self);
    Record *record = &self->base.record;
    self->racks[self->winner = game->player]++;
    if (!pool_computer_is_up(self))
        play_celebrate(play);
    record_open(record, &contests[self->rival == RIVAL_FRIEND ? RIVAL_NOBODY : self->rival],
                play->loaded);
    record->medals = self->rival == RIVAL_NOBODY
                         ? medals_for_pool(pool_nine(game))
                         : medals_only((Medal)(MEDAL_BRONZE + self->rival % POOL_SKILLS), INFINITY);
    if (self->rival != RIVAL_FRIEND && game->player == 0)
        record_settle(record, play->screen.app, game->shots[0], !play->assisted);
    else
        record->medals = medals_only(MEDAL_NONE, NAN);
    record->settled = play->changed = true;
}

static void follow_game(Play *play) {
    PoolScreen *self = (PoolScreen *)play;
    const PoolGame *game = pool_game_of(self);
    if (is_over(self) && !self->base.record.settled)
        settle_rack(self);
    if (!is_over(self) && self->base.record.settled) { // it was rewound
        self->racks[self->winner]--;
        self->base.record.settled = false;
    }
    if (game->phase != POOL_AIMING ||
        (pool_computer_is_up(self) && timeline_is_replaying(play->timeline)))
        return;
    if (self->aimed_at != game->shots[0] + game->shots[1])
        set_up_shot(self);
    else if (pool_computer_is_up(self) &&
             referee_time(&game->referee) > game->since + SIGHTING_SECONDS)
        play_act(play, pool_action(self->shot));
}

// ---- Input ----

// The break goes to each in turn.
static void rack_up(PoolScreen *self) {
    int players = self->rival == RIVAL_NOBODY ? 1 : 2;
    game_act(&self->base.play,
             (Action){POOL_START, players, .value = (self->racks[0] + self->racks[1]) % players});
    set_up_shot(self);
}

static void choose(void *self, const Input *input) {
    PoolScreen *screen = self;
    screen->rival = (screen->rival + RIVALS - input_dy(input)) % RIVALS;
}

static void begin(void *self, const Input *input) {
    PoolScreen *screen = self;
    if (input->key >= '1' && input->key < '1' + RIVALS)
        screen->rival = input->key - '1';
    screen->racks[0] = screen->racks[1] = 0;
    rack_up(screen);
}

static void next_rack(void *self, const Input *input) {
    (void)input;
    play_restart(self);
    rack_up(self);
}

// It hops over any balls in the way.
static void move_cue_ball(void *self, const Input *input) {
    enum { LONGEST_HOP = 12 };
    const PoolGame *game = pool_game_of(self);
    Vec from = pool_ball(game, POOL_CUE), way = vec(input_dx(input), input_dy(input));
    double step = sim_ball(game->referee.sim, POOL_CUE).radius * (input->shift ? 0.4 : 1.6);
    for (int hop = 1; hop <= LONGEST_HOP; hop++)
        if (game_act(self, (Action){POOL_PLACE, .point = vec_along(from, way, hop * step)}))
            break;
    aim_at_target(self);
}

static void toggle_placing(void *self, const Input *input) {
    (void)input;
    ((PoolScreen *)self)->placing ^= true;
}

// Across the target, a step is the same share of the ball however far away that is.
static double aim_step(const PoolScreen *self, bool finely) {
    const PoolGame *game = pool_game_of(self);
    int target = pool_target(game);
    Vec way = vec_sub(pool_ball(game, target), pool_ball(game, POOL_CUE));
    double width = degrees(2 * sim_ball(game->referee.sim, target).radius / vec_length(way));
    bool on_target = fabs(remainder(self->shot.aim - vec_degrees(way), 360)) < 1.2 * width;
    return (on_target ? lesser(width / 12, 2) : 2) / (finely ? 5 : 1);
}

static void adjust(void *self, const Input *input) {
    Shot *shot = &((PoolScreen *)self)->shot;
    shot->aim -= input_dx(input) * aim_step(self, input->shift);
    shot->power =
        (int)clamp(shot->power + input_dy(input) * (input->shift ? 1 : POWER_STEP), 1, POOL_POWER);
}

static void change_side(void *self, const Input *input) {
    Shot *shot = &((PoolScreen *)self)->shot;
    shot->side =
        (int)clamp(shot->side + (input_command(input) == 'x' ? 1 : -1), -POOL_SIDE, POOL_SIDE);
}

static void shoot(void *self, const Input *input) {
    (void)input;
    game_act(self, pool_action(((PoolScreen *)self)->shot));
}

// A click aims. A drag keeps the aim, which is finer than a pointer could hold, and sets the power.
static void work_cue(PoolScreen *self, const Input *input, Vec point) {
    const View *view = &self->base.play.view;
    if (input->phase == INPUT_PRESS) {
        self->pressed_at = point;
        self->dragged = false;
    }
    double pull =
        vec_distance(self->pressed_at, point) * view->scale / view_size(view).x - LEAST_PULL;
    self->dragged |= pull > 0;
    if (pull > 0)
        self->shot.power = (int)clamp(round(POOL_POWER * pull / FULL_PULL), 1, POOL_POWER);
    if (input->phase == INPUT_RELEASE && pull > 0)
        shoot(self, input);
    else if (input->phase == INPUT_RELEASE && !self->dragged)
        aim_at(self, point);
}

static bool take_mouse(Play *play, const Input *input, Vec point) {
    PoolScreen *self = (PoolScreen *)play;
    int listed = rivals_at(play->view.area, RIVALS, input->column, input->row);
    bool press = input->phase == INPUT_PRESS;
    if (input->key != INPUT_MOUSE_LEFT || !(press || self->pressed))
        return false;
    self->pressed = input->phase != INPUT_RELEASE && is_players_turn(self);
    if (is_choosing(self) && listed >= 0) {
        self->rival = listed;
        begin(self, input);
    } else if (is_placing(self)) {
        bool placed = game_act(play, (Action){POOL_PLACE, .point = point});
        self->placing = !placed || input->phase != INPUT_RELEASE;
        aim_at_target(self);
    } else if (is_aiming(self)) {
        work_cue(self, input, point);
    }
    return true;
}

static const Binding bindings[] = {
    {{INPUT_UP, INPUT_DOWN}, "↑↓", "choose", .run = choose, .applies = is_choosing},
    {{INPUT_ENTER, '1', '2', '3', '4', '5'},
     "enter",
     "start",
     .run = begin,
     .applies = is_choosing,
     .once = true},
    {{KEYS_ARROWS}, "←↑↓→", "move the ball", .run = move_cue_ball, .applies = is_placing},
    {{INPUT_ENTER, 'b'},
     "enter",
     "put it down",
     .run = toggle_placing,
     .applies = is_placing,
     .once = true},
    {{INPUT_LEFT, INPUT_RIGHT},
     "←→",
     "aim",
     "Aim; with Shift, finely",
     adjust,
     .applies = is_aiming},
    {{INPUT_UP, INPUT_DOWN},
     "↑↓",
     "power",
     "Power; with Shift, by 1%",
     adjust,
     .applies = is_aiming},
    {{INPUT_ENTER}, "enter", "shoot", "Shoot, or go on", shoot, is_aiming, .once = true},
    {{'z', 'x'}, "z/x", "spin", "Side spin: left, right", change_side, .applies = is_aiming},
    {{'b'}, "b", "move white", "Move a ball in hand", toggle_placing, can_pick_up, .once = true},
    {{INPUT_ENTER}, "enter", "next rack", .run = next_rack, .applies = is_over, .once = true},
    GAME_SIGN_BINDING,
    {.label = "click", .help = "Aim, or put the ball there"},
    {.label = "drag", .help = "Set the power; let go to shoot"},
};

Screen *pool_screen(Loaded *loaded, bool paused) {
    static const PlayOps ops = {
        .size = sizeof(PoolScreen),
        .rules = &pool_rules,
        .refereed = true,
        .start = start,
        .title = "Nine-ball",
        .bindings = bindings,
        .binding_count = COUNT_OF(bindings),
        .mouse = take_mouse,
        .draw = pool_draw,
        .panel = game_write_no_panel,
        .overlay = pool_draw_overlay,
        .status = pool_write_status,
        .tick = follow_game,
        .is_live = is_live,
        .is_under_way = is_under_way,
        .free = game_free,
    };
    return play_new(&ops, loaded, paused);
}

char *pool_menu_note(const char *name, const char *path) {
    double best;
    for (int skill = POOL_HARD; skill >= POOL_EASY; skill--)
        if (scores_level_best(contests[skill].name, name, path, &best))
            return text_format("beat %s, %s", rivals_skill_name(skill),
                               medal_name((Medal)(MEDAL_BRONZE + skill)));
    return record_menu_note(&contests[RIVAL_NOBODY], name, path);
}
