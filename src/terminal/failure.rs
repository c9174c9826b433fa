use std::io;
use std::process::ExitCode;

use super::output;
use crate::base::{Cancelled, Problem, Report};
use crate::world::Unplayable;

/// Why a command stops early.
#[derive(Debug)]
pub enum Failure {
    /// Bad input or a failed operation: exit status 1. An empty report has been printed already.
    Refused(Report),
    /// Arguments that do not go together: exit status 2.
    Usage(String),
    /// Whoever read the output has gone, as `head` does. That is no fault.
    ClosedPipe,
}

impl Failure {
    /// A refusal with one message.
    pub fn refused(message: impl ToString) -> Self {
        Problem::error(message).into()
    }

    /// Prints the failure and gives its exit status.
    pub fn announce(self) -> ExitCode {
        match self {
            Self::Refused(report) => {
                output::report(&report);
                #[cfg(feature = "window")]
                crate::platform::alert_if_no_console(&report.to_string());
                ExitCode::FAILURE
            }
            Self::Usage(message) => {
                output::report(&Problem::error(&message).into());
                #[cfg(feature = "window")]
                crate::platform::alert_if_no_console(&message);
                ExitCode::from(2)
            }
            Self::ClosedPipe => ExitCode::SUCCESS,
        }
    }
}

impl From<Report> for Failure {
    fn from(report: Report) -> Self {
        Self::Refused(report)
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem.into())
    }
}

impl From<Unplayable> for Failure {
    fn from(reason: Unplayable) -> Self {
        Self::refused(reason)
    }
}

impl From<Cancelled> for Failure {
    fn from(cancelled: Cancelled) -> Self {
        Self::refused(cancelled)
    }
}

/// An error on standard input or output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::ClosedPipe } else { Self::refused(error) }
    }
}
