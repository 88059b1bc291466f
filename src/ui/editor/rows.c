#include "ui/editor/rows.h"

#include "edit/repeat.h"
#include "ui/panel.h"

Properties rows_properties(Editor *editor) {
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

// Of a repeat, one of its steps, or a scatter; NULL for anything else. To free().
static char *summary_of(const Property *property, const cJSON *object) {
    const cJSON *value = property->value;
    if (value && value == json_get(object, "repeat")) {
        Repeat repeat = repeat_read(object);
        char *summary = text_format("%g in all", repeat_count(&repeat));
        array_free(&repeat);
        return summary;
    }
    if (json_get(value, "mirror"))
        return text_copy("mirror");
    const char *noun = json_get(value, "turn")     ? "in a ring"
                       : json_get(value, "offset") ? "in a row"
                                                   : "balls";
    return json_get(value, "count") ? text_format("%g %s", json_number(value, "count", 0), noun)
                                    : NULL;
}

static char *value_of(const Property *property) {
    const Field *field = property->field;
    const cJSON *value = property->value;
    if (!value)
        return field->schema ? text_copy("+") : field_default(field);
    if (field->type == FIELD_POINTS || (field->type == FIELD_LIST && cJSON_IsArray(value)))
        return text_format("%d", cJSON_GetArraySize(value));
    if (property->item != NO_INDEX && cJSON_IsString(value->child))
        return text_safe(value->child->valuestring);
    return property_text(property);
}

static Row property_row(const Property *property, const cJSON *object) {
    const Field *field = property->field;
    char *summary = summary_of(property, object);
    Row row = {.value = summary ? summary : value_of(property),
               .help = text_copy(field->help),
               .ink = property->value ? INK_TEXT : INK_DIM};
    row.name = property->item == NO_INDEX ? text_copy(field->key)
               : property->value          ? text_format("%d", property->item)
                                          : text_format("add a %s", field->schema->noun);
    return row;
}

static void add_commands(Editor *editor, Rows *rows) {
    Keys keys = {0};
    editor_keys(editor, MODE_SELECT, &keys);
    Mode mode = editor->mode;
    editor->mode = MODE_SELECT; // as it will be when one is run
    for (const KeyTable *schema = keys.tables; schema < keys.tables + keys.count; schema++)
        for (const Binding *binding = schema->bindings; binding < schema->bindings + schema->count;
             binding++)
            if (binding->help && binding->run && binding->keys[0] < INPUT_LEFT &&
                binding->keys[0] != ':' && (!binding->applies || binding->applies(editor)))
                array_push(rows, (Row){text_copy(binding->help), text_copy(binding->label), NULL,
                                       INK_KEY, binding->keys[0]});
    editor->mode = mode;
    array_push(rows, (Row){text_copy("Leave the editor"), text_copy("q"), NULL, INK_KEY, 'q'});
}

Rows rows_present(Editor *editor) {
    Rows rows = {0};
    array_reserve(&rows, MAX_FIELDS);
    if (editor->mode == MODE_PIECES) {
        for (const Piece *piece = piece_list(); piece->name; piece++)
            array_push(&rows, (Row){text_copy(piece->name),
                                    piece->game ? text_copy(level_kind_name(piece->game)) : NULL,
                                    text_copy(piece->help), INK_DIM, 0});
    } else if (editor->mode == MODE_CHOICES) {
        for (const Choice *choice = editor->choices + 1; choice->name; choice++)
            array_push(&rows,
                       (Row){text_copy(choice->name), NULL, text_copy(choice->help), INK_DIM, 0});
    } else if (editor->mode == MODE_COMMANDS) {
        add_commands(editor, &rows);
    } else {
        Properties list = rows_properties(editor);
        for (size_t i = 0; i < list.rows.count; i++)
            array_push(&rows, property_row(&list.rows.items[i], list.node));
        array_free(&list.rows);
    }
    return rows;
}

void rows_free(Rows *rows) {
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
                        : editor->mode == MODE_CHOICES  ? editor->choices->name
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
    Rows rows = rows_present(editor);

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
    rows_free(&rows);
    return help;
}
