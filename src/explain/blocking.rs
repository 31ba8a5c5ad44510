//! Pairings that keep the opponent from filling any winning pattern, because each pattern holds a whole pair.

use super::effort::{Effort, Spent};
use super::pairing::Pairing;
use super::quest::{Proof, Proved, Quest};
use super::rule::Idea;
use crate::rules::{Goal, Kind, Rules, Square, SquareSet, Stuck};

pub fn find(quest: &mut Quest) -> Option<Proved> {
    let (rules, start) = (quest.rules, quest.only_start()?);
    let is_enough =
        rules.stuck == Stuck::Favours(quest.player) || (rules.stuck == Stuck::Draws && !quest.must_win);
    let owned = |player| rules.kinds.iter().find(|kind| kind.owner == Some(player));
    let (ours, theirs) = (owned(quest.player)?, owned(quest.player.other())?);
    if !is_enough
        || rules.kinds.len() != 2
        || !start.pieces.is_empty()
        || ![ours, theirs].iter().all(|it| goes_anywhere(rules, it))
    {
        return None;
    }
    let mut patterns: Vec<Vec<Square>> = Vec::new();
    for goal in &theirs.goals {
        let Goal::Shape { shapes, least: None } = goal else { return None };
        patterns.extend(shapes.regions.iter().map(|region| rules.tile(region.at, region.shape).collect()));
    }
    let mut pairs = Vec::new();
    pair_off(&patterns, &mut pairs, &mut quest.effort).ok()?.then_some(())?;
    Some(Proved { rule: quest.rule(Idea::Pairing(Pairing { pairs })), proof: Proof::Argued { length: None } })
}

/// A move puts one piece on any free square, and nothing else can happen.
fn goes_anywhere(rules: &Rules, kind: &Kind) -> bool {
    let traits = &rules.traits;
    let has_extras =
        traits.has_leaps || traits.has_removals || traits.has_flips || traits.has_guards || traits.has_tiles;
    let is_free = |drop: &crate::rules::DropRule| {
        drop.supply.is_none() && drop.apart.is_none() && drop.shapes.regions.len() == rules.squares.len()
    };
    !(has_extras || rules.may_pass || rules.has_script() || kind.stack)
        && kind.pitfalls.is_empty()
        && kind.drops.iter().any(is_free)
}

/// Adds pairs until every pattern holds one, always in the pattern that has the fewest free squares left.
fn pair_off(
    patterns: &[Vec<Square>],
    pairs: &mut Vec<(Square, Square)>,
    effort: &mut Effort,
) -> Result<bool, Spent> {
    effort.spend(20 + patterns.len() * 30)?;
    let used: SquareSet = pairs.iter().flat_map(|&(a, b)| [a, b]).collect();
    let free =
        |pattern: &Vec<Square>| pattern.iter().copied().filter(|&it| !used.contains(it)).collect::<Vec<_>>();
    let Some(tightest) = patterns.iter().map(free).min_by_key(Vec::len) else { return Ok(true) };
    let mut choices: Vec<_> = tightest
        .iter()
        .enumerate()
        .flat_map(|(at, &a)| tightest[at + 1..].iter().map(move |&b| (a, b)))
        .collect();
    let holds = |pattern: &Vec<Square>, (a, b)| pattern.contains(&a) && pattern.contains(&b);
    let harm = |(a, b)| patterns.iter().filter(|it| it.contains(&a) != it.contains(&b)).count();
    choices.sort_by_cached_key(|&(a, b)| {
        (
            std::cmp::Reverse(patterns.iter().filter(|it| holds(it, (a, b))).count()),
            harm((a, b)),
            a.vector_to(b).dot(a.vector_to(b)),
        )
    });
    for pair in choices {
        pairs.push(pair);
        if pair_off(
            &patterns.iter().filter(|it| !holds(it, pair)).cloned().collect::<Vec<_>>(),
            pairs,
            effort,
        )? {
            return Ok(true);
        }
        pairs.pop();
    }
    Ok(false)
}
