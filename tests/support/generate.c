#include "support/generate.h"

#include "geom/vec.h"

typedef struct {
    Text text;
    Random random;
    const uint8_t *tape, *tape_end; // choices to make before any random ones
    bool whole;                     // coordinates are whole numbers
    double scale;                   // the room is 10 of these wide
    Vec turn, shift;
    double hand; // -1 for a mirror image
} Maker;

static double between(Maker *maker, double low, double high) {
    if (maker->tape == maker->tape_end)
        return random_between(&maker->random, low, high);
    return low + (high - low) * *maker->tape++ / 256;
}

static bool chance(Maker *maker, double share) {
    return between(maker, 0, 1) < share;
}

static uint32_t below(Maker *maker, uint32_t bound) {
    return (uint32_t)between(maker, 0, bound);
}

static Vec any_point(Maker *maker, double low, double high) {
    double x = between(maker, low, high), y = between(maker, low, high);
    return maker->whole ? vec(round(x), round(y)) : vec(x, y);
}

static void put_vector(Maker *maker, const char *before, Vec vector) {
    vector = vec_scale(vec_turn(vector, maker->turn), maker->scale);
    text_add(&maker->text, "%s[%.17g,%.17g]", before, maker->hand * vector.x, vector.y);
}

static void put_point(Maker *maker, const char *before, Vec point) {
    put_vector(maker, before, vec_add(point, maker->shift));
}

static void put_polyline(Maker *maker, const char *before, const Vec *points, int count) {
    text_add(&maker->text, "%s{\"points\":[", before);
    for (int i = 0; i < count; i++)
        put_point(maker, i ? "," : "", points[i]);
    text_add(&maker->text, "]");
}

static void put_scattered(Maker *maker) {
    Vec points[5] = {any_point(maker, 0, 10)};
    int count = 2 + (int)below(maker, 4);
    for (int i = 1; i < count; i++) {
        points[i] = vec_add(points[i - 1], any_point(maker, -3, 3));
        points[i].x += vec_equal(points[i], points[i - 1]);
    }
    put_polyline(maker, ",", points, count);
    text_add(&maker->text, ",\"closed\":%s", count > 2 && chance(maker, 0.4) ? "true" : "false");
}

static void put_heap(Maker *maker) {
    Vec ends[] = {any_point(maker, 0, 10), any_point(maker, 0, 10)};
    double blur = pow(10, between(maker, -15, -5));
    for (int copy = 0; copy < 7; copy++) {
        double start = chance(maker, 0.3) ? between(maker, 0, 0.5) : 0;
        Vec points[] = {vec_along(vec_lerp(ends[0], ends[1], start), any_point(maker, -1, 1), blur),
                        vec_along(ends[1], any_point(maker, -1, 1), blur)};
        put_polyline(maker, copy ? "}," : ",", points, 2);
    }
}

// An ellipse, or with a sweep below 360 an arc of it.
static void put_arc(Maker *maker, const char *before, Vec center, Vec radii, double from,
                    double sweep) {
    text_add(&maker->text, "%s", before);
    put_point(maker, "{\"center\":", center);
    text_add(&maker->text, ",\"radius\":[%.17g,%.17g],\"rotate\":%.17g", radii.x * maker->scale,
             radii.y * maker->scale, maker->hand * vec_degrees(maker->turn));
    from = maker->hand > 0 ? from : 180 - from - sweep;
    if (sweep < 360)
        text_add(&maker->text, ",\"from\":%.17g,\"to\":%.17g", from, from + sweep);
}

static void put_curve(Maker *maker) {
    double width = between(maker, 0.5, 5),
           height = chance(maker, 0.5) ? width : between(maker, 0.5, 5);
    Vec center = any_point(maker, 2, 8);
    double from = between(maker, 0, 360),
           sweep = chance(maker, 0.6) ? between(maker, 40, 300) : 360;
    put_arc(maker, ",", center, vec(width, height), from, sweep);
    if (chance(maker, 0.3))
        text_add(&maker->text, ",\"segments\":%u", 3 + below(maker, 40));
}

// On whole numbers, so that circles touch each other and the room, and arcs end where others run.
static void put_tangent(Maker *maker) {
    Vec center = any_point(maker, 1, 9);
    double radius = 0.5 * (1 + below(maker, 6)), from = 90.0 * below(maker, 4);
    Vec spoke = vec_scale(vec_from_degrees(from), radius);
    uint32_t kind = below(maker, 8);
    Vec radii = kind == 0   ? vec(radius, radius * pow(10, -1.0 - below(maker, 3)))
                : kind == 1 ? vec(radius, 0.5)
                            : vec(radius, radius);
    double sweep = kind == 2 ? pow(10, between(maker, -6, 1)) : 90.0 * (1 + below(maker, 6));
    put_arc(maker, ",", center, radii, from, sweep);
    if (kind == 3 || kind == 4) {
        double other = (kind == 3 ? 0.5 : -0.5) * (1 + below(maker, 4));
        put_arc(maker, "},", vec_along(center, spoke, 1 + other / radius),
                vec(fabs(other), fabs(other)), 0, 360);
    } else if (kind == 5 || kind == 6) {
        Vec start = vec_add(center, spoke),
            way = vec_turn(spoke, vec_from_degrees(90.0 * below(maker, 4)));
        put_polyline(maker, "},",
                     (Vec[]){kind == 5 ? start : vec_sub(start, way), vec_add(start, way)}, 2);
    } else if (kind == 7) {
        put_arc(maker, "},", center, vec(radius + 0.5, radius + 0.5), from, sweep);
    }
}

static void put_walls(Maker *maker, WallStyle style, bool mixed) {
    put_polyline(maker, "\"walls\":[", (Vec[]){{0, 0}, {4, 0}, {10, 0}, {10, 10}, {0, 10}}, 5);
    text_add(&maker->text, ",\"closed\":true}");
    for (uint32_t left = 1 + below(maker, style == WALLS_HEAPED ? 4 : 7); left; left--) {
        if (style == WALLS_HEAPED)
            put_heap(maker);
        else if (style == WALLS_CURVED && chance(maker, 0.7))
            put_curve(maker);
        else if (style == WALLS_TANGENT && chance(maker, 0.85))
            put_tangent(maker);
        else
            put_scattered(maker);
        if (mixed && chance(maker, 0.15))
            text_add(&maker->text, ",\"restitution\":%g", 0.25 * below(maker, 5));
        if (mixed && chance(maker, 0.1))
            text_add(&maker->text, ",\"grip\":%g", 0.25 * below(maker, 5));
        if (mixed && chance(maker, 0.03))
            text_add(&maker->text, ",\"stop\":true");
        text_add(&maker->text, "}");
    }
    text_add(&maker->text, "]");
}

static void put_shape(Maker *maker) {
    uint32_t corners = 3 + below(maker, 4);
    double size = between(maker, 0.1, 0.6), start = between(maker, 0, 360);
    for (uint32_t i = 0; i < (maker->whole ? 4 : corners); i++) {
        Vec corner = maker->whole ? vec_turn(vec(0.5, 0.5), vec_from_degrees(90 * i))
                                  : vec_scale(vec_from_degrees(start + 360.0 * i / corners), size);
        put_vector(maker, i ? "," : ",\"shape\":[", corner);
    }
    text_add(&maker->text, "]");
}

static void put_disc(Maker *maker, double radius, bool mixed) {
    double mass = pow(10, chance(maker, 0.7) ? between(maker, 1, 2) : between(maker, 0, 3));
    text_add(&maker->text, ",\"radius\":%.17g,\"mass\":%g", radius * maker->scale, mass);
    if (mixed && chance(maker, 0.2)) {
        double spin = maker->hand * between(maker, -900, 900);
        text_add(&maker->text, ",\"spin\":%g,\"inertia\":%g", spin, between(maker, 0.3, 1));
    }
}

static void put_ball(Maker *maker, const char *before, MotionStyle motion) {
    bool mixed = motion >= MOTION_MIXED;
    Vec position = any_point(maker, 1, 8.49), velocity = any_point(maker, -4, 4);
    if (maker->whole && (motion != MOTION_POINT || chance(maker, 0.5)))
        position = vec_add(position, vec(0.5, 0.5));
    text_add(&maker->text, "%s", before);
    put_point(maker, "{\"position\":", position);
    velocity.x += vec_is_zero(velocity);
    put_vector(maker, ",\"velocity\":", mixed && chance(maker, 0.2) ? vec(0, 0) : velocity);
    double radius = maker->whole ? 0.25 * (1 + chance(maker, 0.5)) : between(maker, 0.02, 0.6);
    if (motion == MOTION_DISC || (mixed && chance(maker, 0.55)))
        put_disc(maker, radius, mixed);
    else if (mixed && chance(maker, 0.5))
        put_shape(maker);
    if (mixed && chance(maker, 0.1))
        text_add(&maker->text, ",\"distance\":%.17g", between(maker, 1, 40) * maker->scale);
    if (mixed && chance(maker, 0.1))
        text_add(&maker->text, ",\"copies\":3,\"spread\":270");
    text_add(&maker->text, "}");
}

static void put_mover(Maker *maker, const char *before) {
    Vec from = any_point(maker, 1, 9), to = vec_add(from, vec(between(maker, 0.5, 3), 0));
    Vec corners[] = {from, to, vec_add(to, vec(0, 1))};
    bool solid = chance(maker, 0.4), turns = chance(maker, 0.6);
    if (chance(maker, 0.25)) {
        put_arc(maker, before, to, vec(1, chance(maker, 0.5) ? 1 : 0.6), 180, solid ? 360 : 180);
    } else {
        put_polyline(maker, before, corners, solid ? 3 : 2);
        text_add(&maker->text, ",\"closed\":%s", solid ? "true" : "false");
    }
    text_add(&maker->text, ",\"padding\":%.17g", chance(maker, 0.7) ? 0.1 * maker->scale : 0);
    if (turns)
        put_point(maker, ",\"pivot\":", from);
    else
        put_vector(maker, ",\"axis\":", vec_from_degrees(45 * below(maker, 8)));
    double unit = turns ? 40 : maker->scale;
    bool spins = turns && chance(maker, 0.5);
    double speed = between(maker, 0.5, 8) * unit,
           travel = between(maker, 1, 6) * unit * (turns ? maker->hand : 1);
    text_add(&maker->text, ",\"travel\":%.17g,\"speed\":%.17g,\"drive\":\"%s\"}", travel, speed,
             spins ? "spin" : "shuttle");
}

static void put_physics(Maker *maker, MotionStyle motion) {
    if (chance(maker, 0.8))
        put_vector(maker, ",\"gravity\":", vec(chance(maker, 0.8) ? 0 : 2, -10));
    if (chance(maker, 0.3))
        text_add(&maker->text, ",\"friction\":%.17g", between(maker, 0, 3) * maker->scale);
    static const double restitutions[] = {0, 0.3, 0.5, 0.8, 1};
    text_add(&maker->text, ",\"restitution\":%g", restitutions[below(maker, 5)]);
    if (chance(maker, 0.4))
        text_add(&maker->text, ",\"grip\":%g", between(maker, 0, 1));
    if (motion != MOTION_MOVERS)
        return;
    Vec corners[] = {any_point(maker, 0, 4), vec(9, 1), any_point(maker, 6, 10)};
    if (chance(maker, 0.3))
        put_arc(maker, ",\"zones\":[", corners[0], vec(4, chance(maker, 0.5) ? 4 : 2), 0, 360);
    else
        put_polyline(maker, ",\"zones\":[", corners, 3);
    put_vector(maker, ",\"gravity\":", any_point(maker, -5, 5));
    text_add(&maker->text, ",\"friction\":%.17g}]", between(maker, 0, 4) * maker->scale);
    put_mover(maker, ",\"movers\":[");
    if (chance(maker, 0.5))
        put_mover(maker, ",");
    text_add(&maker->text, "]");
}

static char *make_level(Maker maker, WallStyle walls, MotionStyle motion) {
    maker.whole = walls == WALLS_LATTICE || walls == WALLS_TANGENT;
    maker.scale = 1;
    maker.turn = vec(1, 0);
    if (chance(&maker, 0.3)) {
        maker.scale = pow(10, between(&maker, -9, 6));
        maker.turn = vec_from_degrees(between(&maker, 0, 360));
        double far = pow(10, between(&maker, 0, 5));
        maker.shift = vec_scale(any_point(&maker, -1, 1), far);
    }
    bool mixed = motion >= MOTION_MIXED;
    text_add(&maker.text, "{");
    put_walls(&maker, walls, mixed);
    put_ball(&maker, ",\"balls\":[", motion);
    for (uint32_t left = mixed ? below(&maker, 6) : 0; left; left--)
        put_ball(&maker, ",", motion);
    text_add(&maker.text, "]");
    if (mixed)
        put_physics(&maker, motion);
    text_add(&maker.text, "}");
    return text_take(&maker.text);
}

char *generate_level(uint64_t seed, WallStyle walls, MotionStyle motion) {
    return make_level((Maker){.random = {seed}, .hand = 1}, walls, motion);
}

char *generate_mirrored_level(uint64_t seed, WallStyle walls, MotionStyle motion) {
    return make_level((Maker){.random = {seed}, .hand = -1}, walls, motion);
}

char *generate_level_from(const uint8_t *bytes, size_t count) {
    Maker maker = {.tape = bytes, .tape_end = bytes + count, .hand = 1};
    WallStyle walls = (WallStyle)below(&maker, WALL_STYLES);
    MotionStyle motion = (MotionStyle)below(&maker, MOTION_STYLES);
    return make_level(maker, walls, motion);
}
