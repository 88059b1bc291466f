// The course: the bundled lessons in order, and which of them are done.
#include "game/scores.h"
#include "ui/panel.h"
#include "ui/teach/board.h"
#include "ui/teach/teach.h"

enum { LIST_COLUMNS = 42, NARROWEST_PREVIEW = 24, DESCRIPTION_ROWS = 4 };
static const Run PREVIEW_RUN = {.until = 30, .bounces = 4};

typedef struct {
    Loaded *loaded;
    bool done;
} Entry;

typedef struct {
    Screen screen;
    ARRAY(Entry) entries;
    size_t chosen, first; // `first` is the top one in sight
    Rect list;
} CourseScreen;

static const char CONTEST[] = "lesson";

static bool is_done(const char *name, const char *path) {
    double finished;
    return scores_level_best(CONTEST, name, path, &finished);
}

char *lesson_menu_note(const char *name, const char *path) {
    return is_done(name, path) ? text_copy("done") : NULL;
}

char *course_mark_done(const Loaded *loaded) {
    char *notice,
        *key = scores_key(CONTEST, loaded->bundled ? loaded->bundled->name : "", loaded->path);
    scores_record(key, 1, HIGHER_WINS, &notice);
    free(key);
    return notice;
}

static const Bundled *lesson_from(const Bundled *level) {
    for (Summary summary; level->name; level++) {
        if (!level_summarize(level->name, level->text, level->size, &summary))
            continue;
        free(summary.title);
        if (summary.kind == LEVEL_LESSON)
            return level;
    }
    return NULL;
}

const Bundled *course_next(const Bundled *lesson) {
    return lesson ? lesson_from(lesson + 1) : NULL;
}

// Reads the progress, and moves on from the chosen lesson to the first that is still to do.
static void resume(Screen *screen) {
    CourseScreen *self = (CourseScreen *)screen;
    for (size_t i = 0; i < self->entries.count; i++)
        self->entries.items[i].done = is_done(self->entries.items[i].loaded->bundled->name, NULL);
    size_t next = self->chosen;
    while (next < self->entries.count && self->entries.items[next].done)
        next++;
    if (next < self->entries.count)
        self->chosen = next;
}

static void draw_list(CourseScreen *self, Canvas *canvas) {
    size_t rows = (size_t)greater(self->list.rows, 1);
    self->first = self->chosen < rows ? 0 : self->chosen - rows + 1;
    for (size_t i = self->first; i < self->entries.count; i++) {
        const Entry *entry = &self->entries.items[i];
        Rect line = rect_row(self->list, (int)(i - self->first));
        line = canvas_text_right(canvas, line, INK_GOOD, entry->done ? " done" : "");
        line = canvas_print(canvas, line, INK_KEY, "%s%2zu ", i == self->chosen ? "▸" : " ", i + 1);
        canvas_print(canvas, line, i == self->chosen ? INK_CURSOR : INK_TEXT, " %s ",
                     entry->loaded->level.name);
    }
}

static void draw_preview(const Loaded *loaded, Canvas *canvas, Rect frame) {
    Run run = PREVIEW_RUN;
    for (size_t i = 0; i < loaded->level.balls.count; i++)
        run.bounces += 2 * (loaded->level.balls.items[i].copies - 1);
    Diagram *diagram = level_diagram(loaded->world, run);
    View view;
    view_fit(&view, canvas_box(canvas, frame, INK_DIM, NULL), diagram->ops->bounds(diagram));
    Pen pen = canvas_pen(canvas, &view);
    diagram->ops->draw(diagram, &pen);
    pen_finish(&pen);
    diagram_free(diagram);
}

static void draw(Screen *screen, Canvas *canvas, Rect area) {
    CourseScreen *self = (CourseScreen *)screen;
    size_t done = 0;
    for (size_t i = 0; i < self->entries.count; i++)
        done += self->entries.items[i].done;
    char *status = text_format("%zu of %zu done", done, self->entries.count);
    layout_header(canvas, rect_inset(rect_row(area, 0), 1, 0), "How a ball bounces", status);
    free(status);

    const Loaded *loaded = self->entries.items[self->chosen].loaded;
    int columns = (int)lesser(LIST_COLUMNS, area.columns - 2);
    int rows = (int)clamp(area.rows - 3 - DESCRIPTION_ROWS, 4, (double)self->entries.count);
    self->list = (Rect){area.column + 1, area.row + 2, columns, rows};
    draw_list(self, canvas);
    canvas_paragraph(
        canvas, (Rect){area.column + 2, area.row + rows + 3, columns - 1, area.rows - rows - 3},
        INK_TEXT, loaded->level.description ? loaded->level.description : "");
    Rect frame = {area.column + columns + 2, area.row + 1, area.columns - columns - 2,
                  area.rows - 1};
    if (frame.columns >= NARROWEST_PREVIEW)
        draw_preview(loaded, canvas, frame);
}

static void move(void *screen, const Input *input) {
    CourseScreen *self = screen;
    size_t count = self->entries.count;
    self->chosen = (self->chosen + (input->key == INPUT_DOWN ? 1 : count - 1)) % count;
}

static void begin(void *screen, const Input *input) {
    (void)input;
    CourseScreen *self = screen;
    const Bundled *lesson = self->entries.items[self->chosen].loaded->bundled;
    app_push(self->screen.app, lesson_screen(load_bundled(lesson), false));
}

static void add_keys(Screen *screen, Keys *keys) {
    static const Binding bindings[] = {
        {{INPUT_ENTER}, "enter", "begin", "Begin the lesson", .run = begin},
        {{INPUT_UP, INPUT_DOWN}, "↑↓", "choose", "Choose a lesson, or click it", .run = move},
    };
    keys_add(keys, "Course", bindings, COUNT_OF(bindings), screen);
}

static bool take_mouse(Screen *screen, const Input *input) {
    CourseScreen *self = (CourseScreen *)screen;
    size_t index = self->first + (size_t)(input->row - self->list.row);
    if (input->key != INPUT_MOUSE_LEFT || input->phase != INPUT_PRESS ||
        !rect_contains(self->list, input->column, input->row) || index >= self->entries.count)
        return false;
    if (index == self->chosen)
        begin(self, input);
    self->chosen = index;
    return true;
}

static void free_course(Screen *screen) {
    CourseScreen *self = (CourseScreen *)screen;
    for (size_t i = 0; i < self->entries.count; i++)
        load_free(self->entries.items[i].loaded);
    array_free(&self->entries);
    free(self);
}

Screen *course_screen(void) {
    static const ScreenOps ops = {draw, add_keys, take_mouse, .resume = resume,
                                  .free = free_course};
    CourseScreen *self = memory_new(1, sizeof *self);
    self->screen.ops = &ops;
    for (const Bundled *lesson = lesson_from(bundled_levels); lesson; lesson = course_next(lesson))
        array_push(&self->entries, (Entry){load_bundled(lesson), false});
    resume(&self->screen);
    return &self->screen;
}
