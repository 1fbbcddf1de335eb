# Reading a maze from an origin (see origin.tcl), and asking the user wherever the engine is in
# doubt. Nothing here changes the document.
#
# A reading is a dict: the `maze`, which the caller takes over; `how`, the options of `mazegen read`
# that gave it; `warnings` as text; and the `review` that the user saw: none, legend or picture.
# Cancelling a review ends in MAZEGEN CANCELED.

oo::class create mazegen::internal::Reader {
    superclass mazegen::internal::Part

    # Returns a reading, or nothing if the user declines to choose the walls of a map.
    method read {origin how {mustReview 0}} {
        try {
            set maze [my Read $origin $how]
        } trap {MAZEGEN FORMAT CONFIG} {} {
            set config [origin::asConfig $origin]
            return [my Reading [progress run [mc Opening] \
                [list [namespace which config::build] $config]] $how none \
                [wording::ofWarnings [dict get $config diagnostics]]]
        } trap {MAZEGEN FORMAT LEGEND} {message details} {
            return [my ReviewTie $origin $how $message $details]
        } trap {MAZEGEN FORMAT LAYER} {message details} {
            return [my ChooseWalls $origin $how $message $details]
        } trap {MAZEGEN FORMAT} {message details} {
            return [my ReviewUnreadPicture $origin $how $message $details]
        }
        if {[reading ispicture $maze] && [origin::isFile $origin]} {
            return [my reviewPicture $origin $how $maze]
        }
        if {($mustReview || [legend::isDoubtful $maze]) && [origin::canReread $origin]} {
            set legends [list [dict get [$maze info] legend] [dict get [reading notes $maze] rival]]
            return [my reviewLegend $origin $how $legends [legend::hasWords $maze] $maze]
        }
        my Reading $maze $how none
    }

    # Takes over the maze as first read, if there is one.
    method reviewLegend {origin how legends hasWords maze} {
        set legends [lsearch -all -inline -not -exact $legends {}]
        set maze [dialogs reviewLegend $origin $how $legends $hasWords $maze]
        if {$maze eq {}} {
            return [my read $origin [dict replace $how -format tiles] 1]
        }
        my Reading $maze $how legend
    }

    # Takes over the maze that was found in a picture file.
    method reviewPicture {origin how maze} {
        try {
            set backdrop [my Backdrop $origin $how]
        } on error {message details} {
            $maze destroy
            return -options $details $message
        }
        my Correct $origin $how $backdrop $maze {}
    }

    method Reading {maze how review {warnings {}}} {
        dict create maze $maze how $how review $review warnings $warnings
    }

    method Read {origin how} { progress run [mc Opening] [origin::command $origin $how] }

    method Backdrop {origin how} {
        progress run [mc Opening] [list mazegen::internal::reading backdrop \
            [dict get $origin path] {*}[dict filter $how key -format]]
    }

    method Correct {origin how backdrop maze problem} {
        lassign [dialogs reviewPicture $origin $how $backdrop $maze $problem] maze how doubts
        my Reading $maze $how picture $doubts
    }

    # A picture in which no maze was found is shown all the same: its corners may be all it needs.
    method ReviewUnreadPicture {origin how message details} {
        if {![origin::isFile $origin]} {
            return -options $details $message
        }
        try {
            set backdrop [my Backdrop $origin $how]
        } trap {MAZEGEN FORMAT} {} {
            return -options $details $message
        }
        my Correct $origin $how $backdrop {} [wording::ofCause $message $details]
    }

    # The engine could not choose between two legends, so the dialog begins with the likelier. If
    # that fails, the dialog shows why.
    method ReviewTie {origin how message details} {
        if {![origin::canReread $origin]} {
            return -options $details $message
        }
        set legends [lrange [dict get $details -errorcode] 3 4]
        try {
            set maze [my Read $origin [dict replace $how -guess 1]]
        } trap {MAZEGEN FORMAT} {} {
            return [my reviewLegend $origin $how $legends 0 {}]
        }
        my reviewLegend $origin $how $legends [legend::hasWords $maze] $maze
    }

    # Offers the engine's own choices for a Tiled map's walls, and then each layer.
    method ChooseWalls {origin how message details} {
        lassign [dict get $details -errorcode] - - - layers choices
        set offers {}
        foreach choice [concat $choices [lmap layer $layers {list -layer $layer}]] {
            dict set offers [my DescribeWalls $choice] $choice
        }
        if {![origin::canReread $origin] || $offers eq {}} {
            return -options $details $message
        }
        set chosen [dialogs choose [mc Walls] [mc "What makes the walls of this map?"] \
            [wording::ofCause $message $details] [dict keys $offers]]
        if {$chosen ne {}} {
            my read $origin [dict merge [dict remove $how -layer -objects -legend] \
                [dict get $offers $chosen]]
        }
    }

    method DescribeWalls {choice} {
        if {[dict exists $choice -objects]} {
            return [mc "Objects: %s" [dict get $choice -objects]]
        }
        if {[dict exists $choice -layer]} {
            return [dict get $choice -layer]
        }
        set tiles [dict get $choice -legend wall]
        expr {$tiles eq "marked" ? [mc "Tiles marked as solid"] : [mc "Tile number %s" $tiles]}
    }
}
