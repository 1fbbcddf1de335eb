# A file dialog in the window's theme, for desktops that have none. See filedialog::ask.

oo::class create mazegen::internal::FilePicker {
    variable purpose theme request top form icons folder entries name type showsHidden answer

    constructor {why look wanted} {
        namespace path [list {*}[namespace path] ::mazegen::internal ::mazegen::internal::look]
        set purpose $why
        set theme $look
        set request $wanted
        set top [string trimright [dict get $request -parent] .].picker
        set name [dict get $request -initialfile]
        set icons [dict create folder [my Icon accent {1 3 7 5  1 5 15 14}] \
            file [my Icon muted {3 1 13 2  3 14 13 15  3 1 4 15  12 1 13 15  5 5 11 6  5 8 11 9}]]
        set type 0
        set showsHidden 0
        set answer {}
    }

    destructor {
        # Tk is gone if the whole application was destroyed meanwhile.
        catch {image delete {*}[dict values $icons]}
    }

    method run {} {
        set parent [dict get $request -parent]
        question::window $top $parent MazegenFilePicker [dict get $request -title]
        my Build
        dress $top $theme
        my DressList
        wm minsize $top {*}[px 420 300]
        set start [dict get $request -initialdir]
        my Show [expr {[file isdirectory $start] ? $start : [pwd]}]
        $form.name selection range 0 [string length [file rootname $name]]
        $form.name icursor end
        question::await $top $parent $form.name
        return $answer
    }

    method Icon {role rectangles} {
        set image [image create photo -width [px 22] -height [px 16]]
        foreach {left upper right lower} $rectangles {
            $image put [dict get [colors $theme] $role] -to {*}[px $left $upper $right $lower]
        }
        return $image
    }

    method Build {} {
        set form [ttk::frame $top.form -padding [px 16]]
        pack $form -fill both -expand 1
        ttk::frame $form.place
        pack [ttk::button $form.place.up -text [mc Up] -command [namespace code {my Up}]] \
            [ttk::button $form.place.home -text [mc "Home folder"] \
                -command [namespace code {my Show [file normalize $::env(HOME)]}]] \
            -side left -padx [px 0 6]
        pack [ttk::label $form.place.path -style Heading.TLabel -width 1] -fill both -expand 1 \
            -padx [px 6 0]
        bind $form.place.path <Configure> {%W configure -wraplength %w}
        ttk::treeview $form.list -show tree -selectmode browse -height 12 \
            -yscrollcommand [list $form.bar set]
        $form.list column #0 -width [px 540]
        ttk::scrollbar $form.bar -command [list $form.list yview] -takefocus 0
        ttk::label $form.nameLabel -text [mc Name]
        ttk::entry $form.name -textvariable [my varname name]
        input::bindSelectAll $form.name
        grid $form.place - - -sticky ew -pady [px 0 10]
        grid $form.list - $form.bar -sticky nsew -pady [px 0 10]
        grid $form.nameLabel $form.name - -sticky ew
        grid $form.nameLabel -padx [px 0 12]
        set titles {}
        foreach row [dict get $request -filetypes] {
            dict set titles [dict size $titles] [lindex $row 0]
        }
        if {[dict size $titles] > 0} {
            grid [ttk::label $form.typeLabel -text [mc Type]] \
                [choiceBox $form.type [my varname type] $titles] - -sticky ew -pady [px 6 0]
            bind $form.type <<ComboboxSelected>> +[namespace code {my Refresh}]
        }
        grid [ttk::label $form.problem -style Error.TLabel -width 1] - - -sticky ew -pady [px 4]
        grid [ttk::frame $form.buttons] - - -sticky ew
        pack [ttk::checkbutton $form.buttons.hidden -text [mc "Show hidden files"] \
            -variable [my varname showsHidden] -command [namespace code {my Refresh}]] -side left
        ttk::button $form.buttons.accept -style Accent.TButton -width -8 \
            -text [expr {$purpose eq "open" ? [mc Open] : [mc Save]}] \
            -command [namespace code {my Accept}]
        ttk::button $form.buttons.cancel -text [mc Cancel] -width -8 -command [list destroy $top]
        pack $form.buttons.cancel $form.buttons.accept -side right -fill y -padx [px 8 0]
        grid columnconfigure $form 1 -weight 1
        grid rowconfigure $form 1 -weight 1
        bind $form.list <<TreeviewSelect>> [namespace code {my Selected}]
        bind $form.list <Double-Button-1> "[namespace code {my Enter [%W identify item %x %y]}]
            break"
        bind $form.list <Key-BackSpace> [namespace code {my Up}]
        bind $form.list <FocusIn> {if {[%W focus] eq {} && [%W exists 0]} {%W focus 0}}
        bind $form.name <Key-Down> [namespace code {my FocusList}]
        bind $top <Alt-Key-Up> [namespace code {my Up}]
        foreach key {<Key-Return> <Key-KP_Enter>} {
            bind $form.list $key "[namespace code {my Enter [%W focus]}]; break"
            bind $form.name $key [namespace code {my Accept}]
            foreach button {place.up place.home buttons.accept buttons.cancel} {
                bind $form.$button $key {%W invoke}
            }
        }
    }

    method DressList {} {
        set colors [colors $theme]
        set style MazegenFiles$theme.Treeview
        dict with colors {
            ttk::style configure $style -background $field -fieldbackground $field \
                -foreground $text -bordercolor $border -lightcolor $field -darkcolor $field \
                -rowheight [expr {[font metrics TkDefaultFont -linespace] + [px 7]}]
            ttk::style map $style -background [list selected $chosen] \
                -foreground [list selected $onChosen] -bordercolor [list focus $accent]
        }
        $form.list configure -style $style
    }

    method Show {path} {
        try {
            set entries [my Entries $path]
        } on error {} {
            my Complain [mc "The folder %s cannot be read." $path]
            if {[info exists folder]} return
            set entries {}
        }
        set folder $path
        $form.place.path configure -text [file nativename $folder]
        $form.list delete [$form.list children {}]
        set index -1
        foreach {kind entry} $entries {
            $form.list insert {} end -id [incr index] -text $entry -image [dict get $icons $kind]
        }
        $form.list yview moveto 0
        if {[focus] eq "$form.list"} {
            my FocusList
        }
    }

    # Kinds and names: the folders, then the files of the chosen type.
    method Entries {path} {
        my Complain {}
        set patterns [filedialog::patterns [lindex [dict get $request -filetypes] $type 1]]
        set found {folder {} file {}}
        foreach entry [lsort -dictionary [glob -nocomplain -tails -directory $path \
                * {*}[if {$showsHidden} {list .*}]]] {
            set entry [regsub {^\./} $entry {}]
            if {$entry in {. ..}} continue
            if {[file isdirectory $path/$entry]} {
                dict lappend found folder folder $entry
            } elseif {[llength $patterns] == 0 || "*" in $patterns ||
                "*[string tolower [file extension ./$entry]]" in $patterns} {
                dict lappend found file file $entry
            }
        }
        concat {*}[dict values $found]
    }

    method Refresh {} { my Show $folder }
    method Up {} { my Show [file dirname $folder] }
    method Complain {text} { $form.problem configure -text $text }
    method Row {item} { lrange $entries [expr {2 * $item}] [expr {2 * $item + 1}] }

    method FocusList {} {
        if {[$form.list exists 0]} {
            focus $form.list
            $form.list focus 0
            # Selecting a file would replace the name that is to be saved.
            if {$purpose eq "open" || [lindex $entries 0] eq "folder"} {
                $form.list selection set 0
            }
        }
    }

    method Selected {} {
        foreach item [$form.list selection] {
            lassign [my Row $item] kind entry
            if {$kind eq "file" || $purpose eq "open"} {
                set name $entry
            }
        }
    }

    method Enter {item} {
        if {$item eq {}} return
        lassign [my Row $item] kind entry
        if {$kind eq "file"} {
            set name $entry
            return [my Accept]
        }
        if {$purpose eq "open"} {
            set name {}
        }
        my Show [file normalize [file join $folder ./$entry]]
    }

    # The name may be a path, and may begin with ~/ for the home folder.
    method TypedPath {} {
        if {[regexp {^~(/.*)?$} $name -> rest]} {
            return $::env(HOME)$rest
        }
        file join $folder [regsub {^~} $name ./~]
    }

    method Accept {} {
        if {$name eq {}} return
        set path [my TypedPath]
        if {[file isdirectory $path]} {
            set name {}
            return [my Show [file normalize $path]]
        }
        if {$purpose eq "open"} {
            if {![file exists $path]} {
                return [my Complain [mc "There is no file named %s." $name]]
            }
        } else {
            set path [filedialog::withExtension $path $request]
            if {![file isdirectory [file dirname $path]]} {
                return [my Complain [mc "There is no folder named %s." [file dirname $path]]]
            }
            if {![filedialog::mayReplace $top $theme $path]} return
        }
        if {[dict exists $request -typevariable]} {
            upvar #0 [dict get $request -typevariable] chosen
            set chosen [lindex [dict get $request -filetypes] $type 0]
        }
        set answer $path
        destroy $top
    }
}
