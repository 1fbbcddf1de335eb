# The frame that holds the editor, and what every widget in it needs.

oo::class create mazegen::internal::Window {
    superclass mazegen::internal::Part mazegen::internal::Publisher
    variable path isProgram tags

    # Publishes "quitting" when the user asks to quit, which only a program of its own does.
    method Setup {frame isOwnProgram} {
        set path $frame
        set isProgram $isOwnProgram
        set tags {}
        ttk::frame $path.controls
        ttk::frame $path.foot
    }

    destructor {
        # Tk is gone already if the whole application is being destroyed.
        catch {lmap tag [dict keys $tags] {lmap event [bind $tag] {bind $tag $event {}}}}
    }

    method path {} { return $path }
    method canQuit {} { return $isProgram }
    method quit {} { my Publish quitting }

    # A binding tag of this window alone, whose bindings go with it. Every widget carries Keys.
    method tag {name} {
        dict set tags $name$path {}
        return $name$path
    }

    # Gives new widgets the theme, the keys and their places in the order of the Tab key.
    method prepare {widget} {
        applyTheme $widget [options get theme]
        my GiveKeys $widget
        my Order $widget
    }

    # Gives the keys to a widget and to all inside it, except dialogs.
    method GiveKeys {widget} {
        if {[winfo toplevel $widget] ne [winfo toplevel $path]} return
        if {[my tag Keys] ni [bindtags $widget]} {
            bindtags $widget [linsert [bindtags $widget] end-2 [my tag Keys]]
        }
        if {[winfo class $widget] in {TEntry TSpinbox Text}} {
            input::bindSelectAll $widget
        }
        foreach child [winfo children $widget] {
            my GiveKeys $child
        }
    }

    # The Tab key follows the stacking order, so what is packed from the right is turned round.
    method Order {widget} {
        foreach slave [lreverse [pack slaves $widget]] {
            if {[dict get [pack info $slave] -side] eq "right"} {
                raise $slave
            }
        }
        foreach child [winfo children $widget] {
            if {[winfo class $child] eq "TFrame"} {
                my Order $child
            }
        }
    }
}
