use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read as _, Seek as _, Write as _};
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::program::Program;
use super::system::System;
use super::{Recording, Utterance};
use crate::platform::signals::TemporaryPath;

/// How often a running program is checked on.
const POLL: Duration = Duration::from_millis(20);

/// How long a program may take to stop its own sound.
const HUSH_PATIENCE: Duration = Duration::from_millis(500);

/// The most characters given to a voice at once, well inside every system's limit on an argument.
const LONGEST_SPEECH: usize = 2000;

/// A voice that takes longer than this for each character, after its start, is stuck: Speech Dispatcher waits
/// for ever when it has no device.
const SLOWEST_SPEECH: Duration = Duration::from_millis(250);
const SLOWEST_START: Duration = Duration::from_secs(5);

/// How an attempt at a sound ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Heard,
    /// Another program may do better.
    Failed,
    /// A program found nothing to sound through.
    NoDevice,
    CutOff,
}

/// Runs sound programs one after another, until the sender of `cut_off` is dropped.
pub struct Playback {
    pub system: System,
    pub cut_off: Receiver<()>,
}

impl Playback {
    /// Plays a recording of `utterance`, or else speaks it.
    pub fn utter(&self, utterance: &Utterance) -> Ending {
        first_answer(utterance.recordings.iter().map(|recording| self.play(recording)))
            .unwrap_or_else(|| self.speak(&utterance.words))
    }

    fn speak(&self, words: &str) -> Ending {
        let speak = |speech: String| {
            let limit = SLOWEST_START + SLOWEST_SPEECH * speech.chars().count() as u32;
            self.run_any(self.system.voices, speech.as_ref(), limit)
        };
        speeches(words)
            .into_iter()
            .map(speak)
            .find(|&ending| ending != Ending::Heard)
            .unwrap_or(Ending::Heard)
    }

    fn play(&self, recording: &Recording) -> io::Result<Ending> {
        match recording {
            Recording::File(path) => {
                let mut start = Vec::new();
                File::open(path)?.take(12).read_to_end(&mut start)?;
                Ok(self.run_any(self.format(&start).1, std::path::absolute(path)?.as_os_str(), Duration::MAX))
            }
            Recording::Shipped(bytes) => {
                let (extension, players) = self.format(bytes);
                let mut file = tempfile::Builder::new().prefix("map4x-").suffix(extension).tempfile()?;
                file.write_all(bytes)?;
                let file = file.into_temp_path();
                let (file, _) = TemporaryPath::create(file.to_path_buf(), |_| file.keep())?;
                Ok(self.run_any(players, file.path().as_os_str(), Duration::MAX))
            }
        }
    }

    /// The extension and the players of a file that starts with `bytes`. Its name may lie, and then a player
    /// would blare noise.
    fn format(&self, bytes: &[u8]) -> (&'static str, &'static [Program]) {
        match bytes {
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', ..] => (".wav", self.system.wav),
            [b'I', b'D', b'3', ..] | [0xFF, 0xE0..=0xFF, ..] => (".mp3", self.system.mp3),
            _ => ("", &[]),
        }
    }

    /// Tries `programs` in turn, each for up to `limit`.
    fn run_any(&self, programs: &[Program], subject: &OsStr, limit: Duration) -> Ending {
        first_answer(programs.iter().map(|program| self.run(program, subject, limit)))
            .unwrap_or(Ending::Failed)
    }

    fn run(&self, program: &Program, subject: &OsStr, limit: Duration) -> io::Result<Ending> {
        if self.is_cut_off_within(Duration::ZERO) {
            return Ok(Ending::CutOff);
        }
        let (mut errors, start) = (tempfile::tempfile()?, Instant::now());
        let mut running = Running(program.command(subject)?.stderr(errors.try_clone()?).spawn()?);
        let Some(status) = running.wait_while(|| !self.is_cut_off_within(POLL) && start.elapsed() < limit)?
        else {
            drop(running);
            hush(program).ok();
            return Ok(if self.is_cut_off_within(Duration::ZERO) {
                Ending::CutOff
            } else {
                Ending::NoDevice
            });
        };
        let mut said = Vec::new();
        errors.rewind()?;
        errors.read_to_end(&mut said)?;
        let says = |start| String::from_utf8_lossy(&said).lines().any(|line| line.starts_with(start));
        Ok(match status.success() {
            true if program.complaint.is_some_and(says) => Ending::NoDevice,
            true => Ending::Heard,
            false => Ending::Failed,
        })
    }

    fn is_cut_off_within(&self, time: Duration) -> bool {
        self.cut_off.recv_timeout(time) != Err(RecvTimeoutError::Timeout)
    }
}

/// The first of `attempts` after which there is no point in another.
fn first_answer(attempts: impl Iterator<Item = io::Result<Ending>>) -> Option<Ending> {
    attempts.flatten().find(|&ending| ending != Ending::Failed)
}

/// A process that does not outlive this value.
struct Running(Child);

impl Running {
    /// The exit status, unless `pause` gives up first.
    fn wait_while(&mut self, pause: impl Fn() -> bool) -> io::Result<Option<ExitStatus>> {
        loop {
            let status = self.0.try_wait()?;
            if status.is_some() || !pause() {
                return Ok(status);
            }
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

fn hush(program: &Program) -> io::Result<()> {
    if let Some(options) = program.hush {
        let start = Instant::now();
        Running(program.with(options).spawn()?).wait_while(|| {
            std::thread::sleep(POLL);
            start.elapsed() < HUSH_PATIENCE
        })?;
    }
    Ok(())
}

/// `words` in pieces fit for a voice: with a pause at each line end, and without the brackets and control
/// characters in which voices take commands.
pub fn speeches(words: &str) -> Vec<String> {
    let words = words.replace(|c: char| "[]<>*_=".contains(c) || (c.is_control() && c != '\n'), " ");
    let lines = words.lines().map(str::trim).filter(|line| line.contains(char::is_alphanumeric));
    let stop = |line: &str| if line.ends_with(['.', ',', ':', ';', '!', '?', '"']) { "" } else { "." };
    let spoken: Vec<String> = lines.map(|line| format!("{line}{}", stop(line))).collect();
    let spoken = spoken.join(" ");
    textwrap::wrap(&spoken, LONGEST_SPEECH)
        .into_iter()
        .filter(|piece| !piece.is_empty())
        .map(Into::into)
        .collect()
}
