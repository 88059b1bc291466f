// A lesson: step after step, and a record of how its questions went.
#include "base/watch.h"
#include "check/variant.h"
#include "progress/journal.h"
#include "ui/panel.h"
#include "ui/teach/lesson_step.h"
#include "ui/teach/teach.h"

typedef struct {
    Screen screen;
    const Syllabus *course; // or NULL
    uint64_t seed;
    Loaded *loaded;
    Loaded *variant; // with the numbers that were drawn; NULL if it draws none
    Loaded *next;    // once it is over, the lesson after it; or NULL
    Watch watch;
    Survey survey;
    size_t index;      // of the step; one past the last is the closing page
    Outcome *outcomes; // of each step, in this sitting
    char *problem;     // with the file, or with saving progress; or NULL
    OpenStep open;
} LessonScreen;

static const Lesson *lesson_of(const LessonScreen *self) {
    return &world_level(self->survey.world)->lesson;
}

static bool is_over(const LessonScreen *self) {
    return self->index == lesson_of(self)->steps.count;
}

static void set_problem(LessonScreen *self, char *problem) {
    if (problem) {
        free(self->problem);
        self->problem = problem;
    }
}

// What --set has changed is no longer the lesson of that name.
static bool is_recorded(const LessonScreen *self) {
    return self->loaded->settings.count == 0;
}

static void note(LessonScreen *self, size_t index, Act act, Mistake mistake) {
    QuestionId id = {SUBJECT_LESSON, journal_lesson_name(self->loaded), (int)index + 1};
    self->outcomes[index] = outcome_after(self->outcomes[index], act);
    if (is_recorded(self))
        set_problem(self, journal_add(id, act, mistake_name(mistake)));
}

static void on_answer(void *screen, Act act, Mistake mistake) {
    note(screen, ((LessonScreen *)screen)->index, act, mistake);
}

static void go_to(LessonScreen *self, size_t index) {
    self->index = index;
    step_open(&self->open, &lesson_of(self)->steps.items[index], &self->survey);
    self->open.question.report = on_answer;
    self->open.question.listener = self;
}

static size_t count_outcome(const LessonScreen *self, Outcome outcome) {
    size_t count = 0;
    for (size_t i = 0; i < lesson_of(self)->steps.count; i++)
        count += self->outcomes[i] == outcome;
    return count;
}

static void write_closing(const LessonScreen *self, Notes *page) {
    static const char *const words[OUTCOMES] = {"", "right first time", "right after help",
                                                "missed", "skipped"};
    bool skipped = count_outcome(self, OUTCOME_SKIPPED) > 0;
    notes_add(page, skipped ? INK_WARNING : INK_GOOD, "%s",
              skipped ? "Not finished yet: a lesson is done when you have tried every question."
                      : "Lesson complete.");
    notes_gap(page);
    for (Outcome outcome = OUTCOME_FIRST; outcome < OUTCOMES; outcome++)
        if (count_outcome(self, outcome) > 0)
            notes_add(page, INK_TEXT, "%2zu %s", count_outcome(self, outcome), words[outcome]);
    notes_gap(page);
    notes_add(page, INK_TEXT, "Enter %s; r %s.",
              self->next ? "opens the next lesson" : "leaves the lesson",
              skipped ? "goes back to what you skipped" : "starts this one again");
}

static void draw(Screen *screen, Canvas *canvas, Rect area) {
    LessonScreen *self = (LessonScreen *)screen;
    Notes lead = {0};
    if (self->problem)
        notes_add(&lead, INK_ERROR, "%s", self->problem);
    if (is_over(self))
        write_closing(self, &lead);
    size_t steps = lesson_of(self)->steps.count;
    char *status =
        is_over(self) ? text_copy("end") : text_format("step %zu/%zu", self->index + 1, steps);
    layout_header(canvas, rect_inset(rect_row(area, 0), 1, 0), self->loaded->level.name, status);
    step_draw(&self->open, canvas, area, &lead, is_over(self));
    free(status);
    notes_free(&lead);
}

static void close_level(LessonScreen *self) {
    step_close(&self->open);
    survey_free(&self->survey);
    load_free(self->variant);
    free(self->outcomes);
    free(self->problem);
    self->problem = NULL;
}

// Picks the lesson's random numbers, and starts it at a step.
static void begin(LessonScreen *self, size_t index) {
    close_level(self);
    bool drawn = self->loaded->level.lesson.numbers.count > 0;
    uint64_t seed = self->seed == SEED_FRESH ? seed_from_clock() : self->seed;
    self->variant = drawn ? variant_draw(self->loaded, seed) : NULL;
    if (drawn && !self->variant)
        set_problem(
            self,
            text_copy("No draw of this lesson's numbers works, so these are the file's own."));
    self->survey = (Survey){.world = (self->variant ? self->variant : self->loaded)->world};
    size_t steps = lesson_of(self)->steps.count;
    self->outcomes = memory_new(steps, sizeof *self->outcomes);
    go_to(self, index < steps ? index : steps - 1);
}

// Owns `loaded`.
static void take_level(LessonScreen *self, Loaded *loaded, size_t index) {
    Loaded *last = self->loaded;
    self->loaded = loaded;
    self->watch = watch_start(loaded->path);
    begin(self, index);
    load_free(last);
}

static void finish(LessonScreen *self) {
    self->index++;
    self->open.asking = false;
    if (count_outcome(self, OUTCOME_SKIPPED) == 0 && is_recorded(self))
        set_problem(self, journal_finish(self->loaded));
    load_free(self->next);
    self->next = syllabus_next(self->course, self->loaded);
    if (self->next && (!self->next->world || self->next->level.kind != LEVEL_LESSON)) {
        set_problem(self, load_headline(self->next));
        load_free(self->next);
        self->next = NULL;
    }
}

static void go_on(void *screen, const Input *input) {
    (void)input;
    LessonScreen *self = screen;
    if (is_over(self) && self->next) {
        take_level(self, self->next, 0);
        self->next = NULL;
    } else if (is_over(self)) {
        app_close(screen);
    } else if (self->index + 1 < lesson_of(self)->steps.count) {
        go_to(self, self->index + 1);
    } else {
        finish(self);
    }
}

static void go_back(void *screen, const Input *input) {
    (void)input;
    LessonScreen *self = screen;
    if (self->index > 0)
        go_to(self, self->index - 1);
}

static bool is_varied(const void *screen) {
    return ((const LessonScreen *)screen)->open.board.diagram->varied;
}

static void restore(void *screen, const Input *input) {
    (void)input;
    step_restore(&((LessonScreen *)screen)->open);
}

static void restart(void *screen, const Input *input) {
    (void)input;
    LessonScreen *self = screen;
    size_t index = 0;
    while (is_over(self) && index < self->index && self->outcomes[index] != OUTCOME_SKIPPED)
        index++;
    if (is_over(self) && index < self->index)
        go_to(self, index);
    else
        begin(self, 0);
}

static bool can_replay(const void *screen) {
    const Diagram *diagram = ((const LessonScreen *)screen)->open.board.diagram;
    return diagram->ops->animated && diagram->stage > 0;
}

static void replay(void *screen, const Input *input) {
    (void)input;
    Board *board = &((LessonScreen *)screen)->open.board;
    board_go_to(board, board->diagram->stage);
}

// The diagram holds the answers to all that is still to be asked about its bounce.
static void open_diagram(void *screen, const Input *input) {
    (void)input;
    LessonScreen *self = screen;
    const OpenStep *open = &self->open;
    for (size_t i = self->index; i < lesson_of(self)->steps.count; i++) {
        const LessonStep *step = &lesson_of(self)->steps.items[i];
        bool told = i == self->index ? step_awaits_answer(open)
                                     : step->ask && step->bounce == open->step->bounce;
        if (told && self->outcomes[i] == OUTCOME_NONE)
            note(self, i, ACT_HELP, MISTAKE_NONE);
    }
    app_push(self->screen.app, single_diagram_screen(open->sim, open->bounce.ball,
                                                     open->bounced ? &open->bounce : NULL));
}

static void open_editor(void *screen, const Input *input) {
    (void)input;
    LessonScreen *self = screen;
    app_push(self->screen.app, editor_screen_for(self->loaded));
}

static void add_keys(Screen *screen, Keys *keys) {
    static const Binding bindings[] = {
        {{INPUT_ENTER}, "enter", "go on", "The next step", .run = go_on, .once = true},
        {{INPUT_BACKSPACE}, "bksp", "previous", "The step before", .run = go_back},
        {{INPUT_BACK_TAB}, "shift-tab", NULL, "The same, from a question", .run = go_back},
        {{' '}, "space", "again", "Run the picture again", .run = replay, .applies = can_replay},
        {{'d'}, "d", NULL, "This bounce's diagram; it counts as help", .run = open_diagram},
        {{INPUT_ESCAPE, 'r'},
         "esc",
         "undo",
         "Undo a what-if",
         .run = restore,
         .applies = is_varied},
        {{'r'}, "r", NULL, "Start the lesson again", .run = restart},
        {{'e'}, "e", NULL, "Edit this lesson", .run = open_editor},
    };
    LessonScreen *self = (LessonScreen *)screen;
    bool asking = step_awaits_answer(&self->open);
    if (asking)
        question_keys(&self->open.question, keys);
    keys_add(keys, "Lesson", bindings, COUNT_OF(bindings), self);
    board_keys(&self->open.board, keys, !asking && !is_over(self));
}

static bool take_mouse(Screen *screen, const Input *input) {
    OpenStep *open = &((LessonScreen *)screen)->open;
    return open->asking && question_mouse(&open->question, input);
}

// A teacher who saves the file sees the same step again, as it now reads.
static void reload(LessonScreen *self) {
    Loaded *loaded = load_again(self->loaded);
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
        return board_tick(&self->open.board, seconds);
    reload(self);
    return PACE_CHANGED;
}

static void free_lesson(Screen *screen) {
    LessonScreen *self = (LessonScreen *)screen;
    close_level(self);
    load_free(self->loaded);
    load_free(self->next);
    free(self);
}

Screen *course_lesson_screen(Loaded *loaded, const Syllabus *course, uint64_t seed) {
    static const ScreenOps ops = {draw, add_keys, take_mouse, tick, .free = free_lesson};
    LessonScreen *self = memory_new(1, sizeof *self);
    self->screen.ops = &ops;
    self->course = course;
    self->seed = seed;
    take_level(self, loaded, 0);
    return &self->screen;
}

Screen *lesson_screen(Loaded *loaded, bool paused) {
    (void)paused; // a lesson always waits for the student
    return course_lesson_screen(loaded, NULL, SEED_FRESH);
}
