//! What a game's rules allow the solvers to assume.
//!
//! Every key is taken apart here without `..`, so a new key or goal does not compile until each trait has been
//! considered. A shortcut runs only where its trait is true.

use super::kind::DropRule;
use super::{Gait, Goal, Kind, KindId, Leap, Player, Rules, Stuck, Take, Vector};

#[derive(Clone, Debug, Default)]
pub struct Traits {
    /// Both players have the same moves in every position.
    pub is_impartial: bool,
    /// Positions from which play always ends have Grundy values.
    pub has_grundy_values: bool,
    pub has_captures: bool,
    pub has_drops: bool,
    pub has_tiles: bool,
    pub has_trails: bool,
    /// Every position of a game has the same pieces, each on its own square.
    pub keeps_its_pieces: bool,
    /// False only where no position can come up twice.
    pub can_repeat: bool,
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
}

impl KindTraits {
    fn of(id: KindId, kind: &Kind) -> Self {
        let Kind { name: _, owner: _, look: _, leaps, drops, goals, stack, trail, leaps_overlap: _ } = kind;
        let mut traits = Self {
            can_appear: false,
            can_vanish: false,
            only_steps: !stack && !trail,
            goals_suit_a_chase: true,
            takes: false,
        };
        for &Leap { vector: _, gait, take, exit } in leaps {
            let takes = match take {
                Take::Never => false,
                Take::May | Take::Only => true,
            };
            let is_step = match gait {
                Gait::Slide { range, jump: _ } => range == 1,
                Gait::Hop => false,
            };
            traits.takes |= takes;
            traits.can_vanish |= exit;
            traits.only_steps &= is_step && !takes && !exit;
        }
        for DropRule { places: _, shape: _, supply: _, apart: _ } in drops {
            (traits.can_appear, traits.only_steps) = (true, false);
        }
        for goal in goals {
            traits.goals_suit_a_chase &= match *goal {
                Goal::Reach(_) => true,
                Goal::Past { kind, above: _, level: _ } => kind != id,
            };
        }
        traits
    }
}

impl Traits {
    pub fn of(rules: &Rules) -> Self {
        let Rules {
            source: _,
            name: _,
            about: _,
            board: _,
            squares: _,
            players: _,
            colours: _,
            stuck,
            must_take,
            may_pass,
            kinds,
            shapes,
            traits: _,
            warnings: _,
            starts: _,
            empty_board: _,
        } = rules;
        let last_move_wins = match stuck {
            Stuck::Loses => !may_pass,
            Stuck::Wins => false,
        };
        let mut of_kinds: Vec<_> =
            rules.kind_ids().zip(kinds).map(|(id, kind)| KindTraits::of(id, kind)).collect();
        let has_captures = of_kinds.iter().any(|kind| kind.takes);
        for kind in &mut of_kinds {
            kind.can_vanish |= has_captures;
        }
        let pieces_appear = of_kinds.iter().any(|kind| kind.can_appear);
        let pieces_vanish = of_kinds.iter().any(|kind| kind.can_vanish);
        let has_trails = kinds.iter().any(|kind| kind.trail);
        let has_goals = kinds.iter().any(|kind| !kind.goals.is_empty());
        let is_impartial = kinds.iter().all(|kind| kind.owner.is_none());
        // Unless pieces both come and go, a circle needs a way back for each player.
        let has_a_way_back =
            |player| kinds.iter().any(|kind| kind.is_moved_by(player) && can_come_back(kind));
        let allows_chases = last_move_wins && kinds.len() == 2 && of_kinds.iter().all(|kind| kind.only_steps);
        let roles = [(KindId(0), KindId(1)), (KindId(1), KindId(0))];
        Self {
            is_impartial,
            has_grundy_values: is_impartial && last_move_wins && !has_goals,
            has_captures,
            has_drops: pieces_appear,
            has_tiles: shapes.len() > 1,
            has_trails,
            keeps_its_pieces: !(pieces_appear
                || pieces_vanish
                || has_trails
                || kinds.iter().any(|kind| kind.stack)),
            can_repeat: *may_pass
                || (pieces_appear && pieces_vanish)
                || Player::BOTH.into_iter().all(has_a_way_back),
            steps_onto_goals_win: has_goals && !must_take,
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
            && kinds[lone.index()].goals_suit_a_chase;
        let advances = |&way: &Vector| pack_kind.leaps.iter().all(|leap| leap.vector.dot(way) > 0);
        let forward = Vector::AXES.into_iter().find(advances)?;
        fits.then_some(Self { hunter, pack, lone, forward })
    }
}

fn can_come_back(kind: &Kind) -> bool {
    let mut quiet = Vec::new();
    for leap in &kind.leaps {
        if leap.take == Take::Never || (leap.take == Take::May && leap.gait != Gait::Hop) {
            quiet.push(leap.vector);
        }
    }
    // Leaps lie in an open half-plane when all are less than a half turn anticlockwise from one of them.
    let is_first = |&first: &Vector| quiet.iter().all(|&other| is_within_half_turn(first, other));
    !kind.trail && !quiet.is_empty() && !quiet.iter().any(is_first)
}

fn is_within_half_turn(from: Vector, to: Vector) -> bool {
    let leftwards = Vector::new(-from.ranks, from.files).dot(to);
    leftwards > 0 || (leftwards == 0 && from.dot(to) > 0)
}
