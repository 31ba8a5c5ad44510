//! The fast method for chases: a lone stepping piece against a pack that only advances. See docs/solver.md.

mod cells;
mod lanes;
mod numbering;
mod roles;
mod sweep;

use cells::Cell;
use lanes::{Lanes, Stride};
use numbering::Numbering;
pub use roles::Roles;
use sweep::Sweep;

use super::{Census, Options, SolveError, Value, Watch};
use crate::rules::{Position, Rules};

/// Layers this small are always kept. The starts lie in such layers, so a census leaves them solved.
const SMALL_LAYER: usize = 64;

pub struct Chase {
    pub roles: Roles,
    sheets: Box<dyn Method>,
}

/// Hides the width of a cell, which is chosen at run time.
trait Method: Send + Sync {
    fn values(
        &mut self,
        roles: &Roles,
        positions: &[Position],
        watch: &Watch,
    ) -> Result<Vec<Value>, SolveError>;
    fn census(&mut self, roles: &Roles, watch: &Watch) -> Result<Census, SolveError>;
}

impl Chase {
    pub fn new(rules: &Rules, roles: Roles, options: Options) -> Self {
        let needs_two_bytes = roles.most_pack_moves(rules) > cells::most_pack_moves(u8::BITS);
        let new = match (options.winner_only, roles.lanes(rules)) {
            (true, ..=64) => Sheets::<u64>::boxed,
            (true, _) => Sheets::<u128>::boxed,
            (false, ..=64) if needs_two_bytes => Sheets::<[u16; 64]>::boxed,
            (false, _) if needs_two_bytes => Sheets::<[u16; cells::MAX_LANES]>::boxed,
            (false, ..=16) => Sheets::<[u8; 16]>::boxed,
            (false, ..=32) => Sheets::<[u8; 32]>::boxed,
            (false, ..=48) => Sheets::<[u8; 48]>::boxed,
            (false, ..=64) => Sheets::<[u8; 64]>::boxed,
            (false, _) => Sheets::<[u8; cells::MAX_LANES]>::boxed,
        };
        Self { sheets: new(rules, &roles, options), roles }
    }

    /// The roles must cover these positions, with the lone piece to move.
    pub fn values(&mut self, positions: &[Position], watch: &Watch) -> Result<Vec<Value>, SolveError> {
        self.sheets.values(&self.roles, positions, watch)
    }

    /// Only for a chase made with `winner_only`.
    pub fn census(&mut self, watch: &Watch) -> Result<Census, SolveError> {
        self.sheets.census(&self.roles, watch)
    }
}

struct Sheets<C> {
    options: Options,
    numbering: Numbering,
    strides: Vec<Stride>,
    /// By colour.
    lanes: Vec<Lanes<C>>,
    /// By sheet, then layer. In layer `l` of sheet `s`, the lone piece is to move from a square of colour `l + s`.
    cells: Vec<Vec<Option<Vec<C>>>>,
}

struct Address {
    sheet: usize,
    layer: usize,
    cell: usize,
    lane: usize,
}

impl<C: Cell> Sheets<C> {
    fn boxed(rules: &Rules, roles: &Roles, options: Options) -> Box<dyn Method> {
        let numbering = Numbering::new(rules, roles.forward, roles.pack_size);
        Box::new(Self {
            options,
            strides: Stride::all_of(rules, roles, &numbering),
            lanes: (0..roles.colours()).map(|colour| Lanes::new(rules, roles, &numbering, colour)).collect(),
            cells: vec![vec![None; numbering.layers()]; roles.colours()],
            numbering,
        })
    }

    fn address(&self, roles: &Roles, position: &Position) -> Address {
        let mut pack: Vec<usize> =
            position.squares_of(roles.pack).map(|square| self.numbering.number_of(square)).collect();
        pack.sort_unstable();
        let layer = pack.iter().map(|&square| self.numbering.advance[square]).sum();
        let lone = position.squares_of(roles.lone).next().expect("the roles cover the position");
        let colour = roles.colour_of(lone);
        let lane = self.lanes[colour]
            .squares
            .iter()
            .position(|&square| square == lone)
            .expect("the position is sound");
        Address {
            sheet: (layer + colour) % roles.colours(),
            layer,
            cell: self.numbering.block_start(&pack, 0),
            lane,
        }
    }

    /// Solves a sheet down to layer `lowest`, keeping the `wanted` layers. Returns the pack's wins in the layers that
    /// it had to compute.
    fn sweep(
        &mut self,
        sheet: usize,
        lowest: usize,
        wanted: &dyn Fn(usize) -> bool,
        watch: &Watch,
    ) -> Result<u64, SolveError> {
        let numbering = &self.numbering;
        let size = |layer| numbering.layer_size(layer);
        let keeps = |layer| wanted(layer) || size(layer) <= SMALL_LAYER;
        let missing: Vec<usize> =
            (lowest..numbering.layers()).rev().filter(|&layer| self.cells[sheet][layer].is_none()).collect();
        let reach = self.strides.iter().map(|stride| stride.advance).max().unwrap_or(1);
        let widest =
            missing.iter().filter(|&&layer| !keeps(layer)).map(|&layer| size(layer)).max().unwrap_or(0);
        let held = self.cells.iter().flatten().flatten().map(Vec::len);
        let kept = missing.iter().filter(|&&layer| keeps(layer)).map(|&layer| size(layer));
        let cells: u128 =
            held.chain(kept).map(|cells| cells as u128).sum::<u128>() + widest as u128 * (reach as u128 + 1);
        let needed = u64::try_from(cells * size_of::<C>() as u128).unwrap_or(u64::MAX);
        let too_big =
            SolveError::TooBig { limit: self.options.memory, needed: (needed < u64::MAX).then_some(needed) };
        if needed > self.options.memory {
            return Err(too_big);
        }
        let total = missing.iter().fold(0_u64, |total, &layer| total.saturating_add(size(layer) as u64));
        let layers = &mut self.cells[sheet];
        // Fresh memory costs about as much as solving it, so the buffers of forgotten layers are used again.
        let mut spare: Vec<Vec<C>> = Vec::new();
        let (mut done, mut wins) = (0, 0);
        for &layer in &missing {
            let forgotten =
                (layer + reach + 1..numbering.layers()).filter(|&old| !keeps(old) && missing.contains(&old));
            spare.extend(forgotten.filter_map(|old| layers[old].take()));
            let mut cells = if keeps(layer) { Vec::new() } else { spare.pop().unwrap_or_default() };
            cells
                .try_reserve_exact(if keeps(layer) { size(layer) } else { widest - cells.len() })
                .map_err(|_| too_big.clone())?;
            cells.resize(size(layer), C::ZERO);
            let colours = self.lanes.len();
            let after = |stride: &Stride| {
                layers.get(layer + stride.advance).and_then(Option::as_deref).unwrap_or_default()
            };
            let sweep = Sweep {
                numbering,
                lanes: [&self.lanes[(layer + sheet + 1) % colours], &self.lanes[(layer + sheet) % colours]],
                strides: self.strides.iter().map(|stride| (stride, after(stride))).collect(),
            };
            if !cells.is_empty() {
                wins += sweep.run(layer, &mut cells, watch)?;
            }
            done += cells.len() as u64;
            layers[layer] = Some(cells);
            watch.report(done, Some(total))?;
        }
        for layer in missing.into_iter().filter(|&layer| !keeps(layer)) {
            layers[layer] = None;
        }
        Ok(wins)
    }
}

impl<C: Cell> Method for Sheets<C> {
    fn values(
        &mut self,
        roles: &Roles,
        positions: &[Position],
        watch: &Watch,
    ) -> Result<Vec<Value>, SolveError> {
        let addresses: Vec<Address> =
            positions.iter().map(|position| self.address(roles, position)).collect();
        for sheet in 0..roles.colours() {
            let mut wanted = vec![!self.options.one_question; self.numbering.layers()];
            let asked =
                addresses.iter().filter(|address| address.sheet == sheet).map(|address| address.layer);
            for layer in asked.clone() {
                wanted[layer] = true;
            }
            if let Some(lowest) = asked.filter(|&layer| self.cells[sheet][layer].is_none()).min() {
                self.sweep(sheet, lowest, &|layer| wanted[layer], watch)?;
            }
        }
        let read = |address: Address| {
            let layer = self.cells[address.sheet][address.layer].as_ref().expect("the sweep kept this layer");
            layer[address.cell].score(address.lane).value_for(roles.hunter.other(), None)
        };
        Ok(addresses.into_iter().map(read).collect())
    }

    fn census(&mut self, roles: &Roles, watch: &Watch) -> Result<Census, SolveError> {
        let mut pack_wins = 0;
        for sheet in 0..roles.colours() {
            self.cells[sheet].fill(None);
            pack_wins += self.sweep(sheet, 0, &|_| false, watch)?;
        }
        let placements: u64 =
            (0..self.numbering.layers()).map(|layer| self.numbering.layer_size(layer) as u64).sum();
        let positions = placements * (self.numbering.squares.len() - roles.pack_size) as u64 * 2;
        let mut wins = [positions - pack_wins; 2];
        wins[roles.hunter.index()] = pack_wins;
        Ok(Census { positions, wins })
    }
}
