#include "term/abilities.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NUMBERS = 32, LARGEST_NUMBER = 1 << 16 };

static bool starts(const char **text, const char *start) {
    bool does = strncmp(*text, start, strlen(start)) == 0;
    *text += does ? strlen(start) : 0;
    return does;
}

// "rgb:rrrr/gggg/bbbb", with one to four digits for each part.
static void note_paper(Abilities *abilities, const char *text) {
    int parts[3];
    for (int i = 0; i < 3; i++) {
        size_t digits = strspn(text, "0123456789abcdefABCDEF");
        if (digits < 1 || digits > 4 || (i < 2 && text[digits] != '/'))
            return;
        long most = (1L << 4 * digits) - 1;
        parts[i] = (int)(((strtol(text, NULL, 16) & most) * 255 + most / 2) / most);
        text += digits + 1;
    }
    abilities->has_paper = true;
    abilities->paper = rgb_from_parts(parts[0], parts[1], parts[2]);
}

// Numbers with semicolons between them, and then a letter.
static void note_numbers(Abilities *abilities, const char *text) {
    int numbers[MOST_NUMBERS] = {0}, count = 1;
    for (; *text == ';' || (*text >= '0' && *text <= '9'); text++) {
        if (*text == ';')
            count += count < MOST_NUMBERS;
        else if (numbers[count - 1] < LARGEST_NUMBER)
            numbers[count - 1] = 10 * numbers[count - 1] + *text - '0';
    }
    if (*text == 'c') {
        abilities->answered = true;
        for (int i = 1; i < count; i++) // the first is the model
            abilities->sixel |= numbers[i] == 4;
    } else if (*text == 't' && numbers[0] == 6) {
        abilities->cell_height = numbers[1];
        abilities->cell_width = numbers[2];
    } else if (*text == 'S' && numbers[0] == 1 && numbers[1] == 0) {
        abilities->registers = numbers[2];
    } else if (*text == 'S' && numbers[0] == 2 && numbers[1] == 0) {
        abilities->width = numbers[2];
        abilities->height = numbers[3];
    }
}

void abilities_note(Abilities *abilities, const char *reply) {
    if (starts(&reply, "\033_Gi=31;OK"))
        abilities->kitty = true;
    else if (starts(&reply, "\033]11;rgb:") || starts(&reply, "\033]11;rgba:"))
        note_paper(abilities, reply);
    else if (starts(&reply, "\033P"))
        abilities->true_color = strstr(reply, ":1:2:3") || strstr(reply, ";1;2;3");
    else if (starts(&reply, "\033[?") || starts(&reply, "\033["))
        note_numbers(abilities, reply);
}
