//! Refuses SVG pictures that would take too much time or memory, before they take it.

use resvg::tiny_skia::{Rect, Transform};
use resvg::usvg::filtra_types::Primitive;
use resvg::usvg::roxmltree::{Document, Node as Element};
use resvg::usvg::{ClipPath, Group, Mask, Node, Paint, Path, Tree};
use rustc_hash::FxHashMap;

use crate::base::text::grouped;

/// The most bytes in a file, and in all that it says once every reference in it is written out.
const MOST_BYTES: usize = 1 << 20;
const LONGEST_ENTITY: usize = 256;

/// What an element counts as, besides its attributes.
const ELEMENT_BYTES: usize = 16;

/// How deeply elements and references may nest. Drawing recurses, on threads with small stacks.
pub const DEEPEST: u32 = 64;

/// The most work, in coats of paint over the whole picture.
const MOST_COATS: f32 = 2000.0;
/// The coats that one step of a filter, or one tile of a pattern, counts as for each picture that it covers.
const COATS_OF_A_BUFFER: f32 = 40.0;
/// The renderer cuts a filter's region down to this many pictures.
const LARGEST_REGION: f32 = 25.0;

/// A picture past a limit.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooCostly {
    #[error("it is past the limit of {} bytes", grouped(MOST_BYTES))]
    Size,
    #[error("one of its XML entities holds another, or is past the limit of {LONGEST_ENTITY} bytes")]
    Entity,
    #[error(
        "with each <use>, marker and pattern written out, it is past the limit of {} bytes or {DEEPEST} levels",
        grouped(MOST_BYTES)
    )]
    Repeats,
    #[error(
        "drawing it is past the limit of {} coats of paint; look for a huge pattern or filter, or tiny dashes",
        grouped(MOST_COATS as usize)
    )]
    Work,
}

/// Checks the text before it is read as XML.
pub fn check_text(text: &str) -> Result<(), TooCostly> {
    let is_modest = |declaration: &str| {
        let Some(start) = declaration.find(['"', '\'']) else { return true };
        let value = declaration[start + 1..].split_once(&declaration[start..=start]);
        value.is_some_and(|(value, _)| value.len() <= LONGEST_ENTITY && !value.contains('&'))
    };
    if text.len() > MOST_BYTES {
        Err(TooCostly::Size)
    } else if text.split("<!ENTITY").skip(1).all(is_modest) {
        Ok(())
    } else {
        Err(TooCostly::Entity)
    }
}

/// Checks the XML before its references are followed.
pub fn check_references(document: &Document<'_>) -> Result<(), TooCostly> {
    let mut by_id: FxHashMap<&str, Vec<Element<'_, '_>>> = FxHashMap::default();
    for element in document.descendants() {
        if let Some(id) = element.attribute("id") {
            by_id.entry(id).or_default().push(element);
        }
    }
    let is_named = |element: &Element<'_, '_>, name: &str| element.tag_name().name() == name;
    let has_styled_references = document
        .descendants()
        .filter(|element| is_named(element, "style"))
        .any(|style| style.children().any(|part| part.text().is_some_and(|text| text.contains("url("))));
    let size = |element| {
        let mut bytes = 0;
        write_out(element, &by_id, 0, &mut bytes).map(|()| bytes)
    };
    // Who uses these is decided by inheritance and style sheets, so everything is taken to.
    let mut bytes = size(document.root_element())?;
    for element in document.descendants() {
        let copies = match element.tag_name().name() {
            "marker" => size(element)? / 2,
            "pattern" => element.descendants().filter(Element::is_element).count() - 1,
            "mask" | "clipPath" if has_styled_references => {
                element.descendants().filter(Element::is_element).count() - 1
            }
            _ => 1,
        };
        bytes = bytes.saturating_mul(copies.max(1));
        if bytes > MOST_BYTES {
            return Err(TooCostly::Repeats);
        }
    }
    Ok(())
}

/// Adds the size of `element`, and of all that it holds or refers to, to `bytes`.
fn write_out(
    element: Element<'_, '_>,
    by_id: &FxHashMap<&str, Vec<Element<'_, '_>>>,
    depth: u32,
    bytes: &mut usize,
) -> Result<(), TooCostly> {
    *bytes += ELEMENT_BYTES;
    let mut ids = Vec::new();
    for attribute in element.attributes() {
        let value = attribute.value();
        *bytes += value.len();
        if attribute.name() == "href" {
            ids.extend(value.trim().strip_prefix('#'));
        }
        let urls = value.split("url(").skip(1).filter_map(|rest| rest.split_once('#'));
        ids.extend(urls.filter_map(|(_, id)| id.split([')', '"', '\'', ' ']).next()));
    }
    if *bytes > MOST_BYTES || depth > DEEPEST {
        return Err(TooCostly::Repeats);
    }
    let referred = ids.into_iter().filter_map(|id| by_id.get(id)).flatten().copied();
    let mut parts = element.children().filter(Element::is_element).chain(referred);
    parts.try_for_each(|part| write_out(part, by_id, depth + 1, bytes))
}

/// Checks the picture before it is drawn.
pub fn check_work(tree: &Tree) -> Result<(), TooCostly> {
    let to_unit = Transform::from_scale(1.0 / tree.size().width(), 1.0 / tree.size().height());
    Work::default().group(tree.root(), to_unit, 1.0)
}

/// The coats of paint so far. Transforms lead to a picture of 1 by 1, and `canvas` is the area being drawn on.
#[derive(Default)]
struct Work(f32);

impl Work {
    fn add(&mut self, coats: f32) -> Result<(), TooCostly> {
        self.0 += coats;
        if self.0 <= MOST_COATS { Ok(()) } else { Err(TooCostly::Work) }
    }

    fn group(&mut self, group: &Group, outer: Transform, mut canvas: f32) -> Result<(), TooCostly> {
        let transform = outer.pre_concat(group.transform());
        for filter in group.filters() {
            let region = area(filter.rect().to_rect(), transform).min(LARGEST_REGION);
            canvas = canvas.max(region);
            for step in filter.nodes() {
                self.add(
                    COATS_OF_A_BUFFER
                        * region.max(0.01)
                        * passes(&step.primitive, transform).max(step.inputs.len() as f32 / 4.0),
                )?;
                if let Primitive::Image(image) = &step.primitive {
                    self.group(image, transform, canvas)?;
                }
            }
        }
        let layer =
            group.layer_bounding_box().map_or(0.0, |layer| area(layer.to_rect(), transform).min(canvas));
        self.add(if group.should_isolate() { 4.0 * layer } else { 0.0 })?;
        let clips = std::iter::successors(group.clip_path(), |clip| ClipPath::clip_path(clip));
        let masks = std::iter::successors(group.mask(), |mask| Mask::mask(mask));
        let clips = clips.map(|clip| (clip.root(), transform.pre_concat(clip.transform())));
        for (root, transform) in clips.chain(masks.map(|mask| (mask.root(), transform))) {
            self.add(4.0 * layer)?;
            self.group(root, transform, canvas)?;
        }
        group.children().iter().try_for_each(|child| match child {
            Node::Group(inner) => self.group(inner, transform, canvas),
            Node::Path(path) => self.path(path, transform, canvas),
            Node::Image(_) | Node::Text(_) => Ok(()),
        })
    }

    fn path(&mut self, path: &Path, transform: Transform, canvas: f32) -> Result<(), TooCostly> {
        let points = path.data().points();
        let dashes = path.stroke().and_then(|stroke| stroke.dasharray()).map_or(0.0, |dashes| {
            let length: f32 = points.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
            2.0 * length * dashes.len() as f32 / dashes.iter().sum::<f32>()
        });
        let covered = path.stroke_bounding_box().map_or(0.0, |covered| area(covered, transform).min(canvas));
        self.add(covered + (points.len() as f32 + dashes) / 50.0)?;
        let paints = [path.fill().map(|fill| fill.paint()), path.stroke().map(|stroke| stroke.paint())];
        for paint in paints {
            if let Some(Paint::Pattern(pattern)) = paint {
                let (x, y) = transform.pre_concat(pattern.transform()).get_scale();
                // A tile is at least a pixel thick, however thin it is said to be.
                let tile = (pattern.rect().width() * x).max(0.1) * (pattern.rect().height() * y).max(0.1);
                self.add(COATS_OF_A_BUFFER * tile)?;
                self.group(pattern.root(), Transform::from_scale(x, y), tile)?;
            }
        }
        Ok(())
    }
}

/// The area of `rect` when it is drawn, in pictures.
fn area(rect: Rect, transform: Transform) -> f32 {
    rect.transform(transform).map_or(f32::MAX, |drawn| drawn.width() * drawn.height())
}

/// How many ordinary steps a step of a filter is worth.
fn passes(step: &Primitive<Group>, transform: Transform) -> f32 {
    let (x, y) = transform.get_scale();
    let passes = match step {
        Primitive::Turbulence(noise) => noise.num_octaves as f32,
        Primitive::ConvolveMatrix(convolution) => convolution.kernel.len() as f32 / 9.0,
        Primitive::Morphology(change) => {
            (change.radius_x * x * 200.0).max(1.0) * (change.radius_y * y * 200.0).max(1.0)
        }
        Primitive::GaussianBlur(blur) => blur.std_dev_x * x + blur.std_dev_y * y,
        Primitive::DropShadow(shadow) => 2.0 + shadow.std_dev_x * x + shadow.std_dev_y * y,
        _ => 1.0,
    };
    passes.max(1.0)
}
