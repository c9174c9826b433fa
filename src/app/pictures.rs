//! Reading pictures, and making maps of them.

use std::path::PathBuf;
use std::sync::Arc;

use super::App;
use super::jobs::Job;
use crate::base::Report;
use crate::editor::Document;
use crate::format::picture::{self, PictureOptions};
use crate::generator;
use crate::model::picture::{LoadedPicture, PictureCommand, PictureUse};
use crate::model::{Command, LoadedMap, Origin, PathRequest, Prompt, TabCommand, Wanted};
use crate::platform::exchange;
use crate::world::{Map, Rules, Tile};

impl App {
    pub(super) fn handle_picture(&mut self, command: PictureCommand) {
        match command {
            PictureCommand::Choose(purpose) => {
                let read = move |path| PictureCommand::Read(path, purpose);
                self.handle(PathRequest::new("Choose a picture", Wanted::File(picture::EXTENSIONS), read));
            }
            PictureCommand::Read(path, purpose) => {
                self.read_picture(self.platform.folders.working.join(path), purpose);
            }
            PictureCommand::Offer(picture) => self.model.picture = picture,
            PictureCommand::Import(options, rules) => self.import_picture(options, rules),
            PictureCommand::TraceOnNewMap(options, rules) => {
                if let Err(report) = self.trace_on_new_map(options, rules) {
                    self.handle(Prompt::problems("No map can be made", report));
                }
            }
            PictureCommand::Trace(id, picture) => self.trace(id, picture),
            PictureCommand::Place(id, placing) => {
                self.with_map(id, |_, cx| {
                    cx.open.tracing.iter_mut().for_each(|picture| picture.placing = placing);
                });
            }
        }
    }

    fn read_picture(&mut self, path: PathBuf, purpose: PictureUse) {
        let title = Origin::File(path.clone()).title();
        let (label, failure) = (format!("Reading {title}"), format!("The picture {title} cannot be read"));
        self.jobs.loads.push(Job::fallible(&self.platform.workers, label, failure, move |progress| {
            let picture = Some(LoadedPicture::new(path.clone(), exchange::read_picture(&path)?));
            progress.report(1, 1)?;
            Ok(match purpose {
                PictureUse::Import => PictureCommand::Offer(picture).into(),
                PictureUse::Trace(id) => PictureCommand::Trace(id, picture).into(),
            })
        }));
    }

    fn import_picture(&mut self, options: PictureOptions, rules: Arc<Rules>) {
        let Some(LoadedPicture { title, bitmap, .. }) = self.model.picture.take() else { return };
        let config = self.model.config.clone();
        let (label, failure) = (format!("Importing {title}"), format!("{title} cannot be imported"));
        self.jobs.loads.push(Job::fallible(&self.platform.workers, label, failure, move |progress| {
            let map = picture::to_map(&bitmap, &options, &rules, &config, progress)?;
            Ok(Command::show(LoadedMap::new(title, Document::unsaved(map))))
        }));
    }

    fn trace_on_new_map(&mut self, options: PictureOptions, rules: Arc<Rules>) -> Result<(), Report> {
        let sea = Tile::new(generator::open_sea(&rules, &self.model.config)?.unwrap_or_default());
        let Some(picture) = self.model.picture.take() else { return Ok(()) };
        let map = Map::filled(rules, options.size, sea).with_tiling(options.tiling);
        // Not modified: a blank map holds no work to ask about.
        let blank = LoadedMap::new(&picture.title, Document::new(map, None));
        self.handle(TabCommand::New(Box::new(blank)));
        if let Some(id) = self.model.open().map(|open| open.id) {
            self.handle(PictureCommand::Trace(id, Some(picture)));
        }
        Ok(())
    }
}
