# What the editor needs to know of files and folders.

namespace eval mazegen::internal::disk {
    namespace path ::mazegen::internal

    # The size and checksum of a file, or nothing if it cannot be read. Its time would miss a
    # change within the same second, and would change when the file is merely touched.
    proc fingerprint {path} {
        if {![file isfile $path] || [catch {open $path rb} channel]} return
        try {
            set sum 0
            while {![eof $channel]} {
                set sum [zlib crc32 [read $channel 65536] $sum]
            }
            list [tell $channel] $sum
        } trap POSIX {} {
            return
        } finally {
            close $channel
        }
    }

    # Also by way of a symbolic link, which `file normalize` follows in all but a path's last part.
    proc isSameFile {one other} {
        expr {$one ne {} && $other ne {} && [file normalize $one/x] eq [file normalize $other/x]}
    }

    # In the desktop's file manager. `exec` cannot take an absolute path for a redirection.
    proc showFolder {path} {
        set opener [expr {[isWindows] ? "explorer.exe" :
            $::tcl_platform(os) eq "Darwin" ? "open" : "xdg-open"}]
        exec $opener [file nativename [file normalize $path]] << {} &
    }

    # Each folder that is missing on the way is made for the user alone, as XDG asks. On Windows the
    # application data is so already.
    proc makePrivateFolder {path} {
        if {[isWindows]} {
            return [file mkdir $path]
        }
        set folder {}
        foreach part [file split $path] {
            set folder [file join $folder $part]
            if {![file isdirectory $folder]} {
                file mkdir $folder
                file attributes $folder -permissions 0o700
            }
        }
    }
}
