#include "ui/teach/question.h"

#include <string.h>

#include "draw/teach/mark.h"
#include "study/working.h"

static Value truth(const Question *question) {
    return question->choices ? value_scalar(question->right_choice)
                             : context_value(&question->ask.context, question->ask.expression);
}

// QUANTITY_NONE for choices and for formulas.
static Quantity quantity_of(const Question *question) {
    return question->choices ? QUANTITY_NONE : quantity_alone(question->ask.expression);
}

static void report(const Question *question, Act act, Mistake mistake) {
    if (question->report)
        question->report(question->listener, act, mistake);
}

static void set_complaint(Question *question, char *complaint) {
    free(question->complaint);
    question->complaint = complaint;
}

void question_free(Question *question) {
    set_complaint(question, NULL);
}

// ---- Aiming and typing ----

static bool can_aim(const void *self) {
    const Question *question = self;
    return question->aiming && !question->choices && ask_takes_aim(&question->ask);
}

// The place in the level from which an arrow for the answer starts.
static Vec anchor(const Question *question) {
    const Facts *facts = question->ask.context.facts;
    Quantity quantity = quantity_of(question);
    if (!facts)
        return vec(0, 0);
    if (diagram_shows_velocities(question->board->diagram)) // it has only the balls' own places
        return quantity == QUANTITY_OTHER_OUTGOING ? facts_anchor(facts, quantity)
                                                   : facts->bounce.event.position;
    return quantity ? facts_anchor(facts, quantity) : facts->start;
}

static void clear(void *self, const Input *input) {
    (void)input;
    Question *question = self;
    question->typed[0] = '\0';
    question->aimed = false;
    set_complaint(question, NULL);
}

static void aim_at(Question *question, double degrees) {
    clear(question, NULL);
    question->aim = fmod(degrees + 720, 360);
    question->aimed = true;
}

static void turn_aim(void *self, const Input *input) {
    Question *question = self;
    double step = input->shift ? 1 : DIAGRAM_STEP_DEGREES;
    double normal = vec_degrees(facts_value(question->ask.context.facts, QUANTITY_NORMAL).vector);
    if (question->aimed)
        aim_at(question, question->aim + step * (input_dy(input) - input_dx(input)));
    else // the first press shows the arrow, where it gives nothing away
        aim_at(question, quantity_of(question) == QUANTITY_AIM ? 0 : step * round(normal / step));
}

bool question_mouse(Question *question, const Input *input) {
    const View *view = &question->board->view;
    if (question->answered || !can_aim(question) || input->key != INPUT_MOUSE_LEFT ||
        !rect_contains(view->area, input->column, input->row))
        return false;
    Vec point = view_from_cell(view, input->column, input->row);
    Vec from = diagram_place(question->board->diagram, anchor(question));
    aim_at(question, round(vec_degrees(vec_sub(point, from))));
    return true;
}

static void type(void *self, const Input *input) {
    Question *question = self;
    if (question->choices || question->aimed)
        clear(question, input);
    Text letter = {0};
    text_add_character(&letter, (uint32_t)input->key);
    size_t length = strlen(question->typed);
    if (length + letter.count < sizeof question->typed && (length > 0 || input->key != ' '))
        memcpy(question->typed + length, letter.items, letter.count + 1);
    array_free(&letter);
    set_complaint(question, NULL);
}

static bool has_typed(const void *self) {
    return ((const Question *)self)->typed[0] != '\0';
}

static bool has_draft(const void *self) {
    return has_typed(self) || ((const Question *)self)->aimed;
}

static void erase(void *self, const Input *input) {
    Question *question = self;
    size_t length = strlen(question->typed);
    while (length > 0 && text_is_continuation(question->typed[--length]))
        continue;
    if (length == 0)
        clear(self, input);
    question->typed[length] = '\0';
    set_complaint(question, NULL);
}

// ---- Marking and helping ----

static const char *hint_of(const Question *question) {
    if (question->hint || !quantity_of(question) || !question->ask.formula_taught)
        return question->hint;
    return method_hint(question->ask.context.facts, quantity_of(question));
}

// The last step with its numbers, for the student to finish; to free(). NULL if there is none.
static char *worked_step(const Question *question) {
    const Ask *ask = &question->ask;
    if (question->choices || !ask->formula_taught)
        return NULL;
    if (!quantity_of(question)) {
        Scope scope = context_scope(&ask->context);
        Sum sum = neat_sum(ask->expression, &scope, truth(question));
        bool tells_all = strcmp(sum.text, neat_value(truth(question)).text) == 0;
        return tells_all ? NULL : text_format("Work out %s", sum.text);
    }
    Step step = working_step(ask->context.facts, quantity_of(question));
    return step.formula ? text_format("%s = %s\n  %s %s", step.symbol, step.formula,
                                      step.sum.relation, step.sum.text)
                        : NULL;
}

static Help next_help(const Question *question) {
    if (question->help < HELP_HINT && hint_of(question))
        return HELP_HINT;
    char *step = question->help < HELP_STEP ? worked_step(question) : NULL;
    Help help = step ? HELP_STEP : HELP_ANSWER;
    free(step);
    return help;
}

static void give(Question *question, Help help) {
    question->help = help;
    question->answered |= help == HELP_ANSWER;
    if (question->answered)
        board_go_to(question->board, question->reveal);
}

static bool has_more_help(const void *self) {
    return !((const Question *)self)->one_try && next_help(self) < HELP_ANSWER;
}

static void ask_for_help(void *self, const Input *input) {
    (void)input;
    report(self, ACT_HELP, MISTAKE_NONE);
    give(self, next_help(self));
}

// NULL, or else what is wrong with it, to free().
static char *read_guess(const Question *question, Value *guess) {
    if (question->aimed) {
        *guess = (Value){VALUE_DIRECTION, vec_from_degrees(question->aim)};
        return NULL;
    }
    if (!has_typed(question))
        return text_copy("Answer first, or type s to be shown.");
    if (!question->choices)
        return guess_read(question->typed, truth(question).kind, can_aim(question), guess);
    int choice = question->typed[0] - '0';
    *guess = value_scalar(choice);
    return choice < 1 || choice > question->choices ? text_copy("Type the number of a choice.")
                                                    : NULL;
}

static void mark(Question *question, Value guess) {
    question->guess = guess;
    if (!question->choices)
        question->verdict = guess_judge(&question->ask, guess);
    else
        question->verdict.mistake =
            guess.vector.x == question->right_choice ? MISTAKE_NONE : MISTAKE_UNKNOWN;
    question->answered = question->right = question->verdict.mistake == MISTAKE_NONE;
    question->misses += !question->right;
    report(question, question->right ? ACT_RIGHT : ACT_WRONG, question->verdict.mistake);
    if (question->right)
        give(question, question->help);
    else if (question->one_try || question->misses == question->choices - 1)
        give(question, HELP_ANSWER); // to pick the last choice would show nothing
    else
        give(question, question->help == HELP_NONE ? HELP_MISTAKE : next_help(question));
    clear(question, NULL);
}

static void submit(void *self, const Input *input) {
    (void)input;
    Question *question = self;
    if (strcmp(question->typed, "s") == 0 || strcmp(question->typed, "S") == 0) {
        report(question, ACT_HELP, MISTAKE_NONE);
        question->verdict.mistake = MISTAKE_NONE;
        give(question, HELP_ANSWER);
        return;
    }
    Value guess = {0};
    set_complaint(question, read_guess(question, &guess));
    if (!question->complaint)
        mark(question, guess);
}

void question_keys(Question *question, Keys *keys) {
    static const Binding bindings[] = {
        {{INPUT_ENTER}, "enter", "check", "Check the answer", .run = submit, .once = true},
        {{KEYS_TEXT}, .run = type, .applies = has_typed, .except = "?"},
        {{KEYS_TEXT},
         "0-9",
         NULL,
         "Type x, y or a number; 3/5 and 2*sqrt(2) will do",
         .run = type,
         .except = "?qd"},
        {{INPUT_BACKSPACE}, .run = erase},
        {{INPUT_ESCAPE}, "esc", NULL, "Clear the answer", .run = clear, .applies = has_draft},
        {{KEYS_ARROWS},
         "←→",
         "aim",
         "Aim, or click; with Shift, finely",
         .run = turn_aim,
         .applies = can_aim},
        {{INPUT_TAB},
         "tab",
         "hint",
         "A hint, and then a worked step",
         .run = ask_for_help,
         .applies = has_more_help},
        {.label = "s enter", .hint = "show me", .help = "Give up, and see the answer"},
    };
    keys_add(keys, "Answering", bindings, COUNT_OF(bindings), question);
}

// ---- Showing ----

static bool was_wrong(const Question *question) {
    return question->verdict.mistake != MISTAKE_NONE;
}

static void write_miss(const Question *question, Notes *page) {
    Verdict verdict = question->verdict;
    ValueKind kind = question->guess.kind;
    Written size = kind == VALUE_ANGLE       ? neat_angle(verdict.error)
                   : kind == VALUE_DIRECTION ? neat_angle(verdict.degrees)
                                             : neat(verdict.error);
    if (!question->answered || question->choices) // how far off it is would give the answer away
        notes_add(page, INK_ERROR, "Not %s.", neat_value(question->guess).text);
    else
        notes_add(page, INK_ERROR, "Not %s: that is off by %s.", neat_value(question->guess).text,
                  size.text);
    if (mistake_reason(verdict.mistake) && (question->answered || question->help == HELP_MISTAKE))
        notes_add(page, INK_WARNING, "%s", mistake_reason(verdict.mistake));
}

static void write_blank(const Question *question, Notes *page) {
    ValueKind kind = truth(question).kind;
    char *step = question->help == HELP_STEP ? worked_step(question) : NULL;
    if (step || question->help == HELP_HINT)
        notes_add(page, INK_WARNING, "%s%s", step ? "" : "Hint: ", step ? step : hint_of(question));
    free(step);
    if (question->aimed)
        notes_add(page, INK_KEY, "> aimed at %s", neat_angle(question->aim).text);
    else
        notes_add(page, INK_KEY, "> %s_", question->typed);
    if (question->complaint)
        notes_add(page, INK_WARNING, "%s", question->complaint);
    else
        notes_add(page, INK_DIM, "%s",
                  was_wrong(question)   ? "Try again."
                  : can_aim(question)   ? "Aim with ←→, or type x, y."
                  : question->choices   ? "Type its number."
                  : kind >= VALUE_POINT ? "Type x, y."
                  : kind == VALUE_ANGLE ? "Type the degrees."
                                        : "Type a number.");
}

void question_write(const Question *question, Notes *page) {
    notes_gap(page);
    if (was_wrong(question))
        write_miss(question, page);
    if (!question->answered) {
        write_blank(question, page);
        return;
    }
    const char *lead = question->right ? "Right:" : "The answer is";
    if (question->choices) {
        notes_add(page, INK_GOOD, "%s %s", lead, question->right_words);
        return;
    }
    Value value = truth(question);
    bool heading = question->guess.kind == VALUE_DIRECTION && value.kind == VALUE_VECTOR;
    notes_add(page, INK_GOOD, "%s %s%s%s.", lead, neat_value(value).text, heading ? ", at " : "",
              heading ? neat_value((Value){VALUE_DIRECTION, value.vector}).text : "");
    if (question->right && question->guess.kind == VALUE_DIRECTION &&
        question->verdict.degrees >= 0.005)
        notes_add(page, INK_DIM, "Your aim was off by %s.",
                  neat_angle(question->verdict.degrees).text);
}

void question_draw(const Question *question, Pen *pen) {
    Value guess = question->guess;
    if (question->choices || question->right)
        return;
    if (has_draft(question) && !question->answered) {
        char *complaint = read_guess(question, &guess);
        bool unreadable = complaint != NULL;
        free(complaint);
        if (unreadable)
            return;
    } else if (!was_wrong(question)) {
        return;
    }
    mark_guess(question->board->diagram, pen, anchor(question), guess);
}
