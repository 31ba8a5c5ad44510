//! Packs a position into a few words, the same for all of its mirror images.

use crate::rules::{KindId, Piece, Player, Position, Rules, SQUARE_SLOTS, Square, Symmetry};

/// Where one kind lies in a key: a bit for every square, or a sorted list of square numbers from 1.
#[derive(Clone, Copy, Default)]
struct Field {
    start: usize,
    capacity: usize,
    is_list: bool,
}

pub struct Packing {
    pub words: usize,
    /// By kind. Bit 0 of a key is the player to move.
    fields: [Field; KindId::CLOSED.0 as usize + 1],
    kinds: Vec<KindId>,
    squares: Vec<Square>,
    number_bits: usize,
    /// The number of each square's image, for each symmetry.
    numbers: Vec<[u16; SQUARE_SLOTS]>,
    stores_mover: bool,
    is_one_word_of_planes: bool,
}

/// Buffers that spare [`Packing::pack`] from allocating.
#[derive(Default)]
pub struct Packer {
    pub key: Vec<u64>,
    image: Vec<u64>,
    list: Vec<u16>,
}

impl Packing {
    /// Has room for everything that can follow from `roots`.
    pub fn new(rules: &Rules, roots: &[Position], symmetries: &[Symmetry]) -> Self {
        let squares: Vec<Square> = rules.squares.iter().collect();
        let number_bits = squares.len().ilog2() as usize + 1;
        let kinds: Vec<KindId> =
            rules.kind_ids().chain(rules.traits.has_trails.then_some(KindId::CLOSED)).collect();
        let mut fields = [Field::default(); KindId::CLOSED.0 as usize + 1];
        for &kind in &kinds {
            let capacity = roots
                .iter()
                .chain(&rules.starts()[..1])
                .map(|root| most_pieces(rules, root, kind))
                .max()
                .unwrap_or(0);
            fields[kind.index()] = Field {
                start: 0,
                capacity,
                is_list: rules.stacks(kind) || capacity * number_bits < squares.len(),
            };
        }
        let width = |field: &Field| if field.is_list { field.capacity * number_bits } else { squares.len() };
        let mut bits = 1 + kinds.iter().map(|kind| width(&fields[kind.index()])).sum::<usize>();
        let words = bits.div_ceil(64);
        let mut start = 1;
        for &kind in &kinds {
            let field = &mut fields[kind.index()];
            // A plane needs no sorting, so it is preferred wherever the key has room for it.
            if !rules.stacks(kind) && bits - width(field) + squares.len() <= words * 64 {
                bits = bits - width(field) + squares.len();
                field.is_list = false;
            }
            field.start = start;
            start += width(field);
        }
        let number_images = |symmetry: &Symmetry| {
            let mut numbers = [0; SQUARE_SLOTS];
            for (number, &square) in squares.iter().enumerate() {
                numbers[symmetry.square(rules.board, square).index()] = number as u16;
            }
            numbers
        };
        let numbers = symmetries.iter().map(number_images).collect();
        let is_one_word_of_planes = words == 1 && kinds.iter().all(|kind| !fields[kind.index()].is_list);
        Self {
            words,
            fields,
            kinds,
            squares,
            number_bits,
            numbers,
            stores_mover: !rules.traits.is_impartial,
            is_one_word_of_planes,
        }
    }

    pub fn has_room_for(&self, rules: &Rules, root: &Position) -> bool {
        self.kinds.iter().all(|&kind| {
            !self.fields[kind.index()].is_list
                || most_pieces(rules, root, kind) <= self.fields[kind.index()].capacity
        })
    }

    /// Leaves in `packer.key` the least key among the position's images.
    #[inline]
    pub fn pack(&self, position: &Position, packer: &mut Packer) {
        let mover = u64::from(self.stores_mover && position.mover == Player::Second);
        packer.key.clear();
        if self.is_one_word_of_planes {
            let bit = |piece: &Piece, numbers: &[u16; SQUARE_SLOTS]| {
                self.fields[piece.kind().index()].start + usize::from(numbers[piece.square().index()])
            };
            let images = self.numbers.iter().map(|numbers| {
                position.pieces.iter().fold(mover, |key, piece| key | 1 << bit(piece, numbers))
            });
            return packer.key.extend(images.min());
        }
        for numbers in &self.numbers {
            packer.image.clear();
            packer.image.resize(self.words, 0);
            packer.image[0] = mover;
            for group in position.pieces.chunk_by(|a, b| a.kind() == b.kind()) {
                let field = self.fields[group[0].kind().index()];
                let group = group.iter().map(|piece| numbers[piece.square().index()]);
                if field.is_list {
                    packer.list.clear();
                    packer.list.extend(group);
                    packer.list.sort_unstable();
                    for (slot, &number) in packer.list.iter().enumerate() {
                        write_bits(&mut packer.image, field.start + slot * self.number_bits, number + 1);
                    }
                } else {
                    for number in group {
                        write_bits(&mut packer.image, field.start + usize::from(number), 1);
                    }
                }
            }
            if packer.key.is_empty() || packer.image < packer.key {
                std::mem::swap(&mut packer.key, &mut packer.image);
            }
        }
    }

    pub fn unpack(&self, key: &[u64], position: &mut Position) {
        position.pieces.clear();
        position.mover = Player::BOTH[key[0] as usize & 1];
        for &kind in &self.kinds {
            let field = self.fields[kind.index()];
            if field.is_list {
                let slots = (0..field.capacity)
                    .map(|slot| read_bits(key, field.start + slot * self.number_bits, self.number_bits));
                position.pieces.extend(
                    slots
                        .take_while(|&number| number > 0)
                        .map(|number| Piece::new(kind, self.squares[number as usize - 1])),
                );
                continue;
            }
            for (chunk, squares) in self.squares.chunks(32).enumerate() {
                let mut plane = read_bits(key, field.start + chunk * 32, squares.len());
                while plane != 0 {
                    position.pieces.push(Piece::new(kind, squares[plane.trailing_zeros() as usize]));
                    plane &= plane - 1;
                }
            }
        }
    }
}

/// The most pieces of one kind in any position that follows from `root`.
fn most_pieces(rules: &Rules, root: &Position, kind: KindId) -> usize {
    let Some(drops) = rules.kinds.get(kind.index()).map(|kind| &kind.drops) else {
        return rules.squares.len();
    };
    if rules.flip_pairs().any(|(from, into)| from == kind || into == kind) {
        return rules.squares.len();
    }
    let now = root.squares_of(kind).count();
    let hidden_in_stacks = || now - root.squares_of(kind).collect::<crate::rules::SquareSet>().len();
    drops
        .iter()
        .map(|drop| drop.supply.unwrap_or_else(|| rules.squares.len() + hidden_in_stacks()))
        .fold(now, usize::max)
}

#[inline]
fn write_bits(key: &mut [u64], at: usize, value: u16) {
    let wide = u128::from(value) << (at % 64);
    key[at / 64] |= wide as u64;
    if wide >> 64 != 0 {
        key[at / 64 + 1] |= (wide >> 64) as u64;
    }
}

#[inline]
fn read_bits(key: &[u64], at: usize, width: usize) -> u64 {
    let wide = u128::from(key[at / 64]) | u128::from(key.get(at / 64 + 1).copied().unwrap_or(0)) << 64;
    (wide >> (at % 64)) as u64 & ((1 << width) - 1)
}
