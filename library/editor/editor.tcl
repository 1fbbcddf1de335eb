# The editor: mazegen::editor pathName ?option value ...?
# docs/architecture.md has a map of its objects.

package require Tk
package require msgcat
package require mazegen
package require mazegen::book
package require mazegen::common
package require mazegen::program

namespace eval mazegen::internal {
    # msgcat looks in its caller's namespace, which for an object would not be ours.
    proc mc {args} { ::msgcat::mc {*}$args }
    ::msgcat::mcload [file join [file dirname [info script]] messages]

    # What others need while they load comes first, and then every other file.
    apply {{folder} {
        set first [lmap name {
            model/publisher model/part model/catalog model/options model/narration views/look
            tools/tool tools/brush tools/figuretool tabs/tab dialogs/dialog dialogs/reviewdialog
        } {file join $folder $name.tcl}]
        foreach path [concat $first [lsort [glob -directory $folder *.tcl */*.tcl]]] {
            if {$path ne "$folder/editor.tcl" && [incr loads($path)] == 1} {
                uplevel #0 [list source -encoding utf-8 $path]
            }
        }
    }} [file dirname [info script]]
}

proc mazegen::editor {path args} {
    internal::widget::create $path $args
    return $path
}
