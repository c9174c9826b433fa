use std::ffi::OsStr;

use super::playback::speeches;
use super::program::Handover;
use super::system::System;

const HOSTILE: &str = "--help; $(reboot) `x` 'y' \"z\" & %PATH%";

#[test]
fn on_every_system_text_is_handed_over_as_data() {
    for system in [System::LINUX, System::MACOS, System::WINDOWS] {
        assert!(!system.wav.is_empty() && !system.mp3.is_empty() && !system.voices.is_empty());
        for voice in system.voices {
            let command = voice.command(HOSTILE.as_ref()).unwrap();
            let arguments: Vec<&OsStr> = command.get_args().collect();
            match voice.handover {
                Handover::Argument => assert_eq!(arguments[arguments.len() - 2..], ["--", HOSTILE]),
                _ => assert_eq!(arguments, voice.options),
            }
        }
    }
    for player in System::WINDOWS.wav.iter().chain(System::WINDOWS.mp3) {
        let command = player.command(HOSTILE.as_ref()).unwrap();
        let (variable, value) = command.get_envs().next().unwrap();
        assert_eq!((command.get_args().count(), value), (player.options.len(), Some(HOSTILE.as_ref())));
        assert!(player.options.concat().contains(&format!("$env:{}", variable.display())));
    }
}

#[test]
fn a_voice_gets_no_markup_and_no_overlong_text() {
    assert_eq!(speeches("Here:\na lamp\n*****\n\u{1}[[volm 0]]"), ["Here: a lamp. volm 0."]);
    assert!(speeches("").is_empty());
    assert_eq!(speeches(&"word ".repeat(1000)).len(), 3);
}

/// Stand-ins for the sound programs, which log what they are asked.
#[cfg(unix)]
mod running {
    use std::time::Duration;

    use super::super::program::Program;
    use super::super::*;
    use super::*;

    const FAILS: Program = Program::new("false", &[], Handover::Argument);
    const SUCCEEDS: Program = Program::new("true", &[], Handover::Argument);
    const MISSING: Program = Program::new("map4x-has-no-such-program", &[], Handover::Argument);
    const PATIENCE: Duration = Duration::from_secs(60);

    struct Log(tempfile::TempPath);

    impl Log {
        fn new() -> Self {
            Self(tempfile::NamedTempFile::new().unwrap().into_temp_path())
        }

        /// The options with which `sh` runs `script`, its output going to the log.
        fn script(&self, script: &str) -> &'static [&'static str] {
            let script = format!("exec >> \"$0\"; {script}").leak();
            vec!["-c", script, self.0.display().to_string().leak()].leak()
        }

        fn program(&self, script: &str, handover: Handover) -> Program {
            Program::new("sh", self.script(script), handover)
        }

        fn text(&self) -> String {
            std::fs::read_to_string(&self.0).unwrap()
        }
    }

    fn spoken(words: &str) -> Utterance {
        Utterance { recordings: Vec::new(), words: words.to_owned() }
    }

    fn speaker(wav: Vec<Program>, mp3: Vec<Program>, voices: Vec<Program>) -> Speaker {
        Speaker::on(System { wav: wav.leak(), mp3: mp3.leak(), voices: voices.leak() }, || ())
    }

    #[test]
    fn a_recording_falls_through_the_players_and_then_to_speech() {
        let log = Log::new();
        let wav = vec![MISSING, FAILS, log.program("head -c 4 \"$1\"; echo", Handover::Argument)];
        let mut speaker = speaker(wav, vec![FAILS], vec![log.program("cat; echo", Handover::Input)]);
        let recorded = |bytes: &'static [u8], words| Utterance {
            recordings: vec![Recording::Shipped(bytes)],
            ..spoken(words)
        };
        speaker.say(vec![
            recorded(b"RIFF....WAVE", "Recorded."),
            recorded(b"ID3 but named wav", "Spoken."),
            recorded(b"noise", HOSTILE),
        ]);
        speaker.wait(PATIENCE);
        assert_eq!(log.text(), format!("RIFF\nSpoken.\n{HOSTILE}.\n"));
        assert_eq!(speaker.failure_notice(), None);
    }

    #[test]
    fn stopping_ends_the_program_hushes_its_server_and_drops_the_rest() {
        let log = Log::new();
        let voice = log.program("echo \"$1\"; exec sleep 600", Handover::Argument);
        let mut speaker =
            speaker(vec![], vec![], vec![Program { hush: Some(log.script("echo hush")), ..voice }]);
        speaker.say(vec![spoken("One."), spoken("Two.")]);
        while log.text().is_empty() {
            speaker.wait(Duration::from_millis(10));
        }
        speaker.stop();
        assert_eq!(log.text(), "One.\nhush\n");
    }

    #[test]
    fn having_no_device_is_said_once() {
        let complains = Program::new("sh", &["-c", "echo 'error: no device' >&2"], Handover::Input);
        let voices = vec![MISSING, Program { complaint: Some("error:"), ..complains }, SUCCEEDS];
        let mut speaker = speaker(vec![], vec![], voices);
        let notices = [(); 3].map(|()| {
            speaker.say(vec![spoken("Hello")]);
            speaker.wait(PATIENCE);
            speaker.failure_notice().is_some()
        });
        assert_eq!(notices, [true, false, false]);
    }
}
