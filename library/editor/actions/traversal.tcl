# Going round the controls with the Tab key. One that is reached so keeps the focus when it is
# used, where a clicked one hands it back to the board.

oo::class create mazegen::internal::Traversal {
    superclass mazegen::internal::Part mazegen::internal::Publisher
    variable tag reached

    # Publishes "reached WIDGET". The widget carries our tag until it is clicked or left.
    method Setup {} {
        set tag [window tag Reached]
        set reached {}
        bind [window tag Keys] <<TraverseIn>> [namespace code {my Reach %W}]
        options subscribe [options::focusingBoard] {my restoreFocus}
        bind $tag <ButtonPress> [namespace code {my Forget}]
        input::bindEnter $tag {
            if {[winfo class %W] in {TButton TCheckbutton TRadiobutton TMenubutton}} {
                event generate %W <<Invoke>>
                break
            }
        }
    }

    # For after a control has been used. It may be about to vanish as a result.
    method restoreFocus {} {
        if {[focus -lastfor [window path]] ne $reached} {
            return [stage focus]
        }
        timers later settle 50 {
            if {![winfo viewable [focus -lastfor [window path]]]} {stage focus}
        }
    }

    method Reach {widget} {
        my Forget
        if {[winfo class $widget] eq "Canvas"} return
        set reached $widget
        bindtags $widget [linsert [bindtags $widget] 0 $tag]
        my Publish reached $widget
    }

    method Forget {} {
        if {[winfo exists $reached]} {
            bindtags $reached [lsearch -all -inline -not -exact [bindtags $reached] $tag]
        }
        set reached {}
    }
}
