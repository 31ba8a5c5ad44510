use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Sender, channel};

use crate::play::job_runner::{Message, Outbox, now_and_then};
use crate::play::jobs::Request;
use crate::play::trouble::Location;
use crate::play::worker::Worker;
use crate::solve::Watch;
use crate::{files, text};

/// A thread, started when first needed, that ends when this is dropped.
#[derive(Default)]
pub struct Background {
    queue: Option<Sender<(Request, Watch, Outbox)>>,
    cancelled: Arc<AtomicBool>,
}

impl Background {
    pub fn run(&mut self, request: Request, outbox: Outbox) {
        self.cancelled = Arc::default();
        let progress = outbox.clone();
        let watch = Watch {
            cancelled: self.cancelled.clone(),
            deadline: None,
            listener: Some(now_and_then(move |done| progress.send(Message::Progress(done)))),
        };
        let queue = self.queue.get_or_insert_with(|| {
            let (queue, requests) = channel::<(Request, Watch, Outbox)>();
            // If no thread can be had, the runner finds its channel closed and reports a failure.
            _ = std::thread::Builder::new().stack_size(16 << 20).spawn(move || {
                let mut worker = Worker::default();
                for (request, watch, outbox) in requests {
                    outbox.send(Message::Done(worker.answer(request, &watch)));
                }
            });
            queue
        });
        if queue.send((request, watch, outbox)).is_err() {
            self.queue = None;
        }
    }

    pub fn cancel(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

/// For short work that may have to wait for a disk.
pub fn in_background(work: impl FnOnce() + Send + 'static) {
    std::thread::spawn(work);
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Texts kept between runs, as files under one folder.
#[derive(Clone)]
pub struct Storage {
    folder: PathBuf,
}

impl Storage {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub fn of_user() -> Self {
        let chosen = std::env::var_os("FOXROOK_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        Self::in_folder(chosen.unwrap_or_else(|| dirs::data_dir().unwrap_or_default().join("foxrook")))
    }

    pub fn place_of(&self, key: &str) -> Location {
        Location::Path { path: self.folder.join(key).display().to_string() }
    }

    pub fn get(&self, key: &str) -> io::Result<Option<String>> {
        match fs::read(self.folder.join(key)) {
            Err(error) if is_missing(&error) => Ok(None),
            bytes => Ok(Some(text::decode(&bytes?).map_err(io::Error::other)?.text)),
        }
    }

    fn prepared(&self, key: &str) -> io::Result<PathBuf> {
        let path = self.folder.join(key);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
        Ok(path)
    }

    pub fn put(&self, key: &str, text: &str) -> io::Result<()> {
        files::write_atomically(&self.prepared(key)?, text.as_bytes())
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.folder.join(from), self.prepared(to)?)
    }

    pub fn remove(&self, key: &str) -> io::Result<()> {
        match fs::remove_file(self.folder.join(key)) {
            Err(error) if is_missing(&error) => Ok(()),
            removed => removed,
        }
    }

    pub fn keys(&self, group: &str) -> Vec<String> {
        let names = fs::read_dir(self.folder.join(group))
            .into_iter()
            .flatten()
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        names.filter(|name| !name.starts_with('.')).map(|name| format!("{group}/{name}")).collect()
    }

    /// Runs `work` while no other copy of the program does, where the file system can promise that.
    pub fn exclusively<T>(&self, work: impl FnOnce() -> T) -> T {
        let _held_until_done =
            self.prepared("lock").and_then(File::create).and_then(|file| file.lock().map(|()| file));
        work()
    }
}
