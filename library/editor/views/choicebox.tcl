# A drop-down list that shows titles and keeps a name in a variable. Choices: name, title, ...
proc mazegen::internal::choiceBox {path variable choices {width 10}} {
    ttk::combobox $path -state readonly -values [dict values $choices] -width $width \
        -height 12 -exportselection 0
    set show [list apply {{path variable choices args} {
        $path set [dict get $choices [set $variable]]
    }} $path $variable $choices]
    {*}$show
    trace add variable $variable write $show
    bind $path <Destroy> [list trace remove variable $variable write $show]
    bind $path <<ComboboxSelected>> [list apply {{path variable names} {
        $path selection clear
        set $variable [lindex $names [$path current]]
    }} $path $variable [dict keys $choices]]
    return $path
}
