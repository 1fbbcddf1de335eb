/* What scripts may know of a shape, so that none of them has to name one. */
#include "tcl/binding.h"

Tcl_Obj *new_shape_description(const Shape *shape)
{
    Tcl_Obj *description = Tcl_NewObj();
    dict_add(description, "title", new_text(shape->title));
    dict_add(description, "bias", Tcl_NewBooleanObj(shape_has(shape, SHAPE_TAKES_BIAS)));
    dict_add(description, "diagonal", Tcl_NewBooleanObj(shape_has(shape, SHAPE_SQUARES)));
    dict_add(description, "rings", Tcl_NewBooleanObj(shape_has(shape, SHAPE_RINGS)));
    dict_add(description, "floors", Tcl_NewBooleanObj(shape_takes_levels(shape)));
    dict_add(description, "tunnels", Tcl_NewBooleanObj(shape_has(shape, SHAPE_TUNNELS)));
    dict_add(description, "cellsize", new_points(&shape->pitch, 1));
    dict_add(description, "inradius", Tcl_NewDoubleObj(shape->inner_radius));
    return description;
}
