// The menu: a tab for each kind of level, a list, and a live preview.
#include <unistd.h>

#include "base/ascii.h"
#include "base/clock.h"
#include "base/file.h"
#include "ui/menu/preview.h"
#include "ui/menu/shelf.h"
#include "ui/screens.h"

#define AS_TAB(KIND, name, Struct, key, title, ...) {title, LEVEL_##KIND},

static const struct {
    const char *title;
    LevelKind kind;
} tabs[] = {{"Sandbox", LEVEL_SANDBOX}, LEVEL_KIND_ROWS(AS_TAB){.title = "Your levels"}};

enum { TABS = COUNT_OF(tabs), OWN_TAB = TABS - 1 };
enum { NARROWEST_LIST = 20, NARROWEST_PREVIEW = 20, NAME_COLUMNS = 8 };
// A large file is previewed only once the cursor has rested on it, and a huge one never.
enum { LARGE_FILE = 64 << 10, HUGE_FILE = 8 << 20 };
static const double REST_SECONDS = 0.25;

typedef struct {
    Screen screen;
    int tab, chosen[TABS];
    Shelf shelf; // the present tab's
    Preview preview;
    double preview_at; // when to load it
    Rect tab_areas[TABS], list;
    int first; // the item on the list's top row
} Menu;

static const ShelfItem *chosen_item(const Menu *menu) {
    return menu->shelf.count ? &menu->shelf.items[menu->chosen[menu->tab]] : NULL;
}

static bool has_item(const void *self) {
    return chosen_item(self) != NULL;
}

static void choose(Menu *menu, int index) {
    menu->chosen[menu->tab] = (int)greater(lesser(index, (double)menu->shelf.count - 1), 0);
    preview_close(&menu->preview);
    const ShelfItem *item = chosen_item(menu);
    menu->preview_at = !item || item->size > HUGE_FILE ? INFINITY
                       : item->size > LARGE_FILE       ? clock_seconds() + REST_SECONDS
                                                       : 0;
}

static void open_tab(Menu *menu, int tab) {
    menu->tab = (tab + TABS) % TABS;
    shelf_free(&menu->shelf);
    if (menu->tab == OWN_TAB)
        shelf_add_files(&menu->shelf);
    else
        shelf_add_bundled(&menu->shelf, tabs[menu->tab].kind);
    choose(menu, menu->chosen[menu->tab]);
}

// Scores, progress and files may all have changed.
static void resume(Screen *screen) {
    Menu *menu = (Menu *)screen;
    open_tab(menu, menu->tab);
}

static Pace tick(Screen *screen, double seconds) {
    Menu *menu = (Menu *)screen;
    bool due = clock_seconds() >= menu->preview_at;
    if (due) {
        preview_open(&menu->preview, shelf_load_sample(chosen_item(menu)));
        menu->preview_at = INFINITY;
    }
    return preview_run(&menu->preview, due ? 0 : seconds) ? PACE_RUNNING
           : due                                          ? PACE_CHANGED
                                                          : PACE_IDLE;
}

static void open_level(void *self, const Input *input) {
    Menu *menu = self;
    preview_close(&menu->preview);
    const ShelfItem *item = chosen_item(menu);
    if (item->open) {
        app_push(menu->screen.app, item->open(item->name));
        return;
    }
    Loaded *loaded = shelf_load(item);
    if (input->key == 'e') {
        app_push(menu->screen.app, editor_screen_for(loaded));
        preview_open(&menu->preview, loaded);
    } else if (loaded->world) {
        app_push(menu->screen.app, play_screen(loaded, false));
    } else {
        char *problem = load_headline(loaded);
        app_say(menu->screen.app, INK_ERROR, "%s", problem);
        free(problem);
        preview_open(&menu->preview, loaded);
    }
}

static bool can_edit(const void *self) {
    return ((const Menu *)self)->preview.sim != NULL && !chosen_item(self)->open;
}

static void edit_new(void *self, const char *name) {
    Menu *menu = self;
    char *file = text_format("%s%s", name, ascii_same(file_ending(name), ".json") ? "" : ".json");
    char *path = file_data_path(file);
    if (!path)
        app_say(menu->screen.app, INK_ERROR, "There is no home folder to keep it in.");
    else if (access(path, F_OK) == 0)
        app_say(menu->screen.app, INK_WARNING, "You have a level of that name already.");
    else if (*name)
        app_push(menu->screen.app, editor_screen(path));
    open_tab(menu, OWN_TAB);
    free(path);
    free(file);
}

static void ask_new_name(void *self, const Input *input) {
    (void)input;
    app_prompt(((Menu *)self)->screen.app, "Name of the new level:", "", edit_new, self);
}

static void move_cursor(void *self, const Input *input) {
    Menu *menu = self;
    int at = menu->chosen[menu->tab], count = (int)menu->shelf.count;
    if (input_dy(input))
        choose(menu, (at - input_dy(input) + count) % count);
    else if (input->key == INPUT_HOME || input->key == INPUT_END)
        choose(menu, input->key == INPUT_HOME ? 0 : count);
    else
        choose(menu, at + (input->key == INPUT_PAGE_UP ? -1 : 1) * menu->list.rows);
}

static void change_tab(void *self, const Input *input) {
    Menu *menu = self;
    int step = input_dx(input) + (input->key == INPUT_TAB) - (input->key == INPUT_BACK_TAB);
    if (step || input->key - '1' < TABS)
        open_tab(menu, step ? menu->tab + step : input->key - '1');
}

static void add_keys(Screen *screen, Keys *keys) {
    static const Binding bindings[] = {
        {{INPUT_ENTER, ' '}, "enter", "play", "Play the level", open_level, .applies = has_item},
        {{INPUT_UP, INPUT_DOWN, INPUT_HOME, INPUT_END, INPUT_PAGE_UP, INPUT_PAGE_DOWN},
         "↑↓",
         "choose",
         "Choose a level",
         move_cursor,
         .applies = has_item},
        {{INPUT_LEFT, INPUT_RIGHT, INPUT_TAB, INPUT_BACK_TAB},
         "←→",
         "games, lessons",
         "Next kind of level",
         .run = change_tab},
        {{'1', '2', '3', '4', '5', '6', '7', '8', '9'},
         "1-9",
         NULL,
         "Go to that kind",
         .run = change_tab},
        {{'e'}, "e", "edit", "Edit the level", open_level, .applies = can_edit},
        {{'n'}, "n", "new", "Make a new level", .run = ask_new_name},
        {.label = "mouse", .help = "Click to choose, again to play"},
    };
    keys_add(keys, "Menu", bindings, COUNT_OF(bindings), screen);
}

static bool take_mouse(Screen *screen, const Input *input) {
    Menu *menu = (Menu *)screen;
    int turn = (input->key == INPUT_WHEEL_DOWN) - (input->key == INPUT_WHEEL_UP);
    if (turn)
        choose(menu, menu->chosen[menu->tab] + turn);
    if (input->key != INPUT_MOUSE_LEFT || input->phase != INPUT_PRESS)
        return turn != 0;
    for (int tab = 0; tab < TABS; tab++)
        if (rect_contains(menu->tab_areas[tab], input->column, input->row))
            open_tab(menu, tab);
    int index = menu->first + input->row - menu->list.row;
    if (!rect_contains(menu->list, input->column, input->row) || index >= (int)menu->shelf.count)
        return true;
    if (index == menu->chosen[menu->tab])
        open_level(menu, input);
    else
        choose(menu, index);
    return true;
}

static int tab_bar_width(bool numbered) {
    int width = 0;
    for (int tab = 0; tab < TABS; tab++)
        width += canvas_text_width(tabs[tab].title) + (numbered ? 4 : 2);
    return width;
}

// As the window narrows, the program's name goes, then the numbers, then all tabs but one.
static void draw_tabs(Menu *menu, Canvas *canvas, Rect line) {
    bool all = line.columns >= tab_bar_width(false), numbered = line.columns >= tab_bar_width(true);
    if (!all || line.columns >= tab_bar_width(true) + NAME_COLUMNS)
        line = canvas_text(canvas, line, INK_BALL, all ? "carom   " : "carom ");
    for (int tab = 0; tab < TABS; tab++) {
        Rect *area = &menu->tab_areas[tab];
        *area = line;
        bool chosen = tab == menu->tab;
        if (numbered)
            line = canvas_print(canvas, line, chosen ? INK_CURSOR : INK_KEY, " %d", tab + 1);
        if (all || chosen)
            line = canvas_print(canvas, line, chosen ? INK_CURSOR : INK_TEXT,
                                all ? " %s " : "◀ %s ▶", tabs[tab].title);
        area->columns -= line.columns;
    }
}

static void draw_list(Menu *menu, Canvas *canvas) {
    int chosen = menu->chosen[menu->tab], count = (int)menu->shelf.count, rows = menu->list.rows;
    menu->first =
        (int)clamp(lesser(menu->first, count - rows), greater(chosen - rows + 1, 0), chosen);
    for (int index = menu->first; index < count && index < menu->first + rows; index++) {
        const ShelfItem *item = &menu->shelf.items[index];
        Rect line = rect_row(menu->list, index - menu->first);
        line = canvas_text(canvas, line, INK_BALL, index == chosen ? "● " : "  ");
        if (item->note)
            line = canvas_text_right(canvas, line, INK_GOOD, item->note);
        line.columns--;
        canvas_text(canvas, line, index == chosen ? INK_KEY : INK_TEXT, item->title);
    }
    if (menu->first + rows < count)
        canvas_print(canvas,
                     (Rect){menu->list.column, menu->list.row + rows, menu->list.columns, 1},
                     INK_DIM, "  ↓ %d more", count - menu->first - rows);
    if (count == 0)
        canvas_paragraph(
            canvas, menu->list, INK_DIM,
            "You have no levels yet.\n\nn makes a new one, and e a copy of any other.");
}

static int list_width(const Shelf *shelf) {
    int widest = NARROWEST_LIST;
    for (size_t i = 0; i < shelf->count; i++) {
        const ShelfItem *item = &shelf->items[i];
        int note = item->note ? canvas_text_width(item->note) + 1 : 0;
        widest = (int)greater(widest, canvas_text_width(item->title) + 3 + note);
    }
    return widest;
}

static void draw(Screen *screen, Canvas *canvas, Rect area) {
    Menu *menu = (Menu *)screen;
    draw_tabs(menu, canvas, rect_inset(rect_row(area, 0), 1, 0));
    int columns = (int)lesser(list_width(&menu->shelf), area.columns / 2.0);
    bool previews = area.columns >= NARROWEST_LIST + NARROWEST_PREVIEW + 2;
    menu->list =
        (Rect){area.column + 1, area.row + 2, previews ? columns : area.columns - 2, area.rows - 3};
    draw_list(menu, canvas);
    if (previews)
        preview_draw(&menu->preview, chosen_item(menu) ? chosen_item(menu)->about : NULL, canvas,
                     (Rect){area.column + columns + 2, area.row + 1, area.columns - columns - 2,
                            area.rows - 1});
}

static void destroy(Screen *screen) {
    Menu *menu = (Menu *)screen;
    preview_close(&menu->preview);
    shelf_free(&menu->shelf);
    free(menu);
}

Screen *menu_screen(void) {
    static const ScreenOps ops = {draw, add_keys,         take_mouse,
                                  tick, .resume = resume, .free = destroy};
    Menu *menu = memory_new(1, sizeof *menu);
    menu->screen.ops = &ops;
    open_tab(menu, 0);
    return &menu->screen;
}
