use std::io::{self, BufRead, IsTerminal as _, Write};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::base::{encoding, text};

/// Lines wider than this are tiring to read, however wide the terminal.
const WIDEST: usize = 100;

/// The terminal or pipes through which a console game talks.
pub struct Console<'a> {
    input: Input<'a>,
    output: Box<dyn Write + 'a>,
}

enum Input<'a> {
    Terminal(Box<DefaultEditor>),
    Piped(Box<dyn BufRead + 'a>),
}

impl<'a> Console<'a> {
    /// Standard input and output, with line editing and history if both are a terminal.
    pub fn standard() -> Self {
        let on_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        match on_terminal.then(DefaultEditor::new) {
            Some(Ok(editor)) => {
                Self { input: Input::Terminal(Box::new(editor)), output: Box::new(io::stdout()) }
            }
            _ => Self::piped(io::stdin().lock(), io::stdout()),
        }
    }

    /// A console that reads `input` and writes `output`.
    pub fn piped(input: impl BufRead + 'a, output: impl Write + 'a) -> Self {
        Self { input: Input::Piped(Box::new(input)), output: Box::new(output) }
    }

    /// Whether a person is typing.
    pub fn is_terminal(&self) -> bool {
        matches!(self.input, Input::Terminal(_))
    }

    /// Prints `lines` and a line end, wrapped on a terminal, with control characters escaped.
    pub fn say(&mut self, lines: impl AsRef<str>) -> io::Result<()> {
        let width = if self.is_terminal() { textwrap::termwidth().min(WIDEST) } else { usize::MAX };
        for line in lines.as_ref().replace('\t', "    ").split('\n') {
            writeln!(self.output, "{}", textwrap::fill(&text::printable(line), width))?;
        }
        Ok(())
    }

    /// The next line typed, trimmed, or `None` at the end of the input or on Ctrl+C.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        let prompt = text::printable(prompt);
        match &mut self.input {
            Input::Terminal(editor) => match editor.readline(prompt.as_ref()) {
                Ok(line) => {
                    editor.add_history_entry(&line).map_err(io::Error::other)?;
                    Ok(Some(line.trim().to_owned()))
                }
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                Err(error) => Err(io::Error::other(error)),
            },
            Input::Piped(input) => {
                write!(self.output, "{prompt}")?;
                self.output.flush()?;
                let mut bytes = Vec::new();
                input.read_until(b'\n', &mut bytes)?;
                let line = encoding::decode(&bytes);
                let line = line.trim();
                // No terminal echoes piped input, and a transcript without it is hard to follow.
                writeln!(self.output, "{}", text::printable(line))?;
                Ok((!bytes.is_empty()).then(|| line.to_owned()))
            }
        }
    }

    /// Clears a terminal's screen; in a pipe, leaves a blank line.
    pub fn clear(&mut self) -> io::Result<()> {
        match &mut self.input {
            Input::Terminal(editor) => editor.clear_screen().map_err(io::Error::other),
            Input::Piped(_) => writeln!(self.output),
        }
    }
}
