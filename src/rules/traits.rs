//! What a game's rules allow the solvers to assume.
//!
//! Every key is taken apart here without `..`, so a new key or goal does not compile until each trait has been
//! considered. A shortcut runs only where its trait is true.

use super::{
    DropRule, FlipRule, Gait, Goal, Guard, Kind, KindId, Leap, Player, RemoveRule, Rules, Stop, Stuck, Take,
    Trail, Vector, Wrap,
};

#[derive(Clone, Debug, Default)]
pub struct Traits {
    /// Both players have the same moves in every position.
    pub is_impartial: bool,
    /// Positions from which play always ends have Grundy values.
    pub has_grundy_values: bool,
    pub has_captures: bool,
    pub has_leaps: bool,
    pub has_drops: bool,
    pub has_removals: bool,
    pub has_flips: bool,
    pub has_goals: bool,
    /// Some rule has an `if`, or a `by` that differs from its owner.
    pub has_guards: bool,
    pub has_tiles: bool,
    /// Some drop has a `shape`, so it may be large.
    pub drops_shapes: bool,
    pub has_trails: bool,
    /// The fewest and the most squares in a region of a move.
    pub region_sizes: Option<(usize, usize)>,
    /// Every position of a game has the same pieces, each on its own square.
    pub keeps_its_pieces: bool,
    /// False only where no position can come up twice.
    pub can_repeat: bool,
    /// One player could bring a position back by moving several times in a row.
    pub has_a_way_back: bool,
    /// A step onto a goal square is legal wherever that square is free or can be taken, and it wins.
    pub steps_onto_goals_win: bool,
    /// The kinds that could be the pack and the lone piece of a chase, if the position has the right pieces.
    pub chases: Vec<Chase>,
    pub kinds: Vec<KindTraits>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chase {
    pub hunter: Player,
    pub pack: KindId,
    pub lone: KindId,
    /// Every step of the pack gains in this direction.
    pub forward: Vector,
}

#[derive(Clone, Debug)]
pub struct KindTraits {
    pub can_appear: bool,
    pub can_vanish: bool,
    /// Each move is one leap to a free square, and changes nothing else.
    only_steps: bool,
    /// Each goal is a set of squares, or compares this piece's rank with another kind's.
    goals_suit_a_chase: bool,
    takes: bool,
    exits: bool,
    has_guards: bool,
    /// A slide may have to go past the first square.
    skips: bool,
}

impl KindTraits {
    fn of(id: KindId, kind: &Kind) -> Self {
        let Kind {
            name: _,
            owner,
            look: _,
            leaps,
            guards: _,
            drops,
            removals,
            flips,
            goals,
            pitfalls,
            stack,
            trail,
            leaps_overlap: _,
        } = kind;
        let has_guards =
            kind.all_guards().any(|Guard { user, conditions }| user != owner || !conditions.is_empty());
        let mut traits = Self {
            can_appear: false,
            can_vanish: false,
            only_steps: !stack && *trail == Trail::None && !has_guards,
            goals_suit_a_chase: pitfalls.is_empty(),
            takes: false,
            exits: false,
            has_guards,
            skips: false,
        };
        for &Leap { vector: _, gait, take, exit, guard: _ } in leaps {
            let takes = match take {
                Take::Never => false,
                Take::May | Take::Only => true,
            };
            let (is_step, skips) = match gait {
                Gait::Slide { range, jump: _, stop } => (range == 1, stop == Stop::Last),
                Gait::Hop => (false, false),
            };
            traits.takes |= takes;
            traits.exits |= exit;
            traits.skips |= skips;
            traits.can_vanish |= exit;
            traits.only_steps &= is_step && !takes && !exit;
        }
        for DropRule { shapes: _, is_tile: _, zone: _, supply: _, apart: _, guard: _ } in drops {
            (traits.can_appear, traits.only_steps) = (true, false);
        }
        for RemoveRule { shapes: _, also: _, guard: _ } in removals {
            (traits.can_vanish, traits.only_steps) = (true, false);
        }
        for FlipRule { shapes: _, into: _, guard: _ } in flips {
            traits.only_steps = false;
        }
        for goal in goals {
            traits.goals_suit_a_chase &= match *goal {
                Goal::Reach(_) => true,
                Goal::Past { kind, above: _, level: _ } => kind != id,
                Goal::Shape { .. } | Goal::Spell(_) | Goal::Count(_) => false,
            };
        }
        traits
    }
}

impl Traits {
    /// Whether some move is named by its squares alone: a drop, a removal or a flip.
    pub fn has_regions(&self) -> bool {
        self.has_drops || self.has_removals || self.has_flips
    }

    pub fn of(rules: &Rules) -> Self {
        let Rules {
            source: _,
            name: _,
            about: _,
            board: _,
            grid,
            squares: _,
            players: _,
            colours: _,
            stuck,
            must_take,
            may_pass,
            kinds,
            outlines,
            referee,
            traits: _,
            warnings: _,
            starts: _,
            empty_board: _,
        } = rules;
        let last_move_wins = match stuck {
            Stuck::Loses => !may_pass,
            Stuck::Wins | Stuck::Draws | Stuck::Favours(_) => false,
        };
        let mut of_kinds: Vec<_> =
            rules.kind_ids().zip(kinds).map(|(id, kind)| KindTraits::of(id, kind)).collect();
        let has_captures = of_kinds.iter().any(|kind| kind.takes);
        for kind in &mut of_kinds {
            kind.can_vanish |= has_captures;
        }
        let any = |has: fn(&Kind) -> bool| kinds.iter().any(has);
        let (has_leaps, has_drops) = (any(|kind| !kind.leaps.is_empty()), any(|kind| !kind.drops.is_empty()));
        let (has_removals, has_flips) =
            (any(|kind| !kind.removals.is_empty()), any(|kind| !kind.flips.is_empty()));
        let pieces_vanish = has_captures || has_removals || of_kinds.iter().any(|kind| kind.exits);
        for (id, into) in rules.flip_pairs() {
            for kind in [id, into] {
                (of_kinds[kind.index()].can_appear, of_kinds[kind.index()].can_vanish) = (true, true);
            }
        }
        let has_trails = any(|kind| kind.trail != Trail::None);
        let has_goals = any(|kind| !kind.goals.is_empty() || !kind.pitfalls.is_empty());
        let has_guards = of_kinds.iter().any(|kind| kind.has_guards);
        let is_impartial = referee.is_none()
            && !matches!(stuck, Stuck::Favours(_))
            && !any(|kind| kind.owner.is_some() || kind.all_guards().any(|guard| guard.user.is_some()));
        // Unless pieces both come and go, a circle needs a way back for each player.
        let has_a_way_back =
            |player| kinds.iter().any(|kind| kind.is_moved_by(player) && can_come_back(kind, grid.wrap));
        let is_plain = referee.is_none() && !grid.wrap.is_some() && !has_guards;
        let allows_chases =
            is_plain && last_move_wins && kinds.len() == 2 && of_kinds.iter().all(|kind| kind.only_steps);
        let sizes = kinds
            .iter()
            .flat_map(Kind::all_shapes)
            .flat_map(|shapes| &shapes.regions)
            .map(|region| outlines.get(region.shape).len());
        let roles = [(KindId(0), KindId(1)), (KindId(1), KindId(0))];
        Self {
            is_impartial,
            has_grundy_values: is_impartial && last_move_wins && !has_goals,
            has_captures,
            has_leaps,
            has_drops,
            has_removals,
            has_flips,
            has_goals,
            has_guards,
            has_tiles: kinds
                .iter()
                .flat_map(|kind| &kind.drops)
                .any(|drop| drop.shapes.has_more_than_a_square(outlines)),
            drops_shapes: kinds.iter().flat_map(|kind| &kind.drops).any(|drop| !drop.is_tile),
            has_trails,
            region_sizes: sizes.clone().min().zip(sizes.max()),
            keeps_its_pieces: !(has_drops
                || has_flips
                || pieces_vanish
                || has_trails
                || any(|kind| kind.stack)),
            can_repeat: *may_pass
                || (has_drops && pieces_vanish)
                || (has_flips && (has_leaps || flips_make_a_circle(rules)))
                || Player::BOTH.into_iter().all(has_a_way_back),
            has_a_way_back: Player::BOTH.into_iter().any(has_a_way_back),
            steps_onto_goals_win: is_plain
                && has_goals
                && !must_take
                && !of_kinds.iter().any(|kind| kind.skips),
            chases: if allows_chases {
                roles.into_iter().filter_map(|(pack, lone)| Chase::of(rules, &of_kinds, pack, lone)).collect()
            } else {
                Vec::new()
            },
            kinds: of_kinds,
        }
    }
}

impl Chase {
    fn of(rules: &Rules, kinds: &[KindTraits], pack: KindId, lone: KindId) -> Option<Self> {
        let pack_kind = rules.kind(pack);
        let hunter = pack_kind.owner?;
        let fits = rules.kind(lone).owner == Some(hunter.other())
            && pack_kind.goals.is_empty()
            && pack_kind.pitfalls.is_empty()
            && kinds[lone.index()].goals_suit_a_chase;
        let advances = |&way: &Vector| pack_kind.leaps.iter().all(|leap| leap.vector.dot(way) > 0);
        let forward = Vector::AXES.into_iter().find(advances)?;
        fits.then_some(Self { hunter, pack, lone, forward })
    }
}

/// If they make none, the last square of each flip goes down in an order of the kinds, and play must end.
fn flips_make_a_circle(rules: &Rules) -> bool {
    let mut left: Vec<_> = rules.flip_pairs().collect();
    while let Some(dead_end) = left.iter().position(|(_, into)| left.iter().all(|(from, _)| from != into)) {
        left.swap_remove(dead_end);
    }
    !left.is_empty()
}

fn can_come_back(kind: &Kind, wrap: Wrap) -> bool {
    let mut quiet = Vec::new();
    for leap in &kind.leaps {
        if leap.take == Take::Never || (leap.take == Take::May && leap.gait != Gait::Hop) {
            quiet.push(wrap.progress(leap.vector));
        }
    }
    // Leaps lie in an open half-plane when all are less than a half turn anticlockwise from one of them.
    let is_first = |&first: &Vector| quiet.iter().all(|&other| is_within_half_turn(first, other));
    kind.trail == Trail::None && !quiet.is_empty() && !quiet.iter().any(is_first)
}

fn is_within_half_turn(from: Vector, to: Vector) -> bool {
    let leftwards = Vector::new(-from.ranks, from.files).dot(to);
    leftwards > 0 || (leftwards == 0 && from.dot(to) > 0)
}
