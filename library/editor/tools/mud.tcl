# Paints mud or, if the stroke begins on mud of the same cost, takes it away.

oo::class create mazegen::internal::MudTool {
    superclass mazegen::internal::Brush
    variable cost

    method Begin {point cell} {
        set cost {}
        set chosen [my MudCost]
        set cost [expr {[[document maze] cost $cell] == $chosen ? 1 : $chosen}]
    }

    method Paint {point cell} {
        if {$cost ne {}} {
            document setCost $cell $cost
        }
    }
}
