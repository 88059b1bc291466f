#include "level/world.h"

#define MATERIAL_OF(it)                                                                            \
    { (it)->restitution, (it)->grip, (it)->own_restitution, (it)->own_grip, (it)->kick }

static WallDef wall_def(const Wall *wall) {
    return (WallDef){wall->outline, MATERIAL_OF(wall), wall->stop, wall->switchable, wall->one_way};
}

static ZoneDef zone_def(const Zone *zone) {
    return (ZoneDef){zone->outline,     zone->gravity,      zone->friction,
                     zone->own_gravity, zone->own_friction, zone->index};
}

static MoverDef mover_def(const Mover *mover) {
    return (MoverDef){
        mover->outline,     MATERIAL_OF(mover), mover->padding,
        mover->turns,       mover->pivot,       mover->axis,
        mover_range(mover), mover->speed,       mover->waits ? DRIVE_GAME : mover->drive};
}

BallDef ball_def(const Ball *ball) {
    return (BallDef){ball->position, ball->velocity, ball->radius,   ball->shape,  ball->mass,
                     ball->spin,     ball->inertia,  ball->distance, ball->copies, ball->spread};
}

World *world_from_level(const Level *level) {
    WorldDef def = {.physics = {level->gravity, level->friction, level->restitution, level->grip},
                    .source = level};
    array_reserve(&def.walls, level->walls.count);
    for (size_t i = 0; i < level->walls.count; i++)
        array_push(&def.walls, wall_def(&level->walls.items[i]));
    for (size_t i = 0; i < level->zones.count; i++)
        array_push(&def.zones, zone_def(&level->zones.items[i]));
    for (size_t i = 0; i < level->movers.count; i++)
        array_push(&def.movers, mover_def(&level->movers.items[i]));
    for (size_t i = 0; i < level->balls.count; i++)
        array_push(&def.balls, ball_def(&level->balls.items[i]));
    return world_new(def);
}

const Level *world_level(const World *world) {
    return world_def(world)->source;
}
