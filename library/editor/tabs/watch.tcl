# The tab for choosing a solver, and what is shown of its search.

oo::class create mazegen::internal::WatchTab {
    superclass mazegen::internal::Tab
    variable page

    method Build {} {
        my Choice solver Solver [catalog::titles solver]
        my Note about {}
        my Choice heuristic Heuristic [racer::heuristics]
        my Number weight Weight 0 100 0.5
        my Switch diagonal {Diagonal moves (on squares)}
        my Switch cutcorners {Cut corners}
        my Switch anyangle {Straight lines at any angle}
        my Switch explored {Show visited cells}
        my Switch numbers {Print numbers in the cells}
        my Switch fromstart {Gradient from the start}
        my Switch fromend {Gradient from the end}
        my Buttons Search {searcher findPath} {Play it} {player play} Reset {searcher reset}
        my Following {solver diagonal} Refresh
    }

    method Refresh {} {
        set solver [mazegen describe solver [options get solver]]
        my ShowRows {heuristic weight} [dict get $solver guided]
        my ShowRows cutcorners [options get diagonal]
        $page.about configure -text [mc [dict get $solver summary]]
    }
}
