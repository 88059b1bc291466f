// Reads and writes path data, in the grammar of SVG.
#include <string.h>

#include "base/ascii.h"
#include "base/text.h"
#include "level/path/path_data.h"

enum { MOST_NUMBERS = 7 };

typedef struct {
    char letter;
    int count;
    const char *numbers; // as messages name them
} Form;

static const Form forms[] = {
    {'M', 2, "x y"},       {'L', 2, "x y"},
    {'H', 1, "x"},         {'V', 1, "y"},
    {'Q', 4, "x1 y1 x y"}, {'T', 2, "x y"},
    {'S', 4, "x2 y2 x y"}, {'C', 6, "x1 y1 x2 y2 x y"},
    {'Z', 0, ""},          {'A', 7, "rx ry tilt large sweep x y"},
};

typedef struct {
    const char *text, *at;
    const char *command; // the letter in force
    PathData *path;
    PathError *error;
    PathStep last; // the step before, which S and T continue
    Vec start;     // of the subpath
} Parser;

PRINTF_LIKE(3, 4)
static bool refuse(Parser *parser, const char *at, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *message = text_vformat(format, values);
    va_end(values);
    *parser->error = (PathError){.column = (size_t)(at - parser->text) + 1};
    strncat(parser->error->message, message, sizeof parser->error->message - 1);
    free(message);
    return false;
}

// ---- Words ----

static const Form *form_of(char letter) {
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (ascii_lower(letter) == ascii_lower(forms[i].letter))
            return &forms[i];
    return NULL;
}

static const char *past_blanks(const char *at) {
    while (*at == ',' || ascii_is_space(*at))
        at++;
    return at;
}

static const char *past_digits(const char *at) {
    while (ascii_is_digit(*at))
        at++;
    return at;
}

static const char *past_sign(const char *at) {
    return at + (*at == '-' || *at == '+');
}

// `at` itself if no number starts there. In "1.5.5-2" there are three.
static const char *past_number(const char *at) {
    const char *digits = past_sign(at), *end = past_digits(digits);
    if (*end == '.' && (end > digits || past_digits(end + 1) > end + 1))
        end = past_digits(end + 1);
    if (end == digits)
        return at;
    if (*end != 'e' && *end != 'E')
        return end;
    const char *power = past_sign(end + 1);
    return past_digits(power) > power ? past_digits(power) : end;
}

// As strtod, but much quicker for the usual numbers: up to 15 digits and a power of ten are both
// exact, so their quotient is rounded correctly.
static double number_between(const char *start, const char *end) {
    const char *at = past_sign(start);
    double digits = 0, power = 0;
    if (end - at > 15)
        return strtod(start, NULL);
    for (; at < end && (ascii_is_digit(*at) || *at == '.'); at++) {
        power = *at == '.' ? 1 : 10 * power;
        digits = *at == '.' ? digits : 10 * digits + (*at - '0');
    }
    if (at < end)
        return strtod(start, NULL);
    return (*start == '-' ? -digits : digits) / greater(power, 1);
}

static bool refuse_character(Parser *parser, const char *at) {
    const char *end = at;
    uint32_t character = text_next(&end);
    if (character == 0x2212 || character == 0x2013)
        return refuse(parser, at, "this is a typographic minus sign; type '-'");
    if (character == 0xa0)
        return refuse(parser, at, "this is a non-breaking space; type an ordinary one");
    bool shows = character > ' ' && character < 0x7f;
    return refuse(parser, at,
                  "'%c' is neither a number nor a command; the commands are M L H V C S Q T A Z",
                  shows ? (char)character : '?');
}

// An arc's two flags are one digit each, and need no space after them.
static bool read_numbers(Parser *parser, const Form *form, double *numbers) {
    char letter = *parser->command;
    for (int i = 0; i < form->count; i++) {
        const char *at = past_blanks(parser->at), *end = past_number(at);
        bool flag = form->letter == 'A' && (i == 3 || i == 4);
        if (end == at && *at && !form_of(*at))
            return refuse_character(parser, at);
        if (end == at)
            return refuse(parser, parser->command, "'%c' needs %d number%s (%s), but has %d",
                          letter, form->count, form->count > 1 ? "s" : "", form->numbers, i);
        if (flag && *at != '0' && *at != '1')
            return refuse(parser, parser->command,
                          "'%c' takes %s, where large and sweep are 0 or 1", letter, form->numbers);
        if (*end == 'x' || *end == 'X') // strtod would read on in hexadecimal
            return refuse_character(parser, end);
        numbers[i] = flag ? *at - '0' : number_between(at, end);
        if (!isfinite(numbers[i]))
            return refuse(parser, parser->command, "a number of this '%c' is too large", letter);
        parser->at = flag ? at + 1 : end;
    }
    return true;
}

// ---- Steps ----

// S and T leave in the direction in which a curve of their own kind arrived.
static Vec smooth_control(const PathStep *last, PathVerb verb) {
    if (last->verb != verb)
        return last->to;
    return vec_add(last->to, vec_sub(last->to, last->controls[verb == PATH_CUBIC]));
}

static PathStep arc_step(const double *numbers, Vec to) {
    if (numbers[0] == 0 || numbers[1] == 0)
        return (PathStep){.verb = PATH_LINE, .to = to};
    return (PathStep){.verb = PATH_ARC,
                      .to = to,
                      .radii = {fabs(numbers[0]), fabs(numbers[1])},
                      .tilt = numbers[2],
                      .large = numbers[3] != 0,
                      .sweep = numbers[4] != 0};
}

static PathStep step_of(const Parser *parser, const Form *form, const double *numbers) {
    const PathStep *last = &parser->last;
    Vec origin = *parser->command == form->letter ? vec(0, 0) : last->to, points[3];
    for (int i = 0; i < 3; i++)
        points[i] = vec_add(origin, vec(numbers[2 * i], numbers[2 * i + 1]));
    switch (form->letter) {
    case 'M':
        return (PathStep){.verb = PATH_MOVE, .to = points[0]};
    case 'L':
        return (PathStep){.verb = PATH_LINE, .to = points[0]};
    case 'H':
        return (PathStep){.verb = PATH_LINE, .to = {origin.x + numbers[0], last->to.y}};
    case 'V':
        return (PathStep){.verb = PATH_LINE, .to = {last->to.x, origin.y + numbers[0]}};
    case 'Q':
        return (PathStep){PATH_QUADRATIC, points[1], .controls = {points[0]}};
    case 'T':
        return (PathStep){PATH_QUADRATIC, points[0],
                          .controls = {smooth_control(last, PATH_QUADRATIC)}};
    case 'C':
        return (PathStep){PATH_CUBIC, points[2], .controls = {points[0], points[1]}};
    case 'S':
        return (PathStep){PATH_CUBIC, points[1],
                          .controls = {smooth_control(last, PATH_CUBIC), points[0]}};
    case 'A':
        return arc_step(numbers, vec_add(origin, vec(numbers[5], numbers[6])));
    default:
        return (PathStep){.verb = PATH_CLOSE, .to = parser->start};
    }
}

static bool add_step(Parser *parser, PathStep step) {
    PathData *path = parser->path;
    if (path->count >= PATH_MAX_STEPS)
        return refuse(parser, parser->command, "the path passes the limit of %s steps",
                      text_count(PATH_MAX_STEPS).text);
    if (!isfinite(step.to.x) || !isfinite(step.to.y))
        return refuse(parser, parser->command, "this '%c' goes too far", *parser->command);
    bool closed = path->count && path->items[path->count - 1].verb == PATH_CLOSE;
    bool empty = (step.verb == PATH_ARC && vec_equal(step.to, parser->last.to)) ||
                 (step.verb == PATH_CLOSE && closed);
    if (!empty && closed && step.verb != PATH_MOVE)
        array_push(path, (PathStep){.verb = PATH_MOVE, .to = parser->start});
    if (!empty)
        array_push(path, step);
    if (step.verb == PATH_MOVE)
        parser->start = step.to;
    parser->last = step;
    return true;
}

// One letter, and as many sets of numbers as follow it. After M, further sets are lines.
static bool read_command(Parser *parser, const Form *form) {
    parser->command = parser->at++;
    do {
        double numbers[MOST_NUMBERS] = {0};
        bool first = parser->at == parser->command + 1;
        if (!read_numbers(parser, form, numbers))
            return false;
        PathStep step = step_of(parser, form, numbers);
        step.verb = step.verb == PATH_MOVE && !first ? PATH_LINE : step.verb;
        if (!add_step(parser, step))
            return false;
        parser->at = past_blanks(parser->at);
    } while (form->count && past_number(parser->at) > parser->at);
    return true;
}

bool path_data_parse(const char *text, PathData *path, PathError *error) {
    Parser parser = {
        .text = text, .command = text, .at = past_blanks(text), .path = path, .error = error};
    if (*parser.at && *parser.at != 'M' && *parser.at != 'm')
        return refuse(&parser, parser.at, "a path starts with M and its first point, as in M 0 0");
    while (*parser.at) {
        const Form *form = form_of(*parser.at);
        if (!form && past_number(parser.at) > parser.at)
            return refuse(&parser, parser.command, "'%c' takes no numbers", *parser.command);
        if (!form)
            return refuse_character(&parser, parser.at);
        if (!read_command(&parser, form))
            return false;
    }
    return true;
}

// ---- Writing ----

static void add_number(Text *text, double number) {
    NumberText digits = text_number(number + 0); // no negative zero
    text_add_bytes(text, " ", 1);
    text_add_bytes(text, digits.text, strlen(digits.text));
}

static void add_point(Text *text, Vec point) {
    add_number(text, point.x);
    add_number(text, point.y);
}

char *path_data_text(const PathData *path) {
    Text text = {0};
    text_add_bytes(&text, "", 0);
    for (size_t i = 0; i < path->count; i++) {
        const PathStep *step = &path->items[i];
        text_add_bytes(&text, " ", text.count > 0);
        text_add_bytes(&text, &"MLAQCZ"[step->verb], 1);
        if (step->verb == PATH_ARC) {
            add_point(&text, step->radii);
            add_number(&text, step->tilt);
            text_add(&text, " %d %d", step->large, step->sweep);
        }
        if (path_step_is_bezier(step))
            add_point(&text, step->controls[0]);
        if (step->verb == PATH_CUBIC)
            add_point(&text, step->controls[1]);
        if (step->verb != PATH_CLOSE)
            add_point(&text, step->to);
    }
    return text.items;
}
