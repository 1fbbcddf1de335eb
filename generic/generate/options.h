/* The options of a new maze. A row that is one number in a recipe is also a key of its id. */
#ifndef MAZEGEN_GENERATE_OPTIONS_H
#define MAZEGEN_GENERATE_OPTIONS_H

#include "base/options.h"
#include "generate/generate.h"

extern const OptionTable MAZE_OPTIONS;

/* Takes checked options, all but the two mazes. With MG_CREATE the recipe has no generator. */
bool recipe_from_options(Job *job, mg_command command, const mg_maze_options *options,
                         Recipe *recipe);

static inline uint32_t *recipe_setting(const Recipe *recipe, const Option *option)
{
    return (uint32_t *)((char *)recipe + option->setting);
}

#endif
