# Writes the maze to files, and guards those that the editor works from.

oo::class create mazegen::internal::Writer {
    superclass mazegen::internal::Part
    variable protected found

    method Setup {} { set protected {} }

    # Marks a file as an input of the shown maze, for as long as that is shown.
    method protect {path} { set protected [dict create [document draft] $path] }

    # Fails if writing there would lose a file that the window works from. Without a format, it is
    # the extension's. A maze knows its own inputs, but not after they have changed on disk.
    method checkTarget {path args} {
        if {![output same $path [document path]]} {
            output check [list $path] -inputs [concat [launcher inputs] \
                [dict values [dict filter $protected key [document draft]]] \
                [if {[options get figure] eq "picture"} {list [options get figurePath]}]]
        } elseif {[file isfile $path]} {
            output rewrite $path [output format $path {*}$args]
        }
    }

    # Takes the label of its progress bar and the arguments of `write`, and returns the warnings.
    method writeMaze {label args} {
        progress run $label [list [document maze] write {*}$args -diagnostics [my varname found]]
        wording::ofWarnings $found
    }
}
