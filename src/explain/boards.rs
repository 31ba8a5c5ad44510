//! Tries a rule on other boards, and names the widest family of them on which it never failed.

use serde::{Deserialize, Serialize};

use super::effort::Effort;
use super::quest::Quest;
use super::rule::{Idea, Rule};
use super::{any_move, blocking, pairing, symmetry};
use crate::rules::{BoardSize, Player, Rules};

const SIDES: std::ops::RangeInclusive<u8> = 2..=9;
const LENGTHS_OF_A_STRIP: std::ops::RangeInclusive<u8> = 3..=20;
/// Fewer boards are no pattern.
const FEWEST: usize = 3;

facts! {
    #[derive(Copy, Serialize, Deserialize)]
    pub enum Family {
        All,
        EvenLength,
        OddLength,
        SomeSideEven,
        SomeSideOdd,
        EvenFiles,
        OddFiles,
        EvenRanks,
        OddRanks,
        Mixed,
        BothEven,
        BothOdd,
        EvenByOdd,
        OddByEven,
        Square,
        EvenSquare,
        OddSquare,
    }
}

impl Family {
    fn of(board: BoardSize) -> Vec<Self> {
        let (even_files, even_ranks) = (board.files.is_multiple_of(2), board.ranks.is_multiple_of(2));
        let pick = |is_even, even, odd| if is_even { even } else { odd };
        if board.files == 1 || board.ranks == 1 {
            return vec![Self::All, pick(even_files || even_ranks, Self::EvenLength, Self::OddLength)];
        }
        let mut families = vec![Self::All];
        families.extend((even_files || even_ranks).then_some(Self::SomeSideEven));
        families.extend((!even_files || !even_ranks).then_some(Self::SomeSideOdd));
        families.push(pick(even_files, Self::EvenFiles, Self::OddFiles));
        families.push(pick(even_ranks, Self::EvenRanks, Self::OddRanks));
        if even_files == even_ranks {
            families.push(pick(even_files, Self::BothEven, Self::BothOdd));
        } else {
            families.extend([Self::Mixed, pick(even_files, Self::EvenByOdd, Self::OddByEven)]);
        }
        if board.files == board.ranks {
            families.extend([Self::Square, pick(even_files, Self::EvenSquare, Self::OddSquare)]);
        }
        families
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Boards {
    pub family: Family,
    /// Set if it fails on narrower boards of the family.
    pub least_side: Option<u8>,
    pub proved_on: Vec<BoardSize>,
}

impl Boards {
    pub fn find(quest: &Quest, rule: &Rule) -> Option<Self> {
        let (rules, own) = (quest.rules, quest.rules.board);
        let sizes: Vec<_> = match (own.files, own.ranks) {
            (_, 1) => LENGTHS_OF_A_STRIP.map(|length| (length, 1)).collect(),
            (1, _) => LENGTHS_OF_A_STRIP.map(|length| (1, length)).collect(),
            _ => SIDES.flat_map(|files| SIDES.map(move |ranks| (files, ranks))).collect(),
        };
        let first_moves = |rules: &Rules| (rules.starts()[0].clone(), rules.legal_moves(&rules.starts()[0]));
        let tried = |(files, ranks)| {
            let other = rules.with_board(BoardSize { files, ranks }).ok()?;
            // A board that only has more room around the same game says nothing new.
            let is_new = other.board == own || first_moves(&other) != first_moves(rules);
            let is_a_game = !first_moves(&other).1.is_empty();
            Some((other.board, (is_new && is_a_game).then(|| holds(quest, &other, rule))??))
        };
        let tried: Vec<_> = sizes.into_iter().filter(|_| !quest.is_choosy).filter_map(tried).collect();
        let narrowest = |board: BoardSize| {
            if own.files.min(own.ranks) == 1 {
                board.files.max(board.ranks)
            } else {
                board.files.min(board.ranks)
            }
        };
        let least_sides = [None].into_iter().chain((3..=narrowest(own).min(5)).map(Some));
        least_sides.flat_map(|least| Family::of(own).into_iter().map(move |it| (least, it))).find_map(
            |(least_side, family)| {
                let is_member = |board| {
                    Family::of(board).contains(&family)
                        && least_side.is_none_or(|least| narrowest(board) >= least)
                };
                let members = tried.iter().filter(|&&(board, _)| is_member(board));
                let proved_on: Vec<_> =
                    members.map(|&(board, holds)| holds.then_some(board)).collect::<Option<_>>()?;
                (proved_on.len() >= FEWEST).then_some(Self { family, least_side, proved_on })
            },
        )
    }
}

/// Whether the same idea wins for the same player, with its own first move or pairs. `None` if that stays open.
fn holds(original: &Quest, rules: &Rules, rule: &Rule) -> Option<bool> {
    let mut quest =
        Quest { must_win: rule.must_win, ..Quest::new(rules, rules.starts(), rule.player, original.watch) };
    quest.allow(Effort::SECOND / 40);
    let proved = match &rule.idea {
        Idea::AnyMove => any_move::find(&mut quest),
        Idea::Mirror(mirror) if !mirror.image.fits(rules.board) => return Some(false),
        Idea::Mirror(mirror) => {
            let mirrors = std::slice::from_ref(mirror);
            symmetry::argue(&mut quest, mirrors).or_else(|| symmetry::try_out(&mut quest, mirrors))
        }
        Idea::Halves(_) => symmetry::find_halves(&mut quest),
        Idea::Copy => symmetry::find_copying(&mut quest),
        Idea::Pairing(_) => pairing::find(&mut quest).or_else(|| blocking::find(&mut quest)),
        Idea::Formula(formula) if formula.terms.iter().any(|term| term.numbers.is_a_table()) => return None,
        // The same positions are good to move to, whichever player the start favours.
        Idea::Formula(_) => Player::BOTH.into_iter().find_map(|player| {
            quest.player = player;
            quest.attempt_just(Rule { player, ..rule.clone() })
        }),
        Idea::Book(_) => return None,
    };
    match proved {
        Some(proved) => Some(rule.wins_at_once || !proved.rule.wins_at_once),
        None => (!quest.effort.is_spent() && quest.misses.iter().all(|miss| miss.failure.is_some()))
            .then_some(false),
    }
}
