// The list in the panel: the selection's properties, the pieces to add, or the commands.
#include <string.h>

#include "edit/property.h"
#include "ui/editor/editor.h"
#include "ui/panel.h"

// ---- Properties ----

// Those of the selection, until the panel has the keys. Free the rows.
static Properties shown_properties(Editor *editor) {
    if (editor->mode != MODE_PROPERTIES) {
        free(editor->path);
        editor->path = selection_path(editor->selection);
    }
    Properties list = properties_at(editor_draft(editor), editor->path);
    if (!list.node) { // undone, or gone with a reload
        editor->path[0] = 0;
        list = properties_at(editor_draft(editor), editor->path);
    }
    editor->row = (int)lesser(editor->row, (double)list.rows.count - 1);
    return list;
}

static void set_path(Editor *editor, char *path) {
    free(editor->path);
    editor->path = path;
    editor->row = editor->top_row = 0;
}

static void set_typed(void *self, const char *text) {
    Editor *editor = self;
    Properties list = shown_properties(editor);
    editor_changed(editor,
                   property_type(editor_draft(editor), &list, &list.rows.items[editor->row], text));
    array_free(&list.rows);
}

static bool cycles(const Property *property) {
    return property->field->type == FIELD_FLAG || property->field->type == FIELD_CHOICE;
}

static void open_property(Editor *editor, const Properties *list, const Property *property) {
    if (!property->value &&
        !editor_changed(editor, property_create(editor_draft(editor), list, property)))
        return;
    set_path(editor, property->item != NO_INDEX
                         ? text_format("%s[%d]", editor->path, property->item)
                         : text_format("%s%s%s", editor->path, *editor->path ? "." : "",
                                       property->field->key));
}

// A step of 0 is Enter.
static void change_property(Editor *editor, int step) {
    Properties list = shown_properties(editor);
    const Property *property = &list.rows.items[editor->row];
    if (cycles(property)) {
        editor_changed(editor,
                       property_cycle(editor_draft(editor), &list, property, step ? step : 1));
    } else if (step == 0 && property->field->table) {
        open_property(editor, &list, property);
    } else if (step == 0) {
        char *question = text_format("%s:", property->field->key), *text = property_text(property);
        app_prompt(editor->screen.app, question, text, set_typed, editor);
        free(question);
        free(text);
    }
    array_free(&list.rows);
}

// From an object on the map, that is the level.
static void go_up(Editor *editor) {
    char *path = editor->path, *last = path + strlen(path);
    while (last > path && *last != '.' && *last != '[')
        last--;
    if (selection_from_path(path).group)
        editor->selection = (Selection){0};
    set_path(editor,
             text_format("%.*s", selection_from_path(path).group ? 0 : (int)(last - path), path));
}

// ---- Rows ----

typedef struct {
    char *name, *value, *help; // the last two may be NULL
    Ink ink;                   // of the value
    int key;                   // of a command
} Row;

typedef ARRAY(Row) Rows;

static Row property_row(const Property *property) {
    const Field *field = property->field;
    const cJSON *value = property->value;
    Row row = {.ink = value ? INK_TEXT : INK_DIM};
    row.name = property->item == NO_INDEX ? text_copy(field->key)
               : value                    ? text_format("%d", property->item)
                                          : text_format("add a %s", field->table->noun);
    if (value &&
        (field->type == FIELD_POINTS || (field->type == FIELD_LIST && cJSON_IsArray(value))))
        row.value = text_format("%d", cJSON_GetArraySize(value));
    else if (property->item != NO_INDEX && value && value->child && cJSON_IsString(value->child))
        row.value = text_safe(value->child->valuestring);
    else if (!value && field->table)
        row.value = text_copy("+");
    else
        row.value = value ? property_text(property) : field_default(field);
    row.help = text_copy(field->help);
    return row;
}

static void add_commands(Editor *editor, Rows *rows) {
    Keys keys = {0};
    editor_keys(editor, MODE_SELECT, &keys);
    Mode mode = editor->mode;
    editor->mode = MODE_SELECT; // as it will be when one is run
    for (const KeyTable *table = keys.tables; table < keys.tables + keys.count; table++)
        for (const Binding *binding = table->bindings; binding < table->bindings + table->count;
             binding++)
            if (binding->help && binding->run && binding->keys[0] < INPUT_LEFT &&
                (!binding->applies || binding->applies(editor)))
                array_push(rows, (Row){text_copy(binding->help), text_copy(binding->label), NULL,
                                       INK_KEY, binding->keys[0]});
    editor->mode = mode;
    array_push(rows, (Row){text_copy("Leave the editor"), text_copy("q"), NULL, INK_KEY, 'q'});
}

static Rows present_rows(Editor *editor) {
    Rows rows = {0};
    array_reserve(&rows, MAX_FIELDS);
    if (editor->mode == MODE_PIECES) {
        for (const Piece *piece = pieces; piece->name; piece++)
            array_push(&rows, (Row){text_copy(piece->name),
                                    piece->game ? text_copy(level_kind_name(piece->game)) : NULL,
                                    text_copy(piece->help), INK_DIM, 0});
    } else if (editor->mode == MODE_COMMANDS) {
        add_commands(editor, &rows);
    } else {
        Properties list = shown_properties(editor);
        for (size_t i = 0; i < list.rows.count; i++)
            array_push(&rows, property_row(&list.rows.items[i]));
        array_free(&list.rows);
    }
    return rows;
}

static void free_rows(Rows *rows) {
    for (size_t i = 0; i < rows->count; i++) {
        free(rows->items[i].name);
        free(rows->items[i].value);
        free(rows->items[i].help);
    }
    array_free(rows);
}

static void draw_row(Canvas *canvas, Rect line, const Row *row, bool chosen) {
    if (chosen)
        canvas_print(canvas, line, INK_CURSOR, "%*s", line.columns, "");
    int value_width = row->value ? canvas_text_width(row->value) : 0;
    Rect name = line;
    name.columns -= row->key ? value_width + 1 : 0; // a command's key matters more than its end
    Rect rest = canvas_text(canvas, name, chosen ? INK_CURSOR : INK_TEXT, row->name);
    line.columns -= rest.column + 1 - line.column;
    line.column = rest.column + 1;
    if (row->value)
        canvas_text_right(canvas, line, chosen ? INK_CURSOR : row->ink, row->value);
}

static void draw_heading(const Editor *editor, Canvas *canvas, Rect area, bool more_above,
                         bool more_below) {
    const char *title = editor->mode == MODE_PIECES     ? "add"
                        : editor->mode == MODE_COMMANDS ? "commands"
                        : *editor->path                 ? editor->path
                                                        : "level";
    Panel panel = panel_start(canvas, rect_row(area, 0), area.columns);
    panel_heading(&panel, title);
    if (more_above || more_below)
        canvas_text_right(canvas, rect_row(area, 0), INK_DIM,
                          !more_above  ? " more ↓"
                          : more_below ? " more ↑↓"
                                       : " more ↑");
}

char *list_draw(Editor *editor, Canvas *canvas, Rect area) {
    Rows rows = present_rows(editor);

    int count = (int)rows.count, room = (int)greater(area.rows - 1, 1);
    if (!editor_in_panel(editor))
        editor->row = editor->top_row = 0;
    editor->top_row = (int)clamp(editor->top_row, editor->row - room + 1, editor->row);
    int shown = (int)lesser(count - editor->top_row, room);
    draw_heading(editor, canvas, area, editor->top_row > 0, editor->top_row + shown < count);
    for (int i = 0; i < shown; i++)
        draw_row(canvas, rect_row(area, 1 + i), &rows.items[editor->top_row + i],
                 editor_in_panel(editor) && editor->top_row + i == editor->row);
    editor->list_area = (Rect){area.column, area.row, area.columns, 1 + shown};
    char *help = NULL;
    if (editor_in_panel(editor) && editor->row < count && rows.items[editor->row].help)
        help = text_copy(rows.items[editor->row].help);
    free_rows(&rows);
    return help;
}

// ---- Acting ----

void list_open(Editor *editor, Mode mode) {
    tool_finish(editor);
    set_path(editor, selection_path(editor->selection));
    editor->mode = mode;
}

void list_close(Editor *editor) {
    editor->mode = MODE_SELECT;
}

void list_move(Editor *editor, int by) {
    Rows rows = present_rows(editor);
    int count = (int)rows.count;
    editor->row = count ? ((editor->row + by) % count + count) % count : 0;
    free_rows(&rows);
}

static void choose(Editor *editor) {
    if (editor->mode == MODE_PROPERTIES) {
        change_property(editor, 0);
    } else if (editor->mode == MODE_PIECES) {
        tool_start(editor, &pieces[editor->row]);
    } else {
        Rows rows = present_rows(editor);
        int key = (size_t)editor->row < rows.count ? rows.items[editor->row].key : INPUT_NONE;
        free_rows(&rows);
        editor_press(editor, key);
    }
}

void list_click(Editor *editor, int line) {
    if (!editor_in_panel(editor))
        list_open(editor, MODE_PROPERTIES);
    if (line >= 0) {
        editor->row = editor->top_row + line;
        choose(editor);
    } else if (editor->mode == MODE_PROPERTIES) {
        go_up(editor);
    }
}

static void press(void *self, const Input *input) {
    Editor *editor = self;
    if (input->key == INPUT_ENTER)
        choose(editor);
    else if (input->key == INPUT_TAB || input->key == INPUT_ESCAPE || input->key == 'q')
        list_close(editor);
    else if (input->key == INPUT_BACKSPACE)
        go_up(editor);
    else if (input_dy(input))
        list_move(editor, -input_dy(input));
    else if (input_dx(input))
        change_property(editor, input_dx(input));
    else
        set_typed(editor, "");
}

static void search(void *self, const char *text) {
    Editor *editor = self;
    Rows rows = present_rows(editor);
    size_t row = 0;
    while (row < rows.count && strncmp(rows.items[row].name, text, strlen(text)) != 0)
        row++;
    bool found = row < rows.count && *text;
    free_rows(&rows);
    if (found) {
        editor->row = (int)row;
        choose(editor);
    } else if (*text) {
        app_say(editor->screen.app, INK_WARNING, "Nothing here starts with '%s'", text);
    }
}

static void ask_name(void *self, const Input *input) {
    (void)input;
    app_prompt(((Editor *)self)->screen.app, "Name:", "", search, self);
}

static bool in_properties(const void *self) {
    return ((const Editor *)self)->mode == MODE_PROPERTIES;
}

static bool below_level(const void *self) {
    return in_properties(self) && *((const Editor *)self)->path;
}

void list_add_keys(Editor *editor, Keys *keys) {
    static const Binding bindings[] = {
        {{INPUT_UP, INPUT_DOWN}, "↑↓", "choose", "Choose a line", .run = press},
        {{INPUT_ENTER},
         "enter",
         "set",
         "Set it, or open it",
         .run = press,
         .applies = in_properties},
        {{INPUT_ENTER}, "enter", "take", .run = press},
        {{INPUT_TAB, INPUT_ESCAPE, 'q'}, "tab", "map", "Back to the map", .run = press},
        {{'x', INPUT_DELETE},
         "x",
         "clear",
         "Back to its default",
         .run = press,
         .applies = in_properties},
        {{'/'}, "/", "by name", "Take a line by its name", .run = ask_name},
        {{INPUT_BACKSPACE},
         "bksp",
         "up",
         "Up, towards the level",
         .run = press,
         .applies = below_level},
        {{INPUT_LEFT, INPUT_RIGHT},
         "←→",
         NULL,
         "Step through its choices",
         .run = press,
         .applies = in_properties},
    };
    keys_add(keys, "The panel", bindings, COUNT_OF(bindings), editor);
}
