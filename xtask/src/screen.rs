//! Finds things in a screenshot by their colour, as a person would.

use anyhow::{Context, Result};

pub const DARK_SQUARE: [u8; 3] = [0x8a, 0xa5, 0x8d];
pub const ACCENT: [u8; 3] = [0x2f, 0x6f, 0x5e];
pub const WIN: [u8; 3] = [0x1f, 0x7a, 0x8c];

/// Shorter runs of a colour are the edges of text.
const RUN: usize = 14;

pub struct Screen {
    pub width: usize,
    pixels: Vec<[u8; 3]>,
}

/// Where an 8x8 board lies.
pub struct Board {
    left: usize,
    bottom: usize,
    side: usize,
}

impl Screen {
    pub fn from_png(bytes: &[u8]) -> Result<Self> {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let mut buffer = vec![0; reader.output_buffer_size().context("the screenshot is too large")?];
        let info = reader.next_frame(&mut buffer)?;
        let pixels = buffer
            .chunks(info.color_type.samples())
            .map(|pixel| pixel.first_chunk().copied().unwrap_or_default())
            .collect();
        Ok(Self { width: info.width as usize, pixels })
    }

    /// The left end of each run of a colour, from the top down.
    pub fn runs(&self, colour: [u8; 3]) -> Vec<(usize, usize)> {
        let is_it = |pixel: &[u8; 3]| pixel.iter().zip(colour).all(|(a, b)| a.abs_diff(b) <= 1);
        let starts = self.pixels.windows(RUN).enumerate().filter(|(_, run)| run.iter().all(is_it));
        starts.map(|(index, _)| (index % self.width, index / self.width)).collect()
    }

    pub fn board(&self) -> Option<Board> {
        let runs = self.runs(DARK_SQUARE);
        let (left, right) = (runs.iter().map(|run| run.0).min()?, runs.iter().map(|run| run.0).max()? + RUN);
        Some(Board { left, bottom: runs.last()?.1, side: right - left })
    }

    /// The top row of each block of the accent colour, from the top down.
    pub fn accent_blocks(&self) -> Vec<(usize, usize)> {
        let runs = self.runs(ACCENT);
        // The text on a button breaks no more rows than this.
        runs.chunk_by(|a, b| b.1 - a.1 <= 4).map(|block| block[0]).collect()
    }

    /// A point in the lowest button of the accent colour.
    pub fn lowest_main_button(&self) -> Option<(usize, usize)> {
        self.runs(ACCENT).last().map(|&(x, y)| (x, y - 12))
    }
}

impl Board {
    pub fn centre(&self, square: &str) -> (usize, usize) {
        let along = |index: u8| (2 * usize::from(index) + 1) * self.side / 16;
        (self.left + along(square.as_bytes()[0] - b'a'), self.bottom - along(square.as_bytes()[1] - b'1'))
    }
}
