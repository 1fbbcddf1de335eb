# Turns a reference page into a manual page. It knows just the Markdown that those pages use.
# Usage: tclsh man.tcl SECTION VERSION DATE PAGE

proc escaped {text} {
    set text [string map [list \\ \\e - \\- \u00d7 \\(mu \u221a \\(sr \u2026 ... ' \\(aq] $text]
    regsub {^\.} $text {\\\&.}
}

proc inline {text} {
    regsub -all {\[([^]]+)\]\(([^)]+\.md)[^)]*\)} $text {\1 (docs/\2)} text
    regsub -all {\[([^]]+)\]\(#[^)]*\)} $text {\1} text
    regsub -all {`([^`]+)`|\*\*([^*]+)\*\*} [escaped $text] {\\fB\1\2\\fR}
}

# A blank line opens a paragraph only between two pieces of text or code.
proc emit {text} {
    global parted previous
    if {$parted && ![regexp {^\.(S[HS]|[TI]P)} $text] && ![regexp {^\.S[HS]} $previous]} {
        puts .PP
    }
    set parted 0
    puts [set previous $text]
}

# A line of text is broken before 80 bytes. Its words stay words, whatever they begin with.
proc filled {text} {
    set lines [regexp -all -inline {\S.{0,76}(?= |$)|\S+} $text]
    regsub -all -line {^\.} [join $lines \n] {\\\&.}
}

set synopses {
    1 {{mazegen COMMAND [operands] [options]} {mazegen CONFIG} {mazegen --help | --version}}
    3 {{#include <mazegen.h>} {cc program.c $(pkg-config --cflags --libs mazegen)}}
    n {{package require mazegen} {mazegen subcommand ?arg ...?} {$maze method ?arg ...?}
        {$trace method ?arg ...?} {package require mazegen::editor}
        {mazegen::editor pathName ?-maze maze?}}
}

lassign $argv section version date page
set channel [open $page]
fconfigure $channel -encoding utf-8
set lines [lassign [split [read $channel] \n] title]
puts ".TH MAZEGEN $section $date \"mazegen $version\"\n.SH NAME"
puts "mazegen \\- [string tolower [string range $title 2 end] 0 0]"
puts ".SH SYNOPSIS\n.nf\n[escaped [join [dict get $synopses $section] \n]]\n.fi"
set parted 0
set inCode 0
set inTable 0
emit {.SH DESCRIPTION}
foreach line $lines {
    if {[string match ```* $line]} {
        emit [expr {[set inCode [expr {!$inCode}]] ? ".nf" : ".fi"}]
    } elseif {$inCode} {
        emit [escaped $line]
    } elseif {[regexp {^#(#+) (.*)} $line -> depth heading]} {
        emit [expr {$depth eq "#" ? ".SH [string toupper $heading]" : ".SS [inline $heading]"}]
    } elseif {[string match |* $line]} {
        # A table becomes a list of terms, under the heading of its first column.
        set cells [split [string map {\\| \0} [string trim $line "| "]] |]
        set cells [lmap cell $cells {inline [string map {\0 |} [string trim $cell]]}]
        if {[incr inTable] == 1} {
            emit "[lindex $cells 0]:"
        } elseif {$inTable > 2} {
            emit ".TP\n[lindex $cells 0]\n[filled [join [lrange $cells 1 end] {; }]]"
        }
    } elseif {[string match {- *} $line]} {
        emit ".IP \\(bu 2\n[filled [inline [string range $line 2 end]]]"
    } elseif {$line eq {}} {
        set inTable 0
        set parted 1
    } else {
        emit [filled [inline $line]]
    }
}
emit {.SH SEE ALSO}
emit [filled [inline "The folder `docs` holds the rest of the manual. It comes with the source, and\
    the Debian package has it in `/usr/share/doc/mazegen`."]]
