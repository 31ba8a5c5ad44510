//! A game as an animated GIF.

use std::borrow::Cow;

use hashbrown::{HashMap, HashSet};
use resvg::tiny_skia::Pixmap;

use super::{Picture, StepPhase, View};
use crate::Error;
use crate::problem::Problem;
use crate::record::Line;
use crate::rules::{Move, Rules};
use crate::solve::Watch;

const MAX_STEPS: usize = 1000;
const SLIDE_FRAMES: u8 = 8;

/// The last colour index means "as in the frame before", which is what keeps the file small.
const UNCHANGED: u8 = u8::MAX;

pub fn gif(rules: &Rules, line: &Line, flipped: bool, side: u32, watch: &Watch) -> Result<Vec<u8>, Error> {
    if line.steps() > MAX_STEPS {
        return Err(Error::new(Problem::AnimationTooLong { limit: MAX_STEPS }));
    }
    let draw = |index, phase| Picture::new(&View::of_step(rules, line, index, phase), flipped, side).pixels();
    let announced = StepPhase { is_marked: true, has_arrow: true, slide: 0.0 };
    // Frame, phase, and hundredths of a second.
    let mut shots = vec![(0, StepPhase::DONE, 80)];
    for index in 1..=line.steps() {
        shots.push((index, announced, 45));
        shots.extend((1..SLIDE_FRAMES).map(|frame| {
            (index, StepPhase { slide: f32::from(frame) / f32::from(SLIDE_FRAMES), ..announced }, 4)
        }));
        shots.push((index, StepPhase::DONE, if index == line.steps() { 300 } else { 45 }));
    }
    let samples: Vec<_> =
        samples(line, announced).into_iter().map(|(index, phase)| draw(index, phase)).collect();
    let mut colours = Colours::most_used(&samples);
    let (width, height) = (samples[0].width() as u16, samples[0].height() as u16);
    let failed =
        |error: ::gif::EncodingError| Error::new(Problem::AnimationFailed { error: error.to_string() });
    let mut encoder =
        ::gif::Encoder::new(Vec::new(), width, height, colours.table.as_flattened()).map_err(failed)?;
    encoder.set_repeat(::gif::Repeat::Infinite).map_err(failed)?;
    let mut before = vec![UNCHANGED; usize::from(width) * usize::from(height)];
    for (done, &(index, phase, delay)) in shots.iter().enumerate() {
        watch.report(done as u64, Some(shots.len() as u64))?;
        let now = colours.indices(&draw(index, phase));
        encoder
            .write_frame(&::gif::Frame { delay, ..difference(&before, &now, width.into()) })
            .map_err(failed)?;
        before = now;
    }
    encoder.into_inner().map_err(failed)
}

/// Frames that between them show every colour: each kind of step once, at each of its phases, and the end.
fn samples(line: &Line, announced: StepPhase) -> Vec<(usize, StepPhase)> {
    let mut samples = vec![(line.steps(), StepPhase::DONE)];
    let mut seen = HashSet::new();
    for (index, frame) in line.frames.iter().enumerate().skip(1) {
        let kind = frame.legal.and_then(Move::kind);
        if seen.insert((kind, frame.fault.is_some(), frame.step.from().is_some())) {
            samples.extend(
                [announced, StepPhase { slide: 0.5, ..announced }, StepPhase::DONE]
                    .map(|phase| (index, phase)),
            );
        }
    }
    samples
}

fn difference(before: &[u8], now: &[u8], width: usize) -> ::gif::Frame<'static> {
    let changed = (0..now.len()).filter(|&at| before[at] != now[at]).map(|at| (at % width, at / width));
    let bounds = changed
        .map(|(x, y)| [x, y, x, y])
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
    let [left, top, right, bottom] = bounds.unwrap_or_default();
    let pixels = (top..=bottom)
        .flat_map(|y| y * width + left..=y * width + right)
        .map(|at| if before[at] == now[at] { UNCHANGED } else { now[at] });
    ::gif::Frame {
        left: left as u16,
        top: top as u16,
        width: (right - left + 1) as u16,
        height: (bottom - top + 1) as u16,
        transparent: Some(UNCHANGED),
        dispose: ::gif::DisposalMethod::Keep,
        buffer: Cow::Owned(pixels.collect()),
        ..::gif::Frame::default()
    }
}

/// One table for all frames, so that flat colours stay exact and never flicker.
struct Colours {
    table: Vec<[u8; 3]>,
    nearest: HashMap<[u8; 3], u8>,
}

fn rgb(pixmap: &Pixmap) -> impl Iterator<Item = [u8; 3]> {
    pixmap.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
}

fn distance(a: [u8; 3], b: [u8; 3]) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

impl Colours {
    fn most_used(samples: &[Pixmap]) -> Self {
        const TOO_ALIKE: u32 = 40;
        let mut counts: HashMap<[u8; 3], usize> = HashMap::new();
        for colour in samples.iter().flat_map(rgb) {
            *counts.entry(colour).or_default() += 1;
        }
        let mut by_use: Vec<_> =
            counts.into_iter().map(|(colour, count)| (std::cmp::Reverse(count), colour)).collect();
        by_use.sort_unstable();
        let mut table: Vec<[u8; 3]> = Vec::new();
        for (_, colour) in by_use {
            if table.len() < UNCHANGED.into()
                && table.iter().all(|&known| distance(known, colour) > TOO_ALIKE)
            {
                table.push(colour);
            }
        }
        table.resize(256, table[0]);
        Self { table, nearest: HashMap::new() }
    }

    fn indices(&mut self, pixmap: &Pixmap) -> Vec<u8> {
        let find = |colour: &[u8; 3]| {
            (0..UNCHANGED).min_by_key(|&index| distance(self.table[usize::from(index)], *colour)).unwrap_or(0)
        };
        rgb(pixmap).map(|colour| *self.nearest.entry(colour).or_insert_with_key(find)).collect()
    }
}
