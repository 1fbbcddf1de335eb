# What a program prints on one of its outputs. If that is too much, only the beginning is kept, and
# the end, where an error would be.

oo::class create mazegen::internal::OutputLog {
    variable head tail total most

    constructor {} {
        set head {}
        set tail {}
        set total 0
        set most [expr {256 << 10}]
    }

    method add {bytes} {
        if {$total < $most} {
            append head $bytes
        }
        incr total [string length $bytes]
        if {[string length [append tail $bytes]] > $most} {
            set tail [string range $tail end-[expr {$most / 2}] end]
        }
    }

    method lines {} {
        if {$total <= $most} {
            return [my Lines $head]
        }
        list {*}[lrange [my Lines $head] 0 49] "... (cut: it printed $total bytes here)" \
            {*}[lrange [lrange [my Lines $tail] 1 end] end-49 end]
    }

    method Lines {bytes} {
        set text [string map {\r\n \n} [mazegen::internal::textfile decode $bytes]]
        lmap line [split [regsub {\n$} $text {}] \n] {
            if {[string length $line] > 2000} {string replace $line 2000 end ...} else {set line}
        }
    }
}
