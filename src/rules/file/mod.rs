//! Reads a rules file and checks it, once.

use super::fields::{self, Field, Section};
use super::kind::DropRule;
use super::moves::Occupancy;
use super::pasted;
use super::starts::{MAX_PLACEMENTS, Placement, Starts};
use super::{
    BoardSize, Colour, Gait, Goal, Kind, KindId, Leap, Look, MAX_PIECES, MAX_SIDE, Position, Rules, Square,
    SquareSet, Stuck, Take, Traits, Vector,
};
use crate::problem::{Advice, FileKind, Problem};
use crate::{Error, text, words};

pub const MAX_RULES_BYTES: usize = 64 << 10;
const MAX_KINDS: usize = 12;
const MAX_LEAPS: usize = 256;
const MAX_NAME: usize = 24;
const FORMAT: i64 = 1;

const GAME_KEYS: &[&str] = &[
    "format",
    "name",
    "about",
    "board",
    "squares",
    "players",
    "colours",
    "stuck",
    "must-take",
    "pass",
    "piece",
];
const KIND_KEYS: &[&str] = &["owner", "look", "start", "place", "moves", "wins", "stack", "trail"];
const MOVE_FORMS: &[(&str, &[&str])] = &[
    ("step", &["take", "exit"]),
    ("slide", &["range", "jump", "take", "exit"]),
    ("hop", &["take"]),
    ("drop", &["supply", "tile", "apart"]),
];
const GOAL_FORMS: &[(&str, &[&str])] = &[("reach", &[]), ("below", &["level"]), ("above", &["level"])];

impl Rules {
    pub(crate) fn parse_on(source: &str, board: Option<BoardSize>) -> Result<Self, Error> {
        text::check_size(source.len(), MAX_RULES_BYTES, FileKind::Rules)?;
        let source = pasted::repair(&text::unix_lines(source).replace('\u{a0}', " "));
        let document = fields::parse(&source)?;
        let game = Field::root(&source, &document).open_section()?;
        let mut rules = read_game(&source, &game, board)?;
        let pieces = game.require("piece", "[piece.rook]")?;
        let kinds = pieces.open_section()?.fields;
        if kinds.is_empty() || kinds.len() > MAX_KINDS {
            return Err(pieces.key_error(Problem::KindCount { limit: MAX_KINDS }));
        }
        let sections = kinds.iter().map(|kind| rules.declare_kind(kind)).collect::<Result<Vec<_>, _>>()?;
        for (id, section) in rules.kind_ids().zip(&sections) {
            rules.read_moves(id, section)?;
            rules.kinds[id.index()].goals =
                section.items("wins")?.iter().map(|goal| rules.read_goal(goal)).collect::<Result<_, _>>()?;
        }
        rules.traits = Traits::of(&rules);
        rules.check_stacks(&sections)?;
        rules.read_starts(&sections)?;
        rules.warnings = super::warnings::find(&rules, &kinds, &sections)?;
        Ok(rules)
    }

    fn declare_kind<'a>(&mut self, field: &Field<'a>) -> Result<Section<'a>, Error> {
        let section = field.open_section()?;
        if let Some(stray) = section.unknown(KIND_KEYS).filter(|stray| GAME_KEYS.contains(&stray.key)) {
            let message = Problem::KeyOfTheGame { key: stray.key.to_string() };
            return Err(stray.key_error(message).help(Advice::MoveKeyUp));
        }
        section.allow(KIND_KEYS)?;
        check_name(field.key).map_err(|message| field.key_error(message))?;
        let owner = section
            .get("owner")
            .map(|owner| self.find_player(owner.string()?.trim()).map_err(|error| owner.blame(error)));
        let own_picture = Look::NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(field.key));
        let look = section.get("look").map(|look| look.choice(Look::NAMES)).transpose()?;
        self.kinds.push(Kind {
            name: field.key.into(),
            owner: owner.transpose()?,
            look: look.or(own_picture.map(|(_, look)| *look)).unwrap_or(Look::Disc),
            leaps: Vec::new(),
            drops: Vec::new(),
            goals: Vec::new(),
            stack: section.flag("stack")?,
            trail: section.flag("trail")?,
            leaps_overlap: false,
        });
        Ok(section)
    }

    fn read_moves(&mut self, id: KindId, section: &Section) -> Result<(), Error> {
        let mut leaps: Vec<Leap> = Vec::new();
        for item in section.items("moves")? {
            let rule = item.open_section()?;
            let (form, main) = rule.form(MOVE_FORMS)?;
            if form == "drop" {
                let drop = self.read_drop(main, &rule)?;
                self.kinds[id.index()].drops.push(drop);
                continue;
            }
            for leap in read_leaps(form, main, &rule)? {
                if leaps.iter().any(|other| clash(&leap, other) || clash(other, &leap)) {
                    let message = Problem::RulesClash;
                    return Err(item.error(message).help(Advice::RemoveOneRule));
                }
                leaps.push(leap);
            }
            if leaps.len() > MAX_LEAPS {
                return Err(item.error(Problem::TooManyDirections { limit: MAX_LEAPS }));
            }
        }
        let kind = &mut self.kinds[id.index()];
        kind.leaps_overlap =
            leaps.iter().enumerate().any(|(index, a)| leaps[..index].iter().any(|b| may_coincide(a, b)));
        kind.leaps = leaps;
        Ok(())
    }

    fn read_drop(&mut self, squares: &Field, rule: &Section) -> Result<DropRule, Error> {
        let mut offsets = rule.get("tile").map_or(Ok(Vec::new()), Field::directions)?;
        offsets.push(Vector::ZERO);
        offsets.sort_unstable();
        let lowest = offsets[0];
        let fits = |anchor| {
            offsets.iter().all(|&offset| {
                self.board.leap(anchor, offset).is_some_and(|square| self.squares.contains(square))
            })
        };
        let anchors = squares.squares(self.board)?.within(&self.squares);
        let places = anchors
            .iter()
            .filter(|&anchor| fits(anchor))
            .filter_map(|anchor| self.board.leap(anchor, lowest))
            .collect();
        let shape: Vec<_> = offsets
            .iter()
            .map(|offset| Vector::new(offset.files - lowest.files, offset.ranks - lowest.ranks))
            .collect();
        let index = self.shapes.iter().position(|known| *known == shape).unwrap_or_else(|| {
            self.shapes.push(shape);
            self.shapes.len() - 1
        });
        let mut apart = Vec::new();
        if let Some(field) = rule.get("apart") {
            let attack = field.open_section()?;
            let (form, directions) = attack.form(&[("step", &[]), ("slide", &[])])?;
            let range = if form == "step" { 1 } else { Gait::ANY_RANGE };
            apart = directions.directions()?.into_iter().map(|vector| (vector, range)).collect();
        }
        let supply = rule.get("supply").map(|supply| supply.number(1..=MAX_PIECES as i64)).transpose()?;
        Ok(DropRule { places, shape: index as u16, supply: supply.map(|supply| supply as usize), apart })
    }

    fn read_goal(&self, item: &Field) -> Result<Goal, Error> {
        let goal = item.open_section()?;
        let (form, main) = goal.form(GOAL_FORMS)?;
        if form == "reach" {
            return Ok(Goal::Reach(main.squares(self.board)?.within(&self.squares)));
        }
        let kind = self.find_kind(main.string()?.trim()).map_err(|error| main.blame(error))?;
        Ok(Goal::Past { kind, above: form == "above", level: goal.flag("level")? })
    }

    fn check_stacks(&self, sections: &[Section]) -> Result<(), Error> {
        for (kind, section) in self.kinds.iter().zip(sections) {
            let (true, Some(stack)) = (kind.stack, section.get("stack")) else { continue };
            if kind.trail {
                return Err(stack.key_error(Problem::StackWithTrail));
            }
            if self.traits.has_captures {
                return Err(stack.key_error(Problem::StackWithCaptures));
            }
            if !kind.leaps.is_empty() && kind.drops.iter().any(|drop| drop.supply.is_none()) {
                return Err(stack.key_error(Problem::EndlessStack).help(Advice::GiveSupply));
            }
        }
        Ok(())
    }

    fn read_starts(&mut self, sections: &[Section]) -> Result<(), Error> {
        let mut initial = Position::default();
        let mut placements = Vec::new();
        let mut fields = Vec::new();
        for (kind, section) in self.kind_ids().zip(sections) {
            if let Some(start) = section.get("start") {
                let selection = start.squares(self.board)?;
                let mut squares = selection.squares;
                squares.retain(|&square| self.squares.contains(square));
                if !self.stacks(kind) {
                    squares.sort_unstable();
                    squares.dedup();
                }
                let strays = selection.singles.into_iter().filter(|&square| !self.squares.contains(square));
                for square in strays.chain(squares) {
                    self.set_up(&mut initial, kind, square).map_err(|error| start.blame(error))?;
                }
            }
            for field in section.items("place")? {
                if placements.len() == MAX_PLACEMENTS || initial.pieces.len() + placements.len() >= MAX_PIECES
                {
                    return Err(field.error(Problem::TooManyPlacements {
                        placements: MAX_PLACEMENTS,
                        pieces: MAX_PIECES,
                    }));
                }
                placements
                    .push(Placement { kind, squares: field.squares(self.board)?.within(&self.squares) });
                fields.push(field);
            }
        }
        self.open(initial, placements).map_err(|(index, error)| fields[index].blame(error))
    }
}

fn read_game(source: &str, game: &Section, board: Option<BoardSize>) -> Result<Rules, Error> {
    // First, because a newer format's keys would otherwise be reported as misspellings.
    if let Some(format) = game.get("format")
        && format.number(1..=i64::from(i32::MAX))? > FORMAT
    {
        return Err(format.error(Problem::NewerFormat { format: FORMAT.to_string() }).help(Advice::Upgrade));
    }
    game.allow(GAME_KEYS)?;
    let name = game.require("name", "name = \"My Game\"")?;
    let title = words::join(words::printable(name.string()?).split_whitespace(), " ");
    if title.is_empty() || title.chars().count() > 80 {
        return Err(name.error(Problem::TitleLength));
    }
    let size = game.require("board", "board = \"8x8\"")?;
    let board = board.unwrap_or(size.string()?.parse().map_err(|error| size.blame(error))?);
    let mut squares: SquareSet = board.squares().collect();
    if let Some(field) = game.get("squares") {
        squares = field.squares(board)?.within(&squares);
        if squares.len() == 0 {
            return Err(field.error(Problem::NoSquareLeft { board }));
        }
    }
    let colours = match game.get("colours").map(Field::pair).transpose()? {
        Some([first, second]) => [first.choice(Colour::NAMES)?, second.choice(Colour::NAMES)?],
        None => [Colour::White, Colour::Black],
    };
    Ok(Rules {
        source: source.into(),
        name: title,
        about: words::printable(game.get("about").map_or(Ok(""), Field::string)?.trim()),
        board,
        empty_board: Occupancy::empty(&squares),
        squares,
        players: game.get("players").map_or(Ok(["First".into(), "Second".into()]), read_players)?,
        colours,
        stuck: game.get("stuck").map_or(Ok(Stuck::Loses), |stuck| stuck.choice(Stuck::NAMES))?,
        must_take: game.flag("must-take")?,
        may_pass: game.flag("pass")?,
        kinds: Vec::new(),
        shapes: vec![vec![Vector::ZERO]],
        traits: Traits::default(),
        warnings: Vec::new(),
        starts: Starts::default(),
    })
}

fn read_players(field: &Field) -> Result<[String; 2], Error> {
    let [first, second] = field.pair()?.map(|item| {
        let name = item.string()?.trim();
        check_name(name).map(|()| name.to_owned()).map_err(|message| item.error(message))
    });
    let players = [first?, second?];
    if words::same_word(&players[0], &players[1]) {
        return Err(field.error(Problem::SamePlayers));
    }
    Ok(players)
}

/// Names are written in positions and records, so they must not be mistaken for anything else there.
fn check_name(name: &str) -> Result<(), Problem> {
    let is_word = name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_');
    let is_reserved = ["closed", "pass", "off", "to"].iter().any(|word| word.eq_ignore_ascii_case(name));
    if !is_word || name.chars().count() > MAX_NAME {
        Err(Problem::NameNotAWord { name: words::quoted(name), limit: MAX_NAME })
    } else if is_reserved || Square::split_off(name).is_some() {
        Err(Problem::NameReserved { name: words::quoted(name) })
    } else {
        Ok(())
    }
}

fn read_leaps(form: &str, directions: &Field, rule: &Section) -> Result<Vec<Leap>, Error> {
    let range = rule.get("range").map(|range| range.number(1..=i64::from(i32::MAX))).transpose()?;
    let range =
        range.filter(|&range| range < i64::from(MAX_SIDE)).map_or(Gait::ANY_RANGE, |range| range as u8);
    let gait = match form {
        "hop" => Gait::Hop,
        "slide" if range > 1 => Gait::Slide { range, jump: rule.flag("jump")? },
        _ => rule.flag("jump").map(|_| Gait::STEP)?,
    };
    let takes = [("never", Take::Never), ("may", Take::May), ("only", Take::Only)];
    let take = rule.get("take").map_or(Ok(Take::Never), |take| take.choice(&takes))?;
    let exit = rule.flag("exit")?;
    Ok(directions.directions()?.into_iter().map(|vector| Leap { vector, gait, take, exit }).collect())
}

/// Whether `hop` captures where `other` makes the same journey, over the same piece, without capturing.
fn clash(hop: &Leap, other: &Leap) -> bool {
    let journey = Vector::new(2 * hop.vector.files, 2 * hop.vector.ranks);
    hop.gait == Gait::Hop
        && hop.take != Take::Never
        && other.covers(journey)
        && match other.gait {
            Gait::Hop => other.take == Take::Never,
            Gait::Slide { jump, .. } => {
                other.take != Take::Only && (jump || hop.vector.leaps_of(other.vector).is_none())
            }
        }
}

fn may_coincide(a: &Leap, b: &Leap) -> bool {
    let along = i64::from(a.vector.dot(b.vector));
    let same_way =
        along > 0 && along * along == i64::from(a.vector.dot(a.vector)) * i64::from(b.vector.dot(b.vector));
    same_way || (a.exit && b.exit)
}
