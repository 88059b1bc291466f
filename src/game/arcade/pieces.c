#include "game/arcade/pieces.h"

static void count(Pieces *pieces, PieceKind kind, const char *name, int change) {
    const Arcade *arcade = &pieces->level->arcade;
    for (size_t i = 0; i < arcade->list.count && name && kind != PIECE_MOVER; i++) {
        pieces->remaining[i].what += name_matches(arcade->list.items[i].what, name) ? change : 0;
        pieces->remaining[i].without +=
            name_matches(arcade->list.items[i].without, name) ? change : 0;
    }
}

static void set_gone(Pieces *pieces, PieceId id, bool gone) {
    GamePiece *piece = piece_at(pieces, id);
    if (piece->gone != gone)
        count(pieces, id.kind, piece->name, gone ? -1 : 1);
    piece->gone = gone;
}

static void add(Pieces *pieces, PieceKind kind, GamePiece piece) {
    array_push(&pieces->of[kind], piece);
    count(pieces, kind, piece.name, 1);
}

static GamePiece new_ball(Pieces *pieces, int model) {
    return (GamePiece){pieces->level->balls.items[model].name, .model = model,
                       .serial = ++pieces->serials, .still_since = INFINITY};
}

void pieces_start(Pieces *pieces, const Level *level) {
    *pieces = (Pieces){.level = level};
    for (size_t i = 0; i < level->walls.count; i++)
        add(pieces, PIECE_WALL, (GamePiece){.name = level->walls.items[i].name});
    for (size_t i = 0; i < level->zones.count; i++)
        add(pieces, PIECE_ZONE, (GamePiece){.name = level->zones.items[i].name});
    for (size_t i = 0; i < level->movers.count; i++)
        add(pieces, PIECE_MOVER, (GamePiece){.name = level->movers.items[i].name});
    for (size_t i = 0; i < level->balls.count; i++)
        for (uint32_t copy = 0; copy < level->balls.items[i].copies; copy++)
            add(pieces, PIECE_BALL, new_ball(pieces, (int)i));
}

void pieces_unshare(Pieces *pieces) {
    for (PieceKind kind = PIECE_WALL; kind < PIECE_KINDS; kind++)
        array_unshare(&pieces->of[kind]);
    array_unshare(&pieces->closing);
}

void pieces_free(Pieces *pieces) {
    for (PieceKind kind = PIECE_WALL; kind < PIECE_KINDS; kind++)
        array_free(&pieces->of[kind]);
    array_free(&pieces->closing);
}

// ---- Walls and zones ----

static void stop_closing(Pieces *pieces, int wall) {
    for (size_t i = pieces->closing.count; i-- > 0;)
        if (pieces->closing.items[i] == wall)
            pieces->closing.items[i] = array_pop(&pieces->closing);
}

void piece_open(Pieces *pieces, Sim *sim, PieceId id) {
    if (id.kind != PIECE_WALL)
        return;
    stop_closing(pieces, id.index);
    sim_open_wall(sim, id.index, true);
}

bool piece_remove(Pieces *pieces, Sim *sim, PieceId id) {
    if (id.kind == PIECE_MOVER || piece_at(pieces, id)->gone)
        return false;
    piece_open(pieces, sim, id);
    if (id.kind == PIECE_BALL)
        sim_remove_ball(sim, id.index);
    set_gone(pieces, id, true);
    return true;
}

void piece_close(Pieces *pieces, Sim *sim, PieceId id) {
    if (id.kind != PIECE_WALL && id.kind != PIECE_ZONE)
        return;
    set_gone(pieces, id, false);
    piece_at(pieces, id)->hits = 0;
    if (id.kind == PIECE_ZONE || !pieces->level->walls.items[id.index].switchable)
        return;
    stop_closing(pieces, id.index);
    if (sim_wall_is_open(sim, id.index) && !sim_open_wall(sim, id.index, false))
        array_push(&pieces->closing, id.index);
}

// ---- Movers ----

static void turn_round(Pieces *pieces, Sim *sim, int index) {
    const Mover *mover = &pieces->level->movers.items[index];
    GamePiece *piece = piece_at(pieces, (PieceId){PIECE_MOVER, index});
    piece->target = piece->target == 0 ? mover_range(mover) : 0;
    sim_drive_mover(sim, index, piece->target, mover->speed);
}

void piece_start(Pieces *pieces, Sim *sim, PieceId id) {
    if (id.kind != PIECE_MOVER || piece_at(pieces, id)->running)
        return;
    Drive drive = pieces->level->movers.items[id.index].drive;
    piece_at(pieces, id)->running = drive != DRIVE_GAME;
    pieces->shuttling |= drive == DRIVE_SHUTTLE;
    turn_round(pieces, sim, id.index);
}

bool pieces_are_busy(const Pieces *pieces) {
    return pieces->closing.count || pieces->shuttling;
}

void pieces_tend(Pieces *pieces, Sim *sim) {
    for (size_t i = pieces->closing.count; i-- > 0;)
        if (sim_open_wall(sim, pieces->closing.items[i], false))
            pieces->closing.items[i] = array_pop(&pieces->closing);
    for (int i = 0; pieces->shuttling && i < (int)pieces->of[PIECE_MOVER].count; i++) {
        const GamePiece *piece = piece_at(pieces, (PieceId){PIECE_MOVER, i});
        double near = 1e-9 * fabs(pieces->level->movers.items[i].travel);
        if (piece->running && fabs(sim_mover_place(sim, i) - piece->target) <= near)
            turn_round(pieces, sim, i);
    }
}

// ---- Balls ----

bool pieces_place_ball(Pieces *pieces, Sim *sim, int ball, Vec position, Vec velocity) {
    if (!sim_place_ball(sim, ball, position, velocity))
        return false;
    set_gone(pieces, (PieceId){PIECE_BALL, ball}, false);
    piece_at(pieces, (PieceId){PIECE_BALL, ball})->still_since = INFINITY;
    return true;
}

int pieces_add_ball(Pieces *pieces, Sim *sim, int model, Vec position, Vec velocity) {
    BallDef def = ball_def(&pieces->level->balls.items[model]);
    def.position = position;
    def.velocity = velocity;
    int ball = sim_add_ball(sim, &def);
    if (ball == NO_INDEX)
        return NO_INDEX;
    GamePiece piece = new_ball(pieces, model);
    if ((size_t)ball == pieces->of[PIECE_BALL].count)
        array_push(&pieces->of[PIECE_BALL], piece);
    *piece_at(pieces, (PieceId){PIECE_BALL, ball}) = piece;
    count(pieces, PIECE_BALL, piece.name, 1);
    return ball;
}
