/* Marks of colour, and openings in the border. */
#include "image/recognize/markers.h"

#include <stdlib.h>

#include "grid/fill.h"

typedef struct Blob {
    uint64_t area;
    Range columns, rows;
} Blob;

/* Clears the hue of one patch of colour. */
static bool take_blob(const Ink *ink, Cell first, CellQueue *queue, Blob *blob)
{
    Job *job = ink->job;
    const Hue hue = ink_hue(ink, first);
    const int32_t width = ink->size[0];
    *blob = (Blob){0, {INT32_MAX, -1}, {INT32_MAX, -1}};
    ink_set_hue(ink, first, HUE_NONE);
    bool ok = cell_queue_add(job, queue, first);
    for (Cell pixel; ok && cell_queue_take(queue, &pixel);) {
        const int32_t x = (int32_t)pixel % width;
        const int32_t y = (int32_t)pixel / width;
        *blob = (Blob){blob->area + 1,
                       {MIN(blob->columns.first, x), MAX(blob->columns.last, x)},
                       {MIN(blob->rows.first, y), MAX(blob->rows.last, y)}};
        ok = job_pace(job, blob->area, first + blob->area, original_pixel_count(ink->picture));
        for (int32_t v = MAX(y - 1, 0); v <= MIN(y + 1, ink->size[1] - 1); v++) {
            for (int32_t u = MAX(x - 1, 0); u <= MIN(x + 1, width - 1); u++) {
                const Cell near = (Cell)(v * width + u);
                if (ink_hue(ink, near) == hue) {
                    ink_set_hue(ink, near, HUE_NONE);
                    ok = ok && cell_queue_add(job, queue, near);
                }
            }
        }
    }
    return ok;
}

/* A mark is a compact blob that is not a mere speck of a cell. */
static bool is_mark(const OriginalPicture *picture, const Blob *blob)
{
    const double width = span_length(blob->columns);
    const double height = span_length(blob->rows);
    const double area = (double)blob->area;
    return fmax(width, height) <= 2.5 * fmin(width, height) && area >= 0.55 * width * height &&
           area >= 0.04 * picture->view.at[0] * picture->view.at[4];
}

static bool surrounds(const Blob *outer, const Blob *inner)
{
    return inner->area > 0 && outer->columns.first < inner->columns.first &&
           outer->columns.last > inner->columns.last && outer->rows.first < inner->rows.first &&
           outer->rows.last > inner->rows.last;
}

static bool lies_on_maze(const OriginalPicture *picture, const Blob *blob)
{
    const Point *corners = picture->corners;
    return blob->columns.last >= corners[0].x && blob->columns.first <= corners[2].x &&
           blob->rows.last >= corners[0].y && blob->rows.first <= corners[2].y;
}

/* The floor cell nearest to a blob, which may lie beside the maze or on a wall. */
static Cell cell_of_blob(const OriginalPicture *picture, const Grid *grid, const Blob *blob)
{
    const int32_t x = coordinate_below(
        ((blob->columns.first + blob->columns.last + 1) / 2.0 - picture->view.at[2]) /
        picture->view.at[0]);
    const int32_t y =
        coordinate_below(((blob->rows.first + blob->rows.last + 1) / 2.0 - picture->view.at[5]) /
                         picture->view.at[4]);
    for (int32_t reach = 0; reach < 40; reach++) {
        for (int32_t down = -reach; down <= reach; down++) {
            for (int32_t side = -1; side <= 1; side += 2) {
                const Cell cell = grid_cell_checked(
                    grid, CLAMP(x, 0, grid->width - 1) + side * (reach - abs(down)),
                    CLAMP(y, 0, grid->height - 1) + down);
                if (grid_is_floor(grid, cell)) {
                    return cell;
                }
            }
        }
    }
    return NO_CELL;
}

static bool take_blobs(Ink *ink, Maze *maze)
{
    Job *job = ink->job;
    const OriginalPicture *picture = ink->picture;
    const size_t count = (size_t)original_pixel_count(picture);
    CellQueue queue = {0};
    Blob largest[HUE_COUNT] = {{0}};
    Blob strays[HUE_COUNT] = {{0}}; /* words or arrows, unless they are the ring of a target */
    size_t marks = 0;
    ink_next_phase(ink, 1);
    for (size_t i = 0; i < count && job->status == STATUS_OK && job_pace(job, i, i, count); i++) {
        const Hue hue = ink_hue(ink, i);
        Blob blob;
        if (hue == HUE_NONE || !take_blob(ink, (Cell)i, &queue, &blob)) {
            continue;
        }
        if (is_mark(picture, &blob)) {
            marks += !surrounds(&largest[hue], &blob);
            ink->is_doubtful |= marks > 2 || !lies_on_maze(picture, &blob);
            largest[hue] = blob.area > largest[hue].area ? blob : largest[hue];
        } else if (blob.area > 8) {
            ink->is_doubtful |= strays[hue].area > 0;
            strays[hue] = blob;
        }
    }
    cell_queue_free(&queue);
    ink->is_doubtful |= marks == 1;
    Cell cells[HUE_COUNT] = {NO_CELL};
    for (Hue hue = HUE_GREEN; hue <= HUE_BLUE; hue++) {
        ink->is_doubtful |= strays[hue].area > 0 && !surrounds(&strays[hue], &largest[hue]);
        cells[hue] =
            largest[hue].area > 0 ? cell_of_blob(picture, &maze->grid, &largest[hue]) : NO_CELL;
    }
    const Cell end = cells[cells[HUE_RED] != NO_CELL ? HUE_RED : HUE_BLUE];
    maze->start =
        cells[HUE_GREEN] != NO_CELL || end == cells[HUE_BLUE] ? cells[HUE_GREEN] : cells[HUE_BLUE];
    return job->status == STATUS_OK && (end == NO_CELL || maze_add_end(job, maze, end));
}

/* In the pure classic form, every blue block is an end. */
static bool take_classic_marks(const Ink *ink, Maze *maze)
{
    const OriginalPicture *picture = ink->picture;
    const size_t scale = (size_t)picture->view.at[0];
    ink_next_phase(ink, 1);
    for (int32_t y = 0;
         y < maze->grid.height && job_pace_rows(ink->job, y, maze->grid.height, maze->grid.width);
         y++) {
        for (int32_t x = 0; x < maze->grid.width; x++) {
            const Hue hue = ink_hue(ink, scale * ((size_t)y * (size_t)picture->width + (size_t)x));
            if (hue == HUE_GREEN && maze->start == NO_CELL) {
                maze->start = grid_cell(&maze->grid, x, y);
            } else if (hue == HUE_BLUE &&
                       !maze_add_end(ink->job, maze, grid_cell(&maze->grid, x, y))) {
                return false;
            }
        }
    }
    return ink->job->status == STATUS_OK;
}

/* A wide opening is many cells. Lists the first of each group of them that are joined. */
static bool group_openings(Job *job, const Grid *grid, const Array *openings, Array *groups)
{
    uint8_t *ungrouped = memory_take(job, grid->size, 1);
    CellQueue queue = {0};
    for (size_t i = 0; ungrouped && i < openings->count; i++) {
        ungrouped[cells_in(openings)[i]] = 1;
    }
    for (size_t i = 0; ungrouped && i < openings->count; i++) {
        const Cell first = cells_in(openings)[i];
        bool ok = ungrouped[first] && cells_append(job, groups, first) &&
                  cell_queue_add(job, &queue, first);
        ungrouped[first] = 0;
        for (Cell cell; ok && cell_queue_take(&queue, &cell);) {
            for (unsigned move = 0; move < MAX_MOVES; move++) {
                const Cell next = grid_step(grid, cell, move, true);
                ok = ok && (!ungrouped[next] || cell_queue_add(job, &queue, next));
                ungrouped[next] = 0;
            }
        }
    }
    memory_free(ungrouped);
    cell_queue_free(&queue);
    return job->status == STATUS_OK;
}

static bool take_openings(Job *job, Maze *maze, const Array *openings)
{
    const Grid *grid = &maze->grid;
    Array groups = {0};
    cells_sort(openings);
    /* Two cells are two openings, even side by side. */
    const Array *doors = openings->count == 2 ? openings : &groups;
    bool ok =
        group_openings(job, grid, openings, &groups) &&
        (doors->count <= 2 || diagnose(job, &maze->diagnostics, "ends-openings", doors->count));
    maze->start_guessed |= doors->count > 2 && maze->start == NO_CELL;
    maze->end_guessed |= doors->count > 2 && maze->ends.count == 0;
    if (ok && doors->count > 0) {
        Cell first = cells_in(doors)[0];
        Cell last = cells_in(doors)[doors->count - 1];
        /* With one marker known, the other is the opening farther from it. */
        const Cell known = maze->ends.count > 0 ? cells_in(&maze->ends)[0] : maze->start;
        if (known != NO_CELL) {
            const Point point = grid_center(grid, known);
            first = last = point_distance(point, grid_center(grid, first)) >
                                   point_distance(point, grid_center(grid, last))
                               ? first
                               : last;
        }
        if (maze->start == NO_CELL && first != known) {
            maze->start = first;
        }
        ok = maze->ends.count > 0 || last == maze->start || maze_add_end(job, maze, last);
    }
    array_free(&groups);
    return ok;
}

bool find_markers(Ink *ink, Maze *maze, const Array *openings)
{
    if (!(ink->is_pure ? take_classic_marks(ink, maze) : take_blobs(ink, maze))) {
        return false;
    }
    const bool ok = (maze->start != NO_CELL && maze->ends.count > 0) || openings->count == 0 ||
                    take_openings(ink->job, maze, openings);
    ink->is_doubtful |= maze->diagnostics.list.count > 0;
    return ok;
}
