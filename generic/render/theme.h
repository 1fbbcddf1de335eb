/* Colours, shared by the screen and by pictures. */
#ifndef MAZEGEN_THEME_H
#define MAZEGEN_THEME_H

#include "base/text.h"

typedef uint32_t Color; /* 0xRRGGBB */

typedef enum Role {
    ROLE_BACKGROUND,
    ROLE_FLOOR,
    ROLE_GRID,
    ROLE_WALL,
    ROLE_BLOCK,
    ROLE_MUD,
    ROLE_UNBUILT,
    ROLE_START,
    ROLE_END,
    ROLE_FRONTIER,
    ROLE_EXPLORED,
    ROLE_CURRENT,
    ROLE_TRAIL,
    ROLE_ROUTE,
    ROLE_LINE,       /* drawn along the route */
    ROLE_FROM_START, /* the two gradients */
    ROLE_FROM_END,
    ROLE_COUNT,
} Role;

extern const char *const ROLE_NAMES[ROLE_COUNT + 1];

typedef struct Theme {
    const char *name;
    bool is_pixel_form; /* squares are drawn as blocks, a pixel each */
    Color colors[ROLE_COUNT];
} Theme;

extern const Theme THEMES[]; /* ends with a NULL name */
enum { THEME_PRINT = 3, THEME_CLASSIC };

/* Sets some colours. A role that is not given follows a related one, as floor does the background.
 */
void theme_recolor(Theme *theme, const Color colors[ROLE_COUNT], const bool given[ROLE_COUNT]);

bool color_from_text(Text text, Color *color);

#define OPAQUE 0xFF000000U /* a pixel is a colour with a premultiplied alpha */

/* `share` of 256 parts of the way from one colour to the other. */
static inline Color color_mix(Color from, Color to, uint32_t share)
{
    const uint32_t red_blue = (from & 0xFF00FF) * (256 - share) + (to & 0xFF00FF) * share;
    const uint32_t alpha_green =
        (from >> 8 & 0xFF00FF) * (256 - share) + (to >> 8 & 0xFF00FF) * share;
    return (red_blue >> 8 & 0xFF00FF) | (alpha_green & 0xFF00FF00);
}

#endif
