// The diagram screen: the plates of one bounce.
#include "ui/table.h"
#include "ui/teach/question.h"
#include "ui/teach/teach.h"

typedef struct {
    Screen screen;
    const Sim *sim;
    int ball;
    Event bounce;
    bool bounced;

    TableView *table; // the level in play beneath it, or NULL

    // Only when it walks through a level by itself; `sim` is then `lead_in`.
    Loaded *loaded;
    Sim *lead_in;
    uint64_t number;

    Show show;
    Board board;
    Question question;
    bool asking;
} Diagram;

// The keys that choose a plate, by Show.
static const char SHOW_KEYS[] = " dwucm";

static void open_plate(Diagram *self, Show show) {
    self->show = show;
    self->asking = false;
    board_set(&self->board,
              plate_open(show, self->sim, self->ball, self->bounced ? &self->bounce : NULL));
    board_go_to(&self->board, show == SHOW_HIT ? 0 : 1);
}

// `bounce` is NULL if the ball has had none.
static void look_at(Diagram *self, const Sim *sim, int ball, const Event *bounce, Show show) {
    self->sim = sim;
    self->ball = ball;
    self->bounced = bounce != NULL;
    if (bounce)
        self->bounce = *bounce;
    open_plate(self, show);
}

static bool go_to_bounce(Diagram *self, uint64_t number) {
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
    const Diagram *diagram = self;
    return diagram->asking && !diagram->question.answered;
}

static void draw_header(const Diagram *self, Canvas *canvas, Rect area) {
    static const char *const names[] = {"",         "reflection",   "where it hits",
                                        "unfolded", "naive method", "mesh"};
    const Plate *plate = self->board.plate;
    Text status = {0};
    if (self->loaded)
        text_add(&status, "bounce %llu   ", (unsigned long long)self->number);
    else if (self->table && self->bounced && self->show == SHOW_DIAGRAM)
        text_add(&status, "at %s s   ", neat(self->bounce.time).text);
    if (self->show == SHOW_DIAGRAM && self->bounced && self->bounce.kind == EVENT_COLLISION)
        text_add(&status, "ball %d off %d   ", self->bounce.ball, self->bounce.other);
    text_add(&status, "%s", names[self->show]);
    if (plate->stages > 0)
        text_add(&status, "   stage %d/%d", plate->stage, plate->stages);
    layout_header(canvas, rect_inset(rect_row(area, 0), 1, 0),
                  world_level(sim_world(self->sim))->name, status.items);
    array_free(&status);
}

static void draw(Screen *screen, Canvas *canvas, Rect area) {
    Diagram *self = (Diagram *)screen;
    Caption caption = plate_caption(self->board.plate);
    Notes page = {0};
    if (self->asking && self->question.answered) {
        question_write(&self->question, &page);
        notes_append(&page, &caption.working);
    } else {
        page = caption_page(&caption, self->board.plate);
        if (self->asking)
            question_write(&self->question, &page);
    }
    draw_header(self, canvas, area);
    Pen pen = board_draw(&self->board, canvas, area, &page, &caption.ledger);
    if (self->asking)
        question_draw(&self->question, &pen);
    pen_finish(&pen);
    notes_free(&page);
    caption_free(&caption);
}

static void step_bounce(void *self, const Input *input) {
    Diagram *diagram = self;
    TableView *table = diagram->table;
    const Plate *plate = diagram->board.plate;
    // n and p keep the stage, so that bounces can be compared; Enter starts the next one afresh.
    int stage = input->key == INPUT_ENTER || plate->stages == 0 ? 1 : plate->stage;
    bool back = input->key == 'p';
    if (table) {
        board_set(&diagram->board, NULL); // its simulation is about to change
        table_step_bounce(table, back);
        look_at(diagram, table_sim(table), table->ball, table_bounce(table), diagram->show);
    } else if (!go_to_bounce(diagram, back ? diagram->number - 1 : diagram->number + 1)) {
        app_say(diagram->screen.app, INK_WARNING, "This is the %s bounce.",
                back ? "first" : "last");
        return;
    }
    board_go_to(&diagram->board, stage);
}

static void step_stage(void *self, const Input *input) {
    Diagram *diagram = self;
    const Plate *plate = diagram->board.plate;
    int stage = input->key == INPUT_ENTER       ? plate->stage + 1
                : input->key == INPUT_BACKSPACE ? plate->stage - 1
                : input->key == INPUT_END       ? plate->stages
                                                : input->key - '0';
    if (diagram->asking && input->key == INPUT_ENTER)
        stage = 1; // after a guess, the working from the top
    diagram->asking = false;
    if (input->key != INPUT_ENTER || stage <= plate->stages)
        board_go_to(&diagram->board, stage);
    else if (diagram->loaded)
        step_bounce(self, input);
    else
        app_say(diagram->screen.app, INK_DIM,
                "That is the last stage. Tab shows another view; q goes back.");
}

static void choose_plate(void *self, const Input *input) {
    Diagram *diagram = self;
    Show show = diagram->show;
    if (input->key == INPUT_TAB)
        show = show == SHOW_MESH ? SHOW_DIAGRAM : show + 1;
    else if (input->key == INPUT_BACK_TAB)
        show = show == SHOW_DIAGRAM ? SHOW_MESH : show - 1;
    for (Show keyed = SHOW_DIAGRAM; keyed <= SHOW_MESH; keyed++)
        if (input->key == SHOW_KEYS[keyed])
            show = keyed;
    open_plate(diagram, show);
}

static void restart(void *self, const Input *input) {
    (void)input;
    Diagram *diagram = self;
    int stage = diagram->board.plate->stage;
    open_plate(diagram, diagram->show);
    board_go_to(&diagram->board, stage);
}

static bool can_guess(const void *self) {
    return reflection_plate_bounce(((const Diagram *)self)->board.plate) != NULL;
}

static void guess(void *self, const Input *input) {
    (void)input;
    Diagram *diagram = self;
    const Plate *plate = diagram->board.plate;
    diagram->question = (Question){.board = &diagram->board,
                                   .reveal = plate->stages,
                                   .facts = {.bounce = *reflection_plate_bounce(plate)},
                                   .quantity = QUANTITY_OUTGOING};
    diagram->asking = true;
    board_go_to(&diagram->board, 0);
}

static bool can_step(const void *self) {
    const Diagram *diagram = self;
    return diagram->loaded || diagram->table;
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
    };
    static const Binding views[] = {
        {{INPUT_TAB, INPUT_BACK_TAB}, "tab", "view", "The next view", .run = choose_plate},
        {{'d'}, "d", NULL, "The reflection", .run = choose_plate},
        {{'w'}, "w", NULL, "Where does it hit?", .run = choose_plate},
        {{'u'}, "u", NULL, "The room unfolded", .run = choose_plate},
        {{'c'}, "c", NULL, "Compare with the naive method", .run = choose_plate},
        {{'m'}, "m", NULL, "The mesh and its empty circles", .run = choose_plate},
    };
    Diagram *self = (Diagram *)screen;
    if (is_guessing(self))
        question_keys(&self->question, keys);
    else
        keys_add(keys, "Diagram", stages, COUNT_OF(stages), self);
    board_keys(&self->board, keys, !self->asking);
    keys_add(keys, "Views", views, COUNT_OF(views), self);
}

static bool take_mouse(Screen *screen, const Input *input) {
    Diagram *self = (Diagram *)screen;
    return self->asking && question_mouse(&self->question, input);
}

static Pace tick(Screen *screen, double seconds) {
    return board_tick(&((Diagram *)screen)->board, seconds);
}

static void back(Screen *screen) {
    Diagram *self = (Diagram *)screen;
    if (!is_guessing(self)) {
        app_close(screen);
        return;
    }
    self->asking = false;
    board_go_to(&self->board, 1);
}

static void free_diagram(Screen *screen) {
    Diagram *self = (Diagram *)screen;
    board_set(&self->board, NULL);
    sim_free(self->lead_in);
    if (self->loaded)
        load_free(self->loaded);
    free(self);
}

static Diagram *diagram_new(void) {
    static const ScreenOps ops = {draw, add_keys, take_mouse, tick, back, .free = free_diagram};
    Diagram *self = memory_new(1, sizeof *self);
    self->screen.ops = &ops;
    self->show = SHOW_DIAGRAM;
    return self;
}

Screen *single_diagram_screen(const Sim *sim, int ball, const Event *bounce) {
    Diagram *self = diagram_new();
    look_at(self, sim, ball, bounce, bounce ? SHOW_DIAGRAM : SHOW_HIT);
    return &self->screen;
}

Screen *diagram_screen(TableView *table) {
    Screen *screen = single_diagram_screen(table_sim(table), table->ball, table_bounce(table));
    ((Diagram *)screen)->table = table;
    return screen;
}

Screen *bounces_screen(Loaded *loaded) {
    Diagram *self = diagram_new();
    self->loaded = loaded;
    if (go_to_bounce(self, 1))
        return &self->screen;
    free_diagram(&self->screen);
    return NULL;
}
