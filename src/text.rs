//! Turns the bytes of a user's file into text, whatever program saved it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::Error;
use crate::problem::{Advice, FileKind, Note, Problem};
use crate::say::Bytes;

pub struct Decoded {
    pub text: String,
    /// Set when the encoding had to be guessed.
    pub note: Option<Note>,
}

pub fn check_size(size: usize, limit: usize, what: FileKind) -> Result<(), Error> {
    if size > limit {
        return Err(Error::new(Problem::TooLarge { what, limit: Bytes(limit as u64) }));
    }
    Ok(())
}

pub fn decode(bytes: &[u8]) -> Result<Decoded, Error> {
    decode_in(bytes, &sys_locale::get_locale().unwrap_or_default())
}

/// `locale` is a language tag, such as `hu-HU`.
fn decode_in(bytes: &[u8], locale: &str) -> Result<Decoded, Error> {
    let mut note = None;
    let encoding = match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding,
        None if str::from_utf8(bytes).is_ok() => encoding_rs::UTF_8,
        None => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            let guess = detector.guess(domain_of(locale).as_deref().map(str::as_bytes), Utf8Detection::Deny);
            note = Some(Note::NotUtf8 { encoding: guess.name().to_string() });
            guess
        }
    };
    let (text, _, damaged) = encoding.decode(bytes);
    if text.contains('\0') {
        return Err(Error::new(Problem::NotText).help(Advice::SaveAsUtf8));
    }
    let text = unix_lines(&text).into_owned();
    if damaged {
        let at = text.find('\u{fffd}').unwrap_or(0);
        return Err(
            Error::new(Problem::Undecodable { encoding: encoding.name().to_string() }).at(&text, at..at + 1)
        );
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

/// Web pages and word processors slip in no-break spaces, which parsers refuse and nobody can see.
pub fn plain_spaces(text: &str) -> String {
    text.replace(['\u{a0}', '\u{2007}', '\u{202f}'], " ")
}

/// Word processors turn a hyphen into a dash.
pub fn plain_dashes(text: &str) -> String {
    text.replace(|c| matches!(c, '\u{2010}'..='\u{2015}' | '\u{2212}'), "-")
}

/// The detector takes its hint as a country's domain: the locale's region, or else its language.
fn domain_of(locale: &str) -> Option<String> {
    let is_code = |part: &&str| part.len() == 2 && part.bytes().all(|byte| byte.is_ascii_alphabetic());
    locale.split(['-', '_', '.']).take(3).filter(is_code).last().map(str::to_ascii_lowercase)
}

/// Tells one content from another. It is FNV-1a, because it is stored and the standard hasher may change.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    bytes
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_locale_tells_code_pages_apart() {
        let cases = [
            ("hu-HU", encoding_rs::WINDOWS_1250, "Első játék, gyűjtő: b1-ről c2-re"),
            ("hu", encoding_rs::WINDOWS_1250, "Győző: b1-c2"),
            ("hu-HU", encoding_rs::WINDOWS_1250, "„Első” 1. b1–c2 e8–d7"),
            ("hu-HU", encoding_rs::WINDOWS_1250, "1. b1–c2 e8–d7"),
            ("pt-BR", encoding_rs::WINDOWS_1252, "Campeões: b1-c2"),
            ("en-US", encoding_rs::WINDOWS_1252, "[Game “foxes”] 1. b1–c2 e8–d7"),
            ("", encoding_rs::WINDOWS_1252, "• b1–c2\n• e8–d7"),
            ("ru-RU", encoding_rs::WINDOWS_1251, "Лиса: b1-c2"),
            ("É.x", encoding_rs::WINDOWS_1252, "Le renard a gagné"),
        ];
        for (locale, encoding, text) in cases {
            let decoded = decode_in(&encoding.encode(text).0, locale).unwrap();
            assert_eq!((decoded.text.as_str(), decoded.note.is_some()), (text, true), "{locale}");
        }
    }

    #[test]
    fn utf16_needs_its_mark() {
        let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        assert_eq!(decode(&utf16("\u{feff}ő\r\n")).unwrap().text, "ő\n");
        assert!(decode(&utf16("b1-c2")).is_err_and(|error| error.to_string().contains("UTF-16")));
    }
}
