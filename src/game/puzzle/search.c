#include "game/puzzle/search.h"

// Work is counted in the engine's steps and in segments meshed.
enum { MOST_WORK = 15000000, NARROWEST = 3, WIDEST = 200 };

typedef struct {
    Solution solution;
    double since; // when the ball meets the wall that was put down last
    double merit;
} Candidate;

typedef ARRAY(Candidate) Beam; // the best first

typedef struct {
    const Level *level;
    size_t width;
    long work;
    Beam next;
    bool solved;
    Solution solution;
} Search;

// How near the path comes, from a time on, to anything that the ball still has to reach.
static double nearest_miss(const Attempt *attempt, double since) {
    const PuzzleGame *game = attempt->game;
    const Level *level = game->referee.level;
    ZoneRole wanted = game->collected < game->star_count ? ZONE_STAR : ZONE_GOAL;
    double nearest = INFINITY;
    for (size_t zone = 0; zone < level->zones.count; zone++) {
        if (level->zones.items[zone].role != wanted ||
            isfinite(puzzle_collected_at(game, (int)zone)))
            continue;
        Vec target = box_center(outline_bounds(&level->zones.items[zone].outline));
        for (size_t i = 0; i < attempt->path.count; i++)
            if (attempt->path.items[i].time >= since)
                nearest = lesser(nearest, vec_distance(attempt->path.items[i].position, target));
    }
    return nearest;
}

// Each star counts 1. Stars that come early count a little more, since they leave more of the path
// to the next wall, and so does a near miss.
static double merit_of(const Attempt *attempt, double since) {
    const PuzzleGame *game = attempt->game;
    double size = box_diagonal(world_bounds(sim_world(game->referee.sim)));
    double last = game->collected ? game->collected_at[game->collected - 1] : 0;
    return game->collected - 0.5 * lesser(nearest_miss(attempt, since) / size, 1) -
           0.5 * last / game->referee.level->puzzle.seconds;
}

static void keep(Search *search, Candidate candidate) {
    Beam *beam = &search->next;
    for (size_t i = 0; i < beam->count; i++)
        if (fabs(beam->items[i].merit - candidate.merit) < 1e-9) // the same path
            return;
    array_push(beam, candidate);
    for (size_t i = beam->count - 1; i > 0 && beam->items[i - 1].merit < candidate.merit; i--) {
        beam->items[i] = beam->items[i - 1];
        beam->items[i - 1] = candidate;
    }
    beam->count -= beam->count > search->width;
}

static bool is_over(const Search *search) {
    return search->solved || search->work > MOST_WORK;
}

static void try_pose(Search *search, const Candidate *from, int wall, Pose pose) {
    Candidate candidate = *from;
    Solution *solution = &candidate.solution;
    solution->setup.poses[wall] = pose;
    solution->order[solution->count++] = wall;
    Attempt attempt = attempt_run(search->level, &solution->setup);
    search->work += attempt.work + (long)level_segments(search->level);
    candidate.since = attempt.hits[wall].time;
    if (attempt.game->outcome == PUZZLE_SOLVED) {
        search->solved = true;
        search->solution = *solution;
    } else if (isfinite(candidate.since) && candidate.since > from->since) {
        candidate.merit = merit_of(&attempt, candidate.since);
        keep(search, candidate);
    }
    attempt_free(&attempt);
}

static void try_wall(Search *search, const Candidate *from, const Attempt *attempt, int wall) {
    const Level *level = search->level;
    int turns = level->puzzle.walls.items[wall].turns ? puzzle_turns(level) : 1;
    ARRAY(Pose) tried = {0};
    for (size_t i = 0; i < attempt->path.count && !is_over(search); i++) {
        Pose pose = puzzle_move_to(level, wall, (Pose){0}, attempt->path.items[i].position);
        bool is_new = attempt->path.items[i].time > from->since;
        for (size_t j = 0; j < tried.count && is_new; j++)
            is_new = !pose_equal(tried.items[j], pose);
        if (is_new)
            array_push(&tried, pose);
        for (; is_new && pose.turns < turns && !is_over(search); pose.turns++)
            try_pose(search, from, wall, pose);
    }
    array_free(&tried);
}

static bool is_placed(const Solution *solution, int wall) {
    for (int i = 0; i < solution->count; i++)
        if (solution->order[i] == wall)
            return true;
    return false;
}

// Whether an earlier wall that is still to be placed can do all that this one can.
static bool has_twin(const Puzzle *puzzle, const Solution *solution, int wall) {
    const LooseWall *own = &puzzle->walls.items[wall];
    for (int other = 0; other < wall; other++) {
        const LooseWall *it = &puzzle->walls.items[other];
        if (!is_placed(solution, other) && it->moves && it->turns && own->moves &&
            it->length == own->length && it->restitution == own->restitution &&
            it->kick == own->kick)
            return true;
    }
    return false;
}

static void extend(Search *search, const Candidate *from) {
    const Puzzle *puzzle = &search->level->puzzle;
    Attempt attempt = attempt_run(search->level, &from->solution.setup);
    for (int wall = 0; wall < (int)puzzle->walls.count; wall++)
        if (!is_placed(&from->solution, wall) && !has_twin(puzzle, &from->solution, wall))
            try_wall(search, from, &attempt, wall);
    attempt_free(&attempt);
}

bool puzzle_search(const Level *level, Solution *solution) {
    Search search = {
        .level = level,
        .width = NARROWEST,
    };
    search.solved = puzzle_is_solved_by(level, &search.solution.setup);
    for (; search.width <= WIDEST && !is_over(&search); search.width *= 4) {
        array_push(&search.next, (Candidate){.since = 0});
        while (search.next.count) {
            Beam beam = search.next;
            search.next = (Beam){0};
            for (size_t i = 0; i < beam.count && !is_over(&search); i++)
                extend(&search, &beam.items[i]);
            array_free(&beam);
        }
    }
    *solution = search.solution;
    return search.solved;
}

int puzzle_spare_wall(const Level *level, const Solution *solution) {
    for (int wall = 0; wall < (int)level->puzzle.walls.count; wall++) {
        Setup without = solution->setup;
        without.left_out = 1U << wall;
        if (puzzle_is_solved_by(level, &without))
            return wall;
    }
    return NO_INDEX;
}
