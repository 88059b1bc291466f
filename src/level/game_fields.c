#include "level/game_fields.h"

#include "level/reader.h"

const char *const wall_roles[] = {"plain", "bumper", "slingshot", "target", "gate", NULL};
const char *const zone_roles[] = {"plain", "cup", "sand", "water", "slope", "lane", "drain", NULL};
const char *const mover_roles[] = {"plain", "left", "right", NULL};

static const Field golf_fields[] = {
    {FIELD(Golf, par, FIELD_WHOLE), BETWEEN(1, 20), .initial = 3,
     .help = "The strokes that a good player needs."},
};
const Table golf_table = {TABLE("golf section", Golf, golf_fields)};

static const Field pinball_fields[] = {
    {FIELD(Pinball, balls, FIELD_WHOLE), BETWEEN(1, 9), .initial = 3, .help = "Balls in a game."},
};
const Table pinball_table = {TABLE("pinball section", Pinball, pinball_fields)};

static const Field pong_fields[] = {
    {FIELD(Pong, points, FIELD_WHOLE), BETWEEN(1, 99), .initial = 7, .help = "Points that win."},
};
const Table pong_table = {TABLE("pong section", Pong, pong_fields)};

void role_finish_wall(Reader *reader, Wall *wall) {
    (void)reader;
    wall->switchable = wall->role == WALL_TARGET || wall->role == WALL_GATE;
}

void role_finish_zone(Reader *reader, Zone *zone) {
    (void)reader, (void)zone;
}

void role_finish_mover(Reader *reader, Mover *mover) {
    (void)reader, (void)mover;
}

bool wall_role_is_goal(WallRole role) {
    return role == WALL_TARGET;
}

bool zone_role_is_goal(ZoneRole role) {
    return role == ZONE_CUP || role == ZONE_LANE;
}
