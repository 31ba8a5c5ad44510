//! Reads a rules file and checks it, once.

mod goals;
mod moves;
mod routes;

use super::fields::{self, Field, Section};
use super::occupancy::Occupancy;
use super::pasted;
use super::script::Referee;
use super::shapes::{Layout, Outlines};
use super::starts::{MAX_PLACEMENTS, Placement, Starts};
use super::{
    BoardSize, Colour, Grid, Kind, Look, MAX_PIECES, Player, Position, Rules, Shape, Shapes, Square,
    SquareSet, Stuck, Trail, Traits, Wrap,
};
use crate::problem::{Advice, FileKind, Problem};
use crate::{Error, text, words};

pub const MAX_RULES_BYTES: usize = 64 << 10;
pub const MAX_KINDS: usize = 12;
const MAX_NAME: usize = 24;
pub const FORMAT: i64 = 2;

const GAME_KEYS: &[&str] = &[
    "format",
    "name",
    "about",
    "board",
    "squares",
    "holes",
    "wrap",
    "players",
    "colours",
    "stuck",
    "must-take",
    "pass",
    "script",
    "piece",
];
const KIND_KEYS: &[&str] =
    &["owner", "look", "start", "place", "moves", "wins", "loses", "stack", "pile", "trail"];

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
            rules.kinds[id.index()].goals = rules.read_goals(section, "wins")?;
            rules.kinds[id.index()].pitfalls = rules.read_goals(section, "loses")?;
        }
        rules.traits = Traits::of(&rules);
        rules.check_stacks(&sections)?;
        rules.read_starts(&sections)?;
        rules.warnings = super::warnings::find(&rules, &kinds, &sections)?;
        if let Some(script) = game.get("script") {
            rules.referee = Some(Referee::read(script, &source, &rules)?);
            rules.traits = Traits::of(&rules);
        }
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
        let is_letter = field.key.len() == 1 && field.key.starts_with(|c: char| c.is_ascii_uppercase());
        let trails = [Trail::None, Trail::Origin, Trail::Path];
        self.kinds.push(Kind {
            name: field.key.into(),
            owner: owner.transpose()?,
            look: look.or(own_picture.map(|(_, look)| *look)).unwrap_or(if is_letter {
                Look::Letter
            } else {
                Look::Disc
            }),
            leaps: Vec::new(),
            guards: Vec::new(),
            drops: Vec::new(),
            removals: Vec::new(),
            flips: Vec::new(),
            goals: Vec::new(),
            pitfalls: Vec::new(),
            stack: section.flag("stack")?,
            trail: section.get("trail").map_or(Ok(Trail::None), |trail| trail.flag_or("path", trails))?,
            leaps_overlap: false,
        });
        Ok(section)
    }

    /// Reads SHAPES, with the `turns` beside them, and lays them on the squares `within`.
    fn read_shapes(&mut self, field: &Field, beside: &Section, within: &SquareSet) -> Result<Shapes, Error> {
        let read = |item: &Field| Shape::parse(item.string()?).map_err(|error| item.blame(error));
        let written = field.items()?.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        if written.is_empty() {
            return Err(field.error(Problem::NotAShape { text: "`[]`".into() }).help(Advice::ShapeExamples));
        }
        Layout::new(self.grid, within, &mut self.outlines)
            .everywhere(written, beside.flag("turns")?)
            .map_err(|problem| field.error(problem).help(Advice::SmallerShapes))
    }

    fn check_stacks(&self, sections: &[Section]) -> Result<(), Error> {
        for ((id, kind), section) in self.kind_ids().zip(&self.kinds).zip(sections) {
            if let (false, Some(pile)) = (kind.stack, section.get("pile")) {
                return Err(pile
                    .key_error(Problem::PileWithoutStack)
                    .help(Advice::Add { example: "stack = true".into() }));
            }
            let (true, Some(stack)) = (kind.stack, section.get("stack")) else { continue };
            if !kind.flips.is_empty()
                || self.kinds.iter().flat_map(|other| &other.flips).any(|flip| flip.into == id)
            {
                return Err(stack.key_error(Problem::StackWithFlips));
            }
            if kind.trail != Trail::None {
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
            let pile = section.get("pile").map_or(Ok(1), |pile| pile.number(1..=MAX_PIECES as i64))?;
            if let Some(start) = section.get("start") {
                let selection = start.squares(self.board)?;
                let mut squares = selection.squares;
                squares.retain(|&square| self.squares.contains(square));
                if !self.stacks(kind) {
                    squares.sort_unstable();
                    squares.dedup();
                }
                let strays = selection.singles.into_iter().filter(|&square| !self.squares.contains(square));
                for square in
                    strays.chain(squares).flat_map(|square| std::iter::repeat_n(square, pile as usize))
                {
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
    for key in ["squares", "holes"] {
        let Some(field) = game.get(key) else { continue };
        let named = field.squares(board)?.within(&squares);
        squares = squares.iter().filter(|&square| named.contains(square) == (key == "squares")).collect();
        if squares.len() == 0 {
            return Err(field.error(Problem::NoSquareLeft { board }));
        }
    }
    let wrap = game.get("wrap").map_or(Ok(Wrap::default()), |wrap| wrap.choice(Wrap::NAMES))?;
    let players = game.get("players").map_or(Ok(["First".into(), "Second".into()]), read_players)?;
    let named_winners = Player::BOTH.map(|player| (players[player.index()].as_str(), Stuck::Favours(player)));
    let stuck = game
        .get("stuck")
        .map_or(Ok(Stuck::Loses), |stuck| stuck.choice(&[Stuck::NAMES, &named_winners].concat()))?;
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
        grid: Grid { size: board, wrap },
        players,
        colours,
        stuck,
        must_take: game.flag("must-take")?,
        may_pass: game.flag("pass")?,
        kinds: Vec::new(),
        outlines: Outlines::new(),
        referee: None,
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
