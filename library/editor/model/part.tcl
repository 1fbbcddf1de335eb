# A part of the editor. It calls the parts that it uses by their names, as in `document undo`, and
# cannot reach any other. A subclass builds itself, and subscribes to what it follows, in Setup.

# Views paint through this namespace, which is empty when only the model is loaded.
namespace eval mazegen::internal::look {}

oo::class create mazegen::internal::Part {
    variable Used

    # Takes the full names of the parts that it uses. Further arguments go to Setup.
    constructor {used args} {
        namespace path [list {*}[namespace path] ::mazegen::internal ::mazegen::internal::look]
        set Used $used
        namespace import {*}$used
        interp alias {} [self namespace]::[namespace tail [self]] {} [self]
        my Setup {*}$args
    }

    method Setup {} {}

    # Makes a tool or a tab, which may use what this part uses, and goes when it goes.
    method Own {class name args} { $class create $name $Used {*}$args }
}
