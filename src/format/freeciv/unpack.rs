//! Unpacks a file by its first bytes, whatever its name says.

use std::borrow::Cow;
use std::io::{self, Read};

use bzip2::bufread::MultiBzDecoder;
use flate2::bufread::MultiGzDecoder;
use lzma_rust2::XzReader;
use ruzstd::decoding::{FrameDecoder, StreamingDecoder};

use crate::base::text::grouped;
use crate::base::{Problem, Progress};

/// The most bytes in a file, once it is unpacked.
pub const LARGEST_FILE: usize = 256 << 20;

/// Enough for the strongest setting of xz, whose dictionary is 64 MiB.
const XZ_MEMORY_KIB: u32 = 128 << 10;

const CHUNK_BYTES: u64 = 1 << 20;

/// The contents of `bytes`, unless they are damaged or more than `largest`.
pub fn unpack<'a>(bytes: &'a [u8], largest: usize, progress: &Progress) -> Result<Cow<'a, [u8]>, Problem> {
    let too_large = |verb| Problem::error(format!("{verb} past the limit of {} bytes", grouped(largest)));
    let damaged = |method, error: &dyn ToString| {
        Problem::error(format!(
            "is damaged or cut short, and cannot be unpacked ({method}: {})",
            error.to_string()
        ))
    };
    let (method, mut stream): (_, Box<dyn Read>) = match bytes {
        [0x1f, 0x8b, ..] => ("gzip", Box::new(MultiGzDecoder::new(bytes))),
        [0xfd, b'7', b'z', b'X', b'Z', ..] => {
            ("xz", Box::new(XzReader::new_mem_limit(bytes, true, XZ_MEMORY_KIB)))
        }
        [b'B', b'Z', b'h', ..] => ("bzip2", Box::new(MultiBzDecoder::new(bytes))),
        [0x28, 0xb5, 0x2f, 0xfd, ..] => {
            let frame = StreamingDecoder::new(bytes).map_err(|error| damaged("zstd", &error))?;
            ("zstd", Box::new(ZstdFrames(frame)))
        }
        _ if bytes.len() > largest => return Err(too_large("is")),
        _ => return Ok(bytes.into()),
    };
    let mut contents = Vec::new();
    while stream
        .by_ref()
        .take(CHUNK_BYTES)
        .read_to_end(&mut contents)
        .map_err(|error| damaged(method, &error))?
        > 0
    {
        progress.report(contents.len(), largest).map_err(Problem::error)?;
        if contents.len() > largest {
            return Err(too_large("unpacks"));
        }
    }
    Ok(contents.into())
}

/// All the frames of a zstd file. The decoder itself stops after the first, and compares no checksum.
struct ZstdFrames<'a>(StreamingDecoder<&'a [u8], FrameDecoder>);

impl Read for ZstdFrames<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.0.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            let (frame, rest) = (&self.0.decoder, *self.0.get_ref());
            if frame.get_checksum_from_data().is_some_and(|sum| Some(sum) != frame.get_calculated_checksum())
            {
                return Err(io::Error::other("the checksum is wrong"));
            } else if rest.is_empty() {
                return Ok(0);
            }
            self.0 = StreamingDecoder::new(rest).map_err(io::Error::other)?;
        }
    }
}
