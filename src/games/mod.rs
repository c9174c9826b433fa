//! The games, a folder each. None imports another, and a [`Site`](crate::world::Site) is all they see of a map.
//!
//! | In a game's folder | Holds |
//! |---|---|
//! | `rules` | The game itself. It is pure, so any part of the app may use it |
//! | `storage` | What it keeps between runs |
//! | `session` | Its controller, which implements [`Session`](session::Session) |
//! | `screen` | Its view, which implements [`Screen`](screen::Screen) |
//! | `console` | Its arguments and its play in a terminal, which implement [`GameArguments`] |

pub mod adventure;
pub mod dungeon;
pub mod empire;
pub mod rpg;
pub mod towers;

mod console;
#[cfg(feature = "window")]
mod keys;
mod list;
#[cfg(feature = "window")]
mod running;
mod save_slot;
#[cfg(feature = "window")]
mod screen;
mod session;

pub use console::Common;
pub use session::Host;

// In the order of the menus. Each comment is the game's line in `map4x play --help`.
list::games! {
    /// Explore, expand and conquer on a whole map (window only)
    Empire(empire::EmpireScreen, empire::Arguments),
    /// Defend a route with towers (window only)
    Towers(towers::TowersScreen, towers::Arguments),
    /// Hunt Otyughs with crooked arrows
    Dungeon(dungeon::DungeonScreen, dungeon::Arguments),
    /// Play a text adventure
    Adventure(adventure::AdventureScreen, adventure::Arguments),
    /// Play the role-playing game
    Rpg(rpg::RpgScreen, rpg::Arguments),
}
