#include "level/roles.h"

#include "base/text.h"

#define AS_WORD(ROLE, word) word,
#define AS_WALL_WORDS(KIND, ...) KIND##_ROLES(AS_WORD, NO_ROLE, NO_ROLE)
#define AS_ZONE_WORDS(KIND, ...) KIND##_ROLES(NO_ROLE, AS_WORD, NO_ROLE)
#define AS_MOVER_WORDS(KIND, ...) KIND##_ROLES(NO_ROLE, NO_ROLE, AS_WORD)

const char *const wall_roles[] = {"plain", LEVEL_KIND_ROWS(AS_WALL_WORDS) NULL};
const char *const zone_roles[] = {"plain", LEVEL_KIND_ROWS(AS_ZONE_WORDS) NULL};
const char *const mover_roles[] = {"plain", LEVEL_KIND_ROWS(AS_MOVER_WORDS) NULL};

static const char *const *words_of(RoleHolder holder) {
    return holder == ROLE_OF_WALL ? wall_roles : holder == ROLE_OF_ZONE ? zone_roles : mover_roles;
}

const char *role_word(const Role *role) {
    return words_of(role->holder)[role->id];
}

const Role *role_use_in(LevelKind kind, RoleHolder holder, int id) {
    for (size_t i = 0; i < level_kinds[kind]->role_count; i++) {
        const Role *role = &level_kinds[kind]->roles[i];
        if (role->holder == holder && role->id == id)
            return role;
    }
    return NULL;
}

LevelKind role_owner(RoleHolder holder, int id) {
    for (int kind = 0; id && kind < LEVEL_KINDS; kind++)
        if (role_use_in((LevelKind)kind, holder, id))
            return (LevelKind)kind;
    return LEVEL_SANDBOX;
}

const Role *role_find(RoleHolder holder, int id) {
    static const Role plain = {.anywhere = true};
    const Role *role = role_use_in(role_owner(holder, id), holder, id);
    return role ? role : &plain;
}

const Role *wall_role(const Wall *wall) {
    return role_find(ROLE_OF_WALL, (int)wall->role);
}

const Role *zone_role(const Zone *zone) {
    return role_find(ROLE_OF_ZONE, (int)zone->role);
}

char *roles_describe(const char *const *words) {
    Text text = {0};
    for (int kind = 0; kind < LEVEL_KINDS; kind++)
        for (size_t i = 0; i < level_kinds[kind]->role_count; i++) {
            const Role *role = &level_kinds[kind]->roles[i];
            if (words_of(role->holder) != words)
                continue;
            text_add(&text, " %s (%s", role_word(role), level_kind_name((LevelKind)kind));
            if (role->score)
                text_add(&text, ", %d points", role->score);
            text_add(&text, "): %s", role->help);
        }
    return text_take(&text);
}

void role_size_wall(Wall *wall) {
    if (wall_role(wall)->kicks && !wall->own_kick)
        wall->kick = 3 * box_diagonal(outline_bounds(&wall->outline));
}
