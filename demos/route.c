/*
 * Generates a maze, solves it and prints the route. An argument is the seed of another maze.
 *
 *     cc route.c $(pkg-config --cflags --libs mazegen) -o route && ./route
 */
#include <mazegen.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 12, HEIGHT = 6 };

static void print_maze(const mg_maze *maze, const mg_route *route)
{
    bool on_route[HEIGHT][WIDTH] = {{false}};
    for (size_t i = 0; i < route->path.count; i++) {
        on_route[route->path.at[i].y][route->path.at[i].x] = true;
    }
    /* Each cell draws its own north and west sides. */
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            printf("+%s", mg_is_wall(maze, mg_xy(x, y), "n") ? "---" : "   ");
        }
        printf("+\n");
        for (int x = 0; x < WIDTH; x++) {
            printf("%c %c ", mg_is_wall(maze, mg_xy(x, y), "w") ? '|' : ' ',
                   on_route[y][x] ? '*' : ' ');
        }
        printf("|\n");
    }
    for (int x = 0; x < WIDTH; x++) {
        printf("+---");
    }
    printf("+\n");
}

int main(int argc, char **argv)
{
    mg_context *context = mg_context_new();
    mg_maze *maze = NULL;
    mg_route *route = NULL;

    mg_maze_options options = mg_maze_defaults();
    options.algorithm = "wilson";
    options.seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;

    const bool ok = mg_generate(context, WIDTH, HEIGHT, &options, &maze) == MG_OK &&
                    mg_solve(context, maze, NULL, &route) == MG_OK;
    if (ok) {
        print_maze(maze, route);
        printf("%u moves:", (unsigned)route->moves);
        for (size_t i = 0; i < route->path.count; i++) {
            printf(" %d,%d", (int)route->path.at[i].x, (int)route->path.at[i].y);
        }
        printf("\n");
    } else {
        fprintf(stderr, "route: %s\n", mg_error_text(context));
    }

    mg_route_free(route);
    mg_maze_free(maze);
    mg_context_free(context);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
