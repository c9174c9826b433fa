//! Readers and writers of maps. They work on streams and know no paths.

pub mod csv;
mod interface;
pub mod map4x;
pub mod picture;
pub mod png;
pub mod table;
pub mod tmx;

pub use interface::{ExportJob, ExportOptions, Fetch, Input, Output, Reader, Writer};
