#include "game/puzzle/puzzle.h"

struct PuzzleWorld {
    Level level; // it borrows all but its list of walls
    World *world;
    Vec ends[PUZZLE_MAX_WALLS][2];
    int first_wall;              // of the player's
    int loose[PUZZLE_MAX_WALLS]; // which of those each wall from there on is
    int users;
};

// ---- Poses ----

Placement puzzle_place(const Level *level, int wall, Pose pose) {
    const Puzzle *puzzle = &level->puzzle;
    const LooseWall *loose = &puzzle->walls.items[wall];
    Vec middle = vec_along(loose->position, vec(pose.right, pose.up), puzzle->grid);
    double angle = fmod(fmod(loose->angle + pose.turns * puzzle->turn, 180) + 180, 180);
    Vec half = vec_scale(vec_from_degrees(angle), loose->length / 2);
    return (Placement){middle, {vec_sub(middle, half), vec_add(middle, half)}, angle};
}

static int steps_to(double start, double place, double low, double high, double grid) {
    const double most = 1e9;
    double steps = clamp(round((place - start) / grid), ceil((low - start) / grid),
                         floor((high - start) / grid));
    return (int)clamp(steps, -most, most);
}

Pose puzzle_move_to(const Level *level, int wall, Pose pose, Vec point) {
    const LooseWall *loose = &level->puzzle.walls.items[wall];
    Box box = box_include(level_bounds(level), loose->position);
    box = box_include(box, level->balls.items[0].position);
    double grid = level->puzzle.grid;
    if (loose->moves) {
        pose.right = steps_to(loose->position.x, point.x, box.low.x, box.high.x, grid);
        pose.up = steps_to(loose->position.y, point.y, box.low.y, box.high.y, grid);
    }
    return pose;
}

int puzzle_turns(const Level *level) {
    return (int)ceil(180 / level->puzzle.turn);
}

Pose puzzle_turn_to(const Level *level, int wall, Pose pose, double angle) {
    const LooseWall *loose = &level->puzzle.walls.items[wall];
    double turn = fmod(fmod(angle - loose->angle, 180) + 180, 180);
    if (loose->turns)
        pose.turns = (int)lround(turn / level->puzzle.turn) % puzzle_turns(level);
    return pose;
}

// ---- The level with the player's walls in it ----

static void add_wall(PuzzleWorld *placed, int wall, Pose pose) {
    static const char *const names[PUZZLE_MAX_WALLS] = {"wall 1", "wall 2", "wall 3",
                                                        "wall 4", "wall 5", "wall 6"};
    Level *level = &placed->level;
    const LooseWall *loose = &level->puzzle.walls.items[wall];
    Placement place = puzzle_place(level, wall, pose);
    placed->ends[wall][0] = place.ends[0];
    placed->ends[wall][1] = place.ends[1];
    placed->loose[(int)level->walls.count - placed->first_wall] = wall;
    array_push(&level->walls, (Wall){.outline.points = {placed->ends[wall], 2, 2},
                                     .restitution = loose->restitution,
                                     .own_restitution = true,
                                     .grip = level->grip,
                                     .kick = loose->kick,
                                     .name = names[wall],
                                     .origin.copies = 1});
}

static PuzzleWorld *puzzle_world_new(const Level *level, const Setup *setup) {
    PuzzleWorld *placed = memory_new(1, sizeof *placed);
    *placed = (PuzzleWorld){*level, .first_wall = (int)level->walls.count, .users = 1};
    array_unshare(&placed->level.walls);
    for (int wall = 0; wall < (int)level->puzzle.walls.count; wall++)
        if (!(setup->left_out >> wall & 1))
            add_wall(placed, wall, setup->poses[wall]);
    placed->world = world_from_level(&placed->level);
    return placed;
}

static void puzzle_world_release(PuzzleWorld *placed) {
    if (--placed->users > 0)
        return;
    world_free(placed->world);
    array_free(&placed->level.walls);
    free(placed);
}

// The walls that lie on a ball, as bits. The engine cannot start with those.
static unsigned find_blockers(const Level *level, const Setup *setup) {
    unsigned blockers = 0;
    for (int wall = 0; wall < (int)level->puzzle.walls.count; wall++) {
        Placement place = puzzle_place(level, wall, setup->poses[wall]);
        for (size_t i = 0; i < level->balls.count; i++) {
            const Ball *ball = &level->balls.items[i];
            Vec near = vec_nearest_on_segment(ball->position, place.ends[0], place.ends[1]);
            if (vec_distance(near, ball->position) < ball_reach(ball) + level->puzzle.grid / 8)
                blockers |= 1U << wall;
        }
    }
    return blockers & ~setup->left_out;
}

// ---- The launch ----

double puzzle_collected_at(const PuzzleGame *game, int zone) {
    for (int i = 0; i < game->collected; i++)
        if (game->stars[i] == zone)
            return game->collected_at[i];
    return INFINITY;
}

int puzzle_wall_hit(const PuzzleGame *game, const Event *event) {
    int first = game->placed->first_wall;
    return event_reflects(event) && event->wall >= first ? game->placed->loose[event->wall - first]
                                                         : NO_INDEX;
}

static void finish(PuzzleGame *game, Outcome outcome) {
    game->outcome = outcome;
    game->end = sim_ball_position(game->referee.sim, puzzle_runner(game->referee.level));
    game->referee.alarm = INFINITY;
}

static void on_event(Referee *referee, const Event *event) {
    PuzzleGame *game = (PuzzleGame *)referee;
    ZoneRole entered = referee_entered(referee, event);
    bool is_runner = event->ball == puzzle_runner(referee->level);
    if (game->outcome != PUZZLE_RUNNING)
        return;
    if (entered == ZONE_STAR && isinf(puzzle_collected_at(game, event->zone))) {
        game->stars[game->collected] = event->zone;
        game->collected_at[game->collected++] = event->time;
    } else if (entered == ZONE_GOAL && is_runner && game->collected == game->star_count) {
        finish(game, PUZZLE_SOLVED);
        sim_remove_ball(referee->sim, event->ball);
    } else if (entered == ZONE_DRAIN || event->kind == EVENT_EXIT) {
        if (is_runner)
            finish(game, PUZZLE_LOST);
        sim_remove_ball(referee->sim, event->ball);
    }
    if (game->outcome == PUZZLE_RUNNING && !sim_is_moving(referee->sim))
        finish(game, PUZZLE_STOPPED);
}

static void on_alarm(Referee *referee) {
    finish((PuzzleGame *)referee, PUZZLE_LATE);
}

static void *copy(const void *state) {
    PuzzleGame *game = referee_copy(state, sizeof *game);
    game->placed->users++;
    return game;
}

static void release(void *state) {
    PuzzleWorld *placed = ((PuzzleGame *)state)->placed;
    referee_free(state);
    puzzle_world_release(placed);
}

static bool act(void *state, const Action *action) {
    (void)state, (void)action;
    return false;
}

const Rules puzzle_rules = {copy, release, referee_sim, referee_next, act, .only_moves = false};

PuzzleGame *puzzle_new(const Level *level, const Setup *setup) {
    static const RefereeOps ops = {.on_event = on_event, .on_alarm = on_alarm};
    PuzzleGame *game = memory_new(1, sizeof *game);
    Setup clear = *setup;
    unsigned blockers = find_blockers(level, setup);
    clear.left_out |= blockers;
    game->placed = puzzle_world_new(level, &clear);
    if (!game->placed->world) { // the player's walls took it past the limit on segments
        puzzle_world_release(game->placed);
        blockers = clear.left_out = ~0U;
        game->placed = puzzle_world_new(level, &clear);
    }
    game->referee = referee_start(&ops, game->placed->world, 0);
    referee_set_alarm(&game->referee, level->puzzle.seconds);
    for (size_t i = 0; i < level->zones.count; i++)
        game->star_count += level->zones.items[i].role == ZONE_STAR;
    if (blockers)
        finish(game, PUZZLE_BLOCKED);
    return game;
}
