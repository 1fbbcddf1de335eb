# A part of a window. It calls the window and the other parts by their names, as in
# `document undo`. A subclass builds itself, and subscribes to what it follows, in Setup.

oo::class create mazegen::internal::Part {
    constructor {owner args} {
        namespace path [list {*}[namespace path] [info object namespace $owner] \
            ::mazegen::internal ::mazegen::internal::look]
        my Setup {*}$args
    }

    method Setup {} {}
}
