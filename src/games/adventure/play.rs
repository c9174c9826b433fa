use std::collections::VecDeque;
use std::sync::Arc;

use super::rules::{AdventureConfig, Command, Entry, ExploredMap, Game, Paragraph, Refusal, Saved, Tone};
use super::storage::{AdventureLibrary, Autosave, Opened};
use super::voice::Voice;
use crate::base::{Problem, Report, text};
use crate::games::save_slot::SaveSlot;

/// How many moves UNDO can take back.
const MOST_UNDONE: usize = 200;

const UNSAVED: &str = "What you have done since you last saved will be lost.";

/// One adventure being played. The window and the console both pass their commands to it.
pub struct Play {
    pub opened: Opened,
    pub game: Game,
    pub explored: ExploredMap,
    library: AdventureLibrary,
    config: AdventureConfig,
    /// The game that SAVE keeps, and whether there was one when last looked for.
    slot: SaveSlot<Saved>,
    is_saved: bool,
    autosave: Autosave,
    /// Other adventures of the same place on a map, whose games can be resumed from this one.
    namesakes: Vec<Entry>,
    /// The game as it was last started, saved or restored.
    kept: Game,
    /// The game before each move, the latest last. A whole round against a troll is one move.
    earlier: VecDeque<Game>,
}

impl Play {
    /// Starts `opened` afresh, and gives its opening words.
    pub fn start(
        library: &AdventureLibrary,
        config: &AdventureConfig,
        opened: Opened,
        seed: u64,
    ) -> (Self, Vec<Paragraph>) {
        let (game, events) = Game::start(Arc::clone(&opened.setup), seed);
        let mut opening = opened.setup.narrate(&events);
        let mut slot = library.save_of(&opened.source);
        let play = Self {
            explored: game.explored_map(),
            library: library.clone(),
            config: config.clone(),
            is_saved: matches!(slot.load(), Ok(Some(_))),
            slot,
            autosave: library.autosave_of(&opened.source),
            namesakes: library.namesakes(&opened.source),
            kept: game.clone(),
            earlier: VecDeque::new(),
            opened,
            game,
        };
        opening.extend(play.reminders().map(aside));
        (play, opening)
    }

    /// Takes up the unfinished game in place of the `opening`, if there is one. Says whether it did.
    pub fn take_up_unfinished(&mut self, opening: &mut Vec<Paragraph>, voice: &mut Voice) -> bool {
        if !self.autosave.has_other_game() {
            return false;
        }
        match self.obey(Command::Continue, voice) {
            Ok(reply) => {
                *opening = reply;
                opening.push(aside("RESTART begins again, and HELP lists the commands."));
            }
            Err(report) => opening.push(Paragraph::from(&report)),
        }
        !self.autosave.has_other_game()
    }

    fn reminders(&self) -> impl Iterator<Item = String> {
        let elsewhere = "at this place, on other tiles or in another telling.";
        let saved = if self.is_saved {
            Some("You have a saved game of this adventure. Type RESTORE to resume it.".to_owned())
        } else {
            self.has_save().then(|| format!("You saved a game {elsewhere} RESTORE resumes it as it was."))
        };
        let left = self.namesakes.iter().any(|entry| entry.left_at.is_some());
        let left = left.then(|| format!("You left a game {elsewhere} CONTINUE takes it up as it was."));
        self.autosave.reminder().or(left).into_iter().chain(saved)
    }

    /// Whether there is a saved game to restore.
    pub fn has_save(&self) -> bool {
        self.is_saved || self.namesakes.iter().any(|entry| entry.saved_at.is_some())
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// What leaving would lose, which is nothing while the game is kept automatically.
    pub fn parting_warning(&self) -> Option<&'static str> {
        (self.is_unsaved() && !self.autosave.is_working()).then_some(UNSAVED)
    }

    /// What `command` would lose, if the player should be asked first.
    pub fn warning_before(&self, command: &Command) -> Option<&'static str> {
        match command {
            Command::Restart if self.autosave.has_other_game() => {
                Some("The game that was left unfinished will be lost.")
            }
            Command::Restart => self.is_unsaved().then_some(UNSAVED),
            Command::Restore => (self.has_save() && self.is_unsaved()).then_some(UNSAVED),
            Command::Continue | Command::Quit => self.parting_warning(),
            Command::Act(_) | Command::Undo | Command::Save | Command::Sound(_) => None,
        }
    }

    fn is_unsaved(&self) -> bool {
        !self.game.is_over() && self.game != self.kept
    }

    /// Does what `command` asks, and gives the reply. Quitting is left to the caller.
    pub fn obey(&mut self, command: Command, voice: &mut Voice) -> Result<Vec<Paragraph>, Report> {
        let before = self.game.clone();
        let mut reply = match &command {
            Command::Act(action) => self.game.told(action.clone()),
            Command::Sound(on) => voice.switch(*on),
            Command::Quit => Vec::new(),
            Command::Undo => self.undo(),
            Command::Save => self.save()?,
            Command::Restore => self.restore()?,
            Command::Continue => self.take_up()?,
            Command::Restart => self.restart(),
        };
        if self.game == before && command != Command::Restart {
            return Ok(reply);
        }
        let is_same_adventure = Arc::ptr_eq(before.setup(), self.game.setup());
        if command != Command::Undo && is_same_adventure && before.round().is_none() && !before.is_over() {
            if self.earlier.len() == MOST_UNDONE {
                self.earlier.pop_front();
            }
            self.earlier.push_back(before);
        }
        self.explored = self.game.explored_map();
        let is_unfinished = !self.game.is_over() && command != Command::Restart;
        reply.extend(
            self.autosave.keep(&self.game, is_unfinished).map(|why| Paragraph::new(Tone::Refusal, why)),
        );
        if self.game.is_over() {
            let restore = if self.has_save() { " RESTORE resumes your saved game," } else { "" };
            reply.push(aside(format!(
                "UNDO takes back the last move,{restore} RESTART begins again, and QUIT leaves."
            )));
        }
        Ok(reply)
    }

    fn undo(&mut self) -> Vec<Paragraph> {
        let Some(earlier) = self.earlier.pop_back() else { return vec![Refusal::NothingToUndo.into()] };
        self.game = earlier;
        [aside("Undone.")].into_iter().chain(self.opened.setup.narrate(&self.game.look())).collect()
    }

    fn restart(&mut self) -> Vec<Paragraph> {
        let opening = self.opened.setup.narrate(&self.game.restart());
        self.kept = self.game.clone();
        self.autosave.take_over();
        opening
    }

    fn save(&mut self) -> Result<Vec<Paragraph>, Report> {
        let saved = self.game.save(self.opened.source.clone()).map_err(Problem::error)?;
        if self.slot.is_taken()
            && let Some(newer) = self.load()?
        {
            return Err(Problem::error(format!(
                "Not saved: another copy of map4x has saved this adventure, at {}. RESTORE resumes that game, and a \
                 second SAVE replaces it.",
                text::quoted(&newer.place)
            ))
            .into());
        }
        self.slot.keep(&saved)?;
        (self.kept, self.is_saved) = (self.game.clone(), true);
        Ok(vec![aside("Saved. RESTORE brings you back here.")])
    }

    fn load(&mut self) -> Result<Option<Saved>, Report> {
        self.slot.load().inspect(|saved| self.is_saved = saved.is_some())
    }

    fn restore(&mut self) -> Result<Vec<Paragraph>, Report> {
        if self.load()?.is_none() {
            self.switch_to_namesake(|entry| entry.saved_at.is_some())?;
        }
        match self.load()? {
            Some(saved) => self.resume(&saved).inspect(|_| self.kept = self.game.clone()),
            None if self.autosave.has_other_game() => self.take_up(),
            None => Err(Problem::error("There is no saved game of this adventure.").into()),
        }
    }

    fn take_up(&mut self) -> Result<Vec<Paragraph>, Report> {
        if !self.autosave.has_other_game() {
            self.switch_to_namesake(|entry| entry.left_at.is_some())?;
        }
        let saved = self.autosave.load()?.ok_or_else(|| Problem::error("There is no game to continue."))?;
        self.resume(&saved).inspect(|_| self.autosave.take_over())
    }

    fn resume(&mut self, saved: &Saved) -> Result<Vec<Paragraph>, Report> {
        let (game, events) = Game::resume(Arc::clone(&self.opened.setup), saved)?;
        self.game = game;
        Ok(self.opened.setup.narrate(&events))
    }

    /// Opens the latest namesake that is `wanted` in place of this adventure, if there is one.
    fn switch_to_namesake(&mut self, wanted: impl Fn(&Entry) -> bool) -> Result<(), Report> {
        if let Some(entry) = self.namesakes.iter().find(|entry| wanted(entry)) {
            let opened = self.library.open(entry.source.clone(), &self.config)?;
            // The seed is of no account, since a saved game brings its own chance.
            *self = Self::start(&self.library, &self.config, opened, 0).0;
        }
        Ok(())
    }
}

fn aside(text: impl Into<String>) -> Paragraph {
    Paragraph::new(Tone::Aside, text)
}
