#include "ui/teach/question.h"

#include <string.h>

static Value truth(const Question *question) {
    return question->choices ? (Value){VALUE_NUMBER, vec(question->right_choice, 0)}
                             : facts_value(&question->facts, question->quantity);
}

// Only a direction is aimed; for most vectors the length is half the point.
static bool can_aim(const void *self) {
    Quantity quantity = ((const Question *)self)->quantity;
    return quantity == QUANTITY_TURNED || quantity == QUANTITY_OUTGOING || quantity == QUANTITY_AIM;
}

// Where an arrow for the answer starts, on the diagram.
static Vec anchor(const Question *question) {
    if (reflection_diagram_bounce(question->board->diagram))
        return vec(0, 0);
    return question->quantity == QUANTITY_AIM ? question->facts.start
                                              : question->facts.bounce.event.position;
}

static void aim_at(Question *question, double degrees) {
    question->aim = fmod(degrees + 720, 360);
    question->aimed = true;
    question->typed[0] = '\0';
    question->complaint = NULL;
}

static void turn_aim(void *self, const Input *input) {
    Question *question = self;
    double step = input->shift ? 1 : DIAGRAM_STEP_DEGREES;
    double normal = vec_degrees(question->facts.bounce.event.reflection.surface.normal);
    if (question->aimed)
        aim_at(question, question->aim + step * (input_dy(input) - input_dx(input)));
    else // the first press shows the arrow, where it gives nothing away
        aim_at(question, question->quantity == QUANTITY_AIM ? 0 : step * round(normal / step));
}

bool question_mouse(Question *question, const Input *input) {
    const View *view = &question->board->view;
    if (question->answered || !can_aim(question) || input->key != INPUT_MOUSE_LEFT ||
        !rect_contains(view->area, input->column, input->row))
        return false;
    Vec point = view_from_cell(view, input->column, input->row);
    aim_at(question, round(vec_degrees(vec_sub(point, anchor(question)))));
    return true;
}

static void type(void *self, const Input *input) {
    Question *question = self;
    size_t length = question->choices ? 0 : strlen(question->typed);
    if (length + 1 < sizeof question->typed) {
        question->typed[length] = (char)(input->key == U'−' ? '-' : input->key);
        question->typed[length + 1] = '\0';
    }
    question->aimed = false;
    question->complaint = NULL;
}

static bool has_typed(const void *self) {
    return ((const Question *)self)->typed[0] != '\0';
}

static void erase(void *self, const Input *input) {
    (void)input;
    Question *question = self;
    question->typed[strlen(question->typed) - 1] = '\0';
    question->complaint = NULL;
}

static void reveal(void *self, const Input *input) {
    Question *question = self;
    question->answered = true;
    question->skipped = input->key != INPUT_ENTER;
    board_go_to(question->board, question->reveal);
}

static const char *read_guess(Question *question) {
    if (question->aimed) {
        question->guess = (Value){VALUE_DIRECTION, vec_from_degrees(question->aim)};
        return NULL;
    }
    if (!has_typed(question))
        return "Answer first, or press s to be shown.";
    const char *complaint = guess_read(question->typed, truth(question).kind, &question->guess);
    double choice = question->guess.vector.x;
    if (question->choices &&
        (complaint || choice != round(choice) || choice < 1 || choice > question->choices))
        return "Type the number of a choice.";
    return complaint;
}

static void submit(void *self, const Input *input) {
    Question *question = self;
    if ((question->complaint = read_guess(question)))
        return;
    if (!question->choices)
        question->verdict = guess_judge(&question->facts, question->quantity, question->guess);
    else if (question->guess.vector.x != question->right_choice)
        question->verdict.mistake = MISTAKE_UNKNOWN;
    reveal(self, input);
}

void question_keys(Question *question, Keys *keys) {
    static const Binding bindings[] = {
        {{'0', '1', '2', '3', '4', '5', '6', '7', '8', '9'},
         "0-9",
         "type",
         "Type a number, a fraction, or x, y",
         .run = type},
        {{'.', ',', '-', '+', '/', '(', ')', ' ', ';', U'−'}, .run = type},
        {{'e', 'E'}, .run = type, .applies = has_typed},
        {{INPUT_BACKSPACE}, .run = erase, .applies = has_typed},
        {{KEYS_ARROWS},
         "←→",
         "aim",
         "Aim, or click; with Shift, finely",
         .run = turn_aim,
         .applies = can_aim},
        {{INPUT_ENTER}, "enter", "check", "Check the answer", .run = submit},
        {{'s'}, "s", "show me", "Show the answer", .run = reveal},
    };
    keys_add(keys, "Answering", bindings, COUNT_OF(bindings), question);
}

static void write_blank(const Question *question, Notes *page) {
    ValueKind kind = truth(question).kind;
    if (question->aimed)
        notes_add(page, INK_KEY, "> aimed at %s", neat_angle(question->aim).text);
    else
        notes_add(page, INK_KEY, "> %s_", question->typed);
    if (question->complaint)
        notes_add(page, INK_WARNING, "%s", question->complaint);
    else
        notes_add(page, INK_DIM, "%s",
                  can_aim(question)     ? "Aim with ←→, or type x, y."
                  : question->choices   ? "Type its number."
                  : kind >= VALUE_POINT ? "Type x, y."
                  : kind == VALUE_ANGLE ? "Type the degrees."
                                        : "Type a number.");
}

static void write_error(const Question *question, Notes *page) {
    Verdict verdict = question->verdict;
    ValueKind kind = question->guess.kind;
    Figure size = kind == VALUE_ANGLE       ? neat_angle(verdict.error)
                  : kind == VALUE_DIRECTION ? neat_angle(verdict.degrees)
                                            : neat(verdict.error);
    notes_add(page, INK_ERROR, "Not quite. You said %s, which is off by %s%s%s.",
              neat_value(question->guess).text, size.text,
              kind == VALUE_VECTOR ? ", and in direction by " : "",
              kind == VALUE_VECTOR ? neat_angle(verdict.degrees).text : "");
}

void question_write(const Question *question, Notes *page) {
    notes_gap(page);
    if (!question->answered) {
        write_blank(question, page);
        return;
    }
    bool right = question_was_right(question);
    if (!right && !question->skipped && question->choices)
        notes_add(page, INK_ERROR, "Not quite.");
    else if (!right && !question->skipped)
        write_error(question, page);
    if (mistake_reason(question->verdict.mistake))
        notes_add(page, INK_WARNING, "%s", mistake_reason(question->verdict.mistake));

    const char *lead = right ? "Right:" : "The answer is";
    if (question->choices) {
        notes_add(page, INK_GOOD, "%s %s", lead, question->right_words);
        return;
    }
    Value value = truth(question);
    bool heading = question->guess.kind == VALUE_DIRECTION && value.kind == VALUE_VECTOR;
    notes_add(page, INK_GOOD, "%s %s%s%s.", lead, neat_value(value).text, heading ? ", at " : "",
              heading ? neat_value((Value){VALUE_DIRECTION, value.vector}).text : "");
    if (right && question->guess.kind == VALUE_DIRECTION && question->verdict.degrees >= 0.005)
        notes_add(page, INK_DIM, "Your aim was off by %s.",
                  neat_angle(question->verdict.degrees).text);
}

void question_draw(const Question *question, Pen *pen) {
    Value guess = {VALUE_DIRECTION, vec_from_degrees(question->aim)};
    if (question->choices || question->skipped || question_was_right(question) ||
        (!question->aimed && guess_read(question->typed, truth(question).kind, &guess)))
        return;
    const Diagram *diagram = question->board->diagram;
    bool arrows = reflection_diagram_bounce(diagram) != NULL;
    Vec from = anchor(question);
    if (arrows && guess.kind >= VALUE_VECTOR) {
        // However long it is, its head stays in sight.
        Vec arrow = reflection_diagram_arrow(diagram, guess.vector);
        double length = guess.kind == VALUE_VECTOR ? lesser(vec_length(arrow), 1.1) : 0.9;
        while (length > 0.1 &&
               !box_contains(view_bounds(&pen->view), vec_scale(vec_unit(arrow), 1.05 * length)))
            length -= 0.05;
        pen_vector(pen, from, vec_scale(vec_unit(arrow), length), INK_CYAN, "yours");
    } else if (!arrows && guess.kind == VALUE_POINT) {
        pen_circle(pen, guess.vector, pen_dots(pen, 2.5), INK_CYAN);
        pen_label(pen, guess.vector, vec(0, 1), INK_CYAN, "yours");
    } else if (!arrows && can_aim(question)) {
        Vec across = vec_scale(vec_unit(guess.vector), box_diagonal(view_bounds(&pen->view)));
        pen_line(pen, from, vec_add(from, across), INK_CYAN, STROKE_DOTTED);
        pen_vector(pen, from, vec_along(from, across, 0.14), INK_CYAN, "yours");
    }
}
