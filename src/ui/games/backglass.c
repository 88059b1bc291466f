#include "ui/games/backglass.h"

#include "draw/decorations.h"
#include "game/pinball/missions.h"
#include "game/pinball/shots.h"
#include "level/roles.h"
#include "ui/games/digits.h"
#include "ui/games/inserts.h"

enum { TALL_PANEL = 16, SCORE_ROWS = 4, SCORE_PLACES = 6 };

static void write_score(Panel *panel, double score) {
    if (panel->area.rows < TALL_PANEL || panel->canvas->ascii || score >= 1e8) {
        panel_value(panel, INK_TITLE, "score", "%.0f", score);
        return;
    }
    View view = {.area = panel->area, .scale = 1};
    view.area.rows = SCORE_ROWS;
    Pen pen = canvas_pen(panel->canvas, &view);
    digits_draw(&pen, vec(0, 0), 10, score, SCORE_PLACES, INK_YELLOW);
    pen_finish(&pen);
    panel->line += SCORE_ROWS;
}

static void write_lamps(Panel *panel, Ink ink, const char *name, int lit, int count) {
    enum { MOST = 9 };
    Text lamps = {0};
    for (int i = 0; i < count && count <= MOST; i++)
        text_add(&lamps, " %s", i < lit ? "●" : "·");
    if (count > MOST)
        text_add(&lamps, "%d of %d", lit, count);
    if (count > 0)
        panel_value(panel, ink, name, "%s", lamps.items);
    array_free(&lamps);
}

void backglass_lamps(Panel *panel, const PinballGame *game, double best) {
    const Level *level = game->referee.level;
    int lanes = 0, lit = 0;
    for (size_t i = 0; i < level->zones.count; i++) {
        lanes += level->zones.items[i].role == ZONE_LANE;
        lit += game->lit[i];
    }
    write_score(panel, game->score);
    write_lamps(panel, decorations_ball_ink(level), "balls",
                level->pinball.balls - game->ball + !game->over, level->pinball.balls);
    panel_value(panel, game->multiplier > 1 ? INK_GOOD : INK_TEXT, "multiplier", "×%d",
                game->multiplier);
    write_lamps(panel, INK_GREEN, "lanes to raise it", lit, lanes);
    write_lamps(panel, INK_YELLOW,
                table_find(level, ZONE_LOCK) ? "locks to multiball" : "banks to multiball",
                game->banks, level->pinball.multiball);
    panel_value(panel, INK_TEXT, "best", "%.0f", best);
}

void backglass_mission(Panel *panel, const PinballGame *game) {
    const Mission *mission = missions_current(game);
    if (!mission)
        return;
    char *title = text_format("Mission %d of %d, for %.0f", game->missions % MISSIONS + 1, MISSIONS,
                              missions_prize(game) * game->multiplier);
    int progress = mission->shot == ZONE_PLAIN ? shots_next_combo(game) - 1 : game->progress;
    panel_heading(panel, title);
    panel_value(panel, inserts_ink(mission->shot), mission->task, "%d of %d", progress,
                mission->goal);
    free(title);
}

typedef struct {
    const char *name;
    Ink ink;
    double least, most; // `most` is 0 if the table has no such part
} Prize;

static void note_prize(Prize *prize, double score, Ink ink) {
    if (score <= 0)
        return;
    if (prize->most == 0)
        *prize = (Prize){prize->name, ink, score, score};
    prize->least = lesser(prize->least, score);
    prize->most = greater(prize->most, score);
}

void backglass_prizes(Panel *panel, const PinballGame *game) {
    const Level *level = game->referee.level;
    Prize target = {.name = "target"}, lane = {.name = "lane"}, bumper = {.name = "bumper"};
    for (size_t i = 0; i < level->walls.count; i++) {
        const Wall *wall = &level->walls.items[i];
        if (wall->role == WALL_TARGET || wall->role == WALL_BUMPER)
            note_prize(wall->role == WALL_TARGET ? &target : &bumper, wall->score,
                       decorations_wall_ink(level, wall));
    }
    for (size_t i = 0; i < level->zones.count; i++)
        if (level->zones.items[i].role == ZONE_LANE)
            note_prize(&lane, level->zones.items[i].score, INK_GREEN);
    double times = game->multiplier * greater(pinball_balls_in_play(game), 1);
    for (ZoneRole role = ZONE_JACKPOT; role >= ZONE_ORBIT; role--) {
        const Zone *zone = table_find(level, role);
        bool jackpot = role == ZONE_JACKPOT && game->jackpot_lit;
        if (zone)
            panel_value(panel, inserts_ink(role),
                        role == ZONE_SPINNER ? "each spin" : zone_roles[role], "%.0f",
                        times * shots_next_combo(game) * zone->score *
                            (jackpot ? JACKPOT_TIMES : 1));
    }
    const Prize prizes[] = {target, lane, bumper};
    for (const Prize *prize = prizes; prize < prizes + COUNT_OF(prizes); prize++)
        if (prize->least < prize->most)
            panel_value(panel, prize->ink, prize->name, "%.0f to %.0f", times * prize->least,
                        times * prize->most);
        else if (prize->most > 0)
            panel_value(panel, prize->ink, prize->name, "%.0f", times * prize->most);
}
