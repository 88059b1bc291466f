#include "level/role_fields.h"

#include "level/reader.h"

static RoleHolder holder_of(const Mover *mover) {
    return mover->turns ? ROLE_OF_FLIPPER : ROLE_OF_SLIDER;
}

void role_finish_wall(Reader *reader, Wall *wall) {
    const Role *role = wall_role(wall);
    if (!reader_has(reader, "score"))
        wall->score = role->score;
    wall->own_kick = reader_has(reader, "kick");
    role_size_wall(wall);
    if (role->finish)
        role->finish(reader, wall);
}

void role_finish_zone(Reader *reader, Zone *zone) {
    const Role *role = zone_role(zone);
    if (!reader_has(reader, "score"))
        zone->score = role->score;
    if (role->finish)
        role->finish(reader, zone);
}

void role_finish_mover(Reader *reader, Mover *mover) {
    const Role *role = role_find(holder_of(mover), (int)mover->role);
    if (mover->role != MOVER_PLAIN && !reader_has(reader, "speed"))
        mover->speed = fabs(mover->travel) * (mover->turns ? 10 : 1);
    if (role->finish)
        role->finish(reader, mover);
}

// ---- Roles that do nothing ----

static void warn_if_idle(Reader *reader, const char *list, Origin origin, RoleHolder holder, int id,
                         bool *warned) {
    LevelKind kind = reader_level(reader)->kind, owner = role_owner(holder, id);
    if (*warned || role_find(holder, id)->anywhere || role_use_in(kind, holder, id))
        return;
    *warned = true;
    char *path = text_format("%s[%d].role", list, origin.entry);
    const char *word = role_word(role_find(holder, id));
    if (kind == LEVEL_SANDBOX)
        reader_warning(reader, path,
                       "the role '%s' does nothing in a sandbox; add \"%s\": {} to the level", word,
                       level_kind_key(owner));
    else
        reader_warning(reader, path,
                       "the role '%s' is for %s, and does nothing in this %s level; remove it",
                       word, level_kind_name(owner), level_kind_name(kind));
    free(path);
}

void roles_warn_of_idle(Reader *reader, const Level *level) {
    bool walls[WALL_ROLES] = {0}, zones[ZONE_ROLES] = {0}, movers = false;
    for (const Wall *it = level->walls.items; it < array_end(&level->walls); it++)
        warn_if_idle(reader, "walls", it->origin, ROLE_OF_WALL, (int)it->role, &walls[it->role]);
    for (const Zone *it = level->zones.items; it < array_end(&level->zones); it++)
        warn_if_idle(reader, "zones", it->origin, ROLE_OF_ZONE, (int)it->role, &zones[it->role]);
    for (const Mover *it = level->movers.items; it < array_end(&level->movers); it++)
        warn_if_idle(reader, "movers", it->origin, holder_of(it), (int)it->role, &movers);
}
