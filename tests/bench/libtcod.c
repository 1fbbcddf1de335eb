/*
 * Debian's libtcod on a map of digits: a line a row, with each cell's cost, and 0 for a block.
 * Usage: libtcod WORK MAP X Y. Prints the microseconds of the best run, and a number to check.
 */
#include <libtcod.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { LONGEST_SIDE = 1024, RUNS = 15 };

typedef struct Map {
    int width, height;
    char rows[LONGEST_SIDE][LONGEST_SIDE + 2];
} Map;

static double microseconds(void)
{
    return (double)clock() * 1e6 / CLOCKS_PER_SEC;
}

static float cost_of_move(int from_x, int from_y, int to_x, int to_y, void *map)
{
    return (float)(((const Map *)map)->rows[to_y][to_x] - '0');
}

/* Its Dijkstra map, with diagonals. The check is the number of cells in reach. */
static void time_field(Map *map, int x, int y)
{
    TCOD_dijkstra_t field =
        TCOD_dijkstra_new_using_function(map->width, map->height, cost_of_move, map, 1.41421356F);
    double best = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        const double began = microseconds();
        TCOD_dijkstra_compute(field, x, y);
        best = fmin(best, microseconds() - began);
    }
    int reached = 0;
    for (int i = 0; i < map->width * map->height; i++) {
        reached += TCOD_dijkstra_get_distance(field, i % map->width, i / map->width) >= 0;
    }
    printf("%g %d\n", best, reached);
    TCOD_dijkstra_delete(field);
}

/* Its field of view of radius 20, which only sets flags. The check is the cells lit. */
static void time_view(Map *map, int x, int y, TCOD_fov_algorithm_t algorithm)
{
    enum { RADIUS = 20, CALLS = 50 };
    TCOD_map_t view = TCOD_map_new(map->width, map->height);
    for (int i = 0; i < map->width * map->height; i++) {
        const bool is_floor = map->rows[i / map->width][i % map->width] != '0';
        TCOD_map_set_properties(view, i % map->width, i / map->width, is_floor, is_floor);
    }
    double best = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        const double began = microseconds();
        for (int call = 0; call < CALLS; call++) {
            TCOD_map_compute_fov(view, x, y, RADIUS, true, algorithm);
        }
        best = fmin(best, (microseconds() - began) / CALLS);
    }
    int lit = 0;
    for (int i = 0; i < map->width * map->height; i++) {
        lit += TCOD_map_is_in_fov(view, i % map->width, i / map->width);
    }
    printf("%g %d\n", best, lit);
    TCOD_map_delete(view);
}

static void time_shadows(Map *map, int x, int y)
{
    time_view(map, x, y, FOV_SHADOW);
}

static void time_symmetric_shadows(Map *map, int x, int y)
{
    time_view(map, x, y, FOV_SYMMETRIC_SHADOWCAST);
}

static const struct {
    const char *name;
    void (*run)(Map *map, int x, int y);
} WORKS[] = {
    {"field", time_field},
    {"shadows", time_shadows},
    {"symmetric", time_symmetric_shadows},
};

int main(int argc, char **argv)
{
    static Map map;
    FILE *file = argc == 5 ? fopen(argv[2], "r") : NULL;
    while (file && map.height < LONGEST_SIDE &&
           fgets(map.rows[map.height], sizeof *map.rows, file)) {
        map.width = (int)strcspn(map.rows[map.height++], "\n");
    }
    for (size_t i = 0; map.height > 0 && i < sizeof WORKS / sizeof *WORKS; i++) {
        if (strcmp(WORKS[i].name, argv[1]) == 0) {
            WORKS[i].run(&map, atoi(argv[3]), atoi(argv[4]));
            return 0;
        }
    }
    fputs("usage: libtcod WORK MAP X Y\n", stderr);
    return 2;
}
