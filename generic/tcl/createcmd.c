/* Commands that make a maze. */
#include <stdlib.h>
#include <string.h>

#include "core/random.h"
#include "generate/settings.h"
#include "generate/terrain.h"
#include "tcl/binding.h"
#include "tcl/system.h"

/* Short enough to read out and type in. */
static uint64_t draw_seed(Call *call)
{
    Tcl_Time now;
    Tcl_GetTime(&now);
    const uint64_t moment = (uint64_t)now.sec * 1000000 + (uint64_t)now.usec;
    const uint64_t caller = (uint64_t)system_process_id() << 40 ^ (uintptr_t)call->package;
    return random_scramble(random_scramble(moment ^ random_scramble(caller)) +
                           call->package->handles_made) %
           10000000000U;
}

static uint64_t get_seed(Call *call, Tcl_Obj *value)
{
    if (!value || text_in(value).length == 0) {
        return draw_seed(call);
    }
    Tcl_DString utf8;
    const uint64_t seed = seed_from_text(text_as_utf8(value, &utf8));
    Tcl_DStringFree(&utf8);
    return seed;
}

static bool get_share(Call *call, Tcl_Obj *value, const char *what, uint32_t *share)
{
    double number = (double)*share / WHOLE;
    const bool ok = get_number(call, value, what, 0, 1, &number);
    *share = ok ? (uint32_t)lround(number * WHOLE) : 0;
    return ok;
}

static bool get_spot(Call *call, Tcl_Obj *value, Spot *spot)
{
    if (!value) {
        return true;
    }
    for (spot->placing = PLACING_CENTER; PLACING_NAMES[spot->placing]; spot->placing++) {
        if (strcmp(Tcl_GetString(value), PLACING_NAMES[spot->placing]) == 0) {
            return true;
        }
    }
    spot->placing = PLACING_GIVEN;
    return get_pair(call, value, &spot->x, &spot->y);
}

static bool get_text(Call *call, Tcl_Obj *value, Recipe *recipe)
{
    if (!value) {
        return true;
    }
    Tcl_DString utf8;
    const bool ok = recipe_set_text(&call->job, recipe, text_as_utf8(value, &utf8));
    Tcl_DStringFree(&utf8);
    return ok;
}

static bool get_size(Call *call, Arguments arguments, Recipe *recipe)
{
    *recipe = recipe_usual();
    return get_integer(call, arguments.at[0], &recipe->width) &&
           get_integer(call, arguments.at[1], &recipe->height);
}

/* Takes both over. The trace, which may be NULL, goes to the variable. */
static bool maze_returned_with_trace(Call *call, Maze *maze, Trace *trace, Tcl_Obj *variable)
{
    if (!maze_returned(call, maze)) {
        trace_free(trace);
        return false;
    }
    Tcl_Obj *name = Tcl_GetObjResult(call->interp);
    Tcl_IncrRefCount(name);
    const bool ok = !trace || (trace_returned(call, trace, variable) && call_returns(call, name));
    if (!ok) {
        Tcl_DeleteCommand(call->interp, Tcl_GetString(name));
    }
    Tcl_DecrRefCount(name);
    return ok;
}

static bool make(Call *call, const Recipe *recipe, Tcl_Obj *trace_variable)
{
    Trace *trace = NULL;
    Maze *maze = generate(&call->job, recipe, trace_variable ? &trace : NULL);
    if (!maze || !call_finish_progress(call)) {
        trace_free(trace);
        maze_free(maze);
        return false;
    }
    return maze_returned_with_trace(call, maze, trace, trace_variable);
}

/* mazegen create width height ?-option value ...? */
bool create_command(Call *call, Arguments arguments)
{
    enum { FLOORS, PROGRESS, SCATTER, SEED, SHAPE, TERRAIN, OPTION_COUNT };
    static const char *const names[] = {"-floors", "-progress", "-scatter", "-seed",
                                        "-shape",  "-terrain",  NULL};
    Tcl_Obj *values[OPTION_COUNT] = {NULL};
    Recipe recipe;
    int64_t floors = 1;
    int terrain = 0;
    if (!get_size(call, arguments, &recipe) || !get_options(call, arguments, 2, names, values) ||
        !get_bounded(call, values[FLOORS], "number of floors", 1, MAX_FLOORS, &floors) ||
        !get_shape(call, values[SHAPE], &recipe.shape) ||
        !get_share(call, values[SCATTER], "scatter", &recipe.scatter) ||
        !get_choice(call, values[TERRAIN], TERRAINS, sizeof *TERRAINS, "terrain", &terrain) ||
        !call_use_progress(call, values[PROGRESS])) {
        return false;
    }
    if (values[SCATTER] || terrain) {
        recipe.terrain = (uint32_t)terrain;
        recipe.floors = (uint32_t)floors;
        recipe.seed = get_seed(call, values[SEED]);
        return make(call, &recipe, NULL);
    }
    Maze *maze = maze_create(&call->job, recipe.shape, recipe.width, recipe.height);
    if (maze && !(maze_stack(&call->job, maze, floors) && maze_open(&call->job, maze) &&
                  maze_default_markers(&call->job, maze))) {
        maze_free(maze);
        return false;
    }
    return maze_returned(call, maze);
}

static bool get_setting(Call *call, Tcl_Obj *value, const Setting *setting, Recipe *recipe)
{
    uint32_t number = setting->usual;
    bool ok;
    if (setting->kind == SETTING_SHARE) {
        ok = get_share(call, value, setting->what, &number);
    } else if (setting->kind == SETTING_CHOICE) {
        int index = (int)number;
        ok = get_choice(call, value, setting->choices, setting_row_size(setting), setting->what,
                        &index);
        number = (uint32_t)index;
    } else if (setting->kind == SETTING_SWITCH) {
        bool is_on = number;
        ok = get_boolean(call, value, &is_on);
        number = is_on;
    } else {
        int64_t count = number;
        ok = get_bounded(call, value, setting->what, setting->least, setting->most, &count);
        number = (uint32_t)count;
    }
    setting_set(setting, recipe, number);
    return ok;
}

/* The options of `generate` that are no settings. */
static const char *const OTHER_OPTIONS[] = {
    "-algorithm", "-detail", "-end",   "-mask",  "-progress", "-seed",
    "-shape",     "-stamp",  "-start", "-trace", "-reveal",   "-text",
};

typedef struct Given {
    const char *names[COUNT_OF(OTHER_OPTIONS) + MAX_SETTINGS + 1]; /* sorted, for a message */
    Tcl_Obj *values[COUNT_OF(OTHER_OPTIONS) + MAX_SETTINGS];
} Given;

static int compare_names(const void *one, const void *other)
{
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

static bool get_given(Call *call, Arguments arguments, Given *given)
{
    size_t count = COUNT_OF(OTHER_OPTIONS);
    memcpy(given->names, OTHER_OPTIONS, sizeof OTHER_OPTIONS);
    for (const Setting *setting = SETTINGS; setting->option; setting++) {
        if (!setting->is_for_open_grid) {
            given->names[count++] = setting->option;
        }
    }
    qsort(given->names, count, sizeof *given->names, compare_names);
    return get_options(call, arguments, 2, given->names, given->values);
}

static Tcl_Obj *value_of(const Given *given, const char *option)
{
    for (size_t i = 0; given->names[i]; i++) {
        if (strcmp(given->names[i], option) == 0) {
            return given->values[i];
        }
    }
    return NULL;
}

/* mazegen generate width height ?-option value ...? */
bool generate_command(Call *call, Arguments arguments)
{
    Given given = {0};
    Recipe recipe;
    int generator = 0;
    if (!get_size(call, arguments, &recipe) || !get_given(call, arguments, &given) ||
        !get_choice(call, value_of(&given, "-algorithm"), GENERATORS, sizeof *GENERATORS,
                    "algorithm", &generator) ||
        !get_shape(call, value_of(&given, "-shape"), &recipe.shape)) {
        return false;
    }
    for (const Setting *setting = SETTINGS; setting->option; setting++) {
        if (!get_setting(call, value_of(&given, setting->option), setting, &recipe)) {
            return false;
        }
    }
    MazeHandle *mask = NULL;
    MazeHandle *reveal = NULL;
    Tcl_Obj *stamp = value_of(&given, "-stamp");
    if (!get_boolean(call, value_of(&given, "-detail"), &recipe.wants_detail) ||
        !get_spot(call, value_of(&given, "-start"), &recipe.start) ||
        !get_spot(call, value_of(&given, "-end"), &recipe.end) ||
        !get_maze(call, value_of(&given, "-mask"), &mask) ||
        !get_maze(call, value_of(&given, "-reveal"), &reveal) ||
        !get_text(call, value_of(&given, "-text"), &recipe) ||
        (stamp && !recipe_set_stamp(&call->job, &recipe, text_in(stamp)))) {
        return false;
    }
    recipe.generator = &GENERATORS[generator];
    recipe.mask = mask ? mask->maze : NULL;
    recipe.reveal = reveal ? reveal->maze : NULL;
    recipe.seed = get_seed(call, value_of(&given, "-seed"));
    return call_use_progress(call, value_of(&given, "-progress")) &&
           make(call, &recipe, value_of(&given, "-trace"));
}

/* mazegen fromid id ?-option value ...? */
bool fromid_command(Call *call, Arguments arguments)
{
    enum { DETAIL, PROGRESS, TRACE, OPTION_COUNT };
    static const char *const names[] = {"-detail", "-progress", "-trace", NULL};
    Tcl_Obj *values[OPTION_COUNT] = {NULL};
    Recipe recipe;
    return get_options(call, arguments, 1, names, values) &&
           recipe_from_id(&call->job, text_in(arguments.at[0]), &recipe) &&
           get_boolean(call, values[DETAIL], &recipe.wants_detail) &&
           call_use_progress(call, values[PROGRESS]) && make(call, &recipe, values[TRACE]);
}
