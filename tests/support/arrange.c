#include "support/arrange.h"

#include <string.h>

#include "base/random.h"
#include "base/text.h"
#include "geom/vec.h"

// The room is 8 wide and high, and each of these has its floor or its middle at x = 4.
static const char *const WALLS[] = {
    "'points':[[0,3],[6,0]]",
    "'points':[[0,3],[4,0],[8,3]]",
    "'points':[[3,7],[4,0.5],[5,7]]",
    "'points':[[0,2],[4,2]]",
    "'points':[[1,0],[4,2],[7,0]]",
    "'points':[[0,1],[4,1],[8,1.001]]",
    "'points':[[3.5,0],[3.5,5]]},{'points':[[4.5,5],[4.5,0]]",
    "'points':[[0,4],[3.6,2]]},{'points':[[4.4,2],[8,4]]",
    "'points':[[0,1],[8,1]]",
    "'points':[[0,1.5],[8,0]]",
    "'points':[[6,0],[6,3]]",
    "'points':[[3,0],[3,1],[5,1],[5,0]],'closed':true",
    "'points':[[0,6],[0,0],[8,0],[8,6]],'round':3",
    "'points':[[0,3],[3,3],[5,1],[8,1]],'round':2",
    "'center':[4,4],'radius':4,'from':180,'to':360",
    "'center':[4,2],'radius':1.5,'from':180,'to':360",
    "'center':[4,2],'radius':[4,1],'from':180,'to':360",
    "'center':[4,4],'radius':[1,3],'from':180,'to':360",
    "'center':[4,0],'radius':2,'from':0,'to':180",
    "'center':[4,1],'radius':1",
    "'center':[4,1],'radius':[3,1]",
    "'center':[3,1],'radius':1},{'center':[5,1],'radius':1",
    "'center':[4,4],'radius':4",
};

static const char *const MATERIALS[] = {
    "'grip':0.8", "'grip':0",    "'restitution':1",    "'restitution':0",
    "'kick':1.5", "'stop':true", "'restitution':1e-5",
};

static const char *const MOVERS[] = {
    "'points':[[1,0.5],[7,0.5]],'axis':[0,1],'travel':7",
    "'points':[[1,1],[7,1]],'axis':[1,0],'travel':3",
    "'points':[[1,0],[1,3]],'axis':[1,0],'travel':7",
    "'points':[[7,0],[7,3]],'axis':[-1,0],'travel':5",
    "'points':[[0,4],[8,4]],'axis':[0,-1],'travel':4",
    "'points':[[0,0.2],[3,1.5]],'axis':[1,0],'travel':6",
    "'points':[[1,1],[7,1]],'pivot':[1,1],'travel':40",
    "'points':[[1,4],[6,4]],'pivot':[1,4],'travel':-80",
    "'points':[[1.5,2],[6.5,2]],'pivot':[4,2],'drive':'spin','travel':1",
    "'center':[4,4],'radius':3.9,'from':0,'to':355,'pivot':[4,4],'drive':'spin','travel':1",
    "'points':[[7.9,4],[4,7.9],[0.1,4],[4,0.1],[7.8,3.9]],'pivot':[4,4],'drive':'spin','travel':-1",
    "'center':[4,2],'radius':1.5,'from':180,'to':360,'axis':[1,0],'travel':2",
    "'center':[1,0.5],'radius':0.5,'axis':[1,0],'travel':6",
};

// Each leans against the level's gravity, or against another.
static const char *const ZONES[] = {
    "'points':[[4,0],[8,0],[8,8],[4,8]],'gravity':[-3,-1]},"
    "{'points':[[0,0],[4,0],[4,8],[0,8]],'gravity':[3,-2]",
    "'points':[[4,2],[8,2],[8,6],[4,6]],'gravity':[-3,1]},"
    "{'points':[[0,2],[4,2],[4,6],[0,6]],'gravity':[3,0],'friction':1",
    "'points':[[1,0],[7,0],[7,3],[1,3]],'gravity':[1,10]",
    "'points':[[0,0],[8,0],[8,1],[0,4]],'gravity':[0,10],'friction':2",
    "'center':[4,2],'radius':2,'gravity':[0,12]",
    "'points':[[3,-1],[6,-1],[6,2],[3,2]],'friction':5",
};

static const char *const SHAPES[] = {
    "[[-0.5,-0.5],[0.5,-0.5],[0.5,0.5],[-0.5,0.5]]",
    "[[0,-0.5],[0.5,0],[0,0.5],[-0.5,0]]",
    "[[-0.5,-0.5],[0.5,-0.5],[0,0.5]]",
};

#define PICK(random, list) (list)[random_below(random, COUNT_OF(list))]

static bool chance(Random *random, double share) {
    return random_between(random, 0, 1) < share;
}

static double halves(Random *random, int low, int high) {
    return low + random_below(random, (uint32_t)(2 * (high - low) + 1)) / 2.0;
}

static void put_list(Text *text, Random *random, const char *const *list, size_t length, int count,
                     bool moves) {
    for (int i = 0; i < count; i++) {
        const char *item = list[random_below(random, (uint32_t)length)];
        text_add(text, "%s{%s", i || !moves ? "," : "", item);
        if (moves)
            text_add(text, ",'speed':%g,'padding':%g",
                     (strstr(item, "pivot") ? 30 : 1) * halves(random, 1, 4) / 2,
                     chance(random, 0.5) ? 0 : 0.1);
        if (chance(random, 0.3))
            text_add(text, ",%s", MATERIALS[random_below(random, moves ? 5 : COUNT_OF(MATERIALS))]);
        text_add(text, "}");
    }
}

// Often none, or along a wall, or all but along it.
static Vec any_velocity(Random *random) {
    Vec velocity = vec(halves(random, -5, 5), halves(random, -5, 5));
    uint32_t kind = random_below(random, 8);
    if (kind < 3)
        return kind ? vec(0, 0) : vec_scale(velocity, pow(10, -1.0 - random_below(random, 5)));
    if (kind == 3)
        velocity.y *= pow(10, -1.0 - random_below(random, 9));
    return kind == 4 ? vec(velocity.x, 0) : kind == 5 ? vec(0, velocity.y) : velocity;
}

// One ball, or a row, stack or pyramid of discs.
static void put_group(Text *text, Random *random, bool first) {
    static const double radii[] = {0.5, 0.5, 0.5, 0.25, 0.125}, masses[] = {0.03, 0.2, 4, 30};
    bool is_disc = chance(random, 0.75), is_shape = !is_disc && chance(random, 0.5);
    double radius = is_disc ? PICK(random, radii) : is_shape ? 0.5 : 0;
    Vec place = vec(chance(random, 0.4) ? 4 : halves(random, 1, 6),
                    chance(random, 0.3) ? radius : halves(random, 0, 5) + radius);
    place.y = greater(place.y, 1e-8); // or a point might start under the floor
    int count = is_disc && chance(random, 0.6)
                    ? 2 + (int)random_below(random, radius < 0.5 && chance(random, 0.3) ? 13 : 3)
                    : 1;
    uint32_t form = random_below(random, 4);
    Vec velocity = any_velocity(random);
    for (int i = 0; i < count && lesser(8 - place.x, 8 - place.y) > 0; i++) {
        text_add(text, "%s{'position':[%.17g,%.17g],'velocity':[%g,%g]", first && !i ? "" : ",",
                 place.x, place.y, velocity.x, velocity.y);
        if (is_disc)
            text_add(text, ",'radius':%g,'mass':%g", radius,
                     chance(random, 0.25) ? PICK(random, masses) : 1);
        if (is_shape)
            text_add(text, ",'shape':%s", PICK(random, SHAPES));
        if (is_disc && chance(random, 0.15))
            text_add(text, ",'spin':%g", 200 * halves(random, -4, 4));
        if (chance(random, 0.06))
            text_add(text, ",'distance':%g", chance(random, 0.5) ? 0.001 : halves(random, 1, 4));
        text_add(text, "}");
        double next = chance(random, 0.2) ? PICK(random, radii) : radius;
        Vec step = form == 0   ? vec(0, 1)
                   : form == 1 ? vec(0.28, 0.96)
                               : vec_from_degrees(form == 2 ? 0 : 120 * (i % 2));
        place = vec_along(place, step, radius + next);
        radius = next;
        velocity = chance(random, 0.7) ? vec(0, 0) : velocity;
    }
}

char *arrange_level(uint64_t seed) {
    static const double restitutions[] = {0, 0, 0.3, 0.7, 1}, grips[] = {0, 0, 0, 0.2, 0.7};
    Random *random = &(Random){seed};
    Text text = {0};
    text_add(&text, "{'restitution':%g", PICK(random, restitutions));
    text_add(&text, ",'grip':%g", PICK(random, grips));
    if (chance(random, 0.8))
        text_add(&text, ",'gravity':[%d,-10]", chance(random, 0.2) ? 2 : 0);
    if (chance(random, 0.25))
        text_add(&text, ",'friction':%g", halves(random, 1, 4) / 2);
    text_add(&text, ",'walls':[{'points':[[0,0],[4,0],[8,0],[8,8],[0,8]],'closed':true}");
    put_list(&text, random, WALLS, COUNT_OF(WALLS), (int)random_below(random, 3), false);
    text_add(&text, "],'movers':[");
    put_list(&text, random, MOVERS, COUNT_OF(MOVERS),
             chance(random, 0.35) ? 1 + chance(random, 0.3) : 0, true);
    text_add(&text, "],'zones':[");
    if (chance(random, 0.15))
        text_add(&text, "{%s}", PICK(random, ZONES));
    text_add(&text, "],'balls':[");
    for (uint32_t i = 0, count = 1 + random_below(random, 3); i < count; i++)
        put_group(&text, random, i == 0);
    text_add(&text, "]}");
    for (char *quote = text.items; (quote = strchr(quote, '\''));)
        *quote = '"';
    return text_take(&text);
}
