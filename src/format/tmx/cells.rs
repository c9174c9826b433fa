use std::io::{self, Cursor, Read};

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::element::Element;
use crate::base::text::quoted;

/// Why a layer's data cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum BadData {
    #[error("has fewer cells than the map")]
    Short,
    #[error("has more cells than the map")]
    Long,
    #[error("has {} among its cells; expected a tile's number", quoted(.0))]
    NotANumber(String),
    #[error("has the encoding {}; expected csv or base64", quoted(.0))]
    Encoding(String),
    #[error("has the compression {}; expected zlib, gzip or zstd", quoted(.0))]
    Compression(String),
    #[error("has damaged data: {0}")]
    Damaged(String),
}

impl From<io::Error> for BadData {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::UnexpectedEof {
            Self::Short
        } else {
            Self::Damaged(error.to_string())
        }
    }
}

/// The cells of a layer that are still to be read, each a tile's number with its flips.
pub enum Cells<'a> {
    Listed(Box<dyn Iterator<Item = Element<'a>> + 'a>),
    Csv(&'a [u8]),
    Packed(Box<dyn Read>),
}

impl<'a> Cells<'a> {
    /// The cells of a `<layer>`.
    pub fn of(layer: Element<'a>) -> Result<Self, BadData> {
        let data = layer.all("data").next().ok_or(BadData::Short)?;
        match data.attribute("encoding").unwrap_or_default().as_str() {
            "" => Ok(Self::Listed(Box::new(data.all("tile")))),
            "csv" => Ok(Self::Csv(data.text().as_bytes().trim_ascii())),
            "base64" => unpacker(data).map(Self::Packed),
            other => Err(BadData::Encoding(other.to_owned())),
        }
    }

    /// Fills `row` with the next cells, each least significant byte first.
    pub fn read(&mut self, row: &mut [[u8; 4]]) -> Result<(), BadData> {
        let mut fill = |next: &mut dyn FnMut() -> Result<u32, BadData>| {
            row.iter_mut().try_for_each(|cell| next().map(|number| *cell = number.to_le_bytes()))
        };
        match self {
            Self::Listed(tiles) => fill(&mut || {
                let gid = tiles.next().ok_or(BadData::Short)?.attribute("gid");
                gid.map_or(Ok(0), |gid| gid.trim().parse().map_err(|_| BadData::NotANumber(gid)))
            }),
            Self::Csv(text) => fill(&mut || next_field(text)),
            Self::Packed(bytes) => Ok(bytes.read_exact(row.as_flattened_mut())?),
        }
    }

    /// Refuses any cells that are left, without unpacking them.
    pub fn finish(self) -> Result<(), BadData> {
        let left = match self {
            Self::Listed(tiles) => tiles.count(),
            Self::Csv(text) => text.len(),
            Self::Packed(mut bytes) => bytes.read(&mut [0])?,
        };
        if left == 0 { Ok(()) } else { Err(BadData::Long) }
    }
}

fn unpacker(data: Element) -> Result<Box<dyn Read>, BadData> {
    let digits: Vec<u8> = data.text().bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let bytes =
        Cursor::new(BASE64_STANDARD.decode(digits).map_err(|error| BadData::Damaged(error.to_string()))?);
    Ok(match data.attribute("compression").unwrap_or_default().as_str() {
        "" => Box::new(bytes),
        "zlib" => Box::new(ZlibDecoder::new(bytes)),
        "gzip" => Box::new(GzDecoder::new(bytes)),
        "zstd" => Box::new(StreamingDecoder::new(bytes).map_err(io::Error::other)?),
        other => return Err(BadData::Compression(other.to_owned())),
    })
}

fn next_field(text: &mut &[u8]) -> Result<u32, BadData> {
    if text.is_empty() {
        return Err(BadData::Short);
    }
    let length = text.iter().position(|&byte| byte == b',').unwrap_or(text.len());
    let field = text[..length].trim_ascii();
    *text = text.get(length + 1..).unwrap_or_default();
    let number = str::from_utf8(field).ok().and_then(|digits| digits.parse().ok());
    number.ok_or_else(|| BadData::NotANumber(String::from_utf8_lossy(field).into_owned()))
}
