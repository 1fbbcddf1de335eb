# Moving AI scenarios: lists of queries on a map, each with its published length.

namespace eval mazegen::internal::scenario {
    namespace path ::mazegen::internal

    proc isNamed {path} { string equal -nocase [file extension $path] .scen }

    # Each query is a list: line, map, size, start, end and length. Errors use the given name.
    proc read {path name} {
        set queries {}
        set begun 0
        foreach {number line} [mazegen::internal::textfile lines $path] {
            if {!$begun || [string index $line 0] eq "#"} {
                set begun [expr {$begun || [regexp -nocase {^\s*version\s+1(\.0)?$} $line]}]
                continue
            }
            # From the right, since the name of the map may hold spaces.
            set fields [lsearch -all -inline -not -exact [split $line " \t"] {}]
            set numbers [lmap field [lrange $fields end-6 end-1] {schema integer $field 0}]
            set length [schema number [lindex $fields end] 0]
            if {[llength $fields] < 9 || {} in $numbers || $length eq {}} {
                diagnostic raise scenario-bad-line file $name line $number
            }
            lappend queries [list $number [join [lrange $fields 1 end-7]] [lrange $numbers 0 1] \
                [lrange $numbers 2 3] [lrange $numbers 4 5] [expr {double($length)}]]
        }
        if {!$begun} {
            diagnostic raise scenario-no-version file $name
        }
        return $queries
    }

    # The published lengths are rounded, some to two decimals. The cost is empty without a route.
    proc agrees {cost length} { expr {$cost ne {} && abs($cost - $length) <= 0.0051} }
}
