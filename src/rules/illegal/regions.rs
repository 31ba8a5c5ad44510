//! Why a drop, a removal or a flip is not legal.

use super::{Illegal, Inquiry};
use crate::rules::judge::kind_to_put;
use crate::rules::phrases::{Squares, TileShape};
use crate::rules::{DropRule, FlipRule, KindId, MoveKind, Region, Square, Zone, last_square};

/// A step is legal if one rule has nothing against it.
fn first_if_all(reasons: impl Iterator<Item = Option<Illegal>>) -> Option<Illegal> {
    reasons.collect::<Option<Vec<_>>>()?.into_iter().next()
}

impl Inquiry<'_> {
    pub(super) fn why_not_dropped(&self, named: Option<KindId>, squares: &[Square]) -> Option<Illegal> {
        let Self { rules, position, .. } = *self;
        let can_drop = |&id: &KindId| rules.kind(id).is_dropped_by(position.mover);
        let Some(id) = named.or_else(|| kind_to_put(rules, position)).filter(can_drop) else {
            return Some(Illegal::NoDrop { player: rules.side(position.mover) });
        };
        if let Some(reason) = squares.iter().find_map(|&square| self.why_not_free(square)) {
            return Some(reason);
        }
        let (piece, region) = (rules.noun(id), rules.outlines.region_of(squares));
        let drops = rules.kind(id).drops.iter().filter(|drop| drop.guard.admits(position.mover));
        if let Some(region) = region.filter(|&region| drops.clone().any(|drop| drop.shapes.contains(region)))
        {
            let fitting = drops.filter(|drop| drop.shapes.contains(region));
            return first_if_all(fitting.map(|drop| self.why_not_by_drop(id, drop, region)));
        }
        let has_the_outline = |drop: &&DropRule| {
            drop.shapes.regions.iter().any(|known| Some(known.shape) == region.map(|it| it.shape))
        };
        Some(match drops.clone().find(has_the_outline).map(|drop| &drop.zone) {
            Some(Zone::Within(zone)) => Illegal::DropsElsewhere { piece, squares: Squares::of(rules, zone) },
            Some(_) => Illegal::DropsNotThere { piece },
            None => Illegal::WrongShape { piece, shapes: TileShape::all_of(drops.map(|drop| &drop.shapes)) },
        })
    }

    fn why_not_by_drop(
        &self,
        kind: KindId,
        drop: &DropRule,
        Region { at, shape }: Region,
    ) -> Option<Illegal> {
        let Self { rules, position, .. } = *self;
        if drop
            .supply
            .is_some_and(|supply| position.squares_of(kind).count() + rules.shape(shape).len() > supply)
        {
            return Some(Illegal::NoSupply { piece: rules.noun(kind) });
        }
        let attacked = rules.attacked(position, kind, drop);
        match rules.tile(at, shape).find(|&square| attacked.contains(square)) {
            Some(square) => Some(Illegal::Attacked { piece: rules.noun(kind), square }),
            None => self.why_unmet(&drop.guard, MoveKind::Put { kind, at, shape }),
        }
    }

    /// The first square that does not hold one of `kinds`.
    fn why_not_holding(&self, squares: &[Square], kinds: &[KindId]) -> Option<Illegal> {
        squares.iter().find_map(|&square| match self.position.piece_at(square) {
            Some(kind) => {
                (!kinds.contains(&kind)).then(|| Illegal::OtherKind { piece: self.rules.noun(kind), square })
            }
            None => Some(Illegal::NoPiece { square }),
        })
    }

    pub(super) fn why_not_removed(&self, squares: &[Square]) -> Option<Illegal> {
        let Self { rules, position, .. } = *self;
        let Some(kind) = position.piece_at(*squares.first()?) else {
            return self.why_not_holding(squares, &[]);
        };
        let removals = rules.kind(kind).removals.iter().filter(|rule| rule.guard.admits(position.mover));
        if removals.clone().next().is_none() {
            return Some(Illegal::NoRemoval { player: rules.side(position.mover), piece: rules.noun(kind) });
        }
        if let Some(reason) = self.why_not_holding(squares, &[kind]) {
            return Some(reason);
        }
        let region = rules.outlines.region_of(squares);
        match region.filter(|&region| removals.clone().any(|rule| rule.shapes.contains(region))) {
            Some(region @ Region { at, shape }) => {
                let mv = MoveKind::Remove { kind, at, shape, also: None };
                first_if_all(
                    removals
                        .filter(|rule| rule.shapes.contains(region))
                        .map(|rule| self.why_unmet(&rule.guard, mv)),
                )
            }
            None => {
                Some(Illegal::WrongRemoval { shapes: TileShape::all_of(removals.map(|rule| &rule.shapes)) })
            }
        }
    }

    pub(super) fn why_not_flipped(&self, named: Option<KindId>, squares: &[Square]) -> Option<Illegal> {
        let Self { rules, position, .. } = *self;
        let last = last_square(squares.iter().copied())?;
        let Some(there) = position.piece_at(last) else { return Some(Illegal::NoPiece { square: last }) };
        let mut flips: Vec<(KindId, &FlipRule)> =
            rules.kind_ids().flat_map(|id| rules.kind(id).flips.iter().map(move |rule| (id, rule))).collect();
        flips.retain(|(id, rule)| {
            rule.guard.admits(position.mover)
                && named.is_none_or(|named| named == rule.into)
                && [*id, rule.into].contains(&there)
        });
        if flips.is_empty() {
            return Some(Illegal::NoFlip { player: rules.side(position.mover), piece: rules.noun(there) });
        }
        flips.sort_by_key(|(id, _)| *id != there);
        let region = rules.outlines.region_of(squares);
        first_if_all(flips.iter().map(|&(kind, rule)| {
            self.why_not_holding(squares, &[kind, rule.into]).or_else(|| {
                match region.filter(|&region| rule.shapes.contains(region)) {
                    None => Some(Illegal::WrongFlip {
                        shapes: TileShape::all_of(flips.iter().map(|(_, rule)| &rule.shapes)),
                    }),
                    Some(_) if kind != there => {
                        Some(Illegal::LastOfFlip { piece: rules.noun(kind), square: last })
                    }
                    Some(Region { at, shape }) => {
                        self.why_unmet(&rule.guard, MoveKind::Flip { kind, into: rule.into, at, shape })
                    }
                }
            })
        }))
    }
}
