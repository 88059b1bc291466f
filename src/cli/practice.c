#include "cli/graphics.h"
#include "cli/topics.h"
#include "ui/teach/teach.h"

static int run(const Arguments *arguments) {
    Topic topic =
        arguments->operand_count ? command_topic(arguments, arguments->operands[0]) : TOPICS;
    Difficulty difficulty = option_given(arguments, "difficulty")
                                ? (Difficulty)option_choice(arguments, "difficulty")
                                : DIFFICULTIES;
    long long seed = option_integer(arguments, "seed", 0, UINT32_MAX, -1);
    Graphics graphics = option_graphics(arguments);
    return app_run(
        practice_screen(topic, difficulty, seed < 0 ? seed_from_clock() : (uint64_t)seed),
        graphics);
}

const Command command_practice = {
    .name = "practice",
    .operands = "[TOPIC]",
    .max_operands = 1,
    .summary = "Do problems on screen, with hints",
    .details = TOPICS_HELP "\nWith none named, those that go badly come back more often.",
    .options = {{"difficulty", 0, "easy|medium|hard",
                 "stay at this level (default: follow how you do)"},
                {"seed", 0, "N", "draw the same problems each time"},
                GRAPHICS_OPTIONS},
    .run = run,
};
