// Showing and changing a sandbox's gravity, friction and so on.
#include <stdio.h>
#include <string.h>

#include "draw/figure.h"
#include "ui/sandbox/sandbox.h"

static const char *const setting_names[] = {
    "gravity", "gravity sideways", "friction", "restitution", "grip", "radius", "spin"};

static void set_to(Sandbox *sandbox, double value) {
    static const char *const refusals[] = {"Gravity may be up to 1e12.",
                                           "Gravity may be up to 1e12.",
                                           "Friction runs from 0 to 1e12.",
                                           "Restitution runs from 0 to 1.",
                                           "Grip runs from 0 to 1e12.",
                                           "That radius does not fit here, or the ball is no disc.",
                                           "Only a disc can spin; give the ball a radius first."};
    Play *play = &sandbox->play;
    Action action = {SANDBOX_SETTING + (int)sandbox->setting, play->ball, .value = value};
    if (!play_act(play, action))
        app_say(play->screen.app, INK_WARNING, "%s", refusals[sandbox->setting]);
}

void settings_change(void *self, const Input *input) {
    Sandbox *sandbox = self;
    Play *play = self;
    Setting setting = sandbox->setting;
    sandbox->setting = (Setting)(((int)setting + SETTING_COUNT - input_dy(input)) % SETTING_COUNT);
    if (!input_dx(input))
        return;
    double unit = pow(10, round(log10(play_level_size(play) / 15)));
    double steps[] = {unit, unit, unit / 10, 0.05, 0.05, unit / 20, 90};
    double value = stepped(sandbox_setting(play_sim(play), chosen_ball(play), setting),
                           steps[setting] / (input->shift ? 10 : 1), input_dx(input));
    value = sandbox_setting_is_signed(setting) ? value : greater(value, 0);
    set_to(sandbox, setting == SETTING_RESTITUTION ? lesser(value, 1) : value);
}

static void take_value(void *self, const char *text) {
    char *end;
    double value = strtod(text, &end);
    if (end > text && end[strspn(end, " ")] == 0)
        set_to(self, value);
    else
        app_say(((Screen *)self)->app, INK_WARNING, "'%s' is not a number such as 9.8.", text);
}

void settings_ask(void *self, const Input *input) {
    (void)input;
    Sandbox *sandbox = self;
    Play *play = self;
    char question[32], present[32];
    snprintf(question, sizeof question, "%s:", setting_names[sandbox->setting]);
    snprintf(present, sizeof present, "%g",
             sandbox_setting(play_sim(play), chosen_ball(play), sandbox->setting) + 0.0);
    app_prompt(play->screen.app, question, present, take_value, sandbox);
}

static Figure setting_figure(const Play *play, Setting setting) {
    return figure_scaled(sandbox_setting(play_sim(play), chosen_ball(play), setting),
                         setting == SETTING_RESTITUTION || setting == SETTING_GRIP ? 1
                         : setting == SETTING_SPIN                                 ? 100
                                                   : play_level_size(play));
}

void settings_write(Play *play, Panel *panel) {
    const Sandbox *sandbox = (Sandbox *)play;
    if (!is_setting(play) && panel_lines_left(panel) <= SETTING_COUNT) {
        panel_heading(panel, "Physics (s to show)");
        return;
    }
    panel_heading(panel, is_setting(play) ? "Physics" : "Physics (s to change)");
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        bool chosen = is_setting(play) && setting == sandbox->setting;
        panel_value(panel, chosen ? INK_CURSOR : INK_TEXT, setting_names[setting],
                    chosen ? "◀ %s ▶" : "%s", setting_figure(play, setting).text);
    }
}

void settings_describe(const Sandbox *sandbox, char *text, size_t size) {
    snprintf(text, size, "%s %s", setting_names[sandbox->setting],
             setting_figure(&sandbox->play, sandbox->setting).text);
}
