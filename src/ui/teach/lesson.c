// A lesson: step after step of text, diagram and question.
#include "base/watch.h"
#include "draw/teach/prose.h"
#include "ui/panel.h"
#include "ui/teach/question.h"
#include "ui/teach/teach.h"

static const double LONGEST_RUN = 60; // seconds

typedef struct {
    Screen screen;
    Loaded *loaded;
    Watch watch;
    size_t index;  // of the step; one past the last is the closing page
    bool *right;   // for each step, whether its question was answered rightly
    char *problem; // with the file, or with saving progress; or NULL

    // The step in sight.
    Sim *sim; // just after the bounce before its own
    Event bounce;
    bool bounced, asking;
    bool incomplete; // it names something that never happens
    Notes text, choices, explanation;
    Board board;
    Question question;
} LessonScreen;

static const Lesson *lesson_of(const LessonScreen *self) {
    return &self->loaded->level.lesson;
}

static bool is_finished(const void *self) {
    return ((const LessonScreen *)self)->index == lesson_of(self)->steps.count;
}

static bool is_open(const LessonScreen *self) {
    return self->asking && !self->question.answered;
}

static void close_step(LessonScreen *self) {
    board_set(&self->board, NULL);
    sim_free(self->sim);
    self->sim = NULL;
    notes_free(&self->text);
    notes_free(&self->choices);
    notes_free(&self->explanation);
}

static void add_prose(LessonScreen *self, Notes *notes, const char *lead, const char *text,
                      int bounce) {
    char *filled = prose_fill(text, self->loaded->world, bounce, &self->incomplete);
    notes_add(notes, INK_TEXT, "%s%s", lead, filled);
    free(filled);
}

static void pose(LessonScreen *self, const LessonStep *step) {
    Question *question = &self->question;
    *question = (Question){.board = &self->board,
                           .reveal = step->reveal == STAGE_UNSET ? self->board.diagram->stages
                                                                 : step->reveal,
                           .quantity = step->ask,
                           .choices = (int)step->choices.count,
                           .right_choice = step->answer};
    self->asking = lesson_step_asks(step);
    if (step->ask != QUANTITY_NONE &&
        (!facts_find(self->loaded->world, step->bounce, &question->facts) ||
         !value_is_known(facts_value(&question->facts, step->ask)))) {
        self->asking = false;
        self->incomplete = true;
    }
    for (size_t i = 0; i < step->choices.count; i++)
        add_prose(self, &self->choices, (char[]){(char)('1' + i), ')', ' ', '\0'},
                  step->choices.items[i], step->bounce);
    question->right_words =
        step->choices.count > 0 ? self->choices.items[step->answer - 1].text : NULL;
    if (step->explain)
        add_prose(self, &self->explanation, "", step->explain, step->bounce);
}

static void open_step(LessonScreen *self, size_t index) {
    const LessonStep *step = &lesson_of(self)->steps.items[index];
    const World *world = self->loaded->world;
    close_step(self);
    self->index = index;
    self->sim = bounce_lead_in(world, (uint64_t)step->bounce, &self->bounce);
    self->bounced = self->sim != NULL;
    self->incomplete = !self->bounced && (step->bounce > 1 || step->show == SHOW_DIAGRAM);
    if (!self->bounced) {
        self->sim = sim_new(world);
        self->bounce.ball = 0;
    }
    Run run = {step->time > 0 ? step->time : LONGEST_RUN,
               step->time > 0 ? UINT64_MAX : (uint64_t)step->bounce + 1, .labelled = true};
    board_set(&self->board, step->show == SHOW_LEVEL
                                ? level_diagram(world, run)
                                : diagram_open(step->show, self->sim, self->bounce.ball,
                                               self->bounced ? &self->bounce : NULL));
    add_prose(self, &self->text, "", step->text, step->bounce);
    pose(self, step);
    int usual = self->asking ? 0 : self->board.diagram->stages;
    board_go_to(&self->board, step->stage == STAGE_UNSET ? usual : step->stage);
}

static void write_closing(const LessonScreen *self, Notes *page) {
    size_t asked = 0, right = 0;
    for (size_t i = 0; i < lesson_of(self)->steps.count; i++) {
        asked += lesson_step_asks(&lesson_of(self)->steps.items[i]);
        right += self->right[i];
    }
    notes_add(page, INK_GOOD, "Lesson complete.");
    if (asked > 0)
        notes_add(page, INK_TEXT, "You got %zu of %zu right.", right, asked);
    notes_gap(page);
    notes_add(page, INK_TEXT, "Enter %s; r starts this one again.",
              course_next(self->loaded->bundled) ? "opens the next lesson" : "leaves the lesson");
}

static void write_step(const LessonScreen *self, const Caption *caption, bool with_text,
                       Notes *page) {
    if (with_text)
        notes_append(page, &self->text);
    if (is_open(self))
        notes_append(page, &self->choices);
    if (self->asking)
        question_write(&self->question, page);

    if (!is_open(self)) {
        notes_append(page, &self->explanation);
        notes_append(page, &caption->working);
    }
    if (self->incomplete)
        notes_add(page, INK_ERROR,
                  "This step names a bounce or quantity that the level never has.");
}

static Notes write_page(const LessonScreen *self, const Caption *caption, bool with_text) {
    Notes page = {0};
    if (self->problem)
        notes_add(&page, INK_ERROR, "%s", self->problem);
    if (is_finished(self))
        write_closing(self, &page);
    else
        write_step(self, caption, with_text, &page);
    return page;
}

static void draw(Screen *screen, Canvas *canvas, Rect area) {
    LessonScreen *self = (LessonScreen *)screen;
    bool working = !is_finished(self) && lesson_of(self)->steps.items[self->index].working;
    Caption caption = working ? diagram_caption(self->board.diagram) : (Caption){0};
    Notes page = write_page(self, &caption, true);
    if (self->asking && !is_open(self) && !board_has_room(&self->board, canvas, area, &page)) {
        notes_free(&page); // an answered question gives way to the verdict
        page = write_page(self, &caption, false);
    }

    size_t steps = lesson_of(self)->steps.count;
    char *status =
        is_finished(self) ? text_copy("done") : text_format("step %zu/%zu", self->index + 1, steps);
    layout_header(canvas, rect_inset(rect_row(area, 0), 1, 0), self->loaded->level.name, status);
    Pen pen = board_draw(&self->board, canvas, area, &page, &caption.ledger);
    if (self->asking)
        question_draw(&self->question, &pen);
    pen_finish(&pen);
    free(status);
    notes_free(&page);
    caption_free(&caption);
}

static void set_problem(LessonScreen *self, char *problem) {
    free(self->problem);
    self->problem = problem;
}

// Owns `loaded`.
static void take_level(LessonScreen *self, Loaded *loaded, size_t index) {
    close_step(self);
    if (self->loaded)
        load_free(self->loaded);
    self->loaded = loaded;
    self->watch = watch_start(loaded->path);
    size_t steps = lesson_of(self)->steps.count;
    free(self->right);
    self->right = memory_new(steps, sizeof *self->right);
    set_problem(self, NULL);
    open_step(self, index < steps ? index : steps - 1);
}

static void go_on(void *screen, const Input *input) {
    (void)input;
    LessonScreen *self = screen;
    if (is_finished(self)) {
        const Bundled *next = course_next(self->loaded->bundled);
        if (next)
            take_level(self, load_bundled(next), 0);
        else
            app_close(screen);
        return;
    }
    self->right[self->index] = self->asking && question_was_right(&self->question);
    if (self->index + 1 < lesson_of(self)->steps.count) {
        open_step(self, self->index + 1);
        return;
    }
    self->index++;
    self->asking = false;
    set_problem(self, course_mark_done(self->loaded));
}

static void go_back(void *screen, const Input *input) {
    LessonScreen *self = screen;
    open_step(self, input->key == 'r' || self->index == 0 ? 0 : self->index - 1);
}

static bool can_replay(const void *screen) {
    const Diagram *diagram = ((const LessonScreen *)screen)->board.diagram;
    return diagram->ops->animated && diagram->stage > 0;
}

static void replay(void *screen, const Input *input) {
    (void)input;
    Board *board = &((LessonScreen *)screen)->board;
    board_go_to(board, board->diagram->stage);
}

static void open_diagram(void *screen, const Input *input) {
    (void)input;
    LessonScreen *self = screen;
    app_push(self->screen.app, single_diagram_screen(self->sim, self->bounce.ball,
                                                     self->bounced ? &self->bounce : NULL));
}

static void open_editor(void *screen, const Input *input) {
    (void)input;
    LessonScreen *self = screen;
    app_push(self->screen.app, editor_screen_for(self->loaded));
}

static void add_keys(Screen *screen, Keys *keys) {
    static const Binding bindings[] = {
        {{INPUT_ENTER}, "enter", "go on", "The next step", .run = go_on},
        {{INPUT_BACKSPACE}, "bksp", "previous", "The step before", .run = go_back},
        {{' '}, "space", "again", "Run the picture again", .run = replay, .applies = can_replay},
        {{'d'}, "d", NULL, "The diagram of this step's bounce", .run = open_diagram},
        {{'r'}, "r", NULL, "Start the lesson again", .run = go_back},
        {{'e'}, "e", NULL, "Edit this lesson", .run = open_editor},
    };
    LessonScreen *self = (LessonScreen *)screen;
    if (is_open(self))
        question_keys(&self->question, keys);
    keys_add(keys, "Lesson", bindings, COUNT_OF(bindings), self);
    board_keys(&self->board, keys, !is_open(self));
}

static bool take_mouse(Screen *screen, const Input *input) {
    LessonScreen *self = (LessonScreen *)screen;
    return self->asking && question_mouse(&self->question, input);
}

// A teacher who saves the file sees the same step again, as it now reads.
static void reload(LessonScreen *self) {
    Loaded *loaded = load_level(self->loaded->path);
    if (!loaded->world) {
        set_problem(self, load_headline(loaded));
        load_free(loaded);
    } else if (loaded->level.kind != LEVEL_LESSON) {
        app_push(self->screen.app, play_screen(loaded, true));
        app_close(&self->screen);
    } else {
        Watch watch = self->watch; // a save since the reading began must still be noticed
        take_level(self, loaded, self->index);
        self->watch.seen = watch.seen;
    }
}

static Pace tick(Screen *screen, double seconds) {
    LessonScreen *self = (LessonScreen *)screen;
    if (!watch_changed(&self->watch))
        return board_tick(&self->board, seconds);
    reload(self);
    return PACE_CHANGED;
}

static void free_lesson(Screen *screen) {
    LessonScreen *self = (LessonScreen *)screen;
    close_step(self);
    load_free(self->loaded);
    free(self->right);
    free(self->problem);
    free(self);
}

Screen *lesson_screen(Loaded *loaded, bool paused) {
    (void)paused; // a lesson always waits for the student
    static const ScreenOps ops = {draw, add_keys, take_mouse, tick, .free = free_lesson};
    LessonScreen *self = memory_new(1, sizeof *self);
    self->screen.ops = &ops;
    take_level(self, loaded, 0);
    return &self->screen;
}
