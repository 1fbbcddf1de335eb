/* What concerns the picture that a maze is read from. */
#include "image/onpicture.h"
#include "image/original.h"
#include "tcl/binding.h"

static bool get_pixels(Call *call, Tcl_Obj *value, const char *what, const char *form, int count,
                       Point *points)
{
    Arguments items = {0};
    bool ok = get_list(call, value, &items) &&
              (items.count == 2 * count || job_fail(&call->context.job, "bad-pixels", what,
                                                    text_excerpt(text_in(value)).text, form));
    for (int i = 0; ok && i < items.count; i++) {
        ok = get_number(call, items.at[i], "pixel", -MAX_PICTURE_SIDE, 2 * MAX_PICTURE_SIDE,
                        i % 2 ? &points[i / 2].y : &points[i / 2].x);
    }
    return ok;
}

static Point middle_of_pixel(Point point)
{
    return (Point){floor(point.x) + 0.5, floor(point.y) + 0.5};
}

static bool get_crop(Call *call, Tcl_Obj *value, Guidance *guidance)
{
    Point given[2] = {{0, 0}, {0, 0}};
    if (!get_pixels(call, value, "crop", "x, y, width and height", 2, given)) {
        return false;
    }
    guidance->has_crop = true;
    guidance->crop = (Box){{round(given[0].x), round(given[0].y)},
                           {round(given[0].x + given[1].x), round(given[0].y + given[1].y)}};
    return (given[1].x >= 1 && given[1].y >= 1) || job_fail(&call->context.job, "empty-crop");
}

static bool get_corners(Call *call, Tcl_Obj *value, Guidance *guidance)
{
    Point *corners = guidance->corners;
    guidance->has_corners = true;
    bool ok = get_pixels(call, value, "corners", "the x and y of four points", 4, corners);
    for (size_t i = 0; ok && i < 4; i++) {
        const Point a = corners[i];
        const Point b = corners[(i + 1) % 4];
        const Point c = corners[(i + 2) % 4];
        ok = (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x) >= 1 ||
             job_fail(&call->context.job, "bad-corners");
    }
    return ok;
}

static bool get_daubs(Call *call, Tcl_Obj *value, Array *daubs)
{
    Arguments items = {0};
    bool ok =
        get_list(call, value, &items) &&
        (items.count <= MAX_DAUBS || job_fail(&call->context.job, "too-many-walls", MAX_DAUBS));
    for (int i = 0; ok && i < items.count; i++) {
        Point ends[2] = {{0, 0}, {0, 0}};
        Daub *daub = get_pixels(call, items.at[i], "wall", "the x and y of two points", 2, ends)
                         ? array_extend(&call->context.job, daubs, 1, sizeof *daub)
                         : NULL;
        ok = daub != NULL;
        if (ok) {
            *daub = (Daub){ends[0], ends[1]};
        }
    }
    return ok;
}

bool get_guidance(Call *call, const GuidanceValues *values, Guidance *guidance)
{
    static const char *const stages[] = {"light", "walls", "straight", "ends", NULL};
    int stage = -1;
    int64_t threshold = 0;
    bool ok = (!values->crop || get_crop(call, values->crop, guidance)) &&
              (!values->corners || get_corners(call, values->corners, guidance)) &&
              get_bounded(call, values->threshold, "threshold", 1, 99, &threshold) &&
              get_choice(call, values->stage, stages, sizeof *stages, "stage", &stage) &&
              get_daubs(call, values->walls, &guidance->daubs);
    for (size_t i = 0; ok && i < 2; i++) {
        Point *end = &guidance->ends[i];
        guidance->has_ends[i] = values->ends[i] != NULL;
        ok = !values->ends[i] || get_pixels(call, values->ends[i], "pixel", "x and y", 1, end);
        *end = middle_of_pixel(*end);
    }
    guidance->threshold = (int)threshold;
    guidance->stage = (Stage)(stage + 1);
    return ok;
}

static Tcl_Obj *new_pixel(Point point)
{
    return new_place((Place){coordinate_below(point.x), coordinate_below(point.y)});
}

Tcl_Obj *new_picture_description(const OriginalPicture *picture)
{
    static const char *const grains[] = {"lattice", "blocks", "pixels"};
    Tcl_Obj *corners = Tcl_NewObj();
    for (size_t i = 0; i < 4; i++) {
        list_add(corners, Tcl_NewWideIntObj(coordinate_below(picture->corners[i].x + 0.5)));
        list_add(corners, Tcl_NewWideIntObj(coordinate_below(picture->corners[i].y + 0.5)));
    }
    Tcl_Obj *result = Tcl_NewObj();
    dict_add(result, "width", Tcl_NewWideIntObj(picture->width));
    dict_add(result, "height", Tcl_NewWideIntObj(picture->height));
    dict_add(result, "grain", new_text(grains[picture->grain]));
    dict_add(result, "corridor", Tcl_NewDoubleObj(round(10 * picture->corridor) / 10));
    dict_add(result, "corners", corners);
    dict_add(result, "threshold", Tcl_NewWideIntObj(picture->threshold ? picture->threshold : 50));
    return result;
}

bool add_pixels(Call *call, Tcl_Obj *result, const Maze *maze, const Cell *path, size_t count)
{
    Array line = {0};
    const bool ok = route_on_picture(&call->context.job, maze, path, count, &line) &&
                    check_list_fits(call, line.count);
    if (ok) {
        Tcl_Obj *pixels = Tcl_NewObj();
        for (size_t i = 0; i < line.count; i++) {
            list_add(pixels, new_pixel(((const Point *)line.items)[i]));
        }
        dict_add(result, "pixels", pixels);
    }
    array_free(&line);
    return ok;
}

static bool check_picture(Call *call)
{
    return call->maze->original || job_fail(&call->context.job, "not-from-picture");
}

/* $maze pixel cell */
bool pixel_method(Call *call, Arguments arguments)
{
    Cell cell = NO_CELL;
    return check_picture(call) && get_cell(call, &call->maze->grid, arguments.at[0], &cell) &&
           call_returns(call, new_pixel(center_on_picture(call->maze, cell)));
}

/* $maze cellatpixel x y ?-nearest boolean? */
bool cellatpixel_method(Call *call, Arguments arguments)
{
    static const char *const names[] = {"-nearest", NULL};
    Tcl_Obj *values[1] = {NULL};
    const Maze *maze = call->maze;
    Point point = {0, 0};
    bool nearest = false;
    if (!check_picture(call) || !get_point(call, arguments.at, &point) ||
        !get_options(call, arguments, 2, names, values) ||
        !get_boolean(call, values[0], &nearest)) {
        return false;
    }
    point = middle_of_pixel(point);
    const Cell cell = nearest ? floor_near_on_picture(&call->context.job, maze, point)
                              : cell_on_picture(maze, point);
    return cell == NO_CELL ? call->context.job.status == STATUS_OK
                           : call_returns(call, new_cell(&maze->grid, cell));
}
