#include "ui/games/inserts.h"

#include "game/pinball/shots.h"

static const double BLINK_SECONDS = 0.6, SPIN_SECONDS = 2, SPIN_DEGREES = 2160;

static const struct {
    const char *initial, *name;
    Tint tint;
} looks[ZONE_ROLES] = {
    [ZONE_ORBIT] = {"O", "ORBIT", TINT_CYAN},
    [ZONE_SPINNER] = {"S", "SPIN", TINT_ORANGE},
    [ZONE_LOCK] = {"L", "LOCK", TINT_GREEN},
    [ZONE_JACKPOT] = {"J", "JACKPOT", TINT_RED},
};

Ink inserts_ink(ZoneRole role) {
    return ink_tinted(INK_TEXT, looks[role].tint);
}

// A plate on a level axle, seen from above as it runs down.
static void draw_spinner(Pen *pen, Box box, double seconds) {
    double left = 1 - seconds / SPIN_SECONDS;
    Vec half = vec_scale(box_size(box), 0.45), at = box_center(box);
    half.y *= 0.2 + 0.6 * fabs(vec_from_degrees(SPIN_DEGREES * left * left).y);
    Vec corners[] = {vec_sub(at, half), vec_add(at, vec(half.x, -half.y)), vec_add(at, half),
                     vec_add(at, vec(-half.x, half.y))};
    pen_fill(pen, corners, COUNT_OF(corners), ink_tinted(INK_MOVER, TINT_ORANGE));
}

// An arrow on the way from the flippers, so that colour is not the only sign.
static void draw_pointer(Pen *pen, const Level *level, Vec at, ZoneRole role, bool bright) {
    Vec from = vec(0, 0);
    int flippers = 0;
    for (size_t i = 0; i < level->movers.count && flippers < SIDES; i++)
        if (level->movers.items[i].role != MOVER_PLAIN)
            from = vec_lerp(from, level->movers.items[i].pivot, 1.0 / ++flippers);
    Vec tail = vec_lerp(from, at, 0.62);
    pen_arrow(pen, tail, vec_lerp(from, at, 0.84),
              ink_tinted(INK_GUIDE, bright ? looks[role].tint : TINT_GRAY), STROKE_SOLID);
    pen_label(pen, tail, vec_sub(from, at), inserts_ink(role), looks[role].name);
}

void inserts_draw(Pen *pen, const PinballGame *game) {
    const Level *level = game->referee.level;
    double now = referee_time(&game->referee);
    for (const Zone *zone = level->zones.items; zone < array_end(&level->zones); zone++) {
        ZoneRole role = zone->role;
        if (!zone_role_is_shot(role) || (role == ZONE_ORBIT && zone != table_find(level, role)))
            continue;
        Box box = outline_bounds(&zone->outline);
        bool lit = shots_is_lit(game, role) && !game->over;
        if (lit)
            draw_pointer(pen, level, box_center(box), role,
                         fmod(now, BLINK_SECONDS) < 0.7 * BLINK_SECONDS);
        if (role == ZONE_SPINNER && now < game->spun_at + SPIN_SECONDS)
            draw_spinner(pen, box, now - game->spun_at);
        else
            pen_text(pen, box_center(box), inserts_ink(role), looks[role].initial);
        if (lit && !pen->cells)
            pen_outline(pen, &zone->outline, ink_tinted(INK_GRAY, looks[role].tint), STROKE_BOLD);
    }
}
