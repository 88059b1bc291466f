// The diagram screen: the diagrams of one bounce.
#include "ui/play/play.h"
#include "ui/teach/question.h"
#include "ui/teach/teach.h"

typedef struct {
    Screen base;
    const Sim *sim;
    int ball;
    Event bounce;
    bool bounced;

    Play *play; // the level in play beneath it, or NULL

    // Only when it walks through a level by itself; `sim` is then `lead_in`.
    Loaded *loaded;
    Sim *lead_in;
    uint64_t number;

    Show show;
    Board board;
    Question question;
    Facts guessed; // what the question is about
    bool asking;
} DiagramScreen;

// The keys that choose a diagram, by Show.
static const char SHOW_KEYS[] = " dwucm";

static void open_diagram(DiagramScreen *self, Show show) {
    self->show = show;
    self->asking = false;
    board_set(&self->board,
              diagram_open(show, self->sim, self->ball, self->bounced ? &self->bounce : NULL));
    board_go_to(&self->board, show == SHOW_HIT ? 0 : 1);
}

// `bounce` is NULL if the ball has had none.
static void look_at(DiagramScreen *self, const Sim *sim, int ball, const Event *bounce, Show show) {
    self->sim = sim;
    self->ball = ball;
    self->bounced = bounce != NULL;
    if (bounce)
        self->bounce = *bounce;
    open_diagram(self, show);
}

static bool go_to_bounce(DiagramScreen *self, uint64_t number) {
    Event bounce;
    Sim *sim = number > 0 ? bounce_lead_in(self->loaded->world, number, &bounce) : NULL;
    if (!sim)
        return false;
    board_set(&self->board, NULL);
    sim_free(self->lead_in);
    self->lead_in = sim;
    self->number = number;
    look_at(self, sim, bounce.ball, &bounce, self->show);
    return true;
}

static bool is_guessing(const void *self) {
    const DiagramScreen *screen = self;
    return screen->asking && !screen->question.answered;
}

static void draw_header(const DiagramScreen *self, Canvas *canvas, Rect area) {
    static const char *const names[] = {"",         "reflection",   "where it hits",
                                        "unfolded", "naive method", "mesh"};
    const Diagram *diagram = self->board.diagram;
    Text status = {0};
    if (self->loaded)
        text_add(&status, "bounce %llu   ", (unsigned long long)self->number);
    else if (self->play && self->bounced && self->show == SHOW_DIAGRAM)
        text_add(&status, "at %s s   ", neat(self->bounce.time).text);
    if (self->show == SHOW_DIAGRAM && self->bounced && self->bounce.kind == EVENT_COLLISION)
        text_add(&status, "ball %d off %d   ", self->bounce.ball, self->bounce.other);
    text_add(&status, "%s", names[self->show]);
    if (diagram->stages > 0)
        text_add(&status, "   stage %d/%d", diagram->stage, diagram->stages);
    layout_header(canvas, rect_inset(rect_row(area, 0), 1, 0),
                  world_level(sim_world(self->sim))->name, status.items);
    array_free(&status);
}

static void draw(Screen *screen, Canvas *canvas, Rect area) {
    DiagramScreen *self = (DiagramScreen *)screen;
    self->board.diagram->to_scale = self->asking;
    Caption caption = diagram_caption(self->board.diagram);
    Notes page = {0};
    if (self->asking && self->question.answered) {
        question_write(&self->question, &page);
        notes_append(&page, &caption.working);
    } else {
        page = caption_page(&caption, self->board.diagram);
        if (self->asking)
            question_write(&self->question, &page);
    }
    draw_header(self, canvas, area);
    Pen pen = board_draw(&self->board, canvas, area, &page, &caption.results);
    if (self->asking)
        question_draw(&self->question, &pen);
    pen_finish(&pen);
    notes_free(&page);
    caption_free(&caption);
}

static void step_bounce(void *self, const Input *input) {
    DiagramScreen *screen = self;
    Play *play = screen->play;
    const Diagram *diagram = screen->board.diagram;
    // n and p keep the stage, so that bounces can be compared; Enter starts the next one afresh.
    int stage = input->key == INPUT_ENTER || diagram->stages == 0 ? 1 : diagram->stage;
    bool back = input->key == 'p';
    if (play) {
        board_set(&screen->board, NULL); // its simulation is about to change
        play_step_bounce(play, back);
        look_at(screen, play_sim(play), play->ball, play_bounce(play), screen->show);
    } else if (!go_to_bounce(screen, back ? screen->number - 1 : screen->number + 1)) {
        app_say(screen->base.app, INK_WARNING, "This is the %s bounce.", back ? "first" : "last");
        return;
    }
    board_go_to(&screen->board, stage);
}

static void step_stage(void *self, const Input *input) {
    DiagramScreen *screen = self;
    const Diagram *diagram = screen->board.diagram;
    int stage = input->key == INPUT_ENTER       ? diagram->stage + 1
                : input->key == INPUT_BACKSPACE ? diagram->stage - 1
                : input->key == INPUT_END       ? diagram->stages
                                                : input->key - '0';
    if (screen->asking && input->key == INPUT_ENTER)
        stage = 1; // after a guess, the working from the top
    screen->asking = false;
    if (input->key != INPUT_ENTER || stage <= diagram->stages)
        board_go_to(&screen->board, stage);
    else if (screen->loaded)
        step_bounce(self, input);
    else
        app_say(screen->base.app, INK_DIM,
                "That is the last stage. Tab shows another view; q goes back.");
}

static void choose_diagram(void *self, const Input *input) {
    DiagramScreen *screen = self;
    Show show = screen->show;
    if (input->key == INPUT_TAB)
        show = show == SHOW_MESH ? SHOW_DIAGRAM : show + 1;
    else if (input->key == INPUT_BACK_TAB)
        show = show == SHOW_DIAGRAM ? SHOW_MESH : show - 1;
    for (Show keyed = SHOW_DIAGRAM; keyed <= SHOW_MESH; keyed++)
        if (input->key == SHOW_KEYS[keyed])
            show = keyed;
    open_diagram(screen, show);
}

static void restart(void *self, const Input *input) {
    (void)input;
    DiagramScreen *screen = self;
    int stage = screen->board.diagram->stage;
    open_diagram(screen, screen->show);
    board_go_to(&screen->board, stage);
}

static bool can_guess(const void *self) {
    return reflection_diagram_bounce(((const DiagramScreen *)self)->board.diagram) != NULL;
}

static void guess(void *self, const Input *input) {
    (void)input;
    DiagramScreen *screen = self;
    const Diagram *diagram = screen->board.diagram;
    screen->guessed = (Facts){.bounce = *reflection_diagram_bounce(diagram)};
    question_free(&screen->question);
    screen->question = (Question){.board = &screen->board,
                                  .reveal = diagram->stages,
                                  .ask = {{.facts = &screen->guessed}, "outgoing", true},
                                  .aiming = true,
                                  .one_try = true};
    screen->asking = true;
    board_go_to(&screen->board, 0);
}

// Esc takes these away before it leaves.
static bool has_overlay(const void *self) {
    const DiagramScreen *screen = self;
    return screen->asking || screen->board.diagram->varied;
}

static bool can_step(const void *self) {
    const DiagramScreen *screen = self;
    return screen->loaded || screen->play;
}

static void add_keys(Screen *screen, Keys *keys) {
    static const Binding stages[] = {
        {{INPUT_ENTER}, "enter", "next", "Add a stage", .run = step_stage},
        {{INPUT_BACKSPACE}, "bksp", NULL, "Take a stage away", .run = step_stage},
        {{'0', '1', '2', '3', '4', '5', '6', '7', '8', '9'},
         "0-9",
         NULL,
         "Go to that stage",
         .run = step_stage},
        {{INPUT_END}, "end", NULL, "The last stage", .run = step_stage},
        {{'n', 'p'},
         "n/p",
         "bounce",
         "Next, previous bounce",
         .run = step_bounce,
         .applies = can_step},
        {{'g'}, "g", "guess", "Predict the bounce, then see", .run = guess, .applies = can_guess},
        {{'r'}, "r", NULL, "Undo the what-ifs", .run = restart},
        {{INPUT_ESCAPE}, .run = restart, .applies = has_overlay},
    };
    static const Binding views[] = {
        {{INPUT_TAB, INPUT_BACK_TAB}, "tab", "view", "The next view", .run = choose_diagram},
        {{'d'}, "d", NULL, "The reflection", .run = choose_diagram},
        {{'w'}, "w", NULL, "Where does it hit?", .run = choose_diagram},
        {{'u'}, "u", NULL, "The room unfolded", .run = choose_diagram},
        {{'c'}, "c", NULL, "Compare with the naive method", .run = choose_diagram},
        {{'m'}, "m", NULL, "The mesh and its empty circles", .run = choose_diagram},
    };
    DiagramScreen *self = (DiagramScreen *)screen;
    if (is_guessing(self)) {
        question_keys(&self->question, keys);
        board_keys(&self->board, keys, false);
        return;
    }
    keys_add(keys, "Diagram", stages, COUNT_OF(stages), self);
    board_keys(&self->board, keys, !self->asking);
    keys_add(keys, "Views", views, COUNT_OF(views), self);
}

static bool take_mouse(Screen *screen, const Input *input) {
    DiagramScreen *self = (DiagramScreen *)screen;
    return self->asking && question_mouse(&self->question, input);
}

static Pace tick(Screen *screen, double seconds) {
    return board_tick(&((DiagramScreen *)screen)->board, seconds);
}

static void back(Screen *screen) {
    DiagramScreen *self = (DiagramScreen *)screen;
    if (!is_guessing(self)) {
        app_close(screen);
        return;
    }
    self->asking = false;
    board_go_to(&self->board, 1);
}

static void free_screen(Screen *screen) {
    DiagramScreen *self = (DiagramScreen *)screen;
    board_set(&self->board, NULL);
    question_free(&self->question);
    sim_free(self->lead_in);
    if (self->loaded)
        load_free(self->loaded);
    free(self);
}

static DiagramScreen *new_screen(void) {
    static const ScreenOps ops = {draw, add_keys, take_mouse, tick, back, .free = free_screen};
    DiagramScreen *self = memory_new(1, sizeof *self);
    self->base.ops = &ops;
    self->show = SHOW_DIAGRAM;
    return self;
}

Screen *single_diagram_screen(const Sim *sim, int ball, const Event *bounce) {
    DiagramScreen *self = new_screen();
    look_at(self, sim, ball, bounce, bounce ? SHOW_DIAGRAM : SHOW_HIT);
    return &self->base;
}

Screen *whole_diagram_screen(const Sim *sim, const Event *bounce) {
    DiagramScreen *self = (DiagramScreen *)single_diagram_screen(sim, bounce->ball, bounce);
    board_go_to(&self->board, self->board.diagram->stages);
    return &self->base;
}

Screen *diagram_screen(Play *play) {
    Screen *screen = single_diagram_screen(play_sim(play), play->ball, play_bounce(play));
    ((DiagramScreen *)screen)->play = play;
    return screen;
}

Screen *bounces_screen(Loaded *loaded) {
    DiagramScreen *self = new_screen();
    self->loaded = loaded;
    if (go_to_bounce(self, 1))
        return &self->base;
    free_screen(&self->base);
    return NULL;
}
