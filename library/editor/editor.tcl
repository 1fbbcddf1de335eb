# The editor: mazegen::editor pathName ?option value ...?
# docs/architecture.md has a map of its objects.

package require Tk
package require msgcat
package require mazegen
package require mazegen::book
package require mazegen::config
package require mazegen::program

namespace eval mazegen::internal {
    # msgcat looks in its caller's namespace, which for an object would not be ours.
    proc mc {args} { ::msgcat::mc {*}$args }
    ::msgcat::mcload [file join [file dirname [info script]] messages]

    apply {{folder} {
        set load {{folder names} {
            foreach name $names {
                uplevel #0 [list source -encoding utf-8 [file join $folder $name.tcl]]
            }
        }}
        apply $load $folder {
            publisher catalog options disk draft document playback viewport game session settings
            racer scene examples motion piece stampsize figures input
            recovery legend report look choicebox question board progress legenddialog
            mends pictureview picturedialog narration guess codeview frontierview
            part tool brush figuretool toolicons tab actiontable window copies application
            filedialog filepicker wording bookpreview
        }
        # The rest is named by the tables.
        apply $load $folder [dict keys $::mazegen::internal::parts]
        apply $load $folder/tools [dict keys $::mazegen::internal::tools]
        apply $load $folder/tabs [dict keys $::mazegen::internal::tabs]
    }} [file dirname [info script]]
}

proc mazegen::editor {path args} {
    internal::widget::create $path $args
    return $path
}
