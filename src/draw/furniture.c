#include "draw/furniture.h"

void furniture_draw(Pen *pen, const Level *level) {
    (void)pen, (void)level;
}

Ink furniture_zone_ink(const Level *level, size_t zone) {
    (void)level, (void)zone;
    return INK_GROUND;
}

Ink furniture_wall_ink(const Level *level, size_t wall) {
    const Wall *it = &level->walls.items[wall];
    return it->stop ? INK_RED : it->kick > 0 ? INK_MAGENTA : INK_WALL;
}
