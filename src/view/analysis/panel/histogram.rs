//! How many tiles yield each amount.

use std::ops::RangeInclusive;

use eframe::egui::{CursorIcon, Role, Sense, Stroke, Ui, WidgetInfo, vec2};
use egui_plot::{AxisHints, Bar, BarChart, Plot};

use crate::analysis::{Spread, round_step};
use crate::base::text::{counted, grouped};
use crate::view::theme;

const HEIGHT: f32 = 84.0;
const MOST_TICKS: i64 = 7;

/// A bar with any tiles is at least this share of the tallest, so that a rare value still shows.
const LOWEST_BAR: f64 = 0.025;

/// Shows the spread of the key called `name`. Gives the query for the values of a bar that is clicked.
///
/// Heights are square roots: on most maps one value has nearly every tile, and would flatten the rest.
pub fn show(ui: &mut Ui, name: &str, spread: &Spread) -> Option<String> {
    let bars = Vec::from_iter(spread.histogram.bars());
    let tallest = bars.iter().map(|&(_, tiles)| tiles).max()? as f64;
    let shapes = bars.iter().filter(|(_, tiles)| *tiles > 0).map(|(values, tiles)| {
        let across = extent(values);
        let colour = if *values.start() < 0 { theme::bad(ui) } else { theme::accent(ui) };
        let bar =
            Bar::new((across.start() + across.end()) / 2.0, (*tiles as f64 / tallest).sqrt().max(LOWEST_BAR));
        bar.width((across.end() - across.start()) * 0.85).fill(colour).stroke(Stroke::NONE)
    });
    let chart = BarChart::new(name, shapes.collect()).allow_hover(false);
    let whole_numbers = AxisHints::new_x().label_spacing(20.0..=21.0).formatter(|mark, _| {
        if mark.value.fract() == 0.0 { grouped(mark.value as i64) } else { String::new() }
    });
    let (lowest, highest) = (extent(&bars.first()?.0), extent(&bars.last()?.0));
    let step = round_step(spread.least.value..=spread.most.value, MOST_TICKS) as f64;
    let plot = Plot::new(("histogram", name))
        .height(HEIGHT)
        .min_size(vec2(0.0, 0.0))
        .custom_x_axes(vec![whole_numbers])
        .x_grid_spacer(egui_plot::uniform_grid_spacer(move |_| [step; 3]))
        .show_axes([true, false])
        .show_grid(false)
        .show_background(false)
        .show_x(false)
        .show_y(false)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .sense(Sense::CLICK)
        .show(ui, |plot| {
            plot.set_plot_bounds_x(*lowest.start()..=*highest.end());
            plot.set_plot_bounds_y(0.0..=1.0);
            plot.bar_chart(chart);
        });

    let response = plot.response;
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("Histogram of {name}")));
    let pointed = plot.transform.value_from_position(response.hover_pos()?).x;
    let (values, tiles) = bars.iter().find(|(values, _)| extent(values).contains(&pointed))?;
    let query = match (values.start(), values.end()) {
        (least, most) if least == most => format!("{name} = {least}"),
        (least, most) => format!("{name} >= {least} and {name} <= {most}"),
    };
    let tip = format!("{query}: {}\nClick to search for these", counted(*tiles, "tile"));
    response
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_text_at_pointer(tip)
        .clicked()
        .then_some(query)
}

/// The stretch of the axis that whole `values` take up.
fn extent(values: &RangeInclusive<i64>) -> RangeInclusive<f64> {
    *values.start() as f64 - 0.5..=*values.end() as f64 + 0.5
}
