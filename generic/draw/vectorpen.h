/* A pen for SVG and PDF. It joins walls that lie in one line into one stroke. */
#ifndef MAZEGEN_VECTORPEN_H
#define MAZEGEN_VECTORPEN_H

#include "draw/scene.h"

/* Draws all of a scene within a box on a Cairo vector surface. */
bool scene_draw_vectors(Job *job, const Scene *scene, cairo_t *cairo, Box area);

#endif
