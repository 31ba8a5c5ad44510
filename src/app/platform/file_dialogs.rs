//! The desktop's own dialogs for opening and saving.

use std::path::Path;
use std::pin::Pin;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use rfd::{AsyncFileDialog, FileHandle};

use super::{open, write};
use crate::app::documents::{FileEvent, FileEventSender, OutgoingFile};

static IS_OPEN: AtomicBool = AtomicBool::new(false);

/// rfd answers a failure as it does a cancel, and tells them apart only in its log.
struct LastError(Mutex<Option<String>>);

static LAST_ERROR: LastError = LastError(Mutex::new(None));

impl LastError {
    fn replace(&self, error: Option<String>) -> Option<String> {
        std::mem::replace(&mut *self.0.lock().ok()?, error)
    }
}

impl log::Log for LastError {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("rfd")
    }

    /// A warning says that rfd goes on to try another way, so the errors before it are not final.
    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) {
            self.replace((record.level() == log::Level::Error).then(|| record.args().to_string()));
        }
    }

    fn flush(&self) {}
}

/// Asks where to save `outgoing`, or else what to open. One dialog is open at a time.
pub fn ask_for_a_file(outgoing: Option<OutgoingFile>, window: &eframe::Frame, file_events: FileEventSender) {
    // Tests must not open dialogs on a developer's desktop.
    if cfg!(test) {
        return file_events.send(FileEvent::NoDialog(outgoing, "this is a test".into()));
    }
    if IS_OPEN.swap(true, Ordering::Relaxed) {
        return file_events.send(FileEvent::DialogIsOpen);
    }
    if log::set_logger(&LAST_ERROR).is_ok() {
        log::set_max_level(log::LevelFilter::Warn);
    }
    LAST_ERROR.replace(None);
    let dialog = AsyncFileDialog::new().set_parent(window);
    let answer: Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> = match &outgoing {
        Some(outgoing) => {
            let extension = Path::new(&outgoing.name).extension().unwrap_or_default().to_string_lossy();
            let dialog =
                dialog.add_filter(tr!("files-of-a-type", extension = extension.to_uppercase()), &[extension]);
            Box::pin(dialog.set_title(tr!("save-as-title")).set_file_name(&outgoing.name).save_file())
        }
        None => {
            let dialog = dialog.add_filter(tr!("games-rules-and-scripts"), &["txt", "pgn", "toml", "rhai"]);
            Box::pin(
                dialog
                    .add_filter(tr!("all-files"), &["*"])
                    .set_title(tr!("open-a-game-rules-or-a-script"))
                    .pick_file(),
            )
        }
    };
    std::thread::spawn(move || {
        match (pollster::block_on(answer), outgoing, LAST_ERROR.replace(None)) {
            (Some(file), Some(outgoing), _) => file_events.send(write(file.path(), outgoing)),
            (Some(file), None, _) => file_events.send(open(file.path())),
            (None, outgoing, Some(cause)) => file_events.send(FileEvent::NoDialog(outgoing, cause)),
            (None, _, None) => {}
        }
        IS_OPEN.store(false, Ordering::Relaxed);
    });
}
