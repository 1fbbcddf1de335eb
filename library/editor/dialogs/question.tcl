# A modal question, in the window's theme, with buttons that say what they do.

namespace eval mazegen::internal::question {
    namespace path {::mazegen::internal ::mazegen::internal::look}

    variable answers

    # Returns one of the keys of `choices`, whose values label the buttons. The first is suggested.
    # Escape and closing the dialog give the answer `harmless`.
    proc ask {parent theme title message detail choices {harmless cancel}} {
        variable answers
        set top [string trimright $parent .].question
        if {[winfo exists $top]} {
            return $harmless
        }
        set answers($top) $harmless
        window $top $parent MazegenQuestion $title
        wm resizable $top 0 0
        Build $top $message $detail $choices
        dress $top $theme
        await $top $parent $top.form.buttons.[lindex $choices 0]
        try {set answers($top)} finally {unset answers($top)}
    }

    # Returns one of the items, or nothing.
    proc choose {parent theme title message detail items} {
        variable answers
        set top [string trimright $parent .].question
        if {[winfo exists $top]} return
        set answers($top) cancel
        set answers($top,item) [lindex $items 0]
        window $top $parent MazegenQuestion $title
        wm resizable $top 0 0
        Build $top $message $detail [list ok [mc Open] cancel [mc Cancel]]
        pack [ttk::combobox $top.form.items -state readonly -values $items \
            -textvariable [namespace current]::answers($top,item)] \
            -before $top.form.buttons -fill x -pady [px 0 18]
        bind $top.form.items <Key-Return> [list $top.form.buttons.ok invoke]
        dress $top $theme
        await $top $parent $top.form.items
        try {
            if {$answers($top) eq "ok"} {set answers($top,item)}
        } finally {
            unset answers($top) answers($top,item)
        }
    }

    # Makes the window of a dialog, which stays hidden until `await`.
    proc window {top parent class title} {
        toplevel $top -class $class
        wm withdraw $top
        wm title $top $title
        # The dialog of a hidden window would be hidden too.
        if {[winfo viewable [winfo toplevel $parent]]} {
            wm transient $top [winfo toplevel $parent]
        }
        bind $top <Key-Escape> [list destroy $top]
    }

    # Shows a dialog, and gives it all input until it is destroyed.
    proc await {top parent focus} {
        $top configure -background [ttk::style lookup [$top.form cget -style] -background]
        tk::PlaceWindow $top widget $parent
        tk::SetFocusGrab $top $focus
        tkwait window $top
        # Tk is gone if the whole application was destroyed meanwhile.
        catch {tk::RestoreFocusGrab $top $focus}
    }

    proc Build {top message detail choices} {
        set form [ttk::frame $top.form -padding [px 20 18 20 16]]
        pack $form -fill both -expand 1
        pack [ttk::label $form.message -style Heading.TLabel -text $message \
            -wraplength [px 420]] -anchor w
        pack [ttk::label $form.detail -style Muted.TLabel -text $detail -wraplength [px 420]] \
            -anchor w -pady [px 8 18]
        pack [ttk::frame $form.buttons] -anchor e -padx [px 60 0]
        set style Accent.TButton
        dict for {answer label} $choices {
            set button [ttk::button $form.buttons.$answer -style $style -text $label -width -8 \
                -command [namespace code [list Answer $top $answer]]]
            pack $button -side left -fill y -padx [px 8 0]
            bind $button <Key-Return> {%W invoke}
            bind $button <Key-KP_Enter> {%W invoke}
            bind $button <Key-Left> {focus [tk_focusPrev %W]}
            bind $button <Key-Right> {focus [tk_focusNext %W]}
            set style TButton
        }
    }

    proc Answer {top answer} {
        variable answers
        set answers($top) $answer
        destroy $top
    }
}
