// A course's lessons in order, and which of them are done.
#include "progress/journal.h"
#include "ui/panel.h"
#include "ui/teach/board.h"
#include "ui/teach/teach.h"

enum { LIST_COLUMNS = 42, NARROWEST_PREVIEW = 24, DESCRIPTION_ROWS = 3 };
static const Run PREVIEW_RUN = {.until = 30, .bounces = 4};

typedef struct {
    Screen screen;
    Syllabus course;
    uint64_t seed;
    bool *done;           // for each lesson
    size_t chosen, first; // `first` is the top one in sight
    Rect list;
} CourseScreen;

char *lesson_menu_note(const char *name, const char *path) {
    return journal_is_finished(name, path) ? text_copy("done") : NULL;
}

// Reads the progress, and moves on from the chosen lesson to the first that is still to do.
static void resume(Screen *screen) {
    CourseScreen *self = (CourseScreen *)screen;
    for (size_t i = 0; i < self->course.lessons.count; i++) {
        const Loaded *lesson = self->course.lessons.items[i];
        self->done[i] = journal_is_finished(journal_lesson_name(lesson), lesson->path);
    }
    size_t next = self->chosen;
    while (next < self->course.lessons.count && self->done[next])
        next++;
    if (next < self->course.lessons.count)
        self->chosen = next;
}

static void draw_list(CourseScreen *self, Canvas *canvas) {
    size_t rows = (size_t)greater(self->list.rows, 1);
    self->first = self->chosen < rows ? 0 : self->chosen - rows + 1;
    for (size_t i = self->first; i < self->course.lessons.count; i++) {
        Rect line = rect_row(self->list, (int)(i - self->first));
        line = canvas_text_right(canvas, line, INK_GOOD, self->done[i] ? " done" : "");
        line = canvas_print(canvas, line, INK_KEY, "%s%2zu ", i == self->chosen ? "▸" : " ", i + 1);
        canvas_print(canvas, line, i == self->chosen ? INK_CURSOR : INK_TEXT, " %s ",
                     self->course.lessons.items[i]->level.name);
    }
    Rect below = {self->list.column, self->list.row + (int)rows, self->list.columns, 1};
    if (self->first + rows < self->course.lessons.count)
        canvas_print(canvas, below, INK_DIM, "     ↓ %zu more",
                     self->course.lessons.count - self->first - rows);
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
    for (size_t i = 0; i < self->course.lessons.count; i++)
        done += self->done[i];
    char *status = text_format("%zu of %zu done", done, self->course.lessons.count);
    layout_header(canvas, rect_inset(rect_row(area, 0), 1, 0), self->course.title, status);
    free(status);

    const Loaded *loaded = self->course.lessons.items[self->chosen];
    int columns = (int)lesser(LIST_COLUMNS, area.columns - 2);
    int rows = (int)clamp(area.rows - 3 - DESCRIPTION_ROWS, 4, (double)self->course.lessons.count);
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
    size_t count = self->course.lessons.count;
    bool down = input->key == INPUT_DOWN || input->key == 'n' || input->key == INPUT_WHEEL_DOWN;
    self->chosen = (self->chosen + (down ? 1 : count - 1)) % count;
}

static void begin(void *screen, const Input *input) {
    (void)input;
    CourseScreen *self = screen;
    Loaded *lesson = syllabus_open(self->course.lessons.items[self->chosen]);
    if (lesson->world && lesson->level.kind == LEVEL_LESSON) {
        app_push(self->screen.app, course_lesson_screen(lesson, &self->course, self->seed));
        return;
    }
    char *headline = load_headline(lesson);
    app_say(self->screen.app, INK_ERROR, "%s", headline ? headline : "That is no longer a lesson.");
    free(headline);
    load_free(lesson);
}

static void practise(void *screen, const Input *input) {
    (void)input;
    app_push(((Screen *)screen)->app, practice_screen(TOPICS, DIFFICULTIES, seed_from_clock()));
}

static void add_keys(Screen *screen, Keys *keys) {
    static const Binding bindings[] = {
        {{INPUT_ENTER}, "enter", "begin", "Begin the lesson", .run = begin},
        {{INPUT_UP, INPUT_DOWN, 'p', 'n'},
         "↑↓",
         "choose",
         "Choose a lesson, or click it",
         .run = move},
        {{INPUT_TAB}, "tab", "practice", "Practise with problems", .run = practise},
    };
    keys_add(keys, "Course", bindings, COUNT_OF(bindings), screen);
}

static bool take_mouse(Screen *screen, const Input *input) {
    CourseScreen *self = (CourseScreen *)screen;
    if (input->key == INPUT_WHEEL_UP || input->key == INPUT_WHEEL_DOWN) {
        move(self, input);
        return true;
    }
    size_t index = self->first + (size_t)(input->row - self->list.row);
    if (input->key != INPUT_MOUSE_LEFT || input->phase != INPUT_PRESS ||
        !rect_contains(self->list, input->column, input->row) ||
        index >= self->course.lessons.count)
        return false;
    if (index == self->chosen)
        begin(self, input);
    self->chosen = index;
    return true;
}

static void free_course(Screen *screen) {
    CourseScreen *self = (CourseScreen *)screen;
    syllabus_free(&self->course);
    free(self->done);
    free(self);
}

Screen *course_screen(Syllabus course, uint64_t seed) {
    static const ScreenOps ops = {draw, add_keys, take_mouse, .resume = resume,
                                  .free = free_course};
    CourseScreen *self = memory_new(1, sizeof *self);
    self->screen.ops = &ops;
    self->course = course;
    self->seed = seed;
    self->done = memory_new(course.lessons.count, sizeof *self->done);
    resume(&self->screen);
    return &self->screen;
}
