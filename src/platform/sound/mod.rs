//! Recordings and speech, through the programs that the system already has, so that no audio library is linked.

mod playback;
mod program;
mod speaker;
mod system;
#[cfg(test)]
mod tests;
mod utterance;

pub use speaker::Speaker;
pub use utterance::{Recording, Utterance};
