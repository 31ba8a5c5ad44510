//! The little language for shapes, and the regions of a board on which they lie.

use hashbrown::HashMap;

use super::{Amount, Grid, MAX_SIDE, Square, SquareSet, Symmetry, Vector};
use crate::problem::{Advice, Problem};
use crate::{Error, words};

/// The most places for the shapes of one rule.
pub const MAX_REGIONS: usize = 40_000;
/// Bounds the time spent on all the shapes of a file, counted in squares looked at.
const MAX_WORK: usize = 20_000_000;
/// The index of the one-square shape in [`Outlines`].
pub const SINGLE_SQUARE: u16 = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    Block {
        files: Amount,
        ranks: Amount,
    },
    Square,
    Run,
    Row,
    Column,
    Line(Amount),
    AnyInRow(Amount),
    AnyInColumn(Amount),
    /// Sorted offsets.
    Picture(Vec<Vector>),
}

/// Some squares of the board: the lowest of them, and the index of their offsets from it in [`Outlines`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Region {
    pub at: Square,
    pub shape: u16,
}

/// The shapes of one rule or goal, as written and as they lie on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shapes {
    pub written: Vec<Shape>,
    pub turns: bool,
    /// Sorted, each once.
    pub regions: Vec<Region>,
}

impl Shapes {
    pub fn has_more_than_a_square(&self, outlines: &Outlines) -> bool {
        self.regions.iter().any(|region| outlines.get(region.shape).len() > 1)
    }

    pub fn contains(&self, region: Region) -> bool {
        self.regions.binary_search(&region).is_ok()
    }
}

impl Shape {
    pub const SINGLE: Self = Self::Block { files: Amount::ONE, ranks: Amount::ONE };

    pub fn parse(text: &str) -> Result<Self, Error> {
        let lower = text.to_lowercase().replace('×', "x");
        let size = |text: &str| Amount::parse(text).filter(|size| *size != Amount::exactly(0));
        let shape = match lower.split_whitespace().collect::<Vec<_>>()[..] {
            ["square"] => Some(Self::Square),
            ["run"] => Some(Self::Run),
            ["row"] => Some(Self::Row),
            ["column"] => Some(Self::Column),
            ["line", length] => size(length).map(Self::Line),
            ["any", count, "in", "row"] | ["any", count, "in", "a", "row"] => size(count).map(Self::AnyInRow),
            ["any", count, "in", "column"] | ["any", count, "in", "a", "column"] => {
                size(count).map(Self::AnyInColumn)
            }
            _ => Self::picture(&lower).or_else(|| {
                let (files, ranks) = lower.split_once('x')?;
                Some(Self::Block { files: size(files)?, ranks: size(ranks)? })
            }),
        };
        shape.ok_or_else(|| {
            Error::new(Problem::NotAShape { text: words::quoted(text) }).help(Advice::ShapeExamples)
        })
    }

    fn picture(text: &str) -> Option<Self> {
        let mut cells = Vec::new();
        for (row, line) in text.trim().split(['/', '\n']).enumerate() {
            for (column, cell) in line.trim().chars().enumerate() {
                if row.max(column) >= MAX_SIDE.into() || !matches!(cell, 'x' | '.') {
                    return None;
                }
                if cell == 'x' {
                    cells.push(Vector::new(column as i8, -(row as i8)));
                }
            }
        }
        (!cells.is_empty()).then(|| Self::Picture(from_lowest(cells)))
    }

    /// Itself, and its turns and reflections.
    fn with_turns(&self) -> Vec<Self> {
        let turned = match self {
            Self::Block { files, ranks } => Self::Block { files: *ranks, ranks: *files },
            Self::Row => Self::Column,
            Self::Column => Self::Row,
            Self::AnyInRow(count) => Self::AnyInColumn(*count),
            Self::AnyInColumn(count) => Self::AnyInRow(*count),
            Self::Square | Self::Run | Self::Line(_) => return vec![self.clone()],
            Self::Picture(cells) => {
                let image =
                    |turn: Symmetry| from_lowest(cells.iter().map(|&cell| turn.vector(cell)).collect());
                return Symmetry::all().map(|turn| Self::Picture(image(turn))).collect();
            }
        };
        vec![self.clone(), turned]
    }
}

/// Sorts offsets, and shifts them so that the first is zero.
pub fn from_lowest(mut cells: Vec<Vector>) -> Vec<Vector> {
    cells.sort_unstable();
    let lowest = cells.first().copied().unwrap_or(Vector::ZERO);
    cells.iter().map(|cell| Vector::new(cell.files - lowest.files, cell.ranks - lowest.ranks)).collect()
}

/// Every outline that a region of the game has: offsets from its lowest square, which cross no joined edge.
#[derive(Clone, Debug)]
pub struct Outlines {
    offsets: Vec<Vec<Vector>>,
    indices: HashMap<Vec<Vector>, u16>,
    work: usize,
}

impl Outlines {
    pub fn new() -> Self {
        let single = vec![Vector::ZERO];
        Self {
            indices: HashMap::from_iter([(single.clone(), SINGLE_SQUARE)]),
            offsets: vec![single],
            work: 0,
        }
    }

    pub fn get(&self, shape: u16) -> &[Vector] {
        self.offsets.get(usize::from(shape)).map_or(&[], Vec::as_slice)
    }

    /// The region with just these squares, in any order, if a rule has one of that outline.
    pub fn region_of(&self, squares: &[Square]) -> Option<Region> {
        let at = *squares.iter().min()?;
        let offsets = from_lowest(squares.iter().map(|&square| at.vector_to(square)).collect());
        Some(Region { at, shape: *self.indices.get(&offsets)? })
    }

    /// Moves in stored games and from library users hold these indices, so outlines keep the order of the file.
    pub fn index(&mut self, offsets: Vec<Vector>) -> Result<u16, Problem> {
        if let Some(&index) = self.indices.get(&offsets) {
            return Ok(index);
        }
        let index = u16::try_from(self.offsets.len()).map_err(|_| Problem::TooManyShapes)?;
        self.indices.insert(offsets.clone(), index);
        self.offsets.push(offsets);
        Ok(index)
    }
}

/// Lays the shapes of one rule on the board.
pub struct Layout<'a> {
    grid: Grid,
    within: &'a SquareSet,
    outlines: &'a mut Outlines,
    regions: hashbrown::HashSet<Region>,
}

impl<'a> Layout<'a> {
    pub fn new(grid: Grid, within: &'a SquareSet, outlines: &'a mut Outlines) -> Self {
        Self { grid, within, outlines, regions: hashbrown::HashSet::new() }
    }

    pub fn everywhere(mut self, written: Vec<Shape>, turns: bool) -> Result<Shapes, Problem> {
        for shape in &written {
            for shape in if turns { shape.with_turns() } else { vec![shape.clone()] } {
                self.lay(&shape)?;
            }
        }
        Ok(self.finish(written, turns))
    }

    /// A `tile`, whose zero offset stands on one of `anchors`.
    pub fn anchored(mut self, offsets: Vec<Vector>, anchors: &SquareSet) -> Result<Shapes, Problem> {
        let outline = from_lowest(offsets.clone());
        self.outlines.index(outline.clone())?;
        self.lay_from(anchors, &offsets)?;
        Ok(self.finish(vec![Shape::Picture(outline)], false))
    }

    fn finish(self, written: Vec<Shape>, turns: bool) -> Shapes {
        let mut regions: Vec<Region> = self.regions.into_iter().collect();
        regions.sort_unstable();
        Shapes { written, turns, regions }
    }

    fn lay(&mut self, shape: &Shape) -> Result<(), Problem> {
        let size = self.grid.size;
        let longest = size.files.max(size.ranks);
        match *shape {
            Shape::Block { files, ranks } => files.up_to(size.files).try_for_each(|files| {
                ranks.up_to(size.ranks).try_for_each(|ranks| self.lay_block(files, ranks))
            }),
            Shape::Square => (1..=size.files.min(size.ranks)).try_for_each(|side| self.lay_block(side, side)),
            Shape::Run => {
                self.lay(&Shape::Block { files: Amount::SOME, ranks: Amount::ONE })?;
                self.lay(&Shape::Block { files: Amount::ONE, ranks: Amount::SOME })
            }
            Shape::Row => self.lay_block(size.files, 1),
            Shape::Column => self.lay_block(1, size.ranks),
            Shape::Line(length) => length.up_to(longest).try_for_each(|length| {
                [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().try_for_each(|(files, ranks)| {
                    let line: Vec<_> =
                        (0..length as i8).map(|step| Vector::new(step * files, step * ranks)).collect();
                    self.lay_from(self.within, &line)
                })
            }),
            Shape::AnyInRow(count) => {
                (1..=size.ranks).try_for_each(|rank| self.lay_any(count, |square| square.rank() == rank))
            }
            Shape::AnyInColumn(count) => {
                (1..=size.files).try_for_each(|file| self.lay_any(count, |square| square.file() == file))
            }
            Shape::Picture(ref cells) => self.lay_from(self.within, cells),
        }
    }

    fn lay_block(&mut self, files: u8, ranks: u8) -> Result<(), Problem> {
        let column = |file| (0..ranks as i8).map(move |rank| Vector::new(file, rank));
        self.lay_from(self.within, &(0..files as i8).flat_map(column).collect::<Vec<_>>())
    }

    fn lay_from(&mut self, anchors: &SquareSet, offsets: &[Vector]) -> Result<(), Problem> {
        for anchor in anchors.iter() {
            let is_allowed = |square: &Square| self.within.contains(*square);
            let squares: Vec<Square> = offsets
                .iter()
                .map_while(|&offset| self.grid.leap(anchor, offset).filter(is_allowed))
                .collect();
            self.spend(squares.len() + 1)?;
            if squares.len() == offsets.len() {
                self.add(squares)?;
            }
        }
        Ok(())
    }

    fn lay_any(&mut self, count: Amount, is_in_line: impl Fn(&Square) -> bool) -> Result<(), Problem> {
        let line: Vec<Square> = self.within.iter().filter(is_in_line).collect();
        for count in count.up_to(line.len() as u8) {
            let mut chosen = (1_u32 << count) - 1;
            while chosen >> line.len() == 0 {
                self.spend(line.len())?;
                self.add(
                    (0..line.len()).filter(|bit| chosen >> bit & 1 == 1).map(|bit| line[bit]).collect(),
                )?;
                // The next larger number with as many bits.
                let carried = chosen + (1 << chosen.trailing_zeros());
                chosen = carried | (chosen ^ carried) >> (chosen.trailing_zeros() + 2);
            }
        }
        Ok(())
    }

    fn add(&mut self, mut squares: Vec<Square>) -> Result<(), Problem> {
        squares.sort_unstable();
        if squares.windows(2).any(|pair| pair[0] == pair[1]) {
            return Ok(());
        }
        let at = squares[0];
        let shape = self.outlines.index(squares.iter().map(|&square| at.vector_to(square)).collect())?;
        self.regions.insert(Region { at, shape });
        if self.regions.len() > MAX_REGIONS {
            Err(Problem::TooManyPlaces { limit: MAX_REGIONS })
        } else {
            Ok(())
        }
    }

    fn spend(&mut self, work: usize) -> Result<(), Problem> {
        self.outlines.work += work;
        if self.outlines.work > MAX_WORK { Err(Problem::TooManyShapes) } else { Ok(()) }
    }
}
