#include "import/maze.h"

#include <string.h>

#include "base/ascii.h"
#include "import/tiling.h"
#include "level/json.h"
#include "level/syntax.h"
#include "mesh/mesh.h"

enum { MAX_PLACES = 50000000, NO_BREAK_SPACE = 0xa0 };

// What a character draws. An arm runs from its middle to one of its edges.
enum {
    RIGHT = 1,
    DOWN = 2,
    LEFT = 4,
    UP = 8,
    JOINT = 16, // has an arm towards each line beside it
    UNDERSCORE = 32,
    BLOCK = 64,
    LINE = BLOCK - 1,
};

typedef struct {
    int width, height;
    uint8_t *marks; // row by row
    bool blocks;
    ARRAY(Vec) starts; // column and row
} Maze;

static bool is_among(uint32_t character, const char *set) {
    for (uint32_t member; (member = text_next(&set));)
        if (member == character)
            return true;
    return false;
}

// -1 for a character that means nothing in a maze.
static int mark_of(uint32_t character) {
    static const struct {
        const char *set;
        int mark;
    } marks[] = {
        {" .0\u00a0·░□\u3000⬜", 0},
        {"#Xx*%1█▓▒■⬛", BLOCK},
        {"-=─━═–—", LEFT | RIGHT},
        {"|│┃║", UP | DOWN},
        {"+", JOINT},
        {"_", UNDERSCORE},
        {"┌┏╔╭", RIGHT | DOWN},
        {"┐┓╗╮", LEFT | DOWN},
        {"└┗╚╰", RIGHT | UP},
        {"┘┛╝╯", LEFT | UP},
        {"├┣╠", UP | DOWN | RIGHT},
        {"┤┫╣", UP | DOWN | LEFT},
        {"┬┳╦", LEFT | RIGHT | DOWN},
        {"┴┻╩", LEFT | RIGHT | UP},
        {"┼╋╬", LEFT | RIGHT | UP | DOWN},
        {"╴╸", LEFT},
        {"╵╹", UP},
        {"╶╺", RIGHT},
        {"╷╻", DOWN},
    };
    if (character == ' ' || character == '#') // nearly all of a large maze
        return character == '#' ? BLOCK : 0;
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (is_among(character, marks[i].set))
            return marks[i].mark;
    return -1;
}

typedef struct {
    const char *start, *next;
    int width;            // without the blanks at its end
    size_t walls, others; // characters; the others mean nothing in a maze
} Row;

static Row row_at(const char *at) {
    Row row = {.start = at};
    for (int column = 1; *at && *at != '\n' && *at != '\r'; column++) {
        uint32_t character = text_next(&at);
        if (character == ' ' || character == '\t' || character == NO_BREAK_SPACE)
            continue;
        int mark = mark_of(character);
        row.walls += mark > 0;
        row.others += mark < 0;
        row.width = column;
    }
    row.next = at + (strncmp(at, "\r\n", 2) == 0 ? 2 : *at != 0);
    return row;
}

bool maze_is_maze(const char *text) {
    size_t walls = 0, others = 0;
    for (Row row = row_at(text); *row.start; row = row_at(row.next)) {
        walls += row.walls;
        others += row.others;
    }
    return walls > others;
}

static void place_in(const char *text, const char *at, Finding *finding) {
    finding->offset = (size_t)(at - text);
    finding->in_text = true;
}

static void read_character(Sketch *sketch, Maze *maze, const char *text, const char **at,
                           Vec place) {
    const char *start = *at;
    uint32_t character = text_next(at);
    int mark = mark_of(character);
    if (mark >= 0) {
        maze->marks[(size_t)place.y * (size_t)maze->width + (size_t)place.x] = (uint8_t)mark;
        maze->blocks |= mark == BLOCK;
        return;
    }
    if (is_among(character, "S@●")) {
        array_push(&maze->starts, place);
        return;
    }
    char shown[5] = "";
    memcpy(shown, start, (size_t)(*at - start));
    Finding *finding =
        ascii_is_letter((int)character)
            ? sketch_omit(sketch, NULL, "letters, which count as floor", shown)
        : character == '\t'
            ? sketch_error(sketch, NULL, "a tab has no fixed width; use spaces")
            : sketch_error(sketch, NULL,
                           "'%s' means nothing in a maze; walls are # or + - |, the floor is a "
                           "space or '.', and S is the start",
                           shown);
    place_in(text, start, finding);
}

// It runs from the first line that is mostly walls to the last, which leaves out a title or a key.
// Returns where it starts.
static const char *measure_maze(Sketch *sketch, Maze *maze, const char *text) {
    const char *start = text + syntax_mark_length(text), *first = NULL, *last = NULL;
    for (Row row = row_at(start); *row.start; row = row_at(row.next))
        if (row.walls > row.others) {
            first = first ? first : row.start;
            last = row.start;
        }
    for (Row row = row_at(start); *row.start; row = row_at(row.next))
        if (first && row.start >= first && row.start <= last) {
            maze->width = row.width > maze->width ? row.width : maze->width;
            maze->height++;
        } else if (row.width) {
            place_in(text, row.start,
                     sketch_omit(sketch, NULL, "lines of text round the maze", NULL));
        }
    return first;
}

static bool read_maze(Sketch *sketch, Maze *maze, const char *text) {
    const char *line = measure_maze(sketch, maze, text);
    if ((double)maze->width * maze->height > MAX_PLACES) {
        sketch_error(sketch, NULL, "the maze is past the limit of %s places",
                     text_count(MAX_PLACES).text);
        return false;
    }
    maze->marks = memory_new((size_t)maze->width * (size_t)maze->height, 1);
    for (int y = 0; y < maze->height; y++) {
        Row row = row_at(line);
        for (int x = 0; x < row.width && !sketch_failed(sketch); x++)
            read_character(sketch, maze, text, &line, vec(x, y));
        line = row.next;
    }
    return !sketch_failed(sketch);
}

static int mark_at(const Maze *maze, int column, int row) {
    bool within = column >= 0 && row >= 0 && column < maze->width && row < maze->height;
    return within ? maze->marks[(size_t)row * (size_t)maze->width + (size_t)column] : 0;
}

// Some type a space after each block, to make the cells look square. Returns 2 then, and else 1.
static int block_pitch(const Maze *maze) {
    int used[2] = {0};
    for (int row = 0; row < maze->height; row++)
        for (int column = 0; column < maze->width; column++)
            used[column & 1] |= mark_at(maze, column, row);
    return maze->blocks && (!used[0] || !used[1]) && !((used[0] | used[1]) & LINE) ? 2 : 1;
}

static void add_blocks(Sketch *sketch, const Maze *maze, int pitch, Affine to_level) {
    Patch patch = {.width = (maze->width + pitch - 1) / pitch, .height = maze->height};
    patch.cells = memory_new((size_t)patch.width * (size_t)patch.height, sizeof *patch.cells);
    for (int row = 0; row < maze->height; row++)
        for (int column = 0; column < maze->width; column++)
            patch.cells[(size_t)row * (size_t)patch.width + (size_t)(column / pitch)] |=
                mark_at(maze, column, row) == BLOCK;
    Tiling tiling = tiling_of_parallelograms(to_level.shift, to_level.x, to_level.y);
    Contours rings[2] = {{0}};
    size_t allowance = MESH_MAX_SEGMENTS + 1;
    tiling_trace(&tiling, &patch, rings, &allowance); // past that, the sketch refuses them
    sketch_begin(sketch, (Feature){.inside = INSIDE_SOLID});
    for (size_t i = 0; i < rings[1].count; i++)
        sketch_add(sketch, NULL, rings[1].items[i]);
    array_free(&rings[1]);
    free(patch.cells);
}

// Whether a line runs from the middle of a character to its edge. It reaches
// out to a neighbour's arm, so that lines which look joined are joined.
static bool has_arm(const Maze *maze, int column, int row, int arm) {
    int facing = arm < LEFT ? arm << 2 : arm >> 2;
    int own = mark_at(maze, column, row);
    int other =
        mark_at(maze, column + (arm == RIGHT) - (arm == LEFT), row + (arm == DOWN) - (arm == UP));
    return own & arm || (own & ~(BLOCK | UNDERSCORE) && (other & facing || own & other & JOINT));
}

// Lines lie on a lattice of half characters. Whether one runs from a point of it to the next.
static bool runs_on(const Maze *maze, int x, int y, bool down) {
    if (down)
        return x % 2 && has_arm(maze, x / 2, y / 2, y % 2 ? DOWN : UP);
    if (y % 2)
        return has_arm(maze, x / 2, y / 2, x % 2 ? RIGHT : LEFT);
    int beside = x / 2 + (x % 2 ? 1 : -1); // an underscore reaches the middle of its neighbours
    return (mark_at(maze, x / 2, y / 2 - 1) | mark_at(maze, beside, y / 2 - 1)) & UNDERSCORE;
}

static void add_lines(Sketch *sketch, const Maze *maze, bool down, Affine to_level) {
    int lanes = 2 * (down ? maze->width : maze->height),
        length = 2 * (down ? maze->height : maze->width);
    for (int lane = 1; lane <= lanes && !sketch_failed(sketch); lane++) {
        Points run = {0};
        for (int at = 0; at <= length; at++) {
            int x = down ? lane : at, y = down ? at : lane;
            if ((at < length && runs_on(maze, x, y, down)) != (run.count == 1))
                array_push(&run, affine_point(to_level, vec(x / 2.0, y / 2.0)));
            if (run.count == 2) {
                sketch_add(sketch, NULL, contour_of_points(run, false));
                run = (Points){0};
            }
        }
    }
}

static void add_walls(Sketch *sketch, const Maze *maze) {
    // A block is a square. In a maze of lines a character is twice as high as wide, as on screen.
    int pitch = block_pitch(maze), lines = 0;
    double tall = maze->blocks ? 1 : 2;
    Affine to_level = {{1, 0}, {0, -tall}, {0, maze->height * tall}};
    if (maze->blocks)
        add_blocks(sketch, maze, pitch, to_level);
    for (size_t i = 0; i < (size_t)maze->width * (size_t)maze->height; i++)
        lines |= maze->marks[i] & LINE;
    sketch_begin(sketch, (Feature){0});
    for (int down = 0; down < 2 && lines; down++)
        add_lines(sketch, maze, down, to_level);
    sketch->page = sketch->bounds;
    for (size_t i = 0; i < maze->starts.count; i++) {
        Vec place = maze->starts.items[i];
        cJSON *ball = cJSON_CreateObject();
        json_set(ball, "position",
                 json_from_point(
                     affine_point(to_level, vec(floor(place.x / pitch) + 0.5, place.y + 0.5))));
        cJSON_AddItemToArray(sketch->balls, ball);
    }
}

void maze_sketch(Sketch *sketch, const char *text) {
    Maze maze = {0};
    sketch->exact = true;
    if (read_maze(sketch, &maze, text))
        add_walls(sketch, &maze);
    free(maze.marks);
    array_free(&maze.starts);
}
