// What follows from the key `role` as a level is read.
#pragma once

#include "level/roles.h"

// Each runs last in the `finish` of its object.
void role_finish_wall(Reader *reader, Wall *wall);
void role_finish_zone(Reader *reader, Zone *zone);
void role_finish_mover(Reader *reader, Mover *mover);
// Warns of roles that do nothing in this kind of level, once for each.
void roles_warn_of_idle(Reader *reader, const Level *level);
