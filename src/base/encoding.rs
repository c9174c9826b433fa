//! Bytes as text, for files whose format does not settle their encoding.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The stream that [`utf16_as_utf8`] gives.
pub type Utf8Stream<R> = DecodeReaderBytes<R, Vec<u8>>;

/// The text of a file, of a map's line or of typed input, in the encoding of its byte order mark or else the likeliest.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The detector asks where the text is from. A word or two could be anything, and is taken for Western.
    detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(bytes).0
}

/// `source` without its byte order mark, and with UTF-16 turned into UTF-8. Other bytes pass unchanged.
pub fn utf16_as_utf8<R: Read>(source: R) -> Utf8Stream<R> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// The byte order mark that `file` starts with, or nothing.
pub fn mark(file: &[u8]) -> &[u8] {
    &file[..Encoding::for_bom(file).map_or(0, |(_, length)| length)]
}

/// Undoes [`utf16_as_utf8`] on whole `lines` of a file that starts with `mark`.
pub fn restore<'a>(lines: &'a [u8], mark: &[u8]) -> Cow<'a, [u8]> {
    // encoding_rs writes no UTF-16.
    let unit = match Encoding::for_bom(mark) {
        Some((encoding, _)) if encoding == UTF_16LE => u16::to_le_bytes,
        Some((encoding, _)) if encoding == UTF_16BE => u16::to_be_bytes,
        _ => return lines.into(),
    };
    String::from_utf8_lossy(lines).encode_utf16().flat_map(unit).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn even_one_word_of_windows_1252_is_read_as_that() {
        let words = "forêt étang île pântano região montaña océano wüste hügel straße città ø å sjö kärr \
                     mýri þúfa fjörður cœur été maçã açúcar öljy jää ‘hall’ 2×2 \u{a0} a\u{a0}\u{a0}b";
        for word in words.split(' ').flat_map(|word| [word.to_owned(), word.to_uppercase()]) {
            assert_eq!(decode(&encoding_rs::WINDOWS_1252.encode(&word).0), word);
        }
    }

    #[test]
    fn a_byte_order_mark_decides_and_is_dropped() {
        for bytes in [&b"\xef\xbb\xbf\xc3\xa9"[..], b"\xff\xfe\xe9\0", b"\xfe\xff\0\xe9", b"\xc3\xa9"] {
            assert_eq!(decode(bytes), "é");
        }
    }
}
