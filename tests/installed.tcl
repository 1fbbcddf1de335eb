# What must work once the Debian package is installed. tools/test-deb runs this in a bare root.
# Usage: tclsh installed.tcl VERSION

source examples.tcl
set program /usr/bin/mazegen
file copy /usr/share/doc/mazegen/demos .
set readme [exec cat /usr/share/doc/mazegen/README.md]

foreach {name script expected} [list \
    {the package's version} {package require mazegen} $argv \
    {the command's version} {exec mazegen --version} "mazegen $argv" \
    {the README has examples} {
        lmap language {sh tcl} {string match *mazegen* [blocks $readme $language]}
    } {1 1} \
    {its commands} {failedShellExamples $readme} {} \
    {its Tcl} {failedTclExamples $readme} {} \
    {the terminal view} {package require mazegen::terminal} $argv \
    {the editor} {
        package require mazegen::editor
        pack [mazegen::editor .editor]
        tkwait visibility .editor
        winfo viewable .editor
    } 1 \
    {the manual pages} {lmap page [lsort [glob /usr/share/man/*/mazegen.*]] {file tail $page}} \
        {mazegen.1.gz mazegen.3tcl.gz} \
    {the type of .maze} {exec grep -F *.maze /usr/share/mime/globs} application/x-mazegen:*.maze \
    {the completion} {
        exec bash -c {
            source /usr/share/bash-completion/completions/mazegen
            COMP_WORDS=(mazegen generate --shape he) COMP_CWORD=3
            read -r _ _ function _ < <(complete -p mazegen)
            $function
            echo "${COMPREPLY[@]}"
        }
    } hex \
] {
    if {[catch $script result] || $result ne $expected} {
        puts stderr "FAILED: $name: $result"
        exit 1
    }
    puts "ok: $name"
}
exit 0
