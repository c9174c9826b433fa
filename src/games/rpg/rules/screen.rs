//! What the player sees and may choose, apart from how it is drawn.

use super::action::{LobbyAction, Transfer, WorldAction};
use super::coins::Coins;
use super::{Action, Line, Refusal};
use crate::base::text::{listed, quoted};

/// A page, the choices below it, and perhaps a question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen {
    pub page: Page,
    pub choices: Vec<Choice>,
    /// Choices of a further menu that can also be typed from this one.
    pub shortcuts: Vec<Choice>,
    pub prompt: Option<Prompt>,
}

/// A title and its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub title: String,
    pub lines: Vec<Line>,
}

/// One line of a menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The letter or number that chooses it, in either case.
    pub key: String,
    pub label: String,
    pub price: Option<Coins>,
    /// What helps the player decide. It may be empty.
    pub detail: String,
    pub action: Action,
    /// Why it would be refused.
    pub barred: Option<Refusal>,
}

/// A question that is answered in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Name,
    Amount(Transfer),
}

impl Screen {
    pub(super) fn new(title: impl ToString, lines: impl IntoIterator<Item = Line>) -> Self {
        let page = Page { title: title.to_string(), lines: lines.into_iter().collect() };
        Self { page, choices: Vec::new(), shortcuts: Vec::new(), prompt: None }
    }

    /// Adds a choice with a letter.
    pub(super) fn offer(
        &mut self,
        key: impl ToString,
        label: impl ToString,
        action: impl Into<Action>,
    ) -> &mut Choice {
        let (key, label, action) = (key.to_string(), label.to_string(), action.into());
        self.choices.push_mut(Choice { key, label, price: None, detail: String::new(), action, barred: None })
    }

    /// Adds a choice with the next number.
    pub(super) fn list(&mut self, label: impl ToString, action: impl Into<Action>) -> &mut Choice {
        let last = self.choices.iter().rev().find_map(Choice::number).unwrap_or(0);
        self.offer(last + 1, label, action)
    }

    /// Says so on the page if nothing has been listed.
    pub(super) fn if_empty(&mut self, text: &str) {
        if self.choices.is_empty() {
            self.page.lines.push(Line::prose(text));
        }
    }

    /// Ends the menu with the way back.
    pub(super) fn returning(mut self, key: char, action: impl Into<Action>) -> Self {
        self.offer(key, "Return", action);
        self
    }

    /// The action meant by a key, a choice's whole label, or an answer to the prompt.
    pub fn read(&self, typed: &str) -> Result<Action, Refusal> {
        let typed = typed.trim();
        // `g n` is the shortcut `gn`, but `1 2` is no number.
        let as_key =
            if typed.starts_with(char::is_alphabetic) { typed.replace(' ', "") } else { typed.to_owned() };
        let by_key = self.offered().find(|choice| choice.key.eq_ignore_ascii_case(&as_key));
        let by_label = || self.offered().find(|choice| choice.label.eq_ignore_ascii_case(typed));
        match (by_key.or_else(by_label), self.prompt) {
            (Some(choice), _) => Ok(choice.action.clone()),
            (None, Some(prompt)) => prompt.answer(typed),
            (None, None) => Err(Refusal::UnknownKey { typed: quoted(typed), keys: self.keys() }),
        }
    }

    /// The choice that backs out of this screen, if it has one. That is always the last.
    pub fn way_back(&self) -> Option<&Choice> {
        self.choices.last().filter(|choice| {
            matches!(
                choice.action,
                Action::Lobby(LobbyAction::Show(_) | LobbyAction::FinishCharacter)
                    | Action::World(WorldAction::Show(_))
            )
        })
    }

    /// Refuses an action that this screen does not offer.
    pub(super) fn permit(&self, action: &Action) -> Result<(), Refusal> {
        match self.offered().find(|choice| choice.action == *action) {
            Some(choice) => choice.barred.clone().map_or(Ok(()), Err),
            None if self.prompt.is_some_and(|prompt| prompt.is_answered_by(action)) => Ok(()),
            None => Err(Refusal::NotOffered),
        }
    }

    fn offered(&self) -> impl Iterator<Item = &Choice> {
        self.choices.iter().chain(&self.shortcuts)
    }

    /// `1 to 14, A or R`.
    fn keys(&self) -> String {
        let last = self.choices.iter().filter_map(Choice::number).max();
        let numbers = last.map(|last| if last == 1 { last.to_string() } else { format!("1 to {last}") });
        let letters = self.choices.iter().filter(|choice| choice.number().is_none());
        listed(numbers.into_iter().chain(letters.map(|choice| choice.key.to_uppercase())), "or")
    }
}

impl Choice {
    /// Its number, if it is one of a numbered list.
    pub fn number(&self) -> Option<usize> {
        self.key.parse().ok()
    }

    pub(super) fn explain(&mut self, detail: impl ToString) -> &mut Self {
        self.detail = detail.to_string();
        self
    }

    pub(super) fn bar_if(&mut self, barred: bool, refusal: Refusal) {
        self.barred = barred.then_some(refusal);
    }
}

impl Prompt {
    /// What is asked.
    pub fn question(self) -> String {
        match self {
            Self::Name => "Name".to_owned(),
            Self::Amount(transfer) => format!("Amount to {}", transfer.name().to_lowercase()),
        }
    }

    /// The action that gives `typed` as the answer.
    pub fn answer(self, typed: &str) -> Result<Action, Refusal> {
        Ok(match self {
            Self::Name => LobbyAction::Name(typed.to_owned()).into(),
            Self::Amount(transfer) => WorldAction::Transfer(transfer, typed.parse()?).into(),
        })
    }

    fn is_answered_by(self, action: &Action) -> bool {
        match action {
            Action::Lobby(LobbyAction::Name(_)) => self == Self::Name,
            Action::World(WorldAction::Transfer(transfer, _)) => self == Self::Amount(*transfer),
            _ => false,
        }
    }
}
