/* Cutting a grid to the silhouette of another maze. */
#include "core/flood.h"
#include "generate/carver.h"

/* Bhaskara's approximation, of an angle in 1/65536 of a turn, scaled by 65536. */
static int64_t sine(int64_t angle)
{
    const int64_t half = 32768;
    const int64_t arch = angle % half * (half - angle % half);
    const int64_t size = INT64_C(65536) * 16 * arch / (5 * half * half - 4 * arch);
    return angle % (2 * half) < half ? size : -size;
}

Place ring_position(Place place)
{
    const int64_t radius = place.y == 0 ? 0 : 256 * (int64_t)place.y + 128;
    const int64_t angle = (2 * (int64_t)place.x + 1) * 32768 / ring_length(place.y);
    return (Place){(int32_t)(radius * sine(angle) / 65536),
                   (int32_t)(-radius * sine(angle + 16384) / 65536)};
}

/* The mask is stretched over the grid, and each cell takes what lies under its centre. */
static Cell cell_of_mask(const Grid *grid, const Grid *mask, Place place)
{
    if (grid->shape == &CIRCLE && mask->shape == &CIRCLE) {
        const int32_t ring =
            (int32_t)((2 * (int64_t)place.y + 1) * mask->height / (2 * (int64_t)grid->height));
        return grid_cell_checked(mask,
                                 (2 * (int64_t)place.x + 1) * ring_length(ring) /
                                     (2 * (int64_t)ring_length(place.y)),
                                 ring);
    }
    if (grid->shape == &CIRCLE) {
        const Place position = ring_position(place);
        const int64_t radius = 256 * (int64_t)grid->height;
        return grid_cell_checked(mask, (position.x + radius) * mask->width / (2 * radius),
                                 (position.y + radius) * mask->height / (2 * radius));
    }
    return grid_cell_checked(
        mask, (2 * (int64_t)place.x + 1) * mask->width / (2 * (int64_t)grid->width),
        (2 * (int64_t)place.y + 1) * mask->height / (2 * (int64_t)grid->height));
}

static bool keep_largest_piece(Job *job, Maze *maze)
{
    Grid *grid = &maze->grid;
    Flood flood;
    Components pieces;
    bool ok = flood_open(job, &flood, grid) && grid_open_all(job, grid) &&
              flood_components(job, &flood, &pieces);
    Places dropped = {0};
    for (uint32_t i = 0; ok && i < flood.count; i++) {
        const bool kept = i - pieces.largest_first < pieces.largest_size;
        grid->cells[flood.order[i]] = kept ? 0 : CELL_OUTSIDE;
        if (!kept) {
            places_add(&dropped, grid_place(grid, flood.order[i]));
        }
        ok = job_pace(job, i, 0, 1);
    }
    flood_close(&flood);
    if (ok && pieces.count == 0) {
        return job_fail(job, STATUS_VALUE, "the mask leaves no cell of the maze inside it");
    }
    return ok &&
           (pieces.count == 1 ||
            notes_add(
                job, &maze->notes, "mask", &dropped,
                "the mask is in %u pieces: the maze fills the largest, and leaves out %u cell%s",
                pieces.count, (unsigned)dropped.count, plural(dropped.count)));
}

bool apply_mask(Job *job, Maze *maze, const Maze *mask)
{
    const Grid *grid = &maze->grid;
    if (mask->grid.shape == &CIRCLE && grid->shape != &CIRCLE) {
        return job_fail(job, STATUS_VALUE, "a circle can only mask another circle");
    }
    for (int32_t y = 0; y < grid->height; y++) {
        uint8_t *row = grid_row(grid, y);
        for (int32_t x = 0; x < grid_row_length(grid, y); x++) {
            row[x] = grid_is_floor(&mask->grid, cell_of_mask(grid, &mask->grid, (Place){x, y}))
                         ? 0
                         : CELL_OUTSIDE;
        }
        if (!job_pace_rows(job, y, grid->height, grid->width)) {
            return false;
        }
    }
    return keep_largest_piece(job, maze);
}
