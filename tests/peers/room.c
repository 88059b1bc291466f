#include "peers/peers.h"

Room room_of(const Level *level) {
    Box bounds = level_bounds(level);
    Vec middle = box_center(bounds);
    double scale = ROOM_DIAGONAL / vec_distance(bounds.low, bounds.high);
    const Ball *ball = &level->balls.items[0];
    Room room = {.start = vec_scale(vec_sub(ball->position, middle), scale),
                 .direction = vec_unit(ball->velocity),
                 .radius = ball->radius * scale};
    for (size_t i = 0; i < level->walls.count; i++) {
        const Outline *outline = &level->walls.items[i].outline;
        for (size_t k = 0; k < outline_segments(outline); k++) {
            array_push(&room.ends, vec_scale(vec_sub(outline->points.items[k], middle), scale));
            array_push(&room.ends, vec_scale(vec_sub(outline_end(outline, k), middle), scale));
        }
    }
    return room;
}
