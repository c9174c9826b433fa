//! Reading the lines that hold markers.

use super::findings::Findings;
use super::line::{self, Line};
use super::markers::MarkerKind;
use crate::base::Problem;
use crate::base::text::{self, grouped, quoted};
use crate::grid::{Shape, Size, Tiling};
use crate::world::{About, FreecivOptions, FreecivSetting, Marker, Markers, Team};

/// The markers that `lines` hold for a map of `size`. Faulty lines are passed over.
pub fn markers_from_lines(lines: &[String], size: Size) -> Markers {
    let mut reader = MarkerReader::new(size);
    for (kind, rest) in lines.iter().filter_map(|line| MarkerKind::of_comment(line)) {
        let _ = reader.read(kind, &rest, 0);
    }
    reader.finish(&mut Findings::default())
}

/// Gathers the markers of one file.
pub struct MarkerReader {
    pub size: Size,
    markers: Markers,
    /// The number of each kind's first line.
    first_lines: Vec<(MarkerKind, usize)>,
    title: String,
    authors: Vec<String>,
    description: Vec<String>,
}

impl MarkerReader {
    /// A reader for a map of `size`.
    pub fn new(size: Size) -> Self {
        let (markers, first_lines, title, authors, description) = Default::default();
        Self { size, markers, first_lines, title, authors, description }
    }

    /// The rule set that the file has named so far.
    pub fn rules_name(&self) -> Option<&str> {
        self.markers.rules.as_deref()
    }

    /// The number of the first good line of `kind`.
    pub fn first_line(&self, kind: MarkerKind) -> Option<usize> {
        self.first_lines.iter().find(|(found, _)| *found == kind).map(|&(_, number)| number)
    }

    /// Takes in `line` if it is a good marker, and gives its kind. A faulty one gets a warning.
    pub fn take(&mut self, line: Line<'_>, findings: &mut Findings) -> Option<MarkerKind> {
        let (kind, rest) = MarkerKind::of(line)?;
        let taken = self.read(kind, &rest, line.number);
        let warning = match &taken {
            Err(fault) => Some(format!("{fault}; the line is taken for a comment")),
            Ok(()) if matches!(kind, MarkerKind::Grid | MarkerKind::Freeciv) => self
                .markers
                .tiling
                .check(self.size)
                .err()
                .map(|fault| format!("{fault}, so it does not wrap that way")),
            Ok(()) => None,
        };
        if let Some(warning) = warning {
            findings.warning(|| line.place(line.decoded().len(), Problem::warning(warning)));
        }
        taken.ok().map(|()| kind)
    }

    /// The markers of the whole file. Teams and pins may come before their starts, so they are checked here.
    pub fn finish(self, findings: &mut Findings) -> Markers {
        let Markers { starts, teams, pinned, .. } = &self.markers;
        let members = teams.iter().flat_map(|team| &team.members).map(|start| (start, "#@team"));
        let mut listed = members.chain(pinned.iter().map(|start| (start, "#@pin")));
        if let Some((start, word)) = listed.find(|(start, _)| **start >= starts.len()) {
            let found = text::counted(starts.len(), "start");
            findings.warning(|| {
                Problem::warning(format!("{word} lists start {}, and the map has {found}", start + 1))
            });
        }
        let about = About::new(&self.title, &self.authors.join("\n"), &self.description.join("\n"));
        Markers { about, ..self.markers }
    }

    fn read(&mut self, kind: MarkerKind, rest: &str, number: usize) -> Result<(), String> {
        let earlier = self.first_line(kind);
        let once =
            |what: &str| earlier.map_or(Ok(()), |earlier| Err(format!("line {earlier} {what} already")));
        match kind {
            MarkerKind::Title => self.title = once("gives the title").and(prose(rest, &[]))?,
            MarkerKind::Author => self.authors.push(prose(rest, &self.authors)?),
            MarkerKind::About => self.description.push(prose(rest, &self.description)?),
            MarkerKind::Rules if rest.is_empty() => {
                return Err("expected the name of a rule set after #@rules".to_owned());
            }
            MarkerKind::Rules => {
                self.markers.rules = once("names the rules").map(|()| Some(rest.to_owned()))?;
            }
            MarkerKind::Grid => once("gives the grid").and_then(|()| self.grid(rest))?,
            MarkerKind::Freeciv => once("has the options for Freeciv").and_then(|()| self.freeciv(rest))?,
            MarkerKind::FreecivSetting => self.freeciv_setting(rest)?,
            MarkerKind::Start => self.start(rest)?,
            MarkerKind::Team => self.team(rest)?,
            MarkerKind::Pin => self.pin(rest)?,
            MarkerKind::Label => self.label(rest)?,
            MarkerKind::Verdict => self.markers.verdict = Some(once("has a verdict").and(prose(rest, &[]))?),
        }
        self.first_lines.extend(earlier.is_none().then_some((kind, number)));
        Ok(())
    }

    fn grid(&mut self, rest: &str) -> Result<(), String> {
        let Tiling { mut first_shifted, mut wrap, .. } = self.markers.tiling;
        let mut shapes = Vec::new();
        for word in line::words(rest) {
            match word.text.to_ascii_lowercase().replace('_', "-").as_str() {
                "first-shifted" => first_shifted = true,
                "wrapx" => wrap.x = true,
                "wrapy" => wrap.y = true,
                other => shapes.push(Shape::ALL.into_iter().find(|shape| shape.word() == other).ok_or_else(
                    || {
                        let known = Shape::ALL.map(Shape::word).into_iter().chain([
                            "first-shifted",
                            "wrapx",
                            "wrapy",
                        ]);
                        format!("found {}; expected {}", quoted(word.text), text::listed(known, "or"))
                    },
                )?),
            }
        }
        let shape = match shapes[..] {
            [] if !rest.is_empty() => Shape::Square,
            [shape] => shape,
            _ => return Err(format!("expected one of {}", text::listed(Shape::ALL.map(Shape::word), "or"))),
        };
        self.markers.tiling = Tiling { shape, first_shifted: first_shifted && shape != Shape::Square, wrap };
        Ok(())
    }

    fn freeciv(&mut self, rest: &str) -> Result<(), String> {
        let (mut options, mut wrap) = (self.markers.freeciv.clone(), self.markers.tiling.wrap);
        let expected = text::listed(options.by_word().map(|(word, _)| word), "or");
        for word in line::words(rest) {
            // Stored maps have their wrapping on this line.
            let mut known =
                options.by_word().into_iter().chain([("wrapx", &mut wrap.x), ("wrapy", &mut wrap.y)]);
            match known.find(|(known, _)| word.text.eq_ignore_ascii_case(known)) {
                Some((_, is_on)) => *is_on = true,
                None => return Err(format!("found {}; expected {expected}", quoted(word.text))),
            }
        }
        if rest.is_empty() {
            return Err(format!("expected {expected} after #@freeciv"));
        }
        (self.markers.freeciv, self.markers.tiling.wrap) = (options, wrap);
        Ok(())
    }

    fn freeciv_setting(&mut self, rest: &str) -> Result<(), String> {
        let ends_name = |c: char| c.is_whitespace() || c == '=';
        let (name, value) = rest.split_once(ends_name).unwrap_or((rest, ""));
        let setting = FreecivSetting::new(name, value.trim_start_matches(ends_name))?;
        let settings = &mut self.markers.freeciv.settings;
        if settings.iter().any(|earlier| earlier.name() == setting.name()) {
            return Err(format!("an earlier line sets {}", quoted(name)));
        } else if settings.len() == FreecivOptions::MOST_SETTINGS {
            return Err(format!("this setting is past the limit of {}", FreecivOptions::MOST_SETTINGS));
        }
        settings.push(setting);
        Ok(())
    }

    fn team(&mut self, rest: &str) -> Result<(), String> {
        let (members, name) = start_numbers(rest, "#@team 1 3 North")?;
        let teams = &mut self.markers.teams;
        if let Some(taken) =
            members.iter().find(|start| teams.iter().any(|team| team.members.contains(start)))
        {
            return Err(format!("start {} is in an earlier team", taken + 1));
        }
        teams.push(Team::new(members, name.strip_prefix(':').unwrap_or(name)));
        Ok(())
    }

    fn pin(&mut self, rest: &str) -> Result<(), String> {
        let (starts, more) = start_numbers(rest, "#@pin 1 3")?;
        if !more.is_empty() {
            return Err(format!("found {}; expected only the numbers of starts", quoted(more)));
        }
        self.markers.pinned.extend(starts);
        self.markers.pinned.sort_unstable();
        self.markers.pinned.dedup();
        Ok(())
    }

    fn start(&mut self, rest: &str) -> Result<(), String> {
        let start = self.marker(rest, "#@start 12 30 Red")?;
        let starts = &mut self.markers.starts;
        if let Some(earlier) = starts.iter().position(|other| other.position == start.position) {
            return Err(format!("start {} is at {} already", earlier + 1, start.position));
        } else if starts.len() == Markers::MOST_STARTS {
            return Err(format!("this start is past the limit of {}", Markers::MOST_STARTS));
        }
        starts.push(start);
        Ok(())
    }

    fn label(&mut self, rest: &str) -> Result<(), String> {
        let label = self.marker(rest, "#@label 5 7 The Pyrenees")?;
        if label.text().is_empty() {
            return Err("this label has no text after its row and column".to_owned());
        } else if self.markers.labels.len() == Markers::MOST_LABELS {
            return Err(format!("this label is past the limit of {}", grouped(Markers::MOST_LABELS)));
        }
        self.markers.labels.push(label);
        Ok(())
    }

    fn marker(&self, rest: &str, example: &str) -> Result<Marker, String> {
        let mut numbers = line::words(rest).map(|word| Some((word.text.parse::<i64>().ok()?, word.end())));
        let (Some((row, _)), Some((column, end))) = (numbers.next().flatten(), numbers.next().flatten())
        else {
            return Err(format!(
                "found {}; expected a row and a column, as in {}",
                quoted(rest),
                quoted(example)
            ));
        };
        let position = self.size.numbered(row, column).map_err(|fault| fault.to_string())?;
        let text = rest[end..].trim_start_matches(line::is_separator);
        if text.chars().count() > Marker::LONGEST_TEXT {
            return Err(format!("this text is past the limit of {} characters", Marker::LONGEST_TEXT));
        }
        Ok(Marker::new(position, text))
    }
}

/// `text` as the line after `earlier` ones, if it is within the limits.
fn prose(text: &str, earlier: &[String]) -> Result<String, String> {
    if text.chars().count() > About::LONGEST_LINE {
        Err(format!("this text is past the limit of {} characters", grouped(About::LONGEST_LINE)))
    } else if earlier.len() == About::MOST_LINES {
        Err(format!("this line is past the limit of {} of its kind", About::MOST_LINES))
    } else {
        Ok(text.to_owned())
    }
}

/// The starts that `text` begins with, by their places from 0 and in order, and the text after them.
fn start_numbers<'a>(text: &'a str, example: &str) -> Result<(Vec<usize>, &'a str), String> {
    let (mut starts, mut end) = (Vec::new(), 0);
    for word in line::split(text, |character| line::is_separator(character) || character == ':') {
        match word.text.parse::<usize>() {
            _ if text[end..word.end()].contains(':') => break,
            Ok(number @ 1..=Markers::MOST_STARTS) => starts.push(number - 1),
            Ok(number) => {
                return Err(format!("found {number}; starts are numbered 1 to {}", Markers::MOST_STARTS));
            }
            Err(_) => break,
        }
        end = word.end();
    }
    if starts.is_empty() {
        return Err(format!(
            "found {}; expected the numbers of starts, as in {}",
            quoted(text),
            quoted(example)
        ));
    }
    starts.sort_unstable();
    starts.dedup();
    Ok((starts, text[end..].trim_start_matches(line::is_separator)))
}
