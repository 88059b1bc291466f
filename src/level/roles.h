// The roles of all kinds of level together.
#pragma once

#include "level/level.h"

// The words for WallRole, ZoneRole and MoverRole, in the same order and ending with NULL.
extern const char *const wall_roles[], *const zone_roles[], *const mover_roles[];

// What sets a role's defaults and its look. For a plain object all of that is zero.
const Role *role_find(RoleHolder holder, int id);
const Role *wall_role(const Wall *wall);
const Role *zone_role(const Zone *zone);
// NULL if that kind has no use for it.
const Role *role_use_in(LevelKind kind, RoleHolder holder, int id);
// The first kind that uses it, or else the sandbox.
LevelKind role_owner(RoleHolder holder, int id);
const char *role_word(const Role *role);
// A sentence or two on each use of each of those words, to free().
char *roles_describe(const char *const *words);

// What its role implies once a wall has its outline.
void role_size_wall(Wall *wall);
