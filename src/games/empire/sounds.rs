//! The sounds of a game, each made from a few notes.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use crate::base::Chance;
use crate::empire::{Event, Happening, PlayerId};
use crate::platform::sound::{Recording, Utterance};

/// Samples a second.
const RATE: u32 = 22_050;

/// The pitch of a note that is only noise.
const NOISE: f32 = 0.0;

/// What is heard after a change. Of several, the last in this list wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Steps,
    Coins,
    Gain,
    News,
    Clash,
    Fanfare,
    Lament,
}

impl Sound {
    const ALL: [Self; 7] =
        [Self::Steps, Self::Coins, Self::Gain, Self::News, Self::Clash, Self::Fanfare, Self::Lament];

    /// What `player` hears of `event`, if anything.
    pub fn of(event: &Event, player: PlayerId) -> Option<Self> {
        let is_own = event.player == player;
        match event.what {
            _ if !event.is_known_to(player) => None,
            Happening::Moved { .. } => Some(Self::Steps),
            Happening::Bought(..) => Some(Self::Coins),
            Happening::Founded(_) | Happening::Learnt(_) | Happening::Found(_) if is_own => Some(Self::Gain),
            Happening::Fought { .. } => Some(Self::Clash),
            Happening::Captured { from, .. } if from == player => Some(Self::Lament),
            Happening::Captured { .. } if is_own => Some(Self::Fanfare),
            Happening::Ended(_) => Some(Self::Fanfare),
            Happening::Captured { .. }
            | Happening::Met(_)
            | Happening::TruceEnded
            | Happening::PeaceOffered(_)
            | Happening::PeaceMade { .. }
            | Happening::PeaceEnded(_) => Some(Self::News),
            _ => None,
        }
    }

    /// It has no words, so a system that cannot play it stays silent.
    pub fn utterance(self) -> Utterance {
        static FILES: LazyLock<[Vec<u8>; Sound::ALL.len()]> = LazyLock::new(|| Sound::ALL.map(Sound::wav));
        Utterance { recordings: vec![Recording::Shipped(&FILES[self as usize])], words: String::new() }
    }

    /// Each note's pitch in hertz, and its length in seconds.
    fn notes(self) -> &'static [(f32, f32)] {
        match self {
            Self::Steps => &[(150.0, 0.07), (125.0, 0.07)],
            Self::Coins => &[(1568.0, 0.05), (2093.0, 0.18)],
            Self::Gain => &[(523.0, 0.1), (659.0, 0.1), (784.0, 0.3)],
            Self::News => &[(587.0, 0.16), (587.0, 0.35)],
            Self::Clash => &[(NOISE, 0.09), (1245.0, 0.04), (NOISE, 0.22)],
            Self::Fanfare => &[(392.0, 0.13), (523.0, 0.13), (659.0, 0.13), (784.0, 0.55)],
            Self::Lament => &[(330.0, 0.22), (262.0, 0.22), (220.0, 0.6)],
        }
    }

    /// A file of 16-bit samples in one channel.
    fn wav(self) -> Vec<u8> {
        let (mut chance, mut samples) = (Chance::new(0), Vec::new());
        for &(pitch, seconds) in self.notes() {
            for time in (0..(seconds * RATE as f32) as u32).map(|sample| sample as f32 / RATE as f32) {
                let wave = match pitch {
                    NOISE => chance.below(2001) as f32 / 1000.0 - 1.0,
                    _ => 0.75 * (TAU * pitch * time).sin() + 0.25 * (2.0 * TAU * pitch * time).sin(),
                };
                // It swells and dies away, since a sudden start or end would click.
                let loudness = (250.0 * time).min(1.0) * (1.0 - time / seconds).powi(2);
                samples.extend(((8000.0 * loudness * wave) as i16).to_le_bytes());
            }
        }
        let chunk = |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
        let format = [[1, 0, 1, 0], RATE.to_le_bytes(), (2 * RATE).to_le_bytes(), [2, 0, 16, 0]].concat();
        chunk(b"RIFF", &[b"WAVE".to_vec(), chunk(b"fmt ", &format), chunk(b"data", &samples)].concat())
    }
}
