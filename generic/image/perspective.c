/* The arithmetic of perspectives. */
#include "image/perspective.h"

#include <stddef.h>

Perspective perspective_of_square(const Point corners[4])
{
    const Point a = corners[0];
    const Point b = corners[1];
    const Point c = corners[2];
    const Point d = corners[3];
    const Point skew = {a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y};
    const double area = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
    const double across = (skew.x * (d.y - c.y) - (d.x - c.x) * skew.y) / area;
    const double down = ((b.x - c.x) * skew.y - skew.x * (b.y - c.y)) / area;
    return (Perspective){{b.x - a.x + across * b.x, d.x - a.x + down * d.x, a.x,
                          b.y - a.y + across * b.y, d.y - a.y + down * d.y, a.y, across, down, 1}};
}

Perspective perspective_compose(const Perspective *outer, const Perspective *inner)
{
    Perspective both = {{0}};
    for (size_t i = 0; i < 9; i++) {
        for (size_t k = 0; k < 3; k++) {
            both.at[i] += outer->at[i / 3 * 3 + k] * inner->at[3 * k + i % 3];
        }
    }
    return both;
}

/* The adjugate will do, since a matrix and its multiples are one perspective. */
Perspective perspective_invert(const Perspective *view)
{
    Perspective inverse;
    for (size_t i = 0; i < 9; i++) {
        const double *one = view->at + (i % 3 + 1) % 3 * 3;
        const double *other = view->at + (i % 3 + 2) % 3 * 3;
        const size_t left = (i / 3 + 1) % 3;
        const size_t right = (i / 3 + 2) % 3;
        inverse.at[i] = one[left] * other[right] - one[right] * other[left];
    }
    return inverse;
}
