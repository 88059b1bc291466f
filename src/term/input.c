// Understands xterm's keys and SGR mouse reports, the variants of the Linux console, screen and
// rxvt, and kitty's keyboard protocol. Terminfo knows only the first of those.
#include "term/input.h"

#include <string.h>

#include "base/text.h"

enum {
    ESC = 27,
    LONGEST_SEQUENCE = 100,
    LONGEST_STRING = 250,
    FIELDS = 3,
    PARTS = 3,
    LARGEST_NUMBER = 0x1fffff
};
enum { KITTY_FIRST = 57344, KITTY_LAST = 63743, KITTY_KEYPAD = 57399 };
enum { KITTY_LEFT_SHIFT = 57441, KITTY_RIGHT_SHIFT = 57447 };
enum { MODIFIER_SHIFT = 1, MODIFIER_ALT = 2, MODIFIER_CONTROL = 4, MODIFIER_SUPER_TO_META = 56 };
enum { FIRST_NON_LATIN = 0x370 };

// ESC [ prefix field:part ; field:part ; field final
typedef struct {
    unsigned char prefix, final;
    int numbers[FIELDS][PARTS];
} Sequence;

static int letter_key(unsigned char letter) {
    static const char letters[] = "DCABHFZM";
    static const int keys[] = {INPUT_LEFT, INPUT_RIGHT, INPUT_UP,       INPUT_DOWN,
                               INPUT_HOME, INPUT_END,   INPUT_BACK_TAB, INPUT_ENTER};
    const char *found = letter ? strchr(letters, letter) : NULL;
    return found ? keys[found - letters] : INPUT_NONE;
}

static int numbered_key(int number) {
    static const int keys[] = {INPUT_NONE,      INPUT_HOME, INPUT_INSERT,
                               INPUT_DELETE,    INPUT_END,  INPUT_PAGE_UP,
                               INPUT_PAGE_DOWN, INPUT_HOME, INPUT_END};
    return number < (int)COUNT_OF(keys) ? keys[number] : INPUT_NONE;
}

static bool is_character(int code) {
    return code < TEXT_INVALID && (code < 0x80 || code >= 0xa0) && (code < 0xd800 || code > 0xdfff);
}

// A key of a Cyrillic or Greek layout counts as the one in its place on a US keyboard.
static int latin_code(const Sequence *sequence) {
    int code = sequence->numbers[0][0], base = sequence->numbers[0][2];
    return code >= FIRST_NON_LATIN && base > ' ' && base <= '~' ? base : code;
}

static int plain_key(const Sequence *sequence, int modifiers) {
    int code = latin_code(sequence);
    if (code >= 'a' && code <= 'z')
        return modifiers & MODIFIER_SHIFT ? code - 'a' + 'A' : code;
    return code == sequence->numbers[0][0] || modifiers & MODIFIER_SHIFT ? 0 : code;
}

static int kitty_key(const Sequence *sequence, int modifiers) {
    static const char keypad_text[] = "0123456789./*-+\r=,";
    static const int keypad_moves[] = {INPUT_LEFT,    INPUT_RIGHT,     INPUT_UP,   INPUT_DOWN,
                                       INPUT_PAGE_UP, INPUT_PAGE_DOWN, INPUT_HOME, INPUT_END};
    int code = sequence->numbers[0][0], shifted = sequence->numbers[0][1];
    int typed = sequence->numbers[2][0], keypad = code - KITTY_KEYPAD;
    int move = keypad - (int)strlen(keypad_text);
    if (code == KITTY_LEFT_SHIFT || code == KITTY_RIGHT_SHIFT)
        return code == KITTY_LEFT_SHIFT ? INPUT_LEFT_SHIFT : INPUT_RIGHT_SHIFT;
    if (keypad >= 0 && move < (int)COUNT_OF(keypad_moves))
        return move < 0 ? keypad_text[keypad] : keypad_moves[move];
    if (code >= KITTY_FIRST && code <= KITTY_LAST)
        return INPUT_NONE;
    int latin = latin_code(sequence);
    if (modifiers & MODIFIER_CONTROL && latin >= 'a' && latin <= 'z')
        return INPUT_CONTROL(latin);
    if (modifiers & (MODIFIER_ALT | MODIFIER_CONTROL | MODIFIER_SUPER_TO_META) && !typed)
        return INPUT_NONE; // a shortcut of some other program
    if (modifiers & MODIFIER_SHIFT && code == INPUT_TAB)
        return INPUT_BACK_TAB;
    code = typed ? typed : modifiers & MODIFIER_SHIFT && shifted ? shifted : code;
    return is_character(code) ? code : INPUT_NONE;
}

// Columns and rows are counted from 1.
static Input mouse_input(int button, int column, int row, bool released) {
    enum { WHICH = 3, SHIFT = 4, ALT_OR_CONTROL = 24, MOVED = 32, WHEEL = 64, OTHER = 128 };
    int which = button & WHICH;
    Input input = {.key = INPUT_MOUSE_LEFT + which,
                   .phase = released         ? INPUT_RELEASE
                            : button & MOVED ? INPUT_REPEAT
                                             : INPUT_PRESS,
                   .shift = button & SHIFT,
                   .control = button & ALT_OR_CONTROL,
                   .column = column - 1,
                   .row = row - 1};
    if (button & WHEEL)
        input.key = which < 2 ? INPUT_WHEEL_UP + which : INPUT_NONE;
    return button < 0 || button >= OTHER || column < 1 || row < 1 ? (Input){0} : input;
}

static Input key_input(const Sequence *sequence) {
    int modifiers = sequence->numbers[1][0] ? sequence->numbers[1][0] - 1 : 0;
    int phase = sequence->numbers[1][1];
    Input input = {.phase = phase == 3   ? INPUT_RELEASE
                            : phase == 2 ? INPUT_REPEAT
                                         : INPUT_PRESS,
                   .shift = modifiers & MODIFIER_SHIFT,
                   .control = modifiers & (MODIFIER_ALT | MODIFIER_CONTROL)};
    if (sequence->final == 'u') {
        input.key = kitty_key(sequence, modifiers);
        input.code = sequence->numbers[0][0];
        if (input_is_text(&input))
            input.plain = plain_key(sequence, modifiers);
    } else if (sequence->final == '~') {
        input.key = numbered_key(sequence->numbers[0][0]);
    } else if (sequence->final >= 'a' && sequence->final <= 'd') {
        input.key = letter_key((unsigned char)(sequence->final - 'a' + 'A'));
        input.shift = true;
    } else {
        input.key = letter_key(sequence->final);
    }
    if (input_is_text(&input))
        input.shift = false;
    return input;
}

static Input sequence_input(const Sequence *sequence) {
    if (strchr(sequence->prefix == '?' ? "cS" : "t", sequence->final))
        return (Input){.key = INPUT_REPLY_ABILITY};
    if (sequence->prefix == '<' && (sequence->final == 'M' || sequence->final == 'm'))
        return mouse_input(sequence->numbers[0][0], sequence->numbers[1][0],
                           sequence->numbers[2][0], sequence->final == 'm');
    if (sequence->prefix)
        return (Input){.key = sequence->prefix == '?' && sequence->final == 'u'
                                  ? INPUT_REPLY_RELEASES
                                  : INPUT_NONE};
    return sequence->final == 'n' ? (Input){.key = INPUT_REPLY_READY} : key_input(sequence);
}

// The mouse report of terminals that lack the SGR form: ESC [ M and three bytes.
static size_t decode_old_mouse(const unsigned char *bytes, size_t count, Input *input) {
    enum { LENGTH = 6, BIAS = 32, ANY_RELEASED = 3 };
    if (count < LENGTH)
        return 0;
    int button = bytes[3] - BIAS;
    bool released = (button & ~28) == ANY_RELEASED;
    *input = mouse_input(released ? 0 : button, bytes[4] - BIAS, bytes[5] - BIAS, released);
    return LENGTH;
}

static size_t decode_sequence(const unsigned char *bytes, size_t count, Input *input) {
    if (count > 2 && bytes[2] == 'M')
        return decode_old_mouse(bytes, count, input);
    if (count > 2 && bytes[2] == '[') // a function key of the Linux console
        return count > 3 ? 4 : 0;
    Sequence sequence = {0};
    int field = 0, part = 0;
    for (size_t i = 2; i < count; i++) {
        unsigned char byte = bytes[i];
        if (byte < ' ' || byte > '~' || i == LONGEST_SEQUENCE)
            return i; // broken off
        if (byte >= '@' || (byte == '$' && !sequence.prefix)) {
            sequence.final = byte;
            *input = sequence_input(&sequence);
            return i + 1;
        }
        if (byte == ';' || byte == ':') {
            field += byte == ';';
            part = byte == ';' ? 0 : part + 1;
        } else if (byte < '0' || byte > '9') {
            sequence.prefix = byte;
        } else if (field < FIELDS && part < PARTS) {
            int *number = &sequence.numbers[field][part];
            *number = *number > LARGEST_NUMBER ? *number : *number * 10 + byte - '0';
        }
    }
    return 0;
}

static size_t decode_character(const unsigned char *bytes, size_t count, Input *input) {
    size_t length = bytes[0] < 0xc0 ? 1 : bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    for (size_t i = 1; i < length; i++)
        if (i == count || (bytes[i] & 0xc0) != 0x80)
            return i == count ? 0 : i;
    char copy[5] = {0};
    const char *text = memcpy(copy, bytes, length);
    int code = (int)text_next(&text);
    input->key = code == '\n'         ? INPUT_ENTER
                 : code == '\b'       ? INPUT_BACKSPACE
                 : is_character(code) ? code
                                      : INPUT_NONE;
    return length;
}

// rxvt sends Alt with an arrow as Esc and the arrow. Before anything else, that Esc is the key.
static size_t decode_two_escapes(const unsigned char *bytes, size_t count, Input *input) {
    if (count < 3 || (count == 3 && bytes[2] == '['))
        return 0;
    bool arrow = bytes[2] == '[' && bytes[3] >= 'A' && bytes[3] <= 'D';
    *input = arrow ? (Input){letter_key(bytes[3]), .control = true} : (Input){.key = INPUT_ESCAPE};
    return arrow ? 4 : 1;
}

// Whether the bytes could begin a reply that is a string, and not only Alt with a character.
static bool may_be_string(const unsigned char *bytes, size_t count) {
    static const unsigned char starts[][3] = {"_G", "]1", "P0", "P1"};
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (bytes[1] == starts[i][0] && (count < 3 || bytes[2] == starts[i][1]))
            return true;
    return false;
}

// It ends with a bell, or with ESC and a backslash.
static size_t decode_string(const unsigned char *bytes, size_t count, Input *input) {
    for (size_t i = 2; i < count && (bytes[i] != ESC || i + 1 < count); i++) {
        if (bytes[i] == '\a' || (bytes[i] == ESC && bytes[i + 1] == '\\')) {
            input->key = INPUT_REPLY_ABILITY;
            return i + (bytes[i] == ESC ? 2 : 1);
        }
        if (bytes[i] < ' ' || i == LONGEST_STRING)
            return i; // broken off
    }
    return 0;
}

static size_t decode_escape(const unsigned char *bytes, size_t count, Input *input) {
    if (count < 2)
        return 0;
    if (bytes[1] == '[')
        return decode_sequence(bytes, count, input);
    if (bytes[1] == ESC)
        return decode_two_escapes(bytes, count, input);
    if (may_be_string(bytes, count))
        return decode_string(bytes, count, input);
    if (bytes[1] != 'O') { // Alt with a character, which means nothing here
        Input ignored;
        size_t taken = decode_character(bytes + 1, count - 1, &ignored);
        return taken ? 1 + taken : 0;
    }
    if (count < 3)
        return 0;
    input->key = letter_key(bytes[2]);
    return bytes[2] == ESC ? 2 : 3;
}

size_t input_decode(const unsigned char *bytes, size_t count, bool ended, Input *input) {
    *input = (Input){0};
    if (count == 0)
        return 0;
    size_t taken = (bytes[0] == ESC ? decode_escape : decode_character)(bytes, count, input);
    if (taken || !ended)
        return taken;
    bool escape = bytes[0] == ESC && (count == 1 || bytes[1] == ESC);
    input->key = escape ? INPUT_ESCAPE : INPUT_NONE;
    return escape ? 1 : count;
}
