//! Splits a position of a tile game into parts that no move joins, and gives a part the same form wherever it lies.

use hashbrown::HashSet;

use super::bits::{Bits, Layout, Mapping};
use super::tiles::{Tile, Tiles};
use crate::rules::{Player, Square, Symmetry, Vector};

pub struct Parts<B> {
    pub tiles: Tiles<B>,
    /// From some squares to all that share a move with one of them.
    neighbours: Mapping<B>,
    /// `None` if it matters where a part lies.
    shapes: Option<Shapes<B>>,
}

struct Shapes<B> {
    /// From some squares to their files, as squares of the first rank.
    files: Mapping<B>,
    /// The symmetries that keep the moves, each as what it does to a part in the corner, on the whole board.
    turns: Vec<(Symmetry, Mapping<B>)>,
    half_turn: Option<Mapping<B>>,
}

impl<B: Bits> Parts<B> {
    pub fn new(tiles: Tiles<B>) -> Self {
        let (layout, board) = (tiles.layout, tiles.layout.0);
        let all = || tiles.moves.iter().flatten();
        let near = |square| {
            let own: B = layout.set([square]);
            all().fold(own, |near, tile| match (tile.needs.meets(own), tile.uses.meets(own)) {
                (true, _) => near | tile.uses,
                (_, true) => near | tile.needs,
                _ => near,
            })
        };
        let near: Vec<B> =
            (0..u32::from(board.files) * u32::from(board.ranks)).map(|it| near(layout.square(it))).collect();
        let neighbours = Mapping::new(layout, |square| near[layout.index(square) as usize]);
        let keeps = |image: &dyn Fn(Square) -> Option<Square>| keeps_the_moves(&tiles, image);
        let can_slide = Vector::AXES.into_iter().all(|way| keeps(&|square| board.leap(square, way)));
        let shapes = can_slide.then(|| {
            let image = |symmetry: Symmetry| {
                move |square| Some(symmetry.square(board, square)).filter(|&it| board.contains(it))
            };
            let mapping = |symmetry| Mapping::new(layout, |square| layout.set(image(symmetry)(square)));
            // Across the diagonal, only a corner of the board has an image.
            let swap = Symmetry { transpose: true, ..Symmetry::default() };
            let flips = Symmetry::all().filter(|it| !it.transpose).skip(1).filter(|&it| keeps(&image(it)));
            let turns: Vec<_> =
                flips.chain(Some(swap).filter(|&it| keeps(&image(it)))).map(|it| (it, mapping(it))).collect();
            let half_turn =
                turns.iter().find(|(it, _)| it.flip_files && it.flip_ranks).map(|it| it.1.clone());
            Shapes {
                files: Mapping::new(layout, |square| B::ONE << u32::from(square.file() - 1)),
                turns,
                half_turn,
            }
        });
        Self { tiles, neighbours, shapes }
    }

    /// The parts of `left` as they lie, without the squares that no move needs.
    pub fn split(&self, left: B, is_impartial: bool) -> impl Iterator<Item = B> {
        let needed = |player| self.tiles.reach(left, player).0;
        self.connected(needed(Player::First) | if is_impartial { B::NONE } else { needed(Player::Second) })
    }

    pub fn connected(&self, mut rest: B) -> impl Iterator<Item = B> {
        std::iter::from_fn(move || {
            let mut part = (rest != B::NONE).then(|| B::ONE << rest.lowest())?;
            loop {
                let grown = self.neighbours.of(part) & rest;
                if std::mem::replace(&mut part, grown) == grown || grown == rest {
                    rest = rest & !part;
                    return Some(part);
                }
            }
        })
    }

    /// The part in the corner, with how far it then is from the right edge and from the top.
    fn in_the_corner(&self, shapes: &Shapes<B>, part: B) -> (B, u32, u32) {
        let (files, ranks) = (u32::from(self.tiles.layout.0.files), u32::from(self.tiles.layout.0.ranks));
        let columns = shapes.files.of(part);
        let part = part >> (part.lowest() / files * files + columns.lowest());
        (part, files - 1 - (columns.highest() - columns.lowest()), ranks - 1 - part.highest() / files)
    }

    pub fn form(&self, part: B) -> B {
        let Some(shapes) = &self.shapes else { return self.tiles.least_image(part) };
        let (files, ranks) = (u32::from(self.tiles.layout.0.files), u32::from(self.tiles.layout.0.ranks));
        let least_flip = |(part, right, above): (B, u32, u32)| {
            let flips = shapes.turns.iter().filter(|(it, _)| !it.transpose);
            let back =
                |it: &Symmetry| right * u32::from(it.flip_files) + above * files * u32::from(it.flip_ranks);
            flips.map(|(it, mapping)| mapping.of(part) >> back(it)).fold(part, B::min)
        };
        let (part, right, above) = self.in_the_corner(shapes, part);
        let (width, height) = (files - right, ranks - above);
        let swap = shapes.turns.last().filter(|(it, _)| it.transpose && width <= ranks && height <= files);
        let swapped = swap.map(|(_, mapping)| least_flip((mapping.of(part), files - height, ranks - width)));
        swapped.into_iter().fold(least_flip((part, right, above)), B::min)
    }

    /// Whether the second player of an impartial game can answer every move in the part with its half turn.
    pub fn can_be_mirrored(&self, form: B) -> bool {
        let Some((shapes, half_turn)) =
            self.shapes.as_ref().and_then(|it| Some((it, it.half_turn.as_ref()?)))
        else {
            return false;
        };
        let (part, right, above) = self.in_the_corner(shapes, form);
        let image = |set| half_turn.of(set) >> (right + above * u32::from(self.tiles.layout.0.files));
        image(part) == part
            && self.tiles.legal(part, Player::First).all(|tile| !image(tile.needs).meets(tile.uses))
    }
}

/// Whether each move that has an image on the board does there just what it did, among the squares that have one.
fn keeps_the_moves<B: Bits>(tiles: &Tiles<B>, image: &dyn Fn(Square) -> Option<Square>) -> bool {
    let layout: Layout = tiles.layout;
    let moved = |set: B| layout.set::<B>(layout.squares(set).filter_map(image));
    let range = moved(layout.set(layout.0.squares()));
    tiles.moves.iter().all(|moves| {
        let whole = moves.iter().filter(|tile| moved(tile.needs).count() == tile.needs.count());
        let images: HashSet<_> =
            whole.map(|tile| Tile { needs: moved(tile.needs), uses: moved(tile.uses) }).collect();
        let there = moves.iter().filter(|tile| tile.needs & range == tile.needs);
        images
            == there.map(|tile| Tile { needs: tile.needs, uses: tile.uses & range }).collect::<HashSet<_>>()
    })
}
