/* Painting through a stencil. */
#ifndef MAZEGEN_MATERIAL_H
#define MAZEGEN_MATERIAL_H

#include "edit/patch.h"
#include "edit/stencil.h"

typedef enum Material { MATERIAL_BLOCK, MATERIAL_WALL, MATERIAL_MUD, MATERIAL_OUTSIDE } Material;

/*
 * An amount of 0 takes the material away; for mud, any other is the cost. Markers keep their floor.
 * The patch receives the changes. A failure leaves the maze as it was.
 */
bool apply_material(Job *job, Maze *maze, Stencil *stencil, Material material, unsigned amount,
                    Array *patch);

#endif
