# The dialog for a puzzle book.

proc mazegen::internal::showBookDialog {window} {
    set array [$window optionArray]
    set top [$window widget].book
    destroy $top
    toplevel $top
    wm title $top [mc "Puzzle book"]
    wm transient $top [winfo toplevel [$window widget]]
    set form [ttk::frame $top.form -padding [look::px 16]]
    pack $form -fill both -expand 1
    set named {{names} {concat {*}[lmap name $names {list $name [string totitle $name]}]}}
    foreach {label widget} [list \
        Title [ttk::entry $form.title -textvariable ${array}(bookTitle) -width 26] \
        Puzzles [ttk::spinbox $form.count -textvariable ${array}(bookCount) -from 1 -to 2000] \
        {On a page} [choiceBox $form.perPage ${array}(bookPerPage) [apply $named {1 2 4 6}]] \
        Difficulty [choiceBox $form.level ${array}(bookLevel) [apply $named [book::difficulties]]] \
        Shape [choiceBox $form.shape ${array}(bookShape) [apply $named "[mazegen shapes] all"]] \
        Paper [choiceBox $form.paper ${array}(bookPaper) [apply $named [book::papers]]] \
    ] {
        grid [ttk::label ${widget}Label -text [mc $label] -padding [look::px 0 0 12 0]] $widget \
            -sticky we -pady [look::px 3]
    }
    grid [ttk::button $form.cancel -text [mc Cancel] -command [list destroy $top]] \
        [ttk::button $form.save -style Accent.TButton -text [mc "Save PDF\u2026"] \
            -command [list ::mazegen::internal::act $window files saveBook $top]] \
        -sticky e -pady [look::px 12 0]
    look::dress $top [set ${array}(theme)]
    bind $top <Key-Escape> [list destroy $top]
    focus $form.title
}
