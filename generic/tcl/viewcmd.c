/* What the editor needs to show a maze. A view is a list: scale, origin x, origin y. */
#include <stdio.h>
#include <string.h>

#include "tcl/binding.h"

enum { LARGEST_AREA = 1 << 14, TILE = 32, MOST_PATCHES = 24 };

bool get_numbers(Call *call, Tcl_Obj *value, int count, double low, double high, double *numbers)
{
    Arguments items = {0};
    if (!get_list(call, value, &items) ||
        (items.count != count &&
         !job_fail(&call->job, STATUS_VALUE, "expected %d numbers", count))) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        if (!get_number(call, items.at[i], "coordinate", low, high, &numbers[i])) {
            return false;
        }
    }
    return true;
}

static bool get_view(Call *call, Tcl_Obj *value, Scene *scene)
{
    double view[3] = {0};
    if (!get_numbers(call, value, 3, -1e12, 1e12, view)) {
        return false;
    }
    scene->scale = CLAMP(view[0], 1e-5, 1e4);
    scene->origin = (Point){view[1], view[2]};
    scene->wall_width = scene_usual_wall_width(scene);
    return true;
}

bool get_theme(Call *call, Tcl_Obj *value, Theme *theme)
{
    int index = 0;
    const bool ok = get_choice(call, value, THEMES, sizeof *THEMES, "theme", &index);
    if (value) {
        *theme = THEMES[index];
    }
    return ok;
}

/* The form in which Tk takes pixels fastest without our linking to it. */
static Tcl_Obj *new_ppm(const Raster *raster)
{
    char header[32];
    const size_t header_length =
        (size_t)snprintf(header, sizeof header, "P6 %d %d 255\n", raster->width, raster->height);
    const size_t count = (size_t)raster->width * (size_t)raster->height;
    Tcl_Obj *ppm = Tcl_NewByteArrayObj(NULL, 0);
    uint8_t *bytes = Tcl_SetByteArrayLength(ppm, (Tcl_Size)(header_length + 3 * count));
    memcpy(bytes, header, header_length);
    bytes += header_length;
    const uint32_t *pixels = raster->pixels;
    for (size_t i = 0; i < count; i++, bytes += 3) {
        const uint32_t pixel = pixels[i];
        bytes[0] = (uint8_t)(pixel >> 16);
        bytes[1] = (uint8_t)(pixel >> 8);
        bytes[2] = (uint8_t)pixel;
    }
    return ppm;
}

/* A list of options: -trace, -explored, -line, -fromstart and -fromend. */
static bool get_overlays(Call *call, Tcl_Obj *value, Scene *scene)
{
    enum { FROM_START, FROM_END, TRACE, EXPLORED, LINE, OPTION_COUNT };
    static const char *const names[] = {"-fromstart", "-fromend", "-trace",
                                        "-explored",  "-line",    NULL};
    Tcl_Obj *values[OPTION_COUNT] = {NULL};
    Trace *traces[TRACE + 1] = {NULL};
    Arguments options = {0};
    bool explored = true;
    bool line = true;
    bool ok = get_list(call, value, &options) && get_options(call, options, 0, names, values) &&
              get_boolean(call, values[EXPLORED], &explored) &&
              get_boolean(call, values[LINE], &line);
    for (size_t i = 0; ok && i < COUNT_OF(traces); i++) {
        ok = get_overlay(call, values[i], &traces[i]);
    }
    scene->hides_explored = !explored;
    scene->gradients[0] = traces[FROM_START];
    scene->gradients[1] = traces[FROM_END];
    if (ok && traces[TRACE]) {
        scene_show_trace(scene, traces[TRACE]);
        scene->route_length *= line || scene->scale < 20; /* large cells may hold numbers instead */
    }
    return ok;
}

/* Both commands that follow begin: maze view {left top width height} */
static bool get_scene(Call *call, Arguments arguments, Scene *scene, double area[4])
{
    if (!get_self(call, arguments.at[0])) {
        return false;
    }
    *scene = (Scene){.maze = call->maze, .grid_lines = true};
    return get_view(call, arguments.at[1], scene) &&
           get_numbers(call, arguments.at[2], 4, 0, LARGEST_AREA, area);
}

/* mazegen::internal visible maze view area: the floor cells that show there */
bool visible_command(Call *call, Arguments arguments)
{
    Scene scene;
    double area[4] = {0};
    Array cells = {0};
    const bool ok =
        get_scene(call, arguments, &scene, area) &&
        scene_list_cells(&call->job, &scene,
                         (Box){{area[0], area[1]}, {area[0] + area[2], area[1] + area[3]}},
                         &cells) &&
        call_returns(call, new_cells(call, &call->maze->grid, cells_in(&cells), cells.count));
    array_free(&cells);
    return ok;
}

/* mazegen::internal render maze view area theme ?overlays? */
bool render_command(Call *call, Arguments arguments)
{
    Scene scene;
    double area[4] = {0};
    if (!get_scene(call, arguments, &scene, area) ||
        !get_theme(call, arguments.at[3], &scene.theme) ||
        !get_overlays(call, arguments.count > 4 ? arguments.at[4] : NULL, &scene)) {
        return false;
    }
    Raster raster = {NULL, (int32_t)area[0], (int32_t)area[1], (int32_t)fmax(area[2], 1),
                     (int32_t)fmax(area[3], 1)};
    const size_t count = (size_t)raster.width * (size_t)raster.height;
    raster.pixels = memory_resize(&call->job, NULL, count, sizeof *raster.pixels);
    const bool ok = raster.pixels && scene_paint(&call->job, &scene, &raster) &&
                    check_bytes_fit(call, count) && call_returns(call, new_ppm(&raster));
    memory_free(raster.pixels);
    return ok;
}

/* Which tiles of a window need repainting. */
typedef struct Damage {
    int32_t columns, rows;
    uint8_t *tiles;
} Damage;

static void damage_cell(const Damage *damage, const Scene *scene, double reach, Cell cell)
{
    const Point pixel = scene_to_pixels(scene, grid_center(&scene->maze->grid, cell));
    const Range columns =
        range_within((pixel.x - reach) / TILE, (pixel.x + reach) / TILE, damage->columns);
    const Range rows =
        range_within((pixel.y - reach) / TILE, (pixel.y + reach) / TILE, damage->rows);
    for (int32_t y = rows.first; y <= rows.last; y++) {
        for (int32_t x = columns.first; x <= columns.last; x++) {
            damage->tiles[y * damage->columns + x] = 1;
        }
    }
}

/* Adds a patch for each run of damaged tiles in a band of rows. */
static void add_patches(const Damage *damage, Range band, Tcl_Obj *patches)
{
    Range rows = {INT32_MAX, -1};
    int32_t run = 0;
    for (int32_t x = 0; x <= damage->columns; x++) {
        bool damaged = false;
        for (int32_t y = band.first; x < damage->columns && y <= band.last; y++) {
            if (damage->tiles[y * damage->columns + x]) {
                damaged = true;
                rows = (Range){MIN(rows.first, y), MAX(rows.last, y)};
            }
        }
        if (damaged) {
            run++;
        } else if (run > 0) {
            const int32_t tiles[] = {x - run, rows.first, run, rows.last - rows.first + 1};
            Tcl_Obj *patch = Tcl_NewObj();
            for (size_t i = 0; i < COUNT_OF(tiles); i++) {
                list_add(patch, Tcl_NewWideIntObj((Tcl_WideInt)tiles[i] * TILE));
            }
            list_add(patches, patch);
            rows = (Range){INT32_MAX, -1};
            run = 0;
        }
    }
}

/* Taller bands give fewer patches, at the price of some undamaged tiles. */
static Tcl_Obj *new_patches(const Damage *damage)
{
    for (int32_t band = 4;; band *= 2) {
        Tcl_Obj *patches = Tcl_NewObj();
        for (int32_t y = 0; y < damage->rows; y += band) {
            add_patches(damage, (Range){y, MIN(y + band, damage->rows) - 1}, patches);
        }
        Tcl_Size count = 0;
        Tcl_ListObjLength(NULL, patches, &count);
        if (count <= MOST_PATCHES || band >= damage->rows) {
            return patches;
        }
        discard(patches);
    }
}

/* mazegen::internal damage trace from to view {width height}: the areas that those steps change */
bool damage_command(Call *call, Arguments arguments)
{
    Trace *trace = NULL;
    if (!get_trace(call, arguments.at[0], &trace) || !trace) {
        return false;
    }
    Scene scene = {.maze = trace->maze};
    int64_t from = 0;
    int64_t to = 0;
    double size[2] = {0};
    if (!get_bounded(call, arguments.at[1], "step", 0, trace_length(trace), &from) ||
        !get_bounded(call, arguments.at[2], "step", 0, trace_length(trace), &to) ||
        !get_view(call, arguments.at[3], &scene) ||
        !get_numbers(call, arguments.at[4], 2, 1, LARGEST_AREA, size)) {
        return false;
    }
    Damage damage = {(int32_t)size[0] / TILE + 1, (int32_t)size[1] / TILE + 1, NULL};
    const size_t tile_count = (size_t)damage.columns * (size_t)damage.rows;
    damage.tiles = memory_take(&call->job, tile_count, 1);
    if (!damage.tiles) {
        return false;
    }
    const uint32_t first = trace_events_before(trace, (uint32_t)MIN(from, to));
    const uint32_t end = trace_events_before(trace, (uint32_t)MAX(from, to));
    const double reach = scene_reach(&scene);
    if (end - first >
        tile_count * TILE * TILE / 4) { /* looking at each would cost more than repainting all */
        memset(damage.tiles, 1, tile_count);
    } else {
        for (uint32_t i = first; i < end; i++) {
            if (trace_event(trace, i)->plane != PLANE_DISTANCE) {
                damage_cell(&damage, &scene, reach, trace_event(trace, i)->cell);
            }
        }
    }
    call_returns(call, new_patches(&damage));
    memory_free(damage.tiles);
    return true;
}

/* mazegen::internal theme name: its colours by role */
bool theme_command(Call *call, Arguments arguments)
{
    Theme theme = THEMES[0];
    if (!get_theme(call, arguments.at[0], &theme)) {
        return false;
    }
    Tcl_Obj *colors = Tcl_NewObj();
    for (Role role = 0; role < ROLE_COUNT; role++) {
        dict_add(colors, ROLE_NAMES[role], Tcl_ObjPrintf("#%06x", theme.colors[role]));
    }
    return call_returns(call, colors);
}
