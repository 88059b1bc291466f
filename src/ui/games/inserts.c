#include "ui/games/inserts.h"

#include "game/pinball/shots.h"

static const double BLINK_SECONDS = 0.6, SPIN_SECONDS = 2, SPIN_DEGREES = 2160;

static const struct {
    const char *dark, *lit;
    Tint tint;
} looks[ZONE_ROLES] = {
    [ZONE_ORBIT] = {"orbit", "ORBIT", TINT_CYAN},
    [ZONE_SPINNER] = {"spin", "SPIN", TINT_ORANGE},
    [ZONE_LOCK] = {"lock", "LOCK", TINT_GREEN},
    [ZONE_JACKPOT] = {"jackpot", "JACKPOT", TINT_RED},
};

Ink inserts_ink(ZoneRole role) {
    return ink_tinted(INK_TEXT, looks[role].tint);
}

// A plate on a level axle, seen from above as it runs down.
static void draw_spinner(Pen *pen, Box box, double seconds) {
    double left = 1 - lesser(seconds / SPIN_SECONDS, 1);
    Vec half = vec_scale(box_size(box), 0.45), at = box_center(box);
    half.y *= 0.2 + 0.6 * fabs(vec_from_degrees(SPIN_DEGREES * left * left).y);
    Vec corners[] = {vec_sub(at, half), vec_add(at, vec(half.x, -half.y)), vec_add(at, half),
                     vec_add(at, vec(-half.x, half.y))};
    pen_fill(pen, corners, COUNT_OF(corners), INK_ORANGE);
}

// An arrow on the way from the flippers, so that colour is not the only sign.
static void draw_pointer(Pen *pen, const Level *level, Box box, Ink ink) {
    Vec from = vec(0, 0), at = box_center(box);
    int flippers = 0;
    for (size_t i = 0; i < level->movers.count && flippers < SIDES; i++)
        if (level->movers.items[i].role != MOVER_PLAIN)
            from = vec_lerp(from, level->movers.items[i].pivot, 1.0 / ++flippers);
    pen_arrow(pen, vec_lerp(from, at, 0.6), vec_lerp(from, at, 0.8), ink, STROKE_BOLD);
}

void inserts_draw(Pen *pen, const PinballGame *game) {
    const Level *level = game->referee.level;
    double now = referee_time(&game->referee);
    for (const Zone *zone = level->zones.items; zone < level->zones.items + level->zones.count;
         zone++) {
        ZoneRole role = zone->role;
        if (!zone_role_is_shot(role) || (role == ZONE_ORBIT && zone != shots_find(level, role)))
            continue;
        Box box = outline_bounds(&zone->outline);
        bool lit = shots_is_lit(game, role) && !game->over;
        if (lit && fmod(now, BLINK_SECONDS) < 0.7 * BLINK_SECONDS)
            draw_pointer(pen, level, box, ink_tinted(INK_GUIDE, looks[role].tint));
        if (role == ZONE_SPINNER)
            draw_spinner(pen, box, now - game->spun_at);
        else if (lit)
            pen_area(pen, &zone->outline, 1, ink_tinted(INK_GRAY, looks[role].tint));
        pen_label(pen, vec(box_center(box).x, box.high.y), vec(0, 1),
                  lit ? inserts_ink(role) : INK_DIM, lit ? looks[role].lit : looks[role].dark);
    }
}
