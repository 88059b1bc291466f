#include "ui/teach/lesson_step.h"

#include "draw/teach/mark.h"

static const double LONGEST_RUN = 60; // seconds
static const double MOST_WIDENING = 2.5;

void step_close(OpenStep *self) {
    board_set(&self->board, NULL);
    sim_free(self->sim);
    notes_free(&self->text);
    notes_free(&self->choices);
    notes_free(&self->explanation);
    question_free(&self->question);
    free(self->hint);
    *self = (OpenStep){0};
}

static void add_prose(OpenStep *self, Notes *notes, const char *lead, const char *text) {
    char *filled = context_fill(&self->context, text, &self->incomplete);
    notes_add(notes, INK_TEXT, "%s%s", lead, filled);
    free(filled);
}

static void pose(OpenStep *self) {
    const LessonStep *step = self->step;
    self->asking = lesson_step_asks(step);
    if (step->ask && !value_is_known(context_value(&self->context, step->ask))) {
        self->asking = false;
        self->incomplete = true;
    }
    for (size_t i = 0; i < step->choices.count; i++)
        add_prose(self, &self->choices, (char[]){(char)('1' + i), ')', ' ', '\0'},
                  step->choices.items[i]);
    if (step->explain)
        add_prose(self, &self->explanation, "", step->explain);
    if (step->hint)
        self->hint = context_fill(&self->context, step->hint, &self->incomplete);
    self->question = (Question){
        .board = &self->board,
        .reveal = step->reveal == STAGE_UNSET ? self->board.diagram->stages : step->reveal,
        .ask = {self->context, step->ask, step->working},
        .choices = (int)step->choices.count,
        .right_choice = step->answer,
        .right_words = step->choices.count > 0 ? self->choices.items[step->answer - 1].text : NULL,
        .hint = self->hint,
        .aiming = true};
}

static void open_diagram(OpenStep *self) {
    const LessonStep *step = self->step;
    Run run = {step->time > 0 ? step->time : LONGEST_RUN,
               step->time > 0 ? UINT64_MAX : (uint64_t)step->bounce + 1, .labelled = true};
    board_set(&self->board, step->show == SHOW_LEVEL
                                ? level_diagram(sim_world(self->sim), run)
                                : diagram_open(step->show, self->sim, self->bounce.ball,
                                               self->bounced ? &self->bounce : NULL));
}

void step_restore(OpenStep *self) {
    int stage = self->board.diagram->stage;
    open_diagram(self);
    diagram_go_to(self->board.diagram, stage);
}

void step_open(OpenStep *self, const LessonStep *step, Survey *survey) {
    step_close(self);
    self->step = step;
    self->context = survey_context(survey, step->bounce);
    self->sim = bounce_lead_in(survey->world, (uint64_t)step->bounce, &self->bounce);
    self->bounced = self->sim != NULL;
    self->incomplete = !self->bounced && (step->bounce > 1 || step->show == SHOW_DIAGRAM);
    if (!self->bounced) {
        self->sim = sim_new(survey->world);
        self->bounce.ball = 0;
    }
    open_diagram(self);
    add_prose(self, &self->text, "", step->text);
    pose(self);
    int usual = self->asking ? 0 : self->board.diagram->stages;
    board_go_to(&self->board, step->stage == STAGE_UNSET ? usual : step->stage);
}

static void write_step(const OpenStep *self, const Caption *caption, bool with_text, Notes *page) {
    if (with_text)
        notes_append(page, &self->text);
    if (step_awaits_answer(self))
        notes_append(page, &self->choices);
    if (self->asking)
        question_write(&self->question, page);
    if (!step_awaits_answer(self)) {
        notes_append(page, &self->explanation);
        if (self->step->working)
            notes_append(page, &caption->working);
    }
    if (self->incomplete)
        notes_add(page, INK_ERROR,
                  "This step names a bounce or quantity that the level never has.");
}

// The lesson's words are about the real bounce, so a what-if shows the diagram's own caption.
static void write_what_if(const OpenStep *self, const Caption *caption, Notes *page) {
    Notes own = caption_page(caption, self->board.diagram);
    notes_append(page, &own);
    notes_gap(page);
    notes_add(page, INK_DIM, "Esc returns to the lesson's own.");
    notes_free(&own);
}

static Notes write_page(const OpenStep *self, const Caption *caption, const Notes *lead,
                        bool with_text) {
    Notes page = {0};
    notes_append(&page, lead);
    if (self->board.diagram->varied)
        write_what_if(self, caption, &page);
    else
        write_step(self, caption, with_text, &page);
    return page;
}

static bool shows_mark(const OpenStep *self, const LessonMark *mark) {
    return !self->board.diagram->varied && !(mark->after && step_awaits_answer(self));
}

// A mark that would shrink the picture too far is left to run off its edge.
static Box marked_bounds(const OpenStep *self) {
    const Diagram *diagram = self->board.diagram;
    Box own = diagram->ops->bounds(diagram), marked = box_empty();
    for (size_t i = 0; i < self->step->marks.count; i++) {
        Box mark = mark_bounds(diagram, &self->step->marks.items[i], &self->context);
        if (box_diagonal(box_union(own, mark)) < MOST_WIDENING * box_diagonal(own))
            marked = box_union(marked, mark);
    }
    return marked;
}

void step_draw(OpenStep *self, Canvas *canvas, Rect area, const Notes *lead, bool alone) {
    const LessonStep *step = self->step;
    Diagram *diagram = self->board.diagram;
    diagram->to_scale = self->asking || step->marks.count > 0;
    self->board.marked = marked_bounds(self);

    Caption caption = diagram_caption(diagram);
    Notes page = write_page(self, &caption, lead, true);
    if (self->question.answered && !board_has_room(&self->board, canvas, area, &page)) {
        notes_free(&page); // an answered question gives way to the verdict
        page = write_page(self, &caption, lead, false);
    }
    Pen pen = board_draw(&self->board, canvas, area, alone ? lead : &page,
                         step->working && !alone ? &caption.results : &(Notes){0});
    for (size_t i = 0; i < step->marks.count; i++)
        if (shows_mark(self, &step->marks.items[i]))
            mark_draw(diagram, &pen, &step->marks.items[i], &self->context);
    if (self->asking && !diagram->varied)
        question_draw(&self->question, &pen);
    pen_finish(&pen);
    notes_free(&page);
    caption_free(&caption);
}
