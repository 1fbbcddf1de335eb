/* Commands that find routes. */
#include <string.h>

#include "tcl/binding.h"

static Diagnostic tell_of_guess(const Maze *maze, bool start, bool end)
{
    const char *code = maze->original ? "ends-unmarked"
                       : start && end ? "ends-missing"
                       : start        ? "ends-missing-start"
                                      : "ends-missing-end";
    return diagnostic_make(CODE_AND_VALUES(code));
}

/* All that makes a route doubtful: as `diagnostics`, and in one text as `warning`. */
static void add_doubts(Tcl_Obj *result, const Maze *maze, bool start_guessed, bool end_guessed)
{
    const bool is_guessed = start_guessed || end_guessed;
    if (!is_guessed && maze->diagnostics.list.count == 0) {
        return;
    }
    Tcl_Obj *doubts = Tcl_NewObj();
    bool tells_of_ends = false;
    for (size_t i = 0; i < maze->diagnostics.list.count; i++) {
        const Remark *remark = diagnostics_at(&maze->diagnostics, i);
        const Severity level = remark->diagnostic.message->level;
        const bool is_of_ends = maze->original && diagnostic_is_about_ends(&remark->diagnostic);
        tells_of_ends |= is_of_ends;
        if (is_of_ends ? is_guessed
                       : level == LEVEL_DOUBT || (maze->original && level == LEVEL_WARNING)) {
            list_add(doubts, new_remark(remark));
        }
    }
    if (is_guessed && !tells_of_ends) {
        const Diagnostic guess = tell_of_guess(maze, start_guessed, end_guessed);
        list_add(doubts, new_diagnostic(&guess));
    }
    Tcl_Obj *texts = new_warning_texts(doubts);
    Tcl_Obj **each = NULL;
    Tcl_Size count = 0;
    Tcl_ListObjGetElements(NULL, texts, &count, &each);
    if (count > 0) {
        Tcl_Obj *warning = Tcl_DuplicateObj(each[0]);
        for (Tcl_Size i = 1; i < count; i++) {
            Tcl_AppendStringsToObj(warning, "; ", Tcl_GetString(each[i]), (char *)NULL);
        }
        dict_add(result, "warning", warning);
        dict_add(result, "diagnostics", doubts);
    }
    discard(texts);
    discard(doubts);
}

static bool add_cells(Call *call, Tcl_Obj *result, const char *key, const Grid *grid,
                      const Array *cells)
{
    Tcl_Obj *list = new_cells(call, grid, cells_in(cells), cells->count);
    if (list) {
        dict_add(result, key, list);
    }
    return list != NULL;
}

Tcl_Obj *new_answer(Call *call, const Grid *grid, const Query *query, const Answer *answer)
{
    const bool has_route = answer->found || query->nearest;
    Arguments keys = {0};
    get_list(call, call->package->answer_keys, &keys);
    Tcl_Obj *items[] = {
        keys.at[0], Tcl_NewBooleanObj(answer->found),
        keys.at[1], has_route ? new_count(answer->moves) : Tcl_NewObj(),
        keys.at[2], has_route ? Tcl_NewDoubleObj(answer->cost) : Tcl_NewObj(),
        keys.at[3], new_count(answer->visited),
        keys.at[4], new_count(answer->wrong),
    };
    Tcl_Obj *result = Tcl_NewListObj(COUNT_OF(items), items);
    if ((query->wants_path && !add_cells(call, result, "path", grid, &answer->path)) ||
        (query->wants_explored && !add_cells(call, result, "explored", grid, &answer->explored)) ||
        (query->anyangle && !add_cells(call, result, "waypoints", grid, &answer->waypoints))) {
        discard(result);
        return NULL;
    }
    if (query->anyangle) {
        dict_add(result, "length", has_route ? Tcl_NewDoubleObj(answer->length) : Tcl_NewObj());
    }
    if (!answer->found) {
        dict_add(result, "reason", new_text(answer->reason));
        dict_add(result, "nearest", new_cell(grid, answer->nearest));
    }
    return result;
}

/* Takes the interpreter's workspace for the while, since a -progress script may search too. */
static bool solve_in_workspace(Call *call, const Maze *maze, const Query *query, Answer *answer)
{
    Package *package = call->package;
    Workspace workspace = package->workspace;
    package->workspace = (Workspace){0};
    const bool ok = solve(&call->job, maze, query, &workspace, answer);
    workspace_free(&package->workspace);
    package->workspace = workspace;
    package->workspace_user = call->self;
    if (!call->self) {
        workspace_free(&package->workspace);
    }
    return ok;
}

static Tcl_Obj *run_query(Call *call, const Maze *maze, const Query *query)
{
    Answer answer;
    Tcl_Obj *result = solve_in_workspace(call, maze, query, &answer)
                          ? new_answer(call, &maze->grid, query, &answer)
                          : NULL;
    if (result && maze->original && query->wants_path &&
        !add_pixels(call, result, maze, &answer.path)) {
        discard(result);
        result = NULL;
    }
    answer_free(&answer);
    return result;
}

enum {
    ALGORITHM,
    ANY_ANGLE,
    AVOID,
    CUT_CORNERS,
    DETAIL,
    DIAGONAL,
    EXPLORED,
    FROM,
    HEURISTIC,
    NEAREST,
    PATH,
    PROGRESS,
    TO,
    TRACE,
    VIA,
    WEIGHT,
    OPTION_COUNT
};

static const char *const OPTIONS[] = {
    "-algorithm", "-anyangle", "-avoid",     "-cutcorners", "-detail", "-diagonal",
    "-explored",  "-from",     "-heuristic", "-nearest",    "-path",   "-progress",
    "-to",        "-trace",    "-via",       "-weight",     NULL};

static Query usual_query(const Call *call)
{
    return (Query){.solver = SOLVERS,
                   .end_count = 1,
                   .heuristic = HEURISTIC_USUAL,
                   .weight = 1,
                   .index = maze_index(call->self)};
}

static bool get_solver(Call *call, Tcl_Obj *const values[], Query *query)
{
    int solver = 0;
    int heuristic = HEURISTIC_USUAL;
    double weight = 1;
    *query = usual_query(call);
    if (!get_choice(call, values[ALGORITHM], SOLVERS, sizeof *SOLVERS, "algorithm", &solver) ||
        !get_choice(call, values[HEURISTIC], HEURISTIC_NAMES, sizeof *HEURISTIC_NAMES, "heuristic",
                    &heuristic) ||
        !get_number(call, values[WEIGHT], "weight", 0, MAX_WEIGHT, &weight) ||
        !get_diagonals(call, values[DIAGONAL], values[CUT_CORNERS], &query->diagonal)) {
        return false;
    }
    query->solver = &SOLVERS[solver];
    /* The others ignore these two, so that one set of options serves for comparing all solvers. */
    if (query->solver->is_guided) {
        query->heuristic = (Heuristic)heuristic;
        query->weight = weight;
    }
    return call_use_progress(call, values[PROGRESS]);
}

bool get_solver_options(Call *call, Arguments arguments, int skipped, Query *query)
{
    Tcl_Obj *values[OPTION_COUNT] = {NULL};
    return get_options(call, arguments, skipped, OPTIONS, values) &&
           get_solver(call, values, query);
}

static void aim_at_markers(Query *query, const Maze *maze)
{
    query->from = maze->start;
    query->ends = cells_in(&maze->ends);
    query->end_count = maze->ends.count;
    query->wants_path = true;
}

/* The cells that a query points to. */
typedef struct Named {
    Cell to;
    Array via, avoid;
} Named;

static bool get_conditions(Call *call, Tcl_Obj *const values[], Query *query, Named *named)
{
    const bool ok = get_boolean(call, values[NEAREST], &query->nearest) &&
                    get_boolean(call, values[ANY_ANGLE], &query->anyangle) &&
                    get_cell_list(call, &call->maze->grid, values[VIA], &named->via) &&
                    get_cell_list(call, &call->maze->grid, values[AVOID], &named->avoid);
    query->via = named->via.count > 0 ? &named->via : NULL;
    query->avoid = named->avoid.count > 0 ? &named->avoid : NULL;
    return ok;
}

static bool get_query(Call *call, Tcl_Obj *const values[], Query *query, Named *named)
{
    Maze *maze = call->maze;
    if (!get_solver(call, values, query) || ((!values[FROM] || !values[TO] || values[TRACE]) &&
                                             !maze_settle_markers(&call->job, maze))) {
        return false;
    }
    aim_at_markers(query, maze);
    if (values[TO]) {
        query->ends = &named->to;
        query->end_count = 1;
    }
    return get_boolean(call, values[EXPLORED], &query->wants_explored) &&
           get_boolean(call, values[PATH], &query->wants_path) &&
           get_cell(call, &maze->grid, values[FROM], &query->from) &&
           get_cell(call, &maze->grid, values[TO], &named->to) &&
           get_conditions(call, values, query, named);
}

static bool answer_query(Call *call, Arguments arguments, Named *named)
{
    Tcl_Obj *values[OPTION_COUNT] = {NULL};
    const Maze *maze = call->maze;
    Query query;
    bool detail = false;
    if (!get_options(call, arguments, 0, OPTIONS, values) ||
        !get_boolean(call, values[DETAIL], &detail) || !get_query(call, values, &query, named)) {
        return false;
    }
    query.trace = values[TRACE] ? trace_begin(&call->job, maze) : NULL;
    Tcl_Obj *result = !values[TRACE] || (query.trace && (!detail || trace_add_detail(query.trace)))
                          ? run_query(call, maze, &query)
                          : NULL;
    if (!result || (query.trace && !trace_finish(query.trace)) || !call_finish_progress(call)) {
        trace_free(query.trace);
        discard(result);
        return false;
    }
    add_doubts(result, maze, maze->start_guessed && !values[FROM],
               maze->end_guessed && !values[TO]);
    if (query.trace && !trace_returned(call, query.trace, values[TRACE])) {
        discard(result);
        return false;
    }
    return call_returns(call, result);
}

/* $maze solve ?-option value ...? */
bool solve_method(Call *call, Arguments arguments)
{
    Named named = {0};
    const bool ok = answer_query(call, arguments, &named);
    array_free(&named.via);
    array_free(&named.avoid);
    return ok;
}

static bool place_blocks(Call *call, const Grid *grid, Tcl_Obj *list)
{
    Arguments blocks = {0};
    bool ok = get_list(call, list, &blocks);
    for (int i = 0; ok && i < blocks.count; i++) {
        Cell cell = NO_CELL;
        ok = get_cell(call, grid, blocks.at[i], &cell);
        grid->cells[cell] |= ok ? CELL_BLOCK : 0;
    }
    return ok;
}

/* mazegen shortestpath width height start end ?-option value ...? */
bool shortestpath_command(Call *call, Arguments arguments)
{
    static const char *const names[] = {"-blocks", "-cutcorners", "-diagonal", "-walls", NULL};
    Tcl_Obj *values[4] = {NULL};
    int64_t width = 0;
    int64_t height = 0;
    Cell end = NO_CELL;
    Query query = {.solver = &PLAIN_SOLVER,
                   .ends = &end,
                   .end_count = 1,
                   .wants_path = true,
                   .wants_explored = true};
    if (!get_integer(call, arguments.at[0], &width) ||
        !get_integer(call, arguments.at[1], &height) ||
        !get_options(call, arguments, 4, names, values) ||
        !get_diagonals(call, values[2], values[1], &query.diagonal)) {
        return false;
    }
    Maze *maze = maze_create(&call->job, &SQUARE, width, height);
    const bool ok =
        maze && get_cell(call, &maze->grid, arguments.at[2], &query.from) &&
        get_cell(call, &maze->grid, arguments.at[3], &end) &&
        place_blocks(call, &maze->grid, values[0]) && place_blocks(call, &maze->grid, values[3]) &&
        grid_open_all(&call->job, &maze->grid) && call_returns(call, run_query(call, maze, &query));
    maze_free(maze);
    return ok;
}
