//! The real window.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, OnceLock};

use eframe::egui::{Context, IconData, Vec2, ViewportBuilder, ViewportCommand};

use super::{App, Start, rescue};
use crate::art;
use crate::base::{Config, Problem, Report};
use crate::model::WindowSize;
use crate::platform::{Folders, Platform};
use crate::view;

const ICON_SIDE: usize = 128;
const USUAL_WINDOW: WindowSize = WindowSize { size: [1280.0, 720.0], is_maximised: false };
const LEAST_SIZE: [f32; 2] = [640.0, 400.0];

/// The height that a title bar and a task bar take together, in points.
const DESKTOP_BARS: f32 = 80.0;

const REMEDY: &str = if cfg!(any(windows, target_os = "macos")) {
    "The window needs a desktop session and a graphics driver with OpenGL 2 or later; update the driver."
} else {
    "The window needs an X11 or Wayland display (DISPLAY or WAYLAND_DISPLAY; try `ssh -X` or `xvfb-run`) and \
     OpenGL. On Debian or Ubuntu, install libgl1, libgl1-mesa-dri, libx11-xcb1, libxcursor1, libxi6 and \
     libxkbcommon-x11-0."
};

/// Opens the window and returns when it is closed.
pub fn run(start: Start) -> Result<(), Report> {
    let context = Arc::new(OnceLock::<Context>::new());
    let to_wake = Arc::clone(&context);
    let platform = Platform::new(Folders::of_user(), move || {
        to_wake.get().into_iter().for_each(Context::request_repaint);
    });
    let mut app = App::new(platform, start)?;
    let is_sound = |window: &WindowSize| window.size.iter().all(|side| side.is_finite());
    let window = app.workspace.window.filter(is_sound).unwrap_or(USUAL_WINDOW);

    // The windowing libraries panic when a system library is missing. Before the window exists, that is
    // no bug of ours, and it is reported below like any other failure to open one.
    let (usual_hook, opened) = (panic::take_hook(), Arc::clone(&context));
    panic::set_hook(Box::new(move |panic| opened.get().into_iter().for_each(|_| usual_hook(panic))));
    let create = Box::new(|creation: &eframe::CreationContext<'_>| {
        context.get_or_init(|| creation.egui_ctx.clone());
        maximise_if_due(creation, window);
        app.platform.dialogs.set_parent(creation);
        app.signals = Some(rescue::listen_for_signals(&app.platform.workers));
        Ok(Box::new(app) as Box<dyn eframe::App>)
    });
    let cause = match panic::catch_unwind(AssertUnwindSafe(|| {
        eframe::run_native("map4x", options(window), create)
    })) {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => error.to_string(),
        Err(panic) if context.get().is_some() => panic::resume_unwind(panic),
        Err(panic) => {
            panic.downcast_ref::<String>().cloned().unwrap_or_else(|| "a library is missing".to_owned())
        }
    };
    // The libraries' messages start with a place in their own source.
    let cause = cause
        .rsplit_once(".rs:")
        .map_or(cause.as_str(), |(_, rest)| rest.trim_start_matches(|c: char| !c.is_alphabetic()));
    let mut report = Report::from(Problem::error(format!("map4x cannot open a window: {cause}")));
    report.push(Problem::error(REMEDY));
    report.push(Problem::error("The commands work without a window; see `map4x --help`."));
    Err(report)
}

/// Maximises a window that was so last time, or that would reach past the screen and hide its status bar.
///
/// Wayland names no monitor this early, which is as well: maximising before the first frame can crash Weston.
fn maximise_if_due(creation: &eframe::CreationContext<'_>, wanted: WindowSize) {
    if let Some(window) = creation.winit_window()
        && let Some(monitor) = window.current_monitor()
        && let room = monitor.size().to_logical::<f32>(monitor.scale_factor()).height - DESKTOP_BARS
        && (wanted.is_maximised || room < wanted.size[1])
    {
        creation.egui_ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
}

fn options(window: WindowSize) -> eframe::NativeOptions {
    let mut viewport = ViewportBuilder::default()
        .with_app_id("map4x")
        .with_inner_size(Vec2::from(window.size).max(LEAST_SIZE.into()))
        .with_min_inner_size(LEAST_SIZE);
    if let Ok(picture) = art::svg(&Config::default(), "icon", ICON_SIDE) {
        let rgba =
            view::image(&picture).pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
        viewport = viewport.with_icon(IconData { rgba, width: ICON_SIDE as u32, height: ICON_SIDE as u32 });
    }
    // Dithering would speckle the flat colours of the map, and costs time without a graphics card.
    eframe::NativeOptions {
        viewport,
        dithering: false,
        // The default menu takes Cmd+Q, and ends the program without the request that lets us ask about unsaved work.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    }
}
