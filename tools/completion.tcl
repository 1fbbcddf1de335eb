# Prints the bash completion of the mazegen command, from its table of options.

package require mazegen::cli

# The values that are lists, and the names of their items.
set lists [dict create SOLVER,... [mazegen solvers] SHAPE,... [mazegen shapes] \
    NAME,... [mazegen outlines]]

# The branch of bash's `case` for one command.
proc branch {command usage} {
    set lines {}
    set names {}
    foreach {option value help} [dict get $usage options] {
        lappend names [lindex $option end]
        set choices [mazegen::cli::Choices $value]
        if {[llength $choices] > 0} {
            lappend lines "[join $option |]) words='$choices' files= ;;"
        } elseif {[dict exists $::lists $value]} {
            lappend lines "[join $option |]) words='[dict get $::lists $value]' files= ;;"
        } elseif {$value in {FILE CONFIG COMMAND}} {
            lappend lines "[join $option |]) words= files=yes ;;"
        } elseif {$value ne {} && ![string match {[?]*} $value]} {
            lappend lines "[join $option |]) words= files= ;;"
        } elseif {[string match {[?]FILE*} $value]} {
            lappend lines "[join $option |]) files=yes ;;"
        }
    }
    return "    $command)
        \[\[ \$typed != -* \]\] || words='$names --help'
        files=[if {[regexp {FILE|CONFIG|IN} [dict get $usage operands]]} {list yes}]
        case \$option in
        [join $lines "\n        "]
        esac ;;"
}

set commands $mazegen::cli::commands
puts [string map [list @COMMANDS@ [dict keys $commands] \
    @BRANCHES@ [join [lmap {command usage} $commands {branch $command $usage}] \n]] \
{# bash completion for mazegen, made from its table of options.

_mazegen() {
    local typed=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]}
    local command=${COMP_WORDS[1]} words= files=yes
    # bash splits --option=value into three words.
    [[ $typed != = ]] || typed=
    [[ $option != = ]] || option=${COMP_WORDS[COMP_CWORD - 2]}
    ((COMP_CWORD > 1)) || command=help
    case $command in
    help) words='@COMMANDS@ --help --version' ;;
@BRANCHES@
    esac
    # In a list, only the last item is completed.
    local item=$typed
    [[ -n $files ]] || item=${typed##*,}
    COMPREPLY=($(compgen -P "${typed%"$item"}" -W "$words" -- "$item"))
    [[ -z $files ]] || compopt -o default
}

complete -F _mazegen mazegen}]
