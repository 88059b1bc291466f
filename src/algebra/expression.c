#include "algebra/expression.h"

#include <string.h>

#include "base/ascii.h"

enum { MAX_DEPTH = 64, MAX_INDEX = 1000000 };
static const char DIGITS[] = "0123456789", NO_BREAK_SPACE[] = "\u00a0";

typedef struct {
    const char *at;
    const Scope *scope;
    Names *names; // or NULL
    int depth;
    bool in_bars; // the next | closes a length
    Evaluation result;
} Parser;

// Only the first error is kept. The rest of the text is dropped, so that every loop ends.
static Value complain(Parser *parser, const char *problem) {
    if (!parser->result.problem)
        parser->result.problem = problem;
    parser->at = "";
    return value_unknown(VALUE_NUMBER);
}

static bool is_among(char character, const char *set) {
    return character && strchr(set, character);
}

// Nearly every try fails at the first byte, which is cheaper to compare than to call strncmp.
static bool starts_with(const char *text, const char *start) {
    return *text == *start && strncmp(text, start, strlen(start)) == 0;
}

static void skip_spaces(Parser *parser) {
    while (*parser->at == ' ' || *parser->at == '\t' || starts_with(parser->at, NO_BREAK_SPACE))
        parser->at += *parser->at == *NO_BREAK_SPACE ? strlen(NO_BREAK_SPACE) : 1;
}

static bool sees(Parser *parser, const char *sign) {
    skip_spaces(parser);
    return starts_with(parser->at, sign);
}

static bool takes(Parser *parser, const char *sign) {
    bool seen = sees(parser, sign);
    parser->at += seen ? strlen(sign) : 0;
    return seen;
}

static bool takes_minus(Parser *parser) {
    return takes(parser, "-") || takes(parser, "−") || takes(parser, "–");
}

static bool is_letter(char character) {
    return ascii_is_letter(character) || character == '_';
}

static size_t word_length(const char *text) {
    size_t length = 0;
    while (is_letter(text[length]))
        length++;
    return length;
}

bool name_is(Name name, const char *word) {
    return ascii_same_start(name.start, word, name.length) && !word[name.length];
}

static bool takes_word(Parser *parser, const char *word) {
    skip_spaces(parser);
    bool seen = ascii_lower(*parser->at) == *word &&
                name_is((Name){.start = parser->at, .length = word_length(parser->at)}, word);
    parser->at += seen ? strlen(word) : 0;
    return seen;
}

// ---- Operations ----

static Value scaled(Value value, double factor) {
    if (!value_is_pair(value))
        return (Value){value.kind, {value.vector.x * factor, 0}};
    return value_vector(vec_scale(value.vector, factor));
}

static Value add(Parser *parser, Value a, Value b, double sign) {
    if (value_is_pair(a) != value_is_pair(b))
        return complain(parser, "a number and a vector cannot be added");
    ValueKind kind = a.kind == VALUE_ANGLE || b.kind == VALUE_ANGLE ? VALUE_ANGLE : VALUE_NUMBER;
    if (value_is_pair(a))
        kind = (a.kind == VALUE_POINT) != (b.kind == VALUE_POINT) ? VALUE_POINT : VALUE_VECTOR;
    return (Value){kind, vec_along(a.vector, b.vector, sign)};
}

static Value multiply(Value a, Value b) {
    if (value_is_pair(a) && value_is_pair(b))
        return value_scalar(vec_dot(a.vector, b.vector));
    return a.kind >= b.kind ? scaled(a, b.vector.x) : scaled(b, a.vector.x);
}

static double as_number(Parser *parser, Value value) {
    return (value_is_pair(value) ? complain(parser, "a vector stands where a number must") : value)
        .vector.x;
}

static Vec as_vector(Parser *parser, Value value) {
    return (value_is_pair(value) ? value : complain(parser, "a number stands where a vector must"))
        .vector;
}

static Value divide(Parser *parser, Value a, Value b) {
    double divisor = as_number(parser, b);
    if (value_is_pair(a))
        return value_vector(vec(a.vector.x / divisor, a.vector.y / divisor));
    return (Value){b.kind == VALUE_ANGLE ? VALUE_NUMBER : a.kind, {a.vector.x / divisor, 0}};
}

static Value angle_of(double turn) {
    return (Value){VALUE_ANGLE, {degrees(turn), 0}};
}

// A cosine or sine that was worked out from rounded numbers may be a little over 1.
static double as_ratio(Parser *parser, Value value) {
    double ratio = as_number(parser, value);
    return fabs(ratio) < 1.02 ? clamp(ratio, -1, 1) : ratio;
}

typedef enum { SQRT, ABS, SIN, COS, TAN, ASIN, ACOS, ATAN, UNIT, PERP, ANGLE, FUNCTIONS } Function;
static const char *const function_names[FUNCTIONS] = {
    "sqrt", "abs", "sin", "cos", "tan", "asin", "acos", "atan", "unit", "perp", "angle"};

static Value apply(Parser *parser, Function function, Value x) {
    switch (function) {
    case SQRT:
        return value_scalar(sqrt(as_number(parser, x)));
    case ABS:
        return value_scalar(vec_length(x.vector));
    case SIN:
        return value_scalar(sin(radians(as_number(parser, x))));
    case COS:
        return value_scalar(cos(radians(as_number(parser, x))));
    case TAN:
        return value_scalar(tan(radians(as_number(parser, x))));
    case ASIN:
        return angle_of(asin(as_ratio(parser, x)));
    case ACOS:
        return angle_of(acos(as_ratio(parser, x)));
    case ATAN:
        return angle_of(atan(as_number(parser, x)));
    case UNIT:
        return value_vector(vec_unit(as_vector(parser, x)));
    case PERP:
        return value_vector(vec_perp(as_vector(parser, x)));
    default:
        return (Value){VALUE_ANGLE, {vec_degrees(as_vector(parser, x)), 0}};
    }
}

// ---- The grammar, from the tightest binding to the loosest ----

static Value read_pair(Parser *parser);
static Value read_primary(Parser *parser);
static Value read_signed(Parser *parser);

static Value read_number(Parser *parser) {
    // strtod would also take "0x10" as sixteen.
    if (parser->at[0] == '0' && is_among(parser->at[1], "xX"))
        return complain(parser, "that is no number");
    char *end;
    double number = strtod(parser->at, &end);
    if (end == parser->at || (*end == '.' && !is_letter(end[1])))
        return complain(parser, "that is no number");
    parser->at = end;
    return (Value){takes(parser, "°") ? VALUE_ANGLE : VALUE_NUMBER, {number, 0}};
}

static Value read_enclosed(Parser *parser, const char *closing) {
    bool in_bars = parser->in_bars;
    parser->in_bars = *closing == '|';
    Value inside = read_pair(parser);
    parser->in_bars = in_bars;
    return takes(parser, closing) ? inside : complain(parser, "a bracket is not closed");
}

static Value read_name(Parser *parser) {
    Name name = {.start = parser->at, .length = word_length(parser->at)};
    name.end = name.start + name.length;
    const char *digits = name.end + strspn(name.end, " ");
    if (digits > name.end && ascii_is_digit(*digits)) {
        name.end = digits + strspn(digits, DIGITS);
        long index = strtol(digits, NULL, 10);
        name.index = index >= 1 && index <= MAX_INDEX ? (int)index : -1;
    }
    Value value;
    if (!parser->scope || name.index < 0 ||
        !parser->scope->find(parser->scope->self, name, &value)) {
        parser->result.unknown = name;
        return complain(parser, "it has a word that means nothing here");
    }
    if (parser->names)
        array_push(parser->names, name);
    parser->at = name.end;
    return value;
}

static Value read_operand(Parser *parser) {
    static const char *const brackets[][2] = {{"(", ")"}, {"[", "]"}, {"<", ">"}, {"⟨", "⟩"}};
    for (size_t i = 0; i < COUNT_OF(brackets); i++)
        if (takes(parser, brackets[i][0]))
            return read_enclosed(parser, brackets[i][1]);
    if (takes(parser, "|"))
        return apply(parser, ABS, read_enclosed(parser, "|"));
    if (takes(parser, "√"))
        return apply(parser, SQRT, read_primary(parser));
    if (takes(parser, "π") || takes_word(parser, "pi"))
        return value_scalar(M_PI);
    for (Function function = 0; function < FUNCTIONS; function++)
        if (takes_word(parser, function_names[function]))
            return apply(parser, function, read_primary(parser));
    if (is_letter(*parser->at))
        return read_name(parser);
    if (ascii_is_digit(*parser->at) || *parser->at == '.')
        return read_number(parser);
    return complain(parser, *parser->at ? "a sign is out of place" : "a number is missing");
}

static Value read_deeper(Parser *parser, Value (*read)(Parser *parser)) {
    Value value =
        ++parser->depth > MAX_DEPTH ? complain(parser, "it is nested too deeply") : read(parser);
    parser->depth--;
    return value;
}

static Value read_primary(Parser *parser) {
    return read_deeper(parser, read_operand);
}

static Value read_power(Parser *parser) {
    Value value = read_primary(parser);
    for (;;) {
        const char *at = parser->at;
        if (at[0] == '.' && is_among(at[1], "xy") && word_length(at + 1) == 1) {
            Vec vector = as_vector(parser, value);
            value = value_scalar(at[1] == 'x' ? vector.x : vector.y);
            parser->at += parser->result.problem ? 0 : 2;
        } else if (takes(parser, "°") || takes_word(parser, "deg") ||
                   takes_word(parser, "degrees")) {
            value = (Value){VALUE_ANGLE, {as_number(parser, value), 0}};
        } else if (takes(parser, "²")) {
            value = value_scalar(vec_square(value.vector));
        } else if (takes(parser, "^") || takes(parser, "**")) {
            double base = as_number(parser, value);
            return value_scalar(pow(base, as_number(parser, read_deeper(parser, read_signed))));
        } else {
            return value;
        }
    }
}

static Value read_signed(Parser *parser) {
    if (takes_minus(parser))
        return scaled(read_deeper(parser, read_signed), -1);
    takes(parser, "+");
    return read_power(parser);
}

// Whether a factor follows with no sign before it, as in 2a. A number never does: "2 2" is a slip.
static bool sees_factor(Parser *parser) {
    return sees(parser, "(") || sees(parser, "√") || sees(parser, "π") ||
           (sees(parser, "|") && !parser->in_bars) || is_letter(*parser->at);
}

static bool takes_times(Parser *parser) {
    return takes(parser, "*") || takes(parser, "×") || takes(parser, "·") || takes(parser, "⋅") ||
           (sees(parser, ".") && !ascii_is_digit(parser->at[1]) && takes(parser, "."));
}

static Value read_product(Parser *parser) {
    Value value = read_signed(parser);
    for (bool divided = false;;) {
        if (takes_times(parser)) {
            value = multiply(value, read_signed(parser));
            divided = false;
        } else if (takes(parser, "/") || takes(parser, "÷")) {
            value = divide(parser, value, read_signed(parser));
            divided = true;
        } else if (sees_factor(parser)) {
            value = multiply(value, read_power(parser));
            if (divided) // people read 1/2√2 both ways
                return complain(parser, "brackets must show what it is divided by");
        } else {
            return value;
        }
    }
}

static Value read_sum(Parser *parser) {
    Value value = read_product(parser);
    for (;;) {
        double sign = takes(parser, "+") ? 1 : takes_minus(parser) ? -1 : 0;
        if (sign == 0)
            return value;
        value = add(parser, value, read_product(parser), sign);
    }
}

static Value read_pair(Parser *parser) {
    Value first = read_sum(parser);
    if (!takes(parser, ",") && !takes(parser, ";"))
        return first;
    double x = as_number(parser, first), y = as_number(parser, read_sum(parser));
    if (sees(parser, ",") || sees(parser, ";"))
        return complain(parser, "a vector has only two numbers");
    return value_vector(vec(x, y));
}

static Evaluation parse(const char *text, const Scope *scope, Names *names) {
    Parser parser = {.at = text, .scope = scope, .names = names};
    parser.result.value = read_pair(&parser);
    if (*parser.at)
        complain(&parser, ascii_is_digit(*parser.at) ? "a sign is missing between two numbers"
                                                     : "a sign is out of place");
    if (parser.result.problem)
        parser.result.value = value_unknown(VALUE_NUMBER);
    return parser.result;
}

Evaluation expression_evaluate(const char *text, const Scope *scope) {
    return parse(text, scope, NULL);
}

Names expression_names(const char *text, const Scope *scope) {
    Names names = {0};
    parse(text, scope, &names);
    return names;
}

static bool find_variable(const void *self, Name name, Value *value) {
    for (const Variable *variable = self; variable->name; variable++) {
        if (name_is(name, variable->name)) {
            *value = variable->value;
            return true;
        }
    }
    return false;
}

Scope scope_of(const Variable *variables) {
    return (Scope){find_variable, variables};
}
