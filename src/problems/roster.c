#include "problems/roster.h"

#include <iconv.h>
#include <string.h>

#include "base/ascii.h"

enum { MAX_NAME_BYTES = 200, HEADING_ROWS = 5, NO_COLUMN = -1 };

typedef ARRAY(char *) Row;

// ---- From bytes to text ----

// NULL if the bytes are not in that encoding.
static char *decode(const char *bytes, size_t size, const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return NULL;
    size_t room = 3 * size;
    char *text = memory_new(room + 1, 1), *in = (char *)bytes, *out = text;
    bool good =
        iconv(converter, &in, &size, &out, &room) != (size_t)-1 && out == text + strlen(text);
    iconv_close(converter);
    if (good)
        return text;
    free(text);
    return NULL;
}

// Western names have an accent here and there. Other alphabets' code pages give runs of such bytes.
static bool looks_western(const char *bytes, size_t size) {
    for (size_t i = 0; i + 2 < size; i++)
        if (bytes[i] & bytes[i + 1] & bytes[i + 2] & 0x80)
            return false;
    return true;
}

static char *to_text(Roster *roster, const char *bytes, size_t size) {
    bool wide =
        size >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0);
    char *text = decode(bytes, size, wide ? "UTF-16" : "UTF-8");
    roster->western = !text && !wide && looks_western(bytes, size);
    return roster->western ? decode(bytes, size, "WINDOWS-1252") : text;
}

// ---- From text to cells ----

// The commonest of the three outside quotes, unless Excel's first line "sep=;" says.
static char find_separator(const char **text) {
    if (ascii_same_start(*text, "sep=", 4) && (*text)[4]) {
        *text += 5;
        return (*text)[-1];
    }
    static const char candidates[] = "\t;,";
    size_t counts[3] = {0}, best = 0;
    bool quoted = false;
    for (const char *at = *text; *at; at++) {
        quoted ^= *at == '"';
        if (!quoted && strchr(candidates, *at))
            counts[strchr(candidates, *at) - candidates]++;
    }
    for (size_t i = 1; i < COUNT_OF(counts); i++)
        best = counts[i] > counts[best] ? i : best;
    return candidates[best];
}

// Safe to show, with single spaces between its words and none round them. Frees the text.
static char *tidy(char *text) {
    char *safe = text_safe(text), *out = safe;
    for (const char *in = safe; *in; in++) {
        bool hard_space = strncmp(in, "\u00a0", 2) == 0;
        in += hard_space;
        if ((*in != ' ' && !hard_space) || (out > safe && out[-1] != ' '))
            *out++ = hard_space ? ' ' : *in;
    }
    out[out > safe && out[-1] == ' ' ? -1 : 0] = '\0';
    free(text);
    return safe;
}

// NULL if a quote is never closed.
static char *read_cell(const char **text, char separator) {
    Text cell = {0};
    const char *at = *text + strspn(*text, " ");
    bool quoted = *at == '"';
    for (at += quoted; *at && (quoted || (*at != separator && *at != '\n' && *at != '\r')); at++) {
        if (quoted && *at == '"' && at[1] != '"')
            quoted = false;
        else
            text_add_bytes(&cell, quoted && *at == '"' ? at++ : at, 1);
    }
    *text = at;
    if (!quoted)
        return tidy(text_take(&cell));
    array_free(&cell);
    return NULL;
}

static void row_free(Row *row) {
    for (size_t i = 0; i < row->count; i++)
        free(row->items[i]);
    array_free(row);
}

static bool read_row(const char **text, char separator, Row *row) {
    for (;; ++*text) {
        char *cell = read_cell(text, separator);
        if (!cell)
            return false;
        array_push(row, cell);
        if (**text != separator)
            break;
    }
    *text += **text == '\r';
    *text += **text == '\n';
    return true;
}

// ---- From cells to names ----

typedef struct {
    int whole, first, last;
    bool found;
} Columns;

// Whether a heading is among the words, whatever its case, spaces and punctuation.
static bool is_one_of(const char *heading, const char *words) {
    Text key = {0};
    text_add(&key, " ");
    for (; *heading; heading++)
        if (!strchr(" _-.:#", *heading))
            text_add(&key, "%c", ascii_lower(*heading));
    text_add(&key, " ");
    bool found = strstr(words, key.items) != NULL;
    array_free(&key);
    return found;
}

static Columns find_columns(const Row *row) {
    Columns columns = {NO_COLUMN, NO_COLUMN, NO_COLUMN, false};
    for (int i = (int)row->count; i-- > 0;) {
        const char *cell = row->items[i];
        if (is_one_of(cell, " name names fullname studentname displayname nom nombre nome naam имя "
                            "姓名 氏名 ") ||
            (columns.whole == NO_COLUMN &&
             is_one_of(cell, " student students pupil pupils learner ")))
            columns.whole = i;
        else if (is_one_of(cell,
                           " first firstname givenname forename vorname prénom prenom voornaam "))
            columns.first = i;
        else if (is_one_of(cell, " last lastname surname familyname nachname apellido apellidos "
                                 "cognome achternaam фамилия "))
            columns.last = i;
        else
            columns.found |= is_one_of(cell, " id studentid email emailaddress ");
    }
    // Beside one half of a name, "Name" is the other half.
    if ((columns.first == NO_COLUMN) != (columns.last == NO_COLUMN))
        *(columns.first == NO_COLUMN ? &columns.first : &columns.last) = columns.whole;
    if (columns.first != NO_COLUMN || columns.last != NO_COLUMN)
        columns.whole = NO_COLUMN;
    columns.found |=
        columns.whole != NO_COLUMN || columns.first != NO_COLUMN || columns.last != NO_COLUMN;
    return columns;
}

static char *name_in(const Row *row, Columns columns) {
    Text name = {0};
    const int named[] = {columns.whole, columns.first, columns.last};
    bool headed = false;
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        headed |= named[i] != NO_COLUMN;
        if (named[i] != NO_COLUMN && (size_t)named[i] < row->count)
            text_add(&name, " %s", row->items[named[i]]);
    }
    for (size_t i = 0; !headed && i < row->count; i++)
        if (*row->items[i] && !strpbrk(row->items[i], "0123456789@"))
            text_add(&name, " %s", row->items[i]);
    for (size_t i = 0; !headed && name.count == 0 && i < row->count;
         i++) // a list of numbers will do
        text_add(&name, "%s", row->items[i]);
    return tidy(text_take(&name));
}

// A row of dashes or the like is no one's name.
static bool is_name(const char *text) {
    while (*text && !(*text & 0x80) && !ascii_is_letter(*text) && !ascii_is_digit(*text))
        text++;
    return *text;
}

static void forget_names(Roster *roster) {
    while (roster->names.count > 0)
        free(array_pop(&roster->names));
}

static char *read_names(Roster *roster, const char *text) {
    text += strncmp(text, "\ufeff", 3) == 0 ? 3 : 0;
    char separator = find_separator(&text), *problem = NULL;
    Columns columns = {NO_COLUMN, NO_COLUMN, NO_COLUMN, false};
    for (size_t number = 1; *text && !problem; number++) {
        Row row = {0};
        bool whole = read_row(&text, separator, &row);
        char *name = name_in(&row, columns);
        if (!whole) {
            problem = text_format("row %zu has a quotation mark that is never closed", number);
        } else if (!columns.found && number <= HEADING_ROWS &&
                   (columns = find_columns(&row)).found) {
            forget_names(roster); // what stood above the headings was a title
        } else if (strlen(name) > MAX_NAME_BYTES) {
            problem = text_format("row %zu is too long for a name; head the names' column \"Name\"",
                                  number);
        } else if (is_name(name) && roster->names.count == ROSTER_MAX_STUDENTS) {
            problem =
                text_format("it has more than %s names", text_count(ROSTER_MAX_STUDENTS).text);
        } else if (is_name(name)) {
            array_push(&roster->names, text_copy(name));
        }
        free(name);
        row_free(&row);
    }
    return problem || roster->names.count > 0
               ? problem
               : text_copy("it has no names; write one on each line");
}

char *roster_parse(Roster *roster, const char *bytes, size_t size) {
    *roster = (Roster){0};
    if (size >= 4 && (memcmp(bytes, "PK\3\4", 4) == 0 || memcmp(bytes, "\xd0\xcf\x11\xe0", 4) == 0))
        return text_copy("it is a spreadsheet's own file; save it as \"CSV UTF-8\"");
    char *text = to_text(roster, bytes, size);
    char *problem =
        text ? read_names(roster, text)
             : text_copy("it does not say which alphabet it is in; save it as \"CSV UTF-8\"");
    free(text);
    return problem;
}

void roster_free(Roster *roster) {
    forget_names(roster);
    array_free(&roster->names);
}
