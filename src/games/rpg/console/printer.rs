use std::io;

use textwrap::core::display_width;

use crate::games::rpg::rules::{Choice, Event, Game, Line, Page, Screen};
use crate::terminal::Console;

const RULE: &str = "==============================";

/// Lays the game's screens out as text.
pub struct Printer<'a> {
    console: Console<'a>,
    /// Whether the last thing printed ended with a rule, which the menu then does not repeat.
    ruled: bool,
}

impl<'a> Printer<'a> {
    pub fn new(console: Console<'a>) -> Self {
        Self { console, ruled: false }
    }

    pub fn clear(&mut self) -> io::Result<()> {
        self.console.clear()
    }

    pub fn say(&mut self, text: impl ToString) -> io::Result<()> {
        let text = text.to_string();
        self.ruled = text.ends_with(RULE);
        self.console.say(text)
    }

    /// The next line typed that is not empty, or `None` at the end of the input.
    pub fn ask(&mut self, screen: &Screen) -> io::Result<Option<String>> {
        let question = screen.prompt.map_or_else(|| "Choice".to_owned(), |prompt| prompt.question());
        loop {
            let typed = self.console.ask(&format!("{question}: "))?;
            if typed.as_deref() != Some("") {
                return Ok(typed);
            }
        }
    }

    pub fn screen(&mut self, screen: &Screen) -> io::Result<()> {
        self.page(&screen.page)?;
        self.menu(&screen.choices)
    }

    /// Shows what an action brought about. The screen clears, unless a fight goes on in the same room.
    pub fn turn(&mut self, events: &[Event], game: &Game, was_fighting: bool) -> io::Result<()> {
        let screen = game.screen();
        let moved = events.iter().any(|event| matches!(event, Event::Arrived(_)));
        let fought = was_fighting || events.iter().any(|event| matches!(event, Event::Engaged { .. }));
        if was_fighting && !moved {
            self.say("")?;
        } else {
            self.clear()?;
        }
        // News goes below the page, near the prompt. A story of blows and rooms is told in its order.
        let opening = (!moved && !fought).then(|| Event::Arrived(screen.page.clone()));
        let shown = self.story(opening.iter().chain(events))?;
        if game.is_fighting() {
            self.say("")?;
            self.lines(&screen.page.lines)?;
        } else if shown != Some(&screen.page) {
            self.page(&screen.page)?;
        }
        self.menu(&screen.choices)
    }

    /// Tells `events`, and gives the last page among them.
    fn story<'e>(&mut self, events: impl Iterator<Item = &'e Event>) -> io::Result<Option<&'e Page>> {
        let (mut shown, mut after_page) = (None, false);
        for event in events.filter(|event| !event.to_string().is_empty()) {
            if std::mem::take(&mut after_page) {
                self.say("")?;
            }
            if let Event::Arrived(page) = event {
                self.page(page)?;
                shown = Some(page);
                after_page = true;
            } else {
                self.say(event)?;
            }
        }
        Ok(shown)
    }

    fn page(&mut self, page: &Page) -> io::Result<()> {
        self.say(format!("{RULE}\n{}\n{RULE}", page.title))?;
        self.lines(&page.lines)
    }

    fn lines(&mut self, lines: &[Line]) -> io::Result<()> {
        let mut after_prose = false;
        for line in lines {
            if std::mem::replace(&mut after_prose, matches!(line, Line::Prose(_))) {
                self.say("")?;
            }
            self.say(line)?;
        }
        Ok(())
    }

    fn menu(&mut self, choices: &[Choice]) -> io::Result<()> {
        let cells = |choice: &Choice| {
            let price = choice.price.map(|price| price.to_string()).unwrap_or_default();
            [format!("{}. {}", choice.key, choice.label), price, choice.detail.clone()]
        };
        let rows: Vec<[String; 3]> = choices.iter().map(cells).collect();
        let widest = |column: usize| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0);
        let (labels, prices) = (widest(0), widest(1));
        if !self.ruled {
            self.say(RULE)?;
        }
        self.say("Menu Options:")?;
        for [label, price, detail] in &rows {
            let gap = " ".repeat(labels - display_width(label) + if prices > 0 { 2 } else { 0 });
            let detail = if detail.is_empty() { String::new() } else { format!("({detail})") };
            self.say(format!("{label}{gap}{price:>prices$}  {detail}").trim_end())?;
        }
        self.say(RULE)
    }
}
