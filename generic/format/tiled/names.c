/* What people call walls, starts and ends in their Tiled maps. */
#include "format/tiled/map.h"

static const char COLLISION[] = "collision collide collider collidable colliding solid blocked "
                                "blocking impassable unwalkable colision colisione";
static const char WALLS[] = "wall obstacle barrier block";
static const char OPEN[] = "walkable passable";
static const char STARTS[] = "start entrance entry player hero";
static const char ENDS[] = "end exit goal finish target";
static const char FILLERS[] = "layer tile object map is has point position pos maze outer inner "
                              "invisible rect rectangle shape area mask";
static const char DENIALS[] = "no non not without";
static const char LOOKS[] = "decor deco decoration detail shadow light above overlay background "
                            "foreground floor";
static const char SCENERY[] = "block barrier tree bush rock stone boulder water lake river house "
                              "building fence pillar column table desk bed crate box barrel "
                              "border boundary bound ground platform";
static const char PASSABLE[] =
    "pickup item collectible collectable loot coin gem diamond gold star key heart health life "
    "potion food fruit apple pellet dot gum ammo weapon gun pistol shotgun rifle sword bonus "
    "powerup power treasure enemy enemie mob monster zombie ghost npc boss spawn spawner trigger "
    "sensor checkpoint waypoint portal teleport warp torch torche switch lever camera";

/* Words are letters, and a capital after a small letter begins a new one. */
static Text take_word(const char **name)
{
    const char *at = *name;
    while (*at && !is_letter(*at) && (uint8_t)*at < 0x80) {
        at++;
    }
    const char *first = at;
    while (is_letter(*at) || (uint8_t)*at >= 0x80) {
        const bool was_small = *at == lower_case(*at);
        at++;
        if (was_small && *at != lower_case(*at)) {
            break;
        }
    }
    *name = at;
    return (Text){first, (size_t)(at - first)};
}

/* In either case, and perhaps as a plural. */
static bool is_among(Text word, const char *list)
{
    return is_listed_word(list, word) ||
           (lower_case(word.bytes[word.length - 1]) == 's' &&
            is_listed_word(list, (Text){word.bytes, word.length - 1}));
}

typedef struct Tally {
    size_t words; /* but for fillers */
    size_t known;
} Tally;

static Tally tally(const char *name, const char *list)
{
    Tally result = {0, 0};
    for (Text word = take_word(&name); word.length > 0; word = take_word(&name)) {
        result.words += !is_among(word, FILLERS);
        result.known += is_among(word, list);
    }
    return result;
}

Solidity tiled_name_solidity(const char *name)
{
    const Tally collision = tally(name, COLLISION);
    const size_t known = collision.known + tally(name, WALLS).known;
    if (known == 0 || tally(name, DENIALS).known > 0) {
        return SOLID_UNSAID;
    }
    if (collision.known > 0) {
        return known < collision.words ? SOLID_HINTS_COLLISION : SOLID_COLLISION;
    }
    if (tally(name, LOOKS).known + tally(name, PASSABLE).known > 0) {
        return SOLID_UNSAID;
    }
    return known < collision.words ? SOLID_HINTS_WALLS : SOLID_WALLS;
}

/* Early versions of Tiled had no types, so a property that is merely there counts as true. */
Solidity tiled_property_solidity(const char *name, const char *value)
{
    const Text text = text_trim(text_of(value));
    const bool is_false = tiled_parse_number(text) == 0 || text_is(text, "false") ||
                          text_is(text, "no") || text_is(text, "none");
    const Tally open = tally(name, OPEN);
    if (open.known > 0 && open.known == open.words) {
        return is_false ? SOLID_COLLISION : SOLID_WALKABLE;
    }
    const bool is_class = text_is(text_of(name), "type") || text_is(text_of(name), "class");
    const Solidity solidity = tiled_name_solidity(is_class ? value : name);
    return solidity < SOLID_WALLS ? SOLID_UNSAID : is_false ? SOLID_DENIED : solidity;
}

ObjectRole tiled_name_role(const char *name)
{
    const Tally scenery = tally(name, SCENERY);
    const Solidity solidity = tiled_name_solidity(name);
    if (scenery.words == 0) {
        return OBJECT_UNNAMED;
    }
    if (scenery.known == scenery.words) {
        return OBJECT_SCENERY;
    }
    if (solidity < SOLID_HINTS_COLLISION && tally(name, PASSABLE).known > 0) {
        /* "Gold rock" and "health box" could be either. */
        return scenery.known > 0 || tally(name, WALLS).known > 0 ? OBJECT_UNKNOWN : OBJECT_PASSABLE;
    }
    if (solidity >= SOLID_HINTS_COLLISION || (solidity && tally(name, "wall obstacle").known > 0)) {
        return OBJECT_WALL;
    }
    return scenery.known > 0 ? OBJECT_SCENERY : OBJECT_UNKNOWN;
}

Purpose tiled_name_purpose(const char *name)
{
    const Tally starts = tally(name, STARTS);
    const size_t ends = tally(name, ENDS).known;
    if (starts.words == 0) {
        return PURPOSE_NONE;
    }
    if (starts.known + tally(name, "spawn spawnpoint").known == starts.words) {
        return starts.known > 0 ? PURPOSE_START : PURPOSE_SPAWN;
    }
    return ends > 0 && ends + tally(name, "level player").known == starts.words ? PURPOSE_END
                                                                                : PURPOSE_NONE;
}
