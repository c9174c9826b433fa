//! `map4x edit`.

use std::path::PathBuf;

use clap::ArgGroup;

use super::context::Context;
use super::find::{QUERY_HELP, parse_query};
use crate::base::text::{self, counted, grouped, quoted};
use crate::base::{Chance, Problem, Progress};
use crate::editor::{
    Anchor, Bulk, Change, Document, Edit, Flooding, Part, Properties, Share, Shift, changed_tiles,
    stranded_starts,
};
use crate::generator::{self, Dressing, Layers, Symmetry};
use crate::grid::{Mask, Shape, Transform, Wrap};
use crate::platform::map_file;
use crate::terminal::{Failure, Force, output};
use crate::world::{Map, Resource, Rules, Terrain};

/// The flags that change tiles, which go together.
const CHANGES: [&str; 3] = ["terrain", "add", "remove"];

/// The flags that say which tiles change.
const CHOICES: [&str; 3] = ["query", "share", "seed"];

#[derive(Debug, clap::Args)]
#[command(allow_negative_numbers = true, after_help = QUERY_HELP)]
#[command(group = ArgGroup::new("job").required(true).multiple(true))]
#[command(group = ArgGroup::new("whole").conflicts_with_all(CHANGES).conflicts_with_all(CHOICES))]
#[command(group = ArgGroup::new("tiling").multiple(true).conflicts_with_all(CHANGES).conflicts_with("share"))]
pub struct Arguments {
    /// The map
    input: PathBuf,

    /// The .map4x file to write, which keeps the map's comments; with --force it may be the same file
    output: PathBuf,

    /// Change only the tiles that match [default: all]
    #[arg(long = "where", value_name = "QUERY")]
    query: Option<String>,

    /// Change only this share of them, chosen by the seed [default: 100]
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    share: Option<f64>,

    /// Any 64-bit number; the same seed gives the same map [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<i128>,

    /// Give the tiles this terrain
    #[arg(long, value_name = "CODE", group = "job")]
    terrain: Option<String>,

    /// Add this resource; may be repeated
    #[arg(long, value_name = "CODE", group = "job", value_delimiter = ',')]
    add: Vec<String>,

    /// Remove this resource; may be repeated
    #[arg(long, value_name = "CODE", group = "job", value_delimiter = ',')]
    remove: Vec<String>,

    /// Turn the map clockwise
    #[arg(long, value_name = "DEGREES", groups = ["job", "whole"])]
    turn: Option<Turn>,

    /// Flip the map
    #[arg(long, value_name = "SIDES", groups = ["job", "whole"])]
    flip: Option<Flip>,

    /// Copy one half or quarter over its twins
    #[arg(long, value_name = "KIND", groups = ["job", "whole"])]
    symmetry: Option<Symmetry>,

    /// The half or quarter that --symmetry copies [default: the left, top or top left]
    #[arg(long, value_name = "PART", requires = "symmetry")]
    keep: Option<Part>,

    /// Move tiles and markers down and right; what leaves a wrapping edge comes back at the other
    #[arg(long, value_name = "ROWS,COLUMNS", groups = ["job", "whole"], value_parser = shift, allow_hyphen_values = true)]
    shift: Option<Shift>,

    /// Shift the land to the middle
    #[arg(long, alias = "center", groups = ["job", "whole"])]
    centre: bool,

    /// Redraw the map on this grid, so that it looks the same
    #[arg(long, value_name = "SHAPE", groups = ["job", "tiling"], conflicts_with = "whole")]
    grid: Option<Shape>,

    /// Choose the edges that meet: x is east and west, y is south and north
    #[arg(long, value_name = "EDGES", groups = ["job", "tiling"], conflicts_with = "whole")]
    wrap: Option<Wrap>,

    /// Run the generator over the tiles
    #[arg(long, value_name = "WHAT", group = "job", conflicts_with_all = CHANGES, conflicts_with_all = ["whole", "share"])]
    dress: Option<Layers>,

    #[command(flatten)]
    force: Force,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Turn {
    #[value(name = "90")]
    Quarter,
    #[value(name = "180")]
    Half,
    #[value(name = "270", alias = "-90")]
    ThreeQuarters,
}

impl From<Turn> for Transform {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Quarter => Self::Clockwise,
            Turn::Half => Self::HalfTurn,
            Turn::ThreeQuarters => Self::Anticlockwise,
        }
    }
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Flip {
    LeftRight,
    TopBottom,
}

impl From<Flip> for Transform {
    fn from(flip: Flip) -> Self {
        match flip {
            Flip::LeftRight => Self::LeftRight,
            Flip::TopBottom => Self::TopBottom,
        }
    }
}

fn shift(text: &str) -> Result<Shift, &'static str> {
    let number = |text: &str| text.trim().parse().ok();
    let numbers = text.split_once(',').and_then(|(rows, columns)| number(rows).zip(number(columns)));
    numbers
        .map(|(rows, columns)| Shift { rows, columns })
        .ok_or("expected rows and columns, such as 0,12 or -3,0")
}

fn percent(text: &str) -> Result<f64, &'static str> {
    let number = text.trim().trim_end_matches('%').trim_end().parse().ok();
    number.filter(|number: &f64| number.is_finite()).ok_or("expected a number, such as 50 or 2.5")
}

impl Arguments {
    fn seed(&self) -> Result<u64, Problem> {
        self.seed.map_or_else(|| Ok(Chance::fresh_seed()), Chance::seed)
    }

    fn regridding(&self, map: &Map) -> Option<Edit> {
        let Properties { about, shape, wrap } = Properties::of(map);
        let (shape, wrap) = (self.grid.unwrap_or(shape), self.wrap.unwrap_or(wrap));
        (self.grid.is_some() || self.wrap.is_some()).then_some(Edit::Properties(Properties {
            about,
            shape,
            wrap,
        }))
    }

    fn edit(&self, map: &Map, share: Share) -> Result<Edit, Failure> {
        if let Some(transform) = self.turn.map(Transform::from).or(self.flip.map(Transform::from)) {
            return Ok(Edit::Transform(transform));
        }
        if let Some(shift) = self.shift.or_else(|| self.centre.then(|| Shift::centring_land(map))) {
            return Ok(Edit::Shift(shift));
        }
        if let Some(edit) = self.regridding(map) {
            let idle = self.query.is_some() || self.seed.is_some();
            let usage = || {
                Failure::Usage("with --grid or --wrap, --where and --seed are only for --dress".to_owned())
            };
            return if idle { Err(usage()) } else { Ok(edit) };
        }
        if let Some(symmetry) = self.symmetry {
            return Ok(Edit::Symmetrise(symmetry, self.keep.unwrap_or(Part::choices(symmetry)[0])));
        }
        let query = self.query.as_ref().map(|text| parse_query(text, map.rules())).transpose()?;
        Ok(Edit::Bulk(Bulk { query, selection: None, share, change: self.change(map.rules())? }))
    }

    fn change(&self, rules: &Rules) -> Result<Change, Failure> {
        let terrain = |code: &String| {
            let found = rules.find_terrain(&code.trim().to_lowercase());
            found.ok_or_else(|| unknown("terrain", code, rules.terrains().iter().map(Terrain::code), rules))
        };
        let resource = |code: &String| {
            let found = rules.find_resource(&code.trim().to_lowercase());
            found
                .ok_or_else(|| unknown("resource", code, rules.resources().iter().map(Resource::code), rules))
        };
        let bits = |codes: &[String]| {
            codes.iter().try_fold(0, |bits, code| resource(code).map(|id| bits | 1 << id.0))
        };
        let change = Change {
            terrain: self.terrain.as_ref().map(terrain).transpose()?,
            added: bits(&self.add)?,
            removed: bits(&self.remove)?,
        };
        match rules.resource_ids().find(|id| (change.added & change.removed) >> id.0 & 1 == 1) {
            Some(id) => Err(Failure::Usage(format!(
                "{} is both added and removed",
                quoted(rules.resource(id).code())
            ))),
            None => Ok(change),
        }
    }
}

fn unknown<'a>(
    kind: &str,
    code: &str,
    known: impl Iterator<Item = &'a str> + Clone,
    rules: &Rules,
) -> Failure {
    let help = match text::suggestion(code, known.clone()) {
        none if none.is_empty() && known.clone().count() > 0 => {
            format!("; there are {}", text::listed(known, "and"))
        }
        suggestion => suggestion,
    };
    Failure::refused(format!("the rules {} have no {kind} {}{help}", quoted(rules.name()), quoted(code)))
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    let (share, path) = (Share::new(arguments.share.unwrap_or(100.0), arguments.seed()?)?, &arguments.output);
    map_file::check_new_name(path)?;
    let existing = arguments.force.allows(path)?;
    let mut document = context.open_document(&arguments.input)?;
    let before = document.map().clone();
    let (summary, flooding) = match arguments.dress {
        Some(layers) => (dress(&mut document, Dressing::new(layers, share.seed), arguments, context)?, None),
        None => {
            let edit = arguments.edit(&before, share)?;
            if let count @ 1.. = document.markers_dropped_by(&edit) {
                let markers = if count == 1 {
                    "a start or label".to_owned()
                } else {
                    format!("{count} starts or labels")
                };
                return Err(Failure::refused(format!(
                    "that shift would push {markers} off the map; shift it less, or make it wrap first with --wrap"
                )));
            }
            if edit.framing(&before).is_some_and(|framing| framing.kept() == 0) {
                return Err(Failure::refused(format!(
                    "that shift would push every tile off the map of {}",
                    before.size()
                )));
            }
            let comments = document.comments_dropped_by(&edit);
            output::with_progress("Editing", |progress| document.make(&edit, progress))?;
            let flooding =
                edit.terrain().and_then(|_| Flooding::between(&before, document.map(), &context.config));
            (summary(&edit, &before, document.map(), comments)?, flooding)
        }
    };
    let draft = document.draft().naming_rules(context.installed());
    output::with_progress("Writing", |progress| map_file::save(path, &draft, existing, progress))?;

    output::results(|out| writeln!(out, "{}", text::printable(&format!("{}: {summary}", path.display()))))?;
    let flooding = flooding.map(|flooding| {
        let rules = before.rules();
        let codes = Vec::from_iter(flooding.resources(rules).map(|id| rules.resource(id).code()));
        format!("{} Add --remove {} to clear them.", flooding.describe(rules), codes.join(","))
    });
    for warning in flooding.into_iter().chain(stranded_starts(&before, document.map())) {
        output::report(&Problem::warning(warning).in_file(path.display()).into());
    }
    Ok(())
}

/// Dresses the matching tiles, and says what that did.
fn dress(
    document: &mut Document,
    dressing: Dressing<'_>,
    arguments: &Arguments,
    context: &Context,
) -> Result<String, Failure> {
    if let Some(edit) = arguments.regridding(document.map()) {
        output::with_progress("Redrawing", |progress| document.make(&edit, progress))?;
    }
    let map = document.map();
    let mut matching = Mask::full(map.size());
    if let Some(text) = &arguments.query {
        matching = parse_query(text, map.rules())?.narrow(map, matching, &Progress::default())?;
    }
    let dressing = Dressing { within: Some(&matching), ..dressing };
    let dressed = output::with_progress("Dressing", |progress| {
        generator::dress(map, dressing, &context.config, progress)
    })?;
    let changed = counted(changed_tiles(map, &dressed).count(), "tile");
    document.replace("dressing", dressed, Anchor::default());
    Ok(format!("{changed} changed of {} matching, seed {}", grouped(matching.count()), dressing.seed))
}

/// What `edit` did, which cut off so many `comments`.
fn summary(edit: &Edit, before: &Map, after: &Map, comments: usize) -> Result<String, Failure> {
    let changed = || format!("{} changed", counted(changed_tiles(before, after).count(), "tile"));
    Ok(match edit {
        Edit::Transform(Transform::LeftRight | Transform::TopBottom) => "flipped".to_owned(),
        Edit::Transform(_) => format!("turned, and now {}", after.size()),
        Edit::Shift(Shift { rows, columns }) => {
            let kept = edit.framing(before).map_or(0, |framing| framing.kept());
            match before.size().cells() - kept {
                0 => format!("shifted by {rows},{columns}"),
                lost => {
                    let comments = (comments > 0).then(|| counted(comments, "comment"));
                    let losses = text::listed(std::iter::once(counted(lost, "tile")).chain(comments), "and");
                    format!("shifted by {rows},{columns}, which cut off {losses}")
                }
            }
        }
        Edit::Properties(_) => format!("now {} {}", after.size(), after.topology().tiling().description()),
        Edit::Bulk(bulk) => {
            let candidates = bulk.candidates(before, &Progress::default())?;
            let matching = grouped(candidates.count());
            let left_out = bulk.left_out(before, &bulk.drawn_from(before, candidates));
            let seed =
                if bulk.share.is_all() { String::new() } else { format!(", seed {}", bulk.share.seed) };
            let left_out = left_out.map(|sentence| format!(". {sentence}")).unwrap_or_default();
            format!("{} of {matching} matching{seed}{left_out}", changed())
        }
        _ => changed(),
    })
}
