/* Structs of options: their schema, and those of older, newer and careless programs. */
#include "check.h"

TEST(options_are_described)
{
    for (mg_command command = MG_CREATE; mg_option_at(command, 0); command++) {
        const mg_option *option;
        for (size_t i = 0; (option = mg_option_at(command, i)); i++) {
            CHECK(option->name[0] && option->help[0] && option->offset >= sizeof(mg_options_head));
            CHECK(option->type != MG_OPTION_CHOICE || mg_option_choice(option, 0));
            CHECK(!mg_option_choice(option, SIZE_MAX));
        }
    }
    CHECK(!mg_option_at((mg_command)99, 0) && !mg_option_choice(NULL, 0));
}

TEST(options_from_text)
{
    mg_maze_options options = mg_maze_defaults();
    OK(mg_option_set(context, &options, "shape", "hex"));
    OK(mg_option_set(context, &options, "braid", "0.5"));
    OK(mg_option_set(context, &options, "seed", "12"));
    OK(mg_option_set(context, &options, "end", "3,4"));
    OK(mg_option_set(context, &options, "unicursal", "yes"));
    FAILS(mg_option_set(context, &options, "braid", "2"), VALUE, "bad-number");
    FAILS(mg_option_set(context, &options, "shape", "blob"), VALUE, "bad-choice");
    FAILS(mg_option_set(context, &options, "end", "3,"), VALUE, "bad-type");
    FAILS(mg_option_set(context, &options, "mask", "1"), VALUE, "option-not-text");
    FAILS(mg_option_set(context, &options, "", "1"), VALUE, "unknown-option");
    CHECK(same_text(options.shape, "hex") && options.braid == 0.5 && options.seed == 12);
    CHECK(options.end.placing == MG_AT_CELL && same_cell(options.end.cell, mg_xy(3, 4)));
    CHECK(options.unicursal);
}

TEST(options_not_initialized)
{
    mg_maze *maze = new_grid(context, 3, 3);
    mg_route *route;
    mg_solve_options options;
    for (int byte = 0; byte < 256; byte++) {
        memset(&options, byte, sizeof options);
        FAILS(mg_solve(context, maze, &options, &route), VALUE, "options-not-initialized");
        FAILS(mg_option_set(context, &options, "path", "1"), VALUE, "options-not-initialized");
    }
    const uint32_t sizes[] = {4, offsetof(mg_solve_options, algorithm) + 1, 1 << 20};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        options = mg_solve_defaults();
        options.head.size = sizes[i];
        FAILS(mg_solve(context, maze, &options, &route), VALUE, "options-not-initialized");
        FAILS(mg_option_set(context, &options, "path", "1"), VALUE, "options-not-initialized");
    }
    const mg_maze_options other = mg_maze_defaults();
    FAILS(mg_solve(context, maze, (const void *)&other, &route), VALUE, "options-not-initialized");
    mg_options_init(MG_SOLVE, NULL, sizeof options);
    mg_options_init((mg_command)99, &options, sizeof options);
    mg_maze_free(maze);
}

TEST(options_of_an_older_program)
{
    const size_t size = offsetof(mg_solve_options, algorithm);
    mg_maze *maze = new_grid(context, 3, 3);
    mg_route *route;
    void *old = malloc(size);
    mg_options_init(MG_SOLVE, old, size);
    OK(mg_option_set(context, old, "to", "0,1"));
    FAILS(mg_option_set(context, old, "algorithm", "bfs"), VALUE, "unknown-option");
    OK(mg_solve(context, maze, old, &route));
    CHECK(route->moves == 1 && route->path.count == 2);
    free(old);
    mg_route_free(route);

    uint32_t stats[3] = {0, 0, 77};
    OK(mg_measure(context, maze, (void *)stats, 2 * sizeof *stats));
    CHECK(stats[0] == 9 && stats[2] == 77);
    mg_maze_free(maze);
}

TEST(options_of_a_newer_program)
{
    mg_maze *maze = new_grid(context, 3, 3);
    mg_route *route;
    struct {
        mg_solve_options options;
        mg_stats stats;
        double more;
    } new;
    memset(&new, 1, sizeof new);
    mg_options_init(MG_SOLVE, &new, sizeof new);
    OK(mg_solve(context, maze, &new.options, &route));
    mg_route_free(route);
    new.more = 1;
    FAILS(mg_solve(context, maze, &new.options, &route), VALUE, "options-too-new");
    OK(mg_measure(context, maze, &new.stats, sizeof new - sizeof new.options));
    CHECK(new.stats.cells == 9 && new.more == 0);
    mg_maze_free(maze);
}

/* Each number is set just outside its range, and each choice to a word that is none. */
TEST(options_out_of_range)
{
    const mg_cell outside = {-1, 0};
    mg_maze *maze = new_grid(context, 3, 3);
    for (mg_command command = MG_CREATE; command <= MG_FIELD; command++) {
        const mg_option *row;
        for (size_t i = 0; (row = mg_option_at(command, i / 2)); i++) {
            union {
                mg_maze_options making;
                mg_solve_options solving;
                mg_field_options field;
            } all;
            mg_options_init(command, &all, sizeof all);
            void *field = (char *)&all + row->offset;
            if (row->type == MG_OPTION_INT) {
                *(int32_t *)field = i % 2 ? -2 : (int32_t)row->most + 1;
            } else if (row->type == MG_OPTION_NUMBER) {
                *(double *)field = i % 2 ? -2 : NAN;
            } else if (row->type == MG_OPTION_CHOICE) {
                *(const char **)field = i % 2 ? "" : "nonsense";
            } else if (row->type == MG_OPTION_CELL) {
                *(mg_cell *)field = i % 2 ? mg_xy(3, 0) : mg_xy(INT32_MIN, INT32_MAX);
            } else if (row->type == MG_OPTION_CELLS) {
                *(mg_cells *)field = (mg_cells){i % 2 ? NULL : &outside, 1};
            } else if (row->type == MG_OPTION_MARKER) {
                *(mg_marker *)field = (mg_marker){i % 2 ? MG_AT_CELL : (mg_placing)77, {-1, 99}};
            } else if (row->type == MG_OPTION_MAZE) {
                *(void **)field = context;
            } else {
                continue;
            }
            snprintf(current_case, sizeof current_case, "%s %zu", row->name, i % 2);
            mg_maze *made;
            mg_route *route;
            mg_field *flow;
            CHECK((command == MG_CREATE     ? mg_create(context, 9, 9, &all.making, &made)
                   : command == MG_GENERATE ? mg_generate(context, 9, 9, &all.making, &made)
                   : command == MG_SOLVE
                       ? mg_solve(context, maze, &all.solving, &route)
                       : mg_field_new(context, maze, NULL, &all.field, &flow)) == MG_ERROR_VALUE);
        }
    }
    mg_maze_free(maze);
}

TEST(options_of_the_other_command)
{
    mg_maze *maze;
    mg_maze_options options = mg_maze_defaults();
    options.algorithm = "prim";
    FAILS(mg_create(context, 5, 5, &options, &maze), VALUE, "option-misfit");
    options.scatter = 0.5;
    FAILS(mg_generate(context, 5, 5, &options, &maze), VALUE, "option-misfit");
}
