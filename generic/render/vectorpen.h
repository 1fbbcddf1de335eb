/* A pen for SVG and PDF. It joins walls that lie in one line into one stroke. */
#ifndef MAZEGEN_VECTORPEN_H
#define MAZEGEN_VECTORPEN_H

#include "render/figure.h"
#include "render/plotter.h"

/* Plots all of a board within a box, holding back no more than a few rows of it. */
bool board_plot(Job *job, const Board *board, Plotter *plotter, Box area);

/* Plots each board of a figure, without any text. */
bool figure_plot(Job *job, const Figure *figure, Plotter *plotter, Box area);

#endif
