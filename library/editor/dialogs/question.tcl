# A modal question, with buttons that say what they do.

oo::class create mazegen::internal::Question {
    superclass mazegen::internal::Dialog
    variable top form answer item

    # The keys of `choices` are the answers, and its values label them. The first is suggested.
    constructor {parent theme title message detail choices} {
        namespace path [list {*}[namespace path] ::mazegen::internal ::mazegen::internal::look]
        my Create $parent $theme question $title {20 18 20 16}
        wm resizable $top 0 0
        pack [ttk::label $form.message -style Heading.TLabel -text $message \
            -wraplength [px 420]] -anchor w
        pack [ttk::label $form.detail -style Muted.TLabel -text $detail -wraplength [px 420]] \
            -anchor w -pady [px 8 18]
        pack [my Buttons [lindex $choices 0] [concat {*}[lmap {name label} $choices {
            list $name $label [list my Answer $name]
        }]]] -anchor e -padx [px 60 0]
        foreach button [winfo children $form.buttons] {
            bind $button <Key-Left> {focus [tk_focusPrev %W]}
            bind $button <Key-Right> {focus [tk_focusNext %W]}
        }
    }

    # Returns the answer. Escape and closing the dialog give `harmless`.
    method ask {harmless} { my Await [lindex [winfo children $form.buttons] 0] $harmless }

    # Adds a list of items. Returns the chosen one, or nothing if the answer is cancel.
    method choose {items} {
        set item [lindex $items 0]
        pack [ttk::combobox $form.items -state readonly -values $items \
            -textvariable [my varname item]] -before $form.buttons -fill x -pady [px 0 18]
        if {[my Await $form.items cancel] ne "cancel"} {
            return $item
        }
    }

    method Await {focus harmless} {
        set answer $harmless
        my ShowModal $focus
        tkwait window $top
        return $answer
    }

    method Answer {name} {
        set answer $name
        my Close
    }
}
