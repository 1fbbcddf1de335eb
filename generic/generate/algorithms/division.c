/* Recursive division, with a stack of chambers for the recursion. */
#include "generate/carver.h"

const Pseudocode DIVISION_PSEUDOCODE = {
    .lines =
        {
            "recursive division:",
            "let the whole field be a chamber",
            "while a chamber is more than one cell wide and high:",
            "    build a wall across it, with one door",
            "    divide each of the two parts in the same way",
            AFTERWARDS,
        },
    .steps =
        {
            [ACT_BEGIN] = {1, "Every wall is open."},
            [ACT_TAKE] = {3, "The wall across this chamber now parts %1$s from %2$s."},
            [ACT_ARRIVE] = {5, "The maze is complete."},
            [ACT_AFTERWARDS] = {5, NULL},
        },
};

typedef struct Chamber {
    Cell corner;
    int32_t top;
    uint32_t width, height;
} Chamber;

/* The smaller part is divided first, so each chamber on the stack is twice the next or more. */
enum { DEEPEST = 64 };

SPECIALIZED void close_sides(const Carver *carver, Cell cell, unsigned sides, bool plain)
{
    for (sides &= plain ? CELL_OPEN : grid_open_sides(&carver->grid, cell, false); sides;
         sides &= sides - 1) {
        const Cell beyond = grid_set_open(&carver->grid, cell, lowest_bit(sides), false, plain);
        if (is_traced(carver, plain)) {
            trace_set_action(carver->trace, (Action){ACT_TAKE, cell, beyond, 0});
            trace_set_open(carver->trace, cell, lowest_bit(sides), false);
            trace_end_step(carver->trace);
        }
    }
}

/* A wall after `columns` columns. Where sides slant, it zigzags. */
SPECIALIZED void build_upright(const Carver *carver, Chamber chamber, uint32_t columns,
                               uint32_t door, bool plain)
{
    Cell cell = chamber.corner + columns - 1;
    for (uint32_t i = 0; i < chamber.height; i++) {
        const int32_t y = chamber.top + (int32_t)i;
        if (plain) {
            const unsigned closed = i != door;
            carver->grid.cells[cell] &= (uint8_t) ~(closed << EAST);
            carver->grid.cells[cell + 1] &= (uint8_t) ~(closed << WEST);
        } else {
            const Shape *shape = carver->grid.shape;
            const unsigned across = i != door ? BIT(shape->forward) : 0;
            close_sides(carver, cell, shape->slants[y & 1] | across, plain);
        }
        cell = grid_step(&carver->grid, cell, way_down(&carver->grid, y, plain), plain);
    }
}

/* A wall under the row that starts at `first`. */
SPECIALIZED void build_level(const Carver *carver, Cell first, int32_t y, uint32_t width,
                             uint32_t door, bool plain)
{
    const Grid *grid = &carver->grid;
    for (uint32_t i = 0; i < width; i++) {
        if (plain) {
            const unsigned closed = i != door;
            grid->cells[first + i] &= (uint8_t) ~(closed << SOUTH);
            grid->cells[first + i + grid->stride] &= (uint8_t) ~(closed << NORTH);
        } else {
            const unsigned kept = i == door ? BIT(way_down(grid, y, plain)) : 0;
            close_sides(carver, first + i, grid->shape->later_sides & ~kept, plain);
        }
    }
}

SPECIALIZED bool run(Carver carver, bool plain)
{
    const Grid layout = carver.grid;
    const Bias bias = carver.recipe->bias;
    const uint32_t upright_weight = bias == BIAS_VERTICAL ? 4 : 1;
    const uint32_t level_weight = bias == BIAS_HORIZONTAL ? 4 : 1;
    Chamber stack[DEEPEST] = {
        {grid_cell(&layout, 0, 0), 0, (uint32_t)layout.width, (uint32_t)layout.height}};
    uint64_t finished = 0;
    for (uint32_t depth = layout.width > 1 && layout.height > 1, turn = 0; depth > 0; turn++) {
        const Chamber chamber = stack[--depth];
        Chamber parts[2] = {chamber, chamber};
        /* One draw picks the line to build on, so a long chamber is mostly cut across. */
        const uint32_t uprights = (chamber.width - 1) * upright_weight;
        const uint32_t line =
            random_below(&carver.random, uprights + (chamber.height - 1) * level_weight);
        if (line < uprights) {
            const uint32_t columns = 1 + (bias == BIAS_VERTICAL ? line / 4 : line);
            build_upright(&carver, chamber, columns, random_below(&carver.random, chamber.height),
                          plain);
            parts[0].width = columns;
            parts[1].width -= columns;
            parts[1].corner += columns;
        } else {
            const uint32_t rows =
                1 + (bias == BIAS_HORIZONTAL ? (line - uprights) / 4 : line - uprights);
            const int32_t y = chamber.top + (int32_t)rows - 1;
            const Cell first = chamber.corner + (plain ? (rows - 1) * layout.stride
                                                       : grid_cell(&layout, 0, y) -
                                                             grid_cell(&layout, 0, chamber.top));
            build_level(&carver, first, y, chamber.width,
                        random_below(&carver.random, chamber.width), plain);
            parts[0].height = rows;
            parts[1] = (Chamber){grid_step(&carver.grid, first, way_down(&layout, y, plain), plain),
                                 y + 1, chamber.width, chamber.height - rows};
        }
        const unsigned larger = parts[1].width + parts[1].height > parts[0].width + parts[0].height;
        for (unsigned i = 0; i < 2; i++) {
            const Chamber part = parts[larger ^ i];
            const unsigned divisible = (unsigned)(part.width > 1) & (part.height > 1);
            stack[depth] = part;
            depth += divisible;
            finished += (uint64_t)!divisible * part.width * part.height;
        }
        if (!job_pace(carver.job, turn, finished, carver.floor_count)) {
            return false;
        }
    }
    return true;
}

bool carve_division(const Carver *carver)
{
    return carver->plain ? run(*carver, true) : run(*carver, false);
}
