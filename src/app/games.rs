//! Starting, playing and leaving games.

use super::App;
use crate::games::empire::EmpireCommand;
use crate::games::{Game, GameKind, Host};
use crate::model::game::{Exit, GameCommand};
use crate::model::{Command, Prompt};

impl App {
    pub(super) fn handle_game(&mut self, command: GameCommand) {
        match command {
            GameCommand::Start(index, launch) => {
                let kind = GameKind::ALL[index];
                match self.with_host(|_, host| kind.start(*launch, host)) {
                    Ok(game) => self.game = Some(game),
                    Err(report) => {
                        self.handle(Prompt::problems(format!("{} cannot start", kind.offer().title), report));
                    }
                }
            }
            GameCommand::Watch(setup) => {
                self.handle(GameCommand::Start(GameKind::Empire as usize, Box::default()));
                self.handle(EmpireCommand::Watch(setup));
            }
            GameCommand::Play(command) => self.with_host(|game, host| {
                if let Some(game) = game {
                    game.handle(command, host);
                }
            }),
            GameCommand::AskToLeave(exit) => self.ask_to_leave(exit),
            GameCommand::Leave(exit) => self.leave(exit),
            GameCommand::Abandon(exit) => {
                self.game = None;
                if exit == Exit::FromApp {
                    self.handle(Command::quit());
                }
            }
        }
    }

    fn ask_to_leave(&mut self, exit: Exit) {
        let Some(warning) = self.game.as_ref().and_then(Game::parting_warning) else {
            return self.leave(exit);
        };
        let (title, agree) =
            if exit == Exit::ToMap { ("Leave the game?", "Leave") } else { ("Exit map4x?", "Exit") };
        self.handle(Prompt::new(title, warning).choice(agree, GameCommand::Leave(exit)).or("Keep playing"));
    }

    fn leave(&mut self, exit: Exit) {
        match self.game.as_mut().map_or(Ok(()), Game::leave) {
            Ok(()) => self.handle(GameCommand::Abandon(exit)),
            Err(report) => self.handle(
                Prompt::new("The game was not saved", "Leaving now loses what happened since the last save.")
                    .with_report(report)
                    .choice("Try again", GameCommand::Leave(exit))
                    .choice("Leave anyway", GameCommand::Abandon(exit))
                    .or("Keep playing"),
            ),
        }
    }

    pub(super) fn with_host<T>(&mut self, act: impl FnOnce(Option<&mut Game>, &mut Host<'_>) -> T) -> T {
        let mut host = Host {
            folders: &self.platform.folders,
            config: &self.model.config,
            settings: &self.model.settings,
            rules: self.model.rules(),
            workers: &self.platform.workers,
            commands: Vec::new(),
        };
        let outcome = act(self.game.as_mut(), &mut host);
        for command in host.commands {
            self.handle(command);
        }
        outcome
    }
}
