/* The table of settings. A row that is at its usual value stays out of an id. */
#include "generate/settings.h"

#include "generate/terrain.h"

const char *const BIAS_NAMES[] = {"none", "vertical", "horizontal", NULL};
const char *const PLACING_NAMES[] = {[PLACING_CENTER] = "center", "farthest", "border", NULL};
static const char *const FIT_NAMES[] = {"stretch", "keep", NULL};
static const char *const FONT_NAMES[] = {"stencil", "5x7", NULL};

/* Does not compile for a field of another type. */
#define FIELD(name) _Generic((Recipe){0}.name, uint32_t : offsetof(Recipe, name))

const Setting SETTINGS[MAX_SETTINGS + 1] = {
    {"-bias", "bias", FIELD(bias), SETTING_CHOICE, .choices = BIAS_NAMES},
    {"-mix", "mix", FIELD(mix), SETTING_SHARE, .usual = USUAL_MIX},
    {"-braid", "braid", FIELD(braid), SETTING_SHARE, .usual = 0},
    {"-scatter", "scatter", FIELD(scatter), SETTING_SHARE, .is_for_open_grid = true},
    {"-terrain", "terrain", FIELD(terrain), SETTING_CHOICE, .choices = &TERRAINS[0].name,
     .row_size = sizeof *TERRAINS, .is_for_open_grid = true},
    {"-floors", "number of floors", FIELD(floors), SETTING_COUNT, 1, 1, MAX_FLOORS,
     .is_for_any_grid = true},
    {"-loops", "number of loops", FIELD(loops), SETTING_COUNT, .most = MAX_CELLS},
    {"-grade", "grade", FIELD(grade), SETTING_COUNT, .least = 1, .most = MAX_GRADE},
    {"-unicursal", "unicursal", FIELD(is_unicursal), SETTING_SWITCH, .usual = 0},
    {"-outline", "outline", FIELD(outline), SETTING_CHOICE, .choices = &OUTLINES[0].name,
     .row_size = sizeof *OUTLINES},
    {"-hidden", "hidden", FIELD(hidden), SETTING_SWITCH, .usual = 0},
    {"-fit", "fit", FIELD(fit), SETTING_CHOICE, .choices = FIT_NAMES},
    {"-join", "join", FIELD(join), SETTING_SWITCH, .usual = 0},
    {"-stampfont", "stamp font", FIELD(stamp_font), SETTING_CHOICE, .choices = FONT_NAMES},
};

Recipe recipe_usual(void)
{
    Recipe recipe = {.shape = &SQUARE};
    for (const Setting *setting = SETTINGS; setting->option; setting++) {
        setting_set(setting, &recipe, setting->usual);
    }
    return recipe;
}
