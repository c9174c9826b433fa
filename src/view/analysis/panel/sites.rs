//! The best places to settle.

use eframe::egui::{DragValue, Label, RichText, Ui};

use super::table::{self, ROW_HEIGHT};
use crate::base::text::{counted, grouped};
use crate::model::OpenMap;
use crate::model::analysis::{Analysis, AnalysisCommand, BestSites};
use crate::model::starts::StartsCommand;
use crate::view::canvas::Canvas;
use crate::view::{ViewContext, number_box};
use crate::world::{Map, WealthKind};

pub fn show(ui: &mut Ui, open: &OpenMap, canvas: &mut Canvas, cx: &mut ViewContext<'_>) {
    controls(ui, &open.analysis, cx);
    let Some(best_sites) = &open.analysis.answers.best_sites else { return };
    match best_sites.sites.list().len() {
        0 => return drop(ui.strong("The map has no passable tile")),
        found if found < best_sites.wanted => {
            ui.colored_label(
                ui.visuals().warn_fg_color,
                format!("There is room for only {}.", counted(found, "site")),
            );
        }
        _ => {}
    }
    if ui.link("Is the map fair to its players? See Starts").clicked() {
        cx.send(StartsCommand::Show(true));
    }
    list(ui, open.map(), best_sites, canvas);
}

fn controls(ui: &mut Ui, analysis: &Analysis, cx: &mut ViewContext<'_>) {
    let Analysis { mut site_count, mut radius, .. } = *analysis;
    ui.horizontal_wrapped(|ui| {
        let label = ui.label("How many");
        let field = DragValue::new(&mut site_count).speed(0.1);
        if number_box::show(ui, field, Analysis::SITE_COUNTS).labelled_by(label.id).changed() {
            cx.send(AnalysisCommand::SetSiteCount(site_count));
        }
        let label = ui.label("Radius");
        if number_box::show(ui, DragValue::new(&mut radius).speed(0.1), 0..=Map::LONGEST_SIDE)
            .labelled_by(label.id)
            .changed()
        {
            cx.send(AnalysisCommand::SetRadius(radius));
        }
    });
    let steps = counted(radius, "step");
    let explanation =
        format!("A site scores all the wealth within {steps} of it. No two count the same tile.");
    ui.label(RichText::new(explanation).small().weak());
}

fn list(ui: &mut Ui, map: &Map, best_sites: &BestSites, canvas: &mut Canvas) {
    let (kinds, sites) = (map.rules().wealth_kinds(), best_sites.sites.list());
    let headings = Vec::from_iter(
        ["Site", "Row", "Col.", "Score"].into_iter().chain(kinds.iter().map(WealthKind::name)),
    );
    let amounts =
        best_sites.wealth.iter().flat_map(|wealth| (0..kinds.len()).map(|kind| wealth.amount(kind)));
    let largest = amounts.chain(sites.iter().map(|site| site.score)).map(i64::abs).max().unwrap_or(0);
    let digits = [3, map.rows().to_string().len(), map.columns().to_string().len()];
    let digits = digits.into_iter().chain(std::iter::repeat(grouped(-largest).len()));
    let widths = Vec::from_iter(
        headings.iter().zip(digits).map(|(heading, digits)| table::width(ui, heading, digits)),
    );

    table::show(ui, "sites", &widths, |table| {
        let table = table.header(ROW_HEIGHT, |mut row| {
            for heading in headings {
                row.col(|ui| drop(ui.add(Label::new(RichText::new(heading).small().weak()).truncate())));
            }
        });
        table.body(|body| {
            body.rows(ROW_HEIGHT, sites.len(), |row| {
                let rank = row.index();
                let (site, wealth) = (sites[rank], best_sites.wealth[rank]);
                table::tile_row(row, (rank + 1).to_string(), site.position, canvas, |row| {
                    for index in [site.position.row, site.position.column] {
                        row.col(|ui| drop(ui.label((index + 1).to_string())));
                    }
                    row.col(|ui| drop(ui.strong(grouped(site.score))));
                    for kind in 0..kinds.len() {
                        row.col(|ui| drop(ui.label(grouped(wealth.amount(kind)))));
                    }
                });
            });
        });
    });
}
