#include "level/games/arcade.h"

#include <string.h>

#include "base/ascii.h"
#include "level/games/bricks.h"
#include "level/reader.h"
#include "level/value.h"

enum { MOST_POINTS = 1000000 };

bool name_matches(const char *words, const char *name) {
    size_t length = words ? strlen(words) : 0;
    for (const char *at = name; length && at; at = strchr(at, ' ') ? strchr(at, ' ') + 1 : NULL)
        if (ascii_same_start(at, words, length) && (at[length] == ' ' || at[length] == 0))
            return true;
    return false;
}

bool names_it(const char *words) {
    return words && ascii_same(words, "it");
}

bool names_the_ball(const char *words) {
    return words && ascii_same(words, "ball");
}

// ---- Names ----

// Which lists a key's words may stand for.
enum { WALLS = 1, ZONES = 2, MOVERS = 4, BALLS = 8 };

typedef struct {
    const char *words;
    unsigned lists;
    // What is to be done to them.
    bool opens, removes, starts;

    unsigned found, elsewhere; // the lists in which they match
    const char *meant;         // the likeliest name, if the words are a slip
    size_t slip;
} Lookup;

static bool look_at(Lookup *lookup, unsigned list, const char *name, Origin origin) {
    bool matches = name_matches(lookup->words, name), allowed = lookup->lists & list;
    *(allowed ? &lookup->found : &lookup->elsewhere) |= matches ? list : 0;
    if (name && allowed && !lookup->found && origin.copy == 0)
        for (const char *at = name; at; at = strchr(at, ' ') ? strchr(at, ' ') + 1 : NULL)
            lookup->meant = value_resembles(lookup->words, at, &lookup->slip) ? at : lookup->meant;
    return matches && allowed;
}

// Also readies those that it finds for what the rule will do to them.
static void look_up(Level *level, Lookup *lookup) {
    for (size_t i = 0; i < level->walls.count; i++) {
        Wall *wall = &level->walls.items[i];
        if (look_at(lookup, WALLS, wall->name, wall->origin)) {
            wall->switchable |= lookup->opens || lookup->removes;
            wall->removable |= lookup->removes;
        }
    }
    for (size_t i = 0; i < level->zones.count; i++) {
        Zone *zone = &level->zones.items[i];
        zone->removable |= look_at(lookup, ZONES, zone->name, zone->origin) && lookup->removes;
    }
    for (size_t i = 0; i < level->movers.count; i++) {
        Mover *mover = &level->movers.items[i];
        mover->waits |= look_at(lookup, MOVERS, mover->name, mover->origin) && lookup->starts;
    }
    for (size_t i = 0; i < level->balls.count; i++)
        look_at(lookup, BALLS, level->balls.items[i].name, level->balls.items[i].origin);
}

// Such as "wall, zone or ball", to free().
static char *nouns_of(unsigned lists) {
    static const char *const nouns[] = {"wall", "zone", "mover", "ball"};
    Text text = {0};
    for (unsigned i = 0; i < COUNT_OF(nouns); i++)
        if (lists >> i & 1)
            text_add(&text, "%s%s", !text.count ? "" : lists >> (i + 1) ? ", " : " or ", nouns[i]);
    return text_take(&text);
}

static void require(Reader *reader, const char *key, Lookup lookup) {
    if (!lookup.words)
        return;
    lookup.slip = SIZE_MAX;
    look_up(reader_level_to_change(reader), &lookup);
    if (lookup.found)
        return;
    char *wanted = nouns_of(lookup.lists), *other = nouns_of(lookup.elsewhere);
    if (lookup.elsewhere)
        reader_error(reader, key, "'%s' is for a %s here, but '%.40s' is a %s", key, wanted,
                     lookup.words, other);
    else if (lookup.meant)
        reader_error(reader, key, "no %s is named '%.40s'; did you mean '%.40s'?", wanted,
                     lookup.words, lookup.meant);
    else
        reader_error(reader, key, "no %s is named '%.40s'; give one that \"name\"", wanted,
                     lookup.words);
    free(wanted);
    free(other);
}

static unsigned subjects_of(When when) {
    return when == WHEN_HIT     ? WALLS | MOVERS | BALLS
           : when == WHEN_ENTER ? ZONES
                                : WALLS | ZONES | BALLS;
}

static void require_target(Reader *reader, const ArcadeRule *rule, const char *key, Lookup lookup) {
    if (names_it(lookup.words) && (!rule->what || rule->when == WHEN_GONE)) {
        reader_error(reader, key,
                     "\"it\" is what a ball hit or entered; give a name, or say "
                     "with 'what' which are hit or entered");
        return;
    }
    if (names_it(lookup.words))
        lookup.words = rule->what;
    require(reader, key, lookup);
}

// ---- Rules ----

static void finish_rule(Reader *reader, void *object) {
    ArcadeRule *rule = object;
    rule->has_at = reader_has(reader, "at");
    rule->has_move = reader_has(reader, "move");
    rule->has_velocity = reader_has(reader, "velocity");
    if (rule->every > 0 && !reader_has(reader, "after"))
        rule->after = rule->every;
    if (!reader_is_whole(reader)) // the object may have been left out
        return;
    require(reader, "what", (Lookup){rule->what, .lists = subjects_of(rule->when)});
    require(reader, "ball", (Lookup){rule->ball, .lists = BALLS});
    require(reader, "without", (Lookup){rule->without, .lists = WALLS | ZONES | BALLS});
    if (!names_the_ball(rule->remove))
        require_target(reader, rule, "remove",
                       (Lookup){rule->remove, WALLS | ZONES | BALLS, .removes = true});
    require_target(reader, rule, "open", (Lookup){rule->open, WALLS, .opens = true});
    require_target(reader, rule, "close", (Lookup){rule->close, .lists = WALLS | ZONES});
    require_target(reader, rule, "start", (Lookup){rule->start, MOVERS, .starts = true});
}

static const char *const whens[] = {"hit", "enter", "rest", "lost", "time", "gone", NULL};
static const char *const endings[] = {"none", "win", "lose", NULL};

static const Field rule_fields[] = {
    {FIELD(ArcadeRule, when, FIELD_CHOICE), .choices = whens, .required = true,
     .help = "What sets it off. A ball hits something, enters a zone, comes to rest or is lost; "
             "time passes; or the last of a name is gone."},
    {FIELD(ArcadeRule, what, FIELD_TEXT), .absent = "anything",
     .help = "The name of what is hit, entered or gone."},
    {FIELD(ArcadeRule, ball, FIELD_TEXT), .absent = "any",
     .help = "The name of the balls that it is for."},
    {FIELD(ArcadeRule, times, FIELD_WHOLE), BETWEEN(1, 1000), .absent = "every time",
     .help = "It fires only when an object is hit or entered for this many times."},
    {FIELD(ArcadeRule, without, FIELD_TEXT),
     .help = "It fires only while nothing of this name is left."},
    {FIELD(ArcadeRule, chance, FIELD_NUMBER), BETWEEN(0, 1), .initial = 1,
     .help = "The share of times that it fires."},
    {FIELD(ArcadeRule, once, FIELD_FLAG), .help = "It fires only once in a game."},
    {FIELD(ArcadeRule, after, FIELD_NUMBER), AT_LEAST(0),
     .help = "The seconds that it waits before it acts. For time, they count from the start."},
    {FIELD(ArcadeRule, every, FIELD_NUMBER), AT_LEAST(0.01), .absent = "never again",
     .help = "For time, the seconds between firings."},
    {FIELD(ArcadeRule, score, FIELD_WHOLE), BETWEEN(-MOST_POINTS, MOST_POINTS),
     .help = "Points to add."},
    {FIELD(ArcadeRule, balls, FIELD_WHOLE), BETWEEN(0, 99), .help = "More balls for the player."},
    {FIELD(ArcadeRule, remove, FIELD_TEXT),
     .help = "The name of walls, zones or balls to take away. The word it stands for what was hit "
             "or entered, and ball for the ball."},
    {FIELD(ArcadeRule, open, FIELD_TEXT),
     .help = "The name of walls to open, or it. They still show, and are not gone."},
    {FIELD(ArcadeRule, close, FIELD_TEXT),
     .help = "The name of walls to shut, or it. This also brings back removed walls and zones."},
    {FIELD(ArcadeRule, start, FIELD_TEXT),
     .help = "The name of movers to start, or it. They wait until then. One whose drive is game "
             "goes once to its other end."},
    {FIELD(ArcadeRule, move, FIELD_POINT), .help = "Where to put the ball."},
    {FIELD(ArcadeRule, spawn, FIELD_WHOLE), BETWEEN(0, 100),
     .help = "How many balls to add. They are like the ball, or else like the level's first."},
    {FIELD(ArcadeRule, at, FIELD_POINT), .absent = "beside the ball", .help = "Where they start."},
    {FIELD(ArcadeRule, velocity, FIELD_POINT), .absent = "the ball's",
     .help = "The velocity of the new balls, which fan out, or with none that of the ball."},
    {FIELD(ArcadeRule, say, FIELD_TEXT), .help = "A message for the player."},
    {FIELD(ArcadeRule, end, FIELD_CHOICE), .choices = endings, .help = "Ends the game."},
};
static const Constraint rule_constraints[] = {
    {"!score|balls|remove|open|close|start|move|spawn|velocity|say|end",
     "this rule does nothing; give it 'score', 'remove', 'say', 'end' or another action"},
    {"when=gone !what", "this rule needs '%s': the name of those that are to be gone"},
    {"when=rest|when=lost|when=time what",
     "'%s' goes with hit, enter and gone; name a ball with 'ball'"},
    {"when=rest|when=lost|when=time|when=gone times", "'%s' goes with hit and enter; remove it"},
    {"!when=time every", "'%s' goes with \"when\": \"time\"; remove it"},
    {"when=time|when=gone ball|move|remove=\"ball\"",
     "no ball sets this rule off, so '%s' has none to mean"},
    {"!spawn at", "'%s' goes with 'spawn'; to put the ball somewhere, use 'move'"},
    {"when=time|when=gone !spawn velocity", "no ball sets this rule off, so '%s' needs 'spawn'"},
};
static const Schema rule_schema = {SCHEMA("rule", ArcadeRule, rule_fields),
                                   CONSTRAINTS(rule_constraints), .finish = finish_rule};

// ---- The player and the section ----

static void finish_player(Reader *reader, void *object) {
    const Level *level = reader_level(reader);
    ((ArcadePlayer *)object)->given = true;
    size_t paddles = 0;
    for (size_t i = 0; i < level->movers.count; i++)
        paddles += level->movers.items[i].role == MOVER_PADDLE;
    if (!reader_is_whole(reader))
        return;
    if (!level->balls.count || level->balls.items[0].copies > 1)
        reader_error(
            reader, "",
            "the player's ball is the level's first; put one, with no copies, where it starts");
    if (paddles > 1)
        reader_error(reader, "",
                     "the player has one paddle, not %zu; remove the role from the others",
                     paddles);
}

static const Field player_fields[] = {
    {FIELD(ArcadePlayer, balls, FIELD_WHOLE), BETWEEN(1, 99), .initial = 3,
     .help = "Balls in a game. It is lost when the last is."},
    {FIELD(ArcadePlayer, speed, FIELD_NUMBER), ABOVE(0),
     .absent = "a third of the level's diagonal", .help = "The speed at which a ball sets off."},
    {FIELD(ArcadePlayer, aim, FIELD_NUMBER), .initial = 90,
     .help = "The middle of the launcher's range, in degrees."},
    {FIELD(ArcadePlayer, range, FIELD_NUMBER), BETWEEN(0, 180), .initial = 80,
     .help = "How far the launcher turns to each side."},
    {FIELD(ArcadePlayer, bonus, FIELD_WHOLE), BETWEEN(0, MOST_POINTS),
     .help = "The points for each ball that is left at a win."},
};
static const Schema player_schema = {SCHEMA("player", ArcadePlayer, player_fields),
                                     .finish = finish_player};

static void finish_arcade(Reader *reader, void *object) {
    const Arcade *arcade = object;
    Level *level = reader_level_to_change(reader);
    bricks_overlap_neighbours(level);
    for (const Zone *zone = level->zones.items; zone < array_end(&level->zones); zone++)
        if (zone->removable && (zone->own_gravity || zone->own_friction || zone->index != 1)) {
            reader_error(reader, "list",
                         "no rule can remove '%.40s', which has its own gravity, friction or "
                         "index; remove those keys",
                         zone->name);
            break;
        }
    for (size_t i = 0; i < arcade->list.count && !level->balls.count; i++)
        if (arcade->list.items[i].spawn) {
            reader_error(reader, "list", "'spawn' makes balls like the level's first; give it one");
            break;
        }
    for (size_t i = 0; i < level->movers.count && !arcade->player.given; i++)
        if (level->movers.items[i].role == MOVER_PADDLE) {
            reader_warning(reader, "", "nobody moves the paddle; add \"player\": {} here");
            break;
        }
}

static const Field arcade_fields[] = {
    {FIELD(Arcade, player, FIELD_OBJECT), .schema = &player_schema,
     .help = "Gives the level's first ball to a player. It is served from a mover with the role "
             "paddle, or without one shot from where it stands."},
    {FIELD(Arcade, list, FIELD_LIST), .schema = &rule_schema, .most = ARCADE_MAX_RULES,
     .help = "The rules. Those that one thing sets off act in this order."},
    {FIELD(Arcade, next, FIELD_TEXT), .absent = "none",
     .help =
         "The level to go on to after a win: a file, from this one's folder, or a bundled level."},
};

// clang-format off
static const char demands[] = JSON({
    "if": {"properties": {"rules": {"required": ["player"], "properties": {"player": {"type": "object"}}}}},
    "then": {"required": ["balls"], "properties": {"balls": {
        "type": "array", "minItems": 1, "items": [{"properties": {"copies": {"enum": [1, null]}}}]}}}});
// clang-format on

const Schema arcade_schema = {SCHEMA("rules section", Arcade, arcade_fields),
                              .finish = finish_arcade, .demands = demands};

// clang-format off
static const Role roles[] = {
    {ROLE_OF_SLIDER, MOVER_PADDLE, "The player's paddle, drawn at one end of its travel.",
     .name = "paddle",
     .keys = JSON({"points": [[0, 0], [2, 0]], "padding": 0.2, "axis": [1, 0], "travel": 12})},
    {ROLE_OF_ZONE, ZONE_DRAIN, .help = "Where a ball is lost."},
};
const Kind arcade_kind = {
    ROLES(roles), .is_game = true,
    .keys = JSON({"rules": {"player": {}, "list": []}}), .serves = true};
// clang-format on
