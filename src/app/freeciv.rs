//! Handing a map to Freeciv's server.

use std::path::PathBuf;
use std::sync::Arc;

use super::App;
use crate::base::stored_path::StoredPath;
use crate::model::editing::EditCommand;
use crate::model::exchange::{ExchangeCommand, ServerWork};
use crate::model::starts::StartsCommand;
use crate::model::{MapId, PathRequest, Prompt, Wanted};
use crate::platform::freeciv::{Server, ServerJudge};

impl App {
    /// Starts `work` on the server that the user chose, or else the installed one.
    pub(super) fn use_server(&mut self, id: MapId, work: ServerWork) {
        let chosen = self.model.settings.freeciv_server.as_ref().and_then(|path| Server::find(Some(&path.0)));
        let Some(server) = chosen.or_else(|| Server::find(None)) else {
            let text = "Real games need the program freeciv-server, of Freeciv 3. Install Freeciv and try again, or show where it is.";
            let prompt = Prompt::new("Freeciv's server was not found", text);
            return self.handle(
                prompt
                    .choice("Choose the server…", ExchangeCommand::ChooseServer(Some((id, work))))
                    .or("Cancel"),
            );
        };
        let Some(open) = self.model.tabs.get(id) else { return };
        match (ServerJudge::new(server, &self.model.config).map(Arc::new), work) {
            (Err(faults), _) => self.handle(Prompt::problems("Freeciv cannot play", faults)),
            (Ok(judge), ServerWork::Judge) => self.handle(id.command(StartsCommand::JudgeBy(judge))),
            (Ok(judge), ServerWork::Balance) => {
                let usual = open.starts.balancing(open.map(), false, &self.model.config);
                self.handle(id.command(EditCommand::Balance(usual.judged_by(judge))));
            }
        }
    }

    pub(super) fn choose_server(&mut self, then: Option<(MapId, ServerWork)>) {
        let chosen = move |path| ExchangeCommand::SetServer(path, then);
        self.handle(PathRequest::new("Choose freeciv-server", Wanted::File(&[]), chosen));
    }

    pub(super) fn set_server(&mut self, path: PathBuf, then: Option<(MapId, ServerWork)>) {
        self.model.status = format!("Real games will be played by {}.", path.display());
        self.model.settings.freeciv_server = Some(StoredPath(path));
        if let Some((id, work)) = then {
            self.use_server(id, work);
        }
    }
}
