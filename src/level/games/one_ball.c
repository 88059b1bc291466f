#include "level/games/one_ball.h"

#include "level/reader.h"

bool require_one_ball(Reader *reader, const char *place) {
    const Level *level = reader_level(reader);
    bool single = level->balls.count == 1 && level->balls.items[0].copies <= 1;
    if (!single)
        reader_error(reader, "", "%s needs exactly one ball, with no copies; put it %s",
                     level_kind_name(level->kind), place);
    return single;
}
