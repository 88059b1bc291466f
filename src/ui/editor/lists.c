// Acting on the list in the panel: the selection's properties, the pieces to add, or the commands.
#include <string.h>

#include "ui/editor/rows.h"

// ---- Properties ----

static void set_path(Editor *editor, char *path) {
    free(editor->path);
    editor->path = path;
    editor->row = editor->top_row = 0;
}

// A key that was set on one marked object is set on the others of its kind, in the same step.
static void share_with_marks(Editor *editor, const Properties *list, const char *key) {
    Draft *draft = editor_draft(editor);
    size_t steps = draft->history.steps;
    if (!marks_include(editor, editor->selection) ||
        list->node != selection_node(draft, editor->selection))
        return;
    for (size_t i = 0; i < editor->marks.count; i++) {
        cJSON *other = selection_node(draft, editor->marks.items[i]);
        if (editor->marks.items[i].group == editor->selection.group && other != list->node &&
            property_suits(list->schema, other, key))
            property_put(draft, other, list->schema, key,
                         cJSON_Duplicate(json_get(list->node, key), true));
    }
    if (editor_changed(editor, draft_commit(draft)) && draft->history.steps > steps)
        history_join(&draft->history);
}

// Types the text, or with NULL steps through the choices.
static void set_property(Editor *editor, const char *text, int step) {
    Draft *draft = editor_draft(editor);
    Properties list = rows_properties(editor);
    const Property *property = &list.rows.items[editor->row];
    size_t steps = draft->history.steps;
    editor_changed(editor, text ? property_type(draft, &list, property, text)
                                : property_cycle(draft, &list, property, step));
    if (draft->history.steps > steps)
        share_with_marks(editor, &list, property->field->key);
    array_free(&list.rows);
}

static void set_typed(void *self, const char *text) {
    set_property(self, text, 0);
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
    Properties list = rows_properties(editor);
    const Property *property = &list.rows.items[editor->row];
    if (cycles(property)) {
        set_property(editor, NULL, step ? step : 1);
    } else if (step == 0 && !property->value && strcmp(property->field->key, "repeat") == 0) {
        list_open_choices(editor, repeat_choices);
    } else if (step == 0 && property->field->schema) {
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
    bool on_map = selection_from_path(path).group && !strchr(path, '.');
    if (on_map)
        editor->selection = (Selection){0};
    set_path(editor, text_format("%.*s", on_map ? 0 : (int)(last - path), path));
}

// ---- Any list ----

void list_open(Editor *editor, Mode mode) {
    tool_finish(editor);
    if (mode == MODE_PROPERTIES && editor->marks.count && !editor->selection.group)
        editor->selection = editor->marks.items[0];
    set_path(editor, selection_path(editor->selection));
    editor->mode = mode;
}

void list_open_choices(Editor *editor, const Choice *choices) {
    list_open(editor, MODE_CHOICES);
    editor->choices = choices;
}

void list_close(Editor *editor) {
    editor->mode = MODE_SELECT;
}

void list_move(Editor *editor, int by) {
    Rows rows = rows_present(editor);
    int count = (int)rows.count;
    editor->row = count ? ((editor->row + by) % count + count) % count : 0;
    rows_free(&rows);
}

static void choose(Editor *editor) {
    if (editor->mode == MODE_PROPERTIES) {
        change_property(editor, 0);
    } else if (editor->mode == MODE_PIECES) {
        tool_start(editor, &piece_list()[editor->row]);
    } else if (editor->mode == MODE_CHOICES) {
        const Choice *choice = &editor->choices[1 + editor->row];
        list_close(editor);
        if (marks_have_targets(editor)) // an undo may have taken them
            choice->run(editor, choice->variant);
    } else {
        Rows rows = rows_present(editor);
        int key = (size_t)editor->row < rows.count ? rows.items[editor->row].key : INPUT_NONE;
        rows_free(&rows);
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
    Rows rows = rows_present(editor);
    size_t row = 0;
    while (row < rows.count && strncmp(rows.items[row].name, text, strlen(text)) != 0)
        row++;
    bool found = row < rows.count && *text;
    rows_free(&rows);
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
        {{INPUT_TAB, INPUT_ESCAPE, 'q'},
         "tab",
         "map",
         "Back to the map",
         .run = press,
         .once = true},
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
