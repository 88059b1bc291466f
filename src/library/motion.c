// Balls, time and rays.
#include "library/handle.h"

static bool has_ball(const carom_world *world, int number) {
    return number >= 0 && number < sim_ball_count(world->sim) &&
           sim_ball(world->sim, number).state != BALL_REMOVED;
}

static BallDef plain_ball(carom_ball ball) {
    return (BallDef){vec_in(ball.position), vec_in(ball.velocity), ball.radius, .mass = ball.mass,
                     .inertia = 0.5,        .distance = INFINITY,  .copies = 1};
}

carom_status carom_add_ball(carom_world *world, carom_ball ball, int *number) {
    if (!vec_is_in_range(ball.position) || !vec_is_in_range(ball.velocity) ||
        !is_in_range(ball.radius) || !is_in_range(ball.mass) || ball.radius < 0 || ball.mass <= 0)
        return CAROM_INVALID;
    ENTER(world);
    BallDef def = plain_ball(ball);
    int added = sim_add_ball(world->sim, &def);
    if (number)
        *number = added;
    return leave(added == NO_INDEX ? CAROM_BLOCKED : CAROM_OK);
}

carom_status carom_move_ball(carom_world *world, int number, carom_vec position,
                             carom_vec velocity) {
    ENTER(world);
    if (!has_ball(world, number) || !vec_is_in_range(position) || !vec_is_in_range(velocity))
        return leave(CAROM_INVALID);
    // One that is only pushed keeps its side of a wall that it touches.
    if (vec_equal(vec_in(position), sim_ball_position(world->sim, number)))
        sim_set_velocity(world->sim, number, vec_in(velocity));
    else if (!sim_place_ball(world->sim, number, vec_in(position), vec_in(velocity)))
        return leave(CAROM_BLOCKED);
    return leave(CAROM_OK);
}

carom_status carom_remove_ball(carom_world *world, int number) {
    ENTER(world);
    if (!has_ball(world, number))
        return leave(CAROM_INVALID);
    sim_remove_ball(world->sim, number);
    return leave(CAROM_OK);
}

carom_status carom_get_ball(const carom_world *world, int number, carom_ball *ball) {
    if (world->broken)
        return CAROM_NO_MEMORY;
    if (!has_ball(world, number))
        return CAROM_INVALID;
    BallView view = sim_ball(world->sim, number);
    *ball = (carom_ball){vec_out(view.position), vec_out(view.velocity), view.radius, view.mass};
    return CAROM_OK;
}

int carom_ball_count(const carom_world *world) {
    return sim_ball_count(world->sim);
}

double carom_time(const carom_world *world) {
    return sim_time(world->sim);
}

carom_status carom_advance(carom_world *world, double seconds) {
    if (!is_in_range(seconds) || seconds < 0)
        return CAROM_INVALID;
    ENTER(world);
    double until = sim_time(world->sim) + seconds;
    while (!sim_skip(world->sim, until, UINT64_MAX, 1))
        continue;
    // That stops early when no ball moves, but time and movers go on.
    for (Event event; sim_next(world->sim, until, &event);)
        continue;
    return leave(CAROM_OK);
}

static carom_event event_out(const Event *event) {
    static const carom_kind kinds[] = {[EVENT_BOUNCE] = CAROM_BOUNCE,
                                       [EVENT_CORNER] = CAROM_CORNER,
                                       [EVENT_COLLISION] = CAROM_COLLISION,
                                       [EVENT_ZONE] = CAROM_ZONE,
                                       [EVENT_SLIDE] = CAROM_SLIDE,
                                       [EVENT_REST] = CAROM_REST,
                                       [EVENT_EXIT] = CAROM_EXIT};
    bool turns = event_turns(event);
    return (carom_event){kinds[event->kind],
                         event->time,
                         event->ball,
                         event->other,
                         event->wall,
                         event->mover,
                         event->zone,
                         vec_out(event->position),
                         vec_out(turns ? event->reflection.incoming : event->velocity),
                         vec_out(turns ? event->reflection.surface.normal : vec(0, 0)),
                         vec_out(event->velocity)};
}

carom_status carom_next_event(carom_world *world, double until, carom_event *event) {
    if (!isfinite(until))
        return CAROM_INVALID;
    ENTER(world);
    for (Event next; sim_next(world->sim, until, &next);) {
        if (next.kind != EVENT_STEP) {
            *event = event_out(&next);
            return leave(CAROM_OK);
        }
    }
    return leave(CAROM_NONE);
}

// A ray is a point ball in a world of bare walls, where nothing bends it.
static void prepare_ray(carom_world *world) {
    const WorldDef *def = world_def(world->level->loaded->world);
    WorldDef bare = {.physics.restitution = 1};
    for (size_t i = 0; i < def->walls.count; i++)
        array_push(&bare.walls, (WallDef){.outline = def->walls.items[i].outline,
                                          .one_way = def->walls.items[i].one_way});
    array_push(&bare.balls, plain_ball((carom_ball){.mass = 1}));
    bare.balls.items[0].position = box_center(world_bounds(world->level->loaded->world));
    world->walls = world_new(bare);
    world->ray = sim_new(world->walls);
}

carom_status carom_cast_ray(carom_world *world, carom_vec from, carom_vec direction,
                            carom_hit *hit) {
    if (!vec_is_in_range(from) || !vec_is_in_range(direction) ||
        vec_is_zero(vec_unit(vec_in(direction))))
        return CAROM_INVALID;
    ENTER(world);
    if (!world->ray)
        prepare_ray(world);
    if (!sim_place_ball(world->ray, 0, vec_in(from), vec_unit(vec_in(direction))))
        return leave(CAROM_BLOCKED);
    for (Event event; sim_next(world->ray, INFINITY, &event) && event.kind != EVENT_EXIT;) {
        if (event_reflects(&event)) {
            *hit = (carom_hit){event.wall, vec_distance(vec_in(from), event.contact),
                               vec_out(event.contact), vec_out(event.reflection.surface.normal)};
            return leave(CAROM_OK);
        }
    }
    return leave(CAROM_NONE);
}
