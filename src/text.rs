//! Turns the bytes of a user's file into text, whatever program saved it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::{Error, words};

pub struct Decoded {
    pub text: String,
    /// Set when the encoding had to be guessed.
    pub note: Option<String>,
}

pub fn check_size(size: usize, limit: usize, what: &str) -> Result<(), Error> {
    if size > limit {
        return Err(Error::new(format!("{what} may be at most {}", words::bytes(limit as u64))));
    }
    Ok(())
}

pub fn decode(bytes: &[u8]) -> Result<Decoded, Error> {
    let mut note = None;
    let encoding =
        match Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(|| unmarked_utf16(bytes)) {
            Some(encoding) => encoding,
            None if str::from_utf8(bytes).is_ok() => encoding_rs::UTF_8,
            None => {
                let guess = guess_code_page(bytes);
                note = Some(format!("the text is not UTF-8, and was read as {}", guess.name()));
                guess
            }
        };
    let (text, _, damaged) = encoding.decode(bytes);
    if text.contains('\0') {
        return Err(Error::new("this is not a text file").help("save it as plain text"));
    }
    let text = unix_lines(&text).into_owned();
    if damaged {
        let at = text.find('\u{fffd}').unwrap_or(0);
        return Err(Error::new(format!("this is not valid {} text", encoding.name())).at(&text, at..at + 1));
    }
    Ok(Decoded { text, note })
}

/// Drops a byte-order mark and writes every line end as `\n`.
pub fn unix_lines(text: &str) -> Cow<'_, str> {
    const OTHER_LINE_ENDS: [char; 6] = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    let text = text.trim_start_matches('\u{feff}');
    if text.contains(OTHER_LINE_ENDS) {
        text.replace("\r\n", "\n").replace(OTHER_LINE_ENDS, "\n").into()
    } else {
        text.into()
    }
}

/// Moves and rules are mostly ASCII, so in UTF-16 every second byte is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(4096)];
    let mostly_zero =
        |offset| sample.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count() * 4 > sample.len();
    match (mostly_zero(0), mostly_zero(1)) {
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => None,
    }
}

fn guess_code_page(bytes: &[u8]) -> &'static Encoding {
    // Dashes, quotes and bullets sit at the same bytes in the Windows code pages, and alone they mislead the detector.
    if bytes
        .iter()
        .all(|byte| matches!(byte, 0..=0x7f | 0x84 | 0x85 | 0x91..=0x97 | 0xa0 | 0xb1 | 0xb7 | 0xbd | 0xd7))
    {
        return encoding_rs::WINDOWS_1252;
    }
    let first_odd = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(16);
    let sample = &bytes[first_odd..bytes.len().min(first_odd + (1 << 16))];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, first_odd + sample.len() == bytes.len());
    detector.guess(None, Utf8Detection::Deny)
}

/// Tells one content from another. It is FNV-1a, because it is stored and the standard hasher may change.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    bytes
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
