#include "ui/app.h"

#include "base/clock.h"
#include "base/text.h"
#include "term/terminal.h"
#include "ui/autorepeat.h"
#include "ui/help.h"
#include "ui/prompt.h"

enum { FEWEST_COLUMNS = 20, FEWEST_ROWS = 8 };
static const double FRAME_SECONDS = 1.0 / 60, IDLE_SECONDS = 0.1, LONGEST_TICK = 0.25;
static const double MESSAGE_SECONDS = 4, RESCUE_SECONDS = 2;
// A flood of input is taken in for this long before the screen is drawn again.
static const double INPUT_SECONDS = 0.008;

struct App {
    ARRAY(Screen *) stack, closed;
    Canvas canvas;
    Prompt prompt;
    char *message;
    Ink message_ink;
    double message_end;
    bool stale;   // the terminal does not show the present state
    bool running; // the last tick was PACE_RUNNING
    double ticked_at, next_tick, next_rescue;

    HeldKeys held;
    Input key; // the last that went to a screen
    bool key_confirmed;
    Autorepeat autorepeat; // only where the terminal reports no releases
};

static Screen *top(const App *app) {
    return app->stack.items[app->stack.count - 1];
}

// Time that passes while another screen or program is in front is not the screen's.
static void restart_clock(App *app) {
    app->running = false;
    app->stale = true;
}

void app_push(App *app, Screen *screen) {
    if (!screen)
        return;
    keys_release(&app->held, NULL);
    screen->app = app;
    array_push(&app->stack, screen);
    restart_clock(app);
}

void app_close(Screen *screen) {
    App *app = screen->app;
    size_t kept = 0;
    keys_release(&app->held, NULL);
    for (size_t i = 0; i < app->stack.count; i++)
        if (app->stack.items[i] != screen)
            app->stack.items[kept++] = app->stack.items[i];
    if (kept < app->stack.count)
        array_push(&app->closed, screen);
    app->stack.count = kept;
}

static void free_closed(App *app) {
    while (app->closed.count) {
        Screen *screen = array_pop(&app->closed);
        screen->ops->free(screen);
        restart_clock(app);
        if (!app->closed.count && app->stack.count && top(app)->ops->resume)
            top(app)->ops->resume(top(app));
    }
}

static void clear_message(App *app) {
    app->stale |= app->message != NULL;
    free(app->message);
    app->message = NULL;
}

void app_say(App *app, Ink ink, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *message = text_vformat(format, values);
    va_end(values);
    clear_message(app);
    app->message = message;
    app->message_ink = ink;
    app->message_end = clock_seconds() + MESSAGE_SECONDS;
    app->stale = true;
}

void app_prompt(App *app, const char *question, const char *initial,
                void (*done)(void *self, const char *text), void *self) {
    prompt_clear(&app->prompt);
    app->prompt = (Prompt){.question = text_copy(question), .on_text = done, .self = self};
    prompt_offer(&app->prompt, initial ? initial : "");
    app->stale = true;
}

void app_ask(App *app, const char *question, const char *choices,
             void (*done)(void *self, int choice), void *self) {
    prompt_clear(&app->prompt);
    app->prompt =
        (Prompt){text_copy(question), text_copy(choices), .on_choice = done, .self = self};
    app->stale = true;
}

bool app_is_asking(const App *app) {
    return app->prompt.question != NULL;
}

void app_ring(App *app) {
    (void)app;
    terminal_ring();
}

bool app_reports_releases(const App *app) {
    (void)app;
    return terminal_reports_releases();
}

void app_suspend(App *app) {
    keys_release(&app->held, NULL);
    terminal_suspend();
}

void app_resume(App *app) {
    terminal_resume();
    restart_clock(app);
}

static Keys present_keys(App *app);

static void show_help(void *self, const Input *input) {
    (void)input;
    Keys keys = present_keys(self);
    app_push(self, help_screen(&keys, app_close));
}

static void go_back(void *self, const Input *input) {
    (void)input;
    Screen *screen = top(self);
    (screen->ops->back ? screen->ops->back : app_close)(screen);
}

static bool is_last_screen(const void *self) {
    return ((const App *)self)->stack.count == 1;
}

static void repaint(void *self, const Input *input) {
    (void)input;
    app_suspend(self);
    app_resume(self);
}

static Keys present_keys(App *app) {
    static const Binding everywhere[] = {
        {{'?'}, "?", "help", .run = show_help, .once = true},
        {{'q', INPUT_ESCAPE}, "q", "quit", .run = go_back, .applies = is_last_screen, .once = true},
        {{'q', INPUT_ESCAPE}, "q", "back", .run = go_back, .once = true},
        {{INPUT_CONTROL('l')}, .run = repaint},
        {.label = "q esc", .help = "Go back, or quit"},
    };
    Keys keys = {0};
    if (top(app)->ops->keys)
        top(app)->ops->keys(top(app), &keys);
    keys_add(&keys, NULL, everywhere, COUNT_OF(everywhere), app);
    return keys;
}

static Rect bottom_line(const Canvas *canvas) {
    return rect_inset(rect_row(canvas_area(canvas), canvas->rows - 1), 1, 0);
}

// A click on a hint, or on a choice, is a press of its key.
static Input as_key(App *app, Input input) {
    Rect line = bottom_line(&app->canvas);
    if (input.key != INPUT_MOUSE_LEFT || input.phase != INPUT_PRESS || input.row != line.row)
        return input;
    Keys keys = present_keys(app);
    int key = app->prompt.question ? prompt_choice_at(&app->prompt, line, input.column)
              : app->message       ? INPUT_NONE
                                   : keys_hinted_at(&keys, line, input.column);
    return key == INPUT_NONE ? input : (Input){.key = key};
}

static void take_key(App *app, Input input) {
    Keys keys = present_keys(app);
    app->key = input;
    app->stale |= terminal_reports_releases() ? keys_hold(&keys, &input, &app->held)
                                              : keys_dispatch(&keys, &input);
}

static void take_confirmation(void *self, int choice) {
    App *app = self;
    app->key_confirmed = choice == 'y';
    if (app->key_confirmed)
        take_key(app, app->key);
    app->key_confirmed = false;
}

bool app_confirmed(App *app, const char *question) {
    if (!app->key_confirmed)
        app_ask(app, question, "yn", take_confirmation, app);
    return app->key_confirmed;
}

static void take_input(App *app, const Input *input) {
    Screen *screen = top(app);
    if (input->phase == INPUT_PRESS)
        clear_message(app);
    if (input_is_mouse(input)) {
        if (!app->prompt.question && screen->ops->mouse && screen->ops->mouse(screen, input))
            app->stale = true;
    } else if (input->phase == INPUT_RELEASE) {
        app->stale |= keys_release(&app->held, input);
    } else if (app->prompt.question) {
        if (input->key != INPUT_LEFT_SHIFT && input->key != INPUT_RIGHT_SHIFT)
            prompt_input(&app->prompt, input);
        app->stale = true;
    } else {
        take_key(app, *input);
    }
    free_closed(app);
}

// Acts on the presses that were waiting, if they have turned out to be taps.
static void take_taps(App *app, const Input *next) {
    int taps = autorepeat_taps(&app->autorepeat, next, clock_seconds());
    while (taps-- > 0 && app->stack.count)
        take_input(app, &app->autorepeat.key);
}

// As take_input, but first marks the repeats of a held key if the terminal does not.
static void take_raw_input(App *app, Input input) {
    take_taps(app, &input);
    if (!app->stack.count)
        return;
    AutorepeatVerdict verdict = AUTOREPEAT_PRESS;
    if (!terminal_reports_releases() && !input_is_mouse(&input)) {
        Keys keys = present_keys(app);
        bool once = !app->prompt.question && keys_run_once(&keys, &input);
        verdict = autorepeat_judge(&app->autorepeat, &input, clock_seconds(), once);
    }
    input = as_key(app, input);
    input.phase = verdict == AUTOREPEAT_REPEAT ? INPUT_REPEAT : input.phase;
    if (verdict != AUTOREPEAT_WAIT)
        take_input(app, &input);
}

static bool is_too_small(const Canvas *canvas) {
    return canvas->columns < FEWEST_COLUMNS || canvas->rows < FEWEST_ROWS;
}

static void draw(App *app) {
    Canvas *canvas = &app->canvas;
    terminal_prepare(canvas);
    Rect area = canvas_area(canvas), bottom = bottom_line(canvas);
    if (is_too_small(canvas)) {
        char *notice = text_format("Too small: needs %dx%d", FEWEST_COLUMNS, FEWEST_ROWS);
        canvas_paragraph(canvas, area, INK_WARNING, notice);
        free(notice);
    } else {
        area.rows--;
        top(app)->ops->draw(top(app), canvas, area);
        Keys keys = present_keys(app);
        if (app->prompt.question)
            prompt_draw(&app->prompt, canvas, bottom);
        else if (app->message)
            canvas_text(canvas, bottom, app->message_ink, app->message);
        else
            keys_draw_hints(&keys, canvas, bottom);
    }
    terminal_show(canvas);
    app->stale = false;
}

// Ticks the top screen, and any that takes its place meanwhile.
static void tick(App *app, double now) {
    Screen *ticked = NULL;
    Pace pace = PACE_IDLE;
    while (app->stack.count && top(app) != ticked) {
        ticked = top(app);
        bool counts = app->running && !app->prompt.choices && !is_too_small(&app->canvas);
        double seconds = counts ? lesser(now - app->ticked_at, LONGEST_TICK) : 0;
        pace = ticked->ops->tick ? ticked->ops->tick(ticked, seconds) : PACE_IDLE;
        app->running = pace == PACE_RUNNING;
        app->stale |= pace >= PACE_CHANGED;
        if (app->closed.count || top(app) != ticked) {
            ticked = NULL;
            restart_clock(app);
            free_closed(app);
        }
    }
    // Frames keep to a steady beat, whatever else wakes the loop.
    double period = app->running ? FRAME_SECONDS : pace == PACE_IDLE ? IDLE_SECONDS : 0;
    if (now >= app->next_tick)
        app->next_tick += period;
    if (app->next_tick < now || app->next_tick > now + period)
        app->next_tick = now + period;
    app->ticked_at = now;
}

// Waits until the next tick or some input, and takes all that has come. False if the run is over.
static bool take_events(App *app) {
    double wake = lesser(app->next_tick, autorepeat_deadline(&app->autorepeat));
    double wait = wake - clock_seconds(), end = INFINITY;
    while (app->stack.count && clock_seconds() < end) {
        Input input;
        TerminalNews news = terminal_wait(end < INFINITY ? 0 : wait, &input);
        if (news == TERMINAL_ENDED)
            return false;
        if (news == TERMINAL_QUIET) {
            take_taps(app, NULL);
            break;
        }
        end = lesser(end, clock_seconds() + INPUT_SECONDS);
        if (news == TERMINAL_BLANKED) {
            keys_release(&app->held, NULL); // it may have been in the background as they came up
            restart_clock(app);
            continue;
        }
        Screen *before = top(app);
        take_raw_input(app, input);
        if (app->stack.count && top(app) != before)
            break; // a new screen is ticked and drawn before it gets any input
    }
    return app->stack.count > 0;
}

static void rescue(App *app) {
    for (size_t i = app->stack.count; i-- > 0;)
        if (app->stack.items[i]->ops->rescue)
            app->stack.items[i]->ops->rescue(app->stack.items[i]);
    app->next_rescue = clock_seconds() + RESCUE_SECONDS;
}

static void run(App *app) {
    restart_clock(app);
    do {
        double now = clock_seconds();
        if (now >= app->message_end)
            clear_message(app);
        if (now >= app->next_rescue)
            rescue(app);
        if (app->stale || now >= app->next_tick)
            tick(app, now);
        if (app->stack.count && app->stale && terminal_is_ready())
            draw(app);
    } while (take_events(app));
    rescue(app);
    terminal_suspend();
}

int app_run(Screen *first, Graphics graphics) {
    App app = {0};
    app_push(&app, first);
    bool opened = first && terminal_open(graphics);
    if (opened)
        run(&app);
    while (app.stack.count) {
        Screen *screen = array_pop(&app.stack);
        screen->ops->free(screen);
    }
    array_free(&app.stack);
    array_free(&app.closed);
    array_free(&app.held);
    canvas_free(&app.canvas);
    prompt_clear(&app.prompt);
    clear_message(&app);
    if (opened)
        terminal_close();
    return opened ? EXIT_SUCCESS : EXIT_FAILURE;
}
