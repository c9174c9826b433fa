//! Opening a map with codes that no rule set has, once the user has said what they become.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::App;
use super::jobs::Job;
use crate::base::{Progress, Report, text};
use crate::editor::Document;
use crate::format::map4x::UnknownCodes;
use crate::model::{CodeMapping, Command, LoadedMap, Prompt, RulesCommand};
use crate::platform::map_file;
use crate::world::{CodeTable, Rules};

/// The offer to map the codes of the file at `path`, or else the `refusal` if more is wrong with it.
pub fn offer(
    path: &Path,
    refusal: Report,
    sets: &[Arc<Rules>],
    progress: &Progress,
) -> Result<Command, Report> {
    let Some(codes) = map_file::unknown_codes(path, sets, progress) else { return Err(refusal) };
    let name = text::quoted(&path.file_stem().unwrap_or_default().to_string_lossy());
    let text = "Load or install the rules that it was made for, or say what its codes become.";
    let prompt = Prompt::new(format!("Cannot open {name}"), text).with_report(refusal);
    Ok(prompt
        .choice("Map the codes…", RulesCommand::ReadUnknownCodes(path.to_owned(), codes))
        .or("Close")
        .into())
}

impl App {
    pub(super) fn read_unknown_codes(
        &mut self,
        path: PathBuf,
        UnknownCodes { meant, stand_in }: UnknownCodes,
    ) {
        self.jobs.loads.push(Job::start(
            &self.platform.workers,
            "Counting the codes".to_owned(),
            move |progress| {
                let loaded = map_file::load(&path, &[stand_in], progress)?;
                let mut table = CodeTable::new(loaded.document.map(), &meant);
                table.guess();
                Ok(RulesCommand::AskAboutCodes(Box::new(CodeMapping { loaded, table })).into())
            },
        ));
    }

    pub(super) fn map_codes(&mut self, table: Option<CodeTable>) {
        let Some((CodeMapping { loaded, .. }, table)) = self.model.code_mapping.take().zip(table) else {
            return;
        };
        self.jobs.loads.push(Job::start(&self.platform.workers, "Mapping the codes".to_owned(), move |_| {
            let draft = loaded.document.draft();
            let (map, source, _) = draft.parts();
            let mut document = Document::new(table.applied_to(map)?, source.cloned());
            document.mark_unsaved();
            Ok(Command::show(LoadedMap { document, ..loaded }))
        }));
    }
}
