//! Colours, type and spacing.
//!
//! Amber marks the one main action of a panel or dialog, blue what is chosen, and grey what is under the pointer.

use eframe::egui::style::WidgetVisuals;
use eframe::egui::{self, Color32, CornerRadius, FontId, Margin, Shadow, Stroke, Style, TextStyle, Ui, vec2};

use crate::model::{Appearance, Settings};

/// The fill of a main action's button, in every theme.
pub const PRIMARY: Color32 = rgb(0xf2b843);
/// The text on that button.
pub const ON_PRIMARY: Color32 = rgb(0x1d1500);

/// The colours of one theme.
struct Palette {
    backdrop: Color32,
    panel: Color32,
    raised: Color32,
    control: Color32,
    hovered: Color32,
    line: Color32,
    text: Color32,
    strong: Color32,
    weak: Color32,
    accent: Color32,
    selected: Color32,
    on_selected: Color32,
    bad: Color32,
    warning: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const DARK: Palette = Palette {
    backdrop: rgb(0x12161c),
    panel: rgb(0x1e242d),
    raised: rgb(0x272e39),
    control: rgb(0x303947),
    hovered: rgb(0x3d4859),
    line: rgb(0x333c49),
    text: rgb(0xd9dee6),
    strong: rgb(0xffffff),
    weak: rgb(0x9ba6b5),
    accent: rgb(0x7cc0f2),
    selected: rgb(0x264a6b),
    on_selected: rgb(0xd5ecff),
    bad: rgb(0xff8c82),
    warning: rgb(0xf2c46b),
};

const LIGHT: Palette = Palette {
    backdrop: rgb(0xe4e1d9),
    panel: rgb(0xf6f4ef),
    raised: rgb(0xfffefb),
    control: rgb(0xe6e2d8),
    hovered: rgb(0xd8d3c5),
    line: rgb(0xcfcabc),
    text: rgb(0x1f252d),
    strong: rgb(0x000000),
    weak: rgb(0x59616c),
    accent: rgb(0x14598f),
    selected: rgb(0xc6e0f5),
    on_selected: rgb(0x082f4e),
    bad: rgb(0xb3261e),
    warning: rgb(0x855700),
};

impl Palette {
    /// Black and white, with an outline round every control.
    fn high_contrast(dark: bool) -> Self {
        let (paper, ink) =
            if dark { (Color32::BLACK, Color32::WHITE) } else { (Color32::WHITE, Color32::BLACK) };
        let either = |on_black, on_white| rgb(if dark { on_black } else { on_white });
        Self {
            backdrop: paper,
            panel: paper,
            raised: paper,
            control: paper,
            hovered: either(0x333333, 0xdddddd),
            line: ink,
            text: ink,
            strong: ink,
            weak: either(0xe0e0e0, 0x222222),
            accent: either(0xffe600, 0x0000c8),
            selected: either(0x0037b3, 0xffe600),
            on_selected: ink,
            bad: either(0xffa8a0, 0x9c0000),
            warning: either(0xffe600, 0x5c3c00),
        }
    }

    fn apply(&self, style: &mut Style, outlined: bool) {
        let line = Stroke::new(1.0, self.line);
        let outline = if outlined { line } else { Stroke::NONE };
        let focus = Stroke::new(if outlined { 2.5 } else { 1.5 }, self.accent);
        let widget = |fill, bg_stroke, text| WidgetVisuals {
            bg_fill: fill,
            weak_bg_fill: fill,
            bg_stroke,
            corner_radius: CornerRadius::same(5),
            fg_stroke: Stroke::new(1.4, text),
            expansion: 0.0,
        };
        let visuals = &mut style.visuals;
        visuals.widgets.noninteractive = widget(self.panel, line, self.text);
        visuals.widgets.inactive = widget(self.control, outline, self.text);
        // The fill of checkboxes and sliders, which have no label inside to show where they are.
        visuals.widgets.inactive.bg_fill =
            self.hovered.lerp_to_gamma(self.weak, if outlined { 0.3 } else { 0.15 });
        visuals.widgets.hovered = widget(self.hovered, outline, self.strong);
        visuals.widgets.active = widget(self.hovered, focus, self.strong);
        visuals.widgets.open = widget(self.hovered, outline, self.strong);
        visuals.selection.bg_fill = self.selected;
        visuals.selection.stroke = Stroke::new(1.0, self.on_selected);
        visuals.weak_text_color = Some(self.weak);
        visuals.hyperlink_color = self.accent;
        visuals.error_fg_color = self.bad;
        visuals.warn_fg_color = self.warning;
        visuals.panel_fill = self.panel;
        visuals.window_fill = self.raised;
        visuals.faint_bg_color = self.raised;
        visuals.extreme_bg_color = self.backdrop;
        visuals.window_stroke = line;
        visuals.window_corner_radius = CornerRadius::same(9);
        visuals.window_highlight_topmost = false;
        visuals.window_shadow =
            Shadow { offset: [0, 5], blur: 18, spread: 0, color: Color32::from_black_alpha(70) };
        visuals.popup_shadow = visuals.window_shadow;
        visuals.slider_trailing_fill = true;
    }
}

/// Keeps egui's style in step with the settings.
#[derive(Default)]
pub struct Theme {
    applied: Option<(Appearance, bool, u16)>,
}

impl Theme {
    /// Applies `settings` if they have changed.
    pub fn apply(&mut self, ui: &mut Ui, settings: &Settings) {
        let wanted = Some((settings.appearance, settings.high_contrast, settings.interface_size));
        if std::mem::replace(&mut self.applied, wanted) == wanted {
            return;
        }
        let ctx = ui.ctx().clone();
        for (theme, usual) in [(egui::Theme::Dark, DARK), (egui::Theme::Light, LIGHT)] {
            let contrast = settings.high_contrast;
            let palette = if contrast { Palette::high_contrast(theme == egui::Theme::Dark) } else { usual };
            ctx.style_mut_of(theme, |style| {
                set_type_and_spacing(style);
                palette.apply(style, contrast);
            });
        }
        ctx.set_theme(match settings.appearance {
            Appearance::System => egui::ThemePreference::System,
            Appearance::Light => egui::ThemePreference::Light,
            Appearance::Dark => egui::ThemePreference::Dark,
        });
        ctx.set_zoom_factor(f32::from(settings.interface_size) / 100.0);
        // The app's own shortcuts do these, so that the size is remembered and quitting asks first.
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            options.quit_shortcuts.clear();
        });
        ui.set_style(ctx.global_style());
    }
}

fn set_type_and_spacing(style: &mut Style) {
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Heading, FontId::proportional(18.0)),
        (TextStyle::Monospace, FontId::monospace(13.0)),
    ]);
    style.spacing.item_spacing = vec2(7.0, 5.0);
    style.spacing.button_padding = vec2(8.0, 3.0);
    style.spacing.interact_size.y = 22.0;
    style.spacing.window_margin = Margin::same(12);
    style.interaction.selectable_labels = false;
}

/// The colour behind a map or a board.
pub fn backdrop(ui: &Ui) -> Color32 {
    ui.visuals().extreme_bg_color
}

/// The colour of the bars round the window, which stand back from the panels.
pub fn bar(ui: &Ui) -> Color32 {
    ui.visuals().panel_fill.lerp_to_gamma(backdrop(ui), 0.55)
}

/// The colour that draws the eye.
pub fn accent(ui: &Ui) -> Color32 {
    ui.visuals().hyperlink_color
}

/// The colour of gains and successes.
pub fn good(ui: &Ui) -> Color32 {
    rgb(if ui.visuals().dark_mode { 0x86dc9c } else { 0x0f5f2b })
}

/// The colour of losses and errors.
pub fn bad(ui: &Ui) -> Color32 {
    ui.visuals().error_fg_color
}
