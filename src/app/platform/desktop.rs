use std::path::Path;

use eframe::egui::{Context, DroppedFileHandle, IconData, Ui, ViewportBuilder};

use crate::app::documents::{FileEvent, FileEventSender, OutgoingFile};
use crate::app::{App, Launch};
use crate::draw::Sprite;
use crate::files;
use crate::play::host::Storage;
use crate::play::{Origin, Trouble, peek_at_settings};
use crate::problem::Cause;
use crate::record::MAX_FILE_BYTES;
use crate::rules::{Colour, Look};

/// With the Moves window beside it, this fits a screen of 1366 by 768.
const WINDOW_SIZE: [f32; 2] = [980.0, 680.0];

#[cfg(not(feature = "cli"))]
pub fn main() -> std::process::ExitCode {
    let launch = Launch { file: std::env::args_os().nth(1).map(Into::into), ..Launch::default() };
    std::process::ExitCode::from(run(launch).map_err(|cause| eprintln!("error: {cause}")).map_or(2, |()| 0))
}

/// Fails with the cause in plain words.
pub fn run(launch: Launch) -> Result<(), String> {
    open_window(launch).inspect_err(|cause| {
        // After a double click, the console closes before anyone can read it.
        if cfg!(windows) {
            let text = crate::say::Language::of_system().during(|| tr!("no-window", cause));
            rfd::MessageDialog::new()
                .set_level(rfd::MessageLevel::Error)
                .set_title("Foxrook")
                .set_description(text)
                .show();
        }
    })
}

fn open_window(launch: Launch) -> Result<(), String> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(tr!("no-display").into());
    }
    let icon = IconData {
        rgba: Sprite::plain(Look::Fox, Colour::Black).pixels(128).take_demultiplied(),
        width: 128,
        height: 128,
    };
    let storage = Storage::of_user();
    let viewport = ViewportBuilder::default()
        .with_title("Foxrook")
        .with_app_id("foxrook")
        .with_icon(icon)
        .with_inner_size(peek_at_settings(&storage).window.unwrap_or(WINDOW_SIZE))
        .with_min_inner_size([360.0, 420.0]);
    let options = eframe::NativeOptions {
        viewport,
        // On Wayland, Moves could not be put beside the board, nor a file dropped on it. XWayland allows both.
        #[cfg(target_os = "linux")]
        event_loop_builder: is_set("DISPLAY").then_some(Box::new(|builder| {
            winit::platform::x11::EventLoopBuilderExtX11::with_x11(builder);
        })),
        ..Default::default()
    };
    // The window libraries panic when a system library is missing. Until the app exists, that is not a bug of ours.
    let usual_hook = std::sync::Arc::new(std::panic::take_hook());
    std::panic::set_hook(Box::new(|_| {}));
    let has_started = std::sync::atomic::AtomicBool::new(false);
    let create = |creation: &eframe::CreationContext| {
        std::panic::set_hook(Box::new(move |info| usual_hook(info)));
        has_started.store(true, std::sync::atomic::Ordering::Relaxed);
        #[cfg(all(windows, feature = "cli"))]
        close_own_console();
        Ok(Box::new(App::new(&creation.egui_ctx, storage, launch)) as Box<dyn eframe::App>)
    };
    match std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        eframe::run_native("Foxrook", options, Box::new(create))
    })) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(error @ (eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_)))) => {
            // winit puts the place in its own source before the cause.
            Err(tr!(
                "the-display-cannot-be-used",
                cause = error.to_string().rsplit(": ").next().unwrap_or_default()
            ))
        }
        Ok(Err(_)) => Err(tr!("no-opengl").into()),
        Err(panic) if has_started.into_inner() => std::panic::resume_unwind(panic),
        Err(panic) => {
            let cause =
                panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Err(tr!("display-or-opengl-failed", cause = cause.unwrap_or("?")))
        }
    }
}

/// Foxrook is a console program, so that shells wait for it and show its output. A double-click gives it a console
/// of its own, which is the one case in which no other process shares it.
#[cfg(all(windows, feature = "cli"))]
#[expect(unsafe_code)]
fn close_own_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
    let mut processes = [0; 2];
    // SAFETY: the buffer holds the two ids that it is said to, and `FreeConsole` has no requirements.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}

pub fn copy(ctx: &Context, text: String, file_events: FileEventSender) {
    ctx.copy_text(text);
    file_events.send(FileEvent::Copied);
}

/// A window is asked before it closes.
pub fn warn_before_leaving(_: bool) {}

pub fn open_dropped(file: DroppedFileHandle, file_events: FileEventSender) {
    file_events.send(open(file.path()));
}

pub fn open(path: &Path) -> FileEvent {
    match files::read(path, MAX_FILE_BYTES) {
        Ok(bytes) => FileEvent::Opened { path: path.into(), bytes },
        Err(error) => FileEvent::Failed(Trouble::NotOpened {
            file: path.display().to_string(),
            cause: Cause::from(&error),
        }),
    }
}

pub fn write(path: &Path, outgoing: OutgoingFile) -> FileEvent {
    match files::write_atomically(path, &outgoing.bytes) {
        Ok(()) => FileEvent::Saved { path: path.into(), outgoing },
        Err(error) => FileEvent::Failed(Trouble::NotSaved {
            file: path.display().to_string(),
            cause: Cause::from(&error),
        }),
    }
}

pub fn origin_of(path: &Path) -> Option<Origin> {
    Origin::of(path.into(), &files::read(path, MAX_FILE_BYTES).ok()?)
}

/// A desktop has Ctrl+V.
pub fn paste_by_touch(_: &mut Ui) -> Option<String> {
    None
}

/// Only the page has an address.
pub fn link_to(_: &str) -> Option<String> {
    None
}

/// Only the page has a copy of itself.
pub fn page_with(_: &str) -> Option<String> {
    None
}
