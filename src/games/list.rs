//! Turns the list of games into closed enums, so that a new game is named in one place.

/// Defines `PlayArguments`, and with a window `GameKind` and `Game`. Their methods only pass a call on to the right game.
macro_rules! games {
    ($($(#[$help:meta])* $name:ident($screen:ty, $arguments:ty),)*) => {
        use console::GameArguments;

        // The subcommands of `map4x play`. A doc comment here would replace that command's help.
        #[derive(Debug, clap::Subcommand)]
        pub enum PlayArguments {
            $($(#[$help])* $name($arguments),)*
        }

        impl PlayArguments {
            /// What followed its name.
            pub fn arguments(&self) -> &dyn GameArguments {
                match self { $(Self::$name(arguments) => arguments,)* }
            }
        }

        #[cfg(feature = "window")]
        list::in_the_window! { $($name($screen),)* }
    };
}

#[cfg(feature = "window")]
macro_rules! in_the_window {
    ($($name:ident($screen:ty),)*) => {
        use std::time::Duration;

        use eframe::egui::Ui;

        use crate::base::Report;
        use crate::model::game::{GameOffer, Launch, PlayCommand};
        use crate::view::{GameScreen, ViewContext};
        use running::Running;
        use session::Session as _;

        /// One of the games.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum GameKind {
            $($name,)*
        }

        impl GameKind {
            /// The games, in the order of [`Game::OFFERS`].
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            /// How the menus offer it.
            pub fn offer(self) -> &'static GameOffer {
                &Game::OFFERS[self as usize]
            }

            /// Starts it as the menus do.
            pub fn start(self, launch: Launch, host: &mut Host<'_>) -> Result<Game, Report> {
                match self {
                    $(Self::$name => Running::start(launch, Default::default(), host).map(Game::$name),)*
                }
            }
        }

        /// A game being played in the window. [`Session`](session::Session) describes most of its methods.
        pub enum Game {
            $($name(Box<Running<$screen>>),)*
        }

        impl Game {
            /// The games as the menus offer them.
            pub const OFFERS: &[GameOffer] = &[$(Running::<$screen>::OFFER,)*];

            pub fn kind(&self) -> GameKind {
                match self { $(Self::$name(_) => GameKind::$name,)* }
            }

            pub fn handle(&mut self, command: Box<dyn PlayCommand>, host: &mut Host<'_>) {
                match self { $(Self::$name(game) => game.handle(command, host),)* }
            }

            pub fn update(&mut self, now: Duration, host: &mut Host<'_>) -> Option<Duration> {
                match self { $(Self::$name(game) => game.session.update(now, host),)* }
            }

            pub fn parting_warning(&self) -> Option<&'static str> {
                match self { $(Self::$name(game) => game.session.parting_warning(),)* }
            }

            pub fn leave(&mut self) -> Result<(), Report> {
                match self { $(Self::$name(game) => game.session.leave(),)* }
            }
        }

        impl GameScreen for Game {
            fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) -> bool {
                match self { $(Self::$name(game) => game.show(ui, cx),)* }
            }
        }

        impl PlayArguments {
            /// The game that was named.
            pub fn kind(&self) -> GameKind {
                match self { $(Self::$name(_) => GameKind::$name,)* }
            }

            /// Starts the game in the window, with the options that the arguments convert into.
            pub fn start(self, launch: Launch, host: &mut Host<'_>) -> Result<Game, Report> {
                match self {
                    $(Self::$name(arguments) => Running::start(launch, arguments.into(), host).map(Game::$name),)*
                }
            }
        }
    };
}

pub(super) use games;
#[cfg(feature = "window")]
pub(super) use in_the_window;
