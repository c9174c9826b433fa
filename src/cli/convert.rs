//! `map4x convert`.

use std::path::{Path, PathBuf};

use super::picture::PictureArguments;
use super::to_rules::RulesArguments;
use super::{Context, Failure, handout, output, scenario};
use crate::analysis::{DEFAULT_RADIUS, Lens};
use crate::art::Art;
use crate::base::{Problem, Progress, has_extension, text};
use crate::editor::Document;
use crate::format::table::{self, READERS, WRITERS};
use crate::format::{ExportOptions, Extras, Reader, Writer, picture, png};
use crate::generator;
use crate::model::exchange::Export;
use crate::platform::{exchange, is_same_file, map_file};
use crate::terminal::Force;

const OWN_EXTENSION: &str = "map4x";

#[derive(Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("by_radius").multiple(true))]
pub struct Arguments {
    #[arg(help = format!("The map to read: a {} file", readable()))]
    input: PathBuf,

    #[arg(help = format!("The file to write: {}. NAME.tmx comes with NAME.tileset.png", writable()))]
    output: PathBuf,

    /// The side of a tile in a .png, .html or .tmx file, from 1 to 1024 [default: one that suits the map]
    #[arg(long, value_name = "PIXELS")]
    tile_size: Option<usize>,

    /// Colour a picture by a kind of wealth, total or sites
    #[arg(long, value_name = "NAME", group = "by_radius")]
    lens: Option<String>,

    /// How far a site reaches, for --lens sites and --sites
    #[arg(long, value_name = "R", default_value_t = DEFAULT_RADIUS, requires = "by_radius")]
    radius: usize,

    #[command(flatten)]
    force: Force,

    #[command(flatten)]
    picture: PictureArguments,

    #[command(flatten)]
    handout: handout::Arguments,

    #[command(flatten)]
    scenario: scenario::Arguments,

    #[command(flatten)]
    to_rules: RulesArguments,
}

/// The command's line in the help.
pub fn about() -> String {
    format!("Turn a {} file into a {} file", readable(), writable())
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    let (input, path) = (&arguments.input, &arguments.output);
    let is_picture = picture::is_picture(input);
    let reader = if is_picture { None } else { format_of(input, table::reader_for, readable)? };
    let is_imported = is_picture || reader.is_some();
    let writer = format_of(path, table::writer_for, writable)?;
    arguments.check_options(writer)?;
    arguments.picture.check(input)?;
    let existing = arguments.force.allows(path)?;
    let with_companion = writer.filter(|writer| Export::new(writer).companion().is_some());
    if let Some(companion) = with_companion.and_then(|writer| exchange::companion_path(writer, path)) {
        arguments.force.allows(&companion)?;
    }

    let mut document = match (reader, writer) {
        _ if is_picture => arguments.picture.import(input, context)?,
        // Only a copy needs the text of the file, which is many times larger than the map.
        (None, Some(_)) => Document::unsaved(context.open_map(input)?),
        _ => open(reader, input, context)?,
    };
    arguments.to_rules.apply(&mut document, input, context)?;
    let label = format!("Writing {}", path.display());
    let Some(writer) = writer else {
        // A copy of a .map4x file stays byte for byte.
        let draft = if is_imported || arguments.to_rules.is_given() {
            document.draft().naming_rules(context.installed())
        } else {
            document.draft()
        };
        let save = |progress: &Progress| map_file::save(path, &draft, existing, progress);
        return Ok(output::with_progress(&label, save)?);
    };
    let map = document.map();
    let lens = arguments.lens.as_ref().map(|name| Lens::from_name(name, map.rules())).transpose()?;
    let options = ExportOptions {
        tile_size: arguments.tile_size,
        lens,
        radius: arguments.radius,
        extras: arguments.handout.extras()?,
        scenario: writer.is_scenario.then(|| arguments.scenario.options(map)),
    };
    let (art, faults) = Art::new(&context.config, map.rules());
    if writer.uses_art {
        faults.or(())?;
    }
    if is_imported {
        warn_if_replacing(input, path);
    }
    let left_out = output::with_progress(&label, |progress| {
        exchange::export(path, Export { writer, options }, map, &art, &context.config, existing, progress)
    })?;
    output::report(&left_out);
    Ok(())
}

impl Arguments {
    fn check_options(&self, writer: Option<&Writer>) -> Result<(), Failure> {
        let only_for = |flag: &str, given: bool, takes_it: fn(&Writer) -> bool| {
            if !given || writer.is_some_and(takes_it) {
                return Ok(());
            }
            let formats =
                listed(WRITERS.iter().filter(|writer| takes_it(writer)).map(|writer| writer.extension));
            Err(Failure::Usage(format!("{flag} is only for writing a {formats} file")))
        };
        only_for("--lens", self.lens.is_some(), |writer| writer.uses_lens)?;
        only_for("an option for handouts", self.handout.extras()? != Extras::default(), |writer| {
            writer.uses_lens
        })?;
        only_for("an option for Freeciv", self.scenario.is_given(), |writer| writer.is_scenario)?;
        only_for("--tile-size", self.tile_size.is_some(), |writer| writer.uses_art)?;
        self.tile_size.map_or(Ok(()), png::check_tile_size).map_err(Failure::refused)
    }
}

/// Another program's file holds much that a map has no place for, and would lose it.
fn warn_if_replacing(input: &Path, path: &Path) {
    if is_same_file(input, path) {
        let message = "is written afresh from its tiles, rules, starts and labels. All else in it is dropped, \
                       such as its own layers, tilesets, objects and custom properties";
        output::report(&Problem::warning(message).in_file(path.display()).into());
    }
}

fn open(reader: Option<&Reader>, path: &Path, context: &Context) -> Result<Document, Failure> {
    let opened = output::with_progress(&format!("Reading {}", path.display()), |progress| match reader {
        Some(reader) => exchange::import(reader, path, context.candidates(), progress),
        None => map_file::open(path, context.candidates(), progress),
    })?;
    output::report(&opened.warnings);
    if reader.is_some_and(|reader| reader.often_lacks_resources)
        && generator::lacks_resources(opened.document.map(), &context.config)
    {
        output::note("This map has no resources. To deal them: map4x edit INPUT OUTPUT --dress resources");
    }
    Ok(opened.document)
}

/// What `find` gives for `path`, or `None` for a `.map4x` file.
fn format_of<T>(
    path: &Path,
    find: fn(&Path) -> Option<T>,
    expected: fn() -> String,
) -> Result<Option<T>, Problem> {
    let format = find(path);
    if format.is_some() || has_extension(path, OWN_EXTENSION) {
        return Ok(format);
    }
    let found = match path.extension() {
        Some(extension) => format!("the extension {}", text::quoted(&format!(".{}", extension.display()))),
        None => "no extension".to_owned(),
    };
    Err(Problem::error(format!("found {found}; expected {}", expected())).in_file(path.display()))
}

fn readable() -> String {
    let others = READERS.iter().flat_map(|reader| reader.extensions).chain(picture::EXTENSIONS);
    listed([OWN_EXTENSION].into_iter().chain(others.copied()))
}

fn writable() -> String {
    let mut writers = Vec::from_iter(WRITERS);
    // Maps and tables come before pictures.
    writers.sort_by_key(|writer| writer.uses_lens);
    listed([OWN_EXTENSION].into_iter().chain(writers.iter().map(|writer| writer.extension)))
}

fn listed(extensions: impl Iterator<Item = &'static str>) -> String {
    text::listed(extensions.map(|extension| format!(".{extension}")), "or")
}
