#include "study/bounce.h"

enum { MAX_QUIET_WORK = 200000 };

// A ball that comes in nearer to the surface than this many degrees can no longer be drawn.
static const double LEAST_APPROACH = 0.5;

// The walls that meet at a point, as the nearest direction on each side of a given one.
typedef struct {
    Vec point, ahead;
    double reach, join;
    Vec walls[2];
} Fan;

static void fan_add(Fan *fan, Vec direction) {
    Vec *side = &fan->walls[vec_cross(fan->ahead, direction) < 0];
    if (vec_is_zero(*side) || vec_dot(direction, fan->ahead) > vec_dot(*side, fan->ahead))
        *side = direction;
}

static void fan_add_piece(Fan *fan, Vec from, Vec to) {
    Vec nearest = vec_nearest_on_segment(fan->point, from, to);
    double distance = vec_distance(nearest, fan->point);
    if (distance > fan->reach + fan->join)
        return;
    if (distance > fan->join) {
        // A disc meets the wall at a tangent; of its two directions, one leaves the corner.
        Vec facing = vec_unit(vec_sub(fan->point, nearest));
        fan_add(fan, vec_scale(vec_perp(facing), vec_cross(facing, fan->ahead) > 0 ? 1 : -1));
        return;
    }
    if (vec_distance(from, nearest) > fan->join)
        fan_add(fan, vec_unit(vec_sub(from, to)));
    if (vec_distance(to, nearest) > fan->join)
        fan_add(fan, vec_unit(vec_sub(to, from)));
}

static void find_walls(Bounce *bounce, const Sim *sim, Vec point, double reach) {
    const World *world = sim_world(sim);
    const Level *level = world_level(world);
    Fan fan = {.point = point,
               .ahead = bounce->event.reflection.surface.normal,
               .reach = reach,
               .join = 4 * world_mesh(world)->join};
    if (bounce->event.mover != NO_INDEX)
        fan_add_piece(&fan, bounce->event.wall_from, bounce->event.wall_to);
    for (size_t wall = 0; wall < level->walls.count; wall++) {
        const Outline *outline = &level->walls.items[wall].outline;
        size_t pieces = sim_wall_is_open(sim, (int)wall) ? 0 : outline_segments(outline);
        for (size_t i = 0; i < pieces; i++)
            fan_add_piece(&fan, outline->points.items[i], outline_end(outline, i));
    }
    bounce->walls[0] = fan.walls[0];
    bounce->walls[1] = fan.walls[1];
}

// A shape runs counter-clockwise, so the side that was touched has the normal on its left.
static void find_side(Bounce *bounce, const Points *shape) {
    double best = -INFINITY;
    for (size_t i = 0; shape && i < shape->count; i++) {
        Vec from = shape->items[i], to = shape->items[(i + 1) % shape->count];
        double fit =
            vec_cross(vec_unit(vec_sub(to, from)), bounce->event.reflection.surface.normal);
        if (fit > best) {
            best = fit;
            bounce->from = vec_add(bounce->event.position, from);
            bounce->to = vec_add(bounce->event.position, to);
        }
    }
}

// A ball with no shape has only its centre.
static Vec nearest_corner(Vec position, const Points *shape, Vec point) {
    Vec nearest = position;
    for (size_t i = 0; shape && i < shape->count; i++) {
        Vec corner = vec_add(position, shape->items[i]);
        if (i == 0 || vec_distance(corner, point) < vec_distance(nearest, point))
            nearest = corner;
    }
    return nearest;
}

// Against a mover's round end, the nearest point of a shape's side may be its corner.
static bool touches_at_corner(const Bounce *bounce, const Points *shape) {
    const Event *event = &bounce->event;
    Vec n = event->reflection.surface.normal;
    Vec tip = vec_nearest_on_segment(event->contact, event->wall_from, event->wall_to);
    Vec to_corner = vec_unit(vec_sub(nearest_corner(event->position, shape, tip), tip));
    Vec across = vec_unit(vec_perp(vec_sub(bounce->to, bounce->from)));
    return event->mover != NO_INDEX && vec_distance(to_corner, n) < vec_distance(across, n);
}

// Where nearly equal walls were joined, a ball may hit a sliver with a slant of its own.
static void allow_for_sliver(Bounce *bounce, double join) {
    Vec n = bounce->event.reflection.surface.normal;
    if (fabs(vec_dot(vec_unit(vec_sub(bounce->to, bounce->from)), n)) > 1e-3) {
        bounce->from = bounce->event.contact;
        bounce->to = vec_along(bounce->from, vec_perp(n), -100 * join);
    }
}

static Vec first_perpendicular(const Bounce *bounce) {
    const Ellipse *curve = &bounce->event.curve;
    Vec between = vec_sub(bounce->to, bounce->from), local = ellipse_local(curve, between),
        radii = curve->radii;
    switch (bounce->event.touch) {
    case TOUCH_FACE:
    case TOUCH_SIDE:
        return vec_perp(between);
    case TOUCH_CURVE:
        return vec_turn(vec(local.x * (radii.y / radii.x), local.y * (radii.x / radii.y)),
                        curve->axis);
    case TOUCH_CORNER:
        return bounce->event.reflection.flipped;
    default:
        return between;
    }
}

// In an impact of several contacts the record has the whole result. The diagram works out what
// this contact alone would give, and then says that the others changed it.
static void find_steering(Bounce *bounce, const Level *level) {
    Event *event = &bounce->event;
    Reflection alone = reflect(event->reflection.incoming, event->reflection.surface);
    double unseen = 1e-4 * vec_length(alone.flipped);
    if (vec_distance(alone.outgoing, event->reflection.outgoing) > unseen) {
        event->reflection = alone;
        event->rub = vec(0, 0);
        bounce->steering = STEERING_IMPACT;
    } else if (vec_distance(event->velocity, vec_add(alone.outgoing, event->rub)) > unseen) {
        bounce->steering = !event->steered                ? STEERING_IMPACT
                           : level->kind == LEVEL_PINBALL ? STEERING_KNOCK
                           : event->mover != NO_INDEX     ? STEERING_PADDLE
                                                          : STEERING_COURT;
    }
}

Bounce bounce_study(const Sim *sim, const Event *event) {
    Bounce bounce = {.event = *event, .from = event->wall_from, .to = event->wall_to};
    const Level *level = world_level(sim_world(sim));
    BallView ball = sim_ball(sim, event->ball);
    find_steering(&bounce, level);
    if (event->touch == TOUCH_SIDE) {
        find_side(&bounce, ball.shape);
        if (touches_at_corner(&bounce, ball.shape))
            bounce.event.touch = TOUCH_TIP;
    }
    event = &bounce.event;
    if (event->touch == TOUCH_CURVE) {
        double padding = event->mover != NO_INDEX ? level->movers.items[event->mover].padding : 0;
        bounce.from = event->curve.center;
        bounce.to = vec_along(event->contact, event->reflection.surface.normal, -padding);
    } else if (event->touch == TOUCH_TIP) {
        bounce.from = vec_nearest_on_segment(event->contact, event->wall_from, event->wall_to);
        bounce.to = nearest_corner(event->position, ball.shape, bounce.from);
        bounce.round_end = ball.radius == 0;
        find_walls(&bounce, sim, bounce.from, 0);
    } else if (event->touch == TOUCH_SIDE) {
        find_walls(&bounce, sim, event->contact, 0);
    } else if (event->touch == TOUCH_CORNER) {
        bounce.from = bounce.to = event->contact;
        find_walls(&bounce, sim, ball.shape ? event->contact : event->position, ball.radius);
    } else if (event->touch == TOUCH_BALL) {
        bounce.from = event->their.position;
        bounce.to = event->position;
    } else {
        allow_for_sliver(&bounce, world_mesh(sim_world(sim))->join);
    }
    bounce.perpendicular = first_perpendicular(&bounce);
    return bounce;
}

static Vec turn_about(Vec point, Vec pivot, Vec turn) {
    return vec_add(pivot, vec_turn(vec_sub(point, pivot), turn));
}

static void tilt_surface(Bounce *bounce, Vec turn) {
    Event *event = &bounce->event;
    if (event->touch == TOUCH_CURVE) {
        // The hit moves along the curve, to where the normal has turned that far.
        const Ellipse *curve = &event->curve;
        Vec outward = ellipse_local(curve, vec_turn(bounce->perpendicular, turn));
        bounce->to = ellipse_point(
            curve, vec_unit(vec(outward.x * curve->radii.x, outward.y * curve->radii.y)));
        event->position =
            vec_add(bounce->to, vec_turn(vec_sub(event->position, event->contact), turn));
        event->contact = bounce->to;
        return;
    }
    bounce->from = turn_about(bounce->from, event->contact, turn);
    bounce->to = turn_about(bounce->to, event->contact, turn);
    event->position = turn_about(event->position, event->contact, turn);
    event->their.position = turn_about(event->their.position, event->contact, turn);
    for (int side = 0; side < 2; side++)
        bounce->walls[side] = vec_turn(bounce->walls[side], turn);
}

// Whether a corner's walls still lie on their own sides of the way back.
static bool between_walls(const Bounce *bounce, Vec back) {
    for (int side = 0; side < 2; side++) {
        Vec wall = bounce->walls[side];
        if (vec_dot(wall, back) > 0 &&
            vec_cross(back, wall) * (side ? -1 : 1) < radians(LEAST_APPROACH))
            return false;
    }
    return true;
}

double bounce_slip(const Bounce *bounce) {
    const Event *event = &bounce->event;
    const Party *own = &event->own, *their = &event->their;
    bool discs = event->touch == TOUCH_BALL;
    Vec other = discs ? their->incoming : event->reflection.surface.velocity;
    return vec_dot(vec_sub(own->incoming, other), bounce_along(bounce)) +
           radians(own->spin_in) * own->radius +
           (discs ? radians(their->spin_in) * their->radius : 0);
}

// The speed that a disc's rim gains from spin, for each unit that a rub gives its centre.
static double rim_gain(const Party *party) {
    return party->radius > 0 ? 1 / party->inertia : 0;
}

// Gives a ball a rub, counted along its own side of the contact.
static void spin_up(Party *party, double rub) {
    party->spin_out =
        party->spin_in + (party->radius > 0 ? degrees(rub * rim_gain(party) / party->radius) : 0);
}

void bounce_replace(Bounce *bounce, Reflection reflection) {
    Event *event = &bounce->event;
    Party *own = &event->own, *their = &event->their;
    double ratio = event->touch == TOUCH_BALL ? own->mass / their->mass : 0;
    event->reflection = reflection;
    own->position = event->position;
    own->incoming = reflection.incoming;
    double push =
        fabs(vec_dot(vec_sub(reflection.outgoing, own->incoming), reflection.surface.normal));
    double stop = -bounce_slip(bounce) / (1 + rim_gain(own) + ratio * (1 + rim_gain(their)));
    double rub = clamp(stop, -event->grip * push, event->grip * push);
    event->rub = vec_scale(bounce_along(bounce), rub);
    event->velocity = own->outgoing = vec_add(reflection.outgoing, event->rub);
    their->outgoing = vec_along(their->incoming, vec_sub(own->incoming, own->outgoing), ratio);
    spin_up(own, rub);
    spin_up(their, rub * ratio);
    event->spin = own->spin_out;
    bounce->steering = STEERING_NONE;
}

bool bounce_vary(const Bounce *bounce, double swing, double tilt, Bounce *varied) {
    Bounce result = *bounce;
    if (swing != 0 || tilt != 0) {
        Surface surface = bounce->event.reflection.surface;
        Vec flipped = vec_turn(bounce->event.reflection.flipped, vec_from_degrees(swing));
        bool corner = bounce->event.touch == TOUCH_CORNER;
        surface.normal =
            corner ? vec_unit(flipped) : vec_turn(surface.normal, vec_from_degrees(tilt));
        tilt_surface(&result, vec_from_degrees(tilt));
        if (corner ? !between_walls(&result, surface.normal)
                   : reflect_angle(flipped, surface.normal) > 90 - LEAST_APPROACH)
            return false;
        const Party *own = &result.event.own, *their = &result.event.their;
        if (bounce->event.touch == TOUCH_BALL) // the other disc comes as it did
            surface.velocity = vec_along(their->incoming, flipped, -own->mass / their->mass);
        bounce_replace(&result, reflect(vec_sub(surface.velocity, flipped), surface));
        result.perpendicular = first_perpendicular(&result);
    }
    *varied = result;
    return true;
}

bool bounce_next(Sim *sim, int ball, Event *event) {
    *event = (Event){.kind = EVENT_STEP};
    for (int work = 0; work < MAX_QUIET_WORK && sim_next(sim, INFINITY, event);
         work += event_work(sim, event)) {
        bool own = event->ball == ball || (event->kind == EVENT_COLLISION && event->other == ball);
        if (event_reflects(event) && (own || ball == NO_INDEX))
            return true;
        if (own && (event->kind == EVENT_REST || event->kind == EVENT_EXIT))
            return false;
    }
    event->kind = EVENT_STEP;
    return false;
}

Sim *bounce_lead_in(const World *world, uint64_t number, Event *event) {
    Sim *sim = sim_new(world);
    sim_skip(sim, INFINITY, number - 1, 1);
    Sim *ahead = sim_clone(sim);
    bool found = sim_bounces(sim) == number - 1 && bounce_next(ahead, NO_INDEX, event);
    sim_free(ahead);
    if (found)
        return sim;
    sim_free(sim);
    return NULL;
}

Sim *refraction_find(const World *world, uint64_t number, Event *event) {
    Sim *sim = sim_new(world);
    for (int work = 0; work < MAX_QUIET_WORK && sim_next(sim, INFINITY, event);) {
        work = event_refracts(event) ? 0 : work + event_work(sim, event);
        if (event_refracts(event) && --number == 0)
            return sim;
    }
    sim_free(sim);
    return NULL;
}
