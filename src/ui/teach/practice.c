// Problem after problem. One that needed help is followed by another like it.
#include <string.h>

#include "draw/teach/problem_diagram.h"
#include "progress/coach.h"
#include "progress/journal.h"
#include "ui/panel.h"
#include "ui/teach/question.h"
#include "ui/teach/teach.h"

typedef struct {
    Screen screen;
    Topic topic;           // or TOPICS for any
    Difficulty difficulty; // or DIFFICULTIES for the coach's
    Random random;
    Coach coach;
    Seen seen;
    int done, first_time;
    char *notice; // why progress is not saved, or NULL

    Problem problem;
    int number; // what the journal calls it
    Outcome outcome;
    bool again; // it is like the last
    Board board;
    Question question;
    // For the diagram, once that has been opened.
    Loaded *loaded;
    Sim *sim;
} PracticeScreen;

static void record(void *screen, Act act, Mistake mistake) {
    PracticeScreen *self = screen;
    QuestionId id = {SUBJECT_TOPIC, topic_names[self->problem.recipe->topic], self->number};
    self->outcome = outcome_after(self->outcome, act);
    free(self->notice);
    self->notice = journal_add(id, act, mistake_name(mistake));
}

static void close_problem(PracticeScreen *self) {
    board_set(&self->board, NULL);
    question_free(&self->question);
    problem_free(&self->problem);
    sim_free(self->sim);
    load_free(self->loaded);
    self->sim = NULL;
    self->loaded = NULL;
}

static const Recipe *choose_recipe(PracticeScreen *self) {
    Topic topic = self->topic == TOPICS ? coach_choose(&self->coach, &self->random) : self->topic;
    Difficulty difficulty =
        self->difficulty == DIFFICULTIES ? self->coach.topics[topic].difficulty : self->difficulty;
    return recipe_for(topic, difficulty, random_bits(&self->random));
}

static void pose(PracticeScreen *self, const Recipe *recipe) {
    close_problem(self);
    while (!problem_make(&self->problem, recipe, &self->random, &self->seen))
        seen_free(&self->seen); // they have all been done, so they may come again
    self->number = (int)(random_bits(&(Random){seed_from_clock()}) >> 33);
    self->outcome = OUTCOME_NONE;
    board_set(&self->board, problem_diagram(&self->problem));
    self->question =
        (Question){.board = &self->board,
                   .reveal = 1,
                   .ask = {{.facts = &self->problem.facts}, quantity_name(recipe->ask), true},
                   .report = record,
                   .listener = self};
}

static void go_on(void *screen, const Input *input) {
    (void)input;
    PracticeScreen *self = screen;
    const Recipe *last = self->problem.recipe;
    coach_record(&self->coach, last->topic, self->outcome);
    self->done++;
    self->first_time += self->outcome == OUTCOME_FIRST;
    // Only once in a row, so that no one is held at a problem that is beyond them.
    self->again = self->outcome != OUTCOME_FIRST && !self->again;
    pose(self, self->again ? last : choose_recipe(self));
}

static void open_diagram(void *screen, const Input *input) {
    (void)input;
    PracticeScreen *self = screen;
    const Event *bounce = &self->problem.facts.bounce.event;
    if (!self->question.answered)
        record(self, ACT_HELP, MISTAKE_NONE);
    if (!self->loaded) {
        self->loaded = load_text("problem", self->problem.level, strlen(self->problem.level));
        self->sim = sim_new(self->loaded->world);
    }
    app_push(self->screen.app, single_diagram_screen(self->sim, bounce->ball, bounce));
}

static void add_keys(Screen *screen, Keys *keys) {
    static const Binding bindings[] = {
        {{INPUT_ENTER}, "enter", "go on", "The next problem", .run = go_on, .once = true},
        {{'d'}, "d", NULL, "The bounce's diagram; it counts as help", .run = open_diagram},
    };
    PracticeScreen *self = (PracticeScreen *)screen;
    if (!self->question.answered)
        question_keys(&self->question, keys);
    keys_add(keys, "Practice", bindings, COUNT_OF(bindings), self);
    board_keys(&self->board, keys, false);
}

static void draw(Screen *screen, Canvas *canvas, Rect area) {
    PracticeScreen *self = (PracticeScreen *)screen;
    const Recipe *recipe = self->problem.recipe;
    char *title = text_format("Practice: %s, %s", topic_names[recipe->topic],
                              difficulty_names[recipe->difficulty]);
    char *status = self->done
                       ? text_format("%d of %d right first time", self->first_time, self->done)
                       : text_copy("");
    layout_header(canvas, rect_inset(rect_row(area, 0), 1, 0), title, status);

    Caption caption = diagram_caption(self->board.diagram);
    Notes page = {0};
    if (self->notice)
        notes_add(&page, INK_ERROR, "%s", self->notice);
    if (!self->question.answered || self->question.right)
        notes_add(&page, INK_TEXT, "%s%s", self->again ? "Another like it. " : "",
                  self->problem.text);
    question_write(&self->question, &page);
    if (!self->question.right)
        notes_append(&page, &caption.working);
    Pen pen = board_draw(&self->board, canvas, area, &page, &(Notes){0});
    question_draw(&self->question, &pen);
    pen_finish(&pen);
    notes_free(&page);
    caption_free(&caption);
    free(title);
    free(status);
}

static void free_practice(Screen *screen) {
    PracticeScreen *self = (PracticeScreen *)screen;
    close_problem(self);
    seen_free(&self->seen);
    free(self->notice);
    free(self);
}

Screen *practice_screen(Topic topic, Difficulty difficulty, uint64_t seed) {
    static const ScreenOps ops = {draw, add_keys, .free = free_practice};
    PracticeScreen *self = memory_new(1, sizeof *self);
    *self = (PracticeScreen){{.ops = &ops}, topic, difficulty, .random = {seed}};
    Transcript transcript = {0};
    self->notice = journal_read(&transcript);
    self->coach = coach_start(&transcript);
    transcript_free(&transcript);
    pose(self, choose_recipe(self));
    return &self->screen;
}
